//go:build wasip1

// Command wasm is the compiler inside the npm package. scripts/wasm builds it, as a library for WASI.
package main

import _ "github.com/spindle-gpu/spindle/cmd/wasm/internal/host" // It has all that the module exports.

func main() {}
