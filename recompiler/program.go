package recompiler

import (
	"sync"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A program is recorded whole before any of it is lowered, since the type of a resource depends on all its uses, and
// the buffer that an address is in on all the paths that lead there. Once it has been analysed, nothing changes it.
type program struct {
	config       Config
	nodes        []node
	operands     []id // of all nodes
	blocks       []block
	edges        []edge // of all blocks
	hints        []hint
	registers    []register
	registerUses []registerUse
	handles      []reference // what Handle has been called for

	analysed sync.Once
	failure  *source.Abort // of the analysis
	analysis
}

// maxNodes is the most micro-instructions in a program.
const maxNodes = 1 << 22

// An id is the index of a node. Zero is none.
type id int32

// initialZero is the constant that every register starts as.
const initialZero id = 1

// A node is a micro-instruction. It has bits and no fixed type: each user says as what it takes them.
type node struct {
	op     Op
	typ    Type  // of the result
	from   Type  // of the operands
	mode   uint8 // by op: a Condition, an atomic's Op, a Name, a shape...
	kind   Kind  // of the resource that it accesses
	flags  nodeFlags
	number uint16 // of that resource, or an attribute's component

	start, count int32  // in operands
	aux, high    uint32 // a constant's bits; else by op
	at           source.Pos
}

type nodeFlags uint8

const (
	precise  nodeFlags = 1 << iota // it must not be fused or reordered
	coherent                       // other invocations must see the access
	traced                         // its first operand is a handle, and not an index
	sparse                         // something asks whether its texels are resident
	expired                        // it was made in a When that has ended
	live                           // an effect or a goto needs it
)

// The operations that have methods of their own. The methods of node below rest on their order.
const (
	opConstant Op = lastOp + iota
	opGet         // what a register holds when the block starts
	opPhi
	opCompare
	opConvert
	opPack
	opUnpack
	opPart // of a vector
	opResident
	opHandle
	opInput
	opOutput
	opBallot
	opVote
	opShuffle
	opQuadBroadcast

	opLoad
	opBytes
	opSize
	opLevels
	opSamples
	opLevel
	opSample
	opGather
	opFetch
	opReadRaw
	opStore
	opAtomic
	opWrite
	opWriteRaw
	opImageAtomic

	opSetOutput
	opEmit
	opCut
	opDemote
	opBarrier
	opFence
)

// bits returns those of a constant.
func (n *node) bits() uint64 { return uint64(n.high)<<32 | uint64(n.aux) }

// isAccess reports whether the node's first operand selects a resource.
func (n *node) isAccess() bool { return opLoad <= n.op && n.op <= opImageAtomic }

// hasEffect reports whether the node must be kept even if nothing uses its result.
func (n *node) hasEffect() bool { return n.op >= opStore }

// isPure reports whether the node's result is worked out from its operands alone.
func (n *node) isPure() bool { return n.op <= opPart }

// isQuery reports whether the node asks about a texture or an image as a whole, and so names no shape.
func (n *node) isQuery() bool { return n.op == opSize || n.op == opLevels || n.op == opSamples }

// isFiltered reports whether the node takes normalized coordinates, and not texels.
func (n *node) isFiltered() bool { return n.op == opLevel || n.op == opSample || n.op == opGather }

// entry is the block where a program starts. Block 0 is none.
const entry = 1

// A block is a basic block: a run of nodes, and then an exit.
type block struct {
	first, end         id    // its nodes
	firstEdge, endEdge int32 // its successors, in program.edges
	selector           id    // the condition of a branch, or the integer of a switch
	exit               exit
	at                 source.Pos // of its exit or, until it is placed, of a goto to it
	isPlaced           bool
	isTarget           bool // whether a goto has named it before it was placed
}

// An exit says how a block ends.
type exit uint8

const (
	exitGoto   exit = iota
	exitBranch      // to the first edge if true
	exitSwitch      // the first edge is the default
	exitReturn
	exitKill
	exitUnreachable
)

// An edge leads to a successor of a block.
type edge struct {
	to    int32
	value uint32 // of the case, in a switch
}

// A hint says in which block the invocations that are together in another meet again.
type hint struct{ from, at int32 }

// A register is the record behind a Register. Within one block the Builder knows what it holds. What crosses the ends
// of blocks is kept in two linked lists, for the analysis.
type register struct {
	typ   Type
	block int32 // in which value is known
	value id
	gets  int32 // for each block that reads it before it sets it, the opGet
	sets  int32 // for each block that sets it, the last value
}

// A registerUse is an element of one of a register's lists. Element 0 ends a list.
type registerUse struct {
	block, next int32
	value       id
}

// programs has those whose only user has released them.
var programs = sync.Pool{New: func() any { return new(program) }}

// maxPooledNodes is the size of program past which storage is not kept.
const maxPooledNodes = 1 << 18

// newProgram returns a program with an empty entry block. It reuses the storage of one that has been released.
func newProgram(config *Config) *program {
	const usual = 512 // nodes in a small shader
	p := programs.Get().(*program)
	*p = program{
		config:       *config,
		nodes:        arena.Reserve(p.nodes[:0], usual),
		operands:     arena.Reserve(p.operands[:0], usual),
		blocks:       arena.Reserve(p.blocks[:0], usual/16),
		edges:        arena.Reserve(p.edges[:0], usual/16),
		hints:        p.hints[:0],
		registers:    arena.Reserve(p.registers[:0], usual/16),
		registerUses: arena.Reserve(p.registerUses[:0], usual/4),
		handles:      p.handles[:0],
		analysis:     p.emptied(),
	}
	// Element 0 of each table stands for none.
	p.nodes = append(p.nodes, node{}, node{op: opConstant})
	p.blocks = append(p.blocks, block{}, block{first: initialZero + 1, isPlaced: true})
	p.registerUses = append(p.registerUses, registerUse{})
	return p
}

// Release gives the program's storage to the next.
func (p *program) Release() {
	if len(p.nodes) <= maxPooledNodes {
		programs.Put(p)
	}
}

// add appends a node with its operands.
func (p *program) add(n node, args []id) id {
	n.start = int32(len(p.operands))
	n.count = int32(len(args))
	p.operands = append(arena.Reserve(p.operands, len(args)), args...)
	p.nodes = append(arena.Reserve(p.nodes, 1), n)
	return id(len(p.nodes) - 1)
}

// addUse puts an element at the head of one of a register's lists.
func (p *program) addUse(list *int32, block int32, value id) {
	p.registerUses = append(arena.Reserve(p.registerUses, 1), registerUse{block: block, next: *list, value: value})
	*list = int32(len(p.registerUses) - 1)
}

func (p *program) args(n *node) []id { return p.operands[n.start : n.start+n.count] }

func (p *program) successors(b int32) []edge {
	return p.edges[p.blocks[b].firstEdge:p.blocks[b].endEdge]
}

// unsupported ends the compile with an error at a guest address.
func unsupported(at source.Pos, format string, args ...any) {
	source.Abortf(source.Unsupported, source.Span{Start: at, End: at}, format, args...)
}
