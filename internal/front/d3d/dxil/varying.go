package dxil

import (
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file translates the calls on inputs and outputs. Each names one scalar, by the ID of an element in a signature,
// a row and a column. The row may be chosen at run time. d3d.Shader gathers such accesses into loads and stores of
// whole variables.

// The signatures.
const (
	inputs = iota
	outputs
	patch
)

// systemValues has the operations that read a system value. For a vector, the operand chooses the component.
var systemValues = [opcodeCount]d3d.System{
	opSampleIndex:              d3d.SampleIndex,
	opCoverage:                 d3d.Coverage,
	opInnerCoverage:            d3d.InnerCoverage,
	opThreadID:                 d3d.DispatchThreadID,
	opGroupID:                  d3d.GroupID,
	opThreadIDInGroup:          d3d.GroupThreadID,
	opFlattenedThreadIDInGroup: d3d.GroupIndex,
	opGSInstanceID:             d3d.GSInstanceID,
	opDomainLocation:           d3d.DomainLocation,
	opOutputControlPointID:     d3d.OutputControlPointID,
	opPrimitiveID:              d3d.PrimitiveID,
	opPrimitiveIndex:           d3d.PrimitiveID,
	opViewID:                   d3d.ViewID,
	opStartVertexLocation:      d3d.StartVertexLocation,
	opStartInstanceLocation:    d3d.StartInstanceLocation,
}

// varying translates a call if it is one on an input or an output.
func (t *translator) varying(op opcode) bool {
	switch op {
	case opLoadInput:
		t.load(inputs, t.vertex(&t.Inputs, 3), 0, 0)
	case opLoadOutputControlPoint:
		t.CheckStage(1<<d3d.Hull, forms[op].name)
		t.load(outputs, t.vertex(&t.Outputs, 3), 0, 0)
	case opLoadPatchConstant:
		t.CheckStage(1<<d3d.Hull|1<<d3d.Domain, forms[op].name)
		t.load(patch, 0, 0, 0)
	case opAttributeAtVertex:
		t.CheckStage(1<<d3d.Pixel, forms[op].name)
		t.load(inputs, t.subscript(t.args[3]), 0, 0)
	case opEvalSnapped:
		t.load(inputs, 0, spirv.GLSLInterpolateAtOffset, t.vectorArg(3, 2, t.U32()))
	case opEvalSampleIndex:
		t.load(inputs, 0, spirv.GLSLInterpolateAtSample, t.u32Arg(3))
	case opEvalCentroid:
		t.load(inputs, 0, spirv.GLSLInterpolateAtCentroid, 0)
	case opStoreOutput:
		t.CheckStage(d3d.AllStages&^(d3d.GroupStages|d3d.RayStages), forms[op].name)
		t.output(outputs, 0)
	case opStorePatchConstant:
		t.CheckStage(1<<d3d.Hull, forms[op].name)
		t.output(patch, 0)
	case opStoreVertexOutput, opStorePrimitiveOutput:
		t.CheckStage(1<<d3d.Mesh, forms[op].name)
		t.output(outputs+int(op-opStoreVertexOutput), t.u32Arg(4))
	case opEmitStream, opCutStream, opEmitThenCutStream:
		stream := uint32(t.constArg(0, d3d.Streams))
		if op != opCutStream {
			t.EmitVertex(stream)
		}
		if op != opEmitStream {
			t.EndStrip(stream)
		}
	case opDiscard:
		t.Discard(t.boolArg(0))
	case opIsHelperLane:
		t.result(t.isHelper())
	case opCycleCounterLegacy:
		clock := t.Clock()
		t.results(2, func(i int) ir.Value { return t.Extract(clock, i) })
	default:
		if systemValues[op] == 0 {
			return false
		}
		component := 0
		if len(t.args) > 0 {
			component = t.constArg(0, 3)
		}
		t.result(t.fromLane(t.typeOf(t.in.Type), t.Input(systemValues[op])[component]))
	}
	return true
}

// isHelper returns whether this lane is a helper, which only a pixel shader's can be.
func (t *translator) isHelper() ir.Value {
	if t.Stage != d3d.Pixel {
		return t.Const(t.Bool(), 0)
	}
	return t.Emit(spirv.OpIsHelperInvocationEXT, t.Bool())
}

// vertex returns the operand that chooses a vertex, or 0 if the signature has only one.
func (t *translator) vertex(g *d3d.Signature, i int) ir.Value {
	if g.Count == 0 || t.isUndef(i) {
		return 0
	}
	return t.u32Arg(i)
}

// rows returns what the first three operands name: the rows that it may be, an index among them unless there is only
// one, and a component.
func (t *translator) rows(which int) (rows []d3d.Element, index ir.Value, component int) {
	span := t.elements[which][t.constArg(0, uint64(len(t.elements[which])))]
	all := t.signature(which).Elements
	if int(span.first+span.count) > len(all) {
		t.Failf("%s shaders do not have this signature", t.Stage)
	}
	rows = all[span.first:][:span.count]
	component = rows[0].First() + t.constArg(2, uint64(rows[0].Components()))
	if len(rows) == 1 {
		return rows, 0, component
	}
	index = t.u32Arg(1)
	if n, ok := t.Known(index); ok && n < uint64(len(rows)) {
		return rows[n : n+1], 0, component
	}
	return rows, index, component
}

// load reads an input, or with an operation evaluates it somewhere.
func (t *translator) load(which int, vertex ir.Value, evaluate spirv.Op, where ir.Value) {
	rows, index, component := t.rows(which)
	read := func(i int) d3d.Lanes {
		if evaluate != 0 {
			return t.Evaluate(&rows[i], 1<<component, evaluate, where)
		}
		return t.Read(&rows[i], 1<<component, vertex)
	}
	var lanes d3d.Lanes
	if index == 0 {
		lanes = read(0)
	} else {
		lanes = t.SelectRegister(index, len(rows), 1<<component, read)
	}
	t.result(t.fromLane(t.typeOf(t.in.Type), lanes[component]))
}

// output writes the fourth operand to an output.
func (t *translator) output(which int, vertex ir.Value) {
	rows, index, component := t.rows(which)
	var lanes d3d.Lanes
	lanes[component] = t.toLane(t.operand(3), rows[0].Kind)
	write := func(i int) { t.Write(&rows[i], &lanes, 1<<component, vertex) }
	if index == 0 {
		write(0)
	} else {
		t.SwitchOnRegister(index, len(rows), write)
	}
}
