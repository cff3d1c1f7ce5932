package spindle

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/front/d3d/dxbc"
	"github.com/spindle-gpu/spindle/internal/front/d3d/dxil"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// direct3D is the storage of both front ends.
type direct3D struct {
	options d3d.Options
	shader  d3d.Shader
	dxbc    dxbc.Frontend
	dxil    dxil.Frontend
}

func (c *compiler) translateDirect3D(j *job, m *Module) spirv.SourceLanguage {
	d := &c.direct3D
	resolver := direct3DResolver{shader: j.file.Name, Options: &d.options}
	resolver.resolve(&j.Direct3D)
	j.allowForDemotion()
	d.options.Target = j.target
	d.options.Device = j.device
	d.options.Entry = j.Entry
	d.options.Stages = resolver.stages(j.Stage)
	d.shader.Reset(&c.module, &d.options)
	if parts := d3d.Open(j.src); parts.IsDXIL() {
		if d.dxil.Translate(&d.shader, &parts) && !j.Optimize {
			c.optimizer.Promote(&c.module)
		}
	} else {
		d.dxbc.Translate(&d.shader, &parts)
	}
	d.shader.Warn(&c.log)
	m.direct3D = direct3DFacts{bindings: slices.Clone(d.shader.Bindings), elements: slices.Clone(d.shader.Elements)}
	return spirv.SourceLanguageUnknown
}

func listDirect3D(container []byte) string {
	var out strings.Builder
	if parts := d3d.Open(container); parts.IsDXIL() {
		dxil.List(&out, &parts)
	} else {
		dxbc.List(&out, &parts)
	}
	return out.String()
}
