package hlsl

import (
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// imageName spells an image type. A storage cube is an array of its faces, and an input attachment a plain texture.
func (w *writer) imageName(image ir.Image) string {
	var name string
	switch image.Dim {
	case spirv.Dim1D:
		name = "Texture1D"
	case spirv.Dim2D, spirv.DimSubpassData:
		name = "Texture2D"
	case spirv.Dim3D:
		name = "Texture3D"
	case spirv.DimCube:
		name = "TextureCube"
	case spirv.DimBuffer:
		name = "Buffer"
	default:
		w.Unsupported(0, "a rectangle texture or a tile image")
	}
	if image.Multisampled {
		name += "MS"
	}
	switch {
	case image.Storage && image.Dim == spirv.DimCube:
		name = "Texture2DArray"
	case image.Arrayed:
		name += "Array"
	}
	if w.widthOf(image.Texel) != 32 {
		w.Unsupported(0, "an image of %d-bit texels", w.widthOf(image.Texel))
	}

	texel := w.Type(w.texelType(image))
	if !isWritable(image) {
		return name + "<" + texel + ">"
	}
	if image.Multisampled {
		w.require(model67, "a multisampled storage image")
	}
	return "RW" + name + "<" + normalization(image) + texel + ">"
}

func isWritable(image ir.Image) bool { return image.Storage && image.Dim != spirv.DimSubpassData }

// texelType returns what an image is declared to hold. Direct3D 11 loads from a writable one, and has atomics on it,
// only if that is one component of 32 bits. With any other format the device fills in the channels that are missing.
func (w *writer) texelType(image ir.Image) ir.Type {
	switch image.Format {
	case spirv.ImageFormatR32f, spirv.ImageFormatR32i, spirv.ImageFormatR32ui:
		return image.Texel
	}
	return w.Vector(image.Texel, 4)
}

// normalization returns the qualifier that a writable image needs for its format. The names of the formats tell: one
// of floats or integers ends in f or i.
func normalization(image ir.Image) string {
	if image.Format == spirv.ImageFormatUnknown {
		return ""
	}
	switch name := spirv.KindImageFormat.Enumerant(uint32(image.Format)).Name; {
	case strings.HasSuffix(name, "Snorm"):
		return "snorm "
	case strings.HasSuffix(name, "f"), strings.HasSuffix(name, "i"):
		return ""
	}
	return "unorm "
}

// coordinates returns how many numbers give a place in an image, with its layer.
func coordinates(image ir.Image) int {
	if image.Arrayed && (image.Dim != spirv.DimCube || !image.Storage) {
		return image.Axes() + 1
	}
	return image.Axes()
}

// firstLanes returns the first n components of a scalar or a vector.
func (w *writer) firstLanes(v ir.Value, n int) ir.Value {
	if !w.isVector(w.TypeOf(v)) {
		return v
	}
	return w.Swizzled(v, []int{0, 1, 2, 3}[:n]...)
}

// method calls one of an image's. Operands that are 0 are left out.
func (w *writer) method(effects ir.Effects, name string, t ir.Type, image ir.Value, operands ...ir.Value) ir.Value {
	args := append(make([]ir.Value, 0, 8), image)
	template := "$0." + name + "("
	for _, operand := range operands {
		if operand == 0 {
			continue
		}
		if len(args) > 1 {
			template += ", "
		}
		template += "$" + strconv.Itoa(len(args))
		args = append(args, operand)
	}
	return w.Spell(effects, template+")", t, args...)
}

func (w *writer) imageAccess(v ir.Value) ir.Value {
	a := w.ImageAccess(v)
	image := w.Image(w.TypeOf(a.Image))
	t := w.TypeOf(v)
	if a.Sparse {
		w.Unsupported(v, "a sparse image access")
	}
	if a.Kind == ir.Sample || a.Kind == ir.Gather {
		return w.withSampler(v, a, image)
	}

	place := w.firstLanes(a.Coordinate, coordinates(image))
	texel := w.texelType(image)
	if !isWritable(image) {
		return w.asTexel(t, w.fetch(a, image, w.Cast(place, ir.Int)))
	}
	if a.Lod != 0 {
		w.Unsupported(v, "a level of a storage image")
	}
	element := "$0[$1]"
	args := []ir.Value{a.Image, w.Cast(place, ir.Uint)}
	if a.Sample != 0 {
		element = "$0.sample[$2][$1]"
		args = append(args, a.Sample)
	}
	if a.Kind == ir.Read {
		return w.asTexel(t, w.Spell(ir.Partial|ir.Reads, element, texel, args...))
	}
	w.Spell(ir.Writes, element+" = $"+strconv.Itoa(len(args)), 0, append(args, w.asTexel(texel, a.Texel))...)
	return 0
}

// asTexel returns a texel with as many components as a type has. Those that it lacks are 0, but alpha is 1.
func (w *writer) asTexel(t ir.Type, texel ir.Value) ir.Value {
	scalar, has := w.Lanes(w.TypeOf(texel))
	_, wanted := w.Lanes(t)
	if has >= wanted {
		return w.Bitcast(t, w.firstLanes(texel, wanted))
	}
	parts := []ir.Value{texel}
	for i := has; i < wanted; i++ {
		parts = append(parts, w.Number(scalar, float64(i/3)))
	}
	return w.Bitcast(t, w.Construct(w.Vector(scalar, wanted), parts...))
}

// fetch loads a texel from a texture. Load takes the level as a last coordinate.
func (w *writer) fetch(a ir.ImageAccess, image ir.Image, place ir.Value) ir.Value {
	texel := w.Vector(image.Texel, 4)
	if a.Offset != 0 {
		offset := w.Cast(a.Offset, ir.Int)
		if image.Arrayed {
			offset = w.Construct(w.TypeOf(place), offset, w.Zero(w.I32()))
		}
		place = w.Apply(spirv.OpIAdd, place, offset)
	}
	switch {
	case image.Multisampled:
		return w.method(ir.Partial, "Load", texel, a.Image, place, w.Cast(a.Sample, ir.Int))
	case image.Dim == spirv.DimBuffer:
		return w.method(ir.Partial, "Load", texel, a.Image, place)
	}
	level := w.Zero(w.I32())
	if a.Lod != 0 {
		level = w.Cast(a.Lod, ir.Int)
	}
	place = w.Construct(w.Vector(w.I32(), coordinates(image)+1), place, level)
	return w.method(ir.Partial, "Load", texel, a.Image, place)
}

// compares reports whether a variable or a parameter holds comparison samplers.
func (w *writer) compares(v ir.Value) bool { return w.Index.Has(v, ir.DecorationComparisonSampler) }

const mixedSampler = "a sampler that is used both with comparisons and without"

// checkSamplerArguments refuses a call that passes one of HLSL's two types of sampler for the other.
func (w *writer) checkSamplerArguments(call ir.Value) {
	args := w.Args(call)
	for i, param := range w.Func(args[0]).Params {
		if w.compares(param) && !w.compares(w.Origin(args[1+i])) {
			w.Unsupported(call, mixedSampler)
		}
	}
}

// withSampler raises a sample or a gather.
func (w *writer) withSampler(v ir.Value, a ir.ImageAccess, image ir.Image) ir.Value {
	texture := w.Args(a.Image)[0]
	sampler := w.Args(a.Image)[1]
	if w.compares(w.Origin(sampler)) != a.Compares {
		w.Unsupported(v, mixedSampler)
	}
	place := w.firstLanes(a.Coordinate, coordinates(image))
	if a.Projective {
		divisor := w.Extract(a.Coordinate, coordinates(image))
		place = w.Apply(spirv.OpFDiv, place, w.Widen(divisor, w.TypeOf(place)))
		if a.Compares {
			a.Reference = w.Apply(spirv.OpFDiv, a.Reference, divisor)
		}
	}

	t := w.TypeOf(v)
	effects := ir.EffectsOf(w.Op(v)) &^ ir.Reads // Nothing writes a texture while a shader samples it.
	if a.Kind == ir.Sample {
		name := w.sampleMethod(&a, image)
		return w.method(effects, name, t, texture, sampler, place, a.Reference, a.Bias, a.Lod, a.GradX, a.GradY,
			w.listed(a.Offset), a.MinLod)
	}

	if a.Bias != 0 || a.Lod != 0 {
		w.Unsupported(v, "a gather with a bias or a level")
	}
	name := "GatherCmp"
	if !a.Compares {
		name = [...]string{"GatherRed", "GatherGreen", "GatherBlue", "GatherAlpha"}[w.fixed(a.Component)%4]
	}
	gather := func(offset ir.Value) ir.Value {
		return w.method(effects, name, t, texture, sampler, place, a.Reference, w.listed(offset))
	}
	if a.Offsets == 0 {
		return gather(a.Offset)
	}
	// Each offset picks the first texel of its own square, which a gather gives last.
	return w.Columns(t, func(i int) ir.Value { return w.Extract(gather(w.Extract(a.Offsets, i)), 3) })
}

// listed returns a constant offset with each of its components written out, since glslang takes no cast for a constant.
func (w *writer) listed(offset ir.Value) ir.Value {
	if offset == 0 || !w.IsConstant(offset) || !w.isVector(w.TypeOf(offset)) {
		return offset
	}
	lanes := make([]ir.Value, w.Parts(w.TypeOf(offset)))
	for i := range lanes {
		lanes[i] = w.PartOf(offset, i)
	}
	return w.Spell(ir.Pure, "$t($*)", w.TypeOf(offset), lanes...)
}

// sampleMethod returns the name of the method for a sample, and leaves the access with the operands that it takes.
func (w *writer) sampleMethod(a *ir.ImageAccess, image ir.Image) string {
	if kind, _ := w.KindOf(image.Texel); kind != ir.Float {
		w.require(model67, "sampling a texture of integers")
	}
	if a.Offset != 0 && w.Default(a.Offset) == 0 {
		w.require(model67, "sampling at an offset that is not constant")
	}
	if !a.Explicit {
		w.requireDerivatives()
	}
	if a.MinLod != 0 && a.Offset == 0 && image.Dim != spirv.DimCube {
		a.Offset = w.Integer(w.Vector(w.I32(), image.Axes()), 0)
	}

	var suffix string
	switch {
	case a.Bias != 0:
		suffix = "Bias"
	case a.Lod != 0:
		suffix = "Level"
	case a.GradX != 0:
		suffix = "Grad"
	}
	switch {
	case !a.Compares:
		return "Sample" + suffix
	case a.Lod == w.Zero(w.F32()):
		a.Lod = 0
		return "SampleCmpLevelZero"
	case a.Lod != 0:
		w.require(model67, "a comparison at a level other than 0")
	case suffix != "":
		w.require(model68, "a comparison with a bias or gradients")
	}
	return "SampleCmp" + suffix
}

func (w *writer) requireDerivatives() {
	if !w.stages.Has(spirv.Fragment) {
		w.require(model66, "a derivative in a compute shader")
	}
}

func (w *writer) imageQuery(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	args := w.Args(v)
	switch w.Op(v) {
	case spirv.OpSampledImage: // What samples takes it apart, so it is never written.
		return w.As(v, "$*")
	case spirv.OpImageQueryLod:
		pair := w.Args(args[0])
		if w.compares(w.Origin(pair[1])) {
			w.require(model68, "asking for a level with a comparison sampler")
		}
		place := w.firstLanes(args[1], w.Image(w.TypeOf(args[0])).Axes())
		return w.Columns(t, func(i int) ir.Value {
			name := [...]string{"CalculateLevelOfDetail", "CalculateLevelOfDetailUnclamped"}[i]
			return w.method(ir.Convergent, name, w.F32(), pair[0], pair[1], place)
		})
	case spirv.OpImageQueryLevels, spirv.OpImageQuerySamples:
		name := "texture_levels"
		if w.Op(v) == spirv.OpImageQuerySamples {
			name = "texture_samples"
		}
		return w.Bitcast(t, w.Helper(name, w.U32(), args, []string{"image"}, func(p []ir.Value) ir.Value {
			results := w.dimensions(p[0], w.Uint(0))
			return w.Load(results[len(results)-1])
		}))
	case spirv.OpImageQuerySize, spirv.OpImageQuerySizeLod:
		operands := []ir.Value{args[0]}
		if len(args) > 1 {
			operands = append(operands, w.Cast(args[1], ir.Uint))
		}
		size := w.Like(t, w.U32())
		names := []string{"image", "level"}
		return w.Bitcast(t, w.Helper("texture_size", size, operands, names, func(p []ir.Value) ir.Value {
			return w.imageSize(size, p[0], p[len(p)-1])
		}))
	}
	return w.Common(v)
}

func (w *writer) imageSize(t ir.Type, handle, level ir.Value) ir.Value {
	const faces = 6
	image := w.Image(w.TypeOf(handle))
	results := w.dimensions(handle, level)
	return w.eachLane(t, func(i int) ir.Value {
		if i == 2 && image.Storage && image.Dim == spirv.DimCube {
			return w.Apply(spirv.OpUDiv, w.Load(results[i]), w.Uint(faces))
		}
		return w.Load(results[i])
	})
}

// dimensions calls GetDimensions, and returns the variables that it fills: the size, then any layers, and then the
// count of levels or samples if the image has such. The level is used only if it has levels.
func (w *writer) dimensions(handle, level ir.Value) []ir.Value {
	image := w.Image(w.TypeOf(handle))
	names := []string{"width", "height", "depth"}[:image.Axes()]
	if image.Dim == spirv.DimCube {
		names = names[:2]
	}
	if image.Arrayed || image.Dim == spirv.DimCube && image.Storage {
		names = append(names, "layers")
	}
	hasLevels := !image.Multisampled && !image.Storage && image.Dim != spirv.DimBuffer
	switch {
	case hasLevels:
		names = append(names, "levels")
	case image.Multisampled:
		names = append(names, "samples")
	}

	operands := []ir.Value{0}
	if hasLevels {
		operands[0] = level
	}
	for _, name := range names {
		operands = append(operands, w.namedVar(w.U32(), name))
	}
	w.WritesOnlyLocals(w.method(ir.Writes, "GetDimensions", 0, handle, operands...))
	return operands[1:]
}
