package check

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
)

// A swizzle of several components is checked as a value. Only the left side of an assignment treats it as memory, as
// the language extension swizzle_assignment allows. There a chain of swizzles is collapsed into one view of the vector
// underneath: v.zyx.xz is the components 2 and 0 of v.

// A SwizzleView is some components of a vector in memory.
type SwizzleView struct {
	Vector     syntax.NodeID // a reference or a pointer
	Components [4]int        // the first Count of these
	Count      int
	Index      syntax.NodeID // if not 0, the view is only the one of those components that this expression picks
}

// SwizzleView returns the memory that an expression stands for, if it is no reference itself but is made of swizzles
// and indices on a vector in memory.
func (p *Program) SwizzleView(n syntax.NodeID) (view SwizzleView, ok bool) {
	n = p.Unparen(n)
	node := &p.Nodes[n]
	if p.Exprs[n].Ref || node.Kind != syntax.Member && node.Kind != syntax.Index {
		return view, false
	}
	if base := &p.Exprs[node.X]; base.Ref || p.Types.Kind(base.Type) == types.Pointer {
		view = SwizzleView{Vector: node.X, Components: [4]int{0, 1, 2, 3}}
		ok = true
	} else {
		view, ok = p.SwizzleView(node.X)
	}
	if !ok {
		return view, false
	}
	if node.Kind == syntax.Index {
		view.Index = node.Y
		return view, true
	}
	var buffer [4]int
	picked := p.Exprs[n].Swizzle(&buffer)
	for i, component := range picked {
		picked[i] = view.Components[component]
	}
	view.Count = copy(view.Components[:], picked)
	return view, true
}

// IsPermutation reports whether a view has all the components of its vector. It must have none of them twice.
func (p *Program) IsPermutation(view SwizzleView) bool {
	vector := p.Exprs[view.Vector].Type
	if p.Types.Kind(vector) == types.Pointer {
		vector = p.Types.Info(vector).Elem
	}
	return view.Index == 0 && view.Count == vector.Rows()
}

// repeatsComponent reports whether writing to the view would write some component twice.
func (v SwizzleView) repeatsComponent() bool {
	var seen [4]bool
	for _, component := range v.Components[:v.Count] {
		if seen[component] && v.Index == 0 {
			return true
		}
		seen[component] = true
	}
	return false
}
