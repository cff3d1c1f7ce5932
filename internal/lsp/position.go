package lsp

// The protocol names a file by a URI, and a position by a line and a count of UTF-16 code units. A line ends at LF, CR
// or CRLF. Package query has paths and byte offsets.

import (
	"net/url"
	"path"
	"strings"
	"unicode/utf16"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/spindle-gpu/spindle/internal/lsp/query"
	"github.com/spindle-gpu/spindle/internal/source"
)

// hasDrive reports whether a path starts with a letter and a colon, as on Windows.
func hasDrive(name string) bool { return len(name) > 1 && name[1] == ':' }

// nameOf returns the path of a URI. A text that is in no file gets one in a folder that does not exist.
func nameOf(uri string) string {
	parsed, err := url.Parse(uri)
	switch {
	case err != nil || parsed.Scheme != "file":
		inner, _, _ := strings.Cut(uri, "?")
		return "/" + url.QueryEscape(uri) + "/" + path.Base(inner)
	case strings.HasPrefix(parsed.Path, "/") && hasDrive(parsed.Path[1:]):
		return strings.ToLower(parsed.Path[1:2]) + path.Clean(parsed.Path[2:])
	case parsed.Host != "" && parsed.Host != "localhost":
		return "//" + parsed.Host + path.Clean(parsed.Path)
	}
	return path.Clean("/" + parsed.Path)
}

// uriOf returns that of a path. For an open file it is spelled as the editor has spelled it.
func (s *server) uriOf(name string) string {
	if b := s.buffers[name]; b != nil {
		return b.uri
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(name, "/")}).String()
}

// lineLength returns that of the first line of a text, without its ending.
func lineLength(text string) int {
	if i := strings.IndexByte(text, '\n'); i >= 0 {
		text = text[:i]
	}
	if i := strings.IndexByte(text, '\r'); i >= 0 {
		return i
	}
	return len(text)
}

// startOfLine returns the offset of a line, counted from 0, or the length of a text that has no such line.
func startOfLine(text string, line int) (offset int) {
	endings := "\n"
	if strings.Count(text, "\r") != strings.Count(text, "\r\n") {
		endings = "\r\n" // The search for either takes far longer.
	}
	for ; line > 0; line-- {
		i := strings.IndexAny(text[offset:], endings)
		if i < 0 {
			return len(text)
		}
		offset += i + 1
		if strings.HasPrefix(text[offset-1:], "\r\n") {
			offset++
		}
	}
	return offset
}

// offsetOf returns that of a position. One past the end of its line is at that end.
func offsetOf(text string, at protocol.Position) int {
	start := startOfLine(text, int(at.Line))
	line := text[start : start+lineLength(text[start:])]
	units := 0
	for i, r := range line {
		if units >= int(at.Character) {
			return start + i
		}
		units += utf16.RuneLen(r)
	}
	return start + len(line)
}

// units counts those of UTF-16 in a text. A byte that is no UTF-8 is one.
func units(text string) (n protocol.UInteger) {
	for _, r := range text {
		n += protocol.UInteger(utf16.RuneLen(r))
	}
	return n
}

// A landmark is an offset whose position is known.
type landmark struct {
	file   *source.File
	offset int
	protocol.Position
}

// positionOf counts from the last position that it has worked out, if that is on the same line. A minified shader has
// all its names on one.
func (s *server) positionOf(file *source.File, offset int) protocol.Position {
	number, start := file.Line(source.At(offset))
	line := protocol.UInteger(number - 1)
	last := &s.landmark
	if last.file != file || last.Line != line {
		*last = landmark{file: file, offset: start, Position: protocol.Position{Line: line}}
	}
	if offset < last.offset {
		last.Character -= units(file.Text[offset:last.offset])
	} else {
		last.Character += units(file.Text[last.offset:offset])
	}
	last.offset = offset
	return last.Position
}

func (s *server) rangeOf(at query.Place) protocol.Range {
	return protocol.Range{Start: s.positionOf(at.File, at.Start), End: s.positionOf(at.File, at.End)}
}

func (s *server) locationOf(at query.Place) protocol.Location {
	return protocol.Location{URI: s.uriOf(at.File.Name), Range: s.rangeOf(at)}
}

// cursor returns the file and the offset that a request is about. The offset is -1 if the file is not open.
func (s *server) cursor(p *protocol.TextDocumentPositionParams) (name string, offset int) {
	name = nameOf(p.TextDocument.URI)
	if b := s.buffers[name]; b != nil {
		return name, offsetOf(b.text, p.Position)
	}
	return name, -1
}
