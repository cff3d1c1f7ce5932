package maxwell

import rc "github.com/spindle-gpu/spindle/recompiler"

// This file translates the instructions that see other lanes: votes, shuffles, and the idioms for derivatives. A
// shuffle with the next lane and an FSWZADD that subtracts are one derivative. The idiom for gradients is longer.

// A quadMode says where the translation is in the idiom for a sample with gradients.
//
// TXD takes no third coordinate and no depth, so such a sample is done four times, once for each lane of a quad.
// Between SAM and RAM, which wake the whole quad, that lane's operands are broadcast, FSWZADD adds its gradients in the
// lanes to the right and below, and TEX takes differences. A MOV for that lane alone then keeps the result. Here each
// lane is the one whose turn it is, so it needs no other: a broadcast is a move, and TEX is given the gradients.
type quadMode uint8

const (
	ownLanes quadMode = iota
	inGradients
	afterGradients
)

const (
	allLanes   = 0xf    // of a quad
	quadBounds = 0x1c03 // SHFL's C for one

	// FSWZADD's patterns have two bits for each lane of a quad, with the first lane's highest.
	differenceAlongX = 0x99
	differenceAlongY = 0xa5
	addAlongX        = 0xcc
	addAlongY        = 0xf0
)

// sam wakes the whole quad, and ram undoes that. They only matter here as the ends of the idiom for gradients.
func (t *translator) sam() {
	t.quad = ownLanes
	if t.walk.marks[t.index]&opensGradients != 0 {
		t.quad = inGradients
	}
}

func (t *translator) ram() {
	if t.quad == inGradients {
		t.quad = afterGradients
	}
}

// moveInLanes writes D in the lanes of each quad that a mask names.
func (t *translator) moveInLanes(v rc.Value, mask uint32) {
	if mask != allLanes && t.quad != afterGradients {
		var choices [4]rc.Value
		for i := range choices {
			choices[i] = v
			if mask>>i&1 == 0 {
				choices[i] = t.register(fieldD)
			}
		}
		v = t.QuadSelect(choices)
	}
	t.result(v)
}

// vote sets a predicate from the votes of the warp on P, and D to the ballot.
func (t *translator) vote() {
	const all, some, same = 0, 1, 2
	cond := t.predicateAt(fieldP)
	switch t.field(48, 2) {
	case all:
		t.setPredicateAt(45, t.All(cond))
	case some:
		t.setPredicateAt(45, t.Any(cond))
	case same:
		t.setPredicateAt(45, t.Op(rc.Or, t.All(cond), t.not(t.Any(cond))))
	default:
		t.refuse(reserved)
	}
	t.result(t.Ballot(cond))
}

// shfl reads A in another lane, and sets a predicate to whether that lane is in range.
func (t *translator) shfl() {
	how := pick(t, 30, 2, rc.ShuffleIndex, rc.ShuffleUp, rc.ShuffleDown, rc.ShuffleXor)
	v := t.a()
	lane := t.Uint(t.field(20, 5))
	bounds := t.Uint(t.field(34, 13))
	if !t.bit(28) {
		lane = t.register(fieldB)
	}
	if !t.bit(29) {
		bounds = t.register(fieldC)
	}
	n, isKnown := t.Known(lane)
	limits, _ := t.Known(bounds)
	isInQuad := limits == quadBounds && isKnown && n < 4
	if isInQuad && t.shuffleInQuad(how, v, int(n)) {
		t.setPredicateAt(48, t.boolean(true))
		return
	}
	shuffled, inRange := t.Shuffle(how, v, lane, t.bitsOf(rc.U32, bounds, 8, 5), t.bitsOf(rc.U32, bounds, 0, 5))
	t.result(shuffled)
	t.setPredicateAt(48, inRange)
}

// shuffleInQuad reports whether it has done a shuffle by a means that reaches a fragment shader's helpers.
func (t *translator) shuffleInQuad(how rc.Shuffle, v rc.Value, n int) bool {
	switch {
	case how == rc.ShuffleIndex && t.quad == inGradients:
		t.result(v)
	case t.config.Stage != rc.Fragment:
		return false
	case how == rc.ShuffleIndex:
		t.result(t.QuadBroadcast(v, n))
	case how == rc.ShuffleXor:
		var choices [4]rc.Value
		for i := range choices {
			choices[i] = t.QuadBroadcast(v, i^n)
		}
		t.resultWithFact(t.QuadSelect(choices), fact{kind: swapped, x: v, first: uint32(n)})
	default:
		return false
	}
	return true
}

// fswzadd adds or subtracts A and B, as a pattern says for each lane of a quad.
func (t *translator) fswzadd() {
	t.refuseIf(t.rounding() != toNearest, "this rounding")
	x := t.aAs(rc.F32)
	y := t.bAs(rc.F32)
	pattern := t.field(28, 8)
	other := t.factAt(fieldA)
	how := arithmetic{flushMode: t.field(44, 1), setsFlags: t.bit(ccBit)}
	isSwapped := other.kind == swapped && other.x == t.b()
	switch {
	case isSwapped && other.first == 1 && pattern == differenceAlongX:
		t.result(t.finishFloat(t.Op(rc.FineX, y), how))
	case isSwapped && other.first == 2 && pattern == differenceAlongY:
		t.result(t.finishFloat(t.Op(rc.FineY, y), how))
	case t.quad == inGradients && pattern == addAlongX:
		_, alongY := t.gradientOf(t.registerNumber(fieldB))
		t.resultWithFact(y, fact{kind: hasGradient, x: x, y: alongY})
	case t.quad == inGradients && pattern == addAlongY:
		alongX, _ := t.gradientOf(t.registerNumber(fieldB))
		t.resultWithFact(y, fact{kind: hasGradient, x: alongX, y: x})
	default:
		var choices [4]rc.Value
		results := [...]rc.Value{t.Op(rc.Add, x, y), t.Op(rc.Sub, y, x), t.Op(rc.Sub, x, y), y}
		for i := range choices {
			choices[i] = results[pattern>>(6-2*i)&3]
		}
		t.result(t.finishFloat(t.QuadSelect(choices), how))
	}
}

// gradientOf returns how a register changes from one pixel to the next, which is zero unless a fact says otherwise.
func (t *translator) gradientOf(r uint32) (alongX, alongY rc.Value) {
	if f := t.factOf(r); f.kind == hasGradient {
		return f.x, f.y
	}
	return t.Const(rc.F32, 0), t.Const(rc.F32, 0)
}
