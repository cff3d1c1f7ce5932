package lower

// A resource that is kept in a local, a member, a parameter or a result is two numbers: which global it is, and its
// index if that is an array. Beside each such place the lowerer keeps its origin, the globals that it may hold at the
// point in hand. A use with one candidate names that variable, and a use with several tests the number:
//
//	Texture2D t = a;           t = (1, 0)                        origin {a}
//	if (c) t = b[i];           if c { t = (2, i) }               origin {a, b}
//	t.Load(p);                 if t.x == 1 { fetch a } else { fetch b[t.y] }
//
// Code is lowered in the order in which it runs, so an origin is complete at each use, unless a loop comes back to
// that use with a new candidate. That is refused.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// MaxCandidates is how many globals one use of a resource may choose from at run time.
const MaxCandidates = 64

// An origin says which globals a resource may be.
type origin struct {
	bindings     []*binding // never changed in place
	isNonUniform bool
	isStatic     bool

	// These are for a place, and are times of the lowerer's clock.
	arm        int // in which a store replaces what it held, or 0 for none
	born, read int
}

// A descriptor is one resource.
type descriptor struct {
	binding      *binding
	index        ir.Value // 0 unless the binding is an array
	isNonUniform bool
}

func (l *Lowerer) handleType() ir.Type { return l.b.Vector(l.b.U32(), 2) }

// add joins another origin to o, and reports whether that is news.
func (o *origin) add(other origin) (grew bool) {
	grew = other.isNonUniform && !o.isNonUniform
	o.isNonUniform = o.isNonUniform || other.isNonUniform
	for _, b := range other.bindings {
		if !slices.Contains(o.bindings, b) {
			o.bindings = append(slices.Clip(o.bindings), b)
			grew = true
		}
	}
	return grew
}

func merge(into, from []origin) {
	for i := range from {
		into[i].add(from[i])
	}
}

// snapshot returns the origins of a place as those of a value, and notes that they have been read.
func (l *Lowerer) snapshot(origins []origin) []origin {
	if len(origins) == 0 {
		return nil
	}
	copies := make([]origin, len(origins))
	for i := range origins {
		origins[i].read = l.tick()
		copies[i] = origin{bindings: origins[i].bindings, isNonUniform: origins[i].isNonUniform}
	}
	return copies
}

func (l *Lowerer) assignOrigins(place operand, from []origin) {
	for i := range from {
		o := &place.origins[i]
		if o.arm == l.arm && !place.isElement {
			o.bindings = from[i].bindings
			o.isNonUniform = from[i].isNonUniform
			continue
		}
		wasEmpty := len(o.bindings) == 0
		if !o.add(from[i]) {
			continue
		}
		if o.isStatic {
			l.entry.staticChanges++
		}
		isStale := func(loop int) bool { return o.born < loop && (loop < o.read || o.isStatic && !wasEmpty) }
		if slices.ContainsFunc(l.loops, isStale) {
			l.unsupported("giving a variable another resource in a loop that has already used it")
		}
	}
}

func (l *Lowerer) flatIndex(outer ir.Value, length int, index ir.Value) ir.Value {
	if outer == 0 {
		return index
	}
	start := l.b.Address(spirv.OpIMul, l.b.Bitcast(l.b.U32(), outer), l.number(length))
	return l.b.Address(spirv.OpIAdd, start, l.b.Bitcast(l.b.U32(), index))
}

// packDescriptors returns global resources as a value.
func (l *Lowerer) packDescriptors(x operand) ir.Value {
	t := l.typeOf(x.t)
	var parts []ir.Value
	switch x.t.Kind {
	case check.ArrayKind:
		for i := range x.t.Length {
			parts = append(parts, l.load(l.index(x, l.number(i))))
		}
	case check.StructKind:
		for _, f := range x.t.Fields {
			parts = append(parts, l.load(l.member(x, f)))
		}
	default:
		parts = []ir.Value{l.number(x.origins[0].bindings[0].id), l.number(0)}
		if x.v != 0 {
			parts[1] = l.b.Bitcast(l.b.U32(), x.v)
		}
	}
	return l.b.Construct(t, parts...)
}

// resource lowers an expression whose type is one, and fixes which it is at this point.
func (l *Lowerer) resource(e *check.Expr) operand { return l.pinned(l.expr(e)) }

// pinned returns a resource in a form that later stores do not change. One that can only be one global is that.
func (l *Lowerer) pinned(x operand) operand {
	if x.form == inDescriptor || x.t.Kind != check.ObjectKind || len(x.origins) != 1 {
		return l.loadedUnlessGlobal(x)
	}
	if bindings := x.origins[0].bindings; len(bindings) == 1 {
		result := operand{t: x.t, form: inDescriptor, origins: l.snapshot(x.origins)}
		if bindings[0].isArray {
			result.v = l.b.Extract(l.load(x), 1)
		}
		return result
	}
	return l.loaded(x)
}

func (l *Lowerer) loadedUnlessGlobal(x operand) operand {
	if x.form == inDescriptor || x.form == inAddress {
		return x
	}
	return l.loaded(x)
}

// withDescriptor does something with a pinned resource, and returns its result of type t, if it has one.
func (l *Lowerer) withDescriptor(x operand, t ir.Type, use func(descriptor) ir.Value) ir.Value {
	o := x.origins[0]
	switch {
	case x.form == inDescriptor:
		return l.withElement(descriptor{binding: o.bindings[0], index: x.v, isNonUniform: o.isNonUniform}, t, use)
	case len(o.bindings) == 0:
		return l.unassigned(x, t)
	case len(o.bindings) > MaxCandidates:
		l.failHere("this %s may be any of more than the limit of %d global resources", x.t, MaxCandidates)
	}
	return l.choose(x, o.bindings, t, use)
}

// choose tests which of some candidates a resource is.
func (l *Lowerer) choose(x operand, candidates []*binding, t ir.Type, use func(descriptor) ir.Value) ir.Value {
	first := func() ir.Value {
		d := descriptor{binding: candidates[0], isNonUniform: x.origins[0].isNonUniform}
		if d.binding.isArray {
			d.index = l.b.Extract(x.v, 1)
		}
		return l.withElement(d, t, use)
	}
	if len(candidates) == 1 {
		return first()
	}
	isFirst := l.b.Compare(spirv.OpIEqual, l.b.Extract(x.v, 0), l.number(candidates[0].id))
	return l.branch(isFirst, t, first, func() ir.Value { return l.choose(x, candidates[1:], t, use) })
}

// withElement turns an index into an array that has been flattened into the choice of a variable.
func (l *Lowerer) withElement(d descriptor, t ir.Type, use func(descriptor) ir.Value) ir.Value {
	elements := d.binding.elements
	if elements == nil {
		return use(d)
	}
	if i, isKnown := l.b.Known(d.index); isKnown {
		return use(descriptor{binding: elements[min(i, uint64(len(elements)-1))]})
	}
	if len(elements) > MaxCandidates {
		l.failHere("a flattened array needs a constant index if it has more than the limit of %d elements",
			MaxCandidates)
	}
	var from func(i int) ir.Value
	from = func(i int) ir.Value {
		this := func() ir.Value { return use(descriptor{binding: elements[i]}) }
		if i == len(elements)-1 {
			return this()
		}
		isThis := l.b.Compare(spirv.OpIEqual, l.b.Bitcast(l.b.U32(), d.index), l.number(i))
		return l.branch(isThis, t, this, func() ir.Value { return from(i + 1) })
	}
	return from(0)
}

// chain returns a pointer into the variable of a descriptor, or into that of its counter.
func (l *Lowerer) chain(d descriptor, variable ir.Value, path ...ir.Value) ir.Value {
	if d.index == 0 {
		return l.b.Access(variable, path...)
	}
	return l.mark(d, l.b.Access(variable, append([]ir.Value{d.index}, path...)...))
}

// mark flags what has been made of a descriptor, if the index may differ between invocations.
func (l *Lowerer) mark(d descriptor, v ir.Value) ir.Value {
	if d.isNonUniform && d.index != 0 && !l.isFixed(d.index) {
		l.b.Inst(v).Flags |= ir.NonUniform
	}
	return v
}

// loadDescriptor returns an image, a sampler or an acceleration structure.
func (l *Lowerer) loadDescriptor(d descriptor) ir.Value {
	return l.mark(d, l.b.Load(l.chain(d, l.variableOf(d.binding))))
}

// contents returns what a constant buffer holds, or what a pointer points to.
func (l *Lowerer) contents(e *check.Expr) operand {
	if t := e.Args[0].Type; t.Is(check.Pointer) {
		return l.pointee(l.value(e.Args[0]), t)
	}
	buffer := l.resource(e.Args[0])
	in := layout{rules: l.rulesOf(buffer)}
	return operand{t: e.Type, form: inMemory, parent: l.operands.New(buffer), layout: in}
}

func (l *Lowerer) rulesOf(buffer operand) rules {
	bindings := buffer.origins[0].bindings
	isBlock := len(bindings) > 0 && bindings[0].variable.IsBlock()
	if slices.ContainsFunc(bindings, func(b *binding) bool { return b.variable.IsBlock() != isBlock }) {
		l.unsupported("choosing between push constants and a buffer at run time")
	}
	if buffer.t.Is(check.ConstantBuffer) && !isBlock {
		return l.options.Packing.uniformRules()
	}
	return l.options.Packing.storageRules()
}

// pointee returns the place at an address.
func (l *Lowerer) pointee(address ir.Value, t *check.Type) operand {
	in := l.physicalLayout()
	info := l.layoutOf(t.Element, in)
	_, natural := check.PackedSize(t.Element)
	x := operand{t: t.Element, form: inMemory, layout: in, alignment: uint32(max(t.Length, natural))}
	if x.alignment&(x.alignment-1) != 0 {
		l.failHere("an alignment must be a power of two, and not %d", x.alignment)
	}
	stored := info.t
	if info.matrixStride != 0 { // Only a member can have the stride of a matrix.
		stored = l.wrapper(t.Element, in)
		x.path = []ir.Value{l.number(0)}
	}
	x.v = l.b.Emit(spirv.OpConvertUToPtr, l.b.Pointer(spirv.StorageClassPhysicalStorageBuffer, stored), address)
	return x
}
