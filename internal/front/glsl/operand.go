package glsl

// An expression such as `lights[i].color.xy` may be read, assigned to, or passed to an 'out' parameter, and the parser
// does not know which until later. So it gives an operand that only describes the place:
//
//	root: the variable lights     path: i, then the index of color     swizzle: x, y
//
// No instruction touches memory until load or store is called on it, and then the whole path is one access chain.

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An operand is what an expression stands for: a value, or a place in memory that has not been read yet.
type operand struct {
	t    *typ
	span source.Span

	// A value. A place has one too, once it has been read.
	value   ir.Value
	sampler ir.Value // what that value, a texture, is to be combined with; SPIR-V wants that done where it is used

	// A place.
	root       ir.Value   // a pointer; 0 if the operand is no place
	overlay    ir.Type    // what lies there, if the pointer is untyped
	path       []ir.Value // the indices that lead from there to the place
	swizzle    [4]uint8   // components of the vector at the place
	swizzleLen uint8      // how many of those; 0 for no swizzle

	relaxation relaxation
	sameBuffer bool           // whether it is in an array of buffers, at an index that is uniform
	align      uint32         // of the place, if it is behind a buffer reference
	access     qualifierFlags // the memory qualifiers on the way to the place, and nonUniform
	sym        *symbol        // the variable that it is part of
}

// components returns the swizzle.
func (x *operand) components() []int {
	components := make([]int, 0, 4)
	for _, i := range x.swizzle[:x.swizzleLen] {
		components = append(components, int(i))
	}
	return components
}

// repeats reports whether the swizzle names a component twice.
func (x *operand) repeats() bool {
	var named uint8
	for _, i := range x.swizzle[:x.swizzleLen] {
		named |= 1 << i
	}
	return bits.OnesCount8(named) < int(x.swizzleLen)
}

// appendIndex makes x a part of the place that it was.
func (c *compiler) appendIndex(x *operand, index ir.Value, t *typ) {
	start := len(c.indices)
	c.indices = append(append(c.indices, x.path...), index)
	x.path = c.indices[start:]
	x.t = t
}

// selectMember returns member i of a structure or a block, which is a place if x is one.
func (c *compiler) selectMember(x operand, i int) operand {
	m := &x.t.members[i]
	x.relaxation = m.precision.relaxation()
	if x.root == 0 {
		x.t = m.typ
		x.value = c.b.Extract(x.value, i)
		return x
	}
	if x.align != 0 {
		if offset := c.offsets[c.typeInMemory(&x)][i]; offset != 0 {
			x.align = min(x.align, 1<<bits.TrailingZeros32(offset))
		}
	}
	x.access |= m.flags & memory
	c.appendIndex(&x, c.b.Integer(c.b.I32(), int64(i)), m.typ)
	return x
}

// typeInMemory returns the type that x's place has in memory.
func (c *compiler) typeInMemory(x *operand) ir.Type {
	t, _ := c.b.Pointee(c.b.TypeOf(x.root))
	t = cmp.Or(t, x.overlay)
	for _, index := range x.path {
		member, _ := c.b.Known(index)
		t = c.b.Part(t, int(member))
	}
	return t
}

// classOf returns where x's place is. A value counts as being in the function.
func (c *compiler) classOf(x *operand) spirv.StorageClass {
	if x.root == 0 {
		return spirv.StorageClassFunction
	}
	_, class := c.b.Pointee(c.b.TypeOf(x.root))
	return class
}

// pointer returns the address of x's place, without its swizzle.
func (c *compiler) pointer(x *operand) ir.Value {
	if x.sym != nil && x.sym.unconnected {
		kind := storages[x.sym.storage]
		c.needStage(kind.stages, x.span, "a variable that is '", kind.name, "'")
	}
	if len(x.path) == 0 {
		return x.root
	}
	if x.overlay != 0 {
		operands := append([]ir.Value{ir.Value(x.overlay), x.root}, x.path...)
		chain := c.b.Emit(spirv.OpUntypedAccessChainKHR, c.b.TypeOf(x.root), operands...)
		return c.flagAccess(chain, x.access&nonUniform)
	}
	chain := c.b.Access(x.root, x.path...)
	if x.sameBuffer { // The flag would ask the device for more than an index inside a buffer needs.
		return chain
	}
	return c.flagAccess(chain, x.access&nonUniform)
}

// load returns x's value. It reads memory only the first time.
func (c *compiler) load(x *operand) ir.Value {
	b := &c.b
	switch {
	case x.sampler != 0:
		return c.flagAccess(b.Combine(x.value, x.sampler), x.access&nonUniform)
	case x.value != 0:
		return x.value
	case x.root == 0:
		c.fail(x.span, "this has no value")
	case x.t.kind == array || x.t.kind == structure:
		c.refuse(!x.t.isSized(), x.span, "an array without a length cannot be used whole")
	}
	c.refuse(x.access&writeOnly != 0 && !x.t.contains(holdsOpaque), x.span, "this is writeonly, so it cannot be read")
	c.refuse(c.shader.entry.Model == spirv.ExecutionModelMeshEXT && c.classOf(x) == spirv.StorageClassOutput, x.span,
		"a mesh shader cannot read its outputs")
	outer := b.At
	c.setPosition(x.span)
	p := c.pointer(x)
	t, _ := b.Pointee(b.TypeOf(p))
	if x.overlay != 0 {
		holdsDescriptors := x.t.contains(holdsOpaque) && x.t.depth > 0
		c.refuse(holdsDescriptors || x.t.isBlock || x.t.op == spirv.OpTypeBufferEXT, x.span,
			"this part of a heap cannot be used whole")
		t = c.typeInMemory(x)
	}
	first := c.nextValue()
	v := c.emitAccess(x, spirv.OpLoad, t, p)
	if x.swizzleLen > 0 {
		v = b.Swizzle(v, x.components()...)
	}
	x.value = c.convertLayout(v, x.t, c.irType(x.t))
	c.relax(first, x.relaxation)
	b.At = outer
	return x.value
}

// emitUnfolded adds an instruction whose result is no constant, whatever its operands.
func (c *compiler) emitUnfolded(op spirv.Op, t ir.Type, args ...ir.Value) ir.Value {
	c.b.Folding = false
	v := c.b.Emit(op, t, args...)
	c.b.Folding = true
	return v
}

// rvalue returns x as a value that is in no place.
func (c *compiler) rvalue(x operand) operand {
	c.makeRvalue(&x)
	return x
}

// makeRvalue is rvalue in place.
func (c *compiler) makeRvalue(x *operand) {
	x.setValue(x.t, c.load(x), x.access&nonUniform)
}

// setValue makes x a value that is in no place. It keeps its span and its relaxation. A processor stalls on copying a
// structure whose fields it has just written, so they are set one by one.
func (x *operand) setValue(t *typ, value ir.Value, access qualifierFlags) {
	span := x.span
	relaxation := x.relaxation
	*x = operand{}
	x.t = t
	x.span = span
	x.value = value
	x.access = access
	x.relaxation = relaxation
}

// checkWritable fails unless x is a place that can be assigned to.
func (c *compiler) checkWritable(x *operand) {
	if why := c.whyNotWritable(x); why != "" {
		c.failWith(c.declaredAt(c.log.Errorf(x.span, "this cannot be written to: %s", why), x.sym))
	}
}

func (c *compiler) whyNotWritable(x *operand) string {
	class := c.classOf(x)
	switch {
	case x.root == 0 && x.sym == nil:
		return "it is not a variable"
	case x.root == 0 || x.sym != nil && x.sym.has(constant):
		return "it is a constant"
	case x.t.contains(holdsOpaque):
		return "its type is opaque"
	}
	isReadOnly := x.access&readOnly != 0
	switch class {
	case spirv.StorageClassInput:
		return "it is an input"
	case spirv.StorageClassUniform, spirv.StorageClassUniformConstant, spirv.StorageClassPushConstant:
		return "it is a uniform"
	case spirv.StorageClassPhysicalStorageBuffer:
		if isReadOnly { // glslang allows this.
			c.breakPromise(x, spirv.DecorationNonWritable)
			x.access &^= readOnly
			isReadOnly = false
		}
	case spirv.StorageClassShaderRecordBufferKHR:
		isReadOnly = true
	case spirv.StorageClassHitAttributeKHR:
		isReadOnly = isReadOnly || c.stage != spirv.Intersection
	case spirv.StorageClassTaskPayloadWorkgroupEXT:
		isReadOnly = isReadOnly || c.stage == spirv.Mesh
	}
	isControlPoint := c.stage == spirv.TessControl && class == spirv.StorageClassOutput && !x.sym.has(patch)
	switch {
	case isReadOnly:
		return "it is readonly"
	case !x.t.isSized():
		return "it has no length"
	case x.swizzleLen > 1 && x.repeats():
		return "it names a component twice"
	case isControlPoint && len(x.path) > 0 && !c.isInvocationID(x.path[0]):
		return "a vertex's output is written only at the index gl_InvocationID"
	}
	return ""
}

// isInvocationID reports whether v has been read from gl_InvocationID.
func (c *compiler) isInvocationID(v ir.Value) bool {
	return c.b.Op(v) == spirv.OpLoad && slices.ContainsFunc(c.globals, func(s *symbol) bool {
		return s.root == c.b.Args(v)[0] && s.isBuiltIn(spirv.BuiltInInvocationId)
	})
}

// store writes a value of x's type. It leaves alone the components that a swizzle does not name.
func (c *compiler) store(x operand, v ir.Value) {
	b := &c.b
	c.effects++
	if x.swizzleLen == 0 {
		p := c.pointer(&x)
		t, _ := b.Pointee(b.TypeOf(p))
		c.emitAccess(&x, spirv.OpStore, 0, p, c.convertLayout(v, x.t, t))
		return
	}

	// No other invocation sees a local variable, so the whole vector can be read, mixed and written back.
	if class := c.classOf(&x); class == spirv.StorageClassFunction || class == spirv.StorageClassPrivate {
		p := c.pointer(&x)
		old := b.Load(p)
		_, n := b.Lanes(b.TypeOf(old))
		args := []ir.Value{old, v, ir.Lit(0), ir.Lit(1), ir.Lit(2), ir.Lit(3)}
		for i, component := range x.swizzle[:x.swizzleLen] {
			args[2+component] = ir.Lit(n + i)
		}
		b.Store(p, b.Emit(spirv.OpVectorShuffle, b.TypeOf(old), args[:2+n]...))
		return
	}
	for i, component := range x.swizzle[:x.swizzleLen] {
		c.store(c.component(x, c.b.Integer(c.b.I32(), int64(component))), b.Extract(v, i))
	}
}

// component returns one of the vector at x's place, whatever x's swizzle.
func (c *compiler) component(x operand, index ir.Value) operand {
	x.swizzleLen = 0
	x.align = min(x.align, uint32(x.t.scalar.Bits()/8))
	c.appendIndex(&x, index, c.scalarOf(x.t.scalar))
	return x
}
