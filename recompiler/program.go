package recompiler

import (
	"sync"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A program is recorded whole before any of it is lowered, since the type of a resource depends on all its uses, and
// the buffer that an address is in on all the ways that lead there. Once it has been analysed, nothing changes it.
type program struct {
	Config
	nodes     []node
	operands  []id
	blocks    []block
	ways      []way
	hints     [][2]int32 // a block, and the one where its invocations meet again
	registers []register
	mentions  []mention
	handles   []reference // what Handle has been called for

	analysed sync.Once
	failure  *source.Abort // of the analysis
	analysis
}

// maxNodes is the most micro-instructions in a program.
const maxNodes = 1 << 22

// An id is the index of a node. Zero is none.
type id int32

// unset is the constant that every register starts as.
const unset id = 1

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
	precise  nodeFlags = 1 << iota
	coherent           // other invocations must see the access
	traced             // its first operand is a handle, and not an index
	sparse             // something asks whether its texels are resident
	expired            // it was made in a When that has ended
	live
)

// The operations that have methods of their own. Those from opStore on have effects.
const (
	opConstant Op = lastOp + iota
	opGet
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

	opLoad // From here to opImageAtomic, the first operand selects a resource.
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

func (n *node) bits() uint64    { return uint64(n.high)<<32 | uint64(n.aux) }
func (n *node) isAccess() bool  { return n.op >= opLoad && n.op <= opImageAtomic }
func (n *node) hasEffect() bool { return n.op >= opStore }

// entry is the block where a program starts. Block 0 is none.
const entry = 1

type block struct {
	first, end  id // its nodes
	way, wayEnd int32
	on          id // what chooses among the ways
	exit        exit
	at          source.Pos // of its exit or, until it is placed, of a goto to it
	placed      bool
	wanted      bool
}

type exit uint8

const (
	exitGoto   exit = iota
	exitBranch      // to the first way if true
	exitSwitch      // the first way is the default
	exitReturn
	exitKill
	exitUnreachable
)

type way struct {
	to    int32
	value uint32
}

type register struct {
	typ        Type
	block      int32 // in which value is known
	value      id
	gets, sets int32 // lists of mentions: what a block takes from those before it, and what it leaves
}

type mention struct {
	block, next int32
	value       id
}

// programs has those whose only user has released them.
var programs = sync.Pool{New: func() any { return new(program) }}

// maxPooledNodes is the size of program past which storage is not kept.
const maxPooledNodes = 1 << 18

func newProgram(config *Config) *program {
	const usual = 512
	p := programs.Get().(*program)
	*p = program{
		Config: *config, nodes: append(arena.Reserve(p.nodes[:0], usual), node{}, node{op: opConstant}), operands: arena.Reserve(p.operands[:0], usual),
		blocks: append(arena.Reserve(p.blocks[:0], usual/16), block{}, block{first: unset + 1, placed: true}), ways: arena.Reserve(p.ways[:0], usual/16), hints: p.hints[:0],
		registers: arena.Reserve(p.registers[:0], usual/16), mentions: append(arena.Reserve(p.mentions[:0], usual/4), mention{}), handles: p.handles[:0], analysis: p.emptied(),
	}
	return p
}

// Release gives the program's storage to the next.
func (p *program) Release() {
	if len(p.nodes) <= maxPooledNodes {
		programs.Put(p)
	}
}

func (p *program) add(n node, args []id) id {
	n.start = int32(len(p.operands))
	n.count = int32(len(args))
	p.operands = append(arena.Reserve(p.operands, len(args)), args...)
	p.nodes = append(arena.Reserve(p.nodes, 1), n)
	return id(len(p.nodes) - 1)
}

func (p *program) mention(list *int32, block int32, value id) {
	p.mentions = append(arena.Reserve(p.mentions, 1), mention{block: block, next: *list, value: value})
	*list = int32(len(p.mentions) - 1)
}

func (p *program) args(n *node) []id { return p.operands[n.start : n.start+n.count] }

func (p *program) successors(b int32) []way { return p.ways[p.blocks[b].way:p.blocks[b].wayEnd] }

func unsupported(at source.Pos, format string, args ...any) {
	source.Abortf(source.Unsupported, source.Span{Start: at, End: at}, format, args...)
}
