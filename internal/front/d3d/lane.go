package d3d

import (
	"iter"
	"math/bits"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Kind says how a Lane holds its 32 bits.
type Kind uint8

// The kinds. Those from Float to Bool are types.
const (
	Bits  Kind = iota // a constant, which is of any type for nothing
	Float             // a value, or a component of one
	Uint              // likewise; all arithmetic on integers is done in this type
	Int               // likewise; only inputs, outputs and texels have this type
	Bool              // likewise, and stands for all ones or all zeros
	Low               // the less significant half of a double
	High              // the other half
	Later             // something that a front end settles before a Shader sees it
)

func (k Kind) String() string {
	return [...]string{"bits", "float", "uint", "int", "bool", "low", "high", "later"}[k]
}

// A Lane is one component of a register. It names where its bits are, so that moving and swizzling cost no
// instruction, and a cast is made only where a value is used as another type than it was made as. The zero Lane is 0.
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

// Spread returns the components of a value, in the lanes of a mask that has as many.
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

// Mask returns the mask of the first n components.
func Mask(n int) uint8 { return 1<<n - 1 }

// Type returns the type of n components.
func (s *Shader) Type(kind Kind, n int) ir.Type {
	if s.types[kind][n] == 0 {
		s.makeType(kind, n)
	}
	return s.types[kind][n]
}

func (s *Shader) makeType(kind Kind, n int) {
	s.types[kind][n] = s.Vector(s.Scalar([...]ir.Kind{Float: ir.Float, Uint: ir.Uint, Int: ir.Int, Bool: ir.Bool}[kind], 32), n)
}

// convert gives n components another type.
func (s *Shader) convert(v ir.Value, from, to Kind, n int) ir.Value {
	if from == to {
		return v
	}
	t := s.Type(to, n)
	switch {
	case from == Bool:
		u := s.Type(Uint, n)
		return s.Bitcast(t, s.Emit(spirv.OpSelect, u, v, s.Integer(u, -1), s.Zero(u)))
	case to == Bool:
		u := s.Type(Uint, n)
		return s.Emit(spirv.OpINotEqual, t, s.Bitcast(u, v), s.Zero(u))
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
	// Components of one or two vectors of a type are one shuffle.
	shuffle := [6]ir.Value{first.Value, first.Value}
	shuffles := true
	whole := int(first.Count) == n
	alike := true
	for i, lane := range lanes {
		alike = alike && lane.Kind == first.Kind
		switch {
		case lane.Count < 2:
			shuffles = false
		case lane.Value == first.Value:
			shuffle[2+i] = ir.Lit(lane.Part)
			whole = whole && int(lane.Part) == i
		case shuffle[1] == first.Value || shuffle[1] == lane.Value:
			shuffle[1], shuffle[2+i], whole = lane.Value, ir.Lit(first.Count+lane.Part), false
		default:
			shuffles = false
		}
	}
	made := kind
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
