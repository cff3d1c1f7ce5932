package dropin

import (
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/spindle-gpu/spindle/cmd/internal/cmdtest"
)

const makefile = `GLSLC = glslc
MODULES = one.vert.spv two.frag.spv three.comp.spv

all: $(MODULES)

%.spv: shaders/%
	@echo $@
	@$(GLSLC) -O --target-env=vulkan1.1 -I 'my lib' -MD -MF $@.d -o $@ $<

-include $(MODULES:=.d)
`

func TestMakeRebuildsWhatAHeaderAffects(t *testing.T) {
	if _, err := exec.LookPath("make"); err != nil {
		t.Skip(err)
	}
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmdtest.InFolder(t, "Makefile", makefile,
		"shaders/one.vert", including(`"local.h"`), "shaders/two.frag", including("<#1 $x.h>"),
		"shaders/three.comp", emptyGLSL,
		"shaders/local.h", "#include <#1 $x.h>", "my lib/#1 $x.h", "", "my lib/unused.h", "")
	cmdtest.Link(t, program, "glslc")
	for _, step := range []struct{ touched, rebuilt string }{
		{"Makefile", "one.vert.spv two.frag.spv three.comp.spv"},
		{"my lib/unused.h", ""},
		{"shaders/local.h", "one.vert.spv"},
		{"my lib/#1 $x.h", "one.vert.spv two.frag.spv"},
		{"shaders/three.comp", "three.comp.spv"},
	} {
		// Every file is made old but one, so that nothing rests on how fine the clock is.
		err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() {
				return err
			}
			when := time.Unix(1e9, 0)
			if name == step.touched {
				when = when.Add(time.Hour)
			}
			return os.Chtimes(name, when, when)
		})
		if err != nil {
			t.Fatal(err)
		}
		cmd := exec.CommandContext(t.Context(), "make", "-s", "GLSLC=./glslc")
		cmd.Env = append(os.Environ(), "MAKEFLAGS=")
		output, err := cmd.CombinedOutput()
		if got := strings.Join(strings.Fields(string(output)), " "); err != nil || got != step.rebuilt {
			t.Fatalf("after touching %s, make printed %q (%v), want %q", step.touched, got, err, step.rebuilt)
		}
	}
}
