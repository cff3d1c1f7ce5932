// Package driver takes one shader through the compiler: its front end, the passes, and the back end.
//
//	c := driver.Acquire()
//	defer c.Release()
//	c.Job.Language = ... // and the rest of the job
//	result, err := c.Run(ctx, driver.Compile)
//
// It pools the storage of all the stages, so that a warm compile allocates little. Stages that cannot go on panic,
// and this is where that is turned into a diagnostic or an error.
package driver

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"

	"github.com/spindle-gpu/spindle/internal/back/emit"
	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/ir/validate"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A Compiler holds a job, and the storage of every stage.
type Compiler struct {
	Job Job

	result     Result
	isReusable bool // false once a panic may have left a stage's storage in any state

	log       source.Log
	frontEnds frontEnds
	module    ir.Module
	validator validate.Validator
	optimizer pass.Optimizer
	emitter   emit.Emitter
	backEnds  backEnds
}

var compilers = sync.Pool{New: func() any { return new(Compiler) }}

// Acquire returns a Compiler with an empty job.
func Acquire() *Compiler {
	c := compilers.Get().(*Compiler)
	c.isReusable = true
	return c
}

// A Compiler that has grown past any of these is not kept, so one huge shader does not hold memory for good.
const (
	maxPooledSource       = 1 << 20
	maxPooledInstructions = 1 << 18
	maxPooledTokens       = 1 << 20
)

// Release gives the Compiler back. Its result, and the positions in its job's file, are good only until then.
func (c *Compiler) Release() {
	if c.isReusable && c.isSmall() {
		c.Job = Job{}
		c.result = Result{}
		compilers.Put(c)
	}
}

func (c *Compiler) isSmall() bool {
	return len(c.Job.Bytes) <= maxPooledSource &&
		c.module.Len() <= maxPooledInstructions &&
		c.frontEnds.size() <= maxPooledTokens
}

// A Fault is a panic that no stage meant: a bug in Spindle.
type Fault struct {
	Cause string
	Stack []byte
}

func (f *Fault) Error() string { return f.Cause }

// Run does a task, such as Compile, with the job. What is wrong with the shader is in the result's diagnostics.
// The error is the context's, a *front.OptionsError or a *Fault.
func (c *Compiler) Run(ctx context.Context, task func(*Compiler)) (result *Result, err error) {
	c.log.Reset()
	c.log.Stop = ctx.Done()
	c.module.Reset()
	c.module.Stop = ctx.Done()
	c.Job.Log = &c.log
	c.Job.Module = &c.module

	result = &c.result
	if hooks, ok := ctx.Value(hooksKey{}).(*Hooks); ok {
		hooks.Before(&c.Job)
		defer hooks.After(&c.Job, result)
	}
	defer func() {
		cause := recover()
		c.isReusable = cause == nil
		switch cause := cause.(type) {
		case nil:
			result.Diagnostics = c.log.Diagnostics()
		case *source.Abort:
			result.Diagnostics = append(c.log.Diagnostics(), (*source.Diagnostic)(cause))
		case source.Stopped:
			err = ctx.Err()
		case *front.OptionsError:
			err = cause
		default:
			err = &Fault{Cause: fmt.Sprint(cause), Stack: debug.Stack()}
		}
	}()
	task(c)
	return result, nil
}
