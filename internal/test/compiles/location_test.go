package compiles

import (
	"encoding/binary"
	"errors"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"github.com/spindle-gpu/spindle"
)

func firstDiagnostic(t *testing.T, name, src string, options spindle.Options) spindle.Diagnostic {
	t.Helper()
	_, err := spindle.Check(name, []byte(src), options)
	failure, ok := errors.AsType[*spindle.Error](err)
	if !ok {
		t.Fatalf("got %v, want an error in the shader", err)
	}
	return failure.Diagnostics[0]
}

func inUTF16(text string) string {
	data, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune(text)))
	return string(data)
}

func TestOffsetsCountTheBytesOfTheFile(t *testing.T) {
	const before = "// é 😀\r\nconst a = "
	asItIs := func(text string) string { return text }
	for _, c := range []struct {
		mark   string
		encode func(string) string
	}{
		{"", asItIs},
		{"\uFEFF", asItIs},
		{"\uFEFF", inUTF16},
	} {
		d := firstDiagnostic(t, "a.wgsl", c.encode(c.mark+before+"néant;"), spindle.Options{})
		got := [...]int{d.Line, d.Column, d.EndLine, d.EndColumn, d.Offset, d.EndOffset}
		want := [...]int{2, 11, 2, 16, len(c.encode(c.mark + before)), len(c.encode(c.mark + before + "néant"))}
		if got != want {
			t.Errorf("%q: got %v, want %v", c.encode(c.mark), got, want)
		}
	}
}

func TestALocationMayEndOnALaterLine(t *testing.T) {
	d := firstDiagnostic(t, "a.wgsl", "const a: bool = vec2(1,\n  2);", spindle.Options{})
	got := [...]int{d.Line, d.Column, d.Length, d.EndLine, d.EndColumn, d.Offset, d.EndOffset}
	if want := [...]int{1, 17, 7, 2, 5, 16, 28}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOffsetsInAnIncludedFile(t *testing.T) {
	const header = "\uFEFF#line 40\nint a = oops;"
	const shader = "#version 450\n#include \"a.h\"\nvoid main() {}"
	d := firstDiagnostic(t, "a.frag", shader, spindle.Options{FS: fstest.MapFS{"a.h": {Data: []byte(header)}}})
	if d.Line != 40 || d.EndLine != 40 || header[d.Offset:d.EndOffset] != "oops" {
		t.Errorf("the error is at %+v", d.Location)
	}
	if note := d.Notes[0]; shader[note.Offset:note.EndOffset] != `"a.h"` {
		t.Errorf("the note is at %+v", note.Location)
	}
}
