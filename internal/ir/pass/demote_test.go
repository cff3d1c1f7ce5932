package pass

import (
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// demotingShader returns a fragment shader whose main function is built by body.
func demotingShader(body func(b *ir.Builder)) *ir.Module {
	var m ir.Module
	var b ir.Builder
	m.Reset()
	main := m.NewFunc(m.Void(), 0)
	b.Start(&m, main)
	body(&b)
	b.Finish()
	m.Entries = append(m.Entries, ir.Entry{Name: "main", Model: spirv.ExecutionModelFragment, Func: main.Value})
	return &m
}

func TestWhenDemotionIsEmulated(t *testing.T) {
	const demotion = spirv.CapabilityDemoteToHelperInvocation
	listing := &spirv.Device{Capabilities: []spirv.Capability{demotion}}
	extended := &spirv.Device{Extensions: []string{"SPV_EXT_demote_to_helper_invocation"}}
	silent := &spirv.Device{DisabledCapabilities: []spirv.Capability{spirv.CapabilityFloat64}}
	lacking := &spirv.Device{DisabledCapabilities: []spirv.Capability{demotion}}
	for i, c := range []struct {
		target         string
		device         *spirv.Device
		asks, emulated bool
	}{
		{target: "vulkan1.2", emulated: true},
		{target: "opengl4.5", emulated: true},
		{target: "vulkan1.1", device: silent, emulated: true},
		{target: "vulkan1.1", device: listing},
		{target: "opengl4.5", device: extended},
		{target: "vulkan1.1", asks: true},
		{target: "vulkan1.1", asks: true, device: lacking, emulated: true},
		{target: "vulkan1.3"},
		{target: "vulkan1.3", device: lacking, emulated: true},
	} {
		m := demotingShader(func(b *ir.Builder) {
			if c.asks {
				b.Require(demotion)
			}
			b.Do(spirv.OpDemoteToHelperInvocation)
		})
		target, _ := spirv.TargetNamed(c.target)
		Legalize(m, target, c.device)
		if m.Uses(spirv.OpKill) != c.emulated {
			t.Errorf("case %d: want emulated = %v in\n%s", i, c.emulated, m)
		}
	}
}

// Lavapipe ends every loop by itself, so no run there can show that a demoted invocation leaves one.
func TestDemotedInvocationsLeaveEndlessLoops(t *testing.T) {
	m := demotingShader(func(b *ir.Builder) {
		b.Loop()
		b.Apply(spirv.OpDPdx, b.Number(b.F32(), 1))
		b.Do(spirv.OpDemoteToHelperInvocation)
		b.End()
	})
	EmulateDemotion(m)
	if err := m.Verify(); err != nil {
		t.Fatal(err)
	}
	_, inLoop, _ := strings.Cut(m.String(), "Loop")
	inLoop, _, _ = strings.Cut(inLoop, "Continuing")
	if !strings.Contains(inLoop, "u32(16384)") || !strings.Contains(inLoop, "Kill") {
		t.Errorf("the loop does not count its iterations and then kill:\n%s", m)
	}
}
