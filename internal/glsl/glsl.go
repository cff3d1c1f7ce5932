// Package glsl is the GLSL front end.
package glsl

import (
	"github.com/spindle-gpu/spindle/internal/glsl/preprocess"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Options say what a shader is compiled as.
type Options struct {
	Stage     string            // as the command line spells it
	Entry     string            // the name that main gets; "" for "main"
	Overrides map[string]string // specialization constants to fix, by name or by ID
	Target    spirv.Target

	AutoBind, AutoLocate bool
}

// A Frontend holds the storage that one shader after another is compiled in. The zero Frontend is ready.
type Frontend struct{}

// Compile adds a preprocessed shader to m, unless it reports an error.
func (f *Frontend) Compile(m *ir.Module, text *preprocess.Output, options Options, log *source.Log) {
	log.Addf(source.Unsupported, source.Span{}, "GLSL is not supported")
}

// HasMacro reports whether a name is that of an extension whose macro is predefined.
func HasMacro(name string, es bool) bool { return len(name) > 3 && name[:3] == "GL_" && name != "GL_ES" }
