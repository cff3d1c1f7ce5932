package dxil

import (
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/front/d3d/dxil/bitcode"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file translates mesh and amplification shaders. DispatchMesh is an ordinary call in DXIL, but its counterpart in
// SPIR-V ends the shader. So the call only notes how many groups to start, and a wrapper starts them after the shader
// has returned.

// stageState is what starts at zero for each entry point.
type stageState struct {
	hasPatchFunction bool
	corners          int        // of a mesh's primitives
	payload          ir.Value   // the variable between an amplification and a mesh shader
	groups           ir.Value   // the variable for how many mesh groups to start
	attributes       ir.Value   // the variable for a hit's attributes
	outgoing         []ir.Value // the variables for the payloads of rays and of callable shaders
}

// maxMeshOutputs is how many vertices, and how many primitives, Direct3D allows a mesh.
const maxMeshOutputs = 256

// meshOutputs declares the most vertices and primitives that a mesh may have, and what its primitives are.
func (t *translator) meshOutputs(vertices, primitives, topology uint32) {
	const lines, triangles = 1, 2
	if max(vertices, primitives) > maxMeshOutputs || topology != lines && topology != triangles {
		t.Failf("a mesh must be of lines or triangles, with at most %d of them and of vertices", maxMeshOutputs)
	}
	t.Outputs.Count = max(vertices, 1)
	t.Patch.Count = max(primitives, 1)
	t.Mode(spirv.ExecutionModeOutputVertices, t.Outputs.Count)
	t.Mode(spirv.ExecutionModeOutputPrimitivesEXT, t.Patch.Count)
	if topology == lines {
		t.stage.corners = 2
		t.Mode(spirv.ExecutionModeOutputLinesEXT)
	} else {
		t.stage.corners = 3
		t.Mode(spirv.ExecutionModeOutputTrianglesEXT)
	}
}

// onlyVariable returns the one variable of a class that an entry point may have.
func (t *translator) onlyVariable(variable *ir.Value, class spirv.StorageClass, typ ir.Type) ir.Value {
	if *variable == 0 {
		*variable = t.NewVariable(class, typ, 0, 0)
	} else if t.pointee(*variable) != typ {
		t.Unsupportedf("an entry point has payloads or hit attributes of two types")
	}
	return *variable
}

// taskPayload returns the variable that an amplification shader passes to its mesh shaders.
func (t *translator) taskPayload(typ ir.Type) ir.Value {
	return t.onlyVariable(&t.stage.payload, spirv.StorageClassTaskPayloadWorkgroupEXT, typ)
}

// mesh translates a call if it is one of a mesh or an amplification shader.
func (t *translator) mesh(op opcode) bool {
	switch op {
	case opSetMeshOutputCounts:
		t.CheckStage(1<<d3d.Mesh, forms[op].name)
		t.Do(spirv.OpSetMeshOutputsEXT, t.u32Arg(0), t.u32Arg(1))
	case opEmitIndices:
		t.CheckStage(1<<d3d.Mesh, forms[op].name)
		which := spirv.BuiltInPrimitiveTriangleIndicesEXT
		if t.stage.corners == 2 {
			which = spirv.BuiltInPrimitiveLineIndicesEXT
		}
		typ := t.Array(t.Type(d3d.Uint, t.stage.corners), t.Uint(t.Patch.Count), 0)
		indices, _ := t.BuiltIn(which, spirv.StorageClassOutput, typ)
		t.Store(t.Access(indices, t.u32Arg(0)), t.vectorArg(1, t.stage.corners, t.U32()))
	case opGetMeshPayload:
		t.CheckStage(1<<d3d.Mesh, forms[op].name)
		if t.m.Types[t.in.Type].Kind != bitcode.Pointer {
			t.failTypes()
		}
		t.define(value{category: pointer, v: t.taskPayload(t.typeOf(t.m.Types[t.in.Type].Elem))})
	case opDispatchMesh:
		t.CheckStage(1<<d3d.Amplification, forms[op].name)
		t.Barrier(d3d.FenceThreads | d3d.FenceShared)
		if p := t.anyPointer(3); p != t.stage.payload {
			t.copyIn(t.taskPayload(t.pointee(p)), p)
		}
		t.Store(t.groupCounts(), t.vectorArg(0, 3, t.U32()))
	default:
		return false
	}
	return true
}

// groupCounts returns the variable that says how many mesh groups to start.
func (t *translator) groupCounts() ir.Value {
	typ := t.Type(d3d.Uint, 3)
	if t.stage.groups == 0 {
		t.stage.groups = t.NewVariable(spirv.StorageClassPrivate, typ, t.Zero(typ), 0)
	}
	return t.stage.groups
}

// wrapAmplification returns a function that runs an amplification shader and then starts its mesh groups, which in
// SPIR-V ends it.
func (t *translator) wrapAmplification(body *ir.Func) *ir.Func {
	main := t.EnterFunc(t.NewProcedure())
	t.Call(body)
	counts := t.Load(t.groupCounts())
	args := []ir.Value{t.Extract(counts, 0), t.Extract(counts, 1), t.Extract(counts, 2)}
	if t.stage.payload != 0 {
		args = append(args, t.stage.payload)
	}
	t.Do(spirv.OpEmitMeshTasksEXT, args...)
	return main
}
