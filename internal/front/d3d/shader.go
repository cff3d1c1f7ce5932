// Package d3d is what the two formats of Direct3D bytecode share. Its input is a container, the file that Direct3D's
// compilers write. Its output is IR, which the front ends in dxbc and dxil build through a Shader.
//
// Open finds the container's parts. A front end then reads the program, and for each entry point does this:
//
//	s.BeginEntry(Pixel, "main")
//	s.Inputs.Read(container.Inputs)  // the signatures, which list the inputs and outputs
//	texture := s.Declare(resource)   // the resources
//	s.Link()                         // decides what each input and output becomes
//	main := s.EnterFunc(s.NewProcedure())
//	...                              // Read, Sample, Write and the like, one for each instruction
//	s.EndEntry(main)
//
// A Shader has every rule in which Direct3D differs from SPIR-V, so each is written once. It declares a variable only
// when an instruction first uses it.
//
// Whatever is wrong with the input ends the compile with a source.Abort that names a Site. Section numbers are those of
// the Direct3D 11.3 functional specification.
package d3d

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Stage is a kind of program. Both formats number the stages in this way.
type Stage uint8

// The stages.
const (
	Pixel Stage = iota
	Vertex
	Geometry
	Hull
	Domain
	Compute
	Library
	RayGeneration
	Intersection
	AnyHit
	ClosestHit
	Miss
	Callable
	Mesh
	Amplification
	Node
)

// stages has each stage's name in messages, and its execution model.
var stages = [...]struct {
	name  string
	model spirv.ExecutionModel
}{
	{"pixel", spirv.ExecutionModelFragment},
	{"vertex", spirv.ExecutionModelVertex},
	{"geometry", spirv.ExecutionModelGeometry},
	{"hull", spirv.ExecutionModelTessellationControl},
	{"domain", spirv.ExecutionModelTessellationEvaluation},
	{"compute", spirv.ExecutionModelGLCompute},
	{name: "library"},
	{"ray generation", spirv.ExecutionModelRayGenerationKHR},
	{"intersection", spirv.ExecutionModelIntersectionKHR},
	{"any hit", spirv.ExecutionModelAnyHitKHR},
	{"closest hit", spirv.ExecutionModelClosestHitKHR},
	{"miss", spirv.ExecutionModelMissKHR},
	{"callable", spirv.ExecutionModelCallableKHR},
	{"mesh", spirv.ExecutionModelMeshEXT},
	{"amplification", spirv.ExecutionModelTaskEXT},
	{name: "node"},
}

func (s Stage) String() string { return stages[s].name }

// Stages is a set of stages.
type Stages uint16

// Sets of stages.
const (
	AllStages   = ^Stages(0)
	GroupStages = Stages(1<<Compute | 1<<Mesh | 1<<Amplification) // those that have thread groups
	HitStages   = Stages(1<<Intersection | 1<<AnyHit | 1<<ClosestHit)
	RayStages   = HitStages | 1<<RayGeneration | 1<<Miss | 1<<Callable
)

// Has reports whether a stage is in the set.
func (set Stages) Has(s Stage) bool { return set>>s&1 != 0 }

// An EntryElement is an element of one of an entry point's signatures.
type EntryElement struct {
	Name            string
	Index, Register uint32
	Variable        ir.Value // its own variable, or 0
	Entry           int32    // the index of its entry point in the module
	Signature       uint8    // 0 for inputs, 1 for outputs and 2 for the patch
	Mask, Stream    uint8
	System          System
	Kind            Kind
}

// A WaveSize is the range of sizes that an entry point allows its waves, which Vulkan calls subgroups.
type WaveSize struct {
	Entry    int // its index in the module
	Min, Max uint32
}

// A Shader builds a module's entry points, one at a time. The zero Shader is ready for Reset.
type Shader struct {
	ir.Builder
	Site    Site // of the current instruction
	Options *Options

	// These describe the current entry point.
	Stage                  Stage
	Inputs, Outputs, Patch Signature

	// These are gathered over all entry points, for reflection.
	Bindings  []Binding
	Elements  []EntryElement
	WaveSizes []WaveSize

	entry     ir.Entry
	state     entryState
	function  *ir.Func // the one that is being built
	resources []*Resource
	builtIns  []builtIn
	captures  []capture
	combined  []combined
	pending   []*Element // the outputs that Flush must store
	calls     []call

	parameterBuffers []Descriptor // those that any entry point reads
	offsetArms       int          // against maxOffsetArms

	types [Bool + 1][5]ir.Type // by kind and number of components
	rows  [64]cachedRow        // a hash table of the rows of constant buffers that have been loaded
	epoch uint32               // DropCaches advances it, and a value that was cached in an earlier one is not used
}

// A call is an edge of the call graph, between indices in Module.Funcs.
type call struct{ caller, callee int }

// Failf ends the compile with an error at the current instruction.
func (s *Shader) Failf(format string, args ...any) { s.Site.Failf(format, args...) }

// Unsupportedf ends the compile because the current instruction cannot be translated.
func (s *Shader) Unsupportedf(format string, args ...any) { s.Site.Unsupportedf(format, args...) }

// entryState is what starts at zero for each entry point.
type entryState struct {
	groupSize       [3]uint32
	pushConstants   ir.Value // the variable, once it has been declared
	alpha           ir.Value // the variable that the alpha test reads
	samplePositions ir.Value // the variable that holds the standard ones
	parameters      [parameterCount]ir.Value

	hasDerivatives bool
	hasUAVBarrier  bool
	hasOrderedView bool // whether it uses a rasterizer-ordered view
	hasStreams     bool // whether it has a stream other than 0
}

// Reset directs the shader to a module.
func (s *Shader) Reset(m *ir.Module, options *Options) {
	s.Module = m
	s.At = 0
	s.Options = options
	s.types = [Bool + 1][5]ir.Type{}
	s.rows = [64]cachedRow{}
	s.epoch = 0
	s.offsetArms = 0
	s.WaveSizes = s.WaveSizes[:0]
	s.Bindings = s.Bindings[:0]
	s.Elements = s.Elements[:0]
	s.parameterBuffers = s.parameterBuffers[:0]
	s.calls = s.calls[:0]
}

// BeginEntry starts an entry point. Its front end then fills in the signatures, declares resources and modes, calls
// Link, builds functions, and calls EndEntry.
func (s *Shader) BeginEntry(stage Stage, name string) {
	s.Stage = stage
	s.state = entryState{}
	modes := s.entry.Modes[:0]
	variables := s.entry.Variables[:0]
	if len(s.Entries) > 0 { // The last one still has that storage.
		modes = nil
		variables = nil
	}
	s.entry = ir.Entry{Name: name, Model: stages[stage].model, Modes: modes, Variables: variables}
	s.resources = s.resources[:0]
	s.pending = s.pending[:0]
	s.builtIns = s.builtIns[:0]
	s.captures = s.captures[:0]
	s.combined = s.combined[:0]
	s.Inputs = Signature{Elements: s.Inputs.Elements[:0], class: spirv.StorageClassInput}
	s.Outputs = Signature{Elements: s.Outputs.Elements[:0], class: spirv.StorageClassOutput}
	s.Patch = Signature{Elements: s.Patch.Elements[:0], class: spirv.StorageClassOutput}
	switch {
	case stage == Domain:
		s.Patch.class = spirv.StorageClassInput
	case stage == Pixel:
		s.Mode(spirv.ExecutionModeOriginUpperLeft)
	case stage == Mesh, stage == Amplification:
		s.Require(spirv.CapabilityMeshShadingEXT)
	case RayStages.Has(stage):
		s.Require(spirv.CapabilityRayTracingKHR)
	}
}

// BeginOnlyEntry is BeginEntry for a container that is not a library, and so has one entry point whose name the options
// give.
func (s *Shader) BeginOnlyEntry(stage Stage) {
	if !s.Options.Stages.Has(stage) {
		s.Failf("this is a %s shader, which is not the stage that was asked for", stage)
	}
	s.BeginEntry(stage, cmp.Or(s.Options.Entry, "main"))
}

// CheckStage fails unless the current stage is in a set. What names the thing that needs such a stage.
func (s *Shader) CheckStage(set Stages, what string) {
	if !set.Has(s.Stage) {
		s.Failf("%s is not allowed in %s shaders", what, s.Stage)
	}
}

// Mode adds an execution mode, unless the entry point has it.
func (s *Shader) Mode(kind spirv.ExecutionMode, args ...uint32) {
	if slices.ContainsFunc(s.entry.Modes, func(m ir.Mode) bool { return m.Kind == kind }) {
		return
	}
	mode := ir.Mode{Kind: kind}
	for _, a := range args {
		mode.Args = append(mode.Args, ir.Lit(a))
	}
	s.entry.Modes = append(s.entry.Modes, mode)
}

// EnterFunc directs the builder to a function.
func (s *Shader) EnterFunc(f *ir.Func) *ir.Func {
	s.Start(s.Module, f)
	s.function = f
	s.DropCaches()
	return f
}

// NewProcedure adds a function without a result.
func (s *Shader) NewProcedure() *ir.Func { return s.NewFunc(s.Void(), 0) }

// Call stores the pending outputs, and calls a function.
func (s *Shader) Call(f *ir.Func, args ...ir.Value) ir.Value {
	s.Flush()
	s.calls = append(s.calls, call{caller: s.FuncIndex(s.function.Value), callee: s.FuncIndex(f.Value)})
	return s.Emit(spirv.OpFunctionCall, s.TypeOf(f.Value), append([]ir.Value{f.Value}, args...)...)
}

// maxCallDepth is how deep calls may nest. Direct3D allows 32.
const maxCallDepth = 64

// checkCalls refuses recursion. It makes each callee deeper than its callers until nothing changes, which with a cycle
// of calls goes on until the limit.
func (s *Shader) checkCalls() {
	depths := make([]uint8, len(s.Funcs))
	for changed := true; changed; {
		changed = false
		for _, c := range s.calls {
			if depths[c.callee] > depths[c.caller] {
				continue
			}
			depths[c.callee] = depths[c.caller] + 1
			changed = true
			if depths[c.callee] > maxCallDepth {
				s.Failf("functions call themselves, or calls nest deeper than the limit of %d", maxCallDepth)
			}
		}
	}
	s.calls = s.calls[:0]
}

// DropCaches stops the reuse of inputs and constants that have been loaded. It is called where the values made so far
// may cease to be visible, as at the end of an arm.
func (s *Shader) DropCaches() { s.epoch++ }

// EndEntry ends the entry point, whose work main does.
func (s *Shader) EndEntry(main *ir.Func) {
	if s.state.hasOrderedView || s.state.alpha != 0 {
		main = s.wrapPixel(main)
	}
	if len(s.calls) > 0 {
		s.checkCalls()
	}
	s.finishVaryings()
	s.listElements()
	s.finishResources()
	s.finishGroup()
	s.entry.Func = main.Value
	s.Name(main.Value, s.entry.Name)
	s.Entries = append(s.Entries, s.entry)
}

// listElements adds the current entry point's signatures to Elements.
func (s *Shader) listElements() {
	for which, signature := range [...]*Signature{&s.Inputs, &s.Outputs, &s.Patch} {
		for i := range signature.Elements {
			e := &signature.Elements[i]
			s.Elements = append(s.Elements, EntryElement{
				Name: e.Name, Index: e.Index, Register: e.Register, Mask: e.Mask, Stream: e.Stream,
				System: e.System, Kind: e.Kind,
				Variable: e.variable, Entry: int32(len(s.Entries)), Signature: uint8(which),
			})
		}
	}
}
