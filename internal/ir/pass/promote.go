package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A function keeps its variables if their values would be passed more often than this, in all or for each of its
// instructions, or if a region has more exits than one OpPhi can list.
const (
	maxPassed        = 1 << 20
	maxPassedPerInst = 16
	maxExits         = spirv.MaxInstructionWords/2 - 2
)

// A promoter turns variables into values. Regions make that simple: each gets a Param for every variable that it
// assigns and that may be read afterwards, so there is no dominance frontier to find. The slot of a pointer is its
// variable, and the place of a region's instruction is that region.
type promoter struct {
	*editor
	variables []variable // 0 is none
	regions   []span     // 0 is the function
	carried   []carried  // 0 is none
	stores    []assignment
	armEnds   []int32
}

// Positions are indices in the function's body.
type variable struct {
	t       ir.Type // 0 if it stays in memory
	v       ir.Value
	current ir.Value

	// It holds nothing that is needed before born or after dies.
	born, dies int32
	arm        int32 // of its first access
	last       int32 // the position of its last access, and later of the last store that has been planned
	region     int32 // of its last load
}

type span struct {
	v           ir.Value
	start, end  int32
	parent      int32
	arm         int32 // the one in hand
	arms, exits int
	carried     int32 // a list

	broken, continued, divided bool
}

// carried is a variable that a region assigns.
type carried struct {
	variable, next int32
	before         ir.Value
}

type assignment struct{ variable, region, at int32 }

func (p *promoter) promote(f *ir.Func) {
	p.variables = append(p.variables[:0], variable{})
	for _, v := range f.Vars {
		p.at(v).slot = 0
		if t := p.heldBy(v); t != 0 {
			p.at(v).slot = int32(len(p.variables))
			p.variables = append(p.variables, variable{t: t, v: v, born: -1, dies: -1, last: -1})
		}
	}
	if len(p.variables) == 1 {
		return
	}
	p.survey(f)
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

// survey finds the regions, and how each variable is accessed.
func (p *promoter) survey(f *ir.Func) {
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
			if x := p.promoted(args[0]); x != nil {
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

func (p *promoter) access(x *variable, v ir.Value, region, at int32) {
	pointer := p.Args(v)[0]
	isStore := p.Op(v) == spirv.OpStore
	if p.Op(v) == spirv.OpAccessChain {
		p.at(v).slot = p.slotOf(pointer)
		if pointer != x.v {
			p.args = append(append(p.args[:0], p.Args(pointer)...), p.Args(v)[1:]...)
			p.SetArgs(v, p.args...)
		}
		if !p.isStatic(x.t, p.Args(v)[1:]) {
			x.t = 0
		}
		return
	}
	overwrites := isStore && pointer == x.v
	if isStore && !overwrites && p.TypeOp(x.t) != spirv.OpTypeVector && p.TypeOp(x.t) != spirv.OpTypeMatrix {
		x.t = 0 // It is too large to have been split, and so too large to copy at each store.
	}
	if x.last < 0 && overwrites {
		x.born = at
		x.arm = p.regions[region].arm
	}
	x.last = at
	if !overwrites {
		x.dies = at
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
			x.born = -1
		}
		x.last = x.born
		for r := x.region; r != 0 && p.regions[r].start > x.born; r = p.regions[r].parent {
			if p.Op(p.regions[r].v) == ir.OpLoop {
				x.dies = p.regions[r].end
			}
		}
	}
	p.carried = append(p.carried[:0], carried{})
	budget := maxPassed + maxPassedPerInst*size
	for _, store := range p.stores {
		x := &p.variables[store.variable]
		for r := store.region; x.t != 0 && r != 0 && p.regions[r].start > x.last; r = p.regions[r].parent {
			if region := &p.regions[r]; x.dies > region.start {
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

func (p *promoter) apply(f *ir.Func) {
	code := p.rewrite(f)
	r := &p.regions[0]
	for i := 0; i < len(code); i++ {
		v := code[i]
		p.take(v)
		op := p.Op(v)
		args := p.Args(v)
		if !ir.IsOwn(op) {
			if len(args) == 0 || p.promoted(args[0]) == nil {
				p.keep(v)
			} else if op != spirv.OpAccessChain {
				p.transfer(p.promoted(args[0]), v)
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
		r.divided = true
	case ir.OpCase:
		if p.Op(previous) == ir.OpFallthrough {
			p.pass(v, r, at)
			return at, true
		}
	case ir.OpContinuing:
		return r.start, r.continued
	case ir.OpEnd:
		needed := false
		p.eachCarried(r, r.end, func(*variable, *carried) { needed = true })
		if needed && p.Op(r.v) == ir.OpIf && !r.divided {
			p.Do(ir.OpElse)
			p.pass(p.Emit(ir.OpBreak, 0, r.v), r, r.end)
			r.broken = true
		}
		return r.end, r.broken
	default:
		target := &p.regions[p.at(p.Args(v)[0]).place]
		switch op {
		case ir.OpFallthrough:
			p.pass(v, target, at)
		case ir.OpContinue, ir.OpRepeat:
			target.continued = true
			p.pass(v, target, target.start)
		default:
			target.broken = true
			p.pass(v, target, target.end)
		}
	}
	return 0, false
}

// eachCarried visits the variables that r assigns and that may be read after a position.
func (p *promoter) eachCarried(r *span, after int32, visit func(*variable, *carried)) {
	for c := r.carried; c != 0; c = p.carried[c].next {
		if x := &p.variables[p.carried[c].variable]; x.dies > after {
			visit(x, &p.carried[c])
		}
	}
}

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

// transfer does to x's value what a load or a store would do to its memory.
func (p *promoter) transfer(x *variable, v ir.Value) {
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
	follow := func(op spirv.Op, t ir.Type, operands ...ir.Value) ir.Value {
		if len(path) == 0 {
			return operands[0]
		}
		return p.Emit(op, t, append(append(make([]ir.Value, 0, 8), operands...), path...)...)
	}
	if p.Op(v) == spirv.OpStore {
		part := args[1]
		if dynamic != 0 {
			part = p.Emit(spirv.OpVectorInsertDynamic, t, follow(spirv.OpCompositeExtract, t, p.value(x)), part, dynamic)
		}
		if len(path) > 0 {
			part = follow(spirv.OpCompositeInsert, x.t, part, p.value(x))
		}
		p.assign(x, part)
		return
	}
	part := follow(spirv.OpCompositeExtract, t, p.value(x))
	if dynamic != 0 {
		part = p.Emit(spirv.OpVectorExtractDynamic, p.TypeOf(v), part, dynamic)
	}
	if p.Inst(v).Flags&ir.NonUniform != 0 && !p.IsConstant(part) {
		part = p.Apply(spirv.OpCopyObject, part)
		p.Inst(part).Flags = ir.NonUniform
	}
	p.replace(v, part)
}
