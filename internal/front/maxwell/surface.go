package maxwell

import (
	"math/bits"

	rc "github.com/spindle-gpu/spindle/recompiler"
)

// This file translates accesses to storage images, which the hardware calls surfaces. With .P a texel is converted by
// the image's format, and with .D its bits are taken as they lie in memory.

// surfaceAccess takes the coordinates from A on. A bit may say that x counts bytes, and not texels of so many bits.
func (t *translator) surfaceAccess(inBytes, texelBits int) (a rc.Access) {
	g := pick(t, 33, 3, line, texelBuffer, lineArray, plane, planeArray, volume)
	s := sources{t: t, fromA: g.operands()}
	for i := range g.coordinates {
		a.Coordinates[i] = s.next(rc.I32)
	}
	a.Shape = g.shape
	if g.isArray {
		a.Layer = s.next(rc.I32)
	}
	if t.bit(inBytes) {
		shift := uint32(bits.TrailingZeros(uint(texelBits / 8)))
		a.Coordinates[0] = t.opImm(rc.ShiftRight, a.Coordinates[0], shift)
	}
	return a
}

// surface returns the image that the instruction names, or whose handle is in C.
func (t *translator) surface(isBound bool, caching int) rc.Resource {
	r := rc.Resource{Kind: rc.Image, Handle: t.register(fieldC)}
	if isBound {
		r = t.boundResource(rc.Image)
	}
	r.Coherent = t.bit(caching)
	return r
}

// suld loads a texel.
func (t *translator) suld() {
	r := t.surface(t.bit(51), 24)
	s := t.sizeAt(20)
	if !t.bit(52) {
		t.writeMasked(20, t.Fetch(r, t.surfaceAccess(noBit, 0)).Components)
		return
	}
	words := t.ReadRaw(r, t.surfaceAccess(23, s.bits()), s.bits())
	if s.narrow != 0 {
		t.result(t.Convert(s.narrow, words[0]))
	} else {
		t.results(words[:s.words])
	}
}

// sust stores a texel.
func (t *translator) sust() {
	r := t.surface(t.bit(51), 24)
	s := t.sizeAt(20)
	data := t.sourceWords(4)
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

// sured is an atomic on a texel that has no result.
func (t *translator) sured() {
	op, v := t.atomicAt(24, 3, 20, fieldD)
	t.ImageAtomic(op, t.surface(t.bit(51), noBit), t.surfaceAccess(23, bitsIn(v)), v)
}

// suatom is an atomic on a texel, or a compare and swap.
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
	op, v := t.atomicAt(29, 4, of, fieldB)
	t.result(t.ImageAtomic(op, r, t.surfaceAccess(28, bitsIn(v)), v))
}
