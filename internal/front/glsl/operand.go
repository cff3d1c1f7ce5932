package glsl

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An operand is what an expression stands for: a value, or a place in memory that has not been read yet.
type operand struct {
	t    *typ
	span source.Span

	value   ir.Value
	sampler ir.Value // that value, a texture, is to be combined with; SPIR-V wants that done where it is used

	root    ir.Value   // a pointer
	over    ir.Type    // what lies there, if the pointer is untyped
	path    []ir.Value // indices from there
	swizzle [4]uint8   // components of the vector there
	lanes   uint8      // how many of those; 0 for no swizzle

	relaxation relaxation
	sameBuffer bool // whether it is in an array of buffers, at an index that is uniform

	align  uint32 // of the place, behind a buffer reference
	access qualifierFlags
	sym    *symbol // the variable that it is part of
}

func (x *operand) components() []int {
	components := make([]int, 0, 4)
	for _, i := range x.swizzle[:x.lanes] {
		components = append(components, int(i))
	}
	return components
}

// repeats reports whether the swizzle names a component twice.
func (x *operand) repeats() bool {
	var named uint8
	for _, i := range x.swizzle[:x.lanes] {
		named |= 1 << i
	}
	return bits.OnesCount8(named) < int(x.lanes)
}

// descend makes x a part of the place that it was.
func (c *compiler) descend(x *operand, index ir.Value, t *typ) {
	start := len(c.indices)
	c.indices = append(append(c.indices, x.path...), index)
	x.path = c.indices[start:]
	x.t = t
}

func (c *compiler) selectMember(x operand, i int) operand {
	m := &x.t.members[i]
	x.relaxation = m.precision.relaxation()
	if x.root == 0 {
		x.t = m.typ
		x.value = c.b.Extract(x.value, i)
		return x
	}
	if x.align != 0 {
		if offset := c.offsets[c.stored(&x)][i]; offset != 0 {
			x.align = min(x.align, 1<<bits.TrailingZeros32(offset))
		}
	}
	x.access |= m.flags & memory
	c.descend(&x, c.b.Integer(c.b.I32(), int64(i)), m.typ)
	return x
}

// stored returns the type that x's place has in memory.
func (c *compiler) stored(x *operand) ir.Type {
	t, _ := c.b.Pointee(c.b.TypeOf(x.root))
	t = cmp.Or(t, x.over)
	for _, index := range x.path {
		member, _ := c.b.Known(index)
		t = c.b.Part(t, int(member))
	}
	return t
}

func (c *compiler) classOf(x *operand) spirv.StorageClass {
	if x.root == 0 {
		return spirv.StorageClassFunction
	}
	_, class := c.b.Pointee(c.b.TypeOf(x.root))
	return class
}

func (c *compiler) pointer(x *operand) ir.Value {
	if x.sym != nil && x.sym.unconnected {
		kind := storages[x.sym.storage]
		c.needStage(kind.stages, x.span, "a variable that is '", kind.name, "'")
	}
	if len(x.path) == 0 {
		return x.root
	}
	if x.over != 0 {
		return c.flag(c.b.Emit(spirv.OpUntypedAccessChainKHR, c.b.TypeOf(x.root), append([]ir.Value{ir.Value(x.over), x.root}, x.path...)...), x.access&nonUniform)
	}
	chain := c.b.Access(x.root, x.path...)
	if x.sameBuffer { // The flag would ask the device for more than an index inside a buffer needs.
		return chain
	}
	return c.flag(chain, x.access&nonUniform)
}

// isWhole reports whether there are values of type t.
func (t *typ) isWhole() bool {
	return !t.isUnsized() && (!t.element().isBlock || !slices.ContainsFunc(t.element().members, func(m member) bool { return m.typ.isUnsized() }))
}

// load returns x's value. It reads memory only the first time.
func (c *compiler) load(x *operand) ir.Value {
	b := &c.b
	switch {
	case x.sampler != 0:
		return c.flag(b.Combine(x.value, x.sampler), x.access&nonUniform)
	case x.value != 0:
		return x.value
	case x.root == 0:
		c.fail(x.span, "this has no value")
	case x.t.kind == array || x.t.kind == structure:
		c.refuse(!x.t.isWhole(), x.span, "an array without a length cannot be used whole")
	}
	c.refuse(x.access&writeOnly != 0 && !x.t.is(holdsOpaque), x.span, "this is writeonly, so it cannot be read")
	c.refuse(c.entry.Model == spirv.ExecutionModelMeshEXT && c.classOf(x) == spirv.StorageClassOutput, x.span, "a mesh shader cannot read its outputs")
	outer := b.At
	c.from(x.span)
	p := c.pointer(x)
	t, _ := b.Pointee(b.TypeOf(p))
	if x.over != 0 {
		c.refuse(x.t.is(holdsOpaque) && x.t.depth > 0 || x.t.isBlock || x.t.op == spirv.OpTypeBufferEXT, x.span, "this part of a heap cannot be used whole")
		t = c.stored(x)
	}
	first := c.upcoming()
	v := c.transfer(x, spirv.OpLoad, t, p)
	if x.lanes > 0 {
		v = b.Swizzle(v, x.components()...)
	}
	x.value = c.reshape(v, x.t, c.ir(x.t))
	c.relax(first, x.relaxation)
	b.At = outer
	return x.value
}

// unfolded adds an instruction whose result is no constant, whatever its operands.
func (c *compiler) unfolded(op spirv.Op, t ir.Type, args ...ir.Value) ir.Value {
	c.b.Folding = false
	v := c.b.Emit(op, t, args...)
	c.b.Folding = true
	return v
}

// loaded returns x as a value that is in no place.
func (c *compiler) loaded(x operand) operand {
	return operand{t: x.t, span: x.span, value: c.load(&x), access: x.access & nonUniform, relaxation: x.relaxation}
}

func (c *compiler) checkWritable(x *operand) {
	why := ""
	switch class := c.classOf(x); {
	case x.root == 0 && x.sym == nil:
		why = "it is not a variable"
	case x.root == 0 || x.sym != nil && x.sym.any(constant):
		why = "it is a constant"
	case x.t.is(holdsOpaque):
		why = "its type is opaque"
	case class == spirv.StorageClassInput:
		why = "it is an input"
	case class == spirv.StorageClassUniform || class == spirv.StorageClassUniformConstant || class == spirv.StorageClassPushConstant:
		why = "it is a uniform"
	case x.access&readOnly != 0 && class == spirv.StorageClassPhysicalStorageBuffer:
		c.breakPromise(x, spirv.DecorationNonWritable)
		x.access &^= readOnly
		c.checkWritable(x)
		return
	case x.access&readOnly != 0, class == spirv.StorageClassShaderRecordBufferKHR, class == spirv.StorageClassHitAttributeKHR && c.Stage != spirv.Intersection,
		class == spirv.StorageClassTaskPayloadWorkgroupEXT && c.Stage == spirv.Mesh:
		why = "it is readonly"
	case !x.t.isWhole():
		why = "it has no length"
	case x.lanes > 1 && x.repeats():
		why = "it names a component twice"
	case c.Stage == spirv.TessControl && class == spirv.StorageClassOutput && !x.sym.any(patch) && len(x.path) > 0 && !c.isInvocationID(x.path[0]):
		why = "a vertex's output is written only at the index gl_InvocationID"
	default:
		return
	}
	c.give(c.declaredAt(c.log.Errorf(x.span, "this cannot be written to: %s", why), x.sym))
}

func (c *compiler) isInvocationID(v ir.Value) bool {
	return c.b.Op(v) == spirv.OpLoad && slices.ContainsFunc(c.globals, func(s *symbol) bool {
		return s.root == c.b.Args(v)[0] && s.builtIn != nil && s.builtIn.builtIn == spirv.BuiltInInvocationId
	})
}

// store writes a value of x's type. It leaves alone the components that a swizzle does not name.
func (c *compiler) store(x operand, v ir.Value) {
	b := &c.b
	c.effects++
	if x.lanes == 0 {
		p := c.pointer(&x)
		t, _ := b.Pointee(b.TypeOf(p))
		c.transfer(&x, spirv.OpStore, 0, p, c.reshape(v, x.t, t))
		return
	}
	if class := c.classOf(&x); class == spirv.StorageClassFunction || class == spirv.StorageClassPrivate {
		p := c.pointer(&x)
		old := b.Load(p)
		_, n := b.Lanes(b.TypeOf(old))
		args := []ir.Value{old, v, ir.Lit(0), ir.Lit(1), ir.Lit(2), ir.Lit(3)}
		for i, component := range x.swizzle[:x.lanes] {
			args[2+component] = ir.Lit(n + i)
		}
		b.Store(p, b.Emit(spirv.OpVectorShuffle, b.TypeOf(old), args[:2+n]...))
		return
	}
	for i, component := range x.swizzle[:x.lanes] {
		c.store(c.component(x, c.b.Integer(c.b.I32(), int64(component))), b.Extract(v, i))
	}
}

// component returns one of the vector at x's place, whatever x's swizzle.
func (c *compiler) component(x operand, index ir.Value) operand {
	x.lanes = 0
	x.align = min(x.align, uint32(x.t.scalar.Bits()/8))
	c.descend(&x, index, c.scalarOf(x.t.scalar))
	return x
}

// scalarAlign returns the alignment that a value of type t has in every layout.
func scalarAlign(t *typ) uint32 {
	t = t.element()
	switch t.kind {
	case reference:
		return 8
	case structure:
		return t.align
	}
	return uint32(t.scalar.Bits() / 8)
}

func (c *compiler) intType() *typ   { return c.scalarOf(builtin.Int) }
func (c *compiler) uintType() *typ  { return c.scalarOf(builtin.Uint) }
func (c *compiler) floatType() *typ { return c.scalarOf(builtin.Float) }
