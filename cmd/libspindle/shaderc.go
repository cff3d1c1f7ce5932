package main

// This file exports libshaderc's compilers and results.

// #include "shaderc_types.h"
import "C"

import (
	"unsafe"

	"github.com/spindle-gpu/spindle/cmd/internal/shaderc"
)

// A compiler holds nothing, so it only has to differ from NULL.
//
//export shaderc_compiler_initialize
func shaderc_compiler_initialize() unsafe.Pointer { return C.malloc(1) }

//export shaderc_compiler_release
func shaderc_compiler_release(compiler unsafe.Pointer) { C.free(compiler) }

//export shaderc_compile_into_spv
func shaderc_compile_into_spv(
	_, source unsafe.Pointer, size C.size_t, kind C.int, name, entry *C.char, options C.uintptr_t,
) *C.compiled {
	return compile((*shaderc.Job).Binary, source, size, newJob(kind, name, entry, options))
}

//export shaderc_compile_into_spv_assembly
func shaderc_compile_into_spv_assembly(
	_, source unsafe.Pointer, size C.size_t, kind C.int, name, entry *C.char, options C.uintptr_t,
) *C.compiled {
	return compile((*shaderc.Job).Assembly, source, size, newJob(kind, name, entry, options))
}

//export shaderc_compile_into_preprocessed_text
func shaderc_compile_into_preprocessed_text(
	_, source unsafe.Pointer, size C.size_t, kind C.int, name, entry *C.char, options C.uintptr_t,
) *C.compiled {
	return compile((*shaderc.Job).Preprocessed, source, size, newJob(kind, name, entry, options))
}

//export shaderc_assemble_into_spv
func shaderc_assemble_into_spv(_, source unsafe.Pointer, size C.size_t, options C.uintptr_t) *C.compiled {
	job := &shaderc.Job{Name: "input.spvasm", Options: optionsOf(options)}
	return compile((*shaderc.Job).Assembled, source, size, job)
}

func newJob(kind C.int, name, entry *C.char, options C.uintptr_t) *shaderc.Job {
	return &shaderc.Job{
		Name:    C.GoString(name),
		Entry:   C.GoString(entry),
		Kind:    shaderc.Kind(kind),
		Options: optionsOf(options),
	}
}

func compile(
	task func(*shaderc.Job) shaderc.Result, source unsafe.Pointer, size C.size_t, job *shaderc.Job,
) *C.compiled {
	var err error
	job.Source, err = copyIn(source, size)
	if err != nil {
		return newCompiled(shaderc.Failure(shaderc.CompilationError, job.Name, err.Error()))
	}
	return newCompiled(task(job))
}

func newCompiled(r shaderc.Result) *C.compiled {
	result, parts := allocate[C.compiled](r.Output, []byte(r.Messages))
	*result = C.compiled{
		status:   C.int(r.Status),
		size:     C.size_t(len(r.Output)),
		errors:   C.size_t(r.Errors),
		warnings: C.size_t(r.Warnings),
		bytes:    parts[0],
		messages: parts[1],
	}
	return result
}

//export shaderc_result_release
func shaderc_result_release(result *C.compiled) { C.free(unsafe.Pointer(result)) }

//export shaderc_result_get_length
func shaderc_result_get_length(result *C.compiled) C.size_t { return result.size }

//export shaderc_result_get_num_warnings
func shaderc_result_get_num_warnings(result *C.compiled) C.size_t { return result.warnings }

//export shaderc_result_get_num_errors
func shaderc_result_get_num_errors(result *C.compiled) C.size_t { return result.errors }

//export shaderc_result_get_compilation_status
func shaderc_result_get_compilation_status(result *C.compiled) C.int { return result.status }

//export shaderc_result_get_bytes
func shaderc_result_get_bytes(result *C.compiled) *C.char { return result.bytes }

//export shaderc_result_get_error_message
func shaderc_result_get_error_message(result *C.compiled) *C.char { return result.messages }

//export shaderc_get_spv_version
func shaderc_get_spv_version(version, revision *C.uint) {
	*version = 0x10600 // the newest, as a module's header has it
	*revision = 1
}

//export shaderc_parse_version_profile
func shaderc_parse_version_profile(text *C.char, version, profile *C.int) C.bool {
	number, word, ok := shaderc.ParseVersion(C.GoString(text))
	if ok {
		*version = C.int(number)
		*profile = C.int(word)
	}
	return C.bool(ok)
}
