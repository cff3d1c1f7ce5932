package text

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The IR has one type for a structure in a buffer and another for its values, with OpCopyLogical between them. Where
// the plain declaration gives the buffer's bytes, the text has one type and no copy. Elsewhere it has two, and a
// function that copies member by member.

// WrappedMember is the name of the one member of the structure around a wrapped element.
const WrappedMember = "value"

// UseLayout commits the text to declaring a laid-out type under some rules, and returns its layout. A back end calls
// it before it names the type.
//
// Each structure in it that fits as it is becomes one type with its plain twin. An element of a wrapped array is from
// then on written with WrappedMember after it; the back end declares the wrapper, and spells the array's constructor.
func (w *Writer) UseLayout(t ir.Type, rules Rules) Layout {
	w.survey()
	return w.useLayoutIn(t, rules, ir.Member{})
}

// useLayoutIn is UseLayout for a part of a member, which says how its matrices lie.
func (w *Writer) useLayoutIn(t ir.Type, rules Rules, member ir.Member) Layout {
	layout := w.layoutIn(t, rules, member, openBerth())
	if w.is(ir.Value(t), raised) || !w.IsLaidOut(t) {
		return layout
	}
	w.mark(ir.Value(t), raised)
	if w.IsArray(t) {
		w.useLayoutIn(w.Part(t, 0), rules, member)
		if layout.IsWrapped {
			w.mark(ir.Value(t), wrapped)
		}
		if layout.IsWrapped || layout.IsPacked {
			w.mark(ir.Value(t), unlikeTwin)
		}
		return layout
	}
	for _, member := range w.SourceMembers(t) {
		w.useLayoutIn(member.Type, rules, member)
	}
	plain, ok := w.layouts.twins[t]
	if !ok {
		plain = w.Index.Plain(t)
	}
	if plain == t || !w.haveSameMembers(t, plain) {
		return layout
	}
	isOne := layout.Fit == Natural
	if rules == ConstantBufferRules { // There the order of a matrix is part of its structure's declaration.
		isOne = isOne && !slices.ContainsFunc(w.SourceMembers(t), func(m ir.Member) bool { return m.IsRowMajor })
	}
	if rules == WGSLStorageRules || rules == WGSLUniformRules {
		isOne = w.lendPadding(t, plain)
	}
	if isOne {
		w.layouts.declaredAs[t] = plain
	}
	return layout
}

// lendPadding reports whether a plain structure can be declared with the padding of a laid-out one. WGSL pads by
// attributes, which do no harm to other values of the type. The first layout gets the name, and shares it with its
// like.
func (w *Writer) lendPadding(t, plain ir.Type) bool {
	own := w.LayoutOf(t, WGSLStorageRules)
	if own.Members[0].Padding != 0 { // That takes one more member.
		return false
	}
	if w.layouts.paddedAs[plain] == 0 {
		w.layouts.paddedAs[plain] = t
	}
	first := w.LayoutOf(w.layouts.paddedAs[plain], WGSLStorageRules)
	return own.Size == first.Size && slices.Equal(own.Members, first.Members)
}

// LaidOut returns the structure whose offsets the declaration of another must give in WGSL. It may be that one itself.
func (w *Writer) LaidOut(t ir.Type) ir.Type { return cmp.Or(w.layouts.paddedAs[t], t) }

// noteTwins pairs the structures in two types that differ only in layout.
func (w *Writer) noteTwins(a, b ir.Type) {
	a = w.Element(a)
	b = w.Element(b)
	if a == b || w.TypeOp(a) != spirv.OpTypeStruct {
		return
	}
	if w.IsLaidOut(b) {
		a, b = b, a
	}
	if _, ok := w.layouts.twins[a]; ok || w.IsLaidOut(b) {
		return
	}
	w.layouts.twins[a] = b
	for i := range w.Parts(a) {
		w.noteTwins(w.Part(a, i), w.Part(b, i))
	}
}

func (w *Writer) haveSameMembers(a, b ir.Type) bool {
	others := w.SourceMembers(b)
	for i, member := range w.SourceMembers(a) {
		if member.IsAtomic != others[i].IsAtomic || !w.AreAlike(member.Type, others[i].Type) {
			return false
		}
	}
	return true
}

// Declared returns the structure whose declaration stands for a type: its plain twin if they are one, or else itself.
func (w *Writer) Declared(t ir.Type) ir.Type { return cmp.Or(w.layouts.declaredAs[t], t) }

// AreAlike reports whether two types that differ at most in layout are one type in the text.
func (w *Writer) AreAlike(a, b ir.Type) bool {
	for a != b && w.IsArray(a) && w.IsArray(b) {
		if w.is(ir.Value(a), unlikeTwin) || w.is(ir.Value(b), unlikeTwin) {
			return false
		}
		a = w.Part(a, 0)
		b = w.Part(b, 0)
	}
	return w.Declared(a) == w.Declared(b)
}

// maxUnrolledCopy is the longest array that is copied element by element and not in a loop.
const maxUnrolledCopy = 4

// copyLogical returns x as a value of a type that differs from its own only in layout.
func (w *Writer) copyLogical(t ir.Type, x ir.Value) ir.Value {
	if w.AreAlike(t, w.TypeOf(x)) {
		return x
	}
	name := "unpack_"
	if w.IsLaidOut(t) {
		name = "pack_"
	}
	name += legalName(w.Index.NameOf(ir.Value(t)), "array")
	return w.Helper(name, t, []ir.Value{x}, []string{"from"}, func(params []ir.Value) ir.Value {
		count := w.Parts(t)
		if w.IsArray(t) && (count == 0 || count > maxUnrolledCopy) {
			return w.copyElements(t, params[0])
		}
		parts := make([]ir.Value, count)
		for i := range parts {
			parts[i] = w.Relayout(w.Part(t, i), w.Extract(params[0], i))
		}
		return w.Construct(t, parts...)
	})
}

func (w *Writer) copyElements(t ir.Type, array ir.Value) ir.Value {
	from := w.Spill(array)
	to := w.Var(t)
	w.Module.Name(from, "elements")
	w.Module.Name(to, "result")
	w.Count(w.Uint(0), w.Bitcast(w.U32(), w.ArrayOf(t).Length), w.Uint(1), func(i ir.Value) {
		w.Module.Name(i, "i")
		w.Store(w.Access(to, i), w.Relayout(w.Part(t, 0), w.Load(w.Access(from, i))))
	})
	return w.Load(to)
}
