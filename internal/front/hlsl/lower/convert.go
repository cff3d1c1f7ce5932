package lower

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// byRow does an operation on scalars or vectors, or on each row of matrices. It is given the type of its result.
func (l *Lowerer) byRow(t *check.Type, args []ir.Value, operate func(t ir.Type, args []ir.Value) ir.Value) ir.Value {
	if !hasRows(t) {
		return operate(l.typeOf(t), args)
	}
	rows := make([]ir.Value, len(args))
	return l.b.Columns(l.typeOf(t), func(i int) ir.Value {
		for k, arg := range args {
			rows[k] = arg
			if l.b.Parts(l.b.TypeOf(arg)) > 0 {
				rows[k] = l.b.Extract(arg, i)
			}
		}
		return operate(l.typeOf(l.Part(t)), rows)
	})
}

// lane returns component i of a vector, or a scalar itself.
func (l *Lowerer) lane(v ir.Value, i int) ir.Value {
	if l.b.Parts(l.b.TypeOf(v)) == 0 {
		return v
	}
	return l.b.Extract(v, i)
}

// join makes a vector of lanes, or returns the only one.
func (l *Lowerer) join(t ir.Type, lanes ...ir.Value) ir.Value {
	if len(lanes) == 1 {
		return lanes[0]
	}
	return l.b.Construct(t, lanes...)
}

// byLane makes a scalar or a vector one component at a time.
func (l *Lowerer) byLane(t ir.Type, lane func(i int) ir.Value) ir.Value {
	if _, n := l.b.Lanes(t); n == 1 {
		return lane(0)
	}
	return l.b.Columns(t, lane)
}

// firstLanes returns the first n components of a vector.
func (l *Lowerer) firstLanes(v ir.Value, n int) ir.Value {
	if _, have := l.b.Lanes(l.b.TypeOf(v)); have == n {
		return v
	}
	return l.b.Swizzle(v, []int{0, 1, 2, 3}[:n]...)
}

// element returns one scalar of a numeric value.
func (l *Lowerer) element(v ir.Value, t *check.Type, row, column int) ir.Value {
	if hasRows(t) {
		return l.b.Extract(l.b.Extract(v, row), column)
	}
	return l.lane(v, row+column)
}

// byElement makes a numeric value one scalar at a time, row by row.
func (l *Lowerer) byElement(t *check.Type, element func(row, column int) ir.Value) ir.Value {
	if !hasRows(t) {
		return l.byLane(l.typeOf(t), func(i int) ir.Value { return element(i/t.Columns, i%t.Columns) })
	}
	return l.b.Columns(l.typeOf(t), func(row int) ir.Value {
		return l.b.Columns(l.typeOf(l.Part(t)), func(column int) ir.Value { return element(row, column) })
	})
}

func (l *Lowerer) transpose(v ir.Value, t *check.Type) ir.Value {
	result := l.Matrix(t.Scalar, t.Columns, t.Rows)
	switch {
	case l.b.TypeOp(l.b.TypeOf(v)) == spirv.OpTypeMatrix:
		return l.b.Emit(spirv.OpTranspose, l.typeOf(result), v)
	case l.b.TypeOf(v) == l.typeOf(result) && !hasRows(t):
		return v
	}
	return l.byElement(result, func(row, column int) ir.Value { return l.element(v, t, column, row) })
}

// convertLanes converts a scalar or a vector to another of as many components.
func (l *Lowerer) convertLanes(to ir.Type, v ir.Value) ir.Value {
	b := &l.b
	from := b.TypeOf(v)
	fromKind, _ := b.KindOf(from)
	toKind, _ := b.KindOf(to)
	switch {
	case from == to:
		return v
	case toKind == ir.Bool && fromKind == ir.Float:
		return b.Compare(spirv.OpFUnordNotEqual, v, b.Number(from, 0))
	case toKind == ir.Bool:
		return b.Compare(spirv.OpINotEqual, v, b.Number(from, 0))
	case fromKind == ir.Bool:
		return b.Select(v, b.Number(to, 1), b.Number(to, 0))
	case fromKind == ir.Float:
		ops := [...]spirv.Op{ir.Uint: spirv.OpConvertFToU, ir.Int: spirv.OpConvertFToS, ir.Float: spirv.OpFConvert}
		return b.Emit(ops[toKind], to, v)
	case toKind == ir.Float && fromKind == ir.Int:
		return b.Emit(spirv.OpConvertSToF, to, v)
	case toKind == ir.Float:
		return b.Emit(spirv.OpConvertUToF, to, v)
	}
	return b.Resize(to, v, fromKind == ir.Int)
}

// convertNumbers converts between scalars, vectors and matrices. It spreads a scalar, and cuts down what is larger.
func (l *Lowerer) convertNumbers(v ir.Value, from, to *check.Type) ir.Value {
	switch {
	case from == to:
		return v
	case from.Leaves == 1:
		v = l.convertLanes(l.scalar(to.Scalar), v)
		return l.byRow(to, nil, func(t ir.Type, _ []ir.Value) ir.Value { return l.b.Widen(v, t) })
	case !hasRows(from) && !hasRows(to):
		return l.convertLanes(l.typeOf(to), l.firstLanes(v, to.Leaves))
	case hasRows(from) && hasRows(to):
		return l.byRow(to, []ir.Value{v}, func(t ir.Type, rows []ir.Value) ir.Value {
			return l.convertLanes(t, l.firstLanes(rows[0], to.Columns))
		})
	}
	return l.byElement(to, func(row, column int) ir.Value {
		if from.Kind != to.Kind {
			i := row*to.Columns + column
			row = i / from.Columns
			column = i % from.Columns
		}
		return l.convertLanes(l.scalar(to.Scalar), l.element(v, from, row, column))
	})
}

// convert makes any conversion that the checker allows. Aggregates go scalar by scalar.
func (l *Lowerer) convert(x operand, to *check.Type) operand {
	from := x.t
	switch {
	case to.Kind == check.VoidKind:
		return operand{t: to}
	case from == to && from.Handles > 0:
		return x
	case from.IsNumeric() && to.IsNumeric():
		return operand{t: to, v: l.convertNumbers(l.load(x), from, to)}
	case from.Is(check.Pointer) && to.Kind != check.StructKind, to.Is(check.Pointer):
		return operand{t: to, v: l.convertLanes(l.typeOf(to), l.load(x))}
	case l.typeOf(from) == l.typeOf(to):
		x = l.loaded(x)
		x.t = to
		return x
	case !from.IsNumeric() || from.Leaves > 1:
		leaves := l.flatten(nil, l.loaded(x))
		return l.assemble(to, &leaves)
	}
	x = l.loaded(x)
	if bits, isKnown := l.b.Known(x.v); isKnown && bits == 0 || to.Leaves > check.MaxListed {
		return operand{t: to, v: l.b.Zero(l.typeOf(to)), origins: make([]origin, to.Handles)}
	}
	leaves := slices.Repeat([]operand{x}, to.Leaves)
	return l.assemble(to, &leaves)
}

// flatten appends the scalars and objects that a value is made of.
func (l *Lowerer) flatten(leaves []operand, x operand) []operand {
	switch t := x.t; {
	case t.IsNumeric():
		for i := range t.Leaves {
			leaves = append(leaves, operand{t: l.Of(t.Scalar), v: l.element(x.v, t, i/t.Columns, i%t.Columns)})
		}
	case t.Kind == check.ArrayKind:
		for i := range t.Length {
			leaves = l.flatten(leaves, l.index(x, l.number(i)))
		}
	case t.Kind == check.StructKind:
		for _, f := range t.Fields {
			leaves = l.flatten(leaves, l.loaded(l.member(x, f)))
		}
	default:
		leaves = append(leaves, x)
	}
	return leaves
}

// assemble makes a value of the first leaves of a list, and takes those off it.
func (l *Lowerer) assemble(t *check.Type, leaves *[]operand) operand {
	take := func() operand {
		leaf := (*leaves)[0]
		*leaves = (*leaves)[1:]
		return leaf
	}
	result := operand{t: t, origins: make([]origin, t.Handles)}
	var parts []ir.Value
	switch {
	case t.IsNumeric():
		result.v = l.byElement(t, func(int, int) ir.Value { return l.convertLanes(l.scalar(t.Scalar), take().v) })
		return result
	case t.Kind == check.ArrayKind:
		for range t.Length {
			element := l.assemble(t.Element, leaves)
			parts = append(parts, element.v)
			merge(result.origins, element.origins)
		}
	case t.Kind == check.StructKind:
		for _, f := range t.Fields {
			member := l.assemble(f.Type, leaves)
			merge(result.origins[f.FirstHandle:], member.origins)
			if f.Shift == 0 {
				parts = append(parts, member.v)
			} else {
				parts[f.Slot] = l.insertBits(parts[f.Slot], member.v, f)
			}
		}
	default:
		if leaf := take(); leaf.t == t {
			return leaf
		}
		result.v = l.b.Zero(l.typeOf(t))
		return result
	}
	result.v = l.compose(l.typeOf(t), parts)
	return result
}

// construct lowers a constructor or a list in braces.
func (l *Lowerer) construct(e *check.Expr) operand {
	t := e.Type
	args := make([]operand, 0, 4)
	isVector := t.IsNumeric() && !hasRows(t)
	areParts := t.Handles == 0 && len(e.Args) == l.b.Parts(l.typeOf(t))
	isConstant := true
	for i, arg := range e.Args {
		x := l.loaded(l.expr(arg))
		args = append(args, x)
		isVector = isVector && x.t.IsNumeric() && !hasRows(x.t)
		isConstant = isConstant && l.isFixed(x.v)
		areParts = areParts && l.b.TypeOf(x.v) == l.b.Part(l.typeOf(t), i) && x.t.Leaves == l.partLeaves(t, i)
	}
	l.at(e.Span)
	if areParts || isVector && !isConstant {
		parts := l.paths.Make(len(args))
		for i := range args {
			parts[i] = args[i].v
		}
		if isVector {
			return operand{t: t, v: l.join(l.typeOf(t), parts...)}
		}
		return operand{t: t, v: l.b.Construct(l.typeOf(t), parts...)}
	}
	var leaves []operand
	for _, x := range args {
		leaves = l.flatten(leaves, x)
	}
	return l.assemble(t, &leaves)
}

// partLeaves returns how many leaves part i of a composite has in the IR, or -1 if it is a word of bit fields.
func (l *Lowerer) partLeaves(t *check.Type, i int) int {
	switch {
	case t.Kind != check.StructKind:
		return t.Leaves / l.b.Parts(l.typeOf(t))
	case t.Fields[i].Bits > 0:
		return -1
	}
	return t.Fields[i].Type.Leaves
}
