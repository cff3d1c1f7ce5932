package glsl

// This file has what selects a part of an operand: subscripts, members, swizzles and length(). A part of a place is a
// place, and a part of a value is a value.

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

// index applies the subscript i to x.
func (c *compiler) index(x, i operand) operand {
	t := x.t
	index := c.load(&i)
	if t.kind == reference {
		moved := c.offsetReference(c.rvalue(x), i, spirv.OpIAdd)
		moved.access = x.access & throughReference
		return moved
	}
	c.checkSubscript(&x, i)
	if c.promotesIndices && i.t == c.uintType() && t.isRuntimeArray() {
		index = c.convert(index, i.t, builtin.Uint64)
	}
	if t.isVector() {
		if component, ok := c.indexVector(x, i, index); ok {
			return component
		}
	}

	part := c.partType(t, 0)
	if x.root == 0 {
		n, isKnown := c.knownIndex(i)
		if isKnown && t.kind != coopMat && n < c.partCount(t) {
			x.t = part
			x.value = c.b.Extract(x.value, n)
			return x
		}
		x.root = c.addressable(x.value) // SPIR-V indexes at run time only through a pointer.
		x.value = 0
		x.access |= readOnly
	}
	x.access |= i.access & nonUniform
	if x.align != 0 {
		x.align = min(x.align, scalarAlign(part))
	}
	c.appendIndex(&x, index, part)
	return x
}

// knownIndex returns an index that has been loaded, if it is a constant.
func (c *compiler) knownIndex(i operand) (n int, isKnown bool) {
	if !c.b.IsConstant(i.value) {
		return 0, false
	}
	return int(min(c.b.Int(i.value), ir.MaxLiteral)), true
}

// indexVector selects a vector's component, unless that is only one more step on the path to a place.
func (c *compiler) indexVector(x, i operand, index ir.Value) (_ operand, ok bool) {
	b := &c.b
	t := x.t
	part := c.partType(t, 0)
	n, isKnown := c.knownIndex(i)
	switch {
	case t.isLong() && x.root != 0:
		return c.component(x, index), true
	case t.isLong() && isKnown && !t.contains(holdsSpecialized):
		return operand{t: part, value: b.Extract(x.value, n)}, true
	case !t.isLong() && isKnown:
		return c.swizzled(x, []uint8{uint8(n)}), true
	case x.root == 0:
		return operand{t: part, value: b.Emit(spirv.OpVectorExtractDynamic, c.irType(part), x.value, index)}, true
	case x.swizzleLen > 0: // v.zx[i] is v[uvec2(2, 0)[i]].
		component := func(lane int) ir.Value { return b.Uint(uint32(x.swizzle[lane])) }
		order := b.Columns(b.Vector(b.U32(), int(x.swizzleLen)), component)
		return c.component(x, b.Emit(spirv.OpVectorExtractDynamic, b.U32(), order, index)), true
	}
	return operand{}, false
}

// checkSubscript checks the types in x[i], and the index against x's length.
func (c *compiler) checkSubscript(x *operand, i operand) {
	t := x.t
	isIndexable := t.kind == array || t.kind == coopMat || t.isVector() || t.isMatrix()
	if !isIndexable {
		c.fail(x.span, "%s cannot be indexed", c.spell(t))
	}
	if !i.t.isIndex() {
		c.fail(i.span, "an index must be an integer, not %s", c.spell(i.t))
	}
	if i.t.scalar.Bits() == 64 {
		c.need(feature.WideIndex, i.span)
	}
	if c.b.IsConstant(i.value) {
		c.checkIndex(t, c.b.Int(i.value), i)
	} else if t.kind == array {
		c.checkVariableIndex(x, i)
	}
}

// addressable returns a variable that holds v. A constant is put in one only once.
func (c *compiler) addressable(v ir.Value) ir.Value {
	if !c.isConstant(v) {
		return c.b.Spill(v)
	}
	if table := c.constantVariables[v]; table != 0 {
		return table
	}
	return arena.Put(&c.constantVariables, v, c.b.NewVariable(spirv.StorageClassPrivate, c.b.TypeOf(v), v, c.b.At))
}

// checkIndex checks the constant index n. An array with an implicit length grows to have it.
func (c *compiler) checkIndex(t *typ, n int64, i operand) {
	mayBeHuge := t.isRuntimeArray() && c.has(feature.EXT_shader_64bit_indexing)
	hasLength := t.kind == array || t.isLong()
	switch {
	case n < 0 || n >= ir.MaxLiteral && !mayBeHuge:
		c.fail(i.span, "the index %d is out of range", n)
	case t.kind == coopMat, hasLength && !c.b.IsConstant(t.length): // Its length is not known yet.
	case n < int64(c.partCount(t)):
	case t.isImplicit:
		c.b.SetLength(t.length, uint32(n)+1)
	default:
		c.fail(i.span, "the index %d is out of range for %s", n, c.spell(t))
	}
}

// checkVariableIndex checks an index into an array that is not a constant. An array of resources with an implicit
// length then gets its length from the program.
func (c *compiler) checkVariableIndex(x *operand, i operand) {
	t := x.t
	class := c.classOf(x)
	isInBuffer := class == spirv.StorageClassUniform || class == spirv.StorageClassStorageBuffer
	isOfBuffers := isInBuffer && t.element().isBlock
	isResource := isOfBuffers || class == spirv.StorageClassUniformConstant && t.contains(holdsOpaque)
	if isResource && c.limitsResourceIndices() {
		c.need(feature.ResourceIndex, i.span)
		if class == spirv.StorageClassStorageBuffer && c.dialect.ES {
			c.need(feature.BufferIndexInES, i.span)
		}
	}
	isSizedByStage := class == spirv.StorageClassOutput && c.isIn(spirv.InTessControl|spirv.InMesh) && len(x.path) == 0
	switch {
	case x.overlay != 0:
		return
	case !t.isImplicit, isSizedByStage:
	case isResource:
		c.need(feature.UnsizedArrayIndex, i.span)
		c.makeRuntimeArray(x)
	case c.endsUniformBlock(x):
		c.makeRuntimeArray(x)
	default:
		c.fail(i.span, "an array needs a length before it takes an index that is not constant")
	}
	if isResource && t.element().isBlock {
		x.sameBuffer = (x.access|i.access)&nonUniform == 0
	}
}

// makeRuntimeArray takes the implicit length off the array that x is.
func (c *compiler) makeRuntimeArray(x *operand) {
	c.b.Require(spirv.CapabilityRuntimeDescriptorArray)
	c.b.DropLength(c.typeInMemory(x))
	x.t.length = 0
	x.t.isImplicit = false
}

// endsUniformBlock reports whether x is an array that GL_EXT_uniform_buffer_unsized_array lets fill its buffer.
func (c *compiler) endsUniformBlock(x *operand) bool {
	if c.classOf(x) != spirv.StorageClassUniform || !c.has(feature.EXT_uniform_buffer_unsized_array) {
		return false
	}
	members := cmp.Or(x.sym.owner, x.sym).t.element().members
	return members[len(members)-1].typ == x.t
}

// selector parses what follows a period: length(), a member or a swizzle.
func (c *compiler) selector(x operand) operand {
	if c.tok.Kind != cpp.Word {
		c.expected("a name")
	}
	name := c.next()
	text := c.spelling(name)
	isLength64 := text == "length64" && c.has(feature.EXT_shader_64bit_indexing)
	if (text == "length" || isLength64) && c.accept(cpp.LeftParen) {
		c.expect(cpp.RightParen)
		t := c.intType()
		if isLength64 {
			t = c.scalarOf(builtin.Int64)
		}
		return operand{t: t, value: c.lengthOf(x, t)}
	}

	if x.t.op == spirv.OpTypeBufferEXT {
		x = c.openBuffer(x)
	}
	if x.t.kind == reference {
		c.refuse(x.t.elem == nil, x.span, "this buffer reference has not been defined yet")
		x = c.dereference(x)
	}
	c.recorder.selection(name, x.t)
	switch {
	case x.t.kind == structure:
		i := c.findMember(x.t, text)
		if i < 0 {
			c.unknownMember(x.t, name)
		}
		if v := x.t.members[i].builtIn; v != nil {
			c.useBuiltIn(v)
		}
		return c.selectMember(x, i)
	case x.t.isScalar():
		c.need(feature.ScalarSwizzle, name.Span)
	case !x.t.isVector() || x.t.isLong():
		d := c.log.Errorf(name.Span, "%s has no members or components", c.spell(x.t))
		c.failWith(adviseOnMember(d, x.t, text))
	}
	components := c.swizzleNamed(name, x.t)
	return c.swizzled(x, components[:len(text)])
}

// unknownMember fails at a name that a structure has no member of.
func (c *compiler) unknownMember(t *typ, name token) {
	var names []string
	for i := range t.members {
		names = append(names, c.memberName(&t.members[i]))
	}
	c.blameUnimplemented(name.Span)
	d := c.log.Errorf(name.Span, "%s has no member %s", t.name, c.quoted(name))
	d.Suggest(c.spelling(name), slices.Values(names))
	if t.at != (source.Span{}) {
		d.Notef(t.at, "%s is declared here", source.Quote(t.name))
	}
	c.failWith(d)
}

// swizzleNamed returns the component of a t that each letter of a name stands for: 2 and 0 for "zx".
func (c *compiler) swizzleNamed(name token, t *typ) (components [4]uint8) {
	const letters = "xyzw" + "rgba" + "stpq"
	text := c.spelling(name)
	set := strings.IndexByte(letters, text[0]) / 4
	for i := range len(text) {
		at := strings.IndexByte(letters, text[i])
		isComponent := at >= 0 && at/4 == set && at%4 < t.rows
		if !isComponent || i >= len(components) {
			d := c.log.Errorf(name.Span, "%s is not a swizzle of %s", c.quoted(name), c.spell(t))
			n := t.rows
			d.Hintf("a swizzle has up to four letters, all from %s, %s or %s", "xyzw"[:n], "rgba"[:n], "stpq"[:n])
			c.failWith(d)
		}
		components[i] = uint8(at % 4)
	}
	return components
}

// swizzled returns some components of a scalar or a vector. A swizzle of a swizzle becomes one.
func (c *compiler) swizzled(x operand, components []uint8) operand {
	t := c.vectorOf(x.t.scalar, len(components))
	if x.t.isScalar() {
		if t == x.t {
			return x
		}
		return operand{t: t, value: c.b.Widen(c.load(&x), c.irType(t))}
	}
	if x.swizzleLen > 0 {
		for i, component := range components {
			components[i] = x.swizzle[component]
		}
	}
	x.t = t
	x.swizzleLen = uint8(copy(x.swizzle[:], components))
	switch {
	case x.root == 0:
		x.value = c.b.Swizzle(x.value, x.components()...)
		x.swizzleLen = 0
	case x.swizzleLen == 1:
		return c.component(x, c.b.Integer(c.b.I32(), int64(x.swizzle[0])))
	}
	return x
}

// lengthOf returns the value of x.length(), as an integer of type result.
func (c *compiler) lengthOf(x operand, result *typ) ir.Value {
	b := &c.b
	t := x.t
	switch {
	case t.kind == coopMat:
		return c.convert(c.coopMatLength(t), c.uintType(), result.scalar)
	case t.isVector() || t.isMatrix():
		c.need(feature.VectorLength, x.span)
	case t.kind != array:
		c.fail(x.span, "%s has no length()", c.spell(t))
	case t.length == 0 && (x.align != 0 || x.overlay != 0):
		c.fail(x.span, "the length of an array behind a buffer reference or in a heap is not known")
	case t.length == 0 && c.classOf(&x) == spirv.StorageClassUniform:
		c.fail(x.span, "the length of an array that fills a uniform buffer is not known")
	case t.length == 0 && len(x.path) > 0:
		member := x.path[len(x.path)-1]
		x.path = x.path[:len(x.path)-1]
		unsigned := c.irScalar(otherSign(result.scalar))
		length := b.Emit(spirv.OpArrayLength, unsigned, c.pointer(&x), ir.Lit(int(b.Int(member))))
		return b.Bitcast(c.irType(result), length)
	case t.isUnsized():
		c.fail(x.span, "this array has no length yet")
	}
	if b.IsSpecConstant(t.length) {
		return c.convert(b.Bitcast(b.I32(), t.length), c.intType(), result.scalar)
	}
	return b.Integer(c.irType(result), int64(c.partCount(t)))
}
