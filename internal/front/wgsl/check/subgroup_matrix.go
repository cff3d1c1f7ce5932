package check

import (
	"errors"
	"fmt"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
)

// Subgroup matrices follow the WebGPU proposal, under the names that Tint gives them.

// matrixScalar reads the first template argument of n as a subgroup matrix's component type.
func (c *Checker) matrixScalar(n syntax.NodeID) types.Scalar {
	if arg := c.Arguments(n)[0]; c.Nodes[arg].Kind == syntax.Ident && c.Nodes[arg].Decl == 0 && c.Nodes[arg].List == 0 {
		for _, s := range [...]types.Scalar{types.I8, types.U8} {
			if c.word(arg) == s.String() {
				return s
			}
		}
	}
	return c.scalarArgument(n, types.F32, types.F16, types.I32, types.U32)
}

// ShaderScalar returns the type of the scalars that go with a subgroup matrix of that component type.
func ShaderScalar(s types.Scalar) types.Scalar {
	switch s {
	case types.I8:
		return types.I32
	case types.U8:
		return types.U32
	}
	return s
}

// subgroupMatrixType reads a type such as subgroup_matrix_left<T, columns, rows>.
func (c *Checker) subgroupMatrixType(n syntax.NodeID, use types.MatrixUse) types.Type {
	c.require(extSubgroupMatrix, n)
	if !c.templateArguments(n, 3, 3, "<f32, 8, 8>") {
		return types.Invalid
	}
	var sizes [2]uint32
	for i, arg := range c.Arguments(n)[1:] {
		e := c.staticInteger(arg, Const, func() string { return "a subgroup matrix's size" })
		if e.Type == types.Invalid {
			return types.Invalid
		}
		if c.Values.Int(e.Value, 0) < 1 {
			c.errorf(arg, "a subgroup matrix's size must be at least 1")
			return types.Invalid
		}
		sizes[i] = uint32(c.Values.Int(e.Value, 0))
	}
	s := c.matrixScalar(n)
	if s == types.NoScalar {
		return types.Invalid
	}
	return c.Types.Of(types.Shape{Kind: types.SubgroupMatrix, Use: use, Scalar: s, Count: sizes[0], Rows: sizes[1]})
}

func (c *Checker) constructSubgroupMatrix(n syntax.NodeID, t types.Type) {
	c.applyTraits(n, builtin.SubgroupMatrix|builtin.NoVertex|builtin.NoFragment)
	if args := c.Arguments(n); len(args) > 1 {
		c.errorf(n, "a subgroup matrix is made of one value, which fills it, or of none")
	} else if len(args) == 0 || c.matrixOperand(args[0], t) {
		c.Exprs[n].Type = t
	}
}

// matrixOperand checks a scalar that goes with a subgroup matrix of type t.
func (c *Checker) matrixOperand(n syntax.NodeID, t types.Type) bool {
	want := ShaderScalar(c.Types.Info(t).Scalar).Type()
	if !c.convert(n, want) {
		c.mismatch(n, want, "%s goes with %s, but this is %s", c.spell(t), c.spell(want), c.spell(c.Exprs[n].Type))
	}
	return c.Exprs[n].Type != types.Invalid
}

// isMatrix checks that n, which has type t, is a subgroup matrix.
func (c *Checker) isMatrix(n syntax.NodeID, t types.Type) bool {
	if t != types.Invalid && c.Types.Kind(t) != types.SubgroupMatrix {
		c.errorf(n, "expected a subgroup matrix, not %s", c.spell(t))
	}
	return c.Types.Kind(t) == types.SubgroupMatrix
}

// subgroupMatrixCall checks a call to one of the functions on subgroup matrices.
func (c *Checker) subgroupMatrixCall(n syntax.NodeID) {
	e := &c.Exprs[n]
	args := c.Arguments(n)
	template := c.Arguments(c.Nodes[n].X)
	switch e.Builtin {
	case builtin.SubgroupMatrixLoad:
		if c.signature(n, 2, 3, "<T, row_major>(&array, offset, stride)") {
			if t := c.typeOf(template[0]); c.isMatrix(template[0], t) && c.matrixMemory(n, t, types.Read) {
				e.Type = t
			}
		}
	case builtin.SubgroupMatrixStore:
		if c.signature(n, 1, 4, "<row_major>(&array, offset, matrix, stride)") {
			if t := c.Exprs[args[2]].Type; c.isMatrix(args[2], t) && c.matrixMemory(n, t, types.Write) {
				e.Type = types.Void
			}
		}
	case builtin.SubgroupMatrixMultiply:
		if c.signature(n, 1, 2, "<f32>(left, right)") {
			e.Type = c.matrixProduct(n, c.matrixScalar(c.Nodes[n].X))
		}
	case builtin.SubgroupMatrixMultiplyAccumulate:
		if c.signature(n, 0, 3, "(left, right, accumulator)") && c.isMatrix(args[2], c.Exprs[args[2]].Type) {
			sum := c.Exprs[args[2]].Type
			e.Type = c.matrixProduct(n, c.Types.Info(sum).Scalar)
			if e.Type != types.Invalid && e.Type != sum {
				c.errorf(args[2], "the product is %s, but the accumulator is %s", c.spell(e.Type), c.spell(sum))
			}
		}
	default:
		if c.signature(n, 0, 2, "(matrix, scalar)") {
			if t := c.Exprs[args[0]].Type; c.isMatrix(args[0], t) && c.matrixOperand(args[1], t) {
				e.Type = t
			}
		}
	}
}

// matrixProduct returns the type of the product of a call's first two arguments, with components of type s.
func (c *Checker) matrixProduct(n syntax.NodeID, s types.Scalar) types.Type {
	args := c.Arguments(n)
	x := c.Exprs[args[0]].Type
	y := c.Exprs[args[1]].Type
	if s == types.NoScalar || !c.isMatrix(args[0], x) || !c.isMatrix(args[1], y) {
		return types.Invalid
	}
	left := c.Types.Info(x)
	right := c.Types.Info(y)
	areInOrder := left.Use == types.Left && right.Use == types.Right
	haveFittingScalars := left.Scalar == right.Scalar && s.IsFloat() == left.Scalar.IsFloat()
	if !areInOrder || left.Count != right.Rows || !haveFittingScalars {
		c.errorf(n, "%s times %s cannot give a result of %v", c.spell(x), c.spell(y), s).
			Hintf("a left matrix of K columns goes with a right one of K rows and the same component type")
		return types.Invalid
	}
	product := types.Shape{Kind: types.SubgroupMatrix, Use: types.Result, Scalar: s, Count: right.Count,
		Rows: left.Rows}
	return c.Types.Of(product)
}

// MatrixLines returns how many rows or columns of a subgroup matrix lie one after another in an array, and how
// many of the array's elements each takes.
func (p *Program) MatrixLines(matrix, array types.Type, columnMajor bool) (lines, length uint32) {
	m := p.Types.Info(matrix)
	stride := uint64(p.Types.Stride(array))
	lines = m.Rows
	length = m.Count
	if columnMajor {
		lines, length = length, lines
	}
	return lines, uint32((uint64(length)*uint64(m.Scalar.Size()) + stride - 1) / stride)
}

// matrixMemory checks the pointer, offset, stride and order with which a matrix of type t is loaded or stored.
func (c *Checker) matrixMemory(n syntax.NodeID, t types.Type, access types.Access) bool {
	args := c.Arguments(n)
	template := c.Arguments(c.Nodes[n].X)
	order := c.enumerant(template[len(template)-1], "order", majorNames[:])
	canHoldMatrix := func(p, to *types.Info) bool {
		isShared := p.Space == types.Storage || p.Space == types.Workgroup
		holdsNumbers := to.Kind == types.Array && to.Elem.Scalar() > types.Bool && !to.Elem.IsMatrix()
		return isShared && p.Access&access != 0 && holdsNumbers
	}
	const what = "an array of numbers or vectors, in storage or workgroup memory that it may access"
	p, ok := c.pointerArgument(n, what, canHoldMatrix)
	offset, offsetOK := c.amount(args[1], "offset")
	stride, strideOK := c.amount(args[len(args)-1], "stride")
	amountsOK := offsetOK && strideOK
	if !ok || !amountsOK || order < 0 {
		return false
	}
	c.Exprs[n].Index = uint32(order)
	c.access(c.Exprs[args[0]].Root, access)
	lines, length := c.MatrixLines(t, p.Elem, order == 1)
	count, phase := c.count(p.Elem)
	if !stride.known {
		stride.n = int64(length)
	}
	switch end := uint64(offset.n) + uint64(stride.n)*uint64(lines-1) + uint64(length); {
	case c.Types.Stride(p.Elem) < c.Types.Info(t).Scalar.Size():
		err := errors.New("the array's elements cannot be smaller than the matrix's components")
		return !c.failed(args[0], Const, err)
	case stride.n < int64(length):
		err := fmt.Errorf("the stride must be at least %d, and it is %d", length, stride.n)
		return !c.failed(args[len(args)-1], stride.phase, err)
	case count > 0 && end > uint64(count):
		err := fmt.Errorf("the matrix ends at element %d, and the array has only %d", end, count)
		return !c.failed(n, max(phase, offset.phase, stride.phase), err)
	}
	return true
}
