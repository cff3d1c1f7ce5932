package main

// This file exports libshaderc's options. What a program takes for a pointer to them is a cgo.Handle.

// #include "shaderc_types.h"
import "C"

import (
	"errors"
	"runtime/cgo"
	"unsafe"

	"github.com/spindle-gpu/spindle/cmd/internal/shaderc"
)

// optionsOf returns the options behind a handle, or the defaults for NULL.
func optionsOf(handle C.uintptr_t) *shaderc.Options {
	if handle == 0 {
		return &shaderc.Options{}
	}
	return cgo.Handle(handle).Value().(*shaderc.Options)
}

//export shaderc_compile_options_initialize
func shaderc_compile_options_initialize() C.uintptr_t { return shaderc_compile_options_clone(0) }

//export shaderc_compile_options_clone
func shaderc_compile_options_clone(o C.uintptr_t) C.uintptr_t {
	return C.uintptr_t(cgo.NewHandle(optionsOf(o).Clone()))
}

//export shaderc_compile_options_release
func shaderc_compile_options_release(o C.uintptr_t) {
	if o != 0 {
		cgo.Handle(o).Delete()
	}
}

//export shaderc_compile_options_add_macro_definition
func shaderc_compile_options_add_macro_definition(
	o C.uintptr_t, name *C.char, nameSize C.size_t, body *C.char, bodySize C.size_t,
) {
	optionsOf(o).Define(stringOf(name, nameSize), stringOf(body, bodySize))
}

// stringOf returns a copy of the caller's text, or "" for NULL.
func stringOf(text *C.char, size C.size_t) string {
	data, _ := copyIn(unsafe.Pointer(text), size)
	return string(data)
}

//export shaderc_compile_options_set_include_callbacks
func shaderc_compile_options_set_include_callbacks(
	o C.uintptr_t, resolve C.resolve_fn, release C.release_fn, user C.uintptr_t,
) {
	include := func(name, from string, isQuoted bool, depth int) (string, []byte, error) {
		if resolve == nil {
			return "", nil, errors.New("the includer is NULL")
		}
		var includeType C.int
		if !isQuoted {
			includeType = 1
		}
		block, names := allocate[byte]([]byte(name), []byte(from))
		defer C.free(unsafe.Pointer(block))
		file := C.call_resolve(resolve, user, names[0], includeType, names[1], C.size_t(depth))
		if file == nil {
			return "", nil, errors.New("the includer has returned NULL")
		}
		defer C.call_release(release, user, file)
		if file.name_size == 0 {
			return "", nil, errors.New(stringOf(file.content, file.content_size))
		}
		text, err := copyIn(unsafe.Pointer(file.content), file.content_size)
		return stringOf(file.name, file.name_size), text, err
	}
	optionsOf(o).Common.FS = shaderc.Includer(include)
}

//export shaderc_compile_options_set_source_language
func shaderc_compile_options_set_source_language(o C.uintptr_t, language C.int) {
	optionsOf(o).Language = int(language)
}

//export shaderc_compile_options_set_generate_debug_info
func shaderc_compile_options_set_generate_debug_info(o C.uintptr_t) {
	optionsOf(o).Common.Debug = true
}

//export shaderc_compile_options_set_optimization_level
func shaderc_compile_options_set_optimization_level(o C.uintptr_t, level C.int) {
	optionsOf(o).Optimization = int(level)
}

//export shaderc_compile_options_set_forced_version_profile
func shaderc_compile_options_set_forced_version_profile(o C.uintptr_t, version, profile C.int) {
	optionsOf(o).GLSLVersion = int(version)
	optionsOf(o).GLSLProfile = int(profile)
}

//export shaderc_compile_options_set_suppress_warnings
func shaderc_compile_options_set_suppress_warnings(o C.uintptr_t) {
	optionsOf(o).SuppressWarnings = true
}

//export shaderc_compile_options_set_warnings_as_errors
func shaderc_compile_options_set_warnings_as_errors(o C.uintptr_t) {
	optionsOf(o).Common.WarningsAsErrors = true
}

//export shaderc_compile_options_set_target_env
func shaderc_compile_options_set_target_env(o C.uintptr_t, environment C.int, version C.uint32_t) {
	optionsOf(o).Environment = int(environment)
	optionsOf(o).EnvironmentVersion = uint32(version)
}

//export shaderc_compile_options_set_target_spirv
func shaderc_compile_options_set_target_spirv(o C.uintptr_t, version C.uint32_t) {
	optionsOf(o).SPIRVVersion = uint32(version)
}

//export shaderc_compile_options_set_auto_bind_uniforms
func shaderc_compile_options_set_auto_bind_uniforms(o C.uintptr_t, on C.bool) {
	optionsOf(o).Common.AutoBind = bool(on)
}

//export shaderc_compile_options_set_auto_map_locations
func shaderc_compile_options_set_auto_map_locations(o C.uintptr_t, on C.bool) {
	optionsOf(o).Common.AutoLocate = bool(on)
}

//export shaderc_compile_options_set_auto_combined_image_sampler
func shaderc_compile_options_set_auto_combined_image_sampler(o C.uintptr_t, on C.bool) {
	optionsOf(o).Common.Bindings.CombineSamplers = bool(on)
}

//export shaderc_compile_options_set_binding_base
func shaderc_compile_options_set_binding_base(o C.uintptr_t, uniform C.int, base C.uint32_t) {
	optionsOf(o).AddBase(shaderc.Base{Uniform: int(uniform), By: uint32(base)})
}

//export shaderc_compile_options_set_binding_base_for_stage
func shaderc_compile_options_set_binding_base_for_stage(o C.uintptr_t, kind, uniform C.int, base C.uint32_t) {
	optionsOf(o).AddBase(shaderc.Base{Shader: new(shaderc.Kind(kind)), Uniform: int(uniform), By: uint32(base)})
}

//export shaderc_compile_options_set_preserve_bindings
func shaderc_compile_options_set_preserve_bindings(o C.uintptr_t, on C.bool) {
	optionsOf(o).Common.KeepResources = bool(on)
}

//export shaderc_compile_options_set_max_id_bound
func shaderc_compile_options_set_max_id_bound(o C.uintptr_t, bound C.uint32_t) {
	optionsOf(o).MaxIDBound = uint32(bound)
}

//export shaderc_compile_options_set_vulkan_rules_relaxed
func shaderc_compile_options_set_vulkan_rules_relaxed(o C.uintptr_t, on C.bool) {
	optionsOf(o).Relaxed = bool(on)
}

//export shaderc_compile_options_set_invert_y
func shaderc_compile_options_set_invert_y(o C.uintptr_t, on C.bool) {
	optionsOf(o).Common.FlipY = bool(on)
}

//export shaderc_compile_options_set_nan_clamp
func shaderc_compile_options_set_nan_clamp(o C.uintptr_t, on C.bool) {
	optionsOf(o).Common.NaNClamp = bool(on)
}

//export shaderc_compile_options_set_hlsl_16bit_types
func shaderc_compile_options_set_hlsl_16bit_types(o C.uintptr_t, on C.bool) {
	optionsOf(o).Use16BitTypes = bool(on)
}

//export shaderc_compile_options_set_hlsl_io_mapping
func shaderc_compile_options_set_hlsl_io_mapping(o C.uintptr_t, on C.bool) {
	optionsOf(o).HLSLIOMapping = bool(on)
}

//export shaderc_compile_options_set_hlsl_offsets
func shaderc_compile_options_set_hlsl_offsets(o C.uintptr_t, on C.bool) {
	optionsOf(o).HLSLOffsets = bool(on)
}

//export shaderc_compile_options_set_hlsl_functionality1
func shaderc_compile_options_set_hlsl_functionality1(o C.uintptr_t, on C.bool) {
	optionsOf(o).HLSLFunctionality1 = bool(on)
}

//export shaderc_compile_options_set_hlsl_register_set_and_binding
func shaderc_compile_options_set_hlsl_register_set_and_binding(o C.uintptr_t, name, set, binding *C.char) {
	optionsOf(o).Lacks("hlsl_register_set_and_binding(%q, %q, %q)",
		C.GoString(name), C.GoString(set), C.GoString(binding))
}

//export shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage
func shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(
	o C.uintptr_t, kind C.int, name, set, binding *C.char,
) {
	optionsOf(o).Lacks("hlsl_register_set_and_binding_for_stage(%d, %q, %q, %q)",
		kind, C.GoString(name), C.GoString(set), C.GoString(binding))
}

//export shaderc_compile_options_set_limit
func shaderc_compile_options_set_limit(o C.uintptr_t, limit, value C.int) {
	optionsOf(o).SetLimit(int(limit), int32(value))
}
