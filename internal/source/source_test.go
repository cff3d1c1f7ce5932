package source

import (
	"slices"
	"strings"
	"testing"
)

func spanOf(f *File, text string) Span {
	i := strings.Index(f.Text, text)
	return Span{At(i), At(i + len(text))}
}

func TestLocate(t *testing.T) {
	f := NewFile("a", []byte("\uFEFFone\r\ntwo\rsé three\nfour"))
	for text, want := range map[string]Location{
		"one": {1, 1, 3, "one"}, "two": {2, 1, 3, "two"}, "three\nfo": {3, 4, 5, "sé three"}, "our": {4, 2, 3, "four"},
	} {
		if got := f.Locate(spanOf(f, text)); got != want {
			t.Errorf("%q is at %v, want %v", text, got, want)
		}
	}
}

func TestExcerptUnderlinesTheSameCells(t *testing.T) {
	long := strings.Repeat("x", 1000)
	for _, c := range []struct{ text, target, line, under string }{
		{"\ta b", "b", "    a b", "      ^"},
		{"着色 = 色;", "色;", "着色 = 色;", "       ^^^"},
		{"\x1b[2J\xff z", "z", "\uFFFD[2J\uFFFD z", "      ^"},
		{long + "y" + long, "y", "..." + long[:79] + "y" + long[:80] + "...", strings.Repeat(" ", 82) + "^"},
	} {
		f := NewFile("a", []byte(c.text))
		if line, indent, marks := f.Locate(spanOf(f, c.target)).Excerpt(); line != c.line || indent+marks != c.under {
			t.Errorf("got\n%s\n%s\nwant\n%s\n%s", line, indent+marks, c.line, c.under)
		}
	}
}

func TestNearest(t *testing.T) {
	names := slices.Values([]string{"x", "uv", "color", "colors", "position", "textureSample"})
	for name, want := range map[string]string{
		"colr": "color", "clor": "color", "postiion": "position", "TEXTURESAMPLE": "textureSample", "UV": "uv", "y": "",
		"normal": "",
	} {
		if got := Nearest(name, names); got != want {
			t.Errorf("the nearest to %q is %q, want %q", name, got, want)
		}
	}
}
