package dxil

import (
	"github.com/spindle-gpu/spindle/internal/front/d3d/dxil/bitcode"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// instruction translates one of LLVM's instructions that does not end its block.
func (t *translator) instruction(in *bitcode.Instruction) {
	switch in.Op {
	case bitcode.Call:
		if op, args := t.intrinsicOf(&in.Value); op != opcodeCount {
			t.args = args
			t.intrinsic(op)
		} else if t.uses[t.args[0]].marks&ignorable == 0 {
			t.call(&t.m.Values[t.args[0]])
		}
	case bitcode.Binary:
		t.result(t.binary(in))
	case bitcode.Compare:
		t.result(t.compare(in.Sub))
	case bitcode.Cast:
		if t.m.Types[in.Type].Kind == bitcode.Pointer {
			t.define(t.resolvePointer(t.args[0], 0))
		} else {
			t.result(t.cast(in.Sub, t.typeOf(in.Type), t.operand(0)))
		}
	case bitcode.Select:
		x := t.operand(0)
		condition := t.operand(2)
		typ := t.TypeOf(x)
		t.kind(typ)
		if t.TypeOf(condition) != t.Bool() && t.TypeOf(condition) != t.Like(typ, t.Bool()) {
			t.failTypes()
		}
		t.result(t.Select(condition, x, t.typedArg(1, typ)))
	case bitcode.Phi:
		if t.values[in.ID].v == 0 {
			t.Failf("a phi is not at the start of its block")
		}
		t.result(t.Load(t.values[in.ID].v))
	case bitcode.ExtractValue, bitcode.InsertValue, bitcode.ExtractLane, bitcode.InsertLane, bitcode.Shuffle:
		t.result(t.composite(in))
	default:
		t.memory(in)
	}
}

// kind returns the kind of scalar in a type that must be a scalar or a vector.
func (t *translator) kind(typ ir.Type) ir.Kind {
	kind, _ := t.KindOf(typ)
	if kind == ir.NotScalar {
		t.failTypes()
	}
	return kind
}

// binaries has the operation for each of LLVM's, on Booleans, integers and floats.
var binaries = [...][3]spirv.Op{
	bitcode.Add:  {spirv.OpLogicalNotEqual, spirv.OpIAdd, spirv.OpFAdd},
	bitcode.Sub:  {spirv.OpLogicalNotEqual, spirv.OpISub, spirv.OpFSub},
	bitcode.Mul:  {spirv.OpLogicalAnd, spirv.OpIMul, spirv.OpFMul},
	bitcode.UDiv: {0, spirv.OpUDiv},
	bitcode.SDiv: {0, spirv.OpSDiv, spirv.OpFDiv},
	bitcode.URem: {0, spirv.OpUMod},
	bitcode.SRem: {0, spirv.OpSRem, spirv.OpFRem},
	bitcode.Shl:  {0, spirv.OpShiftLeftLogical},
	bitcode.LShr: {0, spirv.OpShiftRightLogical},
	bitcode.AShr: {0, spirv.OpShiftRightArithmetic},
	bitcode.And:  {spirv.OpLogicalAnd, spirv.OpBitwiseAnd},
	bitcode.Or:   {spirv.OpLogicalOr, spirv.OpBitwiseOr},
	bitcode.Xor:  {spirv.OpLogicalNotEqual, spirv.OpBitwiseXor},
}

// binary translates an arithmetic or logical instruction. One on floats is precise unless it is marked as fast.
func (t *translator) binary(in *bitcode.Instruction) ir.Value {
	x := t.operand(0)
	typ := t.TypeOf(x)
	y := t.typedArg(1, typ)
	kind := t.kind(typ)
	var op spirv.Op
	if int(in.Sub) < len(binaries) {
		column := [...]int{ir.Bool: 0, ir.Uint: 1, ir.Float: 2}[kind]
		op = binaries[in.Sub][column]
	}
	switch {
	case op == 0:
		t.failTypes()
	case op == spirv.OpUDiv || op == spirv.OpUMod:
		return t.Divide(op, x, y)
	case op == spirv.OpSRem: // Vulkan leaves it undefined for negative operands.
		quotient := t.Apply(spirv.OpSDiv, x, y)
		return t.Apply(spirv.OpISub, x, t.Apply(spirv.OpIMul, quotient, y))
	case op == spirv.OpLogicalNotEqual && t.Op(y) == spirv.OpConstantTrue:
		return t.Apply(spirv.OpLogicalNot, x)
	// LLVM negates as -0 - y.
	case op == spirv.OpFSub && t.Op(x) == spirv.OpConstant && t.Bits(x) == 1<<(t.width(typ)-1):
		return t.Apply(spirv.OpFNegate, y)
	}
	v := t.Emit(op, typ, x, y)
	if kind == ir.Float && !in.Fast {
		t.Inst(v).Flags |= ir.Precise
	}
	return v
}

// The predicates of LLVM's comparisons that need code of their own, and the first that is for integers.
const (
	never        = 0
	ordered      = 7
	unordered    = 8
	always       = 15
	firstInteger = 32
)

// predicates has the comparison for each of the others.
var predicates = [...]spirv.Op{
	never + 1: spirv.OpFOrdEqual, spirv.OpFOrdGreaterThan, spirv.OpFOrdGreaterThanEqual,
	spirv.OpFOrdLessThan, spirv.OpFOrdLessThanEqual, spirv.OpFOrdNotEqual,

	unordered + 1: spirv.OpFUnordEqual, spirv.OpFUnordGreaterThan, spirv.OpFUnordGreaterThanEqual,
	spirv.OpFUnordLessThan, spirv.OpFUnordLessThanEqual, spirv.OpFUnordNotEqual,

	firstInteger: spirv.OpIEqual, spirv.OpINotEqual,
	spirv.OpUGreaterThan, spirv.OpUGreaterThanEqual, spirv.OpULessThan, spirv.OpULessThanEqual,
	spirv.OpSGreaterThan, spirv.OpSGreaterThanEqual, spirv.OpSLessThan, spirv.OpSLessThanEqual,
}

// compare translates a comparison.
func (t *translator) compare(predicate uint8) ir.Value {
	x := t.operand(0)
	typ := t.TypeOf(x)
	y := t.typedArg(1, typ)
	kind := t.kind(typ)
	bools := t.Like(typ, t.Bool())
	suitsType := predicate >= firstInteger && int(predicate) < len(predicates)
	if kind == ir.Float {
		suitsType = predicate <= always
	}
	switch {
	case !suitsType:
		t.failTypes()
	case predicate == never || predicate == always:
		return t.Integer(bools, int64(predicate))
	case predicate == ordered || predicate == unordered:
		v := t.Apply(spirv.OpLogicalOr, t.Emit(spirv.OpIsNan, bools, x), t.Emit(spirv.OpIsNan, bools, y))
		if predicate == ordered {
			v = t.Apply(spirv.OpLogicalNot, v)
		}
		return v
	case kind == ir.Bool: // SPIR-V does not order Booleans.
		words := t.Like(typ, t.U32())
		x = t.cast(bitcode.SExt, words, x)
		y = t.cast(bitcode.SExt, words, y)
	}
	return t.Emit(predicates[predicate], bools, x, y)
}

// cast converts a scalar or a vector. To LLVM a Boolean is an integer of one bit, so true is -1 where it is signed.
func (t *translator) cast(op uint8, to ir.Type, x ir.Value) ir.Value {
	typ := t.TypeOf(x)
	from := t.kind(typ)
	kind := t.kind(to)
	_, m := t.Lanes(typ)
	_, n := t.Lanes(to)
	signed := op == bitcode.SExt || op == bitcode.FPToSI || op == bitcode.SIToFP
	fromFloat := from == ir.Float
	toFloat := kind == ir.Float
	takesFloat := op == bitcode.FPToUI || op == bitcode.FPToSI || op >= bitcode.FPTrunc
	givesFloat := op >= bitcode.UIToFP
	switch {
	case op == bitcode.BitCast && from != ir.Bool && m*t.width(typ) == n*t.width(to):
		return t.Bitcast(to, x)
	case op > bitcode.FPExt, m != n, fromFloat != takesFloat, toFloat != givesFloat:
		t.failTypes()
	case from == ir.Bool && kind == ir.Bool:
		return x
	case from == ir.Bool && signed:
		return t.Select(x, t.Number(to, -1), t.Number(to, 0))
	case from == ir.Bool:
		return t.Select(x, t.Number(to, 1), t.Number(to, 0))
	case kind == ir.Bool && fromFloat:
		return t.CompareWith(spirv.OpFOrdGreaterThanEqual, t.Apply(spirv.GLSLFAbs, x), 1)
	case kind == ir.Bool:
		return t.CompareWith(spirv.OpINotEqual, t.ComputeWith(spirv.OpBitwiseAnd, x, 1), 0)
	case fromFloat && !toFloat:
		_, width := t.KindOf(to)
		return t.Truncate(to, x, width, signed)
	case op == bitcode.SIToFP:
		return t.Emit(spirv.OpConvertSToF, to, x)
	case op == bitcode.UIToFP:
		return t.Emit(spirv.OpConvertUToF, to, x)
	}
	return t.resize(to, x, signed)
}

// composite translates an instruction that takes aggregates or vectors apart, or puts them together.
func (t *translator) composite(in *bitcode.Instruction) ir.Value {
	if from := t.lookup(t.args[0]); from.category == tuple && in.Op == bitcode.ExtractValue {
		if len(t.args) != 2 || t.args[1] >= maxResults || t.parts[from.index+int32(t.args[1])] == 0 {
			t.failTypes()
		}
		return t.parts[from.index+int32(t.args[1])]
	}
	whole := t.operand(0)
	typ := t.TypeOf(whole)
	args := append(make([]ir.Value, 0, 8), whole)
	if in.Op == bitcode.Shuffle {
		return t.shuffle(whole, t.typedArg(1, typ), t.typeOf(in.Type))
	}
	inserts := in.Op == bitcode.InsertValue || in.Op == bitcode.InsertLane
	if inserts {
		args = append(args[:0], t.operand(1), whole)
	}
	part := typ
	for _, index := range t.args[len(args):] { // The indices come after the values.
		if in.Op == bitcode.ExtractLane || in.Op == bitcode.InsertLane {
			n, known := t.m.Integer(bitcode.ID(index))
			if !known {
				return t.dynamicLane(whole, inserts, t.subscript(index))
			}
			index = uint32(min(n, ir.MaxLiteral))
		}
		if int(index) >= t.Parts(part) {
			t.Failf("an index selects no part of its aggregate")
		}
		args = append(args, ir.Lit(index))
		part = t.Part(part, int(index))
	}
	if !inserts {
		return t.Emit(spirv.OpCompositeExtract, part, args...)
	}
	t.typedArg(1, part)
	return t.Emit(spirv.OpCompositeInsert, typ, args...)
}

// dynamicLane reads or replaces the component of a vector that an index chooses at run time, through a variable.
func (t *translator) dynamicLane(whole ir.Value, inserts bool, index ir.Value) ir.Value {
	if op := t.TypeOp(t.TypeOf(whole)); op != spirv.OpTypeVector && op != spirv.OpTypeArray {
		t.failTypes()
	}
	variable := t.Spill(whole)
	lane := t.Access(variable, index)
	if !inserts {
		return t.Load(lane)
	}
	t.Store(lane, t.typedArg(1, t.pointee(lane)))
	return t.Load(variable)
}

// shuffle builds a vector from components of two others. The third operand has their indices.
func (t *translator) shuffle(x, y ir.Value, to ir.Type) ir.Value {
	mask := t.constantValue(t.args[2], 0)
	n := t.Parts(t.TypeOf(x))
	lanes := make([]ir.Value, t.Parts(t.TypeOf(mask)))
	t.spend(len(lanes))
	if n == 0 || len(lanes) == 0 || len(lanes) != t.Parts(to) {
		t.failTypes()
	}
	for i := range lanes {
		index, ok := t.Known(t.Extract(mask, i))
		if !ok || index >= 2*uint64(n) {
			t.failTypes()
		}
		lanes[i] = t.Extract([...]ir.Value{x, y}[int(index)/n], int(index)%n)
		if t.TypeOf(lanes[i]) != t.Part(to, i) {
			t.failTypes()
		}
	}
	return t.Construct(to, lanes...)
}
