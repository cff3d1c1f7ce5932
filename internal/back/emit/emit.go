// Package emit turns legalized IR into the words of a SPIR-V module.
//
// A module is a fixed sequence of sections, and the early ones describe the late ones: capabilities come first, and
// the code that needs them comes last. So the emitter works from the end. It writes each section to a buffer of its
// own, and joins the buffers when all are complete:
//
//  1. The code (function.go, flow.go). It starts at the entry points. A value gets its id when it is first named, and
//     a function or a global that gets one joins a queue. What nothing reaches thus never has an id, and is left out.
//  2. The entry points (entry.go), each with the variables that it was seen to reach.
//  3. The types, constants and variables in the queue (globals.go).
//  4. The decorations and names of whatever has an id (decorate.go, debug.go).
//  5. The capabilities and extensions, which all of the above have noted on the way (needs.go).
//
// What the target or the device cannot have, or what is past one of SPIR-V's limits, ends the compile with a
// source.Abort.
package emit

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Options say what to emit for.
type Options struct {
	Target spirv.Target
	Device *spirv.Device // nil for one that has everything
	Kept   []ir.Value    // functions and variables to write even if no entry point reaches them

	// Source, if not nil, is embedded in the module, and each instruction is marked with its line.
	Source    *source.File
	Language  spirv.SourceLanguage
	OmitsText bool // whether the module has only the names of the source's files
}

// An Emitter holds the buffers that one module after another is assembled in. The zero Emitter is ready.
type Emitter struct {
	Options
	m *ir.Module

	ids      []uint32   // by ir.Value; 0 until first needed
	bound    uint32     // the next free id
	pending  []ir.Value // globals that have an id, and whose operands may not
	funcs    []reach    // the functions that have an id, in the order they got it
	mentions []ir.Value // what the reaches point into
	stamps   []uint32   // by ir.Value; the last walk that met it
	stamp    uint32
	forward  []ir.Value // the pointer types that wait for what they point to
	at       ir.Value   // the instruction in hand, for errors

	needs needs
	flow  flow
	debug debugInfo
	spare []uint32 // scratch space

	head, strings, annotations, globals, code []uint32 // the sections, but for the one in debug
}

// A reach is a function, with the module-scope variables and the functions that it names.
type reach struct {
	fn         *ir.Func
	start, end int // in mentions
}

// mentioned marks the ids of module-scope variables and functions, which entry points must account for.
const mentioned = 1 << 31

// Emit returns the module's words.
func (e *Emitter) Emit(m *ir.Module, options Options) []uint32 {
	e.reset(m, options)
	for _, entry := range m.Entries {
		e.id(entry.Func)
	}
	for _, f := range options.Kept {
		e.id(f)
	}
	for i := 0; i < len(e.funcs); i++ {
		m.Poll()
		start := len(e.mentions)
		e.function(e.funcs[i].fn)
		e.funcs[i].start = start
		e.funcs[i].end = len(e.mentions)
	}
	e.entryPoints()
	e.declareGlobals()
	e.decorate()
	e.finishNeeds()
	e.names()
	e.finishSymbols()
	if e.bound > spirv.MaxID {
		e.at = 0
		e.overLimit("results", spirv.MaxID)
	}

	header := []uint32{spirv.Magic, uint32(e.Target.Version), 0, e.bound, 0}
	words := slices.Concat(header, e.preamble(), e.head, e.strings, e.debug.section, e.annotations, e.globals, e.code)
	e.Options = Options{}
	e.m = nil
	return words
}

func (e *Emitter) reset(m *ir.Module, options Options) {
	e.Options = options
	e.m = m
	e.bound = 1
	e.stamp = 0
	e.at = 0
	e.ids = e.ids[:0]
	e.stamps = e.stamps[:0]
	e.fit()
	e.pending = e.pending[:0]
	e.funcs = e.funcs[:0]
	e.mentions = e.mentions[:0]
	e.head = e.head[:0]
	e.annotations = e.annotations[:0]
	e.globals = e.globals[:0]
	e.code = arena.Reserve(e.code[:0], 4*m.Len())
	e.strings = e.strings[:0]
	e.resetNeeds()
	e.startDebug()
}

// fit makes room for the values that have been added to the module.
func (e *Emitter) fit() {
	more := e.m.Len() - len(e.ids)
	e.ids = append(e.ids, make([]uint32, more)...)
	e.stamps = append(e.stamps, make([]uint32, more)...)
}

func (e *Emitter) newID() uint32 {
	e.bound++
	return e.bound - 1
}

// define gives an id to a value of the function in hand.
func (e *Emitter) define(v ir.Value) uint32 {
	e.ids[v] = e.newID()
	return e.ids[v]
}

// id returns the id of an operand. One that has none yet is a global or a function, and is now needed.
func (e *Emitter) id(v ir.Value) uint32 {
	if id := e.ids[v]; id-1 < mentioned-1 { // One comparison rules out both 0 and the mark.
		return id
	}
	return e.globalID(v)
}

// globalID queues a global or a function that has no id yet. It also notes that the function in hand names v, if v is
// one that entry points must account for.
func (e *Emitter) globalID(v ir.Value) uint32 {
	if e.ids[v] == 0 {
		if t := e.spelled(ir.Type(v)); t != ir.Type(v) {
			return e.typeID(t)
		}
		e.define(v)
		switch e.m.Op(v) {
		case spirv.OpFunction:
			e.ids[v] |= mentioned
			e.funcs = append(e.funcs, reach{fn: e.m.Func(v)})
		case spirv.OpVariable:
			e.ids[v] |= mentioned
			fallthrough
		default:
			e.pending = append(e.pending, v)
		}
	}
	if e.ids[v]&mentioned != 0 && e.stamps[v] != e.stamp {
		e.stamps[v] = e.stamp
		e.mentions = append(e.mentions, v)
	}
	return e.ids[v] &^ mentioned
}

func (e *Emitter) typeID(t ir.Type) uint32 { return e.id(ir.Value(t)) }

// operands appends ids and literals.
func (e *Emitter) operands(words []uint32, args []ir.Value) []uint32 {
	for _, a := range args {
		if a.IsLit() {
			words = append(words, a.Lit())
		} else {
			words = append(words, e.id(a))
		}
	}
	return words
}

// put appends a short instruction.
func put(words []uint32, op spirv.Op, operands ...uint32) []uint32 {
	return append(append(words, uint32(len(operands)+1)<<16|uint32(op)), operands...)
}

// putText appends an instruction that ends in a string. The head is its opcode and its other operands.
func (e *Emitter) putText(words []uint32, text string, head ...uint32) []uint32 {
	return e.seal(spirv.AppendString(append(words, head...), text), len(words))
}

// seal completes the instruction that starts at words[start] with its opcode and runs to the end.
func (e *Emitter) seal(words []uint32, start int) []uint32 {
	n := len(words) - start
	if n > spirv.MaxInstructionWords {
		e.overLimit("words in one instruction", spirv.MaxInstructionWords)
	}
	words[start] |= uint32(n) << 16
	return words
}

func (e *Emitter) overLimit(what string, limit int) {
	source.Abortf(source.Error, e.m.Span(e.at), "the shader needs more than SPIR-V's limit of %d %s", limit, what)
}
