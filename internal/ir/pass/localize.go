package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// localize turns each private variable that only entry points access into a variable of theirs, which can be promoted.
func (e *editor) localize() {
	outermost := make(map[ir.Value]bool, len(e.Entries))
	for _, entry := range e.Entries {
		outermost[entry.Func] = true
	}
	found := false
	for _, f := range slices.Backward(e.Funcs) { // Callers come first.
		all := !outermost[f.Value]
		for _, v := range f.Body {
			args := e.Args(v)
			safe := len(args) - len(e.escaping(v))
			for i, a := range args {
				switch {
				case a.IsLit():
				case e.Op(a) == spirv.OpFunction:
					delete(outermost, a)
				case !e.isPrivate(a):
				case all || i >= safe:
					e.mark(e.Root(a), pinned)
				default:
					found = true
				}
			}
		}
	}
	for _, f := range e.Funcs {
		if found && outermost[f.Value] {
			e.localizeIn(f)
		}
	}
}

func (e *editor) isPrivate(v ir.Value) bool {
	return (e.Op(v) == spirv.OpVariable || e.Op(v) == spirv.OpAccessChain) && e.ClassOf(v) == spirv.StorageClassPrivate
}

func (e *editor) localizeIn(f *ir.Func) {
	locals := map[ir.Value]ir.Value{}
	code := e.rewrite(f)
	for _, v := range code {
		op := e.Op(v)
		if op != spirv.OpLoad && op != spirv.OpStore && op != spirv.OpAccessChain {
			continue
		}
		if global := e.Args(v)[0]; e.Op(global) == spirv.OpVariable && e.isPrivate(global) && !e.is(global, pinned|decorated) {
			if locals[global] == 0 {
				t, _ := e.Pointee(e.TypeOf(global))
				e.At = e.Pos(global)
				locals[global] = e.Var(t)
				e.inherit(global, locals[global])
				if len(e.Args(global)) > 0 {
					e.Store(locals[global], e.Args(global)[0])
				}
			}
			e.Args(v)[0] = locals[global]
			e.mark(f.Value, unsettled)
		}
		if op == spirv.OpAccessChain && e.ClassOf(v) != e.ClassOf(e.Args(v)[0]) {
			t, _ := e.Pointee(e.TypeOf(v))
			t = e.Pointer(spirv.StorageClassFunction, t)
			e.Inst(v).Type = t
		}
	}
	e.Paste(code)
}
