package spv

// The first walk over a module checks each instruction's length and opcode, and that no id is defined twice. It notes
// where things are, since a name, a decoration, a branch or a call may come before what it refers to.

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An outline is what the scan finds.
type outline struct {
	near  []definition // by id
	far   map[uint32]*definition
	notes []note // 0 is none

	capabilities []spirv.Capability
	code         int32   // where the first function starts, or the module ends
	functions    []int32 // where each starts
}

func (f *Frontend) scan() {
	o := &f.outline
	*o = outline{
		near:         arena.Zeros(o.near, min(int(f.bound), len(f.words))),
		notes:        append(o.notes[:0], note{}),
		capabilities: o.capabilities[:0],
		code:         int32(len(f.words)),
		functions:    o.functions[:0],
	}
	for at := int32(headerWords); int(at) < len(f.words); {
		if next := f.scanPlain(at); next != 0 {
			at = next
			continue
		}
		f.checkFirstWord(at)
		at = f.seek(at)
		f.scanResult()
		switch {
		case f.op == spirv.OpFunction:
			o.code = min(o.code, f.at)
			o.functions = append(o.functions, f.at)
		case len(o.functions) > 0:
		case f.op == spirv.OpCapability:
			f.scanCapability()
		default:
			f.scanAnnotation()
		}
	}
	f.keepText(o.code)
	for _, n := range o.notes[1:] {
		if f.definition(n.target).at == 0 {
			f.seek(n.at)
			f.fail("nothing defines %%%d", n.target)
		}
	}
}

// scanPlain is a short way through most instructions: those that compute something, and have nothing wrong with them.
// It returns the place of the next, or 0 for any other.
func (f *Frontend) scanPlain(at int32) (next int32) {
	first := f.words[at]
	op := spirv.Op(first)
	next = at + int32(first>>16)
	if op > spirv.OpPtrDiff || !isPlain(op) || next < at+3 || int(next) > len(f.words) {
		return 0
	}
	if op.Info().HasResult {
		id := f.words[at+2]
		if id == 0 || uint(id) >= uint(len(f.outline.near)) || f.outline.near[id].at != 0 {
			return 0
		}
		f.outline.near[id].at = at
	}
	return next
}

// checkFirstWord checks the length and the opcode of the instruction at a place.
func (f *Frontend) checkFirstWord(at int32) {
	f.at = at
	f.op = spirv.Op(f.words[at])
	if !f.op.IsCore() {
		number := uint16(f.op)
		f.op = noOp // It may have the number of an extended instruction, whose name would mislead.
		f.fail("%d is no known opcode", number)
	}
	length := int(f.words[at] >> 16)
	if left := len(f.words) - int(at); length == 0 || length > left {
		f.fail("it claims %d words, and %d are left", length, left)
	}
}

func (f *Frontend) scanResult() {
	info := f.op.Info()
	if !info.HasResult {
		return
	}
	if info.HasType {
		f.word()
	}
	id := f.word()
	d := f.definition(id)
	if d.at != 0 {
		f.fail("%%%d is defined already, at word %d", id, d.at)
	}
	d.at = f.at
	if f.op == spirv.OpString {
		f.skipString()
		f.finish()
		if len(f.outline.functions) > 0 {
			f.fail("it must come before the functions")
		}
	}
}
