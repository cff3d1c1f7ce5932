package query

import (
	"context"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

// A Call is the one whose arguments are being typed.
type Call struct {
	Overloads []Overload
	Likeliest int // an index into Overloads
	Argument  int // counted from 0
}

// An Overload is one way to make a call.
type Overload struct {
	source.Signature
	Parameters [][2]int // the range of each in the text
}

// Call returns the innermost one around an offset of a file whose function is known, or nil.
func (w *Workspace) Call(ctx context.Context, name string, offset int) *Call {
	c, ok := w.cursorAt(ctx, name, offset)
	if !ok || c.page.scanned.isInComment(offset) {
		return nil
	}
	const mostLevels = 8
	t := c.page.scanned
	last := t.before(offset)
	open := t.enclosing(last)
	for level := 0; level < mostLevels && open >= 0 && !t.is(open, "{"); level++ {
		if callee := t.callee(open); callee >= 0 {
			if call := w.callOf(ctx, c, callee, t.argumentIndex(open, last)); call != nil {
				return call
			}
		}
		open = t.tokens[open].parent
	}
	return nil
}

// callee returns the name before an opening parenthesis and any template arguments, or -1.
func (t *tokenized) callee(open int) int {
	const mostTokens = 16
	if !t.is(open, "(") {
		return -1
	}
	i := open - 1
	for depth := 0; (depth > 0 || t.is(i, ">")) && i > open-mostTokens; i-- {
		if t.is(i, ">") {
			depth++
		} else if t.is(i, "<") {
			depth--
		}
	}
	if !t.isName(i) || t.is(i-1, "fn") || t.is(i-1, "@") {
		return -1
	}
	return i
}

// argumentIndex counts the commas from an opening parenthesis up to a token, without those in array<T, N>.
func (t *tokenized) argumentIndex(open, last int) (commas int) {
	angles := 0
	for i := open + 1; i <= last; i++ {
		switch word := t.spelling(i); {
		case t.tokens[i].parent != open:
		case word == "<" && (angles > 0 || slices.Contains([]string{"array", "vector", "matrix"}, t.spelling(i-1))):
			angles++
		case word == ">" && angles > 0:
			angles--
		case word == "," && angles == 0:
			commas++
		}
	}
	return commas
}

// callOf describes a call of the name at a token, or returns nil if that is no function.
func (w *Workspace) callOf(ctx context.Context, c cursor, callee, argument int) *Call {
	at := c.page.place(callee)
	var resolved *source.Symbol
	var symbols []*source.Symbol
	if recorded := c.page.startingAt(at.Start); len(recorded) > 0 {
		resolved = recorded[0].Symbol
		symbols = append(symbols, resolved)
	}
	if resolved == nil || hasPreprocessor(c.language) { // Those languages let a shader overload a name.
		c.offset = at.Start
		for _, s := range w.candidates(ctx, c, callee-1) {
			if s.Name == at.Text() && (resolved == nil || identify(s) != identify(resolved)) {
				symbols = append(symbols, s)
			}
		}
	}

	call := &Call{Argument: argument}
	for _, s := range symbols {
		for _, signature := range s.Signatures {
			o := Overload{Signature: signature, Parameters: parameters(signature.Text)}
			call.Overloads = append(call.Overloads, o)
		}
	}
	if len(call.Overloads) == 0 {
		return nil
	}
	takesIt := func(o Overload) bool { return argument < max(len(o.Parameters), 1) }
	call.Likeliest = max(slices.IndexFunc(call.Overloads, takesIt), 0)
	return call
}

// parameters returns the range of each in a signature.
func parameters(signature string) (ranges [][2]int) {
	start := strings.IndexByte(signature, '(') + 1
	depth := 0
	for i := start; i < len(signature) && depth >= 0; i++ {
		switch signature[i] {
		case '(', '[', '<':
			depth++
		case ')', ']', '>':
			depth--
		}
		isLast := depth < 0 && i > start
		if isLast || depth == 0 && signature[i] == ',' {
			ranges = append(ranges, [2]int{start, i})
			start = i + len(", ")
		}
	}
	return ranges
}
