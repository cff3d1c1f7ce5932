package emit

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// reachAttachments gives an id to what is attached to the results so far, and reports whether any lacked one.
func (e *Emitter) reachAttachments() bool {
	before := len(e.pending)
	for _, a := range e.m.Attachments {
		if e.ids[a.Target] != 0 && e.m.Op(a.Operand) != spirv.OpString {
			e.id(a.Operand)
		}
	}
	return len(e.pending) > before
}

// attach writes a decoration whose operand is an id or a string, if its target is in the module.
func (e *Emitter) attach(a ir.Attachment) {
	id := e.ids[a.Target] &^ mentioned
	isString := e.m.Op(a.Operand) == spirv.OpString
	if id == 0 {
		return
	}
	whole := spirv.OpDecorateId
	member := spirv.OpMemberDecorateIdEXT
	if isString {
		whole = spirv.OpDecorateString
		member = spirv.OpMemberDecorateString
	}
	words := append(e.annotations, uint32(whole), id)
	start := len(e.annotations)
	if a.Member != ir.Whole {
		words = append(e.annotations, uint32(member), id, uint32(a.Member))
	}
	e.needEnumerant(spirv.KindDecoration, uint32(a.Kind))
	e.needInstruction(spirv.Op(words[start]).Info(), nil)
	words = append(words, uint32(a.Kind))
	if isString {
		words = spirv.AppendString(words, e.m.Strings[e.m.Args(a.Operand)[0].Lit()])
	} else {
		words = append(words, e.id(a.Operand))
	}
	e.annotations = e.seal(words, start)
}
