package dropin

// This file has what glslc and glslang do with HLSL.

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
)

func hasHLSLExtension(file string) bool { return strings.EqualFold(filepath.Ext(file), ".hlsl") }

// checkHLSL fails if the arguments do not suit HLSL.
func (g *glslang) checkHLSL() error {
	switch {
	case !g.binary && !g.preprocess:
		return errors.New("HLSL needs -V or -E")
	case g.terminates:
		return unsupported("--discard-is-terminate with HLSL")
	case g.linkOptions.RequireOutputs:
		return unsupported("--validate-io with HLSL")
	}
	for i, file := range g.inputs {
		hasSameStage := func(other string) bool { return g.stageOf(other) == g.stageOf(file) }
		switch {
		case !g.readsHLSL && !hasHLSLExtension(file):
			return fmt.Errorf("%s is GLSL, which cannot be linked with HLSL", file)
		case g.binary && slices.ContainsFunc(g.inputs[:i], hasSameStage):
			return fmt.Errorf("%s is a second file for its stage, and HLSL cannot be linked", file)
		}
	}
	return nil
}

func (g *glslang) isHLSL() bool {
	return g.readsHLSL || slices.ContainsFunc(g.inputs, hasHLSLExtension)
}

// compileHLSL compiles each input by itself, and returns what is to be written of the modules.
func (g *glslang) compileHLSL(printer *console.Printer) ([]files.Output, error) {
	compiled := make([]*spindle.Module, len(g.inputs))
	_, err := printer.Each(g.set, g.inputs, func(i int, input files.Input) (console.Result, error) {
		module, err := spindle.Compile(input.Name, input.Data, g.optionsFor(i, input))
		if err != nil {
			return console.Result{}, err
		}
		compiled[i] = module
		return console.Result{Warnings: module.Warnings()}, nil
	})
	if err != nil {
		return nil, compileStatus(err)
	}
	modules := map[spindle.Stage]*spindle.Module{}
	for i, module := range compiled {
		modules[g.stageOf(g.inputs[i])] = module
	}
	return g.outputsOfStages(modules)
}
