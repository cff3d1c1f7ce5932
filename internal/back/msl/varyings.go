package msl

import (
	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The inputs that have locations are one structure. One that the shader interpolates by itself is an interpolant, which
// has a method for each way to do that.

// locatedInputs declares that structure for the first inputs of a stage, and returns what reads one of them.
func (w *writer) locatedInputs(e *entry, io *text.StageInterface, count int) (read func(i int) ir.Value) {
	items := io.Inputs[:count]
	interpolations := w.findInterpolations(e, io, count)
	if count == 0 {
		return nil
	}
	isInterpolant := make([]bool, count)
	for _, at := range interpolations {
		isInterpolant[at.Item] = !items[at.Item].IsFlat
	}
	fields := make([]field, count)
	for i := range items {
		fields[i] = w.locatedField(e, &items[i], true)
		if e.stage == spirv.Fragment {
			w.qualifyVarying(&fields[i], &items[i], isInterpolant[i])
		}
	}
	t := w.declareFields(e.name+"_inputs", items, fields)
	if len(interpolations) == 0 {
		inputs := w.parameter(e, "stage_in", t, "inputs")
		return func(i int) ir.Value { return w.Extract(inputs, i) }
	}

	inputs := w.NewVariable(spirv.StorageClassUniformConstant, t, 0, 0) // Any function may need it.
	w.Module.Name(inputs, "inputs")
	w.globalOf(inputs).parameterType = "thread " + w.Type(t) + "&"
	e.addInput(inputs, "stage_in")
	member := func(i int) ir.Value { return w.Access(inputs, w.Uint(uint32(i))) }
	w.replaceInterpolations(e, interpolations, isInterpolant, member)
	return func(i int) ir.Value {
		switch item := &io.Inputs[i]; {
		case !isInterpolant[i]:
			return w.Load(member(i))
		case item.IsPerSample:
			sample := w.parameter(e, "sample_id", w.U32(), "sample_index")
			return w.interpolate(spirv.GLSLInterpolateAtSample, member(i), sample)
		case item.IsCentroid:
			return w.interpolate(spirv.GLSLInterpolateAtCentroid, member(i), 0)
		}
		return w.Spell(collective, "$0.interpolate_at_center()", io.Inputs[i].Type, member(i))
	}
}

func (w *writer) qualifyVarying(f *field, item *text.StageItem, isInterpolant bool) {
	perspective := "perspective"
	if item.IsLinear {
		perspective = "no_perspective"
	}
	switch kind, _ := w.KindOf(item.Type); {
	case item.IsFlat || kind != ir.Float:
		f.attribute += ", flat"
	case isInterpolant:
		w.need(metal23, item.Variable, "interpolating an input at a chosen place")
		f.typeName = "interpolant<" + f.typeName + ", interpolation::" + perspective + ">"
	case item.IsPerSample:
		f.attribute += ", sample_" + perspective
	case item.IsCentroid:
		f.attribute += ", centroid_" + perspective
	case item.IsLinear:
		f.attribute += ", center_" + perspective
	}
}

// findInterpolations returns where the input lies that each instruction of that class interpolates.
func (w *writer) findInterpolations(e *entry, io *text.StageInterface, count int) map[ir.Value]text.StagePlace {
	const centroid, sample = spirv.GLSLInterpolateAtCentroid, spirv.GLSLInterpolateAtSample
	if !w.Uses(centroid) && !w.Uses(sample) && !w.Uses(spirv.GLSLInterpolateAtOffset) {
		return nil
	}
	places := map[ir.Value]text.StagePlace{}
	funcs := w.ReachedFuncs(*e.Entry)
	for _, f := range funcs {
		for _, v := range f.Body {
			if ir.OpClass(w.Op(v)) != ir.Interpolation {
				continue
			}
			place, ok := w.LocateInput(io, w.Args(v)[0])
			if !ok || place.Item >= count {
				w.Unsupported(v, "interpolating a built-in, or an input that is chosen at run time,")
			}
			places[v] = place
		}
	}
	return places
}

func (w *writer) replaceInterpolations(
	e *entry, places map[ir.Value]text.StagePlace, isInterpolant []bool, member func(i int) ir.Value,
) {
	funcs := w.ReachedFuncs(*e.Entry)
	for _, f := range funcs {
		w.edit(f, func(v ir.Value) {
			place, ok := places[v]
			if !ok {
				return
			}
			args := w.Args(v)
			var whole ir.Value
			if isInterpolant[place.Item] {
				whole = w.interpolate(w.Op(v), member(place.Item), args[len(args)-1])
			} else {
				whole = w.Load(member(place.Item))
			}
			w.become(v, w.PartOfInput(place, whole))
		})
	}
}

// interpolate calls the method of an interpolant for an operation. Metal's offsets start at the corner of the pixel.
func (w *writer) interpolate(op spirv.Op, interpolant, where ir.Value) ir.Value {
	t := w.pointee(interpolant)
	switch op {
	case spirv.GLSLInterpolateAtSample:
		return w.Spell(collective, "$0.interpolate_at_sample($1)", t, interpolant, w.unsigned(where))
	case spirv.GLSLInterpolateAtOffset:
		offset := w.Apply(spirv.OpFAdd, w.singles(where), w.Number(w.Vector(w.F32(), 2), 0.5))
		return w.Spell(collective, "$0.interpolate_at_offset($1)", t, interpolant, offset)
	}
	return w.Spell(collective, "$0.interpolate_at_centroid()", t, interpolant)
}
