package check

// A tile is one of SPIR-V's cooperative matrices. The header <vk/khr/cooperative_matrix.h> gives it the interface that
// shaders use.

import "github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"

// A TileShape is what a tile's type has besides its components.
type TileShape struct{ Scope, Rows, Columns, Use int }

// The uses of a tile in a × b + c.
const (
	useA = iota
	useB
	useAccumulator
)

func (c *Checker) tileType(o *Object, name *syntax.Expr, args []argument) *Type {
	const workgroup, subgroup, largest = 2, 3, 1 << 16
	element := c.typeArgument(name, args).Type
	shape := TileShape{
		Scope: c.valueArgument(name, args, 1), Rows: c.valueArgument(name, args, 2),
		Columns: c.valueArgument(name, args, 3), Use: c.valueArgument(name, args, 4),
	}
	switch {
	case element.Kind != ScalarKind || element.Scalar == Bool:
		c.fail(name.Span, "a cooperative matrix is made of integers or floats, and not of %s", element)
	case shape.Scope != workgroup && shape.Scope != subgroup:
		c.fail(name.Span, "the scope of a cooperative matrix is a subgroup or a workgroup")
	case min(shape.Rows, shape.Columns) < 1, max(shape.Rows, shape.Columns) > largest:
		c.fail(name.Span, "a cooperative matrix has from 1 to %d rows and columns", largest)
	case shape.Use < useA || shape.Use > useAccumulator:
		c.fail(name.Span, "a cooperative matrix is an A, a B or an accumulator")
	}
	return c.derive(derivation{object: o, element: element, shape: shape})
}

func (c *Checker) tileMethod(in *invocation) *Expr {
	t := in.object.Type
	word := c.Of(Uint)
	switch in.name.Text {
	case "Length":
		return c.exactCall(in, word)
	case "Negate":
		return c.exactCall(in, t)
	case "Splat", "Scale":
		return c.exactCall(in, t, t.Element)
	case "Get":
		return c.exactCall(in, t.Element, word)
	case "With":
		return c.exactCall(in, t, t.Element, word)
	case "Add", "Subtract", "Multiply", "Divide":
		return c.exactCall(in, t, t)
	case "Convert":
		c.needCount(in, 1, 1)
		return c.exactCall(in, t, c.needTile(in, 0, t.Shape))
	case "AddProduct", "AddProductSaturating":
		return c.addProduct(in)
	case "Read":
		return c.tileAccess(in, t)
	case "Write":
		return c.tileAccess(in, c.void)
	}
	return nil
}

func (c *Checker) needTile(in *invocation, i int, shape TileShape) *Type {
	t := in.args[i].Type
	if !t.Is(Tile) || t.Shape != shape {
		c.fail(in.name.Span, "the sizes, scopes or uses of these cooperative matrices do not fit together")
	}
	return t
}

func (c *Checker) addProduct(in *invocation) *Expr {
	c.needCount(in, 2, 2)
	t := in.object.Type
	inner := in.args[0].Type.Shape.Columns
	a := c.needTile(in, 0, TileShape{Scope: t.Shape.Scope, Rows: t.Shape.Rows, Columns: inner, Use: useA})
	b := c.needTile(in, 1, TileShape{Scope: t.Shape.Scope, Rows: inner, Columns: t.Shape.Columns, Use: useB})
	if t.Shape.Use != useAccumulator {
		c.fail(in.name.Span, "a product of cooperative matrices is added to an accumulator")
	}
	if in.name.Text == "AddProductSaturating" && t.Element.Scalar.IsFloat() {
		c.fail(in.name.Span, "only a sum of integers can saturate")
	}
	return c.exactCall(in, t, a, b)
}

// tileAccess checks a place, an order, a stride and memory operands.
func (c *Checker) tileAccess(in *invocation, result *Type) *Expr {
	c.needCount(in, 4, 4)
	place := in.args[0]
	element := place.Type
	if element.Is(SharedPointer) {
		element = element.Element
	} else if result == c.void {
		c.needWritable(place, place.Span)
	}
	if element.Kind != ScalarKind && element.Kind != VectorKind || element.Scalar == Bool {
		c.fail(in.name.Span, "a cooperative matrix lies in an array of numbers or vectors, and not of %s", element)
	}
	if order := c.integer(in.args[1], "the layout of a cooperative matrix"); order != 0 && order != 1 {
		c.fail(in.name.Span, "a cooperative matrix is laid out by rows or by columns")
	}
	c.integer(in.args[3], "the memory operands of a cooperative matrix")
	word := c.Of(Uint)
	return c.exactCall(in, result, place.Type, word, word, word)
}

// sharedAddress checks vk::GetGroupSharedAddress.
func (c *Checker) sharedAddress(in *invocation) *Expr {
	c.needCount(in, 1, 1)
	place := in.args[0]
	if root := place.Root(); root == nil || root.Storage != Shared {
		c.fail(in.name.Span, "%s takes a groupshared variable, or a part of one", quote(in.name.Text))
	}
	pointer := c.derive(derivation{object: objectNamed("WorkgroupSpirvPointer"), element: place.Type})
	return c.node(Address, in.name.Span, pointer, place)
}
