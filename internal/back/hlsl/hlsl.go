// Package hlsl is the back end that writes HLSL, for FXC up to shader model 5.1 and for DXC after that. Package text
// writes the functions; this one has the spelling of types and operations, the resources, and the entry points.
//
// The module is first brought into a shape that HLSL has words for:
//
//  1. Each entry point takes and returns its stage's inputs and outputs (entry.go).
//  2. Combined samplers are split, and buffers become words unless a cbuffer can declare them (resources.go).
//  3. What needs to see more than one instruction is rewritten (prepare.go).
//
// Then the functions are raised and printed, and the module-scope variables that they use are declared.
package hlsl

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Versions are the shader models that can be written. The last is the default.
var Versions = []string{"5.0", "5.1", "6.0", "6.1", "6.2", "6.3", "6.4", "6.5", "6.6", "6.7", "6.8"}

// A model is a shader model: ten times its major version, plus its minor one.
type model int

const (
	model50 model = 50
	model51 model = 51
	model60 model = 60
	model61 model = 61
	model62 model = 62
	model64 model = 64
	model66 model = 66
	model67 model = 67
	model68 model = 68
)

func modelOf(version string) model {
	if version == "" {
		return model68
	}
	return model(10*(version[0]-'0') + version[2] - '0')
}

func (m model) String() string { return strconv.Itoa(int(m/10)) + "." + strconv.Itoa(int(m%10)) }

func (m model) isForFXC() bool { return m < model60 }

// A Backend holds the storage that one module after another is written in. The zero Backend is ready.
type Backend struct{ w writer }

type writer struct {
	text.Writer
	syntax text.Syntax
	model  model
	stages spirv.Stages // of the module's entry points

	// What entry points need.
	attributes map[ir.Value]string    // the lines before a function
	parameters map[ir.Value]semantic  // of those that a stage is given
	signatures map[ir.Type][]semantic // of the members of a structure of inputs or outputs
	targets    map[ir.Value]uint32    // how many colors a fragment shader has room for
	companions []ir.Entry             // functions that only an attribute names, which must come before it
	draw       ir.Value               // the cbuffer of what Direct3D has no system values for, once it is needed
	mayReadW   bool                   // of a fragment's position

	// What resources need.
	textures    map[ir.Value]ir.Value   // the variable that each sampler has been split from
	aliases     map[ir.Value][]ir.Value // the other storage buffers that have the binding of one
	flattened   map[ir.Value][]ir.Value // a variable for each member of a cbuffer that lists them itself
	bufferNames map[ir.Value]string     // of the cbuffers that hold a structure
	portable    map[ir.Type]bool
	layouts     map[ir.Type][]text.MemberLayout // of the structures in cbuffers
	registers   map[ir.Value]register

	withHalf    map[ir.Type]bool  // whether each structure holds one
	usedAtomics map[ir.Value]bool // those whose result is wanted
}

// Write returns the text of all the job's entry points.
func (b *Backend) Write(job *text.Job) text.Result {
	w := &b.w
	w.reset(job)
	w.nameEntries()
	w.textures = w.SplitSamplers()
	if w.stages.Has(spirv.Fragment) {
		w.prepareFragments()
	}
	for i := range w.Entries {
		w.connect(&w.Entries[i])
	}

	_, variables := w.Reach(w.Entries...)
	w.layOutBuffers(variables)
	variables = w.mergeAliases(variables)
	slices.SortStableFunc(variables, func(a, b ir.Value) int { // A sampler follows the texture that it is split from.
		return cmp.Compare(cmp.Or(w.textures[a], a), cmp.Or(w.textures[b], b))
	})
	for _, entry := range w.Entries {
		own := variables
		if len(w.Entries) > 1 {
			_, own = w.Reach(entry)
		}
		w.checkWorkgroupMemory(own)
		w.initializeAtStart(entry, only(own, w.isZeroedAtStart))
		w.bindResources(entry, only(own, w.isResource))
	}
	w.prepare()

	for _, v := range variables {
		w.Name(v)
	}
	functions := w.Functions(append(w.companions, w.Entries...)...)
	globals := w.Capture(func() { w.declareVariables(variables) })
	if globals == "" { // Each function has a blank line before it, and each declaration one after it.
		functions = functions[1:]
	}
	var out strings.Builder
	out.Grow(len(w.Declarations()) + len(globals) + len(functions))
	out.Write(w.Declarations())
	out.WriteString(globals)
	out.Write(functions)
	w.Result.Text = out.String()
	return w.Result
}

func (w *writer) reset(job *text.Job) {
	w.model = modelOf(job.Version)
	w.syntax = text.Syntax{
		Name:                "HLSL",
		HasContinueInSwitch: !w.model.isForFXC(),
		HasConditional:      true,
		HasShortCircuit:     true,
		MayEvaluateBothArms: true,
		MembersHideTypes:    true,
		HasPrecise:          true,
		HasMutableParams:    true,
		SignedWraps:         w.model.isForFXC(),
		LineDirective:       "#line %d %s",
	}
	w.Reset(job, w, &w.syntax)

	w.stages = 0
	for _, entry := range w.Entries {
		w.stages |= spirv.StageOf(entry.Model).Set()
	}
	w.attributes = arena.Emptied(w.attributes)
	w.parameters = arena.Emptied(w.parameters)
	w.signatures = arena.Emptied(w.signatures)
	w.flattened = arena.Emptied(w.flattened)
	w.targets = arena.Emptied(w.targets)
	w.aliases = arena.Emptied(w.aliases)
	w.bufferNames = arena.Emptied(w.bufferNames)
	w.portable = arena.Emptied(w.portable)
	w.layouts = arena.Emptied(w.layouts)
	w.registers = arena.Emptied(w.registers)
	w.usedAtomics = arena.Emptied(w.usedAtomics)
	w.withHalf = arena.Emptied(w.withHalf)
	w.companions = nil
	w.draw = 0
	w.mayReadW = false
}

// require refuses a feature that came with a later shader model.
func (w *writer) require(least model, feature string) {
	if w.model < least {
		w.Unsupported(0, "before shader model %v, %s", least, feature)
	}
}

// nameEntries gives the entry points their own names, as far as those are free. One that is alone is otherwise "main".
func (w *writer) nameEntries() {
	isMain := func(entry ir.Entry) bool { return entry.Name == "main" }
	firstMain := slices.IndexFunc(w.Entries, isMain)
	for i, entry := range w.Entries {
		name := w.GlobalName(entry.Name)
		if i == firstMain || len(w.Entries) == 1 && name != entry.Name {
			name = "main"
		}
		w.SetName(entry.Func, name)
		w.NoteEntryPoint(entry, name)
	}
}
