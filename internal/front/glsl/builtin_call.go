package glsl

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/front/overload"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An invocation is a call of a built-in function.
type invocation struct {
	id   builtin.ID
	at   source.Span
	args []operand // those that have not been taken

	halfTexels bool // whether its image gives float16_t
}

// take returns the next argument.
func (c *compiler) take(call *invocation, what string) *operand {
	if len(call.args) == 0 {
		c.fail(call.at, "'%v' also needs %s", call.id, what)
	}
	x := &call.args[0]
	call.args = call.args[1:]
	return x
}

func (c *compiler) takeAs(call *invocation, t *typ, what string) ir.Value {
	return c.coerce(c.take(call, what), t, what)
}

func (c *compiler) takeConstant(call *invocation, t *typ, what string) ir.Value {
	x := c.take(call, what)
	v := c.coerce(x, t, what)
	if !c.isConstant(v) {
		c.fail(x.span, "%s must be a constant expression", what)
	}
	return v
}

func (c *compiler) noMore(call *invocation) {
	if len(call.args) > 0 {
		c.fail(call.args[0].span, "this argument is one too many for '%v'", call.id)
	}
}

// conclude adds a call's instruction, once all of its arguments should have been taken.
func (c *compiler) conclude(call *invocation, op spirv.Op, t *typ, values ...ir.Value) operand {
	c.noMore(call)
	if t.kind == void && op != spirv.NonSemanticDebugPrintf {
		c.effects++
		c.b.Do(op, values...)
		return operand{t: t}
	}
	return operand{t: t, value: c.b.Emit(op, c.ir(t), values...)}
}

// describeAll appends the arguments' types as overloads see them. It also returns the rows of the long vectors.
func (c *compiler) describeAll(args []operand, types []overload.Type) (_ []overload.Type, long int) {
	for i := range args {
		var d overload.Type
		switch t := args[i].t; {
		case t.isScalar():
			d = overload.Type{Class: overload.Scalar, Scalar: uint8(t.scalar), Rows: 1, Columns: 1}
		case t.isLong():
			long = cmp.Or(long, t.rows)
			if long == t.rows {
				d = overload.Type{Class: overload.Vector, Scalar: uint8(t.scalar), Rows: builtin.Long, Columns: 1}
			}
		case t.isVector():
			d = overload.Type{Class: overload.Vector, Scalar: uint8(t.scalar), Rows: uint8(t.rows), Columns: 1}
		case t.isMatrix():
			d = overload.Type{Class: overload.Matrix, Scalar: uint8(t.scalar), Rows: uint8(t.rows), Columns: uint8(t.cols)}
		case t.kind == array && t.elem.kind == numeric && !t.elem.isMatrix() && c.b.IsConstant(t.length) && max(c.count(t), t.elem.rows) <= 4:
			d = overload.Type{Class: builtin.Array, Scalar: uint8(t.elem.scalar), Rows: uint8(t.elem.rows), Columns: uint8(c.count(t))}
		case t.op == spirv.OpTypeAccelerationStructureKHR:
			d.Class = builtin.AccelerationStructure
		case t.op == spirv.OpTypeRayQueryKHR:
			d.Class = builtin.Query
		case t.op == spirv.OpTypeHitObjectEXT:
			d.Class = builtin.HitObject
		case t.op == spirv.OpTypeHitObjectNV:
			d.Class = builtin.HitObjectNV
		}
		types = append(types, d)
	}
	return types, long
}

// described returns a numeric type of an overload, in a call whose long vectors have those rows. Any other is void.
func (c *compiler) described(d overload.Type, long int) *typ {
	switch {
	case d.Class == overload.Scalar:
		return c.scalarOf(scalar(d.Scalar))
	case d.Class == overload.Vector && d.Rows < builtin.Long:
		return c.vectorOf(scalar(d.Scalar), int(d.Rows))
	case d.Class == overload.Vector && long != 0:
		return c.vectorOf(scalar(d.Scalar), long)
	case d.Class == overload.Matrix && d.Rows < builtin.Long:
		return c.matrixOf(scalar(d.Scalar), int(d.Columns), int(d.Rows))
	}
	return c.voidType()
}

// matchesExactly reports whether a built-in function that is available takes these arguments as they are.
func (c *compiler) matchesExactly(id builtin.ID, args []operand) bool {
	var none overload.Conversions
	for s := range none.To {
		none.To[s] = 1 << s
	}
	types, _ := c.describeAll(args, nil)
	m, ok := builtin.Functions[id].Resolve(types, &none, ^overload.Set(0))
	if !ok {
		return false
	}
	o := &builtin.Functions[id].Overloads[m.Index]
	return c.allows(o.Stages, feature.Feature(o.Needs))
}

func (c *compiler) callBuiltIn(call invocation) operand {
	switch id := call.id; {
	case id.Is(builtin.Atomic):
		return c.atomic(&call)
	case id.Is(builtin.Counter):
		return c.counterCall(&call)
	case id.Is(builtin.Sampling|builtin.Image) && len(call.args) > 0 && call.args[0].t.shape.half:
		call.halfTexels = true
		return c.halfImageCall(&call)
	case id.Is(builtin.Sampling):
		return c.textureCall(&call)
	case id.Is(builtin.Image):
		return c.imageCall(&call)
	case id.Is(builtin.Cooperative):
		return c.coopMatCall(&call)
	case id.Is(builtin.Addressing):
		return c.addressingCall(&call)
	case id.Is(builtin.CooperativeVector):
		return c.coopVecCall(&call)
	case id.Is(builtin.Vendor):
		return c.vendorCall(&call)
	case id.Is(builtin.Tensor):
		return c.tensorCall(&call)
	case id == builtin.SaturatedConvertEXT:
		return c.saturatedConvert(&call)
	case id == builtin.DebugPrintfEXT:
		return c.printf(&call)
	}
	return c.callOverload(call)
}

// callOverload calls a function whose overloads the table lists.
func (c *compiler) callOverload(call invocation) operand {
	var typeBuffer [4]overload.Type
	f := &builtin.Functions[call.id]
	args := call.args
	types, long := c.describeAll(args, typeBuffer[:0])
	if call.id == builtin.Frexp && len(args) == 2 && args[1].t.scalar != builtin.Bool {
		types[1].Scalar = uint8(builtin.Int) // The exponent is converted on its way out.
	}
	conversions := c.implicit()
	m, ok := f.Resolve(types, conversions, c.scalars)
	if !ok {
		c.blameLacking(call.at)
		d := c.log.Errorf(call.at, "'%v' cannot be called with %s", call.id, c.spellAll(args))
		for _, miss := range f.Explain(slices.Clone(types), c.typeNames(args), func(t overload.Type) string { return c.spell(c.described(t, long)) }, conversions) {
			d.Hintf("in %s, %s", miss.Signature, miss.Reason)
		}
		c.give(d)
	}
	o := &f.Overloads[m.Index]
	t := c.described(m.Type(f.Overloads[m.Index].Result), long)
	c.needStage(o.Stages, call.at, "'", f.Name, "'")
	c.needForCall(&call, feature.Feature(o.Needs))
	values := make([]ir.Value, 0, 8)
	op := o.Ops[0]
	var first *typ
	for i := range args {
		x := &args[i]
		p := &o.Params[i]
		wanted := c.described(m.Type(p.Pattern), long)
		if i == 0 && wanted.kind == numeric {
			first = wanted
			if op != spirv.OpBitcast && !strings.HasPrefix(f.Name, "dot") {
				c.checkArithmetic(wanted, x.span)
			}
			op = operationFor(wanted.scalar, &o.Ops)
		}
		switch {
		case strings.HasPrefix(p.Name, "out"):
		case p.Name == "interpolant":
			c.checkInterpolant(x, wanted)
			values = append(values, c.pointer(x))
		case p.Class == builtin.Array: // It takes the instruction's result.
			c.misfit(x.t.elem.scalar != scalar(m.Type(p.Pattern).Scalar) || p.Rows == overload.Any && !x.t.elem.isScalar(), &call, x)
			t = x.t
		case x.t.isLocal():
			values = append(values, c.pointer(x))
		case strings.HasSuffix(p.Name, "At"):
			values = append(values, c.located(p.Name, &args[0], *x))
		case wanted.kind == void:
			values = append(values, c.load(x))
		case call.id.Is(builtin.Widen):
			values = append(values, c.b.Widen(c.coerce(x, wanted, "this argument"), c.ir(t)))
		default:
			values = append(values, c.coerce(x, wanted, "this argument"))
			c.refuse(strings.HasPrefix(p.Name, "const") && !c.isConstant(values[len(values)-1]), x.span, "this argument must be a constant expression")
		}
	}
	if call.id == builtin.Barrier && c.Stage == spirv.TessControl || op == spirv.OpBeginInvocationInterlockEXT || op == spirv.OpEndInvocationInterlockEXT {
		c.refuse(c.current == nil || c.spelling(c.current.name) != "main" || c.flow.conditional || c.flow.breakable != 0 || c.returns, call.at,
			"in this stage the call must be in 'main', outside any control flow and before any 'return'")
	}
	if v, done := c.expand(call, op, first, t, values); done {
		return operand{t: t, value: v}
	}
	op, values = c.adjust(call, op, first, values)
	call.args = nil
	switch {
	case call.id.Is(builtin.Bits) && first.scalar.Bits() != 32:
		return c.onOtherWidth(op, first, values)
	case call.id.Is(builtin.Derivative) && t.scalar != builtin.Float: // SPIR-V has them for 32 bits alone.
		single := c.with(t, builtin.Float)
		return operand{t: t, value: c.convert(c.b.Apply(op, c.convert(values[0], t, builtin.Float)), single, t.scalar)}
	case ir.OpClass(op) == ir.Interpolation:
		return c.interpolate(op, &args[0], values)
	case t.kind == array:
		c.copyOut(args[len(args)-1], t, c.conclude(&call, op, t, values...).value)
		return operand{t: c.voidType()}
	}
	return c.conclude(&call, op, t, values...)
}

// onOtherWidth builds a function on the bits of integers of type t, which have 8, 16 or 64 of them. A count or a
// position is signed, and as wide as the integer.
func (c *compiler) onOtherWidth(op spirv.Op, t *typ, values []ir.Value) operand {
	switch op {
	case spirv.OpBitCount, spirv.GLSLFindILsb, spirv.GLSLFindSMsb, spirv.GLSLFindUMsb:
		if !t.scalar.IsSigned() {
			t = c.with(t, otherSign(t.scalar))
		}
	}
	return operand{t: t, value: c.b.OnBits(op, c.ir(t), values...)}
}

// expand builds the functions that are not one instruction, given the types of the first parameter and of the result.
func (c *compiler) expand(call invocation, op spirv.Op, first, t *typ, v []ir.Value) (result ir.Value, done bool) {
	b := &c.b
	args := call.args
	switch call.id {
	case builtin.Mix:
		if op != 0 {
			return 0, false
		}
		if !t.scalar.IsFloat() {
			c.need(feature.IntegerMix, call.at)
		}
		return b.Select(v[2], v[1], v[0]), true
	case builtin.MatrixCompMult:
		return c.componentWise(spirv.OpFMul, t, operand{t: t, value: v[0]}, operand{t: t, value: v[1]}), true
	case builtin.Min3, builtin.Max3:
		return b.Apply(op, b.Apply(op, v[0], v[1]), v[2]), true
	case builtin.Mid3:
		least := pick(t.scalar, spirv.GLSLFMin, spirv.GLSLSMin, spirv.GLSLUMin)
		most := pick(t.scalar, spirv.GLSLFMax, spirv.GLSLSMax, spirv.GLSLUMax)
		return b.Apply(most, b.Apply(least, v[0], v[1]), b.Apply(least, b.Apply(most, v[0], v[1]), v[2])), true
	case builtin.Modf:
		return c.split(spirv.GLSLModfStruct, t, t, args[1], v), true
	case builtin.Frexp:
		exponent := c.with(t, builtin.Int)
		both := b.Emit(spirv.GLSLFrexpStruct, c.pair(t, exponent), v...)
		c.copyOut(args[1], args[1].t, c.convert(b.Extract(both, 1), exponent, args[1].t.scalar))
		return b.Extract(both, 0), true
	case builtin.ControlBarrierArrive, builtin.ControlBarrierWait:
		c.splitBarrier(call, v)
		return 0, true
	case builtin.UaddCarry, builtin.UsubBorrow:
		return c.split(op, t, t, args[2], v), true
	case builtin.UmulExtended, builtin.ImulExtended:
		c.copyOut(args[3], first, c.split(op, first, first, args[2], v))
		return 0, true
	case builtin.BallotARB:
		return b.Emit(spirv.OpBitcast, c.ir(t), b.Swizzle(b.Emit(spirv.OpSubgroupBallotKHR, b.Vector(b.U32(), 4), v[0]), 0, 1)), true
	case builtin.EmitMeshTasksEXT:
		if i := slices.IndexFunc(c.globals, func(s *symbol) bool { return s.storage == taskPayload }); i >= 0 {
			v = append(v, c.globals[i].root)
		}
		b.If(b.Integer(b.Bool(), 1)) // It ends a block, and an expression may go on.
		b.Do(spirv.OpEmitMeshTasksEXT, v...)
		b.End()
		return 0, true
	}
	if call.id.Is(builtin.Fence) {
		c.barrier(call, v)
	}
	return 0, call.id.Is(builtin.Fence)
}

// split adds an instruction with two results. It returns the first, and writes the second to an argument.
func (c *compiler) split(op spirv.Op, first, second *typ, out operand, values []ir.Value) ir.Value {
	both := c.b.Emit(op, c.pair(first, second), values...)
	c.copyOut(out, second, c.b.Extract(both, 1))
	return c.b.Extract(both, 0)
}

func (c *compiler) pair(first, second *typ) ir.Type {
	key := [2]*typ{first, second}
	if t := c.pairs[key]; t != 0 {
		return t
	}
	return arena.Put(&c.pairs, key, c.b.NewStruct(ir.Value(c.ir(first)), ir.Value(c.ir(second))))
}

// adjust turns a call's arguments into its instruction's operands, given the type of the first parameter.
func (c *compiler) adjust(call invocation, op spirv.Op, first *typ, v []ir.Value) (spirv.Op, []ir.Value) {
	b := &c.b
	switch id := call.id; {
	case id.Is(builtin.Derivative):
		c.checkDerivative(call.at)
	case id.Is(builtin.Subgroup):
		return c.subgroupOperands(call, op, first, v)
	case id.Is(builtin.RayQuery) && len(v) == 2 && b.TypeOf(v[1]) == b.Bool():
		v[1] = c.convert(v[1], c.boolType(), builtin.Int)
	case op == spirv.OpDot && first.scalar == builtin.BFloat16:
		c.require(spirv.CapabilityBFloat16DotProductKHR)
	case id.Is(builtin.Hinted) && b.TypeOf(v[len(v)-2]) == b.U32(): // The hint goes after the payload.
		n := len(v)
		v[n-3], v[n-2], v[n-1] = v[n-1], v[n-3], v[n-2]
	case id == builtin.ClockARB || id == builtin.Clock2x32ARB:
		v = append(v, b.Uint(uint32(spirv.ScopeSubgroup)))
	case op == spirv.OpReadClockKHR:
		v = append(v, b.Uint(uint32(spirv.ScopeDevice)))
	case ir.OpClass(op) == ir.PackedDot:
		c.requireDotProduct(first)
		if (op == spirv.OpSUDot || op == spirv.OpSUDotAccSat) && !first.scalar.IsSigned() {
			v[0], v[1] = v[1], v[0]
		}
		if first.isScalar() {
			v = append(v, ir.Lit(spirv.PackedVectorFormatPackedVectorFormat4x8Bit))
		}
	}
	return op, v
}

func (c *compiler) checkDerivative(at source.Span) {
	c.need(feature.Derivative, at)
	c.refuse(c.Stage != spirv.Fragment && !c.settings[groupDerivatives].isGiven(), at,
		"a derivative in this stage needs a 'derivative_group' layout qualifier before it")
}

// requireDotProduct requires the capabilities for an integer dot product of values of type t.
func (c *compiler) requireDotProduct(t *typ) {
	c.require(spirv.CapabilityDotProduct)
	switch {
	case t.isScalar(): // The emitter sees that it is packed.
	case t.rows == 4 && t.scalar.Bits() == 8:
		c.require(spirv.CapabilityDotProductInput4x8Bit)
	default:
		c.require(spirv.CapabilityDotProductInputAll)
	}
}

// subgroupNeeds says what a subgroup operation on each scalar type needs, besides its own extension.
var subgroupNeeds = [builtin.ScalarCount]feature.Feature{
	builtin.Int8:    feature.EXT_shader_subgroup_extended_types_int8,
	builtin.Uint8:   feature.EXT_shader_subgroup_extended_types_int8,
	builtin.Int16:   feature.EXT_shader_subgroup_extended_types_int16,
	builtin.Uint16:  feature.EXT_shader_subgroup_extended_types_int16,
	builtin.Int64:   feature.EXT_shader_subgroup_extended_types_int64,
	builtin.Uint64:  feature.EXT_shader_subgroup_extended_types_int64,
	builtin.Float16: feature.EXT_shader_subgroup_extended_types_float16,
}

func (c *compiler) subgroupOperands(call invocation, op spirv.Op, first *typ, v []ir.Value) (spirv.Op, []ir.Value) {
	b := &c.b
	id := call.id
	operands := []ir.Value{b.Uint(uint32(spirv.ScopeSubgroup))}
	if first != nil && !strings.HasSuffix(id.String(), "AMD") {
		c.needAs(subgroupNeeds[first.scalar], call.at, "a subgroup operation on this type")
	}
	for operation, trait := range [...]builtin.Traits{builtin.Reduce, builtin.Inclusive, builtin.Exclusive, builtin.Clustered} {
		if id.Is(trait) {
			operands = append(operands, ir.Lit(operation))
		}
	}
	switch {
	case id == builtin.SubgroupPartitionNV:
		return op, v
	case id.Is(builtin.Partitioned):
		operands[1] += ir.Value(spirv.GroupOperationPartitionedReduceEXT)
		c.require(spirv.CapabilityGroupNonUniformPartitionedEXT)
	case id.Is(builtin.Clustered) || id == builtin.SubgroupClusteredRotate:
		size := v[len(v)-1]
		c.refuse(b.IsConstant(size) && bits.OnesCount64(b.Bits(size)) != 1, call.args[len(v)-1].span, "the size of a cluster must be a power of 2")
		if id.Is(builtin.Clustered) {
			c.require(spirv.CapabilityGroupNonUniformClustered)
		}
	case op == spirv.OpGroupNonUniformQuadSwap:
		v = append(v, b.Uint(uint32(id-builtin.SubgroupQuadSwapHorizontal)))
	case op == spirv.OpGroupNonUniformBroadcast || op == spirv.OpGroupNonUniformQuadBroadcast:
		c.refuse(!c.isConstant(v[1]) && c.Target.Version < spirv.V15, call.args[1].span, "before Vulkan 1.2 this argument must be a constant expression")
	case ir.OpClass(op) == ir.SubgroupArithmetic:
		c.require(spirv.CapabilityGroupNonUniformArithmetic)
	}
	return op, append(operands, v...)
}

func (c *compiler) checkInterpolant(x *operand, t *typ) {
	c.refuse(c.classOf(x) != spirv.StorageClassInput || x.t != t, x.span, "only a floating-point input, or a part of one, can be interpolated")
	isComponent := x.lanes > 0
	isMember := false
	whole := cmp.Or(x.sym.owner, x.sym).t
	for _, index := range x.path {
		isComponent = isComponent || whole.isVector()
		isMember = isMember || whole.kind == structure && !whole.isBlock
		member, _ := c.b.Known(index)
		whole = c.part(whole, int(member))
	}
	if isComponent {
		c.need(feature.InterpolatedComponent, x.span)
	}
	if isMember {
		c.need(feature.InterpolatedMember, x.span)
	}
}

func (c *compiler) interpolate(op spirv.Op, x *operand, values []ir.Value) operand {
	if x.t.scalar == builtin.Double && op != spirv.AMDInterpolateAtVertexAMD { // It is flat, so the same everywhere.
		return c.loaded(*x)
	}
	c.require(spirv.CapabilityInterpolationFunction)
	v := c.b.Emit(op, c.stored(x), values...)
	if x.lanes > 0 {
		v = c.b.Swizzle(v, x.components()...)
	}
	return operand{t: x.t, value: v}
}

// located returns the variable at the location that x gives, for a parameter of that name.
func (c *compiler) located(parameter string, first *operand, x operand) ir.Value {
	wanted := payload
	location := c.constantInteger(x, "a location")
	switch {
	case parameter == "dataAt":
		wanted = callableData
	case parameter == "attributesAt" && first.t.op == spirv.OpTypeHitObjectNV:
		wanted = hitObjectAttributeNV
	case parameter == "attributesAt":
		wanted = hitObjectAttribute
	}
	i := slices.IndexFunc(c.globals, func(s *symbol) bool {
		return s.storage.outgoing() == wanted && s.hasID(idLocation) && int64(s.ids[idLocation]) == location
	})
	if i < 0 {
		c.fail(x.span, "no '%s' has the location %d", storages[wanted].name, location)
	}
	return c.globals[i].root
}

func (c *compiler) printf(call *invocation) operand {
	values := []ir.Value{c.takeAs(call, c.named("string", text, 0), "a format")}
	for len(call.args) > 0 {
		values = append(values, c.load(c.take(call, "")))
	}
	c.conclude(call, spirv.NonSemanticDebugPrintf, c.voidType(), values...)
	return operand{t: c.voidType()}
}
