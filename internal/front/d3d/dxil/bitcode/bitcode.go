// Package bitcode reads the LLVM 3.7 bitcode that DXIL is, into flat tables.
//
// Bitcode has two layers. The lower is a stream of bits that holds nested blocks of records, where a record is a code
// and a list of numbers; stream.go reads that. The upper gives the records their meaning as types, constants, metadata
// and instructions; module.go and function.go read those. The record
//
//	code 2, numbers 2 1 0
//
// in a function is a binary instruction that adds the two values before it. It becomes a Value whose Op is Binary, with
// the IDs of those two as its operands.
//
// After a Read, every type and value that the tables name exists, and types are finite. Whether the operands of an
// instruction have the right types, and are defined before it, is for its user to check.
package bitcode

// The limits on types.
const (
	MaxTypeDepth = 64
	MaxScalars   = 1 << 24
)

// A Module is what bitcode holds. It keeps its storage from one Read to the next.
type Module struct {
	Types     []Type
	Values    []Value // the module's own, and then each function's
	Globals   int     // how many are the module's own
	Functions []Function
	Code      []Instruction
	Nodes     []Node // 0 is null
	Named     []NamedNode

	// What the spans in those point into.
	operands []uint32
	numbers  []uint64
	text     []byte
	reader
}

// A Span is a range in one of a module's tables.
type Span struct{ Start, End int32 }

// A TypeID is an index in Types.
type TypeID uint32

// The types that every module starts with. The types of pointers that instructions work out are not told apart.
const (
	Void TypeID = iota
	Bool
	AnyPointer
	firstType
)

// A TypeKind is a family of types.
type TypeKind uint8

// The kinds of type.
const (
	VoidType TypeKind = iota
	OpaqueType
	Integer
	Float
	Pointer
	Array
	Vector
	Struct
	FunctionType
)

// A Type is one of LLVM's types.
type Type struct {
	Kind  TypeKind
	depth uint8  // how deep its parts nest
	Size  uint32 // the bits of a scalar, the length of an array or vector, or a pointer's address space
	Elem  TypeID // of a pointer, array or vector, or a function's result
	Parts Span   // a structure's members or a function's parameters, in Operands
	Name  Span
	count uint32 // of its scalars
}

// An ID is an index in Values.
type ID uint32

// An Op says what a value is, or what an instruction does.
type Op uint8

// The operations, with their operands. Blocks are numbers, and the rest are IDs unless it is said otherwise.
const (
	Undef     Op = iota
	Null         // of any type
	Number       // Bits has it
	Aggregate    // the parts
	Data         // Module.Numbers has the elements
	Variable     // the initializer, if it has one; Type is that of what it holds, and Bits its address space
	Func         // Bits is its index in Functions
	Argument

	Binary       // two; Sub is a BinaryOp
	Cast         // one; Sub is a CastOp
	Compare      // two; Sub is LLVM's predicate
	Select       // if true, if false, condition
	ElementPtr   // a pointer and indices; Bits is the type that it points to
	ExtractValue // an aggregate, then numbers
	InsertValue  // an aggregate, a value, then numbers
	ExtractLane  // a vector and an index
	InsertLane   // a vector, a value and an index
	Shuffle      // two vectors and a constant
	Phi          // a value and a block, for each predecessor
	Alloca       // Bits is the type that it holds
	Load         // a pointer
	Store        // a pointer and a value
	Modify       // likewise, atomically; Sub is LLVM's operation
	Exchange     // a pointer, what is compared and a value; Type is that of the first of its two results
	Call         // a function and its arguments
	Return       // a value or none
	Branch       // a block, or two and a condition
	Switch       // a selector, the default's block, then a constant and a block for each case
	Unreachable  // none
)

// IsTerminator reports whether op ends a block.
func (op Op) IsTerminator() bool { return op >= Return }

// The operations of Binary. On floats, SDiv and SRem divide.
const (
	Add = iota
	Sub
	Mul
	UDiv
	SDiv
	URem
	SRem
	Shl
	LShr
	AShr
	And
	Or
	Xor
)

// The operations of Cast.
const (
	Trunc = iota
	ZExt
	SExt
	FPToUI
	FPToSI
	UIToFP
	SIToFP
	FPTrunc
	FPExt
	PtrToInt
	IntToPtr
	BitCast
	AddrSpaceCast
)

// A Value is a constant, a variable, a function, an argument, or what an instruction does.
type Value struct {
	Op       Op
	Sub      uint8
	Fast     bool // whether floats may be refactored
	Type     TypeID
	Operands Span
	Bits     uint64
	Name     Span // of a variable or a function
}

// An Instruction is one of a function's instructions. If it has a result, Values has a copy of its Value.
type Instruction struct {
	Value
	ID      ID    // of its result, unless its type is Void
	Offset  int32 // in the bitcode, in bytes
	Precise bool  // whether dx.precise is attached
}

// A Function is a declaration or a definition.
type Function struct {
	ID        ID
	Type      TypeID
	Defined   bool
	Denormals Denormals
	Values    Span // its arguments first
	Code      Span
	Blocks    int
}

// Denormals says what a function does with denormal floats of 32 bits.
type Denormals uint8

// The values of the attribute fp32-denorm-mode.
const (
	AnyDenormals Denormals = iota
	PreserveDenormals
	FlushDenormals
)

// A NodeID is an index in Nodes.
type NodeID uint32

// A NodeKind is a kind of metadata.
type NodeKind uint8

// The kinds of node. Debug information is OtherNode.
const (
	OtherNode NodeKind = iota
	TextNode
	ValueNode
	TupleNode
)

// A Node is metadata.
type Node struct {
	Kind  NodeKind
	Value ID
	Span  // its text or its fields
}

// A NamedNode is a list of nodes that is found by its name.
type NamedNode struct {
	Name Span
	Node NodeID
}

// Operands returns the operands of a value, or the parts of a type.
func (m *Module) Operands(s Span) []uint32 { return m.operands[s.Start:s.End] }

// Numbers returns the elements of a Data.
func (m *Module) Numbers(v *Value) []uint64 { return m.numbers[v.Operands.Start:v.Operands.End] }

// Text returns a name, or the text of a node.
func (m *Module) Text(s Span) []byte { return m.text[s.Start:s.End] }

// Fields returns the nodes in a tuple, and none for anything else.
func (m *Module) Fields(n NodeID) []uint32 {
	if m.Nodes[n].Kind != TupleNode {
		return nil
	}
	return m.Operands(m.Nodes[n].Span)
}

// Field returns one of the nodes in a tuple, or null.
func (m *Module) Field(n NodeID, i int) NodeID {
	if fields := m.Fields(n); i < len(fields) {
		return NodeID(fields[i])
	}
	return 0
}

// Find returns the tuple of that name, or null.
func (m *Module) Find(name string) NodeID {
	for _, named := range m.Named {
		if string(m.Text(named.Name)) == name {
			return named.Node
		}
	}
	return 0
}

// Integer returns the bits of a constant scalar, with no sign extended.
func (m *Module) Integer(id ID) (n uint64, ok bool) {
	v := &m.Values[id]
	return v.Bits, v.Op == Number || v.Op == Null
}

// Size returns how many values the storage has room for.
func (m *Module) Size() int { return cap(m.Values) + cap(m.operands) + cap(m.record) }
