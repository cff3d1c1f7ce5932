// Package shaderc has what shaderc and glslang mean by their options, in the library's terms. The drop-in commands and
// libspindle's copy of libshaderc's interface share it.
package shaderc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle"
)

// TargetWith returns the target that has a version of SPIR-V such as "1.3", since that is all that Vulkan's targets
// differ in. Without a version it returns the environment.
func TargetWith(environment spindle.Target, version string) (spindle.Target, error) {
	var target spindle.Target
	switch version {
	case "":
		return environment, nil
	case "1.0", "1.1", "1.2":
		target = spindle.Vulkan10
	case "1.3":
		target = spindle.Vulkan11
	case "1.4":
		target = spindle.Vulkan11SPIRV14
	case "1.5":
		target = spindle.Vulkan12
	case "1.6":
		target = spindle.Vulkan13
	}
	isOpenGL := environment == spindle.OpenGL45
	switch {
	case isOpenGL && (target == spindle.Vulkan10 || target == spindle.Vulkan11):
		return environment, nil
	case isOpenGL || target == "":
		return environment, fmt.Errorf("version %q of SPIR-V is not supported for %s", version, environment)
	}
	return target, nil
}

// DemotesDiscard reports whether the originals make discard a demotion for a target, as they do for SPIR-V 1.6.
func DemotesDiscard(target spindle.Target) bool {
	return target == spindle.Vulkan13 || target == spindle.Vulkan14
}

// Binary returns a module as a file holds it, with the version of SPIR-V that [TargetWith] has taken. Only the header
// can need a change: versions 1.1 to 1.3 add to 1.0 and take nothing away, so a module for 1.0 is one for them too.
func Binary(module *spindle.Module, version string) []byte {
	const minorVersion = 5 // the offset of its byte
	data := module.Bytes()
	if version != "" {
		data[minorVersion] = version[len("1.")] - '0'
	}
	return data
}

// GLSLVersion turns "310es" into "310 es".
func GLSLVersion(word string) string {
	profile := strings.TrimLeft(word, "0123456789")
	return strings.TrimSpace(strings.TrimSuffix(word, profile) + " " + profile)
}

// EmptyHLSLBody is the value of a macro that expands to nothing. In HLSL an empty value would stand for 1.
const EmptyHLSLBody = " "

// ForHLSL returns the options for HLSL as glslang reads it, which is older than HLSL 2021.
func ForHLSL(given spindle.Options, stage spindle.Stage, entry string) spindle.Options {
	options := given
	options.Language = spindle.HLSL
	options.Stage = stage
	options.Entry = entry
	options.HLSL.Version = 2018
	options.HLSL.AllowSharedBindings = true
	options.Macros = map[string]string{}
	for name, body := range given.Macros {
		options.Macros[name] = cmp.Or(body, EmptyHLSLBody)
	}
	// HLSL always does these three.
	options.AutoBind = false
	options.AutoLocate = false
	options.DiscardDemotes = false
	return options
}

// These are the classes of resources that the originals shift together.
var (
	UniformBuffers = []spindle.BindingKind{spindle.UniformBuffer}
	StorageBuffers = []spindle.BindingKind{spindle.StorageBuffer}
	Samplers       = []spindle.BindingKind{spindle.Sampler}
	Combined       = []spindle.BindingKind{spindle.CombinedImageSampler}
	Images         = []spindle.BindingKind{spindle.StorageImage, spindle.StorageTexelBuffer}
	Textures       = []spindle.BindingKind{spindle.SampledImage, spindle.UniformTexelBuffer, spindle.InputAttachment}
	Structures     = []spindle.BindingKind{spindle.AccelerationStructure}
)

// AddShift applies a shift to each kind. One for a single set outranks the others, whatever their order.
func AddShift(bindings *spindle.BindingMap, kinds []spindle.BindingKind, shift spindle.BindingShift) {
	bindings.Unchecked = true
	for _, kind := range kinds {
		shift.Kind = kind
		bindings.Shifts = append(bindings.Shifts, shift)
	}
	slices.SortStableFunc(bindings.Shifts, func(a, b spindle.BindingShift) int { return len(a.Sets) - len(b.Sets) })
}
