package dxil

import (
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/front/d3d/dxil/bitcode"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// stageState is what starts at zero for each entry point.
type stageState struct {
	hasPatchFunction bool
	corners          int      // of a mesh's primitives
	payload          ir.Value // the variable between an amplification and a mesh shader
	groups           ir.Value // the variable for how many mesh groups to start
	attributes       ir.Value // the variable for a hit's
	outgoing         []ir.Value
}

// maxMeshOutputs is how many vertices, and how many primitives, Direct3D allows a mesh.
const maxMeshOutputs = 256

func (t *translator) meshOutputs(vertices, primitives, topology uint32) {
	if vertices > maxMeshOutputs || primitives > maxMeshOutputs || topology != 1 && topology != 2 {
		t.Failf("a mesh must be of lines or triangles, with at most %d of them and of vertices", maxMeshOutputs)
	}
	t.Outputs.Count, t.Patch.Count, t.corners = max(vertices, 1), max(primitives, 1), int(topology)+1
	t.Mode(spirv.ExecutionModeOutputVertices, t.Outputs.Count)
	t.Mode(spirv.ExecutionModeOutputPrimitivesEXT, t.Patch.Count)
	t.Mode([...]spirv.ExecutionMode{spirv.ExecutionModeOutputLinesEXT, spirv.ExecutionModeOutputTrianglesEXT}[topology-1])
}

// sole returns the one variable of a class that an entry point may have.
func (t *translator) sole(variable *ir.Value, class spirv.StorageClass, typ ir.Type) ir.Value {
	if *variable == 0 {
		*variable = t.NewVariable(class, typ, 0, 0)
	} else if t.pointee(*variable) != typ {
		t.Unsupportedf("an entry point has payloads or hit attributes of two types")
	}
	return *variable
}

func (t *translator) taskPayload(typ ir.Type) ir.Value {
	return t.sole(&t.payload, spirv.StorageClassTaskPayloadWorkgroupEXT, typ)
}

// mesh translates a call if it is one of a mesh or an amplification shader.
func (t *translator) mesh(op opcode) bool {
	switch op {
	case opSetMeshOutputCounts:
		t.CheckStage(1<<d3d.Mesh, forms[op].name)
		t.Do(spirv.OpSetMeshOutputsEXT, t.word(0), t.word(1))
	case opEmitIndices:
		t.CheckStage(1<<d3d.Mesh, forms[op].name)
		which := [...]spirv.BuiltIn{spirv.BuiltInPrimitiveLineIndicesEXT, spirv.BuiltInPrimitiveTriangleIndicesEXT}[t.corners-2]
		indices, _ := t.BuiltIn(which, spirv.StorageClassOutput, t.Array(t.Type(d3d.Uint, t.corners), t.Uint(t.Patch.Count), 0))
		t.Store(t.Access(indices, t.word(0)), t.vector(1, t.corners, t.U32()))
	case opGetMeshPayload:
		t.CheckStage(1<<d3d.Mesh, forms[op].name)
		if t.m.Types[t.in.Type].Kind != bitcode.Pointer {
			t.mistyped()
		}
		t.define(value{nature: pointer, v: t.taskPayload(t.typeOf(t.m.Types[t.in.Type].Elem))})
	case opDispatchMesh:
		t.CheckStage(1<<d3d.Amplification, forms[op].name)
		t.Barrier(d3d.FenceThreads | d3d.FenceShared)
		if p := t.anyPointer(3); p != t.payload {
			t.copyIn(t.taskPayload(t.pointee(p)), p)
		}
		t.Store(t.groupCounts(), t.vector(0, 3, t.U32()))
	default:
		return false
	}
	return true
}

func (t *translator) groupCounts() ir.Value {
	typ := t.Type(d3d.Uint, 3)
	if t.groups == 0 {
		t.groups = t.NewVariable(spirv.StorageClassPrivate, typ, t.Zero(typ), 0)
	}
	return t.groups
}

// amplify returns a function that runs an amplification shader and then starts its mesh groups, which in SPIR-V ends it.
func (t *translator) amplify(body *ir.Func) *ir.Func {
	main := t.EnterFunc(t.NewProcedure())
	t.Call(body)
	counts := t.Load(t.groupCounts())
	args := []ir.Value{t.Extract(counts, 0), t.Extract(counts, 1), t.Extract(counts, 2)}
	if t.payload != 0 {
		args = append(args, t.payload)
	}
	t.Do(spirv.OpEmitMeshTasksEXT, args...)
	return main
}
