// Package syntax parses HLSL: the preprocessor's tokens go in, and a tree of declarations comes out.
//
// As in C++, the parser must know which names are types and templates, to tell `(a) - b` from a cast and `a < b` from
// a list of arguments. It knows nothing else about them. The first mistake ends the compile.
package syntax

import (
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/source"
)

// An ExprKind says what an Expr is, and which of its fields are set.
type ExprKind uint8

// The kinds of expression.
const (
	Name        ExprKind = iota // X::Text<Args>, where X may be nil
	GlobalScope                 // the X of ::name
	Number                      // Text
	String                      // Text, without its quotes
	Boolean                     // Text
	This
	Unary       // Op X
	Postfix     // X Op
	Binary      // X Op Y, which may be an assignment or a comma
	Conditional // X ? Args[0] : Args[1]
	Call        // X(Args)
	Index       // X[Y]
	Member      // X.Text<Args>, or X.Y::Text
	Cast        // (Type)X
	SizeOf      // sizeof X
	List        // {Args}
	TypeName    // Type, where an expression could stand too
)

// An Expr is an expression, or the name of a type.
type Expr struct {
	Kind       ExprKind
	Op         cpp.Kind
	IsTemplate bool // whether angle brackets follow the name, even empty ones
	Span       source.Span
	Text       string
	X, Y       *Expr
	Args       []*Expr
	Type       *Type
}

// Modifiers is a set of the words that may come before a type.
type Modifiers uint64

// The modifiers.
const (
	Const Modifiers = 1 << iota
	Static
	Extern
	Uniform
	GroupShared
	Inline
	Export
	Ignored // one that means nothing to SPIR-V, such as volatile
	Precise
	Coherent
	In
	Out
	RowMajor
	ColumnMajor
	Normalized // snorm or unorm
	Unsigned
	Signed
	Linear
	Centroid
	Flat
	NoPerspective
	Sample
	Point
	Line
	Triangle
	LineAdjacent
	TriangleAdjacent
	Vertices
	Indices
	Primitives
	Payload

	Orders         = RowMajor | ColumnMajor
	Interpolations = Linear | Centroid | Flat | NoPerspective | Sample
	Topologies     = Point | Line | Triangle | LineAdjacent | TriangleAdjacent
	MeshOutputs    = Vertices | Indices | Primitives
)

// Has reports whether any of some modifiers is in the set.
func (m Modifiers) Has(some Modifiers) bool { return m&some != 0 }

// A Type is a type as it is written.
type Type struct {
	Modifiers    Modifiers
	DefaultOrder Modifiers // what '#pragma pack_matrix' has set here, if anything
	Span         source.Span
	Name         *Expr
	DeclaresName bool    // whether this `struct S` is the first that is said of S
	Definition   *Decl   // in the place of a name: a structure or an enumeration that is declared just before
	Dims         []*Expr // in a cast or among the arguments of a template
}

// An Attribute is [name(args)] or [[vk::name(args)]].
type Attribute struct {
	Name string // in lower case, with its namespace
	Span source.Span
	Args []*Expr
}

// A DeclKind says what a Decl declares.
type DeclKind uint8

// The kinds of declaration.
const (
	Variable DeclKind = iota // also a parameter, a field or an enumerator
	Function
	Typedef // also a template's parameter that is a type
	Struct
	Enum
	Namespace
	ConstantBuffer
	TextureBuffer
	UsingNamespace // Qualifier
	UsingName      // Qualifier
	Assertion      // Init
)

// A Register is what register(t3, space1) says.
type Register struct {
	Span   source.Span
	Class  byte // in lower case; 0 if only the space is given
	Number int
	Space  int
}

// A Decl declares one name.
type Decl struct {
	Kind       DeclKind
	IsComplete bool // whether a structure has its braces
	IsScoped   bool // whether an enumeration is an enum class
	IsFinal    bool
	IsConst    bool // whether const follows a method's parameters
	IsTemplate bool // whether template<...> comes before it
	IsSpecial  bool // whether arguments follow its name

	Name      string
	Span      source.Span // of the name
	Qualifier *Expr       // what comes before the last ::

	Attributes []Attribute
	Type       *Type
	Dims       []*Expr // nil for one that is left out
	Init       *Expr
	Width      *Expr // of a bit field

	Semantic   string
	Register   *Register
	PackOffset *Register // its number is in bytes

	Parameters []*Decl // of the template
	Arguments  []*Expr // that it is specialized for
	Bases      []*Type
	Members    []*Decl // also a function's parameters
	Body       *Stmt

	Extent Extent // of a function that has a name of one word and a body, unless it is a template
}

// An Extent has the indices of a definition's first token, of its name, and of the token after it.
type Extent struct{ First, Name, End int32 }

// Attribute returns the attribute of that name, or nil.
func (d *Decl) Attribute(name string) *Attribute {
	for i := range d.Attributes {
		if d.Attributes[i].Name == name {
			return &d.Attributes[i]
		}
	}
	return nil
}

// A StmtKind says what a Stmt is, and which of its fields are set.
type StmtKind uint8

// The kinds of statement.
const (
	Block       StmtKind = iota // List
	Declaration                 // Decls
	Evaluate                    // X
	If                          // Init, X, Body, Else
	For                         // Init, X, Step, Body; also a while loop
	DoWhile                     // Body, X
	Switch                      // Init, X, Body
	Case                        // X, which is nil for default
	Break
	Continue
	Discard
	Return // X
)

// A Stmt is a statement.
type Stmt struct {
	Kind             StmtKind
	DeclaresTest     bool // whether Init is the declaration that stands for the condition
	Span             source.Span
	Attributes       []Attribute
	X, Step          *Expr
	Init, Body, Else *Stmt
	List             []*Stmt
	Decls            []*Decl
}
