// Package shadertoy turns the text of a Shadertoy image tab into a fragment shader for Vulkan.
//
// Such a text defines mainImage, and relies on the site for main and for uniforms such as iTime. A preamble declares
// the uniforms and main is appended, so every line keeps its number.
//
// Shadertoy counts rows from the bottom, and Vulkan from the top. The shader is not changed for that. It is given its
// textures upside down, and its picture is turned over afterwards, so gl_FragCoord and dFdy also agree with the site.
package shadertoy

import (
	"fmt"
	"image"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle"
)

// Channels is how many textures a shader has, from iChannel0 on.
const Channels = 4

// uniforms are those that the site declares, each with its type.
var uniforms = [...]struct{ name, glslType string }{
	{"iResolution", "vec3"}, {"iTime", "float"}, {"iTimeDelta", "float"}, {"iFrameRate", "float"}, {"iFrame", "int"},
	{"iMouse", "vec4"}, {"iDate", "vec4"}, {"iSampleRate", "float"},
	{"iChannelTime", "float[4]"}, {"iChannelResolution", "vec3[4]"},
	{"iChannel0", "sampler2D"}, {"iChannel1", "sampler2D"}, {"iChannel2", "sampler2D"}, {"iChannel3", "sampler2D"},
}

// dialect makes desktop GLSL for Vulkan take what WebGL does. It has the site's macros and old names, and frees the
// words that WebGL does not reserve. Desktop browsers give every precision full width.
const dialect = `#extension GL_GOOGLE_include_directive : enable
#define HW_PERFORMANCE 1
#define iGlobalTime iTime
#define texture2D texture
#define lowp highp
#define mediump highp
#define sampler sampler_
#define buffer buffer_
#define shared shared_
#define precise precise_
`

// ending is the main that the site supplies. It ignores the alpha that the shader gives, as the site does.
const ending = `
layout(location = 0) out vec4 shadertoy_pixel;
void main() {
	vec4 shadertoy_color = vec4(0, 0, 0, 1);
	mainImage(shadertoy_color, gl_FragCoord.xy);
	shadertoy_pixel = vec4(shadertoy_color.rgb, 1);
}
`

// withoutComments returns a shader's code. The patterns here are compiled when they are needed, so that no other
// command waits for them.
func withoutComments(text []byte) []byte {
	return regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/`).ReplaceAll(text, []byte(" "))
}

func has(code []byte, pattern string) bool { return regexp.MustCompile(pattern).Match(code) }

// Is reports whether GLSL text has a mainImage and no main.
func Is(text []byte) bool {
	code := withoutComments(text)
	return has(code, `\bmainImage\b`) && !has(code, `\bvoid\s+main\s*\(`)
}

// Adapt returns a whole shader for such a text, and changes the options to those that compile it. A text that has been
// kept outside the site may declare some of the uniforms itself, and others of its own.
func Adapt(text []byte, options *spindle.Options) []byte {
	code := withoutComments(text)
	var preamble strings.Builder
	preamble.WriteString(dialect)
	for _, u := range uniforms {
		if !has(code, `(\buniform\b[^;]*|#\s*define\s+)\b`+u.name+`\b`) {
			fmt.Fprintf(&preamble, "uniform %s %s;\n", u.glslType, u.name)
		}
	}
	options.Preamble = preamble.String()
	options.GLSLVersion = "450"
	options.Stage = spindle.Fragment
	options.Rules = spindle.RelaxedRules
	options.AutoBind = true
	options.ZeroVariables = true
	return slices.Concat(text, []byte(ending))
}

// ChannelOf returns the number of the texture that has a name, or -1.
func ChannelOf(name string) int {
	return slices.Index([]string{"iChannel0", "iChannel1", "iChannel2", "iChannel3"}, name)
}

// Noise returns a texture like the one that the site's shaders use most: 256 by 256 random texels, always the same.
// Green and alpha are red and blue moved by 37 and 17 texels, so that one sample gives two layers of 3D noise.
// Its rows count from the bottom.
func Noise() *image.NRGBA {
	const size, shiftX, shiftY = 256, 37, 17
	noise := image.NewNRGBA(image.Rect(0, 0, size, size))
	random := rand.NewPCG(1, 2)
	for y := range size {
		for x := range size {
			bits := random.Uint64()
			here := noise.Pix[noise.PixOffset(x, y):]
			moved := noise.Pix[noise.PixOffset((x+shiftX)%size, (y+shiftY)%size):]
			for _, channel := range [...]int{0, 2} {
				here[channel] = byte(bits >> (8 * channel))
				moved[channel+1] = here[channel]
			}
		}
	}
	return noise
}

// TurnOver reverses the order of a picture's rows.
func TurnOver(picture *image.NRGBA) {
	bounds := picture.Rect
	row := func(y int) []byte { return picture.Pix[picture.PixOffset(bounds.Min.X, y):][:4*bounds.Dx()] }
	spare := make([]byte, 4*bounds.Dx())
	for top, bottom := bounds.Min.Y, bounds.Max.Y-1; top < bottom; top, bottom = top+1, bottom-1 {
		copy(spare, row(top))
		copy(row(top), row(bottom))
		copy(row(bottom), spare)
	}
}
