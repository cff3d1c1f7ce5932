//go:build linux || darwin

package main

import (
	"bytes"
	"context"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/suite"
)

// variants are all the cases of a suite, as jobs that read their files from the disk.
type variants struct {
	disk fs.FS
	jobs []spindle.Job
}

func loadVariants(folder string) variants {
	v := variants{disk: os.DirFS(must(filepath.Abs(folder)))}
	for _, c := range must(suite.Cases(v.disk)) {
		check(c.Load(v.disk))
		v.jobs = append(v.jobs, spindle.Job{Input: c.File, Options: c.Options})
	}
	return v
}

func (v variants) batch() []spindle.Outcome {
	return spindle.CompileAll(context.Background(), v.disk, v.jobs)
}

func (v variants) loop() []spindle.Outcome {
	outcomes := make([]spindle.Outcome, len(v.jobs))
	for i, job := range v.jobs {
		text := must(fs.ReadFile(v.disk, job.Input))
		outcomes[i].Module, outcomes[i].Err = spindle.Compile(job.Input, text, job.Options)
	}
	return outcomes
}

// measure compares a batch with a loop over Compile, which must give the same bytes.
func (v variants) measure() row {
	if !slices.EqualFunc(v.batch(), v.loop(), haveSameBytes) {
		log.Fatal("a batch and a loop give different modules")
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // So the collector's time counts.
	return race("a batch", len(v.jobs), stopwatch(v.batch), "a loop", stopwatch(v.loop))
}

func haveSameBytes(a, b spindle.Outcome) bool {
	if a.Module == nil || b.Module == nil {
		return a.Module == b.Module
	}
	return bytes.Equal(a.Module.Bytes(), b.Module.Bytes())
}

func stopwatch(compile func() []spindle.Outcome) func() time.Duration {
	return func() time.Duration {
		start := time.Now()
		compile()
		return time.Since(start)
	}
}
