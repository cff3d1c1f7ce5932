package gpu

// This file completes a fragment shader that writes fewer channels than its target has. Vulkan leaves the others
// undefined, and afterwards nothing tells a pixel that was drawn from one that was discarded. So the shader itself is
// given an output for each missing component of location 0, and stores opaque black's to it before it returns. For
//
//	layout(location = 0) out vec3 color;
//
// that adds
//
//	layout(location = 0, component = 3) out float alpha;   ...   alpha = 1;

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir/eval"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// alphaChannel is the component that is 1 in opaque black.
const alphaChannel = 3

// writtenChannels returns the components that the entry point has at location 0, and the type of each.
func (d *decoded) writtenChannels() (written [4]bool, scalarType spirv.Encoded) {
	_, variables := d.entry.Entry()
	for _, id := range variables {
		variable := d.Definition(id).Words
		location, hasLocation := d.Decoration(id, spirv.Whole, spirv.DecorationLocation)
		index, _ := d.Decoration(id, spirv.Whole, spirv.DecorationIndex)
		isOutput := spirv.StorageClass(variable[2]) == spirv.StorageClassOutput
		if !isOutput || !hasLocation || location+index != 0 {
			continue
		}
		t := d.Definition(d.Definition(variable[0]).Words[2])
		for t.Op == spirv.OpTypeArray {
			t = d.Definition(t.Words[1])
		}
		count := 1
		if t.Op == spirv.OpTypeVector {
			count = int(t.Words[2])
			t = d.Definition(t.Words[1])
		}
		first, _ := d.Decoration(id, spirv.Whole, spirv.DecorationComponent)
		for channel := range written {
			written[channel] = written[channel] || channel >= first && channel < first+count
		}
		scalarType = t
	}
	return written, scalarType
}

// An addition is what a module gains, section by section.
type addition struct {
	variables                          []uint32 // their ids
	decorations, declarations, returns []uint32
}

func appendInstruction(words []uint32, op spirv.Op, operands ...uint32) []uint32 {
	return append(append(words, uint32(1+len(operands))<<16|uint32(op)), operands...)
}

// withAllChannels returns the module's words, or a copy of them that writes all the channels of a format.
func (d *decoded) withAllChannels(words []uint32, target spirv.ImageFormat) []uint32 {
	written, scalarType := d.writtenChannels()
	if !slices.Contains(written[:target.Info().Channels()], false) || scalarType.Words == nil {
		return words
	}
	const output = uint32(spirv.StorageClassOutput)
	scalar := scalarType.Words[0]
	pointer := d.module.Bound
	next := pointer + 1
	var a addition
	a.declarations = appendInstruction(nil, spirv.OpTypePointer, pointer, output, scalar)
	for channel := range uint32(target.Info().Channels()) {
		if written[channel] {
			continue
		}
		var bits uint32
		if channel == alphaChannel {
			bits = one(scalarType)
		}
		variable := next
		constant := next + 1
		next += 2
		a.variables = append(a.variables, variable)
		a.decorations = appendInstruction(a.decorations, spirv.OpDecorate,
			variable, uint32(spirv.DecorationLocation), 0)
		a.decorations = appendInstruction(a.decorations, spirv.OpDecorate,
			variable, uint32(spirv.DecorationComponent), channel)
		a.declarations = appendInstruction(a.declarations, spirv.OpVariable, pointer, variable, output)
		a.declarations = appendInstruction(a.declarations, spirv.OpConstant, scalar, constant, bits)
		a.returns = appendInstruction(a.returns, spirv.OpStore, variable, constant)
	}
	return d.rewrite(a, []uint32{words[0], words[1], words[2], next, words[4]})
}

// one returns the bits of that number in a scalar type.
func one(t spirv.Encoded) uint32 {
	if t.Op == spirv.OpTypeFloat {
		return uint32(eval.FloatBits(1, int(t.Words[1])))
	}
	return 1
}

// rewrite appends the module's instructions to a header, with each part of an addition in its place.
func (d *decoded) rewrite(a addition, words []uint32) []uint32 {
	var function uint32
	for _, inst := range d.module.Instructions {
		operands := inst.Words
		switch {
		case inst.Offset == d.entry.Offset:
			operands = slices.Concat(operands, a.variables)
		case inst.Op == spirv.OpDecorate:
			words = append(words, a.decorations...)
			a.decorations = nil
		case inst.Op == spirv.OpFunction:
			function = operands[1]
			words = append(words, a.declarations...)
			a.declarations = nil
		case inst.Op == spirv.OpReturn && function == d.entry.Words[1]:
			words = append(words, a.returns...)
		}
		words = appendInstruction(words, inst.Op, operands...)
	}
	return words
}
