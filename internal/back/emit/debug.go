package emit

import (
	"strings"
	"unicode/utf8"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// maxString is the most bytes of text in one instruction: it leaves room for the other operands.
const maxString = 4 * (spirv.MaxInstructionWords - 8)

type debugInfo struct {
	debug    []uint32          // the section
	files    map[string]uint32 // the OpString of each source's name
	lastFile string            // of the OpLine in force
	file     uint32            // its OpString
	lastLine int               // of the OpLine in force; 0 for none

	origins     []Origin // of the code and then of the globals, by the word in its section
	codeOrigins int      // how many are of the code
}

// startDebug writes the source's name and text.
func (e *Emitter) startDebug() {
	e.debug = e.debug[:0]
	e.origins = e.origins[:0]
	if e.Source == nil {
		return
	}
	e.files = map[string]uint32{}
	e.useFile(e.Source.Name, e.Source)
}

// useFile makes lines refer to a name. The first time, it writes the name, and the text unless #line gave the name.
func (e *Emitter) useFile(name string, file *source.File) {
	e.lastFile = name
	e.lastLine = 0
	e.file = e.files[name]
	if e.file != 0 {
		return
	}
	e.file = e.newID()
	e.files[name] = e.file
	e.text(clean(name), uint32(spirv.OpString), e.file)
	if name != file.Name {
		return
	}
	version := 0
	if e.Source.Map != nil {
		version = e.Source.Map.Version
	}
	rest := e.text(clean(file.Text), uint32(spirv.OpSource), uint32(e.Language), uint32(version), e.file)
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
	if e.m.Debug {
		e.writeNames()
	}
}

func (e *Emitter) writeNames() {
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
	stretch, at := e.Source.Resolve(source.Span{Start: e.m.Pos(v)})
	if stretch.Name != e.lastFile {
		e.useFile(stretch.Name, stretch.File)
	}
	if line, start := stretch.File.Line(at.Start); line+stretch.Lines != e.lastLine {
		e.lastLine = line + stretch.Lines
		e.code = put(e.code, spirv.OpLine, e.file, uint32(e.lastLine), uint32(at.Start.Offset()-start+1))
	}
}
