package driver

import (
	"path"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/descriptor"
	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/front/d3d/dxbc"
	"github.com/spindle-gpu/spindle/internal/front/d3d/dxil"
	"github.com/spindle-gpu/spindle/internal/front/glsl"
	"github.com/spindle-gpu/spindle/internal/front/hlsl"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/lower"
	"github.com/spindle-gpu/spindle/internal/front/luv"
	"github.com/spindle-gpu/spindle/internal/front/maxwell"
	"github.com/spindle-gpu/spindle/internal/front/spv"
	"github.com/spindle-gpu/spindle/internal/front/wgsl"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/recompiler"
)

// A Language joins a front end to the rest of the compiler.
type Language struct {
	Name      string
	Extension string

	translate func(*Compiler) front.Result

	// Only a binary language has these. Package spirv lists SPIR-V.
	hasMagic func([]byte) bool
	list     func([]byte) string
}

// Languages is the table of front ends.
var Languages = [...]*Language{WGSL, WESL, GLSL, HLSL, Luv, DXBC, DXIL, Maxwell, SPIRV}

// The languages. DXBC and DXIL have one container, which says which it holds.
var (
	WGSL = &Language{Name: "wgsl", Extension: ".wgsl", translate: translateWGSL}
	WESL = &Language{Name: "wesl", Extension: ".wesl", translate: translateWESL}
	GLSL = &Language{Name: "glsl", Extension: ".glsl", translate: translateGLSL}
	HLSL = &Language{Name: "hlsl", Extension: ".hlsl", translate: translateHLSL}
	Luv  = &Language{Name: "luv", Extension: ".luv", translate: translateLuv}
	DXBC = &Language{
		Name: "dxbc", Extension: ".dxbc", translate: translateDirect3D, hasMagic: d3d.IsContainer, list: listDirect3D,
	}
	DXIL = &Language{
		Name: "dxil", Extension: ".dxil", translate: translateDirect3D, hasMagic: d3d.IsContainer, list: listDirect3D,
	}
	Maxwell = &Language{
		Name: "maxwell", Extension: ".dksh", translate: translateMachineCode,
		hasMagic: maxwell.IsContainer, list: maxwell.List,
	}
	SPIRV = &Language{Name: "spirv", Extension: ".spv", translate: translateSPIRV, hasMagic: spv.HasMagic}
)

// IsBinary reports whether the language's shaders are not text.
func (l *Language) IsBinary() bool { return l.hasMagic != nil }

// isWebGPU reports whether the language's shaders follow WGSL's rules.
func (l *Language) isWebGPU() bool { return l == WGSL || l == WESL }

// LanguageNamed returns the language of that name, or nil.
func LanguageNamed(name string) *Language {
	for _, l := range Languages {
		if l.Name == name {
			return l
		}
	}
	return nil
}

// LanguageOf returns the language that a shader's magic number tells, or else the extension of its name, or else nil.
func LanguageOf(name string, shader []byte) *Language {
	for _, l := range Languages {
		if l.IsBinary() && l.hasMagic(shader) {
			return l
		}
	}
	for _, l := range Languages {
		if strings.EqualFold(path.Ext(name), l.Extension) {
			return l
		}
	}
	if spv.IsAssemblyName(name) {
		return SPIRV
	}
	if glsl.StageOf(name) != spirv.NoStage {
		return GLSL
	}
	return nil
}

// frontEnds is the storage of each.
type frontEnds struct {
	wgsl     wgsl.Frontend
	glsl     glsl.Frontend
	hlsl     hlsl.Frontend
	luv      luv.Frontend
	direct3D d3d.Shader
	dxbc     dxbc.Frontend
	dxil     dxil.Frontend
	maxwell  maxwell.Frontend
	spv      spv.Frontend
}

// size returns the most tokens, forms or instructions that a front end has room for.
func (f *frontEnds) size() int {
	return max(f.wgsl.Size(), f.glsl.Size(), f.hlsl.Size(), f.luv.Size(),
		f.dxbc.Size(), f.dxil.Size(), f.maxwell.Size())
}

func translateWGSL(c *Compiler) front.Result { return c.frontEnds.wgsl.Translate(&c.Job.Job) }

func translateWESL(c *Compiler) front.Result {
	return c.frontEnds.wgsl.TranslateWESL(&c.Job.Job, &c.Job.WESL)
}

func translateGLSL(c *Compiler) front.Result {
	c.Job.GLSL.CombineSamplers = c.Job.Bindings.CombineSamplers
	return c.frontEnds.glsl.Translate(&c.Job.Job, &c.Job.GLSL)
}

// translateHLSL takes the shifts by class out of the binding map, since in HLSL they count from the registers, and
// decide which bindings are left for the resources that have none.
func translateHLSL(c *Compiler) front.Result {
	job := &c.Job
	var others []descriptor.Shift
	for _, shift := range job.Bindings.Shifts {
		if shift.Class == descriptor.AnyClass {
			others = append(others, shift)
			continue
		}
		class := [...]byte{descriptor.B: 'b', descriptor.T: 't', descriptor.S: 's', descriptor.U: 'u'}[shift.Class]
		spaces := shift.Sets
		if len(spaces) == 0 {
			spaces = []int{lower.AllSpaces}
		}
		for _, space := range spaces {
			if shift.Stage == spirv.NoStage || shift.Stage == job.Stage {
				job.HLSL.Shifts = append(job.HLSL.Shifts, lower.Shift{Class: class, Space: space, By: int(shift.By)})
			}
		}
	}
	job.Bindings.Shifts = others
	return c.frontEnds.hlsl.Translate(&job.Job, &job.HLSL)
}

func translateLuv(c *Compiler) front.Result { return c.frontEnds.luv.Translate(&c.Job.Job) }

func translateSPIRV(c *Compiler) front.Result { return c.frontEnds.spv.Translate(&c.Job.Job) }

// translateDirect3D gives a container to the front end for what it holds.
func translateDirect3D(c *Compiler) (result front.Result) {
	job := &c.Job
	job.Direct3D.Target = job.Target
	job.Direct3D.Device = job.Device
	job.Direct3D.Entry = job.Entry

	shader := &c.frontEnds.direct3D
	shader.Reset(job.Module, &job.Direct3D)
	if container := d3d.Open(job.Bytes); container.IsDXIL() {
		result.NeedsPromotion = c.frontEnds.dxil.Translate(shader, &container)
	} else {
		c.frontEnds.dxbc.Translate(shader, &container)
	}
	shader.Report(job.Log)
	c.result.Bindings = slices.Clone(shader.Bindings)
	c.result.Elements = slices.Clone(shader.Elements)
	c.result.WaveSizes = slices.Clone(shader.WaveSizes)
	return result
}

func listDirect3D(shader []byte) string {
	var out strings.Builder
	if container := d3d.Open(shader); container.IsDXIL() {
		dxil.List(&out, &container)
	} else {
		dxbc.List(&out, &container)
	}
	return out.String()
}

// translateMachineCode lowers the job's recorded program, or else records the Maxwell code in its file first.
func translateMachineCode(c *Compiler) front.Result {
	job := &c.Job
	job.File.IsMachineCode = true
	program := OpenProgram(job.Program)
	if program == nil {
		program = OpenProgram(c.frontEnds.maxwell.Translate(&job.Job, &job.Maxwell))
		defer program.Release()
	}
	c.result.Layout = program.Lower(&job.Job)
	return front.Result{NeedsPromotion: len(job.Module.Funcs[0].Vars) > 0}
}

// OpenProgram returns what stands behind a program, or nil if no Builder has made it.
func OpenProgram(p *recompiler.Program) front.Lowerer[recompiler.Layout] {
	return (*front.Program[recompiler.Layout])(p).Open()
}
