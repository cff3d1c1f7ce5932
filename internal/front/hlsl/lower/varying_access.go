package lower

import (
	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// storedPlace returns the variable of a varying that is not a structure, at a vertex unless that is 0.
func (l *Lowerer) storedPlace(v *varying, vertex ir.Value) operand {
	x := operand{t: v.stored, form: inMemory, v: v.variable}
	if vertex != 0 {
		x.path = l.paths.Append(nil, vertex)
	}
	return x
}

// varyingPlace returns an output as a plain place, if it is stored just as the shader has it.
func (l *Lowerer) varyingPlace(x operand) operand {
	if v := x.varying; v.members == nil && v.stored == x.t && !l.invertsY(v) {
		return l.storedPlace(v, x.v)
	}
	return x
}

func (l *Lowerer) invertsY(v *varying) bool {
	return l.options.InvertY && v.is(spirv.BuiltInPosition) && v.isOutput && l.entry.stage != spirv.TessControl
}

// adjusted returns the value of a built-in as the options want it. For an output, doing so twice gives it back.
func (l *Lowerer) adjusted(v *varying, x ir.Value) ir.Value {
	b := &l.b
	t := b.TypeOf(x)
	switch {
	case l.invertsY(v):
		return b.Emit(spirv.OpCompositeInsert, t, b.Apply(spirv.OpFNegate, b.Extract(x, 1)), x, ir.Lit(1))
	case l.options.Direct3DPositionW && v.is(spirv.BuiltInFragCoord):
		w := b.Apply(spirv.OpFDiv, b.Number(b.F32(), 1), b.Extract(x, 3))
		return b.Emit(spirv.OpCompositeInsert, t, w, x, ir.Lit(3))
	case l.options.SubtractsBaseVertex && v.is(spirv.BuiltInVertexIndex):
		return b.Apply(spirv.OpISub, x, l.builtInValue(spirv.BuiltInBaseVertex, t))
	case l.options.SubtractsBaseInstance && v.is(spirv.BuiltInInstanceIndex):
		return b.Apply(spirv.OpISub, x, l.builtInValue(spirv.BuiltInBaseInstance, t))
	}
	return x
}

// readVarying returns the value of a varying at a vertex, or with 0 for that, all of it.
func (l *Lowerer) readVarying(v *varying, t *check.Type, vertex ir.Value) ir.Value {
	var parts []ir.Value
	switch {
	case v.isAbsent:
		return l.b.Undef(l.typeOf(t))
	case v.isPerVertex && vertex == 0:
		return l.readVarying(v, t, l.number(0))
	case v.vertices > 0 && vertex == 0:
		for i := range v.vertices {
			parts = append(parts, l.readVarying(v, v.t, l.number(i)))
		}
	case v.members != nil:
		for _, member := range v.members {
			parts = append(parts, l.readVarying(member, member.t, vertex))
		}
	default:
		x := operand{t: v.stored, v: l.adjusted(v, l.load(l.storedPlace(v, vertex)))}
		if v.stored == t || v.stored.IsNumeric() && t.IsNumeric() {
			return l.convert(x, t).v
		}
		leaves := l.flatten(nil, x)[v.first:]
		return l.assemble(t, &leaves).v
	}
	return l.compose(l.typeOf(t), parts)
}

func (l *Lowerer) writeVarying(v *varying, x operand, vertex ir.Value) {
	switch {
	case v.vertices > 0 && vertex == 0:
		for i := range v.vertices {
			l.writeVarying(v, l.index(x, l.number(i)), l.number(i))
		}
	case v.members != nil:
		for i, member := range v.members {
			l.writeVarying(member, operand{t: member.t, v: l.b.Extract(x.v, i)}, vertex)
		}
	case v.stored.Leaves == x.t.Leaves:
		l.storeMemory(l.storedPlace(v, vertex), l.adjusted(v, l.convert(x, v.stored).v))
	default:
		for i, leaf := range l.flatten(nil, x) {
			place := l.index(l.storedPlace(v, vertex), l.number(v.first+i))
			l.store(place, l.convert(leaf, place.t))
		}
	}
}

// interpolate evaluates an input somewhere else in the pixel.
func (l *Lowerer) interpolate(e *check.Expr) ir.Value {
	l.needStage(spirv.InFragment, e.Name)
	x := l.expr(e.Args[0])
	whole := x
	if x.form == inSwizzle {
		whole = *x.parent
	}
	v := whole.varying
	args := l.values(e, e.Args[1:])
	switch {
	case v == nil && e.Args[0].Kind == check.Index:
		l.unsupported("evaluating an element of an input")
	case v == nil, v.members != nil, v.system != nil, v.isAbsent:
		l.failHere("%s takes an input of the shader, as it came", source.Quote(e.Name))
	case e.Name == "GetAttributeAtVertex":
		return l.atVertex(x, v, args[0])
	case !v.t.Scalar.IsFloat(), v.isPerVertex:
		return l.load(x)
	}
	op := spirv.GLSLInterpolateAtCentroid
	switch e.Name {
	case "EvaluateAttributeAtSample":
		op = spirv.GLSLInterpolateAtSample
	case "EvaluateAttributeSnapped": // The low four bits of the offset count sixteenths of a pixel.
		op = spirv.GLSLInterpolateAtOffset
		t := l.b.Vector(l.b.F32(), 2)
		steps := l.b.Apply(spirv.OpBitFieldSExtract, args[0], l.number(0), l.number(4))
		args[0] = l.b.Apply(spirv.OpFMul, l.convertLanes(t, steps), l.b.Number(t, 1.0/16))
	}
	at := func(t *check.Type, path ...ir.Value) ir.Value {
		return l.b.Emit(op, l.typeOf(t), append([]ir.Value{l.b.Access(v.variable, path...)}, args...)...)
	}
	result := operand{t: v.t}
	if hasRows(v.t) {
		result.v = l.b.Columns(l.typeOf(v.t), func(i int) ir.Value { return at(l.Part(v.t), l.number(i)) })
	} else {
		result.v = at(v.t)
	}
	if x.form == inSwizzle {
		result = l.swizzle(result, x.t, x.picks)
	}
	return l.load(result)
}

func (l *Lowerer) streamMethod(e *check.Expr, stream operand) {
	args := l.values(e, e.Args[1:])
	l.withDescriptor(stream, 0, func(d descriptor) ir.Value {
		if d.binding.stream == nil {
			l.failHere("a stream must be a parameter of a geometry shader")
		}
		op := spirv.OpEndPrimitive
		numbered := spirv.OpEndStreamPrimitive
		if e.Name == "Append" {
			l.writeVarying(d.binding.stream, operand{t: e.Args[1].Type, v: args[0]}, 0)
			op = spirv.OpEmitVertex
			numbered = spirv.OpEmitStreamVertex
		}
		if l.entry.streams > 1 {
			return l.b.Emit(numbered, 0, l.number(d.binding.stream.stream))
		}
		return l.b.Emit(op, 0)
	})
}

// atVertex returns an input, or a swizzle of it, as it is at one vertex of the triangle.
func (l *Lowerer) atVertex(x operand, v *varying, vertex ir.Value) ir.Value {
	if !v.modifiers.Has(syntax.Flat) && v.t.Scalar.IsFloat() || v.t.Scalar == check.Bool {
		l.failHere("'GetAttributeAtVertex' takes an input of numbers that is 'nointerpolation'")
	}
	if !v.isPerVertex {
		l.learn(lesson{input: v.semantic})
		return l.load(x)
	}
	result := operand{t: v.t, v: l.readVarying(v, v.t, vertex)}
	if x.form == inSwizzle {
		result = l.swizzle(result, x.t, x.picks)
	}
	return l.load(result)
}
