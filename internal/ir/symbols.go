package ir

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A debugger needs three things besides lines: the scope that each instruction is in, the call that has brought it
// there if it is inlined, and where each local has its value. None of them changes what a module does.
//
// The first two ride on positions. Each position stands for a source.Range, which has a scope, and every pass keeps
// positions already. Only the inliner changes them. The third is an instruction:
//
//	DebugValue OPERAND LOCAL INDEX...
//
// From there on the local is the operand, or if that points to a function's memory, it is there. With indices this
// holds for a part of the local. The instruction has the position at which the local is declared. It is no use of its
// operand: the optimizer removes what it would without it, and the local is then undefined.
//
//	var x = a;                  v = Variable; Store v a; DebugValue v x        DebugValue a x
//	x = b;                      Store v b                                      DebugValue b x
//	                            as a front end builds it                       after promotion

// MaxCallChain is how many inlined calls a debugger sees around an instruction. Code beyond that counts as its call.
const MaxCallChain = 256

// Symbols are the tables that scopes and DebugValues refer to. In each, entry 0 is none.
type Symbols struct {
	Blocks []Block
	Calls  []Call
	Locals []Local
}

// NewSymbols returns empty tables.
func NewSymbols() *Symbols {
	return &Symbols{Blocks: []Block{{}}, Calls: []Call{{}}, Locals: []Local{{}}}
}

// A Block is a lexical block.
type Block struct {
	Parent    uint32
	Pos       source.Pos
	HasLocals bool
}

// A Call is one that has been inlined.
type Call struct {
	Callee Callee
	Pos    source.Pos // with the scope of the caller
	depth  int
}

// A Callee is a function as a debugger sees it.
type Callee struct {
	Func      Value  // which has its name, or 0 if a front end inlines it
	Name      string // in that case
	Pos       source.Pos
	Signature Type // an OpTypeFunction
}

// A Local is a variable, a constant or a parameter of a function.
type Local struct {
	Name      string
	Type      Type
	Pos       source.Pos
	Block     uint32
	Parameter int // its number, from 1, or 0 if it is none
}

// ScopeAt returns the scope of a position, in a module with Symbols.
func (m *Module) ScopeAt(at source.Pos) source.Scope { return m.Mapped.Range(at).Scope }

// moved returns a position in another scope.
func (m *Module) moved(at source.Pos, to source.Scope) source.Pos {
	r := m.Mapped.Range(at)
	if r.Start == 0 {
		return 0
	}
	r.Scope = to
	return m.Mapped.NewRange(r)
}

// OpenBlock starts a lexical block, if the module has Symbols.
func (m *Module) OpenBlock(at source.Span) {
	if s := m.Symbols; s != nil {
		s.Blocks = append(s.Blocks, Block{Parent: m.Scope.Block, Pos: at.Start})
		m.Scope.Block = uint32(len(s.Blocks) - 1)
	}
}

// CloseBlock ends the innermost lexical block, if the module has Symbols.
func (m *Module) CloseBlock() {
	if m.Symbols != nil {
		m.Scope.Block = m.Symbols.Blocks[m.Scope.Block].Parent
	}
}

// DeclareLocal says that a name stands for an operand until the block ends. The operand is a value, or a pointer to
// a function's memory. A parameter has its number, from 1, and any other local has 0. The module must have Symbols.
// Resources and other pointers are passed over, since a debugger has no way to show them.
func (b *Builder) DeclareLocal(name string, at source.Span, operand Value, parameter int) {
	t := b.TypeOf(operand)
	if b.dead || name == "" || t == 0 {
		return
	}
	if b.IsFunctionPointer(operand) {
		t, _ = b.Pointee(t)
	}
	if !b.isData(t) {
		return
	}
	scope := b.Scope
	if parameter > 0 {
		scope.Block = 0
	}
	s := b.Symbols
	s.Blocks[scope.Block].HasLocals = true
	s.Locals = append(s.Locals, Local{Name: name, Type: t, Pos: at.Start, Block: scope.Block, Parameter: parameter})
	pos := b.Mapped.NewRange(source.Range{Span: at, Scope: scope})
	b.fn.Body = append(b.fn.Body, b.add(OpDebugValue, 0, pos, []Value{operand, Lit(len(s.Locals) - 1)}))
}

// isData reports whether a type is a number, a Boolean, an address in a buffer, or a composite that may hold them.
func (m *Module) isData(t Type) bool {
	t = m.Element(t)
	switch m.TypeOp(t) {
	case spirv.OpTypeBool, spirv.OpTypeInt, spirv.OpTypeFloat, spirv.OpTypeVector, spirv.OpTypeMatrix,
		spirv.OpTypeStruct:
		return true
	case spirv.OpTypePointer:
		return m.Args(Value(t))[0] == Lit(spirv.StorageClassPhysicalStorageBuffer)
	}
	return false
}

// IsFunctionPointer reports whether a value points to a function's memory.
func (m *Module) IsFunctionPointer(v Value) bool {
	return m.TypeOp(m.TypeOf(v)) == spirv.OpTypePointer && m.ClassOf(v) == spirv.StorageClassFunction
}

// Redeclare adds a copy of a DebugValue with another operand, which is for the part that some more indices lead to.
func (b *Builder) Redeclare(declaration, operand Value, indices ...Value) {
	args := slices.Concat([]Value{operand}, b.Args(declaration)[1:], indices)
	b.fn.Body = append(b.fn.Body, b.add(OpDebugValue, 0, b.pos[declaration], args))
}

// CalleeOf describes a function.
func (m *Module) CalleeOf(f *Func) Callee {
	return Callee{Func: f.Value, Pos: m.pos[f.Value], Signature: m.signatureOf(m.TypeOf(f.Value), f.Params)}
}

func (m *Module) signatureOf(result Type, params []Value) Type {
	types := []Value{Value(result)}
	for _, p := range params {
		types = append(types, Value(m.TypeOf(p)))
	}
	return m.OtherType(spirv.OpTypeFunction, types...)
}

// addCall returns the scope of a callee at a call, or reports that the chain of calls is too long.
func (m *Module) addCall(callee Callee, at source.Pos) (scope source.Scope, ok bool) {
	s := m.Symbols
	depth := s.Calls[m.ScopeAt(at).Call].depth + 1
	if depth > MaxCallChain {
		return m.ScopeAt(at), false
	}
	s.Calls = append(s.Calls, Call{Callee: callee, Pos: at, depth: depth})
	return source.Scope{Call: uint32(len(s.Calls) - 1)}, true
}

// InlineCall runs build for the body of a function that a front end inlines by itself. That returns the result, or 0.
// The module must have Symbols.
func (m *Module) InlineCall(name string, declared, call source.Span, args []Value, build func() Value) {
	outer := m.Scope
	inner, ok := m.addCall(Callee{Name: name, Pos: declared.Start}, m.Place(call))
	m.Scope = inner
	result := cmp.Or(m.TypeOf(build()), m.Void())
	m.Scope = outer
	if ok {
		m.Symbols.Calls[inner.Call].Callee.Signature = m.signatureOf(result, args)
	}
}

// Relocate gives the instructions of a function the positions that they have once they stand in for a call of it. The
// module must have Symbols.
func (m *Module) Relocate(code []Value, f *Func, call Value) {
	r := relocation{Module: m, call: m.pos[call], grafted: map[uint32]uint32{}}
	if scope, ok := m.addCall(m.CalleeOf(f), r.call); ok && r.call != 0 {
		r.grafted[0] = scope.Call
	}
	for _, v := range code {
		m.pos[v] = r.position(m.pos[v])
	}
}

// A relocation hangs the chains of calls that a function has inlined already on a call of that function.
type relocation struct {
	*Module
	call    source.Pos
	grafted map[uint32]uint32 // what each call has become, or 0 if it cannot be shown
}

func (r *relocation) position(at source.Pos) source.Pos {
	scope := r.ScopeAt(at)
	scope.Call = r.graft(scope.Call)
	if scope.Call == 0 || at == 0 {
		return r.call
	}
	return r.moved(at, scope)
}

func (r *relocation) graft(call uint32) uint32 {
	if known, ok := r.grafted[call]; ok || call == 0 {
		return known
	}
	r.grafted[call] = 0
	old := r.Symbols.Calls[call]
	if r.graft(r.ScopeAt(old.Pos).Call) == 0 {
		return 0
	}
	if scope, ok := r.addCall(old.Callee, r.position(old.Pos)); ok {
		r.grafted[call] = scope.Call
	}
	return r.grafted[call]
}
