package hlsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A uniform buffer takes the first of three forms that keeps its bytes:
//
//	cbuffer light_buffer { Light light; }                                       its structure, as the source has it
//	cbuffer light { float4 light_color : packoffset(c1); }                      its members, each at its offset
//	cbuffer light { uint4 light_rows[2]; }                                      rows of words, from text.ToWords
//
// A storage buffer is always words.

const (
	wordSize = 4
	rowSize  = 16

	maxConstantBufferSize = 4096 * rowSize
)

// layOutBuffers chooses the form of each buffer, and rewrites the code for it.
func (w *writer) layOutBuffers(variables []ir.Value) {
	var words, listed []ir.Value
	for _, v := range variables {
		t, class := w.Pointee(w.TypeOf(v))
		switch {
		case !w.isResource(v) || class == spirv.StorageClassUniformConstant:
			continue
		case t == 0:
			w.Unsupported(v, "a buffer without a type")
		case class == spirv.StorageClassStorageBuffer:
			words = append(words, v)
			continue
		}

		block := w.Element(t)
		layout := w.LayoutOf(block, text.ConstantBufferRules)
		if layout.Size > maxConstantBufferSize {
			w.Unsupported(v, "a uniform buffer of more than %d bytes", maxConstantBufferSize)
		}
		isArray := w.IsArray(t)
		isStruct := isArray || !w.hasBareMembers(v, block) && layout.Fit == text.Natural
		switch {
		case layout.Fit <= text.Padded && isStruct && w.isPortable(block, false):
			w.useLayout(block)
		case layout.Fit <= text.Padded && !isArray && w.isPortable(block, true):
			for i := range w.Parts(block) {
				w.useLayout(w.Part(block, i))
			}
			listed = append(listed, v)
		case isArray:
			words = append(words, v)
		default:
			words = append(words, v)
			listed = append(listed, v)
		}
	}
	w.ToWords(words, w)
	for _, v := range listed {
		w.listMembers(v)
	}
}

// hasBareMembers reports whether the source names a block's members without the block: GLSL's block without an
// instance, or the one that holds a WGSL variable which is no structure.
func (w *writer) hasBareMembers(v ir.Value, block ir.Type) bool {
	name := w.Index.NameOf(v)
	return name == "" || w.Parts(block) == 1 && w.Index.Member(block, 0).Name == name
}

// isPortable reports whether every compiler lays out a type that fits a cbuffer in the same way. They differ over
// scalars that are not of 32 bits, and over whether a member may start in the last row of an array, a matrix or a
// structure before it. The members of the outermost structure may have their offsets stated.
func (w *writer) isPortable(t ir.Type, hasOffsets bool) bool {
	if w.IsArray(t) {
		return w.TypeOp(t) == spirv.OpTypeArray && w.isPortable(w.Part(t, 0), false)
	}
	if w.TypeOp(t) != spirv.OpTypeStruct {
		return w.widthOf(t) == 32
	}
	if isPortable, ok := w.portable[t]; ok && !hasOffsets {
		return isPortable
	}

	layout := w.LayoutOf(t, text.ConstantBufferRules)
	isPortable := layout.Tail == 0
	followsRows := false
	for i, member := range w.SourceMembers(t) {
		padding := layout.Members[i].Padding
		if hasOffsets {
			padding = 0
		}
		startsRow := member.Offset%rowSize == 0 && padding == 0
		isPortable = isPortable && padding < rowSize && (startsRow || !followsRows) && w.isPortable(member.Type, false)
		followsRows = w.isAggregate(member.Type) || w.TypeOp(member.Type) == spirv.OpTypeMatrix
	}
	if !hasOffsets {
		w.portable[t] = isPortable
	}
	return isPortable
}

// useLayout commits the text to declaring a type as a cbuffer holds it.
func (w *writer) useLayout(t ir.Type) {
	t = w.Element(t)
	if _, isKnown := w.layouts[t]; isKnown || w.TypeOp(t) != spirv.OpTypeStruct {
		return
	}
	w.layouts[t] = w.UseLayout(t, text.ConstantBufferRules).Members
	for i := range w.Parts(t) {
		w.useLayout(w.Part(t, i))
	}
}

// paddingBefore returns how many words of padding a structure has before a member.
func (w *writer) paddingBefore(t ir.Type, member int) int {
	if layout := w.layouts[t]; layout != nil {
		return int(layout[member].Padding / wordSize)
	}
	return 0
}

// withPadding returns the members of a structure with a zero for each word of padding, as its initializer lists them.
func (w *writer) withPadding(t ir.Type, members []ir.Value) []ir.Value {
	var all []ir.Value
	for i, member := range members {
		all = append(all, slices.Repeat([]ir.Value{w.Uint(0)}, w.paddingBefore(t, i))...)
		all = append(all, member)
	}
	return all
}

// listMembers makes a variable of each member of a buffer, since those of a cbuffer are names at module scope.
func (w *writer) listMembers(v ir.Value) {
	block, class := w.Pointee(w.TypeOf(v))
	prefix := w.Index.NameOf(v) + "_"
	if w.hasBareMembers(v, block) || v == w.draw {
		prefix = ""
	}
	for _, member := range w.SourceMembers(block) {
		variable := w.NewVariable(class, member.Type, 0, w.Pos(v))
		w.SetName(variable, w.GlobalName(prefix+member.Name))
		w.flattened[v] = append(w.flattened[v], variable)
	}
	name := w.Index.NameOf(v)
	if prefix == "" {
		name = w.Index.NameOf(ir.Value(block)) + "_buffer"
	}
	w.SetName(v, w.GlobalName(name))
}

func (w *writer) declareConstantBuffer(v ir.Value) {
	t, _ := w.Pointee(w.TypeOf(v))
	if w.IsArray(t) {
		w.require(model51, "an array of uniform buffers")
		w.Print("ConstantBuffer<", w.Type(w.Element(t)), "> ", w.Name(v))
		w.lengths(t)
		w.register(v)
		w.Print(";\n")
		return
	}

	w.Print("cbuffer ", w.bufferName(v))
	w.register(v)
	w.Print(" {\n")
	if w.flattened[v] == nil {
		w.Line(text.Indentation, w.Type(t), " ", w.Name(v), ";")
	} else {
		w.packedMembers(w.flattened[v], t)
	}
	w.Line("};")
}

// bufferName returns the name by which Direct3D's reflection knows a resource.
func (w *writer) bufferName(v ir.Value) string {
	t, class := w.Pointee(w.TypeOf(v))
	isCbuffer := class == spirv.StorageClassUniform || class == spirv.StorageClassPushConstant
	if !isCbuffer || w.IsArray(t) || w.flattened[v] != nil {
		return w.Name(v)
	}
	if w.bufferNames[v] == "" {
		w.bufferNames[v] = w.GlobalName(w.Name(v) + "_buffer")
	}
	return w.bufferNames[v]
}

func (w *writer) packedMembers(variables []ir.Value, block ir.Type) {
	for i, member := range w.SourceMembers(block) {
		member.Name = w.Name(variables[i])
		w.Print(text.Indentation)
		w.member(member)
		if len(variables) > 1 || member.Offset > 0 {
			w.Print(" : packoffset(c")
			w.PrintInt(int64(member.Offset / rowSize))
			w.Print([...]string{"", ".y", ".z", ".w"}[member.Offset%rowSize/wordSize], ")")
		}
		w.Print(";\n")
	}
}
