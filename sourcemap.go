package spindle

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/driver"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A SourceMap links a module's instructions and the text that they come from, both ways.
type SourceMap struct {
	// Files has the shader, and then each included file that an instruction comes from.
	Files []SourceFile
	// Instructions has those of the module that come from some place in the text, in the module's order.
	Instructions []Instruction
}

// A SourceFile is a text as it was compiled, without any byte order mark.
type SourceFile struct {
	Name, Text string
}

// A Range is the bytes of a [SourceFile] from Start up to End.
type Range struct {
	File       string
	Start, End int
}

// Contains reports whether all of another range lies in r.
func (r Range) Contains(other Range) bool {
	return r.File == other.File && r.Start <= other.Start && other.End <= r.End
}

// An Instruction is one of a module's, with where it comes from.
type Instruction struct {
	// Word and Length say which of [Module.Words] it is.
	Word, Length int
	// Text is for people: it has names, types and constants where SPIR-V has numbers. Its form may change.
	Text string
	// Type is that of its result, or "".
	Type string
	// Quantity is the physical quantity of its result in words, for luv, or "".
	Quantity string
	// Source is the expression, statement or declaration that it comes from. For a macro's it is the macro's use.
	Source Range
	// Line is that of the start of Source, counted from 1.
	Line int
}

// In returns the instructions that come from text which lies in a range.
func (s *SourceMap) In(r Range) (found []Instruction) {
	for _, inst := range s.Instructions {
		if r.Contains(inst.Source) {
			found = append(found, inst)
		}
	}
	return found
}

// At returns the instruction that has a word of the module, if it comes from some place in the text.
func (s *SourceMap) At(word int) (Instruction, bool) {
	next, _ := slices.BinarySearchFunc(s.Instructions, word+1, func(inst Instruction, word int) int {
		return cmp.Compare(inst.Word, word)
	})
	if next == 0 || word >= s.Instructions[next-1].Word+s.Instructions[next-1].Length {
		return Instruction{}, false
	}
	return s.Instructions[next-1], true
}

// Locate returns a range as the location of a [Diagnostic]. Its lines are those of the file, whatever #line says.
func (s *SourceMap) Locate(r Range) Location {
	i := slices.IndexFunc(s.Files, func(f SourceFile) bool { return f.Name == r.File })
	if i < 0 || r.Start < 0 || r.End < 0 {
		return Location{File: r.File}
	}
	file := &source.File{Name: r.File, Text: s.Files[i].Text}
	return locate(file, source.Span{Start: source.At(r.Start), End: source.At(r.End)})
}

// SourceMap returns the module's source map, or nil if [Options.SourceMap] did not ask for one.
func (m *Module) SourceMap() *SourceMap { return m.sourceMap }

// newSourceMap walks the module's instructions and their origins together, since both are in the order of the words.
func newSourceMap(file *source.File, result *driver.Result) *SourceMap {
	s := &SourceMap{Files: []SourceFile{{Name: file.Name, Text: file.Text}}}
	origins := result.Origins
	var at source.Pos
	for _, line := range result.Listing {
		for ; len(origins) > 0 && origins[0].Word <= line.Word; origins = origins[1:] {
			at = origins[0].Pos
		}
		if at == 0 || line.Op == spirv.OpLine {
			continue
		}
		stretch, span := file.Resolve(file.Whole(file.Range(at).Span))
		in := stretch.File
		if !slices.ContainsFunc(s.Files, func(f SourceFile) bool { return f.Name == in.Name }) {
			s.Files = append(s.Files, SourceFile{Name: in.Name, Text: in.Text})
		}
		inst := Instruction{Word: line.Word, Text: line.Text, Type: line.Type}
		inst.Length = int(result.Words[line.Word] >> 16) // An instruction's first word has its length in the high half.
		inst.Source = Range{File: in.Name, Start: span.Start.Offset(), End: span.End.Offset()}
		inst.Line, _ = in.Line(span.Start)
		if line.Type != "" {
			inst.Quantity = file.Range(at).Quantity
		}
		s.Instructions = append(s.Instructions, inst)
	}
	return s
}
