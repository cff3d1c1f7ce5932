package lower

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/check"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Each module-scope variable becomes a variable of the IR, and a place for its name. Vulkan wants a buffer to be a
// structure that is decorated as a block, so any other type is wrapped in one: the place for
//
//	var<storage> weights: array<f32>;
//
// is member 0 of a new block.

var storageClasses = [...]spirv.StorageClass{
	types.Function:    spirv.StorageClassFunction,
	types.Private:     spirv.StorageClassPrivate,
	types.Workgroup:   spirv.StorageClassWorkgroup,
	types.Uniform:     spirv.StorageClassUniform,
	types.Storage:     spirv.StorageClassStorageBuffer,
	types.Immediate:   spirv.StorageClassPushConstant,
	types.HandleSpace: spirv.StorageClassUniformConstant,
}

// accessDecorations has the decoration for each access mode of a resource. Without Coherent, a barrier would not show
// one invocation what another has written.
var accessDecorations = [...]spirv.Decoration{
	types.Read:      spirv.DecorationNonWritable,
	types.Write:     spirv.DecorationNonReadable,
	types.ReadWrite: spirv.DecorationCoherent,
}

// globals declares the variables and overrides that the entry points reach.
func (l *Lowerer) globals(entries []check.Entry) {
	funcs := make([]syntax.DeclID, 0, 8)
	for _, e := range entries {
		funcs = append(funcs, e.Func)
	}
	l.Reach(funcs...)
	var ids map[syntax.DeclID]uint32
	for _, id := range l.Order {
		switch d := &l.Decls[id]; {
		case l.job.ToWGSL && d.Kind == syntax.Override && l.Objects[id].Phase == check.Open:
			l.b.At = l.b.Place(d.Span)
			l.openOverride(id) // A host may set one that nothing uses.
		case !l.Reached(id):
		case d.Kind == syntax.Var:
			l.b.At = l.b.Place(d.Span)
			l.variable(id)
		case d.Kind == syntax.Override && l.Objects[id].Phase == check.Open:
			l.b.At = l.b.Place(d.Span)
			if ids == nil {
				ids = l.constantIDs()
			}
			l.override(id, ids[id])
		}
	}
}

// variable declares a module-scope variable.
func (l *Lowerer) variable(id syntax.DeclID) {
	b := &l.b
	o := &l.Objects[id]
	if l.Types.Kind(o.Type) == types.BindingArray {
		l.bindingArray(id)
		return
	}
	p := place{t: o.Type, space: o.Space}
	var stored ir.Type
	var initializer ir.Value
	shared := o.Space == types.Uniform || o.Space == types.Storage || o.Space == types.Immediate
	breaksStd140 := o.Space == types.Uniform && l.Types.Is(o.Type, types.NotStd140)
	switch {
	case l.Types.Kind(o.Type) == types.Buffer, breaksStd140 && !l.job.TakesAnyLayout:
		stored = l.rawType(&p, id)
	case !shared:
		stored = l.typ(o.Type)
	case l.Types.Kind(o.Type) == types.Struct:
		stored = l.block(id)
	default:
		stored = l.block(id)
		p = l.withIndex(p, b.Uint(0))
	}
	init := l.Decls[id].Init
	if o.Space == types.Private {
		initializer = b.Zero(stored)
		if l.Exprs[init].Known() {
			initializer = l.value(init)
		} else if init != 0 {
			l.overrideDependent = append(l.overrideDependent, id)
		}
	}
	p.root = b.NewVariable(storageClasses[o.Space], stored, initializer, b.Place(l.Decls[id].Span))
	l.bindings[id] = p
	l.name(p.root, id)
	l.decorate(p.root, stored, o)
	if p.unit != 0 && l.Types.Kind(o.Type) != types.Buffer {
		b.Views = append(b.Views, ir.View{Variable: p.root, Type: l.block(id)})
	}
}

// block returns a new structure for a buffer. Even the shader's structure needs one, since it may be a member
// elsewhere.
func (l *Lowerer) block(id syntax.DeclID) ir.Type {
	t := l.Objects[id].Type
	if l.Types.Kind(t) == types.Struct {
		return l.newStruct(t, explicit)
	}
	return l.structOf(l.Name(id), []types.Member{{Name: l.Name(id), Type: t}}, explicit)
}

// decorate gives a module-scope variable its binding and its access mode.
func (l *Lowerer) decorate(variable ir.Value, stored ir.Type, o *check.Object) {
	b := &l.b
	access := o.Access
	if o.IsResource() {
		b.Decorate(variable, spirv.DecorationDescriptorSet, o.Group)
		b.Decorate(variable, spirv.DecorationBinding, o.Binding)
	}
	switch o.Space {
	case types.Uniform, types.Immediate:
		b.Decorate(ir.Value(stored), spirv.DecorationBlock, 0)
		return
	case types.Storage:
		b.Decorate(ir.Value(stored), spirv.DecorationBlock, 0)
	case types.Workgroup:
		if l.Types.Kind(l.innermost(o.Type)) == types.Atomic {
			b.Decorate(variable, ir.DecorationAtomic, 0)
		}
		return
	case types.HandleSpace:
		info := l.Types.Info(o.Type)
		access = info.Access
		switch {
		case info.Class.IsDepth():
			b.Decorate(variable, ir.DecorationDepthTexture, 0)
		case info.Class == types.SamplerComparison:
			b.Decorate(variable, ir.DecorationComparisonSampler, 0)
		}
		if o.HasID {
			b.Decorate(variable, spirv.DecorationInputAttachmentIndex, o.ID)
		}
	default:
		return
	}
	if access != 0 {
		b.Decorate(variable, accessDecorations[access], 0)
	}
}

// initializeOverrideDependent sets the variables whose values depend on specialization constants, as far as the latest
// Reach needs them.
func (l *Lowerer) initializeOverrideDependent() {
	for _, id := range l.overrideDependent {
		if l.Reached(id) {
			l.store(l.bindings[id], l.value(l.Decls[id].Init))
		}
	}
}
