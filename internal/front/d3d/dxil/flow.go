package dxil

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/d3d/dxil/bitcode"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/cfg"
	"github.com/spindle-gpu/spindle/internal/ir/structurize"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file translates functions and their control flow. The blocks are taken in reverse postorder, so each value is
// translated before its uses. A phi becomes a variable: each predecessor stores to it before its jump, and the phi
// loads it.
//
//	b1: br b3                              b1: v = x; goto b3
//	b2: br b3                    gives     b2: v = y; goto b3
//	b3: %p = phi [x, b1], [y, b2]          b3: p = v
//
// All of a block's phis are loaded before anything stores to them again, so phis that swap values come out right.

// functionState is what is known of the function that is being translated.
type functionState struct {
	code   []bitcode.Instruction
	blocks []block
	cfg    cfg.Graph[int32]
	graph  structurize.Graph // numbers each block by its rank in cfg
	block  int32             // the current one
	copies []phiCopy         // 0 is none
	cases  []structurize.Case
}

// A block is one of the function's.
type block struct {
	start, end int32 // its range of code
	copies     int32 // what it passes to phis, as a list in functionState.copies
}

// A phiCopy is a store of a value to the variable of a phi.
type phiCopy struct {
	variable ir.Value
	from     uint32 // a bitcode.ID
	next     int32
}

// findBlocks splits the code at its terminators, and finds the blocks' order and dominators.
func (t *translator) findBlocks() {
	t.fn.blocks = t.fn.blocks[:0]
	t.fn.copies = append(t.fn.copies[:0], phiCopy{})
	t.fn.cfg.Reset()
	start := int32(0)
	for i := range t.fn.code {
		if in := &t.fn.code[i]; in.Op.IsTerminator() {
			t.fn.blocks = append(t.fn.blocks, block{start: start, end: int32(i + 1)})
			start = int32(i + 1)
			t.fn.cfg.AddBlock()
			t.addSuccessors(in)
		}
	}
	t.fn.cfg.Sort(0)
	if len(t.fn.cfg.Predecessors(0)) > 0 {
		t.Failf("a branch goes to a function's first block")
	}
	t.fn.cfg.FindDominators()
}

// addSuccessors adds the blocks that a terminator may jump to.
func (t *translator) addSuccessors(terminator *bitcode.Instruction) {
	args := t.m.Operands(terminator.Operands)
	switch terminator.Op {
	case bitcode.Branch:
		for _, to := range args[:min(len(args), 2)] {
			t.fn.cfg.AddSuccessor(int32(to))
		}
	case bitcode.Switch:
		for i := 1; i < len(args); i += 2 {
			t.fn.cfg.AddSuccessor(int32(args[i]))
		}
	}
}

// function translates a function. A root is one that the metadata names. It has no parameters in SPIR-V, so those of a
// ray-tracing shader become variables.
func (t *translator) function(index int, isRoot bool) {
	from := &t.m.Functions[index]
	fn := t.EnterFunc(t.functions[index])
	t.fn.code = t.m.Code[from.Code.Start:from.Code.End]
	t.fn.block = 0
	t.spend(len(t.fn.code) + int(from.Values.End-from.Values.Start))
	clear(t.values[from.Values.Start:from.Values.End])
	t.moveTo(&t.fn.code[0])
	for i, typ := range t.m.Operands(t.m.Types[from.Type].Parts) {
		to := &t.values[int(from.Values.Start)+i]
		switch parameter := &t.m.Types[typ]; {
		case isRoot:
			*to = value{category: pointer, v: t.rayParameter(i, parameter)}
		case parameter.Kind == bitcode.Pointer:
			pointerType := t.Pointer(spirv.StorageClassFunction, t.typeOf(parameter.Elem))
			*to = value{category: pointer, v: t.NewParam(fn, pointerType)}
		default:
			*to = value{category: plain, v: t.NewParam(fn, t.typeOf(bitcode.TypeID(typ)))}
		}
	}
	if isRoot {
		t.Prologue()
	}
	t.findBlocks()
	if len(t.fn.cfg.Order) == 1 {
		t.translateBlock(fn, 0)
		return
	}
	t.fn.graph.Start(&t.Builder, fn)
	for range len(t.fn.cfg.Order) - 1 {
		t.fn.graph.NewBlock()
	}
	t.declarePhis()
	for i, b := range t.fn.cfg.Order {
		t.fn.block = b
		if i > 0 {
			t.fn.graph.Begin(structurize.Block(i + 1))
			t.DropCaches()
		}
		if t.translateBlock(fn, b) {
			t.fn.graph.Leave()
		}
	}
	variables := len(fn.Vars)
	t.fn.graph.Build()
	t.hasPhis = t.hasPhis || len(fn.Vars) > variables
}

// declarePhis gives each phi a variable, which it notes in place of the phi's value, and lists the stores to that.
func (t *translator) declarePhis() {
	for _, b := range t.fn.cfg.Order[1:] {
		for i := t.fn.blocks[b].start; t.fn.code[i].Op == bitcode.Phi; i++ {
			in := &t.fn.code[i]
			t.moveTo(in)
			t.hasPhis = true
			variable := t.Var(t.typeOf(in.Type))
			t.values[in.ID].v = variable
			for args := t.m.Operands(in.Operands); len(args) > 0; args = args[2:] {
				from := &t.fn.blocks[args[1]]
				if t.m.Values[args[0]].Op != bitcode.Undef {
					t.fn.copies = append(t.fn.copies, phiCopy{variable: variable, from: args[0], next: from.copies})
					from.copies = int32(len(t.fn.copies) - 1)
				}
			}
		}
	}
}

// translateBlock translates a block, and reports whether it leaves the function.
func (t *translator) translateBlock(fn *ir.Func, b int32) bool {
	code := t.fn.code[t.fn.blocks[b].start:t.fn.blocks[b].end]
	for i := range code {
		in := &code[i]
		t.in = in
		t.args = t.m.Operands(in.Operands)
		t.moveTo(in)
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
	for c := t.fn.blocks[b].copies; c != 0; c = t.fn.copies[c].next {
		v := t.expect(t.fn.copies[c].from, plain).v
		if t.TypeOf(v) != t.pointee(t.fn.copies[c].variable) {
			t.failTypes()
		}
		t.Store(t.fn.copies[c].variable, v)
	}
	return t.terminator(fn)
}

// terminator translates the current instruction, which ends a block, and reports whether it leaves the function.
func (t *translator) terminator(fn *ir.Func) bool {
	to := func(i int) structurize.Block { return structurize.Block(t.fn.cfg.Rank(int32(t.args[i]))) }
	switch op := t.in.Op; {
	case op == bitcode.Branch && len(t.args) == 1:
		t.fn.graph.Goto(to(0))
	case op == bitcode.Branch:
		t.fn.graph.Branch(t.boolArg(2), to(0), to(1))
	case op == bitcode.Switch:
		selector := t.operand(0)
		if t.TypeOp(t.TypeOf(selector)) != spirv.OpTypeInt {
			t.failTypes()
		}
		t.fn.cases = t.fn.cases[:0]
		for i := 2; i < len(t.args); i += 2 {
			constant := t.Const(t.TypeOf(selector), t.constant(t.args[i]))
			t.fn.cases = append(t.fn.cases, structurize.Case{Value: constant, To: to(i + 1)})
		}
		t.checkCases()
		t.fn.graph.Switch(selector, to(1), t.fn.cases)
	case op == bitcode.Unreachable:
		t.Do(spirv.OpUnreachable)
	case len(t.args) > 0:
		t.Do(spirv.OpReturnValue, t.typedArg(0, t.TypeOf(fn.Value)))
	case t.TypeOf(fn.Value) != t.Void():
		t.failTypes()
	default:
		t.Do(spirv.OpReturn)
	}
	return t.in.Op == bitcode.Return || t.in.Op == bitcode.Unreachable
}

// checkCases fails if two cases of the current switch are equal. It sorts them in the spare room of t.parts.
func (t *translator) checkCases() {
	first := len(t.parts)
	for _, c := range t.fn.cases {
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
	if i := slices.Index(t.queue, int(callee.Bits)); i == 0 || i == 1 && t.stage.hasPatchFunction {
		t.Failf("an entry point is called")
	}
	t.spend(len(t.queue))
	var args []ir.Value
	type copied struct{ original, variable ir.Value }
	var copies []copied
	for i, typ := range t.m.Operands(signature.Parts) {
		if parameter := &t.m.Types[typ]; parameter.Kind == bitcode.Pointer {
			held := t.typeOf(parameter.Elem)
			p := t.pointerTo(1+i, held)
			if t.Op(p) != spirv.OpVariable || t.TypeOf(p) != t.Pointer(spirv.StorageClassFunction, held) {
				// SPIR-V passes a pointer only to a whole variable of the function's own.
				variable := t.copyIn(t.Var(held), p)
				copies = append(copies, copied{original: p, variable: variable})
				p = variable
			}
			args = append(args, p)
		} else {
			args = append(args, t.typedArg(1+i, t.typeOf(bitcode.TypeID(typ))))
		}
	}
	v := t.Call(t.declareFunction(int(callee.Bits), result), args...)
	if t.in.Type != bitcode.Void {
		t.result(v)
	}
	for _, c := range copies {
		if t.ClassOf(c.original) != spirv.StorageClassHitAttributeKHR {
			t.store(c.original, t.Load(c.variable))
		}
	}
}
