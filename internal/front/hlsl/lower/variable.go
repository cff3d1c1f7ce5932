package lower

import (
	"maps"
	"slices"
	"strconv"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An initializer is the code that gives a static variable its first value, before the entry point's own.
type initializer struct {
	order int
	code  *ir.Func
}

// use returns what a variable's name stands for. A global is made when it is first used.
func (l *Lowerer) use(v *check.Variable) operand {
	x := l.variables[v]
	if x == nil {
		x = l.bind(v, l.global(v))
	}
	if x.isNonUniform {
		l.nonUniformUses++
	}
	return *x
}

func (l *Lowerer) bind(v *check.Variable, x operand) *operand {
	return arena.Put(&l.variables, v, l.operands.New(x))
}

func (l *Lowerer) global(v *check.Variable) operand {
	switch v.Storage {
	case check.Bound:
		x := operand{t: v.Type, form: inDescriptor}
		for _, b := range l.resources[v] {
			x.origins = append(x.origins, origin{bindings: []*binding{b}})
		}
		return x
	case check.Shared:
		l.needStage(spirv.InWorkgroups, v.Name)
		return l.newGlobal(v, spirv.StorageClassWorkgroup, 0)
	case check.Specialization:
		return operand{t: v.Type, v: l.specializationConstant(v)}
	case check.Classed:
		return l.classed(v)
	case check.BuiltIn:
		return l.declaredBuiltIn(v)
	}
	return l.static(v)
}

func (l *Lowerer) newGlobal(v *check.Variable, class spirv.StorageClass, constant ir.Value) operand {
	x := l.variable(v.Type, l.b.NewVariable(class, l.typeOf(v.Type), constant, l.b.Place(v.Span)))
	for i := range x.origins {
		x.origins[i] = origin{isStatic: true}
	}
	l.describe(x.v, v)
	l.decorateAsWritten(x.v, &v.Declared)
	return x
}

// describe gives the variable that holds v its name and its decorations.
func (l *Lowerer) describe(pointer ir.Value, v *check.Variable) {
	l.b.Name(pointer, v.Name)
	if v.Modifiers.Has(syntax.Precise) {
		l.hasPrecise = true
		l.b.Decorate(pointer, spirv.DecorationNoContraction, 0)
	}
}

func (l *Lowerer) static(v *check.Variable) (x operand) {
	switch {
	case holdsQuery(v.Type):
		return l.newGlobal(v, spirv.StorageClassPrivate, 0)
	case v.Init == nil:
		return l.newGlobal(v, spirv.StorageClassPrivate, l.b.Zero(l.typeOf(v.Type)))
	}
	code := &ir.Func{}
	loops := l.loops
	l.loops = nil
	l.inFunction(code, func() {
		l.at(v.Span)
		first := l.pinned(l.expr(v.Init))
		isFixed := first.v == 0 || l.isFixed(first.v)
		switch {
		case isFixed && !v.IsWritten:
			x = first
		case isFixed && v.Type.Handles == 0:
			x = l.newGlobal(v, spirv.StorageClassPrivate, first.v)
		default:
			x = l.newGlobal(v, spirv.StorageClassPrivate, 0)
			l.store(x, first)
		}
	})
	l.loops = loops
	l.entry.initializers = append(l.entry.initializers, initializer{order: v.Order, code: code})
	return x
}

// declare lowers the declaration of a local. One that never changes is just its value.
func (l *Lowerer) declare(v *check.Variable) {
	switch {
	case v.Storage == check.Static:
		l.declareStatic(v)
	case v.Storage == check.Classed:
		if v.Init != nil {
			l.store(l.use(v), l.expr(v.Init))
		}
	case v.Type.Is(check.RayQuery) && v.Init != nil: // A query is a handle, so a copy is the same query.
		l.bind(v, l.expr(v.Init))
	case v.Init == nil || v.NamesItself || v.IsDecorated():
		x := l.temporary(v.Type)
		l.describe(x.v, v)
		l.decorateAsWritten(x.v, &v.Declared)
		l.bind(v, x)
		if v.Init != nil {
			l.store(x, l.expr(v.Init))
		}
	default:
		uses := l.nonUniformUses
		first := l.pinned(l.expr(v.Init))
		l.at(v.Span)
		l.bindValue(v, first).isNonUniform = l.nonUniformUses > uses
	}
}

// showLocal tells a debugger of a local that has just been bound, or of the parameter with that number.
func (l *Lowerer) showLocal(v *check.Variable, parameter int) {
	if l.b.Symbols == nil || v.Storage != check.Local {
		return
	}
	x := l.variables[v]
	isWhole := x.form == inValue || x.form == inMemory && len(x.path) == 0
	isResource := x.t.Handles > 0 && x.t.Innermost().Kind == check.ObjectKind
	if isWhole && !isResource {
		l.b.DeclareLocal(v.Name, v.Span, x.v, parameter)
	}
}

// bindValue gives a local or a parameter its first value, in a variable if it needs one.
func (l *Lowerer) bindValue(v *check.Variable, x operand) *operand {
	isIndexed := v.IsAddressed && x.form == inValue && !l.b.IsConstant(x.v)
	switch {
	case v.IsWritten, v.Modifiers.Has(syntax.Precise), isIndexed:
		x = l.spill(x)
		l.describe(x.v, v)
	case l.b.Debug && x.form == inValue && !l.isFixed(x.v):
		l.b.Name(x.v, v.Name)
	}
	return l.bind(v, x)
}

// declareStatic initializes a static local when control first passes it, unless its first value is constant.
func (l *Lowerer) declareStatic(v *check.Variable) {
	if v.Init == nil || v.Init.IsConstant {
		return
	}
	if l.variables[v] == nil {
		l.bind(v, l.newGlobal(v, spirv.StorageClassPrivate, 0))
		flag := l.b.NewVariable(spirv.StorageClassPrivate, l.b.Bool(), l.b.Const(l.b.Bool(), 1), l.b.At)
		arena.Put(&l.entry.isFirstPass, v, flag)
	}
	flag := l.entry.isFirstPass[v]
	l.b.If(l.b.Load(flag))
	l.inArm(func() {
		l.store(l.use(v), l.expr(v.Init))
		l.b.Store(flag, l.b.Const(l.b.Bool(), 0))
	})
	l.b.End()
}

func (l *Lowerer) specializationConstant(v *check.Variable) ir.Value {
	if known := l.specialized[v]; known != 0 {
		return known
	}
	t := l.typeOf(v.Type)
	id := v.Attribute("vk::constant_id").Numbers[0]
	if bits, isGiven := l.override(v, id); isGiven {
		return l.b.Const(t, bits)
	}
	first := l.value(v.Init)
	if !l.b.IsConstant(first) {
		fail(v.Span, "the default of a specialization constant must be constant")
	}
	constant := l.b.NewSpecConstant(t, l.b.Lane(first, 0).Bits, l.b.Place(v.Span))
	l.b.Decorate(constant, spirv.DecorationSpecId, uint32(id))
	l.b.Name(constant, v.Name)
	return arena.Put(&l.specialized, v, constant)
}

// override returns the value that the options give a specialization constant, by its name or its ID.
func (l *Lowerer) override(v *check.Variable, id int) (bits uint64, isGiven bool) {
	given, hasID := l.job.Overrides[strconv.Itoa(id)]
	if named, hasName := l.job.Overrides[v.Name]; hasName && hasID {
		fail(v.Span, "a value is given for %s twice, by its name and by its ID %d", source.Quote(v.Name), id)
	} else if hasName {
		given = named
	} else if !hasID {
		return 0, false
	}
	var fits bool
	switch s := v.Type.Scalar; {
	case s == check.Bool:
		bits, fits = given.IntegerBits(1, false)
	case s.IsFloat():
		bits, fits = given.FloatBits(s.Width())
	default:
		bits, fits = given.IntegerBits(s.Width(), !s.IsUnsigned())
	}
	if !fits {
		fail(v.Span, "the value %s that is given for %s does not fit its type, %s",
			source.Quote(given.Text), source.Quote(v.Name), v.Type)
	}
	return bits, true
}

// checkOverrides refuses a value that is for no specialization constant.
func (l *Lowerer) checkOverrides() {
	if len(l.job.Overrides) == 0 {
		return
	}
	unused := maps.Clone(l.job.Overrides)
	for _, v := range l.Globals {
		if v.Storage == check.Specialization {
			delete(unused, v.Name)
			delete(unused, strconv.Itoa(v.Attribute("vk::constant_id").Numbers[0]))
		}
	}
	if len(unused) > 0 {
		first := slices.Min(slices.Collect(maps.Keys(unused)))
		front.RefuseOptions("the shader has no specialization constant %s", source.Quote(first))
	}
}
