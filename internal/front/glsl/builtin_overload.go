package glsl

// This file matches a call against the table of built-in functions in package builtin. The resolver in package overload
// sees a type as four small numbers, so types are translated on the way there and back.

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/front/overload"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// overloadTypes appends the arguments' types as overloads see them. It also returns the rows of the long vectors, which
// must be the same for all.
func (c *compiler) overloadTypes(args []operand, types []overload.Type) (_ []overload.Type, long int) {
	for i := range args {
		t := args[i].t
		if t.isLong() && long == 0 {
			long = t.rows
		}
		if t.isLong() && t.rows != long {
			types = append(types, overload.Type{}) // No pattern matches that.
		} else {
			types = append(types, c.overloadType(t))
		}
	}
	return types, long
}

// overloadType returns a type as the table of overloads sees it.
func (c *compiler) overloadType(t *typ) overload.Type {
	shaped := func(class overload.Class, s scalar, rows, columns int) overload.Type {
		return overload.Type{Class: class, Scalar: uint8(s), Rows: uint8(rows), Columns: uint8(columns)}
	}
	switch {
	case t.isScalar():
		return shaped(overload.Scalar, t.scalar, 1, 1)
	case t.isVector():
		return shaped(overload.Vector, t.scalar, min(t.rows, builtin.Long), 1)
	case t.isMatrix():
		return shaped(overload.Matrix, t.scalar, t.rows, t.cols)
	case t.kind == array && t.elem.kind == numeric && !t.elem.isMatrix():
		if c.b.IsConstant(t.length) && max(c.partCount(t), t.elem.rows) <= 4 {
			return shaped(builtin.Array, t.elem.scalar, t.elem.rows, c.partCount(t))
		}
	case t.op == spirv.OpTypeAccelerationStructureKHR:
		return overload.Type{Class: builtin.AccelerationStructure}
	case t.op == spirv.OpTypeRayQueryKHR:
		return overload.Type{Class: builtin.Query}
	case t.op == spirv.OpTypeHitObjectEXT:
		return overload.Type{Class: builtin.HitObject}
	case t.op == spirv.OpTypeHitObjectNV:
		return overload.Type{Class: builtin.HitObjectNV}
	}
	return overload.Type{}
}

// typeFromOverload returns a numeric type of an overload, in a call whose long vectors have those rows. Any other is
// void.
func (c *compiler) typeFromOverload(d overload.Type, long int) *typ {
	switch {
	case d.Class == overload.Scalar:
		return c.scalarOf(scalar(d.Scalar))
	case d.Class == overload.Vector && d.Rows < builtin.Long:
		return c.vectorOf(scalar(d.Scalar), int(d.Rows))
	case d.Class == overload.Vector && long != 0:
		return c.vectorOf(scalar(d.Scalar), long)
	case d.Class == overload.Matrix && d.Rows < builtin.Long:
		return c.matrixOf(scalar(d.Scalar), int(d.Columns), int(d.Rows))
	}
	return c.voidType()
}

// matchesExactly reports whether a built-in function that is available takes these arguments as they are.
func (c *compiler) matchesExactly(id builtin.ID, args []operand) bool {
	var none overload.Conversions
	for s := range none.To {
		none.To[s] = 1 << s
	}
	types, _ := c.overloadTypes(args, nil)
	m, ok := builtin.Functions[id].Resolve(types, &none, ^overload.Set(0))
	if !ok {
		return false
	}
	o := &builtin.Functions[id].Overloads[m.Index]
	return c.allows(o.Stages, feature.Feature(o.Needs))
}

// A choice is the overload that a call resolves to.
type choice struct {
	*overload.Overload
	match overload.Match
	long  int // the rows of the long vectors among the arguments

	op          spirv.Op // the instruction; 0 if it takes more than one
	first       *typ     // of the first parameter, if that is numeric
	result      *typ
	resultArray *typ // of the last argument, if that is an array which takes the instruction's result
}

// chooseOverload returns the overload that fits a call best. It fails if none fits, or the shader does not have it.
func (c *compiler) chooseOverload(call *invocation) choice {
	var buffer [4]overload.Type
	f := &builtin.Functions[call.id]
	types, long := c.overloadTypes(call.args, buffer[:0])
	if call.id == builtin.Frexp && len(types) == 2 && call.args[1].t.scalar != builtin.Bool {
		types[1].Scalar = uint8(builtin.Int) // The exponent is converted on its way out.
	}
	conversions := c.implicitConversions()
	match, ok := f.Resolve(types, conversions, c.arithmeticScalars)
	if !ok {
		c.blameUnimplemented(call.at)
		d := c.log.Errorf(call.at, "'%v' cannot be called with %s", call.id, c.spellAll(call.args))
		spell := func(t overload.Type) string { return c.spell(c.typeFromOverload(t, long)) }
		for _, miss := range f.Explain(slices.Clone(types), c.typeNames(call.args), spell, conversions) {
			d.Hintf("in %s, %s", miss.Signature, miss.Reason)
		}
		c.failWith(d)
	}

	o := &f.Overloads[match.Index]
	c.needStage(o.Stages, call.at, "'", f.Name, "'")
	c.needForCall(call, feature.Feature(o.Needs))
	chosen := choice{Overload: o, match: match, long: long, op: o.Ops[0]}
	chosen.result = c.typeFromOverload(match.Type(o.Result), long)
	if len(types) == 0 {
		return chosen
	}
	if first := c.typeFromOverload(match.Type(o.Params[0].Pattern), long); first.kind == numeric {
		if chosen.op != spirv.OpBitcast && !strings.HasPrefix(f.Name, "dot") {
			c.checkArithmetic(first, call.args[0].span)
		}
		chosen.first = first
		chosen.op = operationFor(first.scalar, &o.Ops)
	}
	return chosen
}

// overloadOperands appends what each argument passes. A parameter's name tells how; see builtin/functions.def.
func (c *compiler) overloadOperands(call *invocation, chosen *choice, values []ir.Value) []ir.Value {
	for i := range call.args {
		x := &call.args[i]
		p := &chosen.Params[i]
		pattern := chosen.match.Type(p.Pattern)
		wanted := c.typeFromOverload(pattern, chosen.long)
		switch {
		case strings.HasPrefix(p.Name, "out"): // It is written after the call.
		case p.Name == "interpolant":
			c.checkInterpolant(x, wanted)
			values = append(values, c.pointer(x))
		case p.Class == builtin.Array:
			elem := x.t.elem
			c.refuseType(elem.scalar != scalar(pattern.Scalar) || p.Rows == overload.Any && !elem.isScalar(), call, x)
			chosen.resultArray = x.t
		case x.t.isQueryObject():
			values = append(values, c.pointer(x))
		case strings.HasSuffix(p.Name, "At"):
			values = append(values, c.variableAtLocation(p.Name, &call.args[0], *x))
		case wanted.kind == void: // It is opaque.
			values = append(values, c.load(x))
		case call.id.Is(builtin.Widen):
			values = append(values, c.b.Widen(c.coerce(x, wanted, "this argument"), c.irType(chosen.result)))
		default:
			v := c.coerce(x, wanted, "this argument")
			mustBeConstant := strings.HasPrefix(p.Name, "const")
			c.refuse(mustBeConstant && !c.isConstant(v), x.span, "this argument must be a constant expression")
			values = append(values, v)
		}
	}
	return values
}
