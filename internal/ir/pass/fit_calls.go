package pass

import (
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// FitCalls takes a module whose calls may pass what SPIR-V cannot: an image whose format is not the parameter's, or an
// access chain outside UniformConstant. It directs each such call to a copy of the function that is made for its
// arguments. The copy has the image's own type, or takes the chain's variable and indices and forms the chain itself:
//
//	f(q ptr<Query>) { use(q) }      f'(a ptr<Query[2]>, i int) { use(&a[i]) }
//	f(&queries[n])                  f'(queries, n)
//
// Calls whose arguments are alike share a copy. The calls in a copy are fitted in their turn, so none may be recursive.
func FitCalls(m *ir.Module) { fitCalls(m, func(ir.Value) bool { return false }) }

// BindPointerArguments leaves no call that passes a pointer into certain module-scope variables. It is FitCalls, but a
// copy of a function names such a variable itself, and takes only the indices.
func BindPointerArguments(m *ir.Module, isBound func(variable ir.Value) bool) {
	for v := range instructions(m) {
		if m.Op(v) != spirv.OpFunctionCall {
			continue
		}
		if slices.ContainsFunc(m.Args(v)[1:], func(arg ir.Value) bool { return isBound(m.Root(arg)) }) {
			fitCalls(m, isBound)
			return
		}
	}
}

func fitCalls(m *ir.Module, isBound func(variable ir.Value) bool) {
	f := fitter{Module: m, isBound: isBound, variants: map[string]ir.Value{}, origins: map[ir.Value]ir.Value{}}
	for i := 0; i < len(m.Funcs); i++ { //nolint:intrange // It grows.
		for _, v := range m.Funcs[i].Body {
			if m.Op(v) == spirv.OpFunctionCall && !f.fits(v) {
				f.fit(v)
			}
		}
	}
	f.copyNotes()
}

type fitter struct {
	*ir.Module
	isBound  func(variable ir.Value) bool
	variants map[string]ir.Value   // the copies of functions, by the function and the shapes of its arguments
	copies   []ir.Value            // of instructions, in order
	origins  map[ir.Value]ir.Value // for each of those, the instruction that the front end made
}

// A shape is what a copy of a function knows of an argument.
type shape struct {
	root  ir.Type  // of the value, or of the pointer that the chain starts from
	bound ir.Value // that pointer, if it is not passed
	steps []step
}

// A step is an index in an access chain: a constant that selects a member, or else the type of one that is passed.
type step struct {
	member ir.Value
	index  ir.Type
}

func (f *fitter) isUnpassable(v ir.Value) bool {
	return f.Op(v) == spirv.OpAccessChain && (f.ClassOf(v) != spirv.StorageClassUniformConstant || f.isBound(f.Root(v)))
}

func (f *fitter) fits(call ir.Value) bool {
	args := f.Args(call)
	return slices.EqualFunc(args[1:], f.Func(args[0]).Params, func(arg, param ir.Value) bool {
		return f.TypeOf(arg) == f.TypeOf(param) && !f.isUnpassable(arg) && !f.isBound(arg)
	})
}

func (f *fitter) fit(call ir.Value) {
	callee := f.Args(call)[0]
	passed := []ir.Value{callee}
	var shapes []shape
	for _, arg := range f.Args(call)[1:] {
		s, values := f.takeApart(arg)
		shapes = append(shapes, s)
		passed = append(passed, values...)
	}
	key := fmt.Sprint(callee, shapes)
	if f.variants[key] == 0 {
		f.variants[key] = f.variant(f.Func(callee), shapes)
	}
	passed[0] = f.variants[key]
	f.SetArgs(call, passed...)
}

// takeApart returns an argument's shape, and the values that are passed for it.
func (f *fitter) takeApart(arg ir.Value) (shape, []ir.Value) {
	var indices []ir.Value
	for f.isUnpassable(arg) {
		indices = slices.Concat(f.Args(arg)[1:], indices)
		arg = f.Args(arg)[0]
	}
	s := shape{root: f.TypeOf(arg)}
	passed := []ir.Value{arg}
	if f.isBound(arg) {
		s.bound = arg
		passed = nil
	}
	if len(indices) == 0 {
		return s, passed
	}
	t, _ := f.Pointee(s.root)
	for _, index := range indices {
		if f.TypeOp(t) == spirv.OpTypeStruct {
			s.steps = append(s.steps, step{member: index})
			t = f.Part(t, int(f.Int(index)))
			continue
		}
		s.steps = append(s.steps, step{index: f.TypeOf(index)})
		passed = append(passed, index)
		t = f.Part(t, 0)
	}
	return s, passed
}

// variant returns a new copy of a function for arguments of these shapes.
func (f *fitter) variant(original *ir.Func, shapes []shape) ir.Value {
	fn := f.NewFunc(f.TypeOf(original.Value), f.Pos(original.Value))
	f.derive(fn.Value, original.Value)
	var b ir.Builder
	b.Start(f.Module, fn)
	replaced := map[ir.Value]ir.Value{}
	for i, s := range shapes {
		root := s.bound
		if root == 0 {
			root = f.NewParam(fn, s.root)
			f.derive(root, original.Params[i])
		}
		var indices []ir.Value
		for _, step := range s.steps {
			index := step.member
			if index == 0 {
				index = f.NewParam(fn, step.index)
			}
			indices = append(indices, index)
		}
		if len(indices) > 0 {
			root = b.Access(root, indices...)
		}
		replaced[original.Params[i]] = root
	}
	for _, v := range original.Vars {
		fn.Vars = append(fn.Vars, f.copy(v, replaced))
	}
	for _, v := range original.Body {
		fn.Body = append(fn.Body, f.copy(v, replaced))
	}
	return fn.Value
}

// copy clones an instruction with its operands replaced. If it only hands on its first operand, it follows its type.
func (f *fitter) copy(v ir.Value, replaced map[ir.Value]ir.Value) ir.Value {
	clone := f.Clone(v)
	replaced[v] = clone
	f.derive(clone, v)
	args := f.Args(clone)
	for i, arg := range args {
		if other := replaced[arg]; other != 0 {
			args[i] = other
		}
	}
	if len(args) == 0 || args[0].IsLit() || f.TypeOf(args[0]) == f.TypeOf(f.Args(v)[0]) {
		return clone
	}
	t := f.TypeOf(clone)
	switch f.Op(v) {
	case spirv.OpCopyObject:
		t = f.TypeOf(args[0])
	case spirv.OpLoad:
		t, _ = f.Pointee(f.TypeOf(args[0]))
	case spirv.OpAccessChain:
		part, class := f.Pointee(f.TypeOf(args[0]))
		for _, index := range args[1:] {
			member, _ := f.Known(index)
			part = f.Part(part, int(member))
		}
		t = f.Pointer(class, part)
	}
	f.Inst(clone).Type = t
	return clone
}

// derive records that one instruction is a copy of another.
func (f *fitter) derive(clone, original ir.Value) {
	f.Inst(clone).Flags = f.Inst(original).Flags
	if origin := f.origins[original]; origin != 0 {
		original = origin
	}
	f.origins[clone] = original
	f.copies = append(f.copies, clone)
}

// copyNotes gives every copy the decorations and the name of its origin.
func (f *fitter) copyNotes() {
	copiesOf := map[ir.Value][]ir.Value{}
	for _, clone := range f.copies {
		copiesOf[f.origins[clone]] = append(copiesOf[f.origins[clone]], clone)
	}
	for _, d := range f.Decorations {
		for _, d.Target = range copiesOf[d.Target] {
			f.Decorations = append(f.Decorations, d)
		}
	}
	for _, a := range f.Attachments {
		for _, a.Target = range copiesOf[a.Target] {
			f.Attachments = append(f.Attachments, a)
		}
	}
	for _, n := range f.Names {
		for _, n.Target = range copiesOf[n.Target] {
			f.Names = append(f.Names, n)
		}
	}
}
