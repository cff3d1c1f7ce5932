package hlsl

import (
	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Raise gives an instruction its spelling, or returns what stands for it.
func (w *writer) Raise(v ir.Value) ir.Value {
	switch {
	case w.mayOverflowNarrow(v):
		return w.narrow(v)
	case w.mustWiden(v):
		return w.widen(v)
	}
	return w.byClass(v)
}

func (w *writer) byClass(v ir.Value) ir.Value {
	op := w.Op(v)
	switch ir.OpClass(op) {
	case ir.Constant, ir.Composite:
		return w.composite(v)
	case ir.Memory:
		return w.memory(v)
	case ir.Atomic:
		return w.atomic(v)
	case ir.Barrier:
		return w.barrier(v)
	case ir.ImageOp:
		return w.imageAccess(v)
	case ir.ImageQuery:
		return w.imageQuery(v)
	case ir.Subgroup, ir.SubgroupArithmetic:
		return w.wave(v)
	case ir.Math, ir.Derivative:
		return w.math(v)
	case ir.Logical:
		return w.logical(v)
	}

	switch op {
	case spirv.OpFunctionCall:
		w.checkSamplerArguments(v)
	case spirv.OpDemoteToHelperInvocation, spirv.OpKill, spirv.OpTerminateInvocation:
		return w.As(v, "discard")
	case spirv.OpIsHelperInvocationEXT:
		w.require(model66, "asking whether an invocation is a helper")
		return w.As(v, "IsHelperLane()")
	case spirv.OpBitcast:
		return w.bitcast(v)
	case spirv.OpConvertUToPtr, spirv.OpConvertPtrToU:
		w.Unsupported(v, "a buffer reference")
	}
	return w.arithmetic(v)
}

// composite raises what makes or takes apart a constant, a vector, a matrix, an array or a structure. The last two have
// no constructors, only initializer lists.
func (w *writer) composite(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	switch w.Op(v) {
	case spirv.OpConstant:
		return w.literal(v)
	case spirv.OpConstantNull:
		return w.zero(v)
	case spirv.OpCompositeConstruct, spirv.OpConstantComposite:
		switch {
		case w.layouts[t] != nil:
			return w.AsInitializer(w.Spell(ir.Pure, "", t, w.withPadding(t, w.Args(v))...), "{$*}")
		case w.isAggregate(t):
			return w.AsInitializer(v, "{$*}")
		case w.IsSplat(v):
			return w.As(v, "($t)$0")
		}
	}
	return w.Common(v)
}

func (w *writer) isAggregate(t ir.Type) bool {
	return w.IsArray(t) || w.TypeOp(t) == spirv.OpTypeStruct
}

func (w *writer) isVector(t ir.Type) bool { return w.TypeOp(t) == spirv.OpTypeVector }

func (w *writer) memory(v ir.Value) ir.Value {
	args := w.Args(v)
	switch w.Op(v) {
	case spirv.OpAccessChain:
		if members := w.flattened[args[0]]; members != nil {
			return w.Access(members[w.Int(args[1])], args[2:]...)
		}
		w.keepIndicesInRange(v)
		w.indexDescriptors(v)
	case spirv.OpLoad:
		if members := w.flattened[args[0]]; members != nil {
			parts := make([]ir.Value, len(members))
			for i, member := range members {
				parts[i] = w.Load(member)
			}
			return w.Construct(w.TypeOf(v), parts...)
		}
	case spirv.OpStore:
		if w.model.isForFXC() && w.splitStore(args[0], args[1]) {
			return 0
		}
	case spirv.OpImageTexelPointer:
		return w.Spell(ir.Pure, "$0[$1]", w.TypeOf(v), args[0], w.Cast(args[1], ir.Uint))
	}
	return w.Common(v)
}

// keepIndicesInRange clamps the constant indices of an access chain. One that is out of range is undefined in the IR,
// often in code that never runs, and an error in HLSL.
func (w *writer) keepIndicesInRange(chain ir.Value) {
	args := w.Args(chain)
	t, _ := w.Pointee(w.TypeOf(args[0]))
	for i := 1; i < len(args) && t != 0; i++ {
		count := uint64(w.Parts(t))
		if w.TypeOp(t) == spirv.OpTypeArray {
			count = uint64(w.length(t))
		}
		member := uint64(0)
		if index := w.Default(args[i]); index != 0 {
			member = uint64(w.Int(index))
		}
		if count > 0 && member >= count {
			last := w.Uint(uint32(count - 1))
			w.Args(chain)[i] = last
		}
		t = w.Part(t, int(member))
	}
}

// logical raises the operations on Booleans. HLSL 2021 has &&, || and ?: only for scalars, and earlier versions lack
// the functions that it has in their place. What is written here means the same in all.
func (w *writer) logical(v ir.Value) ir.Value {
	op := w.Op(v)
	isVector := w.isVector(w.TypeOf(v))
	switch {
	case op == spirv.OpSelect:
		return w.selection(v)
	case op == spirv.OpLogicalAnd && isVector:
		return w.Operator(v, "&")
	case op == spirv.OpLogicalOr && isVector:
		return w.Operator(v, "|")
	}
	return w.Common(v)
}

func (w *writer) selection(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	args := w.Args(v)
	kind, _ := w.KindOf(t)
	mayConvert := kind > ir.Bool && !w.isHalf(t) && w.TypeOf(args[0]) == w.Like(t, w.Bool())
	isZero := func(c ir.Value) bool { return c == w.Number(t, 0) || c == w.Zero(t) }
	if mayConvert && args[1] == w.Number(t, 1) && isZero(args[2]) {
		return w.As(v, "$t($0)")
	}
	args = w.Args(v) // Making those constants may have moved them.
	args[0] = w.unsplat(args[0])
	switch {
	case w.isAggregate(t):
		return w.Helper("choose", t, args, choiceNames[:], func(p []ir.Value) ir.Value {
			w.If(p[0])
			w.Do(spirv.OpReturnValue, p[1])
			w.End()
			return p[2]
		})
	case w.isVector(w.TypeOf(args[0])):
		return w.Helper("select_"+w.Type(t), t, args, choiceNames[:], w.selectLanes)
	}
	return w.As(v, "$0 ? $1 : $2")
}

var choiceNames = [...]string{"condition", "if_true", "if_false"}

func (w *writer) selectLanes(args []ir.Value) ir.Value {
	return w.eachLane(w.TypeOf(args[1]), func(i int) ir.Value {
		return w.Select(w.Extract(args[0], i), w.Extract(args[1], i), w.Extract(args[2], i))
	})
}

// eachLane makes a scalar or a vector one component at a time.
func (w *writer) eachLane(t ir.Type, lane func(i int) ir.Value) ir.Value {
	if !w.isVector(t) {
		return lane(0)
	}
	return w.Columns(t, lane)
}

// lane returns a component of a vector, or a scalar itself.
func (w *writer) lane(v ir.Value, i int) ir.Value {
	if !w.isVector(w.TypeOf(v)) {
		return v
	}
	return w.Extract(v, i)
}

// unsplat returns the scalar that a vector has in every component, or else the value itself.
func (w *writer) unsplat(v ir.Value) ir.Value {
	if w.isVector(w.TypeOf(v)) && w.IsSplat(v) && w.Index.NameOf(v) == "" {
		return w.Args(v)[0]
	}
	return v
}

// arithmetic raises the operators, and the operations on bits and on matrices.
func (w *writer) arithmetic(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	args := w.Args(v)
	switch op {
	case spirv.OpMatrixTimesVector, spirv.OpVectorTimesMatrix, spirv.OpMatrixTimesMatrix:
		return w.product(v)
	case spirv.OpDot:
		if w.widthOf(t) == 64 {
			return w.sumOfLanes(w.Apply(spirv.OpFMul, args...))
		}
	case spirv.OpFDot2MixAcc32VALVE:
		return w.Apply(spirv.OpFAdd, w.Emit(spirv.OpDot, t, w.asSingle(args[0]), w.asSingle(args[1])), args[2])
	case spirv.OpFRem:
		w.refuseDoubles(v)
		return w.As(v, "fmod($*)")
	case ir.OpSaturate:
		return w.As(v, "saturate($0)")
	case ir.OpSmoothStep:
		return w.As(v, "smoothstep($*)")
	case spirv.OpQuantizeToF16:
		return w.As(v, "f16tof32(f32tof16($0))")
	case spirv.GLSLPackHalf2x16:
		return w.Helper("pack_halves", t, args, []string{"v"}, func(p []ir.Value) ir.Value {
			bits := w.Spell(ir.Pure, "f32tof16($0)", w.Vector(w.U32(), 2), p[0])
			high := w.Apply(spirv.OpShiftLeftLogical, w.Extract(bits, 1), w.Uint(16))
			return w.Bitcast(t, w.Apply(spirv.OpBitwiseOr, w.Extract(bits, 0), high))
		})
	case spirv.GLSLUnpackHalf2x16:
		return w.Spell(ir.Pure, "f16tof32(uint2($0 & 0xffffu, $0 >> 16))", t, w.Cast(args[0], ir.Uint))
	case spirv.GLSLPackDouble2x32, spirv.GLSLUnpackDouble2x32:
		return w.Bitcast(t, args[0])

	case spirv.OpBitCount:
		return w.onUnsigned("countbits($0)", t, args[0])
	case spirv.OpBitReverse:
		return w.onUnsigned("reversebits($0)", t, args[0])
	case spirv.GLSLFindILsb:
		return w.onUnsigned("firstbitlow($0)", t, args[0])
	case spirv.GLSLFindUMsb:
		return w.onUnsigned("firstbithigh($0)", t, args[0])
	case spirv.GLSLFindSMsb:
		return w.As(v, "$t(firstbithigh($0))")
	case spirv.OpShiftLeftLogical, spirv.OpShiftRightArithmetic:
		if kind, _ := w.KindOf(t); kind == ir.Int && w.Op(args[0]) == spirv.OpConstant {
			typed := w.Spell(ir.Pure, "$t($0)", t, args[0]) // DXC would shift a bare literal in 64 bits.
			w.Args(v)[0] = typed
		}
	}
	if text.OperatorOf(op) != "" {
		w.broadcast(v)
	}
	return w.Common(v)
}

// broadcast lets one operand of an operator be a scalar in the place of a vector, since HLSL repeats it by itself.
func (w *writer) broadcast(v ir.Value) {
	args := w.Args(v)
	isVector := func(a ir.Value) bool { return w.isVector(w.TypeOf(a)) }
	if !isVector(args[0]) || !isVector(args[1]) {
		return
	}
	args[1] = w.unsplat(args[1])
	operator := text.OperatorOf(w.Op(v))
	if isVector(args[1]) && operator != "<<" && operator != ">>" {
		args[0] = w.unsplat(args[0])
	}
}

// onUnsigned calls a built-in that takes and gives unsigned integers.
func (w *writer) onUnsigned(template string, t ir.Type, x ir.Value) ir.Value {
	result := w.Spell(ir.Pure, template, w.Like(t, w.U32()), w.Cast(x, ir.Uint))
	return w.Resize(t, result, true)
}

// widthOf returns that of the scalars in a scalar, a vector or a matrix.
func (w *writer) widthOf(t ir.Type) int {
	if w.TypeOp(t) == spirv.OpTypeMatrix {
		t = w.Part(t, 0)
	}
	_, width := w.KindOf(t)
	return width
}

func (w *writer) sumOfLanes(v ir.Value) ir.Value {
	add := spirv.OpIAdd
	if kind, _ := w.KindOf(w.TypeOf(v)); kind == ir.Float {
		add = spirv.OpFAdd
	}
	sum := w.Extract(v, 0)
	for i := 1; i < w.Parts(w.TypeOf(v)); i++ {
		sum = w.Apply(add, sum, w.Extract(v, i))
	}
	return sum
}

// product multiplies by a matrix. Each is the transpose of what the source means, so the operands change places. Not
// every compiler has mul for halves and doubles, which are multiplied column by column.
func (w *writer) product(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	if w.widthOf(t) == 32 {
		return w.As(v, "mul($1, $0)")
	}
	return w.Helper("multiply", t, w.Args(v), []string{"a", "b"}, func(p []ir.Value) ir.Value {
		switch op {
		case spirv.OpVectorTimesMatrix:
			return w.Columns(t, func(i int) ir.Value {
				return w.Emit(spirv.OpDot, w.Part(t, 0), p[0], w.Extract(p[1], i))
			})
		case spirv.OpMatrixTimesMatrix:
			return w.Columns(t, func(i int) ir.Value { return w.Multiply(w.Part(t, 0), p[0], w.Extract(p[1], i)) })
		}
		term := func(i int) ir.Value { return w.Multiply(t, w.Extract(p[0], i), w.Extract(p[1], i)) }
		sum := term(0)
		for i := 1; i < w.Parts(w.TypeOf(p[1])); i++ {
			sum = w.Apply(spirv.OpFAdd, sum, term(i))
		}
		return sum
	})
}
