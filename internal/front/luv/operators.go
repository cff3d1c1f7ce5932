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
	codes       codes
	result      typ // where the name tells it

	arithmetic  bool // whether an arithmetic function may use it
	yields      bool // whether a definition of its name replaces it, as it must for one that luv itself lacks
	abstraction bool // whether it is one in luv, and so cannot stand in a function
}

// codes has an operator's instruction for each class of operand that it takes.
type codes struct{ float, unsigned, signed, boolean spirv.Op }

func (c *codes) of(t typ) spirv.Op {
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

var operators = [...]operator{
	{name: "+", least: 1, most: many, shape: chainShape, rule: sumRule, codes: codes{float: spirv.OpFAdd, unsigned: spirv.OpIAdd, signed: spirv.OpIAdd, boolean: 0}, arithmetic: true},
	{name: "-", least: 1, most: many, shape: differenceShape, rule: differenceRule, codes: codes{float: spirv.OpFSub, unsigned: spirv.OpISub, signed: spirv.OpISub, boolean: 0}, arithmetic: true},
	{name: "*", least: 1, most: many, shape: productShape, rule: productRule, codes: codes{float: spirv.OpFMul, unsigned: spirv.OpIMul, signed: spirv.OpIMul, boolean: 0}, arithmetic: true},
	{name: "/", least: 2, most: 2, shape: quotientShape, rule: quotientRule, codes: codes{float: spirv.OpFDiv, unsigned: spirv.OpUDiv, signed: spirv.OpSDiv, boolean: 0}, arithmetic: true},
	{name: "mod", least: 2, most: 2, shape: remainderShape, codes: codes{float: 0, unsigned: spirv.OpUMod, signed: spirv.OpSDiv, boolean: 0}, arithmetic: true},

	{name: "<", least: 2, most: 2, shape: comparisonShape, rule: comparisonRule, codes: codes{float: spirv.OpFOrdLessThan, unsigned: spirv.OpULessThan, signed: spirv.OpSLessThan, boolean: 0}, arithmetic: true},
	{name: "<=", least: 2, most: 2, shape: comparisonShape, rule: comparisonRule, codes: codes{float: spirv.OpFOrdLessThanEqual, unsigned: spirv.OpULessThanEqual, signed: spirv.OpSLessThanEqual, boolean: 0}, arithmetic: true},
	{name: ">", least: 2, most: 2, shape: comparisonShape, rule: comparisonRule, codes: codes{float: spirv.OpFOrdGreaterThan, unsigned: spirv.OpUGreaterThan, signed: spirv.OpSGreaterThan, boolean: 0}, arithmetic: true},
	{name: ">=", least: 2, most: 2, shape: comparisonShape, rule: comparisonRule, codes: codes{float: spirv.OpFOrdGreaterThanEqual, unsigned: spirv.OpUGreaterThanEqual, signed: spirv.OpSGreaterThanEqual, boolean: 0}, arithmetic: true},
	{name: "=", least: 2, most: 2, shape: comparisonShape, rule: comparisonRule, codes: codes{float: spirv.OpFOrdEqual, unsigned: spirv.OpIEqual, signed: spirv.OpIEqual, boolean: 0}, arithmetic: true},
	{name: "if", least: 3, most: 3, shape: ifShape, arithmetic: true},
	{name: "counted-fold", least: 2, most: 2, shape: foldShape, arithmetic: true},

	{name: "min", least: 2, most: many, shape: chainShape, rule: equalRule, codes: codes{float: spirv.GLSLFMin, signed: spirv.GLSLSMin}, arithmetic: true},
	{name: "max", least: 2, most: many, shape: chainShape, rule: equalRule, codes: codes{float: spirv.GLSLFMax, signed: spirv.GLSLSMax}, arithmetic: true},
	{name: "clamp", least: 3, most: 3, rule: equalRule, codes: codes{float: spirv.GLSLFClamp, signed: spirv.GLSLSClamp}, arithmetic: true},
	{name: "abs", least: 1, most: 1, rule: magnitudeRule, codes: codes{float: spirv.GLSLFAbs, signed: spirv.GLSLSAbs}, arithmetic: true},
	{name: "signum", least: 1, most: 1, codes: codes{float: spirv.GLSLFSign, signed: spirv.GLSLSSign}},
	{name: "sqrt", least: 1, most: 1, rule: rootRule, codes: codes{float: spirv.GLSLSqrt}, arithmetic: true},
	{name: "floor", least: 1, most: 1, codes: codes{float: spirv.GLSLFloor}},
	{name: "fract", least: 1, most: 1, codes: codes{float: spirv.GLSLFract}},
	{name: "sin", least: 1, most: 1, rule: sineRule, codes: codes{float: spirv.GLSLSin}},
	{name: "cos", least: 1, most: 1, rule: sineRule, codes: codes{float: spirv.GLSLCos}},
	{name: "exp", least: 1, most: 1, codes: codes{float: spirv.GLSLExp}},
	{name: "log", least: 1, most: 1, codes: codes{float: spirv.GLSLLog}},
	{name: "expt", least: 2, most: 2, rule: powerRule, codes: codes{float: spirv.GLSLPow}, arithmetic: true},
	{name: "step", least: 2, most: 2, rule: stepRule, codes: codes{float: spirv.GLSLStep}, arithmetic: true},
	{name: "smoothstep", least: 3, most: 3, rule: stepRule, codes: codes{float: spirv.GLSLSmoothStep}, arithmetic: true},
	{name: "mix", least: 3, most: 3, shape: mixShape, rule: mixRule, codes: codes{float: spirv.OpFAdd}, arithmetic: true},
	{name: "dot", least: 2, most: 2, shape: geometryShape, rule: dotRule, codes: codes{float: spirv.OpDot}, result: typ{class: floatClass, lanes: 1}, arithmetic: true},
	{name: "normalize", least: 1, most: 1, shape: geometryShape, rule: normalizeRule, codes: codes{float: spirv.GLSLNormalize}, arithmetic: true},
	{name: "derivative-x", least: 1, most: 1, shape: derivativeShape, codes: codes{float: spirv.OpDPdx}},
	{name: "derivative-y", least: 1, most: 1, shape: derivativeShape, codes: codes{float: spirv.OpDPdy}},

	{name: "float", least: 1, most: 1, shape: conversionShape, rule: plainRule, codes: codes{float: 0, unsigned: spirv.OpConvertUToF, signed: spirv.OpConvertSToF, boolean: 0}, result: typ{class: floatClass, lanes: 1}},
	{name: "uint", least: 1, most: 1, shape: conversionShape, rule: plainRule, codes: codes{float: spirv.OpConvertFToU, unsigned: spirv.OpUConvert, signed: spirv.OpBitcast, boolean: 0}, result: typ{class: uintClass, lanes: 1}},
	{name: "uint64", least: 1, most: 1, shape: conversionShape, rule: plainRule, codes: codes{float: spirv.OpConvertFToU, unsigned: spirv.OpUConvert, signed: spirv.OpSConvert, boolean: 0}, result: typ{class: uint64Class, lanes: 1}},
	{name: "vec2", least: 1, most: many, shape: vectorShape, rule: vectorRule, result: typ{class: floatClass, lanes: 2}},
	{name: "vec3", least: 1, most: many, shape: vectorShape, rule: vectorRule, result: typ{class: floatClass, lanes: 3}},
	{name: "vec4", least: 1, most: many, shape: vectorShape, rule: vectorRule, result: typ{class: floatClass, lanes: 4}},
	{name: "uvec2", least: 1, most: many, shape: vectorShape, result: typ{class: uintClass, lanes: 2}},
	{name: "uvec3", least: 1, most: many, shape: vectorShape, result: typ{class: uintClass, lanes: 3}},
	{name: "uvec4", least: 1, most: many, shape: vectorShape, result: typ{class: uintClass, lanes: 4}},
	{name: "swizzle", least: 2, most: 2, shape: swizzleShape},
	{name: "ldb", least: 2, most: 2, shape: bitFieldShape},

	{name: "sample", least: 3, most: 3, shape: sampleShape},
	{name: "sample-compare", least: 4, most: 4, shape: sampleCompareShape},
	{name: "texel-load", least: 2, most: 2, shape: texelLoadShape},
	{name: "buffer-element", least: 2, most: 2, shape: bufferElementShape},
	{name: "payload-element", least: 2, most: 2, shape: payloadElementShape},
	{name: "shadow-depth-test", least: 5, most: 5, shape: shadowTestShape, yields: true, abstraction: true},
	{name: "shadow-visibility", least: 8, most: 8, shape: shadowVisibilityShape, yields: true, abstraction: true},

	{name: "quantity", least: 1, most: many, shape: quantityShape, arithmetic: true},
	{name: "assume-quantity", least: 1, most: many, shape: assumeShape, arithmetic: true},
	{name: "interpret", least: 1, most: many, shape: interpretShape, arithmetic: true},
	{name: "representation", least: 1, most: 1, shape: representationShape, arithmetic: true},
	{name: "convert-unit", least: 1, most: many, shape: convertUnitShape, arithmetic: true},
	{name: "project-point", least: 6, most: 6, shape: projectPointShape},
	{name: "project-sample", least: 1, most: 1, shape: projectSampleShape},

	// The rest go past luv.
	{name: "and", least: 1, most: many, shape: chainShape, rule: plainRule, codes: codes{boolean: spirv.OpLogicalAnd}, arithmetic: true, yields: true},
	{name: "or", least: 1, most: many, shape: chainShape, rule: plainRule, codes: codes{boolean: spirv.OpLogicalOr}, arithmetic: true, yields: true},
	{name: "not", least: 1, most: 1, rule: plainRule, codes: codes{boolean: spirv.OpLogicalNot}, arithmetic: true, yields: true},
	{name: "logand", least: 1, most: many, shape: chainShape, codes: codes{float: 0, unsigned: spirv.OpBitwiseAnd, signed: spirv.OpBitwiseAnd, boolean: 0}, yields: true},
	{name: "logior", least: 1, most: many, shape: chainShape, codes: codes{float: 0, unsigned: spirv.OpBitwiseOr, signed: spirv.OpBitwiseOr, boolean: 0}, yields: true},
	{name: "logxor", least: 1, most: many, shape: chainShape, codes: codes{float: 0, unsigned: spirv.OpBitwiseXor, signed: spirv.OpBitwiseXor, boolean: 0}, yields: true},
	{name: "lognot", least: 1, most: 1, codes: codes{float: 0, unsigned: spirv.OpNot, signed: spirv.OpNot, boolean: 0}, yields: true},
	{name: "shift-left", least: 2, most: 2, shape: shiftShape, codes: codes{float: 0, unsigned: spirv.OpShiftLeftLogical, signed: spirv.OpShiftLeftLogical, boolean: 0}, yields: true},
	{name: "shift-right", least: 2, most: 2, shape: shiftShape, codes: codes{float: 0, unsigned: spirv.OpShiftRightLogical, signed: spirv.OpShiftRightArithmetic, boolean: 0}, yields: true},
	{name: "cross", least: 2, most: 2, shape: geometryShape, rule: crossRule, codes: codes{float: spirv.GLSLCross}, yields: true},
	{name: "length", least: 1, most: 1, shape: geometryShape, rule: lengthRule, codes: codes{float: spirv.GLSLLength}, result: typ{class: floatClass, lanes: 1}, yields: true},
	{name: "atan", least: 1, most: 2, shape: arctangentShape, rule: arctangentRule, codes: codes{float: spirv.GLSLAtan}, yields: true},
	{name: "int", least: 1, most: 1, shape: conversionShape, rule: plainRule, codes: codes{float: spirv.OpConvertFToS, unsigned: spirv.OpBitcast, signed: 0, boolean: 0}, result: typ{class: intClass, lanes: 1}, yields: true},
	{name: "ivec2", least: 1, most: many, shape: vectorShape, result: typ{class: intClass, lanes: 2}, yields: true},
	{name: "ivec3", least: 1, most: many, shape: vectorShape, result: typ{class: intClass, lanes: 3}, yields: true},
	{name: "ivec4", least: 1, most: many, shape: vectorShape, result: typ{class: intClass, lanes: 4}, yields: true},
	{name: "mat2", least: 2, most: 2, shape: matrixShape, result: typ{class: matrixClass, lanes: 2}, yields: true},
	{name: "mat3", least: 3, most: 3, shape: matrixShape, result: typ{class: matrixClass, lanes: 3}, yields: true},
	{name: "mat4", least: 4, most: 4, shape: matrixShape, result: typ{class: matrixClass, lanes: 4}, yields: true},
	{name: "transpose", least: 1, most: 1, shape: transposeShape, yields: true},
	{name: "column", least: 2, most: 2, shape: columnShape, yields: true},
	{name: "sample-lod", least: 4, most: 4, shape: sampleShape, yields: true},
	{name: "sample-compare-lod", least: 5, most: 5, shape: sampleCompareShape, yields: true},
	{name: "texel-load-lod", least: 3, most: 3, shape: texelLoadShape, yields: true},
	{name: "buffer-length", least: 1, most: 1, shape: bufferLengthShape, yields: true},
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
