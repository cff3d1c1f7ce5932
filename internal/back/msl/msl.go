// Package msl is the back end that writes the Metal Shading Language. Package text writes the functions; this one has
// the spelling of types and operations, the resources, and the entry points.
//
// Metal has no variables at module scope. An entry point takes the resources and declares the rest, and each function
// takes those that it or its callees use:
//
//	var<storage> weights: array<f32>;           float first(const device float* weights) { ... }
//	fn first() -> f32 { ... }              =>   kernel void run(const device float* weights [[buffer(0)]]) {
//	@compute fn run() { first(); }                  first(weights);
//	                                            }
package msl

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

type writer struct {
	text.Writer

	allowed, needed version
	needsExactMath  bool // whether fast math would lose something that the shader says

	globalStore arena.Arena[global]

	entries   map[ir.Value]*entry // by function
	globals   map[ir.Value]*global
	taken     map[ir.Value][]*global // by function: what it or its callees use
	layouts   map[ir.Type]text.Layout
	gaps      map[ir.Type]bool            // whether each structure has any
	textures  map[ir.Value]*textureUse    // by variable or parameter
	given     map[uint32]functionConstant // by ID
	fixed     map[ir.Value]bool           // the specialization constants that the length of an array depends on
	named     map[ir.Type]bool            // the structures whose names, or those of their members, are settled
	sizesName string                      // of the table of the buffers' sizes, once there is one
	pointees  []ir.Type                   // the structures that pointers have named, and that are still to be defined
}

var syntax = text.Syntax{
	Name:                "MSL",
	HasMutableParams:    true,
	HasFallthrough:      true,
	HasContinueInSwitch: true,
	HasConditional:      true,
	HasShortCircuit:     true,
	LineDirective:       "#line %d %s",
}

// Write returns the text of all the job's entry points.
func (b *Backend) Write(job *text.Job) text.Result {
	w := &b.w
	w.reset(job)
	m := job.Module
	for i := range m.Entries {
		w.entries[m.Entries[i].Func] = w.newEntry(&m.Entries[i])
	}
	w.findFixedConstants()
	w.SplitSamplers()

	funcs, variables := w.Reach(m.Entries...)
	if hasWords := w.layOutBuffers(variables); hasWords { // That may have added functions.
		funcs = w.ReachedFuncs(m.Entries...)
	}
	w.classifyTextures(funcs)
	w.shareConstantTables(funcs, variables)
	w.propagateKills(funcs)
	w.lowerFunctions(funcs)
	w.surveyGlobals()
	for i := range m.Entries {
		w.connect(w.entries[m.Entries[i].Func])
	}
	w.threadGlobals()
	w.bindResources()
	for i := range m.Entries {
		w.declareGlobals(w.entries[m.Entries[i].Func])
	}

	functions := w.Functions(m.Entries...)
	w.Result.Text = w.assemble(w.definePointees(), functions)
	return w.Result
}

func (w *writer) reset(job *text.Job) {
	w.allowed = versionNamed(job.Version)
	w.needed = oldest
	w.needsExactMath = false
	w.sizesName = ""
	w.entries = arena.Emptied(w.entries)
	w.named = arena.Emptied(w.named)
	w.globals = arena.Emptied(w.globals)
	w.taken = arena.Emptied(w.taken)
	w.layouts = arena.Emptied(w.layouts)
	w.gaps = arena.Emptied(w.gaps)
	w.textures = arena.Emptied(w.textures)
	w.fixed = arena.Emptied(w.fixed)
	clear(w.given)
	w.pointees = w.pointees[:0]
	w.globalStore.Reset()

	m := job.Module
	pass.WritePointSizes(m)
	if mustEmulateDemotion(m, w.allowed) {
		pass.EmulateDemotion(m)
	}
	if passesBuffers(m) { // A parameter could not say whether its buffer is constant, nor how long it is.
		pass.BindPointerArguments(m, func(v ir.Value) bool { return isBuffer(m.ClassOf(v)) })
	}
	w.Reset(job, w, &syntax)
}

func passesBuffers(m *ir.Module) bool {
	pointsToBuffer := func(param ir.Value) bool {
		return m.TypeOp(m.TypeOf(param)) == spirv.OpTypePointer && isBuffer(m.ClassOf(param))
	}
	return slices.ContainsFunc(m.Funcs, func(f *ir.Func) bool { return slices.ContainsFunc(f.Params, pointsToBuffer) })
}

// assemble puts the whole text together.
func (w *writer) assemble(pointees string, functions []byte) string {
	const headerSize = 200
	declarations := w.Declarations()
	var out strings.Builder
	out.Grow(headerSize + len(declarations) + len(pointees) + len(functions))
	out.WriteString("// Metal Shading Language " + w.needed.String() + " or later\n")
	out.WriteString("#include <metal_stdlib>\n\nusing namespace metal;\n")
	if w.needsExactMath {
		out.WriteString("\n#pragma METAL fp math_mode(safe)\n#pragma METAL fp contract(off)\n")
	}
	if len(declarations) > 0 {
		out.WriteByte('\n')
		out.Write(declarations[:len(declarations)-1]) // A blank line comes before whatever is next.
	}
	out.WriteString(pointees)
	out.Write(functions)
	return out.String()
}

// Declare writes the declaration of a local.
func (w *writer) Declare(local text.Local) { w.Print(w.Type(local.Type), " ", local.Name) }

// Signature writes the head of a function: its own parameters, and then the module-scope variables that it takes.
func (w *writer) Signature(f *ir.Func) {
	if e := w.entries[f.Value]; e != nil {
		w.entrySignature(e, f)
		return
	}
	params := make([]string, 0, len(f.Params)+len(w.taken[f.Value]))
	for _, param := range f.Params {
		params = append(params, w.parameterType(param)+" "+w.Name(param))
	}
	for _, g := range w.taken[f.Value] {
		params = append(params, g.parameterType+" "+g.name)
	}
	w.head(w.Type(w.TypeOf(f.Value))+" "+w.Name(f.Value), params)
}

// maxHead is the length of the longest head of a function that stays on one line.
const maxHead = 100

func (w *writer) head(start string, params []string) {
	length := len(start)
	for _, param := range params {
		length += len(param) + len(", ")
	}
	w.Print(start, "(")
	for i, param := range params {
		if i > 0 {
			w.Print(",")
		}
		switch {
		case length > maxHead:
			w.Print("\n", text.Indentation)
		case i > 0:
			w.Print(" ")
		}
		w.Print(param)
	}
	if length > maxHead {
		w.Print("\n")
	}
	w.Print(")")
}

// parameterType returns how a parameter is declared. A pointer becomes a reference, and a handle is passed by value.
func (w *writer) parameterType(param ir.Value) string {
	t := w.TypeOf(param)
	if w.TypeOp(t) != spirv.OpTypePointer {
		return w.handleType(t, param)
	}
	pointee, class := w.Pointee(t)
	switch class {
	case spirv.StorageClassPhysicalStorageBuffer:
		return w.Type(t)
	case spirv.StorageClassUniformConstant:
		return w.handleType(pointee, param)
	}
	return w.inSpace(class, pointee) + "&"
}

// inSpace returns the name of a type with an address space. That of a pointer itself comes after the star.
func (w *writer) inSpace(class spirv.StorageClass, t ir.Type) string {
	if w.TypeOp(t) == spirv.OpTypePointer {
		return w.Type(t) + " " + addressSpace(class)
	}
	return addressSpace(class) + " " + w.Type(t)
}

func addressSpace(class spirv.StorageClass) string {
	switch class {
	case spirv.StorageClassStorageBuffer, spirv.StorageClassPhysicalStorageBuffer:
		return "device"
	case spirv.StorageClassUniform, spirv.StorageClassPushConstant:
		return "constant"
	case spirv.StorageClassWorkgroup:
		return "threadgroup"
	}
	return "thread"
}

func isBuffer(class spirv.StorageClass) bool {
	return class == spirv.StorageClassStorageBuffer || addressSpace(class) == "constant"
}

func (w *writer) pointee(pointer ir.Value) ir.Type {
	t, _ := w.Pointee(w.TypeOf(pointer))
	return t
}
