package check

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
)

// assignment checks a plain, a compound or a phony assignment.
func (c *Checker) assignment(n syntax.NodeID) {
	node := &c.Nodes[n]
	if node.X == 0 {
		c.value(node.Y)
		return
	}
	target, ok := c.target(node.X, node.Op == syntax.Assign)
	value := c.value(node.Y)
	if !ok || value.Type == types.Invalid {
		return
	}
	if node.Op == syntax.Assign {
		c.access(target.Root, types.Write)
		if !c.convert(node.Y, target.Type) {
			c.mismatch(node.Y, target.Type, "cannot assign %s to %s, which is %s",
				c.spell(value.Type), c.text(node.X), c.spell(target.Type))
		}
	} else {
		c.access(target.Root, types.ReadWrite)
		if t := c.operands(n); t != types.Invalid && t != target.Type {
			c.errorf(n, "the result is %s, which cannot be assigned to %s, which is %s",
				c.spell(t), c.text(node.X), c.spell(target.Type))
		}
	}
	c.written(target.Root, n)
}

// increment checks an increment or decrement.
func (c *Checker) increment(n syntax.NodeID) {
	node := &c.Nodes[n]
	target, ok := c.target(node.X, false)
	if !ok {
		return
	}
	if !target.Type.IsIntegerScalar() {
		written := node.Op - syntax.Add + syntax.Increment
		c.errorf(node.X, "%v works only on an i32 or u32, and %s is %s", written, c.text(node.X), c.spell(target.Type)).
			Hintf("use %v", node.Op.CompoundAssignment())
	}
	c.access(target.Root, types.ReadWrite)
	c.written(target.Root, n)
}

// target checks the left side of an assignment, and returns the reference that it stands for. For wgpu, a plain
// assignment to an atomic is an atomic store.
func (c *Checker) target(n syntax.NodeID, isPlain bool) (reference Expr, ok bool) {
	reference = *c.expr(n)
	if reference.Type == types.Invalid {
		return reference, false
	}
	if view, isView := c.SwizzleView(n); isView {
		if view.repeatsComponent() {
			c.errorf(n, "cannot assign to %s, because it names a component twice", c.text(n))
			return reference, false
		}
		reference = *c.dereferenced(&c.Exprs[view.Vector], new(Expr))
		reference.Type = c.Exprs[n].Type
	}
	if c.HasWGPURules && isPlain && c.Types.Kind(reference.Type) == types.Atomic {
		reference.Type = c.Types.Info(reference.Type).Scalar.Type()
	}
	return reference, c.isWritable(n, &reference)
}

// isWritable checks that e, which is what the expression n stands for, is memory that can be assigned to.
func (c *Checker) isWritable(n syntax.NodeID, e *Expr) bool {
	switch {
	case !e.Ref:
		c.reportNotMemory(n, "assign to")
	case e.Access&types.Write == 0:
		d := c.errorf(n, "cannot assign to %s, because it is read-only", c.text(n))
		if e.Space == types.Storage {
			d.Notef(c.Decls[e.Root].Span,
				"to write to %s, give it the access mode 'read_write', as in var<storage, read_write>",
				c.quoted(e.Root))
		} else {
			d.Notef(c.Decls[e.Root].Span, "%s is in the %v address space, which a shader can only read",
				c.quoted(e.Root), e.Space)
		}
	case c.Types.Kind(e.Type) == types.Atomic:
		c.errorf(n, "an atomic cannot be assigned to directly").
			Hintf("use atomicStore(&x, value), or atomicAdd and its like")
	case !c.Types.Is(e.Type, types.Constructible):
		c.errorf(n, "%s cannot be assigned as a whole", c.spell(e.Type))
	default:
		return true
	}
	return false
}

// reportNotMemory explains why n, which is no reference, is nothing that one can assign to or take the address of.
func (c *Checker) reportNotMemory(n syntax.NodeID, action string) {
	base := c.Unparen(n)
	for c.Nodes[base].Kind == syntax.Member || c.Nodes[base].Kind == syntax.Index {
		inner := c.Unparen(c.Nodes[base].X)
		if c.Exprs[inner].Ref || c.Types.Kind(c.Exprs[inner].Type) == types.Pointer {
			c.errorf(n, "cannot %s a swizzle of several components", action).Hintf("take that of the whole vector")
			return
		}
		base = inner
	}
	id := c.Nodes[base].Decl
	t := c.Exprs[n].Type
	kind := c.Decls[id].Kind
	switch {
	case c.Types.Kind(t) == types.Pointer:
		c.errorf(n, "cannot %s a pointer itself", action).Hintf("put '*' before it for what it points to")
	case c.Types.IsHandles(t):
		c.errorf(n, "cannot %s a texture or sampler", action)
	case kind == syntax.Param:
		c.errorf(n, "cannot %s %s, because a parameter cannot change", action, c.text(n)).
			Notef(c.Decls[id].Span, "copy %s to a 'var' first, or make it a pointer", c.quoted(id))
	case kind == syntax.Let || kind == syntax.Const || kind == syntax.Override:
		keywords := [...]string{syntax.Let: "a 'let'", syntax.Const: "a 'const'", syntax.Override: "an 'override'"}
		keyword := keywords[kind]
		c.errorf(n, "cannot %s %s, because %s cannot change", action, c.text(n), keyword).
			Notef(c.Decls[id].Span, "declare %s with 'var' to make it a variable", c.quoted(id))
	default:
		c.errorf(n, "cannot %s %s, because it is a value and not a variable", action, c.text(n))
	}
}
