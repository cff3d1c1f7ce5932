//go:build linux || darwin

package main

// This file calls the peers that are C libraries, libshaderc and vkd3d-shader, in this process.

import (
	"cmp"
	"log"
	"path"
	"runtime"
	"strings"
	"unsafe"

	"github.com/ebitengine/purego"

	"github.com/spindle-gpu/spindle"
)

// A dynamic library is called by the names of its functions.
type dynamic struct {
	handle    uintptr
	functions map[string]uintptr
}

// open returns the first of some libraries that loads, or nil.
func open(names ...string) *dynamic {
	for _, name := range names {
		if handle, err := purego.Dlopen(name, purego.RTLD_NOW); name != "" && err == nil {
			return &dynamic{handle: handle, functions: map[string]uintptr{}}
		}
	}
	log.Printf("there is no %s to compare with", cmp.Or(names...))
	return nil
}

//go:uintptrescapes
func (d *dynamic) call(name string, args ...uintptr) uintptr {
	if d.functions[name] == 0 {
		d.functions[name] = must(purego.Dlsym(d.handle, name))
	}
	result, _, _ := purego.SyscallN(d.functions[name], args...)
	return result
}

func cString(s string) *byte { return &append([]byte(s), 0)[0] }

func goString(p *byte) string {
	n := 0
	for *(*byte)(unsafe.Add(unsafe.Pointer(p), n)) != 0 {
		n++
	}
	return unsafe.String(p, n)
}

// An included file is a shaderc_include_result.
type included struct {
	name, text string // A Go string is a pointer and a length, as these are there.
	_          uintptr
}

// shadercKinds has each stage's shaderc_shader_kind.
var shadercKinds = map[spindle.Stage]uintptr{
	spindle.Vertex: 0, spindle.Fragment: 1, spindle.Compute: 2, spindle.Geometry: 3,
	spindle.TessControl: 4, spindle.TessEval: 5, spindle.Task: 26, spindle.Mesh: 27,
	spindle.RayGen: 14, spindle.AnyHit: 15, spindle.ClosestHit: 16, spindle.Miss: 17,
	spindle.Intersection: 18, spindle.Callable: 19,
}

// shaderc keeps one compiler warm, and gives it its includes from memory.
func shaderc(optimize bool) compiler {
	lib := open(*shadercPath, "libshaderc.so.1", "libshaderc_shared.so.1", "libshaderc_shared.dylib")
	if lib == nil {
		return nil
	}
	var current *shader
	var results []*included // keeps them alive while the library reads them
	resolve := purego.NewCallback(func(_ uintptr, wanted *byte, _ int32, from *byte, _ uintptr) unsafe.Pointer {
		result := new(included)
		for _, dir := range append([]string{path.Dir(goString(from))}, current.Options.IncludeDirs...) {
			name := path.Join(dir, goString(wanted))
			if file := current.Options.FS.(memoryFS).MapFS[name]; file != nil && result.name == "" {
				result.name = name
				result.text = unsafe.String(unsafe.SliceData(file.Data), len(file.Data))
			}
		}
		results = append(results, result)
		return unsafe.Pointer(result)
	})
	release := purego.NewCallback(func(_, _ uintptr) {})
	handle := lib.call("shaderc_compiler_initialize")
	return timed(func(s *shader) bool {
		current = s
		results = nil
		options := lib.call("shaderc_compile_options_initialize")
		defer lib.call("shaderc_compile_options_release", options)
		lib.call("shaderc_compile_options_set_include_callbacks", options, resolve, release, 0)
		setShadercOptions(lib, options, s, optimize)
		entry := cString(cmp.Or(s.Options.Entry, "main"))
		result := lib.call("shaderc_compile_into_spv", handle,
			uintptr(unsafe.Pointer(unsafe.SliceData(s.Text))), uintptr(len(s.Text)), shadercKinds[stageOf(s)],
			uintptr(unsafe.Pointer(cString(s.File))), uintptr(unsafe.Pointer(entry)), options)
		defer lib.call("shaderc_result_release", result)
		return int32(lib.call("shaderc_result_get_compilation_status", result)) == 0
	})
}

func setShadercOptions(lib *dynamic, options uintptr, s *shader, optimize bool) {
	const set = "shaderc_compile_options_set_"
	const vulkan, spirv14, forPerformance, hlsl = 0, 0x10400, 2, 1
	isHLSL := s.Language() == spindle.HLSL
	if version, ok := strings.CutPrefix(string(s.Target), "vulkan1."); ok {
		minor := uintptr(version[0] - '0')
		lib.call(set+"target_env", options, vulkan, 1<<22|minor<<12)
	}
	if strings.HasSuffix(string(s.Target), "spv1.4") {
		lib.call(set+"target_spirv", options, spirv14)
	}
	if isHLSL {
		lib.call(set+"source_language", options, hlsl)
	}
	if s.Options.HLSL.Use16BitTypes {
		lib.call(set+"hlsl_16bit_types", options, 1)
	}
	if s.Options.AutoBind || isHLSL {
		lib.call(set+"auto_bind_uniforms", options, 1)
	}
	if s.Options.AutoLocate || isHLSL {
		lib.call(set+"auto_map_locations", options, 1)
	}
	if optimize {
		lib.call(set+"optimization_level", options, forPerformance)
	}
	for name, body := range s.Options.Macros {
		if isHLSL {
			body = cmp.Or(body, "1")
		}
		lib.call("shaderc_compile_options_add_macro_definition", options,
			uintptr(unsafe.Pointer(cString(name))), uintptr(len(name)),
			uintptr(unsafe.Pointer(cString(body))), uintptr(len(body)))
	}
}

// vkd3dInfo is a vkd3d_shader_compile_info.
type vkd3dInfo struct {
	_                      uintptr
	next                   *vkd3dTarget
	source                 *byte
	size                   uintptr
	sourceType, targetType uint32
	options                *[3][2]uint32
	optionCount            uint32
	_                      uintptr
}

// vkd3dTarget is a vkd3d_shader_spirv_target_info.
type vkd3dTarget struct {
	kind           uint32
	_              [2]uintptr
	environment    uint32
	extensions     *[6]uint32
	extensionCount uint32
	_              [4]uintptr
}

// vkd3d compiles with vkd3d-shader's default bindings, without names, for Vulkan 1.1 with every extension and feature.
func vkd3d(language spindle.Language) compiler {
	lib := open(*vkd3dPath, "libvkd3d-shader.so.1")
	if lib == nil {
		return nil
	}
	const spirvBinary, stripDebug, typedViews, features = 1, 1, 5, 10
	target := &vkd3dTarget{kind: 4, environment: 3, extensions: &[6]uint32{1, 2, 3, 4, 5, 6}, extensionCount: 6}
	options := &[3][2]uint32{{stripDebug, 1}, {typedViews, 1}, {features, 15}}
	sourceType := map[spindle.Language]uint32{spindle.DXBC: 1, spindle.DXIL: 4}[language]
	return timed(func(s *shader) bool {
		info := &vkd3dInfo{
			next:        target,
			source:      &s.Text[0],
			size:        uintptr(len(s.Text)),
			sourceType:  sourceType,
			targetType:  spirvBinary,
			options:     options,
			optionCount: uint32(len(options)),
		}
		code := new([2]uintptr)
		status := lib.call("vkd3d_shader_compile", uintptr(unsafe.Pointer(info)), uintptr(unsafe.Pointer(code)), 0)
		lib.call("vkd3d_shader_free_shader_code", uintptr(unsafe.Pointer(code)))
		runtime.KeepAlive(s)
		return int32(status) >= 0
	})
}
