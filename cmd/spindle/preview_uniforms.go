package main

// This file fills in the uniforms that preview knows by their names, and finds those that are left at zero.

import (
	"encoding/binary"
	"encoding/json"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/binding"
	"github.com/spindle-gpu/spindle/cmd/internal/shadertoy"
)

// sampleRate is Shadertoy's, for sound.
const sampleRate = 44100

// A uniform is a member of a uniform buffer or of the push constants.
type uniform struct {
	spindle.Member
	of      *binding.Buffer
	isGiven bool    // whether a flag sets it
	start   float64 // the value that it is given, if it is one float
}

// A clock says which frame is drawn.
type clock struct{ frame, rate int }

// A scene is what stays the same in every frame.
type scene struct {
	size       image.Point
	channels   [shadertoy.Channels]image.Point // their sizes
	isAnimated bool
	uniforms   []uniform
}

// uniformsOf returns those of the buffers that the entry point uses.
func uniformsOf(r *spindle.Reflection, buffers []binding.Buffer) (uniforms []uniform) {
	for i := range buffers {
		b := &buffers[i]
		if b.Kind == spindle.StorageBuffer || !isDrawnWith(b.Usage) {
			continue
		}
		for _, m := range r.Struct(b.Type.Struct).Members {
			u := uniform{Member: m, of: b, isGiven: b.Given[m.Name]}
			if m.Type.String() == "f32" {
				u.start = float64(math.Float32frombits(binary.LittleEndian.Uint32(b.Value.Data[m.Offset:])))
			}
			uniforms = append(uniforms, u)
		}
	}
	return uniforms
}

// isTime reports whether a uniform goes on from frame to frame.
func (s *scene) isTime(u *uniform) bool {
	return u.Name == "iTime" || u.Name == "time" && s.isAnimated && u.Type.String() == "f32"
}

// numbersOf returns the components of a uniform that is known by its name, or nil.
func (s *scene) numbersOf(u *uniform, c clock) []float64 {
	seconds := float64(c.frame) / float64(c.rate)
	if s.isTime(u) {
		return []float64{u.start + seconds}
	}
	if u.isGiven {
		return nil
	}
	switch u.Name {
	case "iResolution":
		return []float64{float64(s.size.X), float64(s.size.Y), 1}
	case "iTimeDelta":
		return []float64{1 / float64(c.rate)}
	case "iFrameRate":
		return []float64{float64(c.rate)}
	case "iFrame":
		return []float64{float64(c.frame)}
	case "iSampleRate":
		return []float64{sampleRate}
	case "iMouse":
		return []float64{0}
	case "iDate":
		return []float64{0, 0, 0, seconds}
	case "iChannelTime":
		return slices.Repeat([]float64{seconds}, shadertoy.Channels)
	}
	return nil
}

// valueOf returns, in JSON, the value of a uniform that is known by its name and has a type that fits, or nil. A vector
// takes as many components as it has.
func (s *scene) valueOf(u *uniform, c clock) (value json.RawMessage) {
	numbers := s.numbersOf(u, c)
	t := u.Type
	switch {
	case u.Name == "iChannelResolution" && !u.isGiven && t.String() == "array<vec3<f32>, 4>":
		var sizes [][3]int
		for _, size := range s.channels {
			sizes = append(sizes, [3]int{size.X, size.Y, 1})
		}
		value, _ = json.Marshal(sizes) // Finite numbers always have a JSON form.
	case numbers == nil:
	case t.Kind == spindle.ScalarType && len(numbers) == 1 && (!u.isGiven || t.Scalar == "f32"):
		value, _ = json.Marshal(numbers[0])
	case u.isGiven:
	case t.Kind == spindle.VectorType, t.String() == "array<f32, 4>":
		value, _ = json.Marshal(append(numbers, make([]float64, t.Length)...)[:t.Length])
	}
	return value
}

// fill sets the uniforms for a frame.
func (s *scene) fill(c clock) error {
	for i := range s.uniforms {
		u := &s.uniforms[i]
		if value := s.valueOf(u, c); value != nil {
			if err := u.of.Value.SetMember(u.Member, value); err != nil {
				return err
			}
		}
	}
	return nil
}

// leftAtZero returns the names of the uniforms that nothing sets, but for padding.
func (s *scene) leftAtZero() (names []string) {
	for i := range s.uniforms {
		u := &s.uniforms[i]
		if !u.isGiven && s.valueOf(u, clock{rate: 1}) == nil && !strings.HasPrefix(u.Name, "_") {
			names = append(names, u.Name)
		}
	}
	return names
}

// changes reports whether any uniform differs from one frame to the next.
func (s *scene) changes() bool {
	return slices.ContainsFunc(s.uniforms, func(u uniform) bool {
		return !slices.Equal(s.valueOf(&u, clock{frame: 0, rate: 1}), s.valueOf(&u, clock{frame: 1, rate: 1}))
	})
}
