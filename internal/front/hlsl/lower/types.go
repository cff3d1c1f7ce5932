package lower

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

func (l *Lowerer) scalar(s check.Scalar) ir.Type {
	kind := ir.Int
	switch {
	case s == check.Bool:
		kind = ir.Bool
	case s.IsFloat():
		kind = ir.Float
	case s.IsUnsigned():
		kind = ir.Uint
	}
	return l.b.Scalar(kind, s.Width())
}

// hasRows reports whether a numeric type is more than a vector. Each row is a column of SPIR-V's matrix, or for
// integers and Booleans an element of an array.
func hasRows(t *check.Type) bool { return t.Rows > 1 && t.Columns > 1 }

// typeOf returns the type that values of t have, which has no layout.
func (l *Lowerer) typeOf(t *check.Type) ir.Type {
	if t.Kind == check.ScalarKind {
		return l.scalar(t.Scalar)
	}
	if t.IsNumeric() && !hasRows(t) {
		return l.b.Vector(l.scalar(t.Scalar), t.Leaves)
	}
	if known := l.types[t]; known != 0 {
		return known
	}
	return arena.Put(&l.types, t, l.newType(t))
}

func (l *Lowerer) newType(t *check.Type) ir.Type {
	switch {
	case t.Scalar.IsFloat():
		return l.b.Matrix(l.typeOf(l.Part(t)), t.Rows)
	case t.IsNumeric():
		return l.b.Array(l.typeOf(l.Part(t)), l.number(t.Rows), 0)
	case t.Kind == check.ArrayKind && t.Length == 0:
		l.failHere("an array without a length cannot be copied")
	case t.Kind == check.ArrayKind:
		return l.b.Array(l.typeOf(t.Element), l.number(t.Length), 0)
	case t.Kind == check.StructKind:
		return l.newStruct(t)
	case t.Is(check.RayQuery):
		return l.b.OtherType(spirv.OpTypeRayQueryKHR)
	case t.Is(check.Tile):
		return l.tileType(t)
	case t.Is(check.Spelled):
		return l.spelledType(t)
	case t.Is(check.IntegralConstant), t.Is(check.LiteralOperand):
		l.failHere("%s is only an operand of a type, and has no values", t)
	case t.Is(check.SharedPointer):
		l.unsupported("keeping a pointer to groupshared memory in a variable that changes, or returning one")
	case t.Is(check.Pointer):
		return l.scalar(check.Uint64)
	case t.Kind == check.ObjectKind:
		return l.handleType()
	}
	return l.b.Void()
}

// members yields the fields that begin a member of a structure: all but the later bit fields of a word.
func members(t *check.Type) func(yield func(*check.Field) bool) {
	return func(yield func(*check.Field) bool) {
		for _, f := range t.Fields {
			if f.Shift == 0 && !yield(f) {
				return
			}
		}
	}
}

func (l *Lowerer) newStruct(t *check.Type) ir.Type {
	var types []ir.Value
	for f := range members(t) {
		types = append(types, ir.Value(l.typeOf(f.Type)))
	}
	if types == nil { // Mesa cannot pass a structure without members, though SPIR-V has them.
		types = append(types, ir.Value(l.b.U32()))
	}
	result := l.b.NewStruct(types...)
	l.nameStruct(result, t)
	for f := range members(t) {
		if f.Modifiers.Has(syntax.Precise) {
			l.hasPrecise = true
			l.b.DecorateMember(result, f.Slot, spirv.DecorationNoContraction, 0)
		}
	}
	return result
}

// compose makes a structure or an array of its parts. An empty structure has none, and may have a member for padding.
func (l *Lowerer) compose(t ir.Type, parts []ir.Value) ir.Value {
	if len(parts) == 0 {
		return l.b.Zero(t)
	}
	return l.b.Construct(t, parts...)
}

func (l *Lowerer) nameStruct(result ir.Type, t *check.Type) {
	l.b.Name(ir.Value(result), t.Name)
	for f := range members(t) {
		if f.Bits > 0 && f.Type.Scalar == check.Bool {
			source.Abortf(source.Unsupported, f.Span, "a bit field of type 'bool' is not supported")
		}
		l.b.NameMember(result, f.Slot, f.Name)
	}
}

func holdsQuery(t *check.Type) bool {
	return !t.IsNumeric() && t.Holds(func(part *check.Type) bool { return part.Is(check.RayQuery) })
}

func holdsBool(t *check.Type) bool {
	return t.Holds(func(part *check.Type) bool { return part.Scalar == check.Bool })
}
