// Package dxil translates the bytecode of shader models 6.0 to 6.8 into IR, and lists it.
//
// DXIL is LLVM's SSA form over a graph of gotos, with calls for all that is particular to shaders. Blocks are
// translated with each before those that it dominates, and structurize arranges them. Only phis go through variables.
// Every integer is unsigned, and the type of each operand is checked as it is taken.
package dxil

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/front/d3d/dxil/bitcode"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// maxTranslated is how many values and instructions may be gone through, counting them again for each entry point.
const maxTranslated = 1 << 24

// maxEntries is how many entry points a library may have.
const maxEntries = 1 << 14

// A Frontend holds the storage that one shader after another is translated in. The zero Frontend is ready.
type Frontend struct{ t translator }

type translator struct {
	*d3d.Shader
	program
	flow

	types    []ir.Type // by bitcode.TypeID
	values   []value   // by bitcode.ID
	uses     []use     // likewise
	parts    []ir.Value
	handles  []d3d.Handle
	declared []declaration
	heap     []heapView
	byID     [4][]int32         // by class, the index in declared of each range
	elements [3][]signatureRows // by signature and ID
	native   bool               // whether half has 16 bits, and is not a minimum precision

	in   *bitcode.Instruction // in hand
	args []uint32             // its operands; for a call, those after the opcode

	functions  []*ir.Func // by index in the bitcode's, those that the entry point in hand reaches
	queue      []int
	translated int
	hasPhis    bool
	stageState
}

// A program is a DXIL part, read.
type program struct {
	m            bitcode.Module
	site         d3d.Site // of the bitcode
	stage        d3d.Stage
	major, minor uint32
}

func (p *program) read(part d3d.Part) {
	const header, magic = 8, 0x4c495844
	version := part.Word(0)
	start := header + int64(part.Word(16))
	size := int64(part.Word(20))
	p.major = version >> 4 & 15
	p.minor = version & 15
	switch {
	case part.Word(header) != magic || version>>16 > uint32(d3d.Node) || p.major != 6:
		part.Failf("the header is not that of a program for shader model 6")
	case start+size > int64(len(part.Data)):
		part.At(16).Failf("the bitcode is said to end after %d bytes, and the part has %d", start+size, len(part.Data))
	}
	p.stage = d3d.Stage(version >> 16)
	p.site = part.At(int(start))
	if err := p.m.Read(part.Data[start : start+size]); err != nil {
		part.At(int(start)+err.Offset).Failf("%s", err.Message)
	}
}

// resized returns n zero values, in the storage of s if that is enough.
func resized[T any](s []T, n int) []T { return arena.Zeros(s, n) }

// Translate adds a container's entry points to the module that s has been reset to. It reports whether it has
// put values in variables, which pass.Optimizer.Promote takes out again.
func (f *Frontend) Translate(s *d3d.Shader, c *d3d.Container) bool {
	t := &f.t
	t.Shader = s
	t.translated = 0
	t.hasPhis = false
	t.read(c.Program)
	t.Site = t.site
	t.types = resized(t.types, len(t.m.Types))
	entries := t.m.Fields(t.m.Find("dx.entryPoints"))
	if len(entries) == 0 {
		t.Failf("the metadata has no entry point")
	}
	// A library's first entry has no function, and says what holds for the rest.
	const nativeFlag = 1 << 23
	first := bitcode.NodeID(entries[0])
	t.native = t.flags(first)&nativeFlag != 0
	t.declareResources(t.m.Find("dx.resources"))
	t.survey()
	if t.stage != d3d.Library {
		t.refuseNodes(t.stage)
		t.BeginOnlyEntry(t.stage)
		t.entryPoint(first)
	} else {
		t.library(entries)
	}
	return t.hasPhis
}

// Size returns how many values the storage has room for.
func (f *Frontend) Size() int { return f.t.m.Size() }

func (t *translator) refuseNodes(stage d3d.Stage) {
	if stage == d3d.Node {
		t.Unsupportedf("work graphs are not supported")
	}
}

func (t *translator) library(entries []uint32) {
	if len(entries) > 1+maxEntries {
		t.Failf("the library has more than the limit of %d entry points", maxEntries)
	}
	names := map[string]bool{}
	for _, n := range entries {
		entry := bitcode.NodeID(n)
		t.Site = t.site
		if t.m.Field(entry, entryFunction) == 0 {
			continue
		}
		stage := d3d.Stage(min(t.integer(t.tagged(t.m.Field(entry, entryProperties), tagKind)), 255))
		name := t.exportedName(entry)
		if stage == d3d.Library || stage > d3d.Node || names[name] {
			t.Failf("the entry point %q has no stage, or is not the only one of that name", name)
		}
		names[name] = true
		if t.Options.Stages.Has(stage) && (t.Options.Entry == "" || t.Options.Entry == name) {
			t.refuseNodes(stage)
			t.BeginEntry(stage, name)
			t.entryPoint(entry)
		}
	}
	switch {
	case len(names) == 0:
		t.Failf("the library has no entry point")
	case len(t.Entries) == 0:
		t.Failf("the library has no entry point of the name and stage that were asked for")
	}
}

// spend counts work against the limit.
func (t *translator) spend(n int) {
	t.translated += n
	if t.translated > maxTranslated {
		t.Failf("the entry points have more than the limit of %d values and instructions", maxTranslated)
	}
}

// entryPoint translates one that has been begun, with all that it calls.
func (t *translator) entryPoint(entry bitcode.NodeID) {
	t.spend(t.m.Globals + len(t.declared))
	if len(t.Entries) == 0 {
		t.values = resized(t.values, len(t.m.Values))
	}
	clear(t.values[:t.m.Globals])
	t.functions = resized(t.functions, len(t.m.Functions))
	t.queue = t.queue[:0]
	t.stageState = stageState{}
	for i := range t.declared {
		t.declared[i].made = nil
	}
	t.handles = t.handles[:0]
	t.parts = t.parts[:0]
	t.heap = t.heap[:0]
	t.signatures(t.m.Field(entry, entrySignatures))
	patchFunction := t.properties(entry)
	t.Link()
	main := t.procedure(t.m.Field(entry, entryFunction))
	var constants []*ir.Func
	if patchFunction != 0 {
		constants = append(constants, t.procedure(patchFunction))
		t.hasPatchFunction = true
	}
	for i, roots := 0, len(t.queue); i < len(t.queue); i++ {
		t.function(t.queue[i], i < roots)
	}
	t.Site = t.site
	switch {
	case t.Stage == d3d.Hull:
		main = t.HullMain(main, constants...)
	case main == nil:
		t.Failf("the entry point has no function")
	case t.Stage == d3d.Amplification:
		main = t.amplify(main)
	}
	t.EndEntry(main)
}

// procedure returns the function that metadata names, or nil.
func (t *translator) procedure(n bitcode.NodeID) *ir.Func {
	node := t.m.Nodes[n]
	if node.Kind != bitcode.ValueNode {
		return nil
	}
	v := &t.m.Values[node.Value]
	if v.Op != bitcode.Func || t.m.Types[t.m.Types[v.Type].Elem].Kind != bitcode.VoidType {
		t.Failf("an entry point is not a function without a result")
	}
	if mode := t.m.Functions[v.Bits].Denormals; mode != bitcode.AnyDenormals && len(t.queue) == 0 {
		t.Mode([...]spirv.ExecutionMode{spirv.ExecutionModeDenormPreserve, spirv.ExecutionModeDenormFlushToZero}[mode-1], 32)
	}
	if t.functions[v.Bits] != nil {
		t.Failf("a hull shader's two functions are the same")
	}
	return t.reach(int(v.Bits), t.Void())
}

// reach returns a function, which is translated later if this is its first use.
func (t *translator) reach(index int, result ir.Type) *ir.Func {
	if t.functions[index] == nil {
		if f := &t.m.Functions[index]; !f.Defined {
			t.Unsupportedf("the function %q is not in this library, and must be linked first", t.m.Text(t.m.Values[f.ID].Name))
		}
		t.functions[index] = t.NewFunc(result, 0)
		t.queue = append(t.queue, index)
	}
	return t.functions[index]
}
