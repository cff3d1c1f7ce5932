package ir

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Builder appends instructions to a function. It closes arms that are left open, and knows whether
// control can reach the next instruction; its user adds none where it cannot.
type Builder struct {
	*Module
	At source.Pos // given to each new instruction
	// Folding makes a constant or specialization constant of each instruction that can be one.
	Folding bool

	fn           *Func
	regions      []openRegion
	dead         bool
	specializing bool
}

type openRegion struct {
	region            Value
	broken, continued bool // whether anything goes to its End, and to its Continuing
	divided           bool // whether its Else, its Continuing or a Case has been added
}

// Start directs the builder to the end of f.
func (b *Builder) Start(m *Module, f *Func) {
	*b = Builder{Module: m, At: m.pos[f.Value], Folding: b.Folding, fn: f, regions: b.regions[:0]}
}

// Building returns the function that the builder adds to.
func (b *Builder) Building() *Func { return b.fn }

// Finish ends the function. If control can reach its end, it returns there.
func (b *Builder) Finish() {
	if !b.dead {
		b.Do(spirv.OpReturn)
	}
}

// Reachable reports whether control can reach the next instruction.
func (b *Builder) Reachable() bool { return !b.dead }

// SetReachable overrules the builder, for a front end that must go through code that it will Cut.
func (b *Builder) SetReachable(reachable bool) { b.dead = !reachable }

// Mark returns the place of the next instruction.
func (b *Builder) Mark() int { return len(b.fn.Body) }

// Cut takes out the instructions from a mark on, which must be whole regions.
func (b *Builder) Cut(mark int) []Value {
	code := b.cuts.Append(nil, b.fn.Body[mark:]...)
	b.fn.Body = b.fn.Body[:mark]
	return code
}

// Paste adds instructions that have been Cut.
func (b *Builder) Paste(code []Value) { b.fn.Body = append(b.fn.Body, code...) }

// Emit adds an instruction with a result of type t.
func (b *Builder) Emit(op spirv.Op, t Type, args ...Value) Value {
	if op == spirv.OpUndef {
		return b.Undef(t)
	}
	if b.specializing || b.Folding {
		if v := b.specialize(op, t, args); v != 0 {
			return v
		}
	}
	v := b.add(op, t, b.At, args)
	b.fn.Body = append(b.fn.Body, v)
	return v
}

// Do adds an instruction without a result.
func (b *Builder) Do(op spirv.Op, args ...Value) {
	b.Emit(op, 0, args...)
	b.dead = IsTerminator(op)
}

// Var adds a variable to the function. It holds nothing until it is stored to.
func (b *Builder) Var(t Type) Value {
	v := b.add(spirv.OpVariable, b.Pointer(spirv.StorageClassFunction, t), b.At, nil)
	b.fn.Vars = append(b.fn.Vars, v)
	return v
}

// Require adds a capability, and notes which part of the source is the first to need it.
func (b *Builder) Require(c spirv.Capability) {
	if !slices.Contains(b.Capabilities, c) {
		b.Module.Require(c)
		b.add(spirv.OpCapability, 0, b.At, []Value{Lit(c)})
	}
}

// RequiredAt returns an instruction that stands where a Builder was first told to require c, or 0.
func (m *Module) RequiredAt(c spirv.Capability) Value {
	for v := Value(1); int(v) < m.Len(); v++ {
		if m.Op(v) == spirv.OpCapability && m.Args(v)[0] == Lit(c) {
			return v
		}
	}
	return 0
}

func (b *Builder) open(op spirv.Op, args ...Value) Value {
	region := b.Emit(op, 0, args...)
	b.regions = append(b.regions, openRegion{region: region})
	return region
}

func (b *Builder) innermost() *openRegion { return &b.regions[len(b.regions)-1] }

func (b *Builder) find(region Value) *openRegion {
	i := len(b.regions) - 1
	for b.regions[i].region != region {
		i--
	}
	return &b.regions[i]
}

// If opens a region and its first arm.
func (b *Builder) If(cond Value) Value { return b.open(OpIf, cond) }

// Else starts the innermost If's second arm.
func (b *Builder) Else() { b.nextArm(OpElse) }

// Switch opens a region. After the selector come the operands that OpSwitch describes.
func (b *Builder) Switch(args ...Value) Value {
	region := b.open(OpSwitch, args...)
	b.dead = true
	return region
}

// Case starts the innermost Switch's next arm.
func (b *Builder) Case() { b.nextArm(OpCase) }

func (b *Builder) nextArm(op spirv.Op) {
	r := b.innermost()
	if !b.dead {
		b.Break(r.region)
	}
	r.divided = true
	b.Do(op)
}

// Loop opens a region and its body. The arguments are the first values of its Params.
func (b *Builder) Loop(args ...Value) Value { return b.open(OpLoop, args...) }

// Continuing starts the innermost Loop's continuing arm, and reports whether control can reach it.
func (b *Builder) Continuing() bool {
	r := b.innermost()
	if !b.dead {
		b.Continue(r.region)
	}
	r.divided = true
	b.Do(OpContinuing)
	return r.continued
}

// End closes the innermost region.
func (b *Builder) End() {
	r := b.innermost()
	switch op := b.Op(r.region); {
	case op == OpLoop:
		if !r.divided {
			b.Continuing()
		}
		if !b.dead {
			b.Do(OpRepeat, r.region)
		}
	case !b.dead:
		b.Break(r.region)
	case op == OpIf && !r.divided:
		r.broken = true
	}
	b.Do(OpEnd)
	if !r.broken {
		b.Do(spirv.OpUnreachable)
	}
	b.regions = b.regions[:len(b.regions)-1]
}

// Param adds the next value that the exits to this place pass.
func (b *Builder) Param(t Type) Value { return b.Emit(OpParam, t) }

// Break leaves a region.
func (b *Builder) Break(region Value, args ...Value) {
	b.find(region).broken = true
	b.Do(OpBreak, append(append(make([]Value, 0, 8), region), args...)...)
}

// BreakIf leaves a loop if cond is as given.
func (b *Builder) BreakIf(loop, cond Value, is bool, args ...Value) {
	b.find(loop).broken = true
	op := OpBreakUnless
	if is {
		op = OpBreakIf
	}
	b.Do(op, append(append(make([]Value, 0, 8), loop, cond), args...)...)
}

// Continue goes to a loop's continuing arm.
func (b *Builder) Continue(loop Value) {
	b.find(loop).continued = true
	b.Do(OpContinue, loop)
}

// Count adds the loop `for i := from; i < limit; i += step { body(i) }` over u32.
func (b *Builder) Count(from, limit, step Value, body func(i Value)) {
	loop := b.Loop(from)
	i := b.Param(b.U32())
	b.BreakIf(loop, b.Emit(spirv.OpULessThan, b.Bool(), i, limit), false)
	body(i)
	b.Continuing()
	b.Do(OpRepeat, loop, b.Emit(spirv.OpIAdd, b.U32(), i, step))
	b.End()
}

// Rewrite copies f's body forward. For each instruction, whose operands are already up to date, it calls
// replace, which may add others and returns what stands for it from then on: itself, which is then
// kept, or another value, or 0.
func (m *Module) Rewrite(f *Func, replace func(b *Builder, v Value) Value) {
	var b Builder
	b.Start(m, f)
	old := f.Body
	f.Body = slices.Grow(m.spare[:0], len(old)+len(old)/8)
	m.spare = nil
	defer func() { m.spare = old }()
	var remap map[Value]Value
	for _, v := range old {
		if remap != nil {
			args := m.Args(v)
			for i, a := range args {
				if to, ok := remap[a]; ok {
					args[i] = to
				}
			}
		}
		b.At = m.pos[v]
		switch to := replace(&b, v); {
		case to == v:
			f.Body = append(f.Body, v)
		case remap == nil:
			remap = map[Value]Value{v: to}
		default:
			remap[v] = to
		}
	}
}
