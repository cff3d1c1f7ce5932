// Package sametest checks that a shader's outcome depends on nothing but the shader.
package sametest

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/spindle-gpu/spindle/internal/test/sametest/outcome"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// Named returns shaders that all have one name.
func Named[T string | []byte](name string, sources ...T) (shaders []outcome.Shader) {
	for _, source := range sources {
		shaders = append(shaders, outcome.Shader{Name: name, Source: []byte(source)})
	}
	return shaders
}

// Check compiles some shaders, and halves of them, which fail. It does so in turn, then concurrently in other orders,
// and then in a js/wasm build.
func Check(t *testing.T, shaders []outcome.Shader) {
	for _, s := range shaders {
		shaders = append(shaders, outcome.Shader{Name: s.Name, Source: s.Source[:len(s.Source)/2]})
	}
	var want []string
	for _, s := range shaders {
		want = append(want, outcome.Of(s))
	}
	if all := strings.Join(want, ""); !strings.Contains(all, ";module ") || !strings.Contains(all, ";failure ") {
		t.Fatal("some shaders must compile, and some must fail")
	}
	compare := func(t *testing.T, i int, got string) {
		if got != want[i] {
			t.Errorf("%s, %.200q:\n got %s\nwant %s", shaders[i].Name, shaders[i].Source, got, want[i])
		}
	}
	t.Run("concurrently", func(t *testing.T) {
		var group sync.WaitGroup
		for seed := range uint64(4) {
			group.Go(func() {
				for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(len(shaders)) {
					compare(t, i, outcome.Of(shaders[i]))
				}
			})
		}
		group.Wait()
	})
	t.Run("wasm", func(t *testing.T) {
		testenv.Slow(t)
		lines := underWasm(t, shaders)
		if len(lines) != len(want) {
			t.Fatalf("%d outcomes for %d shaders", len(lines), len(want))
		}
		for i, line := range lines {
			compare(t, i, line)
		}
	})
}

// underWasm returns the shaders' outcomes from a js/wasm build of the compiler, which Node.js runs.
func underWasm(t *testing.T, shaders []outcome.Shader) []string {
	node := testenv.Program(t, "node")
	program := filepath.Join(t.TempDir(), "main.wasm")
	run := func(env []string, input []byte, name string, args ...string) string {
		var stderr bytes.Buffer
		cmd := exec.CommandContext(t.Context(), name, args...)
		cmd.Dir = testenv.Root()
		cmd.Env = env
		cmd.Stdin = bytes.NewReader(input)
		cmd.Stderr = &stderr
		output, err := cmd.Output()
		if err != nil {
			t.Fatalf("%v: %v\n%s", cmd, err, &stderr)
		}
		return strings.TrimSpace(string(output))
	}
	forWasm := append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	run(forWasm, nil, "go", "build", "-o", program, "./internal/test/sametest/wasm")
	input, err := json.Marshal(shaders)
	if err != nil {
		t.Fatal(err)
	}
	loader := filepath.Join(run(nil, nil, "go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	noEnvironment := []string{} // The loader has little room for one.
	return strings.Split(run(noEnvironment, input, node, "--stack-size=8192", loader, program), "\n")
}
