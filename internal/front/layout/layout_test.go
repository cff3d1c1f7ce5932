package layout

import "testing"

// TestOffsets lays out the structure of the package's comment.
func TestOffsets(t *testing.T) {
	type outcome struct {
		offsets [3]uint64
		whole   Extent
	}
	for packing, want := range map[Packing]outcome{
		Std140: {[3]uint64{0, 32, 44}, Extent{Size: 48, Align: 16}},
		Std430: {[3]uint64{0, 16, 28}, Extent{Size: 32, Align: 16}},
		Scalar: {[3]uint64{0, 8, 20}, Extent{Size: 24, Align: 4}},
	} {
		float := packing.Vector(4, 1)
		pair, _ := packing.Array(float, 2)
		var got outcome
		var end, align uint64
		for i, member := range []Extent{pair, packing.Vector(4, 3), float} {
			got.offsets[i] = RoundUp(end, member.Align)
			end = got.offsets[i] + member.Size
			align = max(align, member.Align)
		}
		got.whole = packing.Struct(end, align)
		if got != want {
			t.Errorf("packing %d: got %v, want %v", packing, got, want)
		}
	}
}

func TestOnlyScalarPackingLeavesTheEndUnpadded(t *testing.T) {
	for packing, want := range map[Packing][2]uint64{Std140: {16, 32}, Std430: {16, 32}, Scalar: {16, 28}} {
		doubleAndFloat := packing.Struct(12, 8)
		array, stride := packing.Array(doubleAndFloat, 2)
		if got := [2]uint64{stride, array.Size}; got != want {
			t.Errorf("packing %d: the stride and the size are %v, want %v", packing, got, want)
		}
	}
}
