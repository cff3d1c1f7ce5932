package luv

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/spindle-gpu/spindle/internal/source"
)

// The reader turns text into forms, by recursive descent on the first character: '(' starts a list, a quotation mark
// wraps the next form, and anything else is a token, which is a number if it can be and otherwise a name. As in Lisp,
//
//	'x is (quote x)    #.(+ 1 2) is 3    PKG:Name is name

// The heads of the lists that quotation marks are read as. No token is spelled as the last three are.
const (
	quoteMark     = "quote"
	backquoteMark = "`"
	commaMark     = ","
	spliceMark    = ",@"
)

// A reader turns the text of one file into forms.
type reader struct {
	c          *compiler
	text       string
	offset     int
	start      source.Pos // of the text
	backquotes int        // how many enclose the offset, less the commas
}

// readFile obeys each form before it reads the next, which may depend on it through #.
func (c *compiler) readFile(file *source.File, start source.Pos) {
	r := reader{c: c, text: file.Text, start: start}
	for r.skipBlanks(); r.offset < len(r.text); r.skipBlanks() {
		c.topLevel(r.read())
	}
}

func (r *reader) span(from, to int) source.Span {
	return source.Span{Start: r.start + source.Pos(from), End: r.start + source.Pos(to)}
}

// here returns a form that stands for the text from an offset to the reader's.
func (r *reader) here(from int) form { return form{span: r.span(from, r.offset)} }

// skipBlanks moves past white space and comments.
func (r *reader) skipBlanks() {
	text := r.text
	i := r.offset
	for ; i < len(text); i++ {
		switch text[i] {
		case ' ', '\t', '\n', '\r', '\f':
			continue
		case ';':
			for i+1 < len(text) && text[i+1] != '\n' && text[i+1] != '\r' {
				i++
			}
			continue
		case '#':
			if strings.HasPrefix(text[i:], "#|") {
				i = r.commentEnd(i) - 1
				continue
			}
		}
		break
	}
	r.offset = i
}

// commentEnd returns where the block comment at an offset ends. Such comments nest.
func (r *reader) commentEnd(from int) int {
	for i, open := from, 0; i+1 < len(r.text); i++ {
		switch r.text[i : i+2] {
		case "#|":
			i++
			open++
		case "|#":
			i++
			open--
			if open == 0 {
				return i + 1
			}
		}
	}
	panic(r.c.errorf(form{span: r.span(from, from+2)}, "this comment is never closed by '|#'"))
}

// read returns the form that starts at the offset.
func (r *reader) read() form {
	from := r.offset
	r.offset++
	switch r.text[from] {
	case '(':
		return r.list(from)
	case ')':
		r.c.fail(r.here(from), "this ')' closes no list")
	case '"':
		return r.string(from)
	case '\'':
		return r.marked(from, quoteMark, r.backquotes)
	case '`':
		return r.marked(from, backquoteMark, r.backquotes+1)
	case ',':
		if r.backquotes == 0 {
			r.c.fail(r.here(from), "a comma can stand only inside a backquote")
		}
		if strings.HasPrefix(r.text[r.offset:], "@") {
			r.offset++
			return r.marked(from, spliceMark, r.backquotes-1)
		}
		return r.marked(from, commaMark, r.backquotes-1)
	case '#':
		return r.sharp(from)
	}
	text, plain := r.token(from)
	if first := text[0]; first >= '+' && first <= '9' { // The signs, the point and the digits are all in this range.
		if n, ok := r.c.parseNumber(text, r.here(from)); ok {
			return r.c.newNumber(n, r.span(from, r.offset))
		}
	}
	return r.symbol(text, plain, r.here(from))
}

// list reads the items of the list whose '(' is at an offset.
func (r *reader) list(from int) form {
	c := r.c
	opening := r.here(from)
	c.enter(opening)
	mark := len(c.pending)
	for r.skipBlanks(); r.offset == len(r.text) || r.text[r.offset] != ')'; r.skipBlanks() {
		if r.offset == len(r.text) {
			c.fail(opening, "this list is never closed by ')'")
		}
		c.addSteps(opening, 1)
		item := r.read()
		c.pending = append(c.pending, item)
	}
	r.offset++
	c.leave()
	return c.finishList(mark, r.span(from, r.offset))
}

// operand reads the form that must follow a mark.
func (r *reader) operand(from, backquotes int) form {
	mark := r.here(from)
	outer := r.backquotes
	r.skipBlanks()
	if r.offset == len(r.text) || r.text[r.offset] == ')' {
		r.c.fail(mark, "expected a form after this mark")
	}
	r.c.enter(mark)
	r.backquotes = backquotes
	f := r.read()
	r.backquotes = outer
	r.c.leave()
	return f
}

// marked reads the form after a quotation mark, and returns the list of the mark and that form.
func (r *reader) marked(from int, mark string, backquotes int) form {
	c := r.c
	head := form{kind: symbolForm, index: uint32(c.intern(mark))}.at(r.here(from))
	operand := r.operand(from, backquotes)
	c.pending = append(c.pending, head, operand)
	return c.finishList(len(c.pending)-2, r.span(from, r.offset))
}

// string reads the string whose '"' is at an offset. Only one with a backslash in it is copied.
func (r *reader) string(from int) form {
	var text strings.Builder
	for piece := r.offset; r.offset < len(r.text); r.offset++ {
		switch r.text[r.offset] {
		case '\\':
			text.WriteString(r.text[piece:r.offset])
			r.offset++
			piece = r.offset
		case '"':
			whole := r.text[piece:r.offset]
			if text.Len() > 0 {
				whole = text.String() + whole
			}
			r.offset++
			r.c.strings = append(r.c.strings, whole)
			return form{kind: stringForm, index: uint32(len(r.c.strings) - 1), span: r.span(from, r.offset)}
		}
	}
	panic(r.c.errorf(form{span: r.span(from, from+1)}, "this string is never closed"))
}

// sharp reads a form that starts with '#'.
func (r *reader) sharp(from int) form {
	if strings.HasPrefix(r.text[r.offset:], ".") {
		r.offset++
		operand := r.operand(from, 0)
		return r.c.evaluate(operand).at(r.here(from))
	}
	text, _ := r.token(from)
	at := r.here(from)
	if len(text) > 2 {
		if text[1] == ':' {
			return r.symbol(text, false, at)
		}
		if i := strings.IndexByte("box", lower(text[1])); i >= 0 {
			n, ok := r.c.parseExact(text[2:], [...]int{2, 8, 16}[i], at)
			if !ok {
				r.c.fail(at, "%s is not a number in its base", source.Quote(text))
			}
			return r.c.newNumber(n, at.span)
		}
	}
	panic(r.c.errorf(at, "'#' can start only '#.', '#:', '#|', '#x', '#o' and '#b'"))
}

// token reads on to the end of a token. A plain one has nothing that symbol must change or refuse, bar a leading colon.
func (r *reader) token(from int) (text string, plain bool) {
	text = r.text
	plain = true
	i := from
	if text[i] == ':' {
		i++
	}
scan:
	for ; i < len(text); i++ {
		if b := text[i]; (b < 'a' || b > 'z') && b != '-' {
			switch b {
			case ' ', '\t', '\n', '\r', '\f', '(', ')', '\'', '`', ',', '"', ';':
				break scan
			}
			isDigitOrOperator := '*' <= b && b <= '>' && b != ':' && b != '.'
			plain = plain && isDigitOrOperator
		}
	}
	r.offset = i
	return text[from:i], plain
}

// symbol returns the symbol, the keyword or the nil that a token is.
func (r *reader) symbol(token string, plain bool, at form) form {
	if len(token) > maxNameBytes {
		r.c.fail(at, "a name is longer than the limit of %d bytes", maxNameBytes)
	}
	text, isKeyword := strings.CutPrefix(token, ":")
	if !plain || text == "" {
		text = r.normalize(token, at)
	}
	switch {
	case isKeyword:
		at.kind = keywordForm
		at.index = uint32(r.c.intern(text))
	case text != "nil":
		at.kind = symbolForm
		at.index = uint32(r.c.intern(text))
	}
	return at
}

// normalize returns the name in a token: in lower case, and without a package.
func (r *reader) normalize(token string, at form) string {
	switch {
	case strings.ContainsAny(token, `|\`):
		r.c.fail(at, `a name cannot have '|' or '\' in it`)
	case !utf8.ValidString(token):
		r.c.fail(at, "this is not UTF-8 text")
	case strings.Trim(token, ".") == "":
		r.c.fail(at, "a list cannot have a dot in it")
	}
	for _, char := range token {
		if !unicode.IsPrint(char) {
			r.c.fail(at, "unexpected character %U", char)
		}
	}
	if _, name, ok := strings.Cut(token, ":"); ok {
		token = strings.TrimPrefix(name, ":")
		if token == "" || strings.Contains(token, ":") {
			r.c.fail(at, "a colon can stand only before a name, or between a package and a name")
		}
	}
	return strings.ToLower(token)
}
