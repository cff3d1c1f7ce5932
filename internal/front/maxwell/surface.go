package maxwell

import (
	"math/bits"

	rc "github.com/spindle-gpu/spindle/recompiler"
)

// surfaceAccess takes the coordinates from A on. A bit may say that x counts bytes, and not texels of so many bits.
func (t *translator) surfaceAccess(inBytes, texelBits int) (a rc.Access) {
	g := pick(t, 33, 3, line, geometry{shape: rc.ShapeBuffer, coordinates: 1, isArray: false}, lineArray, plane, planeArray, volume)
	s := sources{t: t, n: g.operands()}
	for i := range g.coordinates {
		a.Coordinates[i] = s.next(rc.I32)
	}
	a.Shape = g.shape
	if g.isArray {
		a.Layer = s.next(rc.I32)
	}
	if t.bit(inBytes) {
		a.Coordinates[0] = t.by(rc.ShiftRight, a.Coordinates[0], uint32(bits.TrailingZeros(uint(texelBits/8))))
	}
	return a
}

func (t *translator) surface(isBound bool, caching int) rc.Resource {
	r := rc.Resource{Kind: rc.Image, Handle: t.register(39)}
	if isBound {
		r = t.boundAt(rc.Image)
	}
	r.Coherent = t.bit(caching)
	return r
}

func (t *translator) suld() {
	r := t.surface(t.bit(51), 24)
	s := t.sizeAt(20)
	if !t.bit(52) {
		t.masked(20, t.Fetch(r, t.surfaceAccess(noBit, 0)).Components)
		return
	}
	words := t.ReadRaw(r, t.surfaceAccess(23, s.bits()), s.bits())
	if s.narrow != 0 {
		t.result(t.Convert(s.narrow, words[0]))
	} else {
		t.results(words[:s.words])
	}
}

func (t *translator) sust() {
	r := t.surface(t.bit(51), 24)
	s := t.sizeAt(20)
	data := t.data(4)
	if t.bit(52) {
		t.WriteRaw(r, t.surfaceAccess(23, s.bits()), s.bits(), data[:max(s.words, 1)]...)
		return
	}
	mask := t.field(20, 4)
	t.refuseIf(mask == 0 || mask&(mask+1) != 0, "a write that skips a component")
	for i := range data {
		data[i] = t.Bitcast(rc.F32, data[i])
		if mask>>i == 0 {
			data[i] = t.Const(rc.F32, 0)
		}
	}
	t.Write(r, t.surfaceAccess(noBit, 0), data)
}

func bitsIn(v rc.Value) int { return 32 << oneIf(isWide(v.Type())) }

func (t *translator) sured() {
	op, v := t.atomicAt(24, 3, 20, 0)
	t.ImageAtomic(op, t.surface(t.bit(51), noBit), t.surfaceAccess(23, bitsIn(v)), v)
}

func (t *translator) suatom() {
	isBound := !t.bit(54)
	of := 36
	if isBound {
		of = 51
	}
	r := t.surface(isBound, noBit)
	if t.bit(55) {
		expected, v := t.swapOperands(pick(t, of, 3, rc.U32, rc.I32, rc.U64, 0, 0, rc.I64))
		t.result(t.ImageCompareSwap(r, t.surfaceAccess(28, bitsIn(v)), expected, v))
		return
	}
	op, v := t.atomicAt(29, 4, of, 20)
	t.result(t.ImageAtomic(op, r, t.surfaceAccess(28, bitsIn(v)), v))
}
