// Package check gives a parsed WGSL module its types and constant values, and reports every error that the
// specification asks for, but those of uniformity.
//
// A syntax.Tree goes in, and a Program comes out: the same tree, with an Expr beside each node and an Object beside
// each declaration. The module-scope declarations are sorted so that each comes after those that it uses, and are then
// checked once each. An expression is checked from its operands up, and evaluated on the spot if they have values. In
//
//	const k = 2;
//	fn f(x: f32) -> f32 { return x * (k + 1); }
//
// k + 1 gets the type abstract-int and the value 3. The multiplication then converts it to the f32 3.0, and is itself
// left for run time.
//
// Whatever is wrong gets the type Invalid, and nothing more is said about what is made of it. If no error is reported,
// every expression in the Program has a type, and every abstract value that run-time code uses has been converted to
// the type that its place asks for.
package check

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/constant"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Program is a tree with what has been learnt about it.
type Program struct {
	*syntax.Tree
	Types  types.Table
	Values constant.Pool

	Exprs   []Expr   // by syntax.NodeID
	Objects []Object // by syntax.DeclID

	Order   []syntax.DeclID // the module-scope declarations, each after those that it uses
	Entries []Entry         // in the order of the text

	Collectives     builtin.Traits // which of Barrier, Derivative, Subgroup and SubgroupMatrix are called
	HalfViews       bool           // whether a buffer may be read or written at an offset that 4 does not divide
	SkipsPrimitives bool           // whether a ray may have a flag that skips triangles or boxes

	functions []function                   // by Object.function
	writes    []Write                      // those of all the functions, one function after another
	structs   map[types.Type]syntax.DeclID // the declaration of each structure
	reached   []syntax.DeclID              // the result of the latest Reach
	stamp     uint32                       // how many times Reach has been called
}

// Phase says when the value of an expression is settled. That of a whole is the latest of its parts'.
type Phase uint8

// The phases.
const (
	Const   Phase = iota // at shader creation
	Fixed                // at pipeline creation, by overrides whose values have been given
	Open                 // at pipeline creation, by an override that can still be specialized
	Runtime              // at execution
)

// An Expr is what is known about an expression, or about a statement.
type Expr struct {
	Type types.Type // for a reference, the store type
	// Value is the value before Runtime, and when Open, what the overrides' defaults give. It is 0 if that is
	// unknown, and for what a short-circuit keeps from being evaluated it may be wrong.
	Value constant.Value
	// Root is the root identifier of a reference or pointer; for any other value, the let or parameter that
	// it is part of, if there is one.
	Root  syntax.DeclID
	Phase Phase

	Ref       bool         // whether it is a reference: memory, which is loaded from where a value is wanted
	Space     types.Space  // of a reference
	Access    types.Access // of a reference
	component bool         // whether the reference is to a vector's component

	Behavior Behavior        // of a statement
	Severity source.Severity // of a uniformity failure at this call
	Builtin  builtin.ID      // the function called
	// Index is the overload called, a structure's member, a Swizzle, or 1 for a column-major subgroup matrix.
	Index uint32
}

// Known reports whether the value is settled at compile time.
func (e *Expr) Known() bool { return e.Phase <= Fixed && e.Value != 0 }

// Typed returns the value with its type.
func (e *Expr) Typed() constant.Typed { return constant.Typed{Type: e.Type, Value: e.Value} }

// Swizzle returns the components that a member access picks from a vector.
func (e *Expr) Swizzle(buffer *[4]int) []int {
	for i := range buffer {
		buffer[i] = int(e.Index >> (2 * i) & 3) // Each takes two bits, the first lowest.
	}
	return buffer[:e.Type.Rows()]
}

// An Object is what is known about a declaration.
type Object struct {
	Type  types.Type // a variable's store type, a function's return type, or the type declared
	Value constant.Value
	Phase Phase
	Root  syntax.DeclID // of a let that is a pointer

	Space   types.Space
	Access  types.Access
	Indexed bool // for a let or parameter: an array or matrix in it is indexed at run time

	Group, Binding uint32
	ID             uint32 // an override's constant ID, or an input attachment's index
	HasID          bool
	IO             IO // of a parameter, a member or a function's result

	sizer    syntax.NodeID // for an override: the first expression that is just its name and gives a size
	stamp    uint32        // the latest Reach that met it
	state    orderState
	hasError bool         // whether it, or something that it uses, has an error
	accessed types.Access // for a parameter, by its function; for a global, by the function in accessor
	accessor syntax.DeclID
	function uint32 // an index into Program.functions
}

// An Entry is an entry point.
type Entry struct {
	Func         syntax.DeclID
	Stage        spirv.Stage
	Size         [3]syntax.NodeID // 0 for a dimension that is left out
	SubgroupSize syntax.NodeID

	// globals is what its functions name, other than functions. It is only set in a module with many entry points.
	globals []syntax.DeclID
}

// A Write is an assignment or a call that may change a variable in the function address space.
type Write struct {
	End  source.Pos
	Root syntax.DeclID
}

// StructDecl returns the declaration of a structure, or nil for any other type.
func (p *Program) StructDecl(t types.Type) *syntax.Decl {
	if p.Types.Kind(t) != types.Struct || p.structs[t] == 0 {
		return nil
	}
	return &p.Decls[p.structs[t]]
}

// Callee returns the function of the module's own that the call n calls, or 0.
func (p *Program) Callee(n syntax.NodeID) syntax.DeclID {
	if d := p.Nodes[p.Nodes[n].X].Decl; p.Nodes[n].Kind == syntax.Call && p.Decls[d].Kind == syntax.Func {
		return d
	}
	return 0
}

// Arguments returns those of a call or an attribute, a name's template list, or a block's statements.
func (p *Program) Arguments(n syntax.NodeID) []syntax.NodeID { return p.List(p.Nodes[n].List) }

// WritesIn returns those of a function that end within a span, in the order of the text.
func (p *Program) WritesIn(fn syntax.DeclID, span source.Span) []Write {
	r := p.functions[p.Objects[fn].function].writes
	writes := p.writes[r[0]:r[1]]
	compareEnd := func(w Write, at source.Pos) int { return cmp.Compare(w.End, at) }
	first, _ := slices.BinarySearchFunc(writes, span.Start+1, compareEnd)
	end, _ := slices.BinarySearchFunc(writes, span.End+1, compareEnd)
	return writes[first:end]
}

// IsValid reports whether no error was found in a function or in anything that it uses.
func (p *Program) IsValid(fn syntax.DeclID) bool { return !p.Objects[fn].hasError }
