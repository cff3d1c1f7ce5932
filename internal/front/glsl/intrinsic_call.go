package glsl

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A call of a function that is declared with spirv_instruction becomes that instruction. The module must still be
// valid, so the call goes through three checks:
//
//  1. Khronos' grammar says how many operands there are, which are literals, and what each literal needs.
//  2. The IR's table of operations gives the types. For an operation that it lacks, such as those on ray queries,
//     GLSL's own function for the instruction does. That function also tells the stages. See intrinsic_rules.go.
//  3. Vulkan adds rules about scopes, pointers and widths.
//
// An instruction whose types neither table gives is not supported.

// An instruction is a call of such a function.
type instruction struct {
	op     spirv.Op
	at     source.Span
	result *typ
	listed []spirv.Capability // by the declaration
	args   []operand          // each has its parameter's type, and a root if its address is passed
	values []ir.Value
	kinds  []spirv.Kind // of the values
}

func (in *instruction) name() string { return in.op.Info().Name }

// isCallable reports whether an operation computes something inside a block. It leaves out those on images and the
// interlocks, whose rules are many, and for which GLSL has functions.
func isCallable(op spirv.Op) bool {
	switch ir.OpClass(op) {
	case ir.Declaration, ir.Constant, ir.SpecConstant, ir.Annotation, ir.Leave, ir.Unstructured, ir.ImageOp,
		ir.ImageQuery:
		return false
	}
	switch op {
	case spirv.OpArrayLength, spirv.OpAtomicCompareExchangeWeak, spirv.OpBeginInvocationInterlockEXT,
		spirv.OpEndInvocationInterlockEXT, spirv.OpImageTexelPointer:
		return false
	case spirv.OpUndef, spirv.OpSourceContinued, spirv.OpSource, spirv.OpSourceExtension, spirv.OpName,
		spirv.OpMemberName, spirv.OpString, spirv.OpLine, spirv.OpExtension, spirv.OpExtInstImport, spirv.OpExtInst,
		spirv.OpMemoryModel, spirv.OpEntryPoint, spirv.OpExecutionMode, spirv.OpCapability, spirv.OpConstantSampler,
		spirv.OpFunction, spirv.OpFunctionParameter, spirv.OpFunctionEnd, spirv.OpFunctionCall, spirv.OpVariable:
		return false // These make up the module itself.
	}
	return true
}

// checkIntrinsic holds a declaration to what the grammar says of its instruction.
func (c *compiler) checkIntrinsic(f *function, at source.Span) {
	info := f.intrinsic.op.Info()
	required := 0
	for _, o := range info.Operands {
		if o.Quantifier == spirv.One {
			required++
		}
	}
	hasTooMany := required == len(info.Operands) && len(f.params) > required
	hasStrayResult := !info.HasType && f.result.kind != void
	if len(f.params) < required || hasTooMany || hasStrayResult {
		c.fail(at, "the parameters or the result do not fit %s", info.Name)
	}
}

func (c *compiler) callIntrinsic(f *function, name token, args []operand) operand {
	in := instruction{op: f.intrinsic.op, at: name.Span, result: f.result, listed: f.intrinsic.capabilities}
	if !isCallable(in.op) {
		c.unsupported(in.at, "the instruction "+in.name())
	}
	c.requireAll(in.listed)
	for i := range args {
		x, v := c.instructionOperand(&args[i], &f.params[i])
		in.args = append(in.args, x)
		in.values = append(in.values, v)
	}
	c.readOperands(&in)
	var t ir.Type
	if in.op.Info().HasType {
		t = c.irType(f.result)
	}
	c.effects++
	v := c.emitUnfolded(in.op, t, in.values...)
	if err := c.b.CheckInstruction(v); err != nil {
		c.fail(in.at, "this is no valid %s, since %v", in.name(), err)
	}
	c.checkAgainstBuiltIns(&in)
	c.checkForVulkan(&in)
	if f.result.kind == void {
		v = 0
	}
	return operand{t: f.result, value: v}
}

// instructionOperand returns an argument as its parameter takes it, and the operand that it gives.
func (c *compiler) instructionOperand(x *operand, p *symbol) (operand, ir.Value) {
	if p.has(byReference) || p.storage != input || p.t.isQueryObject() {
		c.refuse(x.root == 0 || x.swizzleLen > 0 || c.irType(x.t) != c.irType(p.t), x.span,
			"this argument must be a variable of the parameter's own type")
		return *x, c.pointer(x)
	}
	passed := operand{t: p.t, span: x.span, value: c.coerce(x, p.t, "this argument")}
	if p.has(asLiteral) {
		return passed, c.literalOperand(passed)
	}
	return passed, passed.value
}

// readOperands goes through the operands as the grammar lists them, and finds the kind of each. An enumerant may
// bring further operands, which come next.
func (c *compiler) readOperands(in *instruction) {
	expected := in.op.Info().Operands
	for i, v := range in.values {
		at := in.args[i].span
		if len(expected) == 0 {
			c.fail(at, "this operand is one too many for %s", in.name())
		}
		kind := expected[0].Kind
		if expected[0].Quantifier != spirv.Many {
			expected = expected[1:]
		}
		in.kinds = append(in.kinds, kind)
		category := kind.Category()
		c.refuse(v.IsLit() && category == spirv.ID, at, "this operand must be a value, and cannot be a 'spirv_literal'")
		c.refuse(!v.IsLit() && category != spirv.ID, at, "this operand must be a 'spirv_literal'")
		var parameters []spirv.Operand
		switch category {
		case spirv.ValueEnum:
			parameters = c.useEnumerant(in, kind, v.Lit(), at)
		case spirv.BitEnum:
			for mask := v.Lit(); mask != 0; mask &= mask - 1 {
				parameters = append(parameters, c.useEnumerant(in, kind, mask&-mask, at)...)
			}
		}
		expected = slices.Concat(parameters, expected)
	}
	if len(expected) > 0 && expected[0].Quantifier == spirv.One {
		c.fail(in.at, "%s needs another operand", in.name())
	}
}

// useEnumerant requires what a literal needs, and returns the operands that follow it.
func (c *compiler) useEnumerant(in *instruction, kind spirv.Kind, value uint32, at source.Span) []spirv.Operand {
	info := kind.Enumerant(value)
	if info == nil || info.Name == "" {
		c.fail(at, "%d is no %v", value, kind)
	}
	choices := info.Capabilities
	switch {
	case len(choices) == 0 && len(info.Extensions) == 0 && info.Version > c.target.Version:
		c.unsupported(at, info.Name+" for target "+c.target.Name)
	case len(choices) == 1:
		c.require(choices[0])
	case kind == spirv.KindGroupOperation && ir.OpClass(in.op) == ir.SubgroupArithmetic:
		c.require(spirv.CapabilityGroupNonUniformArithmetic)
	}
	return info.Parameters
}

// checkForVulkan checks what SPIR-V's types allow and a shader cannot have.
func (c *compiler) checkForVulkan(in *instruction) {
	c.checkScopes(in)
	c.checkPointers(in)
	c.checkWidths(in)
	switch ir.OpClass(in.op) {
	case ir.Atomic:
		c.checkAtomicInstruction(in)
	case ir.Memory:
		c.checkMemoryOperands(in)
	case ir.Derivative:
		c.checkDerivative(in.at)
	case ir.Interpolation:
		x := &in.args[0]
		c.refuse(c.classOf(x) != spirv.StorageClassInput, x.span, "only an input can be interpolated")
	case ir.PackedDot:
		isPacked := in.values[len(in.values)-1].IsLit()
		t := in.args[0].t
		c.refuse(isPacked != t.isScalar() || isPacked && t.scalar.Bits() != 32, in.at,
			"an integer dot product takes vectors, or 32-bit integers and their packed format")
		c.refuse(in.result.scalar.Bits() < t.scalar.Bits() && !isPacked, in.at, "the result is too narrow")
		c.checkDotSigns(in)
		c.requireDotProduct(t)
	}
	if ir.OpClass(in.op) == ir.Subgroup || slices.Contains(in.kinds, spirv.KindGroupOperation) {
		c.checkSubgroupInstruction(in)
	}
}

// checkScopes checks the operands that are scopes or memory semantics, and what is said by the two together.
func (c *compiler) checkScopes(in *instruction) {
	b := &c.b
	var scopes []ir.Value
	for i, kind := range in.kinds {
		if kind != spirv.KindIdScope && kind != spirv.KindIdMemorySemantics {
			continue
		}
		x := in.args[i]
		c.refuse(!b.IsConstant(x.value) || !x.t.isIndex() || x.t.scalar.Bits() != 32, x.span,
			"a scope or semantics must be a constant integer of 32 bits")
		if kind == spirv.KindIdScope {
			scopes = append(scopes, x.value)
			continue
		}
		mask := b.Int(x.value)
		storage := mask & int64(storageSemantics)
		c.memorySemantics(b.Integer(b.I32(), storage), b.Integer(b.I32(), mask&^storage), in.op, x.span)
		c.checkMemoryScope(scopes[len(scopes)-1], x.value, x.span)
	}
	if len(scopes) == 0 {
		return
	}
	switch scope := spirv.Scope(b.Bits(scopes[0])); {
	case in.op == spirv.OpMemoryBarrier, ir.OpClass(in.op) == ir.Atomic, scope == spirv.ScopeSubgroup:
	case in.op == spirv.OpReadClockKHR:
		c.refuse(scope != spirv.ScopeDevice, in.at, "a clock has the scope of a subgroup or of the device")
	case strings.HasPrefix(in.name(), "OpGroupNonUniform"):
		c.fail(in.at, "%s needs the scope of a subgroup", in.name())
	default:
		c.checkExecutionScope(scopes[0], in.at)
		c.needWorkgroups(in.at)
	}
}

// checkPointers lets only an access take the address of a variable, and a write only that of a writable one.
func (c *compiler) checkPointers(in *instruction) {
	class := ir.OpClass(in.op)
	writes := class == ir.Atomic && in.op != spirv.OpAtomicLoad
	switch in.op {
	case spirv.OpStore, spirv.GLSLModf, spirv.GLSLFrexp:
		writes = true
	}
	accesses := writes || in.op == spirv.OpLoad || class == ir.Atomic || class == ir.Interpolation
	for i := range in.args {
		x := &in.args[i]
		switch {
		case x.root == 0:
		case writes:
			c.checkWritable(x)
		case x.t.isQueryObject() && class == ir.Other, c.classOf(x) == spirv.StorageClassPhysicalStorageBuffer:
		case !accesses || x.t.isQueryObject():
			c.fail(x.span, "%s cannot take the address of this variable", in.name())
		}
	}
}

// checkMemoryOperands checks the mask that may follow the operands of a load or a store.
func (c *compiler) checkMemoryOperands(in *instruction) {
	const known = spirv.MemoryAccessVolatile | spirv.MemoryAccessAligned | spirv.MemoryAccessNontemporal
	i := slices.Index(in.kinds, spirv.KindMemoryAccess)
	var mask spirv.MemoryAccess
	if i >= 0 {
		mask = spirv.MemoryAccess(in.values[i].Lit())
	}
	switch {
	case in.op == spirv.OpAccessChain:
	case mask&^known != 0:
		c.unsupported(in.at, "a memory operand other than Volatile, Aligned and Nontemporal")
	case mask&spirv.MemoryAccessAligned != 0:
		c.refuse(bits.OnesCount32(in.values[i+1].Lit()) != 1, in.args[i+1].span, "an alignment must be a power of 2")
	case c.b.ClassOf(in.values[0]) == spirv.StorageClassPhysicalStorageBuffer:
		c.fail(in.at, "an access through a buffer's address needs the memory operand Aligned")
	}
}

func (c *compiler) checkAtomicInstruction(in *instruction) {
	c.checkAtomicClass(c.b.ClassOf(in.values[0]), in.args[0].span)
	t := in.result
	if in.op == spirv.OpAtomicStore {
		t = in.args[3].t
	}
	if !t.isScalar() || t.scalar.Bits() < 32 && t.scalar != builtin.Float16 {
		c.unsupported(in.at, in.name()+" on "+c.spell(t))
	}
	c.requireAtomic(in.op, t.scalar)
	if in.op == spirv.OpAtomicCompareExchange {
		c.checkUnequalSemantics(in.values[2], in.values[3], in.at)
	}
}

func (c *compiler) checkDotSigns(in *instruction) {
	x := in.args[0].t
	y := in.args[1].t
	fits := x == y
	switch in.op {
	case spirv.OpUDot, spirv.OpUDotAccSat:
		fits = fits && !in.result.scalar.IsSigned() && (x.isScalar() || !x.scalar.IsSigned())
	case spirv.OpSUDot, spirv.OpSUDotAccSat:
		fits = y.isScalar() || !y.scalar.IsSigned()
	}
	c.refuse(!fits, in.at, "the signs of these types do not fit "+in.name())
}

// checkSubgroupInstruction checks the operand that says which invocations take part.
func (c *compiler) checkSubgroupInstruction(in *instruction) {
	b := &c.b
	last := in.args[len(in.args)-1]
	isUnsigned := last.t.isIndex() && !last.t.scalar.IsSigned()
	isCluster := isUnsigned && b.IsConstant(last.value) && bits.OnesCount64(b.Bits(last.value)) == 1
	fits := true
	switch in.op {
	case spirv.OpGroupNonUniformBroadcast, spirv.OpGroupNonUniformQuadBroadcast:
		fits = isUnsigned && (c.isConstant(last.value) || c.target.Version >= spirv.V15)
	case spirv.OpGroupNonUniformQuadSwap:
		fits = isUnsigned && b.IsConstant(last.value) && b.Bits(last.value) < 3
	case spirv.OpGroupNonUniformShuffle, spirv.OpGroupNonUniformShuffleXor, spirv.OpGroupNonUniformShuffleUp,
		spirv.OpGroupNonUniformShuffleDown, spirv.OpGroupNonUniformBallotBitExtract:
		fits = isUnsigned
	case spirv.OpGroupNonUniformRotateKHR:
		fits = !in.args[2].t.scalar.IsSigned() && (len(in.args) == 3 || isCluster)
	}
	if i := slices.Index(in.kinds, spirv.KindGroupOperation); i >= 0 {
		hasMore := len(in.args) > i+2
		switch spirv.GroupOperation(in.values[i].Lit()) {
		case spirv.GroupOperationReduce, spirv.GroupOperationInclusiveScan, spirv.GroupOperationExclusiveScan:
			fits = !hasMore
		case spirv.GroupOperationClusteredReduce:
			fits = hasMore && isCluster
		default:
			fits = hasMore && last.t == c.vectorOf(builtin.Uint, 4)
		}
	}
	c.refuse(!fits, last.span, "the last operand does not fit "+in.name())
}
