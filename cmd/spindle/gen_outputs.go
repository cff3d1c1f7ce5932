package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
	"github.com/spindle-gpu/spindle/gen"
)

// parseOutputs reads the values of --emit.
func (f *genFlags) parseOutputs() error {
	for _, word := range f.emit {
		language, version, _ := strings.Cut(word, ":")
		output := spindle.Output{Language: spindle.Language(language), Version: version}
		if !slices.Contains(outputLanguages(), output.Language) {
			return fmt.Errorf("--emit takes %s, not %q", strings.Join(texts(outputLanguages()), ", "), language)
		}
		if err := checkVersion(output); err != nil {
			return err
		}
		if !slices.Contains(f.outputs, output) {
			f.outputs = append(f.outputs, output)
		}
	}
	return nil
}

// shadersOf compiles one input for the Go file. That gives one shader, unless there is a preset: it numbers the
// resources of each entry point for itself, and so each gets a module of its own.
func (f *genFlags) shadersOf(b *build, file string, input files.Input) ([]gen.Shader, error) {
	if b.takesAsItIs(input) && len(f.outputs) == 0 {
		module, err := b.load(file, input)
		return []gen.Shader{{File: input.Name, Module: module}}, err
	}

	options := b.optionsFor(file, input)
	var entries []spindle.EntryPoint
	if options.Bindings.Preset != "" {
		plain := options
		plain.Bindings = spindle.BindingMap{}
		module, err := spindle.Compile(input.Name, input.Data, plain)
		if err != nil {
			return nil, err
		}
		entries = module.Reflection().EntryPoints
	}
	if len(entries) <= 1 {
		shader, err := f.shaderOf(input, options)
		return []gen.Shader{shader}, err
	}

	shaders := make([]gen.Shader, len(entries))
	for i, entry := range entries {
		shader, err := f.shaderOf(input, onlyEntry(options, entry))
		if err != nil {
			return nil, err
		}
		extension := filepath.Ext(input.Name)
		shader.File = strings.TrimSuffix(input.Name, extension) + "." + entry.Name + extension
		shaders[i] = shader
	}
	return shaders, nil
}

func onlyEntry(options spindle.Options, entry spindle.EntryPoint) spindle.Options {
	options.Entry = entry.Name
	options.Stage = entry.Stage
	return options
}

// shaderOf compiles an input, and translates each of its entry points to each output.
func (f *genFlags) shaderOf(input files.Input, options spindle.Options) (gen.Shader, error) {
	module, err := spindle.Compile(input.Name, input.Data, options)
	if err != nil {
		return gen.Shader{}, err
	}
	shader := gen.Shader{File: input.Name, Module: module}

	// These have had their effect on the module.
	options.Profile = spindle.Profile{}
	options.KeepFunctions = false
	options.DebugInfo = false
	options.OmitSource = false

	entries := module.Reflection().EntryPoints
	for _, output := range f.outputs {
		options := options
		options.Debug = options.Debug && output.Language != spindle.WGSL
		for _, entry := range entries {
			if len(entries) > 1 {
				options = onlyEntry(options, entry)
			}
			translation, err := spindle.Translate(input.Name, input.Data, output, options)
			if err != nil {
				return gen.Shader{}, err
			}
			shader.Translations = append(shader.Translations, translation)
		}
	}
	return shader, nil
}
