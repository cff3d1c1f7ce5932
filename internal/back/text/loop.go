package text

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A loopForm says how a Loop is written. The IR's has a body and a continuing arm, either of which may break:
//
//   - A conditional break that starts the body becomes the condition of a for or a while.
//   - A continuing arm of a few assignments becomes the step of a for, and one that only tests, a do-while.
//   - Any other is WGSL's continuing, or else is written at each continue.
type loopForm struct {
	body, continuing *arm

	start    int32    // the time at which the rest of the body starts
	head     ir.Value // the conditional break that starts the body, or 0
	tail     ir.Value // the one that is all of the continuing arm, or 0
	hasSteps bool     // whether the continuing arm is a for's step
	isEmpty  bool     // whether it does nothing
}

// maxSteps is the most statements in the step of a for.
const maxSteps = 3

func isConditionalBreak(op spirv.Op) bool { return op == ir.OpBreakIf || op == ir.OpBreakUnless }

func (w *Writer) formOf(loop int32) loopForm {
	p := &w.plan
	body := p.firstArm(loop)
	form := loopForm{body: body, continuing: &p.arms[body.next], start: body.start}

	steps := 0
	areSimple := !body.isSeenLater
	var last ir.Value
	end := form.continuing.end
	for time := w.nextStatement(form.continuing.start, end); time < end; time = w.nextStatement(time+1, end) {
		last = p.body[time]
		if w.Op(last) == spirv.OpUnreachable {
			break
		}
		steps++
		areSimple = areSimple && !ir.IsOwn(w.Op(last)) && !w.declares(last)
	}
	limit := maxSteps
	if w.Syntax.HasContinuing {
		limit = 1
	}
	form.isEmpty = steps == 0
	form.hasSteps = areSimple && steps > 0 && steps <= limit

	first := w.nextStatement(body.start, body.end)
	isTestedLast := steps == 1 && isConditionalBreak(w.Op(last)) && !body.isSeenLater
	switch {
	case w.Syntax.HasContinuing && !form.isEmpty && !form.hasSteps:
	case first < body.end && isConditionalBreak(w.Op(p.body[first])):
		form.head = p.body[first]
		form.start = first + 1
	case isTestedLast:
		form.tail = last
	}
	return form
}

// loopAfterCounter returns the time of the loop whose for a statement can start, or 0. It must declare a variable
// that nothing after the loop uses.
func (w *Writer) loopAfterCounter(time int32) int32 {
	p := &w.plan
	store := p.body[time]
	if w.Op(store) != spirv.OpStore || !w.declares(store) {
		return 0
	}
	end := p.arms[p.places[time].arm].end
	next := w.nextStatement(time+1, end)
	if next == end || w.Op(p.body[next]) != ir.OpLoop || p.places[next].declared != 0 {
		return 0
	}
	if w.at(w.Args(store)[0]).lastUse < p.firstArm(next).after && w.formOf(next).hasSteps {
		return next
	}
	return 0
}

// loop writes the Loop at a time, and returns the time after it. The counter is the store that starts a for, or 0.
func (w *Writer) loop(time int32, counter ir.Value) int32 {
	region := w.plan.body[time]
	form := w.formOf(time)
	isApart := !form.isEmpty && !form.hasSteps && form.tail == 0
	b := breakable{region: region}
	if isApart && !w.Syntax.HasContinuing {
		b.copied = form.continuing
	}
	w.flow.open = append(w.flow.open, b)
	scope := w.names.openScope()

	w.noteLine(region)
	w.StartLine()
	if attribute := w.at(region).name; attribute != "" {
		w.Print(attribute, " ")
	}
	w.loopHead(form, counter)
	w.indent++
	w.statements(form.start, form.body.end)
	if isApart && w.Syntax.HasContinuing {
		w.continuing(form.continuing)
	}
	w.indent--
	w.StartLine()
	w.Print("}")
	if form.tail != 0 {
		w.Print(" while (")
		w.goesOn(form.tail)
		w.Print(");")
	}
	w.Print("\n")

	w.names.closeScope(scope)
	w.closeBreakable()
	return form.body.after
}

// SetAttribute gives a Loop a text that is written before its statement.
func (w *Writer) SetAttribute(loop ir.Value, attribute string) { w.at(loop).name = attribute }

func (w *Writer) loopHead(form loopForm, counter ir.Value) {
	switch {
	case form.hasSteps:
		w.Print("for (")
		if counter != 0 {
			w.simpleStatement(counter)
		}
		w.Print("; ")
		if form.head != 0 {
			w.goesOn(form.head)
		}
		w.Print("; ")
		w.steps(form.continuing)
		w.Print(") {\n")
	case form.head != 0:
		w.Print("while (")
		w.goesOn(form.head)
		w.Print(") {\n")
	case form.tail != 0:
		w.Print("do {\n")
	case w.Syntax.HasContinuing:
		w.Print("loop {\n")
	default:
		w.Print("while (true) {\n")
	}
}

// goesOn writes the condition under which a conditional break does not break.
func (w *Writer) goesOn(exit ir.Value) { w.condition(w.Args(exit)[1], w.Op(exit) == ir.OpBreakIf) }

func (w *Writer) steps(a *arm) {
	count := 0
	for time := w.nextStatement(a.start, a.end); time < a.end; time = w.nextStatement(time+1, a.end) {
		if v := w.plan.body[time]; !ir.IsTerminator(w.Op(v)) {
			w.separate(count)
			w.simpleStatement(v)
			count++
		}
	}
}

// continuing writes WGSL's statement of that name. Its 'break if' must come last, but the variables of the loop's
// Params are set after the IR's. They matter only if the loop goes on, so the condition is kept in a name meanwhile.
func (w *Writer) continuing(a *arm) {
	p := &w.plan
	test := a.end - 1
	for test >= a.start && (p.places[test].arm != p.places[a.start].arm || !isConditionalBreak(w.Op(p.body[test]))) {
		test--
	}
	w.Line("continuing {")
	w.indent++
	if test < a.start {
		w.statements(a.start, a.end)
	} else {
		w.statements(a.start, test)
		exit := p.body[test]
		condition := w.Capture(func() { w.condition(w.Args(exit)[1], w.Op(exit) == ir.OpBreakUnless) })
		if w.nextStatement(test+1, a.end) < a.end {
			name := w.LocalName("is_done")
			w.StartLine()
			w.language.Declare(Local{Name: name, Type: w.Bool(), HasInitializer: true})
			w.Print(" = ", condition, ";\n")
			condition = name
			w.statements(test+1, a.end)
		}
		w.Line("break if ", condition, ";")
	}
	w.indent--
	w.Line("}")
}
