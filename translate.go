package spindle

import (
	"context"

	"github.com/spindle-gpu/spindle/internal/driver"
)

// An Output says which language a shader is translated to.
type Output struct {
	// Language is "glsl".
	Language Language
	// Version is that of the language. If it is empty, it is the language's default.
	Version string
}

// A Translation is a shader in another language.
type Translation struct {
	Text     string
	Includes []string
	Warnings []Diagnostic
}

// Translate turns a shader into text in another language. An error is always an [*Error].
func Translate(name string, src []byte, output Output, options Options) (*Translation, error) {
	to := driver.OutputNamed(string(output.Language))
	if to == nil {
		return nil, failure(InvalidOptions, name, "unknown output %q", output.Language)
	}
	task := func(c *driver.Compiler) {
		c.Job.Output = to
		c.Job.OutputVersion = output.Version
		driver.Translate(c)
	}
	var t Translation
	take := func(_ *driver.Job, result *driver.Result) {
		t.Text = result.Translation.Text
		t.Includes = result.Includes
	}
	warnings, err := run(context.Background(), name, src, &options, task, take)
	if err != nil {
		return nil, err
	}
	t.Warnings = warnings
	return &t, nil
}
