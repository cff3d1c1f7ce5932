package spindle

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/d3d"
	"github.com/spindle-gpu/spindle/internal/d3d/dxbc"
	"github.com/spindle-gpu/spindle/internal/d3d/dxil"
	"github.com/spindle-gpu/spindle/internal/source"
)

// The languages of Direct3D's compiled shaders. They have one container, which says which it holds, so either name will do.
const (
	DXBC Language = "dxbc" // shader models 4.0 to 5.1
	DXIL Language = "dxil" // shader models 6.0 to 6.8
)

// direct3D is the storage of both front ends. After a compile, shader has the signatures and the register behind each binding.
type direct3D struct {
	options d3d.Options
	shader  d3d.Shader
	dxbc    dxbc.Frontend
	dxil    dxil.Frontend
}

// size returns how many values the storage has room for.
func (d *direct3D) size() int { return d.dxbc.Size() + d.dxil.Size() }

func (r *resolved) isDirect3D() bool { return r.Language == DXBC || r.Language == DXIL }

// compileDirect3D adds a container's shader to the module.
func (c *compiler) compileDirect3D(name string, container []byte, r *resolved) {
	d := &c.direct3D
	resolver := direct3DResolver{name, &d.options}
	resolver.resolve(&r.Direct3D)
	r.allowForDemotion()
	d.options.Target, d.options.Device, d.options.Entry, d.options.Stages = r.target, r.device, r.Entry, resolver.stages(r.Stage)
	d.shader.Reset(&c.module, &d.options)
	if parts := d3d.Open(container); parts.IsDXIL() {
		if d.dxil.Translate(&d.shader, &parts) && !r.Optimize {
			c.optimizer.Promote(&c.module)
		}
	} else {
		d.dxbc.Translate(&d.shader, &parts)
	}
	d.shader.Warn(&c.log)
}

// listDirect3D is Disassemble for a container.
func listDirect3D(name string, container []byte) (string, error) {
	var out strings.Builder
	_, err := run(name, container, Options{Language: DXBC}, func(*compiler, *source.File, *resolved) {
		if parts := d3d.Open(container); parts.IsDXIL() {
			dxil.List(&out, &parts)
		} else {
			dxbc.List(&out, &parts)
		}
	})
	if err != nil {
		return "", err
	}
	return out.String(), nil
}
