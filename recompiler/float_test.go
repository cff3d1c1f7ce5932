package recompiler_test

import (
	"fmt"
	"math"
	"math/big"
	"testing"

	"github.com/spindle-gpu/spindle/internal/half"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
	rc "github.com/spindle-gpu/spindle/recompiler"
)

type float struct {
	rc.Type
	width     int
	tolerance float64 // of what a device need not round exactly
}

var floats = []float{{rc.F16, 16, 1e-2}, {rc.F32, 32, 1e-3}, {rc.F64, 64, 1e-6}}

func (t float) bits(f float64) uint64 { return ir.FloatBits(f, t.width) }

func (t float) number(bits uint64) float64 {
	switch t.width {
	case 16:
		return half.Value(uint16(bits))
	case 32:
		return float64(math.Float32frombits(uint32(bits)))
	}
	return math.Float64frombits(bits)
}

// rows returns inputs with an operand in each row.
func (t float) rows(operands int, eight [8]float64) (in []uint64) {
	var edges [8]uint64
	for i, f := range eight {
		edges[i] = t.bits(f)
	}
	for place := range operands {
		for i := range lanes {
			in = append(in, pick(edges, place, i))
		}
	}
	return in
}

// orNumber makes a function of two numbers ignore a NaN.
func orNumber(f func(x, y float64) float64) func(x, y, _ float64) float64 {
	return func(x, y, _ float64) float64 {
		if math.IsNaN(x) {
			return y
		} else if math.IsNaN(y) {
			return x
		}
		return f(x, y)
	}
}

func unary(f func(float64) float64) func(x, _, _ float64) float64 {
	return func(x, _, _ float64) float64 { return f(x) }
}

var floatOps = []struct {
	op       rc.Op
	operands int
	isExact  bool // also for NaNs and infinities
	result   func(x, y, z float64) float64
}{
	{rc.Add, 2, true, func(x, y, _ float64) float64 { return x + y }},
	{rc.Sub, 2, true, func(x, y, _ float64) float64 { return x - y }},
	{rc.Mul, 2, true, func(x, y, _ float64) float64 { return x * y }},
	{rc.Div, 2, false, func(x, y, _ float64) float64 { return x / y }},
	{rc.FMA, 3, false, math.FMA},
	{rc.Neg, 1, true, func(x, _, _ float64) float64 { return -x }},
	{rc.Abs, 1, true, unary(math.Abs)},
	{rc.Min, 2, true, orNumber(math.Min)},
	{rc.Max, 2, true, orNumber(math.Max)},
	{rc.Clamp, 3, true, func(x, y, z float64) float64 { return orNumber(math.Min)(orNumber(math.Max)(x, y, 0), z, 0) }},
	{rc.Saturate, 1, true, func(x, _, _ float64) float64 { return min(orNumber(math.Max)(x, 0, 0), 1) }},
	{rc.Round, 1, true, unary(math.RoundToEven)},
	{rc.Floor, 1, true, unary(math.Floor)},
	{rc.Ceil, 1, true, unary(math.Ceil)},
	{rc.Trunc, 1, true, unary(math.Trunc)},
	{rc.Reciprocal, 1, false, func(x, _, _ float64) float64 { return 1 / x }},
	{rc.Sqrt, 1, false, unary(math.Sqrt)},
	{rc.InverseSqrt, 1, false, func(x, _, _ float64) float64 { return 1 / math.Sqrt(x) }},
	{rc.Exp2, 1, false, unary(math.Exp2)},
	{rc.Log2, 1, false, unary(math.Log2)},
	{rc.Sin, 1, false, unary(math.Sin)},
	{rc.Cos, 1, false, unary(math.Cos)},
}

func TestFloats(t *testing.T) {
	for _, typ := range ifShort(floats[1:2], floats) {
		t.Run(typ.String(), func(t *testing.T) {
			t.Parallel()
			k := newKernel(lanes, rc.Config{KeepSpecialFloats: true})
			k.Precise(true)
			in := typ.rows(3, [8]float64{0, 0.6, -0.75, 1.5, 2.5, -3, math.Inf(1), math.NaN()})
			operands := []rc.Value{k.input(typ.Type, 0), k.input(typ.Type, 1), k.input(typ.Type, 2)}
			for _, o := range floatOps {
				if typ.Type != rc.F64 || o.op < rc.Exp2 {
					k.put(o.op.String(), k.Op(o.op, operands[:o.operands]...))
				}
			}
			k.run(t, in, func(t *testing.T, row, i int, bits uint64) {
				o := floatOps[row]
				x := typ.number(in[i])
				y := typ.number(in[lanes+i])
				z := typ.number(in[2*lanes+i])
				got := typ.number(bits)
				want := typ.number(typ.bits(o.result(x, y, z)))
				isRight := got == want || math.IsNaN(got) && math.IsNaN(want)
				if !o.isExact {
					isRight = math.IsNaN(x+y+z+want-want) || math.IsInf(x+y+z, 0) ||
						math.Abs(got-want) <= typ.tolerance*max(1, math.Abs(want))
				}
				// Without AVX-512, lavapipe's RoundEven of 64 bits gives 1 for 1.5. The other widths check halves.
				isDriversFault := o.op == rc.Round && typ.Type == rc.F64 && x == 1.5 && got == 1 &&
					gputest.IsLavapipe(t)
				if !isRight && !isDriversFault {
					t.Errorf("%v of %v, %v, %v: got %v, want %v", o.op, x, y, z, got, want)
				}
			})
		})
	}
}

func TestFloatComparisonsAndConversions(t *testing.T) {
	for _, from := range ifShort(floats[1:2], floats) {
		t.Run(from.String(), func(t *testing.T) {
			t.Parallel()
			k := newKernel(lanes, rc.Config{KeepSpecialFloats: true})
			in := from.rows(2, [8]float64{0, 2.75, -1.5, 300, -40000, 1e19, math.Inf(-1), math.NaN()})
			x := k.input(from.Type, 0)
			y := k.input(from.Type, 1)
			var want []func(x, y float64) uint64
			for c := range rc.Condition(16) {
				k.put(fmt.Sprint("condition ", c), k.Compare(c, x, y))
				want = append(want, func(x, y float64) uint64 {
					atMost := c&rc.Less != 0 && x < y || c&rc.Equal != 0 && x == y
					isUnordered := c&rc.Unordered != 0 && (math.IsNaN(x) || math.IsNaN(y))
					return bit(atMost || c&rc.Greater != 0 && x > y || isUnordered)
				})
			}
			for _, to := range append([]integer{{rc.U8, 8, false}, {rc.I16, 16, true}}, integers...) {
				k.put(fmt.Sprint("to ", to), k.Convert(to.Type, x))
				want = append(want, func(x, _ float64) uint64 {
					return integer{width: max(to.width, 32)}.wrap(to.saturate(x))
				})
			}
			for _, to := range floats {
				whole := k.Convert(rc.I16, x)
				k.put(fmt.Sprint("through I16 to ", to), k.Convert(to.Type, whole))
				want = append(want, func(x, _ float64) uint64 {
					return to.bits(float64(integer{rc.I16, 16, true}.saturate(x).Int64()))
				})
				clamped := k.Op(rc.Clamp, x, k.Float(from.Type, -2), k.Float(from.Type, 512))
				k.put(fmt.Sprint("clamped, to ", to), k.Convert(to.Type, clamped))
				want = append(want, func(x, _ float64) uint64 {
					return to.bits(min(orNumber(math.Max)(x, -2, 0), 512))
				})
			}
			k.expect(t, in, func(row, i int) uint64 { return want[row](from.number(in[i]), from.number(in[lanes+i])) })
		})
	}
}

func (t integer) saturate(f float64) *big.Int {
	least := t.number(0)
	most := t.number(t.ones())
	if t.signed {
		least = t.number(1 << (t.width - 1))
		most = t.number(t.ones() >> 1)
	}
	if math.IsNaN(f) {
		return new(big.Int)
	}
	n, _ := big.NewFloat(min(max(f, -1e30), 1e30)).Int(nil)
	if n.Cmp(least) < 0 {
		return least
	} else if n.Cmp(most) > 0 {
		return most
	}
	return n
}

func TestDenormalsAreFlushed(t *testing.T) {
	for _, typ := range ifShort(floats[1:2], floats) {
		t.Run(typ.String(), func(t *testing.T) {
			const flush = rc.FlushDenormals
			k := newKernel(1, rc.Config{Denormals16: flush, Denormals32: flush, Denormals64: flush})
			leastNormal := uint64(1) << map[int]int{16: 10, 32: 23, 64: 52}[typ.width]
			sign := uint64(1) << (typ.width - 1)
			k.Precise(true)
			denormal := k.input(typ.Type, 0)
			normal := k.input(typ.Type, 1)
			k.put("an operand", k.Op(rc.Mul, denormal, k.Float(typ.Type, 1024)))
			k.put("a result", k.Op(rc.Mul, normal, k.Float(typ.Type, 0.25)))
			k.put("a negative denormal", k.Op(rc.Flush, k.input(typ.Type, 2)))
			k.put("a normal number", k.Op(rc.Flush, normal))
			k.expect(t, []uint64{leastNormal - 1, leastNormal, sign | 1}, func(row, _ int) uint64 {
				return []uint64{0, 0, sign, leastNormal}[row]
			})
		})
	}
}
