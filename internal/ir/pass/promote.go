package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The pass promote turns variables into SSA values, as mem2reg does elsewhere. It walks the function and remembers each
// variable's current value: a store sets that, and a load is replaced by it. Where ways join, the value may differ by
// the way that was taken, so each way passes its value to a Param, which becomes an OpPhi:
//
//	Store(x, 1)                          if c { break(2) } else { break(1) }
//	if c { Store(x, 2) }                 p := Param
//	return Load(x)                       return p
//
// In a graph of gotos it takes dominance frontiers to find those places. With regions they are simply the end of each
// region that assigns the variable, and the start of each such loop. Such a region is said to carry the variable. To
// keep Params few, a variable is carried only within its live range, which is taken as one stretch of the body.
//
// There are three steps. scan finds the regions and the accesses, plan lists what each region carries, and apply
// rewrites the body. A variable stays in memory if its pointer escapes, or if an array in it has a run-time index.

// A function keeps its variables if their values would be passed more often than this, in all or for each of its
// instructions, or if a region has more exits than one OpPhi can list.
const (
	maxPassed        = 1 << 20
	maxPassedPerInst = 16
	maxExits         = spirv.MaxInstructionWords/2 - 2
)

// A promoter holds the state of that pass. The slot of a pointer is its variable, and the place of a region's
// instruction is that region.
type promoter struct {
	*editor
	variables []variable // 0 is none
	regions   []span     // 0 is the function
	carried   []carried  // 0 is none
	stores    []assignment
	armEnds   []int32 // by arm, the position at which it ends
}

// A variable is one that may be promoted. Positions are indices in the function's body.
type variable struct {
	t       ir.Type // 0 if it stays in memory
	v       ir.Value
	current ir.Value // its value at the instruction in hand, or 0 if that is undefined

	declared, alias ir.Value // its DebugValues, if it has any

	// It holds nothing that is needed before liveFrom or after liveUntil.
	liveFrom, liveUntil int32
	arm                 int32 // of its first access
	last                int32 // the position of its last access, and later of the last store that has been planned
	region              int32 // of its last load
}

// A span is a region, with its extent in the body.
type span struct {
	v           ir.Value
	start, end  int32
	parent      int32
	arm         int32 // the one in hand
	arms, exits int
	carried     int32 // the head of a list

	// What apply has met so far.
	hasBreak, hasContinue, hasElse bool
}

// carried is a variable that a region assigns.
type carried struct {
	variable, next int32
	before         ir.Value // its value at the start of the region, with which each arm starts
}

// An assignment is a store to a variable, with its innermost region and its position.
type assignment struct{ variable, region, at int32 }

func (p *promoter) promote(f *ir.Func) {
	p.variables = append(p.variables[:0], variable{})
	for _, v := range f.Vars {
		p.at(v).slot = 0
		if t := p.promotableType(v); t != 0 {
			p.at(v).slot = int32(len(p.variables))
			p.variables = append(p.variables, variable{t: t, v: v, liveFrom: -1, liveUntil: -1, last: -1})
		}
	}
	if len(p.variables) == 1 {
		return
	}
	p.scan(f)
	if !slices.ContainsFunc(p.variables, func(x variable) bool { return x.t != 0 }) || !p.plan(len(f.Body)) {
		return
	}
	f.Vars = slices.DeleteFunc(f.Vars, func(v ir.Value) bool { return p.promoted(v) != nil })
	p.apply(f)
}

// promoted returns the variable that a pointer leads into, if that does not stay in memory.
func (p *promoter) promoted(pointer ir.Value) *variable {
	if x := &p.variables[p.slotOf(pointer)]; x.t != 0 {
		return x
	}
	return nil
}

// scan finds the regions, and how each variable is accessed.
func (p *promoter) scan(f *ir.Func) {
	p.regions = append(p.regions[:0], span{})
	p.armEnds = append(p.armEnds[:0], int32(len(f.Body)))
	p.stores = p.stores[:0]
	r := int32(0)
	for i, v := range f.Body {
		p.at(v).slot = 0
		at := int32(i)
		op := p.Op(v)
		args := p.Args(v)
		escaping := p.escaping(v)
		for _, a := range escaping {
			p.variables[p.slotOf(a)].t = 0
		}
		switch {
		case len(escaping) < len(args):
			if x := p.promoted(args[0]); x != nil && op != ir.OpDebugValue {
				p.access(x, v, r, at)
			}
		case !ir.IsOwn(op) || op == ir.OpParam:
		case ir.IsRegion(op):
			p.regions = append(p.regions, span{v: v, start: at, parent: r, arm: int32(len(p.armEnds))})
			r = int32(len(p.regions) - 1)
			p.armEnds = append(p.armEnds, 0)
			p.at(v).place = r
		case op == ir.OpEnd:
			p.armEnds[p.regions[r].arm] = at
			p.regions[r].end = at
			r = p.regions[r].parent
		case ir.Divides(op):
			p.armEnds[p.regions[r].arm] = at
			p.regions[r].arm = int32(len(p.armEnds))
			p.armEnds = append(p.armEnds, 0)
			p.regions[r].arms++
		default:
			p.regions[p.at(args[0]).place].exits++
		}
	}
}

// access notes an access chain, a load or a store of x, and widens x's live range to hold it.
func (p *promoter) access(x *variable, v ir.Value, region, at int32) {
	pointer := p.Args(v)[0]
	isStore := p.Op(v) == spirv.OpStore
	if p.Op(v) == spirv.OpAccessChain {
		p.at(v).slot = p.slotOf(pointer)
		if pointer != x.v { // Make the chain start at the variable itself.
			p.args = append(append(p.args[:0], p.Args(pointer)...), p.Args(v)[1:]...)
			p.SetArgs(v, p.args...)
		}
		if !p.isStatic(x.t, p.Args(v)[1:]) {
			x.t = 0
		}
		return
	}
	overwrites := isStore && pointer == x.v
	isSmall := p.TypeOp(x.t) == spirv.OpTypeVector || p.TypeOp(x.t) == spirv.OpTypeMatrix
	if isStore && !overwrites && !isSmall {
		x.t = 0 // It is too large to have been split, and so too large to copy at each store.
	}
	if x.last < 0 && overwrites {
		x.liveFrom = at
		x.arm = p.regions[region].arm
	}
	x.last = at
	if !overwrites {
		x.liveUntil = at
		x.region = region
	}
	if isStore {
		p.stores = append(p.stores, assignment{variable: p.slotOf(pointer), region: region, at: at})
	}
}

// isStatic reports whether there is an instruction that takes from a value what these indices lead to.
func (p *promoter) isStatic(t ir.Type, indices []ir.Value) bool {
	for _, index := range indices {
		i, known := p.partAt(t, index)
		if !known {
			return p.TypeOp(t) == spirv.OpTypeVector && !p.IsConstant(index)
		}
		t = p.Part(t, i)
	}
	return true
}

// plan lists what each region carries, and reports whether that is within the limits.
func (p *promoter) plan(size int) bool {
	for i := range p.variables {
		x := &p.variables[i]
		if x.last >= p.armEnds[x.arm] { // Its first store does not come before all its other accesses.
			x.liveFrom = -1
		}
		x.last = x.liveFrom
		// What a loop reads may have been stored by its last iteration, so it is live to the end of that loop.
		for r := x.region; r != 0 && p.regions[r].start > x.liveFrom; r = p.regions[r].parent {
			if p.Op(p.regions[r].v) == ir.OpLoop {
				x.liveUntil = p.regions[r].end
			}
		}
	}
	// Each region around a store carries the variable. Those that began before its last store are listed already.
	p.carried = append(p.carried[:0], carried{})
	budget := maxPassed + maxPassedPerInst*size
	for _, store := range p.stores {
		x := &p.variables[store.variable]
		for r := store.region; x.t != 0 && r != 0 && p.regions[r].start > x.last; r = p.regions[r].parent {
			if region := &p.regions[r]; x.liveUntil > region.start {
				p.carried = append(p.carried, carried{variable: store.variable, next: region.carried})
				region.carried = int32(len(p.carried) - 1)
				budget -= region.arms + region.exits
				if budget < 0 || region.exits > maxExits {
					return false
				}
			}
		}
		x.last = store.at
	}
	return true
}

// apply rewrites the body without the loads and stores of the promoted variables, and with Params for them.
func (p *promoter) apply(f *ir.Func) {
	code := p.rewrite(f)
	r := &p.regions[0]
	for i := 0; i < len(code); i++ {
		v := code[i]
		p.take(v)
		op := p.Op(v)
		args := p.Args(v)
		if !ir.IsOwn(op) {
			switch {
			case len(args) == 0 || p.promoted(args[0]) == nil:
				p.keep(v)
			case op == ir.OpDebugValue:
				p.declare(p.promoted(args[0]), v)
			case op != spirv.OpAccessChain:
				p.replaceAccess(p.promoted(args[0]), v)
			}
			continue
		}
		if ir.IsRegion(op) {
			r = &p.regions[p.at(v).place]
		}
		after, joins := p.control(r, v, code[max(i-1, 0)], int32(i))
		params := paramsAt(p.Module, code[i+1:])
		p.keep(v)
		p.Paste(params)
		i += len(params)
		if joins {
			p.eachCarried(r, after, func(x *variable, _ *carried) { p.assign(x, p.Param(x.t)) })
		}
		if joins && p.Symbols != nil {
			p.eachCarried(r, after, func(x *variable, _ *carried) { p.showValue(x) })
		}
		if op == ir.OpEnd {
			r = &p.regions[r.parent]
		}
	}
}

// control makes an instruction of region r pass what it must. It reports whether Params are to follow it, for
// the variables that are needed after which position.
func (p *promoter) control(r *span, v, previous ir.Value, at int32) (after int32, joins bool) {
	op := p.Op(v)
	if ir.Divides(op) {
		p.eachCarried(r, r.start, func(x *variable, c *carried) { x.current = c.before })
	}
	switch op {
	case ir.OpIf, ir.OpSwitch, ir.OpLoop:
		p.eachCarried(r, r.start, func(x *variable, c *carried) { c.before = x.current })
		if op == ir.OpLoop {
			p.pass(v, r, r.start)
		}
		return r.start, op == ir.OpLoop
	case ir.OpElse:
		r.hasElse = true
	case ir.OpCase:
		if p.Op(previous) == ir.OpFallthrough {
			p.pass(v, r, at)
			return at, true
		}
	case ir.OpContinuing:
		return r.start, r.hasContinue
	case ir.OpEnd:
		needed := false
		p.eachCarried(r, r.end, func(*variable, *carried) { needed = true })
		if needed && p.Op(r.v) == ir.OpIf && !r.hasElse {
			p.Do(ir.OpElse)
			p.pass(p.Emit(ir.OpBreak, 0, r.v), r, r.end)
			r.hasBreak = true
		}
		return r.end, r.hasBreak
	default:
		target := &p.regions[p.at(p.Args(v)[0]).place]
		switch op {
		case ir.OpFallthrough:
			p.pass(v, target, at)
		case ir.OpContinue, ir.OpRepeat:
			target.hasContinue = true
			p.pass(v, target, target.start)
		default:
			target.hasBreak = true
			p.pass(v, target, target.end)
		}
	}
	return 0, false
}

// eachCarried visits the variables that r assigns and that may be read after a position.
func (p *promoter) eachCarried(r *span, after int32, visit func(*variable, *carried)) {
	for c := r.carried; c != 0; c = p.carried[c].next {
		if x := &p.variables[p.carried[c].variable]; x.liveUntil > after {
			visit(x, &p.carried[c])
		}
	}
}

// pass makes v pass the current value of each variable that r carries and that may be read after a position.
func (p *promoter) pass(v ir.Value, r *span, after int32) {
	if r.carried != 0 {
		p.args = append(p.args[:0], p.Args(v)...)
		p.eachCarried(r, after, func(x *variable, _ *carried) { p.args = append(p.args, p.value(x)) })
		p.SetArgs(v, p.args...)
	}
}

func (p *promoter) value(x *variable) ir.Value {
	if x.current == 0 {
		return p.Undef(x.t)
	}
	return x.current
}

func (p *promoter) assign(x *variable, v ir.Value) {
	x.current = v
	if p.Debug {
		p.lendName(x.v, v)
	}
}

// replaceAccess does to x's value what a load or a store would do to its memory.
func (p *promoter) replaceAccess(x *variable, v ir.Value) {
	args := p.Args(v)
	t := x.t
	path := p.args[:0]
	var dynamic ir.Value // the last index, if it is not constant
	if args[0] != x.v {
		for _, index := range p.Args(args[0])[1:] {
			if i, known := p.partAt(t, index); known {
				t = p.Part(t, i)
				path = append(path, ir.Lit(i))
			} else {
				dynamic = index
			}
		}
	}
	p.args = path
	// follow adds an instruction whose last operands are the path. Without a path its first operand is its result.
	alongPath := func(op spirv.Op, t ir.Type, operands ...ir.Value) ir.Value {
		if len(path) == 0 {
			return operands[0]
		}
		return p.Emit(op, t, append(append(make([]ir.Value, 0, 8), operands...), path...)...)
	}
	if p.Op(v) == spirv.OpStore {
		part := args[1]
		if dynamic != 0 {
			vector := alongPath(spirv.OpCompositeExtract, t, p.value(x))
			part = p.Emit(spirv.OpVectorInsertDynamic, t, vector, part, dynamic)
		}
		if len(path) > 0 {
			part = alongPath(spirv.OpCompositeInsert, x.t, part, p.value(x))
		}
		p.assign(x, part)
		p.showValue(x)
		return
	}
	part := alongPath(spirv.OpCompositeExtract, t, p.value(x))
	if dynamic != 0 {
		part = p.Emit(spirv.OpVectorExtractDynamic, p.TypeOf(v), part, dynamic)
	}
	if p.Inst(v).Flags&ir.NonUniform != 0 && !p.IsConstant(part) {
		part = p.Apply(spirv.OpCopyObject, part)
		p.Inst(part).Flags = ir.NonUniform
	}
	p.replace(v, part)
}
