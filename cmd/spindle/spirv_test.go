package main

import (
	"os"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/cmd/internal/cmdtest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

func TestAModuleIsAnInput(t *testing.T) {
	cmdtest.InFolder(t, "a.wgsl", scaling)
	command(t, 0, "", "compile --target vulkan1.3 a.wgsl")
	original := testenv.Read(t, "a.spv")
	for _, line := range []string{"compile -O a.spv", "compile -O --out-dir . a.spv"} {
		command(t, 0, "", line)
		if testenv.Read(t, "a.spv") != original {
			t.Fatalf("%s has replaced its input", line)
		}
		listing, _ := command(t, 0, "", "dis a.out.spv")
		cmdtest.Contains(t, listing, "Version: 1.6")
	}

	command(t, 0, "", "dis a.spv -o b.spvasm")
	command(t, 0, "", "compile --target vulkan1.0 b.spvasm")
	listing, _ := command(t, 0, "", "dis b.spv")
	cmdtest.Contains(t, listing, "BufferBlock")

	plain, _ := command(t, 0, "", "reflect a.spv")
	shifted, _ := command(t, 0, "", "reflect --shift storage-buffer=40 a.spv")
	if strings.Contains(plain, "41") || !strings.Contains(shifted, "41") {
		t.Errorf("the shift does not show; without it:\n%s\nwith it:\n%s", plain, shifted)
	}

	if err := os.WriteFile("cut.spv", []byte(original[:len(original)-4]), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"compile", "check", "reflect"} {
		_, stderr := command(t, 1, "", name+" cut.spv")
		cmdtest.Contains(t, stderr, "cut.spv: error: word ")
	}
}
