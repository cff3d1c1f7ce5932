// Package suite reads a conformance suite: a folder of shaders, with a line of cases.jsonl for each case.
//
// A line gives its options as flags of the command. They are turned into the library's options, so that a tool can
// compile a whole suite in one process.
package suite

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/pflag"

	"github.com/spindle-gpu/spindle"
)

// A Case is a line of cases.jsonl.
type Case struct {
	ID        string
	File      string
	Source    *string // the input, if the suite has no file for it
	Args      []string
	Target    spindle.Target
	Check     bool   // whether the case wants only the language's verdict
	Reference string // the file of another compiler's module, if there is one

	// Load sets these.
	Text    []byte          `json:"-"`
	Options spindle.Options `json:"-"`
}

// Cases returns those of a suite in order, not yet loaded. For a folder that is no suite the error is [fs.ErrNotExist].
func Cases(folder fs.FS) ([]*Case, error) {
	lines, err := fs.ReadFile(folder, "cases.jsonl")
	if err != nil {
		return nil, err
	}
	var cases []*Case
	for line := range bytes.Lines(lines) {
		c := new(Case)
		if err := json.Unmarshal(line, c); err != nil {
			return nil, fmt.Errorf("cases.jsonl:%d: %w", len(cases)+1, err)
		}
		cases = append(cases, c)
	}
	return cases, nil
}

// Load reads the case's input from the suite's folder, and turns its arguments into options.
func (c *Case) Load(folder fs.FS) (err error) {
	c.Options = spindle.Options{Target: c.Target, FS: folder}
	if err := c.parseArguments(); err != nil {
		return fmt.Errorf("%s: %w", c.ID, err)
	}
	if c.Source != nil {
		c.Text = []byte(*c.Source)
		return nil
	}
	c.Text, err = fs.ReadFile(folder, c.File)
	return err
}

// Language returns the one that the loaded case's flags name, or else its file's extension.
func (c *Case) Language() spindle.Language {
	return cmp.Or(c.Options.Language, spindle.LanguageOf(c.File, nil))
}

// parseArguments takes those flags of the command that the suites use.
func (c *Case) parseArguments() error {
	options := &c.Options
	var flags pflag.FlagSet
	flags.StringVar((*string)(&options.Language), "lang", "", "")
	flags.StringVar((*string)(&options.Stage), "stage", "", "")
	flags.StringVar(&options.Entry, "entry", "", "")
	flags.BoolVar(&options.AutoBind, "auto-bind", false, "")
	flags.BoolVar(&options.AutoLocate, "auto-locate", false, "")
	flags.BoolVarP(&options.Optimize, "optimize", "O", false, "")
	flags.StringArrayVarP(&options.IncludeDirs, "include-dir", "I", nil, "")
	flags.IntVar(&options.HLSL.Version, "hlsl-version", 0, "")
	flags.StringVar(&options.HLSL.ShaderModel, "shader-model", "", "")
	flags.StringVar((*string)(&options.HLSL.Layout), "layout", "", "")
	flags.BoolVar(&options.HLSL.Use16BitTypes, "16bit-types", false, "")
	flags.BoolVar(&options.HLSL.RowMajor, "row-major", false, "")
	flags.BoolVar(&options.HLSL.InvertY, "invert-y", false, "")
	flags.BoolVar(&options.HLSL.Direct3DPositionW, "dx-position-w", false, "")
	flags.BoolVarP(&options.Debug, "debug", "g", false, "")
	macros := flags.StringArrayP("define", "D", nil, "")
	overrides := flags.StringArray("override", nil, "")
	shifts := flags.StringToInt("shift", nil, "")
	if err := flags.Parse(c.Args); err != nil {
		return err
	}

	options.Macros = definitions(*macros)
	options.Overrides = definitions(*overrides)
	if c.Language() == spindle.HLSL {
		for class, by := range *shifts {
			shift := spindle.BindingShift{Class: spindle.RegisterClass(class), By: by}
			options.Bindings.Shifts = append(options.Bindings.Shifts, shift)
		}
		return nil
	}
	shift := func(class string) uint32 { return uint32((*shifts)[class]) }
	options.Direct3D.Shift = spindle.RegisterShift{
		B: shift("b"), T: shift("t"), S: shift("s"), U: shift("u"), Counter: shift("counter"),
	}
	if len(*shifts) > 0 && options.Direct3D.Shift == (spindle.RegisterShift{}) { // Zeros that are given are meant.
		options.Direct3D.Shift.Explicit = true
	}
	return nil
}

// definitions turns a list of NAME or NAME=VALUE into a map.
func definitions(list []string) map[string]string {
	values := map[string]string{}
	for _, definition := range list {
		name, value, _ := strings.Cut(definition, "=")
		values[name] = value
	}
	return values
}
