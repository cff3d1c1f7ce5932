package check

import (
	"fmt"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A type is written as a name with a template list, which the parser has read as an expression: array<f32, n + 1> is
// the Ident array with two arguments. The methods here read such an expression as a type. Each returns Invalid once it
// has reported a mistake.

// typeOf returns the type that an expression names.
func (c *Checker) typeOf(n syntax.NodeID) types.Type {
	n = c.Unparen(n)
	node := &c.Nodes[n]
	if node.Kind != syntax.Ident {
		c.errorf(n, "expected a type here")
		return types.Invalid
	}
	if node.Decl != 0 {
		if kind := c.Decls[node.Decl].Kind; kind != syntax.Alias && kind != syntax.Struct {
			c.reportMisuse(n, asType)
		} else if c.templateArguments(n, 0, 0, "") {
			return c.Objects[node.Decl].Type
		}
		return types.Invalid
	}
	p := c.predeclared(n)
	switch p.kind {
	case typeName:
		t := types.Type(p.value)
		if c.templateArguments(n, 0, 0, "") {
			if t.Scalar() == types.F16 {
				c.require(extF16, n)
			} else if t.Scalar() == types.U64 {
				c.requireWGPU(n)
			}
			return t
		}
	case numericGenerator:
		return c.numericType(n, types.Type(p.value))
	case arrayGenerator:
		return c.arrayType(n)
	case atomicGenerator:
		if c.templateArguments(n, 1, 1, "<u32>") {
			return c.typeWithScalar(n, types.Shape{Kind: types.Atomic}, types.I32, types.U32)
		}
	case pointerGenerator:
		return c.pointerType(n)
	case bufferGenerator:
		return c.bufferType(n)
	case handleGenerator:
		return c.handleType(n, types.Class(p.value))
	case bindingArrayGenerator:
		return c.bindingArrayType(n)
	case rayTypeName:
		return c.rayType(n, types.Returned(p.value))
	case matrixGenerator:
		return c.subgroupMatrixType(n, types.MatrixUse(p.value))
	default:
		c.reportMisuse(n, asType)
	}
	return types.Invalid
}

// templateArguments checks how many the Ident n has. The example shows a right list.
func (c *Checker) templateArguments(n syntax.NodeID, fewest, most int, example string) bool {
	count := len(c.Arguments(n))
	name := c.word(n)
	switch {
	case count >= fewest && count <= most:
		return true
	case most == 0:
		c.errorf(n, "%s takes no template arguments", source.Quote(name))
	case count == 0:
		c.errorf(n, "'%s' needs a template list, as in %[1]s%s", name, example)
	case count < fewest:
		c.errorf(n, "'%s' has too few template arguments; write it as in %[1]s%s", name, example)
	default:
		c.errorf(n, "'%s' has too many template arguments; write it as in %[1]s%s", name, example)
	}
	return false
}

// scalarArgument returns the first template argument of n, which must be one of these scalars.
func (c *Checker) scalarArgument(n syntax.NodeID, allowed ...types.Scalar) types.Scalar {
	arg := c.Arguments(n)[0]
	t := c.typeOf(arg)
	for _, s := range allowed {
		if t == s.Type() {
			return s
		}
	}
	if t != types.Invalid {
		names := make([]string, len(allowed))
		for i, s := range allowed {
			names[i] = s.String()
		}
		c.errorf(arg, "'%s' can hold %s, not %s", c.word(n), source.List(names, "or"), c.spell(t))
	}
	return types.NoScalar
}

// typeWithScalar returns the type of that shape whose scalar is n's first template argument.
func (c *Checker) typeWithScalar(n syntax.NodeID, shape types.Shape, allowed ...types.Scalar) types.Type {
	shape.Scalar = c.scalarArgument(n, allowed...)
	if shape.Scalar == types.NoScalar {
		return types.Invalid
	}
	return c.Types.Of(shape)
}

// numericType reads vecN<T> or matCxR<T>. The shape is that of f32.
func (c *Checker) numericType(n syntax.NodeID, shape types.Type) types.Type {
	withU64 := []types.Scalar{types.F32, types.F16, types.I32, types.U32, types.Bool, types.U64}
	allowed := withU64[:len(withU64)-1]
	if shape.IsMatrix() {
		allowed = allowed[:2]
	} else if c.HasWGPURules {
		allowed = withU64
	}
	if c.templateArguments(n, 1, 1, "<f32>") {
		if s := c.scalarArgument(n, allowed...); s != types.NoScalar {
			return shape.With(s)
		}
	}
	return types.Invalid
}

// isPart checks that a type can be an array's element or a structure's member, as what says.
func (c *Checker) isPart(n syntax.NodeID, t types.Type, what string, mayBeRuntimeSized bool) bool {
	switch info := c.Types.Info(t); {
	case t == types.Invalid:
	case !info.Is(types.Plain):
		c.errorf(n, "%s cannot be %s", c.spell(t), what)
	case info.Is(types.OverrideSized):
		c.errorf(n, "an array whose length is an override cannot be %s", what).
			Hintf("it can only be the whole type of a workgroup variable")
	case info.Is(types.RuntimeSized) && info.Kind == types.Struct:
		c.errorf(n, "%s ends in a runtime-sized array, so it cannot be %s", c.spell(t), what)
	case info.Is(types.RuntimeSized) && !mayBeRuntimeSized:
		c.errorf(n,
			"a runtime-sized array can only be a structure's last member, or the whole type of a storage buffer")
	default:
		return true
	}
	return false
}

// withinLimits returns t, unless it is too deep or too large.
func (c *Checker) withinLimits(at source.Span, t types.Type) types.Type {
	switch info := c.Types.Info(t); {
	case info.Depth > types.MaxDepth:
		c.log.Errorf(at, "this type nests deeper than the limit of %d levels", types.MaxDepth)
	case info.Size > types.MaxSize:
		c.log.Errorf(at, "this type is larger than the limit of %d bytes", uint32(types.MaxSize))
	default:
		return t
	}
	return types.Invalid
}

// arrayType reads array<T> or array<T, count>.
func (c *Checker) arrayType(n syntax.NodeID) types.Type {
	if !c.templateArguments(n, 1, 2, "<f32, 4>") {
		return types.Invalid
	}
	args := c.Arguments(n)
	elem := c.typeOf(args[0])
	if !c.isPart(args[0], elem, "an array's element", false) {
		return types.Invalid
	}
	shape := types.Shape{Kind: types.Array, Elem: elem}
	if len(args) == 1 {
		return c.withinLimits(c.span(n), c.Types.Of(shape))
	}
	return c.sizedType(shape, args[1], "an array's length", 1)
}

// bufferType reads buffer or buffer<size>. Its size is a multiple of 4 bytes, or of 2 once f16 is enabled.
func (c *Checker) bufferType(n syntax.NodeID) types.Type {
	shape := types.Shape{Kind: types.Buffer}
	switch {
	case !c.templateArguments(n, 0, 1, "<64>"):
		return types.Invalid
	case len(c.Arguments(n)) == 0:
		return c.Types.Of(shape)
	case !c.has(extF16):
		return c.sizedType(shape, c.Arguments(n)[0], "a buffer's size", 4)
	}
	t := c.sizedType(shape, c.Arguments(n)[0], "a buffer's size", 2)
	c.HalfViews = c.HalfViews || c.Types.Info(t).Count%4 != 0 || c.Types.Is(t, types.OverrideSized)
	return t
}

// sizedType returns the array or buffer whose count is the expression n, which must be a positive multiple of unit.
func (c *Checker) sizedType(shape types.Shape, n syntax.NodeID, what string, unit int64) types.Type {
	e := c.staticInteger(n, Open, func() string { return what })
	if e.Type == types.Invalid {
		return types.Invalid
	}
	var err error
	if count := c.Values.Int(e.Value, 0); e.Value != 0 && count <= 0 {
		err = fmt.Errorf("%s must be greater than 0, and it is %d", what, count)
	} else if count%unit != 0 {
		err = fmt.Errorf("%s must be a multiple of %d, and it is %d", what, unit, count)
	}
	outer := c.skipping
	c.skipping = evaluating
	failed := c.failed(n, e.Phase, err)
	c.skipping = outer
	if failed {
		return types.Invalid
	}
	if e.Phase == Const {
		shape.Count = uint32(c.Values.Int(e.Value, 0))
		return c.withinLimits(c.span(n), c.Types.Of(shape))
	}
	// Two such types are the same only if their counts are just the name of the same override.
	if node := &c.Nodes[c.Unparen(n)]; node.Kind == syntax.Ident {
		o := &c.Objects[node.Decl]
		if o.sizer == 0 {
			o.sizer = n
		}
		n = o.sizer
	}
	shape.Sizer = uint32(n)
	t := c.Types.Of(shape)
	c.Types.Info(t).Name = c.File.Slice(c.span(n))
	return c.withinLimits(c.span(n), t)
}

// count returns how many parts a composite has, or bytes a buffer, and when that is settled. It is 0 if unknown.
func (c *Checker) count(t types.Type) (int64, Phase) {
	if sizer := c.Types.Info(t).Sizer; sizer != 0 {
		return max(c.Values.Int(c.Exprs[sizer].Value, 0), 0), c.Exprs[sizer].Phase
	}
	return int64(c.Types.Parts(t)), Const
}

// pointerType reads ptr<space, T> or ptr<space, T, access>.
func (c *Checker) pointerType(n syntax.NodeID) types.Type {
	if !c.templateArguments(n, 2, 3, "<function, f32>") {
		return types.Invalid
	}
	args := c.Arguments(n)
	space, access := c.spaceAndAccess(args[0], args[2:])
	if space == types.NoSpace {
		return types.Invalid
	}
	elem := c.typeOf(args[1])
	if !c.storable(c.span(args[1]), elem, space, access, true) {
		return types.Invalid
	}
	return c.Types.Pointer(space, elem, access)
}

// handleType reads the type of a texture or a sampler.
func (c *Checker) handleType(n syntax.NodeID, class types.Class) types.Type {
	shape := types.Shape{Kind: types.Handle, Class: class}
	switch class {
	case types.InputAttachment:
		c.require(extInputAttachments, n)
	case types.AccelerationStructure:
		c.require(extRayQuery, n)
	}
	args := c.Arguments(n)
	switch {
	case class.HasSampledType():
		if c.templateArguments(n, 1, 1, "<f32>") {
			return c.typeWithScalar(n, shape, types.F32, types.I32, types.U32)
		}
	case class.IsStorage():
		if !c.templateArguments(n, 2, 2, "<rgba8unorm, write>") {
			break
		}
		format := c.enumerant(args[0], "texel format", formatNames())
		if access := c.textureAccess(args[1]); format >= 0 && access != 0 {
			shape.Format = types.Format(format)
			shape.Scalar = types.Formats[format].Channel
			shape.Access = access
			if shape.Scalar == types.U64 {
				c.requireWGPU(args[0])
			}
			return c.Types.Of(shape)
		}
	case c.templateArguments(n, 0, 0, ""):
		shape.Scalar = types.F32
		return c.Types.Of(shape)
	}
	return types.Invalid
}
