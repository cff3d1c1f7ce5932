package maxwell

import (
	"fmt"

	rc "github.com/spindle-gpu/spindle/recompiler"
)

// This file translates a stage's inputs and outputs. The hardware has them in a space of addresses, with a word for
// each component: a[0x70] is the position's x, and a[0x94] is the y of generic attribute 1. An address in a register is
// not known until run time, so such an access chooses among all the attributes that the header marks as used.

// An attributeRange is the addresses of the components of one attribute.
type attributeRange struct {
	first, count uint32
	name         rc.Name
}

const (
	genericAddress = 0x80
	patchAddress   = 0x20
	genericWords   = 4 * rc.MaxLocations
)

var (
	vertexAttributes = []attributeRange{
		{genericAddress, genericWords, rc.Generic},
		{0x70, 4, rc.Position},
		{0x60, 1, rc.PrimitiveID},
		{0x64, 1, rc.Layer},
		{0x68, 1, rc.Viewport},
		{0x6c, 1, rc.PointSize},
		{0x2c0, 8, rc.Distance},
		{0x2e0, 2, rc.PointCoord},
		{0x2f0, 2, rc.TessCoord},
		{0x2f8, 1, rc.Instance},
		{0x2fc, 1, rc.VertexIndex},
		{0x3fc, 1, rc.FrontFacing},
	}
	patchAttributes = []attributeRange{
		{0, 4, rc.OuterLevel},
		{0x10, 2, rc.InnerLevel},
		{patchAddress, genericWords, rc.Patch},
	}
)

// attributeAt returns the attribute at an address.
func (t *translator) attributeAt(address uint32, isPatch bool) rc.Attribute {
	ranges := vertexAttributes
	if isPatch {
		ranges = patchAttributes
	}
	for _, r := range ranges {
		if component := (address - r.first) / 4; component < r.count {
			return rc.Attribute{Name: r.name, Component: int(component)}
		}
	}
	t.refuse(fmt.Sprintf("the attribute at %#x", address))
	return rc.Attribute{}
}

// indexable appends the addresses that an access through a register may be to: those of the generic attributes and the
// distances that the header marks.
func (t *translator) indexable(list []uint32, isOutput, isPatch bool) []uint32 {
	t.refuseIf(t.program.header == nil, "an attribute in a compute shader")
	if isPatch {
		return t.indexableInPatch(list)
	}
	marks := readAttributes
	if isOutput {
		marks = writtenAttributes
	}
	for _, r := range vertexAttributes {
		if r.name != rc.Generic && r.name != rc.Distance {
			continue
		}
		for i := range int(r.count) {
			address := r.first + 4*uint32(i)
			isMarked := false
			switch {
			case t.config.Stage != rc.Fragment:
				isMarked = t.program.header.has(marks + int(address/4))
			case r.name == rc.Generic:
				isMarked = t.program.header.bits(interpolations+2*i, 2) != 0
			default:
				isMarked = t.program.header.has(fragmentDistances + i)
			}
			if isMarked {
				list = append(list, address)
			}
		}
	}
	return list
}

// indexableInPatch has no marks to go by. It takes all from the instruction's address on, as far as the register is
// known to reach and, in a control shader, as far as the header counts.
func (t *translator) indexableInPatch(list []uint32) []uint32 {
	first := t.attributeAddress() &^ 3
	end := uint32(patchAddress + 4*genericWords)
	if t.config.Stage == rc.TessControl {
		end = min(end, 4*uint32(t.program.header.bits(patchWords, 8)))
	}
	if index := t.factAt(fieldA); index.kind == bounded && index.most < end {
		end = min(end, first+index.most+4*t.attributeWords())
	}
	for address := first; address < end; address += 4 {
		if address < patchAddress-8 || address >= patchAddress { // Two words after the levels are not used.
			list = append(list, address)
		}
	}
	return list
}

// readAttribute returns the word that an ALD finds at an address. Operand C says of which vertex.
func (t *translator) readAttribute(address uint32) rc.Value {
	a := t.attributeAt(address, t.bit(patchBit))
	stage := t.config.Stage
	isOutput := t.bit(outputBit) && stage != rc.TessEval // There it is the control shader's.
	switch a.Name {
	case rc.Generic, rc.Position, rc.PointSize, rc.Distance:
		readsPrimitive := !isOutput && (stage == rc.TessEval || stage == rc.Geometry)
		if stage == rc.TessControl || readsPrimitive {
			a.Vertex = t.register(fieldC)
		}
	}
	if isOutput {
		return t.Bitcast(rc.U32, t.Output(a))
	}
	return t.input(a)
}

// input returns the bits of an input. A Bool is all ones.
func (t *translator) input(a rc.Attribute) rc.Value {
	v := t.Input(a)
	if v.Type() == rc.Bool {
		return t.wordIf(v, allOnes)
	}
	return t.Bitcast(rc.U32, v)
}

// ald loads attributes.
func (t *translator) ald() {
	var values [4]rc.Value
	n := t.attributeWords()
	for i := range n {
		address := t.attributeAddress() + 4*i
		if t.registerNumber(fieldA) == rz {
			values[i] = t.readAttribute(address)
		} else {
			index := t.displaced(int32(address))
			candidates := t.indexable(make([]uint32, 0, 2*genericWords), t.bit(outputBit), t.bit(patchBit))
			values[i] = t.Choose(rc.U32, index, candidates, t.readAttribute)
		}
	}
	t.results(values[:n])
}

// ast stores attributes.
func (t *translator) ast() {
	n := t.attributeWords()
	values := t.sourceWords(int(n))
	if t.registerNumber(fieldA) == rz {
		for i := range n {
			t.writeAttribute(t.attributeAt(t.attributeAddress()+4*i, t.bit(patchBit)), values[i])
		}
		return
	}
	candidates := t.indexable(make([]uint32, 0, 2*genericWords), true, t.bit(patchBit))
	for i, v := range values[:n] {
		index := t.displaced(int32(t.attributeAddress()) + 4*int32(i))
		for _, candidate := range candidates {
			t.When(t.Compare(rc.Equal, index, t.Uint(candidate)), func() {
				t.writeAttribute(t.attributeAt(candidate, t.bit(patchBit)), v)
			})
		}
	}
}

// writeAttribute sets an output to the bits of a word.
func (t *translator) writeAttribute(a rc.Attribute, v rc.Value) {
	switch a.Name {
	case rc.PrimitiveID, rc.Layer, rc.Viewport, rc.SampleMask:
		t.SetOutput(a, v)
	default:
		t.SetOutput(a, t.Bitcast(rc.F32, v))
	}
}

// al2p gives the place of an attribute, which here is its address.
func (t *translator) al2p() {
	t.result(t.displaced(t.signed(20, 11)))
	t.setPredicateAt(44, t.boolean(true))
}

// isberd gives the place of a primitive's vertex, which here is its number: SR_INVOCATION_INFO puts every primitive
// first.
func (t *translator) isberd() {
	t.refuseIf(t.field(31, 4) != 0, "reading the buffer between stages")
	t.result(t.a())
}

// ipa interpolates an input of a fragment shader.
func (t *translator) ipa() {
	t.refuseIf(t.config.Stage != rc.Fragment, "interpolation outside a fragment shader")
	var v rc.Value
	if t.bit(38) { // .IDX: the address is in A.
		candidates := t.indexable(make([]uint32, 0, 2*genericWords), false, false)
		v = t.Choose(rc.F32, t.a(), candidates, t.interpolate)
	} else {
		v = t.interpolate(t.field(28, 10))
	}
	t.result(t.applyIf(rc.Saturate, 51, v))
}

// interpolate reads an attribute. With perspective, the hardware gives it times the w of the position. The code divides
// by that, which the recompiler notices.
func (t *translator) interpolate(address uint32) rc.Value {
	const multiply, constant, shadeControl = 1, 2, 3
	const centroid, offset = 1, 2
	a := t.attributeAt(address, false)
	mode := t.field(54, 2)
	where := t.field(52, 2)
	t.refuseIf(where > offset, reserved)
	a.Centroid = a.Name == rc.Generic && where == centroid
	if a.Name == rc.Generic && where == offset {
		for i := range a.Offset {
			fixed := t.bitsOf(rc.I32, t.register(fieldC), 16*uint32(i), 16) // in 4096ths of a pixel
			a.Offset[i] = t.Op(rc.Mul, t.Convert(rc.F32, fixed), t.Float(rc.F32, 1.0/4096))
		}
	}
	v := t.Bitcast(rc.F32, t.input(a))
	if a.Name == rc.Generic && mode != constant && t.config.Interpolation[a.Component] == rc.Perspective {
		v = t.Op(rc.Mul, v, t.Input(rc.Attribute{Name: rc.Position, Component: 3}))
	}
	if mode == multiply || mode == shadeControl {
		v = t.Op(rc.Mul, v, t.getAs(rc.F32, t.registerNumber(fieldB)))
	}
	return v
}

// writeFragment takes the outputs from the registers, where they lie packed when the shader ends.
func (t *translator) writeFragment() {
	const targets = 8
	r := uint32(0)
	for i := range 4 * targets {
		if t.program.header.has(colourTargets + i) {
			t.writeAttribute(rc.Attribute{Name: rc.Generic, Component: i}, t.get(r))
			r++
		}
	}
	if t.program.header.has(writesSampleMask) {
		t.writeAttribute(rc.Attribute{Name: rc.SampleMask}, t.get(r))
	}
	if t.program.header.has(writesDepth) {
		t.writeAttribute(rc.Attribute{Name: rc.Depth}, t.get(r+1))
	}
}

// out emits a vertex, ends a strip, or both, in stream B. It passes along a place in the output buffer, which nothing
// here needs.
func (t *translator) out() {
	const streams = 4
	act := func(stream int) {
		if t.bit(39) {
			t.Emit(stream)
		}
		if t.bit(40) {
			t.Cut(stream)
		}
	}
	chosen := t.b()
	if stream, isKnown := t.Known(chosen); isKnown {
		act(int(stream % streams))
	} else {
		for stream := range streams {
			isChosen := t.Compare(rc.Equal, t.opImm(rc.And, chosen, streams-1), t.Uint(uint32(stream)))
			t.When(isChosen, func() { act(stream) })
		}
	}
	t.result(t.Uint(0))
}

// pixld reads the coverage mask, or the index of the sample.
func (t *translator) pixld() {
	name := [8]rc.Name{1: rc.SampleMask, 5: rc.SampleID}[t.field(31, 3)]
	t.refuseIf(name == 0 || t.field(45, 3) != pt, "this property of a pixel")
	t.result(t.Input(rc.Attribute{Name: name}))
}

// The system registers.
const (
	srLane           = 0x00
	srPrimitive      = 0x10
	srInvocation     = 0x11
	srYDirection     = 0x12
	srHelper         = 0x13
	srInvocationInfo = 0x1d
	srScaleXY        = 0x1e
	srScaleZ         = 0x1f
	srThread         = 0x20
	srThreadX        = 0x21
	srGroupX         = 0x25
	srEqualMask      = 0x38
)

// systemRegisters has their names, for listings.
var systemRegisters = [256]string{
	srLane: "LANEID", srPrimitive: "PRIM_TYPE", "INVOCATION_ID", "Y_DIRECTION", "THREAD_KILL",
	srInvocationInfo: "INVOCATION_INFO", "WSCALEFACTOR_XY", "WSCALEFACTOR_Z", "TID", "TID.X", "TID.Y", "TID.Z",
	srGroupX: "CTAID.X", "CTAID.Y", "CTAID.Z",
	srEqualMask: "EQMASK", "LTMASK", "LEMASK", "GTMASK", "GEMASK",
	0x50: "CLOCKLO", "CLOCKHI",
}

// s2r reads a system register.
func (t *translator) s2r() { t.result(t.systemRegister(t.field(20, 8))) }

func (t *translator) systemRegister(n uint32) rc.Value {
	input := func(name rc.Name, component uint32) rc.Value {
		return t.input(rc.Attribute{Name: name, Component: int(component)})
	}
	switch n {
	case srLane:
		// The code finds its patch's first lane by subtracting the invocation from this.
		if t.config.Stage == rc.TessControl {
			return input(rc.InvocationID, 0)
		}
		return input(rc.Lane, 0)
	case srPrimitive:
		return t.opImm(rc.ShiftLeft, input(rc.PatchVertices, 0), 8)
	case srInvocation:
		return input(rc.InvocationID, 0)
	case srYDirection:
		return input(rc.YDirection, 0)
	case srHelper:
		return input(rc.Helper, 0)
	case srInvocationInfo:
		return t.Uint(0)
	case srScaleXY, srScaleZ:
		return t.Float(rc.F32, 1)
	case srThread:
		xy := t.Op(rc.Or, input(rc.LocalID, 0), t.opImm(rc.ShiftLeft, input(rc.LocalID, 1), 16))
		return t.Op(rc.Or, xy, t.opImm(rc.ShiftLeft, input(rc.LocalID, 2), 26))
	case srThreadX, srThreadX + 1, srThreadX + 2:
		return input(rc.LocalID, n-srThreadX)
	case srGroupX, srGroupX + 1, srGroupX + 2:
		return input(rc.WorkgroupID, n-srGroupX)
	}
	masks := [...]rc.Condition{rc.Equal, rc.Less, rc.Less | rc.Equal, rc.Greater, rc.Greater | rc.Equal}
	t.refuseIf(n-srEqualMask >= uint32(len(masks)), "this system register")
	return t.LaneMask(masks[n-srEqualMask])
}

// The modifiers of ALD and AST.
const (
	patchBit  = 31
	outputBit = 32
)

// attributeAddress returns the address that an ALD or an AST names, to which A is added.
func (t *translator) attributeAddress() uint32 { return t.field(20, 10) }

// attributeWords returns how many words an ALD or an AST moves.
func (t *translator) attributeWords() uint32 { return t.field(47, 2) + 1 }
