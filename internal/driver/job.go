package driver

import (
	"fmt"

	"github.com/spindle-gpu/spindle/internal/back/bind"
	"github.com/spindle-gpu/spindle/internal/back/emit"
	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/front/glsl"
	"github.com/spindle-gpu/spindle/internal/front/hlsl"
	"github.com/spindle-gpu/spindle/internal/front/maxwell"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/wesl"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/recompiler"
)

// A Job is one shader with options that have been checked. The root package's Options documents them.
type Job struct {
	front.Job
	Language *Language

	// The options that only one front end has.
	WESL     wesl.Options
	GLSL     glsl.Options
	HLSL     hlsl.Options
	Direct3D d3d.Options
	Maxwell  maxwell.Options
	Program  *recompiler.Program // what is compiled in the place of Maxwell code, or nil

	Bindings bind.Map
	FlipY    bool
	RemapZ   bool
	NaNClamp bool

	// For Translate.
	Output        *Output
	OutputVersion string

	Optimize      bool
	KeepResources bool
	AfterPass     func(pass string, ir fmt.Stringer)

	Debug      bool
	DebugInfo  bool
	OmitSource bool
	KeepNames  bool
	SourceMap  bool
}

// A Result is what a task has made. If a diagnostic is an error, the rest is of no use.
type Result struct {
	front.Result
	Diagnostics []*source.Diagnostic

	Text string // from Preprocess and List

	Translation text.Result
	Pairs       []bind.Pair // of the textures and samplers in it

	Words      []uint32
	Supplement []uint32 // instructions with what reflection needs and the words lack

	// For a source map: the module's instructions as text, and where they come from.
	Listing []spirv.Line
	Origins []emit.Origin

	// What reflection needs of a Direct3D container. In place of each variable they have its SPIR-V ID, or 0.
	Bindings  []d3d.Binding
	Elements  []d3d.EntryElement
	WaveSizes []d3d.WaveSize

	Layout recompiler.Layout // of machine code
}
