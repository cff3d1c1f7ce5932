package emit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file describes the source to a debugger: its files, functions, blocks, inlined calls and variables.

// A location is a place in the source, with the id of its file's description. Line 0 is none.
type location struct{ file, line, column, lastColumn uint32 }

// locate returns where a position is. If the module has the text, that is in the text, whatever #line says.
func (w *symbolWriter) locate(pos source.Pos) location {
	stretch, span := w.Source.Resolve(source.Span{Start: pos, End: pos})
	file := stretch.File
	if !w.OmitsText {
		stretch.Name = file.Name
		stretch.Lines = 0
	}
	at := location{file: w.sourceID(stretch.Name, file)}
	if span.Start == 0 {
		return at
	}
	line, start := file.Line(span.Start)
	at.line = uint32(max(line+stretch.Lines, 0))

	const widest = 1 << 8 // It keeps the search for the line's end short.
	first := span.Start.Offset()
	text := file.Text[first:min(max(span.End.Offset(), first+1), first+widest, len(file.Text))]
	if end := strings.IndexAny(text, "\r\n"); end >= 0 {
		text = text[:end]
	}
	if text != "" {
		at.column = uint32(first - start + 1)
		at.lastColumn = at.column + uint32(len(text)) - 1
	}
	return at
}

// place returns the three operands that give a position in a description.
func (w *symbolWriter) place(pos source.Pos) []uint32 {
	at := w.locate(pos)
	return []uint32{at.file, w.number(at.line), w.number(at.column)}
}

func (w *symbolWriter) sourceID(name string, file *source.File) uint32 {
	if known := w.sources[name]; known != 0 {
		return known
	}
	if w.OmitsText {
		return arena.Put(&w.sources, name, w.describe(debugSource, w.string(name)))
	}
	// Readers count lines by their line feeds.
	text, rest := splitText(strings.NewReplacer("\r\n", "\r\n", "\r", "\n").Replace(clean(file.Text)))
	w.sources[name] = w.describe(debugSource, w.string(name), w.string(text))
	for rest != "" {
		text, rest = splitText(rest)
		w.describe(debugSourceContinued, w.string(text))
	}
	return w.sources[name]
}

func (w *symbolWriter) nameOf(f ir.Callee) string {
	if f.Func == 0 {
		return f.Name
	}
	return w.index.NameOf(f.Func)
}

// isOfSource reports whether the source has a function, and it is not one that the compiler has added.
func (w *symbolWriter) isOfSource(f ir.Callee) bool { return f.Pos != 0 && w.nameOf(f) != "" }

// visible returns a scope, or if that is in a function which the compiler has added, the scope of its call.
func (w *symbolWriter) visible(s source.Scope) source.Scope {
	for s.Call != 0 && !w.isOfSource(w.calleeAt(s.Call)) {
		s = w.m.ScopeAt(w.m.Symbols.Calls[s.Call].Pos)
	}
	return s
}

// calleeAt returns the function that an inlined call is of, or for 0 the one whose code is in hand.
func (w *symbolWriter) calleeAt(call uint32) ir.Callee {
	if call == 0 {
		return w.function
	}
	return w.m.Symbols.Calls[call].Callee
}

// once returns the description of a subject, whose operands it asks for the first time.
func (w *symbolWriter) once(s subject, operands func() []uint32) uint32 {
	if known := w.described[s]; known != 0 {
		return known
	}
	return arena.Put(&w.described, s, w.describe(s.op, operands()...))
}

func (w *symbolWriter) functionID(f ir.Callee) uint32 {
	return w.once(subject{op: debugFunction, function: f}, func() []uint32 {
		name := w.string(w.nameOf(f))
		at := w.place(f.Pos)
		line := at[1]
		return slices.Concat([]uint32{name, w.typeOf(f.Signature).id}, at,
			[]uint32{w.unit, name, w.number(flagIsPublic | flagIsDefinition), line})
	})
}

// scopeID returns the innermost block of a scope that has locals, or else its function.
func (w *symbolWriter) scopeID(s source.Scope) uint32 {
	blocks := w.m.Symbols.Blocks
	for s.Block != 0 && !blocks[s.Block].HasLocals {
		s.Block = blocks[s.Block].Parent
	}
	function := w.calleeAt(s.Call)
	if s.Block == 0 {
		return w.functionID(function)
	}
	return w.once(subject{op: debugLexicalBlock, function: function, index: s.Block}, func() []uint32 {
		block := blocks[s.Block]
		return append(w.place(block.Pos), w.scopeID(source.Scope{Block: block.Parent, Call: s.Call}))
	})
}

// callID returns the description of an inlined call, or 0 for none.
func (w *symbolWriter) callID(call uint32) uint32 {
	if call == 0 {
		return 0
	}
	return w.once(subject{op: debugInlinedAt, function: w.function, index: call}, func() []uint32 {
		pos := w.m.Symbols.Calls[call].Pos
		caller := w.visible(w.m.ScopeAt(pos))
		operands := []uint32{w.number(w.locate(pos).line), w.scopeID(caller)}
		if caller.Call != 0 {
			operands = append(operands, w.callID(caller.Call))
		}
		return operands
	})
}

func (w *symbolWriter) localID(index, call uint32) uint32 {
	return w.once(subject{op: debugLocalVariable, function: w.calleeAt(call), index: index}, func() []uint32 {
		local := w.m.Symbols.Locals[index]
		parent := w.scopeID(source.Scope{Block: local.Block, Call: call})
		operands := slices.Concat([]uint32{w.string(local.Name), w.typeOf(local.Type).id}, w.place(local.Pos),
			[]uint32{parent, w.number(flagIsLocal)})
		if local.Parameter > 0 {
			operands = append(operands, w.number(uint32(local.Parameter)))
		}
		return operands
	})
}

// describeGlobals describes the module's variables. A block that has no name is known by its type's.
func (w *symbolWriter) describeGlobals() {
	for _, v := range w.pending {
		if w.m.Op(v) != spirv.OpVariable {
			continue
		}
		t, _ := w.m.Pointee(w.m.TypeOf(v))
		if t == 0 {
			continue
		}
		if name := cmp.Or(w.index.NameOf(v), w.index.NameOf(ir.Value(w.m.Element(t)))); name != "" {
			w.describe(debugGlobalVariable, slices.Concat(
				[]uint32{w.string(name), w.typeOf(t).id}, w.place(w.m.Pos(v)),
				[]uint32{w.unit, w.string(name), w.ID(v), w.number(flagIsDefinition)},
			)...)
		}
	}
}

func (w *symbolWriter) describeEntries() {
	isEntry := make(map[ir.Value]bool, len(w.m.Entries))
	for _, entry := range w.m.Entries {
		isEntry[entry.Func] = true
	}
	for _, f := range w.functions {
		if isEntry[f.Func] && w.isOfSource(f) {
			w.describe(debugEntryPoint, w.functionID(f), w.unit, w.string("Spindle"), w.string(""))
		}
	}
}
