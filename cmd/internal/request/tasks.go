package request

import (
	"errors"
	"strings"

	"github.com/spindle-gpu/spindle"
)

// Compile is the task that writes a shader as SPIR-V or as text.
func Compile(r *Request, reply *Reply) error {
	var o Options
	if err := Decode(r, &o); err != nil {
		return err
	}
	options := o.Library(r)
	if o.Emit != "" && o.Emit != Assembly {
		return translate(r, &o, options, reply)
	}
	if o.EmitVersion != "" {
		return errors.New("the option emitVersion is only for text, and the output is SPIR-V")
	}
	if o.SourceMap && o.Emit == "" {
		return errors.New("the option sourceMap gives the lines of a text, and the output is a binary module")
	}
	module, err := spindle.Compile(r.Name, r.Source, options)
	if err != nil {
		return err
	}
	reply.Output = module.Bytes()
	reply.Diagnostics = module.Warnings()
	reply.Includes = module.Includes()
	if o.Reflect {
		reply.Reflection = module.Reflection()
	}
	if o.Emit != Assembly {
		return nil
	}
	listing, err := spindle.Disassemble(r.Name, reply.Output)
	reply.Output = []byte(listing)
	if sourceMap := module.SourceMap(); sourceMap != nil {
		reply.Lines = listedLines(listing, module.Words(), sourceMap)
	}
	return err
}

func translate(r *Request, o *Options, options spindle.Options, reply *Reply) error {
	output := spindle.Output{Language: o.Emit, Version: o.EmitVersion}
	translation, err := spindle.Translate(r.Name, r.Source, output, options)
	if err != nil {
		return err
	}
	reply.Output = []byte(translation.Text)
	reply.Diagnostics = translation.Warnings
	reply.Includes = translation.Includes
	reply.Bindings = translation
	reply.Lines = translation.Lines
	if !o.Reflect {
		return nil
	}
	// The slots of the text say where each resource has gone from the place that the reflection gives.
	options.Bindings = spindle.BindingMap{}
	options.SourceMap = false
	module, err := spindle.Compile(r.Name, r.Source, options)
	if err == nil {
		reply.Reflection = module.Reflection()
	}
	return err
}

// listedLines finds the line of each mapped instruction in a module's listing. It counts back from the end, since
// only the strings near the start can take more than one line.
func listedLines(listing string, words []uint32, sourceMap *spindle.SourceMap) (lines []spindle.LineOrigin) {
	const headerWords = 5
	var starts []int
	for word := headerWords; word < len(words); word += int(words[word] >> 16) {
		starts = append(starts, word)
	}
	var filled []int // the numbers of the lines that are not empty
	for i, line := range strings.Split(listing, "\n") {
		if line != "" {
			filled = append(filled, i+1)
		}
	}
	filled = filled[len(filled)-len(starts):]
	for i, word := range starts {
		if inst, ok := sourceMap.At(word); ok {
			lines = append(lines, spindle.LineOrigin{Line: filled[i], File: inst.Source.File, SourceLine: inst.Line})
		}
	}
	return lines
}

// Check is the task that gives the language's verdict on a shader.
func Check(r *Request, reply *Reply) (err error) {
	var o Options
	if err := Decode(r, &o); err != nil {
		return err
	}
	if o.Emit != "" || o.EmitVersion != "" || o.Reflect {
		return errors.New("a check has no output, so it takes none of emit, emitVersion and reflect")
	}
	reply.Diagnostics, err = spindle.Check(r.Name, r.Source, o.Library(r))
	return err
}

// Format is the task that lays out WGSL or WESL. It takes no options.
func Format(r *Request, reply *Reply) (err error) {
	if err := Decode(r, &struct{}{}); err != nil {
		return err
	}
	reply.Output, err = spindle.Format(r.Name, r.Source)
	return err
}
