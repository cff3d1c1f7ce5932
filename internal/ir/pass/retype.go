package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// widenStageVariables makes inputs and outputs hold scalars of 32 bits in place of 16, which take the same locations.
func widenStageVariables(m *ir.Module) {
	if slices.ContainsFunc(m.Decorations, func(d ir.Decoration) bool { return d.Kind == spirv.DecorationXfbBuffer }) {
		return // What is captured would change its layout.
	}
	var variables []ir.Value
	for v := ir.Value(1); int(v) < m.Len(); v++ {
		if m.Op(v) != spirv.OpVariable {
			continue
		}
		if class := m.ClassOf(v); class == spirv.StorageClassInput || class == spirv.StorageClassOutput {
			variables = append(variables, v)
		}
	}
	twins := map[ir.Type]ir.Type{}
	for _, kind := range [...]ir.Kind{ir.Uint, ir.Int, ir.Float} {
		twins[m.Scalar(kind, 16)] = m.Scalar(kind, 32)
	}
	retype(m, variables, twins)
}

// A retyper gives variables types in which some scalars are others, and converts what is loaded and stored.
type retyper struct {
	*ir.Module
	twins    map[ir.Type]ir.Type
	replaced map[ir.Value]ir.Value // the variables
	copier   copier
}

// retype replaces the scalars that twins lists in each of some module-scope variables, and converts at each access:
//
//	x := Load(v)     with v of f16     becomes     x := f16(Load(w))     with w of f32
//
// It leaves alone a variable whose pointer goes anywhere but to a load, a store or an atomic operation. It does not
// convert for the operations of isFloatAtomic.
func retype(m *ir.Module, variables []ir.Value, twins map[ir.Type]ir.Type) {
	r := retyper{Module: m, twins: twins, replaced: map[ir.Value]ir.Value{}, copier: copier{}}
	escapes := map[ir.Value]bool{}
	for v := range instructions(m) {
		for i, a := range m.Args(v) {
			isAccessed := i == 0 && isRetypable(m.Op(v))
			if !isAccessed && !a.IsLit() && isPointer(m, m.TypeOf(a)) {
				escapes[m.Root(a)] = true
			}
		}
	}
	for _, v := range variables {
		if m.Op(v) == spirv.OpVariable && !escapes[v] && r.replaced[v] == 0 {
			r.variable(v)
		}
	}
	replaceInNotes(m, r.replaced)
	rewrite(m, isRetypable, r.access)
}

// replaceInNotes gives the decorations, names and places in interfaces of some variables to their twins.
func replaceInNotes(m *ir.Module, twins map[ir.Value]ir.Value) {
	current := func(v *ir.Value) {
		if twin := twins[*v]; twin != 0 {
			*v = twin
		}
	}
	for i := range m.Decorations {
		current(&m.Decorations[i].Target)
	}
	for i := range m.Names {
		current(&m.Names[i].Target)
	}
	for _, e := range m.Entries {
		for i := range e.Variables {
			current(&e.Variables[i])
		}
	}
}

// isRetypable reports whether retype can direct an operation's first operand to a variable of another type.
func isRetypable(op spirv.Op) bool {
	switch op {
	case spirv.OpAccessChain, spirv.OpArrayLength, spirv.OpLoad, spirv.OpStore:
		return true
	}
	return ir.OpClass(op) == ir.Atomic
}

func (r *retyper) variable(v ir.Value) {
	t, class := r.Pointee(r.TypeOf(v))
	twin := r.twin(t)
	initializer := ir.Value(0)
	if twin == t {
		return
	}
	if args := r.Args(v); len(args) > 0 {
		if r.Op(args[0]) != spirv.OpConstantNull {
			return
		}
		initializer = r.Null(twin)
	}
	r.replaced[v] = r.NewVariable(class, twin, initializer, r.Pos(v))
	r.replaced[r.replaced[v]] = r.replaced[v]
}

// twin returns the type that stands for t, with the same layout.
func (r *retyper) twin(t ir.Type) ir.Type {
	if twin, ok := r.twins[t]; ok {
		return twin
	}
	twin := t
	args := slices.Clone(r.Args(ir.Value(t)))
	switch op := r.TypeOp(t); op {
	case spirv.OpTypeArray, spirv.OpTypeRuntimeArray:
		array := r.ArrayOf(t)
		twin = r.StridedArray(r.twin(array.Element), array.Length, array.Stride)
	case spirv.OpTypeVector, spirv.OpTypeMatrix:
		part := r.twin(r.Part(t, 0))
		if kind, _ := r.KindOf(part); part != r.Part(t, 0) && (op != spirv.OpTypeMatrix || kind == ir.Float) {
			args[0] = ir.Value(part)
			twin = r.OtherType(op, args...)
		}
	case spirv.OpTypeStruct:
		for i, member := range args {
			args[i] = ir.Value(r.twin(ir.Type(member)))
		}
		if !slices.Equal(args, r.Args(ir.Value(t))) {
			twin = r.NewStruct(args...)
			r.copyNotes(ir.Value(t), ir.Value(twin))
		}
	}
	r.twins[t] = twin
	return twin
}

func (r *retyper) copyNotes(from, to ir.Value) {
	for _, d := range r.Decorations {
		if d.Target == from {
			d.Target = to
			r.Decorations = append(r.Decorations, d)
		}
	}
	for _, n := range r.Names {
		if n.Target == from {
			r.NameMember(ir.Type(to), int(n.Member), n.Text)
		}
	}
}

func (r *retyper) access(b *ir.Builder, v ir.Value) ir.Value {
	op := r.Op(v)
	t := r.TypeOf(v)
	args := slices.Clone(r.Args(v))
	if r.replaced[r.Root(args[0])] == 0 {
		return v
	}
	if r.Op(args[0]) == spirv.OpVariable {
		args[0] = r.replaced[args[0]]
	}
	stored, _ := r.Pointee(r.TypeOf(args[0]))
	var twin ir.Value
	switch op {
	case spirv.OpAccessChain:
		twin = b.Access(args[0], args[1:]...)
		r.Inst(twin).Flags = r.Inst(v).Flags
		return twin
	case spirv.OpStore:
		args[1] = r.copier.convert(b, stored, args[1])
	case spirv.OpAtomicStore, spirv.OpAtomicExchange:
		args[3] = r.copier.convert(b, stored, args[3])
	}
	if op != spirv.OpLoad && op != spirv.OpAtomicLoad && op != spirv.OpAtomicExchange {
		r.SetArgs(v, args...)
		return v
	}
	twin = b.Emit(op, stored, args...)
	r.Inst(twin).Flags = r.Inst(v).Flags
	return r.copier.convert(b, t, twin)
}
