package spindle

import (
	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/driver"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Translation is a shader in another language, with what a host must know to use it. Its JSON form has the entry
// points, the slots and the pairs.
type Translation struct {
	// Output is what was asked for.
	Output      Output           `json:"-"`
	Text        string           `json:"-"`
	EntryPoints []TextEntryPoint `json:"entry_points"`
	Slots       []Slot           `json:"slots"`
	// Pairs have the source's names and places. A host that samples through pairs, as sokol_gfx does, needs them.
	Pairs []SamplerPair `json:"pairs,omitzero"`

	// Includes has the name in [Options.FS] of each file that the shader includes, once.
	Includes []string     `json:"-"`
	Warnings []Diagnostic `json:"-"`
	// Lines has those of the text on which a function or a statement starts, if [Options.SourceMap] asks for them.
	Lines []LineOrigin `json:"-"`
}

// A LineOrigin says which line of which file a line of output comes from. Both count from 1.
type LineOrigin struct {
	Line       int    `json:"line"`
	File       string `json:"file"`
	SourceLine int    `json:"sourceLine"`
}

// A TextEntryPoint is an entry point of a [Translation].
type TextEntryPoint struct {
	// Name is what the text calls it, which the host must ask for.
	Name       string `json:"name"`
	SourceName string `json:"source_name"`
	Stage      Stage  `json:"stage"`
	// WorkgroupSize is zero in a stage without workgroups. Metal takes it from the host.
	WorkgroupSize [3]int `json:"workgroup_size,omitzero"`
}

// A Slot says where the host must bind one resource of a [Translation]. A combined image sampler has two in a language
// that keeps textures and samplers apart. In OpenGL a texture has one for each sampler that it is used with.
type Slot struct {
	// Name is what the text calls it, by which OpenGL can look it up. It is empty for a resource that the text leaves
	// out as unused, and that [SDLGPU] still keeps a slot for.
	Name string `json:"name"`
	// SourceName is what the source calls it, or its texture. It is empty for what the output has added.
	SourceName string      `json:"source_name"`
	Kind       BindingKind `json:"kind"`
	Access     Access      `json:"access"`
	// Count is how many descriptors it has, or 0 for an array whose length the pipeline decides.
	Count  int     `json:"count"`
	Stages []Stage `json:"stages"`
	// ArgumentBuffer says that MSL takes the descriptors of an array from a buffer, whose index To is.
	ArgumentBuffer bool `json:"argument_buffer,omitzero"`

	// From is where the source has the resource. It is nil for push constants, and for what the output has added.
	From *BindingPoint `json:"from,omitzero"`
	// Sampler is where the source has the sampler that has been combined with this texture, if it has them apart.
	Sampler *BindingPoint `json:"sampler,omitzero"`
	// To is where the text has it. In HLSL that is a space and a register. MSL and OpenGL have only an index.
	To BindingPoint `json:"to"`
}

// A SamplerPair is a texture and a sampler that the source declares apart, and that a stage uses together.
type SamplerPair struct {
	Texture     BindingPoint `json:"texture"`
	TextureName string       `json:"texture_name"`
	Sampler     BindingPoint `json:"sampler"`
	SamplerName string       `json:"sampler_name"`
	Stage       Stage        `json:"stage"`
}

// The kinds of buffer that only a [Slot] has.
const (
	// PushConstantBuffer holds the push constants.
	PushConstantBuffer BindingKind = "push-constants"
	// BufferSizes is an array of 32-bit integers, whose element n is the length in bytes of the buffer at index n.
	BufferSizes BindingKind = "buffer-sizes"
	// DrawParameters has five 32-bit integers: the three counts of workgroups, the first vertex and the first instance.
	// In OpenGL each that is needed is a uniform of its own, which goes by its name.
	DrawParameters BindingKind = "draw-parameters"
)

// slotKinds has the public form of each text.BindingKind.
var slotKinds = [...]struct {
	kind   BindingKind
	access Access
}{
	text.UniformBuffer:          {UniformBuffer, Read},
	text.StorageBuffer:          {StorageBuffer, ReadWrite},
	text.ReadOnlyStorageBuffer:  {StorageBuffer, Read},
	text.Texture:                {SampledImage, Read},
	text.StorageTexture:         {StorageImage, ReadWrite},
	text.ReadOnlyStorageTexture: {StorageImage, Read},
	text.Sampler:                {Sampler, Read},
	text.CombinedTexture:        {CombinedImageSampler, Read},
	text.PushConstants:          {PushConstantBuffer, Read},
	text.BufferSizes:            {BufferSizes, Read},
	text.DrawParameters:         {DrawParameters, Read},
}

// take fills in the Translation from what the driver has made.
func (t *Translation) take(job *driver.Job, result *driver.Result) {
	written := &result.Translation
	t.Text = written.Text
	t.Includes = result.Includes
	for _, mark := range written.Marks {
		stretch, span := job.File.Resolve(job.File.Whole(job.File.Range(mark.Pos).Span))
		line, _ := stretch.File.Line(span.Start)
		t.Lines = append(t.Lines, LineOrigin{Line: mark.Line, File: stretch.File.Name, SourceLine: line})
	}
	t.EntryPoints = make([]TextEntryPoint, len(written.EntryPoints))
	for i, e := range written.EntryPoints {
		t.EntryPoints[i] = TextEntryPoint{
			Name:          e.Name,
			SourceName:    e.Original,
			Stage:         Stage(e.Stage.String()),
			WorkgroupSize: [3]int{int(e.Size[0]), int(e.Size[1]), int(e.Size[2])},
		}
	}
	t.Slots = make([]Slot, len(written.Bindings))
	sources := make([]BindingPoint, len(written.Bindings))
	for i := range written.Bindings {
		b := &written.Bindings[i]
		t.Slots[i] = newSlot(b)
		if b.Variable != 0 && !t.Slots[i].Kind.isAdded() {
			sources[i] = pointOf(b.From)
			t.Slots[i].From = &sources[i]
		}
	}
	seen := map[SamplerPair]bool{}
	for _, p := range result.Pairs {
		pair := SamplerPair{
			Texture:     pointOf(p.Texture),
			TextureName: p.TextureName,
			Sampler:     pointOf(p.Sampler),
			SamplerName: p.SamplerName,
			Stage:       Stage(p.Stage.String()),
		}
		if !seen[pair] {
			seen[pair] = true
			t.Pairs = append(t.Pairs, pair)
		}
	}
}

func newSlot(b *text.Binding) Slot {
	slot := Slot{
		Name:       b.Name,
		SourceName: b.Original,
		Kind:       slotKinds[b.Kind].kind,
		Access:     slotKinds[b.Kind].access,
		Count:      int(b.Count),
		To:         pointOf(b.Slot),
	}
	slot.ArgumentBuffer = b.IsArgumentBuffer
	for stage := spirv.Vertex; stage < spirv.StageCount; stage++ {
		if b.Stages.Has(stage) {
			slot.Stages = append(slot.Stages, Stage(stage.String()))
		}
	}
	if b.Sampler != nil {
		slot.Sampler = new(pointOf(*b.Sampler))
	}
	return slot
}

func pointOf(slot text.Slot) BindingPoint {
	return BindingPoint{Set: int(slot.Set), Binding: int(slot.Index)}
}

// isAdded reports whether a kind of buffer has no binding in a source.
func (k BindingKind) isAdded() bool {
	return k == PushConstantBuffer || k == BufferSizes || k == DrawParameters
}
