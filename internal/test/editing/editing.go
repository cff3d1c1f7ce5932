// Package editing gives the tests of the language server the shaders to work on.
package editing

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/suite"
)

var (
	seed   = flag.Uint64("seed", 1, "the seed of the random choices")
	folder = flag.String("suite", "", "take shaders from the conformance suite that is unpacked in this `folder`")
	sample = flag.Int("sample", 10, "how many shaders to take from the suite")
)

// Random returns a generator with the seed that the flag gives.
func Random() *rand.Rand { return rand.New(rand.NewPCG(*seed, 0)) }

// A Shader is one that is right.
type Shader struct {
	Name, Text string // the name is an absolute path with forward slashes
	Options    spindle.Options
}

// Shaders returns a sample of the suite that the flags name, or else the project's own. Root is the path of the
// project's folder.
func Shaders(t testing.TB, root string) (shaders []Shader) {
	t.Helper()
	if *folder != "" {
		return fromSuite(t)
	}
	for _, name := range []string{
		"examples/blur.wgsl", "examples/lit.wgsl", "internal/lsp/testdata/main.wesl",
		"internal/lsp/testdata/scene.frag", "internal/lsp/testdata/particles.hlsl",
	} {
		name = absolute(t, root, name)
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		shaders = append(shaders, Shader{Name: name, Text: string(text)})
	}
	return shaders
}

func absolute(t testing.TB, parts ...string) string {
	name, err := filepath.Abs(filepath.Join(parts...))
	if err != nil {
		t.Fatal(err)
	}
	return filepath.ToSlash(name)
}

func fromSuite(t testing.TB) (shaders []Shader) {
	files := os.DirFS(*folder)
	cases, err := suite.Cases(files)
	if err != nil {
		t.Fatal(err)
	}
	for _, i := range Random().Perm(len(cases)) {
		c := cases[i]
		if err := c.Load(files); err != nil {
			t.Fatal(err)
		}
		name := absolute(t, *folder, c.File)
		isTaken := slices.ContainsFunc(shaders, func(s Shader) bool { return s.Name == name })
		if _, err := spindle.Check(c.File, c.Text, c.Options); err != nil || isTaken {
			continue
		}
		c.Options.FS = nil
		for i, dir := range c.Options.IncludeDirs {
			c.Options.IncludeDirs[i] = absolute(t, *folder, dir)
		}
		shaders = append(shaders, Shader{Name: name, Text: string(c.Text), Options: c.Options})
		if len(shaders) == *sample {
			break
		}
	}
	return shaders
}
