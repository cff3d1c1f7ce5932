package glsl

import (
	"cmp"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A number is the argument of a decoration that may be missing.
type number struct {
	value uint32
	isSet bool
}

// qualifiers are what the decorations of a variable or a member say.
type qualifiers struct {
	builtIn, location, component, index number
	stream, feedback, stride, offset    number // the last three are those of transform feedback

	isFlat, isLinear, isCentroid, isPerSample bool
	isPatch, isPerPrimitive, isPerVertex      bool
	isInvariant, isMediump                    bool
}

// add takes in one decoration, and reports whether GLSL keeps its meaning, here or elsewhere.
func (q *qualifiers) add(d ir.Decoration) bool {
	n := number{value: d.Arg, isSet: true}
	switch d.Kind {
	case spirv.DecorationBuiltIn:
		q.builtIn = n
	case spirv.DecorationLocation:
		q.location = n
	case spirv.DecorationComponent:
		q.component = n
	case spirv.DecorationIndex:
		q.index = n
	case spirv.DecorationStream:
		q.stream = n
	case spirv.DecorationXfbBuffer:
		q.feedback = n
	case spirv.DecorationXfbStride:
		q.stride = n
	case spirv.DecorationOffset:
		q.offset = n
	case spirv.DecorationFlat:
		q.isFlat = true
	case spirv.DecorationNoPerspective:
		q.isLinear = true
	case spirv.DecorationCentroid:
		q.isCentroid = true
	case spirv.DecorationSample:
		q.isPerSample = true
	case spirv.DecorationPatch:
		q.isPatch = true
	case spirv.DecorationPerPrimitiveEXT:
		q.isPerPrimitive = true
	case spirv.DecorationPerVertexKHR:
		q.isPerVertex = true
	case spirv.DecorationInvariant:
		q.isInvariant = true
	case spirv.DecorationRelaxedPrecision:
		q.isMediump = true
	default:
		return isKeptElsewhere(d.Kind)
	}
	return true
}

// isKeptElsewhere reports whether other code writes a decoration, or it only permits what a compiler may leave undone.
func isKeptElsewhere(kind spirv.Decoration) bool {
	switch kind {
	case spirv.DecorationBlock, spirv.DecorationColMajor, spirv.DecorationMatrixStride, spirv.DecorationBinding,
		spirv.DecorationDescriptorSet, spirv.DecorationInputAttachmentIndex, spirv.DecorationNonWritable,
		spirv.DecorationNonReadable, spirv.DecorationCoherent, spirv.DecorationVolatile, spirv.DecorationNoContraction,
		spirv.DecorationRestrict, spirv.DecorationAliased, spirv.DecorationAliasedPointer,
		spirv.DecorationRestrictPointer, spirv.DecorationRowMajor:
		return true
	}
	return ir.IsOwnDecoration(kind)
}

func (w *writer) addDecoration(q *qualifiers, d ir.Decoration) {
	if !q.add(d) {
		w.Unsupported(d.Target, "the decoration %s", spirv.KindDecoration.Enumerant(uint32(d.Kind)).Name)
	}
}

func (w *writer) qualifiersOf(v ir.Value) (q qualifiers) {
	for d := range w.Index.Decorations(v) {
		w.addDecoration(&q, d)
	}
	return q
}

// memberDecorations returns the qualifiers of each member of a structure.
func (w *writer) memberDecorations(t ir.Type) []qualifiers {
	list, ok := w.buffers.decorations[t]
	if ok {
		return list
	}
	list = make([]qualifiers, w.Parts(t))
	for d := range w.Index.Decorations(ir.Value(t)) {
		if d.Member != ir.Whole {
			w.addDecoration(&list[d.Member], d)
		}
	}
	w.buffers.decorations[t] = list
	return list
}

// within returns the qualifiers of a member with those that it takes from its variable.
func (q qualifiers) within(outer qualifiers) qualifiers {
	q.stream = cmp.Or(q.stream, outer.stream)
	q.feedback = cmp.Or(q.feedback, outer.feedback)
	q.stride = cmp.Or(q.stride, outer.stride)
	q.isFlat = q.isFlat || outer.isFlat
	q.isLinear = q.isLinear || outer.isLinear
	q.isCentroid = q.isCentroid || outer.isCentroid
	q.isPerSample = q.isPerSample || outer.isPerSample
	q.isPatch = q.isPatch || outer.isPatch
	q.isPerPrimitive = q.isPerPrimitive || outer.isPerPrimitive
	q.isPerVertex = q.isPerVertex || outer.isPerVertex
	q.isInvariant = q.isInvariant || outer.isInvariant
	return q
}
