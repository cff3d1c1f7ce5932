package source

// A Range is a piece of source that instructions come from, for a source map or a debugger.
type Range struct {
	Span
	Quantity string // of its value, in words, where the language has quantities
	Scope    Scope
}

// A Scope says where code stands, for a debugger. Its numbers are indices in the tables of ir.Symbols.
type Scope struct {
	Block uint32 // the innermost lexical block, or 0 for a function as a whole
	Call  uint32 // the call that has been inlined to bring the code here, or 0 if it is its function's own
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
