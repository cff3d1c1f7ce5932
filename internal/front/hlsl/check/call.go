package check

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
)

// An invocation is a call whose callee is still to be chosen.
type invocation struct {
	name   *syntax.Expr
	object *Expr // nil unless one is written
	args   []*Expr
}

func (c *Checker) call(e *syntax.Expr) *Expr {
	in := invocation{name: e.X}
	var sym *symbol
	switch e.X.Kind {
	case syntax.Member:
		in.object = c.opened(c.value(e.X.X))
		c.recorder.mention(mention{name: e.X, receiver: in.object.Type})
	case syntax.Name:
		if e.X.X != nil || c.lookup(e.X.Text) != nil {
			sym = c.resolve(e.X)
		}
	}
	in.args = c.exprLists.Make(len(e.Args))
	for i, arg := range e.Args {
		in.args[i] = c.expr(arg)
	}
	if sym == nil && e.X.Kind == syntax.Name {
		sym = c.besideArguments(&in)
	}
	switch {
	case in.object != nil && in.object.Type.Kind == StructKind:
		sym = c.memberSymbol(in.object.Type, e.X)
	case in.object != nil:
		return c.callMethod(&in)
	case e.X.Kind == syntax.TypeName:
		return c.constructor(c.typeOf(e.X.Type, nil).Type, in.args, e.Span)
	case sym != nil && sym.isType():
		return c.constructor(c.namedType(sym, e.X).Type, in.args, e.Span)
	}
	if sym != nil && sym.isFunction() {
		return c.callOverload(sym, &in)
	}
	callee := c.value(e.X)
	if callee.Type.Kind != StructKind {
		c.fail(e.Span, "a value of type %s cannot be called", callee.Type)
	}
	return c.callOperator(cpp.LeftParen, e.Span, callee, in.args...)
}

// besideArguments finds a function that is not in sight in the namespaces of the structures that it is given.
func (c *Checker) besideArguments(in *invocation) *symbol {
	for _, arg := range in.args {
		for s := arg.Type.scope; s != nil; s = s.parent {
			if sym := s.names[in.name.Text]; sym != nil && s.owner == nil && sym.isFunction() {
				return sym
			}
		}
	}
	return c.resolve(in.name)
}

func (c *Checker) constructor(t *Type, args []*Expr, at source.Span) *Expr {
	switch {
	case len(args) == 0:
		c.fail(at, "a constructor needs arguments; '(%s)0' is zero", t.Spelling())
	case len(args) == 1 && !t.IsNumeric(), len(args) == 1 && t.Kind == ScalarKind && args[0].Type.isSingle():
		return c.cast(args[0], t, at)
	case len(args) == 1 && args[0].Type == t:
		return c.node(Convert, at, t, args[0])
	case !t.IsNumeric():
		c.fail(at, "only scalars, vectors and matrices have constructors; %s takes a list in braces", t)
	}
	return c.construct(t, args, at)
}

func (c *Checker) callOperator(op cpp.Kind, at source.Span, object *Expr, args ...*Expr) *Expr {
	name := &syntax.Expr{Kind: syntax.Name, Span: at, Text: syntax.OperatorName(op)}
	sym := object.Type.scope.find(name.Text)
	if sym == nil {
		c.fail(at, "%s has no %s", object.Type, quote(name.Text))
	}
	return c.callOverload(sym, &invocation{name: name, object: object, args: args})
}

func typesOf(args []*Expr) []*Type {
	types := make([]*Type, len(args))
	for i, arg := range args {
		types[i] = arg.Type
	}
	return types
}

func listTypes(types []*Type) string {
	words := make([]string, len(types))
	for i, t := range types {
		words[i] = t.Spelling()
	}
	return "(" + strings.Join(words, ", ") + ")"
}

// callOverload calls the function, the instance of a template or the intrinsic that the arguments fit best.
func (c *Checker) callOverload(sym *symbol, in *invocation) *Expr {
	if len(sym.functions) == 0 && sym.templates == nil && sym.intrinsic != nil {
		return c.callIntrinsic(sym.intrinsic, in)
	}
	var best, rival *Function
	least := 0
	consider := func(f *Function, penalty int) {
		cost := c.callCost(f, in)
		if cost == impossible {
			return
		}
		cost = 4*cost + penalty
		switch {
		case best == nil || cost < least:
			best = f
			rival = nil
			least = cost
		case cost == least && f != best:
			rival = f
		}
	}
	if !in.name.IsTemplate {
		for _, f := range sym.functions {
			consider(f, 0)
		}
	}
	for _, t := range sym.templates {
		if f := c.instantiateFunction(t, c.arguments(in.name.Args), typesOf(in.args), in.name.Span); f != nil {
			consider(f, 1+int(truth(t.takesAnything())))
		}
	}
	if sym.intrinsic != nil && (best == nil || 4*c.intrinsicCost(sym.intrinsic, in) < least) {
		return c.callIntrinsic(sym.intrinsic, in)
	}
	switch {
	case best == nil:
		c.failOverload(sym, in)
	case rival != nil:
		c.errorf(in.name.Span, "the call of %s with %s is ambiguous", quote(in.name.Text), listTypes(typesOf(in.args))).
			Notef(best.Span, "this overload fits").Notef(rival.Span, "this one fits as well")
		panic(abandon{})
	}
	return c.callFunction(best, in)
}

// takesAnything reports whether no parameter of a template of functions asks for a shape, as vector<T, N> does.
func (t *template) takesAnything() bool {
	for _, p := range t.decl.Members {
		if p.Type.Name.IsTemplate || len(p.Dims) > 0 {
			return false
		}
	}
	return true
}

func (c *Checker) callCost(f *Function, in *invocation) (sum int) {
	if len(in.args) > len(f.Params) || len(in.args) < len(f.Params) && !f.Params[len(in.args)].hasDefault() {
		return impossible
	}
	for i, arg := range in.args {
		cost := c.argumentCost(arg.Type, f.Params[i])
		if cost == impossible {
			return impossible
		}
		sum += cost
	}
	if f.This != nil && in.object != nil && f.decl.IsConst != (whyReadOnly(in.object) != "") {
		sum += costOfLiteral
	}
	return sum
}

func (c *Checker) argumentCost(t *Type, p *Variable) int {
	if !p.Modifiers.Has(syntax.Out) {
		return c.cost(t, p.Type)
	}
	if t.Inherits(p.Type) {
		return costOfWidening
	}
	back := c.cost(p.Type, t)
	if c.cost(t, p.Type) == impossible {
		return impossible
	}
	return back
}

func (c *Checker) failOverload(sym *symbol, in *invocation) {
	const mostNotes = 8
	d := c.errorf(in.name.Span, "no overload of %s takes %s", quote(in.name.Text), listTypes(typesOf(in.args)))
	for _, f := range sym.functions[:min(len(sym.functions), mostNotes)] {
		var types []*Type
		for _, p := range f.Params {
			types = append(types, p.Type)
		}
		d.Notef(f.Span, "this one takes %s", listTypes(types))
	}
	for _, t := range sym.templates[:min(len(sym.templates), mostNotes)] {
		d.Notef(t.decl.Span, "this template has no instance that fits")
	}
	panic(abandon{})
}

func (c *Checker) callFunction(f *Function, in *invocation) *Expr {
	at := in.name.Span
	e := c.node(Call, at, f.Result)
	e.Function = f
	c.recorder.mention(mention{name: in.name, callee: f})
	e.Args = c.exprLists.Make(len(f.Params) + 1)[:0]
	if f.This != nil {
		e.Args = append(e.Args, c.receiver(f, in))
	}
	for i, p := range f.Params {
		switch {
		case i >= len(in.args):
			e.Args = append(e.Args, c.defaultOf(f, p))
		case p.Modifiers.Has(syntax.Out):
			e.Args = append(e.Args, c.output(in.args[i], p.Type))
		default:
			e.Args = append(e.Args, c.implicit(in.args[i], p.Type))
		}
		if root := e.Args[len(e.Args)-1].place().Root(); root != nil {
			c.noteReference(root, p)
		}
	}
	if c.function != nil {
		c.function.calls = append(c.function.calls, call{callee: f, at: at})
	}
	if f.hasEffects || !f.isChecked {
		c.writes++
	}
	if f.instance != nil {
		c.enqueue(f)
	}
	return e
}

// noteReference marks a variable that a parameter takes by its address: for an atomic operation, or for an inline
// instruction, which may write it.
func (c *Checker) noteReference(v, parameter *Variable) {
	if parameter.IsAtomic {
		c.mark(v, &v.IsAtomic)
	}
	if parameter.Attribute("vk::ext_reference") != nil && whyConstant(v) == "" {
		c.mark(v, &v.IsWritten)
		v.writes++
		c.writes++
	}
}

// place returns what an Output writes, and any other expression as it is.
func (e *Expr) place() *Expr {
	if e.Kind == Output {
		return e.Args[0]
	}
	return e
}

// receiver returns the object of a method. It is an Output if the method may change it, and it can be changed.
func (c *Checker) receiver(f *Function, in *invocation) *Expr {
	object := in.object
	if object == nil {
		object = c.this(in.name.Span, quote(f.Name))
	}
	object = c.implicit(object, f.This.Type)
	if (f.This.IsWritten || !f.isChecked) && whyReadOnly(object) == "" {
		return c.output(object, object.Type)
	}
	return object
}

// output returns an argument that a call writes a value of type t to.
func (c *Checker) output(place *Expr, t *Type) *Expr {
	if place.Type.Inherits(t) {
		place = c.convert(place, t)
	}
	if place.Kind == Convert && place.Type.IsNumeric() && place.Args[0].Type.IsNumeric() {
		n := place.Type.Leaves
		place = place.Args[0] // A cast changes nothing that the call would not, unless it takes only a part.
		if place.Type.Kind == VectorKind && n < place.Type.Leaves {
			place = c.swizzle(place, []uint8{0, 1, 2}[:n], place.Span)
		}
	}
	if c.cost(t, place.Type) == impossible {
		c.fail(place.Span, "cannot convert the output %s to %s", t, place.Type)
	}
	if place.Type.Handles == 0 || place.Root() == nil || place.Root().Storage != Bound {
		c.needWritable(place, place.Span)
	}
	return c.node(Output, place.Span, t, place)
}
