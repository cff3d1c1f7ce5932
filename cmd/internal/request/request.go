// Package request is the library as programs in other languages call it. A request has a shader, and its options as
// JSON. A reply has the output, and all else as JSON. The C library and the WebAssembly build only carry these bytes.
package request

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/spindle-gpu/spindle"
)

// GCPercent suits a Go runtime that serves only requests, which leave little behind that is live. It lets the heap
// reach 16 MiB before the collector runs.
const GCPercent = 400

// A Request is a shader, and what to do with it.
type Request struct {
	Name    string
	Source  []byte
	Options []byte // JSON, or nothing for the defaults
	// ReadFile returns a file that the shader may include, and whether there is one. If it is nil, there are none.
	ReadFile func(path string) ([]byte, bool)
}

// Options are the library's, and those that choose the output.
type Options struct {
	spindle.Options
	// Emit is the language of the output. If it is empty, the output is a SPIR-V module.
	Emit spindle.Language `json:"emit,omitzero"`
	// EmitVersion is the version of that language. If it is empty, it is the language's default.
	EmitVersion string `json:"emitVersion,omitzero"`
	// Reflect asks for the reflection of the shader as a SPIR-V module, whatever the output is.
	Reflect bool `json:"reflect,omitzero"`
	// DropUnused leaves out the options that the shader's language refuses, so that one set can serve every language.
	DropUnused bool `json:"dropUnused,omitzero"`
}

// Assembly is the value of [Options.Emit] for a listing of the SPIR-V module.
const Assembly spindle.Language = "spvasm"

// A Reply is the outcome of a request.
type Reply struct {
	// Status is 0 for success, and otherwise the command's exit status.
	Status      int                  `json:"status"`
	Diagnostics []spindle.Diagnostic `json:"diagnostics"`
	// Messages has the diagnostics as the command prints them.
	Messages string `json:"messages"`
	// Includes has the path of each file that the shader includes.
	Includes []string `json:"includes"`
	// Reflection is there if the options ask for it.
	Reflection *spindle.Reflection `json:"reflection,omitzero"`
	// Bindings has the entry points and slots of an output that is text.
	Bindings *spindle.Translation `json:"bindings,omitzero"`
	// Lines says where the lines of an output that is text come from, if the options ask for a source map.
	Lines []spindle.LineOrigin `json:"lines,omitzero"`

	Output []byte `json:"-"`
}

// A Task does one kind of request. It fills in the reply, with its warnings as the diagnostics.
type Task func(*Request, *Reply) error

// Do answers a request. It never panics.
func Do(task Task, r *Request) (reply Reply) {
	defer func() {
		if cause := recover(); cause != nil {
			reply = Reply{}
			reply.fail(r.Name, spindle.InternalFault, fmt.Errorf("internal fault in spindle: %v", cause))
		}
		reply.finish()
	}()
	if err := task(r, &reply); err != nil {
		reply = Reply{}
		reply.fail(r.Name, spindle.InvalidOptions, err)
	}
	return reply
}

// fail records an error. The kind is for one that is not the library's.
func (r *Reply) fail(name string, kind spindle.ErrorKind, err error) {
	if failure, ok := errors.AsType[*spindle.Error](err); ok {
		r.Status = int(failure.Kind)
		r.Diagnostics = failure.Diagnostics
		return
	}
	r.Status = int(kind)
	r.Diagnostics = []spindle.Diagnostic{{
		Location: spindle.Location{File: name},
		Severity: spindle.SeverityError,
		Message:  err.Error(),
		Notes:    []spindle.Note{},
	}}
}

// finish renders the diagnostics, and makes the lists [] in JSON, where nil ones would be null.
func (r *Reply) finish() {
	var messages strings.Builder
	for _, d := range r.Diagnostics {
		messages.WriteString(d.Render(false))
	}
	r.Messages = messages.String()
	r.Diagnostics = append([]spindle.Diagnostic{}, r.Diagnostics...)
	r.Includes = append([]string{}, r.Includes...)
}

// JSON returns all of the reply but its output.
func (r *Reply) JSON() []byte {
	text, _ := json.Marshal(r) // Its types have no value that JSON lacks.
	return text
}

// Decode reads the request's JSON into a structure. A field that the structure lacks is an error.
func Decode[T any](r *Request, into *T) error {
	if len(r.Options) == 0 {
		return nil
	}
	decoder := json.NewDecoder(bytes.NewReader(r.Options))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return fmt.Errorf("cannot read the options: %w", err)
	}
	if len(bytes.TrimSpace(r.Options[decoder.InputOffset():])) > 0 {
		return errors.New("cannot read the options: there is more text after them")
	}
	return nil
}

// Library returns the options as the library takes them for a request's shader.
func (o *Options) Library(r *Request) spindle.Options {
	options := o.Options
	if r.ReadFile != nil {
		options.FS = &hostFS{read: r.ReadFile, files: map[string]*hostFile{}}
	}
	if !o.DropUnused {
		return options
	}
	if options.Language != "" {
		return options.For(options.Language)
	}
	return options.For(spindle.LanguageOf(r.Name, r.Source))
}
