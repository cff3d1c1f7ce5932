package emit

// With a device profile, each capability and extension is checked as it is declared. Legalization has replaced whatever
// has a fallback, so one that is still lacking is an error. The rest of this file finds the line to report it at.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// admitCapability is called before a capability is declared for the instruction in hand.
func (e *Emitter) admitCapability(c spirv.Capability) {
	if e.Device == nil {
		return
	}
	if e.at == 0 || e.m.Op(e.at) == spirv.OpCapability {
		e.at = e.m.RequiredAt(c)
	}
	if !e.Device.HasCapability(c) {
		e.lacks("capability " + spirv.KindCapability.Enumerant(uint32(c)).Name)
	}
}

// admitExtension is called before an extension is declared for the instruction in hand.
func (e *Emitter) admitExtension(name string) {
	if !e.Device.HasExtension(name) {
		e.lacks("extension " + name)
	}
}

func (e *Emitter) lacks(what string) {
	source.Abortf(source.Unsupported, e.m.Span(e.placed(e.at)), "this needs the %s, which the device lacks", what)
}

// placed returns v if it has a place in the source, as a type does not. Otherwise it returns the first instruction
// that has one, is part of the output, and is made of v.
func (e *Emitter) placed(v ir.Value) ir.Value {
	if v == 0 || e.m.Pos(v) != 0 {
		return v
	}
	holds := make([]bool, e.m.Len())
	first := v
	holds[v] = true
	isHeld := func(a ir.Value) bool { return !a.IsLit() && holds[a] }
	for user := v + 1; int(user) < len(e.ids); user++ {
		if !holds[e.m.TypeOf(user)] && !slices.ContainsFunc(e.m.Args(user), isHeld) {
			continue
		}
		if at := e.m.Pos(user); at == 0 {
			holds[user] = true
		} else if e.ids[user] != 0 && (first == v || at < e.m.Pos(first)) {
			first = user
		}
	}
	return first
}
