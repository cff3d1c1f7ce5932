// Package format lays out WGSL and WESL in one style. It changes only white space.
//
// The lexemes of a text that parses go in, and lines come out, in one walk with a stack of the brackets that are open.
// Each bracket holds items: a block has statements, a structure has members, and any other bracket has the operands
// between its commas. Statements and members get a line each. Within them the author's line breaks stay, so
//
//	fn f(){let a=g(1,
//	2+
//	3);}
//
// becomes
//
//	fn f() {
//	    let a = g(1,
//	        2 +
//	            3);
//	}
//
// An item that starts a line is indented one level past the line of its bracket, and a line that continues an item one
// level past the line on which the item started. Every decision rests on the lexemes and on the breaks that are kept,
// so a second run changes nothing.
package format

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A frameKind says what is between a pair of brackets.
type frameKind uint8

const (
	blockFrame  frameKind = iota // declarations, statements or cases
	structFrame                  // members
	listFrame                    // operands, parameters or imports
)

// A frame is an open bracket, or the file as a whole.
type frame struct {
	kind        frameKind
	isOneLine   bool // for a block or a structure: it stays on the line of its '{'
	isArguments bool // of an attribute
	indent      int  // that of the closing bracket, if it starts a line

	// The item in hand.
	keyword    string // its first token after the attributes, or "" until that has come
	itemIndent int    // that of the line which has this token
}

// A role is the part that a token plays, where its kind does not tell.
type role uint8

const (
	plainRole        role = iota
	prefixOperator        // such as the '-' of -a
	alternativeStart      // the '@' of an @elif or an @else
	attributeName         // with arguments to come
	attributeEnd          // the name or the ')' that ends an attribute
	blockStart            // the '{' of a block or a structure
	blockEnd              // its '}'
	oneLineEnd            // that '}', on the line of its '{'
)

// A token is a lexeme that is no comment.
type token struct {
	syntax.Lexeme
	role role
}

// A formatter is the state of the walk.
type formatter struct {
	page
	frames   []frame // innermost last
	previous token
	pending  spacing // the least that must come before the next item
}

// Text returns the lexemes of a file, laid out.
func Text(lexemes []syntax.Lexeme, stop source.Stop) string {
	f := formatter{frames: []frame{{indent: -1}}}
	for len(lexemes) > 0 {
		stop.Poll()
		next := 0
		for lexemes[next].Kind == syntax.Comment {
			next++
		}
		t := token{Lexeme: lexemes[next]}
		following := lexemes[next+1:]
		t.role = f.roleOf(t.Lexeme, following)
		f.place(lexemes[:next], t)
		f.advance(t, following)
		lexemes = following
	}
	return f.String()
}

func (f *formatter) top() *frame { return &f.frames[len(f.frames)-1] }

// roleOf returns the role of the next token.
func (f *formatter) roleOf(l syntax.Lexeme, following []syntax.Lexeme) role {
	top := f.top()
	if f.previous.Kind == syntax.At {
		if l.Text != "else" && firstToken(following) == syntax.LeftParen {
			return attributeName
		}
		return attributeEnd
	}
	switch l.Kind {
	case syntax.At:
		if name := following[0].Text; name == "elif" || name == "else" {
			return alternativeStart
		}
	case syntax.LeftBrace:
		if top.kind == blockFrame && top.keyword != "import" {
			return blockStart
		}
	case syntax.RightBrace:
		if top.isOneLine {
			return oneLineEnd
		}
		if top.kind != listFrame {
			return blockEnd
		}
	case syntax.RightParen:
		if top.isArguments {
			return attributeEnd
		}
	case syntax.Not, syntax.Complement:
		return prefixOperator
	case syntax.Sub, syntax.Mul, syntax.And:
		if !f.previous.endsOperand() {
			return prefixOperator
		}
	case syntax.Decrement: // Before an operand it is two minus signs.
		if next := firstToken(following); next != syntax.Semicolon && next != syntax.RightParen {
			return prefixOperator
		}
	}
	return plainRole
}

// firstToken returns the kind of the first lexeme that is no comment.
func firstToken(lexemes []syntax.Lexeme) syntax.Token {
	for _, l := range lexemes {
		if l.Kind != syntax.Comment {
			return l.Kind
		}
	}
	return syntax.EOF
}

// place writes a token, after the comments that come before it.
func (f *formatter) place(comments []syntax.Lexeme, t token) {
	wanted := f.spacingBefore(t)
	indent := f.indentOf(t)
	commentIndent := indent
	if t.isCloser() {
		commentIndent++
	}
	mayBeBlank := !f.previous.isOpener() // A blank line neither starts a bracket's content nor ends it.
	for _, comment := range comments {
		before := space
		switch {
		case comment.Breaks > 0:
			before = max(authors(comment, mayBeBlank), wanted.least())
			wanted = min(wanted, spaceOrBreak)
			mayBeBlank = true
		case f.previous.isOpener() && f.previous.role != blockStart && !isLineComment(comment):
			before = nothing
		}
		f.comment(comment.Text, before, commentIndent)
	}
	if t.Kind == syntax.EOF {
		return
	}

	before := wanted
	isAfterComment := len(comments) > 0
	keepsBreak := isAfterComment || wanted >= nothingOrBreak
	switch {
	case t.Breaks > 0 && keepsBreak:
		before = max(authors(t.Lexeme, mayBeBlank && !t.isCloser()), wanted.least())
	case t.role == blockEnd && isAfterComment:
		before = lineBreak
	case isAfterComment && wanted < lineBreak && !t.clings():
		before = space
	}
	f.code(t.Text, before.least(), indent)
}

// indentOf returns the indentation that the next token has if it starts a line.
func (f *formatter) indentOf(t token) int {
	top := f.top()
	switch {
	case t.isCloser():
		return top.indent
	case top.keyword == "":
		return top.indent + 1
	case t.role == blockStart:
		return top.itemIndent
	}
	return top.itemIndent + 1
}

// advance follows the structure of the text past a token that has been written.
func (f *formatter) advance(t token, following []syntax.Lexeme) {
	top := f.top()
	f.pending = nothing
	isInAttribute := t.Kind == syntax.At || f.previous.Kind == syntax.At || f.previous.role == attributeName
	if top.keyword == "" && !isInAttribute {
		top.keyword = t.Text
		top.itemIndent = f.indent
	}
	switch {
	case t.role == blockStart:
		block := frame{kind: blockFrame, indent: top.itemIndent}
		if top.keyword == "struct" {
			block.kind = structFrame
		}
		block.isOneLine = staysOnOneLine(following, block.separator())
		f.frames = append(f.frames, block)
		f.endItem()
	case t.isOpener():
		isArguments := f.previous.role == attributeName
		f.frames = append(f.frames, frame{kind: listFrame, indent: f.indent, isArguments: isArguments})
	case t.isCloser():
		f.frames = f.frames[:len(f.frames)-1]
		if t.role == blockEnd || t.role == oneLineEnd {
			f.endItem()
		}
		if t.role == blockEnd && len(f.frames) == 1 {
			f.pending = blankLine
		}
	case t.Kind == top.separator(), t.Kind == syntax.Semicolon:
		f.endItem()
	}
	if t.Kind == syntax.Semicolon && f.previous.role == blockEnd && len(f.frames) == 1 {
		f.pending = blankLine
	}
	f.previous = t
}

// endItem notes that the next token starts an item.
func (f *formatter) endItem() {
	top := f.top()
	top.keyword = ""
	if top.kind != listFrame && !top.isOneLine {
		f.pending = lineBreak
	}
}

// separator returns the token that ends the frame's items.
func (f *frame) separator() syntax.Token {
	if f.kind == blockFrame {
		return syntax.Semicolon
	}
	return syntax.Comma
}

// staysOnOneLine reports whether the block that has just been opened is empty, or is written on one line and has only
// one item, without braces.
func staysOnOneLine(content []syntax.Lexeme, separator syntax.Token) bool {
	if content[0].Kind == syntax.RightBrace {
		return true
	}
	depth := 0
	hasEnded := false // whether the first item has
	for _, l := range content {
		t := token{Lexeme: l}
		switch {
		case l.Breaks > 0, l.Kind == syntax.LeftBrace, l.Kind == syntax.Comment && hasLineBreak(l.Text):
			return false
		case l.Kind == syntax.RightBrace:
			return true
		case l.Kind == syntax.Comment:
		case hasEnded:
			return false
		case t.isOpener():
			depth++
		case t.isCloser():
			depth--
		case l.Kind == separator && depth == 0:
			hasEnded = true
		}
	}
	return false
}
