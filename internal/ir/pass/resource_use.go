package pass

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// InferResourceUse works out, from how a module uses its variables, the facts that SPIR-V does not declare: which
// textures hold depths, which samplers compare, and which memory is atomic. It adds the IR's decorations for them,
// where a front end has not.
//
// From each comparison and each atomic operation it goes back along the operands to a variable. On the way to an
// atomic scalar, the innermost member of a structure is what is marked, if there is one. A parameter stands for the
// arguments of all the calls, and is followed once for each fact, so the whole takes linear time.
func InferResourceUse(m *ir.Module) {
	u := useFinder{Module: m}
	for v := range instructions(m) {
		switch op := m.Op(v); {
		case ir.OpClass(op) == ir.Atomic:
			u.trace(m.Args(v)[0], ir.DecorationAtomic)
		case ir.OpClass(op) == ir.ImageOp && ir.FormOf(op).Compares:
			u.trace(m.Args(v)[0], ir.DecorationDepthTexture)
			u.trace(m.Args(v)[0], ir.DecorationComparisonSampler)
		}
	}
}

type useFinder struct {
	*ir.Module
	arguments map[ir.Value][]ir.Value // what is passed for each parameter
	seen      map[ir.Decoration]bool  // the facts that are known, also about values on the way to a variable
}

// start takes in the known facts and the calls. Most shaders never need them.
func (u *useFinder) start() {
	u.arguments = map[ir.Value][]ir.Value{}
	u.seen = map[ir.Decoration]bool{}
	for _, d := range u.Decorations {
		if ir.IsOwnDecoration(d.Kind) {
			u.seen[d] = true
		}
	}
	for v := range instructions(u.Module) {
		if u.Op(v) == spirv.OpFunctionCall {
			args := u.Args(v)
			for i, param := range u.Func(args[0]).Params {
				u.arguments[param] = append(u.arguments[param], args[1+i])
			}
		}
	}
}

// trace gives a fact to the variables or the members that a handle or a pointer may come from.
func (u *useFinder) trace(from ir.Value, fact spirv.Decoration) {
	if u.seen == nil {
		u.start()
	}
	for work := []ir.Value{from}; len(work) > 0; {
		v := work[len(work)-1]
		work = work[:len(work)-1]
		d := ir.Decoration{Target: v, Member: ir.Whole, Kind: fact}
		if fact == ir.DecorationAtomic && u.Op(v) == spirv.OpAccessChain {
			if owner, member := u.innermostMember(v); owner != 0 {
				d.Target = ir.Value(owner)
				d.Member = member
			}
		}
		if u.seen[d] {
			continue
		}
		u.seen[d] = true

		switch op := u.Op(d.Target); op {
		case spirv.OpVariable, spirv.OpTypeStruct:
			u.Decorations = append(u.Decorations, d)
		case spirv.OpFunctionParameter:
			work = append(work, u.arguments[v]...)
		case spirv.OpSampledImage:
			image := u.Args(v)[0]
			sampler := u.Args(v)[1]
			if fact == ir.DecorationDepthTexture {
				work = append(work, image)
			} else {
				work = append(work, sampler)
			}
		case spirv.OpLoad, spirv.OpAccessChain, spirv.OpCopyObject, spirv.OpImage, spirv.OpImageTexelPointer:
			work = append(work, u.Args(v)[0])
		}
	}
}

// innermostMember returns the last structure that an access chain goes into and the member that it takes, or 0.
func (u *useFinder) innermostMember(chain ir.Value) (owner ir.Type, member int32) {
	args := u.Args(chain)
	t, _ := u.Pointee(u.TypeOf(args[0]))
	for _, index := range args[1:] {
		i, _ := u.Known(index)
		if u.TypeOp(t) == spirv.OpTypeStruct {
			owner = t
			member = int32(i)
		}
		t = u.Part(t, int(i))
	}
	return owner, member
}
