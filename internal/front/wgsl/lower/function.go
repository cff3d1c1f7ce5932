package lower

import (
	"cmp"
	"encoding/binary"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// SPIR-V cannot pass a pointer into a variable, nor any pointer to a buffer. So a call passes a pointer in pieces: the
// root, if it is function or private memory or a handle, and the indices of arrays. The rest is its shape, for which
// the function is specialized. With a storage buffer b,
//
//	f(&b.items[i].weight)
//
// calls an instance of f that knows b and the two members, and takes only i. A call with &b.items[j].weight shares that
// instance, and one with &b.total gets another.

// MaxInstances is how many shapes of pointers the functions of a module may be called with, in all.
const MaxInstances = 1 << 16

// An instance is a function with its parameters bound to the places that its callers describe.
type instance struct {
	decl  syntax.DeclID
	fn    *ir.Func
	first int // its parameters, in Lowerer.arguments
}

// function lowers the body of an instance.
func (l *Lowerer) function(in instance) {
	l.b.Start(l.b.Module, in.fn)
	l.decl = in.decl
	l.stage = nil
	for i, param := range l.Decls[in.decl].Children() {
		l.bind(param, l.arguments[in.first+i])
		l.showLocal(param, i+1)
	}
	l.statement(l.Decls[in.decl].Body)
	l.b.Finish()
}

// bind makes a let or a parameter stand for a place. A value that is indexed at run time is put in memory
// once here, and not at each use.
func (l *Lowerer) bind(id syntax.DeclID, p place) {
	if l.Objects[id].Indexed {
		p = l.inMemory(p)
	}
	l.bindings[id] = p
}

// showLocal tells a debugger of a local that has just been bound, or of the parameter with that number. A pointer is
// shown as what it points to, if that is a whole variable.
func (l *Lowerer) showLocal(id syntax.DeclID, parameter int) {
	if l.b.Symbols == nil {
		return
	}
	if p := l.bindings[id]; len(l.pathOf(p)) == 0 && p.unit == 0 {
		l.b.DeclareLocal(l.Name(id), l.Decls[id].Span, cmp.Or(p.root, p.value), parameter)
	}
}

// operand evaluates what a let or a parameter is given: a pointer or a handle stays a place.
func (l *Lowerer) operand(n syntax.NodeID) place {
	t := l.Exprs[n].Type
	if kind := l.Types.Kind(t); kind == types.Pointer || kind == types.Handle {
		return l.place(n)
	}
	return place{t: t, value: l.value(n)}
}

// mapPieces calls each on the values that a call passes for p, and returns p with them replaced. It adds to
// l.key whatever else tells one place from another.
func (l *Lowerer) mapPieces(p place, each func(ir.Value) ir.Value) place {
	if p.root == 0 {
		p.value = each(p.value)
		return p
	}
	b := &l.b
	t, _ := b.Pointee(b.TypeOf(p.root))
	isPassed := p.space == types.Function || p.space == types.Private || p.space == types.HandleSpace
	if isPassed && !p.isInBindingArray {
		l.key = binary.AppendUvarint(l.key, uint64(b.TypeOf(p.root)))
		p.root = each(p.root)
	} else {
		l.key = binary.AppendUvarint(l.key, uint64(p.root))
	}
	steps := l.pathOf(p)
	p.path = path{}
	for _, index := range steps {
		member := 0
		if b.TypeOp(t) == spirv.OpTypeStruct {
			member = int(b.Bits(index))
		} else {
			index = each(index)
		}
		l.key = binary.AppendUvarint(l.key, uint64(member+1))
		p = l.withIndex(p, index)
		t = b.Part(t, member)
	}
	l.key = append(l.key, 0)
	if p.unit != 0 {
		p.offset = each(p.offset)
		if l.Types.Kind(p.t) == types.Buffer || l.Types.Is(p.t, types.RuntimeSized) {
			p.length = each(p.length)
		}
	}
	return p
}

// call lowers a call to the function id, and declares the instance for its arguments if there is none yet.
func (l *Lowerer) call(n syntax.NodeID, id syntax.DeclID) ir.Value {
	b := &l.b
	d := &l.Decls[id]
	args := make([]place, 0, 8)
	shaped := false
	for i, param := range d.Children() {
		p := l.operand(l.Arguments(n)[i])
		if pointee := l.Types.Info(l.Objects[param].Type).Elem; l.Types.Kind(pointee) == types.Buffer {
			p.t = pointee
			if !l.Types.Is(pointee, types.RuntimeSized) {
				p.length = l.count(pointee)
			}
		}
		args = append(args, p)
		shaped = shaped || p.root != 0
	}
	l.at(n)
	mark := len(l.stack)
	l.push(0) // The function goes here, once it is known.
	l.key = binary.AppendUvarint(l.key[:0], uint64(id))
	for _, p := range args {
		l.mapPieces(p, func(v ir.Value) ir.Value {
			if p.root != 0 && v != p.root {
				v = b.Bitcast(b.U32(), v)
			}
			l.push(v)
			return v
		})
	}
	fn := l.bindings[id].value
	if shaped {
		fn = l.shaped[string(l.key)]
	}
	if fn == 0 {
		fn = l.instantiate(id, args, l.stack[mark+1:], shaped)
	}
	l.stack[mark] = fn
	return b.Emit(spirv.OpFunctionCall, b.TypeOf(fn), l.pop(mark)...)
}

// instantiate declares the instance of a function for some arguments, whose pieces and key are at hand.
func (l *Lowerer) instantiate(id syntax.DeclID, args []place, pieces []ir.Value, shaped bool) ir.Value {
	b := &l.b
	d := &l.Decls[id]
	fn := b.NewFunc(l.typ(l.Objects[id].Type), l.b.Place(d.Span))
	l.name(fn.Value, id)
	if !shaped {
		l.bindings[id].value = fn.Value
	} else {
		arena.Put(&l.shaped, string(l.key), fn.Value)
	}
	if len(l.shaped) > MaxInstances {
		source.Abortf(source.Error, d.Span,
			"functions are called with more than the limit of %d different shapes of pointer", MaxInstances)
	}
	l.instances = append(l.instances, instance{decl: id, fn: fn, first: len(l.arguments)})
	for i, param := range d.Children() {
		l.arguments = append(l.arguments, l.mapPieces(args[i], func(ir.Value) ir.Value {
			v := b.NewParam(fn, b.TypeOf(pieces[len(fn.Params)]))
			l.name(v, param)
			return v
		}))
	}
	return fn.Value
}
