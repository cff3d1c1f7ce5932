package check

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/constant"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A constructor makes a value of the type that it names. With no arguments that is the zero value. With one of the same
// shape it is a conversion, as in vec2f(vec2i(1, 2)). Otherwise the arguments are its parts, as in vec3f(v.xy, 1).
// Where the name leaves the scalar type out, as in vec2(1, 2.5), it is the one that all the arguments convert to.

// inferredType returns the type that vecN, matCxR or array makes of its arguments when it has no template list.
func (c *Checker) inferredType(n syntax.NodeID, p predeclared) types.Type {
	args := c.Arguments(n)
	shape := types.Type(p.value)
	isArray := p.kind == arrayGenerator
	if len(args) == 0 && shape.IsVector() {
		return shape.With(types.AbstractInt)
	}
	if len(args) == 0 {
		c.errorf(n, "without arguments, '%s' needs a template list to say what it holds", c.word(c.Nodes[n].X))
		return types.Invalid
	}
	var common types.Type
	for _, arg := range args {
		t := c.Exprs[arg].Type
		if !isArray && t.Scalar() == types.NoScalar || !c.Types.Is(t, types.Constructible) {
			c.errorf(arg, "'%s' cannot be made of %s", c.word(c.Nodes[n].X), c.spell(t))
			return types.Invalid
		}
		if !isArray {
			t = t.Scalar().Type()
		}
		if common != types.Invalid && c.Types.Common(common, t) == types.Invalid {
			c.mismatch(arg, common, "the arguments of '%s' must all be of one type, and this is %s after %s",
				c.word(c.Nodes[n].X), c.spell(t), c.spell(common))
			return types.Invalid
		}
		if common == types.Invalid || c.Types.Converts(common, t) {
			common = t
		}
	}
	switch s := common.Scalar(); {
	case isArray:
		return c.withinLimits(c.span(n), c.Types.Array(common, uint32(len(args))))
	case shape.IsVector() || s.IsFloat():
		return shape.With(s)
	case s == types.AbstractInt:
		return shape.With(types.AbstractFloat)
	}
	c.errorf(n, "a matrix can hold f32 or f16, not %s", c.spell(common))
	return types.Invalid
}

// construct checks a call that makes a value of type t.
func (c *Checker) construct(n syntax.NodeID, t types.Type) {
	e := &c.Exprs[n]
	args := c.Arguments(n)
	kind := c.Types.Kind(t)
	if c.Types.Is(t, types.HoldsSubgroupMatrix) || e.Phase == Open && c.Types.Is(t, types.HoldsU64) {
		e.Phase = Runtime
	}
	switch {
	case t == types.Invalid:
		return
	case !c.Types.Is(t, types.Constructible):
		c.errorf(n, "%s has no constructor", c.spell(t))
		return
	case kind == types.SubgroupMatrix:
		c.constructSubgroupMatrix(n, t)
		return
	case len(args) == 0:
		e.Type = t
		if e.Phase == Const {
			e.Value = constant.Zero
		}
		return
	case len(args) == 1 && isSameShape(c.Exprs[args[0]].Type, t):
		e.Type = t
		if x := &c.Exprs[args[0]]; x.Value != 0 {
			v, err := c.Values.Convert(x.Typed(), t)
			c.setValue(n, v, err)
		}
		return
	case kind == types.Numeric:
		if !c.numericParts(n, t) {
			return
		}
	default:
		c.compositeParts(n, t)
	}
	// A hasError argument leaves the type known, but not the value.
	e.Type = t
	if !c.allValid(args) || kind != types.Numeric && len(args) != c.Types.Parts(t) {
		e.Type = types.Invalid
	} else if values := c.values(args); values != nil && e.Phase != Runtime {
		e.Value = c.Values.Construct(t, values)
	}
}

// isSameShape reports whether two types are both scalars, or are vectors or matrices of the same size.
func isSameShape(a, b types.Type) bool {
	return a.Scalar() != types.NoScalar && b.Scalar() != types.NoScalar && a.With(b.Scalar()) == b
}

// numericParts checks the scalars, vectors or columns that make a vector or matrix.
func (c *Checker) numericParts(n syntax.NodeID, t types.Type) bool {
	args := c.Arguments(n)
	count := 0
	first := c.Exprs[args[0]].Type
	for _, arg := range args {
		part := c.Exprs[arg].Type
		isScalarOrColumn := !part.IsVector() || part.Rows() == t.Rows()
		switch {
		case t.IsScalar():
			c.errorf(n, "%s(...) converts one scalar, and cannot take %s", c.spell(t), c.spellAll(args))
		case part.Scalar() == types.NoScalar || part.IsMatrix():
			d := c.errorf(arg, "%s cannot be made of %s", c.spell(t), c.spell(part))
			if part.IsMatrix() && t.IsMatrix() {
				d.Hintf("pass the columns, as in mat3x3f(m[0].xyz, m[1].xyz, m[2].xyz)")
			}
		case t.IsMatrix() && (part.Rows() != first.Rows() || !isScalarOrColumn):
			c.errorf(arg, "%s is made of %d scalars, or of %d columns of type %s",
				c.spell(t), t.Components(), t.Columns(), c.spell(c.Types.Part(t, 0)))
		case !c.convert(arg, part.With(t.Scalar())):
			c.mismatch(arg, part.With(t.Scalar()), "%s is made of %v, but this is %s",
				c.spell(t), t.Scalar(), c.spell(part))
		default:
			count += part.Rows()
			continue
		}
		return false
	}
	if count != t.Components() && (count != 1 || t.IsMatrix()) {
		d := c.errorf(n, "%s has %d components, and the arguments give %d", c.spell(t), t.Components(), count)
		if len(args) == 1 && t.IsVector() && count > t.Rows() {
			d.Hintf("a swizzle, such as .%s, makes a shorter vector", "xyz"[:t.Rows()])
		}
		return false
	}
	return true
}

// compositeParts checks the elements of an array or the members of a structure.
func (c *Checker) compositeParts(n syntax.NodeID, t types.Type) {
	args := c.Arguments(n)
	count := c.Types.Parts(t)
	s := c.StructDecl(t)
	if len(args) != count {
		noun := "element"
		if c.Types.Kind(t) == types.Struct {
			noun = "member"
		}
		d := c.errorf(n, "%s has %s, and the call gives %d", c.spell(t), source.Count(count, noun), len(args))
		c.declaredAt(d, c.structs[t])
		return
	}
	for i, arg := range args {
		want := c.Types.Part(t, i)
		got := c.Exprs[arg].Type
		switch {
		case c.convert(arg, want):
		case c.Types.Kind(t) == types.Array:
			c.mismatch(arg, want, "the array's elements are %s, but this is %s", c.spell(want), c.spell(got))
		default:
			d := c.mismatch(arg, want, "the member %s is %s, but this is %s",
				source.Quote(c.Types.Members(t)[i].Name), c.spell(want), c.spell(got))
			if s != nil {
				c.declaredAt(d, s.First+syntax.DeclID(i))
			}
		}
	}
}

// spellAll returns the types of some arguments, as in "(f32, u32)".
func (c *Checker) spellAll(args []syntax.NodeID) string {
	text := ""
	for i, arg := range args {
		if i == 8 {
			text += ", ..."
			break
		}
		if i > 0 {
			text += ", "
		}
		text += c.spell(c.Exprs[arg].Type)
	}
	return "(" + text + ")"
}
