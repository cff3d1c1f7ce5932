package glsl

import (
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Raise gives an instruction or a constant its spelling, or returns what stands for it.
func (w *writer) Raise(v ir.Value) ir.Value {
	if w.usesMediump && !w.IsConstant(v) {
		w.keepPrecision(v)
	}
	if w.hasSpecialization {
		w.separateConditions(v)
	}
	switch ir.OpClass(w.Op(v)) {
	case ir.Constant, ir.Composite:
		return w.composite(v)
	case ir.Memory:
		return w.memory(v)
	case ir.Atomic:
		return w.atomic(v)
	case ir.Barrier:
		return w.barrier(v)
	case ir.Conversion:
		return w.conversion(v)
	case ir.Logical, ir.Comparison:
		return w.logical(v)
	case ir.IntegerArithmetic, ir.PackedDot:
		return w.integerArithmetic(v)
	case ir.Bitwise:
		return w.bitwise(v)
	case ir.FloatArithmetic, ir.Math:
		return w.math(v)
	case ir.Packing:
		return w.packing(v)
	case ir.Idiom:
		return w.idiom(v)
	case ir.Derivative, ir.Interpolation:
		return w.derivative(v)
	case ir.Subgroup, ir.SubgroupArithmetic:
		return w.subgroup(v)
	case ir.ImageOp:
		return w.imageAccess(v)
	case ir.ImageQuery:
		return w.imageQuery(v)
	}
	return w.other(v)
}

// setOperand changes one of an instruction's. Adding any instruction or constant may move the list that Args returned.
func (w *writer) setOperand(v ir.Value, i int, to ir.Value) { w.Args(v)[i] = to }

func (w *writer) composite(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	switch w.Op(v) {
	case spirv.OpConstant:
		return w.As(v, w.literal(v))
	case spirv.OpConstantNull:
		return w.zero(v)
	case spirv.OpCompositeConstruct, spirv.OpConstantComposite:
		if len(w.Args(v)) == 0 { // An empty structure is declared with one member.
			return w.As(v, "$t(0)")
		}
		if w.TypeOp(t) == spirv.OpTypeStruct && w.hasPadding(t) {
			return w.paddedStruct(v)
		}
	case spirv.OpCopyLogical:
		copied := w.Common(v)
		if copied != w.Args(v)[0] && w.Op(copied) == spirv.OpFunctionCall {
			w.buffers.copiers[w.Args(copied)[0]] = true
		}
		return copied
	case spirv.OpVectorExtractDynamic:
		args := w.Args(v)
		w.setOperand(v, 1, w.index(w.TypeOf(args[0]), args[1]))
	}
	return w.Common(v)
}

func (w *writer) zero(v ir.Value) ir.Value {
	switch t := w.TypeOf(v); w.TypeOp(t) {
	case spirv.OpTypeCooperativeMatrixKHR:
		return w.Spell(ir.Pure, "$t($0)", t, w.Zero(w.Part(t, 0)))
	case spirv.OpTypeMatrix:
		return w.Spell(ir.Pure, "$t($0)", t, w.Zero(w.Part(w.Part(t, 0), 0)))
	case spirv.OpTypePointer:
		return w.Emit(spirv.OpBitcast, t, w.Zero(w.Vector(w.U32(), 2)))
	case spirv.OpTypeBool, spirv.OpTypeInt, spirv.OpTypeFloat:
		return w.Zero(t)
	}
	return w.Common(v)
}

func (w *writer) conversion(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	switch w.Op(v) {
	case spirv.OpBitcast:
		return w.bitcast(v)
	case spirv.OpConvertPtrToU, spirv.OpConvertUToPtr:
		w.Type(w.Scalar(ir.Uint, 64))
		return w.As(v, "$t($0)")
	case spirv.OpQuantizeToF16:
		return w.UnaryHelper("quantize_to_half", t, w.Args(v)[0], func(x ir.Value) ir.Value {
			return w.byLanes(t, func(i int) ir.Value {
				pair := w.Vector(w.F32(), 2)
				packed := w.Emit(spirv.GLSLPackHalf2x16, w.U32(), w.Widen(w.lane(x, i), pair))
				return w.Extract(w.Emit(spirv.GLSLUnpackHalf2x16, pair, packed), 0)
			})
		})
	}
	return w.Common(v)
}

// byLanes makes a scalar or a vector one component at a time.
func (w *writer) byLanes(t ir.Type, lane func(i int) ir.Value) ir.Value {
	if w.TypeOp(t) != spirv.OpTypeVector {
		return lane(0)
	}
	return w.Columns(t, lane)
}

// lane returns a component of a vector. A scalar is every lane of itself.
func (w *writer) lane(v ir.Value, i int) ir.Value {
	if w.TypeOp(w.TypeOf(v)) != spirv.OpTypeVector {
		return v
	}
	return w.Extract(v, i)
}

// logical spells comparisons and Boolean operations. GLSL's operators give one Boolean, so vectors take functions.
func (w *writer) logical(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	switch {
	case op == spirv.OpSelect:
		return w.selection(v)
	case w.TypeOp(t) != spirv.OpTypeVector:
		return w.Common(v)
	case op == spirv.OpLogicalNot:
		return w.As(v, "not($0)")
	}
	switch operator := text.OperatorOf(op); operator {
	case "==":
		return w.As(v, "equal($*)")
	case "!=":
		return w.As(v, "notEqual($*)")
	case "<":
		return w.As(v, "lessThan($*)")
	case "<=":
		return w.As(v, "lessThanEqual($*)")
	case ">":
		return w.As(v, "greaterThan($*)")
	case ">=":
		return w.As(v, "greaterThanEqual($*)")
	case "&&", "||":
		numbers := w.Type(w.Like(t, w.U32()))
		return w.As(v, "$t("+numbers+"($0) "+operator[:1]+" "+numbers+"($1))")
	}
	return w.Common(v)
}

func (w *writer) selection(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	args := w.Args(v)
	if w.TypeOp(w.TypeOf(args[0])) == spirv.OpTypeVector && w.IsSplat(args[0]) {
		w.setOperand(v, 0, w.Args(args[0])[0])
		args = w.Args(v)
	}
	kind, _ := w.KindOf(t)
	switch {
	case w.TypeOf(args[0]) == w.Bool() && kind == ir.NotScalar && w.dialect.isES: // WebGL has no ?: for aggregates.
		return w.Helper("choose", t, args, []string{"condition", "x", "y"}, func(p []ir.Value) ir.Value {
			w.If(p[0])
			w.Do(spirv.OpReturnValue, p[1])
			w.End()
			return p[2]
		})
	case w.TypeOf(args[0]) == w.Bool():
		return w.Common(v)
	case kind == ir.Float || w.has(&integerMix):
		return w.As(v, "mix($2, $1, $0)")
	}
	return w.Helper("choose", t, args, []string{"condition", "x", "y"}, func(p []ir.Value) ir.Value {
		return w.Columns(t, func(i int) ir.Value {
			return w.Select(w.Extract(p[0], i), w.Extract(p[1], i), w.Extract(p[2], i))
		})
	})
}

func (w *writer) integerArithmetic(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	switch op {
	case spirv.OpSMod: // Vulkan leaves it undefined for negative operands, as GLSL does %.
		return w.Operator(v, "%")
	case spirv.OpSRem:
		return w.Idiom(ir.OpRemainder, t, w.Args(v)...)
	case spirv.OpIAddCarry, spirv.OpISubBorrow, spirv.OpUMulExtended, spirv.OpSMulExtended:
		if _, width := w.KindOf(w.Part(t, 0)); width == 32 && w.has(&bitFunctions) {
			return w.extendedArithmetic(v)
		}
	}
	if ir.OpClass(op) == ir.PackedDot && w.dialect.isVulkan && w.asksFor(spirv.CapabilityDotProduct) {
		if _, width := w.KindOf(t); width >= 32 { // GLSL has no narrower result.
			return w.integerDot(v)
		}
	}
	return w.Common(v)
}

// withOutput spells a function whose last parameter is written to. It returns a structure of its two results.
func (w *writer) withOutput(template string, pair ir.Type, args ...ir.Value) ir.Value {
	second := w.Var(w.Part(pair, 1))
	first := w.Spell(ir.Writes, template, w.Part(pair, 0), append(slices.Clip(args), second)...)
	return w.Construct(pair, first, w.Load(second))
}

func (w *writer) extendedArithmetic(v ir.Value) ir.Value {
	pair := w.TypeOf(v)
	args := w.Args(v)
	template := "umulExtended($*)"
	kind := ir.Uint
	switch w.Op(v) {
	case spirv.OpIAddCarry:
		return w.withOutput("uaddCarry($*)", pair, args...)
	case spirv.OpISubBorrow:
		return w.withOutput("usubBorrow($*)", pair, args...)
	case spirv.OpSMulExtended:
		template = "imulExtended($*)"
		kind = ir.Int
	}
	t := w.Part(pair, 0)
	high := w.Var(w.WithKind(t, kind))
	low := w.Var(w.WithKind(t, kind))
	w.Module.Name(high, "high")
	w.Module.Name(low, "low")
	w.Spell(ir.Writes, template, 0, w.Cast(args[0], kind), w.Cast(args[1], kind), high, low)
	return w.Construct(pair, w.Bitcast(t, w.Load(low)), w.Bitcast(t, w.Load(high)))
}

// integerDot spells the dot products that a shader has asked the device for.
func (w *writer) integerDot(v ir.Value) ir.Value {
	w.enable("GL_EXT_integer_dot_product")
	op := w.Op(v)
	args := w.Args(v)
	left := ir.Int
	right := ir.Uint
	switch op {
	case spirv.OpUDot, spirv.OpUDotAccSat:
		left = ir.Uint
	case spirv.OpSDot, spirv.OpSDotAccSat:
		right = ir.Int
	}
	name := "dot"
	if w.Parts(w.TypeOf(args[0])) == 0 {
		name = "dotPacked4x8"
	}
	operands := []ir.Value{w.Cast(args[0], left), w.Cast(args[1], right)}
	if len(args) > 2 && !args[2].IsLit() {
		name += "AccSat"
		operands = append(operands, w.Cast(args[2], left))
	}
	return w.Bitcast(w.TypeOf(v), w.Spell(ir.Pure, name+"EXT($*)", w.WithKind(w.TypeOf(v), left), operands...))
}

func (w *writer) math(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	args := w.Args(v)
	switch w.Op(v) {
	case spirv.OpFMod:
		return w.As(v, "mod($*)")
	case spirv.OpOuterProduct:
		return w.As(v, "outerProduct($*)")
	case spirv.GLSLRoundEven:
		return w.As(v, "roundEven($0)")
	case spirv.GLSLInverseSqrt:
		return w.As(v, "inversesqrt($0)")
	case spirv.GLSLAtan2:
		return w.As(v, "atan($*)")
	case spirv.GLSLMatrixInverse:
		return w.As(v, "inverse($0)")
	case spirv.GLSLFma:
		if !w.has(&fusedMultiply) {
			return w.Apply(spirv.OpFAdd, w.Apply(spirv.OpFMul, args[0], args[1]), args[2])
		}
	case spirv.GLSLRefract:
		if scalar, _ := w.Lanes(t); scalar != w.TypeOf(args[2]) {
			w.setOperand(v, 2, w.Emit(spirv.OpFConvert, scalar, args[2]))
		}
	case spirv.GLSLNClamp:
		if w.input.IgnoresNaNs {
			return w.clamp(args[0], args[1], args[2])
		}
	case spirv.GLSLModf:
		return w.As(v, "modf($*)")
	case spirv.GLSLModfStruct:
		return w.withOutput("modf($*)", t, args[0])
	case spirv.GLSLLdexp, spirv.GLSLFrexp, spirv.GLSLFrexpStruct:
		return w.exponent(v)
	case spirv.GLSLFMin, spirv.GLSLFMax, spirv.GLSLFClamp, spirv.GLSLUMin, spirv.GLSLUMax, spirv.GLSLUClamp,
		spirv.GLSLSMin, spirv.GLSLSMax, spirv.GLSLSClamp:
		w.narrowSplats(args[1:])
	case spirv.GLSLFMix:
		w.narrowSplats(args[2:])
	}
	return w.Common(v)
}

// narrowSplats replaces some vectors by scalars, for a function that takes those too, if each is one scalar repeated.
func (w *writer) narrowSplats(operands []ir.Value) {
	if slices.ContainsFunc(operands, func(a ir.Value) bool { return !w.IsSplat(a) }) {
		return
	}
	for i, a := range operands {
		operands[i] = w.Args(a)[0]
	}
}

// clamp is min(max(x, low), high). GLSL's own is undefined if the bounds are crossed.
func (w *writer) clamp(x, low, high ir.Value) ir.Value {
	_, lanes := w.Lanes(w.TypeOf(x))
	areOrdered := w.IsConstant(low) && w.IsConstant(high)
	for i := 0; areOrdered && i < lanes; i++ {
		areOrdered = w.Lane(low, i).Float() <= w.Lane(high, i).Float()
	}
	if areOrdered {
		return w.Apply(spirv.GLSLFClamp, x, low, high)
	}
	return w.Apply(spirv.GLSLFMin, w.Apply(spirv.GLSLFMax, x, low), high)
}

// exponent spells ldexp and frexp, whose exponents are ints. The older versions have neither.
func (w *writer) exponent(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	args := w.Args(v)
	x := args[0]
	integers := w.Like(w.TypeOf(x), w.I32())
	switch {
	case w.Op(v) == spirv.GLSLFrexp:
		pair := w.Emit(spirv.GLSLFrexpStruct, w.NewStruct(ir.Value(t), ir.Value(w.pointee(args[1]))), x)
		w.Store(args[1], w.Extract(pair, 1))
		return w.Extract(pair, 0)
	case w.Op(v) == spirv.GLSLLdexp && w.has(&bitFunctions):
		w.setOperand(v, 1, w.Resize(integers, args[1], true))
		return w.Common(v)
	case w.Op(v) == spirv.GLSLLdexp:
		return w.scaleByPowerOfTwo(x, w.Resize(integers, args[1], true))
	case !w.has(&bitFunctions):
		return w.splitExponent(t, x)
	}
	power := w.Var(integers)
	fraction := w.Spell(ir.Writes, "frexp($*)", w.TypeOf(x), x, power)
	return w.Construct(t, fraction, w.Resize(w.Part(t, 1), w.Load(power), true))
}

func (w *writer) idiom(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	if w.Op(v) == ir.OpSaturate && !w.input.IgnoresNaNs {
		return w.UnaryHelper("saturate", t, w.Args(v)[0], func(x ir.Value) ir.Value {
			zero := w.Number(t, 0)
			isPositive := w.Compare(spirv.OpFOrdGreaterThan, x, zero)
			return w.Select(isPositive, w.Apply(spirv.GLSLFMin, x, w.Number(t, 1)), zero)
		})
	}
	return w.Common(v)
}

// other raises what belongs to no class of arithmetic.
func (w *writer) other(v ir.Value) ir.Value {
	switch w.Op(v) {
	case spirv.OpFunctionCall, spirv.OpReturn, spirv.OpReturnValue, spirv.OpUnreachable:
		return w.Common(v)
	case spirv.OpKill, spirv.OpTerminateInvocation:
		return w.As(v, "discard")
	case spirv.OpDemoteToHelperInvocation:
		w.enable("GL_EXT_demote_to_helper_invocation")
		return w.As(v, "demote")
	case spirv.OpIsHelperInvocationEXT:
		w.enable("GL_EXT_demote_to_helper_invocation")
		return w.As(v, "helperInvocationEXT()")
	case spirv.OpBeginInvocationInterlockEXT:
		return w.As(v, "beginInvocationInterlockARB()")
	case spirv.OpEndInvocationInterlockEXT:
		return w.As(v, "endInvocationInterlockARB()")
	case spirv.OpEmitVertex:
		return w.As(v, "EmitVertex()")
	case spirv.OpEndPrimitive:
		return w.As(v, "EndPrimitive()")
	case spirv.OpEmitStreamVertex:
		return w.onStream(v, "EmitStreamVertex($0)")
	case spirv.OpEndStreamPrimitive:
		return w.onStream(v, "EndStreamPrimitive($0)")
	case spirv.OpSetMeshOutputsEXT:
		return w.As(v, "SetMeshOutputsEXT($*)")
	case spirv.OpEmitMeshTasksEXT:
		return w.As(v, "EmitMeshTasksEXT($0, $1, $2)")
	case spirv.OpReadClockKHR:
		return w.clock(v)
	case spirv.NonSemanticDebugPrintf:
		return w.debugPrintf(v)
	case spirv.OpAssumeTrueKHR: // These two only help a compiler.
		return 0
	case spirv.OpExpectKHR:
		return w.Args(v)[0]
	}
	for _, raise := range [...]func(ir.Value) (ir.Value, bool){w.ray, w.cooperative, w.intrinsic} {
		if result, ok := raise(v); ok {
			return result
		}
	}
	return w.Common(v)
}

func (w *writer) onStream(v ir.Value, template string) ir.Value {
	w.need(&streams)
	args := w.Args(v)
	w.setOperand(v, 0, w.Integer(w.I32(), w.Int(args[0])))
	return w.As(v, template)
}

func (w *writer) clock(v ir.Value) ir.Value {
	name := "clock"
	suffix := "ARB()"
	extension := "GL_ARB_shader_clock"
	if w.Int(w.Args(v)[0]) == int64(spirv.ScopeDevice) {
		name = "clockRealtime"
		suffix = "EXT()"
		extension = "GL_EXT_shader_realtime_clock"
	}
	w.needVulkan("a clock", extension)
	if w.Type(w.TypeOf(v)) == "uvec2" {
		name += "2x32"
	}
	return w.As(v, name+suffix)
}

func (w *writer) debugPrintf(v ir.Value) ir.Value {
	w.needVulkan("debugPrintfEXT", "GL_EXT_debug_printf")
	format := w.Args(v)[0]
	w.SetName(format, quote(w.Strings[w.Args(format)[0].Lit()]))
	return w.As(v, "debugPrintfEXT($*)")
}

// quote returns a string literal that none of a text's characters can end.
func quote(s string) string {
	quoted := []byte{'"'}
	for _, c := range []byte(s) {
		switch {
		case c == '"' || c == '\\':
			quoted = append(quoted, '\\', c)
		case c == '\n':
			quoted = append(quoted, `\n`...)
		case c < ' ' || c > '~':
			quoted = fmt.Appendf(quoted, `\%03o`, c)
		default:
			quoted = append(quoted, c)
		}
	}
	return string(append(quoted, '"'))
}
