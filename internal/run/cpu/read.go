package cpu

import (
	"context"
	"errors"
	"slices"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/spv"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A reading is the IR of one entry point. The position of an instruction is its offset in the module.
type reading struct {
	*ir.Module
	// These two are only for checks.
	language spirv.SourceLanguage
	lines    *source.Ancestry
}

// read optimizes the IR unless it is for checks, which must see it as it is written, and with its names.
func read(ctx context.Context, shader run.Shader, stage spirv.Stage, isForChecks bool) reading {
	target, _ := spirv.TargetNamed("vulkan1.4")
	m := new(ir.Module)
	m.Reset()
	m.Stop = ctx.Done()
	m.Debug = isForChecks
	file := new(source.File)
	result := new(spv.Frontend).Translate(&front.Job{
		Module: m,
		Log:    new(source.Log),
		File:   file,
		Bytes:  spirv.Bytes(withoutIDs(shader.Module)),
		Target: target,
		Entry:  shader.Entry,
		Stage:  stage,
	})
	if !isForChecks {
		new(pass.Optimizer).Optimize(m, pass.Options{Target: target})
	}
	return reading{Module: m, language: result.Language, lines: file.Ancestry}
}

// withoutIDs returns a module in which no constant has an ID to be specialized by, so that the reader folds them all.
// Every other instruction keeps its offset.
func withoutIDs(module []uint32) []uint32 {
	module = slices.Clone(module)
	split, err := spirv.Split(module)
	if err != nil {
		return module // The reader says what is wrong.
	}
	for _, inst := range split.Instructions {
		if inst.Op == spirv.OpDecorate && len(inst.Words) > 1 && inst.Words[1] == uint32(spirv.DecorationSpecId) {
			for i := range 1 + len(inst.Words) {
				module[inst.Offset/4+i] = 1<<16 | uint32(spirv.OpNop)
			}
		}
	}
	return module
}

func errorOf(abort *source.Abort) error {
	if abort.Severity == source.Unsupported {
		return run.Unsupported("%s", abort.Message)
	}
	return errors.New("the module is invalid: " + abort.Message)
}
