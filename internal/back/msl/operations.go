package msl

import (
	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Raise gives an instruction its spelling, or adds others that stand for it.
func (w *writer) Raise(v ir.Value) ir.Value {
	op := w.Op(v)
	if w.Inst(v).Flags&ir.Precise != 0 {
		w.needsExactMath = true
	}
	if t := w.TypeOf(v); isForeign(w.TypeOp(t)) {
		w.Unsupported(v, "%s", describeType(w.TypeOp(t)))
	}
	switch ir.OpClass(op) {
	case ir.Memory:
		return w.memoryAccess(v)
	case ir.Atomic:
		return w.atomic(v)
	case ir.Barrier:
		return w.barrier(v)
	case ir.ImageOp:
		return w.textureAccess(v)
	case ir.ImageQuery:
		return w.textureQuery(v)
	case ir.Subgroup:
		return w.subgroup(v)
	case ir.SubgroupArithmetic:
		return w.subgroupArithmetic(v)
	case ir.IntegerArithmetic, ir.Bitwise:
		return w.integer(v)
	case ir.Math, ir.FloatArithmetic:
		return w.math(v)
	case ir.Packing:
		return w.packing(v)
	case ir.Idiom:
		return w.idiom(v)
	}

	switch op {
	case spirv.OpConstant:
		return w.As(v, w.literal(v))
	case spirv.OpConstantNull:
		return w.zero(v)
	case spirv.OpCompositeConstruct, spirv.OpConstantComposite:
		return w.construct(v)
	case spirv.OpCompositeExtract:
		return w.extract(v)
	case spirv.OpSelect:
		return w.selection(v)
	case spirv.OpBitcast, spirv.OpConvertPtrToU, spirv.OpConvertUToPtr:
		return w.bitcast(v)
	case spirv.OpQuantizeToF16:
		halves := w.Like(w.TypeOf(v), w.Scalar(ir.Float, 16))
		return w.Emit(spirv.OpFConvert, w.TypeOf(v), w.Emit(spirv.OpFConvert, halves, w.Args(v)[0]))
	case spirv.OpFConvert, spirv.OpConvertFToS, spirv.OpConvertFToU, spirv.OpConvertSToF, spirv.OpConvertUToF:
		return w.conversion(v)
	case spirv.OpFDot2MixAcc32VALVE, spirv.OpFDot2MixAcc16VALVE:
		return w.mixedDot(w.TypeOf(v), w.Args(v)[0], w.Args(v)[1], w.Args(v)[2])
	case spirv.OpFmaKHR:
		return w.As(v, "fma($*)")
	case spirv.OpExpectKHR:
		return w.Args(v)[0]
	case spirv.OpAssumeTrueKHR: // A hint.
		return 0
	case spirv.OpCooperativeMatrixStoreKHR:
		w.Unsupported(v, "a cooperative matrix")
	case spirv.OpSubgroupAllKHR, spirv.OpSubgroupAnyKHR, spirv.OpSubgroupAllEqualKHR, spirv.OpSubgroupBallotKHR,
		spirv.OpSubgroupFirstInvocationKHR, spirv.OpSubgroupReadInvocationKHR:
		scope := w.Uint(uint32(spirv.ScopeSubgroup))
		return w.Emit(coreSubgroupOp(op), w.TypeOf(v), append([]ir.Value{scope}, w.Args(v)...)...)
	}
	return w.fragmentOperation(v)
}

// fragmentOperation raises what only a fragment shader does, and leaves the rest to Common.
func (w *writer) fragmentOperation(v ir.Value) ir.Value {
	switch w.Op(v) {
	case spirv.OpDPdx, spirv.OpDPdxFine, spirv.OpDPdxCoarse:
		return w.As(v, "dfdx($0)")
	case spirv.OpDPdy, spirv.OpDPdyFine, spirv.OpDPdyCoarse:
		return w.As(v, "dfdy($0)")
	case spirv.OpFwidthFine, spirv.OpFwidthCoarse:
		return w.As(v, "fwidth($0)")
	case spirv.OpDemoteToHelperInvocation:
		w.need(metal23, v, "a discard that keeps the invocation")
		return w.As(v, "discard_fragment()")
	case spirv.OpIsHelperInvocationEXT:
		return w.isHelper(v)
	case spirv.OpKill, spirv.OpTerminateInvocation:
		w.Spell(ir.Unknown, "discard_fragment()", 0)
		w.returnZero()
		return 0
	case spirv.OpBeginInvocationInterlockEXT, spirv.OpEndInvocationInterlockEXT: // The resources say it.
		return 0
	}
	return w.Common(v)
}

func (w *writer) isHelper(at ir.Value) ir.Value {
	w.need(metal23, at, "asking whether an invocation is a helper")
	return w.Spell(ir.Reads|ir.Convergent, "simd_is_helper_thread()", w.Bool())
}

func (w *writer) selection(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	args := w.Args(v)
	condition := args[0]
	switch {
	case w.TypeOf(condition) != w.Bool() && w.IsSplat(condition):
		return w.Spell(ir.Pure, "$0 ? $1 : $2", t, w.Args(condition)[0], args[1], args[2])
	case w.TypeOf(condition) != w.Bool():
		return w.As(v, "select($2, $1, $0)")
	case w.Parts(t) == 0 && !w.IsArray(t) || w.TypeOp(t) == spirv.OpTypeVector:
		return w.Common(v)
	}
	// A conditional cannot choose between structures in different address spaces, and parameters are in one.
	return w.Helper("choose", t, args, []string{"condition", "x", "y"}, func(params []ir.Value) ir.Value {
		return w.Spell(ir.Pure, "$0 ? $1 : $2", t, params...)
	})
}

func (w *writer) bitcast(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	x := w.Args(v)[0]
	isPointer := func(t ir.Type) bool { return w.TypeOp(t) == spirv.OpTypePointer }
	address := w.Scalar(ir.Uint, 64)
	switch from := w.TypeOf(x); {
	case !isPointer(t) && !isPointer(from) && w.ChangesOnlySign(v):
		return w.Common(v)
	case !isPointer(t) && !isPointer(from):
		return w.As(v, "as_type<$t>($0)")
	case isPointer(t) == isPointer(from) || t == address || from == address:
		return w.As(v, "reinterpret_cast<$t>($0)")
	case isPointer(t) && w.Op(v) == spirv.OpBitcast:
		return w.Bitcast(t, w.Bitcast(address, x))
	case isPointer(t):
		return w.Bitcast(t, w.Resize(address, x, false))
	case w.Op(v) == spirv.OpBitcast:
		return w.Bitcast(t, w.Bitcast(address, x))
	}
	return w.Resize(t, w.Bitcast(address, x), false)
}

// integer raises arithmetic and operations on bits.
func (w *writer) integer(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	args := w.Args(v)
	x := args[0]
	_, width := w.KindOf(t)
	switch op {
	case spirv.OpBitCount:
		return w.Resize(t, w.Spell(ir.Pure, "popcount($0)", w.TypeOf(x), x), false)
	case spirv.OpBitReverse:
		return w.As(v, "reverse_bits($0)")
	case spirv.OpBitFieldUExtract, spirv.OpBitFieldSExtract:
		return w.Spell(ir.Pure, "extract_bits($*)", t, x, w.unsigned(args[1]), w.unsigned(args[2]))
	case spirv.OpBitFieldInsert:
		return w.Spell(ir.Pure, "insert_bits($*)", t, x, args[1], w.unsigned(args[2]), w.unsigned(args[3]))
	case spirv.GLSLFindILsb, spirv.GLSLFindUMsb, spirv.GLSLFindSMsb:
		return w.findBit(op, t, x)
	case spirv.OpUMulExtended, spirv.OpSMulExtended:
		return w.mulExtended(op, t, args)
	case spirv.OpShiftLeftLogical, spirv.OpShiftRightLogical, spirv.OpShiftRightArithmetic:
		if _, countWidth := w.KindOf(w.TypeOf(args[1])); countWidth != width && w.Parts(t) > 0 {
			return w.Emit(op, t, x, w.Resize(w.WithKind(t, ir.Uint), args[1], false))
		}
	}

	// C++ does the arithmetic of narrow scalars in int, where even a product of two ushorts can overflow.
	operator := text.OperatorOf(op)
	switch {
	case width >= 32 || w.TypeOp(t) != spirv.OpTypeInt:
	case op == spirv.OpIMul:
		return w.As(v, "$t(uint($0) * uint($1))")
	case op == spirv.OpNot:
		return w.As(v, "$t(~$0)")
	case operator != "":
		return w.As(v, "$t($0 "+operator+" $1)")
	}
	return w.Common(v)
}

// unsigned returns integers as uint.
func (w *writer) unsigned(v ir.Value) ir.Value {
	if _, width := w.KindOf(w.TypeOf(v)); width == 32 {
		return w.Cast(v, ir.Uint)
	}
	return w.Resize(w.Like(w.TypeOf(v), w.U32()), v, false)
}

// findBit gives the place of the lowest or the highest 1, or in a negative number of the highest 0, or else -1.
func (w *writer) findBit(op spirv.Op, t ir.Type, arg ir.Value) ir.Value {
	own := w.TypeOf(arg)
	_, width := w.KindOf(own)
	top := w.Integer(own, int64(width-1))
	if op == spirv.GLSLFindILsb {
		return w.UnaryHelper("find_lsb", t, arg, func(x ir.Value) ir.Value {
			isZero := w.Compare(spirv.OpIEqual, x, w.Integer(own, 0))
			return w.Bitcast(t, w.Select(isZero, w.Integer(own, -1), w.Spell(ir.Pure, "ctz($0)", own, x)))
		})
	}
	return w.UnaryHelper("find_msb", t, arg, func(x ir.Value) ir.Value { // The type of x tells the two kinds apart.
		if op == spirv.GLSLFindSMsb {
			x = w.Apply(spirv.OpBitwiseXor, x, w.Apply(spirv.OpShiftRightArithmetic, x, top))
		}
		return w.Emit(spirv.OpISub, t, top, w.Spell(ir.Pure, "clz($0)", own, x))
	})
}

func (w *writer) mulExtended(op spirv.Op, pair ir.Type, args []ir.Value) ir.Value {
	kind := ir.Uint
	if op == spirv.OpSMulExtended {
		kind = ir.Int
	}
	factors := []ir.Value{w.Cast(args[0], kind), w.Cast(args[1], kind)}
	return w.Helper("mul_extended", pair, factors, []string{"x", "y"}, func(params []ir.Value) ir.Value {
		t := w.Part(pair, 0)
		high := w.Spell(ir.Pure, "mulhi($*)", w.TypeOf(params[0]), params...)
		return w.Construct(pair, w.Emit(spirv.OpIMul, t, params...), w.Bitcast(t, high))
	})
}

// idiom raises those that Metal has a built-in for, or whose operands make that safe.
func (w *writer) idiom(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	args := w.Args(v)
	kind, _ := w.KindOf(t)
	switch op {
	case ir.OpRemainder:
		if kind == ir.Int && w.IsSafeDivisor(args[1]) {
			return w.Emit(spirv.OpSRem, t, args...)
		}
	case ir.OpSaturate:
		return w.As(v, "saturate($0)")
	case ir.OpSmoothStep:
		if w.ascend(args[0], args[1]) {
			return w.As(v, "smoothstep($*)")
		}
	case ir.OpLeadingZeros:
		return w.As(v, "clz($0)")
	case ir.OpTrailingZeros:
		return w.As(v, "ctz($0)")
	case ir.OpExtractBits, ir.OpInsertBits:
		if w.IsConstant(args[len(args)-2]) && w.IsConstant(args[len(args)-1]) {
			return w.Expand(op, t, args)
		}
	case ir.OpPackBytes:
		return w.As(v, "as_type<uint>(uchar4($0))")
	case ir.OpUnpackBytes:
		if kind == ir.Int {
			return w.As(v, "$t(as_type<char4>($0))")
		}
		return w.As(v, "$t(as_type<uchar4>($0))")
	}
	return w.Common(v)
}

// ascend reports whether two floats or vectors of them are constants, and the first is less in every lane.
func (w *writer) ascend(low, high ir.Value) bool {
	if !w.IsConstant(low) || !w.IsConstant(high) {
		return false
	}
	_, lanes := w.Lanes(w.TypeOf(low))
	for i := range lanes {
		if isLess := w.Lane(low, i).Float() < w.Lane(high, i).Float(); !isLess {
			return false
		}
	}
	return true
}
