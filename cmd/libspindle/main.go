// Command libspindle is Spindle as a C library, which scripts/libspindle builds. It exports the functions of
// spindle.h, and those of libshaderc.
package main

/*
#include <stdlib.h>
#include "spindle.h"

typedef const spindle_request const_request;

static inline bool call_read(const spindle_request *request, const char *path, const void **data, size_t *size) {
	return request->read(request->user, path, data, size);
}
*/
import "C"

import (
	"errors"
	"runtime/debug"
	"unsafe"

	"github.com/spindle-gpu/spindle/cmd/internal/request"
)

func init() { debug.SetGCPercent(request.GCPercent) }

func main() {}

//export spindle_compile
func spindle_compile(given *C.const_request) *C.spindle_result { return serve(request.Compile, given) }

//export spindle_check
func spindle_check(given *C.const_request) *C.spindle_result { return serve(request.Check, given) }

//export spindle_format
func spindle_format(given *C.const_request) *C.spindle_result { return serve(request.Format, given) }

//export spindle_free
func spindle_free(result *C.spindle_result) { C.free(unsafe.Pointer(result)) }

func serve(task request.Task, given *C.spindle_request) *C.spindle_result {
	var r request.Request
	reply := request.Do(func(r *request.Request, reply *request.Reply) error {
		if err := readRequest(given, r); err != nil {
			return err
		}
		return task(r, reply)
	}, &r)
	result, parts := allocate[C.spindle_result](reply.Output, []byte(reply.Messages), reply.JSON())
	*result = C.spindle_result{
		status:      C.spindle_status(reply.Status),
		output:      unsafe.Pointer(parts[0]),
		output_size: C.size_t(len(reply.Output)),
		messages:    parts[1],
		json:        parts[2],
	}
	return result
}

func readRequest(given *C.spindle_request, r *request.Request) (err error) {
	if given == nil {
		return errors.New("the request is NULL")
	}
	r.Name = C.GoString(given.name)
	r.Options = []byte(C.GoString(given.options))
	r.Source, err = copyIn(given.source, given.source_size)
	if given.read == nil {
		return err
	}
	r.ReadFile = func(path string) ([]byte, bool) {
		name := C.CString(path)
		defer C.free(unsafe.Pointer(name))
		var data unsafe.Pointer
		var size C.size_t
		found := C.call_read(given, name, &data, &size) //nolint:gocritic // It sees the check that cgo writes.
		if !found {
			return nil, false
		}
		text, err := copyIn(data, size)
		return text, err == nil
	}
	return err
}
