package wgsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// WGSL makes a ballot, which has a bit for each invocation in four words, but has no operations on one, and none of the
// built-in masks. Here they are all worked out from the invocation's ID and the size of the subgroup.

var ballotOperations = [...]spirv.Op{
	spirv.OpGroupNonUniformInverseBallot, spirv.OpGroupNonUniformBallotBitExtract,
	spirv.OpGroupNonUniformBallotBitCount, spirv.OpGroupNonUniformBallotFindLSB, spirv.OpGroupNonUniformBallotFindMSB,
}

// expandBallots replaces the operations on ballots. That adds inputs, so it comes before the entry points get theirs.
func (w *writer) expandBallots() {
	if !slices.ContainsFunc(ballotOperations[:], w.Uses) {
		return
	}
	inputs := map[spirv.BuiltIn]ir.Value{}
	input := func(builtIn spirv.BuiltIn) ir.Value {
		if inputs[builtIn] == 0 {
			inputs[builtIn] = w.NewVariable(spirv.StorageClassInput, w.U32(), 0, w.At)
			w.Decorate(inputs[builtIn], spirv.DecorationBuiltIn, uint32(builtIn))
			w.Module.Name(inputs[builtIn], builtInOf(builtIn).name)
		}
		return w.Load(inputs[builtIn])
	}
	for _, f := range w.funcs {
		w.rewrite(f, func(v ir.Value) ir.Value {
			if !slices.Contains(ballotOperations[:], w.Op(v)) {
				return v
			}
			return w.onBallot(v, input)
		})
	}
}

func (w *writer) onBallot(v ir.Value, input func(spirv.BuiltIn) ir.Value) ir.Value {
	op := w.Op(v)
	args := w.Args(v)
	switch op {
	case spirv.OpGroupNonUniformInverseBallot:
		return w.ballotBit(args[1], input(spirv.BuiltInSubgroupLocalInvocationId))
	case spirv.OpGroupNonUniformBallotBitExtract:
		return w.ballotBit(args[1], w.Cast(args[2], ir.Uint))
	}

	// The others look only at the bits below some limit.
	var limit ir.Value
	switch args[1] {
	case ir.Lit(spirv.GroupOperationExclusiveScan):
		limit = input(spirv.BuiltInSubgroupLocalInvocationId)
	case ir.Lit(spirv.GroupOperationInclusiveScan):
		limit = w.Apply(spirv.OpIAdd, input(spirv.BuiltInSubgroupLocalInvocationId), w.Uint(1))
	default:
		limit = input(spirv.BuiltInSubgroupSize)
	}
	ballot := w.Apply(spirv.OpBitwiseAnd, args[len(args)-1], w.bitsBelow(limit))
	if op == spirv.OpGroupNonUniformBallotBitCount {
		return w.Emit(ir.OpIntegerDot, w.U32(), w.Apply(spirv.OpBitCount, ballot), w.Integer(w.TypeOf(ballot), 1))
	}
	return w.findBit(op, ballot)
}

func (w *writer) ballotBit(ballot, index ir.Value) ir.Value {
	names := []string{"ballot", "index"}
	return w.Helper("ballot_bit", w.Bool(), []ir.Value{ballot, index}, names, func(p []ir.Value) ir.Value {
		word := w.Emit(spirv.OpVectorExtractDynamic, w.U32(), p[0], w.Apply(spirv.OpUDiv, p[1], w.Uint(32)))
		bit := w.Apply(spirv.OpBitwiseAnd, w.Apply(ir.OpShiftRight, word, p[1]), w.Uint(1))
		return w.Compare(spirv.OpINotEqual, bit, w.Uint(0))
	})
}

// firstBits returns the number of the first bit in each word of a ballot.
func (w *writer) firstBits() ir.Value {
	return w.Composite(w.Vector(w.U32(), 4), w.Uint(0), w.Uint(32), w.Uint(64), w.Uint(96))
}

// bitsBelow returns the ballot of the invocations whose IDs are below a limit.
func (w *writer) bitsBelow(limit ir.Value) ir.Value {
	t := w.Vector(w.U32(), 4)
	return w.Helper("ballot_below", t, []ir.Value{limit}, []string{"limit"}, func(p []ir.Value) ir.Value {
		ends := w.Apply(spirv.GLSLUMax, w.Widen(p[0], t), w.firstBits())
		counts := w.Named("counts", w.Apply(spirv.OpISub, ends, w.firstBits()))
		low := w.Apply(spirv.OpISub, w.Apply(ir.OpShiftLeft, w.Integer(t, 1), counts), w.Integer(t, 1))
		return w.Select(w.Compare(spirv.OpULessThan, counts, w.Integer(t, 32)), low, w.Integer(t, -1))
	})
}

// findBit returns the number of a ballot's lowest or highest bit. A search that finds nothing in a word gives all ones,
// which loses every minimum as an unsigned number, and every maximum as a signed one.
func (w *writer) findBit(op spirv.Op, ballot ir.Value) ir.Value {
	name := "ballot_lowest"
	search := spirv.GLSLFindILsb
	choose := spirv.GLSLUMin
	if op == spirv.OpGroupNonUniformBallotFindMSB {
		name = "ballot_highest"
		search = spirv.GLSLFindUMsb
		choose = spirv.GLSLSMax
	}
	return w.Helper(name, w.U32(), []ir.Value{ballot}, []string{"ballot"}, func(p []ir.Value) ir.Value {
		found := w.Named("found", w.Apply(spirv.OpBitwiseOr, w.Apply(search, p[0]), w.firstBits()))
		best := w.Extract(found, 0)
		for i := 1; i < 4; i++ {
			best = w.Apply(choose, best, w.Extract(found, i))
		}
		return best
	})
}

// subgroupMask returns one of the built-in masks.
func (w *writer) subgroupMask(builtIn spirv.BuiltIn, input func(spirv.BuiltIn) ir.Value) ir.Value {
	below := func(step uint32) ir.Value {
		limit := input(spirv.BuiltInSubgroupLocalInvocationId)
		if step > 0 {
			limit = w.Apply(spirv.OpIAdd, limit, w.Uint(step))
		}
		return w.bitsBelow(limit)
	}
	switch builtIn {
	case spirv.BuiltInSubgroupLtMask:
		return below(0)
	case spirv.BuiltInSubgroupLeMask:
		return below(1)
	case spirv.BuiltInSubgroupEqMask:
		return w.Apply(spirv.OpBitwiseXor, below(1), below(0))
	case spirv.BuiltInSubgroupGeMask:
		return w.Apply(spirv.OpBitwiseXor, w.bitsBelow(input(spirv.BuiltInSubgroupSize)), below(0))
	}
	return w.Apply(spirv.OpBitwiseXor, w.bitsBelow(input(spirv.BuiltInSubgroupSize)), below(1))
}

func isSubgroupMask(builtIn spirv.BuiltIn) bool {
	switch builtIn {
	case spirv.BuiltInSubgroupLtMask, spirv.BuiltInSubgroupLeMask, spirv.BuiltInSubgroupEqMask,
		spirv.BuiltInSubgroupGeMask, spirv.BuiltInSubgroupGtMask:
		return true
	}
	return false
}
