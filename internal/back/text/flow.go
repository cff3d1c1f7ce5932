package text

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A flowPrinter knows which loops and switches of a function are open in the text.
type flowPrinter struct {
	function *ir.Func
	open     []breakable
}

// A breakable is a statement that 'break' leaves.
//
// The IR can leave a loop from inside a switch, and the languages cannot. Such an exit sets a flag and leaves the
// switch, after which the flag is tested. A continue does the same where the language or the loop's form needs it.
type breakable struct {
	region ir.Value

	// For a switch: the flags, or "". Switches inside one another share them.
	breakFlag, continueFlag string
	// For a loop: its continuing arm, if that is written at each continue.
	copied *arm
}

func (w *Writer) innermost() *breakable { return &w.flow.open[len(w.flow.open)-1] }

func (w *Writer) closeBreakable() { w.flow.open = w.flow.open[:len(w.flow.open)-1] }

// control writes a region or a terminator, and returns the time after it.
func (w *Writer) control(time int32) int32 {
	p := &w.plan
	v := p.body[time]
	args := w.Args(v)
	op := w.Op(v)
	switch op {
	case ir.OpLoop:
		return w.loop(time, 0)
	case ir.OpIf:
		return w.selection(time)
	case ir.OpSwitch:
		return w.switchStatement(time)
	case ir.OpBreak:
		if !w.endsCase(time) {
			w.breakOut(args[0])
		}
	case ir.OpBreakIf, ir.OpBreakUnless:
		w.noteLine(v)
		w.StartLine()
		w.Print("if (")
		w.condition(args[1], op == ir.OpBreakUnless)
		w.Print(") {\n")
		w.indent++
		w.breakOut(args[0])
		w.indent--
		w.Line("}")
	case ir.OpContinue:
		w.continueLoop(p.body[p.arms[p.places[time].arm].region] == args[0])
	case spirv.OpUnreachable:
		w.unreachable(time)
	default:
		w.leave(v)
	}
	return time + 1
}

// endsCase reports whether a Break is the last statement of an arm that the language leaves by itself.
func (w *Writer) endsCase(time int32) bool {
	p := &w.plan
	region := p.body[p.arms[p.places[time].arm].region]
	isOwn := w.Args(p.body[time])[0] == region && w.Op(region) == ir.OpSwitch
	return isOwn && (w.Syntax.HasContinuing || w.isBlock(region))
}

func (w *Writer) breakOut(region ir.Value) {
	if inner := w.innermost(); inner.region != region {
		w.Line(inner.breakFlag, " = true;")
	}
	w.Line("break;")
}

// continueLoop goes on with the innermost loop. At the end of its body that takes no statement.
func (w *Writer) continueLoop(isAtEnd bool) {
	inner := *w.innermost()
	if inner.continueFlag != "" {
		w.Line(inner.continueFlag, " = true;")
		w.Line("break;")
		return
	}
	if inner.copied != nil {
		w.statements(inner.copied.start, inner.copied.end)
	}
	if !isAtEnd {
		w.Line("continue;")
	}
}

// unreachable writes what a compiler that cannot tell wants there: the end of a case, or a function's return.
func (w *Writer) unreachable(time int32) {
	p := &w.plan
	a := p.places[time].arm
	result := w.TypeOf(w.flow.function.Value)
	switch {
	case a == 0 && w.TypeOp(result) != spirv.OpTypeVoid:
		w.returnValue(w.Zero(result))
	case a != 0 && w.Op(p.body[p.arms[a].region]) == ir.OpSwitch && !w.Syntax.HasContinuing:
		w.Line("break;")
	}
}

// leave writes a return, or a terminator that has a spelling.
func (w *Writer) leave(v ir.Value) {
	w.noteLine(v)
	switch {
	case w.at(v).spelling != "":
		w.StartLine()
		w.definition(v)
		w.Print(";\n")
	case w.Op(v) == spirv.OpReturnValue:
		w.returnValue(w.Args(v)[0])
	default:
		w.Line("return;")
	}
}

func (w *Writer) returnValue(v ir.Value) {
	w.StartLine()
	w.Print("return ")
	w.Expression(v)
	w.Print(";\n")
}

func (w *Writer) isEmpty(a *arm) bool { return w.nextStatement(a.start, a.end) == a.end }

// selection writes an If. An else that holds nothing but another becomes 'else if'.
func (w *Writer) selection(time int32) int32 {
	p := &w.plan
	after := p.firstArm(time).after
	w.noteLine(p.body[time])
	w.StartLine()
	for {
		first := p.firstArm(time)
		var second *arm
		if first.next != 0 && !w.isEmpty(&p.arms[first.next]) {
			second = &p.arms[first.next]
		}
		isNegated := second != nil && w.isEmpty(first)
		if isNegated {
			first = second
			second = nil
		}
		w.Print("if (")
		w.condition(w.Args(p.body[time])[0], isNegated)
		w.Print(") {\n")
		w.block(first)
		if second == nil {
			break
		}

		w.StartLine()
		w.Print("} else ")
		time = w.onlySelection(second)
		if time == 0 {
			w.Print("{\n")
			w.block(second)
			break
		}
	}
	w.Line("}")
	return after
}

// onlySelection returns the time of the If that is all of an arm, or 0.
func (w *Writer) onlySelection(a *arm) int32 {
	p := &w.plan
	time := w.nextStatement(a.start, a.end)
	if w.Op(p.body[time]) != ir.OpIf || p.places[time].declared != 0 {
		return 0
	}
	rest := w.nextStatement(p.firstArm(time).after, a.end)
	if rest == a.end || w.Op(p.body[rest]) == spirv.OpUnreachable {
		return time
	}
	return 0
}

// switchStatement writes a Switch, with the flags of the exits that go through it.
func (w *Writer) switchStatement(time int32) int32 {
	p := &w.plan
	region := p.body[time]
	first := p.firstArm(time)
	b := breakable{region: region}
	if first.breaksLoop || first.continuesLoop {
		outer := *w.innermost()
		b.breakFlag = outer.breakFlag
		b.continueFlag = outer.continueFlag
		isOutermost := w.Op(outer.region) == ir.OpLoop
		if isOutermost && first.breaksLoop {
			b.breakFlag = w.flag("leaves_loop")
		}
		isDoWhile := first.holdsBlock && !w.Syntax.HasContinuing
		cannotContinue := !w.Syntax.HasContinueInSwitch || isDoWhile || outer.copied != nil
		if isOutermost && first.continuesLoop && cannotContinue {
			b.continueFlag = w.flag("continues_loop")
		}
	}

	w.noteLine(region)
	w.flow.open = append(w.flow.open, b)
	if w.isBlock(region) && !w.Syntax.HasContinuing {
		w.Line("do {")
		w.block(first)
		w.Line("} while (false);")
	} else {
		w.cases(region, first)
	}
	w.closeBreakable()

	isOutermost := len(w.flow.open) > 0 && w.Op(w.innermost().region) == ir.OpLoop
	if first.breaksLoop {
		w.whenSet(b.breakFlag, func() { w.Line("break;") })
	}
	switch {
	case !first.continuesLoop || b.continueFlag == "":
	case isOutermost:
		w.whenSet(b.continueFlag, func() { w.continueLoop(false) })
	default:
		w.whenSet(b.continueFlag, func() { w.Line("break;") })
	}
	return first.after
}

// flag declares a Boolean variable that is false, and returns its name.
func (w *Writer) flag(wanted string) string {
	local := Local{Name: w.LocalName(wanted), Type: w.Bool(), IsVariable: true, HasInitializer: true}
	w.StartLine()
	w.language.Declare(local)
	w.Print(" = false;\n")
	return local.Name
}

func (w *Writer) whenSet(flag string, body func()) {
	w.Line("if (", flag, ") {")
	scope := w.names.openScope()
	w.indent++
	body()
	w.indent--
	w.names.closeScope(scope)
	w.Line("}")
}

// cases writes a switch statement.
func (w *Writer) cases(region ir.Value, first *arm) {
	args := w.Args(region)
	labels := make([][]ir.Value, w.Arms(region)) // by arm; 0 stands for the default
	for i := 2; i < len(args); i += 2 {
		labels[args[i+1].Lit()] = append(labels[args[i+1].Lit()], args[i])
	}
	labels[args[1].Lit()] = append(labels[args[1].Lit()], 0)

	w.StartLine()
	w.Print("switch (")
	w.Expression(args[0])
	w.Print(") {\n")
	w.indent++
	a := first
	for _, list := range labels {
		if len(list) > 0 {
			w.labels(list)
		} else { // Only a Fallthrough reaches it.
			w.Line("{")
		}
		w.block(a)
		w.Line("}")
		a = &w.plan.arms[a.next]
	}
	w.indent--
	w.Line("}")
}

// labels writes those of one arm, and its opening brace.
func (w *Writer) labels(list []ir.Value) {
	w.StartLine()
	for i, label := range list {
		isListed := w.Syntax.HasContinuing && i > 0
		switch {
		case isListed:
			w.Print(", ")
		case i > 0:
			w.Print(":\n")
			w.StartLine()
		}
		if label == 0 {
			w.Print("default")
			continue
		}
		if !isListed {
			w.Print("case ")
		}
		w.Expression(label)
	}
	w.Print(": {\n")
}
