package glsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// glslang lets a shader write through a readonly buffer reference, and read a writeonly buffer with `+=`. A driver may
// rely on the decorations that such an access contradicts, so this file takes them off the block.

// A promise is NonWritable or NonReadable on the members of a block.
type promise struct {
	block ir.Type
	kind  spirv.Decoration
}

// breakPromise notes that an access to x contradicts that decoration.
func (c *compiler) breakPromise(x *operand, kind spirv.Decoration) {
	block, _ := c.b.Pointee(c.b.TypeOf(x.root))
	if x.overlay != 0 {
		block = x.overlay
	}
	arena.Put(&c.shader.brokenPromises, promise{block: c.b.Element(block), kind: kind}, true)
}

func (c *compiler) dropBrokenPromises() {
	if c.shader.brokenPromises == nil {
		return
	}
	c.b.Decorations = slices.DeleteFunc(c.b.Decorations, func(d ir.Decoration) bool {
		return c.shader.brokenPromises[promise{block: ir.Type(d.Target), kind: d.Kind}]
	})
}
