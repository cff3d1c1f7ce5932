package text

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Job is a module to write as text. A back end has a method of this shape, and may change the module:
//
//	func (b *Backend) Write(job *text.Job) text.Result
type Job struct {
	Module  *ir.Module
	Version string       // of the language, which has been checked; "" for its default
	Target  spirv.Target // what the input was compiled for
	Source  *source.File // the file that #line directives are wanted for, or nil

	From        spirv.SourceLanguage // what the input was written in
	IsOptimized bool

	// MarksLines says that the text gets the marks that [Result.TakeMarks] reads.
	MarksLines bool
	// WantsPlainUniforms says that an OpenGL host binds no uniform blocks.
	WantsPlainUniforms bool
	// HasBindingMap says that Place may change slots, so that a default which is out of range is no error yet.
	HasBindingMap bool
	// Place, if not nil, is given all the resources of a stage, and may change their slots.
	Place func(stage spirv.Stage, bindings []Binding)
}

// A Result is a text, with what a host must know to use it.
type Result struct {
	Text        string
	EntryPoints []EntryPoint
	Bindings    []Binding
	Marks       []Mark
}

// An EntryPoint is one of a text's.
type EntryPoint struct {
	Name     string // in the text
	Original string // in the source
	Stage    spirv.Stage
	Size     [3]uint32 // of a workgroup, if nothing is specialized
}

// A Binding says where a text has put one resource.
type Binding struct {
	Kind     BindingKind
	Name     string // in the text
	Original string // its name in the source, which Job.Place fills in

	// What it is in the source. A variable may have several Bindings: a texture and a sampler for one that combines
	// them, or a CombinedTexture for each sampler that a texture is used with.
	Variable ir.Value // or 0 for one that the back end has added
	From     Slot     // its set and binding
	Sampler  *Slot    // those of the sampler, for a CombinedTexture that the source has apart
	Count    uint32   // of the elements of an array, or 0 for a run-time array; otherwise 1

	// IsArgumentBuffer says that the descriptors of an array lie in one of Metal's buffers, which the slot is for.
	IsArgumentBuffer bool

	Slot   Slot
	Stages spirv.Stages
}

// A Slot is a set and a binding, or whatever the language has in their place: a space and a register, or an index.
type Slot struct{ Set, Index uint32 }

// A BindingKind says what is bound.
type BindingKind uint8

// The kinds of binding.
const (
	UniformBuffer BindingKind = iota
	StorageBuffer
	ReadOnlyStorageBuffer
	Texture
	StorageTexture
	ReadOnlyStorageTexture
	Sampler
	CombinedTexture
	PushConstants
	BufferSizes    // a table with the length in bytes of each buffer, by its slot
	DrawParameters // the count of workgroups, the first vertex and the first instance
)

// Bind settles the slots of a stage's resources, and records them in the result. The back end has put in each the
// slot that its language gives by default, and the job may move it. With NoStage, each says its own stages.
func (w *Writer) Bind(stage spirv.Stage, bindings []Binding) {
	for i := range bindings {
		if stage != spirv.NoStage {
			bindings[i].Stages |= stage.Set()
		}
	}
	if w.Job.Place != nil {
		w.Job.Place(stage, bindings)
	}
	w.Result.Bindings = append(w.Result.Bindings, bindings...)
}

// NoteEntryPoint records an entry point in the result, under the name that the text gives it.
func (w *Writer) NoteEntryPoint(entry ir.Entry, name string) {
	e := EntryPoint{Name: name, Original: entry.Name, Stage: spirv.StageOf(entry.Model)}
	for i, size := range entry.Size {
		if size != 0 && w.Default(size) != 0 {
			e.Size[i] = uint32(w.Int(w.Default(size)))
		}
	}
	w.Result.EntryPoints = append(w.Result.EntryPoints, e)
}
