// Package builtin declares WGSL's built-in functions, which functions.def lists, and picks the overload for a call.
//
// The resolver in package overload knows no language's types. So each argument's type is described to it as four small
// numbers, and the result is turned back into a type. For max(1, 2.5f) it is given an abstract integer and an f32, and
// picks the overload whose T is f32, since that needs the conversions of the lowest rank.
package builtin

//go:generate go run ../../overload/gen functions.def functions_gen.go

import (
	"github.com/spindle-gpu/spindle/internal/front/overload"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
)

// Traits say where a function may be called, and what uniformity analysis makes of it.
type Traits uint32

// The traits.
const (
	Const Traits = 1 << iota
	MustUse
	NoVertex
	NoFragment
	NoCompute
	Barrier        // it needs uniform control flow
	Derivative     // likewise, under the rule derivative_uniformity
	Subgroup       // it needs `enable subgroups`, and comes under the rule subgroup_uniformity
	SubgroupMatrix // it needs subgroup matrices enabled, and comes under their rule
	Reduction      // its result is the same across a subgroup
	Atomic
	Texture
	TextureAtomic
	RayQuery

	fragmentOnly = NoVertex | NoCompute
	computeOnly  = NoVertex | NoFragment
)

// Is reports whether the function has any of the traits.
func (id ID) Is(traits Traits) bool { return Traits(Functions[id].Traits)&traits != 0 }

func (id ID) String() string { return Functions[id].Name }

const (
	atomicPointer = overload.FirstOpaque + iota
	frexpResult
	modfResult
	exchangeResult
	handle // plus a types.Class
)

const (
	floats   = 1<<types.AbstractFloat | 1<<types.F32 | 1<<types.F16
	integers = 1<<types.AbstractInt | 1<<types.I32 | 1<<types.U32
)

// conversions has the specification's ConversionRank.
var conversions = overload.Conversions{
	To: [overload.MaxValues]overload.Set{
		types.AbstractInt:   integers | floats | 1<<types.U64,
		types.AbstractFloat: floats,
		types.Bool:          1 << types.Bool,
		types.I32:           1 << types.I32,
		types.U32:           1 << types.U32,
		types.U64:           1 << types.U64,
		types.F32:           1 << types.F32,
		types.F16:           1 << types.F16,
	},
	Rank: [overload.MaxValues][overload.MaxValues]uint8{
		types.AbstractFloat: {types.F32: 1, types.F16: 2},
		types.AbstractInt: {
			types.I32: 3, types.U32: 4, types.AbstractFloat: 5, types.F32: 6, types.F16: 7, types.U64: 8,
		},
	},
}

// MaxArguments is the most that any function takes.
const MaxArguments = 7

// describe returns a type as the resolver sees it. A type that no overload takes is the zero overload.Type.
func describe(table *types.Table, t types.Type) overload.Type {
	if s := t.Scalar(); s != types.NoScalar {
		class := overload.Scalar
		if t.IsVector() {
			class = overload.Vector
		} else if t.IsMatrix() {
			class = overload.Matrix
		}
		return overload.Type{Class: class, Scalar: uint8(s), Rows: uint8(t.Rows()), Columns: uint8(t.Columns())}
	}
	switch info := table.Info(t); {
	case info.Kind == types.Handle:
		class := handle + overload.Class(info.Class)
		return overload.Type{Class: class, Scalar: uint8(info.Scalar), Rows: uint8(info.Access)}
	case info.Kind == types.Pointer && table.Kind(info.Elem) == types.Atomic:
		return overload.Type{Class: atomicPointer, Scalar: uint8(table.Info(info.Elem).Scalar)}
	}
	return overload.Type{}
}

// describeAll appends the descriptions of some types to a list.
func describeAll(list []overload.Type, table *types.Table, args []types.Type) []overload.Type {
	for _, t := range args {
		list = append(list, describe(table, t))
	}
	return list
}

// Resolve picks the overload for arguments of these types, and changes each type to its parameter's. It
// returns the overload's index and result type, which is Invalid if none matches. Only in a
// const-expression may a parameter stay abstract.
func (id ID) Resolve(table *types.Table, args []types.Type, isConst bool) (index int, result types.Type) {
	allowed := ^overload.Set(0)
	if !isConst {
		allowed &^= 1<<types.AbstractInt | 1<<types.AbstractFloat
	}
	var buffer [MaxArguments]overload.Type
	m, ok := Functions[id].Resolve(describeAll(buffer[:0], table, args), &conversions, allowed)
	if !ok {
		return 0, types.Invalid
	}
	o := &Functions[id].Overloads[m.Index]
	for i, t := range args {
		if t.Scalar().IsAbstract() {
			args[i] = t.With(types.Scalar(m.Type(o.Params[i].Pattern).Scalar))
		}
	}
	switch o.Result.Class {
	case overload.None:
		return m.Index, types.Void
	case frexpResult:
		return m.Index, table.Returned(types.Frexp, args[0])
	case modfResult:
		return m.Index, table.Returned(types.Modf, args[0])
	case exchangeResult:
		return m.Index, table.Returned(types.CompareExchange, args[1])
	}
	return m.Index, Numeric(m.Type(o.Result))
}

// Numeric returns the scalar, vector or matrix that t describes, or Invalid.
func Numeric(t overload.Type) types.Type {
	s := types.Scalar(t.Scalar)
	switch t.Class {
	case overload.Scalar:
		return s.Type()
	case overload.Vector:
		return s.Vector(int(t.Rows))
	case overload.Matrix:
		return s.Matrix(int(t.Columns), int(t.Rows))
	}
	return types.Invalid
}

// Explain returns the overloads that come closest to arguments of these types.
func (id ID) Explain(table *types.Table, args []types.Type) []overload.Miss {
	names := make([]string, len(args))
	for i, t := range args {
		names[i] = table.String(t)
	}
	spell := func(t overload.Type) string { return table.String(Numeric(t)) }
	return Functions[id].Explain(describeAll(nil, table, args), names, spell, &conversions)
}
