// Package check gives HLSL's syntax its meaning: a tree of declarations goes in, and a Program comes out, in which
// names are resolved, templates are instantiated, every expression has a type and every conversion is written out.
//
//	float4 v = m[0] * 2;    =>    Declare v = Binary(*, Index(m, 0), Convert(float4, 2))
//
// An error abandons the statement or the declaration in hand, and checking goes on after it.
package check

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Program is a shader that has been checked.
type Program struct {
	Types
	Globals   []*Variable     // in the order of their declarations
	Functions []*Function     // those that are neither methods nor made from templates
	Isolated  []syntax.Extent // the definitions that only a call can tell from none

	Interpolates bool // whether an intrinsic evaluates an input at another place
	IsRowMajor   bool // whether that is the default order of matrices
}

// Declared is what variables, fields and functions have in common.
type Declared struct {
	Name       string
	Span       source.Span
	Modifiers  syntax.Modifiers // with the order of a matrix, however that was given
	Semantic   string
	Register   *syntax.Register
	PackOffset *syntax.Register
	Attributes []Attribute
}

// An Attribute has arguments that are constants or strings.
type Attribute struct {
	Name    string // in lower case
	Span    source.Span
	Args    []*Expr
	Numbers []int  // the arguments that are not strings
	Text    string // the first that is one
}

// Attribute returns the one of that name, or nil.
func (d *Declared) Attribute(name string) *Attribute {
	for i := range d.Attributes {
		if d.Attributes[i].Name == name {
			return &d.Attributes[i]
		}
	}
	return nil
}

// IsDecorated reports whether inline SPIR-V gives it a decoration.
func (d *Declared) IsDecorated() bool {
	return slices.ContainsFunc(d.Attributes, func(a Attribute) bool { return a.IsDecoration() })
}

// IsDecoration reports whether the attribute is vk::ext_decorate, or its kin for IDs or strings.
func (a *Attribute) IsDecoration() bool { return strings.HasPrefix(a.Name, "vk::ext_decorate") }

// Storage says where a variable lives.
type Storage uint8

// The kinds of storage.
const (
	Local Storage = iota // also a parameter
	Static
	Shared
	Bound          // a resource, or an array or a structure of them
	Specialization // a specialization constant
	BuiltIn        // vk::ext_builtin_input or vk::ext_builtin_output
	Classed        // in the storage class that inline SPIR-V gives it
)

// A Variable is a global, a local or a parameter.
type Variable struct {
	Declared
	Type    *Type
	Storage Storage
	Init    *Expr
	Default *Expr              // of a parameter
	Class   spirv.StorageClass // if it is Classed
	Order   int                // among the globals and the static locals

	IsWritten   bool // whether anything but its initializer may change it
	IsAddressed bool // whether it must be in memory even so, as for an index that is not constant
	IsAtomic    bool // whether an atomic operation is done on it
	IsHeap      bool // whether it stands for the descriptors of one type in a heap
	HasEffects  bool // whether the initializer of a global may write another variable
	NamesItself bool // whether its own initializer uses it

	HasLooseMembers bool // whether it is a cbuffer or a tbuffer, and not a variable with a type

	writes      int
	lateDefault *syntax.Expr // of an instance's parameter, until a call needs it
	owner       *Function    // of a local
}

// A Function is a function or a method, perhaps an instance of a template.
type Function struct {
	Declared
	Result *Type
	Params []*Variable
	This   *Variable // nil unless it is a method that is not static
	Body   *Stmt     // nil if it is only declared

	decl       *syntax.Decl
	scope      *scope
	instance   *instantiation
	calls      []call
	isQueued   bool
	isChecked  bool
	hasEffects bool
	isIsolated bool // whether its signature allows it to be
	visit      visit
}

// An ExprKind says what an Expr does with its Args.
type ExprKind uint8

// The kinds of expression.
const (
	Constant    ExprKind = iota // a scalar, in Bits
	Text                        // a string, in Name
	Use                         // Variable
	Member                      // of a structure: Field
	Index                       // of an array, a vector, a matrix or a resource; a third is a level or a sample
	Swizzle                     // of a scalar, a vector or a matrix: Picks
	Contents                    // of a constant buffer, or behind a pointer
	Convert                     // to Type
	Construct                   // from the scalars and objects in all the arguments, in order
	Unary                       // Operator
	Binary                      // Operator, by component, on operands of one type
	Logical                     // && or || that evaluates its second operand only if it must
	Conditional                 // evaluates only one of its second and third arguments
	Select                      // evaluates all three
	Assign                      // with an Operator, that is done in the type of the second argument
	Postfix                     // like Assign, but gives the old value
	Comma
	Call      // Function; the first argument of a method is its object
	Intrinsic // Name, perhaps with Op
	Method    // Name, of a built-in object, which is the first argument
	Address   // of a place in groupshared memory
	Output    // a place that gets a value of Type when a call ends
	Heap      // a descriptor that has no type until it is converted
	View      // a texture's mips or sample, with the indices so far; it never reaches a Program
)

// An Expr is an expression.
type Expr struct {
	Kind       ExprKind
	Operator   cpp.Kind
	IsConstant bool     // whether its value is known at compile time
	Picks      [4]uint8 // for each component, 4 * row + column
	Op         spirv.Op
	Span       source.Span
	Type       *Type
	Args       []*Expr
	Bits       uint64 // an integer extended to 64 bits, or a float64
	Name       string
	Variable   *Variable
	Field      *Field
	Function   *Function
}

// A Stmt is a statement. Its kinds and fields are those of the syntax, but a declaration has one Variable.
type Stmt struct {
	Kind             syntax.StmtKind
	Expands, Keeps   bool      // whether it is marked to be unrolled or flattened, or not to be
	Counter          *Variable // of a loop, if only its Step changes that
	HasJumps         bool      // whether the body of a loop has a break or a continue
	RepeatsInit      bool      // whether Init declares the condition of a loop, anew for each round
	InitLivesOn      bool      // whether what Init declares lasts beyond the loop, as before HLSL 2021
	Span             source.Span
	X, Step          *Expr
	Init, Body, Else *Stmt
	List             []*Stmt
	Variable         *Variable
}

// HasScope reports whether the locals that a statement declares end with it.
func (s *Stmt) HasScope() bool {
	if s.Kind == syntax.Block { // The variables of one declaration stand in a block too, which is no scope.
		return len(s.List) > 0 && s.List[0].Kind != syntax.Declaration
	}
	return s.Kind == syntax.Switch || s.Init != nil && !s.InitLivesOn
}

// Root returns the variable that an expression is a part of, or nil.
func (e *Expr) Root() *Variable {
	for e.isPart() {
		e = e.Args[0]
	}
	return e.Variable
}

// isPart reports whether an expression selects from the value of its first argument.
func (e *Expr) isPart() bool {
	return e.Kind == Member || e.Kind == Swizzle || e.Kind == Index && e.Args[0].Type.Kind != ObjectKind
}
