package dropin

// This file has what glslang does with its files as one program, and the flags of the relaxed rules.

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
)

// link takes all the inputs as one program, and returns what is to be written of its modules.
func (g *glslang) link(printer *console.Printer) ([]files.Output, error) {
	program, err := printer.Link(g.set, g.inputs, g.optionsFor, g.linkOptions)
	if failure, ok := errors.AsType[*spindle.Error](err); ok {
		status := compileStatus(printer.Report(err))
		if failure.InLinking {
			status = failedLink
		}
		return nil, status
	}
	if err != nil {
		return nil, err
	}
	return g.outputsOfStages(program.Modules)
}

// outputsOfStages returns the files of the modules, and then that of their dependencies if it is asked for.
func (g *glslang) outputsOfStages(modules map[spindle.Stage]*spindle.Module) ([]files.Output, error) {
	var outputs []files.Output
	var rules []byte
	for _, stage := range spindle.Stages() {
		module := modules[stage]
		if module == nil {
			continue
		}
		inputs := slices.DeleteFunc(slices.Clone(g.inputs), func(file string) bool { return g.stageOf(file) != stage })
		made, err := g.outputsOf(module, stage, inputs[0])
		if err != nil {
			return nil, err
		}
		outputs = append(outputs, made...)
		if g.depfile != "" {
			rule, err := files.Rule(made[0].Name, inputs[0], slices.Concat(inputs[1:], module.Includes()))
			if err != nil {
				return nil, err
			}
			rules = append(rules, rule...)
		}
	}
	if g.depfile != "" {
		outputs = append(outputs, files.Output{Name: g.depfile, Data: rules, Of: "the dependencies"})
	}
	return outputs, nil
}

// parseRelaxed reads a flag that places what -R gathers, with its values. It reports whether the flag is one.
func (g *glslang) parseRelaxed(flag string) (isOne bool, err error) {
	var values []string
	take := func(n int) bool {
		g.relaxedFlag = flag
		if len(g.args) < n {
			err = fmt.Errorf("the flag %s needs %d values", flag, n)
			return false
		}
		for range n {
			values = append(values, g.next())
		}
		return true
	}
	number := func(text string) uint32 {
		n, wrong := strconv.ParseUint(text, 10, 32)
		if wrong != nil {
			err = badValue(flag, text)
		}
		return uint32(n)
	}
	relaxed := &g.options.Relaxed
	switch flag {
	case "--set-default-uniform-block", "--sdub":
		if take(3) {
			relaxed.UniformBlock = values[0]
			relaxed.UniformSet = number(values[1])
			relaxed.UniformBinding = new(number(values[2]))
		}
	case "--set-atomic-counter-block", "--sacb":
		if take(2) {
			relaxed.CounterBlock = values[0]
			relaxed.CounterSet = number(values[1])
		}
	case "--set-block-storage", "--sbs":
		if relaxed.Storage == nil {
			relaxed.Storage = map[string]string{}
		}
		if take(2) {
			relaxed.Storage[values[0]] = values[1]
		}
	default:
		return false, nil
	}
	return true, err
}
