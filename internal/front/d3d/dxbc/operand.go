package dxbc

import (
	"math/bits"

	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file reads sources and writes results. An operand names a register, and some of its components through a swizzle
// or a mask. A source is read only for the components that the result's mask has, and those are packed together:
//
//	add r0.yw, r1.wzyx, r2.xxxx
//
// adds the vector (r1.z, r1.x) to (r2.x, r2.x), and spreads the two components of the sum over r0.y and r0.w.
//
// A register r# is kept as lanes, so reading and writing it makes no instruction. Only the registers x#, which can be
// indexed at run time, are in memory; and r# too in a program that has subroutines, since those share them.

// An array is registers in memory. Its first use gives it a type.
type array struct {
	length   uint32
	width    int
	kind     d3d.Kind
	variable ir.Value
}

// temp returns the lanes of a register r#.
func (t *translator) temp(o *operand) *d3d.Lanes {
	if o.values[0] >= uint32(len(t.temps)) {
		t.Failf("r%d is not declared", o.values[0])
	}
	return &t.temps[o.values[0]]
}

// index returns an operand's ith index, with its relative part added.
func (t *translator) index(o *operand, i int) ir.Value {
	if o.relative[i] == 0 {
		return t.Uint(o.values[i])
	}
	return t.Address(spirv.OpIAdd, t.source(&t.prog.relatives[o.relative[i]], d3d.MaskX, d3d.Uint), t.Uint(o.values[i]))
}

// element returns a pointer to the register in memory that an operand names, and the array that it is in.
func (t *translator) element(o *operand, want d3d.Kind) (*array, ir.Value) {
	a := t.spilled
	dimension := 0 // of the index that chooses the element
	if o.file == fileTemp {
		t.temp(o) // It checks the number.
	} else {
		a = t.arrays[o.values[0]]
		dimension = 1
		if a == nil {
			t.Failf("x%d is not declared", o.values[0])
		}
	}
	if a.variable == 0 {
		t.declareArray(a, want)
	}
	return a, t.Access(a.variable, t.index(o, dimension))
}

// declareArray gives an array its variable, at its first use. It holds floats if that use wants them.
func (t *translator) declareArray(a *array, want d3d.Kind) {
	if a.kind == d3d.Bits {
		a.kind = d3d.Uint
		if want == d3d.Float {
			a.kind = want
		}
	}
	typ := t.Array(t.Type(a.kind, a.width), t.Uint(a.length), 0)
	if t.spilled != nil { // Subroutines share it.
		a.variable = t.NewVariable(spirv.StorageClassPrivate, typ, 0, 0)
	} else {
		a.variable = t.Var(typ)
	}
}

// lanes returns what a source has for the components in a mask, packed together and without its modifier. The kind is a
// hint for what has no type yet.
func (t *translator) lanes(o *operand, mask uint8, want d3d.Kind) (packed d3d.Lanes) {
	t.pack(&packed, o, mask, want)
	return packed
}

// pack is lanes in place, and returns how many there are.
func (t *translator) pack(packed *d3d.Lanes, o *operand, mask uint8, want d3d.Kind) (n int) {
	var all *d3d.Lanes
	if o.file == fileTemp && t.spilled == nil {
		all = t.temp(o)
	} else {
		var needed uint8
		for c := range d3d.Each(mask) {
			needed |= 1 << o.component(c)
		}
		register := t.register(o, needed, want)
		all = &register
	}
	for c := range d3d.Each(mask) {
		packed[n&3] = all[o.component(c)]
		n++
	}
	return n
}

// register returns at least the components in a mask of the register that a source names.
func (t *translator) register(o *operand, mask uint8, want d3d.Kind) (lanes d3d.Lanes) {
	switch o.file {
	case fileImmediate, fileImmediate64:
		for c, n := range o.values {
			lanes[c] = d3d.Literal(n)
		}
	case fileConstantBuffer:
		h := t.handle(o)
		return t.LoadRow(h, t.index(o, int(max(o.dimensions, 1)-1)), mask)
	case fileInput, fileInputControlPoint, fileOutputControlPoint, filePatchConstant, fileOutput:
		var vertex ir.Value
		if o.dimensions == 2 {
			vertex = t.index(o, 0)
		}
		return t.varying(o, mask, func(e *d3d.Element) d3d.Lanes { return t.Read(e, mask, vertex) })
	case fileTemp, fileIndexable:
		a, pointer := t.element(o, want)
		return d3d.Spread(a.kind, t.Load(pointer), d3d.Mask(a.width))
	case fileImmediateBuffer:
		return t.immediateRow(t.index(o, 0), want)
	case fileForkInstance, fileJoinInstance:
		lanes[0] = d3d.Literal(t.instance)
	case fileCycleCounter:
		return d3d.Spread(d3d.Uint, t.Clock(), d3d.MaskXY)
	default:
		if files[o.file].in == 0 {
			t.Failf("%s cannot be read", files[o.file].name)
		}
		return t.Input(files[o.file].in)
	}
	return lanes
}

// immediateRow returns a row of the immediate constant buffer. After its last comes one of zeros, for any index out of
// range.
func (t *translator) immediateRow(index ir.Value, want d3d.Kind) (lanes d3d.Lanes) {
	if t.constants == nil {
		t.Failf("the immediate constant buffer is not declared")
	}
	rows := uint32(t.constants.size / 4)
	row := func(i uint64) (lanes d3d.Lanes) {
		for c := 0; c < 4 && i < uint64(rows); c++ {
			lanes[c] = d3d.Literal(t.prog.after(t.constants, 4*int(i)+c))
		}
		return lanes
	}
	if i, ok := t.Known(index); ok {
		return row(i)
	}
	kind := d3d.Float
	variable := &t.icb[0]
	if want == d3d.Bits && t.icb[0] == 0 { // A move takes any type, so the numbers decide.
		want = d3d.Float
		for i := range uint64(rows) {
			if lanes := row(i); t.guessKind(lanes[:], nil) == d3d.Uint {
				want = d3d.Uint
			}
		}
	}
	if want == d3d.Uint || want == d3d.Bool {
		kind = d3d.Uint
		variable = &t.icb[1]
	}
	if *variable == 0 {
		parts := make([]ir.Value, rows+1)
		for i := range parts {
			lanes = row(uint64(i))
			parts[i] = t.Gather(kind, lanes[:])
		}
		held := t.Array(t.Type(kind, 4), t.Uint(rows+1), 0)
		*variable = t.NewVariable(spirv.StorageClassPrivate, held, t.Composite(held, parts...), 0)
	}
	index = t.Apply(spirv.GLSLUMin, index, t.Uint(rows))
	return d3d.Spread(kind, t.Load(t.Access(*variable, index)), d3d.MaskXYZW)
}

// signature returns the signature that an operand is in, and its index in translator.indexed.
func (t *translator) signature(o *operand) (*d3d.Signature, int) {
	switch {
	case o.file == fileInput, o.file == fileInputControlPoint:
		return &t.Inputs, 0
	case o.file == filePatchConstant, o.file == fileOutput && t.phase >= opHSForkPhase:
		return &t.Patch, 2
	}
	return &t.Outputs, 1
}

// registerRange returns the register that an operand names in a signature. If that is known only at run time, it
// returns the first of the n that it may be, and an index among those.
func (t *translator) registerRange(o *operand, which int) (first uint32, n int, index ir.Value) {
	last := int(max(o.dimensions, 1) - 1)
	if o.relative[last] == 0 {
		return o.values[last], 1, 0
	}
	index = t.index(o, last)
	if known, ok := t.Known(index); ok {
		return uint32(known), 1, 0
	}
	declared := t.indexed[which]
	if declared == 0 {
		declared = 1<<d3d.Registers - 1
	}
	first = uint32(bits.TrailingZeros32(declared))
	return first, bits.Len32(declared) - int(first), t.Address(spirv.OpISub, index, t.Uint(first))
}

// varying puts together the components in a mask of an input register, from the elements that have them.
func (t *translator) varying(o *operand, mask uint8, read func(*d3d.Element) d3d.Lanes) d3d.Lanes {
	g, which := t.signature(o)
	first, n, index := t.registerRange(o, which)
	register := func(i int) (lanes d3d.Lanes) {
		for j := range g.Elements {
			if e := &g.Elements[j]; e.Register == first+uint32(i) && e.Mask&mask != 0 {
				its := read(e)
				for c := range d3d.Each(e.Mask & mask) {
					lanes[c] = its[c]
				}
			}
		}
		return lanes
	}
	if index == 0 {
		return register(0)
	}
	return t.SelectRegister(index, n, mask, register)
}

// gather makes lanes, which may be phis, a value.
func (t *translator) gather(kind d3d.Kind, lanes []d3d.Lane) ir.Value {
	for i, lane := range lanes {
		if lane.Kind == d3d.Phi {
			lanes[i] = t.materialize(lane, kind)
		}
	}
	return t.Gather(kind, lanes)
}

// source returns the components in a mask of a source, as a value.
func (t *translator) source(o *operand, mask uint8, kind d3d.Kind) ir.Value {
	var lanes d3d.Lanes
	v := t.gather(kind, lanes[:t.pack(&lanes, o, mask, kind)])
	if o.modifier == 0 {
		return v
	}
	return t.modify(o, kind == d3d.Float, v)
}

// modify applies a source's modifier to its value.
func (t *translator) modify(o *operand, isFloat bool, v ir.Value) ir.Value {
	abs := spirv.GLSLSAbs
	neg := spirv.OpSNegate
	if isFloat {
		abs = spirv.GLSLFAbs
		neg = spirv.OpFNegate
	}
	if o.modifier&absolute != 0 {
		v = t.Apply(abs, v)
	}
	if o.modifier&negate != 0 {
		v = t.Apply(neg, v)
	}
	return v
}

// result writes a value that has a component for each one in a result's mask, and saturates it if the instruction says
// so.
func (t *translator) result(in *instruction, o *operand, kind d3d.Kind, v ir.Value) {
	if in.token&saturateBit != 0 && kind == d3d.Float {
		v = t.Saturate(v)
	}
	if o.file == fileTemp && t.spilled == nil {
		t.temp(o).Set(kind, v, o.mask)
		return
	}
	lanes := d3d.Spread(kind, v, o.mask)
	t.write(o, &lanes)
}

// swizzledResult writes lanes, through the swizzle of the resource that they come from.
func (t *translator) swizzledResult(in *instruction, o, through *operand, all *d3d.Lanes) {
	var packed d3d.Lanes
	n := 0
	for c := range d3d.Each(o.mask) {
		packed[n] = all[through.component(c)]
		n++
	}
	t.packedResult(in, o, packed[:n])
}

// packedResult writes a lane for each of a result's components.
func (t *translator) packedResult(in *instruction, o *operand, packed []d3d.Lane) {
	if in.token&saturateBit != 0 && o.mask != 0 {
		t.result(in, o, d3d.Float, t.gather(d3d.Float, packed))
		return
	}
	var lanes d3d.Lanes
	for c := range d3d.Each(o.mask) {
		lanes[c] = packed[0]
		packed = packed[1:]
	}
	t.write(o, &lanes)
}

// scalarResult writes one lane to all of a result's components.
func (t *translator) scalarResult(o *operand, lane d3d.Lane) {
	lanes := d3d.Splat(lane)
	t.write(o, &lanes)
}

// write sets the components of a result that its mask has.
func (t *translator) write(o *operand, lanes *d3d.Lanes) {
	switch {
	case o.mask == 0:
	case o.file == fileTemp && t.spilled == nil:
		to := t.temp(o)
		for c := range d3d.Each(o.mask) {
			to[c] = lanes[c]
		}
	case o.file == fileTemp || o.file == fileIndexable:
		written := lanes[bits.TrailingZeros8(o.mask):bits.Len8(o.mask)]
		a, pointer := t.element(o, t.guessKind(written, nil))
		for c := range d3d.Each(o.mask) {
			lanes[c] = t.materialize(lanes[c], a.kind)
		}
		t.StoreLanes(pointer, a.kind, lanes[:a.width], o.mask)
	case o.file == fileOutput:
		g, which := t.signature(o)
		first, n, index := t.registerRange(o, which)
		register := func(i int) {
			for j := range g.Elements { // That of each stream, as only the next emit says which is meant.
				if e := &g.Elements[j]; e.Register == first+uint32(i) {
					t.output(e, lanes, o.mask)
				}
			}
		}
		if index == 0 {
			register(0)
		} else {
			t.SwitchOnRegister(index, n, register)
		}
	default:
		i := t.Outputs.Find(files[o.file].out)
		if i < 0 || files[o.file].out == 0 {
			t.Failf("%s cannot be written, or is not declared", files[o.file].name)
		}
		all := d3d.Splat(lanes[bits.TrailingZeros8(o.mask)])
		t.output(&t.Outputs.Elements[i], &all, d3d.MaskXYZW)
	}
}

// output writes the lanes in a mask to an element of a signature.
func (t *translator) output(e *d3d.Element, lanes *d3d.Lanes, mask uint8) {
	for c := range d3d.Each(mask & e.Mask) {
		lanes[c] = t.materialize(lanes[c], e.Kind)
	}
	t.Write(e, lanes, mask, 0)
}

// guessKind returns the type in which some lanes are best moved. A constant counts as a float if it looks like an
// ordinary one, so that no other bits depend on what a device does with denormals and NaNs.
func (t *translator) guessKind(x, y []d3d.Lane) d3d.Kind {
	var seen [d3d.Phi + 1]bool
	masks := true // whether every constant could be a Boolean
	for _, lanes := range [...][]d3d.Lane{x, y} {
		for _, lane := range lanes {
			kind := t.ssa.naturalKind(lane)
			exponent := uint8(lane.Value >> 23) // if it is a float
			if kind == d3d.Bits && !isMask(lane) {
				masks = false
				kind = d3d.Uint
				if exponent != 0 && exponent != 0xff {
					kind = d3d.Float
				}
			} else if kind == d3d.Bits && lane.Value != 0 {
				kind = d3d.Bool
			}
			seen[kind] = true
		}
	}
	hasIntegers := seen[d3d.Uint] || seen[d3d.Int]
	switch {
	case hasIntegers || seen[d3d.Low] || seen[d3d.High]:
		return d3d.Uint
	case !seen[d3d.Bool] && (seen[d3d.Float] || !seen[d3d.Phi]):
		return d3d.Float
	case masks && !seen[d3d.Float] && !seen[d3d.Phi]:
		return d3d.Bool
	}
	return d3d.Uint
}

// resource returns the range that an operand is in.
func (t *translator) resource(o *operand) *d3d.Resource {
	r := t.resources[resourceKey{file: o.file, id: o.values[0]}]
	if r == nil || o.relative[0] != 0 {
		t.Failf("%s%d is not declared as a resource", files[o.file].name, o.values[0])
	}
	return r
}

// handle returns the resource that an operand names. In a range, the operand's second index chooses the register.
func (t *translator) handle(o *operand) d3d.Handle {
	h := d3d.Handle{Resource: t.resource(o), NonUniform: o.nonUniform}
	if t.prog.hasRanges() && h.Count != 1 {
		h.Index = t.index(o, 1)
		h.NonUniform = h.NonUniform || t.prog.relatives[o.relative[1]].nonUniform
	}
	return h
}
