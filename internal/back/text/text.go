// Package text is what the back ends for MSL, HLSL, GLSL and WGSL share. A module goes in, and the text of its
// functions comes out. A back end adds only spelling, resources and entry points, by implementing Language.
//
// The IR is first rewritten until it can be printed without thinking. For each function:
//
//  1. Raising gives every instruction a spelling, such as "mix($0, $1, $2)", or replaces it by others that have one.
//     The language decides, and leaves the rest to Common. A region that only chooses a value becomes && or ?:.
//  2. Params become variables, and control flow that the language lacks is replaced.
//  3. Planning goes backwards through the code. It drops what is unused, decides which values are nested in the
//     expression that uses them and which get a name, and finds where each variable is declared.
//  4. Printing goes forwards. It finds for and while, and gives out names.
//
// So this IR comes out as the line below it, since each value has one use and crosses no write:
//
//	%1 = Load f32 %a
//	%2 = FAdd f32 %1 f32(1)
//	%3 = GLSLSqrt f32 %2
//	Store %b %3
//
//	float b = sqrt(a + 1.0);
//
// Types, constants and helper functions are declared when the text first needs them, so nothing unused is written.
package text

import (
	"fmt"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A Language is what a back end tells a Writer. A method that writes does so through the Writer's Print.
type Language interface {
	// IsReserved reports whether a name is a keyword, a built-in or a macro, or may be one.
	IsReserved(name string) bool

	// Raise gives an instruction or a constant its spelling, with As or Operator, and returns it. Or else it adds other
	// instructions and returns the one that stands for it, or 0 if it has no result; those are then raised in turn.
	// The integer operands of an instruction have the signedness that its operation means.
	Raise(v ir.Value) ir.Value

	// TypeName returns how a type is spelled. It is called once for each, and never for a structure.
	TypeName(t ir.Type) string
	// DeclareStruct writes the declaration of a structure. Writer.Members has the names of its members.
	DeclareStruct(t ir.Type, name string)
	// DeclareConstant writes the declaration of a module-scope constant or specialization constant, whose initializer
	// Writer.Initializer writes.
	DeclareConstant(c ir.Value, name string)
	// Declare writes the declaration of a local, up to where its initializer would start.
	Declare(local Local)
	// Signature writes the head of a function, up to its opening brace. Writer.Name has the names.
	Signature(f *ir.Func)
}

// A Local is a variable of a function, or a value that gets a name there.
type Local struct {
	Value      ir.Value
	Name       string
	Type       ir.Type // for a variable, of what it holds
	IsVariable bool
	// HasInitializer says that a value follows, from which WGSL infers the type.
	HasInitializer bool
}

// Syntax says where the statements and expressions of the languages differ.
type Syntax struct {
	Name string // of the language, for messages

	// HasContinuing is for WGSL's statements: loop and continuing in the place of do-while, one step in a for, cases
	// that need no break, '_ =' to drop a value, and a '<' among arguments that would open a list of templates.
	HasContinuing bool
	// HasPointers says that a pointer is passed as &x and used as *p. Otherwise it is a reference, or inout.
	HasPointers bool

	// HasMutableParams says that a function may assign to a parameter that it takes by value.
	HasMutableParams bool

	// MembersHideTypes says that a member cannot have the name of a structure.
	MembersHideTypes bool

	HasFallthrough      bool
	HasContinueInSwitch bool
	HasConditional      bool // whether c ? a : b evaluates only one of a and b
	HasShortCircuit     bool // whether && and || evaluate their right operand only if it matters
	HasPrecise          bool // whether a local can be declared precise, so that a Precise value needs a name
	SignedWraps         bool // whether signed overflow is defined; otherwise such arithmetic is done unsigned

	// IsSetOnce, if it is not nil, reports whether a variable keeps its first value and nothing takes its address.
	IsSetOnce func(variable ir.Value) bool
	// IsKeyword, if it is not nil, reports the only names that a member cannot have.
	IsKeyword func(name string) bool

	// MayEvaluateBothArms says that only some of the language's compilers keep the promises of HasConditional and
	// HasShortCircuit. Then code goes under those operators only if it does no harm to run it anyway.
	MayEvaluateBothArms bool

	// LineDirective is a format that takes a line's number and the quoted name of its file, or "".
	LineDirective string
}

// A Writer holds the storage that one module after another is written in. The zero Writer is ready for Reset.
//
// Its Builder stands at the instruction in hand while that is raised.
type Writer struct {
	ir.Builder
	Index  ir.Index
	Job    *Job
	Syntax *Syntax
	Result Result

	language Language
	facts    []facts // by ir.Value
	names    namer
	members  map[ir.Type][]ir.Member
	helpers  map[helperKey]ir.Value
	snippets map[string]string
	layouts  layouts
	scratch  ir.Func // where constants are raised

	memberLists arena.Arena[ir.Member]
	reach       reachWalk
	stageLists  stageStorage
	evaluated   []ir.Value // what operands has last returned

	plan plan // of the function in hand
	flow flowPrinter

	out          []byte // the text in hand
	declarations []byte // of types, constants and snippets, each after those that it needs
	indent       int
	inConstant   int // how deep in an initializer the text in hand is
	line         sourceLine
}

// facts are what the Writer knows about a value or a type.
type facts struct {
	spelling string // a template or an operator; for a type, its name
	name     string // once it has been given one

	to ir.Value // what stands for it since it was raised

	// What planning finds. A time is a place in the function's body.
	uses      int32
	lastUse   int32    // the latest time at which it is evaluated
	useArm    int32    // the arm in which that is
	firstUse  int32    // of a variable
	nextWrite int32    // of a variable, from the instruction in hand on
	sibling   ir.Value // the next variable that is declared at the same place; for a Param, see forwardLoopResults

	marks      marks
	precedence precedence
	effects    ir.Effects // of an instruction with a spelling of its own, or of calling a function
	depth      uint8      // in the expression that it is nested in
}

type marks uint16

const (
	raised          marks = 1 << iota
	infix                 // its spelling is a binary operator
	needsName             // its spelling is valid only as an initializer
	hasOwnEffects         // its effects are in the facts, and not those of its operation
	lazy                  // it must be nested, since only the expression around it says whether it is evaluated
	guarded               // the expression around it may not evaluate it
	statement             // it is written where it stands, and not in an expression
	onlyLocal             // it writes to no memory but local variables
	declaredAtStore       // a variable that its first store declares
	staysInRange          // a signed sum that cannot overflow
	inline                // a constant that has been raised, and is written out wherever it is used
	reached
	wrapped    // a laid-out array whose elements are each in a structure
	unlikeTwin // one whose elements are declared otherwise than a plain array's
)

// Reset readies the Writer for a job.
func (w *Writer) Reset(job *Job, language Language, syntax *Syntax) {
	m := job.Module
	w.Builder = ir.Builder{Module: m}
	w.Index.Reset(m)
	w.Job = job
	w.Syntax = syntax
	w.Result = Result{}
	w.language = language

	clear(w.facts) // Their strings would keep an earlier source alive.
	w.facts = w.facts[:0]
	w.names.reset()
	w.members = arena.Emptied(w.members)
	w.helpers = arena.Emptied(w.helpers)
	w.snippets = arena.Emptied(w.snippets)
	w.layouts.reset()
	w.reach.reset()
	w.stageLists.reset()
	w.memberLists.Reset()
	w.out = w.out[:0]
	w.declarations = w.declarations[:0]
	w.indent = 0
	w.inConstant = 0
	w.line = sourceLine{}
	w.nameLongConstants()
}

// at returns the facts about v. The pointer is good until an instruction is added.
func (w *Writer) at(v ir.Value) *facts {
	if int(v) >= len(w.facts) {
		w.grow()
	}
	return &w.facts[v]
}

// grow gives each value its facts. The storage past their end is all zeros.
func (w *Writer) grow() {
	const spare = 16
	length := w.Len() + spare
	w.facts = arena.Reserve(w.facts, length-len(w.facts))[:length]
}

func (w *Writer) is(v ir.Value, m marks) bool { return w.at(v).marks&m != 0 }
func (w *Writer) mark(v ir.Value, m marks)    { w.at(v).marks |= m }

// Unsupported ends the compile, because the language cannot express something. The message is about where v comes from
// or, if that is not known, about the instruction in hand.
func (w *Writer) Unsupported(v ir.Value, format string, args ...any) {
	at := w.At
	if v != 0 && w.Pos(v) != 0 {
		at = w.Pos(v)
	}
	source.Abortf(source.Unsupported, source.Span{Start: at, End: at},
		"%s cannot be expressed in %s", fmt.Sprintf(format, args...), w.Syntax.Name)
}

// Functions raises the functions that some entry points reach, and returns their text, with that of the helpers that
// they turn out to need. It is good until the next job. A back end names the module-scope variables first, so that no
// local takes their names.
func (w *Writer) Functions(entries ...ir.Entry) []byte {
	funcs := w.ReachedFuncs(entries...)
	for _, f := range funcs {
		w.Name(f.Value)
	}

	known := len(w.Funcs)
	for _, f := range funcs {
		w.prepare(f)
	}
	for i := known; i < len(w.Funcs); i++ { // A helper may need further helpers.
		w.prepare(w.Funcs[i])
	}
	if len(w.Funcs) > known {
		funcs = w.ReachedFuncs(entries...)
		for _, f := range funcs {
			w.Name(f.Value)
		}
	}

	start := len(w.out)
	for _, f := range funcs {
		w.Poll()
		w.planFunction(f)
		w.function(f)
	}
	return w.out[start:len(w.out):len(w.out)] // The text in hand goes on after it.
}

// prepare rewrites a function so that it can be planned and printed.
func (w *Writer) prepare(f *ir.Func) {
	w.Poll()
	hasLoops := w.Uses(ir.OpLoop)
	if hasLoops && !w.Syntax.SignedWraps {
		w.findCounters(f)
	}
	if hasLoops && !w.Syntax.HasContinuing {
		w.gatherContinues(f)
	}
	w.raiseFunction(f)
	w.removeParams(f)
	if !w.Syntax.HasFallthrough && w.Uses(ir.OpFallthrough) {
		w.removeFallthrough(f)
		w.raiseFunction(f)
	}
}

// Declarations returns those of the types, constants and snippets that the text so far has needed.
func (w *Writer) Declarations() []byte { return w.declarations }
