package spindle

import (
	"maps"
	"slices"
	"strconv"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/ir/eval"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Specialize returns a copy of the module in which some specialization constants have other defaults. Its reflection
// has the sizes that follow from them. The values are given as in [Options.Overrides], but nothing is compiled again,
// so only their types and the lengths of arrays are checked. An error is always an [*Error].
func (m *Module) Specialize(values map[string]string) (*Module, error) {
	numbers, err := parseOverrides(m.name, values)
	if err != nil {
		return nil, err
	}
	bits := map[uint32]uint64{}
	for _, key := range slices.Sorted(maps.Keys(numbers)) {
		constants := m.Reflection().Constants
		i := slices.IndexFunc(constants, func(c Constant) bool {
			return key == strconv.Itoa(c.ID) || key == c.Name && key != ""
		})
		if i < 0 {
			return nil, failure(InvalidOptions, m.name, "the module has no specialization constant %s",
				source.Quote(key))
		}
		id := uint32(constants[i].ID)
		if _, isGiven := bits[id]; isGiven {
			return nil, failure(InvalidOptions, m.name, "the constant %s is given by its name and by its ID",
				source.Quote(key))
		}
		value, fits := scalarBits(numbers[key], constants[i].Type)
		if !fits {
			return nil, failure(InvalidOptions, m.name, "the constant %s is a %v, which cannot hold %s",
				source.Quote(key), constants[i].Type, values[key])
		}
		bits[id] = value
	}
	words, err := spirv.Specialize(m.words, bits)
	if err != nil {
		return nil, failure(InvalidShader, m.name, "the module is damaged: %v", err)
	}
	if hasEmptyArray(words) {
		return nil, failure(InvalidOptions, m.name, "with these constants an array has a length that is not positive")
	}
	return &Module{
		name:        m.name,
		words:       words,
		warnings:    m.warnings,
		includes:    m.includes,
		sourceMap:   m.sourceMap,
		layout:      m.layout,
		isForOpenGL: m.isForOpenGL,
		supplement:  m.supplement,
		direct3D:    m.direct3D,
	}, nil
}

// hasEmptyArray reports whether a module's defaults give an array a length of 0, or one that is negative.
func hasEmptyArray(words []uint32) bool {
	module, _ := spirv.Split(words) // They have been split before.
	defaults := eval.NewDefaults(spirv.NewIndex(module.Instructions), module.Instructions)
	return slices.ContainsFunc(module.Instructions, func(inst spirv.Encoded) bool {
		return inst.Op == spirv.OpTypeArray && int32(defaults.Integer(inst.Words[2])) < 1
	})
}

// scalarBits returns a number as a scalar type holds it, and whether it can.
func scalarBits(n front.Number, t Type) (bits uint64, fits bool) {
	switch t.Scalar {
	case "bool":
		return n.IntegerBits(1, false)
	case "f16", "f32", "f64":
		return n.FloatBits(8 * t.Size)
	case "i8", "i16", "i32", "i64":
		return n.IntegerBits(8*t.Size, true)
	case "u8", "u16", "u32", "u64":
		return n.IntegerBits(8*t.Size, false)
	}
	return 0, false
}
