package wgsl

import (
	"cmp"
	"math"
	"slices"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A browser evaluates an expression of constants and overrides when it creates the module or the pipeline. What would
// be a harmless value at run time is then an error, even in code that never runs: a division by zero, a float that
// overflows, a long shift, an index out of bounds. So such an expression is folded here, or else one of its operands is
// hidden in a let, which is never constant:
//
//	x / 0    =>    let t1 = 0;
//	               x / t1

// A constancy says whether a value is written as an expression of constants and overrides.
type constancy uint8

const (
	notLookedAt constancy = iota
	runTime
	early
)

// isEarly reports whether a browser may evaluate a value before the shader runs. An instruction that has been raised
// knows the answer for its operands, so the recursion is shallow.
func (w *writer) isEarly(v ir.Value) bool {
	if v.IsLit() {
		return true
	}
	if w.at(v).constancy == notLookedAt {
		c := runTime
		if w.canBeEarly(v) {
			c = early
		}
		w.at(v).constancy = c
	}
	return w.at(v).constancy == early
}

func (w *writer) canBeEarly(v ir.Value) bool {
	switch op := w.Op(v); ir.OpClass(op) {
	case ir.Constant, ir.SpecConstant:
		return true
	case ir.Region, ir.Atomic, ir.Derivative, ir.Subgroup, ir.SubgroupArithmetic, ir.ImageOp, ir.ImageQuery:
		return false
	case ir.Other:
		if op != text.OpSpelled && op != spirv.OpFmaKHR {
			return op == spirv.OpUndef || w.at(v).isTable
		}
	}
	return w.hasEarlyOperands(v) && !w.isNamed(v)
}

func (w *writer) hasEarlyOperands(v ir.Value) bool {
	for _, a := range w.Args(v) {
		if !w.isEarly(a) {
			return false
		}
	}
	return true
}

// avoidConstantErrors returns the constant that an instruction is, or else 0, having hidden an operand if it must.
func (w *writer) avoidConstantErrors(v ir.Value) ir.Value {
	if w.IsSpecConstant(w.Building().Value) { // See computeConstants.
		return 0
	}
	op := w.Op(v)
	if op == spirv.OpAccessChain {
		w.hideIndices(v)
		return 0
	}
	if isComputation(op) && w.hasEarlyOperands(v) {
		if folded := w.fold(v, false); folded != 0 {
			return folded
		}
		if !w.isSafe(v) {
			w.hide(v, max(w.badOperand(v), 0))
		}
	}
	if i := w.badOperand(v); i >= 0 {
		w.hide(v, i)
	}
	w.isEarly(v)
	return 0
}

// isComputation reports whether a browser would evaluate an operation whose operands are constants.
func isComputation(op spirv.Op) bool {
	switch ir.OpClass(op) {
	case ir.Conversion, ir.IntegerArithmetic, ir.FloatArithmetic, ir.PackedDot, ir.Bitwise, ir.Logical, ir.Comparison,
		ir.Math, ir.Packing, ir.Idiom:
		return true
	}
	return op == spirv.OpCompositeExtract || op == spirv.OpVectorShuffle || op == spirv.OpFmaKHR
}

// fold returns the finite constant that an instruction gives, or 0. It may take each override to have its default.
func (w *writer) fold(v ir.Value, takesDefaults bool) ir.Value {
	var buffer [6]ir.Value
	args := append(buffer[:0], w.Args(v)...)
	for i, a := range args {
		if a.IsLit() {
			continue
		}
		args[i] = w.Default(a)
		if args[i] == 0 || args[i] != a && !takesDefaults {
			return 0
		}
	}
	folded := w.Fold(w.Op(v), w.TypeOf(v), args...)
	if folded == 0 || w.isNonFinite(folded) {
		return 0
	}
	return folded
}

// isSafe reports whether an instruction with early operands is no error, as far as badOperand does not say so.
func (w *writer) isSafe(v ir.Value) bool {
	op := w.Op(v)
	hasOverride := slices.ContainsFunc(w.Args(v), func(a ir.Value) bool { return !a.IsLit() && !w.IsConstant(a) })
	switch ir.OpClass(op) {
	case ir.Composite, ir.Logical, ir.Comparison:
		return true
	}
	switch op {
	case spirv.OpIAdd, spirv.OpISub, spirv.OpIMul, spirv.OpSNegate, spirv.OpUDiv, spirv.OpUMod,
		spirv.OpNot, spirv.OpBitwiseAnd, spirv.OpBitwiseOr, spirv.OpBitwiseXor,
		spirv.OpShiftRightLogical, spirv.OpShiftRightArithmetic, ir.OpShiftRight,
		spirv.GLSLUMin, spirv.GLSLUMax, spirv.GLSLSMin, spirv.GLSLSMax, spirv.GLSLFMin, spirv.GLSLFMax, spirv.OpFNegate:
		return hasOverride
	case spirv.OpBitcast:
		return w.ChangesOnlySign(v)
	case spirv.OpConvertSToF, spirv.OpConvertUToF:
		_, width := w.KindOf(w.TypeOf(v))
		return width == 32
	case spirv.OpShiftLeftLogical, ir.OpShiftLeft: // Folding would not see that it overflows.
		return false
	case ir.OpDivide, ir.OpRemainder:
		kind, _ := w.KindOf(w.TypeOf(v))
		return hasOverride && (kind == ir.Uint || w.IsSafeDivisor(w.Args(v)[1]))
	}
	return w.IsForWGSL && w.fold(v, true) != 0
}

// badOperand returns one that makes an instruction an error even if the others are not early, or -1.
func (w *writer) badOperand(v ir.Value) int {
	args := w.Args(v)
	last := len(args) - 1
	exceeds := func(test spirv.Op, limit int64) bool {
		return w.isEarly(args[last]) && w.mayHold(test, args[last], w.Integer(w.TypeOf(args[last]), limit))
	}
	isBad := false
	switch w.Op(v) {
	case spirv.OpUDiv, spirv.OpSDiv, spirv.OpUMod, spirv.OpSRem, ir.OpDivide, ir.OpRemainder:
		isBad = exceeds(spirv.OpIEqual, 0)
	case spirv.OpShiftLeftLogical, spirv.OpShiftRightLogical, spirv.OpShiftRightArithmetic,
		ir.OpShiftLeft, ir.OpShiftRight:
		isBad = exceeds(spirv.OpUGreaterThanEqual, 32)
	case spirv.OpVectorExtractDynamic:
		isBad = exceeds(spirv.OpUGreaterThanEqual, int64(w.Parts(w.TypeOf(args[0]))))
	case spirv.OpGroupNonUniformShuffle, spirv.OpGroupNonUniformShuffleXor,
		spirv.OpGroupNonUniformShuffleUp, spirv.OpGroupNonUniformShuffleDown:
		isBad = exceeds(spirv.OpUGreaterThanEqual, maxSubgroupSize)
	case spirv.GLSLLdexp:
		_, width := w.KindOf(w.TypeOf(v))
		isBad = exceeds(spirv.OpSGreaterThan, [...]int64{16, 128}[width/32])
	case spirv.GLSLFClamp, spirv.GLSLNClamp, spirv.GLSLUClamp, spirv.GLSLSClamp, ir.OpIntegerClamp:
		kind, _ := w.KindOf(w.TypeOf(v))
		tests := [...]spirv.Op{
			ir.Uint: spirv.OpUGreaterThan, ir.Int: spirv.OpSGreaterThan, ir.Float: spirv.OpFOrdGreaterThan,
		}
		isBad = w.mayHold(tests[kind], args[1], args[2])
	case spirv.GLSLSmoothStep, ir.OpSmoothStep:
		last = 1
		isBad = w.mayHold(spirv.OpFOrdEqual, args[0], args[1])
	case spirv.OpBitFieldSExtract, spirv.OpBitFieldUExtract, spirv.OpBitFieldInsert, ir.OpExtractBits, ir.OpInsertBits:
		offset, isKnown := w.Known(args[last-1])
		isBad = w.isEarly(args[last-1]) && w.isEarly(args[last]) &&
			(!isKnown || offset > 32 || exceeds(spirv.OpUGreaterThan, int64(32-offset)))
	}
	if isBad {
		return last
	}
	return -1
}

// mayHold reports whether two values are early, and a comparison of them may be true in some lane. A source in WGSL has
// been written for these rules, so its overrides are taken to have values like their defaults.
func (w *writer) mayHold(test spirv.Op, x, y ir.Value) bool {
	if !w.isEarly(x) || !w.isEarly(y) {
		return false
	}
	if w.IsForWGSL {
		x = cmp.Or(w.Default(x), x)
		y = cmp.Or(w.Default(y), y)
	}
	if !w.IsConstant(x) || !w.IsConstant(y) {
		return true
	}
	outcome := w.Fold(test, w.Like(w.TypeOf(x), w.Bool()), x, y)
	return outcome == 0 || !w.isZero(outcome)
}

// hideIndices hides those of an access chain that may be out of bounds.
func (w *writer) hideIndices(chain ir.Value) {
	t := w.pointee(w.Args(chain)[0])
	for i := 1; i < len(w.Args(chain)); i++ {
		index := w.Args(chain)[i]
		n, isKnown := w.Known(index)
		isPlainlyInside := isKnown && n < uint64(w.Parts(t))
		if !isPlainlyInside && w.isEarly(index) {
			length := w.Uint(uint32(cmp.Or(w.Parts(t), math.MaxInt32)))
			if w.hasOpenLength(t) {
				length = cmp.Or(w.Default(w.ArrayOf(t).Length), w.Uint(1))
			}
			if w.mayHold(spirv.OpUGreaterThanEqual, index, length) {
				w.hide(chain, i)
			}
		}
		t = w.Part(t, int(n))
	}
}

// hide puts an operand in a let.
func (w *writer) hide(v ir.Value, operand int) {
	x := w.Args(v)[operand]
	if x.IsLit() {
		return
	}
	hidden := w.AsInitializer(w.Spell(ir.Pure, "$*", w.TypeOf(x), x), "$*")
	w.at(hidden).constancy = runTime
	w.Args(v)[operand] = hidden
}
