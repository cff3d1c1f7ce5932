package check

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A binding array is wgpu's array of resources at one binding. It is the whole type of a module-scope variable, and all
// that a shader can do with it is to index it.

// bindingArrayType reads binding_array<T> or binding_array<T, count>.
func (c *Checker) bindingArrayType(n syntax.NodeID) types.Type {
	c.require(extBindingArray, n)
	if !c.templateArguments(n, 1, 2, "<texture_2d<f32>, 4>") {
		return types.Invalid
	}
	args := c.Arguments(n)
	elem := c.typeOf(args[0])
	info := *c.Types.Info(elem)
	isHandle := info.Kind == types.Handle && info.Class != types.InputAttachment
	if elem == types.Invalid {
		return types.Invalid
	}
	if !isHandle && info.Kind != types.Struct {
		c.errorf(args[0], "a binding array holds textures, samplers or structures, not %s", c.spell(elem))
		return types.Invalid
	}
	shape := types.Shape{Kind: types.BindingArray, Elem: elem, Access: info.Access}
	if len(args) == 1 {
		return c.Types.Of(shape)
	}
	const what = "a binding array's length"
	if c.staticInteger(args[1], Const, func() string { return what }).Type == types.Invalid {
		return types.Invalid
	}
	count := c.Values.Int(c.Exprs[args[1]].Value, 0)
	if count <= 0 || count > MaxBindingArrayLength {
		c.errorf(args[1], "%s must be from 1 to %d, and it is %d", what, MaxBindingArrayLength, count)
		return types.Invalid
	}
	shape.Count = uint32(count)
	return c.Types.Of(shape)
}

// MaxBindingArrayLength is the greatest length that a binding array may state.
const MaxBindingArrayLength = 1<<31 - 1

// bindingArrayStorable is storable for a binding array, in an address space other than that of handles.
func (c *Checker) bindingArrayStorable(
	at source.Span, t types.Type, space types.Space, access types.Access, pointer bool,
) bool {
	elem := c.Types.Part(t, 0)
	switch {
	case pointer:
		c.log.Errorf(at, "there are no pointers to binding arrays")
	case c.Types.Kind(elem) == types.Struct && space != types.Uniform && space != types.Storage:
		c.log.Errorf(at, "a binding array of structures can only be in the storage or uniform address space")
	case space == types.Uniform && c.Types.Is(elem, types.NotStd140):
		c.log.Addf(source.Unsupported, at, "in a binding array, a uniform buffer needs a layout that std140 has").
			Hintf("use the storage address space")
	default:
		return c.storable(at, elem, space, access, false)
	}
	return false
}
