package source

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// excerptWidth is the most code points of a line that are shown. Generated shaders have very long lines.
const excerptWidth = 160

// Excerpt returns the location's line as it is safe to print on a terminal, and the blanks and marks
// that underline the location when printed below it.
func (l Location) Excerpt() (line, indent, marks string) {
	first := 0
	if l.Column > excerptWidth*3/4 {
		first = l.Column - excerptWidth/2
	}
	var text strings.Builder
	before := 0
	under := 0
	column := 0
	if first > 0 {
		text.WriteString("...")
		before = text.Len()
	}
	for _, r := range l.Text {
		column++
		if column <= first {
			continue
		}
		if column > first+excerptWidth {
			text.WriteString("...")
			break
		}
		shown, cells := display(r)
		text.WriteString(shown)
		if column < l.Column {
			before += cells
		} else if column < l.Column+l.Length {
			under += cells
		}
	}
	return text.String(), strings.Repeat(" ", before), strings.Repeat("^", max(under, 1))
}

// display returns how to print r, and how many cells of a terminal that takes.
func display(r rune) (text string, cells int) {
	switch kind := width.LookupRune(r).Kind(); {
	case r == '\t':
		return "    ", 4
	case !unicode.IsGraphic(r): // Control characters could drive the terminal.
		return "\uFFFD", 1
	case unicode.In(r, unicode.Mn, unicode.Me):
		return string(r), 0
	case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
		return string(r), 2
	}
	return string(r), 1
}
