package recompiler_test

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	rc "github.com/spindle-gpu/spindle/recompiler"
)

// TestMemory does random loads and stores of every size, with offsets that are constants and that are not.
func TestMemory(t *testing.T) {
	const size = 64
	types := slices.Concat(narrowIntegers, integers)
	for _, name := range []string{"storage", "global", "shared", "shared with wide atomics", "local", "constants"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(1, 2))
			model := make([]byte, size+8)
			in := make([]uint64, size/8)
			config := rc.Config{SharedBytes: size, LocalBytes: size}
			for i := 0; name == "constants" && i < size; i += 4 {
				config.Constants = append(config.Constants, random.Uint32())
				binary.LittleEndian.PutUint32(model[i:], config.Constants[i/4])
			}
			k := newKernel(1, config)
			memory := map[string]rc.Resource{
				"storage":   inputs,
				"global":    {Kind: rc.StorageBuffer, Handle: k.Handle(inputs)},
				"local":     {Kind: rc.Local},
				"constants": {Kind: rc.Constants},
			}[name]
			if memory.Kind == 0 {
				memory.Kind = rc.Shared
			}
			offset := func(width uint) (int, rc.Value) {
				at := random.IntN(size) &^ int(width/8-1)
				return at, k.Op(rc.Add, k.Uint(uint32(at)), []rc.Value{k.Uint(0), k.invocation()}[random.IntN(2)])
			}
			for at := uint32(0); name != "constants" && at < size; at += 16 {
				k.Store(memory, k.Uint(at), slices.Repeat([]rc.Value{k.Uint(0)}, 4)...)
			}
			if name == "shared with wide atomics" {
				k.Atomic(rc.Add, memory, k.Uint(0), k.Const(rc.U64, 0))
			}
			var want []uint64
			for range ifShort(8, 100) {
				typ := types[random.IntN(len(types))]
				bits := random.Uint64()
				if name != "constants" {
					at, where := offset(typ.width)
					copy(model[at:], binary.LittleEndian.AppendUint64(nil, bits)[:typ.width/8])
					if typ.width < 32 {
						k.StoreNarrow(typ.Type, memory, where, k.Const(rc.U32, bits))
					} else {
						k.Store(memory, where, k.Const(typ.Type, bits))
					}
				}
				typ = types[random.IntN(len(types))]
				at, where := offset(typ.width)
				k.put(fmt.Sprint(typ, " at ", at), k.Load(typ.Type, memory, where))
				held := typ.number(binary.LittleEndian.Uint64(model[at:]))
				want = append(want, integer{width: max(typ.width, 32)}.wrap(held))
			}
			var words [4]rc.Value
			at, where := offset(128)
			k.LoadWords(memory, where, words[:])
			for i, word := range words {
				k.put("a word of four", word)
				want = append(want, uint64(binary.LittleEndian.Uint32(model[at+4*i:])))
			}
			k.expect(t, in, func(row, _ int) uint64 { return want[row] })
		})
	}
}

func TestUniformBuffers(t *testing.T) {
	k := newKernel(1, rc.Config{})
	uniform := rc.Resource{Kind: rc.UniformBuffer, Number: 1}
	at := func(n uint32) rc.Value { return k.Op(rc.Add, k.invocation(), k.Uint(n)) }
	k.Store(results, k.Uint(0), k.Load(rc.U8, uniform, at(5)), k.Load(rc.U16, uniform, k.Uint(6)),
		k.Bitcast(rc.U32, k.Load(rc.I16, uniform, at(6))), k.Bytes(results))
	k.Store(results, k.Uint(16), k.Load(rc.U64, uniform, at(16)))
	script(t, k.Builder, "// uniform 1: 1 0x8081fe03 3 4 5 6 7 8\n// want 0: 0xfe 0x8081 0xffff8081 28 5 6")
}

// TestAtomics has many invocations work on one place, with operations whose order does not matter.
func TestAtomics(t *testing.T) {
	const invocations = 24
	type atomic struct {
		op      rc.Op
		typ     rc.Type
		operand func(invocation int) uint64
		result  func(x, y uint64) uint64
	}
	var all []atomic
	for _, typ := range integers {
		for _, op := range []rc.Op{
			rc.Add, rc.Min, rc.Max, rc.And, rc.Or, rc.Xor, rc.WrapIncrement, rc.WrapDecrement, rc.Exchange,
		} {
			operand := func(i int) uint64 { return uint64(i-5) * 0x0123456789abcd & typ.ones() }
			if op >= rc.WrapIncrement || op == rc.Exchange {
				operand = func(int) uint64 { return 9 }
			}
			if op < rc.WrapIncrement || typ.Type == rc.U32 {
				result := func(x, y uint64) uint64 { return typ.result(op, []uint64{x, y}) }
				all = append(all, atomic{op, typ.Type, operand, result})
			}
		}
	}
	for i, f := range []func(x, y float64) float64{func(x, y float64) float64 { return x + y }, math.Min, math.Max} {
		onBits := func(typ float) func(x, y uint64) uint64 {
			return func(x, y uint64) uint64 { return typ.bits(f(typ.number(x), typ.number(y))) }
		}
		for _, typ := range floats[1:] {
			operand := func(i int) uint64 { return typ.bits(float64(i) - 5.5) }
			all = append(all, atomic{[]rc.Op{rc.Add, rc.Min, rc.Max}[i], typ.Type, operand, onBits(typ)})
		}
		halves := floats[0]
		all = append(all, atomic{
			rc.AddHalves + rc.Op(i), rc.U32,
			func(i int) uint64 { return halves.bits(float64(i-5)) | halves.bits(float64(3-i))<<16 },
			func(x, y uint64) uint64 { return onBits(halves)(x, y) | onBits(halves)(x>>16, y>>16)<<16 },
		})
	}
	for _, kind := range []rc.Kind{rc.StorageBuffer, rc.Shared} {
		for _, hasWide := range ifShort([]bool{false}, []bool{false, true}) {
			t.Run(fmt.Sprint(kind, " wide ", hasWide), func(t *testing.T) {
				t.Parallel()
				list := slices.DeleteFunc(slices.Clone(all), func(a atomic) bool {
					return !hasWide && (a.typ == rc.U64 || a.typ == rc.I64 || a.typ == rc.F64)
				})
				k := newKernel(invocations, rc.Config{SharedBytes: 8 * len(list)})
				memory := rc.Resource{Kind: kind, Coherent: true}
				first := 0
				if kind == rc.StorageBuffer {
					memory.Number = inputs.Number
					first = 8 * invocations * len(list)
				}
				place := func(row int) rc.Value { return k.Uint(uint32(first + 8*row)) }
				k.When(k.Op(rc.IsZero, k.invocation()), func() {
					for row := range list {
						k.Store(memory, place(row), k.Uint(0), k.Uint(0))
					}
				})
				k.Barrier()
				var in, want []uint64
				for row, a := range list {
					k.Atomic(a.op, memory, place(row), k.input(a.typ, row))
					want = append(want, 0)
					for i := range invocations {
						in = append(in, a.operand(i))
						want[row] = a.result(want[row], a.operand(i))
					}
				}
				k.Fence(rc.Workgroup)
				k.Barrier()
				for row, a := range list {
					k.put(fmt.Sprint(a.op, " of ", a.typ), k.Load(rc.U64, memory, place(row)))
				}
				k.expect(t, append(in, make([]uint64, len(list))...), func(row, _ int) uint64 { return want[row] })
			})
		}
	}
}

func TestAnAtomicGivesWhatWasThere(t *testing.T) {
	k := newKernel(1, rc.Config{})
	k.put("a swap", k.CompareSwap(inputs, k.Uint(0), k.Uint(5), k.Uint(6)))
	k.put("no swap", k.CompareSwap(inputs, k.Uint(0), k.Uint(5), k.Uint(7)))
	k.put("a wide swap", k.CompareSwap(inputs, k.Uint(8), k.Const(rc.U64, 1<<40), k.Const(rc.U64, 2<<40)))
	k.put("after it", k.Load(rc.U64, inputs, k.Uint(8)))
	k.put("a wrapping step", k.Atomic(rc.WrapIncrement, inputs, k.Uint(0), k.Uint(6)))
	k.put("a sum of floats", k.Atomic(rc.Add, inputs, k.Uint(0), k.Float(rc.F32, 1)))
	k.put("an exchange", k.Atomic(rc.Exchange, inputs, k.Uint(0), k.Uint(0)))
	k.expect(t, []uint64{5, 1 << 40}, func(row, _ int) uint64 {
		return []uint64{5, 6, 1 << 40, 2 << 40, 6, 0, 0x3f800000}[row]
	})
}

func TestAddressesFindTheirBuffers(t *testing.T) {
	k := newKernel(2, rc.Config{LocalBytes: 4})
	other := rc.Resource{Kind: rc.StorageBuffer, Number: 2}
	local := rc.Resource{Kind: rc.Local}
	high := k.NewRegister(rc.U32)
	k.Set(high, k.Handle(inputs))
	k.When(k.Op(rc.IsZero, k.invocation()), func() { k.Set(high, k.Handle(other)) })
	k.Store(local, k.Uint(0), k.Get(high))
	through := func(handle rc.Value, at uint32) rc.Value {
		return k.Load(rc.U32, rc.Resource{Kind: rc.StorageBuffer, Handle: handle}, k.Uint(at))
	}
	k.Store(results, k.slot(0), through(k.Get(high), 0), through(k.Load(rc.U32, local, k.Uint(0)), 4))
	script(t, k.Builder, "// storage 1: 10 11\n// storage 2: 20 21\n// want 0: 20 21 10 11")
}
