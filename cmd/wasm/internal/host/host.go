//go:build wasip1

// Package host carries requests and replies between a WebAssembly module and the JavaScript in web/src/instance.ts.
//
// Everything is a string of bytes. The host queues the task's name, the shader's name, the source and the options, and
// calls serve, which sends back the output and the reply's JSON. In between, the module may ask for a file, which the
// host queues if it has it.
package host

import (
	"runtime/debug"
	"unsafe"

	"github.com/spindle-gpu/spindle/cmd/internal/request"
)

// Tasks has those that the module serves, by their names. A command may add its own.
var Tasks = map[string]request.Task{
	"compile": request.Compile,
	"check":   request.Check,
	"format":  request.Format,
}

func init() { debug.SetGCPercent(request.GCPercent) }

// nextSize returns the size of the first string in the host's queue.
//
//go:wasmimport spindle nextSize
func nextSize() uint32

// take moves that string to an address.
//
//go:wasmimport spindle take
func take(to unsafe.Pointer)

//go:wasmimport spindle send
func send(data string)

//go:wasmimport spindle queueFile
func queueFile(path string) (found bool)

func receive() []byte {
	data := make([]byte, nextSize())
	take(unsafe.Pointer(unsafe.SliceData(data)))
	return data
}

func readFile(path string) ([]byte, bool) {
	if !queueFile(path) {
		return nil, false
	}
	return receive(), true
}

//go:wasmexport serve
func serve() {
	task := Tasks[string(receive())]
	r := request.Request{ReadFile: readFile}
	r.Name = string(receive())
	r.Source = receive()
	r.Options = receive()
	reply := request.Do(task, &r)
	send(string(reply.Output))
	send(string(reply.JSON()))
}
