package emit

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file writes a module's Symbols as the instruction set NonSemantic.Shader.DebugInfo.100.
//
// What a debugger is told must ask nothing of a device, and must keep nothing in the module that would not be there
// otherwise. That is known only once the module is whole. So while the code is written, this only notes the word at
// which each instruction starts. At the end it copies the code, and weaves its own instructions in:
//
//	%5 = OpFAdd ...                  DebugScope %block %call
//	                                 DebugLine %file 7 7 9 14
//	                                 %5 = OpFAdd ...
//	                                 DebugValue %x %5
//
// Each description that those refer to is written when it is first needed, after its own operands, and so the
// descriptions are in an order that needs no forward reference. They follow the module's other globals.

const debugSet = "NonSemantic.Shader.DebugInfo.100"

// A debugOp is an instruction of that set.
type debugOp uint32

const (
	debugInfoNone           debugOp = 0
	debugCompilationUnit    debugOp = 1
	debugTypeBasic          debugOp = 2
	debugTypeArray          debugOp = 5
	debugTypeVector         debugOp = 6
	debugTypeFunction       debugOp = 8
	debugTypeComposite      debugOp = 10
	debugTypeMember         debugOp = 11
	debugGlobalVariable     debugOp = 18
	debugFunction           debugOp = 20
	debugLexicalBlock       debugOp = 21
	debugScope              debugOp = 23
	debugInlinedAt          debugOp = 25
	debugLocalVariable      debugOp = 26
	debugDeclare            debugOp = 28
	debugValue              debugOp = 29
	debugExpression         debugOp = 31
	debugSource             debugOp = 35
	debugFunctionDefinition debugOp = 101
	debugSourceContinued    debugOp = 102
	debugLine               debugOp = 103
	debugEntryPoint         debugOp = 107
	debugTypeMatrix         debugOp = 108
)

// The flags of descriptions.
const (
	flagIsPublic      = 3
	flagIsLocal       = 1 << 2
	flagIsDefinition  = 1 << 3
	flagUnknownLayout = 1 << 17
)

// A symbolWriter lasts for one module.
type symbolWriter struct {
	*Emitter
	index     ir.Index
	marks     []mark
	functions []ir.Callee // those that have been written, in order

	set, void, word, byColumns uint32 // the ids of what any description may need
	unit, none, expression     uint32

	numbers     map[uint32]uint32
	texts       map[string]uint32
	sources     map[string]uint32
	types       map[ir.Type]debugType
	described   map[subject]uint32
	isWordSized map[ir.Type]bool
	shown       map[localInCall]shownValue

	function ir.Callee // whose code is in hand
	inForce  position
}

// A mark says at which word of the code an instruction starts. For a function, it is the word after its variables.
type mark struct {
	v     ir.Value
	word  int
	label uint32 // of its block
}

// A position is what the latest DebugScope and DebugLine of a block have said.
type position struct {
	label       uint32
	scope, call uint32
	file, line  uint32
}

// A subject is something that is described once. Blocks, locals and calls are so once for each function.
type subject struct {
	op       debugOp
	function ir.Callee
	index    uint32 // in the Symbols
}

type localInCall struct{ local, call uint32 }

// A shownValue is what the latest DebugValue of a local has said, and in which block.
type shownValue struct {
	label uint32
	whole ir.Value // or 0 if it was about a part
}

// startSymbols names the few types and constants that descriptions need, so that the module declares them.
func (e *Emitter) startSymbols() {
	w := &symbolWriter{
		Emitter:     e,
		numbers:     map[uint32]uint32{},
		texts:       map[string]uint32{},
		sources:     map[string]uint32{},
		types:       map[ir.Type]debugType{},
		described:   map[subject]uint32{},
		isWordSized: map[ir.Type]bool{},
		shown:       map[localInCall]shownValue{},
	}
	e.debug.symbols = w
	e.debug.section = put(e.debug.section, spirv.OpSource, uint32(e.Language), e.version())
	w.index.Reset(e.m)

	void := e.m.Void()
	word := e.m.U32()
	byColumns := e.m.Const(e.m.Bool(), 1) // That is so for HLSL too, since RenderDoc misreads a matrix of rows.
	e.fit()
	w.set = e.imported(debugSet)
	w.void = e.typeID(void)
	w.word = e.typeID(word)
	w.byColumns = e.id(byColumns)
}

func (w *symbolWriter) startFunction(f *ir.Func) {
	w.functions = append(w.functions, w.m.CalleeOf(f))
	w.fit()
	w.marks = append(w.marks, mark{v: f.Value, word: len(w.code), label: w.flow.block})
}

// note marks an instruction that is about to be written.
func (w *symbolWriter) note(v ir.Value) {
	if w.m.Op(v) != spirv.OpFunction {
		w.marks = append(w.marks, mark{v: v, word: len(w.code), label: w.flow.block})
	}
}

// noteValue marks a DebugValue. If it names a constant that asks nothing of a device, the module gets that.
func (w *symbolWriter) noteValue(v ir.Value) {
	w.note(v)
	operand := w.m.Args(v)[0]
	isFixed := w.m.IsConstant(operand) || w.m.Op(operand) == spirv.OpUndef
	if isFixed && w.holdsOnlyWords(w.m.TypeOf(operand)) {
		w.id(operand)
	}
}

// finishSymbols writes the descriptions, and weaves them into the code.
func (e *Emitter) finishSymbols() {
	const version, dwarfVersion = 100, 5
	w := e.debug.symbols
	if w == nil {
		return
	}
	e.noteOrigin(e.globals, 0)
	w.none = w.describe(debugInfoNone)
	w.expression = w.describe(debugExpression)
	w.unit = w.describe(debugCompilationUnit,
		w.number(version), w.number(dwarfVersion), w.locate(0).file, w.number(uint32(e.Language)))
	w.describeGlobals()
	w.weave()
	w.describeEntries()
	e.debug.symbols = nil
}

// describe appends an instruction of the set to the globals, and returns its id.
func (w *symbolWriter) describe(op debugOp, operands ...uint32) uint32 {
	w.globals = w.append(w.globals, op, operands...)
	return w.bound - 1
}

func (w *symbolWriter) append(words []uint32, op debugOp, operands ...uint32) []uint32 {
	start := len(words)
	words = append(words, uint32(spirv.OpExtInst), w.void, w.newID(), w.set, uint32(op))
	return w.seal(append(words, operands...), start)
}

// number returns a constant, since the set has no literals.
func (w *symbolWriter) number(n uint32) uint32 {
	if w.numbers[n] == 0 {
		w.numbers[n] = w.newID()
		w.globals = put(w.globals, spirv.OpConstant, w.word, w.numbers[n], n)
	}
	return w.numbers[n]
}

// string returns an OpString.
func (w *symbolWriter) string(s string) uint32 {
	if w.texts[s] == 0 {
		w.texts[s] = w.newID()
		fitting, _ := splitText(clean(s))
		w.strings = w.putText(w.strings, fitting, uint32(spirv.OpString), w.texts[s])
	}
	return w.texts[s]
}

// weave copies the code, with what each mark calls for. The origins move along with their words.
func (w *symbolWriter) weave() {
	plain := w.code
	w.code = make([]uint32, 0, 2*len(plain))
	origins := w.debug.origins[:w.debug.codeOrigins]
	copied := 0
	copyUpTo := func(end int) {
		for ; len(origins) > 0 && origins[0].Word <= end; origins = origins[1:] {
			origins[0].Word += len(w.code) - copied
		}
		w.code = append(w.code, plain[copied:end]...)
		copied = end
	}
	functions := w.functions
	for i, m := range w.marks {
		w.m.Poll()
		copyUpTo(m.word)
		if m.label != w.inForce.label { // A scope and a line end with their block.
			w.inForce = position{label: m.label}
		}
		switch op := w.m.Op(m.v); {
		case op == spirv.OpFunction:
			w.function = functions[0]
			functions = functions[1:]
			w.defineFunction()
		case !w.isOfSource(w.function):
		case op == ir.OpDebugValue:
			w.showValue(m.v)
		case i+1 < len(w.marks) && w.marks[i+1].word == m.word:
			// This is a loop. A debugger must not stop at its line before the DebugValues of its Params.
		default:
			w.showScope(w.m.ScopeAt(w.m.Pos(m.v)))
			w.showLine(w.m.Pos(m.v))
		}
	}
	copyUpTo(len(plain))
}

func (w *symbolWriter) defineFunction() {
	if w.isOfSource(w.function) {
		w.showScope(source.Scope{})
		w.showLine(w.function.Pos)
		w.code = w.append(w.code, debugFunctionDefinition, w.functionID(w.function), w.ID(w.function.Func))
	}
}

func (w *symbolWriter) showScope(s source.Scope) {
	s = w.visible(s)
	scope := w.scopeID(s)
	call := w.callID(s.Call)
	switch {
	case scope == w.inForce.scope && call == w.inForce.call:
		return
	case call == 0:
		w.code = w.append(w.code, debugScope, scope)
	default:
		w.code = w.append(w.code, debugScope, scope, call)
	}
	w.inForce.scope = scope
	w.inForce.call = call
}

// showLine gives the line of a position, with the columns of the first instruction on it.
func (w *symbolWriter) showLine(pos source.Pos) {
	at := w.locate(pos)
	if at.file == w.inForce.file && at.line == w.inForce.line {
		return
	}
	w.inForce.file = at.file
	w.inForce.line = at.line
	line := w.number(at.line)
	w.code = w.append(w.code, debugLine, at.file, line, line, w.number(at.column), w.number(at.lastColumn))
}

// showValue writes a DebugValue or a DebugDeclare, if it is news and the module has its operand.
func (w *symbolWriter) showValue(v ir.Value) {
	args := w.m.Args(v)
	operand := args[0]
	scope := w.m.ScopeAt(w.m.Pos(v))
	local := args[1].Lit()
	instance := localInCall{local: local, call: scope.Call}
	op := debugValue
	switch kind := w.m.Op(operand); {
	case w.ID(operand) == 0, w.visible(scope) != scope, scope.Block != w.m.Symbols.Locals[local].Block:
		return
	case w.m.IsFunctionPointer(operand):
		if kind != spirv.OpVariable && kind != spirv.OpFunctionParameter {
			return
		}
		op = debugDeclare
	case w.isOnlyStored(operand), kind == spirv.OpUndef && w.shown[instance] == shownValue{}:
		return
	}
	shown := shownValue{label: w.inForce.label}
	if len(args) == 2 {
		shown.whole = operand
	}
	if shown.whole != 0 && w.shown[instance] == shown {
		return
	}
	w.shown[instance] = shown
	w.showScope(scope)
	operands := []uint32{w.localID(local, scope.Call), w.ID(operand), w.expression}
	for _, index := range args[2:] {
		operands = append(operands, w.number(index.Lit()))
	}
	w.code = w.append(w.code, op, operands...)
}
