package glsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The IR passes an out or inout argument in a temporary, and copies that in and out. GLSL does the same by itself, so
// the text passes the argument:
//
//	t = x; f(t); x = t;      =>      f(x);

// maxCopyInDistance is how many instructions before a call the copy into a temporary is looked for.
const maxCopyInDistance = 64

// passDirectly does that for each call in the module.
func (w *writer) passDirectly() {
	var uses []int32 // by value
	for _, f := range w.Funcs {
		for at, v := range f.Body {
			if v == 0 || w.Op(v) != spirv.OpFunctionCall || !slices.ContainsFunc(w.Args(v)[1:], w.isTemporary) {
				continue
			}
			if uses == nil {
				uses = w.countUses()
			}
			w.removeCopies(f.Body, at, uses)
		}
		if uses != nil {
			f.Body = slices.DeleteFunc(f.Body, func(v ir.Value) bool { return v == 0 })
		}
	}
}

func (w *writer) isTemporary(v ir.Value) bool {
	return w.Op(v) == spirv.OpVariable && w.ClassOf(v) == spirv.StorageClassFunction && w.Index.NameOf(v) == ""
}

func (w *writer) countUses() []int32 {
	uses := make([]int32, w.Len())
	for _, f := range w.Funcs {
		for _, v := range f.Body {
			for _, a := range w.Args(v) {
				if !a.IsLit() {
					uses[a]++
				}
			}
		}
	}
	return uses
}

// removeCopies takes one copy after another out of what follows a call, for as long as it can, and leaves 0 for each
// instruction that goes. A copy is a load of the temporary, perhaps an access chain, and a store.
func (w *writer) removeCopies(body []ir.Value, at int, uses []int32) {
	call := body[at]
	args := w.Args(call)
	for next := at + 1; w.Op(body[next]) == spirv.OpLoad; {
		load := body[next]
		temporary := w.Args(load)[0]
		last := next + 1
		chain := body[last]
		if w.Op(chain) == spirv.OpAccessChain && !slices.Contains(w.Args(chain), call) {
			last++
		}
		store := body[last]
		i := slices.Index(args, temporary)
		isCopy := w.Op(store) == spirv.OpStore && w.Args(store)[1] == load && uses[load] == 1
		isPassed := i >= 0 && w.isTemporary(temporary)
		if !isPassed || !isCopy || !w.canBeArgument(w.Args(store)[0], args) {
			return
		}
		target := w.Args(store)[0]
		if uses[temporary] > 3 || uses[temporary] == 3 && !w.removeCopyIn(body[:at], temporary, target) {
			return
		}

		args[i] = target
		clear(body[next : last+1])
		if chain != store { // It moves before the call.
			body[at] = chain
			at++
			body[at] = call
		}
		next = last + 1
	}
}

// canBeArgument reports whether a pointer is into one of the invocation's own variables that no other argument is.
func (w *writer) canBeArgument(pointer ir.Value, args []ir.Value) bool {
	class := w.ClassOf(pointer)
	isOwn := class == spirv.StorageClassFunction || class == spirv.StorageClassPrivate
	return isOwn && !slices.ContainsFunc(args, func(a ir.Value) bool { return w.Root(a) == w.Root(pointer) })
}

// removeCopyIn takes out the store that fills a temporary, if it copies from a place that nothing changes before the
// call, and reports whether it has.
func (w *writer) removeCopyIn(before []ir.Value, temporary, place ir.Value) bool {
	store := 0
	for at := len(before) - 1; at >= max(len(before)-maxCopyInDistance, 0); at-- {
		v := before[at]
		if v == 0 {
			continue
		}
		args := w.Args(v)
		isStore := w.Op(v) == spirv.OpStore
		switch {
		case isStore && args[0] == temporary:
			store = at
		case store != 0 && v == w.Args(before[store])[1]:
			if w.Op(v) != spirv.OpLoad || !w.IsSamePlace(args[0], place) {
				return false
			}
			before[store] = 0
			return true
		case isStore && w.isTemporary(args[0]) && args[0] != w.Root(place):
		case ir.EffectsOf(w.Op(v))&ir.Writes != 0:
			return false
		}
	}
	return false
}
