package gpu

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle"
)

// Draw runs a fragment shader for every pixel of a new image, which gets its output at location 0 without any
// conversion to sRGB. Each input of floats gets as much as it takes of (u, v, 0, 1), where u and v go from 0 at the
// top left corner to 1 at the bottom right. An input of integers gets zeros. A discarded pixel is transparent.
func (d *Device) Draw(module *spindle.Module, width, height int, args ...Arg) (*image.NRGBA, error) {
	c, err := d.newCall(module, spindle.Fragment, args)
	if err != nil {
		return nil, err
	}
	if err := c.checkImageSize(image.Pt(width, height)); err != nil {
		return nil, err
	}
	i := slices.IndexFunc(c.entry.Outputs, func(v spindle.Variable) bool { return v.BuiltIn == "" && v.Location == 0 })
	if i < 0 || !strings.HasPrefix(innermost(c.entry.Outputs[i].Type).Scalar, "f") {
		return nil, errors.New("the shader has no output of floats at location 0")
	}
	vertex, err := coveringTriangle(c.entry.Inputs)
	if err != nil {
		return nil, err
	}
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	c.job.Fragment = c.entry.Name
	c.job.Vertex = "main"
	c.job.VertexModule = vertex.Words()
	c.job.Vertices = 3
	c.job.Target = new(imageResource(picture))
	if err := c.run(); err != nil {
		return nil, err
	}
	fillMissingChannels(picture, max(innermost(c.entry.Outputs[i].Type).Length, 1))
	return picture, nil
}

// fillMissingChannels gives the channels that a shader does not write those of opaque black. Vulkan leaves them
// undefined.
func fillMissingChannels(picture *image.NRGBA, written int) {
	black := []byte{0, 0, 0, 0xff}
	if written >= len(black) {
		return
	}
	for pixel := range slices.Chunk(picture.Pix, len(black)) {
		copy(pixel[written:], black[written:])
	}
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
func coveringTriangle(inputs []spindle.Variable) (*spindle.Module, error) {
	var outputs, stores strings.Builder
	for i, v := range inputs {
		if v.BuiltIn != "" {
			continue
		}
		name := map[string]string{"f32": "float", "i32": "int", "u32": "uint", "f16": "float16_t"}[v.Type.Scalar]
		if name == "" || v.Type.Kind == spindle.MatrixType {
			return nil, fmt.Errorf("the input %q is a %v, and only scalars and vectors can be given", v.Name, v.Type)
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
