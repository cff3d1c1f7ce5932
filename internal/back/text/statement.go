package text

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// function writes one that has been planned.
func (w *Writer) function(f *ir.Func) {
	scope := w.names.openScope()
	w.names.count = 0
	w.flow = flowPrinter{function: f, open: w.flow.open[:0]}
	w.mergeParamCopies()
	for _, param := range f.Params {
		w.Name(param)
	}
	w.put("\n")
	w.noteLine(f.Value)
	w.language.Signature(f)
	w.put(" {\n")
	w.block(&w.plan.arms[0])
	w.Line("}")
	w.names.closeScope(scope)
	w.names.endFunction()
}

// mergeParamCopies finds the variables that the function starts by copying a parameter to. If that is the parameter's
// only use, the two are one in the text, unless the variable changes and the parameter cannot.
func (w *Writer) mergeParamCopies() {
	for _, v := range w.plan.body {
		args := w.Args(v)
		if w.Op(v) != spirv.OpStore || w.Op(args[1]) != spirv.OpFunctionParameter {
			return
		}
		switch {
		case !w.declares(v) || w.at(args[1]).uses != 1:
		case w.Syntax.HasMutableParams || w.Syntax.IsSetOnce != nil && w.Syntax.IsSetOnce(args[0]):
			name := w.Name(args[0])
			w.at(args[1]).name = name
			w.at(v).marks &^= statement
		case w.Index.NameOf(args[1]) == "":
			w.Module.Name(args[1], "initial_"+w.Index.NameOf(args[0]))
		}
	}
}

// block writes the statements of an arm, indented, in a scope of their own.
func (w *Writer) block(a *arm) { w.blockFrom(a.start, a.end) }

func (w *Writer) blockFrom(start, end int32) {
	scope := w.names.openScope()
	w.indent++
	w.statements(start, end)
	w.indent--
	w.names.closeScope(scope)
}

func (w *Writer) statements(start, end int32) {
	for time := w.nextStatement(start, end); time < end; {
		time = w.nextStatement(w.statement(time), end)
	}
}

// nextStatement returns the first time from one on at which something is written, or end.
func (w *Writer) nextStatement(time, end int32) int32 {
	p := &w.plan
	for time < end && p.places[time].declared == 0 && !w.isWritten(time) {
		time++
	}
	return time
}

// isWritten reports whether an instruction is a statement that does something.
func (w *Writer) isWritten(time int32) bool {
	p := &w.plan
	v := p.body[time]
	if !w.is(v, statement) {
		return false
	}
	switch args := w.Args(v); w.Op(v) {
	case spirv.OpStore: // A Param that stays as it is gives a store of a variable to itself.
		return !w.isNestedLoad(args[1], args[0])
	case ir.OpBreak:
		return w.Op(args[0]) != ir.OpIf
	case ir.OpRepeat, ir.OpFallthrough:
		return false
	case spirv.OpReturn:
		return p.places[time].arm != 0
	}
	return true
}

// isNestedLoad reports whether v is written as the very text of a pointer.
func (w *Writer) isNestedLoad(v, pointer ir.Value) bool {
	f := w.at(v)
	isNested := w.Op(v) == spirv.OpLoad && f.marks&statement == 0 && f.spelling == ""
	return isNested && w.IsSamePlace(w.Args(v)[0], pointer)
}

// IsSamePlace reports whether two pointers are one, or are access chains with the same operands.
func (w *Writer) IsSamePlace(a, b ir.Value) bool {
	areChains := w.Op(a) == spirv.OpAccessChain && w.Op(b) == spirv.OpAccessChain
	return a == b || areChains && slices.Equal(w.Args(a), w.Args(b))
}

// statement writes what stands at a time, and returns the time after it.
func (w *Writer) statement(time int32) int32 {
	p := &w.plan
	for variable := p.places[time].declared; variable != 0; variable = w.at(variable).sibling {
		w.StartLine()
		initializer := w.Args(variable)
		w.declareLocal(variable, len(initializer) > 0)
		if len(initializer) > 0 {
			w.put(" = ")
			w.Initializer(initializer[0])
		}
		w.put(";\n")
	}
	if !w.isWritten(time) {
		return time + 1
	}

	v := p.body[time]
	if at := w.Pos(v); at != 0 {
		w.At = at
	}
	op := w.Op(v)
	if ir.IsOwn(op) || ir.IsTerminator(op) {
		return w.control(time)
	}
	if w.initializesNext(time) {
		w.at(v).marks &^= statement
		return time + 1
	}
	if loop := w.loopAfterCounter(time); loop != 0 {
		return w.loop(loop, v)
	}
	w.noteLine(v)
	w.StartLine()
	w.simpleStatement(v)
	w.put(";\n")
	return time + 1
}

// initializesNext reports whether a value that must be an initializer is only that of the variable which the next
// statement declares. Then it needs no name of its own.
func (w *Writer) initializesNext(time int32) bool {
	p := &w.plan
	v := p.body[time]
	if !w.is(v, needsName) || w.at(v).uses != 1 {
		return false
	}
	end := p.arms[p.places[time].arm].end
	next := w.nextStatement(time+1, end)
	if next == end || w.Op(p.body[next]) != spirv.OpStore {
		return false
	}
	return w.Args(p.body[next])[1] == v && w.declares(p.body[next])
}

// simpleStatement writes a declaration, an assignment or a call, without its semicolon.
func (w *Writer) simpleStatement(v ir.Value) {
	f := w.at(v)
	t := w.TypeOf(v)
	switch {
	case w.Op(v) == spirv.OpStore && f.spelling == "":
		w.assignment(v)
	case f.uses > 0:
		w.declareLocal(v, true)
		w.put(" = ")
		w.inConstant++
		w.definition(v)
		w.inConstant--
	case w.Syntax.HasContinuing && t != 0 && w.TypeOp(t) != spirv.OpTypeVoid:
		w.put("_ = ")
		w.definition(v)
	default:
		w.definition(v)
	}
}

// declareLocal takes a name for a variable or a value, and writes its declaration up to the initializer.
func (w *Writer) declareLocal(v ir.Value, hasInitializer bool) {
	local := Local{Value: v, Name: w.LocalName(w.Index.NameOf(v)), Type: w.TypeOf(v), HasInitializer: hasInitializer}
	if w.Op(v) == spirv.OpVariable {
		local.Type = w.pointee(local.Type)
		local.IsVariable = true
	}
	w.at(v).name = local.Name
	w.language.Declare(local)
}

// declares reports whether a statement is a declaration.
func (w *Writer) declares(v ir.Value) bool {
	if w.Op(v) != spirv.OpStore {
		return w.at(v).uses > 0
	}
	variable := w.at(w.Args(v)[0])
	return variable.marks&declaredAtStore != 0 && w.plan.body[variable.firstUse] == v
}

// assignment writes a store: as a declaration, as x += y or x++ if it is that, or else as x = y.
func (w *Writer) assignment(store ir.Value) {
	target := w.Args(store)[0]
	value := w.Args(store)[1]
	if w.declares(store) {
		w.declareLocal(target, true)
		w.put(" = ")
		w.Initializer(value)
		return
	}

	f := *w.at(value)
	isArithmetic := f.marks&(infix|statement) == infix && (f.precedence >= additive || f.precedence == bitwise)
	if !isArithmetic || !w.isNestedLoad(w.Args(value)[0], target) {
		w.Expression(target)
		w.put(" = ")
		w.Expression(value)
		return
	}
	operand := w.Args(value)[1]
	kind, _ := w.KindOf(w.TypeOf(value))
	if n, _ := w.Known(operand); n == 1 && f.precedence == additive && kind != ir.Float {
		w.operand(target, primary)
		w.Print(f.spelling, f.spelling)
		return
	}
	w.Expression(target)
	w.Print(" ", f.spelling, "= ")
	w.Expression(operand)
}
