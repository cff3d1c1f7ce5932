package spindle

import (
	"context"

	"github.com/spindle-gpu/spindle/internal/driver"
	"github.com/spindle-gpu/spindle/internal/front/maxwell"
	"github.com/spindle-gpu/spindle/recompiler"
)

// MaxwellOptions say what Maxwell code does not. The zero MaxwellOptions serve most DKSH files.
type MaxwellOptions struct {
	recompiler.State
	// Program says which of a DKSH file's to compile, counting from 0 among those of [Options.Stage] if that is set.
	Program int `json:"program,omitzero"`
	// ExactFloats flushes denormals where an instruction says .FTZ, and asks the device to keep NaNs, infinities and
	// the sign of zero. Without it, those are left to the device.
	ExactFloats bool `json:"exactFloats,omitzero"`

	// The rest are for raw code. A DKSH file has them itself.

	// Constants is the constant buffer c[0x1].
	Constants []uint32 `json:"constants,omitzero"`
	// Workgroup is a compute shader's size. It says that the code is one, and so has no header.
	Workgroup [3]int `json:"workgroup,omitzero"`
	// SharedBytes is the size of a compute shader's shared memory.
	SharedBytes int `json:"sharedBytes,omitzero"`
	// LocalBytes is the size of a compute shader's local memory.
	LocalBytes int `json:"localBytes,omitzero"`
	// Tessellation is a tessellation evaluation shader's.
	Tessellation recompiler.Tessellation `json:"tessellation,omitzero"`
}

// Recompile is [CompileContext] for a program that a [recompiler.Builder] has made. The name is for diagnostics. Of the
// options, those that are about a source language are ignored.
func Recompile(ctx context.Context, name string, program *recompiler.Program, options Options) (*Module, error) {
	if driver.OpenProgram(program) == nil {
		return nil, failure(InvalidOptions, name, "Recompile: the program is not from a Builder's Finish")
	}
	options = options.For(Maxwell)
	options.Language = Maxwell
	options.program = program
	return CompileContext(ctx, name, nil, options)
}

// Layout says where the guest's resources are bound, for a module from Maxwell code or from [Recompile].
func (m *Module) Layout() recompiler.Layout { return m.layout }

// fillMaxwell converts the options for machine code.
func (o *Options) fillMaxwell(job *driver.Job) {
	job.Maxwell = maxwell.Options(o.Maxwell)
	job.Program = o.program
}
