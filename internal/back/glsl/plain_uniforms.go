package glsl

import (
	"cmp"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A host that binds no uniform blocks uploads their bytes with glUniform4iv. So each block becomes rows of four words,
// as one with a layout that cannot be declared does, and the rows are declared as a plain array. They are integers
// because a driver may change the bits of a float, and signed because not every host can upload unsigned ones.
//
//	layout(std140) uniform Light { vec3 color; float power; } light;    ->    uniform ivec4 light[1];
//	light.power                                                               uintBitsToFloat(uint(light[0].w))

func (w *writer) isPlainUniform(v ir.Value) bool {
	if !w.Job.WantsPlainUniforms || w.dialect.isVulkan || w.Op(v) != spirv.OpVariable {
		return false
	}
	return w.ClassOf(v) == spirv.StorageClassUniform || w.ClassOf(v) == spirv.StorageClassPushConstant
}

func (w *writer) namePlainUniform(v ir.Value) {
	if w.IsArray(w.pointee(v)) {
		w.Unsupported(v, "without uniform blocks, an array of them")
	}
	name := w.linkedName(cmp.Or(w.Index.NameOf(v), "uniforms"))
	w.Members(w.pointee(v))[0].Name = name
	w.SetName(v, text.Anonymous)
	w.blockNames[v] = name
}

func (w *writer) declarePlainUniform(v ir.Value) {
	w.Line("uniform highp ivec4 ", w.blockNames[v], w.dimensions(w.Part(w.pointee(v), 0)), ";")
}

// loadPlainUniform converts what it reads to the unsigned type that the IR has.
func (w *writer) loadPlainUniform(v ir.Value) ir.Value {
	return w.Spell(ir.Pure, "$t($0)", w.TypeOf(v), w.Args(v)[0])
}
