package luv

import (
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A shape is how an operator checks its operands' types and what it emits.
type shape uint8

const (
	lanewiseShape shape = iota // operands of one type, and one instruction
	chainShape                 // operands of one type, taken in pairs from the left
	differenceShape
	productShape
	quotientShape
	remainderShape
	comparisonShape
	mixShape
	geometryShape // float vectors of one type
	arctangentShape
	derivativeShape
	conversionShape
	vectorShape
	matrixShape
	transposeShape
	ifShape
	sampleShape
	sampleCompareShape
	texelLoadShape
	shadowTestShape
	shadowVisibilityShape
	projectSampleShape

	// From here on, an operator evaluates its own operands, since some are not expressions.
	foldShape
	swizzleShape
	columnShape
	bitFieldShape
	shiftShape
	bufferElementShape
	bufferLengthShape
	payloadElementShape
	projectPointShape
	quantityShape
	assumeShape
	interpretShape
	representationShape
	convertUnitShape
)

// An operator is a built-in head of an expression.
type operator struct {
	name        string
	least, most int // operands
	shape       shape
	rule        rule
	opcodes     opcodes
	result      typ // where the name tells it

	arithmetic  bool // whether an arithmetic function may use it
	replaceable bool // whether a definition of its name replaces it, as it must for one that luv itself lacks
	abstraction bool // whether it is one in luv, and so cannot stand in a function
}

// opcodes has an operator's instruction for each class of operand that it takes.
type opcodes struct{ float, unsigned, signed, boolean spirv.Op }

// of returns the instruction for operands of a type, or 0 if there is none.
func (c *opcodes) of(t typ) spirv.Op {
	switch t.class {
	case floatClass:
		return c.float
	case uintClass, uint64Class:
		return c.unsigned
	case intClass:
		return c.signed
	case boolClass:
		return c.boolean
	}
	return 0
}

// operators has every operator of the language.
var operators = [...]operator{
	{
		name: "+", least: 1, most: many, shape: chainShape, rule: sumRule, arithmetic: true,
		opcodes: opcodes{float: spirv.OpFAdd, unsigned: spirv.OpIAdd, signed: spirv.OpIAdd},
	},
	{
		name: "-", least: 1, most: many, shape: differenceShape, rule: differenceRule, arithmetic: true,
		opcodes: opcodes{float: spirv.OpFSub, unsigned: spirv.OpISub, signed: spirv.OpISub},
	},
	{
		name: "*", least: 1, most: many, shape: productShape, rule: productRule, arithmetic: true,
		opcodes: opcodes{float: spirv.OpFMul, unsigned: spirv.OpIMul, signed: spirv.OpIMul},
	},
	{
		name: "/", least: 2, most: 2, shape: quotientShape, rule: quotientRule, arithmetic: true,
		opcodes: opcodes{float: spirv.OpFDiv, unsigned: spirv.OpUDiv, signed: spirv.OpSDiv},
	},
	{
		name: "mod", least: 2, most: 2, shape: remainderShape, arithmetic: true,
		opcodes: opcodes{unsigned: spirv.OpUMod, signed: spirv.OpSDiv},
	},

	{
		name: "<", least: 2, most: 2, shape: comparisonShape, rule: comparisonRule, arithmetic: true,
		opcodes: opcodes{float: spirv.OpFOrdLessThan, unsigned: spirv.OpULessThan, signed: spirv.OpSLessThan},
	},
	{
		name: "<=", least: 2, most: 2, shape: comparisonShape, rule: comparisonRule, arithmetic: true,
		opcodes: opcodes{
			float: spirv.OpFOrdLessThanEqual, unsigned: spirv.OpULessThanEqual, signed: spirv.OpSLessThanEqual,
		},
	},
	{
		name: ">", least: 2, most: 2, shape: comparisonShape, rule: comparisonRule, arithmetic: true,
		opcodes: opcodes{float: spirv.OpFOrdGreaterThan, unsigned: spirv.OpUGreaterThan, signed: spirv.OpSGreaterThan},
	},
	{
		name: ">=", least: 2, most: 2, shape: comparisonShape, rule: comparisonRule, arithmetic: true,
		opcodes: opcodes{
			float: spirv.OpFOrdGreaterThanEqual, unsigned: spirv.OpUGreaterThanEqual, signed: spirv.OpSGreaterThanEqual,
		},
	},
	{
		name: "=", least: 2, most: 2, shape: comparisonShape, rule: comparisonRule, arithmetic: true,
		opcodes: opcodes{float: spirv.OpFOrdEqual, unsigned: spirv.OpIEqual, signed: spirv.OpIEqual},
	},
	{name: "if", least: 3, most: 3, shape: ifShape, arithmetic: true},
	{name: "counted-fold", least: 2, most: 2, shape: foldShape, arithmetic: true},

	{
		name: "min", least: 2, most: many, shape: chainShape, rule: equalRule, arithmetic: true,
		opcodes: opcodes{float: spirv.GLSLFMin, signed: spirv.GLSLSMin},
	},
	{
		name: "max", least: 2, most: many, shape: chainShape, rule: equalRule, arithmetic: true,
		opcodes: opcodes{float: spirv.GLSLFMax, signed: spirv.GLSLSMax},
	},
	{
		name: "clamp", least: 3, most: 3, rule: equalRule, arithmetic: true,
		opcodes: opcodes{float: spirv.GLSLFClamp, signed: spirv.GLSLSClamp},
	},
	{
		name: "abs", least: 1, most: 1, rule: magnitudeRule, arithmetic: true,
		opcodes: opcodes{float: spirv.GLSLFAbs, signed: spirv.GLSLSAbs},
	},
	{name: "signum", least: 1, most: 1, opcodes: opcodes{float: spirv.GLSLFSign, signed: spirv.GLSLSSign}},
	{name: "sqrt", least: 1, most: 1, rule: rootRule, opcodes: opcodes{float: spirv.GLSLSqrt}, arithmetic: true},
	{name: "floor", least: 1, most: 1, opcodes: opcodes{float: spirv.GLSLFloor}},
	{name: "fract", least: 1, most: 1, opcodes: opcodes{float: spirv.GLSLFract}},
	{name: "sin", least: 1, most: 1, rule: sineRule, opcodes: opcodes{float: spirv.GLSLSin}},
	{name: "cos", least: 1, most: 1, rule: sineRule, opcodes: opcodes{float: spirv.GLSLCos}},
	{name: "exp", least: 1, most: 1, opcodes: opcodes{float: spirv.GLSLExp}},
	{name: "log", least: 1, most: 1, opcodes: opcodes{float: spirv.GLSLLog}},
	{name: "expt", least: 2, most: 2, rule: powerRule, opcodes: opcodes{float: spirv.GLSLPow}, arithmetic: true},
	{name: "step", least: 2, most: 2, rule: stepRule, opcodes: opcodes{float: spirv.GLSLStep}, arithmetic: true},
	{
		name: "smoothstep", least: 3, most: 3, rule: stepRule, arithmetic: true,
		opcodes: opcodes{float: spirv.GLSLSmoothStep},
	},
	{
		name: "mix", least: 3, most: 3, shape: mixShape, rule: mixRule, arithmetic: true,
		opcodes: opcodes{float: spirv.OpFAdd},
	},
	{
		name: "dot", least: 2, most: 2, shape: geometryShape, rule: dotRule, result: floatType, arithmetic: true,
		opcodes: opcodes{float: spirv.OpDot},
	},
	{
		name: "normalize", least: 1, most: 1, shape: geometryShape, rule: normalizeRule, arithmetic: true,
		opcodes: opcodes{float: spirv.GLSLNormalize},
	},
	{name: "derivative-x", least: 1, most: 1, shape: derivativeShape, opcodes: opcodes{float: spirv.OpDPdx}},
	{name: "derivative-y", least: 1, most: 1, shape: derivativeShape, opcodes: opcodes{float: spirv.OpDPdy}},

	{
		name: "float", least: 1, most: 1, shape: conversionShape, rule: plainRule, result: floatType,
		opcodes: opcodes{unsigned: spirv.OpConvertUToF, signed: spirv.OpConvertSToF},
	},
	{
		name: "uint", least: 1, most: 1, shape: conversionShape, rule: plainRule, result: uintType,
		opcodes: opcodes{float: spirv.OpConvertFToU, unsigned: spirv.OpUConvert, signed: spirv.OpBitcast},
	},
	{
		name:  "uint64",
		least: 1, most: 1, shape: conversionShape, rule: plainRule, result: typ{class: uint64Class, lanes: 1},
		opcodes: opcodes{float: spirv.OpConvertFToU, unsigned: spirv.OpUConvert, signed: spirv.OpSConvert},
	},
	{name: "vec2", least: 1, most: many, shape: vectorShape, rule: vectorRule, result: vec2Type},
	{name: "vec3", least: 1, most: many, shape: vectorShape, rule: vectorRule, result: vec3Type},
	{name: "vec4", least: 1, most: many, shape: vectorShape, rule: vectorRule, result: vec4Type},
	{name: "uvec2", least: 1, most: many, shape: vectorShape, result: uvec2Type},
	{name: "uvec3", least: 1, most: many, shape: vectorShape, result: uvec3Type},
	{name: "uvec4", least: 1, most: many, shape: vectorShape, result: typ{class: uintClass, lanes: 4}},
	{name: "swizzle", least: 2, most: 2, shape: swizzleShape},
	{name: "ldb", least: 2, most: 2, shape: bitFieldShape},

	{name: "sample", least: 3, most: 3, shape: sampleShape},
	{name: "sample-compare", least: 4, most: 4, shape: sampleCompareShape},
	{name: "texel-load", least: 2, most: 2, shape: texelLoadShape},
	{name: "buffer-element", least: 2, most: 2, shape: bufferElementShape},
	{name: "payload-element", least: 2, most: 2, shape: payloadElementShape},
	{name: "shadow-depth-test", least: 5, most: 5, shape: shadowTestShape, replaceable: true, abstraction: true},
	{name: "shadow-visibility", least: 8, most: 8, shape: shadowVisibilityShape, replaceable: true, abstraction: true},

	{name: "quantity", least: 1, most: many, shape: quantityShape, arithmetic: true},
	{name: "assume-quantity", least: 1, most: many, shape: assumeShape, arithmetic: true},
	{name: "interpret", least: 1, most: many, shape: interpretShape, arithmetic: true},
	{name: "representation", least: 1, most: 1, shape: representationShape, arithmetic: true},
	{name: "convert-unit", least: 1, most: many, shape: convertUnitShape, arithmetic: true},
	{name: "project-point", least: 6, most: 6, shape: projectPointShape},
	{name: "project-sample", least: 1, most: 1, shape: projectSampleShape},

	// The rest go past luv.
	{
		name: "and", least: 1, most: many, shape: chainShape, rule: plainRule, arithmetic: true, replaceable: true,
		opcodes: opcodes{boolean: spirv.OpLogicalAnd},
	},
	{
		name: "or", least: 1, most: many, shape: chainShape, rule: plainRule, arithmetic: true, replaceable: true,
		opcodes: opcodes{boolean: spirv.OpLogicalOr},
	},
	{
		name: "not", least: 1, most: 1, rule: plainRule, arithmetic: true, replaceable: true,
		opcodes: opcodes{boolean: spirv.OpLogicalNot},
	},
	{
		name: "logand", least: 1, most: many, shape: chainShape, replaceable: true,
		opcodes: opcodes{unsigned: spirv.OpBitwiseAnd, signed: spirv.OpBitwiseAnd},
	},
	{
		name: "logior", least: 1, most: many, shape: chainShape, replaceable: true,
		opcodes: opcodes{unsigned: spirv.OpBitwiseOr, signed: spirv.OpBitwiseOr},
	},
	{
		name: "logxor", least: 1, most: many, shape: chainShape, replaceable: true,
		opcodes: opcodes{unsigned: spirv.OpBitwiseXor, signed: spirv.OpBitwiseXor},
	},
	{
		name: "lognot", least: 1, most: 1, replaceable: true,
		opcodes: opcodes{unsigned: spirv.OpNot, signed: spirv.OpNot},
	},
	{
		name: "shift-left", least: 2, most: 2, shape: shiftShape, replaceable: true,
		opcodes: opcodes{unsigned: spirv.OpShiftLeftLogical, signed: spirv.OpShiftLeftLogical},
	},
	{
		name: "shift-right", least: 2, most: 2, shape: shiftShape, replaceable: true,
		opcodes: opcodes{unsigned: spirv.OpShiftRightLogical, signed: spirv.OpShiftRightArithmetic},
	},
	{
		name: "cross", least: 2, most: 2, shape: geometryShape, rule: crossRule, replaceable: true,
		opcodes: opcodes{float: spirv.GLSLCross},
	},
	{
		name: "length", least: 1, most: 1, shape: geometryShape, rule: lengthRule, result: floatType, replaceable: true,
		opcodes: opcodes{float: spirv.GLSLLength},
	},
	{
		name: "atan", least: 1, most: 2, shape: arctangentShape, rule: arctangentRule, replaceable: true,
		opcodes: opcodes{float: spirv.GLSLAtan},
	},
	{
		name: "int", least: 1, most: 1, shape: conversionShape, rule: plainRule, result: typ{class: intClass, lanes: 1},
		replaceable: true,
		opcodes:     opcodes{float: spirv.OpConvertFToS, unsigned: spirv.OpBitcast},
	},
	{
		name: "ivec2", least: 1, most: many, shape: vectorShape,
		result: typ{class: intClass, lanes: 2}, replaceable: true,
	},
	{
		name: "ivec3", least: 1, most: many, shape: vectorShape,
		result: typ{class: intClass, lanes: 3}, replaceable: true,
	},
	{
		name: "ivec4", least: 1, most: many, shape: vectorShape,
		result: typ{class: intClass, lanes: 4}, replaceable: true,
	},
	{name: "mat2", least: 2, most: 2, shape: matrixShape, result: typ{class: matrixClass, lanes: 2}, replaceable: true},
	{name: "mat3", least: 3, most: 3, shape: matrixShape, result: typ{class: matrixClass, lanes: 3}, replaceable: true},
	{name: "mat4", least: 4, most: 4, shape: matrixShape, result: typ{class: matrixClass, lanes: 4}, replaceable: true},
	{name: "transpose", least: 1, most: 1, shape: transposeShape, replaceable: true},
	{name: "column", least: 2, most: 2, shape: columnShape, replaceable: true},
	{name: "sample-lod", least: 4, most: 4, shape: sampleShape, replaceable: true},
	{name: "sample-compare-lod", least: 5, most: 5, shape: sampleCompareShape, replaceable: true},
	{name: "texel-load-lod", least: 3, most: 3, shape: texelLoadShape, replaceable: true},
	{name: "buffer-length", least: 1, most: 1, shape: bufferLengthShape, replaceable: true},
}

// operatorNamed returns an operator, or nil.
func (c *compiler) operatorNamed(name symbol) *operator {
	info := &c.symbols[name]
	if info.operator == 0 {
		info.operator = -1
		for i := range operators {
			if operators[i].name == info.text {
				info.operator = int16(i + 1)
				break
			}
		}
	}
	if info.operator < 0 {
		return nil
	}
	return &operators[info.operator-1]
}
