package dxbc

import (
	"math/bits"

	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file translates the instructions that only compute. Most work on each component apart, and the table of
// operations gives their types and often their SPIR-V opcode. Comparisons give Booleans, which become all ones or all
// zeros only if something needs the bits. So the common idiom
//
//	lt r0.x, r1.x, r2.x
//	and r0.x, r0.x, l(1.0)
//
// is one comparison and one OpSelect. All sources are read before a result is written, since it may be one of them.

// isPrecise reports whether an instruction's arithmetic must not be fused or reordered.
func (t *translator) isPrecise(in *instruction) bool { return t.precise || in.token&preciseBits != 0 }

// lanewise translates an instruction whose result's components each come from the same ones of its sources.
func (t *translator) lanewise(in *instruction, f *operation, o []operand) {
	mask := o[0].mask
	if mask == 0 {
		return
	}
	isCut := false // whether a shift's count has only its low five bits, which are all that matter
	switch in.op {
	case opAnd, opOr, opXor, opNot:
		if t.logic(in, o) {
			return
		}
	case opIshl, opIshr, opUshr:
		count := &o[len(o)-1]
		isCut = count.file == fileImmediate && count.modifier == 0
		for i := 0; isCut && i < len(count.values); i++ {
			count.values[i] &= 31
		}
	}
	var x [4]ir.Value
	for i := range o[1:] {
		x[i] = t.source(&o[1+i], mask, f.in)
	}
	var v ir.Value
	mark := t.Mark()
	out := t.Type(f.out, bits.OnesCount8(mask))
	switch in.op {
	case opMad:
		v = t.Mad(x[0], x[1], x[2], t.isPrecise(in))
	case opImad, opUmad:
		v = t.Apply(spirv.OpIAdd, t.Apply(spirv.OpIMul, x[0], x[1]), x[2])
	case opIshl, opIshr, opUshr:
		if !isCut {
			x[1] = t.ComputeWith(spirv.OpBitwiseAnd, x[1], 31)
		}
		v = t.FoldOrEmit(f.op, t.TypeOf(x[0]), x[0], x[1])
	case opIadd:
		v = t.FoldOrEmit(f.op, t.TypeOf(x[0]), x[0], x[1])
	case opFtoi, opFtou:
		v = t.Truncate(out, x[0], 32, in.op == opFtoi)
	case opRcp:
		v = t.Apply(spirv.OpFDiv, t.Number(out, 1), x[0])
	case opFirstbitHi, opFirstbitShi:
		v = t.FromTop(t.Apply(f.op, x[0]), 32)
	case opUbfe, opIbfe:
		v = t.BitField(f.op, x[0], x[1], x[2])
	case opBfi:
		v = t.BitField(f.op, x[0], x[1], x[3], x[2])
	case opMsad:
		v = t.Msad(x[0], x[1], x[2])
	case opDerivRtx, opDerivRty, opDerivRtxCoarse, opDerivRtyCoarse, opDerivRtxFine, opDerivRtyFine:
		t.CheckStage(1<<d3d.Pixel, in.name())
		v = t.Derivative(f.op, x[0])
	default:
		v = t.Emit(f.op, out, x[:len(o)-1]...)
	}
	if t.isPrecise(in) {
		t.MarkPrecise(mark)
	}
	if n, ok := t.Known(v); ok && f.out == d3d.Uint {
		t.scalarResult(&o[0], d3d.Literal(uint32(n)))
		return
	}
	t.result(in, &o[0], f.out, v)
}

// logic translates a bitwise instruction if one of its sources is the result of comparisons, as is usual, and reports
// whether it has.
func (t *translator) logic(in *instruction, o []operand) bool {
	first := &o[1]
	second := &o[len(o)-1]
	isTemp := func(o *operand) bool { return o.file == fileTemp && t.spilled == nil }
	if !isTemp(first) || !t.areBools(first, o[0].mask) {
		first, second = second, first
	}
	if !isTemp(first) || !t.areBools(first, o[0].mask) || first.modifier|second.modifier != 0 {
		return false
	}
	n := bits.OnesCount8(o[0].mask)
	x := t.lanes(first, o[0].mask, d3d.Bits)
	y := t.lanes(second, o[0].mask, d3d.Bits)
	condition := t.gather(d3d.Bool, x[:n])
	kind := t.guessKind(y[:n], nil)
	switch {
	case in.op == opNot:
		t.result(in, &o[0], d3d.Bool, t.Apply(spirv.OpLogicalNot, condition))
	case kind == d3d.Bool:
		op := [...]spirv.Op{
			opAnd: spirv.OpLogicalAnd, opOr: spirv.OpLogicalOr, opXor: spirv.OpLogicalNotEqual,
		}[in.op]
		t.result(in, &o[0], kind, t.Apply(op, condition, t.gather(kind, y[:n])))
	case in.op == opAnd:
		kept := t.gather(kind, y[:n])
		t.result(in, &o[0], kind, t.Select(condition, kept, t.Integer(t.Type(kind, n), 0)))
	default:
		v := t.Apply(operations[in.op].op, t.gather(d3d.Uint, x[:n]), t.gather(d3d.Uint, y[:n]))
		t.result(in, &o[0], d3d.Uint, v)
	}
	return true
}

// areBools reports whether what a register r# has for the components in a mask are all Booleans.
func (t *translator) areBools(o *operand, mask uint8) bool {
	for c := range d3d.Each(mask) {
		if t.ssa.naturalKind(t.temp(o)[o.component(c)]) != d3d.Bool {
			return false
		}
	}
	return true
}

// moveSource returns a source of a move. It keeps its bits and its type, unless it has a modifier, which makes it a
// float.
func (t *translator) moveSource(o *operand, mask uint8) d3d.Lanes {
	if o.modifier == 0 {
		return t.lanes(o, mask, d3d.Bits)
	}
	return d3d.Spread(d3d.Float, t.source(o, mask, d3d.Float), d3d.Mask(bits.OnesCount8(mask)))
}

// selectSource returns the components in a mask of one source or another, by a third.
func (t *translator) selectSource(mask uint8, condition, ifSet, ifClear *operand) (d3d.Kind, ir.Value) {
	n := bits.OnesCount8(mask)
	c := t.lanes(condition, mask, d3d.Uint)
	x := t.moveSource(ifSet, mask)
	y := t.moveSource(ifClear, mask)
	kind := t.guessKind(x[:n], y[:n])
	return kind, t.Select(t.gather(d3d.Bool, c[:n]), t.gather(kind, x[:n]), t.gather(kind, y[:n]))
}

// arithmetic translates an instruction if it is one of the rest that only compute.
func (t *translator) arithmetic(in *instruction, o []operand) bool {
	switch in.op {
	case opMov:
		if o[0].mask != 0 {
			lanes := t.moveSource(&o[1], o[0].mask)
			t.packedResult(in, &o[0], lanes[:bits.OnesCount8(o[0].mask)])
		}
	case opMovc:
		if n := bits.OnesCount8(o[0].mask); n != 0 {
			kind, v := t.selectSource(o[0].mask, &o[1], &o[2], &o[3])
			lanes := d3d.Spread(kind, v, d3d.Mask(n))
			t.packedResult(in, &o[0], lanes[:n])
		}
	case opDp2, opDp3, opDp4:
		mask := d3d.Mask(int(in.op-opDp2) + 2)
		v := t.Emit(spirv.OpDot, t.F32(), t.source(&o[1], mask, d3d.Float), t.source(&o[2], mask, d3d.Float))
		if t.isPrecise(in) {
			t.MarkPrecise(t.Mark() - 1)
		}
		if in.token&saturateBit != 0 {
			v = t.Saturate(v)
		}
		t.scalarResult(&o[0], d3d.Scalar(d3d.Float, v))
	case opF32tof16, opF16tof32:
		var lanes d3d.Lanes
		n := 0
		for c := range d3d.Each(o[0].mask) {
			if in.op == opF32tof16 {
				lanes[n] = d3d.Scalar(d3d.Uint, t.ToHalf(t.source(&o[1], 1<<c, d3d.Float)))
			} else {
				lanes[n] = d3d.Scalar(d3d.Float, t.FromHalf(t.source(&o[1], 1<<c, d3d.Uint)))
			}
			n++
		}
		t.packedResult(in, &o[0], lanes[:n])
	case opSincos, opImul, opUmul, opUdiv, opUaddc, opUsubb, opSwapc:
		t.twoResults(in, o)
	case opCheckAccessFullyMapped:
		status := t.lanes(&o[1], d3d.MaskX, d3d.Uint)
		t.scalarResult(&o[0], d3d.Scalar(d3d.Bool, t.gather(d3d.Bool, status[:1])))
	default:
		return false
	}
	return true
}

// twoResults translates an instruction that has two results, each with a mask of its own.
func (t *translator) twoResults(in *instruction, o []operand) {
	var kinds [2]d3d.Kind
	var values [2]ir.Value
	for i := range values {
		if o[i].mask != 0 {
			kinds[i], values[i] = t.oneOfTwo(in, i, o[i].mask, o[2:])
		}
	}
	order := [...]int{0, 1}
	if o[1].file != fileTemp { // The first result may be what indexes the second.
		order = [...]int{1, 0}
	}
	for _, i := range order {
		if o[i].mask != 0 {
			t.result(in, &o[i], kinds[i], values[i])
		}
	}
}

// oneOfTwo returns the first or the second result of an instruction that has two.
func (t *translator) oneOfTwo(in *instruction, which int, mask uint8, o []operand) (d3d.Kind, ir.Value) {
	switch in.op {
	case opSincos:
		op := [...]spirv.Op{spirv.GLSLSin, spirv.GLSLCos}[which]
		return d3d.Float, t.Apply(op, t.source(&o[0], mask, d3d.Float))
	case opSwapc:
		return t.selectSource(mask, &o[0], &o[2-which], &o[1+which])
	}
	x := t.source(&o[0], mask, d3d.Uint)
	y := t.source(&o[1], mask, d3d.Uint)
	switch {
	case in.op == opUdiv:
		return d3d.Uint, t.Divide([...]spirv.Op{spirv.OpUDiv, spirv.OpUMod}[which], x, y)
	case in.op == opUaddc:
		return d3d.Uint, t.Extract(t.Extended(spirv.OpIAddCarry, x, y), which)
	case in.op == opUsubb:
		return d3d.Uint, t.Extract(t.Extended(spirv.OpISubBorrow, x, y), which)
	case which == 1: // A product's high half is the first result, and its low half the second.
		return d3d.Uint, t.Apply(spirv.OpIMul, x, y)
	case in.op == opImul:
		return d3d.Uint, t.Extract(t.Extended(spirv.OpSMulExtended, x, y), 1)
	}
	return d3d.Uint, t.Extract(t.Extended(spirv.OpUMulExtended, x, y), 1)
}

// double returns the first or the second double of a source. Each takes two components.
func (t *translator) double(o *operand, which int) ir.Value {
	lanes := t.lanes(o, d3d.MaskXY<<(2*which), d3d.Uint)
	f64 := t.Scalar(ir.Float, 64)
	low := lanes[0]
	high := lanes[1]
	switch {
	case low.Kind == d3d.Low && high.Kind == d3d.High && low.Value == high.Value:
		return t.modify(o, true, low.Value)
	case low.Kind == d3d.Bits && high.Kind == d3d.Bits:
		return t.modify(o, true, t.Const(f64, uint64(high.Value)<<32|uint64(low.Value)))
	}
	return t.modify(o, true, t.Emit(spirv.OpBitcast, f64, t.gather(d3d.Uint, lanes[:2])))
}

// doubles translates an instruction that takes or gives doubles, one double at a time.
func (t *translator) doubles(in *instruction, f *operation, o []operand) {
	var lanes d3d.Lanes
	which := 0
	for c := range d3d.Each(o[0].mask) {
		pair := o[0].mask >> (c & 2) & d3d.MaskXY // A double must be written whole.
		switch {
		case f.out != d3d.Low && which == 2, f.out == d3d.Low && pair != d3d.MaskXY:
			t.Failf("%s cannot write to the components %s", in.name(), d3d.Components(o[0].mask))
		case f.out != d3d.Low:
			lanes[c] = d3d.Scalar(f.out, t.oneDouble(in, f, o[1:], which))
			which++
		case c&1 == 0:
			v := t.oneDouble(in, f, o[1:], c/2)
			lanes[c] = d3d.Scalar(d3d.Low, v)
			lanes[c+1] = d3d.Scalar(d3d.High, v)
		}
	}
	t.write(&o[0], &lanes)
}

// oneDouble computes the first or the second result of such an instruction from its sources.
func (t *translator) oneDouble(in *instruction, f *operation, o []operand, which int) (v ir.Value) {
	var x [3]ir.Value
	for i := range o {
		switch {
		case in.op == opDmovc && i == 0:
			condition := t.lanes(&o[0], 1<<which, d3d.Uint)
			x[0] = t.gather(d3d.Bool, condition[:1])
		case f.in == d3d.Low:
			x[i] = t.double(&o[i], which)
		default:
			x[i] = t.source(&o[i], 1<<which, f.in)
		}
	}
	mark := t.Mark()
	out := t.Scalar(ir.Float, 64)
	if f.out != d3d.Low {
		out = t.Type(f.out, 1)
	}
	switch in.op {
	case opDmov:
		v = x[0]
	case opDmovc:
		v = t.Select(x[0], x[1], x[2])
	case opDrcp:
		v = t.Apply(spirv.OpFDiv, t.Number(out, 1), x[0])
	case opDtoi, opDtou:
		v = t.Truncate(out, x[0], 32, in.op == opDtoi)
	default:
		v = t.Emit(f.op, out, x[:len(o)]...)
	}
	if t.isPrecise(in) {
		t.MarkPrecise(mark)
	}
	if in.token&saturateBit != 0 && (f.out == d3d.Low || f.out == d3d.Float) {
		v = t.Saturate(v)
	}
	return v
}
