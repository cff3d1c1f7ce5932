package d3d

import (
	"iter"
	"math/bits"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A register has four components of 32 bits, with no type: one instruction may write a float that the next reads as an
// integer. SPIR-V's values have types. So a register is kept as four Lanes, each of which says where its bits are and
// in which type. For
//
//	add r0.xy, v0.xy, v1.xy
//	mov r0.z, l(1)
//
// r0 holds component 0 of the sum, component 1 of the sum, and the bits of 1. The move has made no instruction. Gather
// builds a value from lanes only when one is needed, and needs nothing if they are a whole vector of the right type.

// A Kind says how a Lane holds its 32 bits.
type Kind uint8

// The kinds. Those from Float to Bool are types, and a lane of such a kind is a scalar or a component of a vector.
const (
	Bits Kind = iota // a constant, which can take any type at no cost
	Float
	Uint // all arithmetic on integers is done in this type
	Int  // only inputs, outputs and texels have this type
	Bool // stands for all ones or all zeros
	Low  // the less significant half of a double
	High // the other half
	Phi  // a phi of DXBC's that has no type yet; a Shader never sees one
)

func (k Kind) String() string {
	return [...]string{"bits", "float", "uint", "int", "bool", "low", "high", "phi"}[k]
}

// A Lane is one component of a register. The zero Lane is the constant 0.
type Lane struct {
	Value       ir.Value // for Bits, the bits themselves
	Kind        Kind
	Part, Count uint8 // which of how many components
}

// Lanes are the components of a register.
type Lanes [4]Lane

// Literal returns the lane of a constant.
func Literal(n uint32) Lane { return Lane{Value: ir.Value(n)} }

// Scalar returns the lane of a scalar.
func Scalar(kind Kind, v ir.Value) Lane { return Lane{Value: v, Kind: kind, Part: 0, Count: 1} }

// Splat returns a register that has one lane in every component.
func Splat(lane Lane) Lanes { return Lanes{lane, lane, lane, lane} }

// Spread puts the components of a value in the lanes of a mask, which has as many.
func Spread(kind Kind, v ir.Value, mask uint8) (lanes Lanes) {
	lanes.Set(kind, v, mask)
	return lanes
}

// Set is Spread in place. It leaves the other lanes as they are.
func (lanes *Lanes) Set(kind Kind, v ir.Value, mask uint8) {
	lane := Lane{Value: v, Kind: kind, Part: 0, Count: uint8(bits.OnesCount8(mask))}
	for c := range Each(mask) {
		lanes[c] = lane
		lane.Part++
	}
}

// Each yields the components in a mask.
func Each(mask uint8) iter.Seq[int] {
	return func(yield func(int) bool) {
		for mask != 0 && yield(bits.TrailingZeros8(mask)&3) {
			mask &= mask - 1
		}
	}
}

// A mask has a bit for each component of a register.
const (
	MaskX = 1 << iota
	MaskY
	MaskZ
	MaskW
	MaskXY   = MaskX | MaskY
	MaskXYZ  = MaskXY | MaskZ
	MaskXYZW = MaskXYZ | MaskW
)

// Mask returns the mask of the first n components.
func Mask(n int) uint8 { return 1<<n - 1 }

// Type returns the type of n components.
func (s *Shader) Type(kind Kind, n int) ir.Type {
	if s.types[kind][n] == 0 {
		s.makeType(kind, n)
	}
	return s.types[kind][n]
}

// makeType is apart from Type so that the Go compiler can inline that.
func (s *Shader) makeType(kind Kind, n int) {
	kinds := [...]ir.Kind{Float: ir.Float, Uint: ir.Uint, Int: ir.Int, Bool: ir.Bool}
	s.types[kind][n] = s.Vector(s.Scalar(kinds[kind], 32), n)
}

// convert gives n components another type, and keeps their bits.
func (s *Shader) convert(v ir.Value, from, to Kind, n int) ir.Value {
	if from == to {
		return v
	}
	t := s.Type(to, n)
	switch {
	case from == Bool:
		words := s.Type(Uint, n)
		mask := s.Emit(spirv.OpSelect, words, v, s.Integer(words, -1), s.Zero(words))
		return s.Bitcast(t, mask)
	case to == Bool:
		words := s.Type(Uint, n)
		return s.Emit(spirv.OpINotEqual, t, s.Bitcast(words, v), s.Zero(words))
	default:
		return s.Emit(spirv.OpBitcast, t, v)
	}
}

// As returns a lane as a scalar.
func (s *Shader) As(kind Kind, lane Lane) ir.Value {
	v := lane.Value
	switch {
	case lane.Kind == Bits:
		return s.Const(s.Type(kind, 1), uint64(v))
	case lane.Kind >= Low:
		v = s.Extract(s.Emit(spirv.OpBitcast, s.Type(Uint, 2), v), int(lane.Kind-Low))
		lane.Kind = Uint
	case lane.Count > 1:
		v = s.Emit(spirv.OpCompositeExtract, s.Type(lane.Kind, 1), v, ir.Lit(lane.Part))
	}
	return s.convert(v, lane.Kind, kind, 1)
}

// Gather returns one to four lanes as a scalar or a vector.
func (s *Shader) Gather(kind Kind, lanes []Lane) ir.Value {
	first := lanes[0]
	n := len(lanes)
	if n == 1 {
		return s.As(kind, first)
	}
	// Components of one or two vectors of a type are one OpVectorShuffle, whose operands are gathered here.
	shuffle := [6]ir.Value{first.Value, first.Value}
	shuffles := true               // whether that will do
	whole := int(first.Count) == n // whether the lanes are one vector as it is
	alike := true                  // whether they have one kind
	for i, lane := range lanes {
		alike = alike && lane.Kind == first.Kind
		switch {
		case lane.Count < 2:
			shuffles = false
		case lane.Value == first.Value:
			shuffle[2+i] = ir.Lit(lane.Part)
			whole = whole && int(lane.Part) == i
		case shuffle[1] == first.Value || shuffle[1] == lane.Value:
			shuffle[1] = lane.Value
			shuffle[2+i] = ir.Lit(first.Count + lane.Part)
			whole = false
		default:
			shuffles = false
		}
	}
	made := kind // Lanes of one type are put together in that, and then cast all at once.
	if alike && first.Kind >= Float && first.Kind <= Bool {
		made = first.Kind
	}
	v := first.Value
	switch {
	case !shuffles || !alike:
		var parts [4]ir.Value
		for i, lane := range lanes {
			if i > 0 && lane == lanes[i-1] {
				parts[i] = parts[i-1]
			} else {
				parts[i] = s.As(made, lane)
			}
		}
		v = s.Construct(s.Type(made, n), parts[:n]...)
	case !whole:
		v = s.Emit(spirv.OpVectorShuffle, s.Type(made, n), shuffle[:2+n]...)
	}
	return s.convert(v, made, kind, n)
}

// Join returns scalars as a vector, or one as it is.
func (s *Shader) Join(parts ...ir.Value) ir.Value {
	if len(parts) == 1 {
		return parts[0]
	}
	return s.Construct(s.Vector(s.TypeOf(parts[0]), len(parts)), parts...)
}
