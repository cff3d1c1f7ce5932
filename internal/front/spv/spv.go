// Package spv reads a SPIR-V module into the IR.
//
// The IR's operations are SPIR-V's own, so most instructions only have their ids replaced by values. The steps are:
//
//  1. scan.go cuts the words into instructions, finds the one that defines each id, and lists the annotations of each.
//  2. types.go, constants.go and variables.go read the declarations, in the order that declarations.go meets them.
//  3. blocks.go finds the blocks of a function. flow.go and switch.go follow its merge instructions, and make a region
//     of each construct and a Param of each OpPhi. instruction.go reads the rest.
//  4. entries.go makes the entry points, and capabilities.go keeps the capabilities that the emitter cannot derive.
//  5. Module.Verify checks the types and the regions, and package validate the other rules of SPIR-V and Vulkan.
//
// No word is trusted. Storage is sized by the module's length, never by a number in it, and each id is checked for
// the kind of thing that it must name before it is used.
package spv

import (
	"errors"
	"fmt"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/validate"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The limits that docs/limits.md lists.
const (
	maxTypeNesting = 255       // as in SPIR-V, but counting arrays too
	maxNotes       = 1 << 22   // decorations and names, counting a group's once for each of its targets
	maxReplicated  = 1 << 22   // parts of all the constants that are given as one part to repeat
	maxVectors     = 1<<15 - 1 // in a structure that is an input or an output; each takes one location or two
	maxEntryPoints = 1 << 12
)

// A Frontend holds the storage that one module after another is read in. The zero Frontend is ready.
type Frontend struct {
	b   ir.Builder
	job *front.Job

	assembly spirv.Assembly // if the job has text
	bytes    []byte
	words    []uint32
	text     string // the bytes before the first function in little-endian order, of which strings are slices
	version  spirv.Version
	bound    uint32

	// The instruction in hand. Places in the module are counted in words.
	at   int32
	op   spirv.Op
	rest []uint32   // the words that have not been taken
	args []ir.Value // the operands that have

	outline  outline
	declared declarations
	calls    callGraph
	fn       function
	members  []placedMember // scratch for layouts.go
	isNamed  []bool         // by value; scratch for entries.go

	verifier  ir.Verifier
	validator validate.Validator
}

// Translate adds the job's module to the IR.
func (f *Frontend) Translate(job *front.Job) front.Result {
	f.job = job
	f.b = ir.Builder{Module: job.Module}
	f.assembly = spirv.Assembly{}
	f.bytes = job.Bytes
	if IsAssembly(job.File.Name, job.Bytes) {
		f.bytes = f.assemble()
	} else {
		job.File.IsMachineCode = true
		job.File.CountsWords = true
	}

	f.load(f.bytes)
	f.scan()
	job.Module.Reserve(len(f.words) / 4)
	f.readDeclarations()
	f.readFunctions()
	f.readEntryPoints()
	f.requireCapabilities()
	f.attachOperands()
	f.verify()
	f.validator.Validate(f.b.Module, job.Target, f)
	var result front.Result
	if f.b.Debug && !f.isForText() {
		result = f.readLines()
	}

	f.job = nil
	f.text = ""
	f.bytes = nil
	return result
}

// verify refuses a module whose types or regions are wrong.
func (f *Frontend) verify() {
	err := f.verifier.Verify(f.b.Module)
	if err == nil {
		return
	}
	var at ir.Value
	if wrong, ok := errors.AsType[*ir.InstructionError](err); ok {
		err = wrong.Cause
		at = wrong.Inst
	}
	f.Refuse(at, source.Error, err.Error())
}

// Refuse ends the compile with a message about the instruction that a value has been made from.
func (f *Frontend) Refuse(at ir.Value, severity source.Severity, message string) {
	f.at = 0
	if pos := f.b.Pos(at); pos != 0 {
		f.seek(f.placeOf(pos))
	} else if place := f.declarationOf(at); place != 0 {
		f.seek(place)
	}
	f.abort(severity, message)
}

// declarationOf returns the place of a type or a constant, which have no positions in the IR, or else 0.
func (f *Frontend) declarationOf(v ir.Value) int32 {
	for at := int32(headerWords); at < f.outline.code && v != 0; {
		next := f.seek(at)
		if f.op.Info().HasType {
			f.word()
		}
		if f.op.Info().HasResult && f.result().value == v {
			return at
		}
		at = next
	}
	f.at = 0
	return 0
}

// fail ends the compile, because the instruction in hand is invalid.
func (f *Frontend) fail(format string, args ...any) {
	f.abort(source.Error, fmt.Sprintf(format, args...))
}

// unsupported ends the compile, because the instruction in hand has something that may be valid and cannot be kept.
func (f *Frontend) unsupported(format string, args ...any) {
	f.abort(source.Unsupported, fmt.Sprintf(format, args...)+" is not supported")
}

// abort ends the compile with a message that says which instruction is in hand.
func (f *Frontend) abort(severity source.Severity, message string) {
	if name := f.op.Info().Name; f.at >= headerWords && name != "" {
		message = name + ": " + message
	}
	if f.assembly.Words == nil {
		source.Abortf(severity, source.Span{}, "word %d: %s", f.at, message)
	}
	at := f.position(f.at)
	source.Abortf(severity, source.Span{Start: at, End: at}, "%s", message)
}

// isForText reports whether the module will be written in another language.
func (f *Frontend) isForText() bool { return f.b.KeepIdioms }

// isLowering reports whether the module may have what came with a version of SPIR-V, and the output may not.
func (f *Frontend) isLowering(version spirv.Version) bool {
	return f.version >= version && (f.job.Target.Version < version || f.isForText())
}

// refuseOutsideOpenGL refuses something that only OpenGL has, if the output is SPIR-V for Vulkan.
func (f *Frontend) refuseOutsideOpenGL(what string) {
	if !f.job.Target.OpenGL && !f.isForText() {
		f.abort(source.Unsupported, what+" is only for OpenGL, and the target is "+f.job.Target.Name)
	}
}
