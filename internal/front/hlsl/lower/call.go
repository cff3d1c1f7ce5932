package lower

// HLSL copies arguments in and out. Most become values, or pointers to variables of the caller. The rest SPIR-V
// cannot pass: a resource, or a place in a buffer or in shared memory that must not be copied. For those a function
// is lowered again. The instance knows the part of the operand that is fixed, and is passed only its indices:
//
//	float4 f(Texture2D t) { return t[0]; }        f'(i u32) { fetch textures[i] }
//	f(textures[n])                                f'(n)

import (
	"encoding/binary"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An instance is a function that has been lowered for arguments of some shape.
type instance struct {
	code         *ir.Func
	result       []origin
	outputs      [][]origin // by parameter: those that a place has after the call
	isNonUniform bool
}

type instanceKey struct {
	function *check.Function
	shape    string
}

func parameters(f *check.Function) []*check.Variable {
	if f.This == nil {
		return f.Params
	}
	return append([]*check.Variable{f.This}, f.Params...)
}

func (l *Lowerer) call(e *check.Expr) operand {
	f := e.Function
	if a := f.Attribute("vk::ext_instruction"); a != nil {
		return l.inlineInstruction(e, a)
	}
	params := parameters(f)
	args := make([]operand, len(params))
	var copiesBack []func()
	for i, arg := range e.Args {
		uses := l.nonUniformUses
		x := l.expr(arg)
		isThis := params[i] == f.This
		switch {
		case arg.Kind != check.Output:
			args[i] = l.input(x, params[i], isThis)
		case x.t == arg.Type && l.isPassedAsItIs(e, i, x, params[i]):
			args[i] = x
		case isThis && !f.This.IsWritten:
			args[i] = l.input(x, params[i], isThis)
		default:
			args[i] = l.temporary(arg.Type)
			if isThis || params[i].Modifiers.Has(syntax.In) {
				l.store(args[i], l.convert(x, arg.Type))
			}
			copiesBack = append(copiesBack, func() { l.store(x, l.convert(args[i], x.t)) })
		}
		args[i].staysConstant = l.lessons[lesson{function: f}] && args[i].form == inValue && l.b.IsConstant(args[i].v)
		args[i].isNonUniform = l.nonUniformUses > uses && args[i].t.Handles == 0
	}
	l.at(e.Span)
	result := l.invoke(f, args)
	for _, copyBack := range copiesBack {
		copyBack()
	}
	return result
}

// input returns what is passed for a parameter that is not copied back.
func (l *Lowerer) input(x operand, p *check.Variable, isThis bool) operand {
	if x.form == inMemory {
		isShared := p.Modifiers.Has(syntax.GroupShared) || p.IsAtomic && l.classOf(x) != spirv.StorageClassFunction
		isOnlyRead := isThis && !p.IsWritten && x.layout.rules != noLayout
		if isShared || isOnlyRead || holdsQuery(x.t) {
			return x
		}
	}
	return l.pinned(x)
}

// isPassedAsItIs reports whether the place that argument i names needs no copy, or must have none.
func (l *Lowerer) isPassedAsItIs(e *check.Expr, i int, x operand, p *check.Variable) bool {
	if x.form != inMemory {
		return x.form == inDescriptor || x.form == inVarying
	}
	switch l.classOf(x) {
	case spirv.StorageClassFunction:
		root := e.Args[i].Args[0].Root()
		isAliased := slices.ContainsFunc(e.Args, func(other *check.Expr) bool {
			return other != e.Args[i] && other.Kind == check.Output && other.Args[0].Root() == root
		})
		return len(x.path) == 0 && !isAliased || holdsQuery(x.t)
	case spirv.StorageClassIncomingRayPayloadKHR, spirv.StorageClassOutput:
		return true
	case spirv.StorageClassPhysicalStorageBuffer:
		return p.IsAtomic
	}
	return p == e.Function.This || p.IsAtomic || p.Modifiers.Has(syntax.GroupShared) || holdsQuery(x.t)
}

// eachPassed visits the values of an operand that only the caller has.
func (l *Lowerer) eachPassed(x *operand, visit func(v *ir.Value)) {
	isGlobal := x.form == inMemory && x.v != 0 && l.b.Op(x.v) == spirv.OpVariable &&
		l.b.ClassOf(x.v) != spirv.StorageClassFunction
	if x.v != 0 && !isGlobal && !x.staysConstant {
		visit(&x.v)
	}
	for i := range x.path {
		if !l.b.IsConstant(x.path[i]) {
			visit(&x.path[i])
		}
	}
	if x.parent != nil {
		l.eachPassed(x.parent, visit)
	}
}

// clone copies an operand deeply, for the function that it is passed to.
func (l *Lowerer) clone(x operand) operand {
	x.path = l.paths.Append(nil, x.path...)
	x.origins = l.snapshot(x.origins)
	x.isElement = false
	if x.parent != nil {
		x.parent = l.operands.New(l.clone(*x.parent))
	}
	return x
}

// appendShape adds to a key all of an operand whose passed values have been replaced by their types.
func (l *Lowerer) appendShape(key []byte, x *operand) []byte {
	put := func(n int) { key = binary.AppendUvarint(key, uint64(n)) }
	flag := func(is bool) { put(int(ir.Flag(is).Lit())) }
	put(int(x.form))
	put(int(x.v))
	put(int(x.layout.rules))
	put(int(x.alignment))
	put(x.t.Length)
	flag(x.layout.isRowMajor)
	flag(x.isNonUniform)
	flag(x.varying != nil)
	if x.varying != nil {
		put(x.varying.id)
	}
	put(len(x.path))
	for _, index := range x.path {
		put(int(index))
	}
	for _, o := range x.origins {
		flag(o.isNonUniform)
		put(len(o.bindings))
		for _, b := range o.bindings {
			put(b.id)
		}
	}
	flag(x.parent != nil)
	if x.parent != nil {
		return l.appendShape(key, x.parent)
	}
	return key
}

// invoke calls a function with operands that are values, or places which it may write.
func (l *Lowerer) invoke(f *check.Function, args []operand) operand {
	if f.Body == nil {
		l.failHere("%s is called, and has no definition", source.Quote(f.Name))
	}
	passed := make([]ir.Value, 1, len(args)+1)
	shapes := make([]operand, len(args))
	l.key = binary.AppendUvarint(l.key[:0], uint64(l.entry.staticChanges))
	for i, arg := range args {
		shapes[i] = l.clone(arg)
		l.eachPassed(&shapes[i], func(v *ir.Value) {
			passed = append(passed, *v)
			*v = ir.Value(l.b.TypeOf(*v))
		})
		l.key = l.appendShape(l.key, &shapes[i])
	}
	if len(passed[1:]) > spirv.MaxParameters { // The first is the callee.
		l.failHere("the call has more than the limit of %d arguments", spirv.MaxParameters)
	}
	key := instanceKey{function: f, shape: string(l.key)}
	callee := l.entry.instances[key]
	if callee == nil {
		callee = arena.Put(&l.entry.instances, key, l.lowerFunction(f, args))
	}
	passed[0] = callee.code.Value
	result := operand{t: f.Result, origins: callee.result}
	result.v = l.b.Emit(spirv.OpFunctionCall, l.typeOf(f.Result), passed...)
	for i, origins := range callee.outputs {
		l.assignOrigins(args[i], origins)
	}
	if callee.isNonUniform {
		l.nonUniformUses++
	}
	return result
}

func (l *Lowerer) lowerFunction(f *check.Function, args []operand) *instance {
	if holdsQuery(f.Result) {
		l.unsupported("returning a RayQuery")
	}
	code := l.b.NewFunc(l.typeOf(f.Result), l.b.Place(f.Span))
	callee := &instance{code: code, result: make([]origin, f.Result.Handles), outputs: make([][]origin, len(args))}
	l.b.Name(code.Value, f.Name)
	if f.Modifiers.Has(syntax.Precise) {
		l.hasPrecise = true
		l.b.Decorate(code.Value, spirv.DecorationNoContraction, 0)
	}
	uses := l.nonUniformUses
	l.inFunction(code, func() {
		l.instance = callee
		l.at(f.Span)
		for i, p := range parameters(f) {
			callee.outputs[i] = l.receive(p, args[i])
			l.showLocal(p, i+1)
		}
		l.within(lesson{function: f}, func() { l.stmt(f.Body) })
		if l.b.Reachable() && f.Result.Kind != check.VoidKind {
			l.b.Do(spirv.OpReturnValue, l.b.Zero(l.typeOf(f.Result)))
		}
		l.b.Finish()
	})
	l.nonUniformUses = uses
	return callee
}

// receive binds a parameter to what is passed for it. If that is a place, it returns the place's origins.
func (l *Lowerer) receive(p *check.Variable, arg operand) []origin {
	x := l.clone(arg)
	l.eachPassed(&x, func(v *ir.Value) { *v = l.b.NewParam(l.b.Building(), l.b.TypeOf(*v)) })
	x.staysConstant = false
	isKept := x.t.Is(check.Stream) || p.Modifiers.Has(syntax.Out) && !p.IsWritten
	switch {
	case x.form == inMemory:
		for i := range x.origins {
			x.origins[i].born = l.tick()
		}
		if l.classOf(x) == spirv.StorageClassFunction && len(x.path) == 0 {
			l.describe(x.v, p)
		}
		return l.bind(p, x).origins
	case x.form == inVarying, x.form == inDescriptor && isKept:
		l.bind(p, x)
	default:
		l.bindValue(p, x).isNonUniform = arg.isNonUniform
	}
	return nil
}

// output writes a value to the place that an argument of a built-in function names.
func (l *Lowerer) output(arg *check.Expr, v ir.Value) {
	place := l.expr(arg)
	l.store(place, l.convert(operand{t: arg.Type, v: v}, place.t))
}
