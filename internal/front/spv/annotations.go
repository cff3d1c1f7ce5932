package spv

// The scan chains the names and decorations of each id together, and gives the members of a group what the group has.
// When the id's value is made they become the IR's flags, decorations, attachments and names.

import (
	"iter"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A note is a name or a decoration.
type note struct {
	at     int32 // its instruction
	next   int32 // the next note on the same target
	target uint32
	member int32
	kind   spirv.Decoration
	form   noteForm
	arg    uint32
}

// A noteForm says what a note's argument is.
type noteForm uint8

const (
	withNumber noteForm = iota // or with nothing
	withID
	withString // its place
	isName     // likewise
)

// scanAnnotation notes the instruction in hand, if it is a name or a decoration.
func (f *Frontend) scanAnnotation() {
	switch f.op {
	case spirv.OpName:
		f.scanName(f.word(), ir.Whole)
	case spirv.OpMemberName:
		f.scanName(f.word(), f.member())
	case spirv.OpDecorate, spirv.OpDecorateId, spirv.OpDecorateString:
		f.scanDecoration(f.word(), ir.Whole)
	case spirv.OpMemberDecorate, spirv.OpMemberDecorateIdEXT, spirv.OpMemberDecorateString:
		f.scanDecoration(f.word(), f.member())
	case spirv.OpGroupDecorate, spirv.OpGroupMemberDecorate:
		f.scanGroup()
	}
}

func (f *Frontend) member() int32 {
	member := f.word()
	if member >= spirv.MaxStructMembers {
		f.fail("no structure has a member %d", member)
	}
	return int32(member)
}

func (f *Frontend) scanName(target uint32, member int32) {
	f.addNote(note{at: f.at, target: target, member: member, form: isName, arg: uint32(f.skipString())})
	f.finish()
}

func (f *Frontend) scanDecoration(target uint32, member int32) {
	decoration := f.enumerant(spirv.KindDecoration)
	n := note{at: f.at, target: target, member: member, kind: spirv.Decoration(decoration.Value)}
	if len(decoration.Parameters) > 1 {
		f.unsupported("the decoration %s", decoration.Name)
	}
	for _, parameter := range decoration.Parameters {
		switch category := parameter.Kind.Category(); {
		case parameter.Kind == spirv.KindLiteralString:
			n.form = withString
			n.arg = uint32(f.skipString())
		case category == spirv.ID:
			n.form = withID
			n.arg = f.word()
		case category == spirv.ValueEnum:
			n.arg = f.enumerant(parameter.Kind).Value
		default:
			n.arg = f.word()
		}
	}
	f.finish()
	f.addNote(n)
}

// scanGroup gives each target the decorations of a group.
func (f *Frontend) scanGroup() {
	group := f.definition(f.word())
	if f.opOf(group) != spirv.OpDecorationGroup {
		f.fail("its first operand is not a group of decorations")
	}
	for len(f.rest) > 0 {
		target := f.word()
		member := int32(ir.Whole)
		if f.op == spirv.OpGroupMemberDecorate {
			member = f.member()
		}
		if f.definition(target) == group {
			f.fail("a group cannot decorate itself")
		}
		for n := range f.notesOf(group) {
			n.target = target
			n.member = member
			if n.form == isName { // It is the group's own. An empty one stands in, so that the limit counts it.
				n.arg = 0
			}
			f.addNote(n)
		}
	}
}

func (f *Frontend) addNote(n note) {
	o := &f.outline
	if len(o.notes) > maxNotes {
		f.fail("the module has more than the limit of %d decorations and names", maxNotes)
	}
	d := f.definition(n.target)
	index := int32(len(o.notes))
	if d.firstNote == 0 {
		d.firstNote = index
	} else {
		o.notes[d.lastNote].next = index
	}
	d.lastNote = index
	n.next = 0
	o.notes = append(o.notes, n)
}

func (f *Frontend) notesOf(d *definition) iter.Seq[note] {
	return func(yield func(note) bool) {
		for i := d.firstNote; i != 0; i = f.outline.notes[i].next {
			if !yield(f.outline.notes[i]) {
				return
			}
		}
	}
}

// find returns the argument of a decoration on an id itself, and whether it has that one.
func (f *Frontend) find(d *definition, kind spirv.Decoration) (arg uint32, ok bool) {
	for n := range f.notesOf(d) {
		if n.form != isName && n.kind == kind && n.member == ir.Whole {
			return n.arg, true
		}
	}
	return 0, false
}

func (f *Frontend) has(d *definition, kind spirv.Decoration) bool {
	_, ok := f.find(d, kind)
	return ok
}

// nameOf returns that of an id, or "".
func (f *Frontend) nameOf(d *definition) string {
	for n := range f.notesOf(d) {
		if n.form == isName && n.member == ir.Whole && n.arg != 0 {
			return f.stringAt(int32(n.arg))
		}
	}
	return ""
}

// define makes an id stand for a value of its own, and gives that the id's names and decorations.
func (f *Frontend) define(d *definition, v ir.Value) {
	d.value = v
	for n := range f.notesOf(d) {
		isMember := f.b.Op(v) == spirv.OpTypeStruct && int(n.member) < f.b.Parts(ir.Type(v))
		if n.member != ir.Whole && !isMember {
			f.seek(n.at)
			f.fail("%%%d has no member %d", n.target, n.member)
		}
		switch n.form {
		case isName:
			f.name(v, n)
		case withString:
			f.b.Attach(v, int(n.member), n.kind, f.b.NewString(f.stringAt(int32(n.arg))))
		case withID:
			f.declared.attachments = append(f.declared.attachments, attachment{target: v, note: n})
		default:
			f.decorate(v, n)
		}
	}
}

func (f *Frontend) name(v ir.Value, n note) {
	if n.arg == 0 {
		return
	}
	text := f.stringAt(int32(n.arg))
	if f.isForText() && f.b.Op(v) == spirv.OpFunction {
		text, _, _ = strings.Cut(text, "(") // glslang adds the types of the parameters.
	}
	if text != "" {
		f.b.NameMember(ir.Type(v), int(n.member), text)
	}
}

// flagFor returns the flag that stands for a decoration on an instruction in a function, or 0.
func flagFor(kind spirv.Decoration) ir.Flags {
	switch kind {
	case spirv.DecorationNoContraction:
		return ir.Precise
	case spirv.DecorationNonUniform:
		return ir.NonUniform
	case spirv.DecorationRelaxedPrecision:
		return ir.RelaxedPrecision
	case spirv.DecorationSaturatedToLargestFloat8NormalConversionEXT:
		return ir.Saturate
	}
	return 0
}

// takesFlags reports whether v is an instruction in a function's body, or a parameter.
func (f *Frontend) takesFlags(v ir.Value) bool {
	op := f.b.Op(v)
	return op != spirv.OpVariable && op != spirv.OpFunction && !f.isType(v) && !f.b.IsSpecConstant(v)
}

// decorate gives v a decoration that takes a number or nothing.
func (f *Frontend) decorate(v ir.Value, n note) {
	if flag := flagFor(n.kind); flag != 0 && f.takesFlags(v) {
		f.b.Inst(v).Flags |= flag
		return
	}
	switch n.kind {
	case spirv.DecorationBufferBlock:
		n.kind = spirv.DecorationBlock
	case spirv.DecorationBuiltIn:
		f.checkBuiltIn(v, n)
	case spirv.DecorationNoSignedWrap, spirv.DecorationNoUnsignedWrap: // These are promises, and may go.
		if f.isLowering(spirv.V14) {
			return
		}
	case spirv.DecorationNonWritable: // So is this one on a shader's own variable, where it would stop promotion.
		if f.b.Op(v) == spirv.OpVariable && isLocal(f.b.ClassOf(v)) {
			return
		}
	}
	if f.b.Op(v) != ir.OpParam { // It may not become an instruction, and what decorates an OpPhi is only a promise.
		f.b.Decorations = append(f.b.Decorations, ir.Decoration{Target: v, Member: n.member, Kind: n.kind, Arg: n.arg})
	}
}

func isLocal(class spirv.StorageClass) bool {
	return class == spirv.StorageClassFunction || class == spirv.StorageClassPrivate
}

func (f *Frontend) checkBuiltIn(v ir.Value, n note) {
	isGlobal := f.b.Op(v) == spirv.OpVariable && !isLocal(f.b.ClassOf(v))
	if n.member == ir.Whole && !isGlobal {
		f.seek(n.at)
		f.fail("%%%d cannot be built in", n.target)
	}
	switch spirv.BuiltIn(n.arg) {
	case spirv.BuiltInVertexId:
		f.refuseOutsideOpenGL("the built-in VertexId")
	case spirv.BuiltInInstanceId:
		if !f.declares(spirv.CapabilityRayTracingKHR) && !f.declares(spirv.CapabilityRayTracingNV) {
			f.refuseOutsideOpenGL("the built-in InstanceId")
		}
	}
}

// An attachment is a decoration whose operand is an id, which may be defined after its target.
type attachment struct {
	target ir.Value
	note   note
}

// attachOperands completes those decorations.
func (f *Frontend) attachOperands() {
	for _, a := range f.declared.attachments {
		f.seek(a.note.at)
		operand := f.value(a.note.arg)
		if f.b.Op(operand) != spirv.OpVariable || f.b.ClassOf(operand) == spirv.StorageClassFunction {
			operand = f.constant(a.note.arg)
		}
		f.b.Attach(a.target, int(a.note.member), a.note.kind, operand)
	}
}

// share makes an id stand for a type or a constant that the IR has only once, and that can therefore take no
// decoration. It refuses one that would have a meaning there, unless the caller has dealt with it.
func (f *Frontend) share(d *definition, v ir.Value) {
	d.value = v
	for n := range f.notesOf(d) {
		switch {
		case n.form == isName, flagFor(n.kind) != 0:
		case f.isType(v) && (n.kind == spirv.DecorationArrayStride || n.kind == spirv.DecorationArrayStrideIdEXT):
		case !f.isType(v) && (n.kind == spirv.DecorationSpecId || n.kind == spirv.DecorationBuiltIn):
		case !f.isType(v) && (n.kind == spirv.DecorationUniform || n.kind == spirv.DecorationUniformId):
		default:
			f.unsupported("the decoration %s on it", spirv.KindDecoration.Enumerant(uint32(n.kind)).Name)
		}
	}
}
