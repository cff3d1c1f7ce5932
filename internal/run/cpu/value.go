package cpu

// A value of the IR is taken apart into its scalars, so that making a composite and taking a part of one cost nothing.

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A scalar is a number, a Boolean, or the handle of an image or a sampler. Its bits are extended with zeros.
type scalar struct {
	low, high  reg
	origin     reg  // see origin.go
	flushed    reg  // if not 0, what arithmetic on floats takes in the place of low; see withFlushed
	width      int  // 0 for a Boolean
	isComputed bool // whether it is a float32 that arithmetic has just given
}

// A value has the scalars of a type in order: a matrix by columns, and a sampled image as its image and its sampler.
type value []scalar

func (x scalar) isWide() bool { return x.width == 64 }

// word returns the scalar of 32 bits that a register holds.
func word(r reg) scalar { return scalar{low: r, width: 32} }

func (t *translator) bits(width int, bits uint64) scalar {
	if width > 0 {
		bits &= 1<<width - 1
	}
	return scalar{low: t.constant(uint32(bits)), high: t.constant(uint32(bits >> 32)), width: width}
}

func (t *translator) uint(n int) scalar { return t.bits(32, uint64(n)) }

func (t *translator) float(width int, f float64) scalar { return t.bits(width, ir.FloatBits(f, width)) }

// known returns the bits of a scalar that is a constant.
func (t *translator) known(x scalar) (bits uint64, ok bool) {
	low, isLowKnown := t.words[x.low]
	high, isHighKnown := t.words[x.high]
	return uint64(high)<<32 | uint64(low), isLowKnown && isHighKnown
}

// newScalar returns one with new registers for its bits.
func (t *translator) newScalar(width int) scalar {
	x := scalar{low: t.newReg(), width: width}
	if x.isWide() {
		x.high = t.newReg()
	}
	return x
}

// halves returns the one or two registers that have the bits.
func (x scalar) halves() []reg {
	if x.isWide() {
		return []reg{x.low, x.high}
	}
	return []reg{x.low}
}

// newLike returns a value of the same type, with new registers for all of wordsOf.
func (t *translator) newLike(like value) value {
	v := t.newValue(len(like))
	for i, x := range like {
		v[i] = t.newScalar(x.width)
		if t.options.Checks {
			v[i].origin = t.newReg()
		}
	}
	return v
}

func (t *translator) newValue(scalars int) value {
	t.grow(scalars)
	return make(value, scalars)
}

// wordsOf returns all the registers that a copy of some values must copy.
func (t *translator) wordsOf(values ...value) (words []reg) {
	for _, v := range values {
		for _, x := range v {
			words = append(words, x.halves()...)
			if t.options.Checks {
				words = append(words, x.origin)
			}
		}
	}
	return words
}

// value returns that of an instruction that has been translated, or of a constant.
func (t *translator) value(v ir.Value) value {
	if t.values[v] != nil {
		return t.values[v]
	}
	typ := t.TypeOf(v)
	var result value
	switch op := t.Op(v); {
	case t.isPointer(v):
		refuse("pointers that are chosen or stored at run time")
	case op == spirv.OpConstant || op == spirv.OpConstantTrue || op == spirv.OpConstantFalse:
		lane := t.Lane(v, 0)
		result = value{t.bits(lane.Width, lane.Bits)}
	case op == spirv.OpConstantComposite:
		result = t.concatenate(t.Args(v))
	case op == spirv.OpConstantNull || t.count(typ) == 0:
		result = t.zero(typ)
	case op == spirv.OpUndef:
		result = t.undefined(typ)
	case op == spirv.OpSpecConstantComposite: // This and the next have steps, so each use needs its own.
		return t.concatenate(t.Args(v))
	case op == spirv.OpSpecConstantOp:
		return t.operation(spirv.Op(t.Args(v)[0].Lit()), typ, t.Args(v)[1:])
	default:
		refuseOperation(op)
	}
	t.values[v] = result
	return result
}

func (t *translator) valuesOf(args []ir.Value) []value {
	values := make([]value, len(args))
	for i, a := range args {
		values[i] = t.value(a)
	}
	return values
}

func (t *translator) concatenate(parts []ir.Value) (v value) {
	for _, part := range parts {
		t.grow(len(t.value(part)))
		v = append(v, t.value(part)...)
	}
	return v
}

// zero returns the value of a type whose bits are all zero.
func (t *translator) zero(typ ir.Type) value {
	count := t.count(typ)
	t.grow(count)
	return t.appendZero(make(value, 0, count), typ)
}

func (t *translator) appendZero(v value, typ ir.Type) value {
	switch parts := t.Parts(typ); {
	case t.count(typ) == 0:
	case parts > 0:
		for i := range parts {
			v = t.appendZero(v, t.Part(typ, i))
		}
	default:
		for range t.count(typ) {
			v = append(v, scalar{width: t.widthOf(typ)})
		}
	}
	return v
}

// widthOf returns that of the scalars in a scalar, a vector, a matrix or a handle.
func (t *translator) widthOf(typ ir.Type) int {
	if t.TypeOp(typ) == spirv.OpTypeMatrix {
		typ = t.Part(typ, 0)
	}
	kind, width := t.KindOf(typ)
	if kind == ir.NotScalar {
		return 32
	}
	return width
}

// A shape is what a type comes to when it is taken apart.
type shape struct {
	count   int   // of its scalars, or one more than maxSize if it has more
	starts  []int // of a structure's members
	hasWide bool
}

func (t *translator) count(typ ir.Type) int { return t.shapeOf(typ).count }

func (t *translator) shapeOf(typ ir.Type) *shape {
	if s := t.shapes[typ]; s != nil {
		return s
	}
	s := &shape{}
	switch op := t.TypeOp(typ); op {
	case spirv.OpTypeVoid:
	case spirv.OpTypeBool, spirv.OpTypeInt, spirv.OpTypeFloat, spirv.OpTypeImage, spirv.OpTypeSampler:
		if op == spirv.OpTypeFloat && !t.IsIEEE(typ) {
			refuse("floats in other encodings than IEEE's")
		}
		s.count = 1
		s.hasWide = t.widthOf(typ) == 64
	case spirv.OpTypeSampledImage:
		s.count = 2
	case spirv.OpTypeVector, spirv.OpTypeMatrix, spirv.OpTypeArray:
		part := t.shapeOf(t.Part(typ, 0))
		s.count = int(min(uint64(part.count)*uint64(t.length(typ)), maxSize+1))
		s.hasWide = part.hasWide
	case spirv.OpTypeStruct:
		for i := range t.Parts(typ) {
			member := t.shapeOf(t.Part(typ, i))
			s.starts = append(s.starts, s.count)
			s.count = min(s.count+member.count, maxSize+1)
			s.hasWide = s.hasWide || member.hasWide
		}
	default:
		refuse("values of the type %s", op.Info().Name)
	}
	t.shapes[typ] = s
	return s
}

// length returns how many parts a vector, a matrix or an array has.
func (t *translator) length(typ ir.Type) uint32 {
	length := t.Parts(typ)
	if length <= 0 || length > 1<<30 {
		refuse("an array of this length")
	}
	return uint32(length)
}

// startOf returns the index of the first scalar of a composite's part.
func (t *translator) startOf(typ ir.Type, part int) int {
	if t.TypeOp(typ) == spirv.OpTypeStruct {
		return t.shapeOf(typ).starts[part]
	}
	return part * t.count(t.Part(typ, 0))
}

// partOf returns the scalars of the part that literal indices lead to. They are those of the composite itself.
func (t *translator) partOf(composite value, typ ir.Type, indices []ir.Value) value {
	for _, index := range indices {
		i := int(index.Lit())
		composite = composite[t.startOf(typ, i):]
		typ = t.Part(typ, i)
	}
	count := t.count(typ)
	return composite[:count:count]
}

// at returns component i of a vector. A scalar is every component of itself.
func (v value) at(i int) scalar {
	if len(v) == 1 {
		return v[0]
	}
	return v[i]
}

// generate returns the value whose scalars a function gives.
func generate(count int, component func(i int) scalar) value {
	v := make(value, count)
	for i := range v {
		v[i] = component(i)
	}
	return v
}
