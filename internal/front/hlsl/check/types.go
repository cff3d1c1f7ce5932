package check

import (
	"fmt"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
)

// A Scalar is the type of a component. Of two operands, the later in this order decides the type of the result.
type Scalar uint8

// The scalars. Those with a least width have 32 bits.
const (
	NoScalar Scalar = iota
	Bool
	LiteralInt
	Min16Int
	Min16Uint
	Int16
	Uint16
	Int
	Uint
	Int64
	Uint64
	LiteralFloat
	Min16Float
	Half // of 32 bits
	Float16
	Float
	Double
	scalarCount
)

var scalarNames = [scalarCount]string{
	"", "bool", "literal int", "min16int", "min16uint", "int16_t", "uint16_t", "int", "uint", "int64_t", "uint64_t",
	"literal float", "min16float", "half", "float16_t", "float", "double",
}

// IsFloat reports whether s is a floating-point type.
func (s Scalar) IsFloat() bool { return s >= LiteralFloat }

// IsInteger reports whether s is an integer type, which bool is not.
func (s Scalar) IsInteger() bool { return s > Bool && s < LiteralFloat }

// IsUnsigned reports whether s is an unsigned integer type.
func (s Scalar) IsUnsigned() bool { return s == Min16Uint || s == Uint16 || s == Uint || s == Uint64 }

func (s Scalar) isLiteral() bool { return s == LiteralInt || s == LiteralFloat }

// Width returns the number of bits in memory.
func (s Scalar) Width() int {
	switch s {
	case Int16, Uint16, Float16:
		return 16
	case Int64, Uint64, Double:
		return 64
	}
	return 32
}

// concrete returns the type that a literal gets if nothing else decides.
func (s Scalar) concrete() Scalar {
	switch s {
	case LiteralInt:
		return Int
	case LiteralFloat:
		return Float
	}
	return s
}

// A Kind is a family of types.
type Kind uint8

// The kinds of type.
const (
	VoidKind Kind = iota
	ScalarKind
	VectorKind
	MatrixKind
	ArrayKind
	StructKind
	ObjectKind
	StringKind
	PendingKind // of a Heap or a View
)

// A Type is a type. Equal types are the same pointer.
type Type struct {
	Kind          Kind
	Scalar        Scalar
	Rows, Columns int // a vector has one row

	Element *Type // of an array or an object
	Length  int   // of an array, or 0 if it has none; a ray query's flags; a pointer's alignment

	Object     *Object // also of an array that is a patch
	IsRowMajor bool    // of the matrices that are a buffer's elements

	Shape       TileShape
	Instruction *Instruction // of a type that inline SPIR-V spells

	Name   string // of a structure or an enumeration
	Fields []*Field

	Leaves  int // how many scalars and objects it is made of
	Handles int // how many resources it holds, counting those of an array as those of one element

	id         int
	depth      int
	scope      *scope // of a structure or an enumeration
	base       *Type
	origin     *template
	arguments  []argument
	isComplete bool
	isFinal    bool
	isScoped   bool
	allFields  int  // with those of the structures in it
	closesWord bool // whether the last bit field had no width
}

// A Field is a member of a structure. What a structure inherits is its first field.
type Field struct {
	Declared
	Type   *Type
	IsBase bool

	Slot        int // its index among the members in memory, where bit fields share one
	Shift, Bits int // of a bit field
	FirstHandle int // how many resources the fields before it hold
}

// IsNumeric reports whether t is a scalar, a vector or a matrix.
func (t *Type) IsNumeric() bool { return t.Scalar != NoScalar }

// Is reports whether t is a built-in object of a class.
func (t *Type) Is(class Class) bool { return t.Object != nil && t.Object.Class == class }

// Innermost returns what is left of a type without the arrays around it.
func (t *Type) Innermost() *Type {
	for t.Kind == ArrayKind {
		t = t.Element
	}
	return t
}

// Holds reports whether t, or an element or a field at any depth, passes a test.
func (t *Type) Holds(test func(*Type) bool) bool {
	if test(t) || t.Kind == ArrayKind && t.Element.Holds(test) {
		return true
	}
	for _, f := range t.Fields {
		if f.Type.Holds(test) {
			return true
		}
	}
	return false
}

// Inherits reports whether base is among the bases of t.
func (t *Type) Inherits(base *Type) bool {
	return t.base != nil && (t.base == base || t.base.Inherits(base))
}

func (t *Type) isEnum() bool { return t.Kind == ScalarKind && t.scope != nil }

func (t *Type) isAggregate() bool { return t.Kind == ArrayKind || t.Kind == StructKind }

// isSingle reports whether t is a number, perhaps in a vector or a matrix of one.
func (t *Type) isSingle() bool { return t.IsNumeric() && t.Leaves == 1 }

func (t *Type) isPlainData() bool {
	return !t.Holds(func(part *Type) bool { return !part.IsNumeric() && !part.isAggregate() && !part.Is(Pointer) })
}

// String returns the type as HLSL spells it, in quotes.
func (t *Type) String() string { return "'" + t.Spelling() + "'" }

// Spelling returns the type as HLSL spells it.
func (t *Type) Spelling() string {
	switch {
	case t.Name != "":
		return t.Name
	case t.Object != nil && t.Element != nil:
		return t.Object.Name + "<" + t.Element.Spelling() + ">"
	case t.Object != nil:
		return t.Object.Name
	case t.Kind == VectorKind:
		return fmt.Sprintf("%s%d", scalarNames[t.Scalar], t.Columns)
	case t.Kind == MatrixKind:
		return fmt.Sprintf("%s%dx%d", scalarNames[t.Scalar], t.Rows, t.Columns)
	case t.Kind == ArrayKind:
		lengths := ""
		for ; t.Kind == ArrayKind; t = t.Element {
			lengths += fmt.Sprintf("[%d]", t.Length)
		}
		return t.Spelling() + strings.ReplaceAll(lengths, "[0]", "[]")
	}
	return scalarNames[t.Scalar]
}

// Types makes each type once.
type Types struct {
	storage  arena.Arena[Type]
	count    int
	numerics [scalarCount][5][5]*Type // by rows and columns, with 0 for those that a scalar or a vector lacks
	derived  map[derivation]*Type
}

type derivation struct {
	element    *Type
	object     *Object
	length     int
	isRowMajor bool
	shape      TileShape
}

func (ts *Types) reset() {
	ts.storage.Reset()
	*ts = Types{storage: ts.storage, derived: arena.Emptied(ts.derived)}
}

func (ts *Types) add(t Type) *Type {
	ts.count++
	t.id = ts.count
	return ts.storage.New(t)
}

func (ts *Types) numeric(kind Kind, s Scalar, rows, columns int) *Type {
	known := &ts.numerics[s][rows][columns]
	if *known == nil {
		rows = max(rows, 1)
		columns = max(columns, 1)
		*known = ts.add(Type{Kind: kind, Scalar: s, Rows: rows, Columns: columns, Leaves: rows * columns})
	}
	return *known
}

// Of returns a scalar type.
func (ts *Types) Of(s Scalar) *Type { return ts.numeric(ScalarKind, s, 0, 0) }

// Vector returns the vector of n components, or for n = 1 the scalar.
func (ts *Types) Vector(s Scalar, n int) *Type {
	if n == 1 {
		return ts.Of(s)
	}
	return ts.numeric(VectorKind, s, 0, n)
}

// Matrix returns a matrix type.
func (ts *Types) Matrix(s Scalar, rows, columns int) *Type {
	return ts.numeric(MatrixKind, s, rows, columns)
}

// Like returns the type with the shape of t and other components.
func (ts *Types) Like(t *Type, s Scalar) *Type {
	switch t.Kind {
	case VectorKind:
		return ts.numeric(VectorKind, s, 0, t.Columns)
	case MatrixKind:
		return ts.Matrix(s, t.Rows, t.Columns)
	}
	return ts.Of(s)
}

// Part returns what indexing an array, a matrix or a vector gives.
func (ts *Types) Part(t *Type) *Type {
	switch t.Kind {
	case ArrayKind:
		return t.Element
	case MatrixKind:
		return ts.numeric(VectorKind, t.Scalar, 0, t.Columns)
	}
	return ts.Of(t.Scalar)
}

// Array returns an array type. The length may be 0 for none.
func (ts *Types) Array(element *Type, length int) *Type {
	return ts.derive(derivation{element: element, length: length})
}

// derive returns an array or an object.
func (ts *Types) derive(key derivation) *Type {
	if known := ts.derived[key]; known != nil {
		return known
	}
	t := Type{
		Element: key.element, Length: key.length, Object: key.object, IsRowMajor: key.isRowMajor, Shape: key.shape,
	}
	if key.object == nil || key.object.Class == InputPatch || key.object.Class == OutputPatch {
		t.Kind = ArrayKind
		t.Leaves = min(key.length*key.element.Leaves, MaxLeaves+1)
		t.Handles = key.element.Handles
	} else {
		t.Kind = ObjectKind
		t.Leaves = 1
		if key.object.Class < RayQuery {
			t.Handles = 1
		}
	}
	if key.element != nil {
		t.depth = key.element.depth + 1
	}
	return arena.Put(&ts.derived, key, ts.add(t))
}

// A qualified type has the modifiers that a typedef hands on.
type qualified struct {
	*Type
	modifiers syntax.Modifiers
}
