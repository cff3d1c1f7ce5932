package glsl

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// linkedName takes the name of something that OpenGL links by name. Two stages may give one name to different things,
// and are translated apart. So the names of each stage before the fragment shader end in a suffix.
func (w *writer) linkedName(wanted string) string {
	if w.dialect.isVulkan {
		return w.GlobalName(wanted)
	}
	suffixes := [spirv.StageCount]string{
		spirv.Vertex: "_vs", spirv.TessControl: "_tcs", spirv.TessEval: "_tes", spirv.Geometry: "_gs",
	}
	return w.GlobalName(wanted + suffixes[w.stage])
}

// nameGlobals names the resources, and checks that the dialect has their kinds.
func (w *writer) nameGlobals() {
	owners := map[ir.Type]int{} // how many variables have each block
	for _, v := range w.variables {
		owners[w.Element(w.pointee(v))]++
	}
	for _, v := range w.variables {
		w.At = cmp.Or(w.Pos(v), w.At)
		switch {
		case w.pointee(v) == 0:
			w.Unsupported(v, "a descriptor heap")
		case w.isPayload(v):
			w.payloads = append(w.payloads, v)
		case w.isPlainUniform(v):
			w.namePlainUniform(v)
		case w.isBuffer(v):
			w.nameBuffer(v, owners[w.pointee(v)] == 1)
		case w.ClassOf(v) == spirv.StorageClassUniformConstant:
			w.SetName(v, w.linkedName(cmp.Or(w.Index.NameOf(v), "resource")))
		}
	}
}

// nameBuffer names a block and its instance. A block has no instance if the source gives it none, or if it only wraps
// one thing, which then has the variable's name.
func (w *writer) nameBuffer(v ir.Value, isOnlyOwner bool) {
	block := w.Element(w.pointee(v))
	name := w.Index.NameOf(v)
	typeName := w.Index.NameOf(ir.Value(block))
	isWrapper := w.Parts(block) == 1 && cmp.Or(w.Index.Member(block, 0).Name, name) == name
	switch {
	case isOnlyOwner && isWrapper && name != "":
		w.Members(block)[0].Name = w.linkedName(name)
		w.SetName(v, text.Anonymous)
	case isOnlyOwner && name == "" && w.dialect.isVulkan:
		for i, member := range w.Members(block) {
			w.Members(block)[i].Name = w.GlobalName(member.Name)
		}
		w.SetName(v, text.Anonymous)
	case name == "" && typeName != "":
		w.SetName(v, w.GlobalName(strings.ToLower(typeName[:1])+typeName[1:]+"_data"))
	default:
		w.Name(v)
	}

	// A structure that the source also has as a value keeps its name for that.
	isValue := w.Index.Plain(block) != block || w.Declared(block) != block
	if typeName == "" || typeName == name || isValue {
		typeName = cmp.Or(typeName, name, "buffer") + "_block"
	}
	w.blockNames[v] = w.linkedName(typeName)
}

// declareGlobals writes the resources, and then the other module-scope variables.
func (w *writer) declareGlobals() {
	for _, v := range w.variables {
		if w.isBuffer(v) {
			w.startDeclaration(v)
			w.declareBuffer(v)
		}
	}
	uniforms := w.Capture(func() {
		for _, v := range w.variables {
			if w.ClassOf(v) == spirv.StorageClassUniformConstant {
				w.startDeclaration(v)
				w.declareUniform(v)
			}
		}
	})
	others := w.Capture(func() {
		for _, v := range w.variables {
			if !w.isBuffer(v) && w.ClassOf(v) != spirv.StorageClassUniformConstant {
				w.startDeclaration(v)
				w.declareVariable(v)
			}
		}
	})
	w.Print(join([]string{uniforms, others}, nil))
}

// startDeclaration makes a variable the place of any message, and refuses the decorations that would be lost.
func (w *writer) startDeclaration(v ir.Value) {
	w.At = cmp.Or(w.Pos(v), w.At)
	w.qualifiersOf(v)
}

func (w *writer) layoutQualifier(list ...string) {
	if len(list) > 0 {
		w.Print("layout(", strings.Join(list, ", "), ") ")
	}
}

func setting(name string, n uint32) string { return name + " = " + strconv.FormatUint(uint64(n), 10) }

// slotQualifiers returns those that say where a resource is bound. In the older versions the host does that.
func (w *writer) slotQualifiers(v ir.Value) []string {
	slot, ok := w.slots[v]
	switch {
	case !ok || !w.has(&bindingQualifiers):
		return nil
	case slot.Set > maxSet || slot.Index > maxBinding:
		w.Unsupported(v, "a set above %d or a binding above %d", maxSet, maxBinding)
	case w.dialect.isVulkan:
		return []string{setting("set", slot.Set), setting("binding", slot.Index)}
	}
	return []string{setting("binding", slot.Index)}
}

func (w *writer) declareBuffer(v ir.Value) {
	if w.isPlainUniform(v) {
		w.declarePlainUniform(v)
		return
	}
	r := w.Index.Resource(v)
	block := w.Element(r.Type)
	list := w.slotQualifiers(v)
	keyword := "uniform "
	switch r.Class {
	case spirv.StorageClassPushConstant:
		if w.dialect.isVulkan {
			list = []string{"push_constant"}
		}
	case spirv.StorageClassShaderRecordBufferKHR:
		list = []string{"shaderRecordEXT"}
		keyword = "buffer "
	case spirv.StorageClassStorageBuffer:
		w.need(&storageBuffers)
		keyword = "buffer "
	case spirv.StorageClassWorkgroup:
		w.needVulkan("a shared block", "GL_EXT_shared_memory_block")
		keyword = "shared "
	}
	w.layoutQualifier(append(list, w.packingName(block, r.Class))...)

	access := ir.Access{ReadOnly: true, WriteOnly: true, Coherent: true, Volatile: true}
	if r.Class == spirv.StorageClassStorageBuffer {
		access = either(r.Access, w.sharedAccess(block))
		w.memoryQualifiers(access)
	}
	w.Print(keyword, w.blockNames[v])
	w.blockBody(block, access)
	if name := w.Name(v); name != text.Anonymous {
		w.Print(" ", name, w.descriptorDimensions(r.Type))
	}
	w.sharedInitializer(v)
	w.Print(";\n\n")
}

func (w *writer) descriptorDimensions(t ir.Type) string {
	if w.TypeOp(t) == spirv.OpTypeRuntimeArray {
		w.needVulkan("an array of resources without a length", "GL_EXT_nonuniform_qualifier")
	}
	return w.dimensions(t)
}

// declareUniform writes a texture, a sampler or the like, or one of OpenGL's uniforms outside a block.
func (w *writer) declareUniform(v ir.Value) {
	r := w.Index.Resource(v)
	t := w.Element(r.Type)
	name := w.Type(t)
	list := w.slotQualifiers(v)
	switch index, isAttachment := w.Index.Find(v, spirv.DecorationInputAttachmentIndex); {
	case !w.isOpaque(t):
		w.declareLooseUniform(v)
		return
	case isAttachment:
		w.layoutQualifier(append(list, setting("input_attachment_index", index))...)
	case w.TypeOp(t) == spirv.OpTypeImage && w.Image(t).Dim == spirv.DimSubpassData:
		w.Unsupported(v, "an input attachment without an index")
	case w.isStorageImage(t):
		w.imageQualifiers(v, list)
	default:
		w.layoutQualifier(list...)
	}
	if w.TypeOp(t) == spirv.OpTypeSampler && r.IsComparisonSampler {
		name = "samplerShadow"
	}
	w.Print("uniform ")
	w.precision(v, t)
	w.Line(name, " ", w.Name(v), w.descriptorDimensions(r.Type), ";")
}

func (w *writer) declareLooseUniform(v ir.Value) {
	if w.dialect.isVulkan {
		w.Unsupported(v, "a uniform outside a block")
	}
	if location, ok := w.Index.Find(v, spirv.DecorationLocation); ok && w.has(&uniformLocations) {
		w.layoutQualifier(setting("location", location))
	}
	w.Print("uniform ")
	w.precision(v, w.pointee(v))
	w.declarator(w.pointee(v), w.Name(v))
	if initializer := w.Args(v); len(initializer) > 0 {
		w.need(&uniformInitializers)
		w.Print(" = ")
		w.Initializer(initializer[0])
	}
	w.Print(";\n")
}

// imageAccessOf returns how a storage image is declared. Where GLSL needs to know more than the source says, that
// follows from what the shader does.
func (w *writer) imageAccessOf(v ir.Value) ir.Access {
	r := w.Index.Resource(v)
	format := w.Image(w.Element(r.Type)).Format
	mustTell := format == spirv.ImageFormatUnknown || w.dialect.isES && !isSingleWord(format)
	if mustTell && !r.ReadOnly && !r.WriteOnly {
		r.WriteOnly = !w.noted(v, isRead)
		r.ReadOnly = !r.WriteOnly && !w.noted(v, isWritten)
	}
	return r.Access
}

func (w *writer) imageQualifiers(v ir.Value, list []string) {
	format := w.Image(w.Element(w.pointee(v))).Format
	access := w.imageAccessOf(v)
	goesBothWays := !access.ReadOnly && !access.WriteOnly
	switch {
	case w.dialect.isES && !isInES(format):
		w.Unsupported(v, "a storage image of the format %s", cmp.Or(format.GLSLName(), "that the host chooses"))
	case w.dialect.isES && !isSingleWord(format) && goesBothWays:
		w.Unsupported(v, "a storage image of the format %s that is both read and written", format.GLSLName())
	case format != spirv.ImageFormatUnknown:
		list = append(list, format.GLSLName())
	case !access.WriteOnly:
		w.need(&formatlessReads)
	}
	w.layoutQualifier(list...)
	w.memoryQualifiers(access)
}

func isSingleWord(format spirv.ImageFormat) bool {
	return format == spirv.ImageFormatR32f || format == spirv.ImageFormatR32i || format == spirv.ImageFormatR32ui
}

func isInES(format spirv.ImageFormat) bool {
	return isSingleWord(format) || slices.Contains([]spirv.ImageFormat{
		spirv.ImageFormatRgba32f, spirv.ImageFormatRgba16f, spirv.ImageFormatRgba8, spirv.ImageFormatRgba8Snorm,
		spirv.ImageFormatRgba32i, spirv.ImageFormatRgba16i, spirv.ImageFormatRgba8i,
		spirv.ImageFormatRgba32ui, spirv.ImageFormatRgba16ui, spirv.ImageFormatRgba8ui,
	}, format)
}

// declareVariable writes one that the host does not bind.
func (w *writer) declareVariable(v ir.Value) {
	switch class := w.ClassOf(v); {
	case class == spirv.StorageClassPrivate:
	case class == spirv.StorageClassWorkgroup:
		w.accessQualifiers(ir.Access{Volatile: w.Index.Has(v, spirv.DecorationVolatile)})
		w.Print("shared ")
	case class == spirv.StorageClassTaskPayloadWorkgroupEXT:
		w.Print("taskPayloadSharedEXT ")
	case class == spirv.StorageClassHitAttributeKHR:
		w.Print("hitAttributeEXT ")
	case w.isPayload(v):
		w.layoutQualifier(setting("location", uint32(w.payloadLocation(v))))
		w.Print(payloadQualifier(class), " ")
	default:
		w.Unsupported(v, "a variable of the storage class %s", spirv.KindStorageClass.Enumerant(uint32(class)).Name)
	}
	w.precision(v, w.pointee(v))
	w.declarator(w.pointee(v), w.Name(v))
	if initializer := w.Args(v); len(initializer) > 0 && w.ClassOf(v) == spirv.StorageClassPrivate {
		w.Print(" = ")
		w.Initializer(initializer[0])
	}
	w.sharedInitializer(v)
	w.Print(";\n")
}

func (w *writer) sharedInitializer(v ir.Value) {
	if w.ClassOf(v) == spirv.StorageClassWorkgroup && len(w.Args(v)) > 0 {
		w.needVulkan("an initializer of shared memory", "GL_EXT_null_initializer")
		w.Print(" = {}")
	}
}
