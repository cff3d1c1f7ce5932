package ir

import "github.com/spindle-gpu/spindle/internal/spirv"

// Whole stands where a member's index could, for the target itself.
const Whole = -1

// A Decoration is one of SPIR-V's, on a value, a type or a structure's member.
type Decoration struct {
	Target Value
	Member int32
	Kind   spirv.Decoration
	Arg    uint32 // if the kind takes one
}

// SPIR-V drops some facts that other languages must declare. These decorations of ours keep them, and the emitter skips
// them. WGSL tells them all; for other languages pass.InferResourceUse works out the first three.
const (
	// DecorationDepthTexture is on a variable whose images hold depths, which may be compared.
	DecorationDepthTexture spirv.Decoration = firstOwnDecoration + iota
	// DecorationComparisonSampler is on a variable whose samplers compare.
	DecorationComparisonSampler
	// DecorationAtomic is on a variable or a member whose scalars or texels have atomic operations.
	DecorationAtomic
	// DecorationPlainTwin attaches to a laid-out structure the one without offsets that its values are copied to.
	DecorationPlainTwin
)

const firstOwnDecoration = 1 << 30

var ownDecorationNames = [...]string{
	"DepthTexture", "ComparisonSampler", "Atomic", "PlainTwin", "Attributes", "Initializer",
}

// IsOwnDecoration reports whether a decoration is one of this package's, not SPIR-V's.
func IsOwnDecoration(kind spirv.Decoration) bool { return kind >= firstOwnDecoration }

func decorationName(kind spirv.Decoration) string {
	if IsOwnDecoration(kind) {
		return ownDecorationNames[kind-firstOwnDecoration]
	}
	return spirv.KindDecoration.Enumerant(uint32(kind)).Name
}

// An Attachment is a decoration whose operand is a constant, a module-scope variable or an OpString.
type Attachment struct {
	Target  Value
	Member  int32
	Kind    spirv.Decoration
	Operand Value
}

// A Name is what the source calls a value, a type or a structure's member.
type Name struct {
	Target Value
	Member int32
	Text   string
}

// A View is the type that the source gives a buffer which the module declares as plain words.
type View struct {
	Variable Value
	Type     Type
}

// notes are what a module says about its instructions.
type notes struct {
	Decorations []Decoration
	Attachments []Attachment
	Views       []View
	Names       []Name
	// PreferredExtensions are those that the shader names. One is declared only in place of another that gives the
	// same.
	PreferredExtensions []string
	// Extensions are those that only relax a rule, so that the emitter cannot tell that they are needed.
	Extensions []string
}

func (n notes) emptied() notes {
	clear(n.Names) // They would keep the source text alive.
	return notes{
		Decorations: n.Decorations[:0],
		Attachments: n.Attachments[:0],
		Views:       n.Views[:0],
		Names:       n.Names[:0],
	}
}

// Decorate adds a decoration to v. The argument is ignored for a kind that takes none.
func (m *Module) Decorate(v Value, kind spirv.Decoration, arg uint32) {
	m.Decorations = append(m.Decorations, Decoration{Target: v, Member: Whole, Kind: kind, Arg: arg})
}

// DecorateMember adds a decoration to a structure's member.
func (m *Module) DecorateMember(t Type, member int, kind spirv.Decoration, arg uint32) {
	m.Decorations = append(m.Decorations, Decoration{Target: Value(t), Member: int32(member), Kind: kind, Arg: arg})
}

// HasArg reports whether d's kind takes an argument.
func (d Decoration) HasArg() bool {
	return !IsOwnDecoration(d.Kind) && len(spirv.KindDecoration.Enumerant(uint32(d.Kind)).Parameters) > 0
}

// Name names v, if the module keeps names or reflection shows that one.
func (m *Module) Name(v Value, text string) { m.NameMember(Type(v), Whole, text) }

// NameMember names a structure's member.
func (m *Module) NameMember(t Type, member int, text string) {
	if m.Debug || m.isReflected(Value(t)) {
		m.Names = append(m.Names, Name{Target: Value(t), Member: int32(member), Text: text})
	}
}

// isReflected reports whether reflection may show the name of v.
func (m *Module) isReflected(v Value) bool {
	switch m.Op(v) {
	case spirv.OpTypeStruct, spirv.OpSpecConstantTrue, spirv.OpSpecConstantFalse, spirv.OpSpecConstant:
		return true
	case spirv.OpVariable:
		return m.ClassOf(v) != spirv.StorageClassFunction
	}
	return false
}

// NoteTwins records that a laid-out structure and a plain one are the same type to the source.
func (m *Module) NoteTwins(laidOut, plain Type) {
	m.Attach(Value(laidOut), Whole, DecorationPlainTwin, Value(plain))
}

// Attach adds an attachment to a value, or to a member unless that is Whole.
func (m *Module) Attach(v Value, member int, kind spirv.Decoration, operand Value) {
	m.Attachments = append(m.Attachments, Attachment{Target: v, Member: int32(member), Kind: kind, Operand: operand})
}
