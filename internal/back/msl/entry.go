package msl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An entry is an entry point, with what its signature needs.
type entry struct {
	*ir.Entry
	stage spirv.Stage
	name  string

	// What its execution modes say.
	hasEarlyTests, hasPostDepthCoverage bool
	hasIntegerCenters                   bool
	isOrdered                           bool   // whether overlapping fragments access resources in order
	depthTest                           string // what [[depth]] promises

	inputs     []ir.Value          // the parameters for its inputs, or variables that are those parameters
	attributes map[ir.Value]string // of each of them
	resources  []string            // the declarations of its other parameters
	globals    []*global
	slots      *stageSlots
}

// newEntry checks that Metal has the stage and the modes of an entry point, and names it.
func (w *writer) newEntry(source *ir.Entry) *entry {
	e := &entry{Entry: source, stage: spirv.StageOf(source.Model), depthTest: "any", attributes: map[ir.Value]string{}}
	w.At = w.Pos(e.Func)
	if e.stage != spirv.Vertex && e.stage != spirv.Fragment && e.stage != spirv.Compute {
		w.Unsupported(e.Func, "a shader of the stage %v", e.stage)
	}
	for _, mode := range e.Modes {
		w.noteMode(e, mode)
	}
	// Of what is not used, only an output matters: the next stage may declare it as its input.
	isUnneeded := func(v ir.Value) bool { return w.ClassOf(v) != spirv.StorageClassOutput }
	e.Variables = slices.DeleteFunc(slices.Clone(e.Variables), isUnneeded)

	wanted := e.Name
	if wanted == "main" { // It is reserved, and this is the name that hosts look for in its place.
		wanted = "main0"
	}
	e.name = w.GlobalName(wanted)
	w.SetName(e.Func, e.name)
	w.NoteEntryPoint(*source, e.name)
	return e
}

func (w *writer) noteMode(e *entry, mode ir.Mode) {
	switch mode.Kind {
	case spirv.ExecutionModeEarlyFragmentTests:
		e.hasEarlyTests = true
	case spirv.ExecutionModePostDepthCoverage:
		e.hasPostDepthCoverage = true
	case spirv.ExecutionModePixelCenterInteger:
		e.hasIntegerCenters = true
	case spirv.ExecutionModeDepthGreater:
		e.depthTest = "greater"
	case spirv.ExecutionModeDepthLess:
		e.depthTest = "less"
	case spirv.ExecutionModePixelInterlockOrderedEXT, spirv.ExecutionModePixelInterlockUnorderedEXT,
		spirv.ExecutionModeSampleInterlockOrderedEXT, spirv.ExecutionModeSampleInterlockUnorderedEXT:
		e.isOrdered = true
	case spirv.ExecutionModeSignedZeroInfNanPreserve:
		w.needsExactMath = true

	// Metal does these unasked, or they only allow an optimization.
	case spirv.ExecutionModeOriginUpperLeft, spirv.ExecutionModeOriginLowerLeft,
		spirv.ExecutionModeDepthReplacing, spirv.ExecutionModeDepthUnchanged, spirv.ExecutionModeStencilRefReplacingEXT,
		spirv.ExecutionModeDenormFlushToZero, spirv.ExecutionModeRoundingModeRTE,
		spirv.ExecutionModeSubgroupUniformControlFlowKHR, spirv.ExecutionModeMaximallyReconvergesKHR:
	default:
		keepsHalves := mode.Kind == spirv.ExecutionModeDenormPreserve && mode.Args[0] == ir.Lit(16)
		if !keepsHalves {
			w.Unsupported(e.Func, "the execution mode %s", spirv.KindExecutionMode.Enumerant(uint32(mode.Kind)).Name)
		}
	}
}

// parameter returns the one of an entry point that has an attribute. It adds one if there is none yet.
func (w *writer) parameter(e *entry, attribute string, t ir.Type, name string) ir.Value {
	for _, input := range e.inputs {
		switch {
		case e.attributes[input] != attribute:
		case w.isGlobal(input):
			return w.Load(input)
		default:
			return input
		}
	}
	param := w.NewParam(w.Func(e.Func), t)
	w.Module.Name(param, name)
	e.addInput(param, attribute)
	return param
}

func (e *entry) addInput(v ir.Value, attribute string) {
	e.inputs = append(e.inputs, v)
	e.attributes[v] = attribute
}

// connect gives an entry point its inputs as parameters, and its outputs as its result.
func (w *writer) connect(e *entry) {
	io := w.StageInterface(*e.Entry)
	io.Inputs = slices.DeleteFunc(io.Inputs, func(item text.StageItem) bool { return !item.IsUsed })
	located := 0
	for located < len(io.Inputs) && !io.Inputs[located].IsBuiltIn {
		located++
	}
	readLocation := w.locatedInputs(e, &io, located)

	// A built-in that other functions read is itself the parameter, where it has Metal's type.
	io.Inputs = slices.DeleteFunc(io.Inputs, func(item text.StageItem) bool {
		if !item.IsBuiltIn || !item.IsWhole() || !w.globalOf(item.Variable).isShared {
			return false
		}
		attribute, t := w.inputAttribute(e, &item)
		isMoved := e.hasIntegerCenters && item.Is(spirv.BuiltInFragCoord)
		if t != item.Type || isMoved {
			return false
		}
		e.addInput(item.Variable, attribute)
		return true
	})

	w.ConnectEntry(e.Entry, &io, w.outputs(e, &io), func(i int) ir.Value {
		if i < located {
			return readLocation(i)
		}
		return w.readBuiltIn(e, &io.Inputs[i])
	})
}

// A field is a member of the structure of a stage's inputs or outputs.
type field struct {
	typeName, attribute string
	suffix              string // the length of an array, which comes after the attribute
}

// declareFields declares the structure of some inputs or outputs.
func (w *writer) declareFields(name string, items []text.StageItem, fields []field) ir.Type {
	t := w.StageStruct(name, items)
	w.Snippet(name, func(name string) {
		w.SetType(t, name)
		w.Line("struct ", name, " {")
		for i, member := range w.Members(t) {
			f := fields[i]
			w.Line(text.Indentation, f.typeName, " ", member.Name, " [[", f.attribute, "]]", f.suffix, ";")
		}
		w.Line("};")
	})
	return t
}

// The highest locations that Metal has.
const (
	lastAttribute = 30
	lastColor     = 7
)

// locatedField returns that of an input or an output which has a location. Varyings link by a name made from it.
func (w *writer) locatedField(e *entry, item *text.StageItem, isInput bool) field {
	location := decimal(item.Location)
	f := field{attribute: "user(locn" + location + ")"}
	last := item.Location
	switch {
	case e.stage == spirv.Vertex && isInput:
		f.attribute = "attribute(" + location + ")"
		last = lastAttribute
	case e.stage == spirv.Fragment && !isInput:
		f.attribute = "color(" + location + ")"
		last = lastColor
	}
	if item.Index != 0 {
		f.attribute += ", index(" + decimal(item.Index) + ")"
	}
	w.At = w.Pos(item.Variable)
	f.typeName = w.Type(item.Type)
	switch _, width := w.KindOf(item.Type); {
	case item.Location > last:
		w.Unsupported(item.Variable, "a location over %d", last)
	case width == 64:
		w.Unsupported(item.Variable, "a 64-bit input or output")
	case item.IsPerVertex:
		w.Unsupported(item.Variable, "an input that is read at each vertex")
	}
	w.needsExactMath = w.needsExactMath || item.IsInvariant
	return f
}

// outputs declares the result of an entry point, and returns its type, or 0.
func (w *writer) outputs(e *entry, io *text.StageInterface) ir.Type {
	if e.hasEarlyTests { // The tests are over when these are written, and Metal refuses them.
		io.Outputs = slices.DeleteFunc(io.Outputs, func(item text.StageItem) bool {
			return item.Is(spirv.BuiltInFragDepth) || item.Is(spirv.BuiltInFragStencilRefEXT)
		})
	}
	if e.stage == spirv.Fragment { // A color that is never written leaves its attachment as it is.
		io.Outputs = slices.DeleteFunc(io.Outputs, func(item text.StageItem) bool { return !item.IsUsed })
	}
	isPosition := func(item text.StageItem) bool { return item.Is(spirv.BuiltInPosition) }
	if e.stage == spirv.Vertex && !slices.ContainsFunc(io.Outputs, isPosition) {
		position := text.StageItem{Name: "position", Type: w.Vector(w.F32(), 4)}
		position.StageQualifiers = text.StageQualifiers{IsBuiltIn: true, BuiltIn: spirv.BuiltInPosition}
		io.Outputs = append(io.Outputs, position)
	}
	if len(io.Outputs) == 0 {
		return 0
	}
	fields := make([]field, len(io.Outputs))
	for i := range io.Outputs {
		item := &io.Outputs[i]
		if item.IsBuiltIn {
			fields[i] = w.builtInOutput(e, item)
		} else {
			fields[i] = w.locatedField(e, item, false)
		}
	}
	return w.declareFields(e.name+"_outputs", io.Outputs, fields)
}

func (w *writer) entrySignature(e *entry, f *ir.Func) {
	params := make([]string, 0, len(e.inputs)+len(e.resources))
	for _, input := range e.inputs {
		t := w.TypeOf(input)
		if w.isGlobal(input) {
			t = w.pointee(input)
		}
		params = append(params, w.Type(t)+" "+w.Name(input)+" [["+e.attributes[input]+"]]")
	}
	keyword := e.stage.String()
	switch {
	case e.stage == spirv.Compute:
		keyword = "kernel"
	case e.hasEarlyTests:
		keyword = "[[early_fragment_tests]] " + keyword
	}
	w.head(keyword+" "+w.Type(w.TypeOf(f.Value))+" "+e.name, append(params, e.resources...))
}
