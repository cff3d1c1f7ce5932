package spindle

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/driver"
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl"
	"github.com/spindle-gpu/spindle/internal/source"
)

// StageOf returns the stage that the name of a GLSL shader tells, as "a.frag" and "a.frag.glsl" do, or else "".
func StageOf(name string) Stage { return Stage(glsl.StageOf(name).String()) }

// GLSLLimits give some of GLSL's built-in constants their values, and a shader is held to them.
type GLSLLimits struct {
	// WorkgroupSize is gl_MaxComputeWorkGroupSize. A size that is 0 has its default: 1024, 1024 and 64.
	WorkgroupSize [3]int32 `json:"workgroupSize,omitzero"`
	// MinTexelOffset is gl_MinProgramTexelOffset. If it is nil, it is -8.
	MinTexelOffset *int32 `json:"minTexelOffset,omitzero"`
	// MaxTexelOffset is gl_MaxProgramTexelOffset. If it is nil, it is 7.
	MaxTexelOffset *int32 `json:"maxTexelOffset,omitzero"`
}

// fillGLSL checks and converts the options that only GLSL has.
func (o *Options) fillGLSL(to *glsl.Options, name string) error {
	if err := checkMacros(name, o.Macros); err != nil {
		return err
	}
	if o.GLSLVersion != "" && !cpp.IsVersion(o.GLSLVersion) {
		return failure(InvalidOptions, name,
			"%s is not a version of GLSL, as '450' and '310 es' are", source.Quote(o.GLSLVersion))
	}
	if len(o.Preamble) > source.MaxSize {
		return failure(InvalidOptions, name, "the preamble is larger than the limit of %d bytes", source.MaxSize)
	}
	if slices.Min(o.GLSLLimits.WorkgroupSize[:]) < 0 {
		return failure(InvalidOptions, name, "the limit of a workgroup's size cannot be negative")
	}
	if o.KeepFunctions && o.Optimize {
		return failure(InvalidOptions, name, "uncalled functions cannot be kept in a module that is optimized")
	}
	*to = glsl.Options{
		Macros:     o.Macros,
		Preamble:   o.Preamble,
		Version:    o.GLSLVersion,
		Limits:     glsl.Limits(o.GLSLLimits),
		AutoBind:   o.AutoBind,
		AutoLocate: o.AutoLocate,

		DiscardDemotes: o.DiscardDemotes,
		ZeroVariables:  o.ZeroVariables,
		KeepFunctions:  o.KeepFunctions,
	}
	return nil
}

// checkMacros fails at the first macro, in the order of their names, that no #define could make.
func checkMacros(name string, macros map[string]string) error {
	if len(macros) == 0 {
		return nil // Sorting allocates even then.
	}
	for _, macro := range slices.Sorted(maps.Keys(macros)) {
		head, _, _ := strings.Cut(macro, "(")
		if !isIdentifier(head) {
			return failure(InvalidOptions, name, "%s cannot be the name of a macro", source.Quote(macro))
		}
		if strings.ContainsAny(macro, "\r\n") || strings.ContainsAny(macros[macro], "\r\n") {
			return failure(InvalidOptions, name, "the macro %s has more than one line", source.Quote(head))
		}
	}
	return nil
}

// isIdentifier reports whether a text is a name in GLSL.
func isIdentifier(text string) bool {
	for i, r := range text {
		isLetter := r == '_' || 'a' <= r|0x20 && r|0x20 <= 'z'
		isDigit := '0' <= r && r <= '9'
		if !isLetter && (!isDigit || i == 0) {
			return false
		}
	}
	return text != ""
}

// Preprocessed is a GLSL shader whose directives have been obeyed.
type Preprocessed struct {
	// Text compiles as the shader does. It has no comments, macros, conditionals or includes.
	Text string
	// Includes has the name in [Options.FS] of each file that the shader includes, once.
	Includes []string
	Warnings []Diagnostic
}

// Preprocess runs GLSL's preprocessor alone, and needs no stage. An error is always an [*Error].
func Preprocess(name string, src []byte, options Options) (*Preprocessed, error) {
	var p Preprocessed
	take := func(_ *driver.Job, result *driver.Result) {
		p.Text = result.Text
		p.Includes = result.Includes
	}
	warnings, err := run(context.Background(), name, src, &options, driver.Preprocess, take)
	if err != nil {
		return nil, err
	}
	p.Warnings = warnings
	return &p, nil
}
