package glsl

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

func (w *writer) isStorageImage(t ir.Type) bool {
	return w.TypeOp(t) == spirv.OpTypeImage && w.Image(t).Storage && w.Image(t).Dim != spirv.DimSubpassData
}

// imageName spells an image type, or one that is combined with a sampler.
func (w *writer) imageName(t ir.Type) string {
	image := w.Image(t)
	_, name := w.scalarName(image.Texel)
	switch _, width := w.KindOf(image.Texel); width {
	case 16:
		w.enable("GL_AMD_gpu_shader_half_float_fetch")
	case 64:
		if !image.Storage {
			w.Unsupported(0, "a texture of 64-bit integers")
		}
		w.enable("GL_EXT_shader_image_int64")
	}
	isCombined := w.TypeOp(t) == spirv.OpTypeSampledImage
	switch {
	case image.Dim == spirv.DimSubpassData:
		w.needVulkan("an input attachment", "")
		name += "subpassInput"
	case image.Storage:
		w.need(&storageImages)
		name += "image"
	case isCombined:
		name += "sampler"
	default:
		name += "texture"
	}
	name += w.shapeName(image)
	if isCombined && image.Depth {
		if kind, _ := w.KindOf(image.Texel); kind != ir.Float {
			w.Unsupported(0, "a comparison with a texture of integers")
		}
		name += "Shadow"
	}
	return name
}

func (w *writer) shapeName(image ir.Image) (name string) {
	switch image.Dim {
	case spirv.Dim1D:
		w.need(&lineTextures)
		name = "1D"
	case spirv.Dim2D:
		name = "2D"
	case spirv.Dim3D:
		name = "3D"
	case spirv.DimCube:
		name = "Cube"
	case spirv.DimRect:
		w.need(&rectangleTextures)
		name = "2DRect"
	case spirv.DimBuffer:
		w.need(&texelBuffers)
		name = "Buffer"
	case spirv.DimSubpassData:
	default:
		w.Unsupported(0, "a tile image")
	}
	if image.Multisampled {
		w.need(&multisampledTextures)
		name += "MS"
	}
	switch {
	case image.Multisampled && image.Storage:
		w.need(&multisampledImages)
	case image.Multisampled && image.Arrayed:
		w.need(&multisampledArrays)
	case image.Dim == spirv.DimCube && image.Arrayed:
		w.need(&cubeArrays)
	}
	if image.Arrayed {
		name += "Array"
	}
	return name
}

// integers returns a scalar or a vector as the ints that GLSL's image functions take.
func (w *writer) integers(v ir.Value) ir.Value {
	if _, width := w.KindOf(w.TypeOf(v)); width == 32 {
		return w.Cast(v, ir.Int)
	}
	return w.Resize(w.Like(w.TypeOf(v), w.I32()), v, true)
}

// firstLanes returns so many components of a scalar or a vector. SPIR-V lets an operand have more than it needs.
func (w *writer) firstLanes(v ir.Value, count int) ir.Value {
	if _, lanes := w.Lanes(w.TypeOf(v)); lanes <= count {
		return v
	}
	return w.Swizzled(v, []int{0, 1, 2, 3}[:count]...)
}

// coordinateCount returns how many numbers give a place in an image, with its layer.
func coordinateCount(image ir.Image) int {
	if image.Arrayed && (image.Dim != spirv.DimCube || !image.Storage) {
		return image.Axes() + 1
	}
	return image.Axes()
}

func (w *writer) texelCoordinate(image ir.Image, coordinate ir.Value) ir.Value {
	return w.integers(w.firstLanes(coordinate, coordinateCount(image)))
}

func hasLevels(image ir.Image) bool {
	return !image.Multisampled && !image.Storage && image.Dim != spirv.DimBuffer && image.Dim != spirv.DimRect
}

// A lookup is a call of a texture function, while it is put together.
type lookup struct {
	ir.ImageAccess
	image ir.Image
	name  string
	args  []ir.Value
	last  ir.Value // the argument that follows the texel of a sparse lookup, or 0
}

func (l *lookup) add(suffix string, args ...ir.Value) {
	l.name += suffix
	l.args = append(l.args, args...)
}

func (w *writer) imageAccess(v ir.Value) ir.Value {
	l := lookup{ImageAccess: w.ImageAccess(v), args: make([]ir.Value, 0, 8)}
	l.image = w.Image(w.TypeOf(l.Image))
	switch l.Kind {
	case ir.Sample:
		w.sample(&l)
	case ir.Gather:
		w.gather(&l)
	case ir.Fetch:
		w.fetch(&l)
	default:
		w.readOrWrite(&l)
	}

	t := w.TypeOf(v)
	effects := ir.EffectsOf(w.Op(v))
	texel := w.Vector(l.image.Texel, 4)
	if l.Compares && l.Kind == ir.Sample {
		texel = l.image.Texel
	}
	if l.Sparse {
		return w.sparse(&l, t, texel)
	}
	if l.MinLod != 0 {
		l.name += "ARB"
	}
	if l.last != 0 {
		l.add("", l.last)
	}
	if l.Kind == ir.Write {
		return w.Spell(effects, l.name+"($*)", 0, l.args...)
	}
	result := w.Spell(effects, l.name+"($*)", texel, l.args...)
	w.uses[result] = w.uses[v]
	return w.texelAs(t, result)
}

// texelAs returns what a texture function gives as the type that the instruction has.
func (w *writer) texelAs(t ir.Type, texel ir.Value) ir.Value {
	_, lanes := w.Lanes(t)
	return w.Bitcast(t, w.firstLanes(texel, lanes))
}

// sparse finishes a lookup that also tells whether its texels are resident.
func (w *writer) sparse(l *lookup, pair, texel ir.Type) ir.Value {
	w.needVulkan("a sparse lookup", "GL_ARB_sparse_texture2")
	if l.image.Dim == spirv.Dim1D || l.image.Dim == spirv.DimBuffer {
		w.Unsupported(0, "a sparse lookup in one dimension")
	}
	result := w.Named("texel", w.Var(texel))
	l.add("", result)
	if l.last != 0 {
		l.add("", l.last)
	}
	name := "sparse" + strings.ToUpper(l.name[:1]) + l.name[1:]
	code := w.Spell(ir.Unknown, name+"ARB($*)", w.I32(), l.args...)
	return w.Construct(pair, w.Bitcast(w.Part(pair, 0), code), w.texelAs(w.Part(pair, 1), w.Load(result)))
}

func (w *writer) sample(l *lookup) {
	l.add("texture", w.sampler(l.Image, l.Compares))
	if l.Projective {
		l.add("Proj")
	}
	w.addCoordinate(l)
	if l.Compares {
		w.fitComparison(l)
	}
	switch {
	case l.Lod != 0 && hasLevels(l.image):
		l.add("Lod", l.Lod)
	case l.GradX != 0:
		l.add("Grad", l.GradX, l.GradY)
	}
	if l.Offset != 0 {
		if !w.IsConstant(l.Offset) && !w.IsSpecConstant(l.Offset) {
			w.needVulkan("a sample at a computed offset", "GL_EXT_texture_offset_non_const")
		}
		l.add("Offset", w.integers(l.Offset))
	}
	if l.MinLod != 0 {
		w.needVulkan("a least level of detail", "GL_ARB_sparse_texture_clamp")
		l.add("Clamp", l.MinLod)
	}
	l.last = l.Bias
}

// addCoordinate adds that of a sample. GLSL puts the reference of a comparison in it: after the place, but no earlier
// than third, and before the divisor. Only where there is no room is it an argument of its own.
func (w *writer) addCoordinate(l *lookup) {
	count := coordinateCount(l.image)
	switch {
	case !l.Compares && l.Projective:
		l.add("", w.firstLanes(l.Coordinate, count+1))
		return
	case !l.Compares:
		l.add("", w.firstLanes(l.Coordinate, count))
		return
	case count == 4:
		l.add("", l.Coordinate, l.Reference)
		return
	}

	scalar, lanes := w.Lanes(w.TypeOf(l.Coordinate))
	at := max(count, 2)
	isInPlace := w.Op(l.Reference) == spirv.OpCompositeExtract &&
		slices.Equal(w.Args(l.Reference), []ir.Value{l.Coordinate, ir.Lit(at)})
	if isInPlace && lanes == at+1 && !l.Projective {
		l.add("", l.Coordinate)
		return
	}
	parts := []ir.Value{w.firstLanes(l.Coordinate, count)}
	if count == 1 {
		parts = append(parts, w.Zero(scalar))
	}
	parts = append(parts, l.Reference)
	if l.Projective {
		parts = append(parts, w.Extract(l.Coordinate, count))
		at++
	}
	l.add("", w.Emit(spirv.OpCompositeConstruct, w.Vector(scalar, at+1), parts...))
}

// fitComparison deals with the comparisons in cubes and arrays, for which plain GLSL has no level of detail. In OpenGL,
// where the extension is the driver's to give, gradients of 0 stand for level 0, and those of the coordinate for the
// level that they imply.
func (w *writer) fitComparison(l *lookup) {
	isCube := l.image.Dim == spirv.DimCube
	isPlaneArray := l.image.Dim == spirv.Dim2D && l.image.Arrayed
	isCubeArray := isCube && l.image.Arrayed
	isBaseLevel := l.Lod != 0 && w.IsConstant(l.Lod) && w.Lane(l.Lod, 0).Float() == 0
	switch {
	case !isCube && !isPlaneArray:
	case isCubeArray && l.GradX != 0:
		w.Unsupported(0, "a comparison with gradients in an array of cube maps")
	case isBaseLevel && !isCubeArray && !w.dialect.isVulkan:
		l.Lod = 0
		l.GradX = w.Zero(w.Vector(w.F32(), l.image.Axes()))
		l.GradY = l.GradX
	case l.Lod != 0, l.Bias != 0 && l.image.Arrayed:
		w.need(&shadowLevels)
	case l.GradX == 0 && l.Offset != 0 && !w.has(&shadowArrayOffsets):
		place := w.firstLanes(l.Coordinate, l.image.Axes())
		l.GradX = w.Apply(spirv.OpDPdx, place)
		l.GradY = w.Apply(spirv.OpDPdy, place)
	}
}

func (w *writer) gather(l *lookup) {
	w.need(&gathers)
	if l.Lod != 0 || l.Bias != 0 {
		w.Unsupported(0, "a gather with a level of detail or a bias")
	}
	l.add("textureGather", w.sampler(l.Image, l.Compares), w.firstLanes(l.Coordinate, coordinateCount(l.image)))
	if l.Compares {
		l.add("", l.Reference)
	}
	switch {
	case l.Offsets != 0:
		w.need(&gatherOffsets)
		l.add("Offsets", l.Offsets)
	case l.Offset != 0:
		if !w.IsConstant(l.Offset) {
			w.need(&gatherOffsets)
		}
		l.add("Offset", w.integers(l.Offset))
	}
	if n, isKnown := w.Known(l.Component); !l.Compares && (n != 0 || !isKnown) {
		l.last = w.integers(l.Component)
	}
}

func (w *writer) fetch(l *lookup) {
	coordinate := w.texelCoordinate(l.image, l.Coordinate)
	var offset ir.Value
	if l.Offset != 0 {
		offset = w.integers(l.Offset)
	}
	if offset != 0 && (l.image.Multisampled || !w.IsConstant(offset)) {
		if l.image.Arrayed {
			offset = w.Emit(spirv.OpCompositeConstruct, w.TypeOf(coordinate), offset, w.Zero(w.I32()))
		}
		coordinate = w.Apply(spirv.OpIAdd, coordinate, offset)
		offset = 0
	}
	l.add("texelFetch", w.texture(l.Image), coordinate)
	switch {
	case l.Sample != 0:
		l.add("", w.integers(l.Sample))
	case hasLevels(l.image):
		l.add("", w.integers(cmp.Or(l.Lod, w.Zero(w.I32()))))
	}
	if offset != 0 {
		l.add("Offset", offset)
	}
}

func (w *writer) readOrWrite(l *lookup) {
	if l.Lod != 0 {
		w.Unsupported(0, "a level of detail of a storage image")
	}
	switch {
	case l.image.Dim == spirv.DimSubpassData:
		l.add("subpassLoad", l.Image)
	case l.Kind == ir.Read:
		w.note(w.Origin(l.Image), isRead)
		l.add("imageLoad", l.Image, w.texelCoordinate(l.image, l.Coordinate))
	default:
		w.note(w.Origin(l.Image), isWritten)
		l.add("imageStore", l.Image, w.texelCoordinate(l.image, l.Coordinate))
	}
	if l.Sample != 0 {
		l.add("", w.integers(l.Sample))
	}
	if l.Kind != ir.Write {
		return
	}
	kind, _ := w.KindOf(l.image.Texel)
	texel := w.Cast(l.Texel, kind)
	if _, lanes := w.Lanes(w.TypeOf(texel)); lanes < 4 {
		parts := append([]ir.Value{texel}, slices.Repeat([]ir.Value{w.Zero(l.image.Texel)}, 4-lanes)...)
		texel = w.Emit(spirv.OpCompositeConstruct, w.Vector(l.image.Texel, 4), parts...)
	}
	l.add("", texel)
}

func (w *writer) imageQuery(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	args := w.Args(v)
	switch w.Op(v) {
	case spirv.OpImage, spirv.OpSampledImage: // The instruction that takes it spells it.
		return w.As(v, "$0")
	case spirv.OpImageSparseTexelsResident:
		w.needVulkan("a sparse lookup", "GL_ARB_sparse_texture2")
		return w.Spell(ir.Pure, "sparseTexelsResidentARB($0)", t, w.integers(args[0]))
	}
	image := w.Image(w.TypeOf(args[0]))
	if w.Op(v) == spirv.OpImageQueryLod {
		w.need(&levelQueries)
		place := w.firstLanes(args[1], image.Axes())
		return w.Spell(ir.EffectsOf(w.Op(v)), "textureQueryLod($*)", t, w.sampler(args[0], false), place)
	}

	name := "texture"
	if image.Storage {
		name = "image"
	}
	operands := []ir.Value{w.texture(args[0])}
	switch w.Op(v) {
	case spirv.OpImageQueryLevels:
		w.need(&levelCounts)
		name += "QueryLevels"
	case spirv.OpImageQuerySamples:
		w.need(&sampleCounts)
		name += "Samples"
	default:
		name += "Size"
		if len(args) > 1 {
			operands = append(operands, w.integers(args[1]))
		}
	}
	return w.Resize(t, w.Spell(ir.Partial, name+"($*)", w.Like(t, w.I32()), operands...), true)
}

// withDepth returns the type of an image that is combined with a sampler which compares, or does not.
func (w *writer) withDepth(t ir.Type, compares bool) ir.Type {
	image := w.Image(t)
	image.Depth = compares
	return w.SampledImageType(w.ImageType(image))
}

// sampler returns the first argument of a function that samples. Vulkan combines a texture and a sampler right there.
func (w *writer) sampler(combined ir.Value, compares bool) ir.Value {
	if w.Op(combined) != spirv.OpSampledImage {
		return combined
	}
	args := w.Args(combined)
	if w.Op(args[0]) == spirv.OpImage && w.Op(w.Args(args[0])[0]) != spirv.OpSampledImage {
		w.Unsupported(combined, "a second sampler for a texture that is combined with one")
	}
	template := "$t($0, $1)"
	if w.noted(w.Origin(args[0]), isIndexedFreely) || w.noted(w.Origin(args[1]), isIndexedFreely) {
		template = "nonuniformEXT($t($0, $1))"
	}
	return w.Spell(ir.Pure, template, w.withDepth(w.TypeOf(combined), compares), args...)
}

// texture returns the first argument of a function that needs no sampler.
func (w *writer) texture(v ir.Value) ir.Value {
	for w.Op(v) == spirv.OpImage || w.Op(v) == spirv.OpSampledImage {
		v = w.Args(v)[0]
	}
	if t := w.TypeOf(v); w.TypeOp(t) == spirv.OpTypeImage && !w.Image(t).Storage {
		w.enable("GL_EXT_samplerless_texture_functions")
	}
	return v
}
