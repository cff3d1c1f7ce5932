package luv

import (
	"github.com/spindle-gpu/spindle/internal/ir"
)

// construct makes a vector of scalars and vectors, or a matrix of columns.
func (c *compiler) construct(op *operator, f form, args []value) ir.Value {
	var parts [4]ir.Value
	t := op.result
	lanes := 0
	for i := range args {
		a := &args[i]
		lanes += int(a.typ.lanes)
		if t.class == matrixClass {
			c.needType(f, "a column of a "+op.name, *a, typ{class: floatClass, lanes: t.lanes})
		} else if a.typ.class != t.class {
			c.needType(f, "a part of a "+op.name, *a, typ{class: t.class, lanes: min(a.typ.lanes, t.lanes)})
		}
		parts[i%len(parts)] = a.id
	}
	switch {
	case t.class != matrixClass && lanes != int(t.lanes):
		c.fail(f, "the parts of a %s must have %d lanes in all, not %d", op.name, t.lanes, lanes)
	case len(args) == 1:
		return parts[0]
	}
	return c.b.Construct(c.irType(t), parts[:len(args)]...)
}

// swizzle takes the lanes of v that some letters name.
func (c *compiler) swizzle(f form, v value, letters form) value {
	if !v.typ.isNumeric() {
		c.fail(f, "'swizzle' takes a vector, not a %v", v.typ)
	}
	s := c.parseSelection(letters, v.typ, f)
	result := value{id: v.id, typ: typ{class: v.typ.class, lanes: s.count}, varying: v.varying}
	if typeNames[v.typ.class][s.count] == "" {
		c.fail(f, "there is no vector of %v", v.typ)
	}
	result.meaning = c.selectMeaning(f, v, s)
	b := c.at(f)
	switch {
	case s.isWhole(v.typ):
	case v.typ.lanes == 1:
		result.id = b.Widen(v.id, c.irType(result.typ))
	default:
		lanes := [...]int{int(s.lanes[0]), int(s.lanes[1]), int(s.lanes[2]), int(s.lanes[3])}
		result.id = b.Swizzle(v.id, lanes[:s.count]...)
	}
	return result
}

func (c *compiler) column(f form, matrix value, index form) value {
	c.needMatrix(f, matrix)
	i := c.constantInteger(index, 0, int(matrix.typ.lanes)-1, "a column's index")
	columnType := typ{class: floatClass, lanes: matrix.typ.lanes}
	return value{id: c.at(f).Extract(matrix.id, i), typ: columnType, varying: matrix.varying}
}
