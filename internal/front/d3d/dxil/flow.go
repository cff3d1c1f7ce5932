package dxil

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/d3d/dxil/bitcode"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/cfg"
	"github.com/spindle-gpu/spindle/internal/ir/structurize"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

type flow struct {
	graph     structurize.Graph
	code      []bitcode.Instruction // of the function in hand
	blocks    []block
	cfg       cfg.Graph[int32]
	block     int32 // the one that is being translated
	copies    []phiCopy
	cases     []structurize.Case
	perVertex []uint64 // the inputs that are read at a vertex
}

type block struct {
	start, end int32 // in code
	copies     int32 // a list: what it passes to phis
}

type phiCopy struct {
	variable ir.Value
	from     uint32
	next     int32
}

// findBlocks splits the code at its terminators, and finds the blocks' order and dominators.
func (t *translator) findBlocks() {
	t.blocks = t.blocks[:0]
	t.copies = append(t.copies[:0], phiCopy{})
	t.cfg.Reset()
	start := int32(0)
	for i := range t.code {
		if in := &t.code[i]; in.Op.IsTerminator() {
			t.blocks = append(t.blocks, block{start: start, end: int32(i + 1)})
			start = int32(i + 1)
			t.cfg.AddBlock()
			t.addSuccessors(in)
		}
	}
	t.cfg.Sort(0)
	if len(t.cfg.Predecessors(0)) > 0 {
		t.Failf("a branch goes to a function's first block")
	}
	t.cfg.FindDominators()
}

// addSuccessors adds the blocks that a terminator may jump to.
func (t *translator) addSuccessors(terminator *bitcode.Instruction) {
	args := t.m.Operands(terminator.Operands)
	switch terminator.Op {
	case bitcode.Branch:
		for _, to := range args[:min(len(args), 2)] {
			t.cfg.AddSuccessor(int32(to))
		}
	case bitcode.Switch:
		for i := 1; i < len(args); i += 2 {
			t.cfg.AddSuccessor(int32(args[i]))
		}
	}
}

// function translates one. The first few are those that the metadata names, which have no parameters in SPIR-V.
func (t *translator) function(index int, isRoot bool) {
	from := &t.m.Functions[index]
	fn := t.EnterFunc(t.functions[index])
	t.code = t.m.Code[from.Code.Start:from.Code.End]
	t.block = 0
	t.spend(len(t.code) + int(from.Values.End-from.Values.Start))
	clear(t.values[from.Values.Start:from.Values.End])
	t.Site.Offset = t.site.Offset + int(t.code[0].Offset)
	for i, typ := range t.m.Operands(t.m.Types[from.Type].Parts) {
		to, parameter := &t.values[int(from.Values.Start)+i], &t.m.Types[typ]
		switch {
		case isRoot:
			*to = value{nature: pointer, v: t.rayParameter(i, parameter)}
		case parameter.Kind == bitcode.Pointer:
			*to = value{nature: pointer,
				v: t.NewParam(fn, t.Pointer(spirv.StorageClassFunction, t.typeOf(parameter.Elem)))}
		default:
			*to = value{nature: plain, v: t.NewParam(fn, t.typeOf(bitcode.TypeID(typ)))}
		}
	}
	if isRoot {
		t.Prologue()
	}
	t.findBlocks()
	if len(t.cfg.Order) == 1 {
		t.translateBlock(fn, 0)
		return
	}
	t.graph.Start(&t.Builder, fn)
	for range len(t.cfg.Order) - 1 {
		t.graph.NewBlock()
	}
	t.declarePhis()
	for i, b := range t.cfg.Order {
		t.block = b
		if i > 0 {
			t.graph.Begin(structurize.Block(i + 1))
			t.DropCaches()
		}
		if t.translateBlock(fn, b) {
			t.graph.Leave()
		}
	}
	variables := len(fn.Vars)
	t.graph.Build()
	t.hasPhis = t.hasPhis || len(fn.Vars) > variables
}

// declarePhis gives each a variable, which it notes in place of its value, and lists the stores to that.
func (t *translator) declarePhis() {
	for _, b := range t.cfg.Order[1:] {
		for i := t.blocks[b].start; t.code[i].Op == bitcode.Phi; i++ {
			in := &t.code[i]
			t.Site.Offset = t.site.Offset + int(in.Offset)
			t.hasPhis = true
			variable := t.Var(t.typeOf(in.Type))
			t.values[in.ID].v = variable
			for args := t.m.Operands(in.Operands); len(args) > 0; args = args[2:] {
				from := &t.blocks[args[1]]
				if t.m.Values[args[0]].Op != bitcode.Undef {
					t.copies = append(t.copies, phiCopy{variable: variable, from: args[0], next: from.copies})
					from.copies = int32(len(t.copies) - 1)
				}
			}
		}
	}
}

// translateBlock reports whether the block leaves the function.
func (t *translator) translateBlock(fn *ir.Func, b int32) bool {
	code := t.code[t.blocks[b].start:t.blocks[b].end]
	for i := range code {
		in := &code[i]
		t.in = in
		t.args = t.m.Operands(in.Operands)
		t.Site.Offset = t.site.Offset + int(in.Offset)
		if in.Op.IsTerminator() {
			break
		}
		t.instruction(in)
		if !t.Reachable() { // It has ended the shader.
			if last := code[len(code)-1].Op; last == bitcode.Branch || last == bitcode.Switch {
				t.Unsupportedf("a branch follows an instruction that ends the shader")
			}
			return true
		}
	}
	t.Flush()
	for c := t.blocks[b].copies; c != 0; c = t.copies[c].next {
		v := t.expect(t.copies[c].from, plain).v
		if t.TypeOf(v) != t.pointee(t.copies[c].variable) {
			t.mistyped()
		}
		t.Store(t.copies[c].variable, v)
	}
	to := func(i int) structurize.Block { return structurize.Block(t.cfg.Rank(int32(t.args[i]))) }
	switch op := t.in.Op; {
	case op == bitcode.Branch && len(t.args) == 1:
		t.graph.Goto(to(0))
	case op == bitcode.Branch:
		t.graph.Branch(t.flag(2), to(0), to(1))
	case op == bitcode.Switch:
		selector := t.operand(0)
		if t.TypeOp(t.TypeOf(selector)) != spirv.OpTypeInt {
			t.mistyped()
		}
		t.cases = t.cases[:0]
		for i := 2; i < len(t.args); i += 2 {
			t.cases = append(t.cases,
				structurize.Case{Value: t.Const(t.TypeOf(selector), t.constant(t.args[i])), To: to(i + 1)})
		}
		t.checkCases()
		t.graph.Switch(selector, to(1), t.cases)
	case op == bitcode.Unreachable:
		t.Do(spirv.OpUnreachable)
	case len(t.args) > 0:
		t.Do(spirv.OpReturnValue, t.typed(0, t.TypeOf(fn.Value)))
	case t.TypeOf(fn.Value) != t.Void():
		t.mistyped()
	default:
		t.Do(spirv.OpReturn)
	}
	return t.in.Op == bitcode.Return || t.in.Op == bitcode.Unreachable
}

func (t *translator) checkCases() {
	first := len(t.parts)
	for _, c := range t.cases {
		t.parts = append(t.parts, c.Value)
	}
	values := t.parts[first:]
	slices.Sort(values)
	if len(slices.Compact(values)) != len(values) {
		t.Failf("a switch has the same case twice")
	}
	t.parts = t.parts[:first]
}

// call calls a function of the shader's own. What a pointer points to is copied in and out, as HLSL has it.
func (t *translator) call(callee *bitcode.Value) {
	signature := &t.m.Types[callee.Type]
	result := t.Void()
	if t.in.Type != bitcode.Void {
		result = t.typeOf(t.in.Type)
	}
	if i := slices.Index(t.queue, int(callee.Bits)); i == 0 || i == 1 && t.hasPatchFunction {
		t.Failf("an entry point is called")
	}
	t.spend(len(t.queue))
	var args []ir.Value
	var copies [][2]ir.Value
	for i, typ := range t.m.Operands(signature.Parts) {
		if parameter := &t.m.Types[typ]; parameter.Kind == bitcode.Pointer {
			held := t.typeOf(parameter.Elem)
			p := t.pointerTo(1+i, held)
			if t.Op(p) != spirv.OpVariable || t.TypeOf(p) != t.Pointer(spirv.StorageClassFunction, held) {
				copies = append(copies, [2]ir.Value{p, t.copyIn(t.Var(held), p)})
				p = copies[len(copies)-1][1]
			}
			args = append(args, p)
		} else {
			args = append(args, t.typed(1+i, t.typeOf(bitcode.TypeID(typ))))
		}
	}
	v := t.Call(t.reach(int(callee.Bits), result), args...)
	if t.in.Type != bitcode.Void {
		t.result(v)
	}
	for _, c := range copies {
		if t.ClassOf(c[0]) != spirv.StorageClassHitAttributeKHR {
			t.store(c[0], t.Load(c[1]))
		}
	}
}
