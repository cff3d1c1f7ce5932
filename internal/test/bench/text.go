//go:build linux || darwin

package main

// This file times the text outputs: beside a compile to SPIR-V, beside a given peer, and from a suite's reference
// modules beside SPIRV-Cross.

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"unsafe"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

var textOutputs = []spindle.Language{spindle.MSL, spindle.HLSL, spindle.GLSL, spindle.WGSL}

func translator(language spindle.Language) compiler {
	return timed(func(s *shader) bool {
		_, err := spindle.Translate(s.File, s.Text, spindle.Output{Language: language}, s.Options)
		return err == nil
	})
}

func (s set) measureText() (rows []row) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // So the collector's time counts.
	for _, language := range textOutputs {
		work := "to " + string(language)
		rows = append(rows, s.compare("to SPIR-V", library(false), work, translator(language)))
		if program := (*programs)[string(s.language)+"-"+string(language)]; program != "" {
			rows = append(rows, s.compare(work, translator(language), program, s.selfTimingPeer(program)))
		}
	}

	return append(rows, s.references().besideCross()...)
}

// besideCross times the text outputs of a set of modules.
func (s set) besideCross() (rows []row) {
	lib := open(*spirvCrossPath, "libspirv-cross-c-shared.so.0")
	if lib == nil || len(s.shaders) == 0 {
		return nil
	}
	for _, language := range textOutputs {
		if _, ok := crossBackEnds[language]; ok {
			work := "SPIR-V to " + string(language)
			rows = append(rows, s.compare(work, translator(language), "SPIRV-Cross", spirvCross(lib, language)))
		}
	}
	return rows
}

// references returns the set of the modules that another compiler has made of the shaders. It leaves out those with
// unbounded arrays of descriptors, at which SPIRV-Cross aborts the process.
func (s set) references() set {
	fatal := spirv.Bytes([]uint32{2<<16 | uint32(spirv.OpCapability), uint32(spirv.CapabilityRuntimeDescriptorArray)})
	modules := set{folder: s.folder, language: spindle.SPIRV}
	for _, source := range s.shaders {
		if source.Reference == "" {
			continue
		}
		code := must(os.ReadFile(filepath.Join(s.folder, source.Reference)))
		if !bytes.Contains(code, fatal) {
			module := &shader{File: source.Reference, Text: code, Options: spindle.Options{Target: source.Target}}
			modules.shaders = append(modules.shaders, module)
		}
	}
	return modules
}

// crossBackEnds has the spvc_backend of each language, and the value of each spvc_compiler_option that is set for it:
// Vulkan's GLSL 4.60, shader model 6.2 with 16-bit types, and MSL 3.0.
var crossBackEnds = map[spindle.Language]struct {
	backEnd uintptr
	options map[uintptr]uintptr
}{
	spindle.GLSL: {1, map[uintptr]uintptr{0x2000008: 460, 0x2000009: 0, 0x200000a: 1}},
	spindle.HLSL: {2, map[uintptr]uintptr{0x400000d: 62, 0x400003c: 1}},
	spindle.MSL:  {3, map[uintptr]uintptr{0x8000011: 30000}},
}

// spirvCross keeps one context warm.
func spirvCross(lib *dynamic, language spindle.Language) compiler {
	const takeOwnership = 1
	backEnd := crossBackEnds[language]
	out := new(struct{ context, module, compiler, options, text uintptr })
	lib.call("spvc_context_create", uintptr(unsafe.Pointer(&out.context)))
	return timed(func(s *shader) bool {
		defer lib.call("spvc_context_release_allocations", out.context)
		status := lib.call("spvc_context_parse_spirv", out.context,
			uintptr(unsafe.Pointer(&s.Text[0])), uintptr(len(s.Text)/4), uintptr(unsafe.Pointer(&out.module)))
		if int32(status) != 0 {
			return false
		}
		lib.call("spvc_context_create_compiler", out.context, backEnd.backEnd, out.module, takeOwnership,
			uintptr(unsafe.Pointer(&out.compiler)))
		lib.call("spvc_compiler_create_compiler_options", out.compiler, uintptr(unsafe.Pointer(&out.options)))
		for option, value := range backEnd.options {
			lib.call("spvc_compiler_options_set_uint", out.options, option, value)
		}
		lib.call("spvc_compiler_install_compiler_options", out.compiler, out.options)
		return int32(lib.call("spvc_compiler_compile", out.compiler, uintptr(unsafe.Pointer(&out.text)))) == 0
	})
}
