package pass

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The pass inline replaces a call by the body of the function that it calls. The parameters become the arguments, and
// the callee's variables become the caller's. A function that is called once is moved, and a small one is copied.
//
// A return that is not the callee's last instruction has to jump past the rest. Where it can, returns.go nests the code
// so that there is no such return. Otherwise the body is wrapped in a Switch of one arm, and each return breaks out of
// that:
//
//	r := f(a)     with f(x) { loop { if c { return x }; ... }; return 0 }
//	r := switch { loop { if c { break switch(a) }; ... }; break switch(0) }
//
// SPIR-V has no break out of two regions at once, so LowerExits then passes a flag out of the loop.
//
// The inliner works from the callers down, with a stack of the bodies that it is in the middle of. So however long a
// chain of calls is, each instruction moves once.

// The inliner's budget. Sizes are in words of SPIR-V.
const (
	maxCopiedSize  = 160 // of a function that is copied into several callers
	allowedGrowth  = 24  // by copying one function, which what then folds is expected to win back
	maxInlineDepth = 128 // of the regions that inlining makes, far below SPIR-V's limit
)

// An inliner holds the state of that pass.
type inliner struct {
	*editor
	callees []callee // by function
	frames  []frame
	nesting []bool // for each open region, whether it or one around it is in a continuing arm
	queue   []*ir.Func
	copies  []ir.Value
}

// A callee has what decides whether a function is inlined.
type callee struct {
	calls       int
	size, depth int
	returns     int
	expanded    bool // whether it has had its own calls inlined, and so can only be copied
}

// A frame is the rest of a function that is being inlined.
type frame struct {
	code    []ir.Value
	call    ir.Value
	wrapper ir.Value // the region that its returns leave, unless its one return is its last instruction
}

// inline counts the calls, and then expands each function that will not be moved into its only caller. Callees come
// first in the module, so a function that is copied has had its own calls inlined.
func (in *inliner) inline() {
	in.callees = arena.Zeros(in.callees, len(in.Funcs))
	for _, f := range in.Funcs {
		for _, v := range f.Body {
			if in.Op(v) == spirv.OpFunctionCall {
				in.callees[in.FuncIndex(in.Args(v)[0])].calls++
			}
		}
	}
	for i, f := range in.Funcs {
		if in.callees[i].calls == 1 && !in.is(f.Value, pinned) {
			continue
		}
		in.queue = append(in.queue, f)
		for len(in.queue) > 0 {
			last := len(in.queue) - 1
			next := in.queue[last]
			in.queue = in.queue[:last]
			in.expand(next)
		}
	}
}

// measure fills in what a function's body tells.
func (in *inliner) measure(f *ir.Func) *callee {
	c := &in.callees[in.FuncIndex(f.Value)]
	depth := 0
	c.size = 4 * len(f.Vars)
	c.depth = 0
	c.returns = 0
	for _, v := range f.Body {
		switch op := in.Op(v); {
		case ir.IsRegion(op):
			depth++
			c.depth = max(c.depth, depth)
			c.size += 4
		case op == ir.OpEnd:
			depth--
		case isReturn(op):
			c.returns++
			continue
		case op == ir.OpDebugValue:
			continue
		case op == spirv.OpLoad || op == spirv.OpStore:
			pointer := in.Args(v)[0]
			if in.Op(pointer) == spirv.OpFunctionParameter && in.ClassOf(pointer) == spirv.StorageClassFunction {
				continue // It will be promoted.
			}
		}
		c.size += 3 + len(in.Args(v))
	}
	return c
}

// expand rewrites f with its calls inlined, and theirs in turn.
func (in *inliner) expand(f *ir.Func) {
	in.frames = append(in.frames[:0], frame{code: in.rewrite(f)})
	in.nesting = append(in.nesting[:0], false)
	in.copies = in.copies[:0]
	wrapped := false
	for len(in.frames) > 0 {
		top := &in.frames[len(in.frames)-1]
		if len(top.code) == 0 {
			in.frames = in.frames[:len(in.frames)-1]
			if top.wrapper != 0 {
				in.closeWrapper(top.call)
				wrapped = true
			}
			continue
		}
		v := top.code[0]
		top.code = top.code[1:]
		in.take(v)
		switch op := in.Op(v); {
		case op == spirv.OpFunctionCall && in.enter(v):
			in.mark(f.Value, dirty)
			continue
		case isReturn(op) && top.call != 0:
			if top.wrapper != 0 {
				in.Do(ir.OpBreak, append([]ir.Value{top.wrapper}, in.Args(v)...)...)
			} else if op == spirv.OpReturnValue {
				in.replace(top.call, in.Args(v)[0])
			}
			continue
		case ir.IsRegion(op):
			in.nesting = append(in.nesting, in.nesting[len(in.nesting)-1])
		case op == ir.OpContinuing:
			in.nesting[len(in.nesting)-1] = true
		case op == ir.OpEnd:
			in.nesting = in.nesting[:len(in.nesting)-1]
		}
		in.keep(v)
	}
	if wrapped {
		LowerExits(in.Module, f)
	}
	in.measure(f).expanded = true
}

// closeWrapper ends the region that a callee's returns leave. Its Param is the call's result.
func (in *inliner) closeWrapper(call ir.Value) {
	in.At = in.Pos(call)
	in.nesting = in.nesting[:len(in.nesting)-1]
	in.Do(ir.OpEnd)
	if in.TypeOp(in.TypeOf(call)) != spirv.OpTypeVoid {
		in.replace(call, in.Param(in.TypeOf(call)))
	}
}

// enter starts on the function that a call names, unless the call is to stay.
func (in *inliner) enter(call ir.Value) bool {
	f := in.Func(in.Args(call)[0])
	c := &in.callees[in.FuncIndex(f.Value)]
	if !c.expanded {
		if in.is(f.Value, pinned) {
			return false
		}
		in.measure(f)
	}
	fits := in.fitsHere(c)
	if !fits && !c.expanded {
		in.mark(f.Value, pinned)
		in.queue = append(in.queue, f)
	}
	if !fits || c.expanded && !c.isWorthCopying(len(f.Params)) {
		return false
	}
	if c.returns > 1 {
		in.nestReturns(f)
		in.measure(f)
		in.At = in.Pos(call)
	}
	vars := f.Vars
	code := f.Body
	if c.expanded {
		vars, code = in.copy(f, in.Args(call)[1:])
	} else {
		for i, param := range f.Params {
			in.replace(param, in.Args(call)[1+i])
		}
	}
	if in.Symbols != nil {
		in.Relocate(code, f, call)
	}
	for _, v := range vars { // Each call has variables of its own, which hold nothing from the last.
		in.fn.Vars = append(in.fn.Vars, v)
		if t := in.promotableType(v); t != 0 {
			in.Store(v, in.Undef(t))
		} else if in.Op(v) == spirv.OpVariable && len(in.Args(v)) > 0 {
			in.Store(v, in.Args(v)[0])
		}
	}
	next := frame{code: code, call: call}
	if c.returns > 1 || !isReturn(in.Op(code[len(code)-1])) {
		next.wrapper = openBlock(&in.Builder)
		in.nesting = append(in.nesting, false)
	}
	in.frames = append(in.frames, next)
	return true
}

// fitsHere reports whether a callee's regions can stand at the instruction in hand.
func (in *inliner) fitsHere(c *callee) bool {
	if c.returns == 0 || c.returns > maxExits {
		return false
	}
	if c.depth == 0 {
		return true
	}
	// A continuing arm must get to its end, which only straight code is sure to.
	inContinuing := in.nesting[len(in.nesting)-1]
	return !inContinuing && len(in.nesting)+c.depth < maxInlineDepth
}

// isWorthCopying compares the words that the copies add with those of the calls and the declaration that they save.
func (c *callee) isWorthCopying(params int) bool {
	call := 4 + params
	declaration := 13 + 4*params
	return c.size <= maxCopiedSize && (c.calls-1)*c.size <= c.calls*call+declaration+allowedGrowth
}

// copy returns new variables and a new body for one call of f. The link of each of f's values is its copy.
func (in *inliner) copy(f *ir.Func, args []ir.Value) (vars, code []ir.Value) {
	for i, param := range f.Params {
		in.at(param).link = args[i]
	}
	start := len(in.copies)
	for _, list := range [...][]ir.Value{f.Vars, f.Body} {
		for _, v := range list {
			clone := in.Clone(v)
			in.at(v).link = clone
			in.copies = append(in.copies, clone)
			in.inherit(v, clone)
			for i, a := range in.Args(clone) {
				if !a.IsLit() && in.at(a).link != 0 {
					in.Args(clone)[i] = in.at(a).link
				}
			}
		}
	}
	return in.copies[start:][:len(f.Vars)], in.copies[start+len(f.Vars):]
}
