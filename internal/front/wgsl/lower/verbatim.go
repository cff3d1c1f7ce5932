package lower

import (
	"strconv"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/check"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A module that will be written as WGSL again must show its host what the source did. So its entry points keep their
// signatures and the resources that they only mention, and its overrides stay as they are declared.

// keepsSignature reports whether an entry point takes its inputs and returns its outputs, as other functions do.
func (l *Lowerer) keepsSignature(e check.Entry) bool {
	return l.job.ToWGSL && (e.Stage != spirv.Vertex || !l.job.MovesPosition)
}

// signature gives the entry point in hand its parameters and its result.
func (l *Lowerer) signature(fn *ir.Func) {
	b := &l.b
	result := l.typ(l.Objects[l.decl].Type)
	b.Inst(fn.Value).Type = result
	if l.Decls[l.decl].Type != 0 {
		l.attachAttributes(fn.Value, ir.Whole, l.decl)
	}
	for _, param := range l.Decls[l.decl].Children() {
		t := l.Objects[param].Type
		v := b.NewParam(fn, l.typ(t))
		l.name(v, param)
		l.attachAttributes(v, ir.Whole, param)
		l.bind(param, place{t: t, value: v})
	}
}

// attachAttributes gives an input or an output those of its declaration. If it is a structure, its members get theirs.
func (l *Lowerer) attachAttributes(v ir.Value, member int, id syntax.DeclID) {
	o := &l.Objects[id]
	s := l.StructDecl(o.Type)
	if s == nil {
		l.b.Attach(v, member, ir.DecorationAttributes, l.b.NewString(attributesOf(o.IO)))
		return
	}
	for i, member := range s.Children() {
		l.attachAttributes(ir.Value(l.typ(o.Type)), i, member)
	}
}

func attributesOf(io check.IO) string {
	if !io.HasLocation {
		depth := [...]string{check.LessDepth: ", less", check.GreaterDepth: ", greater"}[io.Depth]
		text := "@builtin(" + check.BuiltinValues[io.Builtin].Name + depth + ")"
		if io.Invariant {
			text += " @invariant"
		}
		return text
	}
	text := "@location(" + strconv.Itoa(int(io.Location)) + ")"
	if io.BlendSource != 0 {
		text += " @blend_src(" + strconv.Itoa(int(io.BlendSource-1)) + ")"
	}
	if io.Interpolation != check.Perspective || io.Sampling != check.Center {
		kind := [...]string{check.Perspective: "perspective", check.Linear: "linear", check.Flat: "flat"}
		sampling := [...]string{check.Centroid: ", centroid", check.Sample: ", sample", check.Either: ", either"}
		text += " @interpolate(" + kind[io.Interpolation] + sampling[io.Sampling] + ")"
	}
	return text
}

// listResources makes all that an entry point statically accesses part of its interface, since an automatic pipeline
// layout has exactly those.
func (l *Lowerer) listResources(e check.Entry) {
	for _, id := range l.ReachFromEntry(e) {
		if l.Decls[id].Kind == syntax.Var && l.Objects[id].IsResource() {
			l.stage.entry.Variables = append(l.stage.entry.Variables, l.bindings[id].root)
		}
	}
}

// openOverride declares an override with the ID and the initializer that it has in the source, if any.
func (l *Lowerer) openOverride(id syntax.DeclID) {
	b := &l.b
	d := &l.Decls[id]
	o := &l.Objects[id]
	t := l.typ(o.Type)
	var initializer ir.Value
	switch {
	case d.Init == 0:
		initializer = b.Undef(t)
	case l.Exprs[d.Init].Phase == check.Open:
		initializer = b.Specialize(func() ir.Value { return l.value(d.Init) })
		if initializer == 0 {
			source.Abortf(source.Unsupported, d.Span,
				"the initializer of %s cannot be kept; fix its value with --override", source.Quote(l.Name(id)))
		}
	}
	v := b.NewSpecConstant(t, l.bits(o.Type.Scalar(), o.Value), b.Place(d.Span))
	l.name(v, id)
	if o.HasID {
		b.Decorate(v, spirv.DecorationSpecId, o.ID)
	}
	if initializer != 0 {
		b.Attach(v, ir.Whole, ir.DecorationInitializer, initializer)
	}
	l.bindings[id] = place{t: o.Type, value: v}
}
