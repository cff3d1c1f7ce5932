package hlsl

import (
	"fmt"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// inputPrimitives has what HLSL calls each kind of primitive that a geometry shader takes, and its count of vertices.
var inputPrimitives = [...]struct {
	mode  spirv.ExecutionMode
	name  string
	count uint32
}{
	{spirv.ExecutionModeInputPoints, "point ", 1},
	{spirv.ExecutionModeInputLines, "line ", 2},
	{spirv.ExecutionModeTriangles, "triangle ", 3},
	{spirv.ExecutionModeInputLinesAdjacency, "lineadj ", 4},
	{spirv.ExecutionModeInputTrianglesAdjacency, "triangleadj ", 6},
}

func (w *writer) connectGeometry(entry *ir.Entry) {
	c, variables := w.newVertexCopier(entry)
	inputs := only(variables, func(v ir.Value) bool { return w.isPerVertex(v, spirv.StorageClassInput) })
	outputs := only(variables, func(v ir.Value) bool { return w.ClassOf(v) == spirv.StorageClassOutput })
	reader := c.copyFunction(vertexReader, "Geometry", inputs, true)
	emitter := c.copyFunction("current_vertex", "Geometry", outputs, false)
	w.connectAs(entry, spirv.Geometry, "Geometry", true)

	f := w.Func(entry.Func)
	for _, primitive := range &inputPrimitives {
		if hasMode(entry, primitive.mode) {
			vertices := w.Named("primitive", w.readVertices(f, reader, w.Uint(primitive.count)))
			w.parameters[vertices] = semantic{modifiers: primitive.name}
		}
	}
	w.passStream(entry, emitter)

	const maxEmitted = 1024 // scalars, from one invocation
	count := w.modeNumber(modeOf(entry, spirv.ExecutionModeOutputVertices))
	if uint64(count)*w.sharedSize(w.TypeOf(emitter.Value), map[ir.Type]uint64{}) > maxEmitted*wordSize {
		w.Unsupported(entry.Func, "a geometry shader that may emit more than %d scalars", maxEmitted)
	}
	w.attributes[entry.Func] = fmt.Sprintf("[maxvertexcount(%d)]\n", max(count, 1))
	if mode := modeOf(entry, spirv.ExecutionModeInvocations); mode != nil && w.modeNumber(mode) > 1 {
		w.attributes[entry.Func] += fmt.Sprintf("[instance(%d)]\n", w.modeNumber(mode))
	}
}

// passStream gives the stream of vertices to the entry point and to each function that emits, or calls one that does.
func (w *writer) passStream(entry *ir.Entry, emitter *ir.Func) {
	kind := "Triangle"
	switch {
	case hasMode(entry, spirv.ExecutionModeOutputPoints):
		kind = "Point"
	case hasMode(entry, spirv.ExecutionModeOutputLineStrip):
		kind = "Line"
	}
	vertex := w.TypeOf(emitter.Value)
	stream := w.NewStruct(ir.Value(vertex))
	w.SetType(stream, kind+"Stream<"+w.Type(vertex)+">")

	streams := map[ir.Value]ir.Value{} // by function
	funcs := w.ReachedFuncs(*entry)
	for _, f := range funcs {
		own := func() ir.Value {
			if streams[f.Value] == 0 {
				streams[f.Value] = w.NewParam(f, w.Pointer(spirv.StorageClassFunction, stream))
				w.Module.Name(streams[f.Value], "stream")
			}
			return streams[f.Value]
		}
		if f.Value == entry.Func {
			own()
		}
		w.Start(w.Module, f)
		for _, v := range w.Cut(0) {
			w.At = w.Pos(v)
			op := w.Op(v)
			if (op == spirv.OpEmitStreamVertex || op == spirv.OpEndStreamPrimitive) && w.fixed(w.Args(v)[0]) != 0 {
				w.Unsupported(v, "more than one stream of vertices")
			}
			switch {
			case op == spirv.OpEmitVertex || op == spirv.OpEmitStreamVertex:
				w.Spell(ir.Unknown, "$0.Append($1)", 0, own(), w.Emit(spirv.OpFunctionCall, vertex, emitter.Value))
				continue
			case op == spirv.OpEndPrimitive || op == spirv.OpEndStreamPrimitive:
				w.Spell(ir.Unknown, "$0.RestartStrip()", 0, own())
				continue
			case op == spirv.OpFunctionCall && streams[w.Args(v)[0]] != 0:
				w.SetArgs(v, append(w.Args(v), own())...)
			}
			w.Paste([]ir.Value{v})
		}
	}
}
