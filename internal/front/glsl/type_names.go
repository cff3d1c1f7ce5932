package glsl

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

const (
	int8Needs    = arithmeticTypes + " " + arithmeticTypes + "_int8"
	int16Needs   = arithmeticTypes + " " + arithmeticTypes + "_int16 AMD_gpu_shader_int16"
	float16Needs = arithmeticTypes + " " + arithmeticTypes + "_float16 AMD_gpu_shader_half_float"
)

// arithmeticNeeds says what it takes to compute in each scalar type. The 8 and 16-bit ones can be stored with less.
var arithmeticNeeds = [builtin.ScalarCount]string{
	builtin.Int8:     int8Needs,
	builtin.Uint8:    int8Needs,
	builtin.Int16:    int16Needs,
	builtin.Uint16:   int16Needs,
	builtin.Int64:    arithmeticTypes + " " + arithmeticTypes + "_int64 ARB_gpu_shader_int64",
	builtin.Uint64:   arithmeticTypes + " " + arithmeticTypes + "_int64 ARB_gpu_shader_int64",
	builtin.Float16:  float16Needs,
	builtin.Double:   "400 ARB_gpu_shader_fp64 ARB_vertex_attrib_64bit " + arithmeticTypes + " " + arithmeticTypes + "_float64",
	builtin.BFloat16: "EXT_bfloat16",
	builtin.E5M2:     "EXT_float_e5m2",
	builtin.E4M3:     "EXT_float_e4m3",
	builtin.E2M1:     "EXT_float_e2m1",
	builtin.E3M2:     "EXT_float_e3m2",
	builtin.E2M3:     "EXT_float_e2m3",
	builtin.UE8M0:    "EXT_float_ue8m0",
	builtin.MXInt8:   "EXT_float_mxint8",
}

// scalarNeeds says what it takes to name a scalar type.
func scalarNeeds(s scalar) string {
	switch s {
	case builtin.Int8, builtin.Uint8:
		return int8Needs + " EXT_shader_8bit_storage"
	case builtin.Int16, builtin.Uint16:
		return int16Needs + " EXT_shader_16bit_storage"
	case builtin.Float16:
		return float16Needs + " EXT_shader_16bit_storage"
	}
	return arithmeticNeeds[s]
}

// predeclaredType returns the type that a keyword names, and what it takes to be a keyword; or nil.
func (c *compiler) predeclaredType(name string) (t *typ, needs string) {
	switch name {
	case "void":
		return c.voidType(), ""
	case "sampler", "samplerShadow":
		return c.named(name, opaque, spirv.OpTypeSampler), "vulkan"
	case "accelerationStructureEXT":
		if c.has(anyRayTracing) && !c.has(rayStages) {
			c.b.Require(spirv.CapabilityRayQueryKHR)
		}
		return c.named(name, opaque, spirv.OpTypeAccelerationStructureKHR), anyRayTracing
	case "rayQueryEXT":
		return c.named(name, opaque, spirv.OpTypeRayQueryKHR), "EXT_ray_query"
	case "hitObjectEXT":
		return c.named(name, opaque, spirv.OpTypeHitObjectEXT), "EXT_shader_invocation_reorder"
	case "hitObjectNV":
		return c.named(name, opaque, spirv.OpTypeHitObjectNV), "NV_shader_invocation_reorder"
	case "gl_TextureFootprint2DNV":
		return c.footprintType(2), footprints
	case "gl_TextureFootprint3DNV":
		return c.footprintType(3), footprints
	case "samplerExternalOES":
		shape := imageShape{dim: spirv.Dim2D, scalar: builtin.Float, external: true}
		return c.imageOf(name, shape), "OES_EGL_image_external_essl3 OES_EGL_image_external"
	case "atomic_uint":
		t := c.named(name, opaque, 0)
		t.plain = c.b.U32()
		return t, "420 e310 ARB_shader_atomic_counters"
	}
	if last := name[len(name)-1]; last <= '4' || last == 't' || last == 'l' || last == 'e' {
		t, needs = c.numericType(name)
		if t != nil {
			return t, needs
		}
	}
	if rest, isHalf := strings.CutPrefix(name, "f16"); isHalf {
		return c.halfImageType(rest)
	}
	if len(name) < len("image1D") {
		return nil, ""
	}
	return c.imageType(name)
}

func (c *compiler) numericType(name string) (*typ, string) {
	size := func(digit byte) int {
		if digit < '2' || digit > '4' {
			return 0
		}
		return int(digit - '0')
	}
	prefix := ""
	cols := 1
	rows := 1
	n := len(name)
	switch {
	case n >= 4 && name[n-4:n-1] == "vec":
		prefix, rows = name[:n-4], size(name[n-1])
	case n >= 4 && name[n-4:n-1] == "mat":
		prefix, cols, rows = name[:n-4], size(name[n-1]), size(name[n-1])
	case n >= 6 && name[n-6:n-3] == "mat" && name[n-2] == 'x':
		prefix, cols, rows = name[:n-6], size(name[n-3]), size(name[n-1])
	}
	if cols*rows == 0 {
		return nil, ""
	}
	fits := func(s scalar, scalarName, vectorPrefix string) bool {
		return rows == 1 && name == scalarName || rows > 1 && prefix == vectorPrefix && (cols == 1 || s.IsFloat() && s < builtin.BFloat16)
	}
	for s := builtin.Bool; s < builtin.ScalarCount; s++ {
		if fits(s, s.String(), s.Prefix()) {
			if cols > 1 {
				return c.matrixOf(s, cols, rows), arithmeticNeeds[s]
			}
			return c.matrixOf(s, cols, rows), scalarNeeds(s)
		}
	}
	for _, alias := range [...]struct {
		scalar
		name, prefix, suffix string
	}{
		{builtin.Int, "int32_t", "i32", "_int32"}, {builtin.Uint, "uint32_t", "u32", "_int32"},
		{builtin.Float, "float32_t", "f32", "_float32"}, {builtin.Double, "float64_t", "f64", "_float64"},
	} {
		if fits(alias.scalar, alias.name, alias.prefix) {
			return c.matrixOf(alias.scalar, cols, rows), arithmeticTypes + " " + arithmeticTypes + alias.suffix
		}
	}
	return nil, ""
}

// imageType reads names such as sampler2DArrayShadow, utexture3D, i64image2D and subpassInputMS.
func (c *compiler) imageType(name string) (*typ, string) {
	rest := name
	needs := ""
	cut := func(prefix string) (found bool) {
		rest, found = strings.CutPrefix(rest, prefix)
		return found
	}
	s := imageShape{scalar: builtin.Float}
	switch {
	case strings.HasPrefix(rest, "image"):
	case cut("i64"):
		s.scalar = builtin.Int64
		needs = "EXT_shader_image_int64"
	case cut("u64"):
		s.scalar = builtin.Uint64
		needs = "EXT_shader_image_int64"
	case cut("i"):
		s.scalar = builtin.Int
	case cut("u"):
		s.scalar = builtin.Uint
	}
	switch {
	case cut("image"):
		s.kind = storageImage
		needs = needs + ";420 e310 ARB_shader_image_load_store"
	case needs != "":
		return nil, ""
	case cut("sampler"):
	case cut("texture"):
		s.kind = texture
		needs = "vulkan"
	case rest == "attachmentEXT":
		s.kind = attachment
		s.dim = spirv.DimTileImageDataEXT
		return c.imageOf(name, s), "EXT_shader_tile_image"
	case cut("subpassInput"):
		s.kind = subpass
		needs = "vulkan"
	default:
		return nil, ""
	}
	switch {
	case s.kind == subpass:
		s.dim = spirv.DimSubpassData
	case cut("1D"):
		s.dim = spirv.Dim1D
		needs = needs + ";" + desktop
	case cut("2DRect"):
		s.dim = spirv.DimRect
		needs = needs + ";" + desktop
	case cut("2D"):
		s.dim = spirv.Dim2D
	case cut("3D"):
		s.dim = spirv.Dim3D
	case cut("Cube"):
		s.dim = spirv.DimCube
	case cut("Buffer"):
		s.dim = spirv.DimBuffer
		needs = needs + ";140 e320 EXT_texture_buffer"
	default:
		return nil, ""
	}
	s.multisampled = (s.dim == spirv.Dim2D || s.kind == subpass) && cut("MS")
	s.arrayed = (s.dim == spirv.Dim1D || s.dim == spirv.Dim2D || s.dim == spirv.DimCube) && cut("Array")
	s.shadow = s.kind == combined && s.scalar == builtin.Float && !s.multisampled && s.dim != spirv.Dim3D && s.dim != spirv.DimBuffer && cut("Shadow")
	switch {
	case rest != "":
		return nil, ""
	case s.dim == spirv.DimCube && s.arrayed:
		needs += ";400 e320 ARB_texture_cube_map_array EXT_texture_cube_map_array ARB_gpu_shader5"
	case s.multisampled && s.kind == storageImage:
		needs += ";" + desktop
	case s.multisampled && s.arrayed:
		needs += ";150 e320 ARB_texture_multisample OES_texture_storage_multisample_2d_array"
	case s.multisampled && s.kind == combined:
		needs += ";150 e310 ARB_texture_multisample"
	}
	return c.imageOf(name, s), needs
}
