package glsl

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/front/overload"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file has the rules about the types of an instruction that a shader spells out, beyond those of the IR.

// checkAgainstBuiltIns holds an instruction to the stages of the built-in functions that are that instruction. If the
// IR does not know its types, they must be those of one such function.
func (c *compiler) checkAgainstBuiltIns(in *instruction) {
	if in.op == spirv.OpDemoteToHelperInvocation { // It is a statement of GLSL, and has no operands.
		c.needStage(spirv.InFragment, in.at, in.name())
		return
	}
	isKnown := false
	isInStage := false
	isTyped := ir.HasTypeRules(in.op) || isUntyped(in)
	for id := range builtin.Functions {
		overloads := builtin.Functions[id].Overloads
		for i := range overloads {
			if slices.Contains(overloads[i].Ops[:], in.op) {
				isKnown = true
				isInStage = isInStage || c.fitsPipeline(overloads[i].Stages, feature.Feature(overloads[i].Needs))
				isTyped = isTyped || c.isLike(in, overloads[i:i+1])
			}
		}
	}
	switch {
	case isKnown && !isInStage:
		c.fail(in.at, "%s cannot be used in a %s shader", in.name(), c.stage)
	case isKnown && !isTyped:
		c.unsupported(in.at, in.name()+" with other types than those of GLSL's function for it")
	case !isTyped:
		c.unsupported(in.at, "the instruction "+in.name())
	}
}

// isUntyped reports whether an instruction is one of a non-semantic set, which take any values.
func isUntyped(in *instruction) bool {
	set, _ := in.op.Extended()
	return strings.HasPrefix(set, "NonSemantic.") && in.result.kind == void
}

// isLike reports whether an instruction has the types of the one overload in a list. An integer may have either sign,
// unless another operand or the result must have the same type.
func (c *compiler) isLike(in *instruction, only []overload.Overload) bool {
	o := &only[0]
	var args []operand
	for i, x := range in.args {
		if in.kinds[i] == spirv.KindIdRef {
			args = append(args, x)
		}
	}
	if len(args) != len(o.Params) {
		return false
	}
	for i, p := range o.Params {
		x := &args[i]
		isSpecial := strings.HasPrefix(p.Name, "out") || strings.HasSuffix(p.Name, "At") || p.Class == builtin.Array
		if isSpecial || strings.HasPrefix(p.Name, "const") && !c.isConstant(x.value) {
			return false
		}
		if p.Name == "constCommitted" { // SPIR-V has an integer for it.
			if x.t != c.intType() && x.t != c.uintType() {
				return false
			}
			x.t = c.boolType()
		}
	}
	var signs overload.Conversions
	for s := range builtin.ScalarCount {
		signs.To[s] = 1<<s | 1<<otherSign(s)
		signs.Rank[s][otherSign(s)] = uint8(max(s, otherSign(s)) - min(s, otherSign(s)))
	}
	types, long := c.overloadTypes(args, nil)
	f := overload.Function{Overloads: only}
	m, ok := f.Resolve(types, &signs, ^overload.Set(0))
	if !ok {
		return false
	}
	if len(args) > 0 && args[0].t.kind == numeric && !fitsKind(in.op, args[0].t.scalar, &o.Ops) {
		return false
	}
	for i, p := range o.Params {
		isGeneric := p.Scalar >= overload.Variable && p.Class < overload.FirstOpaque
		if isGeneric && m.Type(p.Pattern).Scalar != types[i].Scalar {
			return false
		}
	}
	result := c.typeFromOverload(m.Type(o.Result), long)
	isGetter := len(args) > 0 && args[0].t.isQueryObject() && result.kind == numeric
	return in.result == result || isGetter && in.result == c.withScalar(result, otherSign(result.scalar))
}

// fitsKind reports whether op is the one of a function's operations for floats, for integers or for Booleans, as s is.
func fitsKind(op spirv.Op, s scalar, ops *[4]spirv.Op) bool {
	return op == operationFor(s, ops) || op == operationFor(otherSign(s), ops)
}

// checkWidths refuses the widths and shapes that an operation's signature in the IR is too coarse to exclude.
func (c *compiler) checkWidths(in *instruction) {
	if len(in.args) == 0 {
		c.refuse(in.op == spirv.OpCompositeConstruct, in.at, "OpCompositeConstruct needs operands")
		return
	}
	first := in.args[0].t
	width := first.scalar.Bits()
	fits := true
	switch in.op {
	case spirv.GLSLRadians, spirv.GLSLDegrees, spirv.GLSLSin, spirv.GLSLCos, spirv.GLSLTan, spirv.GLSLAsin,
		spirv.GLSLAcos, spirv.GLSLAtan, spirv.GLSLSinh, spirv.GLSLCosh, spirv.GLSLTanh, spirv.GLSLAsinh,
		spirv.GLSLAcosh, spirv.GLSLAtanh, spirv.GLSLAtan2, spirv.GLSLPow, spirv.GLSLExp, spirv.GLSLLog, spirv.GLSLExp2,
		spirv.GLSLLog2:
		fits = width <= 32
	case spirv.OpBitFieldInsert, spirv.OpBitFieldSExtract, spirv.OpBitFieldUExtract, spirv.OpBitReverse,
		spirv.OpBitCount, spirv.GLSLFindILsb, spirv.GLSLFindSMsb, spirv.GLSLFindUMsb:
		fits = width == 32
	case spirv.OpUConvert, spirv.OpSConvert:
		fits = width != in.result.scalar.Bits()
	case spirv.OpFConvert:
		fits = first.scalar != in.result.scalar
	case spirv.OpDot, spirv.OpAny, spirv.OpAll, spirv.OpVectorTimesScalar, spirv.OpVectorExtractDynamic,
		spirv.OpVectorInsertDynamic:
		fits = first.isVector()
	case spirv.OpVectorTimesMatrix:
		fits = first.isVector() && in.args[1].t.isMatrix()
	case spirv.OpMatrixTimesVector:
		fits = first.isMatrix() && in.args[1].t.isVector()
	case spirv.OpMatrixTimesMatrix:
		fits = first.isMatrix() && in.args[1].t.isMatrix()
	case spirv.OpTranspose, spirv.GLSLMatrixInverse:
		fits = first.isMatrix()
	case spirv.OpOuterProduct:
		fits = first.isVector() && in.args[1].t.isVector()
	case spirv.OpCopyLogical:
		fits = first != in.result
	case spirv.OpCompositeConstruct:
		fits = len(in.args) > 1 || !in.result.isVector()
	case spirv.OpCompositeExtract:
		fits = len(in.args) > 1
	case spirv.OpCompositeInsert:
		fits = len(in.args) > 2
	case spirv.OpSelect:
		fits = in.result.kind == numeric && in.result.rows == first.rows && !in.result.isMatrix() ||
			c.target.Version >= spirv.V14
	case spirv.GLSLFrexp:
		fits = in.args[1].t == c.withScalar(first, builtin.Int)
	case spirv.GLSLModfStruct:
		fits = in.result.members[1].typ == first
	case spirv.GLSLFrexpStruct:
		fits = in.result.members[1].typ == c.withScalar(first, builtin.Int)
	case spirv.OpIAddCarry, spirv.OpISubBorrow, spirv.OpUMulExtended, spirv.OpSMulExtended:
		fits = in.result.members[1].typ == first
	}
	switch ir.OpClass(in.op) {
	case ir.Derivative, ir.Interpolation:
		fits = width == 32
	case ir.FloatArithmetic, ir.Math, ir.Comparison, ir.SubgroupArithmetic:
		isStoredOnly := func(x operand) bool { return x.t.kind == numeric && x.t.scalar.IsConvertOnly() }
		fits = fits && !slices.ContainsFunc(in.args, isStoredOnly)
	}
	if !fits {
		c.fail(in.at, "%s cannot make %s of %s", in.name(), c.spell(in.result), c.spellAll(in.args))
	}
}
