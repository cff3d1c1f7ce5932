package check

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
)

// typeOf returns the type that is written, with the lengths that follow a declared name.
func (c *Checker) typeOf(spec *syntax.Type, dims []*syntax.Expr) qualified {
	var t qualified
	if spec.DeclaresName && c.lookup(spec.Name.Text) == nil {
		c.declare(spec.Name.Text, symbol{at: spec.Span, typ: c.newStruct(spec.Name.Text)})
	}
	if spec.Definition != nil {
		t.Type = c.defined[spec.Definition]
		if t.Type == nil {
			panic(abandon{})
		}
	} else {
		t = c.namedType(c.resolve(spec.Name), spec.Name)
	}
	c.applyModifiers(&t, spec)
	for _, list := range [...][]*syntax.Expr{spec.Dims, dims} {
		for _, length := range slices.Backward(list) {
			t.Type = c.arrayOf(t.Type, length, spec.Span)
		}
	}
	return t
}

// ordered gives a matrix that has no order of its own the default one.
func (c *Checker) ordered(t qualified, spec *syntax.Type) qualified {
	if !t.modifiers.Has(syntax.Orders) && t.Innermost().Kind == MatrixKind && c.options.RowMajor {
		t.modifiers |= cmp.Or(spec.DefaultOrder, syntax.RowMajor)
	}
	return t
}

func (c *Checker) applyModifiers(t *qualified, spec *syntax.Type) {
	written := spec.Modifiers
	element := t.Innermost()
	switch {
	case written&syntax.Orders == syntax.Orders:
		c.fail(spec.Span, "a matrix cannot be both 'row_major' and 'column_major'")
	case written.Has(syntax.Orders) && element.Kind != MatrixKind:
		c.fail(spec.Span, "only a matrix can be 'row_major' or 'column_major', and %s is none", t.Type)
	case written.Has(syntax.Normalized) && !element.Scalar.IsFloat():
		c.fail(spec.Span, "only floats can be 'snorm' or 'unorm', and not %s", t.Type)
	case written.Has(syntax.Signed):
		c.fail(spec.Span, "'signed' is a reserved word in HLSL")
	case written.Has(syntax.Unsigned) && !t.Scalar.IsInteger():
		c.fail(spec.Span, "%s cannot be unsigned", t.Type)
	case written.Has(syntax.Unsigned) && !t.Scalar.IsUnsigned():
		t.Type = c.Like(t.Type, t.Scalar+1)
	}
	if written.Has(syntax.Orders) {
		t.modifiers &^= syntax.Orders
	}
	t.modifiers |= written
	if !t.modifiers.Has(syntax.Orders) && element.Kind == MatrixKind {
		t.modifiers |= spec.DefaultOrder
	}
}

func (c *Checker) arrayOf(element *Type, length *syntax.Expr, at source.Span) *Type {
	if element.Kind == ArrayKind && element.Length == 0 {
		c.fail(at, "only the first length of an array can be left out")
	}
	if element.Kind == StringKind {
		c.fail(at, "there are no arrays of strings")
	}
	c.needComplete(element, at)
	n := int64(0)
	if length != nil {
		n = c.integer(c.expr(length), "the length of an array")
		if n < 1 || n > MaxLeaves {
			c.fail(length.Span, "the length of an array is from 1 to the limit of %d, and not %d", MaxLeaves, n)
		}
	}
	t := c.Array(element, int(n))
	c.limitSize(t, at)
	return t
}

func (c *Checker) limitSize(t *Type, at source.Span) {
	switch {
	case t.depth > MaxTypeDepth:
		c.fail(at, "types are nested more deeply than the limit of %d", MaxTypeDepth)
	case t.Leaves > MaxLeaves:
		c.fail(at, "the type has more than the limit of %d scalars", MaxLeaves)
	}
}

func (c *Checker) needComplete(t *Type, at source.Span) {
	if t.Kind == VoidKind || t.Kind == StructKind && !t.isComplete {
		c.fail(at, "the type %s is not complete", t)
	}
}

// namedType returns the type that a symbol stands for, with the arguments that follow its name.
func (c *Checker) namedType(sym *symbol, name *syntax.Expr) qualified {
	switch {
	case sym.typ != nil && name.IsTemplate && sym.typ.origin != nil: // A template's own name, inside it.
		return c.instantiateType(sym.typ.origin, name)
	case sym.typ != nil && name.IsTemplate:
		c.fail(name.Span, "%s is not a template", quote(name.Text))
	case sym.typ != nil:
		return qualified{Type: sym.typ, modifiers: sym.modifiers}
	case sym.shape != VoidKind:
		return c.shapeType(sym.shape, name)
	case sym.object != nil:
		return qualified{Type: c.objectType(sym.object, name)}
	case !sym.isType():
		c.fail(name.Span, "%s is not a type", quote(name.Text))
	}
	return c.instantiateType(sym.template, name)
}

// asType returns the type that an expression names, if it names one.
func (c *Checker) asType(e *syntax.Expr) (qualified, bool) {
	switch e.Kind {
	case syntax.TypeName:
		return c.ordered(c.typeOf(e.Type, nil), e.Type), true
	case syntax.Name:
		if sym := c.resolve(e); sym.isType() {
			return c.namedType(sym, e), true
		}
	}
	return qualified{}, false
}
