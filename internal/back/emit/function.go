package emit

// Most instructions of the IR are SPIR-V's own, so writing one is a matter of putting ids in place of its operands.
// This is the emitter's inner loop. The instructions that make up regions go to flow.go.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// function writes f, and queues the functions and globals that it is the first to name.
func (e *Emitter) function(f *ir.Func) {
	e.at = f.Value
	if len(f.Params) > spirv.MaxParameters {
		e.overLimit("parameters of a function", spirv.MaxParameters)
	}
	if len(f.Vars) > spirv.MaxLocalVariables {
		e.overLimit("variables in a function", spirv.MaxLocalVariables)
	}
	result := e.m.TypeOf(f.Value)
	signature := append(make([]ir.Value, 0, 16), ir.Value(result))
	for _, p := range f.Params {
		signature = append(signature, ir.Value(e.spelled(e.m.TypeOf(p))))
	}
	t := e.m.OtherType(spirv.OpTypeFunction, signature...)
	e.fit()

	id := e.ID(f.Value)
	e.stamp++
	e.debug.lastLine = 0
	e.noteOrigin(e.code, f.Value)
	e.markLine(f.Value)
	e.code = put(e.code, spirv.OpFunction, e.typeID(result), id, e.hint(f.Value), e.typeID(t))
	for _, p := range f.Params {
		e.instruction(p)
	}
	e.flow.regions = e.flow.regions[:0]
	e.flow.edges = e.flow.edges[:0]
	e.startBlock(e.newID())
	for _, v := range f.Vars {
		e.noteOrigin(e.code, v)
		e.code = e.variable(e.code, v, e.define(v))
	}
	if e.debug.symbols != nil {
		e.debug.symbols.startFunction(f)
	}
	for body := f.Body; len(body) > 0; {
		v := body[0]
		e.at = v
		body = body[1:]
		e.noteOrigin(e.code, v)
		switch op := e.m.Op(v); {
		case ir.IsOwn(op):
			body = e.control(v, body)
		case op == ir.OpDebugValue:
			e.debug.symbols.noteValue(v)
		default:
			e.markLine(v)
			e.instruction(v)
		}
	}
	e.noteOrigin(e.code, 0)
	e.code = put(e.code, spirv.OpFunctionEnd)
}

// instructions yields those of every function that has been written.
func (e *Emitter) instructions(yield func(ir.Value) bool) {
	for _, r := range e.funcs {
		for _, v := range r.fn.Body {
			if !yield(v) {
				return
			}
		}
	}
}

// instruction writes one of SPIR-V's own instructions.
func (e *Emitter) instruction(v ir.Value) {
	inst := e.m.Inst(v)
	args := e.m.Args(v)
	op := inst.Op
	if e.Target.Version >= spirv.V16 {
		if op == spirv.OpKill { // From there on it is deprecated.
			op = spirv.OpTerminateInvocation
		} else if e.isBufferCombination(op, inst.Type, args) {
			e.ids[v] = e.id(args[0])
			return
		}
	}
	info := op.Info()
	set, number := op.Extended()
	const most = 5 // words besides the operands
	start := len(e.code)
	if cap(e.code)-start < most+len(args) {
		e.code = slices.Grow(e.code, most+len(args))
	}
	words := e.code[start : start+most+len(args)]
	n := 1
	if info.HasType {
		words[n] = e.typeID(inst.Type)
		n++
	}
	if info.HasResult {
		words[n] = e.define(v)
		n++
	}
	if set != "" {
		op = spirv.OpExtInst
		words[n] = e.imported(set)
		words[n+1] = number
		n += 2
	}
	for _, a := range args {
		if a.IsLit() {
			words[n] = a.Lit()
		} else {
			words[n] = e.id(a)
		}
		n++
	}
	words[0] = uint32(op)
	e.seal(words[:n], 0)
	e.code = e.code[:start+n] // Storing only a length needs no write barrier.
	if inst.Flags != 0 {
		e.annotateFlags(e.ids[v], inst.Flags)
	}
	if e.mayNeedMore(info) {
		e.needInstruction(info, args)
	}
}
