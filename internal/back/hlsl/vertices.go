package hlsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A stage that sees whole primitives has an array for each input, and HLSL has one array of structures. So those
// variables become static, and a function of their own copies one vertex to them. Another makes a vertex
// of the outputs:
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

// vertexReader is the name of the first.
const vertexReader = "read_vertex"

// A vertexCopier makes such a function.
type vertexCopier struct {
	*writer
	stage  spirv.Stage
	domain domain // of a stage of tessellation

	used     map[ir.Value]uint64 // for each input and output that the code uses, a bit for each member that it may
	reach    map[ir.Value]uint32 // for each array of them, one more than the largest constant index
	isOutput map[ir.Value]bool   // whether a variable was one before it became private
}

func (w *writer) newVertexCopier(entry *ir.Entry) (c vertexCopier, variables []ir.Value) {
	w.checkPointSize(entry)
	c = vertexCopier{
		writer:   w,
		stage:    spirv.StageOf(entry.Model),
		used:     map[ir.Value]uint64{},
		reach:    map[ir.Value]uint32{},
		isOutput: map[ir.Value]bool{},
	}
	funcs, variables := w.Reach(*entry)
	for _, f := range funcs {
		for _, v := range f.Body {
			c.noteUses(v)
		}
	}
	return c, variables
}

func (c *vertexCopier) noteUses(v ir.Value) {
	args := c.Args(v)
	if c.Op(v) == spirv.OpAccessChain {
		if index, isKnown := c.Known(args[1]); isKnown {
			c.reach[args[0]] = max(c.reach[args[0]], uint32(index)+1)
		}
		return
	}
	for _, a := range args {
		if a.IsLit() || c.TypeOp(c.TypeOf(a)) != spirv.OpTypePointer {
			continue
		}
		if member, ok := c.memberOf(a); ok {
			c.used[c.Root(a)] |= 1 << min(member, 63)
		} else {
			c.used[c.Root(a)] = ^uint64(0)
		}
	}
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
	return w.Index.Has(v, spirv.DecorationPatch) ||
		w.isBuiltIn(v, spirv.BuiltInTessLevelOuter) || w.isBuiltIn(v, spirv.BuiltInTessLevelInner)
}

// only returns the variables that pass a test.
func only(variables []ir.Value, test func(ir.Value) bool) []ir.Value {
	return slices.DeleteFunc(slices.Clone(variables), func(v ir.Value) bool { return !test(v) })
}

// makePrivate turns an input or an output into a private variable, and returns the type that it holds.
func (w *writer) makePrivate(v ir.Value) ir.Type {
	t, _ := w.Pointee(w.TypeOf(v))
	private := w.Pointer(spirv.StorageClassPrivate, t)
	w.Inst(v).Type = private
	return t
}

// copyFunction adds a function that takes a structure and copies it to some inputs, or that returns one of some
// outputs. If the variables are arrays of vertices, it takes an index last. The variables become private.
func (c *vertexCopier) copyFunction(name, prefix string, variables []ir.Value, areArrays bool) *ir.Func {
	f := c.NewFunc(c.Void(), c.At)
	c.Module.Name(f.Value, name)
	var path []ir.Value
	if areArrays {
		path = append(path, c.Named("i", c.NewParam(f, c.U32())))
	}
	copier := ir.Entry{Func: f.Value}
	c.Start(c.Module, f)
	for _, v := range variables {
		copier.Variables = append(copier.Variables, c.copyVariable(v, path)...)
	}
	c.Finish()
	c.connectAs(&copier, c.stage, prefix, false)

	// HLSL has no vertex that holds nothing, and the stages beside this one have at least a position in theirs.
	isEmpty := len(f.Params) == len(path) && c.TypeOf(f.Value) == c.Void()
	if isEmpty {
		position := []text.StageItem{{Name: "position", Type: c.Vector(c.F32(), 4)}}
		vertex := c.signature(prefix+"Vertex", position, []semantic{{name: "SV_Position"}})
		if name == vertexReader {
			c.Named("inputs", c.NewParam(f, vertex))
		} else {
			c.Inst(f.Value).Type = vertex
			c.Cut(0)
			c.Do(spirv.OpReturnValue, c.Zero(vertex))
		}
	}
	slices.Reverse(f.Params)
	return f
}

// copyVariable copies between a variable, or the element that a path leads to, and a twin of it, which it returns if
// HLSL has it. Of a block it copies the members that are used.
func (c *vertexCopier) copyVariable(v ir.Value, path []ir.Value) []ir.Value {
	class := c.ClassOf(v)
	c.isOutput[v] = class == spirv.StorageClassOutput
	t := c.makePrivate(v)
	if len(path) > 0 {
		t = c.Part(t, 0)
	}
	levels, areLevels := c.levelCount(v)
	switch {
	case areLevels && levels == 0:
		return nil
	case areLevels && levels == 1:
		t = c.F32()
		path = []ir.Value{c.Uint(0)}
	case areLevels:
		t = c.Array(c.F32(), c.Uint(uint32(levels)), 0)
	}

	twin := c.NewVariable(class, t, 0, c.Pos(v))
	c.Module.Name(twin, c.Index.NameOf(v))
	if c.Index.NameOf(v) == "" {
		c.Module.Name(v, "vertex")
	}
	for _, d := range slices.Collect(c.Index.Decorations(v)) {
		c.Decorate(twin, d.Kind, d.Arg)
	}
	switch isBlock := c.TypeOp(t) == spirv.OpTypeStruct; {
	case isBlock || levels > 1 && areLevels:
		for i := range c.Parts(t) {
			if areLevels || c.used[v]&(1<<min(i, 63)) != 0 {
				member := c.Uint(uint32(i))
				c.copyPart(c.Access(v, append(slices.Clip(path), member)...), c.Access(twin, member))
			}
		}
	case areLevels || c.used[v] != 0:
		c.copyPart(c.Access(v, path...), twin)
	}
	return []ir.Value{twin}
}

func (c *vertexCopier) copyPart(own, twin ir.Value) {
	isInput := c.ClassOf(twin) == spirv.StorageClassInput
	switch {
	case c.isPointSize(twin) && isInput:
		c.Store(own, c.Number(c.F32(), 1))
	case c.isPointSize(twin):
	case isInput:
		c.Store(own, c.Load(twin))
	default:
		c.Store(twin, c.Load(own))
	}
}

// readVertices makes a function start by copying some vertices, and returns its first parameter, which holds them.
func (w *writer) readVertices(f, reader *ir.Func, count ir.Value) ir.Value {
	array := w.Array(w.TypeOf(reader.Params[0]), count, 0)
	vertices := w.NewParam(f, w.Pointer(spirv.StorageClassFunction, array))
	f.Params = slices.Insert(f.Params[:len(f.Params)-1], 0, vertices)
	w.prepend(f, func() {
		w.Count(w.Uint(0), count, w.Uint(1), func(i ir.Value) {
			w.Emit(spirv.OpFunctionCall, w.Void(), reader.Value, w.Load(w.Access(vertices, i)), w.Named("i", i))
		})
	})
	return vertices
}

// prepend makes a function start with the code that add adds.
func (w *writer) prepend(f *ir.Func, add func()) {
	w.Start(w.Module, f)
	code := w.Cut(0)
	add()
	w.Paste(code)
}
