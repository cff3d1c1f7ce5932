package spindle

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/spindle-gpu/spindle/internal/driver"
	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/spv"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// run is what every function that takes a shader shares. It checks the options, has the driver do a task, and returns
// the warnings or an error. If there is no error it calls take, since the result is good only until run returns.
func run(
	ctx context.Context, name string, src []byte, options *Options,
	task func(*driver.Compiler), take func(*driver.Job, *driver.Result),
) (warnings []Diagnostic, err error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	c := driver.Acquire()
	defer c.Release()
	if err := options.fill(&c.Job, name, src); err != nil {
		return nil, err
	}
	result, err := c.Run(ctx, task)
	if err != nil {
		return nil, publicError(name, err)
	}
	warnings, err = outcome(c.Job.File, result.Diagnostics, options.WarningsAsErrors)
	if err == nil && take != nil {
		take(&c.Job, result)
	}
	return warnings, err
}

// publicError turns an error of the driver's into an [*Error], unless it is the context's.
func publicError(name string, err error) error {
	if wrong, ok := errors.AsType[*front.OptionsError](err); ok {
		return failure(InvalidOptions, name, "%s", wrong.Message)
	}
	if fault, ok := errors.AsType[*driver.Fault](err); ok {
		e := failure(InternalFault, name, "internal fault in spindle, which is no fault of the shader's: %v", fault)
		advice := "please report it, with the shader and this:\n" + string(fault.Stack)
		e.Diagnostics[0].Notes = []Note{{Message: advice}}
		return e
	}
	return err
}

// fill checks the options for a shader, and converts them into an empty job.
func (o *Options) fill(job *driver.Job, name string, src []byte) (err error) {
	job.Language, err = chooseLanguage(name, src, o.Language)
	if err != nil {
		return err
	}
	if err := o.refuseIgnored(name, Language(job.Language.Name)); err != nil {
		return err
	}
	target, ok := spirv.TargetNamed(string(cmp.Or(o.Target, Vulkan11)))
	if !ok {
		return unknown(name, "target", o.Target, Targets())
	}
	if o.Target == "" && job.Language == driver.SPIRV {
		if own, ok := spv.OwnTarget(src); ok {
			target = own
		}
	}
	job.Target = target
	job.Stage = spirv.StageNamed(string(o.Stage))
	if o.Stage != "" && job.Stage == spirv.NoStage {
		return unknown(name, "stage", o.Stage, Stages())
	}
	job.Device, err = o.Profile.resolve(name)
	if err != nil {
		return err
	}
	job.Overrides, err = parseOverrides(name, o.Overrides)
	if err != nil {
		return err
	}
	if err := o.Bindings.fill(&job.Bindings, name); err != nil {
		return err
	}

	job.Entry = o.Entry
	job.FS = o.FS
	job.IncludeDirs = o.IncludeDirs
	job.NoBoundsChecks = o.NoBoundsChecks
	job.NoWorkgroupZeroing = o.NoWorkgroupZeroing
	job.FlipY = o.FlipY
	job.RemapZ = o.RemapZ
	job.NaNClamp = o.NaNClamp
	job.Optimize = o.Optimize
	job.KeepResources = o.KeepResources || o.Bindings.Preset != ""
	job.AfterPass = o.AfterPass
	job.Debug = o.Debug
	job.DebugInfo = o.DebugInfo
	job.OmitSource = o.OmitSource
	job.KeepNames = o.KeepNames
	job.SourceMap = o.SourceMap

	switch job.Language {
	case driver.WESL:
		job.WESL = o.weslOptions()
	case driver.GLSL:
		err = o.fillGLSL(&job.GLSL, name)
	case driver.HLSL:
		err = o.fillHLSL(&job.HLSL, name)
	case driver.DXBC, driver.DXIL:
		err = o.fillDirect3D(&job.Direct3D, name)
	case driver.Maxwell:
		o.fillMaxwell(job)
	}
	if err != nil {
		return err
	}

	if err := o.fillRules(job, name); err != nil {
		return err
	}

	if shared, ok := o.FS.(*sharedFS); ok {
		shared.fill(job)
	}

	if len(src) > source.MaxSize {
		return failure(InvalidShader, name, "the file is larger than the limit of %d bytes", source.MaxSize)
	}
	job.Bytes = src
	isAssembly := job.Language == driver.SPIRV && spv.IsAssembly(name, src)
	if job.Language.IsBinary() && !isAssembly {
		job.File = source.NewFile(name, nil)
	} else {
		job.File = source.NewFile(name, src)
	}
	return nil
}

// parseOverrides reads the value of each override.
func parseOverrides(name string, texts map[string]string) (map[string]front.Number, error) {
	if len(texts) == 0 {
		return nil, nil
	}
	numbers := make(map[string]front.Number, len(texts))
	for _, key := range slices.Sorted(maps.Keys(texts)) {
		number, ok := front.ParseNumber(texts[key])
		if !ok {
			return nil, failure(InvalidOptions, name, "the value %s for the override %s is not a number, true or false",
				source.Quote(texts[key]), source.Quote(key))
		}
		numbers[key] = number
	}
	return numbers, nil
}

// unknown returns the error for an option whose value is none of those that it can have.
func unknown[T ~string](name, what string, given T, known []T) *Error {
	return failure(InvalidOptions, name,
		"unknown %s %s; it must be %s", what, source.Quote(string(given)), source.List(texts(known), "or"))
}

func texts[T ~string](values []T) []string {
	list := make([]string, len(values))
	for i, value := range values {
		list[i] = string(value)
	}
	return list
}
