package maxwell

import (
	"fmt"

	rc "github.com/spindle-gpu/spindle/recompiler"
)

// An attributeRange is the addresses of the components of one.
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
		{genericAddress, genericWords, rc.Generic}, {0x70, 4, rc.Position}, {0x60, 1, rc.PrimitiveID}, {0x64, 1, rc.Layer}, {0x68, 1, rc.Viewport},
		{0x6c, 1, rc.PointSize}, {0x2c0, 8, rc.Distance}, {0x2e0, 2, rc.PointCoord}, {0x2f0, 2, rc.TessCoord}, {0x2f8, 1, rc.Instance},
		{0x2fc, 1, rc.VertexIndex}, {0x3fc, 1, rc.FrontFacing},
	}
	patchAttributes = []attributeRange{{0, 4, rc.OuterLevel}, {0x10, 2, rc.InnerLevel}, {patchAddress, genericWords, rc.Patch}}
)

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
	t.refuseIf(t.header == nil, "an attribute in a compute shader")
	if isPatch {
		return t.indexableInPatch(list)
	}
	marks := [...]int{readAttributes, writtenAttributes}[oneIf(isOutput)]
	for _, r := range vertexAttributes {
		for i := 0; (r.name == rc.Generic || r.name == rc.Distance) && i < int(r.count); i++ {
			address := r.first + 4*uint32(i)
			isMarked := false
			switch {
			case t.config.Stage != rc.Fragment:
				isMarked = t.header.has(marks + int(address/4))
			case r.name == rc.Generic:
				isMarked = t.header.bits(interpolations+2*i, 2) != 0
			default:
				isMarked = t.header.has(fragmentDistances + i)
			}
			if isMarked {
				list = append(list, address)
			}
		}
	}
	return list
}

// indexableInPatch has no marks to go by. It takes all from the instruction's address on, as far as the register is known
// to reach and, in a control shader, as far as the header counts.
func (t *translator) indexableInPatch(list []uint32) []uint32 {
	first := t.field(20, 10) &^ 3
	end := uint32(patchAddress + 4*genericWords)
	if t.config.Stage == rc.TessControl {
		end = min(end, 4*uint32(t.header.bits(patchWords, 8)))
	}
	if index := t.factAt(8); index.kind == bounded && index.most < end {
		end = min(end, first+index.most+4*(t.field(47, 2)+1))
	}
	for address := first; address < end; address += 4 {
		if address < patchAddress-8 || address >= patchAddress { // Two words after the levels are not used.
			list = append(list, address)
		}
	}
	return list
}

func (t *translator) readAttribute(address uint32) rc.Value {
	a := t.attributeAt(address, t.bit(31))
	stage := t.config.Stage
	isOutput := t.bit(32) && stage != rc.TessEval // There it is the control shader's.
	switch a.Name {
	case rc.Generic, rc.Position, rc.PointSize, rc.Distance:
		if stage == rc.TessControl || !isOutput && (stage == rc.TessEval || stage == rc.Geometry) {
			a.Vertex = t.register(39)
		}
	}
	if isOutput {
		return t.Bitcast(rc.U32, t.Output(a))
	}
	return t.input(a)
}

// input returns the bits of one. A Bool is all ones.
func (t *translator) input(a rc.Attribute) rc.Value {
	v := t.Input(a)
	if v.Type() == rc.Bool {
		return t.wordOf(v, 1<<32-1)
	}
	return t.Bitcast(rc.U32, v)
}

func (t *translator) ald() {
	var values [4]rc.Value
	n := t.field(47, 2) + 1
	for i := range n {
		address := t.field(20, 10) + 4*i
		if t.field(8, 8) == rz {
			values[i] = t.readAttribute(address)
		} else {
			values[i] = t.Choose(rc.U32, t.plus(int32(address)), t.indexable(make([]uint32, 0, 2*genericWords), t.bit(32), t.bit(31)), t.readAttribute)
		}
	}
	t.results(values[:n])
}

func (t *translator) ast() {
	n := t.field(47, 2) + 1
	values := t.data(int(n))
	if t.field(8, 8) == rz {
		for i := range n {
			t.writeAttribute(t.attributeAt(t.field(20, 10)+4*i, t.bit(31)), values[i])
		}
		return
	}
	candidates := t.indexable(make([]uint32, 0, 2*genericWords), true, t.bit(31))
	for i, v := range values[:n] {
		index := t.plus(int32(t.field(20, 10)) + 4*int32(i))
		for _, candidate := range candidates {
			t.When(t.Compare(rc.Equal, index, t.Uint(candidate)), func() { t.writeAttribute(t.attributeAt(candidate, t.bit(31)), v) })
		}
	}
}

func (t *translator) writeAttribute(a rc.Attribute, v rc.Value) {
	if a.Name != rc.PrimitiveID && a.Name != rc.Layer && a.Name != rc.Viewport && a.Name != rc.SampleMask {
		v = t.Bitcast(rc.F32, v)
	}
	t.SetOutput(a, v)
}

// al2p gives the place of an attribute, which here is its address.
func (t *translator) al2p() {
	t.result(t.plus(t.signed(20, 11)))
	t.setPredicateAt(44, t.truth(true))
}

// isberd gives the place of a primitive's vertex, which here is its number: SR_INVOCATION_INFO puts every primitive first.
func (t *translator) isberd() {
	t.refuseIf(t.field(31, 4) != 0, "reading the buffer between stages")
	t.result(t.a())
}

func (t *translator) ipa() {
	t.refuseIf(t.config.Stage != rc.Fragment, "interpolation outside a fragment shader")
	var v rc.Value
	if t.bit(38) {
		v = t.Choose(rc.F32, t.a(), t.indexable(make([]uint32, 0, 2*genericWords), false, false), t.interpolate)
	} else {
		v = t.interpolate(t.field(28, 10))
	}
	t.result(t.apply(rc.Saturate, 51, v))
}

// interpolate gives an attribute with perspective times the w of the position. The code divides by that, which the
// recompiler notices.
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
			a.Offset[i] = t.Op(rc.Mul, t.Convert(rc.F32, t.bitsOf(rc.I32, t.register(39), 16*uint32(i), 16)), t.Float(rc.F32, 1.0/4096))
		}
	}
	v := t.Bitcast(rc.F32, t.input(a))
	if a.Name == rc.Generic && mode != constant && t.config.Interpolation[a.Component] == rc.Perspective {
		v = t.Op(rc.Mul, v, t.Input(rc.Attribute{Name: rc.Position, Component: 3}))
	}
	if mode == multiply || mode == shadeControl {
		v = t.Op(rc.Mul, v, t.getAs(rc.F32, t.field(20, 8)))
	}
	return v
}

// writeFragment takes the outputs from the registers, where they lie packed when the shader ends.
func (t *translator) writeFragment() {
	const targets = 8
	r := uint32(0)
	for i := range 4 * targets {
		if t.header.has(colourTargets + i) {
			t.writeAttribute(rc.Attribute{Name: rc.Generic, Component: i}, t.get(r))
			r++
		}
	}
	if t.header.has(writesSampleMask) {
		t.writeAttribute(rc.Attribute{Name: rc.SampleMask}, t.get(r))
	}
	if t.header.has(writesDepth) {
		t.writeAttribute(rc.Attribute{Name: rc.Depth}, t.get(r+1))
	}
}

// out passes along a place in the output buffer, which nothing here needs.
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
			t.When(t.Compare(rc.Equal, t.by(rc.And, chosen, streams-1), t.Uint(uint32(stream))), func() { act(stream) })
		}
	}
	t.result(t.Uint(0))
}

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

var systemRegisters = [256]string{
	srLane: "LANEID", srPrimitive: "PRIM_TYPE", "INVOCATION_ID", "Y_DIRECTION", "THREAD_KILL",
	srInvocationInfo: "INVOCATION_INFO", "WSCALEFACTOR_XY", "WSCALEFACTOR_Z", "TID", "TID.X", "TID.Y", "TID.Z",
	srGroupX: "CTAID.X", "CTAID.Y", "CTAID.Z", srEqualMask: "EQMASK", "LTMASK", "LEMASK", "GTMASK", "GEMASK", 0x50: "CLOCKLO", "CLOCKHI",
}

func (t *translator) s2r() { t.result(t.systemRegister(t.field(20, 8))) }

func (t *translator) systemRegister(n uint32) rc.Value {
	input := func(name rc.Name, component uint32) rc.Value {
		return t.input(rc.Attribute{Name: name, Component: int(component)})
	}
	switch n {
	case srLane:
		if t.config.Stage == rc.TessControl { // The code finds its patch's first lane by taking the invocation from this.
			return input(rc.InvocationID, 0)
		}
		return input(rc.Lane, 0)
	case srPrimitive:
		return t.by(rc.ShiftLeft, input(rc.PatchVertices, 0), 8)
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
		return t.Op(rc.Or, t.Op(rc.Or, input(rc.LocalID, 0), t.by(rc.ShiftLeft, input(rc.LocalID, 1), 16)), t.by(rc.ShiftLeft, input(rc.LocalID, 2), 26))
	case srThreadX, srThreadX + 1, srThreadX + 2:
		return input(rc.LocalID, n-srThreadX)
	case srGroupX, srGroupX + 1, srGroupX + 2:
		return input(rc.WorkgroupID, n-srGroupX)
	}
	masks := [...]rc.Condition{rc.Equal, rc.Less, rc.Less | rc.Equal, rc.Greater, rc.Greater | rc.Equal}
	t.refuseIf(n-srEqualMask >= uint32(len(masks)), "this system register")
	return t.LaneMask(masks[n-srEqualMask])
}
