package msl

import (
	"slices"
	"testing"
)

func TestReservedWordsAreSorted(t *testing.T) {
	if !slices.IsSorted(reservedWords[:]) {
		t.Error("the list is not sorted, so a search would miss some")
	}
}
