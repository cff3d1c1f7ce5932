package particles

import (
	"testing"

	"github.com/spindle-gpu/spindle/gpu"
)

func TestAParticleBounces(t *testing.T) {
	device, err := gpu.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer device.Close()
	particles := []Particle{{Position: [3]float32{0, 1, 0}, Velocity: [3]float32{2, 0, 0}}}
	err = Simulate(t.Context(), device, World{Gravity: [3]float32{0, -10, 0}, Seconds: 0.5}, particles, 2)
	want := Particle{Position: [3]float32{2, 1.5, 0}, Velocity: [3]float32{2, 0, 0}, Bounces: 1}
	if err != nil || particles[0] != want {
		t.Errorf("got %v (%v), want %v", particles[0], err, want)
	}
}
