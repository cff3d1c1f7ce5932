package hlsl

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A register is where a resource is bound.
type register struct {
	class byte // b, t, s or u
	slot  text.Slot
}

// What has no binding in the source is at these registers of space 0, unless the job moves it. Shader model 5.0 has too
// few for that, and takes the first that are free.
const (
	drawRegister         = 998
	pushConstantRegister = 999
)

func (w *writer) isResource(v ir.Value) bool {
	switch w.ClassOf(v) {
	case spirv.StorageClassUniformConstant, spirv.StorageClassStorageBuffer, spirv.StorageClassUniform,
		spirv.StorageClassPushConstant:
		return true
	}
	return false
}

// mergeAliases makes one buffer of the storage buffers that have one binding, since no two may have one register. Each
// keeps its variable, and gets the name of the first. It returns the variables without the others.
func (w *writer) mergeAliases(variables []ir.Value) []ir.Value {
	if len(w.Entries) > 1 { // Only WGSL has several, and there one entry point cannot use two such buffers.
		return variables
	}
	var first map[text.Slot]ir.Value
	return slices.DeleteFunc(slices.Clone(variables), func(v ir.Value) bool {
		if w.ClassOf(v) != spirv.StorageClassStorageBuffer {
			return false
		}
		r := w.Index.Resource(v)
		slot := text.Slot{Set: r.Set, Index: r.Binding}
		other := first[slot]
		if other == 0 || w.descriptors(other) != w.descriptors(v) {
			arena.Put(&first, slot, v)
			return false
		}
		w.aliases[other] = append(w.aliases[other], v)
		w.SetName(v, w.Name(other))
		return true
	})
}

// descriptors returns how many a resource takes, or 0 for a run-time array.
func (w *writer) descriptors(v ir.Value) uint32 {
	count := uint32(1)
	t, _ := w.Pointee(w.TypeOf(v))
	for ; w.IsArray(t); t = w.Part(t, 0) {
		if w.TypeOp(t) == spirv.OpTypeRuntimeArray {
			return 0
		}
		count *= w.length(t)
	}
	return count
}

// access returns how a resource may be used, under any of its names.
func (w *writer) access(v ir.Value) ir.Access {
	access := w.Index.Resource(v).Access
	for _, alias := range w.aliases[v] {
		other := w.Index.Resource(alias)
		access.ReadOnly = access.ReadOnly && other.ReadOnly
		access.Coherent = access.Coherent || other.Coherent || other.Volatile
	}
	access.Coherent = access.Coherent || access.Volatile || w.VulkanMemoryModel
	if w.Job.From == spirv.SourceLanguageWGSL { // It promises nothing beyond a workgroup, which barriers see to.
		access.Coherent = false
	}
	return access
}

// binding describes a resource, at the register that it has by default.
func (w *writer) binding(v ir.Value) text.Binding {
	r := w.Index.Resource(v)
	b := text.Binding{Name: w.bufferName(v), Variable: cmp.Or(w.textures[v], v), Count: w.descriptors(v)}
	b.From = text.Slot{Set: r.Set, Index: r.Binding}
	b.Slot = b.From
	switch t := w.Element(r.Type); {
	case v == w.draw:
		b.Kind = text.DrawParameters
		b.Variable = 0
		b.Slot.Index = drawRegister
	case r.Class == spirv.StorageClassPushConstant:
		b.Kind = text.PushConstants
		b.Slot = text.Slot{Index: pushConstantRegister}
	case r.Class == spirv.StorageClassUniform:
		b.Kind = text.UniformBuffer
	case r.Class == spirv.StorageClassStorageBuffer && w.access(v).ReadOnly:
		b.Kind = text.ReadOnlyStorageBuffer
	case r.Class == spirv.StorageClassStorageBuffer:
		b.Kind = text.StorageBuffer
	case w.TypeOp(t) == spirv.OpTypeSampler:
		b.Kind = text.Sampler
	case w.TypeOp(t) != spirv.OpTypeImage:
		w.At = w.Pos(v)
		w.Type(t) // It refuses every other.
	case isWritable(w.Image(t)):
		b.Kind = text.StorageTexture
	default:
		b.Kind = text.Texture
	}
	return b
}

func classOf(kind text.BindingKind) byte {
	switch kind {
	case text.UniformBuffer, text.PushConstants, text.DrawParameters:
		return 'b'
	case text.StorageBuffer, text.StorageTexture:
		return 'u'
	case text.Sampler:
		return 's'
	}
	return 't'
}

// bindResources settles the registers of an entry point's resources.
func (w *writer) bindResources(entry ir.Entry, resources []ir.Value) {
	bindings := make([]text.Binding, len(resources))
	for i, v := range resources {
		bindings[i] = w.binding(v)
	}
	if w.model == model50 {
		moveToFreeRegisters(bindings)
	}
	w.Bind(spirv.StageOf(entry.Model), bindings)

	for i, v := range resources {
		r := register{class: classOf(bindings[i].Kind), slot: bindings[i].Slot}
		if other, ok := w.registers[v]; ok && other != r {
			w.Unsupported(v, "a resource that has different registers in two entry points of one text")
		}
		w.registers[v] = r
		w.checkRegister(v, bindings[i].Count, entry)
	}
	w.checkOverlaps(resources)
}

// moveToFreeRegisters puts the constant buffers that have no binding in the source at the first free registers.
func moveToFreeRegisters(bindings []text.Binding) {
	for _, kind := range [...]text.BindingKind{text.PushConstants, text.DrawParameters} {
		at := slices.IndexFunc(bindings, func(b text.Binding) bool { return b.Kind == kind })
		if at < 0 {
			continue
		}
		free := uint32(0)
		isTaken := func(b text.Binding) bool { return classOf(b.Kind) == 'b' && b.Slot.Index == free }
		for free < registerCount('b') && slices.ContainsFunc(bindings, isTaken) {
			free++
		}
		bindings[at].Slot.Index = free
	}
}

// registerCount returns how many registers of a class shader model 5.0 has.
func registerCount(class byte) uint32 {
	switch class {
	case 'b':
		return 14
	case 's':
		return 16
	case 'u':
		return 64
	}
	return 128
}

// checkRegister refuses a register that shader model 5.0 lacks.
func (w *writer) checkRegister(v ir.Value, count uint32, entry ir.Entry) {
	if w.model > model50 {
		return
	}
	w.At = w.Pos(v)
	switch r := w.registers[v]; {
	case r.slot.Set != 0:
		w.require(model51, "a resource in a set other than 0")
	case count == 0:
		w.require(model51, "an array of resources without a length")
	case uint64(r.slot.Index)+uint64(count) > uint64(registerCount(r.class)):
		w.require(model51, fmt.Sprintf("a register past %c%d", r.class, registerCount(r.class)-1))
	case r.class == 'u' && r.slot.Index < w.targets[entry.Func]:
		w.require(model51, "a writable resource whose binding is that of a color output")
	}
}

// checkOverlaps refuses two resources at one register. Unlike in Vulkan, each element of an array takes one.
func (w *writer) checkOverlaps(resources []ir.Value) {
	slices.SortStableFunc(resources, func(a, b ir.Value) int {
		x := w.registers[a]
		y := w.registers[b]
		return cmp.Or(cmp.Compare(x.class, y.class), cmp.Compare(x.slot.Set, y.slot.Set),
			cmp.Compare(x.slot.Index, y.slot.Index))
	})
	for i := 1; i < len(resources); i++ {
		before := w.registers[resources[i-1]]
		r := w.registers[resources[i]]
		count := w.descriptors(resources[i-1])
		isReached := count == 0 || r.slot.Index-before.slot.Index < count
		if r.class == before.class && r.slot.Set == before.slot.Set && isReached {
			w.Unsupported(resources[i], "binding '%s' at register %c%d, which '%s' takes too,",
				w.Name(resources[i]), r.class, r.slot.Index, w.Name(resources[i-1]))
		}
	}
}

// indexDescriptors marks the indices of an access chain that choose among resources and are not uniform.
func (w *writer) indexDescriptors(chain ir.Value) {
	base := w.Args(chain)[0]
	if !w.isResource(base) {
		return
	}
	t, class := w.Pointee(w.TypeOf(base))
	if class != spirv.StorageClassUniformConstant && !w.Index.Has(ir.Value(w.Element(t)), spirv.DecorationBlock) {
		return
	}
	for i := 1; i < len(w.Args(chain)) && w.IsArray(t); i++ {
		t = w.Part(t, 0)
		index := w.Args(chain)[i]
		if w.Default(index) != 0 {
			continue
		}
		w.require(model51, "choosing among resources by an index that is not constant")
		if (w.Inst(chain).Flags|w.Inst(index).Flags)&ir.NonUniform != 0 {
			marked := w.Spell(ir.Pure, "NonUniformResourceIndex($0)", w.TypeOf(index), index)
			w.AlwaysNest(marked)
			w.Args(chain)[i] = marked
		}
	}
}

// declareVariables writes the module-scope variables: the resources, and then the others.
func (w *writer) declareVariables(variables []ir.Value) {
	for _, v := range variables {
		if w.isResource(v) {
			w.At = w.Pos(v)
			w.declareResource(v)
		}
	}
	for _, v := range variables {
		if !w.isResource(v) {
			w.At = w.Pos(v)
			w.declareVariable(v)
		}
	}
}

func (w *writer) declareResource(v ir.Value) {
	t, class := w.Pointee(w.TypeOf(v))
	r := w.registers[v]
	if r.class == 'b' {
		w.declareConstantBuffer(v)
		return
	}
	if r.class == 'u' && w.access(v).Coherent {
		w.Print("globallycoherent ")
	}
	if class == spirv.StorageClassStorageBuffer {
		if r.class == 'u' {
			w.Print("RW")
		}
		w.Print("ByteAddressBuffer ", w.Name(v))
		w.lengths(t)
	} else {
		w.handleOrValue(v, t)
	}
	w.register(v)
	w.Print(";\n")
}

func (w *writer) register(v ir.Value) {
	r := w.registers[v]
	w.Print(" : register(", string(r.class))
	w.PrintInt(int64(r.slot.Index))
	if w.model > model50 {
		w.Print(", space")
		w.PrintInt(int64(r.slot.Set))
	}
	w.Print(")")
}

func (w *writer) declareVariable(v ir.Value) {
	t, class := w.Pointee(w.TypeOf(v))
	switch class {
	case spirv.StorageClassPrivate, spirv.StorageClassInput, spirv.StorageClassOutput:
		w.Print("static ")
	case spirv.StorageClassWorkgroup:
		if w.Index.Has(ir.Value(t), spirv.DecorationBlock) {
			w.Unsupported(v, "a block of workgroup memory with an explicit layout")
		}
		w.Print("groupshared ")
	default:
		w.Unsupported(v, "a variable of the storage class %s", spirv.KindStorageClass.Enumerant(uint32(class)).Name)
	}
	w.declarator(t, w.Name(v))
	if initializer := w.Args(v); len(initializer) > 0 && !w.isZeroedAtStart(v) {
		w.Print(" = ")
		w.Initializer(initializer[0])
	}
	w.Print(";\n")
}
