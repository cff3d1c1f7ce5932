// Package emit turns legalized IR into the words of a SPIR-V module.
//
// Only what the entry points reach is written, and the capabilities and extensions follow from that.
// What the target cannot have, or what is past one of SPIR-V's limits, ends the compile with a source.Abort.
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

	// Source, if not nil, is embedded in the module, and each instruction is marked with its line.
	Source   *source.File
	Language spirv.SourceLanguage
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

	needs
	flow
	debugInfo

	head, strings, annotations, globals, code []uint32 // the sections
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
	e.names()
	if e.bound > spirv.MaxID {
		e.at = 0
		e.overLimit("results", spirv.MaxID)
	}

	preamble := e.preamble()
	words := make([]uint32, 0, 5+len(preamble)+len(e.head)+len(e.strings)+len(e.debug)+len(e.annotations)+len(e.globals)+len(e.code))
	words = append(words, spirv.Magic, uint32(e.Target.Version), 0, e.bound, 0)
	for _, section := range [...][]uint32{preamble, e.head, e.strings, e.debug, e.annotations, e.globals, e.code} {
		words = append(words, section...)
	}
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
	if id := e.ids[v]; id-1 < mentioned-1 {
		return id
	}
	return e.globalID(v)
}

func (e *Emitter) globalID(v ir.Value) uint32 {
	if e.ids[v] == 0 {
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

// decorate writes the decorations of everything that has an id.
func (e *Emitter) decorate() {
	for _, d := range e.m.Decorations {
		id := e.ids[d.Target] &^ mentioned
		if id == 0 {
			continue
		}
		e.at = d.Target
		switch {
		case d.Kind == spirv.DecorationBlock && slices.Contains(e.bufferBlocks, ir.Type(d.Target)):
			d.Kind = spirv.DecorationBufferBlock
		case d.Kind == spirv.DecorationBuiltIn && d.Member != ir.Whole &&
			(d.Arg == uint32(spirv.BuiltInClipDistance) || d.Arg == uint32(spirv.BuiltInCullDistance)): // In a block, only their use needs a capability.
		case d.Kind == spirv.DecorationBuiltIn:
			d.Arg = uint32(e.builtIn(spirv.BuiltIn(d.Arg)))
		case d.Kind == spirv.DecorationDescriptorSet && d.Arg != 0 && e.Target.OpenGL:
			e.unsupported("a descriptor set other than 0")
		}
		e.annotate(id, d)
	}
}

func (e *Emitter) annotate(id uint32, d ir.Decoration) {
	e.needEnumerant(spirv.KindDecoration, uint32(d.Kind))
	start := len(e.annotations)
	if d.Member == ir.Whole {
		e.annotations = append(e.annotations, uint32(spirv.OpDecorate), id, uint32(d.Kind))
	} else {
		e.annotations = append(e.annotations, uint32(spirv.OpMemberDecorate), id, uint32(d.Member), uint32(d.Kind))
	}
	if d.HasArg() {
		e.annotations = append(e.annotations, d.Arg)
	}
	e.annotations = e.seal(e.annotations, start)
}

// annotateFlags writes an instruction's flags as decorations.
func (e *Emitter) annotateFlags(id uint32, flags ir.Flags) {
	for i, kind := range [...]spirv.Decoration{spirv.DecorationNoContraction, spirv.DecorationNonUniform, spirv.DecorationRelaxedPrecision} {
		if flags&(1<<i) != 0 {
			e.annotate(id, ir.Decoration{Member: ir.Whole, Kind: kind})
		}
	}
}
