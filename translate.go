package spindle

import (
	"context"
	"slices"

	"github.com/spindle-gpu/spindle/internal/driver"
)

// The languages that a shader can be translated to, besides [GLSL], [HLSL] and [WGSL].
const (
	MSL  Language = "msl"  // the Metal Shading Language
	ESSL Language = "essl" // GLSL for OpenGL, OpenGL ES and WebGL 2; as an output, GLSL is for Vulkan
)

// An Output is a language that a shader is translated to.
type Output struct {
	Language Language `json:"language,omitzero"`
	// Version is one of those that [Outputs] lists for the language. If it is empty, it is the language's default.
	Version string `json:"version,omitzero"`
}

// Outputs lists each language that [Translate] writes, first without a version and then with each that it has.
func Outputs() []Output {
	var list []Output
	for _, output := range driver.Outputs {
		list = append(list, Output{Language: Language(output.Name)})
		for _, version := range output.Versions {
			list = append(list, Output{Language: Language(output.Name), Version: version})
		}
	}
	return list
}

// Extension returns how the name of a file in the language ends, such as ".metal", or "" for an unknown language.
func (o Output) Extension() string {
	if output := driver.OutputNamed(string(o.Language)); output != nil {
		return output.Extension
	}
	return ""
}

// Translate turns a shader into text in another language. The name is as for [Compile]. An error is always an
// [*Error], whose kind is [Unsupported] if the language cannot express the shader.
func Translate(name string, src []byte, output Output, options Options) (*Translation, error) {
	return TranslateContext(context.Background(), name, src, output, options)
}

// TranslateContext is [Translate], but gives up soon after the context ends, and then returns the context's error.
func TranslateContext(
	ctx context.Context, name string, src []byte, output Output, options Options,
) (*Translation, error) {
	backEnd, err := output.backEnd(name)
	if err != nil {
		return nil, err
	}
	if err := options.refuseIgnoredByText(name, output.Language); err != nil {
		return nil, err
	}
	task := func(c *driver.Compiler) {
		c.Job.Output = backEnd
		c.Job.OutputVersion = output.Version
		driver.Translate(c)
	}
	t := Translation{Output: output}
	t.Warnings, err = run(ctx, name, src, &options, task, t.take)
	if err != nil {
		return nil, err
	}
	return &t, nil
}

// backEnd checks the output, and returns what writes it.
func (o Output) backEnd(name string) (*driver.Output, error) {
	backEnd := driver.OutputNamed(string(o.Language))
	switch {
	case backEnd == nil:
		var languages []Language
		for _, output := range driver.Outputs {
			languages = append(languages, Language(output.Name))
		}
		return nil, unknown(name, "output language", o.Language, languages)
	case o.Version != "" && len(backEnd.Versions) == 0:
		return nil, failure(InvalidOptions, name, "the output language %s has no versions to choose from", o.Language)
	case o.Version != "" && !slices.Contains(backEnd.Versions, o.Version):
		return nil, unknown(name, "version of "+backEnd.Name, o.Version, backEnd.Versions)
	}
	return backEnd, nil
}

// refuseIgnoredByText fails if an option is set that text in a language has no use for.
func (o *Options) refuseIgnoredByText(name string, language Language) error {
	var field string
	switch {
	case !isUnset(&o.Profile):
		field = "Profile"
	case o.Debug && language == WGSL:
		return failure(InvalidOptions, name, "the option Debug adds #line to a text, and WGSL has no such directive")
	case o.DebugInfo:
		field = "DebugInfo"
	case o.OmitSource:
		field = "OmitSource"
	case o.KeepFunctions:
		field = "KeepFunctions"
	default:
		return nil
	}
	return failure(InvalidOptions, name, "the option %s is only for SPIR-V, and the output is text", field)
}
