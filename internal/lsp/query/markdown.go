package query

import "strings"

// A Description is text for a person to read, in which code and prose are kept apart.
type Description struct {
	Language string // of its code
	Parts    []Part
}

// A Part is a paragraph or a block.
type Part struct {
	Kind PartKind
	Text string
}

// A PartKind says how a Part is shown.
type PartKind uint8

// The kinds of part.
const (
	Prose PartKind = iota
	Code
	Table // its columns are lined up with blanks
)

func (d *Description) add(kind PartKind, text string) {
	if text != "" {
		d.Parts = append(d.Parts, Part{Kind: kind, Text: strings.ToValidUTF8(text, "\uFFFD")})
	}
}

// PlainText returns the parts with an empty line between each two.
func (d *Description) PlainText() string {
	texts := make([]string, len(d.Parts))
	for i, part := range d.Parts {
		texts[i] = part.Text
	}
	return strings.Join(texts, "\n\n")
}

// Markdown returns the parts so that nothing in them, such as a link or a tag in a comment, counts as markup.
func (d *Description) Markdown() string {
	texts := make([]string, len(d.Parts))
	for i, part := range d.Parts {
		switch part.Kind {
		case Prose:
			texts[i] = escape(part.Text)
		case Code:
			texts[i] = fenced(d.Language, part.Text)
		case Table:
			texts[i] = fenced("text", part.Text)
		}
	}
	return strings.Join(texts, "\n\n")
}

// fenced returns a block whose fence is longer than any run of backticks in it.
func fenced(language, text string) string {
	const shortest = 3
	longest := shortest - 1
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '`' }) {
		longest = max(longest, len(run))
	}
	fence := strings.Repeat("`", longest+1)
	return fence + language + "\n" + text + "\n" + fence
}

// escape puts a backslash before each mark that can start markup, and before those that make a link of an address.
func escape(text string) string {
	var out strings.Builder
	inNumber := true // whether the line has had only digits
	for i := range len(text) {
		c := text[i]
		endsListNumber := inNumber && (c == '.' || c == ')')
		inNumber = c == '\n' || inNumber && isDigit(c)
		startsAddress := strings.HasPrefix(text[i:], "://") || strings.HasSuffix(text[:i+1], "www.")
		if endsListNumber || startsAddress || strings.IndexByte("\\`*_[]<>&#+-=|~!$@", c) >= 0 {
			out.WriteByte('\\')
		}
		out.WriteByte(c)
	}
	return out.String()
}
