package hlsl

import (
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A stage that sees whole primitives has an array for each input, and HLSL has one array of structures. So those
// variables become static, and a function of their own copies one vertex to them. Another makes a vertex of the outputs:
//
//	static float3 normal[3];
//	void read_vertex(GeometryInput inputs, uint i) { normal[i] = inputs.normal; }
//	GeometryOutput current_vertex() { ... }
//
//	void main(triangle GeometryInput primitive[3], inout LineStream<GeometryOutput> stream) {
//	    for (uint i = 0u; i < 3u; i++) { read_vertex(primitive[i], i); }
//	    ...
//	    stream.Append(current_vertex());
//
// Each of the two functions is connected like an entry point, to twins of the variables that hold one vertex.

// A vertexCopier makes such a function.
type vertexCopier struct {
	*writer
	stage spirv.Stage
	used  map[ir.Value]uint64 // for each input and output that the code uses, a bit for each member that it may
}

func (w *writer) newVertexCopier(entry *ir.Entry) (c vertexCopier, variables []ir.Value) {
	w.checkPointSize(entry)
	c = vertexCopier{writer: w, stage: spirv.StageOf(entry.Model), used: map[ir.Value]uint64{}}
	funcs, variables := w.Reach(*entry)
	for _, f := range funcs {
		for _, v := range f.Body {
			for _, a := range w.Args(v) {
				if a.IsLit() || w.Op(v) == spirv.OpAccessChain || w.TypeOp(w.TypeOf(a)) != spirv.OpTypePointer {
					continue
				}
				if member, ok := w.memberOf(a); ok {
					c.used[w.Root(a)] |= 1 << min(member, 63)
				} else {
					c.used[w.Root(a)] = ^uint64(0)
				}
			}
		}
	}
	return c, variables
}

// isPerVertex reports whether a variable of some class is an array with an element for each vertex.
func (w *writer) isPerVertex(v ir.Value, class spirv.StorageClass) bool {
	t, own := w.Pointee(w.TypeOf(v))
	return own == class && w.IsArray(t) && !w.isPerPatch(v)
}

func (w *writer) isPerPatch(v ir.Value) bool {
	t, _ := w.Pointee(w.TypeOf(v))
	for d := range w.Index.Decorations(ir.Value(w.Element(t))) {
		if d.Kind == spirv.DecorationPatch {
			return true
		}
	}
	return w.Index.Has(v, spirv.DecorationPatch)
}

// only returns the variables that pass a test.
func only(variables []ir.Value, test func(ir.Value) bool) []ir.Value {
	return slices.DeleteFunc(slices.Clone(variables), func(v ir.Value) bool { return !test(v) })
}

// copyFunction adds a function that takes a structure and copies it to some inputs, or that returns one of some
// outputs. If the variables are arrays of vertices, it takes an index last. The variables become private.
func (c *vertexCopier) copyFunction(name, prefix string, variables []ir.Value, areArrays bool) *ir.Func {
	f := c.NewFunc(c.Void(), c.At)
	c.Module.Name(f.Value, name)
	var path []ir.Value
	if areArrays {
		path = append(path, c.NewParam(f, c.U32()))
		c.Module.Name(path[0], "i")
	}
	copier := ir.Entry{Func: f.Value}
	c.Start(c.Module, f)
	for _, v := range variables {
		t, class := c.Pointee(c.TypeOf(v))
		private := c.Pointer(spirv.StorageClassPrivate, t)
		c.Inst(v).Type = private
		if areArrays {
			t = c.Part(t, 0)
		}
		twin := c.NewVariable(class, t, 0, c.Pos(v))
		c.Module.Name(twin, c.Index.NameOf(v))
		if c.Index.NameOf(v) == "" {
			c.Module.Name(v, "vertex")
		}
		for _, d := range slices.Collect(c.Index.Decorations(v)) {
			c.Decorate(twin, d.Kind, d.Arg)
		}
		copier.Variables = append(copier.Variables, twin)
		c.copyVariable(v, twin, path)
	}
	c.Finish()
	c.connectAs(&copier, c.stage, prefix)
	if areArrays {
		f.Params = append(f.Params[1:], f.Params[0])
	}
	return f
}

// copyVariable copies between a variable, or the element that a path leads to, and its twin. Of a block it copies the
// members that are used, and the position: the next stage has that whether or not this one does.
func (c *vertexCopier) copyVariable(v, twin ir.Value, path []ir.Value) {
	t, class := c.Pointee(c.TypeOf(twin))
	copyPart := func(member ...ir.Value) {
		own := c.Access(v, slices.Concat(path, member)...)
		other := c.Access(twin, member...)
		switch {
		case c.isPointSize(other) && class == spirv.StorageClassInput:
			c.Store(own, c.Number(c.F32(), 1))
		case c.isPointSize(other):
		case class == spirv.StorageClassInput:
			c.Store(own, c.Load(other))
		default:
			c.Store(other, c.Load(own))
		}
	}
	if c.TypeOp(t) != spirv.OpTypeStruct {
		if c.used[v] != 0 {
			copyPart()
		}
		return
	}
	for i := range c.Parts(t) {
		if c.used[v]&(1<<min(i, 63)) != 0 {
			copyPart(c.Uint(uint32(i)))
		}
	}
}

// readVertices makes an entry point start by copying an array of vertices, which it takes as its first parameter.
// It returns that, or 0 if the vertices hold nothing.
func (w *writer) readVertices(f, reader *ir.Func, count uint32) (vertices ir.Value) {
	vertex := w.Func(reader.Value).Params[0]
	if len(reader.Params) == 1 { // HLSL needs a structure, and each stage before has at least this in its own.
		position := text.StageItem{Name: "position", Type: w.Vector(w.F32(), 4)}
		name := structPrefixes[w.Result.EntryPoints[0].Stage] + "Input"
		vertex = w.NewParam(reader, w.signature(name, []text.StageItem{position}, []semantic{{name: "SV_Position"}}))
		slices.Reverse(reader.Params)
	}
	vertices = w.NewParam(f, w.Pointer(spirv.StorageClassFunction, w.Array(w.TypeOf(vertex), w.Uint(count), 0)))
	f.Params = slices.Insert(f.Params[:len(f.Params)-1], 0, vertices)
	w.Module.Name(vertices, "primitive")

	w.Start(w.Module, f)
	code := w.Cut(0)
	w.Count(w.Uint(0), w.Uint(count), w.Uint(1), func(i ir.Value) {
		w.Module.Name(i, "i")
		w.Emit(spirv.OpFunctionCall, w.Void(), reader.Value, w.Load(w.Access(vertices, i)), i)
	})
	w.Paste(code)
	return vertices
}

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
	reader := c.copyFunction("read_vertex", "Geometry", inputs, true)
	emitter := c.copyFunction("current_vertex", "Geometry", outputs, false)
	if w.TypeOp(w.TypeOf(emitter.Value)) == spirv.OpTypeVoid {
		w.Unsupported(entry.Func, "a geometry shader without outputs")
	}
	w.connectAs(entry, spirv.Geometry, "")

	f := w.Func(entry.Func)
	for _, primitive := range &inputPrimitives {
		if hasMode(entry, primitive.mode) {
			w.parameters[w.readVertices(f, reader, primitive.count)] = semantic{modifiers: primitive.name}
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
	funcs, _ := w.Reach(*entry)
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

func (w *writer) connectDomain(entry *ir.Entry) { w.Unsupported(entry.Func, "a tess-eval shader") }
func (w *writer) connectHull(entry *ir.Entry)   { w.Unsupported(entry.Func, "a tess-control shader") }
