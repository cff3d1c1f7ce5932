package cpu

import (
	"slices"
	"testing"
)

// A lane that is not active keeps what its register held before, which need not be a Boolean.
func TestAnInactiveLaneDecidesNoBranch(t *testing.T) {
	condition := newRegister([]uint32{0xffffffff, 0, 1, 0, 0xfe, 0, 1, 0}, varying)
	active := newLaneSet(blockSize)
	active.add(0, 0b11101110)
	taken := newLaneSet(blockSize)
	active.split(condition, 1, taken)
	if got := slices.Collect(taken.all()); !slices.Equal(got, []int{2, 6}) {
		t.Errorf("the lanes %v take the branch, want 2 and 6", got)
	}
}
