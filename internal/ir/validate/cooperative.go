package validate

// This file checks the types whose sizes are constants and not literals: cooperative matrices, long and cooperative
// vectors, and tensors. A size that can be specialized agrees with any other.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A matrix describes a cooperative one. NVIDIA's have no use.
type matrix struct{ scope, rows, columns, use ir.Value }

func (v *Validator) matrixOf(t ir.Type) matrix {
	v.need(v.isCooperativeMatrix(t), "its types do not agree: it takes or gives a cooperative matrix")
	args := v.Args(ir.Value(t))
	m := matrix{scope: args[1], rows: args[2], columns: args[3]}
	if len(args) > 4 {
		m.use = args[4]
	}
	return m
}

func (v *Validator) isUsedAs(m matrix, use spirv.CooperativeMatrixUse) bool {
	return v.mayBeIn(m.use, uint64(use), uint64(use))
}

func (v *Validator) haveOneSize(a, b matrix) bool {
	return v.mayEqual(a.scope, b.scope) && v.mayEqual(a.rows, b.rows) && v.mayEqual(a.columns, b.columns)
}

func (v *Validator) areFixedInts(args []ir.Value) bool {
	return !slices.ContainsFunc(args, func(a ir.Value) bool { return !v.isFixedInt(a) })
}

func (v *Validator) areInts(args []ir.Value) bool {
	return !slices.ContainsFunc(args, func(a ir.Value) bool { return !v.has(a, int1) })
}

func (v *Validator) checkCooperativeType(t ir.Type) {
	args := v.Args(ir.Value(t))
	scalar := ir.Type(args[0])
	v.need(v.isNumber(scalar), "its components must be numbers")
	v.need(v.areFixedInts(args[1:]), "its scope, its sizes and its use must be 32-bit constants")
	if v.TypeOp(t) == spirv.OpTypeCooperativeMatrixKHR {
		v.need(v.mayBeIn(args[4], 0, uint64(spirv.CooperativeMatrixUseMatrixAccumulatorKHR)), "it has no such use")
		v.needInVulkan(v.mayBeIn(args[1], uint64(spirv.ScopeWorkgroup), uint64(spirv.ScopeSubgroup)),
			"a cooperative matrix is a workgroup's or a subgroup's")
	}
	switch {
	case !v.holds(scalar, holdsEncodedFloat):
	case v.width(scalar) == 16:
		v.Require(spirv.CapabilityBFloat16CooperativeMatrixKHR)
	default:
		v.Require(spirv.CapabilityFloat8CooperativeMatrixEXT)
	}
}

// checkUnusualNumbers checks an ordinary operation on cooperative matrices, or on floats in another encoding. Those
// floats can only be converted and moved.
func (v *Validator) checkUnusualNumbers(op spirv.Op, t ir.Type, args []ir.Value) {
	first := v.TypeOf(args[0])
	class := ir.OpClass(op)
	isMoved := class == ir.Composite || op == spirv.OpSelect
	if v.holds(t, holdsEncodedFloat) || v.holds(first, holdsEncodedFloat) {
		if op == spirv.OpDot && v.width(t) == 16 {
			v.Require(spirv.CapabilityBFloat16DotProductKHR)
		} else {
			v.need(isMoved || class == ir.Conversion, "floats of this encoding have no arithmetic")
		}
	}
	if isMoved || !v.isCooperativeMatrix(t) && !v.isCooperativeMatrix(first) {
		return
	}
	switch op {
	case spirv.OpFAdd, spirv.OpFSub, spirv.OpFMul, spirv.OpFDiv, spirv.OpFNegate, spirv.OpMatrixTimesScalar,
		spirv.OpIAdd, spirv.OpISub, spirv.OpIMul, spirv.OpSDiv, spirv.OpUDiv, spirv.OpSNegate:
	default:
		v.need(class == ir.Conversion && op != spirv.OpQuantizeToF16, "a cooperative matrix has no such operation")
	}
	result := v.matrixOf(t)
	changesUse := class == ir.Conversion && v.declares(spirv.CapabilityCooperativeMatrixConversionsNV)
	for _, a := range args[:min(len(args), 2)] {
		if op == spirv.OpMatrixTimesScalar && a != args[0] {
			break
		}
		m := v.matrixOf(v.TypeOf(a))
		hasUse := v.mayEqual(m.use, result.use) ||
			changesUse && v.isUsedAs(m, spirv.CooperativeMatrixUseMatrixAccumulatorKHR)
		v.need(v.TypeOp(v.TypeOf(a)) == v.TypeOp(t) && v.haveOneSize(m, result) && hasUse, "its matrices do not agree")
	}
	v.need(op != spirv.OpBitcast || v.width(t) == v.width(first), "its matrices do not agree")
}

// checkLongVectors holds the long vectors of an operation on each component to one length.
func (v *Validator) checkLongVectors(op spirv.Op, t ir.Type, args []ir.Value) {
	if ir.OpClass(op) == ir.Composite || op == spirv.OpBitcast {
		return
	}
	for _, a := range args {
		if a.IsLit() || v.TypeOp(v.TypeOf(a)) != spirv.OpTypeVectorIdEXT {
			continue
		}
		v.need(v.TypeOp(t) != spirv.OpTypeVectorIdEXT || v.mayEqual(v.lengthOf(t), v.lengthOf(v.TypeOf(a))),
			"its vectors differ in length")
	}
}

// lengthOf returns the constant that is the length of a long vector, or 0 for a short one.
func (v *Validator) lengthOf(t ir.Type) ir.Value {
	v.need(v.isVector(t) && v.isNumber(v.scalar(t)) || v.kind(t) == ir.Bool, "it takes or gives a vector")
	if v.TypeOp(t) != spirv.OpTypeVectorIdEXT {
		return 0
	}
	return v.Args(ir.Value(t))[1]
}

// checkCooperative checks the instructions that are only for these types.
func (v *Validator) checkCooperative(op spirv.Op, t ir.Type, args []ir.Value) {
	switch op {
	case spirv.OpCooperativeMatrixLengthKHR, spirv.OpCooperativeMatrixLengthNV:
		v.needMatrixFor(op, ir.Type(args[0]))
		v.need(v.fits(t, int1) && v.kind(t) == ir.Uint, "its result must be a 32-bit unsigned integer")
	case spirv.OpCooperativeMatrixLoadKHR, spirv.OpCooperativeMatrixLoadNV:
		v.checkMatrixAccess(op, t, args[0], args[1:], spirv.MemoryAccessMakePointerAvailable)
	case spirv.OpCooperativeMatrixStoreKHR, spirv.OpCooperativeMatrixStoreNV:
		v.checkMatrixAccess(op, v.TypeOf(args[1]), args[0], args[2:], spirv.MemoryAccessMakePointerVisible)
	case spirv.OpCooperativeMatrixMulAddKHR, spirv.OpCooperativeMatrixMulAddNV:
		v.checkMatrixProduct(op, t, args)
	case spirv.OpCooperativeMatrixConvertNV, spirv.OpCooperativeMatrixTransposeNV:
		v.checkMatrixConversion(op, t, v.TypeOf(args[0]))
	case spirv.OpCooperativeMatrixReduceNV:
		v.checkMatrixReduction(t, args)
	case spirv.OpCooperativeMatrixPerElementOpNV:
		v.needMatrixFor(op, t)
		v.need(v.TypeOf(args[0]) == t, "its matrices do not agree")
		params := v.callback(args[1], v.scalar(t))
		v.need(len(params) == len(args)+1 && v.areInts(params[:2]) && v.TypeOf(params[2]) == v.scalar(t),
			"its function must take a row, a column, an element and the other operands")
	case spirv.OpCooperativeMatrixLoadTensorNV, spirv.OpCooperativeMatrixStoreTensorNV:
		v.checkMatrixInTensor(op, t, args)
	case spirv.OpBitCastArrayQCOM, spirv.OpExtractSubArrayQCOM, spirv.OpCompositeConstructCoopMatQCOM,
		spirv.OpCompositeExtractCoopMatQCOM:
		v.checkArrayConversion(op, t, args)
	default:
		v.checkCooperativeVector(op, t, args)
		v.checkTensor(op, t, args)
	}
}

// needMatrixFor refuses a type that is not the kind of cooperative matrix that an instruction is for.
func (v *Validator) needMatrixFor(op spirv.Op, t ir.Type) matrix {
	want := spirv.OpTypeCooperativeMatrixKHR
	switch op {
	case spirv.OpCooperativeMatrixLengthNV, spirv.OpCooperativeMatrixLoadNV, spirv.OpCooperativeMatrixStoreNV,
		spirv.OpCooperativeMatrixMulAddNV:
		want = spirv.OpTypeCooperativeMatrixNV
	}
	if v.TypeOp(t) != want {
		v.fail("its types do not agree: it is for an %s", want.Info().Name)
	}
	return v.matrixOf(t)
}

const cooperativeMemory = inWorkgroup | inStorageBuffer | inPhysicalBuffer

// checkMatrixAccess checks a load or a store. The rest are the operands after its pointer and its matrix.
func (v *Validator) checkMatrixAccess(
	op spirv.Op, t ir.Type, pointer ir.Value, rest []ir.Value, barred spirv.MemoryAccess,
) {
	v.needMatrixFor(op, t)
	v.need(v.pointsInto(pointer, cooperativeMemory), "it takes a pointer into a storage buffer or workgroup memory")
	element := v.pointee(pointer)
	v.need(element == 0 || v.isNumber(element) || v.isVector(element) && v.isNumber(v.scalar(element)),
		"it takes a pointer to numbers")
	if v.TypeOp(t) == spirv.OpTypeCooperativeMatrixNV {
		v.need(v.isInteger(rest[0]) && v.has(rest[1], boolean) && v.isFixed(rest[1]), "it takes a stride and an order")
	} else {
		layout, isKnown := v.Known(rest[0])
		v.need(v.isFixedInt(rest[0]), "its layout must be a 32-bit constant")
		v.need(len(rest) > 1 || !isKnown || layout > 1, "its layout needs a stride")
		v.need(len(rest) == 1 || v.isInteger(rest[1]), "its stride must be an integer")
	}
	if len(rest) > 2 {
		v.checkMemoryOperands(pointer, rest[2:], barred)
	}
}

func (v *Validator) checkMatrixProduct(op spirv.Op, t ir.Type, args []ir.Value) {
	a := v.needMatrixFor(op, v.TypeOf(args[0]))
	b := v.needMatrixFor(op, v.TypeOf(args[1]))
	c := v.needMatrixFor(op, v.TypeOf(args[2]))
	product := matrix{scope: a.scope, rows: a.rows, columns: b.columns}
	v.need(v.mayEqual(a.columns, b.rows) && v.mayEqual(a.scope, b.scope) && v.haveOneSize(product, c) &&
		v.haveOneSize(product, v.needMatrixFor(op, t)) && v.haveOneSize(c, v.matrixOf(t)), "its matrices do not agree")
	const sum = spirv.CooperativeMatrixUseMatrixAccumulatorKHR
	v.need(v.isUsedAs(a, spirv.CooperativeMatrixUseMatrixAKHR) && v.isUsedAs(b, spirv.CooperativeMatrixUseMatrixBKHR) &&
		v.isUsedAs(c, sum) && v.isUsedAs(v.matrixOf(t), sum), "its matrices are for other uses")
}

func (v *Validator) checkMatrixConversion(op spirv.Op, t, from ir.Type) {
	m := v.needMatrixFor(op, from)
	result := v.needMatrixFor(op, t)
	if op == spirv.OpCooperativeMatrixTransposeNV {
		m.rows, m.columns = m.columns, m.rows
		v.need(v.isUsedAs(result, spirv.CooperativeMatrixUseMatrixBKHR), "its matrices are for other uses")
	} else {
		v.need(v.scalar(t) == v.scalar(from), "its matrices do not agree")
	}
	v.need(v.haveOneSize(m, result), "its matrices do not agree")
	v.need(v.mayEqual(m.use, result.use) || v.isUsedAs(m, spirv.CooperativeMatrixUseMatrixAccumulatorKHR),
		"its matrices are for other uses")
}

func (v *Validator) checkMatrixReduction(t ir.Type, args []ir.Value) {
	const sum = spirv.CooperativeMatrixUseMatrixAccumulatorKHR
	m := v.needMatrixFor(spirv.OpCooperativeMatrixReduceNV, v.TypeOf(args[0]))
	result := v.needMatrixFor(spirv.OpCooperativeMatrixReduceNV, t)
	agree := v.scalar(t) == v.scalar(v.TypeOf(args[0])) && v.mayEqual(m.scope, result.scope)
	switch spirv.CooperativeMatrixReduce(args[1].Lit()) {
	case spirv.CooperativeMatrixReduceRow:
		agree = agree && v.mayEqual(m.rows, result.rows)
	case spirv.CooperativeMatrixReduceColumn:
		agree = agree && v.mayEqual(m.columns, result.columns)
	case spirv.CooperativeMatrixReduce2x2:
		rows, _ := v.Known(result.rows)
		columns, _ := v.Known(result.columns)
		agree = agree && (rows == 0 || v.mayBeIn(m.rows, 2*rows, 2*rows)) &&
			(columns == 0 || v.mayBeIn(m.columns, 2*columns, 2*columns))
	default:
		v.need(args[1].Lit() < uint32(spirv.CooperativeMatrixReduce2x2), "2x2 goes with no other reduction")
	}
	v.need(agree && v.isUsedAs(m, sum) && v.isUsedAs(result, sum), "its matrices do not agree")
	params := v.callback(args[2], v.scalar(t))
	v.need(len(params) == 2 && v.TypeOf(params[0]) == v.scalar(t) && v.TypeOf(params[1]) == v.scalar(t),
		"its function must take two elements")
}

// checkArrayConversion checks Qualcomm's instructions that make matrices of each invocation's array, and back.
func (v *Validator) checkArrayConversion(op spirv.Op, t ir.Type, args []ir.Value) {
	element := func(array ir.Type) ir.Type {
		v.need(v.TypeOp(array) == spirv.OpTypeArray && v.isNumber(v.Part(array, 0)), "it works on an array of numbers")
		return v.Part(array, 0)
	}
	from := v.TypeOf(args[0])
	switch op {
	case spirv.OpBitCastArrayQCOM:
		before := v.width(element(from)) * v.Parts(from)
		after := v.width(element(t)) * v.Parts(t)
		v.need(before == after || before == 0 || after == 0, "its arrays differ in size")
	case spirv.OpExtractSubArrayQCOM:
		v.need(element(t) == element(from) && v.has(args[1], int1), "it takes an array of its elements, and an index")
	case spirv.OpCompositeExtractCoopMatQCOM:
		t, from = from, t
		fallthrough
	default:
		v.needMatrixFor(op, t)
		v.need(element(from) == v.scalar(t) || v.fits(element(from), int1),
			"its array has other elements than its matrix")
	}
}

// callback returns the parameters of an operand that must be a function with some result.
func (v *Validator) callback(a ir.Value, result ir.Type) []ir.Value {
	v.need(v.Op(a) == spirv.OpFunction && v.TypeOf(a) == result, "it takes a function that returns an element")
	return v.Func(a).Params
}

func (v *Validator) checkMatrixInTensor(op spirv.Op, t ir.Type, args []ir.Value) {
	isLoad := op == spirv.OpCooperativeMatrixLoadTensorNV
	barred := spirv.MemoryAccessMakePointerVisible
	if isLoad {
		barred = spirv.MemoryAccessMakePointerAvailable
		v.need(t == v.TypeOf(args[1]), "its matrices do not agree")
	}
	v.needMatrixFor(op, v.TypeOf(args[1]))
	v.need(v.pointsInto(args[0], cooperativeMemory), "it takes a pointer into a storage buffer or workgroup memory")
	v.need(v.TypeOp(v.TypeOf(args[2])) == spirv.OpTypeTensorLayoutNV, "it takes the layout of a tensor")
	v.checkMemoryOperands(args[0], args[3:], barred)

	rest := v.checkEnumerant(spirv.KindMemoryAccess, args[3:])
	mask := spirv.TensorAddressingOperands(rest[0].Lit())
	if mask&spirv.TensorAddressingOperandsTensorView != 0 {
		v.need(v.TypeOp(v.TypeOf(rest[1])) == spirv.OpTypeTensorViewNV, "it takes a view of a tensor")
	}
	if mask&spirv.TensorAddressingOperandsDecodeFunc != 0 {
		params := v.callback(rest[len(rest)-1], v.scalar(t))
		dimensions, _ := v.Known(v.Args(ir.Value(v.TypeOf(args[2])))[0])
		isCoordinate := func(a ir.Value) bool {
			return v.has(a, ints) && (dimensions == 0 || v.Parts(v.TypeOf(a)) == int(dimensions))
		}
		v.need(len(params) == 3 && v.pointsInto(params[0], inPhysicalBuffer) && isCoordinate(params[1]) &&
			isCoordinate(params[2]), "its function must take a physical pointer and two coordinates")
	}
}

func (v *Validator) checkCooperativeVector(op spirv.Op, t ir.Type, args []ir.Value) {
	switch op {
	case spirv.OpCooperativeVectorLoadNV:
		v.checkVectorAccess(t, args[0], args[1], args[2:], spirv.MemoryAccessMakePointerAvailable)
	case spirv.OpCooperativeVectorStoreNV:
		v.checkVectorAccess(v.TypeOf(args[2]), args[0], args[1], args[3:], spirv.MemoryAccessMakePointerVisible)
	case spirv.OpCooperativeVectorReduceSumAccumulateNV:
		v.checkVectorAccess(v.TypeOf(args[2]), args[0], args[1], nil, 0)
	case spirv.OpCooperativeVectorOuterProductAccumulateNV:
		v.checkVectorAccess(v.TypeOf(args[2]), args[0], args[1], nil, 0)
		v.lengthOf(v.TypeOf(args[3]))
		v.need(v.scalar(v.TypeOf(args[2])) == v.scalar(v.TypeOf(args[3])), "its vectors do not agree")
		v.need(v.areFixedInts(args[4:6]) && v.areInts(args[6:]), "its layout and interpretation must be constants")
	case spirv.OpCooperativeVectorMatrixMulNV, spirv.OpCooperativeVectorMatrixMulAddNV:
		v.checkVectorProduct(op, t, args)
	}
}

func (v *Validator) checkVectorAccess(
	t ir.Type, pointer, offset ir.Value, operands []ir.Value, barred spirv.MemoryAccess,
) {
	v.need(v.TypeOp(t) == spirv.OpTypeVectorIdEXT, "it takes or gives a cooperative vector")
	v.need(v.pointsInto(pointer, cooperativeMemory), "it takes a pointer into a storage buffer or workgroup memory")
	array := v.pointee(pointer)
	v.need(v.IsArray(array) && v.isNumber(v.scalar(v.Part(array, 0))), "it takes a pointer to an array of numbers")
	v.need(v.isInteger(offset), "its offset must be an integer")
	if len(operands) > 0 {
		v.checkMemoryOperands(pointer, operands, barred)
	}
}

// checkVectorProduct checks the product of a matrix in memory and a vector. The vector, the matrix and any bias each
// come with an interpretation.
func (v *Validator) checkVectorProduct(op spirv.Op, t ir.Type, args []ir.Value) {
	v.checkVectorAccess(t, args[2], args[3], nil, 0)
	v.need(v.areFixedInts([]ir.Value{args[1], args[4]}), "its interpretations must be 32-bit constants")
	rest := args[5:]
	if op == spirv.OpCooperativeVectorMatrixMulAddNV {
		v.checkVectorAccess(t, rest[0], rest[1], nil, 0)
		v.need(v.isFixedInt(rest[2]), "its interpretations must be 32-bit constants")
		rest = rest[3:]
	}
	interpretation, isKnown := v.Known(args[1])
	isPacked := !isKnown || interpretation >= uint64(spirv.ComponentTypeSignedInt8PackedNV) &&
		interpretation <= uint64(spirv.ComponentTypeUnsignedInt8PackedNV)
	length := v.lengthOf(v.TypeOf(args[0]))
	v.need(v.areFixedInts(rest[:3]) && v.has(rest[3], boolean) && v.isFixed(rest[3]), "its sizes must be constants")
	v.need(v.mayEqual(v.lengthOf(t), rest[0]) && (isPacked || v.mayEqual(length, rest[1])), "its sizes do not agree")
	v.need(v.width(t) == 32 || v.width(t) == 16 && v.kind(t) == ir.Float, "its result cannot have these components")
	v.need(len(rest) < 5 || v.isInteger(rest[4]), "its stride must be an integer")
}

func (v *Validator) checkTensorType(args []ir.Value) {
	if len(args) > 1 {
		v.need(v.isInteger(args[1]) && v.mayBeIn(args[1], 1, ir.MaxLiteral), "its rank must be a positive integer")
	}
}

// maxTensorDimensions is the most that NVIDIA's layouts and views have.
const maxTensorDimensions = 5

func (v *Validator) checkTensorAddressingType(op spirv.Op, args []ir.Value) {
	v.need(v.isFixedInt(args[0]) && v.mayBeIn(args[0], 1, maxTensorDimensions), "it has from 1 to 5 dimensions")
	if op == spirv.OpTypeTensorLayoutNV {
		v.need(v.isFixedInt(args[1]) && v.mayBeIn(args[1], 0, uint64(spirv.TensorClampModeRepeatMirrored)),
			"it has no such mode of clamping")
		return
	}
	order := args[2:]
	v.need(v.has(args[1], boolean) && v.areFixedInts(order), "it takes a Boolean and an order of its dimensions")
	v.need(len(order) <= maxTensorDimensions && v.mayBeIn(args[0], uint64(len(order)), uint64(len(order))),
		"its order must have each dimension")
	for i, a := range order {
		isRepeated := func(b ir.Value) bool { return v.IsConstant(a) && v.IsConstant(b) && v.mayEqual(a, b) }
		v.need(v.mayBeIn(a, 0, uint64(len(order)-1)) && !slices.ContainsFunc(order[:i], isRepeated),
			"its order must have each dimension")
	}
}

func (v *Validator) checkTensor(op spirv.Op, t ir.Type, args []ir.Value) {
	switch op {
	case spirv.OpTensorReadARM:
		v.checkTensorAccess(args[0], args[1], t, args[2:])
	case spirv.OpTensorWriteARM:
		v.checkTensorAccess(args[0], args[1], v.TypeOf(args[2]), args[3:])
	case spirv.OpTensorQuerySizeARM:
		rank, isKnown := v.Known(v.rankOf(args[0]))
		v.need(v.isFixed(args[1]) && (!isKnown || v.mayBeIn(args[1], 0, rank-1)), "its tensor has no such dimension")
	case spirv.OpTensorLayoutSetDimensionNV, spirv.OpTensorLayoutSetStrideNV, spirv.OpTensorLayoutSetBlockSizeNV,
		spirv.OpTensorViewSetDimensionNV, spirv.OpTensorViewSetStrideNV, spirv.OpTensorLayoutSliceNV:
		count := len(args) - 1
		if op == spirv.OpTensorLayoutSliceNV { // It has an offset and a span for each.
			v.need(count%2 == 0, "it needs operands for each dimension")
			count /= 2
		}
		v.need(v.areInts(args[1:]) && v.mayBeIn(v.Args(ir.Value(t))[0], uint64(count), uint64(count)),
			"it needs 32-bit operands for each dimension")
	}
}

func (v *Validator) rankOf(tensor ir.Value) ir.Value {
	args := v.Args(ir.Value(v.TypeOf(tensor)))
	v.need(len(args) > 1, "its tensor must have a rank")
	return args[1]
}

func (v *Validator) checkTensorAccess(tensor, coordinates ir.Value, t ir.Type, operands []ir.Value) {
	const scoped = spirv.TensorOperandsMakeElementAvailableARM | spirv.TensorOperandsMakeElementVisibleARM
	element := v.Part(v.TypeOf(tensor), 0)
	indices := v.TypeOf(coordinates)
	v.need(t == element || v.TypeOp(t) == spirv.OpTypeArray && v.Part(t, 0) == element,
		"it moves the tensor's elements")
	v.need(v.TypeOp(indices) == spirv.OpTypeArray && v.TypeOp(v.Part(indices, 0)) == spirv.OpTypeInt &&
		v.mayEqual(v.ArrayOf(indices).Length, v.rankOf(tensor)), "it takes an integer for each dimension")
	if len(operands) == 0 {
		return
	}
	mask := spirv.TensorOperands(operands[0].Lit())
	barred := spirv.TensorOperandsMakeElementAvailableARM
	if v.Op(v.at) == spirv.OpTensorWriteARM {
		barred = spirv.TensorOperandsMakeElementVisibleARM | spirv.TensorOperandsOutOfBoundsValueARM
	}
	v.need(mask&barred == 0 && (mask&scoped == 0 || mask&spirv.TensorOperandsNonPrivateElementARM != 0),
		"its optional operands do not fit what it does")
	v.need(mask&spirv.TensorOperandsOutOfBoundsValueARM == 0 || v.TypeOf(operands[1]) == element,
		"its value for what is out of bounds must be an element")
}
