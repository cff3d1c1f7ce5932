package check

import (
	"fmt"
	"math"
	"strconv"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
)

// Checking a declaration fills in its Object. The type is set last, and stays Invalid if the declaration is wrong, so
// that its uses give no further errors.

// declaration checks a declaration, at module scope or in a function.
func (c *Checker) declaration(id syntax.DeclID) {
	d := &c.Decls[id]
	o := &c.Objects[id]
	switch d.Kind {
	case syntax.Func:
		c.function(id)
	case syntax.Var:
		c.variable(id)
	case syntax.Override:
		c.override(id)
	case syntax.Let:
		c.let(id)
	case syntax.Const:
		c.attributes(d.Attrs, onOther)
		c.constant(id)
	case syntax.Struct:
		c.attributes(d.Attrs, onOther)
		c.structure(id)
	case syntax.Alias:
		c.attributes(d.Attrs, onOther)
		o.Type = c.typeOf(d.Type)
	case syntax.Assertion:
		c.attributes(d.Attrs, onOther)
		c.assertion(d.Init)
	}
}

// initializedType returns the type of a value declaration, to which its initializer has been converted. The
// initializer's phase must be no later than latest.
func (c *Checker) initializedType(id syntax.DeclID, latest Phase, keyword string) types.Type {
	d := &c.Decls[id]
	var t types.Type
	if d.Type != 0 {
		t = c.typeOf(d.Type)
	}
	if d.Init == 0 {
		if d.Type == 0 {
			c.log.Errorf(d.Span, "%s needs a type or an initial value", c.quoted(id))
		}
		return t
	}
	e := c.value(d.Init)
	c.requirePhase(d.Init, latest, func() string { return "the value of " + keyword })
	if d.Type != 0 {
		if !c.convert(d.Init, t) {
			c.mismatch(d.Init, t, "%s is declared as %s, but its value is %s",
				c.quoted(id), c.spell(t), c.spell(e.Type))
		}
		return t
	}
	if d.Kind != syntax.Const {
		c.concretize(d.Init)
	}
	return e.Type
}

func (c *Checker) constant(id syntax.DeclID) {
	t := c.initializedType(id, Const, "a 'const'")
	if e := &c.Exprs[c.Decls[id].Init]; e.Type == t && e.Value != 0 {
		c.Objects[id].Type = t
		c.Objects[id].Value = e.Value
	}
}

// let checks a let. One that is a pointer keeps the root identifier of its initializer, for the alias analysis.
func (c *Checker) let(id syntax.DeclID) {
	d := &c.Decls[id]
	o := &c.Objects[id]
	t := c.initializedType(id, Runtime, "")
	switch kind := c.Types.Kind(t); {
	case kind == types.Pointer:
		o.Root = c.Exprs[d.Init].Root
	case t != types.Invalid && kind != types.Handle && !c.Types.Is(t, types.Constructible):
		if c.Exprs[d.Init].Type == t {
			c.log.Errorf(d.Span, "a 'let' cannot be %s", c.spell(t))
		}
		return
	}
	o.Type = t
	o.Phase = Runtime
}

// override checks an override. It is Fixed if a value is given for it, and otherwise Open, with its default as its
// value.
func (c *Checker) override(id syntax.DeclID) {
	d := &c.Decls[id]
	o := &c.Objects[id]
	if attr := c.attributes(d.Attrs, onOverride).nodes[atID]; attr != 0 {
		c.constantID(id, attr)
	}
	given, isGiven := c.overrides[c.Name(id)]
	if !isGiven && o.HasID {
		given, isGiven = c.overrides[strconv.Itoa(int(o.ID))]
	}
	if isGiven { // The initializer is then not evaluated.
		c.skipping = skippingOverrides
	}
	t := c.initializedType(id, Open, "an 'override'")
	c.skipping = evaluating
	if t == types.Invalid {
		return
	}
	if !t.IsScalar() {
		c.log.Errorf(d.Span, "an 'override' must be a scalar, and %s is %s", c.quoted(id), c.spell(t)).
			Hintf("declare one for each component")
		return
	}
	if t == types.U64.Type() {
		c.log.Addf(source.Unsupported, d.Span, "an 'override' cannot be u64")
		return
	}
	o.Type = t
	o.Phase = Open
	o.Value = c.Exprs[d.Init].Value
	if isGiven {
		var err error
		o.Value, err = c.Values.FromNumber(given.Float64(), t.Scalar())
		if err != nil {
			c.log.Errorf(d.Span, "the value given for %s is wrong: %v", c.quoted(id), err)
		}
	}
	if isGiven {
		o.Phase = Fixed
	} else if d.Init == 0 {
		// A specialization constant always has a default, so nothing could make a pipeline supply the value.
		c.deferred = append(c.deferred, pipelineError{
			in:   id,
			at:   d.Span,
			err:  fmt.Errorf("the override %s has no value", c.quoted(id)),
			hint: "give it one with --override, or give it a default, which a pipeline can still replace",
		})
	}
}

// constantID checks an override's @id, which must be unique.
func (c *Checker) constantID(id syntax.DeclID, attr syntax.NodeID) {
	o := &c.Objects[id]
	o.ID, o.HasID = c.number(attr, 0)
	switch {
	case !o.HasID:
	case o.ID > math.MaxUint16:
		c.errorf(attr, "an override's ID can be at most %d, and this is %d", math.MaxUint16, o.ID)
	case c.ids[o.ID] != 0:
		c.declaredAt(c.errorf(attr, "the ID %d already belongs to %s", o.ID, c.quoted(c.ids[o.ID])), c.ids[o.ID])
	case c.ids == nil:
		c.ids = map[uint32]syntax.DeclID{o.ID: id}
	default:
		c.ids[o.ID] = id
	}
}

// The limits on declarations, which are SPIR-V's.
const (
	MaxMembers    = 16383
	MaxParameters = 255
)

// assertion checks the condition of a const_assert. If a comparison is false, it shows both sides.
func (c *Checker) assertion(n syntax.NodeID) {
	c.condition(n, "a 'const_assert'")
	c.requirePhase(n, Const, func() string { return "the condition of a 'const_assert'" })
	if e := &c.Exprs[n]; e.Type == types.Invalid || c.Values.Bool(e.Value) {
		return
	}
	d := c.errorf(n, "the assertion is false")
	if test := &c.Nodes[c.Unparen(n)]; test.Op.IsComparison() {
		show := func(side syntax.NodeID) string {
			return c.Values.Format(c.Exprs[side].Type.Scalar(), c.Exprs[side].Value)
		}
		d.Hintf("the left side is %s, and the right side is %s", show(test.X), show(test.Y))
	}
}
