package wgsl

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A buffer keeps its bytes. WGSL has no offsets and no strides, but @size lengthens a member, and so this is how the
// GLSL on the left is declared:
//
//	uniform U {                   struct Padded16_f32 { @size(16) value: f32 }
//	    float scale;         =>   struct U {
//	    float weights[4];             @size(16) scale: f32,
//	};                                weights: array<Padded16_f32, 4>,
//	                              }
//
// A buffer that no such declaration fits becomes an array of words, and so do buffers that share a binding.

func (w *writer) isBuffer(variable ir.Value) bool {
	switch w.ClassOf(variable) {
	case spirv.StorageClassUniform, spirv.StorageClassStorageBuffer, spirv.StorageClassPushConstant:
		return true
	}
	return false
}

// isImmediate reports whether a variable is in WGSL's own space for push constants. Those of other languages become a
// uniform buffer, which every browser has.
func (w *writer) isImmediate(variable ir.Value) bool {
	return w.IsForWGSL && w.ClassOf(variable) == spirv.StorageClassPushConstant
}

func (w *writer) pointee(pointer ir.Value) ir.Type {
	t, _ := w.Pointee(w.TypeOf(pointer))
	return t
}

// fitBuffers turns the buffers that cannot keep their types into words. No function is passed a pointer afterwards,
// except into its caller's variables or private ones.
func (w *writer) fitBuffers() {
	pass.BindPointerArguments(w.Module, func(v ir.Value) bool {
		if w.Op(v) != spirv.OpVariable {
			return false
		}
		class := w.ClassOf(v)
		return class != spirv.StorageClassFunction && class != spirv.StorageClassPrivate &&
			class != spirv.StorageClassUniformConstant
	})
	w.reach()
	aliases := w.findAliases()
	var misfits []ir.Value
	for _, v := range w.variables {
		if !w.isBuffer(v) {
			continue
		}
		w.At = w.Pos(v)
		if w.IsArray(w.pointee(v)) {
			w.Unsupported(v, "an array of buffers")
		}
		w.nameBuffer(v)
		if aliases[v] != 0 || !w.fits(v) {
			misfits = append(misfits, v)
		}
	}
	if misfits != nil {
		w.ToWords(misfits, nil)
		w.mergeAliases(aliases)
		w.reach()
	}
}

// nameBuffer gives a buffer that has no name that of its only member, or else one like that of its block.
func (w *writer) nameBuffer(v ir.Value) {
	block := w.pointee(v)
	name := w.Index.NameOf(ir.Value(block))
	switch {
	case w.Index.NameOf(v) != "":
		return
	case w.Parts(block) == 1:
		name = w.Index.Member(block, 0).Name
	case name == strings.ToUpper(name):
		name = strings.ToLower(name)
	default:
		name = strings.ToLower(name[:1]) + name[1:]
	}
	w.Module.Name(v, name)
}

// fits reports whether a buffer can be declared with its own type.
func (w *writer) fits(v ir.Value) bool {
	rules := text.WGSLUniformRules
	if w.ClassOf(v) == spirv.StorageClassStorageBuffer || w.isImmediate(v) {
		rules = text.WGSLStorageRules
	}
	t := w.storedType(w.pointee(v), ir.Member{}, false)
	return w.LayoutOf(t, rules).Fit != text.Misfit && w.canDeclare(t, rules, map[ir.Type]bool{})
}

// canDeclare reports whether WGSL has all that a type holds. As words, the rest of such a buffer can still be used.
func (w *writer) canDeclare(t ir.Type, rules text.Rules, seen map[ir.Type]bool) bool {
	switch w.TypeOp(t) {
	case spirv.OpTypeStruct:
		if seen[t] {
			return true
		}
		seen[t] = true
		return !slices.ContainsFunc(w.Args(ir.Value(t)), func(member ir.Value) bool {
			return !w.canDeclare(ir.Type(member), rules, seen)
		})
	case spirv.OpTypeArray, spirv.OpTypeMatrix:
		isOpen := w.hasOpenLength(t) && rules == text.WGSLStorageRules
		return !isOpen && w.canDeclare(w.Part(t, 0), rules, seen)
	case spirv.OpTypeRuntimeArray:
		return rules == text.WGSLStorageRules && w.canDeclare(w.Part(t, 0), rules, seen)
	}
	return w.hasScalar(t) && w.TypeOp(t) != spirv.OpTypePointer
}

// findAliases maps each storage buffer that shares its binding to the first that has it. WGSL lets no entry point use
// two resources at one binding, so a source in WGSL has none.
func (w *writer) findAliases() (aliases map[ir.Value]ir.Value) {
	if w.IsForWGSL {
		return nil
	}
	var firsts map[text.Slot]ir.Value
	for _, v := range w.variables {
		if w.ClassOf(v) != spirv.StorageClassStorageBuffer {
			continue
		}
		r := w.Index.Resource(v)
		slot := text.Slot{Set: r.Set, Index: r.Binding}
		if first := firsts[slot]; first != 0 {
			arena.Put(&aliases, first, first)
			aliases[v] = first
		} else {
			arena.Put(&firsts, slot, v)
		}
	}
	return aliases
}

// mergeAliases makes the code use one of the buffers of words that share a binding.
func (w *writer) mergeAliases(aliases map[ir.Value]ir.Value) {
	if aliases == nil {
		return
	}
	for _, v := range w.variables {
		if aliases[v] != 0 && w.Index.Member(w.pointee(v), 0).IsAtomic {
			w.DecorateMember(w.pointee(aliases[v]), 0, ir.DecorationAtomic, 0)
		}
	}
	redirect := func(operands []ir.Value) {
		for i, v := range operands {
			operands[i] = cmp.Or(aliases[v], v)
		}
	}
	for _, f := range w.Funcs {
		for _, v := range f.Body {
			redirect(w.Args(v))
		}
	}
	for _, entry := range w.Entries {
		redirect(entry.Variables)
	}
}

// isWrapper reports whether the block of a buffer is there only because SPIR-V wants one, so that the variable can have
// the type of its one member.
func (w *writer) isWrapper(v ir.Value) bool {
	block := w.pointee(v)
	if !w.isBuffer(v) || w.Parts(block) != 1 || w.at(v).use&whole != 0 {
		return false
	}
	member := w.Index.Member(block, 0)
	isNameless := member.Name == w.Index.NameOf(v) && (!w.IsForWGSL || member.Name == w.Index.NameOf(ir.Value(block)))
	return member.Offset == 0 && (isNameless || member.Name == "")
}

// layoutOf returns the layout that the declaration of a structure must give, which has no members if any will do.
func (w *writer) layoutOf(t ir.Type) text.Layout {
	t = w.LaidOut(t)
	if !w.at(ir.Value(t)).isInBuffer {
		return text.Layout{}
	}
	return w.LayoutOf(t, text.WGSLStorageRules)
}

// useLayout commits the text to the layout of a type that a buffer has. The rules for a uniform buffer only refuse
// more; they place nothing differently.
func (w *writer) useLayout(t ir.Type) {
	w.UseLayout(t, text.WGSLStorageRules)
	w.markInBuffer(t)
}

func (w *writer) markInBuffer(t ir.Type) {
	if w.at(ir.Value(t)).isInBuffer {
		return
	}
	w.at(ir.Value(t)).isInBuffer = true
	if w.IsArray(t) {
		w.markInBuffer(w.Part(t, 0))
	} else if w.TypeOp(t) == spirv.OpTypeStruct {
		for _, member := range w.Args(ir.Value(t)) {
			w.markInBuffer(ir.Type(member))
		}
	}
}

func leadingPadding(layout text.Layout) uint64 {
	if layout.Members == nil {
		return 0
	}
	return layout.Members[0].Padding
}

func paddingAfter(layout text.Layout, member int) uint64 {
	if member+1 < len(layout.Members) {
		return layout.Members[member+1].Padding
	}
	return layout.Tail
}

// declarePadding writes a member that fills the bytes before a structure's first.
func (w *writer) declarePadding(members []ir.Member, size, align uint64) {
	name := "padding"
	for slices.ContainsFunc(members, func(m ir.Member) bool { return m.Name == name }) {
		name += "_"
	}
	filler := w.U32()
	if align < 4 || size < 4 {
		filler = w.Scalar(ir.Float, 16)
	}
	w.Printf("%s@size(%d) %s: %s,\n", text.Indentation, size, name, w.Type(filler))
}

// wrapperOf returns the structure that gives the elements of an array their stride, or "" if they need none.
func (w *writer) wrapperOf(array ir.Type) string {
	if !w.at(ir.Value(array)).isInBuffer || !w.LayoutOf(array, text.WGSLStorageRules).IsWrapped {
		return ""
	}
	element := w.Type(w.Part(array, 0))
	stride := strconv.Itoa(int(w.ArrayOf(array).Stride.Lit()))
	return w.Snippet("Padded"+stride+"_"+element, func(name string) {
		w.Line("struct ", name, " {")
		w.Line(text.Indentation, "@size(", stride, ") ", text.WrappedMember, ": ", element, ",")
		w.Line("}")
	})
}

// construct raises a constructor, which for a type in a buffer may have to give what was added to it.
func (w *writer) construct(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	if w.TypeOp(t) == spirv.OpTypeStruct && leadingPadding(w.layoutOf(t)) != 0 {
		return w.As(v, "$t(0, $*)")
	}
	if !w.IsArray(t) || w.wrapperOf(t) == "" {
		return w.Common(v)
	}
	template := w.wrapperOf(t) + "($0)"
	elements := slices.Clone(w.Args(v))
	for i, element := range elements {
		elements[i] = w.Spell(ir.Pure, template, w.TypeOf(element), element)
	}
	return w.Spell(ir.Pure, "$t($*)", t, elements...)
}

// arrayLength raises an OpArrayLength, whose operand may have lost its block.
func (w *writer) arrayLength(v ir.Value) ir.Value {
	args := w.Args(v)
	array := args[0]
	if !w.IsArray(w.pointee(array)) {
		array = w.Access(array, w.Uint(args[1].Lit()))
	}
	return w.Bitcast(w.TypeOf(v), w.Spell(ir.Pure, "arrayLength(&$0)", w.U32(), array))
}
