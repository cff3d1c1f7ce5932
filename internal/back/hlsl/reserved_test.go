package hlsl

import (
	"slices"
	"testing"
)

func TestReservedWordsAreSorted(t *testing.T) {
	if !slices.IsSorted(reserved[:]) {
		t.Error("a binary search would miss some")
	}
}
