package cpu

import (
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/eval"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A translator turns one entry point into code.
type translator struct {
	code
	program  *Program
	options  Options
	language spirv.SourceLanguage // only with checks
	index    ir.Index
	survey   *survey

	values   []value // by instruction, from the latest expansion of its function
	pointers map[ir.Value]pointer
	shapes   map[ir.Type]*shape
	members  map[ir.Type][]ir.Member

	site       source.Pos // of the instruction in hand
	depth      int        // of calls
	lastPassed []value    // by the latest exit
	sharedBase reg        // where each lane's workgroup has its memory
	laneIndex  reg        // of each lane in its subgroup
	center     *sample    // of the pixel, in a fragment shader
}

// refuse ends the translation, because the device lacks something.
func refuse(format string, args ...any) {
	source.Abortf(source.Unsupported, source.Span{}, "%s cannot run %s", Name, fmt.Sprintf(format, args...))
}

func refuseOperation(op spirv.Op) { refuse("the instruction %s", op.Info().Name) }

func (t *translator) isPointer(v ir.Value) bool { return t.TypeOp(t.TypeOf(v)) == spirv.OpTypePointer }

// instruction translates one that is no part of control flow.
func (t *translator) instruction(v ir.Value) {
	op := t.Op(v)
	typ := t.TypeOf(v)
	args := t.Args(v)
	var result value
	switch class := ir.OpClass(op); {
	case op == spirv.OpAccessChain:
		t.pointers[v] = t.accessChain(t.pointer(args[0]), args[1:])
	case op == spirv.OpImageTexelPointer:
		t.pointers[v] = t.texelPointer(args)
	case op == spirv.OpLoad:
		result = t.load(t.pointer(args[0]))
	case op == spirv.OpStore:
		t.store(t.pointer(args[0]), t.value(args[1]))
	case op == spirv.OpFunctionCall:
		result = t.call(args)
	case class == ir.ImageOp:
		result = t.accessImage(t.ImageAccess(v), typ)
	default:
		result = t.operation(op, typ, args)
	}
	t.values[v] = result
	if t.options.NaN && len(result) > 0 {
		t.checkForNaN(v)
	}
}

// operation returns the result of an instruction that may also be a specialization constant's.
func (t *translator) operation(op spirv.Op, typ ir.Type, args []ir.Value) value {
	switch ir.OpClass(op) {
	case ir.Composite:
		return t.composite(op, typ, args)
	case ir.Atomic:
		return t.atomic(op, args)
	case ir.Barrier:
		t.barrier(op, args)
		return nil
	case ir.Derivative:
		x := t.value(args[0])
		return generate(len(x), func(i int) scalar { return t.derivative(op, x[i]) })
	case ir.Interpolation:
		return t.interpolateAt(op, args)
	case ir.Subgroup, ir.SubgroupArithmetic:
		return t.subgroup(op, typ, args)
	case ir.ImageQuery:
		return t.queryImage(op, typ, args)
	case ir.Packing:
		return t.pack(op, t.value(args[0]))
	case ir.PackedDot:
		return value{t.integerDot(op, t.widthOf(typ), args)}
	}
	if eval.IsAlgebra(op) || op == spirv.GLSLDeterminant || op == spirv.GLSLMatrixInverse {
		return t.algebra(op, typ, args)
	}
	switch op {
	case spirv.OpArrayLength:
		return value{t.resize(t.arrayLength(t.member(t.pointer(args[0]), int(args[1].Lit()))), t.widthOf(typ), false)}
	case spirv.OpBitcast:
		return t.withFlushed(t.bitcast(t.flushResults(t.value(args[0])), t.widthOf(typ)))
	case spirv.OpAny:
		return value{t.fold(spirv.OpLogicalOr, t.value(args[0]))}
	case spirv.OpAll:
		return value{t.fold(spirv.OpLogicalAnd, t.value(args[0]))}
	case spirv.OpSelect:
		x := t.valuesOf(args)
		chosen := generate(len(x[1]), func(i int) scalar { return t.choose(x[0].at(i), x[1][i], x[2][i]) })
		return t.withFlushed(chosen)
	case spirv.OpIAddCarry, spirv.OpISubBorrow, spirv.OpUMulExtended, spirv.OpSMulExtended,
		spirv.GLSLModfStruct, spirv.GLSLFrexpStruct:
		return t.pairs(op, t.valuesOf(args), t.widthOf(t.Part(typ, 1)))
	case spirv.GLSLModf, spirv.GLSLFrexp:
		second := t.pointer(args[1])
		both := t.pairs(op, t.valuesOf(args[:1]), t.widthOf(second.typ))
		t.store(second, both[len(both)/2:])
		return both[:len(both)/2]
	case spirv.OpDemoteToHelperInvocation:
		t.add(effect, runDemote, nil)
		return nil
	case spirv.OpIsHelperInvocationEXT:
		return value{{low: t.compute(runIsHelper)}}
	case spirv.NonSemanticDebugPrintf:
		t.printf(args)
		return nil
	}
	return t.componentwise(op, typ, args)
}

func (t *translator) componentwise(op spirv.Op, typ ir.Type, args []ir.Value) value {
	if ir.OpClass(op) == ir.Other || typ == 0 || slices.ContainsFunc(args, ir.Value.IsLit) {
		refuseOperation(op)
	}
	operands := t.valuesOf(args)
	return generate(t.count(typ), func(i int) scalar {
		return t.apply(op, t.widthOf(typ), generate(len(operands), func(j int) scalar { return operands[j].at(i) })...)
	})
}

// composite puts a value together, or takes one apart.
func (t *translator) composite(op spirv.Op, typ ir.Type, args []ir.Value) value {
	if op == spirv.OpCompositeConstruct {
		return t.concatenate(args)
	}
	x := t.value(args[0])
	switch op {
	case spirv.OpCompositeExtract:
		return t.partOf(x, t.TypeOf(args[0]), args[1:])
	case spirv.OpCompositeInsert:
		result := t.concatenate(args[1:2])
		copy(t.partOf(result, typ, args[2:]), x)
		return result
	case spirv.OpVectorShuffle:
		both := t.concatenate(args[:2])
		return generate(len(args)-2, func(i int) scalar { return both[min(int(args[2+i].Lit()), len(both)-1)] })
	case spirv.OpVectorExtractDynamic:
		index := t.value(args[1])[0]
		origin := t.checkIndex(index, t.TypeOf(args[1]), t.uint(len(x)), "a vector")
		return t.withOrigin(t.pick(x, t.kernel(spirv.GLSLUMin, index.low, t.uint(len(x)-1).low), 0, 1), origin)
	case spirv.OpVectorInsertDynamic:
		index := t.value(args[2])[0]
		t.checkUse(scalar{origin: t.checkIndex(index, t.TypeOf(args[2]), t.uint(len(x)), "a vector")}, "")
		return generate(len(x), func(i int) scalar {
			return t.choose(t.apply(spirv.OpIEqual, 0, word(index.low), t.uint(i)), t.value(args[1])[0], x[i])
		})
	}
	return x // It is a copy.
}

// pick returns count scalars of a list, from an index that is the sum of a register and a number.
func (t *translator) pick(list value, offset reg, start, count int) value {
	if offset == 0 {
		return list[start : start+count]
	}
	in := []reg{offset}
	for _, x := range list[start:] {
		in = append(in, x.low, x.high, x.origin)
	}
	const wordsPerScalar = 3
	result := t.newLike(list[start : start+count])
	var out []reg
	var words []int // of the first candidate, for each result
	for i, x := range result {
		for j, r := range [wordsPerScalar]reg{x.low, x.high, x.origin} {
			if r != 0 {
				out = append(out, r)
				words = append(words, 1+wordsPerScalar*i+j)
			}
		}
	}
	run := lanewise(func(m *machine, s *step, lane int) {
		skipped := wordsPerScalar * int(m.operand(s, 0, lane))
		for i, first := range words {
			m.setResult(s, i, lane, m.operand(s, first+skipped, lane))
		}
	})
	t.add(pure, run, out, in...)
	return result
}
