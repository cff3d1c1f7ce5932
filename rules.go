package spindle

import (
	"maps"
	"slices"

	"github.com/spindle-gpu/spindle/internal/driver"
	"github.com/spindle-gpu/spindle/internal/front/glsl"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Rules are a dialect of GLSL or WGSL. The zero Rules are those of SPIR-V for the target, and of WGSL's specification.
type Rules string

// The other rules.
const (
	// OpenGLRules are those of an OpenGL or OpenGL ES driver, which takes text: every version from 1.10 and ES 1.00 on,
	// in every profile. SPIR-V cannot express all of that, so [Check] and [Link] take them and [Compile] does not.
	// As in OpenGL, only Link asks for a 'main' and for the bodies of the functions that are called.
	OpenGLRules Rules = "opengl"
	// RelaxedRules are Vulkan's, widened for shaders that were written for OpenGL. Uniforms outside blocks are gathered
	// in one block, atomic counters in a buffer for each binding, and gl_VertexID and gl_InstanceID stand for
	// gl_VertexIndex and gl_InstanceIndex.
	RelaxedRules Rules = "relaxed"
	// WGPURules are WGSL's, widened for shaders that were written for wgpu, such as Bevy's. Derivatives and subgroup
	// operations need no uniform control flow, subgroups need no 'enable', an atomic can be assigned to, a bitcast of a
	// constant can give an infinity, and a number that rounds to the largest f32 fits in one.
	WGPURules Rules = "wgpu"
)

// RelaxedOptions say where [RelaxedRules] put things.
type RelaxedOptions struct {
	// UniformBlock names the block of loose uniforms. If it is empty, it is "gl_DefaultUniformBlock".
	UniformBlock string `json:"uniformBlock,omitzero"`
	// UniformSet is that block's descriptor set.
	UniformSet uint32 `json:"uniformSet,omitzero"`
	// UniformBinding is its binding. If it is nil, [Options.AutoBind] must give one.
	UniformBinding *uint32 `json:"uniformBinding,omitzero"`

	// CounterBlock names the buffers of atomic counters, each with "_" and its counters' binding added. If it is
	// empty, it is "gl_AtomicCounterBlock". A buffer has that binding too, unless [Options.AutoBind] numbers it.
	CounterBlock string `json:"counterBlock,omitzero"`
	// CounterSet is those buffers' descriptor set.
	CounterSet uint32 `json:"counterSet,omitzero"`

	// Storage changes blocks, by their names, into a "uniform" block, a "buffer" or a "push_constant" block.
	Storage map[string]string `json:"storage,omitzero"`
}

func (r *RelaxedOptions) isZero() bool {
	hasNumbers := r.UniformBinding != nil || r.UniformSet != 0 || r.CounterSet != 0
	return !hasNumbers && r.UniformBlock == "" && r.CounterBlock == "" && len(r.Storage) == 0
}

// fillRules checks and converts the options that choose a dialect.
func (o *Options) fillRules(job *driver.Job, name string) error {
	switch {
	case o.Rules != RelaxedRules && !o.Relaxed.isZero():
		return failure(InvalidOptions, name, "the places of relaxed blocks can only be given with the relaxed rules")
	case o.Rules == "":
		return nil
	case o.Rules == WGPURules:
		job.HasWGPURules = true
		return nil
	case o.Rules == RelaxedRules && job.Target.OpenGL:
		return failure(InvalidOptions, name, "the relaxed rules are only for Vulkan")
	case o.Rules == RelaxedRules:
		return o.Relaxed.fill(&job.GLSL, name)
	case o.Rules != OpenGLRules:
		return unknown(name, "rules", o.Rules, []Rules{OpenGLRules, RelaxedRules, WGPURules})
	case o.Target != "" && !job.Target.OpenGL:
		return failure(InvalidOptions, name, "OpenGL's rules cannot go with the target %s", o.Target)
	}
	job.Target, _ = spirv.TargetNamed(string(OpenGL45))
	job.GLSL.Native = true
	job.GLSL.AutoBind = true
	job.GLSL.AutoLocate = true
	return nil
}

func (r *RelaxedOptions) fill(to *glsl.Options, name string) error {
	kinds := []string{"uniform", "buffer", "push_constant"}
	for _, block := range slices.Sorted(maps.Keys(r.Storage)) {
		if !slices.Contains(kinds, r.Storage[block]) {
			return unknown(name, "storage of a block", r.Storage[block], kinds)
		}
	}
	if max(r.UniformSet, r.CounterSet) > glsl.MaxSet {
		return failure(InvalidOptions, name, "a descriptor set can be at most %d", glsl.MaxSet)
	}
	if r.UniformBinding != nil && *r.UniformBinding > glsl.MaxBinding {
		return failure(InvalidOptions, name, "a binding can be at most %d", glsl.MaxBinding)
	}
	for _, block := range [...]string{r.UniformBlock, r.CounterBlock} {
		if block != "" && !isIdentifier(block) {
			return failure(InvalidOptions, name, "%s cannot be the name of a block", source.Quote(block))
		}
	}
	to.Relaxed = &glsl.RelaxedOptions{
		UniformBlock: r.UniformBlock, UniformSet: r.UniformSet, UniformBinding: r.UniformBinding,
		CounterBlock: r.CounterBlock, CounterSet: r.CounterSet, Storage: r.Storage,
	}
	return nil
}
