package check

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
)

// variable checks a var, at module scope or in a function.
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
	case c.Types.IsHandles(t):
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
