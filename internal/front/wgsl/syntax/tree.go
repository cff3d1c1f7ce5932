// Package syntax parses WGSL text into a Tree, and resolves each name that the text itself declares.
//
// The lexer cuts the whole text into tokens, and the parser is a recursive descent over them, with a method for each
// rule of the grammar. The tree is two flat slices, of nodes and of declarations, which name each other by their
// indices. `let y = x + 1;` becomes
//
//	Nodes: 1 Ident{Decl: x's}   2 Literal   3 Binary{Op: Add, X: 1, Y: 2}   4 DeclStmt{Decl: y's}
//	Decls: Let{Name: y, Init: 3}
//
// A mistake is reported once and parsing goes on. What could not be read becomes a BadStmt or a BadDecl, about which
// later stages stay silent.
//
// The parser also reads what WESL adds to WGSL. It leaves out what a condition such as @if removes, and records imports
// and paths, which package wesl resolves.
package syntax

import (
	"iter"

	"github.com/spindle-gpu/spindle/internal/source"
)

// The limits on nesting. Every later walk recurses no deeper than these allow, except down the left of a
// chain of binary operators, which is unbounded and must be iterated.
const (
	MaxExpressionDepth = 512
	MaxStatementDepth  = 1023 // each `else if` is a level
)

// A NodeID names an expression, a statement or an attribute. Zero is none.
type NodeID uint32

// A DeclID names a declaration. Zero is none.
type DeclID uint32

// A Symbol names a distinct word of the text. Zero is none.
type Symbol uint32

// A List names a sequence of nodes. Zero is the empty one.
type List uint32

// Kind says what a node is, and which of its fields mean something.
type Kind uint8

// The kinds of node.
const (
	BadStmt Kind = iota

	Literal // Op is IntLiteral, FloatLiteral, True or False
	Ident   // Sym<List>; Decl is what it names, or 0 if the text does not declare it; X is its path, if any
	Call    // X(List), where X is an Ident
	Paren   // (X)
	Unary   // Op X
	Binary  // X Op Y
	Index   // X[Y]
	Member  // X.Sym

	Word      // Sym, a context-dependent name; in a diagnostic rule, Sym.X
	Attribute // @Sym(List)
	Default   // among a case's selectors
	Segment   // X::Sym, a path up to one of its words; X is 0 for the first; Decl is the item that it names, if any

	Block       // {List}
	DeclStmt    // Decl
	Assignment  // X Op Y, where Op is Assign or a binary operator; X is 0 for `_`
	IncDec      // X Op, where Op is Add or Sub
	CallStmt    // X
	If          // if X Y else Z
	Switch      // switch X Y, where Y is a Block of Cases
	Case        // case List Y
	Loop        // loop Y, with Z the continuing block, whose last statement may be a BreakIf
	For         // for (List[0]; X; List[1]) Y, where each part may be 0; also a while loop
	Break       //
	BreakIf     // X
	Continue    //
	Return      // X, or 0
	Discard     //
	ConstAssert // X
)

// A Node is an expression, a statement or an attribute.
type Node struct {
	Kind    Kind
	Op      Token
	Span    source.Span
	X, Y, Z NodeID
	Sym     Symbol
	Decl    DeclID
	List    List
	Attrs   List
}

// DeclKind says what a declaration declares.
type DeclKind uint8

// The kinds of declaration.
const (
	BadDecl DeclKind = iota
	Const
	Override
	Let
	Var
	Param
	StructMember
	Alias
	Struct
	Func
	Assertion // a module-scope const_assert, whose condition is Init
)

// A Decl is a declaration.
type Decl struct {
	Kind   DeclKind
	Global bool
	Broken bool // for a function: its body has a syntax error
	Name   Symbol
	Span   source.Span // of the name
	Attrs  List

	Template List   // var<Template>
	Type     NodeID // for a function, its return type
	Init     NodeID

	First, End  DeclID // the range of a function's parameters or a structure's members
	ReturnAttrs List
	Body        NodeID
	Filters     List // for a function of an imported module: that module's diagnostic directives

	uses [2]uint32 // for a global, its range of Tree.uses
	// While parsing, for a local: its scope, and the declaration that it hides.
	scope  uint32
	hidden DeclID
}

// A Tree is a parsed module, or several that are linked.
type Tree struct {
	File    *source.File // of several modules, their texts one after another
	Nodes   []Node
	Decls   []Decl
	Globals []DeclID // the module-scope declarations, in the order of the text

	Enables, Requires []NodeID // Words
	Filters           []NodeID // the diagnostic directives, as Attributes

	// Extension is the first piece of WESL that is no WGSL, or the zero Span.
	Extension source.Span
	// NeedsLinking says that the text has imports or paths. Only its local names are resolved then.
	NeedsLinking bool

	lists   []NodeID // each list is its length, then its nodes
	uses    []NodeID // the Idents that name module-scope declarations, grouped by the declaration that they are in
	symbols []symbol
}

// A symbol is what is known about a distinct word of the text.
type symbol struct {
	span    source.Span // where it first stands
	token   Token
	skipped bool // it stands in text that was skipped, which may have declared it
	hash    uint32
	local   DeclID // while parsing, the innermost local declaration of it that is in scope
	global  DeclID // its module-scope declaration
}

// List returns the nodes of a list.
func (t *Tree) List(l List) []NodeID { return t.lists[l+1 : l+1+List(t.lists[l])] }

// Text returns the spelling of a symbol.
func (t *Tree) Text(s Symbol) string { return t.File.Slice(t.symbols[s].span) }

// Name returns the name that a declaration declares.
func (t *Tree) Name(d DeclID) string { return t.Text(t.Decls[d].Name) }

// Symbols returns one more than the largest Symbol.
func (t *Tree) Symbols() int { return len(t.symbols) }

// MayBeDeclared reports whether a syntax error may have hidden a declaration of s.
func (t *Tree) MayBeDeclared(s Symbol) bool { return t.symbols[s].skipped }

// Uses returns the Idents in a module-scope declaration that name module-scope declarations.
func (t *Tree) Uses(d DeclID) []NodeID {
	r := t.Decls[d].uses
	return t.uses[r[0]:r[1]]
}

// Children yields the parameters of a function or the members of a structure, with their places.
func (d *Decl) Children() iter.Seq2[int, DeclID] {
	return func(yield func(int, DeclID) bool) {
		for child := d.First; child < d.End; child++ {
			if !yield(int(child-d.First), child) {
				return
			}
		}
	}
}

// Unparen returns the expression inside any parentheses around n.
func (t *Tree) Unparen(n NodeID) NodeID {
	for t.Nodes[n].Kind == Paren {
		n = t.Nodes[n].X
	}
	return n
}

// LeftSpine appends n and the binary expressions down its left side, outermost first, and returns them
// with the leftmost operand.
func (t *Tree) LeftSpine(spine []NodeID, n NodeID) ([]NodeID, NodeID) {
	for ; t.Nodes[n].Kind == Binary; n = t.Nodes[n].X {
		spine = append(spine, n)
	}
	return spine, n
}
