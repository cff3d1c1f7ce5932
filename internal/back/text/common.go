package text

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/eval"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Common raises an instruction in the way that most of the languages have it. A Language's Raise ends with a call of
// it. What it has no spelling for cannot be expressed.
func (w *Writer) Common(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	args := w.Args(v)
	switch op {
	case spirv.OpLoad, spirv.OpStore, spirv.OpAccessChain, spirv.OpFunctionCall,
		spirv.OpReturn, spirv.OpReturnValue, spirv.OpUnreachable:
		return v // The printer knows these.
	case spirv.OpCopyObject:
		return args[0]
	case spirv.OpCopyLogical:
		copied := w.copyLogical(t, args[0])
		if name := w.Index.NameOf(v); name != "" && w.Op(copied) == spirv.OpLoad && w.Index.NameOf(copied) == "" {
			w.Module.Name(copied, name)
		}
		return copied

	case spirv.OpCompositeExtract:
		return w.extract(v)
	case spirv.OpVectorShuffle:
		return w.shuffle(v)
	case spirv.OpCompositeInsert:
		path := make([]ir.Value, 0, 4)
		for _, index := range args[2:] {
			path = append(path, w.Uint(index.Lit()))
		}
		return w.insert(args[1], args[0], path...)
	case spirv.OpVectorInsertDynamic:
		return w.insert(args[0], args[1], args[2])
	case spirv.OpCompositeConstruct, spirv.OpConstantComposite:
		if w.TypeOp(t) == spirv.OpTypeVector && w.IsSplat(v) {
			return w.As(v, "$t($0)")
		}
		return w.As(v, "$t($*)")
	case spirv.OpConstantNull:
		return w.Composite(t, w.zeroParts(t)...)

	case spirv.OpBitcast:
		if w.ChangesOnlySign(v) {
			return w.As(v, "$t($0)")
		}
	case spirv.OpSelect:
		if w.Syntax.HasConditional && w.TypeOf(args[0]) == w.Bool() {
			return w.As(v, "$0 ? $1 : $2")
		}
	case spirv.OpSNegate:
		if kind, _ := w.KindOf(t); kind == ir.Uint {
			return w.Emit(spirv.OpISub, t, w.Integer(t, 0), args[0])
		}
	case spirv.OpFOrdNotEqual:
		isLess := w.Emit(spirv.OpFOrdLessThan, t, args...)
		return w.Emit(spirv.OpLogicalOr, t, isLess, w.Emit(spirv.OpFOrdGreaterThan, t, args...))
	case spirv.OpFUnordEqual, spirv.OpFUnordLessThan, spirv.OpFUnordLessThanEqual,
		spirv.OpFUnordGreaterThan, spirv.OpFUnordGreaterThanEqual:
		return w.Emit(spirv.OpLogicalNot, t, w.Emit(eval.Opposite(op), t, args...))
	}

	if ir.OpClass(op) == ir.Idiom {
		return w.idiom(v)
	}
	if operator := OperatorOf(op); operator != "" {
		return w.Operator(v, operator)
	}
	if template := commonTemplate(op); template != "" {
		return w.As(v, template)
	}
	if result := w.Polyfill(v); result != 0 {
		return result
	}
	if op == spirv.NonSemanticDebugPrintf {
		w.Unsupported(v, "printing from a shader")
	}
	w.Unsupported(v, "the operation %s", strings.TrimPrefix(op.Info().Name, "Op"))
	return 0
}

// QuadDirection returns that of an OpGroupNonUniformQuadSwap: 0 for across, 1 for down, and 2 for diagonally.
func (w *Writer) QuadDirection(swap ir.Value) uint32 {
	direction := w.Default(w.Args(swap)[2])
	if direction == 0 || w.Bits(direction) > 2 {
		w.Unsupported(swap, "a swap in a quad whose direction is not a constant from 0 to 2")
	}
	return uint32(w.Bits(direction))
}

// ChangesOnlySign reports whether a Bitcast is between signed and unsigned integers of one width.
func (w *Writer) ChangesOnlySign(bitcast ir.Value) bool {
	to, toWidth := w.KindOf(w.TypeOf(bitcast))
	from, fromWidth := w.KindOf(w.TypeOf(w.Args(bitcast)[0]))
	isInteger := func(kind ir.Kind) bool { return kind == ir.Int || kind == ir.Uint }
	return isInteger(to) && isInteger(from) && toWidth == fromWidth
}

// IsSplat reports whether a composite is made of one scalar, over and over.
func (w *Writer) IsSplat(v ir.Value) bool {
	if op := w.Op(v); op != spirv.OpCompositeConstruct && op != spirv.OpConstantComposite {
		return false
	}
	args := w.Args(v)
	isOther := func(a ir.Value) bool { return a != args[0] }
	return w.Parts(w.TypeOf(args[0])) == 0 && !slices.ContainsFunc(args, isOther)
}

// maxListedZeros is the most parts that the zero of a type may have, where the language must list them.
const maxListedZeros = 1 << 16

func (w *Writer) zeroParts(t ir.Type) []ir.Value {
	if w.Parts(t) == 0 && w.TypeOp(t) != spirv.OpTypeStruct || w.Parts(t) > maxListedZeros {
		w.Unsupported(0, "the zero of an array whose length is a specialization constant, or over %d", maxListedZeros)
	}
	parts := make([]ir.Value, w.Parts(t))
	for i := range parts {
		parts[i] = w.Zero(w.Part(t, i))
	}
	return parts
}

// extract takes the parts of a composite one at a time, and looks through one that has just been put together.
func (w *Writer) extract(v ir.Value) ir.Value {
	args := w.Args(v)
	whole := args[0]
	if len(args) > 2 {
		for _, index := range args[1:] {
			whole = w.Extract(whole, int(index.Lit()))
		}
		return whole
	}
	i := int(args[1].Lit())
	isListed := w.Op(whole) == spirv.OpCompositeConstruct && len(w.Args(whole)) == w.Parts(w.TypeOf(whole))
	switch {
	case w.IsConstant(whole):
		return w.PartOf(whole, i)
	case isListed && w.Index.NameOf(whole) == "":
		return w.Args(whole)[i]
	}
	return v // The printer knows it.
}

// shuffle is a swizzle if all the lanes come from one vector. Otherwise it puts together the runs that do.
func (w *Writer) shuffle(v ir.Value) ir.Value {
	args := w.Args(v)
	inFirst := w.Parts(w.TypeOf(args[0]))
	var runs []ir.Value
	var from ir.Value
	lanes := make([]int, 0, 4)
	for _, pick := range args[2:] {
		vector := args[0]
		lane := int(pick.Lit())
		if lane >= inFirst {
			vector = args[1]
			lane -= inFirst
		}
		if vector != from && len(lanes) > 0 {
			runs = append(runs, w.Swizzled(from, lanes...))
			lanes = lanes[:0]
		}
		from = vector
		lanes = append(lanes, lane)
	}
	last := w.Swizzled(from, lanes...)
	if runs == nil {
		return last
	}
	return w.Emit(spirv.OpCompositeConstruct, w.TypeOf(v), append(runs, last)...)
}

// Swizzled returns some components of a vector, or the vector itself if those are all of them in order.
func (w *Writer) Swizzled(vector ir.Value, lanes ...int) ir.Value {
	scalar, count := w.Lanes(w.TypeOf(vector))
	isWhole := len(lanes) == count
	var buffer [8]byte
	template := append(buffer[:0], "$0."...)
	for i, lane := range lanes {
		isWhole = isWhole && lane == i
		template = append(template, laneLetters[lane])
	}
	switch {
	case isWhole:
		return vector
	case len(lanes) == 1:
		return w.Extract(vector, lanes[0])
	}
	return w.Spell(ir.Pure, w.names.intern(template), w.Vector(scalar, len(lanes)), vector)
}

const laneLetters = "xyzw"

// insert returns a composite with one part replaced, by way of a variable.
func (w *Writer) insert(whole, part ir.Value, path ...ir.Value) ir.Value {
	variable := w.Spill(whole)
	w.Store(w.Access(variable, path...), part)
	return w.Load(variable)
}

// OperatorOf returns the binary operator that an operation is, or "".
func OperatorOf(op spirv.Op) string {
	switch op {
	case spirv.OpIAdd, spirv.OpFAdd:
		return "+"
	case spirv.OpISub, spirv.OpFSub:
		return "-"
	case spirv.OpIMul, spirv.OpFMul, spirv.OpVectorTimesScalar, spirv.OpMatrixTimesScalar,
		spirv.OpVectorTimesMatrix, spirv.OpMatrixTimesVector, spirv.OpMatrixTimesMatrix:
		return "*"
	case spirv.OpUDiv, spirv.OpSDiv, spirv.OpFDiv:
		return "/"
	case spirv.OpUMod, spirv.OpSRem:
		return "%"
	case spirv.OpShiftLeftLogical:
		return "<<"
	case spirv.OpShiftRightLogical, spirv.OpShiftRightArithmetic:
		return ">>"
	case spirv.OpBitwiseAnd:
		return "&"
	case spirv.OpBitwiseOr:
		return "|"
	case spirv.OpBitwiseXor:
		return "^"
	case spirv.OpLogicalAnd:
		return "&&"
	case spirv.OpLogicalOr:
		return "||"
	case spirv.OpIEqual, spirv.OpFOrdEqual, spirv.OpLogicalEqual:
		return "=="
	case spirv.OpINotEqual, spirv.OpFUnordNotEqual, spirv.OpLogicalNotEqual:
		return "!="
	case spirv.OpULessThan, spirv.OpSLessThan, spirv.OpFOrdLessThan:
		return "<"
	case spirv.OpULessThanEqual, spirv.OpSLessThanEqual, spirv.OpFOrdLessThanEqual:
		return "<="
	case spirv.OpUGreaterThan, spirv.OpSGreaterThan, spirv.OpFOrdGreaterThan:
		return ">"
	case spirv.OpUGreaterThanEqual, spirv.OpSGreaterThanEqual, spirv.OpFOrdGreaterThanEqual:
		return ">="
	}
	return ""
}

// commonTemplate returns the template that at least two of the languages have for an operation, or "".
func commonTemplate(op spirv.Op) string {
	switch op {
	case spirv.OpConstantTrue:
		return "true"
	case spirv.OpConstantFalse:
		return "false"
	case spirv.OpSNegate, spirv.OpFNegate:
		return "-$0"
	case spirv.OpNot:
		return "~$0"
	case spirv.OpLogicalNot:
		return "!$0"
	case spirv.OpVectorExtractDynamic:
		return "$0[$1]"
	case spirv.OpConvertFToS, spirv.OpConvertFToU, spirv.OpConvertSToF, spirv.OpConvertUToF,
		spirv.OpSConvert, spirv.OpUConvert, spirv.OpFConvert:
		return "$t($0)"
	case spirv.OpAll:
		return "all($0)"
	case spirv.OpAny:
		return "any($0)"
	case spirv.OpIsNan:
		return "isnan($0)"
	case spirv.OpIsInf:
		return "isinf($0)"
	case spirv.OpDot:
		return "dot($*)"
	case spirv.OpTranspose:
		return "transpose($0)"
	case spirv.OpFwidth:
		return "fwidth($0)"
	case spirv.GLSLRound:
		return "round($0)"
	case spirv.GLSLTrunc:
		return "trunc($*)"
	case spirv.GLSLFAbs, spirv.GLSLSAbs:
		return "abs($*)"
	case spirv.GLSLFSign, spirv.GLSLSSign:
		return "sign($*)"
	case spirv.GLSLFloor:
		return "floor($*)"
	case spirv.GLSLCeil:
		return "ceil($*)"
	case spirv.GLSLFract:
		return "fract($*)"
	case spirv.GLSLSin:
		return "sin($*)"
	case spirv.GLSLCos:
		return "cos($*)"
	case spirv.GLSLTan:
		return "tan($*)"
	case spirv.GLSLAsin:
		return "asin($*)"
	case spirv.GLSLAcos:
		return "acos($*)"
	case spirv.GLSLAtan:
		return "atan($*)"
	case spirv.GLSLSinh:
		return "sinh($*)"
	case spirv.GLSLCosh:
		return "cosh($*)"
	case spirv.GLSLTanh:
		return "tanh($*)"
	case spirv.GLSLAsinh:
		return "asinh($*)"
	case spirv.GLSLAcosh:
		return "acosh($*)"
	case spirv.GLSLAtanh:
		return "atanh($*)"
	case spirv.GLSLAtan2:
		return "atan2($*)"
	case spirv.GLSLPow:
		return "pow($*)"
	case spirv.GLSLExp:
		return "exp($*)"
	case spirv.GLSLLog:
		return "log($*)"
	case spirv.GLSLExp2:
		return "exp2($*)"
	case spirv.GLSLLog2:
		return "log2($*)"
	case spirv.GLSLSqrt:
		return "sqrt($*)"
	case spirv.GLSLRadians:
		return "radians($*)"
	case spirv.GLSLDegrees:
		return "degrees($*)"
	case spirv.GLSLDeterminant:
		return "determinant($*)"
	case spirv.GLSLFMin, spirv.GLSLUMin, spirv.GLSLSMin:
		return "min($*)"
	case spirv.GLSLFMax, spirv.GLSLUMax, spirv.GLSLSMax:
		return "max($*)"
	case spirv.GLSLFClamp, spirv.GLSLUClamp, spirv.GLSLSClamp:
		return "clamp($*)"
	case spirv.GLSLFMix:
		return "mix($*)"
	case spirv.GLSLStep:
		return "step($*)"
	case spirv.GLSLSmoothStep:
		return "smoothstep($*)"
	case spirv.GLSLFma:
		return "fma($*)"
	case spirv.GLSLLdexp:
		return "ldexp($*)"
	case spirv.GLSLLength:
		return "length($*)"
	case spirv.GLSLDistance:
		return "distance($*)"
	case spirv.GLSLCross:
		return "cross($*)"
	case spirv.GLSLNormalize:
		return "normalize($*)"
	case spirv.GLSLReflect:
		return "reflect($*)"
	case spirv.GLSLRefract:
		return "refract($*)"
	case spirv.GLSLFaceForward:
		return "faceforward($*)"
	}
	return ""
}
