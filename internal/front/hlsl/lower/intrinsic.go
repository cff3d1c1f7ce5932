package lower

import (
	"math"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// intrinsic lowers the call of a built-in function. Those that take places or resources come first.
func (l *Lowerer) intrinsic(e *check.Expr) ir.Value {
	switch name := e.Name; {
	case strings.HasPrefix(name, "Interlocked"):
		l.interlocked(e)
	case strings.HasPrefix(name, "EvaluateAttribute"), name == "GetAttributeAtVertex":
		return l.interpolate(e)
	case name == "TraceRay", name == "CallShader":
		l.callShader(e)
	case strings.HasPrefix(name, "ext_execution_mode"):
		l.executionMode(e)
	case name == "DispatchMesh":
		l.dispatchMesh(e)
	case name == "NonUniformResourceIndex":
		l.nonUniformUses++
		return l.value(e.Args[0])
	case strings.Contains(name, "Wave"), strings.HasPrefix(name, "Quad"):
		return l.wave(e, l.values(e, e.Args))
	case strings.Contains(name, "MemoryBarrier"):
		l.barrier(name)
	default:
		return l.onValues(e, l.values(e, e.Args))
	}
	return 0
}

func (l *Lowerer) onValues(e *check.Expr, args []ir.Value) ir.Value {
	switch e.Name {
	case "mul":
		return l.multiply(e, args[0], args[1])
	case "transpose":
		return l.transpose(args[0], e.Args[0].Type)
	case "determinant":
		if !hasRows(e.Args[0].Type) {
			return args[0]
		}
		return l.b.Emit(spirv.GLSLDeterminant, l.typeOf(e.Type), args[0])
	case "all", "any":
		return l.vote(e.Op, l.convertNumbers(args[0], e.Args[0].Type, l.Like(e.Args[0].Type, check.Bool)))
	case "clip":
		t := e.Args[0].Type
		l.b.If(l.vote(spirv.OpAny, l.binary(cpp.Less, t, args[0], l.b.Zero(l.typeOf(t)))))
		l.discard("clip")
		l.b.End()
		return 0
	case "sincos":
		l.output(e.Args[1], l.apply(spirv.GLSLSin, e.Args[0].Type, args[0]))
		l.output(e.Args[2], l.apply(spirv.GLSLCos, e.Args[0].Type, args[0]))
		return 0
	case "modf":
		whole := l.apply(spirv.GLSLTrunc, e.Type, args[0])
		l.output(e.Args[1], whole)
		return l.byRow(e.Type, []ir.Value{args[0], whole}, l.fraction)
	case "frexp":
		l.output(e.Args[1], l.byRow(e.Type, args[:1], func(t ir.Type, x []ir.Value) ir.Value {
			return l.convertLanes(t, l.b.Extract(l.frexp(x[0]), 1))
		}))
		mantissa := func(_ ir.Type, x []ir.Value) ir.Value { return l.b.Extract(l.frexp(x[0]), 0) }
		return l.byRow(e.Type, args[:1], mantissa)
	case "asuint":
		if len(args) > 1 {
			l.splitDouble(e, args[0])
			return 0
		}
	}
	if v, isDone := l.stageIntrinsic(e, args); isDone {
		return v
	}
	if ir.OpClass(e.Op) == ir.Derivative {
		l.needDerivatives(e.Name)
	}
	return l.byRow(e.Type, args, func(t ir.Type, rows []ir.Value) ir.Value { return l.arithmetic(e, t, rows) })
}

// vote gives all or any of the Booleans in a scalar, a vector or a matrix.
func (l *Lowerer) vote(op spirv.Op, v ir.Value) ir.Value {
	switch t := l.b.TypeOf(v); {
	case l.b.IsArray(t):
		rows := l.b.Vector(l.b.Bool(), l.b.Parts(t))
		return l.vote(op, l.b.Columns(rows, func(i int) ir.Value { return l.vote(op, l.b.Extract(v, i)) }))
	case l.b.Parts(t) > 0:
		return l.b.Emit(op, l.b.Bool(), v)
	}
	return v
}

// fraction takes a number and its whole part. That of an infinity is 0.
func (l *Lowerer) fraction(t ir.Type, x []ir.Value) ir.Value {
	isWhole := l.b.Compare(spirv.OpFOrdEqual, x[0], x[1])
	return l.b.Select(isWhole, l.b.Number(t, 0), l.b.Apply(spirv.OpFSub, x[0], x[1]))
}

func (l *Lowerer) frexp(x ir.Value) ir.Value {
	t := l.b.TypeOf(x)
	return l.b.Emit(spirv.GLSLFrexpStruct, l.b.NewStruct(ir.Value(t), ir.Value(l.b.Like(t, l.b.I32()))), x)
}

func (l *Lowerer) splitDouble(e *check.Expr, v ir.Value) {
	for half, arg := range e.Args[1:] {
		l.output(arg, l.byElement(arg.Type, func(row, column int) ir.Value {
			words := l.b.Emit(spirv.OpBitcast, l.b.Vector(l.b.U32(), 2), l.element(v, e.Args[0].Type, row, column))
			return l.b.Extract(words, half)
		}))
	}
}

func (l *Lowerer) dot(x, y ir.Value) ir.Value {
	t := l.b.TypeOf(x)
	scalar, n := l.b.Lanes(t)
	switch kind, _ := l.b.KindOf(t); {
	case kind == ir.Float && n > 1:
		return l.b.Emit(spirv.OpDot, scalar, x, y)
	case kind == ir.Float:
		return l.b.Apply(spirv.OpFMul, x, y)
	case n > 1:
		return l.b.Idiom(ir.OpIntegerDot, scalar, x, y)
	}
	return l.b.Apply(spirv.OpIMul, x, y)
}

// multiply lowers mul. Since HLSL's rows are SPIR-V's columns, the operands change places.
func (l *Lowerer) multiply(e *check.Expr, x, y ir.Value) ir.Value {
	left := e.Args[0].Type
	right := e.Args[1].Type
	isNative := func(t *check.Type) bool { return hasRows(t) || t.Kind == check.VectorKind }
	if e.Type.Scalar.IsFloat() && isNative(left) && isNative(right) {
		return l.b.Multiply(l.typeOf(e.Type), y, x)
	}
	if right.Kind == check.VectorKind {
		right = l.Matrix(right.Scalar, right.Columns, 1)
	}
	line := l.b.Vector(l.scalar(e.Type.Scalar), left.Columns)
	return l.byElement(l.Matrix(e.Type.Scalar, left.Rows, right.Columns), func(row, column int) ir.Value {
		across := l.byLane(line, func(i int) ir.Value { return l.element(x, left, row, i) })
		down := l.byLane(line, func(i int) ir.Value { return l.element(y, right, i, column) })
		return l.dot(across, down)
	})
}

// arithmetic lowers a function of scalars or vectors, whose result has type t.
func (l *Lowerer) arithmetic(e *check.Expr, t ir.Type, args []ir.Value) ir.Value {
	b := &l.b
	s := e.Args[0].Type.Scalar
	x := args[0]
	switch e.Name {
	case "abs":
		if s.IsUnsigned() {
			return x
		}
		return b.Apply(numbers(e.Op, spirv.GLSLSAbs, 0).of(s), x)
	case "min":
		return b.Apply(numbers(e.Op, spirv.GLSLSMin, spirv.GLSLUMin).of(s), args...)
	case "max":
		return b.Apply(numbers(e.Op, spirv.GLSLSMax, spirv.GLSLUMax).of(s), args...)
	case "clamp":
		if !s.IsFloat() {
			return b.Idiom(ir.OpIntegerClamp, t, args...)
		}
		return b.Apply(spirv.GLSLNMin, b.Apply(spirv.GLSLNMax, x, args[1]), args[2])
	case "sign":
		if s.IsUnsigned() {
			return l.convertLanes(t, l.convertLanes(b.Like(t, b.Bool()), x))
		}
		return l.convertLanes(t, b.Apply(numbers(spirv.GLSLFSign, spirv.GLSLSSign, 0).of(s), x))
	case "mad":
		return b.Apply(operatorFamily(cpp.Add).of(s), b.Apply(operatorFamily(cpp.Mul).of(s), x, args[1]), args[2])
	case "dot":
		return l.dot(x, args[1])
	case "saturate":
		return b.Idiom(ir.OpSaturate, t, x)
	case "smoothstep":
		return b.Idiom(ir.OpSmoothStep, t, args...)
	case "rcp":
		return b.Apply(spirv.OpFDiv, b.Number(t, 1), x)
	case "log10":
		return b.Apply(spirv.OpFMul, b.Apply(spirv.GLSLLog2, x), b.Number(t, math.Ln2/math.Ln10))
	case "ldexp":
		return b.Apply(spirv.OpFMul, x, b.Apply(spirv.GLSLExp2, args[1]))
	case "isfinite", "isnormal":
		return l.classify(x, e.Name == "isnormal")
	case "dst":
		product := b.Apply(operatorFamily(cpp.Mul).of(s), b.Extract(x, 1), b.Extract(args[1], 1))
		return b.Construct(t, b.Number(l.scalar(s), 1), product, b.Extract(x, 2), b.Extract(args[1], 3))
	case "lit":
		return l.lit(t, x, args[1], args[2])
	case "dot2add":
		wide := b.Vector(b.F32(), 2)
		return b.Apply(spirv.OpFAdd, l.dot(l.convertLanes(wide, x), l.convertLanes(wide, args[1])), args[2])
	}
	if v := l.bits(e, t, args); v != 0 {
		return v
	}
	if _, width := b.KindOf(t); width == 16 && ir.OpClass(e.Op) == ir.Derivative { // Vulkan has these in 32 bits.
		return l.convertLanes(t, b.Apply(e.Op, l.convertLanes(b.Like(t, b.F32()), x)))
	}
	return b.Emit(e.Op, t, args...)
}

// classify tests whether floats are finite, and perhaps also whether they are neither zero nor subnormal.
func (l *Lowerer) classify(x ir.Value, needsNormal bool) ir.Value {
	b := &l.b
	t := b.Like(b.TypeOf(x), b.Bool())
	isSpecial := b.Apply(spirv.OpLogicalOr, b.Emit(spirv.OpIsNan, t, x), b.Emit(spirv.OpIsInf, t, x))
	isFinite := b.Apply(spirv.OpLogicalNot, isSpecial)
	if !needsNormal {
		return isFinite
	}
	_, width := b.KindOf(b.TypeOf(x))
	least := [...]float64{1: 0x1p-14, 2: 0x1p-126, 4: 0x1p-1022}[width/16]
	isLarge := b.Compare(spirv.OpFOrdGreaterThanEqual, b.Apply(spirv.GLSLFAbs, x), b.Number(b.TypeOf(x), least))
	return b.Apply(spirv.OpLogicalAnd, isFinite, isLarge)
}

func (l *Lowerer) lit(t ir.Type, light, half, exponent ir.Value) ir.Value {
	b := &l.b
	zero := b.Number(b.TypeOf(light), 0)
	one := b.Number(b.TypeOf(light), 1)
	isDark := b.Compare(spirv.OpFOrdLessThan, b.Apply(spirv.GLSLNMin, light, half), zero)
	specular := b.Select(isDark, zero, b.Apply(spirv.GLSLPow, half, exponent))
	return b.Construct(t, one, b.Apply(spirv.GLSLNMax, light, zero), specular, one)
}
