// Package compiles tests whole compiles, from a shader's text to its module or its diagnostics, through the public API
// alone. What concerns one stage is tested in that stage's package.
package compiles
