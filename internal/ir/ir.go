// Package ir is the form that every shader takes between its front end and the emitter: structured SSA
// whose operations are SPIR-V's own, plus the few in ops.go.
//
// Types, constants, variables and code are all instructions in one flat table, named by their index in
// it. An instruction's operands come before it, except that a call may name any function. A function
// lists its instructions in order, so a pass rewrites that list and leaves the table's other entries be.
//
// A function that adds one to its parameter reads so in the text form, which print.go describes:
//
//	%1 = Function u32
//	  %2 = FunctionParameter u32
//	  %3 = IAdd u32 %2 u32(1)
//	  ReturnValue %3
//	FunctionEnd
//
// ops.go has the rules of control flow, operations.def those of types and effects, and idiom.go the operations that
// SPIR-V lacks. A Builder makes code. What always holds is what Module.Verify checks.
package ir

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Value names an instruction, or as an operand may hold a literal instead. Zero is none.
type Value uint32

const literalBit = 1 << 31

// MaxLiteral is the largest number that Lit takes.
const MaxLiteral = literalBit - 1

// Lit returns an operand that is the number n itself. Since every operand says whether it is one, no
// pass needs the grammar to tell.
func Lit[T ~int | ~uint8 | ~uint32](n T) Value { return Value(n) | literalBit }

// IsLit reports whether v is a literal.
func (v Value) IsLit() bool { return v&literalBit != 0 }

// Lit returns the number in a literal.
func (v Value) Lit() uint32 { return uint32(v &^ literalBit) }

// A Type names an instruction that declares a type. Zero is none.
type Type uint32

// Flags qualify an instruction. The first three become decorations of its result.
type Flags uint16

// The flags.
const (
	Precise Flags = 1 << iota
	NonUniform
	RelaxedPrecision
	Coherent // an access that other invocations must see, which the Vulkan memory model marks itself
	Volatile // likewise
	Expand   // a hint to unroll a loop, flatten a selection or inline a function
	Keep     // a hint not to
	Saturate // a conversion to 8-bit floats that gives the largest number for what is larger

	// These say which invocations must see a Coherent access. With none of them, it is those of the queue family.
	InSubgroup
	InShaderCall
	InWorkgroup
	InDevice
)

// An Inst is one instruction.
type Inst struct {
	Op    spirv.Op
	Flags Flags
	Type  Type // of the result, if it has one

	start, count uint32 // the operands, in Module.operands
}

// A Func is a function. Its instruction is an OpFunction whose type is the return type.
type Func struct {
	Value  Value
	Params []Value // OpFunctionParameter
	Vars   []Value // OpVariable
	Body   []Value
}

// An Entry is an entry point.
type Entry struct {
	Name      string
	Model     spirv.ExecutionModel
	Func      Value
	Size      [3]Value // the workgroup size, if the model has one: constants or specialization constants of type u32
	Modes     []Mode
	Variables []Value // those that are part of its interface even if it does not reach them

	// SubgroupSize is the one that the pipeline must require, or 0 if any will do.
	SubgroupSize uint32
	// NeedsPointSize says that the language has no size of points, and draws them as one pixel.
	NeedsPointSize bool
}

// A Mode is an execution mode with its operands.
type Mode struct {
	Kind spirv.ExecutionMode
	Args []Value
}

// A Module is a whole shader. The zero Module is ready for Reset.
type Module struct {
	Entries []Entry
	Funcs   []*Func
	Stop    source.Stop

	Debug             bool // whether names are kept
	VulkanMemoryModel bool
	// NeedsStorageBufferClass says that a storage buffer cannot be spelled as a uniform one, as it is before
	// SPIR-V 1.3.
	NeedsStorageBufferClass bool
	// KeepIdioms is set for a back end that writes text: idioms stay operations, and laid-out types name their twins.
	KeepIdioms bool
	// IsForWGSL is set for a module that goes from WGSL to WGSL. See wgsl.go.
	IsForWGSL bool
	// HasInlineSPIRV says that the shader spells out instructions, types, decorations or modes, which may be invalid.
	HasInlineSPIRV bool
	// Mapped is the file that a source map or symbols are wanted for, or nil.
	Mapped *source.File
	// Symbols are what a debugger needs to know of that file, or nil if that is not wanted.
	Symbols *Symbols
	// Scope is where the code stands that is being built.
	Scope source.Scope
	// Capabilities has those that the emitter cannot tell from the instructions, or would choose otherwise.
	Capabilities []spirv.Capability
	Strings      []string // what the OpStrings name

	insts      []Inst
	pos        []source.Pos
	operands   []Value
	used       [opLimit / 64]uint64 // the operations in insts
	interned   internTable
	scalars    [kindCount][4]Type // by kind and width; what Scalar has returned
	smallUints [64]Value          // what Uint has returned, for the numbers that indices and shifts mostly are
	defaults   map[Value]Value    // of the specialization constants that a folding Builder has made
	cuts       arena.Arena[Value]
	spare      []Value // a body that Rewrite has replaced
	notes
}

// Poll ends the compile if it has been stopped.
func (m *Module) Poll() { m.Stop.Poll() }

// Reset empties the module and keeps its storage.
func (m *Module) Reset() {
	m.cuts.Reset()
	*m = Module{
		Capabilities: m.Capabilities[:0],
		defaults:     arena.Emptied(m.defaults),
		cuts:         m.cuts,
		spare:        m.spare,
		Entries:      m.Entries[:0],
		Funcs:        m.Funcs[:0],
		insts:        append(m.insts[:0], Inst{}),
		pos:          append(m.pos[:0], 0),
		operands:     m.operands[:0],
		interned:     m.interned.emptied(),
		notes:        m.emptied(),
	}
}

// Reserve makes room for about n more instructions.
func (m *Module) Reserve(n int) {
	n = min(n, spirv.MaxID)
	m.insts = arena.Reserve(m.insts, n)
	m.pos = arena.Reserve(m.pos, n)
	m.operands = arena.Reserve(m.operands, 2*n)
}

// Len returns one more than the largest Value.
func (m *Module) Len() int { return len(m.insts) }

// Inst returns the instruction v. The pointer is good until the next one is added.
func (m *Module) Inst(v Value) *Inst { return &m.insts[v] }

// Op returns the operation of v.
func (m *Module) Op(v Value) spirv.Op { return m.insts[v].Op }

// TypeOf returns the type of v's result.
func (m *Module) TypeOf(v Value) Type { return m.insts[v].Type }

// Args returns the operands of v.
func (m *Module) Args(v Value) []Value {
	inst := &m.insts[v]
	end := inst.start + inst.count
	return m.operands[inst.start:end:end]
}

// Pos returns where in the source v came from.
func (m *Module) Pos(v Value) source.Pos { return m.pos[v] }

// Place returns the position to give the instructions that a piece of source makes.
func (m *Module) Place(s source.Span) source.Pos {
	if m.Mapped == nil {
		return s.Start
	}
	return m.Mapped.NewRange(source.Range{Span: s, Scope: m.Scope})
}

// Describe gives v a quantity in the source map, if it was made at that piece of source.
func (m *Module) Describe(v Value, r source.Range) {
	if old := m.Mapped.Range(m.pos[v]); old.Span == r.Span {
		r.Scope = old.Scope
		m.pos[v] = m.Mapped.NewRange(r)
	}
}

// Span returns Pos as a span, for a diagnostic.
func (m *Module) Span(v Value) source.Span { return source.Span{Start: m.pos[v], End: m.pos[v]} }

// Uses reports whether an instruction with that operation has been made, so that a pass can tell that
// it has nothing to do.
func (m *Module) Uses(op spirv.Op) bool { return m.used[op/64]&(1<<(op%64)) != 0 }

// add appends an instruction to the table. Nothing that a shader's text can make larger than itself
// gets past the limit here.
func (m *Module) add(op spirv.Op, t Type, at source.Pos, args []Value) Value {
	v := Value(len(m.insts))
	if v%pollInterval == 0 {
		m.checkGrowth(at)
	}
	// Filling it in where it lies, and appending operands one by one, both spare the processor a stall and a call.
	m.insts = append(m.insts, Inst{})
	inst := &m.insts[v]
	inst.Op = op
	inst.Type = t
	inst.start = uint32(len(m.operands))
	inst.count = uint32(len(args))
	m.pos = append(m.pos, at)
	for _, a := range args { //nolint:staticcheck // See above.
		m.operands = append(m.operands, a)
	}
	m.used[op/64] |= 1 << (op % 64)
	return v
}

// pollInterval divides one more than spirv.MaxID.
const pollInterval = 1 << 10

func (m *Module) checkGrowth(at source.Pos) {
	m.Poll()
	if m.Len() > spirv.MaxID {
		source.Abortf(source.Error, source.Span{Start: at, End: at},
			"the shader needs more than the limit of %d instructions", spirv.MaxID)
	}
	if m.Len() >= 1<<13 { // From about here append would copy each of them five times over.
		m.insts = arena.Reserve(m.insts, pollInterval)
		m.pos = arena.Reserve(m.pos, pollInterval)
		m.operands = arena.Reserve(m.operands, 4*pollInterval)
	}
}

// Require adds a capability.
func (m *Module) Require(c spirv.Capability) {
	if !slices.Contains(m.Capabilities, c) {
		m.Capabilities = append(m.Capabilities, c)
	}
}

// SetArgs replaces the operands of an instruction that is not interned, for one whose operands are known only
// after it has been placed.
func (m *Module) SetArgs(v Value, args ...Value) {
	m.insts[v].start = uint32(len(m.operands))
	m.insts[v].count = uint32(len(args))
	m.operands = append(m.operands, args...)
}

// NewString adds an OpString.
func (m *Module) NewString(s string) Value {
	m.Strings = append(m.Strings, s)
	return m.add(spirv.OpString, 0, 0, []Value{Lit(len(m.Strings) - 1)})
}

// NewVariable adds a module-scope variable. The initializer may be 0.
func (m *Module) NewVariable(class spirv.StorageClass, t Type, initializer Value, at source.Pos) Value {
	if initializer == 0 {
		return m.add(spirv.OpVariable, m.Pointer(class, t), at, nil)
	}
	return m.add(spirv.OpVariable, m.Pointer(class, t), at, []Value{initializer})
}

// NewUntypedVariable adds a module-scope variable that has no type of its own.
func (m *Module) NewUntypedVariable(class spirv.StorageClass, at source.Pos) Value {
	return m.add(spirv.OpVariable, m.OtherType(spirv.OpTypeUntypedPointerKHR, Lit(class)), at, nil)
}

// NewFunc adds a function with no parameters and no body yet.
func (m *Module) NewFunc(result Type, at source.Pos) *Func {
	if m.Symbols != nil { // It is not in the scope of whatever first calls it.
		at = m.moved(at, source.Scope{})
	}
	n := len(m.Funcs)
	if n < cap(m.Funcs) && m.Funcs[:n+1][n] != nil {
		m.Funcs = m.Funcs[:n+1]
	} else {
		m.Funcs = append(m.Funcs, new(Func))
	}
	f := m.Funcs[n]
	v := m.add(spirv.OpFunction, result, at, []Value{Lit(n)})
	*f = Func{Value: v, Params: f.Params[:0], Vars: f.Vars[:0], Body: f.Body[:0]}
	return f
}

// Func returns the function that the OpFunction v declares.
func (m *Module) Func(v Value) *Func { return m.Funcs[m.Args(v)[0].Lit()] }

// NewParam adds a parameter to f.
func (m *Module) NewParam(f *Func, t Type) Value {
	v := m.add(spirv.OpFunctionParameter, t, m.pos[f.Value], nil)
	f.Params = append(f.Params, v)
	return v
}
