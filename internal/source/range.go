package source

// A Range is a piece of source that instructions come from, for a source map.
type Range struct {
	Span
	Quantity string // of its value, in words, where the language has quantities
}

// firstRange is the position that stands for a file's first Range. So an instruction, which has room for one
// position, can carry a whole range through every pass.
const firstRange Pos = 1 << 31

// NewRange returns a position that stands for a range.
func (f *File) NewRange(r Range) Pos {
	if n := len(f.ranges); n == 0 || f.ranges[n-1] != r {
		f.ranges = append(f.ranges, r)
	}
	return firstRange + Pos(len(f.ranges)-1)
}

// Range returns what a position stands for. That of a plain position is empty.
func (f *File) Range(p Pos) Range {
	if p < firstRange {
		return Range{Span: Span{Start: p, End: p}}
	}
	return f.ranges[p-firstRange]
}

// widen returns s, or the range that it starts at.
func (f *File) widen(s Span) Span {
	if s.Start < firstRange {
		return s
	}
	return f.Range(s.Start).Span
}
