package maxwell

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/source"
	rc "github.com/spindle-gpu/spindle/recompiler"
)

// This file follows the control flow, and turns it into labels and gotos. SYNC, BRK, CONT and RET name no target: they
// go where a token on the hardware's stack says, which SSY, PBK, PCNT or CAL has pushed. So the walk keeps that stack
// itself, and always knows the target:
//
//	    SSY end       push {sync, end}
//	@P0 BRA else      goto else, with that stack
//	    SYNC          pop, and goto end
//	else:
//	    SYNC          pop, and goto end
//	end:
//
// Code that is reached with several stacks, as a subroutine is, is translated once for each. That inlines every call.

const (
	// maxStack is the most tokens on the stack.
	maxStack = 1 << 10
	// maxRepeats is the most instructions that are translated again for another stack, with the entries of jump tables.
	maxRepeats = 1 << 17
)

// constantTargetBit says that a jump's target is in a constant buffer.
const constantTargetBit = 5

// A stack is the index of its top token. Zero is the empty one. Stacks with the same tokens are the same stack.
type stack int32

// A token is an entry of the hardware's stack: where the instruction that pops its kind goes.
type token struct {
	below  stack
	target int32
	kind   tokenKind
	depth  int16
}

type tokenKind uint8

const (
	syncToken tokenKind = iota
	breakToken
	continueToken
	returnToken
	longjmpToken
)

// A site is an instruction with the stack that it is reached with.
type site struct {
	index int32
	stack stack
}

// A block is a site that starts a run of translated code.
type block struct {
	site
	label     rc.Label
	isReached bool
}

// A mark is what is known of a word before the walk.
type mark uint8

const (
	isTarget       mark = 1 << iota
	isTranslated        // at least once
	opensGradients      // a SAM of the idiom that warp.go describes
)

// A walk is the state of the search through the code. Its storage is kept from one program to the next.
type walk struct {
	table   *prefixTable
	marks   []mark  // by word
	tokens  []token // by stack
	stacks  map[token]stack
	blocks  []block
	blockOf map[site]int32
	pending []int32 // the blocks that are reached, and not yet translated

	stack             stack
	repeats           int    // counts towards maxRepeats
	seesNeighbours    bool   // whether any instruction can see other lanes
	fallsThrough      bool   // whether control can get past the current instruction
	writtenPredicates uint32 // a bit for each predicate that has been set since the current guard was tested
}

func (w *walk) reset(words int) {
	if w.stacks == nil {
		w.stacks = map[token]stack{}
		w.blockOf = map[site]int32{}
	}
	clear(w.stacks)
	clear(w.blockOf)
	*w = walk{
		table:   prefixes(),
		marks:   arena.Zeros(w.marks, words+2),
		tokens:  append(w.tokens[:0], token{}),
		stacks:  w.stacks,
		blocks:  w.blocks[:0],
		blockOf: w.blockOf,
		pending: w.pending[:0],
	}
}

// markCode marks the targets of jumps before the walk. What it makes of data that lies among the code does no harm.
func (t *translator) markCode() {
	quad := 0
	for index := 1; index < t.program.words(); index = instructionAt(index + 1) {
		i := t.walk.table.decode(t.program.wordAt(index))
		t.walk.seesNeighbours = t.walk.seesNeighbours || i.class&neighbours != 0
		switch {
		case i.class&hasTarget != 0:
			if to := i.target(index) / wordBytes; to >= 0 && to < t.program.words() {
				t.walk.marks[instructionAt(to)] |= isTarget
			}
		case i.class&opensQuad != 0:
			quad = index
		case i.class&closesQuad != 0:
			quad = 0
		case i.class&swizzles != 0 && i.field(28, 8) == addAlongY:
			t.walk.marks[quad] |= opensGradients
		}
	}
}

// translate walks the code from its first instruction, until every site that is reached has been translated.
func (t *translator) translate() {
	t.walk.reset(t.program.words())
	t.markCode()
	t.Goto(t.enqueue(site{index: 1}))
	for len(t.walk.pending) > 0 {
		b := t.walk.blocks[t.walk.pending[len(t.walk.pending)-1]]
		t.walk.pending = t.walk.pending[:len(t.walk.pending)-1]
		t.index = int(b.index)
		t.walk.stack = b.stack
		t.quad = ownLanes
		t.placeLabel(b.label)
		t.translateBlock()
	}
	// A point of reconvergence has a label even if control never gets there.
	for _, b := range t.walk.blocks {
		if !b.isReached {
			t.Place(b.label)
			t.Unreachable()
		}
	}
}

// placeLabel places a label. The values that were loaded before it are not valid after it.
func (t *translator) placeLabel(label rc.Label) {
	t.Place(label)
	t.forgetLoads()
}

// blockAt returns the block of a site, which it adds if it is new.
func (t *translator) blockAt(s site) *block {
	i, isKnown := t.walk.blockOf[s]
	if !isKnown {
		i = int32(len(t.walk.blocks))
		t.walk.blockOf[s] = i
		t.walk.blocks = append(t.walk.blocks, block{site: s, label: t.NewLabel()})
	}
	return &t.walk.blocks[i]
}

// enqueue returns the label of a site, whose code is then sure to be translated.
func (t *translator) enqueue(s site) rc.Label {
	b := t.blockAt(s)
	if !b.isReached {
		b.isReached = true
		t.walk.pending = append(t.walk.pending, t.walk.blockOf[s])
	}
	return b.label
}

// translateBlock translates up to where control leaves, or comes to a target.
func (t *translator) translateBlock() {
	t.fetch()
	for {
		t.walk.fallsThrough = true
		if t.inst.class&jumps != 0 || t.inst.guard() == always {
			t.step()
		} else {
			t.guarded()
		}
		if !t.walk.fallsThrough {
			return
		}
		if t.walk.marks[t.index]&isTarget != 0 {
			t.Goto(t.enqueue(site{index: int32(t.index), stack: t.walk.stack}))
			return
		}
	}
}

// fetch decodes the word at t.index.
func (t *translator) fetch() {
	if t.index >= t.program.words() {
		t.invalid("control runs past the end of the code")
	}
	t.inst = t.walk.table.decode(t.program.wordAt(t.index))
}

// step translates the current instruction, and takes the next.
func (t *translator) step() {
	if t.inst.syntax == "" {
		t.abort(source.Unsupported, "the instruction %016x is unknown", t.inst.word)
	}
	if t.walk.marks[t.index]&isTranslated != 0 {
		t.countRepeats(1)
	}
	t.walk.marks[t.index] |= isTranslated
	t.refuseIf(t.inst.translate == nil, "this instruction")
	t.At(uint32(wordBytes * t.index))
	t.inst.translate(t)
	if t.walk.fallsThrough {
		t.index = instructionAt(t.index + 1)
		t.fetch()
	}
}

// countRepeats counts instructions towards maxRepeats.
func (t *translator) countRepeats(n int) {
	t.walk.repeats += n
	if t.walk.repeats > maxRepeats {
		t.invalid("jump tables, subroutines and other code that is reached with several stacks "+
			"come to more than the limit of %d instructions", maxRepeats)
	}
}

// guarded translates a run of instructions that have one guard as one branch. If a run with the opposite guard follows,
// that is the branch's other side.
func (t *translator) guarded() {
	guard := t.inst.guard()
	other := t.NewLabel()
	// continues reports whether the current instruction belongs to the run. A change of the predicate ends that.
	continues := func(with uint32) bool {
		isStraight := t.inst.class&jumps == 0 && t.walk.marks[t.index]&isTarget == 0
		isUnchanged := t.walk.writtenPredicates>>(guard&^negated)&1 == 0
		return t.inst.guard() == with && isStraight && isUnchanged
	}
	t.GotoIf(t.not(t.predicateAt(fieldGuard)), other)
	t.walk.writtenPredicates = 0
	t.step()
	for continues(guard) {
		t.step()
	}
	if opposite := guard ^ negated; opposite != always && continues(opposite) {
		end := t.NewLabel()
		t.Goto(end)
		t.placeLabel(other)
		for continues(opposite) {
			t.step()
		}
		other = end
	}
	t.placeLabel(other)
}

// condition returns whether a jump is taken, or none if it always is.
func (t *translator) condition() (taken rc.Value) {
	if t.inst.guard() != always {
		taken = t.predicateAt(fieldGuard)
	}
	switch test := t.field(0, 5); {
	case test == alwaysTrue:
		return taken
	case t.inst.guard() == always:
		return t.testFlags(test)
	default:
		return t.Op(rc.And, taken, t.testFlags(test))
	}
}

// jump goes to a site, under the instruction's condition.
func (t *translator) jump(to site) {
	if taken := t.condition(); taken != none {
		t.GotoIf(taken, t.enqueue(to))
		return
	}
	t.Goto(t.enqueue(to))
	t.walk.fallsThrough = false
}

// endPath writes what ends a path, under the instruction's condition.
func (t *translator) endPath(how func()) {
	if taken := t.condition(); taken != none {
		t.When(taken, how)
		t.forgetLoads()
		return
	}
	how()
	t.walk.fallsThrough = false
}

// isCode reports whether an address is that of an instruction, or of the scheduling word before one.
func (t *translator) isCode(address int) bool {
	return address >= 0 && address%wordBytes == 0 && instructionAt(address/wordBytes) < t.program.words()
}

// indexOf returns the index of the instruction at an address.
func (t *translator) indexOf(address int) int32 {
	if !t.isCode(address) {
		t.invalid("the target %#x is not an instruction in the code, which has %#x bytes", address, len(t.program.code))
	}
	return int32(instructionAt(address / wordBytes))
}

// destination returns the index of the instruction that the current one names.
func (t *translator) destination() int32 {
	t.refuseIf(t.bit(constantTargetBit), "a target in a constant buffer")
	return t.indexOf(t.inst.target(t.index))
}

// push puts a token on the stack. The hardware reconverges at its target, so the recompiler is told to.
func (t *translator) push(kind tokenKind, target int32) {
	top := token{below: t.walk.stack, target: target, kind: kind, depth: t.walk.tokens[t.walk.stack].depth + 1}
	if top.depth > maxStack {
		t.invalid("calls and points of reconvergence are nested deeper than the limit of %d", maxStack)
	}
	// A loop that is continued at its own head has nowhere to meet before that.
	if kind != continueToken || target != int32(t.index) {
		t.Reconverge(t.blockAt(site{index: target, stack: t.walk.stack}).label)
	}
	t.walk.stack = t.walk.stacks[top]
	if t.walk.stack == 0 {
		t.walk.stack = stack(len(t.walk.tokens))
		t.walk.stacks[top] = t.walk.stack
		t.walk.tokens = append(t.walk.tokens, top)
	}
}

// pop jumps to the target of the topmost token of a kind, and drops the tokens above it. The names are for the error.
func (t *translator) pop(kind tokenKind, popper, pusher string) {
	for s := t.walk.stack; s != 0; s = t.walk.tokens[s].below {
		if top := t.walk.tokens[s]; top.kind == kind {
			t.jump(site{index: top.target, stack: top.below})
			return
		}
	}
	t.invalid("%s is reached without %s before it", popper, pusher)
}

func (t *translator) nop()      {}
func (t *translator) bra()      { t.jump(site{index: t.destination(), stack: t.walk.stack}) }
func (t *translator) ssy()      { t.push(syncToken, t.destination()) }
func (t *translator) pbk()      { t.push(breakToken, t.destination()) }
func (t *translator) pcnt()     { t.push(continueToken, t.destination()) }
func (t *translator) pret()     { t.push(returnToken, t.destination()) }
func (t *translator) plongjmp() { t.push(longjmpToken, t.destination()) }
func (t *translator) sync()     { t.pop(syncToken, "SYNC", "SSY") }
func (t *translator) brk()      { t.pop(breakToken, "BRK", "PBK") }
func (t *translator) cont()     { t.pop(continueToken, "CONT", "PCNT") }
func (t *translator) ret()      { t.pop(returnToken, "RET", "CAL or PRET") }
func (t *translator) longjmp()  { t.pop(longjmpToken, "LONGJMP", "PLONGJMP") }

// cal calls a subroutine, which is thereby inlined.
func (t *translator) cal() {
	t.push(returnToken, int32(instructionAt(t.index+1)))
	t.Goto(t.enqueue(site{index: t.destination(), stack: t.walk.stack}))
	t.walk.fallsThrough = false
}

// exit ends the invocation.
func (t *translator) exit() {
	t.endPath(func() {
		if t.config.Stage == rc.Fragment {
			t.writeFragment()
		}
		t.Return()
	})
}

// kil makes the lane a helper. Where no lane looks at another that is the same as ending it, which every device can do.
func (t *translator) kil() {
	if !t.walk.seesNeighbours {
		t.endPath(t.Kill)
		return
	}
	t.endPath(t.Demote)
	t.walk.fallsThrough = true
}

// brx jumps through a table in the module's constants. If nothing bounds the index, the table ends at the first word
// that is not a target.
func (t *translator) brx() {
	table := *t.factAt(fieldA)
	base := t.inst.target(t.index)
	t.refuseIf(t.bit(constantTargetBit) || table.kind != fromTable,
		"a jump to an address that is not straight from a table in c[0x1]")
	entries := t.config.Constants[min(int(table.first/4), len(t.config.Constants)):]
	isNoTarget := func(entry uint32) bool { return !t.isCode(base + int(int32(entry))) }
	if table.most != unbounded {
		entries = entries[:min(int(table.most/4)+1, len(entries))]
	} else if end := slices.IndexFunc(entries, isNoTarget); end >= 0 {
		entries = entries[:end]
	}
	t.countRepeats(len(entries))
	var cases []rc.Case
	for _, entry := range slices.Compact(slices.Sorted(slices.Values(entries))) {
		index := t.indexOf(base + int(int32(entry)))
		t.walk.marks[index] |= isTarget
		cases = append(cases, rc.Case{Value: entry, To: t.enqueue(site{index: index, stack: t.walk.stack})})
	}
	t.endPath(func() {
		t.GotoTable(t.a(), cases)
		t.Return()
	})
}
