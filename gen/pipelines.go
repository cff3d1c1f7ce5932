package gen

// This file writes typed wrappers for package gpu. Each compute or fragment entry point gets a structure with a field
// for each resource that it uses, and a pipeline whose steps take that structure:
//
//	pipeline, err := NewStepMainPipeline(device)
//	step := pipeline.Dispatch(groups, StepMainArgs{World: world, Particles: buffer})

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// gpuImports are those of a file with wrappers.
const gpuImports = "\n\"github.com/spindle-gpu/spindle\"\n\"github.com/spindle-gpu/spindle/gpu\"\n"

// A fieldList is a structure of arguments while it is being written, with the code that turns it into a list.
type fieldList struct {
	scope        scope
	fields, code strings.Builder
}

// add declares a field for count elements, or for any number if count is 0. The function returns the code that makes
// a gpu.Arg of an element.
func (l *fieldList) add(name, elementType string, count int, arg func(element string) string) {
	name = l.scope.declare(name)
	if count == 1 {
		fmt.Fprintf(&l.fields, "%s %s\n", name, elementType)
		fmt.Fprintf(&l.code, "list = append(list, %s)\n", arg("args."+name))
		return
	}
	brackets := "[]"
	if count > 1 {
		brackets = fmt.Sprintf("[%d]", count)
	}
	fmt.Fprintf(&l.fields, "%s %s%s\n", name, brackets, elementType)
	fmt.Fprintf(&l.code, "for i := range args.%s {\nlist = append(list, %s)\n}\n", name, arg("args."+name+"[i]"))
}

// writePipelines takes the name of the variable that holds the SPIR-V.
func (w *shaderWriter) writePipelines(file, words string) {
	constants := ""
	for _, entry := range w.reflection.EntryPoints {
		if entry.Stage != spindle.Compute && entry.Stage != spindle.Fragment {
			continue
		}
		about := fmt.Sprintf("the entry point %q of %q", entry.Name, file)
		args, err := w.argsOf(entry)
		if err != nil {
			w.printf("\n// There is no pipeline for %s, since %v.\n", about, err)
			continue
		}
		if constants == "" {
			constants = w.writeConstantsType(file)
		}
		w.usesGPU = true
		stem := w.prefix + w.name + camelCase(entry.Name)
		p := pipelineCode{
			about:       about,
			file:        file,
			words:       words,
			entry:       entry,
			constants:   constants,
			args:        w.scope.declare(stem + "Args"),
			pipeline:    w.scope.declare(stem + "Pipeline"),
			constructor: w.scope.declare("New" + stem + "Pipeline"),
		}
		p.write(w.goFile, args)
	}
}

// writeConstantsType declares the structure of a module's specialization constants and returns its name, or "" if the
// module has none.
func (w *shaderWriter) writeConstantsType(file string) string {
	list := fieldList{scope: scope{}}
	for _, c := range w.reflection.Constants {
		goName := scalarTypes[c.Type.Scalar].text
		switch c.Type.Scalar {
		case "bool":
			goName = "bool"
		case "f16":
			goName = "float32"
		case "bf16", "e4m3", "e5m2": // They cannot be given.
			continue
		}
		name := list.scope.declare(exported(cmp.Or(c.Name, fmt.Sprint("constant", c.ID))))
		fmt.Fprintf(&list.fields, "%s *%s // by default %s\n", name, goName, c.Default)
		fmt.Fprintf(&list.code, "if c.%s != nil {\n", name)
		fmt.Fprintf(&list.code, "list = append(list, gpu.Constant(\"%d\", *c.%s))\n}\n", c.ID, name)
	}
	if list.fields.Len() == 0 {
		return ""
	}
	name := w.scope.declare(w.prefix + w.name + "Constants")
	w.printf("\n// %s are the specialization constants of %q. One that is nil keeps its default.\n", name, file)
	w.printf("type %s struct {\n%s}\n", name, &list.fields)
	w.printf("\nfunc (c %s) list() (list []gpu.Arg) {\n%sreturn list\n}\n", name, &list.code)
	return name
}

// argsOf returns the fields for what an entry point uses. Of the declarations that share a binding, the first counts.
func (w *shaderWriter) argsOf(entry spindle.EntryPoint) (*fieldList, error) {
	isUsed := func(u spindle.Usage) bool {
		return slices.Contains(u.EntryPoints, entry.Name) && slices.Contains(u.Stages, entry.Stage)
	}
	list := &fieldList{scope: scope{}}
	taken := map[[2]int]bool{}
	for _, b := range w.reflection.Bindings {
		place := [2]int{b.Set, b.Binding}
		if !isUsed(b.Usage) || taken[place] {
			continue
		}
		taken[place] = true
		if err := w.addBinding(list, b); err != nil {
			return nil, err
		}
	}
	for _, push := range w.reflection.PushConstants {
		if isUsed(push.Usage) {
			valueType, _ := w.valueType(push.Name, push.Type)
			name := exported(cmp.Or(push.Name, "push"))
			list.add(name, valueType, 1, func(value string) string { return "gpu.Push(" + value + ")" })
		}
	}
	return list, nil
}

func (w *shaderWriter) addBinding(list *fieldList, b spindle.Binding) error {
	name := exported(cmp.Or(b.Name, fmt.Sprint("set", b.Set, "binding", b.Binding)))
	add := func(name, elementType, call string) {
		list.add(name, elementType, b.Count, func(element string) string {
			return fmt.Sprintf(call, b.Set, b.Binding, element)
		})
	}
	const resident, texture, sampler = "%[3]s.At(%[1]d, %[2]d)", "gpu.Texture(%d, %d, %s)", "gpu.Sampler(%d, %d, %s)"
	switch b.Kind {
	case spindle.UniformBuffer:
		if valueType, isFixed := w.valueType(b.Name, b.Type); isFixed {
			add(name, valueType, "gpu.Value(%d, %d, &%s)")
			break
		}
		fallthrough
	case spindle.StorageBuffer:
		add(name, "*gpu.DeviceBuffer["+w.bufferElement(b)+"]", resident)
	case spindle.StorageImage:
		if texel := texelType(b.Image.Format); texel != "" {
			add(name, "*gpu.DeviceImage["+texel+"]", resident)
			break
		}
		fallthrough
	case spindle.SampledImage:
		add(name, "gpu.AnyImage", texture)
	case spindle.CombinedImageSampler:
		add(name, "gpu.AnyImage", texture)
		add(name+"Sampling", "gpu.Sampling", sampler)
	case spindle.Sampler:
		add(name, "gpu.Sampling", sampler)
	default:
		return fmt.Errorf("package gpu cannot give it the %s %q", b.Kind, b.Name)
	}
	return nil
}

// valueType returns the Go type that holds a whole block, and whether the block has a fixed size. One that has not is
// held as bytes. A block that is named after its variable, and has one member, only wraps that member.
func (w *shaderWriter) valueType(variable string, block spindle.Type) (text string, isFixed bool) {
	s := w.reflection.Struct(block.Struct)
	if n := len(s.Members); n > 0 && isRuntimeArray(s.Members[n-1].Type) {
		return "byte", false
	}
	if len(s.Members) == 1 && s.Members[0].Offset == 0 && s.Name == variable {
		block = s.Members[0].Type
	}
	t, _ := w.typeOf(block, math.MaxInt)
	return t.text, true
}

// bufferElement returns the type of a gpu.DeviceBuffer's elements. For a buffer that is one array, it is the array's.
func (w *shaderWriter) bufferElement(b spindle.Binding) string {
	members := w.reflection.Struct(b.Type.Struct).Members
	if len(members) == 1 && members[0].Offset == 0 && members[0].Type.Kind == spindle.ArrayType {
		return w.elementType(members[0].Type).text
	}
	text, _ := w.valueType(b.Name, b.Type)
	return text
}

// texelType returns the Go type of a format whose channels have 32 bits. It returns "" for any other, since several
// types serve those equally well.
func texelType(format string) string {
	info := spirv.ImageFormat(spirv.KindImageFormat.EnumerantNamed(format).Value).Info()
	if info == nil || info.Bits[0] != 32 {
		return ""
	}
	channel := map[spirv.ChannelKind]string{
		spirv.FloatChannel: "float32",
		spirv.UintChannel:  "uint32",
		spirv.SintChannel:  "int32",
	}[info.Kind]
	if info.Channels() == 1 {
		return channel
	}
	return fmt.Sprintf("[%d]%s", info.Channels(), channel)
}

// A pipelineCode has the names in one entry point's wrapper.
type pipelineCode struct {
	about, file, words          string
	entry                       spindle.EntryPoint
	args, pipeline, constructor string
	constants                   string // "" if the module has none
}

func (p *pipelineCode) write(f *goFile, args *fieldList) {
	parameters := "device *gpu.Device"
	create := "NewPipeline(module, list...)"
	step := "Dispatch"
	first := "groups"
	firstType := "[3]int"
	if p.entry.Stage == spindle.Fragment {
		parameters += ", format gpu.Format"
		create = "NewDrawPipeline(module, format, list...)"
		step = "Draw"
		first = "target"
		firstType = "gpu.AnyImage"
	}
	list := fmt.Sprintf("gpu.Entry(%q)", p.entry.Name)
	if sizes := p.entry.SubgroupSizes; sizes[0] != 0 { // The words do not say.
		list += fmt.Sprintf(", gpu.SubgroupSizes(%d, %d)", sizes[0], sizes[1])
	}
	if p.constants == "" {
		list = "[]gpu.Arg{" + list + "}"
	} else {
		parameters += ", constants " + p.constants
		list = "append(constants.list(), " + list + ")"
	}

	f.printf("\n// %s are what %s runs with.\ntype %[1]s struct {\n%[3]s}\n", p.args, p.about, &args.fields)
	f.printf("\n// %s runs %s.\ntype %[1]s struct{ *gpu.Pipeline }\n", p.pipeline, p.about)
	f.printf(constructorSource, p.constructor, parameters, p.pipeline, p.file, p.words, list, create)
	f.printf(stepSource, p.pipeline, step, first, firstType, p.args, &args.code)
}

// constructorSource takes its name, its parameters, the pipeline's type, the shader's file, the variable with its
// words, the list of arguments, and the call.
const constructorSource = `
// %[1]s has a device compile the shader.
func %[1]s(%[2]s) (*%[3]s, error) {
	module, err := spindle.FromWords(%[4]q, %[5]s)
	if err != nil {
		return nil, err
	}
	list := %[6]s
	pipeline, err := device.%[7]s
	if err != nil {
		return nil, err
	}
	return &%[3]s{pipeline}, nil
}
`

// stepSource takes the pipeline's type, the method's name, its first parameter with its type, the structure of
// arguments, and the code that lists those.
const stepSource = `
// %[2]s returns a step for the device's Submit.
func (p *%[1]s) %[2]s(%[3]s %[4]s, args %[5]s) gpu.Step {
	var list []gpu.Arg
	%[6]sreturn p.Pipeline.%[2]s(%[3]s, list...)
}
`
