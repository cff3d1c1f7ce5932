// Package glsl is the back end that writes GLSL: for Vulkan, and for OpenGL, OpenGL ES and WebGL 2. Package text writes
// the functions. This one has the spelling of types and operations, the resources, and the entry point.
//
// Writing goes in three steps:
//
//  1. The module is rewritten where GLSL has no words for it. Functions that take a pointer to a buffer are copied for
//     each buffer, a buffer whose layout cannot be declared becomes words, and OpenGL's textures get their samplers.
//  2. The functions are raised and printed. That notes which extensions, built-ins and images they use.
//  3. What stands above the functions is printed from those notes.
package glsl

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Backend holds the storage that one module after another is written in. The zero Backend is ready.
type Backend struct{ w writer }

// An Input says what the shader's own language promises, where the IR does not.
type Input struct {
	// ChoosesLayouts says that a layout beyond std140 and std430 is the author's choice, which the device must support.
	ChoosesLayouts bool
	// LinksByRegister says that a stage may read fewer components of a location than the stage before it writes.
	LinksByRegister bool
	// IgnoresNaNs says that a clamp of a NaN may give any value.
	IgnoresNaNs bool
}

type writer struct {
	text.Writer
	dialect *dialect
	input   Input
	entry   ir.Entry
	stage   spirv.Stage

	extensions        []string
	usesMemoryModel   bool // Vulkan's
	usesMediump       bool
	hasSpecialization bool

	variables []ir.Value // those that are declared, apart from inputs and outputs
	uses      map[ir.Value]use
	buffers   bufferState
	ports     portState
	payloads  []ir.Value // by location

	mismatched []ir.Type // see mismatchedSamplers
	pairs      []pair
	blockNames map[ir.Value]string
	constants  map[uint32]ir.Value // by ID, the specialization constant that has been declared with it
	slots      map[ir.Value]text.Slot
}

// A use is what the functions have turned out to do with a value.
type use uint8

const (
	isRead use = 1 << iota // of a storage image, as the next is
	isWritten
	isIndexedFreely // an array of descriptors with an index that is not uniform
	isCalledBack    // a function that a built-in function is given
	isMediump
	isSpecialized // an instruction whose operands all are, or are constants
)

func (w *writer) note(v ir.Value, u use)       { w.uses[v] |= u }
func (w *writer) noted(v ir.Value, u use) bool { return w.uses[v]&u != 0 }

// Write returns the Vulkan GLSL of the job's one entry point.
func (b *Backend) Write(job *text.Job, input Input) text.Result {
	return b.w.write(job, &vulkan, input)
}

// WriteForOpenGL returns the GLSL of the job's one entry point, in the job's version.
func (b *Backend) WriteForOpenGL(job *text.Job, input Input) text.Result {
	return b.w.write(job, openGLDialect(job.Version), input)
}

func (w *writer) write(job *text.Job, d *dialect, input Input) text.Result {
	w.reset(job, d, input)
	w.checkStage()
	w.legalize()
	w.SetName(w.entry.Func, "main")
	w.NoteEntryPoint(w.entry, "main")

	_, variables := w.Reach(w.entry)
	w.findPorts(variables)
	w.variables = append(w.variables, slices.DeleteFunc(variables, w.isPort)...)
	w.combineSamplers()
	w.layOutBuffers()
	w.moveInitializers()
	w.nameGlobals()
	w.nameWorkgroupSize()
	w.nameConditions()
	for _, v := range w.variables {
		w.Name(v)
	}
	functions := w.Functions(w.entry)

	w.bindResources()
	layout := w.Capture(w.declareStage)
	globals := w.Capture(w.declareGlobals)
	ports := w.Capture(w.declarePorts)
	references := w.Capture(w.declareReferences)
	forward := w.Capture(w.announceReferences)
	declarations := closeUp(string(w.Declarations()))
	head := [...]string{w.Capture(w.header), layout, forward, declarations, references, globals, ports}
	w.Result.Text = join(head[:], functions)
	return w.Result
}

func (w *writer) reset(job *text.Job, d *dialect, input Input) {
	w.Reset(job, w, &d.syntax)
	w.dialect = d
	w.input = input
	w.entry = w.Entries[0]
	w.stage = spirv.StageOf(w.entry.Model)
	w.At = w.Pos(w.entry.Func)

	w.extensions = w.extensions[:0]
	w.usesMemoryModel = w.asksFor(spirv.CapabilityVulkanMemoryModel) || w.Uses(spirv.OpTypeCooperativeMatrixKHR)
	w.usesMediump = w.isDecoratedAnywhere(spirv.DecorationRelaxedPrecision)
	w.hasSpecialization = d.isVulkan && job.IsOptimized && w.isDecoratedAnywhere(spirv.DecorationSpecId)
	w.variables = w.variables[:0]
	w.uses = arena.Emptied(w.uses)
	w.buffers.reset()
	w.ports.reset()
	w.pairs = w.pairs[:0]
	w.payloads = w.payloads[:0]
	w.blockNames = arena.Emptied(w.blockNames)
	w.slots = arena.Emptied(w.slots)
	clear(w.constants)
}

func (w *writer) isDecoratedAnywhere(kind spirv.Decoration) bool {
	return slices.ContainsFunc(w.Decorations, func(d ir.Decoration) bool { return d.Kind == kind })
}

// asksFor reports whether the shader itself requires a capability.
func (w *writer) asksFor(c spirv.Capability) bool { return slices.Contains(w.Capabilities, c) }

// legalize runs the passes that GLSL needs.
func (w *writer) legalize() {
	m := w.Module
	if w.dialect.isVulkan {
		pass.FitDemotion(m, w.Job.Target, nil)
	} else if m.Uses(spirv.OpDemoteToHelperInvocation) || m.Uses(spirv.OpIsHelperInvocationEXT) {
		pass.EmulateDemotion(m)
	}
	pass.WritePointSizes(m)
	pass.BoundMeshCounts(m)
	w.narrowSwitches()
	w.findFreeIndexing()
	w.passDirectly()
	w.mismatched = w.mismatchedSamplers()
	pass.BindPointerArguments(m, w.cannotBePassed)
}

// cannotBePassed reports whether v is a module-scope variable that a function must name itself. A parameter is a copy,
// has no format, and in OpenGL cannot be half of a combined sampler.
func (w *writer) cannotBePassed(v ir.Value) bool {
	if w.Op(v) != spirv.OpVariable {
		return false
	}
	switch w.ClassOf(v) {
	case spirv.StorageClassFunction, spirv.StorageClassPrivate:
		return false
	case spirv.StorageClassUniformConstant:
		t := w.Element(w.pointee(v))
		switch {
		case w.noted(v, isIndexedFreely) || slices.Contains(w.mismatched, t) || w.isStorageImage(t):
			return true
		case w.dialect.isVulkan:
			return w.Index.Has(v, ir.DecorationComparisonSampler) && w.TypeOp(t) == spirv.OpTypeSampler
		}
		return w.TypeOp(t) != spirv.OpTypeSampledImage
	}
	return true
}

// pointee returns the type that a pointer points to.
func (w *writer) pointee(pointer ir.Value) ir.Type {
	t, _ := w.Pointee(w.TypeOf(pointer))
	return t
}

func (w *writer) header() {
	if w.Job.Source != nil && w.dialect.isVulkan {
		w.enable("GL_GOOGLE_cpp_style_line_directive")
	}
	if w.usesMemoryModel {
		w.need(&memoryScopes)
	}
	w.Line("#version ", w.dialect.directive)
	slices.Sort(w.extensions)
	for _, extension := range w.extensions {
		w.Line("#extension ", extension, " : require")
	}
	if w.usesMemoryModel {
		w.Line("#pragma use_vulkan_memory_model")
	}
	if w.dialect.isES {
		w.Print("\nprecision highp float;\nprecision highp int;\n")
	}
}

// closeUp takes out the empty lines between declarations of one line each.
func closeUp(declarations string) string {
	var all strings.Builder
	wasShort := true
	for declaration := range strings.SplitSeq(declarations, "\n\n") {
		isShort := !strings.Contains(declaration, "\n")
		if !isShort || !wasShort {
			all.WriteByte('\n')
		}
		all.WriteString(declaration)
		all.WriteByte('\n')
		wasShort = isShort
	}
	return all.String()
}

// join puts an empty line between the sections of a text that are not empty. The functions start with their own.
func join(sections []string, functions []byte) string {
	size := len(functions)
	for _, section := range sections {
		size += len(section) + 2
	}
	var all strings.Builder
	all.Grow(size)
	for _, section := range sections {
		section = strings.Trim(section, "\n")
		if section == "" {
			continue
		}
		if all.Len() > 0 {
			all.WriteByte('\n')
		}
		all.WriteString(section)
		all.WriteByte('\n')
	}
	all.Write(functions)
	return all.String()
}
