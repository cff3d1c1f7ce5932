package spindle

import (
	"fmt"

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

// direct3DFacts are what reflection needs of a container. In place of each variable they have its SPIR-V id, or 0.
type direct3DFacts struct {
	bindings []d3d.Binding
	elements []d3d.EntryElement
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

// registers returns those behind each variable.
func (f direct3DFacts) registers() map[uint32][]Register {
	all := map[uint32][]Register{}
	for _, b := range f.bindings {
		id := uint32(b.Variable)
		all[id] = append(all[id], Register{Class: registerClasses[b.Class], Space: int(b.Space), Number: int(b.Number), Count: int(b.Count)})
		if b.Sampler != nil {
			all[id] = append(all[id], Register{Class: ClassS, Space: int(b.Sampler.Space), Number: int(b.Sampler.Number), Count: 1})
		}
	}
	return all
}

// sign gives the entry points their signatures.
func (f direct3DFacts) sign(entries []EntryPoint) {
	for _, e := range f.elements {
		s := &entries[e.Entry].Signatures
		list := [...]*[]SignatureElement{&s.Inputs, &s.Outputs, &s.Patch}[e.Signature]
		*list = append(*list, SignatureElement{
			Semantic: e.Name, Index: int(e.Index), System: e.System.String(), Scalar: [...]string{d3d.Float: "f32", d3d.Uint: "u32", d3d.Int: "i32"}[e.Kind],
			Register: int(int32(e.Register)), Mask: int(e.Mask), Stream: int(e.Stream),
		})
	}
}
