package gen

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle"
)

// This file writes the table from which a program picks a shader by platform. It has a row for each entry point in
// each language, SPIR-V first.

// codeTypes are the names that codeSource declares, and that a prefix goes before.
var codeTypes = []string{"ShaderCodes", "ShaderCode", "ShaderSlot", "ShaderPair", "ShaderInput", "ShaderStages"}

// codeSource is added to a file that has translations. Each $ stands for the prefix.
const codeSource = `
// $ShaderCodes has each entry point of a shader in each language.
type $ShaderCodes []$ShaderCode

// Find returns the first code for the source's entry point of that name in a language, or nil.
// The language is "spirv", "msl", "hlsl", "glsl", "essl" or "wgsl", perhaps with a version, as in "essl:300es".
func (codes $ShaderCodes) Find(language, sourceEntry string) *$ShaderCode {
	for i := range codes {
		code := &codes[i]
		isInLanguage := code.Language == language || code.Language+":"+code.Version == language
		if isInLanguage && code.SourceEntry == sourceEntry {
			return code
		}
	}
	return nil
}

// A $ShaderCode is one entry point in one language, with what a pipeline must know of it.
type $ShaderCode struct {
	Language    string
	Version     string // empty for the language's default
	SourceEntry string
	Entry       string // the name to ask the API for
	Stage       $ShaderStages

	Words []uint32 // for SPIR-V
	Text  string   // for the other languages

	WorkgroupSize [3]int
	Slots         []$ShaderSlot
	Pairs         []$ShaderPair  // for text: the textures and samplers that are used together
	Inputs        []$ShaderInput // for a vertex shader
}

// $ShaderStages has a bit for each stage, as Vulkan's VkShaderStageFlags does.
type $ShaderStages uint32

// A $ShaderSlot says where to bind one resource.
type $ShaderSlot struct {
	Name       string // in the code, by which OpenGL can look it up
	SourceName string
	Kind       string // of descriptor, such as "uniform-buffer" or "sampled-image"
	Writable   bool
	Count      int // of descriptors, or 0 if the pipeline decides
	Set        int // or the group, or the register space
	Binding    int // or the register, or the index
	Sampler    string // in OpenGL, the source's name for the sampler that is combined with this texture
}

// A $ShaderPair has the source's names for a texture and a sampler.
type $ShaderPair struct{ Texture, Sampler string }

// A $ShaderInput is a vertex attribute. A matrix or an array has one for each location.
type $ShaderInput struct {
	Name     string
	Location int
	Format   string // the one that needs no conversion, as WebGPU spells it: "float32x3" or "uint32"
}
`

// stageBits lists the stages in the order of their bits in VkShaderStageFlags.
var stageBits = []spindle.Stage{
	spindle.Vertex, spindle.TessControl, spindle.TessEval, spindle.Geometry, spindle.Fragment, spindle.Compute,
	spindle.Task, spindle.Mesh,
	spindle.RayGen, spindle.AnyHit, spindle.ClosestHit, spindle.Miss, spindle.Intersection, spindle.Callable,
}

func (f *goFile) stageName(stage spindle.Stage) string {
	return f.prefix + "ShaderStage" + camelCase(string(stage))
}

// declareCodeTypes adds the types of the table. It comes before any shader, so that they keep their names.
func (f *goFile) declareCodeTypes() {
	f.hasCodes = true
	for _, name := range codeTypes {
		f.scope.declare(f.prefix + name)
	}
	f.body.WriteString(strings.ReplaceAll(codeSource, "$", f.prefix))
	f.printf("\n// The stages.\nconst (\n")
	for bit, stage := range stageBits {
		f.printf("%s %sShaderStages = %#x\n", f.scope.declare(f.stageName(stage)), f.prefix, 1<<bit)
	}
	f.printf(")\n")
}

// writeCodes adds a shader's table. The variable of that name holds its SPIR-V.
func (w *shaderWriter) writeCodes(file, words string, translations []*spindle.Translation) error {
	if slices.Contains(translations, nil) {
		return errors.New("a translation is missing")
	}
	name := w.scope.declare(w.prefix + w.name + "Codes")
	w.printf("\n// %s is %q in each language.\nvar %[1]s = %[3]sShaderCodes{\n", name, file, w.prefix)
	for _, entry := range w.reflection.EntryPoints {
		w.printf("{\n")
		w.writeHead(spindle.Output{Language: "spirv"}, entry.Name, &entry)
		w.writeSlots(w.slotsInSPIRV(&entry), nil)
		w.printf("Words: %s,\n},\n", words)
	}
	for _, translation := range translations {
		if err := w.writeTranslation(translation); err != nil {
			return err
		}
	}
	w.printf("}\n")
	return nil
}

func (w *shaderWriter) writeTranslation(t *spindle.Translation) error {
	if len(t.EntryPoints) != 1 {
		return fmt.Errorf("a translation must have one entry point, and that to %s has %d",
			t.Output.Language, len(t.EntryPoints))
	}
	translated := t.EntryPoints[0]
	i := slices.IndexFunc(w.reflection.EntryPoints, func(e spindle.EntryPoint) bool {
		return e.Name == translated.SourceName && e.Stage == translated.Stage
	})
	if i < 0 {
		return fmt.Errorf("the module has no %s entry point %q", translated.Stage, translated.SourceName)
	}

	w.printf("{\n")
	w.writeHead(t.Output, translated.Name, &w.reflection.EntryPoints[i])
	w.writeSlots(t.Slots, t.Pairs)
	if len(t.Pairs) > 0 {
		w.printf("Pairs: []%sShaderPair{\n", w.prefix)
		for _, pair := range t.Pairs {
			w.printf("{Texture: %q, Sampler: %q},\n", pair.TextureName, pair.SamplerName)
		}
		w.printf("},\n")
	}
	w.printf("Text: %s,\n},\n", stringLiteral(t.Text))
	return nil
}

// writeHead writes the fields of a row that its language does not change, and those that tell the language.
func (w *shaderWriter) writeHead(output spindle.Output, name string, entry *spindle.EntryPoint) {
	w.printf("Language: %q,\n", output.Language)
	if output.Version != "" {
		w.printf("Version: %q,\n", output.Version)
	}
	w.printf("SourceEntry: %q,\nEntry: %q,\n", entry.Name, name)
	if slices.Contains(stageBits, entry.Stage) {
		w.printf("Stage: %s,\n", w.stageName(entry.Stage))
	}
	if entry.WorkgroupSize != [3]int{} {
		w.printf("WorkgroupSize: %#v,\n", entry.WorkgroupSize)
	}
	if entry.Stage == spindle.Vertex {
		w.writeInputs(entry.Inputs)
	}
}

// slotsInSPIRV returns the resources of an entry point. For the only one, they include those that it leaves unused.
func (w *shaderWriter) slotsInSPIRV(entry *spindle.EntryPoint) (slots []spindle.Slot) {
	isFor := func(usage spindle.Usage) bool {
		return len(w.reflection.EntryPoints) == 1 || slices.Contains(usage.EntryPoints, entry.Name)
	}
	for _, b := range w.reflection.Bindings {
		if isFor(b.Usage) {
			slots = append(slots, spindle.Slot{
				Name:       b.Name,
				SourceName: b.Name,
				Kind:       b.Kind,
				Access:     b.Access,
				Count:      b.Count,
				To:         spindle.BindingPoint{Set: b.Set, Binding: b.Binding},
			})
		}
	}
	for _, block := range w.reflection.PushConstants {
		if isFor(block.Usage) {
			slot := spindle.Slot{Name: block.Name, SourceName: block.Name, Kind: spindle.PushConstantBuffer, Count: 1}
			slots = append(slots, slot)
		}
	}
	return slots
}

func (w *shaderWriter) writeSlots(slots []spindle.Slot, pairs []spindle.SamplerPair) {
	if len(slots) == 0 {
		return
	}
	samplerNames := map[spindle.BindingPoint]string{}
	for _, pair := range pairs {
		samplerNames[pair.Sampler] = pair.SamplerName
	}
	w.printf("Slots: []%sShaderSlot{\n", w.prefix)
	for _, slot := range slots {
		w.printf("{Name: %q, SourceName: %q, Kind: %q, ", slot.Name, slot.SourceName, slot.Kind)
		if slot.Access == spindle.Write || slot.Access == spindle.ReadWrite {
			w.printf("Writable: true, ")
		}
		w.printf("Count: %d, Set: %d, Binding: %d", slot.Count, slot.To.Set, slot.To.Binding)
		if slot.Sampler != nil {
			w.printf(", Sampler: %q", samplerNames[*slot.Sampler])
		}
		w.printf("},\n")
	}
	w.printf("},\n")
}

// maxAttributes bounds the rows for one input, which a damaged module can make of any length.
const maxAttributes = 1 << 10

func (w *shaderWriter) writeInputs(inputs []spindle.Variable) {
	var rows strings.Builder
	for _, input := range inputs {
		if input.BuiltIn != "" {
			continue
		}
		vector, count := attributesOf(input.Type)
		step := 1
		if strings.HasSuffix(vector.Scalar, "64") && vector.Length > 2 {
			step = 2
		}
		for i := range count {
			fmt.Fprintf(&rows, "{Name: %q, Location: %d, Format: %q},\n",
				input.Name, input.Location+i*step, vertexFormat(vector))
		}
	}
	if rows.Len() > 0 {
		w.printf("Inputs: []%sShaderInput{\n%s},\n", w.prefix, &rows)
	}
}

// attributesOf returns the scalar or the vector that an input is made of, and how many of them it has.
func attributesOf(t spindle.Type) (vector spindle.Type, count int) {
	count = 1
	for ; t.Kind == spindle.ArrayType; t = *t.Element {
		count = min(count*min(t.Length, maxAttributes), maxAttributes)
	}
	if t.Kind == spindle.MatrixType {
		column := spindle.Type{Kind: spindle.VectorType, Scalar: t.Scalar, Length: t.Rows}
		return column, min(count*min(t.Length, maxAttributes), maxAttributes)
	}
	return t, count
}

func vertexFormat(t spindle.Type) string {
	family := strings.TrimRight(t.Scalar, "0123456789")
	format := cmp.Or(map[string]string{"f": "float", "u": "uint", "i": "sint"}[family], family) + t.Scalar[len(family):]
	if t.Kind == spindle.VectorType {
		format += "x" + strconv.Itoa(t.Length)
	}
	return format
}

// stringLiteral returns a raw literal, which can be read and compared line by line, if one can hold the text.
func stringLiteral(text string) string {
	for line := range strings.SplitSeq(text, "\n") {
		if !strconv.CanBackquote(line) {
			return strconv.Quote(text)
		}
	}
	return "`" + text + "`"
}
