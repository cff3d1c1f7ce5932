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

// A Program is one that can be lowered, which gives a result of type R. Nothing of it shows in a type that is defined by it.
type Program[R any] struct {
	lower    func(*Request) R
	badState error
}

// New returns the program that a function lowers, unless the state that it was given is wrong.
func New[R any](lower func(*Request) R, badState error) *Program[R] {
	return &Program[R]{lower, badState}
}

// Lower adds the program to the request's module, or ends with a source.Abort. The error is about its state.
func (p *Program[R]) Lower(r *Request) (result R, err error) {
	if p.badState != nil {
		return result, p.badState
	}
	return p.lower(r), nil
}

// IsZero reports whether p is not from New.
func (p *Program[R]) IsZero() bool { return p == nil || p.lower == nil }
