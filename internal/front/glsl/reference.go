package glsl

// This file has GL_EXT_buffer_reference. A block with layout(buffer_reference) declares a type, whose values are the
// addresses of such blocks. Selecting a member follows the address, and arithmetic moves it by whole blocks.

import (
	"cmp"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/front/layout"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// referenceType returns the buffer reference of that name, declaring it if it is new.
func (c *compiler) referenceType(name token) *typ {
	if s := c.words[name.Sym].symbol; s != nil && s.named != nil && s.named.kind == reference {
		return s.named
	}
	return c.declare(c.symbols.New(symbol{name: name, named: c.newReference(c.spelling(name))})).named
}

// newReference returns a buffer reference whose block is not known yet, and so may hold such references itself.
func (c *compiler) newReference(name string) *typ {
	return c.types.New(typ{kind: reference, name: name, holds: holdsReference, plain: c.b.NewForwardPointer()})
}

// completeReference ties a buffer reference to its block, now that the block's members are known.
func (c *compiler) completeReference(pointer *typ, s *symbol) {
	c.b.PointTo(pointer.plain, c.blockType(s, s.t))
	pointer.elem = s.t
	pointer.align = cmp.Or(s.ids[idReferenceAlign], 16)
	pointer.size = c.layOut(s.t, s.packing, s.order).end
}

// inlineReference parses a buffer reference without a name, which a heap's member can be.
func (c *compiler) inlineReference(q qualifiers) *typ {
	c.need(feature.NamelessReference, q.at)
	c.checkBlock(&q, c.tok)
	pointer := c.newReference("buffer")
	s := c.symbols.New(symbol{qualifiers: q})
	s.t = c.types.New(typ{kind: structure, name: pointer.name, isBlock: true})
	c.nest()
	c.members(s.t, func(m *member) { c.blockMember(&q, s.t, m, false) })
	c.depth--
	c.completeReference(pointer, s)
	return pointer
}

// dereference returns the block that a buffer reference refers to.
func (c *compiler) dereference(x operand) operand {
	block := x.t.elem
	root := c.load(&x)
	// Without the Vulkan memory model only a member can be coherent, and not one access to it. So all accesses to this
	// type of block become coherent, which is more than is asked.
	if x.access&(coherent|volatile) != 0 && !block.isCoherent {
		block.isCoherent = true
		stored, _ := c.b.Pointee(c.b.TypeOf(root))
		for i := range block.members {
			if !block.members[i].has(coherent | volatile) {
				c.b.DecorateMember(stored, i, spirv.DecorationCoherent, 0)
			}
		}
	}
	return operand{t: block, span: x.span, root: root, align: x.t.align, access: x.access & throughReference}
}

// address returns a buffer reference as a uint64_t, which is a constant if the reference was made of one.
func (c *compiler) address(v ir.Value) ir.Value {
	if c.b.Op(v) == spirv.OpConvertUToPtr {
		return c.b.Args(v)[0]
	}
	return c.b.Emit(spirv.OpConvertPtrToU, c.irScalar(builtin.Uint64), v)
}

// offsetReference adds to a buffer reference, or takes from it, a number of its blocks.
func (c *compiler) offsetReference(x, n operand, op spirv.Op) operand {
	b := &c.b
	c.refuse(!n.t.isIndex(), n.span, "only an integer can be added to a buffer reference")
	bytes := b.Apply(spirv.OpIMul, c.convert(c.load(&n), n.t, builtin.Uint64), c.referenceStride(x))
	return operand{t: x.t, value: b.Emit(spirv.OpConvertUToPtr, c.irType(x.t), b.Apply(op, c.address(x.value), bytes))}
}

// referenceStride returns the distance in bytes from the block that x refers to, to the next.
func (c *compiler) referenceStride(x operand) ir.Value {
	c.need(feature.ReferenceArithmetic, x.span)
	c.refuse(x.t.elem == nil || !x.t.elem.isSized(), x.span,
		"there is no arithmetic on a reference to a block without a size")
	return c.b.Const(c.irScalar(builtin.Uint64), layout.RoundUp(x.t.size, uint64(x.t.align)))
}

// referenceArithmetic adds an integer to a reference, subtracts one from it, or subtracts two references. It returns no
// type for anything else.
func (c *compiler) referenceArithmetic(k cpp.Kind, x, y operand) (*typ, ir.Value) {
	b := &c.b
	if k == cpp.Add && x.t.kind != reference {
		x, y = y, x
	}
	switch {
	case k == cpp.Sub && x.t == y.t:
		t := c.scalarOf(builtin.Int64)
		bytes := b.Emit(spirv.OpISub, c.irType(t), c.address(x.value), c.address(y.value))
		return t, b.Apply(spirv.OpSDiv, bytes, c.referenceStride(x))
	case x.t.kind == reference && (k == cpp.Add || k == cpp.Sub):
		return x.t, c.offsetReference(x, y, operations[k][1]).value
	}
	return nil, 0
}
