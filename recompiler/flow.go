package recompiler

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Label is a place in a program. Gotos may form any graph.
type Label struct {
	block int32
	owner uint16
}

// A Case is one target of a [Builder.GotoTable].
type Case struct {
	Value uint32
	To    Label
}

// NewLabel adds a label, which is then given to Place once.
func (b *Builder) NewLabel() Label {
	if b.p == nil {
		return Label{}
	}
	b.p.blocks = append(arena.Reserve(b.p.blocks, 1), block{})
	return Label{block: int32(len(b.p.blocks) - 1), owner: b.owner}
}

// target checks a label, and returns its block.
func (b *Builder) target(call string, l Label) int32 {
	if b.p == nil || l.owner != b.owner || int(l.block) >= len(b.p.blocks) {
		b.fail(call, "the label is not from this Builder's NewLabel")
		return 0
	}
	if to := &b.p.blocks[l.block]; !to.isPlaced {
		to.isTarget = true
		to.at = b.at
	}
	return l.block
}

// checkLabels stops the recording if a goto names a label that has not been placed.
func (b *Builder) checkLabels() {
	if b.p == nil {
		return
	}
	if i := slices.IndexFunc(b.p.blocks, func(k block) bool { return k.isTarget && !k.isPlaced }); i >= 0 {
		b.at = b.p.blocks[i].at
		b.fail("Finish", "a label that is used here has not been given to Place")
	}
}

// endBlock ends the current block with an exit, and makes next the current block.
func (b *Builder) endBlock(next int32, how exit, on id, edges ...edge) {
	p := b.p
	if p == nil {
		return
	}
	k := &p.blocks[b.current]
	k.end = id(len(p.nodes))
	k.exit = how
	k.selector = on
	k.at = b.at
	k.firstEdge = int32(len(p.edges))
	p.edges = append(arena.Reserve(p.edges, len(edges)), edges...)
	k.endEdge = int32(len(p.edges))
	b.current = next
	p.blocks[next].first = k.end
	p.blocks[next].isPlaced = true
}

// Place puts a label here. The code before it falls through to it.
func (b *Builder) Place(l Label) {
	to := b.target("Place", l)
	if to != 0 && b.p.blocks[to].isPlaced {
		b.fail("Place", "the label has been placed already")
		return
	}
	b.endBlock(to, exitGoto, 0, edge{to: to})
	if b.p != nil {
		b.firstValid = id(len(b.p.nodes))
	}
}

// Goto jumps to a label. The code after it is dropped up to the next label, as it is after Return, Kill and
// Unreachable.
func (b *Builder) Goto(l Label) {
	b.endBlock(b.NewLabel().block, exitGoto, 0, edge{to: b.target("Goto", l)})
}

// GotoIf jumps to a label if a Bool is true.
func (b *Builder) GotoIf(cond Value, l Label) {
	next := b.NewLabel().block
	b.endBlock(next, exitBranch, b.use("GotoIf", cond, 1<<Bool), edge{to: b.target("GotoIf", l)}, edge{to: next})
}

// GotoTable is an indirect jump: to the case with the value of a 32-bit integer. If there is none, control goes on.
func (b *Builder) GotoTable(selector Value, cases []Case) {
	const call = "GotoTable"
	edges := append(make([]edge, 0, 1+len(cases)), edge{to: b.NewLabel().block})
	for _, c := range cases {
		edges = append(edges, edge{to: b.target(call, c.To), value: c.Value})
	}
	// The first edge is the default, which leads to the code that follows.
	slices.SortFunc(edges[1:], func(x, y edge) int { return cmp.Compare(x.value, y.value) })
	for i := 2; i < len(edges); i++ {
		if edges[i].value == edges[i-1].value {
			b.fail(call, "two cases have the value %d", edges[i].value)
		}
	}
	if len(cases) > maxCases {
		b.fail(call, "there are more than SPIR-V's limit of %d cases", maxCases)
	}
	b.endBlock(edges[0].to, exitSwitch, b.use(call, selector, words), edges...)
}

// maxCases is the most cases that SPIR-V allows in one switch.
const maxCases = 16383

// When does what body writes only if a Bool is true, as a predicated instruction does.
func (b *Builder) When(cond Value, body func()) {
	inside := b.NewLabel().block
	after := b.NewLabel().block
	if body == nil {
		b.fail("When", "the body is nil")
	}
	b.endBlock(inside, exitBranch, b.use("When", cond, 1<<Bool), edge{to: inside}, edge{to: after})
	if b.p == nil {
		return
	}
	first := len(b.p.nodes)
	body()
	b.endBlock(after, exitGoto, 0, edge{to: after})
	if b.p != nil {
		for i := range b.p.nodes[first:] {
			b.p.nodes[first+i].flags |= expired
		}
	}
}

// Reconverge says that the invocations which are together here wait for each other at a label, which votes, barriers
// and derivatives can see. It is a hint, which counts if every path to the label leads through here. Without one,
// invocations meet where their paths first join, and after a loop.
func (b *Builder) Reconverge(at Label) {
	if to := b.target("Reconverge", at); to != 0 {
		b.p.hints = append(b.p.hints, hint{from: b.current, at: to})
	}
}

// Return ends the invocation.
func (b *Builder) Return() { b.endBlock(b.NewLabel().block, exitReturn, 0) }

// Unreachable promises that control never gets here.
func (b *Builder) Unreachable() { b.endBlock(b.NewLabel().block, exitUnreachable, 0) }

// Kill ends an invocation of a fragment shader, and discards its fragment.
func (b *Builder) Kill() {
	b.checkStage("Kill", spirv.InFragment)
	b.endBlock(b.NewLabel().block, exitKill, 0)
}

// Demote discards the fragment, but the invocation goes on as a helper, so that its neighbours' derivatives stay right.
func (b *Builder) Demote() {
	b.checkStage("Demote", spirv.InFragment)
	b.add(node{op: opDemote})
}

// Barrier waits for the rest of the workgroup or patch, and then sees what that has written. All of it must get here
// together.
func (b *Builder) Barrier() {
	b.checkStage("Barrier", spirv.InCompute|spirv.InTessControl)
	b.add(node{op: opBarrier})
}

// A Scope is a set of invocations.
type Scope uint8

// The scopes.
const (
	Workgroup Scope = 1 + iota
	Device
)

// Fence makes the invocations of a scope see this one's accesses to memory before it earlier than those after it.
func (b *Builder) Fence(scope Scope) {
	if scope != Workgroup && scope != Device {
		b.fail("Fence", "the scope must be Workgroup or Device")
	}
	b.add(node{op: opFence, mode: uint8(scope)})
}
