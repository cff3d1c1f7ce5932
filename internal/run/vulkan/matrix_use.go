package vulkan

// This file finds the cooperative matrices of a shader.

import (
	"math/bits"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir/eval"
	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// matricesOf returns the cooperative matrices that the code of a shader makes, and its products of them.
func matricesOf(shader run.Shader) (matrices []matrix, products []product, err error) {
	declared := spirv.Declared(shader.Module)
	if !slices.Contains(declared, "CooperativeMatrixKHR") && !slices.Contains(declared, "CooperativeMatrixNV") {
		return nil, nil, nil
	}
	module, err := spirv.Split(shader.Module)
	if err != nil {
		return nil, nil, err
	}
	index := spirv.NewIndex(module.Instructions)
	defaults := eval.NewDefaults(index, module.Instructions)
	entry := slices.IndexFunc(index.Entries, func(entry spirv.Encoded) bool {
		name, _ := entry.Entry()
		return name == shader.Entry
	})
	reached := index.Reached(index.Entries[entry].Words[1])

	types := map[uint32]matrix{} // of the types of matrices, and of the values that have those
	isReached := false
	for _, inst := range module.Instructions {
		w := inst.Words
		switch {
		case inst.Op == spirv.OpTypeCooperativeMatrixKHR, inst.Op == spirv.OpTypeCooperativeMatrixNV:
			types[w[0]] = matrixOf(inst, index, defaults)
		case inst.Op == spirv.OpFunction:
			isReached = reached[w[1]]
		case inst.Op == spirv.OpCooperativeMatrixStoreKHR, inst.Op == spirv.OpCooperativeMatrixStoreNV:
			if isReached { // It may store a constant.
				matrices = append(matrices, types[w[1]])
			}
		case inst.Op.Info().HasType:
			t, isMatrix := types[w[0]]
			if isMatrix {
				types[w[1]] = t
			}
			if isMatrix && isReached {
				matrices = append(matrices, t)
			}
			isProduct := inst.Op == spirv.OpCooperativeMatrixMulAddKHR || inst.Op == spirv.OpCooperativeMatrixMulAddNV
			if isReached && isProduct {
				products = append(products, productOf(w, types))
			}
		}
	}
	return matrices, products, nil
}

func matrixOf(declaration spirv.Encoded, index *spirv.Index, defaults *eval.Defaults) matrix {
	w := declaration.Words
	t := matrix{
		component: componentOf(index.Definition(w[1])),
		scope:     spirv.Scope(defaults.Integer(w[2])),
		rows:      defaults.Integer(w[3]),
		columns:   defaults.Integer(w[4]),
		isNV:      declaration.Op == spirv.OpTypeCooperativeMatrixNV,
	}
	if !t.isNV {
		t.use = spirv.CooperativeMatrixUse(defaults.Integer(w[5]))
	}
	return t
}

func componentOf(scalar spirv.Encoded) componentType {
	doublings := componentType(bits.TrailingZeros32(scalar.Words[1] / 8))
	switch {
	case scalar.Op == spirv.OpTypeInt:
		return (i8 + doublings).withSign(scalar.Words[2] != 0)
	case len(scalar.Words) == 2:
		return f16 + doublings - 1
	case spirv.FPEncoding(scalar.Words[2]) == spirv.FPEncodingFloat8E4M3EXT:
		return e4m3
	case spirv.FPEncoding(scalar.Words[2]) == spirv.FPEncodingFloat8E5M2EXT:
		return e5m2
	}
	return bf16
}

// productOf takes the words of an instruction that multiplies and adds.
func productOf(w []uint32, types map[uint32]matrix) product {
	result := types[w[0]]
	p := product{
		m: result.rows, n: result.columns, k: types[w[2]].columns,
		a: types[w[2]].component, b: types[w[3]].component, c: types[w[4]].component, result: result.component,
		scope: result.scope,
		isNV:  result.isNV,
	}
	if p.isNV {
		return p
	}
	// In KHR's form the instruction, and not the types, says which integers are signed.
	var flags spirv.CooperativeMatrixOperands
	if len(w) > 5 {
		flags = spirv.CooperativeMatrixOperands(w[5])
	}
	p.a = p.a.withSign(flags&spirv.CooperativeMatrixOperandsMatrixASignedComponentsKHR != 0)
	p.b = p.b.withSign(flags&spirv.CooperativeMatrixOperandsMatrixBSignedComponentsKHR != 0)
	p.c = p.c.withSign(flags&spirv.CooperativeMatrixOperandsMatrixCSignedComponentsKHR != 0)
	p.result = p.result.withSign(flags&spirv.CooperativeMatrixOperandsMatrixResultSignedComponentsKHR != 0)
	p.saturates = flags&spirv.CooperativeMatrixOperandsSaturatingAccumulationKHR != 0
	return p
}
