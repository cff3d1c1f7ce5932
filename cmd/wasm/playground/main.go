//go:build wasip1

// Command playground is the compiler inside the playground: that of the npm package, and the tasks of an editor.
package main

import (
	"maps"

	"github.com/spindle-gpu/spindle/cmd/wasm/internal/host"
	"github.com/spindle-gpu/spindle/cmd/wasm/internal/playground"
)

func init() { maps.Copy(host.Tasks, playground.Tasks) }

func main() {}
