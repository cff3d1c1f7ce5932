package spindle

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/spindle-gpu/spindle/internal/driver"
	"github.com/spindle-gpu/spindle/internal/link"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Shader is one file of a program, with what [Compile] would take for it.
type Shader struct {
	Name    string
	Source  []byte
	Options Options
}

// LinkOptions say how strictly stages are compared.
type LinkOptions struct {
	// RequireOutputs makes it an error for a stage to use an input that the stage before it has no output for.
	RequireOutputs bool
}

// A Program is a set of stages that fit together.
type Program struct {
	// Modules has one for each stage, or none under [OpenGLRules].
	Modules  map[Stage]*Module
	Warnings []Diagnostic
}

// Link compiles GLSL shaders as one program. The files of one stage become one module, with the options of the first of
// them: they share global variables and blocks by name, and one may call a function whose body is in another. Each
// stage's inputs must agree with the outputs of the same names in the stage before it, and resources with those of
// the same names in every stage. Under [RelaxedRules] every stage has the same layout of the gathered blocks.
//
// A file's stage is that of its options, or else of its name. An error is always an [*Error].
func Link(shaders []Shader, options LinkOptions) (*Program, error) {
	stages, err := groupByStage(shaders)
	if err != nil {
		return nil, err
	}
	defer func() {
		for _, s := range stages {
			s.release()
		}
	}()

	// Gathered blocks are laid out only once every stage has told its members.
	gathers := len(stages) > 1 && shaders[0].Options.Rules == RelaxedRules
	task := driver.Compile
	if gathers || shaders[0].Options.Rules == OpenGLRules {
		task = driver.Check
	}
	if err := stages.run(task, nil); err != nil {
		return nil, err
	}
	interfaces := stages.interfaces()
	if mismatches := link.Check(interfaces, options.RequireOutputs); len(mismatches) > 0 {
		return nil, stages.mismatchError(mismatches)
	}
	if gathers {
		if err := stages.run(driver.Compile, link.Gathered(interfaces)); err != nil {
			return nil, err
		}
	}
	return stages.program(), nil
}

// A linkedStage is the files of one stage, and what the last task made of them.
type linkedStage struct {
	stage spirv.Stage
	files []Shader

	compiler *driver.Compiler
	result   *driver.Result
	warnings []Diagnostic
}

// linkedStages are in the order of the pipeline.
type linkedStages []*linkedStage

func groupByStage(shaders []Shader) (linkedStages, error) {
	if len(shaders) == 0 {
		return nil, failure(InvalidOptions, "", "there is no shader to link")
	}
	var stages linkedStages
	for _, shader := range shaders {
		options := &shader.Options
		options.Stage = cmp.Or(options.Stage, StageOf(shader.Name))
		switch {
		case cmp.Or(options.Language, LanguageOf(shader.Name, shader.Source)) != GLSL:
			return nil, failure(InvalidOptions, shader.Name, "only GLSL can be linked")
		case options.Stage == "":
			return nil, failure(InvalidOptions, shader.Name, "the stage is not given, and the name does not tell it")
		case options.Rules != shaders[0].Options.Rules:
			return nil, failure(InvalidOptions, shader.Name, "all the shaders of a program must have the same rules")
		}
		stage := spirv.StageNamed(string(options.Stage))
		if stages.find(stage) == nil {
			stages = append(stages, &linkedStage{stage: stage})
		}
		group := stages.find(stage)
		group.files = append(group.files, shader)
	}
	slices.SortFunc(stages, func(a, b *linkedStage) int { return link.Order(a.stage, b.stage) })
	return stages, nil
}

func (stages linkedStages) find(stage spirv.Stage) *linkedStage {
	for _, s := range stages {
		if s.stage == stage {
			return s
		}
	}
	return nil
}

// run does a task with every stage. If that fails, the errors that files have by themselves come first.
func (stages linkedStages) run(task func(*driver.Compiler), gathered []link.Variable) error {
	var linked *Error
	for _, s := range stages {
		linked = merge(linked, s.run(task, gathered))
	}
	if linked == nil {
		return nil
	}
	var alone *Error
	for _, s := range stages {
		for _, file := range s.files {
			_, err := run(context.Background(), file.Name, file.Source, &file.Options, driver.CheckUnit, nil)
			alone = merge(alone, err)
		}
	}
	if alone != nil {
		return alone
	}
	linked.InLinking = linked.Kind == InvalidShader
	return linked
}

// merge adds an error's diagnostics to those of an earlier one, which may be nil.
func merge(earlier *Error, err error) *Error {
	later, ok := errors.AsType[*Error](err)
	if !ok || earlier == nil {
		return cmp.Or(earlier, later)
	}
	earlier.Kind = max(earlier.Kind, later.Kind)
	earlier.Diagnostics = append(earlier.Diagnostics, later.Diagnostics...)
	return earlier
}

func (s *linkedStage) run(task func(*driver.Compiler), gathered []link.Variable) (err error) {
	s.release()
	s.compiler = driver.Acquire()
	job := &s.compiler.Job
	first := &s.files[0]
	if err := first.Options.fill(job, first.Name, first.Source); err != nil {
		return err
	}
	job.GLSL.Linked = true
	size := len(first.Source)
	for _, file := range s.files[1:] {
		size += len(file.Source)
		if size > source.MaxSize {
			return failure(InvalidShader, file.Name, "the stage is larger than the limit of %d bytes", source.MaxSize)
		}
		job.GLSL.Units = append(job.GLSL.Units, source.NewFile(file.Name, file.Source))
	}
	if job.GLSL.Relaxed != nil {
		job.GLSL.Relaxed.Gathered = gathered
	}
	s.result, err = s.compiler.Run(context.Background(), task)
	if err != nil {
		return publicError(first.Name, err)
	}
	s.warnings, err = outcome(job.File, s.result.Diagnostics, first.Options.WarningsAsErrors)
	return err
}

func (s *linkedStage) release() {
	if s.compiler != nil {
		s.compiler.Release()
	}
}

func (stages linkedStages) interfaces() []link.Interface {
	var all []link.Interface
	for _, s := range stages {
		all = append(all, s.result.Interface)
	}
	return all
}

func (stages linkedStages) mismatchError(mismatches []link.Mismatch) *Error {
	diagnose := func(stage spirv.Stage, at source.Span, message string) Diagnostic {
		reported := []*source.Diagnostic{{Severity: source.Warning, Span: at, Message: message}}
		located, _ := outcome(stages.find(stage).compiler.Job.File, reported, false)
		return located[0]
	}
	e := &Error{Kind: InvalidShader, InLinking: true}
	for _, m := range mismatches {
		d := diagnose(m.Stage, m.At, m.Message)
		d.Severity = SeverityError
		if m.Note != "" {
			twin := diagnose(m.OtherStage, m.OtherAt, m.Note)
			d.Notes = append(d.Notes, Note{Location: twin.Location, Message: twin.Message})
		}
		e.Diagnostics = append(e.Diagnostics, d)
	}
	return e
}

func (stages linkedStages) program() *Program {
	p := &Program{Modules: map[Stage]*Module{}}
	for _, s := range stages {
		p.Warnings = append(p.Warnings, s.warnings...)
		if s.result.Words != nil {
			m := &Module{warnings: s.warnings}
			m.take(&s.compiler.Job, s.result)
			p.Modules[Stage(s.stage.String())] = m
		}
	}
	return p
}
