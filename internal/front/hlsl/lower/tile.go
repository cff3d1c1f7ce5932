package lower

import (
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

func (l *Lowerer) tileType(t *check.Type) ir.Type {
	if l.job.Target.Version < spirv.V13 {
		l.unsupported("a cooperative matrix before Vulkan 1.1")
	}
	s := t.Shape
	return l.b.OtherType(spirv.OpTypeCooperativeMatrixKHR, ir.Value(l.typeOf(t.Element)),
		l.number(s.Scope), l.number(s.Rows), l.number(s.Columns), l.number(s.Use))
}

// tileMethod lowers an operation on a cooperative matrix. Some take only the type of their object.
func (l *Lowerer) tileMethod(e *check.Expr) ir.Value {
	b := &l.b
	t := l.typeOf(e.Args[0].Type)
	s := e.Args[0].Type.Element.Scalar
	switch e.Name {
	case "Length":
		return b.Emit(spirv.OpCooperativeMatrixLengthKHR, b.U32(), ir.Value(t))
	case "Splat":
		return l.unfolded(spirv.OpCompositeConstruct, t, l.value(e.Args[1]))
	case "Convert":
		return l.convertTile(e.Args[0].Type, e.Args[1].Type.Element.Scalar, l.value(e.Args[1]))
	case "Read", "Write":
		return l.tileAccess(e, t)
	}
	args := l.values(e, e.Args)
	operator := cpp.Div
	switch e.Name {
	case "Get":
		return b.Load(b.Access(b.Spill(args[0]), args[1]))
	case "With":
		changed := b.Spill(args[0])
		b.Store(b.Access(changed, args[2]), args[1])
		return b.Load(changed)
	case "Negate":
		return l.unfolded(numbers(spirv.OpFNegate, spirv.OpSNegate, spirv.OpSNegate).of(s), t, args...)
	case "Scale":
		return l.unfolded(spirv.OpMatrixTimesScalar, t, args...)
	case "AddProduct", "AddProductSaturating":
		return l.unfolded(spirv.OpCooperativeMatrixMulAddKHR, t, args[1], args[2], args[0], productOperands(e))
	case "Add":
		operator = cpp.Add
	case "Subtract":
		operator = cpp.Sub
	case "Multiply":
		operator = cpp.Mul
	}
	return l.unfolded(operatorFamily(operator).of(s), t, args...)
}

// unfolded adds an instruction even if its operands are constants.
func (l *Lowerer) unfolded(op spirv.Op, t ir.Type, args ...ir.Value) ir.Value {
	l.b.Folding = false
	v := l.b.Emit(op, t, args...)
	l.b.Folding = true
	return v
}

// productOperands returns the mask that says which of a, b, c and the result are signed, and whether sums saturate.
func productOperands(e *check.Expr) ir.Value {
	const saturates = 1 << 4
	mask := 0
	for bit, arg := range [...]int{1, 2, 0, 0} {
		if s := e.Args[arg].Type.Element.Scalar; s.IsInteger() && !s.IsUnsigned() {
			mask |= 1 << bit
		}
	}
	if e.Name == "AddProductSaturating" {
		mask |= saturates
	}
	return ir.Lit(mask)
}

func (l *Lowerer) convertTile(to *check.Type, from check.Scalar, v ir.Value) ir.Value {
	t := l.typeOf(to)
	s := to.Element.Scalar
	op := spirv.OpSConvert
	switch {
	case l.b.TypeOf(v) == t:
		return v
	case from.IsFloat():
		op = numbers(spirv.OpFConvert, spirv.OpConvertFToS, spirv.OpConvertFToU).of(s)
	case s.IsFloat():
		op = numbers(0, spirv.OpConvertSToF, spirv.OpConvertUToF).of(from)
	case s.Width() == from.Width():
		op = spirv.OpBitcast
	case from.IsUnsigned() && s.IsUnsigned():
		op = spirv.OpUConvert
	case from.IsUnsigned() && s.Width() > from.Width():
		l.unsupported("widening a cooperative matrix of unsigned integers to signed ones")
	}
	return l.unfolded(op, t, v)
}

// tileAccess reads or writes a cooperative matrix. What the memory operands say of other invocations becomes a flag.
func (l *Lowerer) tileAccess(e *check.Expr, t ir.Type) ir.Value {
	const sharing = spirv.MemoryAccessMakePointerAvailable | spirv.MemoryAccessMakePointerVisible |
		spirv.MemoryAccessNonPrivatePointer
	place := l.expr(e.Args[1])
	if place.form == inAddress {
		place = *place.parent
	}
	if place.form != inMemory || len(place.path) == 0 {
		l.failHere("a cooperative matrix lies in an array in a buffer or in groupshared memory")
	}
	rest := l.values(e, e.Args[2:])
	mask := spirv.MemoryAccess(l.b.Int(rest[2]))
	rest[2] = ir.Lit(uint32(mask & spirv.MemoryAccessNontemporal))
	op := spirv.OpCooperativeMatrixLoadKHR
	if e.Name == "Write" {
		op = spirv.OpCooperativeMatrixStoreKHR
		rest = append([]ir.Value{l.value(e.Args[0])}, rest...)
		t = 0
	}
	return l.withPointer(place, t, func(pointer ir.Value) ir.Value {
		v := l.b.Emit(op, t, append([]ir.Value{pointer}, rest...)...)
		if mask&sharing != 0 {
			l.b.Inst(v).Flags |= ir.Coherent
		}
		if mask&spirv.MemoryAccessVolatile != 0 {
			l.b.Inst(v).Flags |= ir.Volatile
		}
		return v
	})
}

func (l *Lowerer) address(e *check.Expr) operand {
	place := l.expr(e.Args[0])
	if place.form != inMemory {
		l.failHere("this part of a variable has no address")
	}
	return operand{t: e.Type, form: inAddress, parent: l.operands.New(place)}
}
