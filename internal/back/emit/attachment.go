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
	id, isString := e.ids[a.Target]&^mentioned, e.m.Op(a.Operand) == spirv.OpString
	if id == 0 {
		return
	}
	whole, member := spirv.OpDecorateId, spirv.OpMemberDecorateIdEXT
	if isString {
		whole, member = spirv.OpDecorateString, spirv.OpMemberDecorateString
	}
	words, start := append(e.annotations, uint32(whole), id), len(e.annotations)
	if a.Member != ir.Whole {
		words = append(e.annotations, uint32(member), id, uint32(a.Member))
	}
	e.needEnumerant(spirv.KindDecoration, uint32(a.Kind))
	e.needInstruction(spirv.Op(words[start]).Info(), nil)
	if words = append(words, uint32(a.Kind)); isString {
		words = spirv.AppendString(words, e.m.Strings[e.m.Args(a.Operand)[0].Lit()])
	} else {
		words = append(words, e.id(a.Operand))
	}
	e.annotations = e.seal(words, start)
}
