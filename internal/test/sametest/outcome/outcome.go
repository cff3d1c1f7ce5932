// Package outcome sums up a compile in one line, on any platform.
package outcome

import (
	"crypto/sha256"
	"fmt"

	"github.com/spindle-gpu/spindle"
)

// A Shader is one to compile.
type Shader struct {
	Name   string
	Source []byte
}

// Of returns a digest of the module and the warnings, or else the error, both with and without the optimizer.
func Of(s Shader) (line string) {
	for _, optimize := range []bool{false, true} {
		options := spindle.Options{Target: spindle.Vulkan13, Optimize: optimize, AutoLocate: true}
		options = options.For(spindle.LanguageOf(s.Name, s.Source))
		if module, err := spindle.Compile(s.Name, s.Source, options); err != nil {
			line += fmt.Sprintf("failure %q;", err)
		} else {
			line += fmt.Sprintf("module %x %q;", sha256.Sum256(module.Bytes()), module.Warnings())
		}
	}
	return line
}
