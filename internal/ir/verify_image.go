package ir

import (
	"errors"
	"fmt"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// imageAccess checks the types of an instruction of the class ImageOp, which depend on its image's.
func (v *verifier) imageAccess(inst Value) error {
	a := v.ImageAccess(inst)
	hasSampler := a.Kind == Sample || a.Kind == Gather
	handle := spirv.OpTypeImage
	if hasSampler {
		handle = spirv.OpTypeSampledImage
	}
	if v.TypeOp(v.typeOf(a.Image)) != handle {
		return errors.New("its types do not agree: exactly a sample or a gather takes an image with a sampler")
	}
	image := v.Image(v.TypeOf(a.Image))
	if image.Storage != (a.Kind == Read || a.Kind == Write) {
		return errors.New("its types do not agree: exactly a read or a write takes a storage image")
	}

	places := intKinds // what coordinates and levels are counted in
	coordinates := image.Axes()
	if hasSampler {
		places = floatKinds
	}
	if image.Arrayed && (hasSampler || image.Dim != spirv.DimCube) { // Else a face and a layer are one number.
		coordinates++
	}
	if a.Projective {
		coordinates++
	}
	if _, lanes := v.Lanes(v.typeOf(a.Coordinate)); lanes < coordinates || !v.isOf(a.Coordinate, places, lanes) {
		return errors.New("its types do not agree: the coordinate does not fit the image")
	}

	type optional struct {
		operand Value
		kinds   kindSet
		lanes   int
	}
	for _, o := range [...]optional{
		{a.Reference, floatKinds, 1}, {a.Component, intKinds, 1}, {a.Sample, intKinds, 1},
		{a.Bias, floatKinds, 1}, {a.Lod, places, 1}, {a.MinLod, floatKinds, 1},
		{a.GradX, floatKinds, image.Axes()}, {a.GradY, floatKinds, image.Axes()}, {a.Offset, intKinds, image.Axes()},
	} {
		if o.operand != 0 && !v.isOf(o.operand, o.kinds, o.lanes) {
			return errors.New("its types do not agree: an optional operand does not fit the image")
		}
	}
	hasLevel := a.Lod != 0 || a.GradX != 0
	if a.Kind == Sample && a.Explicit != hasLevel {
		return errors.New("exactly the explicit samples have a level or gradients")
	}
	return v.texel(inst, a, image)
}

// texel checks the type of what an image access gives or writes.
func (v *verifier) texel(inst Value, a ImageAccess, image Image) error {
	t := v.TypeOf(inst)
	switch {
	case a.Kind == Write:
		t = v.typeOf(a.Texel)
	case a.Sparse:
		t = v.partOf(t, Lit(1))
	}
	scalar, lanes := v.Lanes(t)
	want := 4
	switch {
	case a.Kind == Read || a.Kind == Write:
		want = lanes
	case a.Kind == Sample && a.Compares:
		want = 1
	}
	if scalar != image.Texel || lanes != want {
		return fmt.Errorf("its types do not agree: the texel must be %d of the image's scalars", want)
	}
	return nil
}

// isOf reports whether an operand is a value with so many lanes, of one of some kinds.
func (v *verifier) isOf(operand Value, kinds kindSet, lanes int) bool {
	t := v.typeOf(operand)
	kind, _ := v.KindOf(t)
	_, n := v.Lanes(t)
	return kinds&(1<<kind) != 0 && n == lanes
}
