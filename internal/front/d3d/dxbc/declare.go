package dxbc

import (
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// survey goes through the program once: it takes the declarations that hold for all of it, and finds the regions.
func (t *translator) survey() {
	t.startSurvey()
	for i := range t.prog.code {
		in := &t.prog.code[i]
		t.Site.Offset = t.prog.part.Offset + int(in.at)
		results := forms[in.op].results
		o := t.prog.operandsOf(in)
		for r := range results {
			if o[r].file == fileTemp {
				t.temp(&o[r])
				t.noteWrite(int32(i), o[r].values[0], o[r].mask)
			}
		}
		switch {
		case isAtomic(in.op): // An image's type depends on this, so it must be known before the first use.
			t.resource(&o[results]).Atomic = true
		case results == 0:
			t.nest(int32(i), in)
			t.declare(i, in, o)
		}
	}
	t.expectClosed()
}

// isAtomic reports whether an opcode changes a resource atomically.
func isAtomic(op opcode) bool { return ir.OpClass(operations[op].op) == ir.Atomic }

// shapes has the shapes of resources, as a declaration numbers them.
var shapes = [32]d3d.Shape{
	1: d3d.TypedBuffer, d3d.Texture1D, d3d.Texture2D, d3d.Texture2DMS, d3d.Texture3D, d3d.TextureCube,
	d3d.Texture1DArray, d3d.Texture2DArray, d3d.Texture2DMSArray, d3d.TextureCubeArray,
}

// maxShared is how many bytes one declaration of shared memory may have. Direct3D allows half as many in all.
const maxShared = 1 << 16

// declare takes an instruction if it is a declaration that holds for the whole program. Index is its place in the code.
func (t *translator) declare(index int, in *instruction, o []operand) {
	word := func() uint32 { return t.prog.after(in, 0) }
	switch in.op {
	case opDclResource, opDclUAVTyped:
		const signed, unsigned, mixed = 3, 4, 6
		r := d3d.Resource{Shape: shapes[in.control(5)], Texel: d3d.Float}
		switch word() & 15 {
		case signed:
			r.Texel = d3d.Int
		case unsigned, mixed:
			r.Texel = d3d.Uint
		}
		if in.op == opDclResource {
			r.Samples = in.samples()
		}
		t.declareResource(in, &o[0], r, 1)
	case opDclResourceRaw, opDclUAVRaw:
		t.declareResource(in, &o[0], d3d.Resource{Shape: d3d.RawBuffer}, 0)
	case opDclResourceStructured, opDclUAVStructured:
		t.declareResource(in, &o[0], d3d.Resource{Shape: d3d.StructuredBuffer, Stride: word()}, 1)
	case opDclSampler:
		t.declareResource(in, &o[0], d3d.Resource{Shape: d3d.SamplerState}, 0)
	case opDclConstantBuffer:
		rows := o[0].values[1]
		if t.prog.hasRanges() {
			rows = word()
		}
		size := d3d.RowSize * min(rows, d3d.MaxRows)
		t.declareResource(in, &o[0], d3d.Resource{Shape: d3d.ConstantBuffer, Size: size}, 1)
	case opDclTgsmRaw, opDclTgsmStructured:
		t.declareShared(in, &o[0])
	case opDclTemps:
		if word() > maxTemps {
			t.Failf("%d temporary registers are more than the limit of %d", word(), maxTemps)
		}
		for len(t.temps) < int(word()) {
			t.temps = append(t.temps, d3d.Lanes{})
			t.ssa.lastWrite = append(t.ssa.lastWrite, [4]int32{-1, -1, -1, -1})
		}
	case opCustomdata:
		if in.token>>controlShift == immediateBuffer {
			t.constants = in
			if in.size > 4*d3d.MaxRows {
				t.Failf("the immediate constant buffer has more than the limit of %d rows", d3d.MaxRows)
			}
		}
	case opLabel:
		t.labels[o[0].values[0]] = index
	case opDclInputPS, opDclInputPSSgv, opDclInputPSSiv:
		for i := range t.Inputs.Elements {
			e := &t.Inputs.Elements[i]
			if o[0].file == fileInput && e.Register == o[0].values[0] && e.Mask&o[0].mask != 0 {
				e.Interpolation = d3d.Interpolation(in.control(3))
			}
		}
	case opDclOutput:
		if system := files[o[0].file].out; system != 0 && t.Outputs.Find(system) < 0 {
			t.Outputs.Add(t.Site, d3d.Element{
				Name: system.String(), System: system, Kind: d3d.Float, Register: d3d.NoRegister, Mask: d3d.MaskX,
			})
		}
	case opDclInterface, opFcall:
		t.Unsupportedf("class linkage is not supported")
	default:
		t.declareStage(in)
	}
}

// declareShared declares a thread group's shared memory, from a size in bytes, or from a stride and a count.
func (t *translator) declareShared(in *instruction, o *operand) {
	r := d3d.Resource{Class: d3d.Shared, Shape: d3d.RawBuffer, Count: 1}
	size := uint64(t.prog.after(in, 0))
	if in.op == opDclTgsmStructured {
		r.Shape = d3d.StructuredBuffer
		r.Stride = t.prog.after(in, 0)
		size *= uint64(t.prog.after(in, 1))
	}
	if size > maxShared {
		t.Failf("%d bytes of shared memory are more than the limit of %d", size, maxShared)
	}
	r.Size = uint32(size)
	t.resources[resourceKey{file: fileShared, id: o.values[0]}] = t.Declare(r)
}

// declareStage takes an instruction if it is a declaration about the stage as a whole.
func (t *translator) declareStage(in *instruction) {
	switch in.op {
	case opDclGlobalFlags:
		t.precise = t.precise && in.token&refactoringBit == 0
		if in.token&earlyTestsBit != 0 && t.Stage == d3d.Pixel {
			t.Mode(spirv.ExecutionModeEarlyFragmentTests)
		}
	case opDclThreadGroup:
		t.Threads(t.prog.after(in, 0), t.prog.after(in, 1), t.prog.after(in, 2))
	case opDclInputPrimitive:
		t.InputPrimitive(in.control(6))
	case opDclOutputTopology:
		t.OutputTopology(in.control(6))
	case opDclMaxOutputVertexCount:
		t.MaxVertices(t.prog.after(in, 0))
	case opDclGSInstanceCount:
		t.Instances(t.prog.after(in, 0))
	case opDclInputControlPointCount:
		t.ControlPoints(&t.Inputs, in.control(6))
	case opDclOutputControlPointCount:
		t.ControlPoints(&t.Outputs, in.control(6))
	case opDclTessDomain:
		t.TessellatorDomain(in.control(2))
	case opDclTessPartitioning:
		t.Partitioning(in.control(3))
	case opDclTessOutputPrimitive:
		t.TessellatorPrimitive(in.control(3))
	case opHSDecls, opHSControlPointPhase, opHSForkPhase, opHSJoinPhase:
		t.CheckStage(1<<d3d.Hull, in.name())
	}
}

// hasRanges reports whether resources are declared as ranges in spaces, as they are from shader model 5.1.
func (p *program) hasRanges() bool { return p.major == 5 && p.minor == 1 }

// declareResource completes a resource with its class and its registers, and declares it. Space says which of the
// tokens after the operand has its register space.
func (t *translator) declareResource(in *instruction, o *operand, r d3d.Resource, space int) {
	switch o.file {
	case fileResource:
		r.Class = d3d.SRV
	case fileUAV:
		r.Class = d3d.UAV
		r.Coherent = in.token&coherentBit != 0
		r.Ordered = in.token&orderedBit != 0
	case fileConstantBuffer:
		r.Class = d3d.CBV
	case fileSampler:
		r.Class = d3d.Sampler
	default:
		t.Failf("%s cannot declare %s", in.name(), files[o.file].name)
	}
	r.Number = o.values[0]
	r.Count = 1
	if t.prog.hasRanges() {
		first := o.values[1]
		last := o.values[2]
		r.Space = t.prog.after(in, space)
		r.Number = first
		r.Count = last - first + 1
		if last < first {
			t.Failf("a range of registers ends at %d, before its start at %d", last, first)
		}
		if last == d3d.NoRegister {
			r.Count = 0
		}
	}
	t.resources[resourceKey{file: o.file, id: o.values[0]}] = t.Declare(r)
}

// declareLocal takes the declarations that hold for one phase. Whatever else comes here has been done by survey, or
// does nothing.
func (t *translator) declareLocal(in *instruction, o []operand) {
	switch in.op {
	case opDclIndexableTemp:
		a := &array{length: t.prog.after(in, 1), width: int(min(t.prog.after(in, 2), 5))}
		hasValidWidth := a.width >= 1 && a.width <= 4
		if a.length == 0 || a.length > maxTemps || !hasValidWidth {
			t.Failf("an indexable register must have 1 to %d elements of 1 to 4 components", maxTemps)
		}
		t.arrays[t.prog.after(in, 0)] = a
	case opDclIndexRange:
		_, which := t.signature(&o[0])
		first := min(o[0].values[max(o[0].dimensions, 1)-1], d3d.Registers)
		count := min(t.prog.after(in, 0), d3d.Registers)
		t.indexed[which] |= uint32((uint64(1)<<count - 1) << first)
	}
}
