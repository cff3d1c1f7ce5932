package shaderc

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spindle-gpu/spindle"
)

// A Job is the arguments of one of libshaderc's compiles.
type Job struct {
	Name, Entry string
	Source      []byte
	Kind        Kind
	Options     *Options
}

// A Result is a shaderc_compilation_result_t.
type Result struct {
	Status           Status
	Output           []byte
	Messages         string
	Errors, Warnings int
}

// A Status is a shaderc_compilation_status.
type Status int

// The statuses that Spindle gives.
const (
	Success            Status = 0
	InvalidStage       Status = 1
	CompilationError   Status = 2
	InternalError      Status = 3
	InvalidAssembly    Status = 5
	ConfigurationError Status = 8
)

var errNoStage = errors.New("the shader's kind names no stage, and no '#pragma shader_stage' does")

// Binary is shaderc_compile_into_spv.
func (j *Job) Binary() Result {
	options, spirv, err := j.libraryOptions()
	if err == nil {
		options.Stage, err = j.stage(options)
	}
	if err != nil {
		return j.failure(err, CompilationError)
	}
	return j.compile(options, spirv, CompilationError)
}

// Assembly is shaderc_compile_into_spv_assembly.
func (j *Job) Assembly() Result {
	result := j.Binary()
	if result.Status != Success {
		return result
	}
	listing, err := spindle.Disassemble(j.Name, result.Output)
	if err != nil {
		return j.failure(err, InternalError)
	}
	result.Output = []byte(listing)
	return result
}

// Preprocessed is shaderc_compile_into_preprocessed_text.
func (j *Job) Preprocessed() Result {
	options, _, err := j.libraryOptions()
	if err != nil {
		return j.failure(err, CompilationError)
	}
	expanded, err := spindle.Preprocess(j.Name, j.Source, options)
	if err != nil {
		return j.failure(err, CompilationError)
	}
	return j.result(Success, []byte(expanded.Text), expanded.Warnings)
}

// Assembled is shaderc_assemble_into_spv. Of the options, only the target matters.
func (j *Job) Assembled() Result {
	target, spirv, err := j.Options.target()
	if err != nil {
		return j.failure(err, InvalidAssembly)
	}
	return j.compile(spindle.Options{Language: spindle.SPIRV, Target: target, KeepNames: true}, spirv, InvalidAssembly)
}

func (j *Job) compile(options spindle.Options, spirv string, ifWrong Status) Result {
	const boundWord = 3 // of the header
	module, err := spindle.Compile(j.Name, j.Source, options)
	if err != nil {
		return j.failure(err, ifWrong)
	}
	if limit := j.Options.MaxIDBound; options.Optimize && limit != 0 && module.Words()[boundWord] > limit {
		return j.failure(fmt.Errorf("%smax_id_bound: the module needs more than %d IDs", setter, limit), ifWrong)
	}
	return j.result(Success, Binary(module, spirv), module.Warnings())
}

// libraryOptions returns those for the job's language, with the stage that its kind names.
func (j *Job) libraryOptions() (options spindle.Options, spirv string, err error) {
	if !inRange(int(j.Kind), len(kinds)) {
		return options, "", errNoStage
	}
	options, spirv, err = j.Options.library()
	options.Stage = kinds[j.Kind].stage
	if j.Options.Language == languageHLSL {
		options = ForHLSL(options, options.Stage, j.Entry).For(spindle.HLSL)
		options.HLSL.Use16BitTypes = j.Options.Use16BitTypes
	}
	return options, spirv, err
}

// stage returns the stage to compile for. It is empty where a pragma gives it, since the library then reads that.
func (j *Job) stage(options spindle.Options) (spindle.Stage, error) {
	if kinds[j.Kind].isDefault && options.Language == spindle.GLSL {
		expanded, err := spindle.Preprocess(j.Name, j.Source, options)
		if err != nil || strings.Contains(expanded.Text, "#pragma shader_stage(") {
			return "", err
		}
	}
	if options.Stage == "" {
		return "", errNoStage
	}
	return options.Stage, nil
}

// failure returns the result for an error. The status is for one that blames the shader.
func (j *Job) failure(err error, ifWrong Status) Result {
	failure, ok := errors.AsType[*spindle.Error](err)
	switch {
	case errors.Is(err, errNoStage):
		return Failure(InvalidStage, j.Name, err.Error())
	case !ok:
		return Failure(ConfigurationError, j.Name, err.Error())
	}
	statuses := map[spindle.ErrorKind]Status{
		spindle.InvalidOptions: ConfigurationError,
		spindle.InternalFault:  InternalError,
	}
	return j.result(cmp.Or(statuses[failure.Kind], ifWrong), nil, failure.Diagnostics)
}

// Failure returns a result with one error, which is about no line.
func Failure(status Status, name, message string) Result {
	return Result{Status: status, Messages: fmt.Sprintf("%s: error: %s\n", name, message), Errors: 1}
}

// result writes each diagnostic as "FILE:LINE: error: MESSAGE", which is the form that programs parse.
func (j *Job) result(status Status, output []byte, diagnostics []spindle.Diagnostic) Result {
	result := Result{Status: status, Output: output}
	var messages strings.Builder
	for _, d := range diagnostics {
		switch {
		case d.Severity == spindle.SeverityError:
			result.Errors++
		case j.Options.SuppressWarnings:
			continue
		case d.Severity == spindle.SeverityWarning:
			result.Warnings++
		}
		messages.WriteString(d.File)
		if d.Line != 0 {
			fmt.Fprintf(&messages, ":%d", d.Line)
		}
		fmt.Fprintf(&messages, ": %s: %s\n", d.Severity, d.Message)
	}
	result.Messages = messages.String()
	return result
}
