package recompiler_test

import (
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"slices"
	"testing"

	rc "github.com/spindle-gpu/spindle/recompiler"
)

// An integer type works out results with numbers of any size.
type integer struct {
	rc.Type
	width  uint
	signed bool
}

var integers = []integer{{rc.U32, 32, false}, {rc.I32, 32, true}, {rc.U64, 64, false}, {rc.I64, 64, true}}

func (t integer) ones() uint64 { return math.MaxUint64 >> (64 - t.width) }

func (t integer) number(x uint64) *big.Int {
	if t.signed {
		return big.NewInt(int64(x) << (64 - t.width) >> (64 - t.width))
	}
	return new(big.Int).SetUint64(x & t.ones())
}

func (t integer) wrap(n *big.Int) uint64 {
	return new(big.Int).And(n, new(big.Int).SetUint64(t.ones())).Uint64()
}

// exceeds reports whether x + y + carry is outside the type, when that is taken as signed or not.
func (t integer) exceeds(signed bool, x, y, carry uint64) uint64 {
	t.signed = signed
	sum := t.number(x)
	sum.Add(sum, t.number(y)).Add(sum, big.NewInt(int64(carry)))
	return bit(sum.Cmp(t.number(t.wrap(sum))) != 0)
}

// result is what the package's comments say of an operation.
func (t integer) result(op rc.Op, v []uint64) uint64 {
	v = append(v[:len(v):len(v)], 0, 0)
	x := t.number(v[0])
	y := t.number(v[1])
	n := new(big.Int)
	switch op {
	case rc.Add:
		n.Add(x, y)
	case rc.Sub:
		n.Sub(x, y)
	case rc.Mul:
		n.Mul(x, y)
	case rc.Div:
		if y.Sign() == 0 {
			return t.ones()
		}
		n.Quo(x, y)
	case rc.Neg:
		n.Neg(x)
	case rc.Abs:
		n.Abs(x)
	case rc.Min, rc.Max:
		return v[bit(x.Cmp(y) < 0 == (op == rc.Max))]
	case rc.Clamp:
		return t.result(rc.Min, []uint64{t.result(rc.Max, v), v[2]})
	case rc.Exchange:
		return v[1]
	case rc.And:
		return v[0] & v[1]
	case rc.Or:
		return v[0] | v[1]
	case rc.Xor:
		return v[0] ^ v[1]
	case rc.Not:
		n.Not(x)
	case rc.ShiftLeft:
		n.Lsh(x, uint(min(v[1], 64)))
	case rc.ShiftRight:
		n.Rsh(x, uint(min(v[1], 64)))
	case rc.IsZero:
		return bit(v[0] == 0)
	case rc.IsNegative:
		return v[0] >> (t.width - 1)
	case rc.Carry, rc.Overflow:
		return t.exceeds(op == rc.Overflow, v[0], v[1], v[2])
	case rc.MulHigh:
		n.Rsh(n.Mul(x, y), 32)
	case rc.Extract:
		if v[2] > 0 {
			field := integer{width: uint(min(v[2], 64)), signed: t.signed}
			n = field.number(uint64(n.Rsh(x, uint(min(v[1], 64))).Int64()))
		}
	case rc.Insert:
		mask := uint32(1<<v[3]-1) << v[2]
		return uint64(uint32(v[0])&^mask | uint32(v[1])<<v[2]&mask)
	case rc.Reverse:
		return uint64(bits.Reverse32(uint32(v[0])))
	case rc.CountOnes:
		return uint64(bits.OnesCount64(v[0]))
	case rc.LowestBit:
		n.SetInt64(int64(bits.Len64(v[0]&-v[0])) - 1)
	case rc.HighestBit:
		if x.Sign() < 0 {
			x.Not(x)
		}
		n.SetInt64(int64(x.BitLen()) - 1)
	case rc.WrapIncrement:
		return bit(v[0] < v[1]) * (v[0] + 1)
	case rc.WrapDecrement:
		if v[0] == 0 || v[0] > v[1] {
			return v[1]
		}
		return v[0] - 1
	case rc.Select:
		return v[2-v[0]]
	}
	return t.wrap(n)
}

// integerOps has a letter for each operand: t for the type, n for a count of bits, b for a Bool.
var integerOps = []struct {
	operands string
	width    uint // the only one, or 0
	ops      []rc.Op
}{
	{"t", 0, []rc.Op{rc.Neg, rc.Abs, rc.Not, rc.IsZero, rc.IsNegative}},
	{"tt", 0, []rc.Op{rc.Add, rc.Sub, rc.Mul, rc.Div, rc.Min, rc.Max, rc.Exchange, rc.And, rc.Or, rc.Xor}},
	{"ttt", 0, []rc.Op{rc.Clamp}},
	{"tn", 0, []rc.Op{rc.ShiftLeft, rc.ShiftRight}},
	{"ttb", 0, []rc.Op{rc.Carry, rc.Overflow}},
	{"btt", 0, []rc.Op{rc.Select}},
	{"t", 32, []rc.Op{rc.Reverse, rc.CountOnes, rc.LowestBit, rc.HighestBit}},
	{"tt", 32, []rc.Op{rc.MulHigh}},
	{"tnn", 32, []rc.Op{rc.Extract}},
	{"ttnn", 32, []rc.Op{rc.Insert}},
}

// lanes is how many invocations try operands: every pair of some eight.
const lanes = 64

// pick returns an invocation's operand from eight, so that each pair of operands that are side by side comes up.
func pick(eight [8]uint64, operand, invocation int) uint64 {
	indices := [...]int{invocation, invocation / 8, invocation + 3*(invocation/8), invocation/8 + 3*invocation}
	return eight[indices[operand]%8]
}

func (t integer) edges() [8]uint64 {
	sign := uint64(1) << (t.width - 1)
	return [8]uint64{0, 1, 7, t.ones(), sign, sign - 1, 0x9e3779b97f4a7c15 & t.ones(), t.ones() - 6}
}

var narrowIntegers = []integer{{rc.U8, 8, false}, {rc.I8, 8, true}, {rc.U16, 16, false}, {rc.I16, 16, true}}

// TestIntegers tries each operation with operands from memory, and with some of them constant, which the lowering
// folds.
func TestIntegers(t *testing.T) {
	for _, typ := range ifShort(integers[:2], integers) {
		t.Run(typ.String(), func(t *testing.T) {
			t.Parallel()
			kinds := map[byte]struct {
				typ   rc.Type
				edges [8]uint64
			}{
				't': {typ.Type, typ.edges()},
				'n': {rc.U32, [8]uint64{0, 1, 5, 31, 32, 33, 64, math.MaxUint32}},
				'b': {rc.Bool, [8]uint64{0, 1, 1, 0, 1, 0, 0, 1}},
			}
			k := newKernel(lanes, rc.Config{})
			var in, want []uint64
			for _, group := range integerOps {
				if group.width != 0 && group.width != typ.width {
					continue
				}
				var loaded []rc.Value
				for place := range group.operands {
					kind := kinds[group.operands[place]]
					loaded = append(loaded, k.input(kind.typ, len(in)/lanes))
					for i := range lanes {
						in = append(in, pick(kind.edges, place, i))
					}
				}
				for _, op := range group.ops {
					// Its bits say which operands are constants, and it stands for an invocation to choose them.
					for try := range ifShort(2, 17) {
						operands := append([]rc.Value{}, loaded...)
						for i := range lanes {
							var v []uint64
							for place := range operands {
								kind := kinds[group.operands[place]]
								v = append(v, pick(kind.edges, place, i))
								if try>>place&1 != 0 {
									v[place] = pick(kind.edges, place, try*21/2)
									operands[place] = k.Const(kind.typ, v[place])
								}
							}
							want = append(want, typ.result(op, v))
						}
						k.put(fmt.Sprint(op, " in try ", try), k.Op(op, operands...))
					}
				}
			}
			k.expect(t, in, func(row, i int) uint64 { return want[row*lanes+i] })
		})
	}
}

func TestIntegerComparisonsAndConversions(t *testing.T) {
	k := newKernel(lanes, rc.Config{})
	var in, want []uint64
	each := func(list *[]uint64, value func(i int) uint64) {
		for i := range lanes {
			*list = append(*list, value(i))
		}
	}
	for _, from := range integers {
		x := k.input(from.Type, len(in)/lanes)
		y := k.input(from.Type, len(in)/lanes+1)
		each(&in, func(i int) uint64 { return pick(from.edges(), 0, i) })
		each(&in, func(i int) uint64 { return pick(from.edges(), 1, i) })
		number := func(operand, i int) *big.Int { return from.number(pick(from.edges(), operand, i)) }
		for c := range rc.Condition(16) {
			k.put(fmt.Sprint(from, " with condition ", c), k.Compare(c, x, y))
			each(&want, func(i int) uint64 { return uint64(c) >> (number(0, i).Cmp(number(1, i)) + 1) & 1 })
		}
		for _, to := range slices.Concat(narrowIntegers, integers) {
			k.put(fmt.Sprint(from, " to ", to), k.Convert(to.Type, x))
			each(&want, func(i int) uint64 {
				return integer{width: max(to.width, 32)}.wrap(to.number(to.wrap(number(0, i))))
			})
		}
	}
	k.expect(t, in, func(row, i int) uint64 { return want[row*lanes+i] })
}
