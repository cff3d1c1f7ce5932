package emit

// With debug information a module holds the text of each source file, the names of its values, and an OpLine before
// the first instruction of each line. An OpLine holds until the next one or the end of its block, so the emitter
// remembers the one in force and writes another only where that changes.

import (
	"strings"
	"unicode/utf8"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// maxString is the most bytes of text in one instruction: it leaves room for the other operands.
const maxString = 4 * (spirv.MaxInstructionWords - 8)

// debugInfo is the state of writing sources, names, lines and origins.
type debugInfo struct {
	section  []uint32
	files    map[string]uint32 // the OpString of each source's name
	lastFile string            // of the OpLine in force
	file     uint32            // its OpString
	lastLine int               // of the OpLine in force; 0 for none

	symbols *symbolWriter // which writes the lines too, or nil if the module has no Symbols

	origins     []Origin // of the code and then of the globals, by the word in its section
	codeOrigins int      // how many are of the code
}

// startDebug writes the source's name and text.
func (e *Emitter) startDebug() {
	e.debug.section = e.debug.section[:0]
	e.debug.origins = e.debug.origins[:0]
	e.debug.symbols = nil
	if e.Source == nil {
		return
	}
	if e.m.Symbols != nil {
		e.startSymbols()
		return
	}
	e.debug.files = map[string]uint32{}
	if e.Source.Ancestry == nil {
		e.useFile(e.Source.Name, e.Source)
		return
	}
	e.debug.lastFile = ""
	e.debug.file = 0
	for _, file := range e.Source.Ancestry.Files {
		e.useFile(file.Name, file)
	}
}

// useFile makes lines refer to a name. The first time, it writes the name, and the text unless #line gave the name.
func (e *Emitter) useFile(name string, file *source.File) {
	e.debug.lastFile = name
	e.debug.lastLine = 0
	e.debug.file = e.debug.files[name]
	if e.debug.file != 0 {
		return
	}
	e.debug.file = e.newID()
	e.debug.files[name] = e.debug.file
	e.text(clean(name), uint32(spirv.OpString), e.debug.file)
	if name != file.Name {
		return
	}
	if e.OmitsText {
		e.debug.section = put(e.debug.section, spirv.OpSource, uint32(e.Language), e.version(), e.debug.file)
		return
	}
	rest := e.text(clean(file.Text), uint32(spirv.OpSource), uint32(e.Language), e.version(), e.debug.file)
	for rest != "" {
		rest = e.text(rest, uint32(spirv.OpSourceContinued))
	}
}

// version returns that of the source's language, or 0.
func (e *Emitter) version() uint32 {
	switch {
	case e.Source.Map != nil:
		return uint32(e.Source.Map.Version)
	case e.Source.Ancestry != nil:
		return uint32(e.Source.Ancestry.Version)
	}
	return 0
}

// clean returns s as a literal string may have it: UTF-8 without NUL.
func clean(s string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(s, "\uFFFD"), "\x00", "\uFFFD")
}

// text writes an instruction that ends in as much of s as fits, and returns the rest of s.
func (e *Emitter) text(s string, head ...uint32) (rest string) {
	first, rest := splitText(s)
	e.debug.section = e.putText(e.debug.section, first, head...)
	return rest
}

// splitText returns as much of s as fits in an instruction, and the rest.
func splitText(s string) (first, rest string) {
	n := min(len(s), maxString)
	for n < len(s) && !utf8.RuneStart(s[n]) {
		n--
	}
	return s[:n], s[n:]
}

func (e *Emitter) names() {
	if e.m.Debug {
		e.writeNames()
	}
}

func (e *Emitter) writeNames() {
	for _, n := range e.m.Names {
		switch id := e.ID(n.Target); {
		case id == 0, e.isOnlyStored(n.Target):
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
	if e.debug.symbols != nil {
		e.debug.symbols.note(v)
		return
	}
	if e.Source.Ancestry != nil {
		e.writeMark(e.Source.Ancestry.MarkAt(e.m.Pos(v)))
		return
	}
	stretch, at := e.Source.Resolve(source.Span{Start: e.m.Pos(v)})
	if stretch.Name != e.debug.lastFile {
		e.useFile(stretch.Name, stretch.File)
	}
	line, start := stretch.File.Line(at.Start)
	line += stretch.Lines
	if line != e.debug.lastLine {
		e.debug.lastLine = line
		column := at.Start.Offset() - start + 1
		e.code = put(e.code, spirv.OpLine, e.debug.file, uint32(line), uint32(column))
	}
}

// writeMark writes the line that a module which has been read gave for the instruction in hand.
func (e *Emitter) writeMark(mark source.Mark) {
	if mark.File == nil {
		if e.debug.lastLine != 0 {
			e.debug.lastLine = 0
			e.code = put(e.code, spirv.OpNoLine)
		}
		return
	}
	if mark.File.Name != e.debug.lastFile || e.debug.file == 0 {
		e.useFile(mark.File.Name, mark.File)
	}
	if mark.Line != e.debug.lastLine {
		e.debug.lastLine = mark.Line
		e.code = put(e.code, spirv.OpLine, e.debug.file, uint32(mark.Line), uint32(mark.Column))
	}
}
