package main

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/cmd/internal/cmdtest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

const (
	untidy = "const a=1;// é\r\nconst b=a;"
	tidy   = "const a = 1; // é\nconst b = a;\n"
)

func TestFmtPrints(t *testing.T) {
	cmdtest.InFolder(t, "a.wgsl", untidy, "bom.wesl", "\uFEFF"+untidy,
		"wide.WGSL", cmdtest.UTF16(untidy, binary.LittleEndian))
	for line, want := range map[string]string{
		"fmt":                    tidy,
		"fmt -":                  tidy,
		"fmt -l":                 "<stdin>\n",
		"fmt a.wgsl":             tidy,
		"fmt bom.wesl wide.WGSL": tidy + tidy,
		"fmt --list .":           "a.wgsl\nbom.wesl\nwide.WGSL\n",
	} {
		if got, _ := command(t, 0, untidy, line); got != want {
			t.Errorf("%s prints %q, want %q", line, got, want)
		}
	}
	if got, _ := os.ReadFile("a.wgsl"); string(got) != untidy {
		t.Errorf("without -w the file has become %q", got)
	}
}

func TestFmtWrites(t *testing.T) {
	const broken = "const a=1;fn f( {"
	want := map[string]string{
		"s/a.wgsl": tidy, "s/deep/b.wesl": tidy, "s/broken.wgsl": broken, "s/c.frag": "a=1", "s/.cache/d.wgsl": "a=1",
	}
	cmdtest.InFolder(t, "s/a.wgsl", untidy, "s/deep/b.wesl", untidy, "s/tidy.wgsl", tidy,
		"s/broken.wgsl", broken, "s/c.frag", "a=1", "s/.cache/d.wgsl", "a=1")
	if err := os.Chmod("s/a.wgsl", 0o640); err != nil {
		t.Fatal(err)
	}
	before, _ := os.Stat("s/tidy.wgsl")

	stdout, stderr := command(t, 1, "", "fmt -l -w s")
	if got := filepath.ToSlash(stdout); got != "s/a.wgsl\ns/deep/b.wesl\n" {
		t.Errorf("the list is %q", got)
	}
	cmdtest.Contains(t, stderr, "broken.wgsl:1:17: error: expected a parameter's name")
	for name, text := range want {
		if got, _ := os.ReadFile(name); string(got) != text {
			t.Errorf("%s holds %q, want %q", name, got, text)
		}
	}
	if info, _ := os.Stat("s/a.wgsl"); runtime.GOOS != "windows" && info.Mode().Perm() != 0o640 {
		t.Errorf("the permissions have become %v", info.Mode())
	}
	if after, _ := os.Stat("s/tidy.wgsl"); !os.SameFile(before, after) {
		t.Error("a file that needs no change has been replaced")
	}
}

func TestFmtWritesThroughALink(t *testing.T) {
	cmdtest.InFolder(t, "real.wgsl", untidy)
	cmdtest.Link(t, "real.wgsl", "link.wgsl")
	command(t, 0, "", "fmt --write link.wgsl real.wgsl")
	if target, _ := os.Readlink("link.wgsl"); target != "real.wgsl" || testenv.Read(t, "real.wgsl") != tidy {
		t.Errorf("the link leads to %q, and the file holds %q", target, testenv.Read(t, "real.wgsl"))
	}
}

func TestFmtRefuses(t *testing.T) {
	cmdtest.InFolder(t, "a.frag", "void main() {}", "deep.wgsl", "fn f() "+strings.Repeat("{", 2000))
	for _, c := range []struct {
		status     int
		line, want string
	}{
		{2, "fmt -w", "-w cannot write to standard input"},
		{2, "fmt a.frag", "only wgsl and wesl can be formatted"},
		{2, "fmt missing.wgsl", "cannot read the file"},
		{1, "fmt deep.wgsl", "nest deeper than the limit"},
	} {
		stdout, stderr := command(t, c.status, untidy, c.line)
		cmdtest.Contains(t, stderr, c.want)
		if stdout != "" {
			t.Errorf("%s prints %q", c.line, stdout)
		}
	}
}
