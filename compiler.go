package spindle

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"

	"github.com/spindle-gpu/spindle/internal/back/emit"
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl"
	"github.com/spindle-gpu/spindle/internal/front/luv"
	"github.com/spindle-gpu/spindle/internal/front/maxwell"
	"github.com/spindle-gpu/spindle/internal/front/wgsl"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A compiler is the storage of every stage, which one compile after another reuses.
type compiler struct {
	job          job
	log          source.Log
	wgsl         wgsl.Frontend
	preprocessor cpp.Preprocessor
	glsl         glsl.Frontend
	luv          luv.Frontend
	direct3D     direct3D
	maxwell      maxwell.Frontend
	module       ir.Module
	optimizer    pass.Optimizer
	emitter      emit.Emitter
}

var compilers = sync.Pool{New: func() any { return new(compiler) }}

// A compiler that has grown past any of these is not kept, so one huge shader does not hold memory for good.
const (
	maxPooledSource       = 1 << 20
	maxPooledInstructions = 1 << 18
	maxPooledTokens       = 1 << 20
)

func (c *compiler) isSmall(j *job) bool {
	return len(j.src) <= maxPooledSource && c.module.Len() <= maxPooledInstructions &&
		max(c.preprocessor.Size(), c.luv.Size(), c.direct3D.dxbc.Size(), c.direct3D.dxil.Size(), c.maxwell.Size()) <= maxPooledTokens
}

// run does what every function that takes a shader shares: it readies a job and a compiler, and turns what stages
// reports, aborts with or panics with into warnings or an error.
func run(ctx context.Context, name string, src []byte, options *Options, stages func(*compiler, *job)) (warnings []Diagnostic, err error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	c := compilers.Get().(*compiler)
	j := &c.job
	if err := j.start(name, src, options); err != nil {
		return nil, err
	}
	c.log.Reset()
	c.module.Reset()
	c.log.Stop = ctx.Done()
	c.module.Stop = ctx.Done()
	defer func() {
		switch cause := recover().(type) {
		case nil:
			warnings, err = outcome(j, c.log.Diagnostics())
			if c.isSmall(j) {
				c.job = job{}
				compilers.Put(c)
			}
		case source.Stopped:
			warnings = nil
			err = ctx.Err()
		case *Error:
			warnings = nil
			err = cause
		case *source.Abort:
			warnings, err = outcome(j, append(c.log.Diagnostics(), (*source.Diagnostic)(cause)))
		default:
			fault := failure(InternalFault, name, "internal fault in spindle, which is no fault of the shader's: %v", cause)
			fault.Diagnostics[0].Notes = []Note{{Message: fmt.Sprintf("please report it, with the shader and this:\n%s", debug.Stack())}}
			warnings = nil
			err = fault
		}
	}()
	stages(c, j)
	return nil, nil
}
