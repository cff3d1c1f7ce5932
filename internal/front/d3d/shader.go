// Package d3d is what the two formats of Direct3D bytecode share: the container and its signatures, and a Shader,
// through which the front ends in dxbc and dxil build the IR for resources, inputs, outputs, stages and the
// arithmetic in which Direct3D differs from SPIR-V.
//
// Whatever is wrong with the input ends the compile with a source.Abort that names a Site. Section numbers are those of
// the Direct3D 11.3 functional specification.
package d3d

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Stage is a kind of program, numbered as both formats have them.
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

// A Binding says which register is behind a variable.
type Binding struct {
	Variable ir.Value
	Class    Class
	Register
	Count uint32 // of registers; 0 for a range without an end
	Descriptor
	Pushed   bool      // whether it is among the push constants, and so has no descriptor
	Sampler  *Register // the one that a texture is combined with
	remapped bool
}

// An EntryElement is an element of one of an entry point's signatures.
type EntryElement struct {
	Name            string
	Index, Register uint32
	Variable        ir.Value // its own, or 0
	Entry           int32    // in the module
	Signature       uint8    // 0 for inputs, 1 for outputs and 2 for the patch
	Mask, Stream    uint8
	System          System
	Kind            Kind
}

// A Shader builds a module's entry points, one at a time. The zero Shader is ready for Reset.
type Shader struct {
	ir.Builder
	Site    // of the instruction in hand
	Options *Options

	// These describe the entry point in hand.
	Stage                  Stage
	Inputs, Outputs, Patch Signature
	// These have those of every entry point.
	Bindings []Binding
	Elements []EntryElement
	// WaveSize is the least that an entry point demands, or 0.
	WaveSize uint32

	entry     ir.Entry
	function  *ir.Func
	resources []*Resource
	types     [Bool + 1][5]ir.Type
	epoch     uint32 // values that were remembered in another may not be visible
	rows      [64]cachedRow
	pending   []*Element // the outputs that Flush must store
	builtIns  []builtIn
	captures  []capture
	combined  []combined
	calls     [][2]int // caller and callee
	entryState
}

// entryState is what starts at zero for each entry point.
type entryState struct {
	size            [3]uint32
	pushed          ir.Value
	alpha           ir.Value // the variable that the alpha test reads
	samplePositions ir.Value
	parameters      [4]ir.Value
	derives         bool // whether it needs derivatives
	fences          bool // whether it has a barrier for UAVs
	ordered         bool // whether it uses a rasterizer-ordered view
	streams         bool // whether it has a stream other than 0
}

// Reset directs the shader to a module.
func (s *Shader) Reset(m *ir.Module, options *Options) {
	s.Module = m
	s.At = 0
	s.Options = options
	s.types = [Bool + 1][5]ir.Type{}
	s.rows = [64]cachedRow{}
	s.epoch = 0
	s.WaveSize = 0
	s.Bindings = s.Bindings[:0]
	s.Elements = s.Elements[:0]
	s.calls = s.calls[:0]
}

// Begin starts an entry point. Its front end then fills in the signatures, declares resources and modes, calls Link,
// builds functions, and calls Conclude.
func (s *Shader) Begin(stage Stage, name string) {
	s.Stage = stage
	s.entryState = entryState{}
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

// BeginSole is Begin for a container that is not a library, and so has one entry point whose name the options give.
func (s *Shader) BeginSole(stage Stage) {
	if !s.Options.Stages.Has(stage) {
		s.Failf("this is a %s shader, which is not the stage that was asked for", stage)
	}
	s.Begin(stage, cmp.Or(s.Options.Entry, "main"))
}

// Only fails unless the stage is in a set.
func (s *Shader) Only(set Stages, what string) {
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

// Enter directs the builder to a function.
func (s *Shader) Enter(f *ir.Func) *ir.Func {
	s.Start(s.Module, f)
	s.function = f
	s.Forget()
	return f
}

// Procedure adds a function without a result.
func (s *Shader) Procedure() *ir.Func { return s.NewFunc(s.Void(), 0) }

// Call calls a function.
func (s *Shader) Call(f *ir.Func, args ...ir.Value) ir.Value {
	s.Flush()
	s.calls = append(s.calls, [2]int{s.FuncIndex(s.function.Value), s.FuncIndex(f.Value)})
	return s.Emit(spirv.OpFunctionCall, s.TypeOf(f.Value), append([]ir.Value{f.Value}, args...)...)
}

// maxCallDepth is how deep calls may nest. Direct3D allows 32.
const maxCallDepth = 64

func (s *Shader) checkCalls() {
	depths := make([]uint8, len(s.Funcs))
	for deeper := true; deeper; {
		deeper = false
		for _, call := range s.calls {
			from, to := depths[call[0]], &depths[call[1]]
			if *to <= from {
				*to = from + 1
				deeper = true
				if *to > maxCallDepth {
					s.Failf("functions call themselves, or calls nest deeper than the limit of %d", maxCallDepth)
				}
			}
		}
	}
	s.calls = s.calls[:0]
}

// Forget is called where the values made so far may cease to be visible.
func (s *Shader) Forget() { s.epoch++ }

// Conclude ends the entry point, whose work main does.
func (s *Shader) Conclude(main *ir.Func) {
	if s.ordered || s.alpha != 0 {
		main = s.wrapPixel(main)
	}
	if len(s.calls) > 0 {
		s.checkCalls()
	}
	s.concludeVaryings()
	s.listElements()
	s.concludeResources()
	s.concludeGroup()
	s.entry.Func = main.Value
	s.Name(main.Value, s.entry.Name)
	s.Entries = append(s.Entries, s.entry)
}

func (s *Shader) listElements() {
	for which, g := range [...]*Signature{&s.Inputs, &s.Outputs, &s.Patch} {
		for i := range g.Elements {
			e := &g.Elements[i]
			s.Elements = append(s.Elements, EntryElement{Name: e.Name, Index: e.Index, Register: e.Register, Variable: e.variable, Entry: int32(len(s.Entries)), Signature: uint8(which), Mask: e.Mask, Stream: e.Stream, System: e.System, Kind: e.Kind})
		}
	}
}

// Warn warns of what the module leaves to its pipeline: the size of a wave, and registers of two classes that have the
// same descriptor.
func (s *Shader) Warn(log *source.Log) {
	if s.WaveSize != 0 {
		log.Addf(source.Warning, source.Span{}, "the shader declares the size of its waves, which SPIR-V cannot").
			Hintf("make the pipeline with a requiredSubgroupSize of %d", s.WaveSize)
	}
	if s.Options.Target.OpenGL { // Each kind of resource has its own bindings there.
		return
	}
	slices.SortStableFunc(s.Bindings, func(a, b Binding) int {
		return cmp.Compare(uint64(a.Set)<<32|uint64(a.Binding), uint64(b.Set)<<32|uint64(b.Binding))
	})
	var last *Binding
	for i := range s.Bindings {
		b := &s.Bindings[i]
		if b.remapped {
			continue
		}
		if last != nil && last.Descriptor == b.Descriptor && last.Class != b.Class {
			log.Addf(source.Warning, source.Span{}, "%s and %s both have set %d, binding %d", last.Class.Name(last.Register), b.Class.Name(b.Register), b.Set, b.Binding).
				Hintf("shift the classes of registers apart, as with --shift t=16,s=144,u=160,counter=224")
			return
		}
		last = b
	}
}
