package lower

// This file tells an editor the values of constants and the layouts of structures. It works them out as a compile
// would, so the two cannot disagree.

import (
	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A Describer is a check.Describer. Its Lowerer must have been started, and can lower nothing afterwards.
type Describer struct {
	Lowerer *Lowerer
	layouts map[layoutKey][]source.Layout // none for what cannot be laid out
}

// attempt runs a part of lowering, and gives up at an error.
func (d *Describer) attempt(p *check.Program, work func()) {
	l := d.Lowerer
	defer func() {
		cause := recover()
		if _, isError := cause.(*source.Abort); cause != nil && !isError {
			panic(cause)
		}
		l.calls = 0
	}()
	l.Program = p
	l.inFunction(&ir.Func{}, work)
}

// SpellConstant returns the value of a constant expression, or "".
func (d *Describer) SpellConstant(p *check.Program, e *check.Expr) (text string) {
	const mostLeaves = 256
	if e.Type.Leaves <= mostLeaves {
		d.attempt(p, func() { text = front.SpellConstant(d.Lowerer.job.Module, d.Lowerer.value(e), e.Type.Spelling()) })
	}
	return text
}

var packingNames = [...]string{
	RelaxedPacking: "Vulkan", Direct3DPacking: "Direct3D", OpenGLPacking: "OpenGL", ScalarPacking: "scalar",
}

// Layouts returns how a structure lies in a constant buffer, in a structured one, or in each.
func (d *Describer) Layouts(p *check.Program, t *check.Type, inConstant, inStructured bool) (list []source.Layout) {
	packing := d.Lowerer.options.Packing
	if inConstant {
		list = append(list, d.layout(p, t, packing.uniformRules(), packingNames[packing]+" constant buffer")...)
	}
	if inStructured {
		list = append(list, d.layout(p, t, packing.storageRules(), packingNames[packing]+" structured buffer")...)
	}
	return list
}

// layout returns a list with the structure's layout under some rules, or an empty one.
func (d *Describer) layout(p *check.Program, t *check.Type, r rules, name string) []source.Layout {
	l := d.Lowerer
	key := layoutKey{t: t, layout: layout{rules: r}}
	if _, isKnown := d.layouts[key]; !isKnown {
		if d.layouts == nil {
			d.layouts = map[layoutKey][]source.Layout{}
		}
		d.layouts[key] = nil
		d.attempt(p, func() { d.layouts[key] = []source.Layout{l.describeLayout(key)} })
	}
	if known := d.layouts[key]; known != nil {
		named := known[0]
		named.Rules = name
		return []source.Layout{named}
	}
	return nil
}

func (l *Lowerer) describeLayout(key layoutKey) source.Layout {
	whole := l.layoutFor(key)
	var extents []extent
	for f := range members(key.t) {
		extents = append(extents, extent{field: f})
	}
	l.placeFields(key, extents)

	described := source.Layout{Name: key.t.Name, Size: whole.size, Align: whole.alignment}
	for _, e := range extents {
		described.Fields = append(described.Fields, source.Field{
			Name: e.field.Name, Type: e.field.Type.Spelling(), Offset: e.start, Size: e.end - e.start,
		})
	}
	return described
}
