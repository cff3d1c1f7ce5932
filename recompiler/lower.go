package recompiler

import (
	"cmp"
	"sync"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/structurize"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Lowering takes an analysed program, and gives one function of IR with its entry point. It visits the blocks in
// reverse postorder, so a node's operands are lowered before it, and hands their gotos to package structurize. A phi
// becomes a local variable, which each predecessor stores to.
//
// A node has bits and no fixed type, as a guest's register has. Each use casts the bits to the type that it needs, and
// a cast of a cast is undone. So a float that the guest moves through an integer register,
//
//	x = Add.F32 a, b;  r = Bitcast.U32 x;  y = Mul.F32 Bitcast.F32 r, c
//
// is an OpFAdd and an OpFMul with nothing between them.

// A lowering writes a program as IR, for one target and device. All integers are unsigned there.
type lowering struct {
	ir.Builder
	p         *program
	job       *front.Job
	lowered   []ir.Value // by node
	variables []ir.Value // by phi
	graph     structurize.Graph

	u32, f32, boolean ir.Type
	hasHalves         bool    // whether an F16 is one in the IR, and not an f32 that has been rounded to one
	flushes           typeSet // the floats whose denormals are flushed by instructions
	wordPair          ir.Type // the result of an extended multiplication, once it is needed

	resources    []boundResource         // in the order of program.resources
	memories     [Constants + 1]ir.Value // by kind: the variables of shared, local and constant memory
	blocks       map[ir.Type]ir.Type     // of storage buffers, by their cells
	resident     ir.Value                // where the last sparse access has left its answer
	stage        stageVariables
	sinceBarrier patchAccess
}

var lowerings = sync.Pool{New: func() any { return new(lowering) }}

// Lower adds the program to the job's module.
func (p *program) Lower(job *front.Job) Layout {
	if err := p.config.State.check(); err != nil {
		front.RefuseOptions("the state is wrong: %v", err)
	}
	p.analysed.Do(p.analyse)
	if p.failure != nil {
		panic(new(*p.failure))
	}
	l := lowerings.Get().(*lowering)
	m := job.Module
	l.p = p
	l.job = job
	l.lowered = arena.Zeros(l.lowered, len(p.nodes))
	l.variables = arena.Zeros(l.variables, len(p.nextPhi))
	fn := m.NewFunc(m.Void(), 0)
	l.Start(m, fn)
	l.u32 = m.U32()
	l.f32 = m.F32()
	l.boolean = m.Bool()
	l.hasHalves = F16.in(p.computes) && l.has(spirv.CapabilityFloat16)
	layout := l.bind()
	modes := l.floatModes()
	l.function(fn)
	m.Name(fn.Value, cmp.Or(job.Entry, "main"))
	m.Entries = append(m.Entries, l.entryPoint(fn, modes))
	*l = lowering{lowered: l.lowered, variables: l.variables, graph: l.graph}
	if len(p.nodes) <= maxPooledNodes {
		lowerings.Put(l)
	}
	return layout
}

// has reports whether the device has a capability.
func (l *lowering) has(c spirv.Capability) bool { return l.job.Device.Allows(c, l.job.Target.Version) }

// function writes the blocks. Each has its rank as its number in the graph.
func (l *lowering) function(fn *ir.Func) {
	p := l.p
	g := &l.graph
	g.Start(&l.Builder, fn)
	for range p.order[1:] {
		g.NewBlock()
	}
	for _, b := range p.order {
		l.job.Module.Poll()
		if b != entry {
			g.Begin(l.blockOf(b))
		}
		for phi := range p.phis(b) {
			if p.nodes[phi].flags&live != 0 {
				l.lowered[phi] = l.Load(l.variables[phi-p.firstPhi])
			}
		}
		for v := p.blocks[b].first; v < p.blocks[b].end; v++ {
			if n := &p.nodes[v]; n.flags&live != 0 && n.op != opConstant {
				l.At = n.at
				l.synchronize(b, accessOf(n))
				l.lowered[v] = l.node(n)
			}
		}
		l.At = p.blocks[b].at
		l.synchronizeAtExit(b)
		l.exit(b)
	}
	for _, hint := range p.hints {
		from := l.blockOf(hint.from)
		at := l.blockOf(hint.at)
		// A hint only matters if something can see which invocations are together.
		if p.converges && from != 0 && at != 0 {
			g.Reconverge(from, at)
		}
	}
	g.Build()
}

// blockOf returns a block's number in the structurizer's graph, or 0 if it is not reached.
func (l *lowering) blockOf(b int32) structurize.Block { return structurize.Block(l.p.facts[b].rank) }

// exit writes how a block ends.
func (l *lowering) exit(b int32) {
	k := &l.p.blocks[b]
	g := &l.graph
	edges := l.p.successors(b)
	for _, w := range edges {
		l.storePhiOperands(b, w.to)
	}
	switch k.exit {
	case exitGoto:
		g.Goto(l.blockOf(edges[0].to))
		return
	case exitBranch:
		g.Branch(l.value(k.selector, Bool), l.blockOf(edges[0].to), l.blockOf(edges[1].to))
		return
	case exitSwitch:
		cases := make([]structurize.Case, len(edges)-1)
		for i, w := range edges[1:] {
			cases[i] = structurize.Case{Value: l.Uint(w.value), To: l.blockOf(w.to)}
		}
		g.Switch(l.value(k.selector, U32), l.blockOf(edges[0].to), cases)
		return
	case exitReturn:
		l.epilogue()
		l.Do(spirv.OpReturn)
	case exitKill:
		l.Do(spirv.OpKill)
	default:
		l.Do(spirv.OpUnreachable)
	}
	g.Leave()
}

// storePhiOperands stores the values that the phis of a block take from one predecessor. A phi's variable is declared
// at the first store.
func (l *lowering) storePhiOperands(from, to int32) {
	p := l.p
	if p.facts[to].phis == 0 {
		return
	}
	i := p.predecessorIndex(from, to)
	for phi := range p.phis(to) {
		n := &p.nodes[phi]
		variable := &l.variables[phi-p.firstPhi]
		if n.flags&live == 0 {
			continue
		}
		if *variable == 0 {
			*variable = l.Var(l.preferredType(n.typ, p.args(n)))
		}
		t, _ := l.Pointee(l.TypeOf(*variable))
		l.Store(*variable, l.valueAs(p.args(n)[i], t))
	}
}

// preferredType returns the type in which values that are taken as a t will need the fewest bit casts. That is the type
// of the first one that has a type of its own.
func (l *lowering) preferredType(t Type, list []id) ir.Type {
	for _, v := range list {
		switch n := &l.p.nodes[v]; {
		case l.lowered[v] != 0 && n.op != opPack:
			return l.TypeOf(l.lowered[v])
		case n.op.isPublic() && n.op != Select:
			return l.typeOf(n.typ)
		}
	}
	return l.typeOf(t)
}

// handle returns the word that stands for a resource, as trace.go describes it. The index is 0 if there is none.
func (l *lowering) handle(ref reference, index id) ir.Value {
	first := l.Uint(ref.key()<<keyShift | handleLow)
	if index == 0 {
		return first
	}
	step := l.binary(spirv.OpShiftLeftLogical, l.value(index, U32), l.Uint(keyShift))
	return l.binary(spirv.OpIAdd, step, first)
}

// typeOf returns the IR's type for a value's type.
func (l *lowering) typeOf(t Type) ir.Type {
	switch t {
	case Bool:
		return l.boolean
	case F32:
		return l.f32
	case F16:
		if !l.hasHalves {
			return l.f32
		}
		return l.Scalar(ir.Float, 16)
	case F64:
		return l.Scalar(ir.Float, 64)
	case U64, I64:
		return l.Scalar(ir.Uint, 64)
	}
	return l.u32
}

// value returns a node's bits as a t, or 0 for none.
func (l *lowering) value(v id, t Type) ir.Value {
	if v == 0 {
		return 0
	}
	return l.valueAs(v, l.typeOf(t))
}

// valueAs returns a node's bits in a type of the IR that has their size.
func (l *lowering) valueAs(v id, t ir.Type) ir.Value {
	n := &l.p.nodes[v]
	switch {
	case n.op != opConstant:
		return l.cast(t, l.lowered[v])
	case n.typ == F16 && !l.hasHalves:
		return l.widenedHalf(uint16(n.aux))
	case l.TypeOp(t) == spirv.OpTypeVector:
		return l.vector(l.Uint(n.aux), l.Uint(n.high))
	}
	return l.Const(t, n.bits())
}

// cast is Bitcast, but undoes one where it can.
func (l *lowering) cast(t ir.Type, v ir.Value) ir.Value {
	if l.TypeOf(v) != t && l.Op(v) == spirv.OpBitcast {
		v = l.Args(v)[0]
	}
	return l.Bitcast(t, v)
}

// node lowers one node, and returns its result, or 0 if it has none.
func (l *lowering) node(n *node) ir.Value {
	args := l.p.args(n)
	switch n.op {
	case Select:
		t := l.preferredType(n.typ, args[1:])
		return l.choose(l.value(args[0], Bool), l.valueAs(args[1], t), l.valueAs(args[2], t))
	case opCompare:
		return l.compare(Condition(n.mode), n.from, l.operand(args[0], n.from), l.operand(args[1], n.from))
	case opConvert:
		return l.convert(n.typ, n.from, n.flags&precise != 0, l.operand(args[0], n.from))
	case opPack:
		return l.pack(n.from, l.value(args[0], n.from), l.value(args[1], n.from))
	case opUnpack:
		if n.typ == U32 {
			return l.valueAs(args[0], l.Vector(l.u32, 2))
		}
		return l.unpack(n.typ, l.value(args[0], n.from))
	case opPart:
		return l.part(l.lowered[args[0]], int(n.aux))
	case opResident:
		return l.Load(l.residentVariable())
	case opHandle:
		return l.handle(l.p.handles[n.aux], args[0])
	case opInput, opOutput, opSetOutput:
		return l.attribute(n)
	case opBallot, opVote, opShuffle, opQuadBroadcast:
		return l.warp(n)
	case opEmit, opCut:
		l.stream(n)
	case opDemote:
		l.Do(spirv.OpDemoteToHelperInvocation)
	case opBarrier:
		l.barrier()
	case opFence:
		l.fence(Scope(n.mode))
	default:
		if n.isAccess() {
			return l.access(n)
		}
		return l.operation(n)
	}
	return 0
}

// part returns a component of a vector, without an instruction if the vector has just been made of them.
func (l *lowering) part(vector ir.Value, i int) ir.Value {
	if l.Op(vector) == spirv.OpCompositeConstruct && len(l.Args(vector)) == l.Parts(l.TypeOf(vector)) {
		return l.Args(vector)[i]
	}
	return l.Extract(vector, i)
}

// vector returns the vector of some scalars, or the scalar if there is only one.
func (l *lowering) vector(parts ...ir.Value) ir.Value {
	if len(parts) == 1 {
		return parts[0]
	}
	return l.Construct(l.Vector(l.TypeOf(parts[0]), len(parts)), parts...)
}

// choose is Select, at compile time where it can be.
func (l *lowering) choose(cond, ifTrue, ifFalse ir.Value) ir.Value {
	switch {
	case l.Op(cond) == spirv.OpConstantTrue, ifTrue == ifFalse:
		return ifTrue
	case l.Op(cond) == spirv.OpConstantFalse:
		return ifFalse
	}
	return l.Select(cond, ifTrue, ifFalse)
}

// binary does an operation on two integers, at compile time where it can. The result has the type of the first.
func (l *lowering) binary(op spirv.Op, x, y ir.Value) ir.Value {
	return l.FoldOrEmit(op, l.TypeOf(x), x, y)
}

// binaryImm is binary with an immediate for its second operand.
func (l *lowering) binaryImm(op spirv.Op, x ir.Value, n uint64) ir.Value {
	return l.binary(op, x, l.Const(l.TypeOf(x), n))
}

// compareImm compares an integer with an immediate.
func (l *lowering) compareImm(op spirv.Op, x ir.Value, n uint64) ir.Value {
	return l.FoldOrEmit(op, l.boolean, x, l.Const(l.TypeOf(x), n))
}

// logic returns an And or an Or of Booleans. A constant operand either decides the result or leaves it to the other.
func (l *lowering) logic(op spirv.Op, x, y ir.Value) ir.Value {
	if l.IsConstant(x) {
		x, y = y, x
	}
	switch {
	case !l.IsConstant(y):
		return l.Emit(op, l.boolean, x, y)
	case (l.Op(y) == spirv.OpConstantTrue) == (op == spirv.OpLogicalAnd):
		return x
	}
	return y
}
