package source

import (
	"cmp"
	"slices"
)

// An Ancestry is what a compiled shader says about the text that it was made from.
type Ancestry struct {
	Version int     // of that text's language
	Files   []*File // those whose text it holds, or that it names as its sources
	Marks   []Mark  // in order
}

// A Mark says which line the positions come from, up to those of the next Mark.
type Mark struct {
	Start        Pos
	File         *File // nil if they come from none
	Line, Column int
}

// MarkAt returns the Mark that holds at a position.
func (a *Ancestry) MarkAt(p Pos) Mark {
	next, _ := slices.BinarySearchFunc(a.Marks, p+1, func(m Mark, p Pos) int { return cmp.Compare(m.Start, p) })
	if next == 0 {
		return Mark{}
	}
	return a.Marks[next-1]
}
