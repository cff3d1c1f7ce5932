package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The optimizer's passes all edit a function in the same way. They take its body as a list of handles, empty it, and
// walk the list from the first instruction to the last:
//
//	for _, v := range e.rewrite(f) {
//		e.take(v)              // its operands now name their replacements
//		if ... {
//			e.replace(v, other) // later instructions will use other, and v is left out
//		} else {
//			e.keep(v)
//		}
//	}
//
// In SSA a value is defined before it is used, so one walk forward reaches every use of what has been replaced. That is
// why the IR needs no lists of uses.

// An editor is what the optimizer's passes share: a table of facts about values, and the means to copy a
// function's body forward.
type editor struct {
	ir.Builder
	options Options
	chosen  []*ir.Func // the functions to work on

	fn    *ir.Func   // the function in hand
	spare []ir.Value // its body as it was
	facts []facts    // by ir.Value
	index ir.Index   // of decorations and names
	args  []ir.Value // scratch

	coherent      bool // whether some buffer or image is decorated coherent or volatile
	floatControls bool // whether an execution mode changes how floats round or flush
}

// facts are what the passes know about one value.
type facts struct {
	replacement ir.Value // what stands for it from now on, or 0
	marks       marks

	// A pass may give these any meaning for the instructions of the function in hand, and must set them before it
	// reads them. For module-scope values and for parameters, slot and place stay 0.
	slot, place int32
	link        ir.Value
}

// marks are the facts that are true or false.
type marks uint16

const (
	decorated      marks = 1 << iota // it has a decoration that may give it a meaning which no pass knows
	volatile                         // a variable that may hold something else at every load
	dirty                            // a function in which another round may find something
	sideEffectFree                   // a function that only works out its result
	pinned                           // a function that is not only called, or a private variable that must stay one
	phiChecked                       // a type whose mark phiCompatible is valid
	phiCompatible                    // a type whose values can pass through an OpPhi
	dead                             // an instruction that the sweeper has found no use for yet
)

// reset directs the editor to a module, and notes what its decorations and execution modes forbid.
func (e *editor) reset(m *ir.Module, options Options) {
	e.Builder = ir.Builder{Module: m}
	e.options = options
	e.facts = e.facts[:0]
	e.index.Reset(m)
	e.coherent = false
	e.floatControls = slices.ContainsFunc(m.Entries, controlsFloats)
	e.grow()

	tracesRays := slices.ContainsFunc(m.Entries, isRayStage)
	for _, d := range m.Decorations {
		e.noteDecoration(d)
		switch d.Kind {
		case spirv.DecorationBuiltIn:
			if isVolatileBuiltIn(spirv.BuiltIn(d.Arg), tracesRays) {
				e.mark(d.Target, volatile)
			}
		case spirv.DecorationVolatile, spirv.DecorationCoherent:
			e.mark(d.Target, volatile)
			e.coherent = true
		}
	}
}

// controlsFloats reports whether an entry point asks for floats to be flushed or rounded otherwise than the folder
// does.
func controlsFloats(entry ir.Entry) bool {
	return slices.ContainsFunc(entry.Modes, func(mode ir.Mode) bool {
		return mode.Kind == spirv.ExecutionModeDenormFlushToZero || mode.Kind == spirv.ExecutionModeRoundingModeRTZ
	})
}

func isRayStage(entry ir.Entry) bool {
	switch entry.Model {
	case spirv.ExecutionModelRayGenerationKHR, spirv.ExecutionModelIntersectionKHR, spirv.ExecutionModelAnyHitKHR,
		spirv.ExecutionModelClosestHitKHR, spirv.ExecutionModelMissKHR, spirv.ExecutionModelCallableKHR:
		return true
	}
	return false
}

// isVolatileBuiltIn reports whether a built-in input can change while an invocation runs.
func isVolatileBuiltIn(builtIn spirv.BuiltIn, tracesRays bool) bool {
	switch builtIn {
	case spirv.BuiltInHelperInvocation:
		return true
	case spirv.BuiltInLaunchIdKHR, spirv.BuiltInLaunchSizeKHR:
		return false
	}
	return tracesRays // Such a shader may go on in another subgroup, and with a nearer hit.
}

// noteDecoration marks the target of a decoration, unless the passes know that one to be harmless.
func (e *editor) noteDecoration(d ir.Decoration) {
	if d.Kind != spirv.DecorationRelaxedPrecision && d.Kind != spirv.DecorationAliasedPointer {
		e.mark(d.Target, decorated)
	}
}

// at returns the facts about v. The pointer is good until an instruction is added.
func (e *editor) at(v ir.Value) *facts {
	if int(v) >= len(e.facts) {
		e.grow()
	}
	return &e.facts[v]
}

//go:noinline
func (e *editor) grow() {
	more := e.Len() + e.Len()/8 - len(e.facts)
	e.facts = append(arena.Reserve(e.facts, more), make([]facts, more)...)
}

func (e *editor) is(v ir.Value, m marks) bool { return e.at(v).marks&m != 0 }
func (e *editor) mark(v ir.Value, m marks)    { e.at(v).marks |= m }

// slotOf returns the slot of an operand.
func (e *editor) slotOf(a ir.Value) int32 {
	if uint(a) >= uint(len(e.facts)) { // A literal has its top bit set, so it is past the end too.
		return 0
	}
	return e.facts[a].slot
}

// rewrite empties f's body, directs the builder there, and returns what it held.
func (e *editor) rewrite(f *ir.Func) []ir.Value {
	e.fn = f
	e.spare = append(e.spare[:0], f.Body...)
	f.Body = f.Body[:0]
	e.Start(e.Module, f)
	return e.spare
}

// take makes v the instruction in hand, and brings its operands up to date.
func (e *editor) take(v ir.Value) {
	e.At = e.Pos(v)
	args := e.Args(v)
	facts := e.facts
	for i, a := range args {
		if uint(a) < uint(len(facts)) && facts[a].replacement != 0 {
			args[i] = facts[a].replacement
		}
	}
}

// keep appends an instruction to the new body.
func (e *editor) keep(v ir.Value) { e.fn.Body = append(e.fn.Body, v) }

// replace makes another value stand for v.
func (e *editor) replace(v, with ir.Value) {
	e.at(v).replacement = with
	if e.Debug {
		e.lendName(v, with)
	}
}

// lendName gives one value's name to another, if that is an instruction in a function and has none.
func (e *editor) lendName(from, to ir.Value) {
	name := e.index.NameOf(from)
	if name == "" || e.index.NameOf(to) != "" {
		return
	}
	isShared := e.IsConstant(to) || e.IsSpecConstant(to) || e.Op(to) == spirv.OpUndef
	if !isShared {
		e.Name(to, name)
	}
}

func (e *editor) decorate(d ir.Decoration) {
	e.Decorations = append(e.Decorations, d)
	e.noteDecoration(d)
}

// inherit gives a new value the name and the decorations of another.
func (e *editor) inherit(from, to ir.Value) {
	for d := range e.index.Decorations(from) {
		d.Target = to
		e.decorate(d)
	}
	e.lendName(from, to)
}

// isSimpleAccess reports whether a load or a store is neither volatile nor coherent by its own flags and operands.
func (e *editor) isSimpleAccess(v ir.Value) bool {
	if e.Inst(v).Flags&(ir.Coherent|ir.Volatile) != 0 {
		return false
	}
	optional := e.Args(v)[1:] // after the pointer
	if e.Op(v) == spirv.OpStore {
		optional = optional[1:] // and the value
	}
	const harmless = spirv.MemoryAccessAligned | spirv.MemoryAccessNontemporal | spirv.MemoryAccessNonPrivatePointer
	return len(optional) == 0 || spirv.MemoryAccess(optional[0].Lit())&^harmless == 0
}

// escaping returns the operands of v that are not the pointer of an access chain, a simple load, a simple store or a
// DebugValue. A pointer among them escapes: nothing is known of what becomes of it.
func (e *editor) escaping(v ir.Value) []ir.Value {
	op := e.Op(v)
	isAccess := op == spirv.OpLoad || op == spirv.OpStore
	isPlain := op == spirv.OpAccessChain || op == ir.OpDebugValue
	if isPlain || isAccess && e.isSimpleAccess(v) {
		return e.Args(v)[1:]
	}
	return e.Args(v)
}

// fitsInPhi reports whether values of type t can pass through an OpPhi. It works that out once for each type, and
// recurses as deep as types nest, which front ends limit.
func (e *editor) fitsInPhi(t ir.Type) bool {
	v := ir.Value(t)
	if e.is(v, phiChecked) {
		return e.is(v, phiCompatible)
	}
	fits := false
	switch e.TypeOp(t) {
	case spirv.OpTypeBool, spirv.OpTypeInt, spirv.OpTypeFloat,
		spirv.OpTypeVector, spirv.OpTypeMatrix, spirv.OpTypeCooperativeMatrixKHR:
		fits = true
	case spirv.OpTypePointer:
		fits = e.Args(v)[0] == ir.Lit(spirv.StorageClassPhysicalStorageBuffer)
	case spirv.OpTypeArray:
		fits = e.fitsInPhi(e.ArrayOf(t).Element)
	case spirv.OpTypeStruct:
		fits = !slices.ContainsFunc(e.Args(v), func(member ir.Value) bool { return !e.fitsInPhi(ir.Type(member)) })
	}
	e.mark(v, phiChecked)
	if fits {
		e.mark(v, phiCompatible)
	}
	return fits
}

// promotableType returns the type of what a function's variable holds, or 0 if the variable must be left as it is.
func (e *editor) promotableType(v ir.Value) ir.Type {
	if e.Op(v) != spirv.OpVariable || len(e.Args(v)) > 0 || e.is(v, decorated) {
		return 0
	}
	if t, _ := e.Pointee(e.TypeOf(v)); e.fitsInPhi(t) {
		return t
	}
	return 0
}

// partAt returns the part of a t that an index selects, if it is a constant and in range.
func (e *editor) partAt(t ir.Type, index ir.Value) (int, bool) {
	i, known := e.Known(index)
	return int(i), known && i < uint64(e.Parts(t))
}

// paramsAt returns the Params that code starts with.
func paramsAt(m *ir.Module, code []ir.Value) []ir.Value {
	n := 0
	for n < len(code) && m.Op(code[n]) == ir.OpParam {
		n++
	}
	return code[:n]
}

// skipArm returns code from the end of the arm in hand.
func skipArm(m *ir.Module, code []ir.Value) []ir.Value {
	depth := 0
	for i, v := range code {
		switch op := m.Op(v); {
		case ir.IsRegion(op):
			depth++
		case depth == 0 && ir.Divides(op):
			return code[i:]
		case op == ir.OpEnd:
			depth--
		}
	}
	return nil
}
