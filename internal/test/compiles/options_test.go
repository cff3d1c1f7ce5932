package compiles

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/samples"
)

func TestEveryOptionHasAnEffect(t *testing.T) {
	for field := range reflect.TypeFor[spindle.Options]().Fields() {
		isOfField := func(e samples.Effect) bool { return e.Field == field.Name }
		if field.IsExported() && !slices.ContainsFunc(samples.Effects, isOfField) {
			t.Errorf("samples.Effects has no row for Options.%s", field.Name)
		}
	}
}

func TestEveryOptionWithEveryLanguage(t *testing.T) {
	files := fstest.MapFS{}
	for name, text := range samples.Files {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	for _, effect := range samples.Effects {
		with := effect.Options
		with.FS = files
		without := with
		fieldOf(&without, effect.Field).SetZero()

		for _, language := range spindle.Languages() {
			t.Run(effect.Field+"/"+string(language), func(t *testing.T) {
				switch {
				case slices.Contains(effect.Languages, language):
					name, src := effect.Input(language)
					effect.Check(t, outcomeOf(name, src, with), outcomeOf(name, src, without))
				case !samples.Takes(language, effect.Field):
					var alone spindle.Options
					fieldOf(&alone, effect.Field).Set(fieldOf(&with, effect.Field))
					wantRefusal(t, language, alone, effect.Field)
				}
			})
		}
	}
}

func fieldOf(options *spindle.Options, name string) reflect.Value {
	return reflect.ValueOf(options).Elem().FieldByName(name)
}

// outcomeOf returns as text all that a compile gives.
func outcomeOf(name string, src []byte, options spindle.Options) string {
	var out strings.Builder
	if options.AfterPass != nil {
		options.AfterPass = func(pass string, _ fmt.Stringer) { fmt.Fprintln(&out, "after", pass) }
	}
	module, err := spindle.Compile(name, src, options)
	if err != nil {
		return err.Error()
	}
	if sourceMap := module.SourceMap(); sourceMap != nil {
		fmt.Fprintln(&out, "mapped instructions:", len(sourceMap.Instructions))
	}
	listed, err := spindle.Disassemble(name, module.Bytes())
	if err != nil {
		return err.Error()
	}
	return out.String() + listed
}

// wantRefusal checks that a language refuses a field by name, and that Options.For takes the field out.
func wantRefusal(t *testing.T, language spindle.Language, options spindle.Options, field string) {
	t.Helper()
	name, src := samples.Shader(language)
	_, err := spindle.Compile(name, src, options)
	wantError(t, err, spindle.InvalidOptions, "the option "+field)
	_, err = spindle.Check(name, src, options)
	wantError(t, err, spindle.InvalidOptions, "the option "+field)
	if _, err := spindle.Compile(name, src, options.For(language)); err != nil {
		t.Errorf("after Options.For: %v", err)
	}
}

func TestWhatIsEmptyIsNoOption(t *testing.T) {
	options := spindle.Options{
		Overrides:   map[string]string{},
		IncludeDirs: []string{},
		Macros:      map[string]string{},
		Relaxed:     spindle.RelaxedOptions{Storage: map[string]string{}},
		Bindings:    spindle.BindingMap{Shifts: []spindle.BindingShift{}},
		Direct3D:    spindle.Direct3DOptions{Ranges: []spindle.RegisterRange{}},
		Maxwell:     spindle.MaxwellOptions{Constants: []uint32{}},
	}
	for _, language := range spindle.Languages() {
		name, src := samples.Shader(language)
		if _, err := spindle.Compile(name, src, options); err != nil {
			t.Error(err)
		}
	}
}
