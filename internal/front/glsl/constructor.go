package glsl

// This file has constructors, such as vec4(v, 1.0), float[](a, b) and sampler2D(t, s).

import (
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// constructor parses a type and its arguments.
func (c *compiler) constructor() operand {
	at := c.tok.Span
	x := operand{t: c.typeSpecifier()}
	args := c.argumentList()
	c.setPosition(c.spanFrom(at))
	c.refuse(len(args) == 0, at, "a constructor needs arguments")
	for i := range args {
		x.access |= args[i].access & nonUniform
	}
	if x.t.contains(holdsNarrow) && (x.t.kind != numeric || len(args) > 1) {
		c.checkNarrow(x.t, false, at)
	}
	t := x.t
	first := &args[0]
	start := c.nextValue()
	switch {
	case t.kind == array || t.kind == structure:
		x.t, x.value = c.aggregate(t, args, at)
	case t.kind == image && t.shape.kind == texture:
		d := c.log.Errorf(at, "%s is a type, which has no constructor", source.Quote(t.name))
		advise(d, t.name)
		c.failWith(d)
	case t.kind == image:
		c.checkCombination(t, args, at)
		x.value = c.load(first)
		x.sampler = c.load(&args[1])
		x.relaxation = leastRelaxation(args)
	case len(args) == 1 && (t.kind != numeric || first.t.kind == reference):
		x.value = c.cast(t, first)
	case t.kind == numeric:
		x.relaxation = leastRelaxation(args)
		x.value = c.constructStored(t, args, at)
		c.relax(start, x.relaxation)
	default:
		c.fail(at, "%s cannot be made from these arguments", c.spell(t))
	}
	return x
}

// cast converts to or from a type that is not numeric.
func (c *compiler) cast(t *typ, x *operand) ir.Value {
	u64 := c.scalarOf(builtin.Uint64)
	pair := c.vectorOf(builtin.Uint, 2)
	op := spirv.OpBitcast
	switch from := x.t; {
	case t.kind == coopMat:
		return c.castCoopMat(t, x)
	case t.kind == reference && from == t:
		return c.load(x)
	case t.kind == reference && from.kind == reference:
		if v := c.load(x); c.b.Op(v) == spirv.OpConvertUToPtr {
			return c.b.Emit(spirv.OpConvertUToPtr, c.irType(t), c.address(v))
		}
	case t.kind == reference && from == pair, t == pair:
		c.need(feature.ReferenceAsVector, x.span)
	case t.kind == reference && from == u64:
		op = spirv.OpConvertUToPtr
	case t == u64:
		return c.address(c.load(x))
	case t.op == spirv.OpTypeAccelerationStructureKHR && (from == u64 || from == pair):
		op = spirv.OpConvertUToAccelerationStructureKHR
	default:
		c.fail(x.span, "%s cannot be made from %s", c.spell(t), c.spell(from))
	}
	return c.b.Emit(op, c.irType(t), c.load(x))
}

// aggregate makes an array or a structure. It also returns the type, since the arguments may give an array its length.
func (c *compiler) aggregate(t *typ, args []operand, at source.Span) (*typ, ir.Value) {
	if t.kind == array {
		t = c.sizedLike(t, c.arrayOf(args[0].t, c.b.Uint(uint32(len(args)))))
		c.requireSized(t, false, at)
	}
	c.refuse(t.contains(holdsOpaque) || t.kind == array && !c.b.IsConstant(t.length), at,
		"there is no constructor for an opaque type, or for an array whose length is specialized")
	if len(args) != c.partCount(t) {
		c.fail(at, "%s has %d parts, and %d are given", c.spell(t), c.partCount(t), len(args))
	}
	parts := make([]ir.Value, len(args))
	for i := range args {
		parts[i] = c.coerce(&args[i], c.partType(t, i), "this argument")
	}
	return t, c.b.Construct(c.irType(t), parts...)
}

// constructNumeric makes a scalar, a vector or a matrix.
func (c *compiler) constructNumeric(t *typ, args []operand, at source.Span) ir.Value {
	isLong := t.isLong()
	for i := range args {
		x := &args[i]
		if x.t.kind != numeric {
			c.fail(x.span, "%s cannot be made from %s", c.spell(t), c.spell(x.t))
		}
		isLong = isLong || x.t.isLong()
	}
	if isLong {
		return c.constructLong(t, args, at)
	}

	size := t.rows * t.cols
	given := 0
	for i := range args {
		x := &args[i]
		c.refuse(given >= size, x.span, "this argument is one too many")
		if t.isMatrix() && x.t.isMatrix() {
			c.refuse(len(args) > 1, x.span, "a matrix that is made from a matrix takes no other argument")
			c.need(feature.MatrixFromMatrix, x.span)
		}
		given += x.t.rows * x.t.cols
		x.value = c.load(x)
	}
	switch first := &args[0]; {
	case first.t.hasShapeOf(t):
		return c.convert(first.value, first.t, t.scalar)
	case t.isMatrix() && (given == 1 || first.t.isMatrix()):
		return c.resizedMatrix(t, first)
	case given == 1:
		return c.b.Widen(c.convert(first.value, first.t, t.scalar), c.irType(t))
	case given < size:
		c.fail(at, "%s has %d components, and the arguments give %d", c.spell(t), size, given)
	}
	return c.fillColumns(t, args)
}

// fillColumns deals the components of the arguments out to the columns of a t, in order, and drops any that are left
// over. A vector that fits in the column in hand goes in whole. So mat2(v3, s) has the columns (v3.x, v3.y) and
// (v3.z, s), and vec4(v3, s) is one instruction.
func (c *compiler) fillColumns(t *typ, args []operand) ir.Value {
	b := &c.b
	var columnBuffer, partBuffer [4]ir.Value
	columns := columnBuffer[:0] // those that are complete
	parts := partBuffer[:0]     // of the column in hand
	filled := 0                 // how many components those have
	add := func(v ir.Value, from *typ) {
		parts = append(parts, c.convert(v, from, t.scalar))
		filled += from.rows
		if filled < t.rows {
			return
		}
		if len(parts) > 1 {
			parts[0] = b.Construct(b.Vector(c.irScalar(t.scalar), t.rows), parts...)
		}
		columns = append(columns, parts[0])
		parts = parts[:0]
		filled = 0
	}

	for i := range args {
		x := &args[i]
		from := c.vectorOf(x.t.scalar, x.t.rows)
		for col := 0; col < x.t.cols && len(columns) < t.cols; col++ {
			v := x.value
			if x.t.isMatrix() {
				v = b.Extract(v, col)
			}
			if from.rows == 1 || filled+from.rows <= t.rows && !c.isConstant(v) {
				add(v, from)
				continue
			}
			for row := 0; row < from.rows && len(columns) < t.cols; row++ {
				add(b.Extract(v, row), c.scalarOf(from.scalar))
			}
		}
	}
	if t.cols == 1 {
		return columns[0]
	}
	return b.Construct(c.irType(t), columns...)
}

// checkCombination checks the arguments of a constructor such as sampler2D(t, s).
func (c *compiler) checkCombination(t *typ, args []operand, at source.Span) {
	const message = "a combined sampler is made from a texture of the same shape and a sampler"
	c.refuse(t.shape.kind != combined || len(args) != 2, at, message)
	wanted := t.shape
	wanted.kind = texture
	wanted.shadow = false
	isTexture := args[0].t.kind == image && args[0].t.shape == wanted
	c.refuse(!isTexture || c.irType(args[1].t) != c.b.OtherType(spirv.OpTypeSampler), at, message)
}

// resizedMatrix makes a matrix with a scalar on its diagonal, or the identity with another matrix in its corner.
func (c *compiler) resizedMatrix(t *typ, x *operand) ir.Value {
	b := &c.b
	v := c.convert(x.value, x.t, t.scalar)
	return b.Columns(c.irType(t), func(col int) ir.Value {
		var column ir.Value
		if x.t.isMatrix() && col < x.t.cols {
			column = b.Extract(v, col)
			if x.t.rows >= t.rows {
				return b.Swizzle(column, []int{0, 1, 2, 3}[:t.rows]...)
			}
		}
		return b.Columns(c.irType(c.partType(t, 0)), func(row int) ir.Value {
			switch {
			case column != 0 && row < x.t.rows:
				return b.Extract(column, row)
			case row != col:
				return b.Zero(c.irScalar(t.scalar))
			case x.t.isScalar():
				return v
			}
			return b.Number(c.irScalar(t.scalar), 1)
		})
	})
}
