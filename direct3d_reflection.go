package spindle

import (
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Register is one of Direct3D's, or the first of a range.
type Register struct {
	Class  RegisterClass `json:"class"`
	Space  int           `json:"space"`
	Number int           `json:"number"`
	// Count is how many the range has, or 0 if it has no end.
	Count int `json:"count"`
}

// Signatures are those of a DXBC or DXIL shader.
type Signatures struct {
	Inputs  []SignatureElement `json:"inputs,omitzero"`
	Outputs []SignatureElement `json:"outputs,omitzero"`
	// Patch has the patch constants of a hull or domain shader, or the attributes of a mesh shader's primitives.
	Patch []SignatureElement `json:"patch,omitzero"`
}

// A SignatureElement is what a signature says of some components of one register.
type SignatureElement struct {
	Semantic string `json:"semantic"`
	Index    int    `json:"index"`
	// System is the system value that it is, such as "SV_Position", or empty.
	System string `json:"system,omitzero"`
	// Scalar is "f32", "i32" or "u32".
	Scalar string `json:"scalar"`
	// Register is -1 for a system value that takes up none. Mask has a bit for each component, from x as 1.
	Register int `json:"register"`
	Mask     int `json:"mask"`
	Stream   int `json:"stream,omitzero"`
}

// direct3DFacts are what reflection needs of a container, or of HLSL source. In place of each variable they have its
// SPIR-V id, or 0.
type direct3DFacts struct {
	bindings  []d3d.Binding
	elements  []d3d.EntryElement
	waveSizes []d3d.WaveSize

	annotations []front.Annotation
}

// annotationsByID returns the semantic or the register of each variable.
func (f direct3DFacts) annotationsByID() map[uint32]front.Annotation {
	all := map[uint32]front.Annotation{}
	for _, a := range f.annotations {
		all[uint32(a.Variable)] = a
	}
	return all
}

// registers returns those that a variable stands for.
func (r *reflector) registers(id uint32) []Register {
	if written := r.annotations[id].Register; written.Class != 0 {
		class := RegisterClass(written.Class)
		return []Register{{Class: class, Space: written.Space, Number: written.Number, Count: written.Count}}
	}
	return registersOf(r.direct3D[id])
}

// names returns instructions that name the variables after their registers and semantics.
func (f direct3DFacts) names() (words []uint32) {
	name := func(id ir.Value, text string) {
		if id != 0 {
			inst := spirv.AppendString([]uint32{uint32(spirv.OpName), uint32(id)}, text)
			inst[0] |= uint32(len(inst)) << 16
			words = append(words, inst...)
		}
	}
	for _, b := range f.bindings {
		if !b.Pushed {
			name(b.Variable, b.Class.Name(b.Register))
		}
	}
	for _, e := range f.elements {
		name(e.Variable, fmt.Sprint(d3d.Printable(e.Name), e.Index))
	}
	return words
}

// bindingsByID returns the bindings of each variable. Only the push constants have several.
func (f direct3DFacts) bindingsByID() map[uint32][]d3d.Binding {
	all := map[uint32][]d3d.Binding{}
	for _, b := range f.bindings {
		all[uint32(b.Variable)] = append(all[uint32(b.Variable)], b)
	}
	return all
}

// registersOf returns the registers that some bindings stand for.
func registersOf(bindings []d3d.Binding) (registers []Register) {
	add := func(class RegisterClass, r d3d.Register, count uint32) {
		register := Register{Class: class, Space: int(r.Space), Number: int(r.Number), Count: int(count)}
		registers = append(registers, register)
	}
	for _, b := range bindings {
		add(registerClasses[b.Class], b.Register, b.Count)
		if b.Sampler != nil {
			add(ClassS, *b.Sampler, 1)
		}
	}
	return registers
}

// mustBeResident reports whether the shader takes any of some bindings to be mapped in full.
func mustBeResident(bindings []d3d.Binding) bool {
	return slices.ContainsFunc(bindings, func(b d3d.Binding) bool { return b.Resident })
}

// features returns the features of Vulkan by which the module's accesses out of range do what Direct3D defines.
func (f direct3DFacts) features() (names []string) {
	for _, b := range f.bindings {
		if b.Variable != 0 && b.Robustness != "" && !slices.Contains(names, b.Robustness) {
			names = append(names, b.Robustness)
		}
	}
	slices.Sort(names)
	return names
}

// describeEntries gives the entry points their signatures and their sizes of subgroup.
func (f direct3DFacts) describeEntries(entries []EntryPoint) {
	scalars := [...]string{d3d.Float: "f32", d3d.Uint: "u32", d3d.Int: "i32"}
	for _, e := range f.elements {
		s := &entries[e.Entry].Signatures
		list := [...]*[]SignatureElement{&s.Inputs, &s.Outputs, &s.Patch}[e.Signature]
		*list = append(*list, SignatureElement{
			Semantic: e.Name,
			Index:    int(e.Index),
			System:   e.System.String(),
			Scalar:   scalars[e.Kind],
			Register: int(int32(e.Register)), // NoRegister becomes -1.
			Mask:     int(e.Mask),
			Stream:   int(e.Stream),
		})
	}
	for _, size := range f.waveSizes {
		entries[size.Entry].SubgroupSizes = [2]int{int(size.Min), int(size.Max)}
	}
}
