package text

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// JoinSwizzles returns what stands for a constructor of a vector that takes several components in a row from another,
// with a swizzle for each such run. So vec4(v.x, v.y, v.z, 1) becomes vec4(v.xyz, 1). It returns 0 if there is no run.
func (w *Writer) JoinSwizzles(construct ir.Value) ir.Value {
	t := w.TypeOf(construct)
	if w.TypeOp(t) != spirv.OpTypeVector || w.IsSplat(construct) {
		return 0
	}
	args := w.Args(construct)
	parts := make([]ir.Value, 0, 4)
	for i := 0; i < len(args); {
		from := w.vectorBehind(args[i])
		lanes := make([]int, 0, 4)
		for ; from != 0 && i < len(args) && w.vectorBehind(args[i]) == from; i++ {
			lanes = append(lanes, int(w.Args(args[i])[1].Lit()))
		}
		switch len(lanes) {
		case 0:
			parts = append(parts, args[i])
			i++
		case 1:
			parts = append(parts, args[i-1])
		default:
			parts = append(parts, w.Swizzled(from, lanes...))
		}
	}
	switch len(parts) {
	case len(args):
		return 0
	case 1:
		return parts[0]
	}
	return w.Emit(spirv.OpCompositeConstruct, t, parts...)
}

// vectorBehind returns the vector that a value without a name is a component of, or 0.
func (w *Writer) vectorBehind(v ir.Value) ir.Value {
	if w.Op(v) != spirv.OpCompositeExtract || w.wantsName(v) {
		return 0
	}
	if whole := w.Args(v)[0]; w.TypeOp(w.TypeOf(whole)) == spirv.OpTypeVector {
		return whole
	}
	return 0
}
