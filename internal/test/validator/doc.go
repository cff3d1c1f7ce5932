// Package validator gives a test the verdict of SPIRV-Tools on thousands of modules.
//
// Starting spirv-val for each would take too long, and its library crashes on some invalid modules. So the test's
// program is started again as a server, which calls the library. A server that crashes is replaced.
package validator
