// Package recompiler is the back half of a translator from a GPU's machine code to SPIR-V. The caller decodes the
// guest's instructions and writes what each does to a [Builder]: typed micro-instructions over registers, with labels
// and gotos. The package builds SSA, drops what is not needed, recovers structured control flow, finds out which buffer
// an address and which texture a handle stands for, and works around what the device lacks.
//
//	b := recompiler.New(recompiler.Config{Stage: recompiler.Compute, Workgroup: [3]int{64, 1, 1}})
//	b.Store(recompiler.Resource{Kind: recompiler.StorageBuffer}, b.Uint(0), b.Uint(42))
//	module, err := spindle.Recompile(ctx, "shader.bin", b.Finish(), spindle.Options{})
//
// No method of a Builder fails or panics. The first misuse is kept, and spindle.Recompile returns it as an error that
// names the call and the guest address.
package recompiler

// A program goes through three phases.
//
// Recording. The Builder checks each call, and appends nodes and blocks to a program (program.go). Its methods are in
// builder.go, arithmetic.go, flow.go, memory.go, image.go, attribute.go and warp.go.
//
// Analysis runs once, at the first compile, and knows nothing of the device. It replaces registers by values (ssa.go),
// follows handles to their resources (trace.go), finds the live nodes and what they use (usage.go), and finds where a
// tessellation control shader can have barriers (lockstep.go).
//
// Lowering runs for each compile, and writes the live nodes as IR for one target and device (lower*.go). It only reads
// the program, which is why one program can be compiled by many goroutines at once.
