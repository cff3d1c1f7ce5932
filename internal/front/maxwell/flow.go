package maxwell

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/source"
	rc "github.com/spindle-gpu/spindle/recompiler"
)

// SYNC, BRK, CONT and RET name no target: they go where a token on the hardware's stack says. So the code is walked with
// that stack in hand, and what is reached with several stacks, as a subroutine is, is translated once for each.

const (
	// maxStack is the most tokens on the stack.
	maxStack = 1 << 10
	// maxRepeats is the most instructions that are translated again for another stack, with the entries of jump tables.
	maxRepeats = 1 << 17
)

// A stack is the index of its top token. Zero is the empty one. Stacks with the same tokens are the same stack.
type stack int32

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

type place struct {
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

type walk struct {
	table   *prefixTable
	marks   []mark
	tokens  []token
	stacks  map[token]stack
	places  []place
	placeOf map[site]int32
	pending []int32 // places

	stack          stack
	repeats        int
	seesNeighbours bool
	goesOn         bool   // whether control can get past the instruction in hand
	written        uint32 // a bit for each predicate that has been set since the guard in hand was tested
}

func (w *walk) reset(words int) {
	if w.stacks == nil {
		w.stacks = map[token]stack{}
		w.placeOf = map[site]int32{}
	}
	clear(w.stacks)
	clear(w.placeOf)
	*w = walk{
		table: prefixes(), marks: arena.Zeros(w.marks, words+2), tokens: append(w.tokens[:0], token{}),
		stacks: w.stacks, places: w.places[:0], placeOf: w.placeOf, pending: w.pending[:0],
	}
}

// survey marks the code. What it makes of data that lies among the code does no harm.
func (t *translator) survey() {
	quad := 0
	for index := 1; index < t.words(); index = instructionAt(index + 1) {
		i := t.table.decode(t.wordAt(index))
		t.seesNeighbours = t.seesNeighbours || i.class&neighbours != 0
		switch {
		case i.class&hasTarget != 0:
			if to := i.target(index) / wordBytes; to >= 0 && to < t.words() {
				t.marks[instructionAt(to)] |= isTarget
			}
		case i.class&opensQuad != 0:
			quad = index
		case i.class&closesQuad != 0:
			quad = 0
		case i.class&swizzles != 0 && i.field(28, 8) == addAlongY:
			t.marks[quad] |= opensGradients
		}
	}
}

func (t *translator) translate() {
	t.reset(t.words())
	t.survey()
	t.Goto(t.reach(site{index: 1}))
	for len(t.pending) > 0 {
		p := t.places[t.pending[len(t.pending)-1]]
		t.pending = t.pending[:len(t.pending)-1]
		t.index = int(p.index)
		t.stack = p.stack
		t.quad = ownLanes
		t.place(p.label)
		t.run()
	}
	for _, p := range t.places {
		if !p.isReached {
			t.Place(p.label)
			t.Unreachable()
		}
	}
}

func (t *translator) place(label rc.Label) {
	t.Place(label)
	t.forgetLoads()
}

func (t *translator) placeAt(s site) *place {
	i, isKnown := t.placeOf[s]
	if !isKnown {
		i = int32(len(t.places))
		t.placeOf[s] = i
		t.places = append(t.places, place{site: s, label: t.NewLabel()})
	}
	return &t.places[i]
}

// reach returns the label of a site, whose code is then sure to be translated.
func (t *translator) reach(s site) rc.Label {
	p := t.placeAt(s)
	if !p.isReached {
		p.isReached = true
		t.pending = append(t.pending, t.placeOf[s])
	}
	return p.label
}

// run translates up to where control leaves, or comes to a target.
func (t *translator) run() {
	for t.fetch(); ; {
		t.goesOn = true
		if t.class&jumps != 0 || t.guard() == always {
			t.step()
		} else {
			t.guarded()
		}
		if !t.goesOn {
			return
		}
		if t.marks[t.index]&isTarget != 0 {
			t.Goto(t.reach(site{index: int32(t.index), stack: t.stack}))
			return
		}
	}
}

func (t *translator) fetch() {
	if t.index >= t.words() {
		t.invalid("control runs past the end of the code")
	}
	t.instruction = t.table.decode(t.wordAt(t.index))
}

// step translates the instruction in hand, and takes the next.
func (t *translator) step() {
	if t.syntax == "" {
		t.abort(source.Unsupported, "the instruction %016x is unknown", t.word)
	}
	if t.marks[t.index]&isTranslated != 0 {
		t.repeat(1)
	}
	t.marks[t.index] |= isTranslated
	t.refuseIf(t.opcode.translate == nil, "this instruction")
	t.At(uint32(wordBytes * t.index))
	t.opcode.translate(t)
	if t.goesOn {
		t.index = instructionAt(t.index + 1)
		t.fetch()
	}
}

func (t *translator) repeat(n int) {
	t.repeats += n
	if t.repeats > maxRepeats {
		t.invalid("jump tables, subroutines and other code that is reached with several stacks come to more than the limit of %d instructions", maxRepeats)
	}
}

// guarded translates a row of instructions that have one guard as one branch, and a row with the opposite guard as its other side.
func (t *translator) guarded() {
	guard := t.guard()
	other := t.NewLabel()
	continues := func(with uint32) bool {
		return t.guard() == with && t.class&jumps == 0 && t.marks[t.index]&isTarget == 0 && t.written>>(guard&7)&1 == 0
	}
	t.GotoIf(t.not(t.predicateAt(16)), other)
	t.written = 0
	for t.step(); continues(guard); {
		t.step()
	}
	if opposite := guard ^ 8; opposite != always && continues(opposite) {
		end := t.NewLabel()
		t.Goto(end)
		for t.place(other); continues(opposite); {
			t.step()
		}
		other = end
	}
	t.place(other)
}

// condition returns whether a jump is taken, or none if it always is.
func (t *translator) condition() (taken rc.Value) {
	if t.guard() != always {
		taken = t.predicateAt(16)
	}
	switch test := t.field(0, 5); {
	case test == alwaysTrue:
		return taken
	case t.guard() == always:
		return t.testFlags(test)
	default:
		return t.Op(rc.And, taken, t.testFlags(test))
	}
}

func (t *translator) jump(to site) {
	if taken := t.condition(); taken != none {
		t.GotoIf(taken, t.reach(to))
		return
	}
	t.Goto(t.reach(to))
	t.goesOn = false
}

// leave writes what ends a path, under the instruction's condition.
func (t *translator) leave(how func()) {
	if taken := t.condition(); taken != none {
		t.When(taken, how)
		t.forgetLoads()
		return
	}
	how()
	t.goesOn = false
}

func (t *translator) isCode(address int) bool {
	return address >= 0 && address%wordBytes == 0 && instructionAt(address/wordBytes) < t.words()
}

func (t *translator) indexOf(address int) int32 {
	if !t.isCode(address) {
		t.invalid("the target %#x is not an instruction in the code, which has %#x bytes", address, len(t.code))
	}
	return int32(instructionAt(address / wordBytes))
}

func (t *translator) destination() int32 {
	t.refuseIf(t.bit(5), "a target in a constant buffer")
	return t.indexOf(t.target(t.index))
}

func (t *translator) push(kind tokenKind, target int32) {
	top := token{below: t.stack, target: target, kind: kind, depth: t.tokens[t.stack].depth + 1}
	if top.depth > maxStack {
		t.invalid("calls and points of reconvergence are nested deeper than the limit of %d", maxStack)
	}
	if kind != continueToken || target != int32(t.index) { // What is continued at its own head has nowhere to meet before that.
		t.Reconverge(t.placeAt(site{index: target, stack: t.stack}).label)
	}
	t.stack = t.stacks[top]
	if t.stack == 0 {
		t.stack = stack(len(t.tokens))
		t.stacks[top] = t.stack
		t.tokens = append(t.tokens, top)
	}
}

func (t *translator) pop(kind tokenKind, popper, pusher string) {
	for s := t.stack; s != 0; s = t.tokens[s].below {
		if top := t.tokens[s]; top.kind == kind {
			t.jump(site{index: top.target, stack: top.below})
			return
		}
	}
	t.invalid("%s is reached without %s before it", popper, pusher)
}

func (t *translator) nop()      {}
func (t *translator) bra()      { t.jump(site{index: t.destination(), stack: t.stack}) }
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

func (t *translator) cal() {
	t.push(returnToken, int32(instructionAt(t.index+1)))
	t.Goto(t.reach(site{index: t.destination(), stack: t.stack}))
	t.goesOn = false
}

func (t *translator) exit() {
	t.leave(func() {
		if t.config.Stage == rc.Fragment {
			t.writeFragment()
		}
		t.Return()
	})
}

// kil makes the lane a helper. Where no lane looks at another that is the same as ending it, which every device can do.
func (t *translator) kil() {
	if !t.seesNeighbours {
		t.leave(t.Kill)
		return
	}
	t.leave(t.Demote)
	t.goesOn = true
}

// brx jumps through a table in the module's constants. If nothing bounds the index, the table ends at the first word that
// is not a target.
func (t *translator) brx() {
	table := *t.factAt(8)
	base := t.target(t.index)
	t.refuseIf(t.bit(5) || table.kind != fromTable, "a jump to an address that is not straight from a table in c[0x1]")
	entries := t.config.Constants[min(int(table.first/4), len(t.config.Constants)):]
	if table.most != unbounded {
		entries = entries[:min(int(table.most/4)+1, len(entries))]
	} else if end := slices.IndexFunc(entries, func(entry uint32) bool { return !t.isCode(base + int(int32(entry))) }); end >= 0 {
		entries = entries[:end]
	}
	t.repeat(len(entries))
	var cases []rc.Case
	for _, entry := range slices.Compact(slices.Sorted(slices.Values(entries))) {
		index := t.indexOf(base + int(int32(entry)))
		t.marks[index] |= isTarget
		cases = append(cases, rc.Case{Value: entry, To: t.reach(site{index: index, stack: t.stack})})
	}
	t.leave(func() {
		t.GotoTable(t.a(), cases)
		t.Return()
	})
}
