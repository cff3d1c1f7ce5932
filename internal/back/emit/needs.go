package emit

// A module opens with the capabilities and extensions that it uses, and a device that lacks one refuses the whole
// module. So the list must be complete, and should hold nothing more. It is derived from what is written, and not from
// what the source enables, so dead code asks for nothing and no front end has to know the target's version.
//
// Khronos' grammar says what each instruction and enumerant needs. This file looks that up, and adds what depends on
// the stage. What depends on types is in narrow.go, image.go and indexing.go.
//
// Sometimes the grammar takes any one of several capabilities. OpBeginInvocationInterlockEXT takes pixel or sample
// interlock, for example, and only the execution mode, which is written later, says which. Such a choice waits until
// the end, when something else has often settled it. So does a choice among extensions.

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// needs is what the module must declare, gathered as it is written.
type needs struct {
	capabilities []spirv.Capability
	extensions   []string
	imports      []importedSet
	choices      []choice // among capabilities
	offers       []offer  // among extensions

	narrow           narrowUses
	descriptorArrays bool      // whether any variable is an array of descriptors
	bufferBlocks     []ir.Type // the structures of storage buffers, where the target has no class for them
}

// An importedSet is a set of extended instructions.
type importedSet struct {
	name string
	id   uint32
}

// A choice is a need that several capabilities can meet, with the first instruction that has it.
type choice struct {
	name  string
	needs *spirv.Needs
	at    ir.Value
}

// An offer is a need that several extensions can meet, with the first instruction that has it.
type offer struct {
	names []string
	at    ir.Value
}

// resetNeeds starts from the capabilities that the front end asks for.
func (e *Emitter) resetNeeds() {
	n := &e.needs
	*n = needs{
		capabilities: append(n.capabilities[:0], spirv.CapabilityShader),
		extensions:   n.extensions[:0],
		imports:      n.imports[:0],
		choices:      n.choices[:0],
		offers:       n.offers[:0],
		narrow:       narrowUses{held: n.narrow.held},
		bufferBlocks: n.bufferBlocks[:0],
	}
	for _, c := range e.m.Capabilities {
		e.needCapability(c)
	}
	for _, name := range e.m.Extensions {
		e.needExtension(name)
	}
}

// finishNeeds adds what can be told only once everything has been written.
func (e *Emitter) finishNeeds() {
	e.needNarrowArithmetic()
	if e.needs.descriptorArrays {
		e.needIndexing()
	}
	for _, c := range e.needs.choices {
		e.at = c.at
		e.meet(c.name, c.needs)
	}
	if e.m.VulkanMemoryModel {
		e.at = 0
		e.needCapability(spirv.CapabilityVulkanMemoryModel)
	}
	for _, o := range e.needs.offers {
		e.at = o.at
		e.chooseExtension(o.names)
	}
}

func (e *Emitter) unsupported(what string) {
	source.Abortf(source.Unsupported, e.m.Span(e.at), "%s is not available for target %s", what, e.Target.Name)
}

func (e *Emitter) hasCapability(c spirv.Capability) bool {
	return slices.Contains(e.needs.capabilities, c)
}

func (e *Emitter) hasExtension(name string) bool { return slices.Contains(e.needs.extensions, name) }

// imported returns the id of a set of extended instructions.
func (e *Emitter) imported(set string) uint32 {
	for _, s := range e.needs.imports {
		if s.name == set {
			return s.id
		}
	}
	switch {
	case strings.HasPrefix(set, "SPV_"):
		e.needExtension(set)
	case strings.HasPrefix(set, "NonSemantic.") && e.Target.Version < spirv.V16:
		e.needExtension("SPV_KHR_non_semantic_info")
	}
	id := e.newID()
	e.needs.imports = append(e.needs.imports, importedSet{name: set, id: id})
	return id
}

func (e *Emitter) needExtension(name string) {
	if !e.hasExtension(name) {
		e.admitExtension(name)
		e.needs.extensions = append(e.needs.extensions, name)
	}
}

// needAnyExtension declares one of some extensions that give the same, now or at the end.
func (e *Emitter) needAnyExtension(names []string) {
	switch {
	case len(names) == 1:
		e.needExtension(names[0])
	case !slices.ContainsFunc(e.needs.offers, func(o offer) bool { return slices.Equal(o.names, names) }):
		e.needs.offers = append(e.needs.offers, offer{names: names, at: e.at})
	}
}

// chooseExtension declares one of several, unless one is declared already. It takes the one that the shader names,
// since that is the one which its program enables. Failing that it takes Khronos' own, or else the first.
func (e *Emitter) chooseExtension(names []string) {
	if slices.ContainsFunc(names, e.hasExtension) {
		return
	}
	i := slices.IndexFunc(names, func(name string) bool { return slices.Contains(e.m.PreferredExtensions, name) })
	if i < 0 {
		i = slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, "SPV_KHR_") })
	}
	e.needExtension(names[max(i, 0)])
}

// needCapability declares c, with its extension if the target is too old to have it built in.
func (e *Emitter) needCapability(c spirv.Capability) {
	if c == spirv.CapabilityMatrix || e.hasCapability(c) { // Shader implies Matrix.
		return
	}
	e.admitCapability(c)
	e.needExtensionFor(c)
	e.needs.capabilities = append(e.needs.capabilities, c)
}

// need declares what the grammar says that an instruction or an enumerant of that name needs, now or at the end.
func (e *Emitter) need(name string, n *spirv.Needs) {
	switch {
	case len(n.Capabilities) < 2 || slices.ContainsFunc(n.Capabilities, e.hasCapability):
		e.meet(name, n)
	case !slices.ContainsFunc(e.needs.choices, func(c choice) bool { return c.needs == n }):
		e.needs.choices = append(e.needs.choices, choice{name: name, needs: n, at: e.at})
	}
}

// cheapest returns the first of the capabilities that would do. But an acceleration structure asks for ray pipelines
// only in their stages, since many devices have ray queries alone.
func (e *Emitter) cheapest(capabilities []spirv.Capability) spirv.Capability {
	tracesRays := func(entry ir.Entry) bool { return spirv.InRayTracing.Has(spirv.StageOf(entry.Model)) }
	if slices.Contains(capabilities, spirv.CapabilityRayQueryKHR) && !slices.ContainsFunc(e.m.Entries, tracesRays) {
		return spirv.CapabilityRayQueryKHR
	}
	return capabilities[0]
}

// meet declares one of the capabilities that would do, unless one is declared already.
func (e *Emitter) meet(name string, n *spirv.Needs) {
	if len(n.Capabilities) > 0 && !slices.ContainsFunc(n.Capabilities, e.hasCapability) {
		e.needCapability(e.cheapest(n.Capabilities))
	}
	switch {
	case n.Version <= e.Target.Version:
	case len(n.Capabilities) > 1 && n.Version == spirv.NeverCore: // Whichever it is has brought its own extension.
	case len(n.Extensions) > 0:
		e.needAnyExtension(n.Extensions)
	case len(n.Capabilities) == 0:
		e.unsupported(name)
	}
}

func (e *Emitter) needEnumerant(kind spirv.Kind, value uint32) {
	info := kind.Enumerant(value)
	e.need(info.Name, &info.Needs)
}

// mayNeedMore is the part of needInstruction that is inlined. It rules out nearly every instruction.
func (e *Emitter) mayNeedMore(info *spirv.Instruction) bool {
	const withRules = 1<<ir.ImageOp | 1<<ir.Interpolation | 1<<ir.PackedDot
	return info.Capabilities != nil || info.Version > e.Target.Version || uint64(withRules)>>ir.OpClass(info.Op)&1 != 0
}

func (e *Emitter) needInstruction(info *spirv.Instruction, args []ir.Value) {
	if info.Capabilities != nil || info.Version > e.Target.Version {
		e.need(info.Name, &info.Needs)
	}
	switch class := ir.OpClass(info.Op); {
	case class == ir.ImageOp:
		e.needImageAccess(info.Op, args)
	case class == ir.Interpolation:
		input, _ := e.m.Pointee(e.m.TypeOf(args[0]))
		if _, width := e.m.KindOf(input); width != 32 {
			e.unsupported("interpolating an input that is not of 32 bits")
		}
	case class == ir.PackedDot && args[len(args)-1].IsLit(): // The literal says how the operands are packed.
		e.needCapability(spirv.CapabilityDotProductInput4x8BitPacked)
	}
}

// needType declares what the type t needs. Its parts have been through here before it.
func (e *Emitter) needType(t ir.Type) {
	op := e.m.TypeOp(t)
	args := e.m.Args(ir.Value(t))
	e.needInstruction(op.Info(), args)
	switch op {
	case spirv.OpTypeInt:
		if args[0].Lit() == 64 {
			e.needCapability(spirv.CapabilityInt64)
		}
	case spirv.OpTypeFloat:
		if len(args) > 1 {
			e.needEnumerant(spirv.KindFPEncoding, args[1].Lit())
		} else if args[0].Lit() == 64 {
			e.needCapability(spirv.CapabilityFloat64)
		}
	case spirv.OpTypePointer:
		if args[0] == ir.Lit(spirv.StorageClassPhysicalStorageBuffer) {
			e.needEnumerant(spirv.KindStorageClass, args[0].Lit())
		}
	case spirv.OpTypeImage:
		e.needImageType(e.m.Image(t))
	}
	e.noteNarrowType(t)
}

// needVariable notes what a module-scope variable means for the rest of the module.
func (e *Emitter) needVariable(v ir.Value) {
	t, class := e.m.Pointee(e.m.TypeOf(v))
	if e.isArray(t) && holdsDescriptors(class) {
		e.needs.descriptorArrays = true
	}
	if e.class(class) != uint32(class) {
		for e.isArray(t) {
			t = e.m.Part(t, 0)
		}
		e.needs.bufferBlocks = append(e.needs.bufferBlocks, t)
	}
	if e.Target.OpenGL {
		e.checkOpenGL(t, class)
	}
}

// checkOpenGL refuses the variables that GL_ARB_gl_spirv leaves to Vulkan.
func (e *Emitter) checkOpenGL(t ir.Type, class spirv.StorageClass) {
	op := e.m.TypeOp(t)
	switch {
	case class == spirv.StorageClassPushConstant:
		e.unsupported("a push constant")
	case op == spirv.OpTypeSampler, op == spirv.OpTypeImage && !e.m.Image(t).Storage:
		e.unsupported("a texture apart from its sampler")
	case op == spirv.OpTypeImage && e.m.Image(t).Dim == spirv.DimSubpassData:
		e.unsupported("an input attachment")
	}
}

// needBuiltIn declares what a built-in variable needs, or a member of a block of them.
func (e *Emitter) needBuiltIn(b spirv.BuiltIn, isMember bool) {
	switch b {
	case spirv.BuiltInClipDistance, spirv.BuiltInCullDistance:
		if isMember { // Every gl_PerVertex has these two, so only their use counts, and the front end tells of that.
			return
		}
	case spirv.BuiltInPointSize:
		if !isMember {
			e.needPointSize()
		}
	case spirv.BuiltInLayer:
		e.needEarlyRouting(spirv.CapabilityShaderLayer)
	case spirv.BuiltInViewportIndex:
		e.needEarlyRouting(spirv.CapabilityShaderViewportIndex)
	}
	e.needEnumerant(spirv.KindBuiltIn, uint32(b))
}

// needPointSize declares what a point size takes after the vertex shader.
func (e *Emitter) needPointSize() {
	if e.hasStage(spirv.ExecutionModelGeometry) {
		e.needCapability(spirv.CapabilityGeometryPointSize)
	}
	if e.hasStage(spirv.ExecutionModelTessellationControl, spirv.ExecutionModelTessellationEvaluation) {
		e.needCapability(spirv.CapabilityTessellationPointSize)
	}
}

// needEarlyRouting declares what it takes to choose a layer or a viewport before the geometry shader. SPIR-V 1.5 has
// a capability for each of the two, of which c is one. Older versions have one extension for both.
func (e *Emitter) needEarlyRouting(c spirv.Capability) {
	isEarly := e.hasStage(spirv.ExecutionModelVertex,
		spirv.ExecutionModelTessellationControl, spirv.ExecutionModelTessellationEvaluation)
	switch {
	case !isEarly:
	case e.Target.Version < spirv.V15:
		e.needCapability(spirv.CapabilityShaderViewportIndexLayerEXT)
	default:
		e.needCapability(c)
	}
}

// hasStage reports whether an entry point is for one of these stages.
func (e *Emitter) hasStage(models ...spirv.ExecutionModel) bool {
	return slices.ContainsFunc(e.m.Entries, func(entry ir.Entry) bool { return slices.Contains(models, entry.Model) })
}

// preamble returns the sections before the entry points.
func (e *Emitter) preamble() []uint32 {
	model := spirv.MemoryModelGLSL450
	if e.m.VulkanMemoryModel {
		model = spirv.MemoryModelVulkan
	}
	addressing := spirv.AddressingModelLogical
	if e.hasCapability(spirv.CapabilityPhysicalStorageBufferAddresses) {
		addressing = spirv.AddressingModelPhysicalStorageBuffer64
	}
	words := e.spare[:0]
	for _, c := range e.needs.capabilities {
		words = put(words, spirv.OpCapability, uint32(c))
	}
	for _, name := range e.needs.extensions {
		words = e.putText(words, name, uint32(spirv.OpExtension))
	}
	for _, set := range e.needs.imports {
		words = e.putText(words, set.name, uint32(spirv.OpExtInstImport), set.id)
	}
	e.spare = put(words, spirv.OpMemoryModel, uint32(addressing), uint32(model))
	return e.spare
}
