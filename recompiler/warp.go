package recompiler

// Ballot returns a U32 with the bit of each active lane of the warp in which a Bool is true.
func (b *Builder) Ballot(cond Value) Value {
	return b.add(node{op: opBallot, typ: U32}, b.use("Ballot", cond, 1<<Bool))
}

// Any returns whether a Bool is true in some active lane of the warp.
func (b *Builder) Any(cond Value) Value {
	return b.add(node{op: opVote, typ: Bool}, b.use("Any", cond, 1<<Bool))
}

// All returns whether a Bool is true in every active lane of the warp.
func (b *Builder) All(cond Value) Value {
	b.use("All", cond, 1<<Bool)
	return b.Op(Not, b.Any(b.Op(Not, cond)))
}

// LaneMask returns a U32 with the bit of each lane of the warp whose number meets a condition with this one's.
func (b *Builder) LaneMask(c Condition) Value {
	if c > Less|Equal|Greater {
		b.fail("LaneMask", "the condition must be made of Less, Equal and Greater")
	}
	own := b.Op(ShiftLeft, b.Uint(1), b.Input(Attribute{Name: Lane}))
	below := b.Op(Sub, own, b.Uint(1))
	mask := b.Uint(0)
	for i, lanes := range [...]Value{below, own, b.Op(Not, b.Op(Or, below, own))} {
		if c>>i&1 != 0 {
			mask = b.Op(Or, mask, lanes)
		}
	}
	if b.p == nil {
		return Value{}
	}
	return b.Op(And, mask, b.Uint(b.p.config.warpMask()))
}

// A Shuffle says how [Builder.Shuffle] finds the lane to read.
type Shuffle uint8

// The shuffles.
const (
	ShuffleIndex Shuffle = 1 + iota // lane n of the segment
	ShuffleUp                       // n lanes below this one
	ShuffleDown                     // n lanes above
	ShuffleXor                      // this one's number with the bits of n flipped
)

// Shuffle returns a 32-bit value as another lane of the warp has it, and whether that lane is in range; if not, it
// returns this lane's. The other operands are U32, of which the bits of a lane's number count. Lanes that agree in the
// bits of segment form a segment, and limit is the last lane of it that is in range, or for ShuffleUp the first.
func (b *Builder) Shuffle(how Shuffle, v, n, segment, limit Value) (result, inRange Value) {
	const call = "Shuffle"
	b.use(call, v, words|1<<F32)
	for _, operand := range [...]Value{n, segment, limit} {
		b.use(call, operand, 1<<U32)
	}
	if b.p == nil || how < ShuffleIndex || how > ShuffleXor {
		b.fail(call, "%d is not a kind of shuffle", how)
		return Value{}, Value{}
	}
	lane := b.Input(Attribute{Name: Lane})
	last := b.Uint(b.p.config.warpSize() - 1)
	n = b.Op(And, n, last)
	within := b.Op(And, b.Op(Not, segment), last) // the bits that number a lane in its segment
	first := b.Op(And, lane, segment)
	source := b.Op(Or, first, b.Op(And, n, within))
	reach := Less | Equal
	switch how {
	case ShuffleUp:
		source = b.Op(Sub, lane, n)
		reach = Greater | Equal
	case ShuffleDown:
		source = b.Op(Add, lane, n)
	case ShuffleXor:
		source = b.Op(Xor, lane, n)
	}
	bound := b.Op(Or, first, b.Op(And, limit, within))
	// The comparison is signed, since a shuffle up can go below lane 0.
	inRange = b.Compare(reach, b.Bitcast(I32, source), b.Bitcast(I32, bound))
	return b.add(node{op: opShuffle, typ: v.typ}, v.id, b.Op(Select, inRange, source, lane).id), inRange
}

// QuadBroadcast returns a 32-bit value as one lane of this one's group of four has it. Unlike a shuffle, it is sure to
// reach a fragment shader's helper invocations.
func (b *Builder) QuadBroadcast(v Value, lane int) Value {
	if lane < 0 || lane > 3 {
		b.fail("QuadBroadcast", "the lane is %d, and must be from 0 to 3", lane)
	}
	return b.add(node{op: opQuadBroadcast, typ: v.typ, aux: uint32(lane)}, b.use("QuadBroadcast", v, words|1<<F32))
}

// QuadSelect returns the one of four values of a type that has this lane's place in its group of four. A swizzled
// addition is one among x+y, x-y and y-x.
func (b *Builder) QuadSelect(choices [4]Value) Value {
	for _, v := range choices {
		b.use("QuadSelect", v, values&(1<<choices[0].typ))
	}
	lane := b.Input(Attribute{Name: Lane})
	pick := func(bit uint32, ifClear, ifSet Value) Value {
		if ifClear == ifSet {
			return ifSet
		}
		return b.Op(Select, b.Op(IsZero, b.Op(And, lane, b.Uint(bit))), ifClear, ifSet)
	}
	return pick(2, pick(1, choices[0], choices[1]), pick(1, choices[2], choices[3]))
}

func (c *Config) warpSize() uint32 {
	if c.WarpSize == 0 {
		return 32
	}
	return uint32(c.WarpSize)
}

// warpMask has a bit for each lane.
func (c *Config) warpMask() uint32 { return 1<<c.warpSize() - 1 }
