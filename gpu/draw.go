package gpu

// This file makes the pipelines that draw.

import (
	"fmt"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// NewDrawPipeline makes a pipeline of a fragment shader, which draws on images of one format. Its arguments are
// [Entry] and [Constant].
func (d *Device) NewDrawPipeline(module *spindle.Module, format Format, args ...Arg) (*Pipeline, error) {
	target, err := format.parse()
	if err != nil {
		return nil, err
	}
	p, err := d.newPipeline(module, spindle.Fragment, args)
	if err != nil {
		return nil, err
	}
	if err := p.checkOutputs(target); err != nil {
		return nil, err
	}
	vertex, err := coveringTriangle(p.entry.Inputs, d.info.Limits.Inputs)
	if err != nil {
		return nil, err
	}
	fragment, err := p.decode()
	if err != nil {
		return nil, err
	}
	p.program = run.Program{
		Vertex:   run.Shader{Module: vertex.Words(), Entry: "main"},
		Covers:   true,
		Fragment: run.Shader{Module: fragment.withAllChannels(p.module.Words(), target), Entry: p.entry.Name},
		Target:   target,
	}
	return p.compile()
}

// checkOutputs refuses a shader whose outputs do not fit the target or the device.
func (p *Pipeline) checkOutputs(target spirv.ImageFormat) error {
	locations := p.device.info.Limits.Outputs
	class := scalarClass(target)
	fitsTarget := false
	for _, v := range p.entry.Outputs {
		if v.BuiltIn != "" {
			continue
		}
		end := int64(v.Location) + 1
		if v.Type.Kind == spindle.ArrayType {
			end = int64(v.Location) + int64(v.Type.Length)
		}
		if v.Location < 0 || end > int64(locations) {
			return run.Unsupported("the output %q reaches location %d, and the device has %d", v.Name, end-1, locations)
		}
		fitsTarget = fitsTarget || v.Location == 0 && strings.HasPrefix(innermost(v.Type).Scalar, string(class))
	}
	if !fitsTarget {
		numbers := map[byte]string{'f': "floats", 'i': "signed integers", 'u': "unsigned integers"}[class]
		return fmt.Errorf("the shader has no output of %s at location 0", numbers)
	}
	return nil
}

// innermost returns a type without the arrays around it.
func innermost(t spindle.Type) spindle.Type {
	for t.Element != nil {
		t = *t.Element
	}
	return t
}

// coveringTriangle returns a vertex shader that has an output for each input. Its triangle is twice as
// wide and as high as the picture, so that it covers every pixel, and (u, v) reaches 1 at the picture's edges.
func coveringTriangle(inputs []spindle.Variable, locations uint32) (*spindle.Module, error) {
	var outputs, stores strings.Builder
	for i, v := range inputs {
		if v.BuiltIn != "" {
			continue
		}
		name := map[string]string{"f32": "float", "i32": "int", "u32": "uint", "f16": "float16_t"}[v.Type.Scalar]
		if name == "" || v.Type.Kind == spindle.MatrixType {
			return nil, run.Unsupported("the input %q is a %v, and only scalars and vectors can be given",
				v.Name, v.Type)
		}
		if v.Location < 0 || int64(v.Location) >= int64(locations) {
			return nil, run.Unsupported("the input %q is at location %d, and the device has %d",
				v.Name, v.Location, locations)
		}
		if v.Type.Kind == spindle.VectorType {
			name = fmt.Sprint(v.Type.Scalar, "vec", v.Type.Length)
		}
		value := "0"
		if v.Type.Scalar[0] == 'f' {
			value = "uv"
		}
		fmt.Fprintf(&outputs, "layout(location = %d, component = %d) out %s v%d;\n", v.Location, v.Component, name, i)
		fmt.Fprintf(&stores, "v%d = %s(%s);\n", i, name, value)
	}
	return spindle.Compile("cover.vert", fmt.Appendf(nil, `#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
%s
void main() {
	vec4 uv = vec4(gl_VertexIndex << 1 & 2, gl_VertexIndex & 2, 0, 1);
	gl_Position = vec4(2 * uv.xy - 1, 0, 1);
	%s
}`, &outputs, &stores), spindle.Options{})
}
