package testenv

import (
	"cmp"
	"context"
	"slices"

	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Job is one dispatch or one draw, with the bytes of its resources. It needs no reflection, and is not checked.
type Job struct {
	Module []uint32

	Compute string // the entry point; "" for a draw
	Groups  [3]uint32

	Vertex, Fragment string
	VertexModule     []uint32  // if Vertex is not in Module
	Vertices         uint32    // of a triangle list
	Target           *Resource // an image, cleared to zero first

	// Control, Evaluation and Geometry are the modules of those stages, if a draw has them. Their entry point is main.
	Control, Evaluation, Geometry []uint32
	DualSource                    bool      // whether Target gets the product of the two sources
	Feedback                      *Resource // a storage buffer, which is transform feedback's first

	Resources []*Resource // several at one binding are an array
	Push      []byte
	Constants map[uint32]uint64 // specialization constants
}

// A Resource is a buffer, a sampler or an image. Running a job updates its Data, if a shader can write to it.
type Resource struct {
	Set, Binding  uint32
	Kind          run.Kind
	Format        spirv.ImageFormat // Unknown stands for Rgba32f
	Data          []byte
	Width, Height uint32
}

// A jobRun is a job on its way through a device. After its first error it does nothing.
type jobRun struct {
	device    run.Device
	err       error
	downloads []func() error
	opened    []interface{ Close() }
}

// Run runs the job on a device, and waits for it.
func (j *Job) Run(ctx context.Context, device run.Device) error {
	r := jobRun{device: device}
	defer r.close()
	program, err := j.program()
	if err != nil {
		return err
	}
	command := run.Command{Push: j.Push, Groups: j.Groups, Vertices: j.Vertices}
	byPlace := func(a, b *Resource) int { return cmp.Or(cmp.Compare(a.Set, b.Set), cmp.Compare(a.Binding, b.Binding)) }
	resources := slices.SortedStableFunc(slices.Values(j.Resources), byPlace)
	for i, resource := range resources {
		if i == 0 || byPlace(resources[i-1], resource) != 0 {
			binding := run.Binding{Set: resource.Set, Binding: resource.Binding, Kind: resource.Kind}
			program.Layout = append(program.Layout, binding)
		}
		program.Layout[len(program.Layout)-1].Count++
		command.Resources = append(command.Resources, r.upload(resource, resource.Kind))
	}
	if j.Target != nil {
		program.Target = j.Target.format()
		command.Target = r.upload(j.Target, run.StorageImage).Image
	}
	if j.Feedback != nil {
		command.Feedback = r.upload(j.Feedback, run.StorageBuffer).Buffer
	}
	if r.err != nil {
		return r.err
	}
	command.Pipeline, err = device.NewPipeline(program)
	if err != nil {
		return err
	}
	defer command.Pipeline.Close()
	if err := device.Submit(ctx, []run.Command{command}); err != nil {
		return err
	}
	for _, download := range r.downloads {
		err = cmp.Or(err, download())
	}
	return err
}

// program returns the job's shaders.
func (j *Job) program() (*run.Program, error) {
	var failure error
	shader := func(module []uint32, entry string) run.Shader {
		if module == nil {
			return run.Shader{}
		}
		specialized, err := spirv.Specialize(module, j.Constants)
		failure = cmp.Or(failure, err)
		return run.Shader{Module: specialized, Entry: entry}
	}
	if j.Compute != "" {
		program := run.Program{Compute: shader(j.Module, j.Compute)}
		return &program, failure
	}
	vertex := j.VertexModule
	if vertex == nil {
		vertex = j.Module
	}
	program := run.Program{
		Vertex:     shader(vertex, j.Vertex),
		Control:    shader(j.Control, "main"),
		Evaluation: shader(j.Evaluation, "main"),
		Geometry:   shader(j.Geometry, "main"),
		Fragment:   shader(j.Module, j.Fragment),
		DualSource: j.DualSource,
	}
	return &program, failure
}

func (r *Resource) format() spirv.ImageFormat { return cmp.Or(r.Format, spirv.ImageFormatRgba32f) }

// upload puts a resource on the device, for a kind of binding.
func (r *jobRun) upload(resource *Resource, kind run.Kind) (made run.Resource) {
	if r.err != nil || kind == run.PlainSampler {
		return made
	}
	var download func() error
	switch kind {
	case run.CombinedImage, run.SampledImage, run.StorageImage:
		info := run.ImageInfo{Format: resource.format(), Width: int(resource.Width), Height: int(resource.Height)}
		made.Image, r.err = r.device.NewImage(info)
		if r.err != nil {
			return made
		}
		texels := make([]byte, info.Size()) // A case need not give them all.
		copy(texels, resource.Data)
		r.opened = append(r.opened, made.Image)
		r.err = made.Image.Write(texels)
		download = func() error {
			err := made.Image.Read(texels)
			copy(resource.Data, texels)
			return err
		}
	default:
		made.Format = resource.format()
		made.Buffer, r.err = r.device.NewBuffer(len(resource.Data))
		if r.err != nil {
			return made
		}
		r.opened = append(r.opened, made.Buffer)
		r.err = made.Buffer.Write(0, resource.Data)
		download = func() error { return made.Buffer.Read(0, resource.Data) }
	}
	if kind == run.StorageImage || kind == run.StorageBuffer || kind == run.StorageTexelBuffer {
		r.downloads = append(r.downloads, download)
	}
	return made
}

func (r *jobRun) close() {
	for _, object := range r.opened {
		object.Close()
	}
}
