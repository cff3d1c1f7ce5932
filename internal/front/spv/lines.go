package spv

// With debug information the output keeps the module's sources and lines. An instruction's position stays its place in
// the module, which messages need. This file makes the table that leads from there to a line, out of OpLine and of the
// DebugLine of NonSemantic.Shader.DebugInfo.100. Either holds to the end of its block.

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The instructions of NonSemantic.Shader.DebugInfo.100 that tell of sources and lines.
const (
	debugCompilationUnit = 1
	debugSource          = 35
	debugSourceContinued = 102
	debugLine            = 103
	debugNoLine          = 104
)

// A lineReader is the state of that walk.
type lineReader struct {
	*Frontend
	ancestry source.Ancestry
	language spirv.SourceLanguage
	files    map[uint32]*source.File // by the id of its OpString, and of its DebugSource
	texts    map[*source.File]*strings.Builder
	last     *strings.Builder // the text that may be continued, or nil
	quoted   int              // how many bytes of text have been taken from OpStrings
}

// readLines gives the job's file its ancestry, and says which language the module was made from.
func (f *Frontend) readLines() front.Result {
	r := lineReader{Frontend: f, files: map[uint32]*source.File{}, texts: map[*source.File]*strings.Builder{}}
	for at := int32(headerWords); int(at) < len(f.words); {
		at = f.seek(at)
		r.read()
	}
	for _, file := range r.ancestry.Files {
		file.Text = r.texts[file].String()
	}
	f.job.File.Ancestry = &r.ancestry
	return front.Result{Language: r.language}
}

func (r *lineReader) read() {
	switch r.op {
	case spirv.OpSource:
		r.needDeclaration()
		r.language = spirv.SourceLanguage(r.enumerant(spirv.KindSourceLanguage).Value)
		r.ancestry.Version = int(r.word())
		r.last = nil
		if len(r.rest) > 0 {
			r.startText(r.file(r.word()))
		}
		if len(r.rest) > 0 {
			r.continueText(r.string())
		}
	case spirv.OpSourceContinued:
		r.needDeclaration()
		r.continueText(r.string())
	case spirv.OpLine:
		r.mark(r.file(r.word()), r.word(), r.word())
	case spirv.OpNoLine, spirv.OpFunctionEnd:
		r.mark(nil, 0, 0)
	case spirv.OpLabel:
		r.endAtBlock()
	case spirv.OpExtInst:
		r.word()
		id := r.word()
		if set := r.definition(r.word()); set.isDebugSet && strings.HasPrefix(r.stringAt(set.at+2), "NonSemantic.") {
			r.readExtended(id, r.word())
		}
	}
}

// needDeclaration refuses an instruction with a string that stands among the functions, where nothing may have read it.
func (r *lineReader) needDeclaration() {
	if r.at >= r.outline.code {
		r.fail("it must come before the functions")
	}
}

// readExtended reads an instruction for debuggers. Their sets leave much open, so one that is odd is passed over.
func (r *lineReader) readExtended(id, number uint32) {
	switch operands := r.rest; {
	case number == debugSource && len(operands) > 0 && r.isString(operands[0]):
		r.files[id] = r.file(operands[0])
		r.startText(r.files[id])
		if len(operands) > 1 {
			r.continueWithString(operands[1])
		}
	case number == debugSourceContinued && len(operands) > 0:
		r.continueWithString(operands[0])
	case number == debugCompilationUnit && len(operands) > 3:
		if language := r.integer(operands[3]); spirv.KindSourceLanguage.Enumerant(language) != nil {
			r.language = spirv.SourceLanguage(language)
		}
	case number == debugLine && len(operands) > 3:
		r.mark(r.files[operands[0]], r.integer(operands[1]), r.integer(operands[3]))
	case number == debugNoLine:
		r.mark(nil, 0, 0)
	}
}

func (r *lineReader) isString(id uint32) bool { return r.opOf(r.definition(id)) == spirv.OpString }

// integer returns the value of an OpConstant, or 0.
func (r *lineReader) integer(id uint32) uint32 {
	if d := r.definition(id); r.opOf(d) == spirv.OpConstant && d.value != 0 {
		return uint32(r.b.Bits(d.value))
	}
	return 0
}

// file returns the one that an OpString names.
func (r *lineReader) file(id uint32) *source.File {
	if !r.isString(id) {
		r.fail("%%%d is not a string", id)
	}
	if r.files[id] == nil {
		r.files[id] = &source.File{Name: r.stringAt(r.definition(id).at + 2)}
	}
	return r.files[id]
}

// startText makes a file the one whose text follows, unless it has its text already.
func (r *lineReader) startText(file *source.File) {
	if r.texts[file] == nil {
		r.texts[file] = new(strings.Builder)
		r.ancestry.Files = append(r.ancestry.Files, file)
	}
	r.last = r.texts[file]
	if r.last.Len() > 0 {
		r.last = nil
	}
}

func (r *lineReader) continueText(text string) {
	if r.last != nil {
		r.last.WriteString(text)
	}
}

// continueWithString adds the text of an OpString. One can be named any number of times, so this stops at the size of
// the module.
func (r *lineReader) continueWithString(id uint32) {
	if r.isString(id) && r.quoted < len(r.text) {
		text := r.stringAt(r.definition(id).at + 2)
		r.quoted += len(text)
		r.continueText(text)
	}
}

func (r *lineReader) mark(file *source.File, line, column uint32) {
	mark := source.Mark{Start: r.position(r.at), File: file, Line: int(line), Column: int(column)}
	r.ancestry.Marks = append(r.ancestry.Marks, mark)
}

// endAtBlock ends the line in force at the label in hand, unless that line was given outside the blocks.
func (r *lineReader) endAtBlock() {
	if r.result().block != entryBlock {
		r.mark(nil, 0, 0)
	}
}
