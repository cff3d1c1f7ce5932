package spindle

import (
	"context"
	"io/fs"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/spindle-gpu/spindle/internal/driver"
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/hlsl"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A Job is one of the compiles that [CompileAll] does.
type Job struct {
	// Input is the name of the shader in the file system.
	Input string
	// Options are those of the compile. Their FS is replaced by the one that CompileAll is given.
	Options Options
	// Output, if it has a language, asks for text in the place of SPIR-V.
	Output Output
}

// An Outcome is what a [Job] gives. Exactly one of its fields is set.
type Outcome struct {
	Module      *Module
	Translation *Translation
	Err         error // an [*Error], or the context's error
}

// CompileAll does a list of jobs on every core, and returns the outcome of each in the same order. The jobs share what
// they have in common, as [Share] describes, and each gives the same bytes as it would alone.
func CompileAll(ctx context.Context, fsys fs.FS, jobs []Job) []Outcome {
	fsys = Share(fsys)
	outcomes := make([]Outcome, len(jobs))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(jobs)) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(jobs); i = int(taken.Add(1)) - 1 {
				outcomes[i] = jobs[i].do(ctx, fsys)
			}
		})
	}
	workers.Wait()
	return outcomes
}

func (j *Job) do(ctx context.Context, fsys fs.FS) (outcome Outcome) {
	if fsys == nil {
		return Outcome{Err: failure(InvalidOptions, j.Input, "cannot read the file, since there is no file system")}
	}
	src, err := fs.ReadFile(fsys, j.Input)
	if err != nil {
		return Outcome{Err: failure(InvalidOptions, j.Input, "cannot read the file: %v", err)}
	}
	options := j.Options
	options.FS = fsys
	if j.Output == (Output{}) {
		outcome.Module, outcome.Err = CompileContext(ctx, j.Input, src, options)
	} else {
		outcome.Translation, outcome.Err = TranslateContext(ctx, j.Input, src, j.Output, options)
	}
	return outcome
}

// Share returns a view of a file system for [Options.FS], through which compiles share their work. Each file is read
// and scanned once, and the functions in an HLSL header are checked once. It is safe for concurrent use.
//
// The view keeps each file as it first finds it, so make a new one when files may have changed.
func Share(fsys fs.FS) fs.FS {
	if _, isShared := fsys.(*sharedFS); isShared || fsys == nil {
		return fsys
	}
	return &sharedFS{Snapshot: source.Snapshot{FS: fsys}}
}

// A sharedFS has the files of a batch, and what the front ends have learnt of them.
type sharedFS struct {
	source.Snapshot
	scans   cpp.Cache
	checked hlsl.Memo
}

// fill gives a job what is shared.
func (s *sharedFS) fill(job *driver.Job) {
	job.FS = &s.Snapshot
	if resolver, ok := s.FS.(IncludeFS); ok { // Its answers depend on who asks, so they cannot be kept.
		job.FS = resolver
	}
	job.Scans = &s.scans
	job.HLSL.Memo = &s.checked
}
