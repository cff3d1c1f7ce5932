package check

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
)

const anonymous = "struct"

func (c *Checker) newStruct(name string) *Type {
	t := c.add(Type{Kind: StructKind, Name: cmp.Or(name, anonymous)})
	t.scope = &scope{parent: c.scope, owner: t}
	return t
}

func (c *Checker) structure(d *syntax.Decl) {
	if d.IsTemplate {
		c.declareTemplate(d)
		return
	}
	var t *Type
	earlier := c.declaredHere(d.Name)
	isDeclared := earlier != nil && earlier.typ != nil && earlier.typ.Kind == StructKind && d.Name != ""
	if isDeclared && (!earlier.typ.isComplete || !d.IsComplete) {
		t = earlier.typ
	} else {
		t = c.newStruct(d.Name)
		c.declare(d.Name, symbol{at: d.Span, typ: t})
	}
	arena.Put(&c.defined, d, t)
	if d.IsComplete {
		c.defineStruct(t, d)
	}
}

// defineStruct checks the members. The bodies of methods wait until all of those are declared.
func (c *Checker) defineStruct(t *Type, d *syntax.Decl) {
	t.isFinal = d.IsFinal
	t.Fields = slices.Grow(t.Fields, len(d.Members))
	if t.scope.names == nil {
		t.scope.names = make(map[string]*symbol, len(d.Members))
	}
	for _, spec := range d.Bases {
		c.inherit(t, spec)
	}
	outer := c.scope
	waiting := len(c.methods)
	c.scope = t.scope
	c.structures++
	for _, member := range d.Members {
		c.declaring(member, func() {
			if member.Kind == syntax.Variable && !member.Type.Modifiers.Has(syntax.Static) {
				f := c.field(t, member)
				c.declare(f.Name, symbol{at: f.Span, field: f})
			} else {
				c.declaration(member)
			}
		})
	}
	c.structures--
	c.scope = outer
	t.isComplete = true
	if c.structures == 0 {
		for i := waiting; i < len(c.methods); i++ {
			c.checkBody(c.methods[i])
		}
		c.methods = c.methods[:waiting]
	}
}

func (c *Checker) inherit(t *Type, spec *syntax.Type) {
	base := c.typeOf(spec, nil).Type
	c.needComplete(base, spec.Span)
	switch {
	case base.Kind != StructKind:
		c.fail(spec.Span, "a structure cannot inherit from %s", base)
	case base.isFinal:
		c.fail(spec.Span, "%s is final, so nothing can inherit from it", base)
	case t.base != nil && len(base.Fields) > 0:
		c.fail(spec.Span, "a structure can inherit the fields of only one other")
	case t.base == nil:
		t.base = base
		declared := Declared{Name: base.Name, Span: spec.Span}
		c.addField(t, c.fields.New(Field{Declared: declared, Type: base, IsBase: true}))
	}
}

// field checks a member of a structure, and adds it.
func (c *Checker) field(owner *Type, d *syntax.Decl) *Field {
	const forVariables = syntax.Extern | syntax.Uniform | syntax.GroupShared | syntax.In | syntax.Out | syntax.Inline
	t := c.ordered(c.typeOf(d.Type, d.Dims), d.Type)
	c.needComplete(t.Type, d.Span)
	f := c.fields.New(Field{Declared: c.declared(d, t.modifiers), Type: t.Type})
	switch {
	case t.Kind == ArrayKind && t.Length == 0:
		c.fail(d.Span, "an array in a structure needs a length")
	case t.Kind == StringKind:
		c.fail(d.Span, "a string can be declared only outside functions and structures")
	case d.Init != nil:
		c.fail(d.Span, "a field cannot have an initializer")
	case d.PackOffset != nil:
		c.fail(d.PackOffset.Span, "'packoffset' is only for the members of a cbuffer")
	case t.modifiers.Has(forVariables):
		c.fail(d.Span, "the field %s has a modifier that belongs to a variable", quote(d.Name))
	case f.Attribute("vk::binding") != nil:
		c.fail(d.Span, "'vk::binding' is only for global variables and buffers")
	case d.Width != nil:
		c.bitField(f, d.Width)
		if f.Bits == 0 {
			owner.closesWord = true
			return f
		}
	}
	c.addField(owner, f)
	return f
}

func (c *Checker) bitField(f *Field, width *syntax.Expr) {
	c.needVersion(2021, f.Span, "a bit field")
	if f.Type.Kind != ScalarKind || f.Type.Scalar.IsFloat() {
		c.fail(f.Span, "a bit field must be an integer, and not %s", f.Type)
	}
	bits := c.integer(c.expr(width), "the width of a bit field")
	least := int64(truth(f.Name != ""))
	if bits < least || bits > int64(f.Type.Scalar.Width()) {
		c.fail(f.Span, "a bit field of %s has from 1 to %d bits, and not %d", f.Type, f.Type.Scalar.Width(), bits)
	}
	f.Bits = int(bits)
}

// addField puts a field after the others. A bit field joins the one before it, if that has its type and room left.
func (c *Checker) addField(t *Type, f *Field) {
	if n := len(t.Fields); n > 0 {
		last := t.Fields[n-1]
		end := last.Shift + last.Bits
		f.Slot = last.Slot + 1
		areAlike := f.Bits > 0 && last.Bits > 0 && f.Type.Scalar == last.Type.Scalar
		if areAlike && !t.closesWord && end+f.Bits <= f.Type.Scalar.Width() {
			f.Slot = last.Slot
			f.Shift = end
		}
	}
	t.closesWord = false
	f.FirstHandle = t.Handles
	t.Fields = append(t.Fields, f)
	t.Handles += f.Type.Handles
	t.Leaves += f.Type.Leaves
	t.depth = max(t.depth, f.Type.depth+1)
	t.allFields += 1 + f.Type.Innermost().allFields
	if t.allFields > MaxFields {
		c.fail(f.Span, "the structure has more than the limit of %d fields, with those inside them", MaxFields)
	}
	c.limitSize(t, f.Span)
}
