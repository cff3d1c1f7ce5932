package emit

// The IR keeps decorations in three places: a list for those that take a number or nothing, a list of attachments for
// those that take an id or a string, and flags on instructions for the common ones. All become annotations here. The
// lists may name anything in the IR, so an entry is written only if its target has an id.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// decorate writes the decorations of everything that has an id, as the target spells them.
func (e *Emitter) decorate() {
	slices.Sort(e.needs.bufferBlocks)
	for _, d := range e.m.Decorations {
		id := e.ID(d.Target)
		if id == 0 || ir.IsOwnDecoration(d.Kind) {
			continue
		}
		e.at = d.Target
		switch {
		case d.Kind == spirv.DecorationBlock && e.isBufferBlock(ir.Type(d.Target)):
			d.Kind = spirv.DecorationBufferBlock
		case d.Kind == spirv.DecorationBuiltIn:
			d.Arg = uint32(e.spellBuiltIn(spirv.BuiltIn(d.Arg)))
			e.needBuiltIn(spirv.BuiltIn(d.Arg), d.Member != ir.Whole)
			volatile := ir.Decoration{Target: d.Target, Member: d.Member, Kind: spirv.DecorationVolatile}
			if e.isVolatile(spirv.BuiltIn(d.Arg)) && !slices.Contains(e.m.Decorations, volatile) {
				e.annotate(id, volatile)
			}
		case d.Kind == spirv.DecorationDescriptorSet && d.Arg != 0 && e.Target.OpenGL:
			e.unsupported("a descriptor set other than 0")
		}
		e.annotate(id, d)
	}
}

func (e *Emitter) isBufferBlock(t ir.Type) bool {
	_, found := slices.BinarySearch(e.needs.bufferBlocks, t)
	return found
}

// spellBuiltIn returns a built-in variable as the target names it.
func (e *Emitter) spellBuiltIn(b spirv.BuiltIn) spirv.BuiltIn {
	switch {
	case e.Target.OpenGL && b == spirv.BuiltInVertexIndex:
		return spirv.BuiltInVertexId
	case e.Target.OpenGL && b == spirv.BuiltInInstanceIndex:
		return spirv.BuiltInInstanceId
	}
	return b
}

// isVolatile reports whether the target wants a built-in variable decorated Volatile. From SPIR-V 1.6 any invocation
// may become a helper as it runs. The Vulkan memory model has no such decoration, and marks each load instead.
func (e *Emitter) isVolatile(b spirv.BuiltIn) bool {
	return b == spirv.BuiltInHelperInvocation && e.Target.Version >= spirv.V16 && !e.m.VulkanMemoryModel
}

func (e *Emitter) annotate(id uint32, d ir.Decoration) {
	e.needEnumerant(spirv.KindDecoration, uint32(d.Kind))
	start := len(e.annotations)
	if d.Member == ir.Whole {
		e.annotations = append(e.annotations, uint32(spirv.OpDecorate), id, uint32(d.Kind))
	} else {
		e.annotations = append(e.annotations, uint32(spirv.OpMemberDecorate), id, uint32(d.Member), uint32(d.Kind))
	}
	if d.HasArg() {
		e.annotations = append(e.annotations, d.Arg)
	}
	e.annotations = e.seal(e.annotations, start)
}

// flagDecorations lists the flags that become decorations of an instruction's result.
var flagDecorations = [...]struct {
	flag ir.Flags
	kind spirv.Decoration
}{
	{ir.Precise, spirv.DecorationNoContraction},
	{ir.NonUniform, spirv.DecorationNonUniform},
	{ir.RelaxedPrecision, spirv.DecorationRelaxedPrecision},
	{ir.Saturate, spirv.DecorationSaturatedToLargestFloat8NormalConversionEXT},
}

// annotateFlags writes an instruction's flags as decorations.
func (e *Emitter) annotateFlags(id uint32, flags ir.Flags) {
	for _, row := range flagDecorations {
		if flags&row.flag != 0 {
			e.annotate(id, ir.Decoration{Member: ir.Whole, Kind: row.kind})
		}
	}
}

// reachAttachments gives an id to what is attached to the results so far, and reports whether any lacked one.
func (e *Emitter) reachAttachments() bool {
	before := len(e.pending)
	for _, a := range e.m.Attachments {
		if e.ids[a.Target] != 0 && !ir.IsOwnDecoration(a.Kind) && e.m.Op(a.Operand) != spirv.OpString {
			e.id(a.Operand)
		}
	}
	return len(e.pending) > before
}

// postponeDecorated moves a variable behind the other globals if a decoration of it names a later one, since the
// operand of a decoration must be declared before its target.
func (e *Emitter) postponeDecorated() {
	var late []ir.Value
	for _, a := range e.m.Attachments {
		isID := !ir.IsOwnDecoration(a.Kind) && e.m.Op(a.Operand) != spirv.OpString
		if isID && a.Operand > a.Target && e.m.Op(a.Target) == spirv.OpVariable {
			late = append(late, a.Target)
		}
	}
	if late == nil {
		return
	}
	slices.Sort(late)
	rank := func(v ir.Value) int {
		if _, isLate := slices.BinarySearch(late, v); isLate {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(e.pending, func(a, b ir.Value) int { return rank(a) - rank(b) })
}

// attach writes a decoration whose operand is an id or a string, if its target is in the module.
func (e *Emitter) attach(a ir.Attachment) {
	id := e.ID(a.Target)
	isString := e.m.Op(a.Operand) == spirv.OpString
	if id == 0 || ir.IsOwnDecoration(a.Kind) {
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
