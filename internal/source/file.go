// Package source holds the text of a compile, positions in it, and the diagnostics that point at them.
//
// A position is four bytes and costs nothing to keep; lines and columns are worked out only when a
// diagnostic or debug information asks for them. In the text "a\nbc", the Span from At(2) to At(4) is "bc", and
// [File.Locate] finds it at line 2, column 1. Stages report spans to a [Log], and a [Map] follows them back through
// includes and macros.
package source

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the most bytes that a source file may have.
const MaxSize = 1 << 28

// A Pos is a byte offset in a File, plus one, unless the file has a Map. Zero is no position.
type Pos uint32

// At returns the position of a byte offset.
func At(offset int) Pos { return Pos(offset + 1) }

// Offset returns the byte offset of p.
func (p Pos) Offset() int { return int(p) - 1 }

// A Span is the text from Start up to End. The zero Span stands for the file as a whole.
type Span struct{ Start, End Pos }

// To returns the span from the start of s to the end of last.
func (s Span) To(last Span) Span { return Span{Start: s.Start, End: last.End} }

// A File is a named source text.
type File struct {
	Name string
	Text string
	Map  *Map // what positions stand for if the file has been preprocessed, or else nil
	// IsMachineCode says that there is no text, and that a position is an instruction's address.
	IsMachineCode bool
	// CountsWords says that a message gives such an address in words of 32 bits, as is usual for SPIR-V.
	CountsWords bool
	// Ancestry is nil, unless the file has been compiled from others and debug information is wanted.
	Ancestry *Ancestry

	ranges     []Range // what the positions from firstRange on stand for
	lineStarts []int32

	// How the file was stored before it was decoded.
	storedSize int
	markSize   uint8 // of the byte order mark: 0, utf16MarkSize or utf8MarkSize
}

// NewFile returns a file of the text, as [Decode] reads it.
func NewFile(name string, data []byte) *File {
	return &File{Name: name, Text: Decode(data), storedSize: len(data), markSize: markSize(data)}
}

// The sizes of the byte order marks.
const (
	utf16MarkSize = 2
	utf8MarkSize  = 3
)

// markSize returns the size of the byte order mark that a file starts with, or 0.
func markSize(data []byte) uint8 {
	switch {
	case bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		return utf8MarkSize
	case bytes.HasPrefix(data, []byte("\xff\xfe")), bytes.HasPrefix(data, []byte("\xfe\xff")):
		return utf16MarkSize
	}
	return 0
}

// StoredOffset turns an offset in the text into one in the bytes that [NewFile] was given.
func (f *File) StoredOffset(offset int) int {
	if f.markSize != utf16MarkSize {
		return int(f.markSize) + offset
	}
	stored := utf16MarkSize
	for _, r := range f.Text[:offset] {
		stored += 2 * utf16.RuneLen(r)
	}
	return min(stored, f.storedSize) // An odd last byte has become a whole character.
}

// Decode returns a file's text as UTF-8. A byte order mark says whether it is UTF-8 or UTF-16, and is dropped.
// Without one the bytes stay as they are.
func Decode(data []byte) string {
	if size := markSize(data); size != utf16MarkSize {
		return string(data[size:]) // A transformer would copy the text twice more.
	}
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(data)) // Bad UTF-16 becomes U+FFFD.
	return text
}

// Slice returns the text of a span.
func (f *File) Slice(s Span) string { return f.Text[s.Start.Offset():s.End.Offset()] }

// Line returns the number of the line that holds p, counted from 1, and the offset at which it starts.
// A line ends at LF, CR or CRLF.
func (f *File) Line(p Pos) (number, start int) {
	if f.lineStarts == nil {
		f.lineStarts = lineStarts(f.Text)
	}
	next, _ := slices.BinarySearch(f.lineStarts, int32(p.Offset()+1))
	return next, int(f.lineStarts[next-1])
}

func lineStarts(text string) []int32 {
	starts := make([]int32, 1, strings.Count(text, "\n")+1)
	for end := 0; end < len(text); {
		line, _, hasLF := strings.Cut(text[end:], "\n")
		for at := 0; ; {
			n := strings.IndexByte(line[at:], '\r')
			at += n + 1
			if n < 0 || at == len(line) && hasLF {
				break
			}
			starts = append(starts, int32(end+at))
		}
		end += len(line) + 1
		if hasLF {
			starts = append(starts, int32(end))
		}
	}
	return starts
}

// A Location is a span as people count it: from 1, and in Unicode code points.
type Location struct {
	Line, Column int
	Length       int    // cut off at the end of the line
	Text         string // the whole line, without its ending
}

// Locate returns the location of a span, or the zero Location for the zero Span.
func (f *File) Locate(s Span) Location {
	if s.Start == 0 {
		return Location{}
	}
	number, start := f.Line(s.Start)
	end := len(f.Text)
	if number < len(f.lineStarts) {
		end = int(f.lineStarts[number])
	}
	text := strings.TrimRight(f.Text[start:end], "\r\n")
	from := min(s.Start.Offset()-start, len(text))
	to := min(max(s.End.Offset()-start, from), len(text))
	return Location{
		Line:   number,
		Column: utf8.RuneCountInString(text[:from]) + 1,
		Length: utf8.RuneCountInString(text[from:to]),
		Text:   text,
	}
}
