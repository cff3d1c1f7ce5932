package recompiler_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	rc "github.com/spindle-gpu/spindle/recompiler"
)

// counting is a texture of 2 by 2 texels, whose components count from 1.
const counting = "// combined 2: f32 1 2 3 4  5 6 7 8  9 10 11 12  13 14 15 16\n"

var texture, image = rc.Resource{Kind: rc.Texture, Number: 2}, rc.Resource{Kind: rc.Image, Number: 3}

func at(x, y rc.Value) rc.Access { return rc.Access{Shape: rc.Shape2D, Coordinates: [3]rc.Value{x, y}} }

// putWords stores values of 32 bits one after another.
func (k *kernel) putWords(values ...rc.Value) {
	for i, v := range values {
		if v.Type() == rc.Bool {
			v = k.Op(rc.Select, v, k.Uint(1), k.Uint(0))
		}
		record := k.Op(rc.Mul, k.invocation(), k.Uint(uint32(4*len(values))))
		k.Store(results, k.Op(rc.Add, record, k.Uint(uint32(4*i))), v)
	}
}

func TestTextures(t *testing.T) {
	k := newKernel(1, rc.Config{})
	f := func(x float64) rc.Value { return k.Float(rc.F32, x) }
	zero := k.Uint(0)
	one := k.Uint(1)
	middle := at(f(0.5), f(0.5))
	shifted := at(f(0.25), f(0.25))
	steep := at(f(0.75), f(0.25))
	apart := middle
	shifted.Offset = [3]rc.Value{zero, one}
	steep.Gradients = [2][3]rc.Value{{f(0.1), f(0)}, {f(0), f(0.1)}}
	apart.Offsets = [4][2]rc.Value{{one, one}, {zero, zero}, {one, zero}, {zero, one}}
	sampled := k.Sample(texture, middle)
	fetched := k.Fetch(texture, at(one, one))
	gathered := k.Gather(texture, middle, 1).Components
	scattered := k.Gather(texture, apart, 0).Components
	k.putWords(
		sampled.Components[0], k.Sample(texture, shifted).Components[0],
		k.Sample(texture, steep).Components[3], fetched.Components[2],
		gathered[0], gathered[1], gathered[2], gathered[3], scattered[0], scattered[1], scattered[2], scattered[3],
		k.Size(texture, rc.Value{})[1], k.Levels(texture), k.Samples(texture),
	)
	script(t, k.Builder, counting+"// want 0: f32 7 9 8 15  10 14 6 2  13 1 5 9  u32 2 1 1")
}

func TestResidency(t *testing.T) {
	k := newKernel(1, rc.Config{})
	sampled := k.Sample(texture, at(k.Float(rc.F32, 0.5), k.Float(rc.F32, 0.5)))
	fetched := k.Fetch(texture, at(k.Uint(1), k.Uint(1)))
	k.putWords(sampled.Components[0], fetched.Components[2], sampled.Resident, fetched.Resident)
	eachForm(t, k.Finish(), func(t *testing.T, module *spindle.Module) {
		if slices.Contains(module.Reflection().Capabilities, "SparseResidency") && gputest.IsLavapipe(t) {
			t.Skip("lavapipe crashes when it is asked about an image that is not sparse")
		}
		shadertest.ParseScript(t, counting+"// want 0: f32 7 15 u32 1 1").Run(t, module.Words())
	})
}

func TestHandles(t *testing.T) {
	const others = "// combined 4: f32 16*20\n"
	first := func(k *kernel, r rc.Resource) rc.Value { return k.Fetch(r, at(k.Uint(0), k.Uint(0))).Components[0] }
	t.Run("traced through a selection", func(t *testing.T) {
		k := newKernel(2, rc.Config{})
		other := rc.Resource{Kind: rc.Texture, Number: 4}
		handle := k.Op(rc.Select, k.Op(rc.IsZero, k.invocation()), k.Handle(texture), k.Handle(other))
		k.putWords(first(k, rc.Resource{Kind: rc.Texture, Handle: handle}))
		script(t, k.Builder, counting+others+"// want 0: f32 1 20")
	})
	t.Run("an array", func(t *testing.T) {
		state := rc.State{Resources: []rc.Description{{Kind: rc.Texture, Number: 2, Count: 2}}}
		k := newKernel(3, rc.Config{State: state})
		k.putWords(first(k, rc.Resource{Kind: rc.Texture, Number: 2, Index: k.invocation()}))
		script(t, k.Builder, counting+"// combined 2: f32 16*20\n// want 0: f32 1 20 20")
	})
	t.Run("bindless", func(t *testing.T) {
		k := newKernel(2, rc.Config{State: rc.State{Bindless: true}})
		k.putWords(first(k, rc.Resource{Kind: rc.Texture, Handle: k.input(rc.U32, 0)}))
		heap := fmt.Sprint("// combined ", rc.Heap)
		elements := strings.Replace(counting, "// combined 2", heap, 1) + heap + ": f32 16*20\n"
		script(t, k.Builder, "// storage 1: 0x500001 0 0x700000 0\n"+elements+"// want 0: f32 20 1")
	})
}

func TestImages(t *testing.T) {
	state := rc.State{Resources: []rc.Description{{Kind: rc.Image, Number: 3, Format: "rgba32f"}}}
	k := newKernel(1, rc.Config{State: state})
	corner := at(k.Uint(0), k.Uint(0))
	next := at(k.Uint(1), k.Uint(0))
	last := at(k.Uint(1), k.Uint(1))
	raw := k.ReadRaw(image, corner, 128)
	texel := k.Fetch(image, next).Components
	k.WriteRaw(image, next, 128, raw[3], raw[2], raw[1], raw[0])
	k.Write(image, last, texel)
	k.putWords(k.Size(image, rc.Value{})[0])
	script(t, k.Builder,
		"// image 3: f32 1 2 3 4  5 6 7 8  8*0\n// want 0: 2\n// want 3: f32 1 2 3 4  4 3 2 1  4*0  5 6 7 8")
}

func TestImageAtomics(t *testing.T) {
	k := newKernel(8, rc.Config{})
	texel := func(x, y uint32) rc.Access { return at(k.Uint(x), k.Uint(y)) }
	k.ImageAtomic(rc.Add, image, texel(0, 0), k.invocation())
	k.ImageAtomic(rc.WrapIncrement, image, texel(1, 0), k.Uint(4))
	k.ImageAtomic(rc.MaxHalves, image, texel(0, 1), k.Pack(k.Convert(rc.F16, k.invocation()), k.Float(rc.F16, -1)))
	k.ImageCompareSwap(image, texel(1, 1), k.Uint(9), k.Uint(6))
	eachForm(t, k.Finish(), func(t *testing.T, module *spindle.Module) {
		s := shadertest.ParseScript(t, "// image 3: 1 0 f16 2 3 u32 9\n// want 3: 29 3 f16 7 3 u32 6")
		s.Job().Resources[0].Format = spirv.ImageFormatR32ui
		s.Run(t, module.Words())
	})
}
