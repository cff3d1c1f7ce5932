package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An editor is what the optimizer's passes share: a table of facts about values, and the means to copy a
// function's body forward.
type editor struct {
	ir.Builder
	options Options
	chosen  []*ir.Func // the functions to work on

	fn    *ir.Func   // the function in hand
	spare []ir.Value // its body as it was
	facts []facts    // by ir.Value
	args  []ir.Value // scratch

	earlier       []int32 // for each decoration, one more than the index of the one before it on the same value
	coherent      bool    // whether some buffer or image is decorated coherent or volatile
	floatControls bool    // whether an execution mode changes how floats round or flush
}

type facts struct {
	to         ir.Value // what stands for it from now on
	name       int32    // one more than its index in Names
	decoration int32    // one more than the index of its last one in Decorations
	marks      marks

	// A pass may give these any meaning for the instructions of the function in hand, and must set them before it
	// reads them. For module-scope values and for parameters, slot and place stay 0.
	slot, place int32
	link        ir.Value
}

type marks uint16

const (
	decorated  marks = 1 << iota // it has a decoration that may give it a meaning which no pass knows
	changing                     // an input that is not the same at every load
	unsettled                    // a function in which another round may find something
	quiet                        // a function that only works out its result
	pinned                       // a function that is not only called, or a private variable that must stay one
	classified                   // a type whose plain mark is valid
	plain                        // a type whose values can pass through an OpPhi
	dead
)

func (e *editor) reset(m *ir.Module, options Options) {
	e.Builder = ir.Builder{Module: m}
	e.options = options
	e.facts = e.facts[:0]
	e.earlier = e.earlier[:0]
	e.coherent = false
	e.floatControls = false
	e.grow()
	tracesRays := false
	for _, entry := range m.Entries {
		tracesRays = tracesRays || entry.Model >= spirv.ExecutionModelRayGenerationKHR && entry.Model <= spirv.ExecutionModelCallableKHR
		e.floatControls = e.floatControls || slices.ContainsFunc(entry.Modes, func(mode ir.Mode) bool {
			return mode.Kind == spirv.ExecutionModeDenormFlushToZero || mode.Kind == spirv.ExecutionModeRoundingModeRTZ
		})
	}
	for i, d := range m.Decorations {
		e.index(i)
		builtIn := spirv.BuiltIn(d.Arg)
		switch d.Kind {
		case spirv.DecorationBuiltIn: // A shader that traces rays may go on in another subgroup, and with a nearer hit.
			if builtIn == spirv.BuiltInHelperInvocation || tracesRays && builtIn != spirv.BuiltInLaunchIdKHR && builtIn != spirv.BuiltInLaunchSizeKHR {
				e.mark(d.Target, changing)
			}
		case spirv.DecorationVolatile, spirv.DecorationCoherent:
			e.mark(d.Target, changing)
			e.coherent = true
		}
	}
	for i, n := range m.Names {
		if n.Member == ir.Whole {
			e.at(n.Target).name = int32(i + 1)
		}
	}
}

// index enters the decoration i, which is the first that has not been.
func (e *editor) index(i int) {
	d := e.Decorations[i]
	target := e.at(d.Target)
	e.earlier = append(e.earlier, target.decoration)
	target.decoration = int32(i + 1)
	if d.Kind != spirv.DecorationRelaxedPrecision && d.Kind != spirv.DecorationAliasedPointer {
		target.marks |= decorated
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
	if uint(a) >= uint(len(e.facts)) { // So is every literal.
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
		if uint(a) < uint(len(facts)) && facts[a].to != 0 {
			args[i] = facts[a].to
		}
	}
}

func (e *editor) keep(v ir.Value) { e.fn.Body = append(e.fn.Body, v) }

// replace makes another value stand for v.
func (e *editor) replace(v, with ir.Value) {
	e.at(v).to = with
	if e.Debug {
		e.lendName(v, with)
	}
}

// lendName gives one value's name to another, if that is an instruction in a function and has none.
func (e *editor) lendName(from, to ir.Value) {
	if name := e.at(from).name; name != 0 && e.at(to).name == 0 && !e.IsConstant(to) && !e.IsSpecConstant(to) && e.Op(to) != spirv.OpUndef {
		e.Name(to, e.Names[name-1].Text)
		e.at(to).name = int32(len(e.Names))
	}
}

func (e *editor) decorate(d ir.Decoration) {
	e.Decorations = append(e.Decorations, d)
	e.index(len(e.Decorations) - 1)
}

// inherit gives a new value the name and the decorations of another.
func (e *editor) inherit(from, to ir.Value) {
	for i := e.at(from).decoration; i != 0; i = e.earlier[i-1] {
		d := e.Decorations[i-1]
		d.Target = to
		e.decorate(d)
	}
	e.lendName(from, to)
}

// isOrdinary reports whether a load or a store is neither volatile nor coherent by its own flags and operands.
func (e *editor) isOrdinary(v ir.Value) bool {
	const harmless = spirv.MemoryAccessAligned | spirv.MemoryAccessNontemporal | spirv.MemoryAccessNonPrivatePointer
	args := e.Args(v)
	mask := 1
	if e.Op(v) == spirv.OpStore {
		mask = 2
	}
	return e.Inst(v).Flags&(ir.Coherent|ir.Volatile) == 0 && (len(args) <= mask || spirv.MemoryAccess(args[mask].Lit())&^harmless == 0)
}

// escaping returns the operands of v that are not the pointer of an access chain, an ordinary load or an ordinary
// store. Nothing is known of what becomes of a pointer among them.
func (e *editor) escaping(v ir.Value) []ir.Value {
	if op := e.Op(v); op == spirv.OpAccessChain || (op == spirv.OpLoad || op == spirv.OpStore) && e.isOrdinary(v) {
		return e.Args(v)[1:]
	}
	return e.Args(v)
}

// isPlain reports whether values of type t can pass through an OpPhi. It recurses as deep as types nest, which front ends limit.
func (e *editor) isPlain(t ir.Type) bool {
	if v := ir.Value(t); !e.is(v, classified) {
		ok := false
		switch e.Op(v) {
		case spirv.OpTypeBool, spirv.OpTypeInt, spirv.OpTypeFloat, spirv.OpTypeVector, spirv.OpTypeMatrix, spirv.OpTypeCooperativeMatrixKHR:
			ok = true
		case spirv.OpTypePointer:
			ok = e.Args(v)[0] == ir.Lit(spirv.StorageClassPhysicalStorageBuffer)
		case spirv.OpTypeArray:
			ok = e.isPlain(e.Part(t, 0))
		case spirv.OpTypeStruct:
			ok = !slices.ContainsFunc(e.Args(v), func(member ir.Value) bool { return !e.isPlain(ir.Type(member)) })
		}
		e.mark(v, classified)
		if ok {
			e.mark(v, plain)
		}
	}
	return e.is(ir.Value(t), plain)
}

// heldBy returns the type of what a function's variable holds, or 0 if the variable must be left as it is.
func (e *editor) heldBy(v ir.Value) ir.Type {
	if e.Op(v) != spirv.OpVariable || len(e.Args(v)) > 0 || e.is(v, decorated) {
		return 0
	}
	if t, _ := e.Pointee(e.TypeOf(v)); e.isPlain(t) {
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
