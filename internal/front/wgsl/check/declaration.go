package check

import (
	"fmt"
	"math"
	"math/bits"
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

func (c *Checker) variable(id syntax.DeclID) {
	d := &c.Decls[id]
	o := &c.Objects[id]
	attrs := c.attributes(d.Attrs, onVariable)
	latest := Runtime
	if d.Global {
		latest = Open
	}
	t := c.initializedType(id, latest, "a module-scope 'var'")
	space, access := c.variableSpace(id, t)
	at := d.Span
	if d.Type != 0 {
		at = c.span(d.Type)
	}
	if space == types.NoSpace || t == types.Invalid {
		return
	}
	if space != types.HandleSpace && !c.storable(at, t, space, access, false) {
		return
	}
	if d.Init != 0 && space != types.Function && space != types.Private {
		c.errorf(d.Init, "a variable in the %v address space cannot have an initial value", space)
	}
	o.Type = t
	o.Phase = Runtime
	o.Space = space
	o.Access = access
	if d.Global {
		c.bindingPoint(id, attrs)
	}
}

// variableSpace returns the address space and access mode of a variable whose store type is t.
func (c *Checker) variableSpace(id syntax.DeclID, t types.Type) (types.Space, types.Access) {
	d := &c.Decls[id]
	switch args := c.List(d.Template); {
	case len(args) > 2:
		c.errorf(args[2], "'var' takes at most an address space and an access mode")
	case len(args) > 0:
		space, access := c.spaceAndAccess(args[0], args[1:])
		switch {
		case space == types.NoSpace || d.Global != (space == types.Function):
			return space, access
		case d.Global:
			c.errorf(args[0], "a module-scope variable cannot be in the function address space").
				Hintf("use var<private>")
		default:
			c.errorf(args[0],
				"a variable in the %v address space must be declared at module scope, outside any function", space)
		}
	case !d.Global:
		return types.Function, types.ReadWrite
	case c.Types.Kind(t) == types.Handle:
		return types.HandleSpace, types.Read
	case t != types.Invalid:
		c.log.Errorf(d.Span, "the module-scope variable %s needs an address space", c.quoted(id)).
			Hintf("write var<private> for one of each invocation's own, var<workgroup> for one that a workgroup " +
				"shares, or var<uniform> or var<storage> for a buffer")
	}
	return types.NoSpace, 0
}

// IsResource reports whether the variable has a group and a binding.
func (o *Object) IsResource() bool {
	return o.Space == types.Uniform || o.Space == types.Storage || o.Space == types.HandleSpace
}

// bindingPoint checks the attributes that say where a module-scope variable is bound.
func (c *Checker) bindingPoint(id syntax.DeclID, attrs attributes) {
	o := &c.Objects[id]
	group := attrs.nodes[atGroup]
	binding := attrs.nodes[atBinding]
	index := attrs.nodes[atInputAttachmentIndex]
	info := c.Types.Info(o.Type)
	switch isAttachment := info.Kind == types.Handle && info.Class == types.InputAttachment; {
	case index != 0 && isAttachment:
		o.ID, o.HasID = c.number(index, 0)
	case index != 0:
		c.errorf(index, "'@input_attachment_index' can only stand on an input attachment")
	case isAttachment && !attrs.hadError:
		c.log.Errorf(c.Decls[id].Span, "the input attachment %s needs an '@input_attachment_index'", c.quoted(id))
	}
	switch {
	case !o.IsResource():
		if group != 0 || binding != 0 {
			c.errorf(max(group, binding),
				"a variable in the %v address space is not bound to a resource, so it has no '@group' or '@binding'",
				o.Space)
		}
		return
	case group != 0 && binding != 0:
		var groupOK, bindingOK bool
		o.Group, groupOK = c.number(group, 0)
		o.Binding, bindingOK = c.number(binding, 0)
		if groupOK && bindingOK {
			return
		}
	case !attrs.hadError:
		c.log.Errorf(c.Decls[id].Span, "the resource %s needs both a '@group' and a '@binding'", c.quoted(id)).
			Hintf("they say where the application binds it, as in @group(0) @binding(0)")
	}
	o.Type = types.Invalid
}

// structure checks a structure's members, and lays it out.
func (c *Checker) structure(id syntax.DeclID) {
	d := &c.Decls[id]
	if count := d.End - d.First; count > MaxMembers {
		c.log.Errorf(d.Span, "%s has more than the limit of %d members", c.quoted(id), MaxMembers)
		return
	}
	fields := c.fields[:0]
	ok := true
	for _, member := range d.Children() {
		m := &c.Decls[member]
		if earlier := c.names[m.Name].member; earlier >= d.First && earlier < member {
			c.log.Errorf(m.Span, "%s already has a member %s", c.quoted(id), c.quoted(member)).
				Notef(c.Decls[earlier].Span, "it was first declared here")
		}
		c.names[m.Name].member = member
		attrs := c.attributes(m.Attrs, onMember)
		t := c.typeOf(m.Type)
		if !c.isPart(m.Type, t, "a structure's member", member == d.End-1) {
			ok = false
			continue
		}
		c.Objects[member].IO = c.io(attrs, t)
		c.Objects[member].Type = t
		fields = append(fields, c.field(member, attrs))
	}
	c.fields = fields
	if ok {
		c.locations(d)
		t := c.withinLimits(d.Span, c.Types.NewStruct(c.Name(id), fields...))
		c.Objects[id].Type = t
		c.structs[t] = id
	}
}

// The limits on declarations, which are SPIR-V's.
const (
	MaxMembers    = 16383
	MaxParameters = 255
)

// field applies a member's layout attributes.
func (c *Checker) field(member syntax.DeclID, attrs attributes) types.Field {
	f := types.Field{Name: c.Name(member), Type: c.Objects[member].Type}
	info := *c.Types.Info(f.Type)
	if attr := attrs.nodes[atAlign]; attr != 0 {
		switch n, ok := c.number(attr, 1); {
		case !ok:
		case bits.OnesCount32(n) != 1:
			c.errorf(attr, "an alignment must be a power of 2, and this is %d", n)
		case n < info.Align:
			c.errorf(attr, "%s needs an alignment of at least %d, and this is %d", c.spell(f.Type), info.Align, n)
		default:
			f.Align = n
		}
	}
	if attr := attrs.nodes[atSize]; attr != 0 {
		switch n, ok := c.number(attr, 1); {
		case !ok:
		case info.Is(types.RuntimeSized):
			c.errorf(attr, "a runtime-sized array cannot have a '@size'")
		case uint64(n) < info.Size:
			c.errorf(attr, "%s takes %s, which is more than this size of %d",
				c.spell(f.Type), source.Count(int(info.Size), "byte"), n)
		default:
			f.Size = n
		}
	}
	return f
}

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
