package compiles

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/run/cpu"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
	"github.com/spindle-gpu/spindle/internal/test/randomlayout"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// startingBuffer returns bytes that are ordinary floats of any width, wherever those are read.
func startingBuffer(binding int) (data []byte) {
	random := rand.New(rand.NewPCG(uint64(binding), 1))
	for len(data) < randomlayout.Size {
		data = binary.LittleEndian.AppendUint16(data, uint16(0x3c00+random.IntN(0x400)))
	}
	return data
}

func runLayouts(t *testing.T, module *spindle.Module) (buffers [randomlayout.Buffers][]byte) {
	t.Helper()
	resources := cpu.Resources{Descriptors: map[cpu.Binding][]cpu.Descriptor{}}
	for i := range buffers {
		buffers[i] = startingBuffer(i)
		resources.Descriptors[cpu.Binding{Binding: uint32(i)}] = []cpu.Descriptor{{Data: buffers[i]}}
	}
	shader := run.Shader{Module: module.Words(), Entry: "main"}
	program, err := cpu.Compile(t.Context(), shader, spirv.Compute, cpu.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if err := program.Dispatch(t.Context(), resources, [3]uint32{1, 1, 1}); err != nil {
		t.Fatal(err)
	}
	return buffers
}

// Each output is read back, and must then use the same bytes of its buffers as the source does.
func TestTextKeepsRandomLayouts(t *testing.T) {
	for seed := range testenv.Rounds(uint64(60)) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			text := randomlayout.Shader(seed)
			options := spindle.Options{Stage: spindle.Compute, Target: spindle.Vulkan13}
			options.HLSL.Use16BitTypes = true
			again := options
			options.HLSL.Layout = []spindle.BufferLayout{"dx", "gl", "scalar"}[seed%3]
			options.Optimize = seed%2 == 0
			want := runLayouts(t, gputest.Compile(t, "a.hlsl", text, options))

			for _, language := range []spindle.Language{spindle.GLSL, spindle.HLSL, spindle.WGSL} {
				output := spindle.Output{Language: language}
				translation, err := spindle.Translate("a.hlsl", []byte(text), output, options)
				if language == spindle.WGSL && strings.Contains(text, "double") {
					continue
				}
				if err != nil {
					t.Fatalf("%s: %v\n%s", language, err, text)
				}
				again.HLSL.Layout = "dx"
				got := runLayouts(t, gputest.Compile(t, "a."+string(language), translation.Text, again.For(language)))
				if binding, offset := firstDifference(want, got); binding >= 0 {
					t.Errorf("%s differs at binding %d, byte %d:\n%s\n%s",
						language, binding, offset, text, translation.Text)
				}
			}
		})
	}
}

// firstDifference returns a binding and an offset, or -1. Padding counts too, since no store may change it.
func firstDifference(want, got [randomlayout.Buffers][]byte) (binding, offset int) {
	for binding := range want {
		for i, b := range want[binding] {
			if b != got[binding][i] {
				return binding, i
			}
		}
	}
	return -1, 0
}
