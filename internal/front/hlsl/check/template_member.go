package check

// This file has the templates of variables, and the members of a template that are defined outside it.

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
)

func (c *Checker) instantiateVariable(t *template, name *syntax.Expr) (value *Expr) {
	inner, args := c.bindArguments(t, c.arguments(name.Args), name.Span)
	key, spelling := describe(t.decl.Name, args)
	if known := t.values[key]; known != nil {
		return known
	}
	d, inner := c.chooseDefinition(t, inner, args, key, name.Span)
	c.within(inner, c.instantiating(spelling, name.Span), func() {
		v := c.newVariable(d, false)
		if !v.Modifiers.Has(syntax.Static) {
			c.unsupported(d.Span, "a template of variables that are not static")
		}
		c.initialize(v, d.Init)
		c.addGlobal(v, Static)
		value = arena.Put(&t.values, key, c.reference(v))
	})
	return value
}

// noteOutside keeps `template<typename T> int S<T>::f() {...}` for the instances of S.
func (c *Checker) noteOutside(d *syntax.Decl) {
	t := c.resolve(d.Qualifier).template
	isOfPrimary := t != nil && len(d.Parameters) == len(t.decl.Parameters)
	if !isOfPrimary || len(t.specials)+len(t.explicit) > 0 && d.Kind == syntax.Function {
		c.unsupported(d.Span, "defining this member of a template outside it")
	}
	t.outside = append(t.outside, d)
	if d.Kind == syntax.Variable && len(t.types) > 0 {
		c.unsupported(d.Span, "defining the static member of a template after an instance of it")
	}
}

// outsideScope returns the scope in which such a definition has its own names for the arguments of an instance.
func (c *Checker) outsideScope(owner *Type, d *syntax.Decl) *scope {
	inner, _ := c.bindArguments(&template{decl: d, first: d, scope: owner.scope}, owner.arguments, d.Span)
	return inner
}

func (c *Checker) defineStaticsOutside(owner *Type) {
	for _, d := range owner.origin.outside {
		if d.Kind == syntax.Variable {
			c.attempt(func() { c.defineStatic(d, owner.scope, c.outsideScope(owner, d)) })
		}
	}
}

// findOutside gives the method of an instance the body that is written outside the template, if there is one.
func (c *Checker) findOutside(f *Function) {
	owner := f.scope.owner
	if owner == nil || owner.origin == nil {
		return
	}
	for _, d := range owner.origin.outside {
		if d.Kind != syntax.Function || d.Name != f.Name {
			continue
		}
		fits := false
		c.quietly(func() {
			inner := c.outsideScope(owner, d)
			c.within(inner, f.instance, func() { fits = isSameFunction(f, c.signature(d, owner)) })
			if fits {
				f.decl = d
				f.scope = inner
			}
		})
	}
}
