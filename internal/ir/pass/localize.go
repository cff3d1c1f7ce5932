package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The pass localize turns a private variable into a local one, which the next round can promote. That is right if only
// entry points access it, since an entry point runs once in an invocation and nothing calls it. After inlining, most
// private variables are of that kind.
//
// The first walk pins each private variable that another function accesses, or whose pointer escapes. The second gives
// each entry point a local copy of the others, and stores any initializer at its start.

// localize turns each private variable that only entry points access into a variable of theirs, which can be promoted.
func (e *editor) localize() {
	outermost := make(map[ir.Value]bool, len(e.Entries))
	for _, entry := range e.Entries {
		outermost[entry.Func] = true
	}
	found := false
	for _, f := range slices.Backward(e.Funcs) { // Callers come first.
		isCalled := !outermost[f.Value]
		for _, v := range f.Body {
			args := e.Args(v)
			firstEscaping := len(args) - len(e.escaping(v))
			for i, a := range args {
				switch {
				case a.IsLit():
				case e.Op(a) == spirv.OpFunction:
					delete(outermost, a)
				case !e.isPrivate(a):
				case isCalled || i >= firstEscaping:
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

// localizeIn directs an entry point's accesses to its local copies, and changes the types of the access chains to
// match.
func (e *editor) localizeIn(f *ir.Func) {
	locals := map[ir.Value]ir.Value{}
	code := e.rewrite(f)
	for _, v := range code {
		op := e.Op(v)
		if op != spirv.OpLoad && op != spirv.OpStore && op != spirv.OpAccessChain {
			continue
		}
		global := e.Args(v)[0]
		if e.Op(global) == spirv.OpVariable && e.isPrivate(global) && !e.is(global, pinned|decorated) {
			if locals[global] == 0 {
				t, _ := e.Pointee(e.TypeOf(global))
				e.At = e.Pos(global)
				locals[global] = e.Var(t)
				e.inherit(global, locals[global])
				e.declareLocalized(global, locals[global])
				if len(e.Args(global)) > 0 {
					e.Store(locals[global], e.Args(global)[0])
				}
			}
			e.Args(v)[0] = locals[global]
			e.mark(f.Value, dirty)
		}
		if op == spirv.OpAccessChain && e.ClassOf(v) != e.ClassOf(e.Args(v)[0]) {
			t, _ := e.Pointee(e.TypeOf(v))
			t = e.Pointer(spirv.StorageClassFunction, t)
			e.Inst(v).Type = t
		}
	}
	e.Paste(code)
}
