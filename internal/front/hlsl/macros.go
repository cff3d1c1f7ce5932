package hlsl

import (
	"cmp"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// libraryStage is the number of every stage that stageMacros lacks.
const libraryStage = 6

// stageMacros has the name and the value of the macro that stands for each stage.
var stageMacros = [...]struct {
	stage spirv.Stage
	name  string
	value int
}{
	{spirv.NoStage, "__SHADER_STAGE_LIBRARY", libraryStage},
	{spirv.Fragment, "__SHADER_STAGE_PIXEL", 0},
	{spirv.Vertex, "__SHADER_STAGE_VERTEX", 1},
	{spirv.Geometry, "__SHADER_STAGE_GEOMETRY", 2},
	{spirv.TessControl, "__SHADER_STAGE_HULL", 3},
	{spirv.TessEval, "__SHADER_STAGE_DOMAIN", 4},
	{spirv.Compute, "__SHADER_STAGE_COMPUTE", 5},
	{spirv.Mesh, "__SHADER_STAGE_MESH", 13},
	{spirv.Task, "__SHADER_STAGE_AMPLIFICATION", 14},
}

// predefined returns the value of one of DXC's macros, and whether a name is one. A macro in the options replaces it.
func predefined(name string, job *front.Job, options *Options) (int, bool) {
	if _, isGiven := options.Macros[name]; isGiven {
		return 0, false
	}
	switch name {
	case "__hlsl_dx_compiler", "__spirv__", "__SPIRV_MAJOR_VERSION__", "__spindle_has_hlsl_vk_buffer_pointer":
		return 1, true
	case "__SPIRV_MINOR_VERSION__":
		return int(job.Target.Version >> 8 & 0xff), true
	case "__HLSL_VERSION":
		return cmp.Or(options.Version, defaultVersion), true
	case "__HLSL_ENABLE_16_BIT":
		return 1, options.Has16Bits
	case "__SHADER_TARGET_MAJOR":
		return 6, true
	case "__SHADER_TARGET_MINOR":
		return options.model(), true
	}
	for _, row := range &stageMacros {
		if row.name == name || name == "__SHADER_TARGET_STAGE" && row.stage == job.Stage {
			return row.value, true
		}
	}
	return libraryStage, name == "__SHADER_TARGET_STAGE"
}
