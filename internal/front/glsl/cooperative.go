package glsl

// This file has cooperative matrices, whose elements are spread over the invocations of a subgroup or a workgroup.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The parameters of a cooperative matrix. One of NV_cooperative_matrix has no use.
const (
	matrixScope = iota
	matrixRows
	matrixColumns
	matrixUse
)

// coopMatOf returns a cooperative matrix type.
func (c *compiler) coopMatOf(op spirv.Op, s scalar, args []ir.Value) *typ {
	if s == builtin.BFloat16 {
		c.b.Require(spirv.CapabilityBFloat16CooperativeMatrixKHR)
	} else if s > builtin.BFloat16 {
		c.b.Require(spirv.CapabilityFloat8CooperativeMatrixEXT)
	}
	return c.templateInstance(coopMat, "coopmat", op, s, args)
}

// mayEqual reports whether two of a type's parameters are equal, or can be meant to be once they are specialized.
func (c *compiler) mayEqual(x, y ir.Value) bool {
	isGiven := func(v ir.Value) bool { return c.b.Op(v) == spirv.OpSpecConstant }
	return x == y || (c.b.IsSpecConstant(x) || c.b.IsSpecConstant(y)) && (!isGiven(x) || !isGiven(y))
}

// hasUse reports whether a cooperative matrix can play that part in a product. One of NVIDIA's can play any.
func (c *compiler) hasUse(t *typ, use spirv.CooperativeMatrixUse) bool {
	return len(t.args) <= matrixUse || c.b.Int(c.b.Default(t.args[matrixUse])) == int64(use)
}

func (c *compiler) isAccumulator(t *typ) bool {
	return c.hasUse(t, spirv.CooperativeMatrixUseMatrixAccumulatorKHR)
}

// castCoopMat makes a cooperative matrix of a scalar or of another.
func (c *compiler) castCoopMat(t *typ, x *operand) ir.Value {
	b := &c.b
	from := x.t
	switch {
	case from.isScalar():
		v := c.convert(c.load(x), from, t.scalar)
		if c.body.function == nil && b.IsConstant(v) {
			return b.Composite(c.irType(t), v)
		} else if c.body.function == nil && b.IsSpecConstant(v) {
			return b.Derive(spirv.OpCompositeConstruct, c.irType(t), v)
		}
		return b.Emit(spirv.OpCompositeConstruct, c.irType(t), v)
	case from.op != t.op || !slices.EqualFunc(from.args[:matrixUse], t.args[:matrixUse], c.mayEqual):
	case slices.Equal(from.args, t.args):
		return c.convert(c.load(x), from, t.scalar)
	case slices.EqualFunc(from.args, t.args, c.mayEqual) && from.scalar != t.scalar:
		v := c.convert(c.load(x), from, t.scalar)
		b.Inst(v).Type = c.irType(t) // A conversion may name other specialization constants.
		return v
	case c.has(feature.NV_cooperative_matrix2) && c.isAccumulator(from):
		return b.Emit(spirv.OpCooperativeMatrixConvertNV, c.irType(t), c.convert(c.load(x), from, t.scalar))
	}
	c.fail(x.span, "%s cannot be made from %s", c.spell(t), c.spell(from))
	return 0
}

func (c *compiler) coopMatLength(t *typ) ir.Value {
	op := spirv.OpCooperativeMatrixLengthKHR
	if t.op == spirv.OpTypeCooperativeMatrixNV {
		op = spirv.OpCooperativeMatrixLengthNV
	}
	if c.body.function == nil {
		return c.b.Derive(op, c.b.U32(), ir.Value(c.irType(t)))
	}
	return c.b.Emit(op, c.b.U32(), ir.Value(c.irType(t)))
}

// coopMatArithmetic applies a binary operator. It returns no type if that does not take these operands.
func (c *compiler) coopMatArithmetic(k cpp.Kind, x, y operand) (*typ, ir.Value) {
	if k == cpp.Mul && x.t.isScalar() {
		x, y = y, x
	}
	switch {
	case x.t.scalar.IsConvertOnly():
	case k == cpp.Mul && y.t == c.scalarOf(x.t.scalar):
		return x.t, c.b.Apply(spirv.OpMatrixTimesScalar, x.value, y.value)
	case k == cpp.Mul && x.t.op != spirv.OpTypeCooperativeMatrixKHR:
	case k <= cpp.Div && x.t == y.t:
		return x.t, c.b.Apply(operationFor(x.t.scalar, &operations[k]), x.value, y.value)
	}
	return nil, 0
}

func (c *compiler) takeMatrix(call *invocation) *operand {
	x := c.take(call, "a cooperative matrix")
	op := spirv.OpTypeCooperativeMatrixKHR
	if call.id == builtin.CoopMatLoadNV || call.id == builtin.CoopMatStoreNV || call.id == builtin.CoopMatMulAddNV {
		op = spirv.OpTypeCooperativeMatrixNV
	}
	c.refuseType(x.t.op != op, call, x)
	return x
}

// takeBuffer takes an array in a buffer or in shared memory.
func (c *compiler) takeBuffer(call *invocation) operand {
	x := *c.take(call, "an array")
	class := c.classOf(&x)
	isInBuffer := class == spirv.StorageClassStorageBuffer || class == spirv.StorageClassPhysicalStorageBuffer
	isShared := class == spirv.StorageClassWorkgroup
	c.refuse(x.t.kind != array || !isInBuffer && !isShared, x.span,
		"this must be an array in a buffer, or a shared one")
	return x
}

// takeOffset takes an index or a number of bytes into an array.
func (c *compiler) takeOffset(call *invocation) operand {
	x := c.take(call, "an offset into the array")
	t := c.uintType()
	if x.t.isIndex() && x.t.scalar.Bits() == 64 && c.has(feature.EXT_shader_64bit_indexing) {
		t = c.scalarOf(builtin.Uint64)
	}
	return operand{t: t, span: x.span, value: c.coerce(x, t, "the offset")}
}

// takeElement takes an array and the index of the first element that a matrix has in it.
func (c *compiler) takeElement(call *invocation, writes bool) operand {
	buffer := c.takeBuffer(call)
	index := c.takeOffset(call)
	x := c.index(buffer, index)
	for x.t.kind == array {
		x = c.index(x, operand{t: c.uintType(), value: c.b.Uint(0)})
	}
	if writes {
		c.checkWritable(&x)
	}
	return x
}

// coopMatCall builds a function whose first argument is a cooperative matrix.
func (c *compiler) coopMatCall(call *invocation) operand {
	m := c.takeMatrix(call)
	switch call.id {
	case builtin.CoopMatMulAdd, builtin.CoopMatMulAddNV:
		return c.multiplyAdd(call, m, c.takeMatrix(call), c.takeMatrix(call))
	case builtin.CoopMatLoad, builtin.CoopMatStore, builtin.CoopMatLoadNV, builtin.CoopMatStoreNV:
		c.transferMatrix(call, m)
	default:
		c.needAs(feature.NV_cooperative_matrix2, call.at, "this function")
		c.coopMat2Call(call, m)
	}
	return operand{t: c.voidType()}
}

// transferMatrix takes the rest of a call that loads or stores the matrix m.
func (c *compiler) transferMatrix(call *invocation, m *operand) {
	writes := call.id == builtin.CoopMatStore || call.id == builtin.CoopMatStoreNV
	x := c.takeElement(call, writes)
	c.refuse(x.t.kind != numeric || x.t.isMatrix() || x.t.scalar == builtin.Bool, x.span,
		"this must be an array of numeric scalars or vectors")
	stride := c.takeAs(call, c.uintType(), "the stride")
	load := spirv.OpCooperativeMatrixLoadKHR
	store := spirv.OpCooperativeMatrixStoreKHR
	var order []ir.Value
	if m.t.op == spirv.OpTypeCooperativeMatrixNV {
		load = spirv.OpCooperativeMatrixLoadNV
		store = spirv.OpCooperativeMatrixStoreNV
		order = []ir.Value{stride, c.takeConstant(call, c.boolType(), "whether it is column-major")}
	} else {
		order = []ir.Value{c.takeConstant(call, c.intType(), "the layout"), stride}
		if n, _ := c.b.Known(order[0]); n >= uint64(spirv.CooperativeMatrixLayoutRowBlockedInterleavedARM) {
			c.checkBlocks(call, m.t, spirv.CooperativeMatrixLayout(n), stride)
		}
	}
	c.refuseMoreArguments(call)
	if writes {
		c.emitAccess(&x, store, 0, append([]ir.Value{c.pointer(&x), c.load(m)}, order...)...)
	} else {
		c.copyOut(*m, m.t, c.emitAccess(&x, load, c.irType(m.t), append([]ir.Value{c.pointer(&x)}, order...)...))
	}
}

// checkBlocks takes one of ARM's layouts, whose stride says how many times 16 bytes a block is wide.
func (c *compiler) checkBlocks(call *invocation, t *typ, layout spirv.CooperativeMatrixLayout, stride ir.Value) {
	c.b.Require(spirv.CapabilityCooperativeMatrixLayoutsARM)
	c.refuse(!c.isConstant(stride), call.at, "with this layout the stride must be a constant expression")
	side := matrixColumns
	if layout == spirv.CooperativeMatrixLayoutColumnBlockedInterleavedARM {
		side = matrixRows
	}
	if n, isKnown := c.b.Known(stride); isKnown {
		length, _ := c.b.Known(t.args[side])
		c.refuse(n != 1 && n != 2 && n != 4, call.at, "with this layout the stride must be 1, 2 or 4")
		c.refuse(length*uint64(t.scalar.Bits())%(128*n) != 0, call.at,
			"with this layout and stride the matrix is not a whole number of blocks")
	}
}

// multiplyAdd builds x * y + sum.
func (c *compiler) multiplyAdd(call *invocation, x, y, sum *operand) operand {
	innerFits := c.mayEqual(x.t.args[matrixColumns], y.t.args[matrixRows])
	rowsFit := c.mayEqual(x.t.args[matrixRows], sum.t.args[matrixRows])
	columnsFit := c.mayEqual(y.t.args[matrixColumns], sum.t.args[matrixColumns])
	c.refuse(!innerFits || !rowsFit || !columnsFit, call.at, "the sizes of these matrices do not fit together")
	var values []ir.Value
	mask := 0
	for i, m := range [...]*operand{x, y, sum} {
		c.refuse(!c.hasUse(m.t, spirv.CooperativeMatrixUse(i)), m.span,
			"the uses of the matrices must be A, B and accumulator, in that order")
		c.refuse(!c.mayEqual(m.t.args[matrixScope], sum.t.args[matrixScope]), m.span,
			"the matrices must have one scope")
		values = append(values, c.load(m))
		if m.t.scalar.IsSigned() {
			mask |= 1 << i
		}
	}
	if call.id == builtin.CoopMatMulAddNV {
		return c.emitCall(call, spirv.OpCooperativeMatrixMulAddNV, sum.t, values...)
	}
	if sum.t.scalar.IsSigned() {
		mask |= int(spirv.CooperativeMatrixOperandsMatrixResultSignedComponentsKHR)
	}
	if len(call.args) > 0 {
		given := c.constantInteger(*c.take(call, ""), "the operands")
		mask |= int(given & int64(spirv.CooperativeMatrixOperandsSaturatingAccumulationKHR))
	}
	return c.emitCall(call, spirv.OpCooperativeMatrixMulAddKHR, sum.t, append(values, ir.Lit(mask))...)
}

// cooperativeAccess returns the memory operands of an access that is always under the Vulkan memory model, and
// that has operands after them.
func (c *compiler) cooperativeAccess(x *operand, flush spirv.MemoryAccess) []ir.Value {
	values := []ir.Value{ir.Lit(spirv.MemoryAccessNonPrivatePointer)}
	if x.access&volatile != 0 {
		values[0] |= ir.Lit(spirv.MemoryAccessVolatile)
	}
	if x.align != 0 {
		values[0] |= ir.Lit(spirv.MemoryAccessAligned)
		values = append(values, ir.Lit(16)) // The extensions demand it.
	}
	if x.access&(coherent|volatile) != 0 {
		values[0] |= ir.Lit(flush)
		scope := spirv.ScopeQueueFamily
		if x.access&deviceCoherent != 0 {
			scope = spirv.ScopeDevice
			c.require(spirv.CapabilityVulkanMemoryModelDeviceScope)
		}
		values = append(values, c.b.Uint(uint32(scope)))
	}
	return values
}
