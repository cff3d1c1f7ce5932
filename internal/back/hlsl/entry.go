package hlsl

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An entry point takes a structure of its inputs and returns one of its outputs. Direct3D links stages by the order of
// their members, so the locations come first, in order, and the system values last. A compute shader has only system
// values, and takes each as a parameter.

// connect gives an entry point its attributes, its parameters and its result.
func (w *writer) connect(entry *ir.Entry) {
	stage := spirv.StageOf(entry.Model)
	w.At = w.Pos(entry.Func)
	w.checkModes(entry)
	switch stage {
	case spirv.Vertex, spirv.Fragment:
	case spirv.Compute:
		w.computeAttributes(entry)
	case spirv.Geometry:
		w.connectGeometry(entry)
		return
	case spirv.TessEval:
		w.connectDomain(entry)
		return
	case spirv.TessControl:
		w.connectHull(entry)
		return
	default:
		w.Unsupported(entry.Func, "a %v shader", stage)
	}
	if hasMode(entry, spirv.ExecutionModeEarlyFragmentTests) {
		w.attributes[entry.Func] = "[earlydepthstencil]\n"
	}
	prefix := "Vertex"
	if stage == spirv.Fragment {
		prefix = "Fragment"
	}
	w.connectAs(entry, stage, prefix, stage == spirv.Compute)
}

// connectAs makes a function take the inputs that it reaches and return the outputs, in structures whose names have a
// prefix, or with each input as a parameter. The resources that it only lists are dropped.
func (w *writer) connectAs(entry *ir.Entry, stage spirv.Stage, prefix string, takesEach bool) {
	io := w.StageInterface(*entry)
	io.Inputs = w.withSources(io.Inputs)
	io.Outputs = w.withoutPointSize(entry, io.Outputs)
	if hasMode(entry, spirv.ExecutionModeEarlyFragmentTests) { // Then Vulkan ignores the depth that a shader gives.
		isDepth := func(item text.StageItem) bool { return item.Is(spirv.BuiltInFragDepth) }
		io.Outputs = slices.DeleteFunc(io.Outputs, isDepth)
	}
	io.Inputs = w.splitDistances(io.Inputs)
	io.Outputs = w.splitDistances(io.Outputs)

	in := inputReader{writer: w, entry: entry, items: io.Inputs}
	in.declare(stage, prefix, takesEach)
	var result ir.Type
	if len(io.Outputs) > 0 {
		result = w.signature(prefix+"Output", io.Outputs, w.semantics(io.Outputs, stage, true))
	}
	for _, item := range io.Outputs {
		if stage == spirv.Fragment && !item.IsBuiltIn {
			w.targets[entry.Func] = max(w.targets[entry.Func], item.Location+item.Index+1)
		}
	}
	w.ConnectEntry(entry, &io, result, in.read)
	entry.Variables = nil
	f := w.Func(entry.Func)
	f.Body = slices.Insert(f.Body, 0, in.prologue...)
}

// signature returns a structure with a member for each item, which is declared with its semantic.
func (w *writer) signature(name string, items []text.StageItem, semantics []semantic) ir.Type {
	t := w.StageStruct(name, items)
	w.signatures[t] = semantics
	return t
}

func hasMode(entry *ir.Entry, kind spirv.ExecutionMode) bool { return modeOf(entry, kind) != nil }

func modeOf(entry *ir.Entry, kind spirv.ExecutionMode) *ir.Mode {
	if i := slices.IndexFunc(entry.Modes, func(mode ir.Mode) bool { return mode.Kind == kind }); i >= 0 {
		return &entry.Modes[i]
	}
	return nil
}

// checkModes refuses the execution modes that HLSL can neither state nor do without. What a shader promises about its
// depth only allows an optimization, so SV_Depth serves for all.
func (w *writer) checkModes(entry *ir.Entry) {
	for _, mode := range entry.Modes {
		switch mode.Kind {
		case spirv.ExecutionModeOriginUpperLeft, spirv.ExecutionModeEarlyFragmentTests,
			spirv.ExecutionModeDepthReplacing, spirv.ExecutionModeDepthGreater, spirv.ExecutionModeDepthLess,
			spirv.ExecutionModeDepthUnchanged, spirv.ExecutionModeStencilRefReplacingEXT,
			spirv.ExecutionModeSubgroupSize,
			spirv.ExecutionModeSubgroupUniformControlFlowKHR, spirv.ExecutionModeMaximallyReconvergesKHR,
			spirv.ExecutionModeSignedZeroInfNanPreserve,
			spirv.ExecutionModeInvocations, spirv.ExecutionModeOutputVertices,
			spirv.ExecutionModeInputPoints, spirv.ExecutionModeInputLines, spirv.ExecutionModeInputLinesAdjacency,
			spirv.ExecutionModeTriangles, spirv.ExecutionModeInputTrianglesAdjacency,
			spirv.ExecutionModeOutputPoints, spirv.ExecutionModeOutputLineStrip, spirv.ExecutionModeOutputTriangleStrip,
			spirv.ExecutionModeQuads, spirv.ExecutionModeIsolines, spirv.ExecutionModePointMode,
			spirv.ExecutionModeSpacingEqual, spirv.ExecutionModeSpacingFractionalEven,
			spirv.ExecutionModeSpacingFractionalOdd,
			spirv.ExecutionModeVertexOrderCw, spirv.ExecutionModeVertexOrderCcw:
		default:
			if spirv.StageOf(entry.Model) <= spirv.Compute {
				name := spirv.KindExecutionMode.Enumerant(uint32(mode.Kind)).Name
				w.Unsupported(entry.Func, "the execution mode %s", name)
			}
		}
	}
}

// Direct3D's limits on a workgroup.
const (
	maxInvocations   = 1024
	maxDepth         = 64
	maxWorkgroupSize = 32 << 10 // bytes
)

func (w *writer) workgroupSize(entry *ir.Entry) (x, y, z uint64) {
	return uint64(w.fixed(entry.Size[0])), uint64(w.fixed(entry.Size[1])), uint64(w.fixed(entry.Size[2]))
}

func (w *writer) computeAttributes(entry *ir.Entry) {
	x, y, z := w.workgroupSize(entry)
	if x*y > maxInvocations || x*y*z > maxInvocations || z > maxDepth {
		w.Unsupported(entry.Func, "a workgroup of more than %d invocations, or more than %d deep,",
			maxInvocations, maxDepth)
	}
	attributes := fmt.Sprintf("[numthreads(%d, %d, %d)]\n", x, y, z)
	if mode := modeOf(entry, spirv.ExecutionModeSubgroupSize); mode != nil {
		w.require(model66, "a required size of subgroup")
		attributes += fmt.Sprintf("[WaveSize(%d)]\n", w.modeNumber(mode))
	}
	w.attributes[entry.Func] = attributes
}

// checkWorkgroupMemory refuses more of it than Direct3D has, among the variables of an entry point.
func (w *writer) checkWorkgroupMemory(variables []ir.Value) {
	total := uint64(0)
	sizes := map[ir.Type]uint64{}
	for _, v := range variables {
		if t, class := w.Pointee(w.TypeOf(v)); class == spirv.StorageClassWorkgroup && t != 0 {
			total += w.sharedSize(t, sizes)
		}
		if total > maxWorkgroupSize {
			w.Unsupported(v, "more than %d bytes of workgroup memory", maxWorkgroupSize)
		}
	}
}

func (w *writer) modeNumber(mode *ir.Mode) uint32 {
	if mode.Args[0].IsLit() {
		return mode.Args[0].Lit()
	}
	return w.fixed(mode.Args[0])
}

// sharedSize returns the bytes that a type takes in groupshared memory, or any number past the limit.
func (w *writer) sharedSize(t ir.Type, known map[ir.Type]uint64) (size uint64) {
	switch kind, width := w.KindOf(t); {
	case known[t] != 0:
		return known[t]
	case w.IsArray(t):
		size = uint64(w.length(t)) * w.sharedSize(w.Part(t, 0), known)
	case w.Parts(t) > 0:
		for i := range w.Parts(t) {
			size += w.sharedSize(w.Part(t, i), known)
		}
	case kind == ir.Float:
		size = uint64(width / 8)
	default:
		size = uint64(max(width/8, wordSize))
	}
	known[t] = min(size, maxWorkgroupSize+1)
	return known[t]
}

// withoutPointSize drops that output. Direct3D's points are one pixel, so the code may only store 1 there.
func (w *writer) withoutPointSize(entry *ir.Entry, outputs []text.StageItem) []text.StageItem {
	at := slices.IndexFunc(outputs, func(item text.StageItem) bool { return item.Is(spirv.BuiltInPointSize) })
	if at < 0 {
		return outputs
	}
	w.checkPointSize(entry)
	return slices.Delete(outputs, at, at+1)
}

// checkPointSize refuses a store of anything but 1 to the size of a point.
func (w *writer) checkPointSize(entry *ir.Entry) {
	funcs := w.ReachedFuncs(*entry)
	for _, f := range funcs {
		for _, v := range f.Body {
			if w.Op(v) != spirv.OpStore || w.ClassOf(w.Args(v)[0]) != spirv.StorageClassOutput {
				continue
			}
			if w.isPointSize(w.Args(v)[0]) && w.Default(w.Args(v)[1]) != w.Number(w.F32(), 1) {
				w.Unsupported(v, "a point size other than 1")
			}
		}
	}
}

// isPointSize reports whether a pointer leads to the built-in PointSize, which is a variable or a member of a block.
func (w *writer) isPointSize(pointer ir.Value) bool {
	isIt := func(d ir.Decoration) bool {
		return d.Kind == spirv.DecorationBuiltIn && spirv.BuiltIn(d.Arg) == spirv.BuiltInPointSize
	}
	root := w.Root(pointer)
	if slices.ContainsFunc(slices.Collect(w.Index.Decorations(root)), isIt) {
		return true
	}
	t, _ := w.Pointee(w.TypeOf(root))
	pointee, _ := w.Pointee(w.TypeOf(pointer))
	if root == pointer || pointee != w.F32() {
		return false
	}
	member, _ := w.memberOf(pointer)
	for d := range w.Index.Decorations(ir.Value(w.Element(t))) {
		if isIt(d) && int(d.Member) == member {
			return true
		}
	}
	return false
}

// memberOf returns the member that a pointer into a block, or into an array of blocks, is in.
func (w *writer) memberOf(pointer ir.Value) (member int, ok bool) {
	var indices []ir.Value
	for w.Op(pointer) == spirv.OpAccessChain {
		indices = slices.Concat(w.Args(pointer)[1:], indices)
		pointer = w.Args(pointer)[0]
	}
	t, _ := w.Pointee(w.TypeOf(pointer))
	for _, index := range indices {
		if w.TypeOp(t) == spirv.OpTypeStruct {
			return int(w.Int(index)), true
		}
		t = w.Part(t, 0)
	}
	return ir.Whole, false
}

// splitDistances makes vectors of the arrays of distances for clipping and culling. More than four take two.
func (w *writer) splitDistances(items []text.StageItem) []text.StageItem {
	for i := 0; i < len(items); i++ { //nolint:intrange // It grows.
		item := &items[i]
		if !item.Is(spirv.BuiltInClipDistance) && !item.Is(spirv.BuiltInCullDistance) || !w.IsArray(item.Type) {
			continue
		}
		count := w.Parts(item.Type)
		if count > 8 {
			w.Unsupported(item.Variable, "more than 8 distances for clipping or culling")
		}
		item.Type = w.Vector(w.F32(), min(count, 4))
		if count > 4 {
			rest := item.Split(4)
			rest.Type = w.Vector(w.F32(), count-4)
			rest.Index = 1
			items = slices.Insert(items, i+1, rest)
		}
	}
	return items
}

// A semantic is what the declaration of an input or an output has around its type and its name.
type semantic struct {
	modifiers string // each with a blank after it
	name      string
	typeName  string // in the place of that of its type, for a patch
}

// semantics returns those of some items, and gives each system value the type that HLSL has for it.
func (w *writer) semantics(items []text.StageItem, stage spirv.Stage, isOutput bool) []semantic {
	const maxTargets = 8
	semantics := make([]semantic, len(items))
	for i := range items {
		item := &items[i]
		if item.Variable != 0 {
			w.At = w.Pos(item.Variable)
		}
		isColor := stage == spirv.Fragment && isOutput
		switch {
		case item.IsBuiltIn:
			semantics[i] = w.systemValue(item)
			continue
		case w.widthOf(item.Type) == 64:
			w.Unsupported(0, "an input or an output of 64 bits")
		case item.IsPerVertex:
			w.Unsupported(0, "an input for each vertex of a fragment's primitive")
		case isColor && item.Index > 0 && item.Location > 0:
			w.Unsupported(0, "a second source for blending at a location other than 0")
		case isColor && item.Location+item.Index >= maxTargets:
			w.Unsupported(0, "a color output past location %d", maxTargets-1)
		case isColor:
			semantics[i].name = "SV_Target" + strconv.Itoa(int(item.Location+item.Index))
			continue
		}
		semantics[i].modifiers = modifiers(&item.StageQualifiers)
		semantics[i].name = "TEXCOORD" + strconv.Itoa(int(item.Location))
	}
	return semantics
}

func modifiers(q *text.StageQualifiers) string {
	var words strings.Builder
	when := func(holds bool, word string) {
		if holds {
			words.WriteString(word)
		}
	}
	when(q.IsInvariant, "precise ")
	when(q.IsFlat, "nointerpolation ")
	when(q.IsLinear && !q.IsFlat, "noperspective ")
	when(q.IsCentroid && !q.IsFlat, "centroid ")
	when(q.IsPerSample && !q.IsFlat, "sample ")
	return words.String()
}
