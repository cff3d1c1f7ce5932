package emit

import (
	"strings"
	"unicode/utf8"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// maxString is the most bytes of text in one instruction: it leaves room for the other operands.
const maxString = 4 * (spirv.MaxInstructionWords - 8)

type debugInfo struct {
	debug    []uint32 // the section
	file     uint32   // the OpString of the source's name
	lastLine int      // of the OpLine in force; 0 for none
}

// startDebug writes the source's name and text.
func (e *Emitter) startDebug() {
	e.debug = e.debug[:0]
	if e.Source == nil {
		return
	}
	e.file = e.newID()
	e.text(clean(e.Source.Name), uint32(spirv.OpString), e.file)
	rest := e.text(clean(e.Source.Text), uint32(spirv.OpSource), uint32(e.Language), 0, e.file)
	for rest != "" {
		rest = e.text(rest, uint32(spirv.OpSourceContinued))
	}
}

// clean returns s as a literal string may have it: UTF-8 without NUL.
func clean(s string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(s, "\uFFFD"), "\x00", "\uFFFD")
}

// text writes an instruction that ends in as much of s as fits, and returns the rest of s.
func (e *Emitter) text(s string, head ...uint32) (rest string) {
	n := min(len(s), maxString)
	for n < len(s) && !utf8.RuneStart(s[n]) {
		n--
	}
	e.debug = e.seal(spirv.AppendString(append(e.debug, head...), s[:n]), len(e.debug))
	return s[n:]
}

func (e *Emitter) names() {
	for _, n := range e.m.Names {
		switch id := e.ids[n.Target] &^ mentioned; {
		case id == 0:
		case n.Member == ir.Whole:
			e.text(n.Text, uint32(spirv.OpName), id)
		default:
			e.text(n.Text, uint32(spirv.OpMemberName), id, uint32(n.Member))
		}
	}
}

// markLine says which line the instructions from v on come from.
func (e *Emitter) markLine(v ir.Value) {
	if e.Source != nil && e.m.Pos(v) != 0 {
		e.writeLine(v)
	}
}

func (e *Emitter) writeLine(v ir.Value) {
	pos := e.m.Pos(v)
	if line, start := e.Source.Line(pos); line != e.lastLine {
		e.lastLine = line
		e.code = put(e.code, spirv.OpLine, e.file, uint32(line), uint32(pos.Offset()-start+1))
	}
}
