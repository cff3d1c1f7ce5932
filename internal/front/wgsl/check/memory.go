package check

import (
	"fmt"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
)

// The built-in functions here take pointers to types that no overload table could list.

// A pointerTest says whether a function takes a pointer of some type, which points to another.
type pointerTest func(pointer, to *types.Info) bool

// pointerArgument returns the type of a call's first argument if it is a pointer that fits. If not, it
// reports that the function wants a pointer to what.
func (c *Checker) pointerArgument(n syntax.NodeID, what string, fits pointerTest) (types.Shape, bool) {
	arg := c.Arguments(n)[0]
	t := c.Exprs[arg].Type
	if p := c.Types.Info(t); p.Kind == types.Pointer && fits(p, c.Types.Info(p.Elem)) {
		return p.Shape, true
	}
	d := c.errorf(arg, "'%v' takes a pointer to %s, not %s", c.Exprs[n].Builtin, what, c.spell(t))
	if c.Exprs[arg].Ref {
		d.Hintf("put '&' before a variable for a pointer to it")
	}
	return types.Shape{}, false
}

func (c *Checker) arrayLength(n syntax.NodeID) {
	if !c.signature(n, 0, 1, "(&buffer.items)") {
		return
	}
	isRuntimeArray := func(_, to *types.Info) bool { return to.Kind == types.Array && to.Is(types.RuntimeSized) }
	if _, ok := c.pointerArgument(n, "a runtime-sized array", isRuntimeArray); ok {
		c.Exprs[n].Type = types.U32.Type()
	}
}

func (c *Checker) workgroupUniformLoad(n syntax.NodeID) {
	if !c.signature(n, 0, 1, "(&variable)") {
		return
	}
	isLoadable := func(p, to *types.Info) bool {
		return p.Space == types.Workgroup && (to.Kind == types.Atomic || to.Is(types.Constructible))
	}
	const what = "an atomic or a value that can be copied, in the workgroup address space"
	p, ok := c.pointerArgument(n, what, isLoadable)
	if !ok {
		return
	}
	c.Exprs[n].Type = p.Elem
	if c.Types.Kind(p.Elem) == types.Atomic {
		c.Exprs[n].Type = c.Types.Info(p.Elem).Scalar.Type()
	}
	c.access(c.Exprs[c.Arguments(n)[0]].Root, types.Read)
}

// An amount is an offset, a size or a stride. One that is unknown is 0, of phase Const.
type amount struct {
	n     int64
	phase Phase
	known bool
}

// amount checks an argument that must be an integer, and not negative.
func (c *Checker) amount(n syntax.NodeID, what string) (a amount, ok bool) {
	e := &c.Exprs[n]
	if !e.Type.IsIntegerScalar() {
		c.errorf(n, "the %s must be an i32 or u32, not %s", what, c.spell(e.Type))
		return a, false
	}
	c.concretize(n)
	if e.Value == 0 {
		return a, e.Type != types.Invalid
	}
	a = amount{n: c.Values.Int(e.Value, 0), phase: e.Phase, known: true}
	if a.n < 0 {
		return amount{}, !c.failed(n, e.Phase, fmt.Errorf("the %s cannot be negative, and it is %d", what, a.n))
	}
	return a, true
}

// bufferCall checks a call to bufferLength, bufferView or bufferArrayView.
func (c *Checker) bufferCall(n syntax.NodeID) {
	e := &c.Exprs[n]
	args := c.Arguments(n)
	switch {
	case e.Builtin == builtin.BufferLength && c.signature(n, 0, 1, "(&buffer)"):
	case e.Builtin == builtin.BufferView && c.signature(n, 1, 2, "<T>(&buffer, offset)"):
	case e.Builtin == builtin.BufferArrayView && c.signature(n, 1, 3, "<array<T>>(&buffer, offset, size)"):
	default:
		return
	}
	p, ok := c.pointerArgument(n, "a buffer", func(_, to *types.Info) bool { return to.Kind == types.Buffer })
	if !ok {
		return
	}
	if e.Builtin == builtin.BufferLength {
		e.Type = types.U32.Type()
		return
	}
	named := c.Arguments(c.Nodes[n].X)[0]
	switch t := c.typeOf(named); {
	case t == types.Invalid:
	case !isViewable(c.Types.Info(t)):
		c.errorf(named, "a buffer cannot be viewed as %s", c.spell(t)).
			Hintf("the type must be host-shareable, and hold no atomic")
	case e.Builtin == builtin.BufferArrayView && !c.Types.Is(t, types.RuntimeSized):
		c.errorf(named, "'bufferArrayView' needs a type that is or ends in a runtime-sized array, not %s", c.spell(t))
	case c.viewFits(n, t, p.Elem):
		e.Type = c.Types.Pointer(p.Space, t, p.Access)
		e.Root = c.Exprs[args[0]].Root
		c.HalfViews = c.HalfViews || c.Types.Is(t, types.HoldsF16)
	}
}

// isViewable reports whether the bytes of a buffer can be viewed as a type.
func isViewable(t *types.Info) bool {
	const excluded = types.HoldsAtomic | types.OverrideSized | types.HoldsU64
	return t.Is(types.HostShareable) && t.Is(types.Plain) && !t.Is(excluded)
}

// viewFits checks the offset and size of a view of type t, as far as they are known.
func (c *Checker) viewFits(n syntax.NodeID, t, buffer types.Type) bool {
	args := c.Arguments(n)
	offset, ok := c.amount(args[1], "offset")
	if align := int64(c.Types.Info(t).Align); ok && offset.n%align != 0 {
		err := fmt.Errorf("the offset of %s must be a multiple of %d, and it is %d", c.spell(t), align, offset.n)
		ok = !c.failed(args[1], offset.phase, err)
	}
	least := int64(c.Types.MinSize(t))
	size := amount{n: least}
	if ok && len(args) > 2 {
		array, start := c.Types.Tail(t)
		stride := int64(c.Types.Stride(array))
		size, ok = c.amount(args[2], "size")
		if size.known && (size.n < least || (size.n-int64(start))%stride != 0) {
			err := fmt.Errorf("the size of %s must be %d plus a multiple of %d, and it is %d",
				c.spell(t), least, stride, size.n)
			ok = !c.failed(args[2], size.phase, err)
		}
	}
	bytes, phase := c.count(buffer)
	fits := func(end int64, latest Phase) bool {
		if bytes == 0 || end <= bytes {
			return true
		}
		err := fmt.Errorf("the view ends at byte %d, and the buffer has only %d", end, bytes)
		return !c.failed(n, max(phase, latest), err)
	}
	// An error is reported at the earliest phase that shows it, so each part is tried before the sums that hold it.
	if !ok || !fits(least, Const) || !fits(offset.n+least, offset.phase) {
		return false
	}
	return fits(size.n, size.phase) && fits(offset.n+size.n, max(offset.phase, size.phase))
}
