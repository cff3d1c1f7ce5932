package main

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/cmdtest"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/internal/test/samples"
)

func flagOf(effect samples.Effect) string {
	name, _, _ := strings.Cut(effect.Flag, " ")
	return name
}

func TestEveryFlagHasAnEffect(t *testing.T) {
	// These say where outputs and diagnostics go, and in what form. They set no option, and have tests of their own.
	aboutFiles := []string{
		"output", "out-dir", "depfile", "watch", "format", "color", "emit", "emit-version", "bindings", "jobs",
	}
	compileCommand().Flags().VisitAll(func(flag *pflag.Flag) {
		isOfFlag := func(e samples.Effect) bool { return flagOf(e) == "--"+flag.Name }
		if !slices.Contains(aboutFiles, flag.Name) && !slices.ContainsFunc(samples.Effects, isOfFlag) {
			t.Errorf("samples.Effects has no row for --%s", flag.Name)
		}
	})
}

func TestEveryFlagWithEveryLanguage(t *testing.T) {
	cmdtest.InFolder(t)
	for name, text := range samples.Files {
		cmdtest.Save(t, name, text)
	}
	for _, effect := range samples.Effects {
		if effect.Flag == "" {
			continue
		}
		for _, language := range spindle.Languages() {
			t.Run(flagOf(effect)+"/"+string(language), func(t *testing.T) {
				switch {
				case slices.Contains(effect.Languages, language):
					name, src := effect.Input(language)
					cmdtest.Save(t, name, string(src))
					line := "compile -o - " + name + " " + effect.Others
					effect.Check(t, outcomeOf(t, line+" "+effect.Flag), outcomeOf(t, line))
				case !samples.Takes(language, effect.Field):
					name, src := samples.Shader(language)
					cmdtest.Save(t, name, string(src))
					module, message := command(t, 2, "", "compile -o - "+name+" "+effect.Flag)
					cmdtest.Contains(t, message, "no input takes "+flagOf(effect))
					if module != "" {
						t.Error("a module is written all the same")
					}
				}
			})
		}
	}
}

// outcomeOf runs a command line that writes a module to standard output. It returns the messages and the listing.
func outcomeOf(t *testing.T, line string) string {
	t.Helper()
	var module, messages strings.Builder
	if run(t.Context(), strings.Fields(line), console.Streams{Stdout: &module, Stderr: &messages}) != 0 {
		return messages.String()
	}
	listing, _ := command(t, 0, module.String(), "dis -")
	return messages.String() + listing
}

func TestAFlagNeedsOnlyOneInputThatTakesIt(t *testing.T) {
	const needsMacro = "#version 450\nvoid main() { gl_Position = vec4(SIZE); }"
	cmdtest.InFolder(t, "a.wgsl", good, "b.vert", needsMacro, "c.cso", storeOne)

	_, message := command(t, 2, "", "compile -DSIZE=1 a.wgsl c.cso")
	cmdtest.Contains(t, message, "no input takes --define (-D)")
	if _, err := os.Stat("a.spv"); err == nil {
		t.Error("a module is written all the same")
	}
	for _, verb := range []string{"compile", "check", "gen --package p"} {
		command(t, 0, "", verb+" -DSIZE=1 --shift u=1,sampler=2 a.wgsl b.vert c.cso")
	}
	if _, message := command(t, 2, "", "compile -DSIZE=1 a.wgsl missing.vert"); strings.Contains(message, "--define") {
		t.Errorf("the flag is blamed for a missing file: %s", message)
	}
}
