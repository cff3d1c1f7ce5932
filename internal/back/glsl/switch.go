package glsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// narrowSwitches replaces each selector of 64 bits, which GLSL does not take, by the number of its label.
func (w *writer) narrowSwitches() {
	isWide := func(v ir.Value) bool {
		if w.Op(v) != ir.OpSwitch {
			return false
		}
		_, width := w.KindOf(w.TypeOf(w.Args(v)[0]))
		return width == 64
	}
	for _, f := range w.Funcs {
		if !w.Uses(ir.OpSwitch) || !slices.ContainsFunc(f.Body, isWide) {
			continue
		}
		w.Rewrite(f, func(b *ir.Builder, v ir.Value) ir.Value {
			if isWide(v) {
				numberLabels(b, v)
			}
			return v
		})
	}
}

// numberLabels counts a Switch's labels from 1. Its operands are the selector, the default, and labels with their arms.
func numberLabels(b *ir.Builder, region ir.Value) {
	args := slices.Clone(b.Args(region))
	number := b.Uint(0)
	for i := 2; i < len(args); i += 2 {
		isEqual := b.Compare(spirv.OpIEqual, args[0], args[i])
		args[i] = b.Uint(uint32(i / 2))
		number = b.Select(isEqual, args[i], number)
	}
	args[0] = number
	b.SetArgs(region, args...)
}
