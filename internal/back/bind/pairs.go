package bind

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file finds which textures are sampled with which samplers. Each function gets a list of the pairs that it makes,
// whose halves are variables or its own parameters. A call adds those of its callee, with the arguments in the place of
// the parameters:
//
//	fn blur(t, s) { sample(t, s) }          (t, s)
//	fn main() { blur(sky, linear) }    ->   (sky, linear)

// A Pair is a texture and a sampler that the source declares apart, and that an entry point uses together.
type Pair struct {
	Entry                    int // its index in the module
	Stage                    spirv.Stage
	Texture, Sampler         text.Slot
	TextureName, SamplerName string

	use
}

// A use is where two handles are combined.
type use struct {
	handles [2]ir.Value // the texture and the sampler
	at      source.Pos
}

// Pairs returns those of every entry point, in the order of their sets and bindings.
func Pairs(m *ir.Module) []Pair {
	if !m.Uses(spirv.OpSampledImage) {
		return nil
	}
	var index ir.Index
	index.Reset(m)
	finder := pairFinder{Module: m, uses: map[ir.Value][]use{}}
	var pairs []Pair
	for i, entry := range m.Entries {
		for _, u := range finder.usesIn(entry.Func) {
			if m.Op(u.handles[0]) != spirv.OpVariable || m.Op(u.handles[1]) != spirv.OpVariable {
				continue
			}
			texture := index.Resource(u.handles[0])
			sampler := index.Resource(u.handles[1])
			pairs = append(pairs, Pair{
				Entry:       i,
				Stage:       spirv.StageOf(entry.Model),
				Texture:     text.Slot{Set: texture.Set, Index: texture.Binding},
				Sampler:     text.Slot{Set: sampler.Set, Index: sampler.Binding},
				TextureName: texture.Name,
				SamplerName: sampler.Name,
				use:         u,
			})
		}
	}
	slices.SortStableFunc(pairs, func(a, b Pair) int {
		return cmp.Or(a.Entry-b.Entry, compareSlots(a.Texture, b.Texture), compareSlots(a.Sampler, b.Sampler))
	})
	return pairs
}

func compareSlots(a, b text.Slot) int {
	return cmp.Or(cmp.Compare(a.Set, b.Set), cmp.Compare(a.Index, b.Index))
}

type pairFinder struct {
	*ir.Module
	uses map[ir.Value][]use // by function, once it has been summed up
}

// usesIn sums up a function, after all that it calls. Chains of calls may be long, so it does not recurse.
func (p *pairFinder) usesIn(root ir.Value) []use {
	type visit struct {
		function   ir.Value
		isExpanded bool // whether its callees are above it on the stack, or done
	}
	for stack := []visit{{function: root}}; len(stack) > 0; {
		top := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if _, isDone := p.uses[top.function]; isDone {
			continue
		}
		if top.isExpanded {
			p.uses[top.function] = p.sumUp(p.Func(top.function))
			continue
		}
		stack = append(stack, visit{function: top.function, isExpanded: true})
		for _, v := range p.Func(top.function).Body {
			if p.Op(v) == spirv.OpFunctionCall {
				stack = append(stack, visit{function: p.Args(v)[0]})
			}
		}
	}
	return p.uses[root]
}

func (p *pairFinder) sumUp(f *ir.Func) (uses []use) {
	p.Poll()
	seen := map[[2]ir.Value]bool{}
	add := func(u use) {
		u.handles = [2]ir.Value{p.origin(u.handles[0]), p.origin(u.handles[1])}
		if !seen[u.handles] {
			seen[u.handles] = true
			uses = append(uses, u)
		}
	}
	for _, v := range f.Body {
		switch args := p.Args(v); p.Op(v) {
		case spirv.OpSampledImage:
			add(use{handles: [2]ir.Value(args), at: p.Pos(v)})
		case spirv.OpFunctionCall:
			params := p.Func(args[0]).Params
			for _, u := range p.uses[args[0]] {
				for half, handle := range u.handles {
					if i := slices.Index(params, handle); i >= 0 {
						u.handles[half] = args[1+i]
					}
				}
				add(u)
			}
		}
	}
	return uses
}

// origin returns the variable or the parameter that a handle comes from.
func (p *pairFinder) origin(handle ir.Value) ir.Value {
	for {
		switch p.Op(handle) {
		case spirv.OpLoad, spirv.OpAccessChain, spirv.OpCopyObject, spirv.OpImage, spirv.OpSampledImage:
			handle = p.Args(handle)[0]
		default:
			return handle
		}
	}
}

// CheckCombinable fails if a texture needs more than the one sampler that combining would give it.
func CheckCombinable(m *ir.Module, pairs []Pair) {
	for i, pair := range pairs {
		samplerType, _ := m.Pointee(m.TypeOf(pair.handles[1]))
		isSecond := i > 0 && pairs[i-1].Entry == pair.Entry && pairs[i-1].Texture == pair.Texture
		if m.IsArray(samplerType) || isSecond && pairs[i-1].Sampler != pair.Sampler {
			source.Abortf(source.Unsupported, source.Span{Start: pair.at, End: pair.at},
				"the texture at set %d, binding %d is used with several samplers, and can be combined with only one; "+
					"declare a texture for each", pair.Texture.Set, pair.Texture.Index)
		}
	}
}
