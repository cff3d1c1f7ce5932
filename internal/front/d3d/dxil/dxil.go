// Package dxil translates the bytecode of shader models 6.0 to 6.8 into IR, and lists it.
//
// DXIL is LLVM's SSA form over a graph of gotos. All that is particular to shaders is a call to a function whose name
// starts with dx.op, and whose first argument is an opcode. Metadata declares the entry points, their signatures and
// the resources. Values are scalars:
//
//	%x = call float @dx.op.loadInput(4, element, row, column, undef)
//	%y = fmul fast float %x, 2.0
//	call void @dx.op.storeOutput(5, element, row, column, %y)
//
// Package bitcode reads the program into tables. survey.go finds what must be known of a value's uses before it is
// translated, and metadata.go makes the declarations. Then each entry point is translated with the functions that it
// calls. Most instructions become one of the IR's, and package structurize arranges the blocks.
//
// Every integer is unsigned. Nothing vouches for the input, so the type of each operand is checked as it is taken.
package dxil

import (
	"math"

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

// A translator holds the state of one translation.
type translator struct {
	*d3d.Shader
	m      bitcode.Module
	header header
	native bool // whether half has 16 bits, and is not a minimum precision

	// These are about the whole module.
	types      []ir.Type // by bitcode.TypeID
	uses       []use     // by bitcode.ID
	declared   []declaration
	byID       [d3d.Counter][]int32 // by class and a range's ID: one more than its index in declared
	perVertex  []uint64             // the IDs of the inputs that are read at a vertex
	translated int                  // against maxTranslated
	hasPhis    bool                 // whether any value has gone through a variable

	// These are about the current entry point.
	values    []value    // by bitcode.ID
	parts     []ir.Value // the results of the calls that have several
	handles   []d3d.Handle
	heap      []heapView
	elements  [3][]signatureRows // by signature and ID
	functions []*ir.Func         // by index in the bitcode's functions: those that it reaches
	queue     []int              // the indices of those, in the order of their translation
	stage     stageState

	fn   functionState        // the current function
	in   *bitcode.Instruction // the current instruction
	args []uint32             // its operands; for a call to one of DXIL's own functions, those after the opcode
}

// A header is what a DXIL part says before its bitcode.
type header struct {
	site         d3d.Site // of the bitcode
	stage        d3d.Stage
	major, minor uint32
}

// readProgram reads the bitcode of a DXIL part into m.
func readProgram(m *bitcode.Module, part d3d.Part) header {
	const (
		magicField = 8
		startField = 16 // the offset of the bitcode, from the magic number
		sizeField  = 20
		magic      = 0x4c495844 // "DXIL"
	)
	version := part.Word(0)
	stage := version >> 16
	start := magicField + int64(part.Word(startField))
	end := start + int64(part.Word(sizeField))
	h := header{stage: d3d.Stage(stage), major: version >> 4 & 15, minor: version & 15}
	switch {
	case part.Word(magicField) != magic || stage > uint32(d3d.Node) || h.major != 6:
		part.Failf("the header is not that of a program for shader model 6")
	case end > int64(len(part.Data)):
		part.At(startField).Failf("the bitcode is said to end after %d bytes, and the part has %d", end, len(part.Data))
	}
	h.site = part.At(int(start))
	if err := m.Read(part.Data[start:end]); err != nil {
		part.At(int(start)+err.Offset).Failf("%s", err.Message)
	}
	return h
}

// moveTo makes an instruction the one that messages point to.
func (t *translator) moveTo(in *bitcode.Instruction) {
	t.Site.Offset = t.header.site.Offset + int(in.Offset)
}

// Translate adds a container's entry points to the module that s has been reset to. It reports whether it has
// put values in variables, which pass.Optimizer.Promote takes out again.
func (f *Frontend) Translate(s *d3d.Shader, c *d3d.Container) bool {
	t := &f.t
	t.Shader = s
	t.translated = 0
	t.hasPhis = false
	t.header = readProgram(&t.m, c.Program)
	t.Site = t.header.site
	t.types = arena.Zeros(t.types, len(t.m.Types))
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
	if t.header.stage != d3d.Library {
		t.refuseNodes(t.header.stage)
		t.BeginOnlyEntry(t.header.stage)
		t.entryPoint(first)
	} else {
		t.library(entries)
	}
	return t.hasPhis
}

// Size returns how many values the storage has room for.
func (f *Frontend) Size() int { return f.t.m.Size() }

// refuseNodes fails for a shader of a work graph.
func (t *translator) refuseNodes(stage d3d.Stage) {
	if stage == d3d.Node {
		t.Unsupportedf("work graphs are not supported")
	}
}

// library translates those of a library's entry points that the options ask for.
func (t *translator) library(entries []uint32) {
	if len(entries) > 1+maxEntries {
		t.Failf("the library has more than the limit of %d entry points", maxEntries)
	}
	names := map[string]bool{}
	for _, n := range entries {
		entry := bitcode.NodeID(n)
		t.Site = t.header.site
		if t.m.Field(entry, entryFunction) == 0 {
			continue
		}
		kind := t.tagged(t.m.Field(entry, entryProperties), tagKind)
		stage := d3d.Stage(min(t.integer(kind), math.MaxUint8))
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

// entryPoint translates an entry point that has been begun, with all that it calls. Each entry point has variables and
// functions of its own, so what an earlier one has made is forgotten.
func (t *translator) entryPoint(entry bitcode.NodeID) {
	t.spend(t.m.Globals + len(t.declared))
	if len(t.Entries) == 0 {
		t.values = arena.Zeros(t.values, len(t.m.Values))
	}
	clear(t.values[:t.m.Globals])
	t.functions = arena.Zeros(t.functions, len(t.m.Functions))
	t.queue = t.queue[:0]
	t.stage = stageState{}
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
		t.stage.hasPatchFunction = true
	}
	roots := len(t.queue)
	for i := 0; i < len(t.queue); i++ { // Calls make the queue grow.
		t.function(t.queue[i], i < roots)
	}
	t.Site = t.header.site
	switch {
	case t.Stage == d3d.Hull:
		main = t.HullMain(main, constants...)
	case main == nil:
		t.Failf("the entry point has no function")
	case t.Stage == d3d.Amplification:
		main = t.wrapAmplification(main)
	}
	t.EndEntry(main)
}

// procedure returns the function that a node of metadata names, or nil. It is an entry point's own, or a hull shader's
// function for patch constants.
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
		modes := [...]spirv.ExecutionMode{
			bitcode.PreserveDenormals: spirv.ExecutionModeDenormPreserve,
			bitcode.FlushDenormals:    spirv.ExecutionModeDenormFlushToZero,
		}
		t.Mode(modes[mode], 32)
	}
	if t.functions[v.Bits] != nil {
		t.Failf("a hull shader's two functions are the same")
	}
	return t.declareFunction(int(v.Bits), t.Void())
}

// declareFunction returns a function, which is translated later if this is its first use.
func (t *translator) declareFunction(index int, result ir.Type) *ir.Func {
	if t.functions[index] == nil {
		if f := &t.m.Functions[index]; !f.Defined {
			name := t.m.Text(t.m.Values[f.ID].Name)
			t.Unsupportedf("the function %q is not in this library, and must be linked first", name)
		}
		t.functions[index] = t.NewFunc(result, 0)
		t.queue = append(t.queue, index)
	}
	return t.functions[index]
}
