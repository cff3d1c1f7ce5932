package recompiler_test

import (
	"fmt"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
	rc "github.com/spindle-gpu/spindle/recompiler"
)

func subgroupSize(t *testing.T) int {
	t.Helper()
	const shader = `enable subgroups; @group(0) @binding(0) var<storage, read_write> size: u32;
@compute @workgroup_size(64) fn main(@builtin(subgroup_size) n: u32) { size = n; }`
	var size uint32
	module := gputest.Compile(t, "a.wgsl", shader, spindle.Options{})
	if err := gputest.Device(t).Dispatch(module, [3]int{1, 1, 1}, gpu.Value(0, 0, &size)); err != nil {
		t.Fatal(err)
	}
	return int(size)
}

// TestWarps has warps that are the device's subgroups, and narrower ones, as a warp of 32 is in a subgroup of 64.
func TestWarps(t *testing.T) {
	subgroup := subgroupSize(t)
	for size := 4; size <= min(subgroup, 32); size *= 2 {
		for _, told := range []int{0, subgroup} {
			t.Run(fmt.Sprint(size, " lanes in ", told), func(t *testing.T) {
				t.Parallel()
				k := newKernel(lanes, rc.Config{WarpSize: size, State: rc.State{SubgroupSize: told}})
				var want []func(i, lane int) uint64
				put := func(name string, v rc.Value, result func(i, lane int) uint64) {
					k.put(name, v)
					want = append(want, result)
				}
				mask := func(holds func(lane int) bool) (bits uint64) {
					for lane := range size {
						bits |= bit(holds(lane)) << lane
					}
					return bits
				}
				id := k.invocation()
				isEarly := k.Compare(rc.Less, id, k.Uint(6))
				put("the lane", k.Input(rc.Attribute{Name: rc.Lane}), func(_, lane int) uint64 { return uint64(lane) })
				put("a ballot", k.Ballot(isEarly), func(i, lane int) uint64 {
					return mask(func(n int) bool { return i-lane+n < 6 })
				})
				put("any", k.Any(isEarly), func(i, lane int) uint64 { return bit(i-lane < 6) })
				put("all", k.All(isEarly), func(i, lane int) uint64 { return bit(i-lane+size <= 6) })
				for c := rc.Less; c <= rc.Greater|rc.Equal; c++ {
					put(fmt.Sprint("mask ", c), k.LaneMask(c), func(_, lane int) uint64 {
						return mask(func(n int) bool {
							return c&rc.Less != 0 && n < lane || c&rc.Equal != 0 && n == lane ||
								c&rc.Greater != 0 && n > lane
						})
					})
				}
				for _, width := range []int{size, 4} { // of a segment
					for how, source := range map[rc.Shuffle]func(int) int{
						rc.ShuffleIndex: func(int) int { return 3 }, rc.ShuffleUp: func(n int) int { return n - 3 },
						rc.ShuffleDown: func(n int) int { return n + 3 },
						rc.ShuffleXor:  func(n int) int { return n ^ 3 },
					} {
						limit := k.Uint(uint32(31 * bit(how != rc.ShuffleUp)))
						v, inRange := k.Shuffle(how, id, k.Uint(3), k.Uint(uint32(32-width)), limit)
						reaches := func(i int) bool { return source(i%width) >= 0 && source(i%width) < width }
						put(fmt.Sprint("the range of shuffle ", how), inRange, func(i, _ int) uint64 {
							return bit(reaches(i))
						})
						put(fmt.Sprint("shuffle ", how), v, func(i, _ int) uint64 {
							return uint64(i + int(bit(reaches(i)))*(source(i%width)-i%width))
						})
					}
				}
				put("a quad's lane", k.QuadBroadcast(id, 2), func(i, _ int) uint64 { return uint64(i&^3 + 2) })
				put("a quad's choice",
					k.QuadSelect([4]rc.Value{k.Uint(5), k.Uint(6), k.Uint(7), k.Uint(8)}), func(i, _ int) uint64 {
						return uint64(5 + i%4)
					})
				odd := k.NewRegister(rc.U32)
				k.When(k.Op(rc.IsNegative, k.Op(rc.Reverse, id)), func() { k.Set(odd, k.Ballot(k.Const(rc.Bool, 1))) })
				put("the active lanes", k.Get(odd), func(i, _ int) uint64 {
					return uint64(i%2) * mask(func(n int) bool { return n%2 == 1 })
				})
				k.expect(t, nil, func(row, i int) uint64 { return want[row](i, i%size) })
			})
		}
	}
}
