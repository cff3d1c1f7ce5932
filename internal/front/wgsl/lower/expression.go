package lower

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// value evaluates an expression. A reference is loaded from.
func (l *Lowerer) value(n syntax.NodeID) ir.Value {
	node := &l.Nodes[n]
	e := &l.Exprs[n]
	switch {
	case e.Known():
		return l.constant(e.Typed())
	case node.Kind == syntax.Binary:
		return l.binaryChain(n)
	case node.Kind == syntax.Paren:
		return l.value(node.X)
	case node.Kind == syntax.Unary && node.Op != syntax.Mul:
		return l.unary(n)
	case node.Kind != syntax.Call:
		p := l.place(n)
		l.at(n)
		return l.load(p)
	case e.Builtin != builtin.None:
		return l.builtinCall(n)
	case l.Callee(n) != 0:
		return l.call(n, l.Callee(n))
	}
	return l.construct(n)
}

// values evaluates a call's arguments. They are good until the next operand is pushed.
func (l *Lowerer) values(call syntax.NodeID) []ir.Value {
	mark := len(l.stack)
	for _, arg := range l.Arguments(call) {
		l.push(l.value(arg))
	}
	l.at(call)
	return l.pop(mark)
}

// construct lowers a constructor whose value is not known: a zero value, a conversion, a splat, or a whole made of
// parts.
func (l *Lowerer) construct(n syntax.NodeID) ir.Value {
	b := &l.b
	to := l.Exprs[n].Type
	t := l.typ(to)
	args := l.values(n)
	switch {
	case len(args) == 0:
		return b.Zero(t)
	case l.Types.Kind(to) == types.SubgroupMatrix:
		return l.filledMatrix(to, args[0])
	case to.Scalar() == types.NoScalar:
		return b.Construct(t, args...)
	}
	switch from := l.Exprs[l.Arguments(n)[0]].Type; {
	case from.With(to.Scalar()) == to:
		return l.convert(args[0], from, to)
	case len(args) == 1:
		return b.Widen(args[0], t)
	case to.IsMatrix() && from.IsScalar():
		rows := to.Rows()
		return b.Columns(t, func(i int) ir.Value { return b.Construct(b.Part(t, 0), args[i*rows:(i+1)*rows]...) })
	}
	return b.Construct(t, args...)
}

// convert changes the scalar type of a scalar, vector or matrix.
func (l *Lowerer) convert(v ir.Value, from, to types.Type) ir.Value {
	b := &l.b
	t := l.typ(to)
	source := from.Scalar()
	target := to.Scalar()
	switch {
	case from == to:
		return v
	case to.IsMatrix():
		return b.Columns(t, func(i int) ir.Value {
			return l.convert(b.Extract(v, i), l.Types.Part(from, 0), l.Types.Part(to, 0))
		})
	case target == types.Bool:
		return b.Compare(opFor(syntax.NotEqual, source), v, b.Zero(b.TypeOf(v)))
	case source == types.Bool:
		return b.Select(v, b.Number(t, 1), b.Number(t, 0))
	case source.IsFloat() && target.IsFloat():
		return b.Emit(spirv.OpFConvert, t, v)
	case target.IsFloat():
		return b.Emit(signed(source, spirv.OpConvertSToF, spirv.OpConvertUToF), t, v)
	case source.IsFloat():
		return b.Idiom(ir.OpClampToInteger, t, v)
	case target == types.U64:
		return b.Emit(signed(source, spirv.OpSConvert, spirv.OpUConvert), t, v)
	case source == types.U64:
		v = b.Emit(spirv.OpUConvert, l.typ(to.With(types.U32)), v)
	}
	return b.Bitcast(t, v)
}

func isSigned(s types.Scalar) bool { return s == types.I32 || s == types.I8 }

// signed chooses an instruction by the signedness of an integer type.
func signed(s types.Scalar, ifSigned, ifUnsigned spirv.Op) spirv.Op {
	if isSigned(s) {
		return ifSigned
	}
	return ifUnsigned
}
