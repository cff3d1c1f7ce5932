package msl

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A resource is what a global has if the host binds it.
type resource struct {
	isResource bool
	binding    text.Binding
	table      table
	isVolatile bool

	// pointerType is that of a pointer to one buffer or, if the buffer is declared as the array that is all of it, to
	// the first element.
	pointerType string
	// subscript is the template that chooses from an array of descriptors, or "" if a plain subscript does.
	subscript string
}

// The longest arrays of descriptors that take a slot for each element, which is at most half of the slots.
const (
	maxListedBuffers  = 8
	maxListedTextures = 64
	maxListedSamplers = 8
)

// isArgumentBuffer reports whether a type is an array of descriptors that the host passes in a buffer.
func (w *writer) isArgumentBuffer(t ir.Type) bool {
	switch {
	case !w.IsArray(t):
		return false
	case w.TypeOp(t) == spirv.OpTypeRuntimeArray:
		return true
	case w.TypeOp(w.Element(t)) == spirv.OpTypeImage:
		return w.countOf(t) > maxListedTextures
	case w.TypeOp(w.Element(t)) == spirv.OpTypeSampler:
		return w.countOf(t) > maxListedSamplers
	}
	return w.countOf(t) > maxListedBuffers
}

// countOf returns how many descriptors a type has, or 0 for a run-time array.
func (w *writer) countOf(t ir.Type) uint32 {
	switch w.TypeOp(t) {
	case spirv.OpTypeRuntimeArray:
		return 0
	case spirv.OpTypeArray:
		return w.constantOperand(w.ArrayOf(t).Length)
	}
	return 1
}

// describeResource fills in what buffers, textures and samplers have in common.
func (w *writer) describeResource(g *global, r ir.Resource, kind text.BindingKind) {
	if w.IsArray(r.Type) && w.IsArray(w.Part(r.Type, 0)) {
		w.Unsupported(g.variable, "an array of arrays of descriptors")
	}
	g.isResource = true
	g.binding = text.Binding{
		Kind:     kind,
		Variable: g.variable,
		From:     text.Slot{Set: r.Set, Index: r.Binding},
		Count:    w.countOf(r.Type),
	}
}

// inArgumentBuffer makes a global a pointer to descriptors of some type.
func (w *writer) inArgumentBuffer(g *global, descriptor, subscript string) {
	w.need(metal30, g.variable, "an array of descriptors that is this long")
	wrapper := w.snippet("Descriptor", "template <typename T> struct @ {\n    T value;\n};\n")
	g.parameterType = "const device " + wrapper + "<" + descriptor + ">*"
	g.subscript = subscript
	g.table = buffers
	g.binding.IsArgumentBuffer = true
}

func (w *writer) describeHandle(g *global) {
	r := w.Index.Resource(g.variable)
	element := w.Element(r.Type)
	kind := text.Texture
	g.table = textures
	switch op := w.TypeOp(element); {
	case op == spirv.OpTypeSampler:
		kind = text.Sampler
		g.table = samplers
	case op == spirv.OpTypeAccelerationStructureKHR:
		w.Unsupported(g.variable, "an acceleration structure")
	case op == spirv.OpTypeTensorARM:
		w.Unsupported(g.variable, "a tensor")
	case op != spirv.OpTypeImage:
		w.Unsupported(g.variable, "a uniform outside a block")
	case !w.Image(element).Storage || w.Image(element).Dim == spirv.DimSubpassData:
	case r.ReadOnly:
		kind = text.ReadOnlyStorageTexture
	default:
		kind = text.StorageTexture
	}
	w.describeResource(g, r, kind)
	if w.isArgumentBuffer(r.Type) {
		w.inArgumentBuffer(g, w.handleType(element, g.variable), "$0[$1].value")
	} else {
		g.parameterType = w.handleType(r.Type, g.variable)
	}
}

func (w *writer) describeBuffer(g *global) {
	r := w.Index.Resource(g.variable)
	block := w.Element(r.Type)
	members := w.SourceMembers(block)
	isWritable := !r.ReadOnly && slices.ContainsFunc(members, func(m ir.Member) bool { return !m.ReadOnly })
	isVolatile := slices.ContainsFunc(members, func(m ir.Member) bool { return m.Coherent || m.Volatile })
	g.isVolatile = isVolatile || r.Coherent || r.Volatile
	kind := text.UniformBuffer
	space := "constant "
	switch {
	case r.Class == spirv.StorageClassPushConstant:
		kind = text.PushConstants
	case r.Class == spirv.StorageClassUniform:
	case isWritable:
		kind = text.StorageBuffer
		space = "device "
	default:
		kind = text.ReadOnlyStorageBuffer
		space = "const device "
	}
	w.describeResource(g, r, kind)

	if name := w.nameOfOnlyMember(r, members); name != "" && !g.isUsedWhole && !w.named[block] {
		g.name = w.GlobalName(name)
		w.unwrap(g, block, space)
		return
	}
	g.name = w.GlobalName(cmp.Or(r.Name, instanceName(w.Index.NameOf(ir.Value(block)))))
	w.SetName(g.variable, g.name)
	g.pointerType = space + w.Type(block) + "*"
	switch {
	case w.isArgumentBuffer(r.Type):
		w.inArgumentBuffer(g, g.pointerType, "*$0[$1].value")
	case block != r.Type:
		g.parameterType = "array<" + g.pointerType + ", " + w.lengthOf(r.Type) + ">"
		g.subscript = "*$0[$1]"
	default:
		g.parameterType = space + w.Type(block) + "&"
	}
}

// instanceName returns a name for a block that has only that of its type: "Params" gives "params", and "UBO" "ubo".
func instanceName(typeName string) string {
	end := strings.IndexFunc(typeName, func(r rune) bool { return r < 'A' || r > 'Z' })
	switch {
	case end < 0:
		return cmp.Or(strings.ToLower(typeName), "buffer")
	case end == 0:
		return typeName + "_buffer"
	}
	return strings.ToLower(typeName[:end]) + typeName[end:]
}

// nameOfOnlyMember returns the one name that the source has for a buffer and for the member that is all of it, or "".
func (w *writer) nameOfOnlyMember(r ir.Resource, members []ir.Member) string {
	if len(members) != 1 || w.IsArray(r.Type) {
		return ""
	}
	only := members[0]
	hasTwoNames := r.Name != "" && only.Name != "" && r.Name != only.Name
	if hasTwoNames || only.Offset != 0 || w.TypeOp(only.Type) == spirv.OpTypePointer {
		return ""
	}
	return cmp.Or(r.Name, only.Name, "buffer")
}

// unwrap declares a block as its only member.
func (w *writer) unwrap(g *global, block ir.Type, space string) {
	w.named[block] = true
	member := &w.Members(block)[0]
	member.Name = g.name
	w.SetName(g.variable, text.Anonymous)
	g.passed = w.NewVariable(w.ClassOf(g.variable), block, 0, 0)
	w.SetName(g.passed, g.name)

	switch t := member.Type; {
	case w.TypeOp(t) == spirv.OpTypeRuntimeArray:
		g.pointerType = space + w.elementType(t) + "*"
		g.parameterType = g.pointerType
		return
	case w.TypeOp(t) == spirv.OpTypeVector && w.Parts(t) == 3: // The buffer may end with its third component.
		w.layouts[block].Members[0].IsPacked = true
		g.pointerType = space + "packed_" + w.Type(t) + "*"
	default:
		g.pointerType = space + w.Type(t) + "*"
	}
	g.parameterType = strings.TrimSuffix(g.pointerType, "*") + "&"
}
