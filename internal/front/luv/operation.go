package luv

import (
	"cmp"
	"math"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An operator is a row of the table in operators.go, and is applied in two independent steps. Its shape says how the
// operands' types are checked and which instructions are added, and that is done here. Its rule says what the result
// measures (rules.go). For (* v 2) the shape picks OpVectorTimesScalar, and the rule keeps the quantity of v.

// operation evaluates a list that starts with an operator.
func (c *compiler) operation(op *operator, f form) value {
	operands := c.items(f)[1:]
	switch op.shape {
	case foldShape:
		return c.fold(f)
	case swizzleShape:
		return c.swizzle(f, c.bindable(operands[0]), operands[1])
	case columnShape:
		return c.column(f, c.expression(operands[0]), operands[1])
	case bitFieldShape:
		return c.bitField(f, operands[0], operands[1])
	case shiftShape:
		return c.shiftBits(op, f, c.expression(operands[0]), operands[1])
	case bufferElementShape:
		return c.element(f, c.buffer(f, operands[0]), operands[1])
	case bufferLengthShape:
		length := c.at(f).Emit(spirv.OpArrayLength, c.irType(uintType), c.buffer(f, operands[0]).variable, ir.Lit(0))
		return value{id: length, typ: uintType}
	case payloadElementShape:
		return c.element(f, c.payloadArray(f, operands[0]), operands[1])
	case projectPointShape:
		return c.projectPoint(f, operands)
	case quantityShape, assumeShape, interpretShape, representationShape, convertUnitShape:
		v := c.expression(operands[0])
		var factor float64
		v.meaning, factor = c.crossBoundary(op, f, v)
		if factor != 1 {
			v.id = c.times(c.at(f), v, value{id: c.float(factor), typ: floatType}).id
		}
		return v.plain()
	}
	base := len(c.scope.stack)
	v := c.apply(op, f, c.operands(operands, (*compiler).expression))
	c.scope.stack = c.scope.stack[:base]
	return v
}

// apply has the operators whose operands are all expressions.
func (c *compiler) apply(op *operator, f form, args []value) (v value) {
	c.at(f)
	switch op.shape {
	case ifShape:
		v = c.choice(f, args)
	case sampleShape, sampleCompareShape:
		v = c.sample(op, f, args)
	case texelLoadShape:
		v = c.texelLoad(f, args)
	case shadowTestShape:
		v = c.shadowTest(f, args[0], args[1], args[2], args[3], args[4])
	case shadowVisibilityShape:
		v = c.shadowVisibility(f, args)
	case projectSampleShape:
		v = c.projectSample(f, args[0])
	default:
		v.id, v.typ = c.compute(op, f, args)
		v.meaning = c.derive(op, f, args)
		v.literal = op.rule == vectorRule
	}
	for i := range args {
		v.varying = v.varying || args[i].varying
		v.literal = v.literal && args[i].literal
	}
	return v
}

// applyNamed applies an operator to values, as part of the form f.
func (c *compiler) applyNamed(name string, f form, args ...value) value {
	base := len(c.scope.stack)
	c.scope.stack = append(c.scope.stack, args...)
	v := c.apply(c.operatorNamed(c.intern(name)), f, c.scope.stack[base:])
	c.scope.stack = c.scope.stack[:base]
	return v
}

// compute checks the types of an operator's operands, and adds its instructions.
func (c *compiler) compute(op *operator, f form, args []value) (ir.Value, typ) {
	b := &c.b
	x := args[0].id
	t := args[0].typ
	switch op.shape {
	case productShape:
		return c.product(op, f, args)
	case conversionShape:
		return c.convert(op, f, args[0]), op.result
	case vectorShape, matrixShape:
		return c.construct(op, f, args), op.result
	case transposeShape:
		c.needMatrix(f, args[0])
		return b.Apply(spirv.OpTranspose, x), t
	case mixShape: // A driver may take FMix as a + (b - a) t, which loses b where a is large and t is 1.
		add := c.opcode(op, f, args[:2])
		c.needType(f, "the amount of 'mix'", args[2], floatType)
		rest := value{id: b.Apply(spirv.OpFSub, c.float(1), args[2].id), typ: floatType}
		return b.Apply(add, c.times(b, args[1], args[2]).id, c.times(b, args[0], rest).id), t
	case quotientShape:
		if t.class == floatClass && t.lanes > 1 && args[1].typ == floatType {
			return b.Apply(spirv.OpVectorTimesScalar, x, b.Apply(spirv.OpFDiv, c.float(1), args[1].id)), t
		}
	}
	return c.computeSameTyped(op, f, args)
}

// computeSameTyped is compute for operands that must have one type.
func (c *compiler) computeSameTyped(op *operator, f form, args []value) (ir.Value, typ) {
	b := &c.b
	x := args[0].id
	t := args[0].typ
	code := c.opcode(op, f, args)
	switch op.shape {
	case chainShape, differenceShape:
		if op.shape == differenceShape && len(args) == 1 {
			negate := opcodes{float: spirv.OpFNegate, signed: spirv.OpSNegate}
			if negate.of(t) == 0 {
				c.fail(f, "a %v cannot be negated", t)
			}
			return b.Apply(negate.of(t), x), t
		}
		for i := range args[1:] {
			x = b.Apply(code, x, args[1+i].id)
		}
		return x, t
	case comparisonShape, remainderShape:
		switch {
		case t.lanes > 1:
			c.fail(f, "'%s' takes scalars, not a %v", op.name, t)
		case op.shape == comparisonShape:
			t = boolType
		case t.class == intClass:
			return c.signedModulus(x, args[1].id), t
		}
	case geometryShape:
		if t.lanes == 1 {
			c.fail(f, "'%s' takes float vectors, not a %v", op.name, t)
		}
		t = cmp.Or(op.result, t)
		if code == spirv.GLSLCross {
			c.needType(f, "an operand of 'cross'", args[0], vec3Type)
		}
	case arctangentShape:
		if len(args) == 2 {
			code = spirv.GLSLAtan2
		}
	case derivativeShape:
		c.needFragment(f, "")
	}
	var ids [3]ir.Value
	for i := range args {
		ids[i] = args[i].id
	}
	return b.Emit(code, c.irType(t), ids[:len(args)]...), t
}

// opcode returns an operator's instruction for operands that must have one type.
func (c *compiler) opcode(op *operator, f form, args []value) spirv.Op {
	t := args[0].typ
	for i := range args {
		if op.opcodes.of(args[i].typ) == 0 {
			c.fail(f, "'%s' takes %s, not a %v", op.name, op.opcodes.words(), args[i].typ)
		}
		if args[i].typ != t {
			c.failForTypes(f, "'"+op.name+"' needs operands of one type", args[0], args[i])
		}
	}
	return op.opcodes.of(t)
}

// describeSpec names the classes of operand that there is an instruction for.
func (c *opcodes) words() string {
	var classes []string
	for i, code := range [...]spirv.Op{c.float, c.unsigned, c.signed, c.boolean} {
		if code != 0 {
			classes = append(classes, [...]string{"floats", "unsigned integers", "signed integers", "booleans"}[i])
		}
	}
	return source.List(classes, "or")
}

// failForTypes reports that two operands' types do not meet an operator's demand.
func (c *compiler) failForTypes(f form, demand string, x, y value) {
	d := c.errorf(f, "%s, but is given a %v and a %v", demand, x.typ, y.typ)
	if x.literal {
		x, y = y, x
	}
	isInteger := x.typ.isNumeric() && x.typ.class != floatClass
	if y.literal && y.typ == floatType && isInteger {
		d.Hintf("every number is a :float; (%s N) converts one", typeNames[x.typ.class][1])
	}
	panic(d)
}

// needFragment checks that the form f stands in a fragment shader. The advice may be empty.
func (c *compiler) needFragment(f form, advice string) {
	if c.shader.stage != spirv.Fragment {
		d := c.errorf(f, "%s needs a fragment shader, and this is a %v shader", c.quote(c.items(f)[0]), c.shader.stage)
		if advice != "" {
			d.Hintf("%s", advice)
		}
		panic(d)
	}
}

func (c *compiler) needMatrix(f form, v value) {
	if v.typ.class != matrixClass {
		c.fail(f, "%s takes a matrix, not a %v", c.quote(c.items(f)[0]), v.typ)
	}
}

// product multiplies its operands from the left.
func (c *compiler) product(op *operator, f form, args []value) (ir.Value, typ) {
	x := args[0]
	if len(args) == 1 && x.typ.class != matrixClass {
		c.opcode(op, f, args)
	}
	for _, y := range args[1:] {
		sizesAgree := x.typ.lanes == y.typ.lanes || x.typ == floatType || y.typ == floatType
		switch {
		case x.typ.holdsFloats() && y.typ.holdsFloats() && sizesAgree:
			x = c.times(&c.b, x, y)
		case x.typ == y.typ && x.typ.isNumeric():
			x.id = c.b.Apply(spirv.OpIMul, x.id, y.id)
		default:
			c.failForTypes(f, "'*' needs numbers of one type, or a float vector with a :float", x, y)
		}
	}
	return x.id, x.typ
}

// times multiplies floats, vectors and matrices whose sizes agree.
func (c *compiler) times(b *ir.Builder, x, y value) value {
	t := x.typ
	if t == y.typ && t.class == floatClass {
		return value{id: b.Apply(spirv.OpFMul, x.id, y.id), typ: t}
	}
	if t == floatType || t.class == matrixClass && y.typ != floatType {
		t = y.typ
	}
	return value{id: b.Multiply(c.irType(t), x.id, y.id), typ: t}
}

// signedModulus has the sign of the divisor, as Lisp's mod does. Vulkan leaves OpSMod undefined for negative operands.
func (c *compiler) signedModulus(x, y ir.Value) ir.Value {
	b := &c.b
	zero := b.Zero(b.I32())
	rest := b.Apply(spirv.OpISub, x, b.Apply(spirv.OpIMul, b.Apply(spirv.OpSDiv, x, y), y))
	opposed := b.Compare(spirv.OpSLessThan, b.Apply(spirv.OpBitwiseXor, rest, y), zero)
	wrong := b.Apply(spirv.OpLogicalAnd, opposed, b.Compare(spirv.OpINotEqual, rest, zero))
	return b.Select(wrong, b.Apply(spirv.OpIAdd, rest, y), rest)
}

// convert converts a scalar to the operator's result type.
func (c *compiler) convert(op *operator, f form, v value) ir.Value {
	b := &c.b
	to := c.irType(op.result)
	switch {
	case !v.typ.isNumeric() || v.typ.lanes > 1:
		c.fail(f, "'%s' takes a numeric scalar, not a %v", op.name, v.typ)
	case v.typ == op.result:
		return v.id
	case v.typ.class == uint64Class && op.result.class == intClass:
		return b.Bitcast(to, b.Emit(spirv.OpUConvert, b.U32(), v.id))
	}
	if n, ok := c.knownFloat(v.id); ok { // This is how an integer is written, so it is worth a constant.
		least := 0.0
		limit := math.Ldexp(1, op.result.bits())
		if op.result.class == intClass {
			least = -limit / 2
			limit /= 2
		}
		n = math.Trunc(n)
		switch {
		case n < least || n >= limit:
		case n < 0:
			return b.Integer(to, int64(n))
		default:
			return b.Const(to, uint64(n))
		}
	}
	return b.Emit(op.opcodes.of(v.typ), to, v.id)
}

// knownFloat returns the value of an instruction, if it is a constant :float.
func (c *compiler) knownFloat(id ir.Value) (float64, bool) {
	bits, ok := c.m.Known(id)
	return float64(math.Float32frombits(uint32(bits))), ok && c.m.TypeOf(id) == c.irType(floatType)
}

// constantInteger returns the integer that a form must be, or name as a constant.
func (c *compiler) constantInteger(f form, least, most int, what string) int {
	if n, ok := c.constant(f); ok {
		f = c.newNumber(n, f.span)
	}
	return c.integer(f, least, most, what)
}
