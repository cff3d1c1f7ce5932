package glsl

// This file knows the names of the predeclared types. There are hundreds, so it takes a name apart instead of looking
// it up: "u" + "sampler" + "2D" + "Array".

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// arithmeticNeeds says what it takes to compute in each scalar type. The 8 and 16-bit ones can be stored with less.
var arithmeticNeeds = [builtin.ScalarCount]feature.Feature{
	builtin.Int8:     feature.Int8Arithmetic,
	builtin.Uint8:    feature.Int8Arithmetic,
	builtin.Int16:    feature.Int16Arithmetic,
	builtin.Uint16:   feature.Int16Arithmetic,
	builtin.Int64:    feature.Int64,
	builtin.Uint64:   feature.Int64,
	builtin.Float16:  feature.Float16Arithmetic,
	builtin.Double:   feature.Double,
	builtin.BFloat16: feature.EXT_bfloat16,
	builtin.E5M2:     feature.EXT_float_e5m2,
	builtin.E4M3:     feature.EXT_float_e4m3,
	builtin.E2M1:     feature.EXT_float_e2m1,
	builtin.E3M2:     feature.EXT_float_e3m2,
	builtin.E2M3:     feature.EXT_float_e2m3,
	builtin.UE8M0:    feature.EXT_float_ue8m0,
	builtin.MXInt8:   feature.EXT_float_mxint8,
}

// scalarNeeds says what it takes to name a scalar type.
func scalarNeeds(s scalar) feature.Feature {
	switch s {
	case builtin.Int8, builtin.Uint8:
		return feature.Int8Storage
	case builtin.Int16, builtin.Uint16:
		return feature.Int16Storage
	case builtin.Float16:
		return feature.Float16Storage
	}
	return arithmeticNeeds[s]
}

// predeclaredType returns the type that a keyword names, and what it takes to be a keyword; or nil.
func (c *compiler) predeclaredType(name string) (t *typ, needs allOf) {
	switch name {
	case "void":
		return c.voidType(), allOf{}
	case "sampler", "samplerShadow":
		return c.namedType(name, opaque, spirv.OpTypeSampler), allOf{feature.ForVulkan}
	case "accelerationStructureEXT":
		if c.has(feature.Rays) && !c.isIn(spirv.InRayTracing) {
			c.b.Require(spirv.CapabilityRayQueryKHR)
		}
		return c.namedType(name, opaque, spirv.OpTypeAccelerationStructureKHR), allOf{feature.Rays}
	case "rayQueryEXT":
		return c.namedType(name, opaque, spirv.OpTypeRayQueryKHR), allOf{feature.EXT_ray_query}
	case "hitObjectEXT":
		return c.namedType(name, opaque, spirv.OpTypeHitObjectEXT), allOf{feature.EXT_shader_invocation_reorder}
	case "hitObjectNV":
		return c.namedType(name, opaque, spirv.OpTypeHitObjectNV), allOf{feature.NV_shader_invocation_reorder}
	case "gl_TextureFootprint2DNV":
		return c.footprintType(2), allOf{feature.NV_shader_texture_footprint}
	case "gl_TextureFootprint3DNV":
		return c.footprintType(3), allOf{feature.NV_shader_texture_footprint}
	case "samplerExternalOES":
		shape := imageShape{dim: spirv.Dim2D, scalar: builtin.Float, external: true}
		return c.imageOf(name, shape), allOf{feature.ExternalSampler}
	case "atomic_uint":
		t := c.namedType(name, opaque, 0)
		t.plain = c.b.U32()
		return t, allOf{feature.CounterType}
	}
	// Every name comes by here, and its last letter rules most out.
	last := name[len(name)-1]
	mayBeScalar := last == 't' || last == 'l' || last == 'e'
	if mayBeScalar || last <= '4' {
		t, needs = c.numericType(name)
		if t != nil {
			return t, needs
		}
	}
	if rest, isHalf := strings.CutPrefix(name, "f16"); isHalf {
		return c.halfImageType(rest)
	}
	if len(name) < len("image1D") {
		return nil, allOf{}
	}
	return c.imageType(name)
}

// numericType is predeclaredType for scalars, vectors and matrices.
func (c *compiler) numericType(name string) (*typ, allOf) {
	prefix, cols, rows := numericShape(name)
	mayBeScalar := len(name) <= len("double") || strings.HasSuffix(name, "_t")
	if cols*rows == 0 || rows == 1 && !mayBeScalar {
		return nil, allOf{}
	}
	fits := func(s scalar, scalarName, vectorPrefix string) bool {
		if rows == 1 {
			return name == scalarName
		}
		hasMatrices := s.IsFloat() && !s.IsConvertOnly()
		return prefix == vectorPrefix && (cols == 1 || hasMatrices)
	}
	for s := builtin.Bool; s < builtin.ScalarCount; s++ {
		switch {
		case !fits(s, s.String(), s.Prefix()):
		case cols > 1:
			return c.matrixOf(s, cols, rows), allOf{arithmeticNeeds[s]}
		default:
			return c.vectorOf(s, rows), allOf{scalarNeeds(s)}
		}
	}
	for _, alias := range &scalarAliases {
		if fits(alias.scalar, alias.name, alias.prefix) {
			return c.matrixOf(alias.scalar, cols, rows), allOf{alias.needs}
		}
	}
	return nil, allOf{}
}

// scalarAliases are the names with a width that the ordinary scalars also have.
var scalarAliases = [...]struct {
	scalar       scalar
	name, prefix string
	needs        feature.Feature
}{
	{scalar: builtin.Int, name: "int32_t", prefix: "i32", needs: feature.Int32Names},
	{scalar: builtin.Uint, name: "uint32_t", prefix: "u32", needs: feature.Int32Names},
	{scalar: builtin.Float, name: "float32_t", prefix: "f32", needs: feature.Float32Names},
	{scalar: builtin.Double, name: "float64_t", prefix: "f64", needs: feature.Float64Names},
}

// numericShape takes a name such as "dmat2x3" apart, into "d", 2 and 3. A size that is no digit from 2 to 4 is 0. Any
// name that is not that of a vector or a matrix may be a scalar's, and so has one row and one column.
func numericShape(name string) (prefix string, cols, rows int) {
	size := func(digit byte) int {
		if digit < '2' || digit > '4' {
			return 0
		}
		return int(digit - '0')
	}
	switch n := len(name); {
	case n >= 4 && name[n-4:n-1] == "vec":
		return name[:n-4], 1, size(name[n-1])
	case n >= 4 && name[n-4:n-1] == "mat":
		return name[:n-4], size(name[n-1]), size(name[n-1])
	case n >= 6 && name[n-6:n-3] == "mat" && name[n-2] == 'x':
		return name[:n-6], size(name[n-3]), size(name[n-1])
	}
	return "", 1, 1
}

// imageType reads names such as sampler2DArrayShadow, utexture3D, i64image2D and subpassInputMS.
func (c *compiler) imageType(name string) (*typ, allOf) {
	rest := name
	var needs allOf
	cut := func(prefix string) (found bool) {
		rest, found = strings.CutPrefix(rest, prefix)
		return found
	}
	s := imageShape{scalar: builtin.Float}
	switch {
	case strings.HasPrefix(rest, "image"):
	case cut("i64"):
		s.scalar = builtin.Int64
		needs = needs.and(feature.EXT_shader_image_int64)
	case cut("u64"):
		s.scalar = builtin.Uint64
		needs = needs.and(feature.EXT_shader_image_int64)
	case cut("i"):
		s.scalar = builtin.Int
	case cut("u"):
		s.scalar = builtin.Uint
	}
	switch {
	case cut("image"):
		s.kind = storageImage
		needs = needs.and(feature.StorageImages)
	case s.scalar.Bits() == 64:
		return nil, allOf{}
	case cut("sampler"):
	case cut("texture"):
		s.kind = texture
		needs = needs.and(feature.ForVulkan)
	case rest == "attachmentEXT":
		s.kind = attachment
		s.dim = spirv.DimTileImageDataEXT
		return c.imageOf(name, s), allOf{feature.EXT_shader_tile_image}
	case cut("subpassInput"):
		s.kind = subpass
		needs = needs.and(feature.ForVulkan)
	default:
		return nil, allOf{}
	}
	switch {
	case s.kind == subpass:
		s.dim = spirv.DimSubpassData
	case cut("1D"):
		s.dim = spirv.Dim1D
		needs = needs.and(feature.Desktop)
	case cut("2DRect"):
		s.dim = spirv.DimRect
		needs = needs.and(feature.Desktop)
	case cut("2D"):
		s.dim = spirv.Dim2D
	case cut("3D"):
		s.dim = spirv.Dim3D
	case cut("Cube"):
		s.dim = spirv.DimCube
	case cut("Buffer"):
		s.dim = spirv.DimBuffer
		needs = needs.and(feature.BufferTextures)
	default:
		return nil, allOf{}
	}
	s.multisampled = (s.dim == spirv.Dim2D || s.kind == subpass) && cut("MS")
	s.arrayed = (s.dim == spirv.Dim1D || s.dim == spirv.Dim2D || s.dim == spirv.DimCube) && cut("Array")
	mayHoldDepths := s.scalar == builtin.Float && s.dim != spirv.Dim3D && s.dim != spirv.DimBuffer
	s.shadow = s.kind == combined && mayHoldDepths && !s.multisampled && cut("Shadow")
	switch {
	case rest != "":
		return nil, allOf{}
	case s.dim == spirv.DimCube && s.arrayed:
		needs = needs.and(feature.CubeArrays)
	case s.multisampled && s.kind == storageImage:
		needs = needs.and(feature.Desktop)
	case s.multisampled && s.arrayed:
		needs = needs.and(feature.MultisampledArrays)
	case s.multisampled && s.kind == combined:
		needs = needs.and(feature.MultisampledTextures)
	}
	return c.imageOf(name, s), needs
}
