package source

import (
	"cmp"
	"slices"
)

// A Map gives a file and all that it includes one space of positions, in which they rise in the order of reading.
//
// A token that a macro brings has a span that starts where the outermost macro is used, and whose End is no place
// but names a record of how it got there. So a position alone always has the line of the use.
type Map struct {
	Version int // of the language, as the text declares it

	stretches  []Stretch
	expansions []expansion
	copies     []copied
}

// A Stretch is a part of a file that is read without interruption.
type Stretch struct {
	Start      Pos
	File       *File
	Offset     int    // of Start in File
	Name       string // the file's name, unless #line has changed it
	Lines      int    // what #line adds to line numbers
	IncludedAt Span
}

// An Expansion is one use of a macro.
type Expansion uint32

// An expansion has the macro's name in its definition and in its use, and the end of that use's arguments.
type expansion struct {
	macro, use Span
	end        Pos
}

// A copied token is one of a macro's body.
type copied struct {
	spelled Span
	by      Expansion
}

// firstCopy is the End that stands for the first copied token. Text never reaches it.
const firstCopy Pos = 1 << 30

// maxChain is the most notes that show a chain of macros, or one of includes.
const maxChain = 8

// Reset empties the map.
func (m *Map) Reset() {
	clear(m.stretches)
	*m = Map{stretches: m.stretches[:0], expansions: m.expansions[:0], copies: m.copies[:0]}
}

// Begin adds a stretch, which must start after every position given out so far.
func (m *Map) Begin(s Stretch) { m.stretches = append(m.stretches, s) }

// Expand records that a macro, known by the name in its definition, is used.
func (m *Map) Expand(macro, use Span, end Pos) Expansion {
	m.expansions = append(m.expansions, expansion{macro: macro, use: use, end: end})
	return Expansion(len(m.expansions) - 1)
}

// Copy returns the span that a token of a macro's body has in an expansion.
func (m *Map) Copy(spelled Span, by Expansion) Span {
	m.copies = append(m.copies, copied{spelled: spelled, by: by})
	return Span{Start: m.expansions[by].use.Start, End: firstCopy + Pos(len(m.copies)-1)}
}

// outermost returns the use in the text that a copied token comes from.
func (m *Map) outermost(end Pos) Span {
	use := Span{End: end}
	for use.End >= firstCopy {
		use = m.expansions[m.copies[use.End-firstCopy].by].use
	}
	return use
}

// Whole widens a span that ends in a macro's body to the whole of the macro's use.
func (f *File) Whole(s Span) Span {
	for s.End >= firstCopy {
		by := f.Map.expansions[f.Map.copies[s.End-firstCopy].by]
		s = Span{Start: min(s.Start, by.use.Start), End: by.end}
	}
	return s
}

func (m *Map) find(p Pos) int {
	next, _ := slices.BinarySearchFunc(m.stretches, p+1, func(s Stretch, p Pos) int { return cmp.Compare(s.Start, p) })
	return max(next-1, 0)
}

// Resolve returns the stretch in which a span starts, and the span in the positions of that stretch's file.
// Wherever the span ends, the result lies inside that file.
func (f *File) Resolve(s Span) (Stretch, Span) {
	m := f.Map
	s = f.widen(s)
	if m == nil || s.Start == 0 {
		return Stretch{File: f, Name: f.Name}, s
	}
	if s.Start >= firstCopy {
		s.Start = m.outermost(s.Start).End
	}
	s.End = max(m.outermost(s.End).End, s.Start)
	stretch := m.stretches[m.find(s.Start)]
	inFile := func(p Pos) Pos { return At(min(int(p-stretch.Start)+stretch.Offset, len(stretch.File.Text))) }
	return stretch, Span{Start: inFile(s.Start), End: inFile(s.End)}
}

// Chain returns notes that show the macros, outermost first, and then the includes through which a span was reached.
func (f *File) Chain(s Span) []Note {
	m := f.Map
	s = f.widen(s)
	if m == nil || s.Start == 0 {
		return nil
	}
	var macros, includes []Note
	if m.outermost(s.End).Start == s.Start {
		var tokens []copied
		for end := s.End; end >= firstCopy; end = m.expansions[m.copies[end-firstCopy].by].use.End {
			tokens = append(tokens, m.copies[end-firstCopy])
		}
		for _, c := range slices.Backward(ends(tokens)) {
			stretch, name := f.Resolve(m.expansions[c.by].macro)
			message := "expanded from the macro " + Quote(stretch.File.Slice(name))
			macros = append(macros, Note{Span: c.spelled, Message: message})
		}
	}
	for stretch, _ := f.Resolve(s); stretch.IncludedAt.Start != 0; stretch, _ = f.Resolve(stretch.IncludedAt) {
		includes = append(includes, Note{Span: stretch.IncludedAt, Message: "included from here"})
	}
	return append(macros, ends(includes)...)
}

// ends returns a chain without its middle, if it is long.
func ends[T copied | Note](chain []T) []T {
	if len(chain) <= maxChain {
		return chain
	}
	return slices.Delete(chain, maxChain/2, len(chain)-maxChain/2)
}
