package dropin

import "github.com/spindle-gpu/spindle/cmd/internal/console"

// The releases whose command lines and language the drop-ins follow. Builds compare these with what they need.
const (
	shadercRelease   = "v2026.3"
	glslangRelease   = "16.6.0"
	glslangGenerator = "11"
)

func glslcVersion() string {
	return "shaderc " + shadercRelease + " compatible, Spindle " + console.Version() + "\n\nTarget: SPIR-V 1.0"
}

func dxcVersion() string {
	return "dxc compatible, for SPIR-V only: Spindle " + console.Version()
}

// glslangVersion keeps Spindle's name off the first line, which builds match to its end.
func glslangVersion() string {
	return "Glslang Version: " + glslangGenerator + ":" + glslangRelease + `
ESSL Version: OpenGL ES GLSL 3.20 glslang Khronos. ` + glslangRelease + `
GLSL Version: 4.60 glslang Khronos. ` + glslangRelease + `
SPIR-V Version 0x00010600, Revision 1
GLSL.std.450 Version 100, Revision 1
GL_KHR_vulkan_glsl version 100
ARB_GL_gl_spirv version 100
This is Spindle ` + console.Version() + ", which takes the command line of that release of glslang."
}
