package glsl

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// index applies a subscript.
func (c *compiler) index(x, i operand) operand {
	b, t, index := &c.b, x.t, c.load(&i)
	if t.kind == reference {
		moved := c.offsetReference(c.loaded(x), i, spirv.OpIAdd)
		moved.access = x.access & throughReference
		return moved
	}
	if t.kind != array && t.kind != coopMat && !t.isVector() && !t.isMatrix() {
		c.fail(x.span, "%s cannot be indexed", c.spell(t))
	}
	if !i.t.isIndex() {
		c.fail(i.span, "an index must be an integer, not %s", c.spell(i.t))
	}
	if i.t.scalar.Bits() == 64 {
		c.need(feature.WideIndex, i.span)
	}
	n := int64(0)
	known := b.IsConstant(index)
	if known {
		n = b.Int(index)
		c.checkIndex(t, n, i)
	} else if t.kind == array {
		c.checkVariableIndex(&x, i)
	}
	part := c.part(t, 0)
	if c.promotesIndices && i.t == c.uintType() && t.kind == array && t.length == 0 {
		index = c.convert(index, i.t, builtin.Uint64)
	}
	switch {
	case t.isLong() && x.root != 0:
		return c.component(x, index)
	case t.isLong() && known && !t.is(holdsSpecialized):
		return operand{t: part, value: b.Extract(x.value, int(n))}
	case t.isVector() && known && !t.isLong():
		return c.swizzled(x, []uint8{uint8(n)})
	case t.isVector() && x.root == 0:
		return operand{t: part, value: b.Emit(spirv.OpVectorExtractDynamic, c.ir(part), x.value, index)}
	case x.lanes > 0:
		order := b.Columns(b.Vector(b.U32(), int(x.lanes)), func(i int) ir.Value { return b.Uint(uint32(x.swizzle[i])) })
		return c.component(x, b.Emit(spirv.OpVectorExtractDynamic, b.U32(), order, index))
	case x.root == 0 && known && t.kind != coopMat && n < int64(c.count(t)):
		x.t = part
		x.value = b.Extract(x.value, int(n))
		return x
	case x.root == 0:
		x.root = c.addressable(x.value)
		x.value = 0
		x.access |= readOnly
	}
	x.access |= i.access & nonUniform
	if x.align != 0 {
		x.align = min(x.align, scalarAlign(part))
	}
	c.descend(&x, index, part)
	return x
}

// addressable returns a variable that holds v. A constant is put in one only once.
func (c *compiler) addressable(v ir.Value) ir.Value {
	if !c.isConstant(v) {
		return c.b.Spill(v)
	}
	if table := c.tables[v]; table != 0 {
		return table
	}
	return arena.Put(&c.tables, v, c.b.NewVariable(spirv.StorageClassPrivate, c.b.TypeOf(v), v, c.b.At))
}

func (c *compiler) checkIndex(t *typ, n int64, i operand) {
	switch {
	case n < 0 || n >= ir.MaxLiteral && (t.kind != array || t.length != 0 || !c.has(feature.EXT_shader_64bit_indexing)):
		c.fail(i.span, "the index %d is out of range", n)
	case t.kind == coopMat, (t.kind == array || t.isLong()) && !c.b.IsConstant(t.length), n < int64(c.count(t)):
	case t.open:
		c.b.SetLength(t.length, uint32(n)+1)
	default:
		c.fail(i.span, "the index %d is out of range for %s", n, c.spell(t))
	}
}

func (c *compiler) checkVariableIndex(x *operand, i operand) {
	t := x.t
	elem := t.element()
	class := c.classOf(x)
	isResource := class == spirv.StorageClassUniformConstant && t.is(holdsOpaque) || elem.isBlock && (class == spirv.StorageClassUniform || class == spirv.StorageClassStorageBuffer)
	if isResource && c.limitsResourceIndices() {
		c.need(feature.ResourceIndex, i.span)
		if class == spirv.StorageClassStorageBuffer && c.dialect.ES {
			c.need(feature.BufferIndexInES, i.span)
		}
	}
	switch {
	case x.over != 0:
		return
	case !t.open, class == spirv.StorageClassOutput && c.isIn(spirv.InTessControl|spirv.InMesh) && len(x.path) == 0:
	case isResource:
		c.need(feature.UnsizedArrayIndex, i.span)
		c.b.Require(spirv.CapabilityRuntimeDescriptorArray)
		c.b.DropLength(c.stored(x))
		t.length = 0
		t.open = false
	case c.endsUniformBlock(x):
		c.b.Require(spirv.CapabilityRuntimeDescriptorArray)
		c.b.DropLength(c.stored(x))
		t.length = 0
		t.open = false
	default:
		c.fail(i.span, "an array needs a length before it takes an index that is not constant")
	}
	if isResource && elem.isBlock {
		x.sameBuffer = (x.access|i.access)&nonUniform == 0
	}
}

// endsUniformBlock reports whether x is an array that GL_EXT_uniform_buffer_unsized_array lets fill its buffer.
func (c *compiler) endsUniformBlock(x *operand) bool {
	if c.classOf(x) != spirv.StorageClassUniform || !c.has(feature.EXT_uniform_buffer_unsized_array) {
		return false
	}
	members := cmp.Or(x.sym.owner, x.sym).t.element().members
	return members[len(members)-1].typ == x.t
}

// field parses what follows a period.
func (c *compiler) field(x operand) operand {
	if c.tok.Kind != cpp.Word {
		c.expected("a name")
	}
	name := c.next()
	text := c.spelling(name)
	if (text == "length" || text == "length64" && c.has(feature.EXT_shader_64bit_indexing)) && c.accept(cpp.LeftParen) {
		c.expect(cpp.RightParen)
		t := c.intType()
		if text != "length" {
			t = c.scalarOf(builtin.Int64)
		}
		return operand{t: t, value: c.length(x, t)}
	}
	if x.t.op == spirv.OpTypeBufferEXT {
		x = c.openBuffer(x)
	}
	if x.t.kind == reference {
		c.refuse(x.t.elem == nil, x.span, "this buffer reference has not been defined yet")
		x = c.dereference(x)
	}
	switch {
	case x.t.kind == structure:
		i := c.findMember(x.t, text)
		if i < 0 {
			var names []string
			for i := range x.t.members {
				names = append(names, c.memberName(&x.t.members[i]))
			}
			c.blameLacking(name.Span)
			d := c.log.Errorf(name.Span, "%s has no member %s", x.t.name, c.quoted(name))
			d.Suggest(text, slices.Values(names))
			if x.t.at != (source.Span{}) {
				d.Notef(x.t.at, "%s is declared here", source.Quote(x.t.name))
			}
			c.give(d)
		}
		if v := x.t.members[i].builtIn; v != nil {
			c.useBuiltIn(v)
		}
		return c.selectMember(x, i)
	case x.t.isScalar():
		c.need(feature.ScalarSwizzle, name.Span)
	case !x.t.isVector() || x.t.isLong():
		d := c.log.Errorf(name.Span, "%s has no members or components", c.spell(x.t))
		c.give(adviseOnMember(d, x.t, text))
	}
	const letters = "xyzwrgbastpq"
	var components [4]uint8
	for i := range len(text) {
		at := strings.IndexByte(letters, text[i])
		if i > 3 || at < 0 || at%4 >= x.t.rows || at/4 != strings.IndexByte(letters, text[0])/4 {
			d := c.log.Errorf(name.Span, "%s is not a swizzle of %s", c.quoted(name), c.spell(x.t))
			n := x.t.rows
			c.give(d.Hintf("a swizzle has up to four letters, all from %s, %s or %s", "xyzw"[:n], "rgba"[:n], "stpq"[:n]))
		}
		components[i] = uint8(at % 4)
	}
	return c.swizzled(x, components[:len(text)])
}

func (c *compiler) swizzled(x operand, components []uint8) operand {
	t := c.vectorOf(x.t.scalar, len(components))
	if x.t.isScalar() {
		if t == x.t {
			return x
		}
		return operand{t: t, value: c.b.Widen(c.load(&x), c.ir(t))}
	}
	if x.lanes > 0 {
		for i, component := range components {
			components[i] = x.swizzle[component]
		}
	}
	x.t = t
	x.lanes = uint8(copy(x.swizzle[:], components))
	switch {
	case x.root == 0:
		x.value = c.b.Swizzle(x.value, x.components()...)
		x.lanes = 0
	case x.lanes == 1:
		return c.component(x, c.b.Integer(c.b.I32(), int64(x.swizzle[0])))
	}
	return x
}

// length returns the value of x.length(), as an integer of type result.
func (c *compiler) length(x operand, result *typ) ir.Value {
	b := &c.b
	t := x.t
	switch {
	case t.kind == coopMat:
		return c.convert(c.coopMatLength(t), c.uintType(), result.scalar)
	case t.isVector() || t.isMatrix():
		c.need(feature.VectorLength, x.span)
	case t.kind != array:
		c.fail(x.span, "%s has no length()", c.spell(t))
	case t.length == 0 && (x.align != 0 || x.over != 0):
		c.fail(x.span, "the length of an array behind a buffer reference or in a heap is not known")
	case t.length == 0 && c.classOf(&x) == spirv.StorageClassUniform:
		c.fail(x.span, "the length of an array that fills a uniform buffer is not known")
	case t.length == 0 && len(x.path) > 0:
		member := x.path[len(x.path)-1]
		x.path = x.path[:len(x.path)-1]
		return b.Bitcast(c.ir(result), b.Emit(spirv.OpArrayLength, c.irScalar(result.scalar+1), c.pointer(&x), ir.Lit(int(b.Int(member)))))
	case t.isUnsized():
		c.fail(x.span, "this array has no length yet")
	}
	if b.IsSpecConstant(t.length) {
		return c.convert(b.Bitcast(b.I32(), t.length), c.intType(), result.scalar)
	}
	return b.Integer(c.ir(result), int64(c.count(t)))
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
	return operand{t: x.t, value: b.Emit(spirv.OpConvertUToPtr, c.ir(x.t), b.Apply(op, c.address(x.value), bytes))}
}

func (c *compiler) referenceStride(x operand) ir.Value {
	c.need(feature.ReferenceArithmetic, x.span)
	c.refuse(x.t.elem == nil || !x.t.elem.isWhole(), x.span, "there is no arithmetic on a reference to a block without a size")
	return c.b.Const(c.irScalar(builtin.Uint64), roundUp(x.t.size, uint64(x.t.align)))
}
