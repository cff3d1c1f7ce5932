package ir

import (
	"errors"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// instruction checks what does not depend on control flow. Most operations have a signature in the table. This file
// has the rules of those whose types a signature cannot tell.
func (v *verifier) instruction(inst Value) error {
	op := v.Op(inst)
	t := v.TypeOf(inst)
	args := v.Args(inst)
	isHidden := func(a Value) bool { return !a.IsLit() && !v.visible[a] }
	switch {
	case hasType(op) != (t != 0), t != 0 && (!v.visible[t] || !isType(v.TypeOp(t))):
		return errors.New("its result type is wrong or missing")
	case op == spirv.OpTypePointer, op == spirv.OpString: // A forward pointer comes before what it points to.
		return nil
	case slices.ContainsFunc(args, isHidden):
		return errors.New("an operand is not visible here")
	case !v.fitsGrammar && !FitsGrammar(op, args):
		return errors.New("its operands do not fit the grammar")
	case OpClass(op) == ImageOp:
		return v.imageAccess(inst)
	case op == spirv.OpSpecConstantOp:
		return v.operation(spirv.Op(args[0].Lit()), t, args[1:])
	}
	return v.operation(op, t, args)
}

// operation checks the types of an instruction, or of the one that a specialization constant stands for.
func (v *verifier) operation(op spirv.Op, t Type, args []Value) error {
	row := operationOf(op)
	switch {
	case row.class == Annotation || row.class == Unstructured:
		return errors.New("the IR has another way to say this")
	case row.signature != nil:
		if err := v.checkSignature(row.signature, t, args); err != nil {
			return err
		}
	}
	if (row.signature == nil || op == spirv.OpSelect) && !v.isWellTyped(op, t, args) {
		return errors.New("its types do not agree")
	}
	return nil
}

func (v *verifier) isWellTyped(op spirv.Op, t Type, args []Value) bool {
	switch op { // These two are most of what comes here.
	case spirv.OpAccessChain:
		base := v.typeOf(args[0])
		part := v.partAt(v.pointee(base), args[1:])
		return part != 0 && part == v.pointee(t) && v.Args(Value(t))[0] == v.Args(Value(base))[0]
	case spirv.OpCompositeExtract:
		return v.partAt(v.typeOf(args[0]), args[1:]) == t
	}
	types := v.appendTypes(make([]Type, 0, 8), args)
	switch op {
	case spirv.OpTypeArray, spirv.OpTypeRuntimeArray, spirv.OpTypeCooperativeMatrixKHR:
		return isType(v.Op(args[0]))
	case spirv.OpTypeMatrix:
		return v.Op(args[0]) == spirv.OpTypeVector
	case spirv.OpTypeSampledImage:
		return v.Op(args[0]) == spirv.OpTypeImage
	case spirv.OpTypeStruct:
		return !slices.ContainsFunc(args, func(a Value) bool { return !isType(v.Op(a)) })

	case spirv.OpVariable:
		isPointer := v.pointee(t) != 0 || v.TypeOp(t) == spirv.OpTypeUntypedPointerKHR
		return isPointer && (len(args) == 0 || types[0] == v.pointee(t))

	case spirv.OpCompositeInsert:
		return types[1] == t && types[0] != 0 && v.partAt(t, args[2:]) == types[0]
	case spirv.OpCompositeConstruct, spirv.OpConstantComposite, spirv.OpSpecConstantComposite:
		return v.makesUp(t, types)
	case spirv.OpVectorShuffle:
		return v.isShuffle(t, types[0], types[1], args[2:])
	case spirv.OpCopyLogical:
		return v.differInLayout(t, types[0])
	case spirv.OpBitcast:
		return v.isBitcast(t, types[0])
	case spirv.OpSelect:
		_, conditions := v.components(types[0])
		_, lanes := v.components(t)
		return conditions == 1 || conditions == lanes

	case spirv.OpMatrixTimesScalar, spirv.OpVectorTimesMatrix, spirv.OpMatrixTimesVector, spirv.OpMatrixTimesMatrix,
		spirv.OpOuterProduct, spirv.OpTranspose, spirv.GLSLDeterminant, spirv.GLSLMatrixInverse:
		return v.isLinearAlgebra(op, t, types)

	case spirv.OpFunctionCall:
		isFunction := v.Op(args[0]) == spirv.OpFunction
		return isFunction && types[0] == t && slices.Equal(types[1:], v.types(v.Func(args[0]).Params))
	case spirv.OpReturn:
		return v.fn != nil && v.TypeOp(v.TypeOf(v.fn.Value)) == spirv.OpTypeVoid
	case spirv.OpReturnValue:
		return v.fn != nil && types[0] == v.TypeOf(v.fn.Value)
	case OpSwitch:
		return v.isSwitch(args)
	}
	return true
}

// typeOf returns the type of an operand, or 0 for a literal.
func (v *verifier) typeOf(a Value) Type {
	if a.IsLit() {
		return 0
	}
	return v.TypeOf(a)
}

// partAt returns the type of the part of t that a path of indices leads to, or 0 if it leads to none.
func (v *verifier) partAt(t Type, path []Value) Type {
	for _, index := range path {
		t = v.partOf(t, index)
	}
	return t
}

// partOf is partAt for one index, which may be a literal or a value.
func (v *verifier) partOf(t Type, index Value) Type {
	i := uint64(index.Lit())
	isKnown := true
	if !index.IsLit() {
		if !v.isOf(index, intKinds, 1) {
			return 0
		}
		i, isKnown = v.Known(index)
	}
	switch v.TypeOp(t) {
	case spirv.OpTypeStruct:
		if isKnown && i < uint64(v.Parts(t)) {
			return v.Part(t, int(i))
		}
	case spirv.OpTypeCooperativeMatrixKHR, spirv.OpTypeCooperativeMatrixNV, spirv.OpTypeVectorIdEXT:
		return v.Part(t, 0)
	case spirv.OpTypeVector, spirv.OpTypeMatrix, spirv.OpTypeArray, spirv.OpTypeRuntimeArray:
		isSpecialized := v.TypeOp(t) == spirv.OpTypeArray && v.Parts(t) == 0
		if !index.IsLit() || isSpecialized || i < uint64(v.Parts(t)) {
			return v.Part(t, 0)
		}
	}
	return 0
}

// makesUp reports whether values of these types are the parts of a t.
func (v *verifier) makesUp(t Type, parts []Type) bool {
	op := v.TypeOp(t)
	if op == spirv.OpTypeCooperativeMatrixKHR || op == spirv.OpTypeCooperativeMatrixNV {
		return len(parts) == 1 && parts[0] == v.Part(t, 0)
	}
	count := 0
	for _, part := range parts {
		n := 1
		if op == spirv.OpTypeVector || op == spirv.OpTypeVectorIdEXT { // A vector may be made of shorter ones.
			part, n = v.components(part)
		}
		if part == 0 || part != v.partOf(t, Lit(count)) {
			return false
		}
		count = min(count+n, manyLanes)
	}
	isCountOpen := count == manyLanes || op != spirv.OpTypeStruct && v.Parts(t) == 0 && count > 0
	return count == v.Parts(t) || isCountOpen
}

// isShuffle reports whether picking these lanes from two vectors gives a t.
func (v *verifier) isShuffle(t, first, second Type, picks []Value) bool {
	scalar, lanes := v.components(t)
	firstScalar, firstLanes := v.components(first)
	secondScalar, secondLanes := v.components(second)
	isOutside := func(pick Value) bool { return int(pick.Lit())-firstLanes >= secondLanes }
	areVectors := min(lanes, firstLanes, secondLanes) > 1
	hasOneScalar := firstScalar == scalar && secondScalar == scalar
	hasEveryLane := len(picks) == lanes || lanes == manyLanes
	return areVectors && hasOneScalar && hasEveryLane && !slices.ContainsFunc(picks, isOutside)
}

// differInLayout reports whether two types are alike but for offsets and strides.
func (v *verifier) differInLayout(a, b Type) bool {
	pair := [2]Type{a, b}
	switch {
	case a == b || v.twins[pair]:
		return true
	case v.TypeOp(a) != v.TypeOp(b) || v.Parts(a) != v.Parts(b):
		return false
	case v.TypeOp(a) == spirv.OpTypeArray:
		hasOneLength := v.Parts(a) > 0 || v.ArrayOf(a).Length == v.ArrayOf(b).Length
		return hasOneLength && v.differInLayout(v.Part(a, 0), v.Part(b, 0))
	case v.TypeOp(a) != spirv.OpTypeStruct:
		return false
	}
	for i := range v.Parts(a) {
		if !v.differInLayout(v.Part(a, i), v.Part(b, i)) {
			return false
		}
	}
	arena.Put(&v.twins, pair, true) // Structures that each hold two of the last would else take exponential time.
	return true
}

// isBitcast reports whether two types are numbers or pointers with equally many bits.
func (v *verifier) isBitcast(a, b Type) bool {
	bitsOf := func(t Type) int64 {
		if op := v.TypeOp(t); op == spirv.OpTypePointer || op == spirv.OpTypeUntypedPointerKHR {
			return 64
		}
		scalar, lanes := v.components(t)
		_, width := v.KindOf(scalar)
		return int64(lanes) * int64(width)
	}
	isOpen := max(bitsOf(a), bitsOf(b)) >= manyLanes
	return bitsOf(a) != 0 && bitsOf(b) != 0 && (bitsOf(a) == bitsOf(b) || isOpen)
}

// A shape is the size of a float, a vector of them (one column) or a matrix. The zero shape is any other type's.
type shape struct {
	scalar        Type
	rows, columns int
}

func (v *verifier) shapeOf(t Type) shape {
	columns := 1
	if v.TypeOp(t) == spirv.OpTypeMatrix {
		columns = v.Parts(t)
		t = v.Part(t, 0)
	}
	if kind, _ := v.KindOf(t); kind != Float {
		return shape{}
	}
	scalar, rows := v.Lanes(t)
	return shape{scalar: scalar, rows: rows, columns: columns}
}

func (s shape) transposed() shape { return shape{scalar: s.scalar, rows: s.columns, columns: s.rows} }

// times returns the shape of a product, or the zero shape if there is none.
func (s shape) times(right shape) shape {
	if s.scalar != right.scalar || s.columns != right.rows {
		return shape{}
	}
	return shape{scalar: s.scalar, rows: s.rows, columns: right.columns}
}

// isLinearAlgebra checks the operations that take a matrix as a whole, or give one.
func (v *verifier) isLinearAlgebra(op spirv.Op, t Type, types []Type) bool {
	if scalar, lanes := v.components(t); lanes == manyLanes && op == spirv.OpMatrixTimesScalar {
		return types[0] == t && types[1] == scalar
	}
	x := v.shapeOf(types[0])
	y := v.shapeOf(types[len(types)-1])
	var want shape
	switch op {
	case spirv.OpMatrixTimesScalar:
		if x.columns > 1 && types[1] == x.scalar {
			want = x
		}
	case spirv.OpVectorTimesMatrix:
		want = x.transposed().times(y).transposed()
	case spirv.OpMatrixTimesVector, spirv.OpMatrixTimesMatrix:
		want = x.times(y)
	case spirv.OpOuterProduct:
		want = x.times(y.transposed())
	case spirv.OpTranspose:
		want = x.transposed()
	case spirv.GLSLMatrixInverse:
		want = x.times(x)
	case spirv.GLSLDeterminant:
		return x.rows == x.columns && x.rows > 1 && t == x.scalar
	}
	return want.scalar != 0 && want == v.shapeOf(t)
}

// isSwitch checks the pairs of a value and an arm that a Switch has. The first value is the selector.
func (v *verifier) isSwitch(args []Value) bool {
	if len(args) < 2 || len(args)%2 != 0 || !v.isOf(args[0], intKinds, 1) {
		return false
	}
	for i := 0; i < len(args); i += 2 {
		value := args[i]
		isRightValue := v.typeOf(value) == v.TypeOf(args[0]) && (i == 0 || v.Op(value) == spirv.OpConstant)
		if !isRightValue || !args[i+1].IsLit() {
			return false
		}
	}
	return true
}
