package lower

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A binding is a global resource, or an array of them. It gets a variable when it is first used.
type binding struct {
	id       int
	name     string
	variable *check.Variable
	t        *check.Type // of one resource
	isArray  bool
	length   int // of the array, with all its dimensions together; 0 for none

	slot, counterSlot    Slot
	isPlaced, hasCounter bool
	value, counter       ir.Value

	firstRegister int        // counted from its variable's
	elements      []*binding // of an array that is flattened

	stream *varying // the outputs, if it is the stream of a geometry shader
}

// A Slot is where a descriptor is bound.
type Slot struct{ Set, Binding int }

// MaxFlattened is how many elements an array of resources may have if each gets a binding.
const MaxFlattened = 1 << 12

func (l *Lowerer) newBinding(b binding) *binding {
	b.id = len(l.bindings) + 1
	l.bindings = append(l.bindings, &b)
	return &b
}

// listBindings adds one for each resource in a type.
func (l *Lowerer) listBindings(outer binding, t *check.Type) {
	switch {
	case t.Handles == 0:
	case t.Kind == check.ArrayKind:
		if outer.isArray {
			outer.length *= t.Length
		} else {
			outer.length = t.Length
		}
		outer.isArray = true
		l.listBindings(outer, t.Element)
	case t.Kind == check.StructKind:
		for _, f := range t.Fields {
			inner := outer
			inner.name += "." + f.Name
			l.listBindings(inner, f.Type)
		}
	default:
		outer.t = t
		l.newBinding(outer)
	}
}

// width returns how many numbers a binding takes.
func (l *Lowerer) width(b *binding) int {
	if !l.flattens(b) {
		return 1
	}
	if b.length > MaxFlattened {
		fail(b.variable.Span, "%s has more than the limit of %d elements to flatten",
			source.Quote(b.name), MaxFlattened)
	}
	return b.length
}

func (l *Lowerer) flattens(b *binding) bool { return l.options.FlattensArrays && b.length > 0 }

// flattenArray gives each element of an array that has been placed a binding of its own.
func (l *Lowerer) flattenArray(array *binding) {
	for i := range array.length {
		element := l.newBinding(binding{
			name: array.name + "[" + strconv.Itoa(i) + "]", variable: array.variable, t: array.t,
			slot: Slot{Set: array.slot.Set, Binding: array.slot.Binding + i}, isPlaced: array.isPlaced,
			firstRegister: array.firstRegister + i, hasCounter: array.hasCounter,
			counterSlot: Slot{Set: array.counterSlot.Set, Binding: array.counterSlot.Binding + i},
		})
		array.elements = append(array.elements, element)
		if array.t.Object.Has(check.Appends | check.Consumes) {
			l.placeCounter(element)
		}
	}
}

// assignBindings numbers all resources, used or not: first those with vk::binding, then those with a register, and
// then the rest, which take the lowest free numbers.
func (l *Lowerer) assignBindings() {
	for _, v := range l.Globals {
		first := len(l.bindings)
		switch {
		case v.Storage == check.Bound:
			l.listBindings(binding{name: v.Name, variable: v}, v.Type)
		case v.Storage == check.Classed && v.Class == spirv.StorageClassUniformConstant:
			l.newBinding(binding{name: v.Name, variable: v, t: v.Type.Innermost()})
		default:
			continue
		}
		arena.Put(&l.resources, v, l.bindings[first:])
		l.placeAsWritten(v, l.bindings[first:])
		l.checkPackOffsets(v)
	}
	for _, b := range l.bindings {
		if !b.isPlaced && !b.variable.IsBlock() && !b.variable.IsHeap {
			b.slot = l.freeSlots(b.slot.Set, l.width(b))
		}
		if l.flattens(b) {
			l.flattenArray(b)
		} else if b.t.Object.Has(check.Appends | check.Consumes) {
			l.placeCounter(b)
		}
	}
	l.placeHeaps()
}

func (l *Lowerer) placeAsWritten(v *check.Variable, bindings []*binding) {
	var first Slot
	isPlaced := true
	switch a := v.Attribute("vk::binding"); {
	case v.IsBlock():
		return
	case a != nil:
		first.Binding = a.Numbers[0]
		if len(a.Numbers) > 1 {
			first.Set = a.Numbers[1]
		}
	case l.chosenSlot(v) != nil:
		first = *l.chosenSlot(v)
	case v.Register == nil:
		isPlaced = false
	default:
		first = Slot{Set: v.Register.Space, Binding: v.Register.Number + l.shift(v.Register)}
		isPlaced = v.Register.Class != 0 && v.Register.Class != 'c'
	}
	next := first
	register := 0
	for _, b := range bindings {
		b.slot = next
		b.isPlaced = isPlaced
		b.firstRegister = register
		register += max(b.length, 1)
		next.Binding += l.width(b)
		if isPlaced {
			l.take(b.slot, l.width(b))
		}
		if a := v.Attribute("vk::counter_binding"); a != nil {
			b.counterSlot = Slot{Set: first.Set, Binding: a.Numbers[0]}
			b.hasCounter = true
			l.take(b.counterSlot, l.width(b))
		}
	}
}

// chosenSlot returns where the options put $Globals or a heap, or nil.
func (l *Lowerer) chosenSlot(v *check.Variable) *Slot {
	switch {
	case v.Name == "$Globals":
		return l.options.Globals
	case !v.IsHeap:
		return nil
	case v.Name == "SamplerDescriptorHeap":
		return l.options.SamplerHeap
	}
	return l.options.ResourceHeap
}

// shift returns the last that is for a register's space, or else the last that is for all.
func (l *Lowerer) shift(r *syntax.Register) (by int) {
	isExact := false
	for _, s := range l.options.Shifts {
		isForSpace := s.Space == r.Space || s.Space == AllSpaces && !isExact
		if s.Class == r.Class && isForSpace {
			by = s.By
			isExact = s.Space == r.Space
		}
	}
	return by
}

// placeHeaps gives the resources' heap the next free binding, and the samplers' heap the one after it.
func (l *Lowerer) placeHeaps() {
	for _, name := range [...]string{"ResourceDescriptorHeap", "SamplerDescriptorHeap"} {
		var first *binding
		for _, b := range l.bindings {
			switch {
			case !b.variable.IsHeap || b.name != name || b.isPlaced:
			case first == nil:
				first = b
				b.slot = l.freeSlots(0, 1)
			default:
				b.slot = first.slot
			}
		}
	}
}

// freeSlots takes the lowest run of n free bindings in a set, and returns the first.
func (l *Lowerer) freeSlots(set, n int) Slot {
	first := Slot{Set: set, Binding: l.firstFree[set]}
	for run := 0; run < n; {
		if l.taken[Slot{Set: set, Binding: first.Binding + run}] {
			first.Binding += run + 1
			run = 0
		} else {
			run++
		}
	}
	if n == 1 {
		arena.Put(&l.firstFree, set, first.Binding+1)
	} else {
		l.take(first, n)
	}
	return first
}

func (l *Lowerer) take(first Slot, n int) {
	for i := range n {
		arena.Put(&l.taken, Slot{Set: first.Set, Binding: first.Binding + i}, true)
	}
}

func (l *Lowerer) placeCounter(b *binding) {
	if !b.hasCounter {
		b.hasCounter = true
		b.counterSlot = l.freeSlots(b.slot.Set, 1)
	}
}

// variableOf returns the variable of a binding.
func (l *Lowerer) variableOf(b *binding) ir.Value {
	o := b.t.Object
	l.entry.isOrdered = l.entry.isOrdered || o.Has(check.Ordered)
	if b.value != 0 {
		return b.value
	}
	class, t := l.descriptorType(b)
	b.value = l.newDescriptor(b, class, t, b.slot)
	l.b.Name(b.value, b.name)
	if class == spirv.StorageClassStorageBuffer && !o.Has(check.Writable) {
		l.b.Decorate(b.value, spirv.DecorationNonWritable, 0)
	}
	if o.Has(check.Ordered) || b.variable.Modifiers.Has(syntax.Coherent) {
		l.b.Decorate(b.value, spirv.DecorationCoherent, 0)
	}
	if a := b.variable.Attribute("vk::input_attachment_index"); a != nil {
		l.b.Decorate(b.value, spirv.DecorationInputAttachmentIndex, uint32(a.Numbers[0]))
	} else if o.Class == check.Subpass {
		fail(b.variable.Span, "an input attachment needs the attribute 'vk::input_attachment_index'")
	}
	l.decorateAsWritten(b.value, &b.variable.Declared)
	return b.value
}

func (l *Lowerer) newDescriptor(b *binding, class spirv.StorageClass, t ir.Type, at Slot) ir.Value {
	switch {
	case b.isArray && b.variable.IsBlock():
		fail(b.variable.Span, "push constants and shader records cannot be arrays")
	case b.isArray && b.length == 0:
		l.b.Require(spirv.CapabilityRuntimeDescriptorArray)
		t = l.b.RuntimeArray(t, 0)
	case b.isArray:
		t = l.b.Array(t, l.number(b.length), 0)
	}
	v := l.b.NewVariable(class, t, 0, l.b.Place(b.variable.Span))
	if !b.variable.IsBlock() {
		l.b.Decorate(v, spirv.DecorationDescriptorSet, uint32(at.Set))
		l.b.Decorate(v, spirv.DecorationBinding, uint32(at.Binding))
	}
	return v
}

// counterOf returns the buffer of one integer that goes with a structured buffer.
func (l *Lowerer) counterOf(b *binding) ir.Value {
	if b.counter == 0 {
		l.placeCounter(b)
		t := l.wrapper(l.Of(check.Int), layout{rules: std430})
		b.counter = l.newDescriptor(b, spirv.StorageClassStorageBuffer, t, b.counterSlot)
		l.b.Name(b.counter, "counter.var."+b.name)
	}
	return b.counter
}

// wrapper returns a block whose only member is a t.
func (l *Lowerer) wrapper(t *check.Type, in layout) ir.Type {
	key := layoutKey{t: t, layout: in, isBlock: true}
	if known := l.laidOut[key]; known != nil {
		return known.t
	}
	member := l.layoutOf(t, in)
	block := l.b.NewStruct(ir.Value(member.t))
	l.decorateMember(block, 0, 0, member, in)
	l.b.Decorate(ir.Value(block), spirv.DecorationBlock, 0)
	l.b.Name(ir.Value(block), t.Innermost().Spelling()+"Buffer")
	l.b.NameMember(block, 0, "data")
	arena.Put(&l.laidOut, key, &layoutInfo{t: block})
	return block
}

func (l *Lowerer) elementLayout(buffer *check.Type) layout {
	return layout{rules: l.options.Packing.storageRules(), isRowMajor: buffer.IsRowMajor}
}

func (l *Lowerer) descriptorType(b *binding) (spirv.StorageClass, ir.Type) {
	block := func(r rules) ir.Type {
		return l.layoutFor(layoutKey{t: b.t.Element, layout: layout{rules: r}, isBlock: true}).t
	}
	storage := l.options.Packing.storageRules()
	switch class := b.t.Object.Class; {
	case b.variable.IsBlock() && class != check.ConstantBuffer:
		fail(b.variable.Span, "%s must be a structure or a ConstantBuffer", source.Quote(b.name))
	case b.variable.IsShaderRecord():
		l.needStage(spirv.InRayTracing, b.name)
		return spirv.StorageClassShaderRecordBufferKHR, block(storage)
	case b.variable.IsBlock():
		return spirv.StorageClassPushConstant, block(storage)
	case class == check.ConstantBuffer:
		return spirv.StorageClassUniform, block(l.options.Packing.uniformRules())
	case class == check.TextureBuffer:
		return spirv.StorageClassStorageBuffer, block(storage)
	case class == check.StructuredBuffer:
		return spirv.StorageClassStorageBuffer, l.wrapper(l.Array(b.t.Element, 0), l.elementLayout(b.t))
	case class == check.ByteBuffer:
		return spirv.StorageClassStorageBuffer, l.wrapper(l.Array(l.Of(check.Uint), 0), layout{rules: std430})
	case class == check.Sampler:
		return spirv.StorageClassUniformConstant, l.b.OtherType(spirv.OpTypeSampler)
	case class == check.AccelerationStructure:
		return spirv.StorageClassUniformConstant, l.b.OtherType(spirv.OpTypeAccelerationStructureKHR)
	case class == check.Stream:
		fail(b.variable.Span, "a stream must be a parameter of a geometry shader")
	case b.isCombined():
		return spirv.StorageClassUniformConstant, l.b.SampledImageType(l.imageType(b))
	}
	return spirv.StorageClassUniformConstant, l.imageType(b)
}

func (b *binding) isCombined() bool {
	return b.t.Object.Has(check.Combined) || b.variable.Attribute("vk::combinedimagesampler") != nil
}

// texelScalar returns the type in which Vulkan reads and writes the components of a texture.
func (l *Lowerer) texelScalar(t *check.Type) check.Scalar {
	switch s := t.Element.Scalar; {
	case s == check.Double:
		l.unsupported("a texture of doubles")
	case s.IsFloat():
		return check.Float
	case s.Width() == 64:
		return s
	case s.IsUnsigned(), s == check.Bool:
		return check.Uint
	}
	return check.Int
}

func (l *Lowerer) imageType(b *binding) ir.Type {
	o := b.t.Object
	image := ir.Image{
		Texel: l.scalar(l.texelScalar(b.t)), Dim: o.Dim,
		Arrayed: o.Has(check.Arrayed), Multisampled: o.Has(check.Multisampled),
		Storage: o.Has(check.Writable) || o.Class == check.Subpass,
	}
	hasFormat := !l.options.HasUnknownFormats || b.variable.Attribute("vk::image_format") != nil
	if o.Has(check.Writable) && hasFormat {
		image.Format = spirv.ImageFormatNamed(formatName(b))
	}
	return l.b.ImageType(image)
}

// formatName returns the format that vk::image_format gives a storage image, or else its element, as GLSL spells it.
func formatName(b *binding) string {
	if a := b.variable.Attribute("vk::image_format"); a != nil {
		toGLSL := strings.NewReplacer("snorm", "_snorm", "r11g11b10f", "r11f_g11f_b10f", "rgb10a2", "rgb10_a2")
		return toGLSL.Replace(a.Text)
	}
	element := b.t.Element
	channels := [...]string{1: "r", "rg", "rgb", "rgba"}[element.Leaves]
	switch s := element.Scalar; s {
	case check.Float16, check.Min16Float:
		return channels + "16f"
	case check.Int16, check.Min16Int:
		return channels + "16i"
	case check.Uint16, check.Min16Uint:
		return channels + "16ui"
	case check.Int:
		return channels + "32i"
	case check.Uint, check.Bool:
		return channels + "32ui"
	case check.Int64:
		return channels + "64i"
	case check.Uint64:
		return channels + "64ui"
	}
	return channels + "32f"
}

// descriptorKind names the kind of descriptor that can serve a binding. A texture and a sampler can share one.
func (b *binding) descriptorKind() string {
	switch o := b.t.Object; {
	case o.Class == check.ConstantBuffer:
		return "a uniform buffer"
	case o.Class == check.AccelerationStructure:
		return "an acceleration structure"
	case o.Class == check.Subpass:
		return "an input attachment"
	case o.Class != check.Texture && o.Class != check.Sampler:
		return "a storage buffer"
	case o.Dim == spirv.DimBuffer && o.Has(check.Writable):
		return "a storage texel buffer"
	case o.Dim == spirv.DimBuffer:
		return "a uniform texel buffer"
	case o.Has(check.Writable):
		return "a storage image"
	}
	return "a texture or a sampler"
}

// checkOverlaps reports the resources in use whose registers put them on one binding, which no descriptor can serve.
func (l *Lowerer) checkOverlaps() {
	if l.options.Overlap == source.Off || l.job.VerdictOnly || l.job.Module.KeepIdioms { // Text has slots of its own.
		return
	}
	var users map[Slot]*binding
	for _, b := range l.bindings {
		isByRegister := b.isPlaced && b.variable.Register != nil && b.variable.Attribute("vk::binding") == nil
		if b.value == 0 || !isByRegister || b.t.Is(check.Spelled) {
			continue
		}
		first := arena.Put(&users, b.slot, cmp.Or(users[b.slot], b))
		if first.descriptorKind() != b.descriptorKind() {
			l.job.Log.Addf(l.options.Overlap, b.variable.Span,
				"%s is %s and %s is %s, and both have binding %d of set %d",
				source.Quote(first.name), first.descriptorKind(), source.Quote(b.name), b.descriptorKind(),
				b.slot.Binding, b.slot.Set).
				Hintf("--shift moves each class of registers to bindings of its own, as in --shift t=16,s=32,u=48")
		}
	}
}
