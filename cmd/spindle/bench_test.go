package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

// BenchmarkStartUp runs the command on a trivial shader and an empty Go program in turn, and reports the ratio
// of their median times. Both are built as the environment says, so CGO_ENABLED makes a difference.
func BenchmarkStartUp(b *testing.B) {
	dir := b.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	timed := func(program string, args ...string) float64 {
		start := time.Now()
		if err := exec.CommandContext(b.Context(), program, args...).Run(); err != nil {
			b.Fatal(program, args, err)
		}
		return time.Since(start).Seconds()
	}
	for name, text := range map[string]string{"empty.go": "package main\nfunc main() {}", "trivial.wgsl": good} {
		if err := os.WriteFile(in(name), []byte(text), 0o666); err != nil {
			b.Fatal(err)
		}
	}
	timed("go", "build", "-o", in("empty.exe"), in("empty.go"))
	timed("go", "build", "-o", in("spindle.exe"), ".")
	var empty, spindle []float64
	for b.Loop() {
		empty = append(empty, timed(in("empty.exe")))
		spindle = append(spindle, timed(in("spindle.exe"), "compile", in("trivial.wgsl")))
	}
	slices.Sort(empty)
	slices.Sort(spindle)
	middle := len(empty) / 2
	b.ReportMetric(1000*spindle[middle], "ms")
	b.ReportMetric(spindle[middle]/empty[middle], "x-empty")
}
