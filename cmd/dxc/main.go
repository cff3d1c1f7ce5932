// Command dxc compiles HLSL with Spindle, and takes the command line of the tool of that name.
package main

import (
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/dropin"
)

func main() { console.Main(dropin.Dxc) }
