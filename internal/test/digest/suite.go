package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"github.com/spindle-gpu/spindle"
)

// A testCase is a line of a suite's cases.jsonl, with its input read and its arguments parsed.
type testCase struct {
	ID     string
	File   string
	Source *string // the input, if the suite has no file for it
	Args   []string
	Target spindle.Target
	Check  bool // whether the case wants only the language's verdict

	name    string
	text    []byte
	options spindle.Options
}

// forEachCase visits the cases of a suite in order. The suite is a folder or an archive.
func forEachCase(path string, visit func(*testCase)) error {
	suite, isArchive := strings.CutSuffix(filepath.Base(path), ".tar.xz")
	if isArchive {
		folder, err := os.MkdirTemp("", suite)
		if err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(folder) }()
		if output, err := exec.Command("tar", "-xf", path, "-C", folder).CombinedOutput(); err != nil {
			return fmt.Errorf("unpacking %s: %w: %s", path, err, output)
		}
		path = folder
	}

	lines, err := os.ReadFile(filepath.Join(path, "cases.jsonl"))
	if err != nil {
		return err
	}
	for line := range strings.Lines(string(lines)) {
		var c testCase
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			return fmt.Errorf("%s: %w", suite, err)
		}
		c.name = suite + ":" + c.ID
		if err := c.load(path); err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
		visit(&c)
	}
	return nil
}

// load reads the case's input from the suite's folder, and turns its arguments into options.
func (c *testCase) load(folder string) (err error) {
	c.options = spindle.Options{Target: c.Target, FS: os.DirFS(folder)}
	if err := parseArguments(c.Args, &c.options); err != nil {
		return err
	}
	if c.Source != nil {
		c.text = []byte(*c.Source)
		return nil
	}
	c.text, err = os.ReadFile(filepath.Join(folder, c.File))
	return err
}

// parseArguments takes those flags of the command that the suites use.
func parseArguments(args []string, options *spindle.Options) error {
	var flags pflag.FlagSet
	flags.StringVar((*string)(&options.Language), "lang", "", "")
	flags.StringVar((*string)(&options.Stage), "stage", "", "")
	flags.StringVar(&options.Entry, "entry", "", "")
	flags.BoolVar(&options.AutoBind, "auto-bind", false, "")
	flags.BoolVar(&options.AutoLocate, "auto-locate", false, "")
	flags.BoolVarP(&options.Optimize, "optimize", "O", false, "")
	flags.StringArrayVarP(&options.IncludeDirs, "include-dir", "I", nil, "")
	macros := flags.StringArrayP("define", "D", nil, "")
	overrides := flags.StringArray("override", nil, "")
	shifts := flags.StringToInt("shift", nil, "")
	if err := flags.Parse(args); err != nil {
		return err
	}

	options.Macros = definitions(*macros)
	options.Overrides = definitions(*overrides)
	shift := func(class string) uint32 { return uint32((*shifts)[class]) }
	options.Direct3D.Shift = spindle.RegisterShift{
		B: shift("b"), T: shift("t"), S: shift("s"), U: shift("u"), Counter: shift("counter"),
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

// run checks or compiles the case, as it asks.
func (c *testCase) run(options spindle.Options) (module []byte, warnings []spindle.Diagnostic, err error) {
	if c.Check {
		warnings, err = spindle.Check(c.File, c.text, options)
		return nil, warnings, err
	}
	m, err := spindle.Compile(c.File, c.text, options)
	if err != nil {
		return nil, nil, err
	}
	return m.Bytes(), m.Warnings(), nil
}
