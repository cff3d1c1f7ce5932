package check

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/constant"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The syntax f(a, b) is one of three things, by what f names: a call to the module's own function, a call to a built-in
// function (builtin.go), or a constructor of a type (construct.go).

// call checks a call, whose type may be Void.
func (c *Checker) call(n syntax.NodeID) {
	callee := c.Nodes[n].X
	e := &c.Exprs[n]
	ok := true
	for _, arg := range c.Arguments(n) {
		x := c.value(arg)
		e.Phase = max(e.Phase, x.Phase)
		ok = ok && x.Type != types.Invalid
	}
	id := c.Nodes[callee].Decl
	var p predeclared
	if id == 0 {
		p = c.predeclared(callee)
	}
	switch kind := c.Decls[id].Kind; {
	case kind == syntax.Func:
		c.userCall(n, id)
	case p.kind == functionName:
		e.Builtin = builtin.ID(p.value)
		if ok {
			c.builtinCall(n)
		}
	case (p.kind == numericGenerator || p.kind == arrayGenerator) && c.Nodes[callee].List == 0:
		if ok {
			c.construct(n, c.inferredType(n, p))
		}
	case kind == syntax.Struct || kind == syntax.Alias || p.kind >= typeName:
		t := c.typeOf(callee)
		if ok {
			c.construct(n, t)
		}
	default:
		c.reportMisuse(callee, asCallee)
	}
}

// callStatement checks a call whose result, if it has one, is thrown away.
func (c *Checker) callStatement(n syntax.NodeID) {
	c.call(n)
	callee := c.Nodes[n].X
	e := &c.Exprs[n]
	id := c.Nodes[callee].Decl
	mustUse := e.Builtin == builtin.None || e.Builtin.Is(builtin.MustUse)
	if c.Decls[id].Kind == syntax.Func {
		mustUse = c.functions[c.Objects[id].function].mustUse
	}
	if mustUse && e.Type != types.Invalid && e.Type != types.Void {
		c.body.lacksReturn = true
		c.declaredAt(c.errorf(n, "the result of %s must be used", c.text(callee)), id).
			Hintf("assign it to something, or to '_' to throw it away")
	}
}

// userCall checks a call to one of the module's functions. The caller takes on the callee's limits on stages.
func (c *Checker) userCall(n syntax.NodeID, id syntax.DeclID) {
	d := &c.Decls[id]
	o := &c.Objects[id]
	e := &c.Exprs[n]
	callee := c.Nodes[n].X
	args := c.Arguments(n)
	fn := &c.functions[o.function]
	closesCycle := o.function == 0 || id == c.global // That has been reported.
	if closesCycle || !c.templateArguments(callee, 0, 0, "") {
		c.silenced = c.global
		return
	}
	if fn.isEntry {
		c.declaredAt(c.errorf(callee, "%s is an entry point, so it cannot be called", c.quoted(id)), id).
			Hintf("move what both need into a plain function")
		return
	}
	e.Type = o.Type
	e.Phase = Runtime
	if count := int(d.End - d.First); len(args) != count {
		takes := source.Count(count, "argument")
		c.declaredAt(c.errorf(n, "%s takes %s, and the call has %d", c.quoted(id), takes, len(args)), id)
		return
	}
	for i, param := range d.Children() {
		want := c.Objects[param].Type
		got := c.Exprs[args[i]].Type
		if !c.convert(args[i], want) && !c.shrinksBuffer(got, want) {
			c.mismatch(args[i], want, "the parameter %s of %s is %s, but this is %s",
				c.quoted(param), c.quoted(id), c.spell(want), c.spell(got)).
				Notef(c.Decls[param].Span, "the parameter is declared here")
		}
	}
	for s, excludedBy := range fn.excludedBy {
		if excludedBy != 0 {
			c.excludeStages(spirv.Stage(s).Set(), n)
		}
	}
	c.pointerArguments(n, id)
}

// shrinksBuffer reports whether both are pointers to buffers, and the second promises fewer bytes or none.
func (c *Checker) shrinksBuffer(from, to types.Type) bool {
	p := c.Types.Info(from)
	q := c.Types.Info(to)
	arePointers := p.Kind == types.Pointer && q.Kind == types.Pointer
	if !arePointers || p.Space != q.Space || p.Access != q.Access {
		return false
	}
	have := c.Types.Info(p.Elem)
	want := c.Types.Info(q.Elem)
	areBuffers := have.Kind == types.Buffer && want.Kind == types.Buffer
	return areBuffers && want.Sizer == 0 && want.Count <= have.Count
}

// values returns the values of some expressions, or nil if one has none. It is good until the next call.
func (c *Checker) values(list []syntax.NodeID) []constant.Typed {
	c.args = c.args[:0]
	for _, n := range list {
		if c.Exprs[n].Value == 0 {
			return nil
		}
		c.args = append(c.args, c.Exprs[n].Typed())
	}
	return c.args
}

// allValid reports whether no expression of a list is wrong.
func (c *Checker) allValid(list []syntax.NodeID) bool {
	for _, n := range list {
		if c.Exprs[n].Type == types.Invalid {
			return false
		}
	}
	return true
}
