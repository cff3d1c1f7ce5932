package lsp

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// The setup is the block of Lua in the manual, and the server is the real command.
func TestThroughNeovim(t *testing.T) {
	testenv.Slow(t)
	nvim := testenv.Program(t, "nvim")
	home := t.TempDir()
	project := filepath.Join(home, "größe 1")
	if err := os.CopyFS(project, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	_, setup, _ := strings.Cut(testenv.Read(t, "../../docs/editors.md"), "```lua\n")
	setup, _, _ = strings.Cut(setup, "```")
	if err := os.WriteFile(filepath.Join(home, "init.lua"), []byte(setup), 0o666); err != nil {
		t.Fatal(err)
	}
	if out, err := exec.Command("go", "build", "-o", home, "../../cmd/spindle").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}

	cmd := exec.CommandContext(t.Context(), nvim, "--headless", "-n", "-u", "../init.lua", "-l", "neovim.lua")
	cmd.Dir = project
	cmd.Env = append(os.Environ(), "PATH="+home+string(os.PathListSeparator)+os.Getenv("PATH"))
	for _, kind := range []string{"CONFIG", "DATA", "STATE", "CACHE"} {
		cmd.Env = append(cmd.Env, "XDG_"+kind+"_HOME="+home)
	}
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}
