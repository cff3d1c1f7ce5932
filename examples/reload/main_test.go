package main

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/spindle-gpu/spindle"
)

func TestAnIncludeIsFollowed(t *testing.T) {
	folder := t.TempDir()
	save := func(name, text string) {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	save("a.frag", "#version 450\n#include \"depth.h\"\nvoid main() { gl_FragDepth = depth; }")
	save("depth.h", "const float depth = 1;")
	ctx, stop := context.WithCancel(t.Context())
	var failed bool
	_ = watch(ctx, filepath.Join(folder, "a.frag"), func(_ *spindle.Module, err error) {
		switch {
		case err != nil:
			failed = true
			save("depth.h", "const float depth = 0;")
		case failed:
			stop()
		default:
			save("depth.h", "oops")
		}
	})
	if !failed {
		t.Error("the mistake was not seen")
	}
}
