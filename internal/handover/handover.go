// Package handover carries a program from the public package recompiler to the root package, which finishes it.
// The root imports recompiler through its front ends, so recompiler cannot import the root; and whatever it
// exported for the purpose would be promised for good, with the IR in its signature.
package handover

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Request says what to lower a program into, and for what. A position in it is a guest address, as source.At makes one.
type Request struct {
	Module         *ir.Module
	Log            *source.Log
	Target         spirv.Target
	Device         *spirv.Device
	Entry          string
	NoBoundsChecks bool
}

// A Lowerer is what stands behind a Program.
type Lowerer[R any] interface {
	// Lower adds the program to the request's module, or ends with a source.Abort. The error is about its state.
	Lower(*Request) (R, error)
	// Release says that the program will never be used again.
	Release()
}

// A Program holds a Lowerer with results of type R. Nothing of that shows in a type that is defined by it.
type Program[R any] struct{ lowerer Lowerer[R] }

// New wraps a Lowerer.
func New[R any](l Lowerer[R]) *Program[R] { return &Program[R]{lowerer: l} }

// Open returns what New was given, or nil if p is not from New.
func (p *Program[R]) Open() Lowerer[R] {
	if p == nil {
		return nil
	}
	return p.lowerer
}
