package hlsl

import (
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The two stages of tessellation copy their vertices as a geometry shader does (vertices.go). This file has what they
// share and the domain shader, and hull.go the other.

// A domain is a kind of patch that is tessellated.
type domain struct {
	mode         spirv.ExecutionMode
	name         string
	corners      uint32
	outer, inner int // how many levels it has
}

var domains = [...]domain{
	{mode: spirv.ExecutionModeTriangles, name: "tri", corners: 3, outer: 3, inner: 1},
	{mode: spirv.ExecutionModeQuads, name: "quad", corners: 4, outer: 4, inner: 2},
	{mode: spirv.ExecutionModeIsolines, name: "isoline", corners: 2, outer: 2},
}

const unstatedPatch = "a %v shader that does not state its domain, spacing and winding"

func (w *writer) domainOf(entry *ir.Entry) domain {
	for _, d := range &domains {
		if hasMode(entry, d.mode) {
			return d
		}
	}
	w.Unsupported(entry.Func, unstatedPatch, spirv.StageOf(entry.Model))
	return domain{}
}

// maxPatchVertices is also the length of an array of vertices whose source leaves that to the pipeline.
const maxPatchVertices = 32

// A patchSize is how many control points a stage takes.
type patchSize struct {
	text  string // a number, or a macro
	value ir.Value
}

// patchSizeOf returns the length of some arrays of inputs. Where the source does not tell it, it is a macro, whose
// default is a likely number or as many as the code needs. Direct3D makes no pipeline whose stages disagree about it.
func (c *vertexCopier) patchSizeOf(inputs []ir.Value, likely uint32) patchSize {
	for _, v := range inputs {
		if t, _ := c.Pointee(c.TypeOf(v)); c.length(t) < maxPatchVertices {
			return patchSize{text: fmt.Sprint(c.length(t)), value: c.Uint(c.length(t))}
		}
		likely = max(likely, c.reach[v])
	}
	name := c.Snippet("INPUT_CONTROL_POINTS", func(name string) {
		c.Printf("#ifndef %[1]s\n#define %[1]s %d\n#endif\n", name, min(likely, maxPatchVertices))
	})
	value := c.NewSpecConstant(c.U32(), uint64(likely), 0)
	c.SetName(value, name)
	return patchSize{text: name, value: value}
}

// takePatch makes a function start by copying the control points, which it takes as its first parameter.
func (c *vertexCopier) takePatch(f, reader *ir.Func, kind string, size patchSize) {
	patch := c.readVertices(f, reader, size.value)
	c.Module.Name(patch, "patch")
	c.parameters[patch] = semantic{typeName: kind + "<" + c.Type(c.TypeOf(reader.Params[0])) + ", " + size.text + ">"}
}

// patchVariables returns the inputs or the outputs that a whole patch has once. Direct3D wants the levels of
// tessellation among them in both stages, so it adds those that the code does not use.
func (c *vertexCopier) patchVariables(variables []ir.Value, class spirv.StorageClass) []ir.Value {
	variables = only(variables, func(v ir.Value) bool { return c.ClassOf(v) == class && c.isPerPatch(v) })
	add := func(builtIn spirv.BuiltIn, name string, length uint32) {
		if !slices.ContainsFunc(variables, func(v ir.Value) bool { return c.isBuiltIn(v, builtIn) }) {
			v := c.NewVariable(class, c.Array(c.F32(), c.Uint(length), 0), 0, 0)
			c.Module.Name(v, name)
			c.Decorate(v, spirv.DecorationBuiltIn, uint32(builtIn))
			variables = append(variables, v)
		}
	}
	add(spirv.BuiltInTessLevelOuter, "outer_levels", 4)
	add(spirv.BuiltInTessLevelInner, "inner_levels", 2)
	return variables
}

// levelCount returns how many of a variable's elements the domain has, if it holds levels of tessellation.
func (c *vertexCopier) levelCount(v ir.Value) (count int, ok bool) {
	if c.isBuiltIn(v, spirv.BuiltInTessLevelOuter) {
		return c.domain.outer, true
	}
	return c.domain.inner, c.isBuiltIn(v, spirv.BuiltInTessLevelInner)
}

// setPatchVertices makes a function start by setting that built-in, if the code uses it.
func (c *vertexCopier) setPatchVertices(f *ir.Func, variables []ir.Value, size patchSize) {
	for _, v := range variables {
		if c.isBuiltIn(v, spirv.BuiltInPatchVertices) {
			t := c.makePrivate(v)
			c.prepend(f, func() { c.Store(v, c.Bitcast(t, size.value)) })
		}
	}
}

func (w *writer) connectDomain(entry *ir.Entry) {
	c, variables := w.newVertexCopier(entry)
	c.domain = w.domainOf(entry)
	inputs := only(variables, func(v ir.Value) bool { return w.isPerVertex(v, spirv.StorageClassInput) })
	likely := c.domain.corners
	if mode := modeOf(entry, spirv.ExecutionModeOutputVertices); mode != nil {
		likely = w.modeNumber(mode)
	}
	size := c.patchSizeOf(inputs, likely)
	perPatch := c.patchVariables(variables, spirv.StorageClassInput)
	patchReader := c.copyFunction("read_patch", "DomainPatch", perPatch, false)
	reader := c.copyFunction(vertexReader, "Domain", inputs, true)

	f := w.Func(entry.Func)
	c.setPatchVertices(f, variables, size)
	w.connectAs(entry, spirv.TessEval, "Domain", true)
	constants := w.NewParam(f, w.TypeOf(patchReader.Params[0]))
	w.Module.Name(constants, "constants")
	w.prepend(f, func() { w.Emit(spirv.OpFunctionCall, w.Void(), patchReader.Value, constants) })
	c.takePatch(f, reader, "const OutputPatch", size)
	w.attributes[entry.Func] = w.hullAttributes(entry) + fmt.Sprintf("[domain(%q)]\n", c.domain.name)
}

// hullAttributes returns what the source of a domain shader says about spacing and winding. Direct3D takes those from
// the hull shader, and its compilers refuse them here. A compiler for Vulkan may need them.
func (w *writer) hullAttributes(entry *ir.Entry) string {
	if !statesSpacingAndWinding(entry) {
		return ""
	}
	attributes := fmt.Sprintf("[partitioning(%q)] [outputtopology(%q)]\n", partitioning(entry), topology(entry))
	if w.model.isForFXC() {
		return "// The hull shader must have " + attributes
	}
	return "#ifndef __hlsl_dx_compiler // For DXC, the hull shader must have these.\n" + attributes + "#endif\n"
}
