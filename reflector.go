package spindle

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/ir/eval"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A reflector reads a Reflection out of SPIR-V, so it is the same for every language, and true of the module as it is.
type reflector struct {
	*spirv.Index
	out     *Reflection
	reached []map[uint32]bool // by entry point
	structs map[uint32]Type
	taken   map[string]int // the names of structures, with their places in Structs
	depth   int

	defaults *eval.Defaults

	structLocations map[string]int // how many each structure takes as an input or an output

	direct3D    map[uint32][]d3d.Binding // by variable
	annotations map[uint32]front.Annotation
}

// newReflection panics if the words are no module. The supplement is instructions that the emitter has left out of it.
func newReflection(words, supplement []uint32, direct3D direct3DFacts) *Reflection {
	module, err := spirv.Split(slices.Concat(words, supplement, direct3D.names()))
	if err != nil {
		panic(err)
	}
	r := reflector{
		Index:    spirv.NewIndex(module.Instructions),
		structs:  map[uint32]Type{},
		taken:    map[string]int{},
		direct3D: direct3D.bindingsByID(),

		annotations:     direct3D.annotationsByID(),
		structLocations: map[string]int{},
	}
	r.defaults = eval.NewDefaults(r.Index, module.Instructions)
	r.out = emptyReflection()
	for _, name := range spirv.Declared(words) {
		if strings.HasPrefix(name, extensionPrefix) {
			r.out.Extensions = append(r.out.Extensions, name)
		} else {
			r.out.Capabilities = append(r.out.Capabilities, name)
		}
	}
	for _, entry := range r.Entries {
		r.entryPoint(entry)
	}
	direct3D.describeEntries(r.out.EntryPoints)
	r.out.Features = direct3D.features()
	for _, id := range r.Variables {
		r.resource(id)
	}
	for _, id := range r.Decorated(spirv.DecorationSpecId) {
		r.out.Constants = append(r.out.Constants, Constant{Name: r.Name(id, spirv.Whole), ID: r.number(id,
			spirv.DecorationSpecId), Type: r.typeOf(r.Definition(id).Words[0], layout{}), Default: r.spell(id)})
	}
	slices.SortStableFunc(r.out.Constants, func(a, b Constant) int { return a.ID - b.ID })
	slices.SortStableFunc(r.out.Bindings, func(a, b Binding) int { return cmp.Or(a.Set-b.Set, a.Binding-b.Binding) })
	return r.out
}

func (r *reflector) number(id uint32, kind spirv.Decoration) int {
	n, _ := r.Decoration(id, spirv.Whole, kind)
	return n
}

func (r *reflector) has(id uint32, member int, kind spirv.Decoration) bool {
	_, ok := r.Decoration(id, member, kind)
	return ok
}

// variable returns where a variable is, and the type of what it holds.
func (r *reflector) variable(id uint32) (spirv.StorageClass, uint32) {
	w := r.Definition(id).Words
	return spirv.StorageClass(w[2]), r.Definition(w[0]).Words[2]
}

var stageOfModel = [...]struct {
	model spirv.ExecutionModel
	Stage
}{
	{spirv.ExecutionModelVertex, Vertex}, {spirv.ExecutionModelTessellationControl, TessControl},
	{spirv.ExecutionModelTessellationEvaluation, TessEval},
	{spirv.ExecutionModelGeometry, Geometry}, {spirv.ExecutionModelFragment, Fragment},
	{spirv.ExecutionModelGLCompute, Compute},
	{spirv.ExecutionModelTaskEXT, Task}, {spirv.ExecutionModelTaskNV, Task}, {spirv.ExecutionModelMeshEXT, Mesh},
	{spirv.ExecutionModelMeshNV, Mesh},
	{spirv.ExecutionModelRayGenerationKHR, RayGen}, {spirv.ExecutionModelIntersectionKHR, Intersection},
	{spirv.ExecutionModelAnyHitKHR, AnyHit},
	{spirv.ExecutionModelClosestHitKHR, ClosestHit}, {spirv.ExecutionModelMissKHR, Miss},
	{spirv.ExecutionModelCallableKHR, Callable},
}

func (r *reflector) entryPoint(inst spirv.Encoded) {
	name, listed := inst.Entry()
	function := inst.Words[1]
	e := EntryPoint{Name: name, Inputs: []Variable{}, Outputs: []Variable{}}
	reached := r.Reached(function)
	for _, s := range stageOfModel {
		if s.model == spirv.ExecutionModel(inst.Words[0]) {
			e.Stage = s.Stage
		}
	}
	if e.Stage == Compute || e.Stage == Task || e.Stage == Mesh {
		e.WorkgroupSize = r.workgroupSize(function)
	}
	for _, id := range r.Variables {
		switch class, t := r.variable(id); {
		// Such blocks overlap.
		case class == spirv.StorageClassWorkgroup && reached[id] && r.has(t, spirv.Whole, spirv.DecorationBlock):
			e.SharedMemory = max(e.SharedMemory, r.packedSize(t, map[uint32]int{}))
		case class == spirv.StorageClassWorkgroup && reached[id]:
			e.SharedMemory += r.packedSize(t, map[uint32]int{})
		case class == spirv.StorageClassInput && slices.Contains(listed, id):
			e.Inputs = r.appendVariables(e.Inputs, id, t, r.isPerVertex(id, e.Stage, class))
		case class == spirv.StorageClassOutput && slices.Contains(listed, id):
			e.Outputs = r.appendVariables(e.Outputs, id, t, r.isPerVertex(id, e.Stage, class))
		}
	}
	r.out.EntryPoints = append(r.out.EntryPoints, e)
	r.reached = append(r.reached, reached)
}

func (r *reflector) workgroupSize(function uint32) (size [3]int) {
	var ids []uint32
	for _, mode := range r.Modes {
		switch w := mode.Words; {
		case w[0] != function:
		case spirv.ExecutionMode(w[1]) == spirv.ExecutionModeLocalSize:
			size = [3]int{int(w[2]), int(w[3]), int(w[4])}
		case spirv.ExecutionMode(w[1]) == spirv.ExecutionModeLocalSizeId:
			ids = w[2:5]
		}
	}
	for _, id := range r.Decorated(spirv.DecorationBuiltIn) {
		if d := r.Definition(id); r.number(id, spirv.DecorationBuiltIn) == int(spirv.BuiltInWorkgroupSize) &&
			d.Op != spirv.OpVariable {
			ids = d.Words[2:5]
		}
	}
	for i, id := range ids {
		size[i] = r.defaults.Integer(id)
	}
	return size
}

// element returns what arrays of any number of dimensions are made of, and how many they hold.
func (r *reflector) element(t uint32) (elem uint32, count int) {
	count = 1
	for range maxTypeDepth {
		switch d := r.Definition(t); d.Op {
		case spirv.OpTypeArray:
			t = d.Words[1]
			count *= r.defaults.Integer(d.Words[2])
		case spirv.OpTypeRuntimeArray:
			t = d.Words[1]
			count = 0
		default:
			return t, count
		}
	}
	panic(errTooDeep)
}

// isPerVertex reports whether a stage has an input or an output once for each vertex or primitive.
func (r *reflector) isPerVertex(id uint32, stage Stage, class spirv.StorageClass) bool {
	isInput := class == spirv.StorageClassInput
	switch {
	case r.has(id, spirv.Whole, spirv.DecorationPatch):
		return false
	case stage == TessEval, stage == Geometry:
		return isInput
	case stage == Mesh:
		return !isInput
	}
	return stage == TessControl || r.has(id, spirv.Whole, spirv.DecorationPerVertexKHR)
}

func (r *reflector) appendVariables(list []Variable, id, t uint32, isPerVertex bool) []Variable {
	next := r.number(id, spirv.DecorationLocation)
	add := func(target uint32, member int, t uint32) {
		v := Variable{Name: r.Name(target, member), Location: next, Type: r.typeOf(t, layout{})}
		if location, ok := r.Decoration(target, member, spirv.DecorationLocation); ok {
			v.Location = location
		}
		v.Semantic = r.annotations[id].Semantic
		v.Component, _ = r.Decoration(target, member, spirv.DecorationComponent)
		if builtIn, ok := r.Decoration(target, member, spirv.DecorationBuiltIn); ok {
			v.BuiltIn = spirv.KindBuiltIn.Enumerant(uint32(builtIn)).Name
			v.Location = 0
		}
		v.PerVertex = isPerVertex && member == spirv.Whole && v.BuiltIn == "" && v.Type.Kind == ArrayType
		list = append(list, v)
		next = v.Location + r.locations(v.Type)
	}
	if block, _ := r.element(t); r.has(block, spirv.Whole, spirv.DecorationBlock) {
		for i, member := range r.Definition(block).Words[1:] {
			add(block, i, member)
		}
	} else {
		add(id, spirv.Whole, t)
	}
	return list
}

// locations returns how many an input or output takes.
func (r *reflector) locations(t Type) int {
	wide := strings.HasSuffix(t.Scalar, "64")
	switch t.Kind {
	case ArrayType:
		return t.Length * r.locations(*t.Element)
	case StructType:
		return r.locationsOfStruct(t.Struct)
	case MatrixType:
		return t.Length * r.locations(Type{Kind: VectorType, Scalar: t.Scalar, Length: t.Rows})
	default:
		if wide && t.Length > 2 {
			return 2
		}
		return 1
	}
}

func (r *reflector) locationsOfStruct(name string) (n int) {
	const isBeingCounted = -1
	switch known, ok := r.structLocations[name]; {
	case known == isBeingCounted:
		panic("an input or output contains itself")
	case ok:
		return known
	}
	r.structLocations[name] = isBeingCounted
	for _, m := range r.out.Structs[r.taken[name]].Members {
		n += r.locations(m.Type)
		if n < 0 || n > spirv.MaxInstructionWords {
			panic("an input or output has too many locations")
		}
	}
	r.structLocations[name] = n
	return n
}

func (r *reflector) usage(id uint32) Usage {
	u := Usage{EntryPoints: []string{}, Stages: []Stage{}}
	for i, e := range r.out.EntryPoints {
		if r.reached[i][id] {
			u.EntryPoints = append(u.EntryPoints, e.Name)
			if !slices.Contains(u.Stages, e.Stage) {
				u.Stages = append(u.Stages, e.Stage)
			}
		}
	}
	return u
}

func (r *reflector) resource(id uint32) {
	class, t := r.variable(id)
	if class != spirv.StorageClassPushConstant && !r.has(id, spirv.Whole, spirv.DecorationBinding) {
		return
	}
	elem, count := r.element(t)
	name := cmp.Or(r.Name(id, spirv.Whole), r.Name(elem, spirv.Whole))
	if class == spirv.StorageClassPushConstant {
		r.out.PushConstants = append(r.out.PushConstants, PushConstants{Name: name, Usage: r.usage(id),
			Type: r.typeOf(t, layout{}), Registers: r.registers(id)})
		return
	}
	b := Binding{Name: name, Set: r.number(id, spirv.DecorationDescriptorSet),
		Binding: r.number(id, spirv.DecorationBinding), Count: count, Access: Read, Usage: r.usage(id),
		Registers: r.registers(id), Resident: mustBeResident(r.direct3D[id])}
	switch d := r.Definition(elem); d.Op {
	case spirv.OpTypeStruct:
		if class == spirv.StorageClassUniformConstant { // OpenGL lets a structure hold samplers.
			b.Kind = CombinedImageSampler
			break
		}
		b.Kind = UniformBuffer
		b.Type = r.typeOf(elem, layout{})
		if class == spirv.StorageClassStorageBuffer || r.has(elem, spirv.Whole, spirv.DecorationBufferBlock) {
			b.Kind = StorageBuffer
			b.Access = r.access(id, elem, len(d.Words)-1)
		}
	case spirv.OpTypeSampler:
		b.Kind = Sampler
	case spirv.OpTypeSampledImage:
		b.Kind, b.Image = r.image(d.Words[1])
		if b.Kind == SampledImage {
			b.Kind = CombinedImageSampler
		}
	case spirv.OpTypeImage:
		b.Kind, b.Image = r.image(elem)
		if b.Kind == StorageImage || b.Kind == StorageTexelBuffer {
			b.Access = r.access(id, 0, 0)
		}
	case spirv.OpTypeAccelerationStructureKHR:
		b.Kind = AccelerationStructure
	case spirv.OpTypeTensorARM:
		b.Kind = Tensor
		b.Access = r.access(id, 0, 0)
	default:
		b.Kind = AtomicCounter
		b.Access = ReadWrite
	}
	r.out.Bindings = append(r.out.Bindings, b)
}

// access goes by the decorations of a variable, and by those that all members of its block have.
func (r *reflector) access(id, block uint32, members int) Access {
	forbids := func(kind spirv.Decoration) bool {
		all := members > 0
		for i := range members {
			all = all && r.has(block, i, kind)
		}
		return all || r.has(id, spirv.Whole, kind)
	}
	switch {
	case forbids(spirv.DecorationNonWritable):
		return Read
	case forbids(spirv.DecorationNonReadable):
		return Write
	}
	return ReadWrite
}

func (r *reflector) image(t uint32) (BindingKind, Image) {
	w := r.Definition(t).Words
	image := Image{Dimension: spirv.KindDim.Enumerant(w[2]).Name, Format: spirv.KindImageFormat.Enumerant(w[7]).Name,
		Arrayed: w[4] != 0, Multisampled: w[5] != 0, Scalar: r.typeOf(w[1], layout{}).Scalar}
	dim := spirv.Dim(w[2])
	isStorage := w[6] == 2
	switch {
	case dim == spirv.DimSubpassData:
		return InputAttachment, image
	case dim == spirv.DimBuffer && isStorage:
		return StorageTexelBuffer, image
	case dim == spirv.DimBuffer:
		return UniformTexelBuffer, image
	case isStorage:
		return StorageImage, image
	}
	return SampledImage, image
}
