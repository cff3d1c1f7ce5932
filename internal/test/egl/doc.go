// Package egl draws with OpenGL and OpenGL ES through Mesa's EGL, without a window and without cgo. It is for tests,
// and only for Linux.
package egl
