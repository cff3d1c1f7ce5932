package check

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/constant"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
)

// wgpu has u64 and atomics on textures without any directive, so they come with its rules. Constants of u64 can be
// written and converted, but an operator or a bitcast on them is left for run time.

// requireWGPU reports the first use of something that only wgpu's rules have.
func (c *Checker) requireWGPU(n syntax.NodeID) {
	if !c.HasWGPURules && !c.hasMissedWGPU {
		c.hasMissedWGPU = true
		c.errorf(n, "%s is no part of WGSL", c.text(n)).Hintf("wgpu adds it, and --rules wgpu takes it")
	}
}

// wideLiteral returns the value of a literal that has one of wgpu's suffixes for 64 bits.
func (c *Checker) wideLiteral(n syntax.NodeID) (constant.Typed, error) {
	c.requireWGPU(n)
	digits, isUnsigned := strings.CutSuffix(c.File.Slice(c.span(n)), "lu")
	if isUnsigned {
		return c.Values.U64Literal(digits)
	}
	if c.HasWGPURules {
		c.log.Addf(source.Unsupported, c.span(n), "of wgpu's 64-bit types only u64 is supported")
	}
	return constant.Typed{}, nil
}

// textureAccess reads the access mode of a storage texture, or returns 0. wgpu's 'atomic' is taken as 'read_write'.
func (c *Checker) textureAccess(n syntax.NodeID) types.Access {
	if node := &c.Nodes[n]; node.Kind == syntax.Ident && node.Decl == 0 && node.List == 0 && c.word(n) == "atomic" {
		c.requireWGPU(n)
		return types.ReadWrite
	}
	return types.Access(c.enumerant(n, "access mode", types.AccessNames[1:]) + 1)
}

// textureAtomic checks the format of the texture in a call to an atomic function, whose overload has been chosen.
func (c *Checker) textureAtomic(n syntax.NodeID) {
	c.requireWGPU(c.Nodes[n].X)
	texture := c.Arguments(n)[0]
	id := c.Exprs[n].Builtin
	switch format := types.Formats[c.Types.Info(c.Exprs[texture].Type).Format].Name; {
	case format == "r32uint", format == "r32sint":
	case format == "r64uint" && (id == builtin.TextureAtomicMin || id == builtin.TextureAtomicMax):
	default:
		c.errorf(texture, "'%v' cannot be used with the texel format %s", id, format).
			Hintf("atomics take r32uint and r32sint, and a minimum or a maximum takes r64uint too")
	}
}
