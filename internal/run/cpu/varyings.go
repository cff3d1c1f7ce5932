package cpu

// This file gives the inputs of a shader their values, and takes its outputs. What passes from one stage to the next
// has a slot for each scalar: four for each location.

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Locations is how many the inputs of a fragment shader may have.
const Locations = 32

// A port is a part of an input or an output: a scalar or a vector with a location, or a built-in of any type.
type port struct {
	typ       ir.Type
	slot      int // of its first component
	builtIn   spirv.BuiltIn
	isBuiltIn bool

	isFlat, isLinear bool
	isSecondSource   bool
}

// ports lists those of a variable, in the order of its scalars.
func (t *translator) ports(x *variable) (ports []port) {
	location := 0
	var walk func(p port, component int)
	decorate := func(p port, target ir.Value, member int) (decorated port, component int) {
		for d := range t.index.Decorations(target) {
			if int(d.Member) != member {
				continue
			}
			switch d.Kind {
			case spirv.DecorationLocation:
				location = int(min(d.Arg, Locations))
			case spirv.DecorationComponent:
				component = int(d.Arg % 4)
			case spirv.DecorationBuiltIn:
				p.builtIn = spirv.BuiltIn(d.Arg)
				p.isBuiltIn = true
			case spirv.DecorationFlat, spirv.DecorationPerPrimitiveEXT:
				p.isFlat = true
			case spirv.DecorationNoPerspective:
				p.isLinear = true
			case spirv.DecorationIndex:
				p.isSecondSource = d.Arg != 0
			case spirv.DecorationPerVertexKHR:
				refuse("inputs that are not interpolated, for each vertex")
			}
		}
		return p, component
	}
	walk = func(p port, component int) {
		t.grow(1)
		whole := p.typ
		switch op := t.TypeOp(whole); {
		case p.isBuiltIn:
			ports = append(ports, p)
		case op == spirv.OpTypeStruct:
			for i := range t.Parts(whole) {
				p.typ = t.Part(whole, i)
				walk(decorate(p, ir.Value(whole), i))
			}
		case op == spirv.OpTypeArray || op == spirv.OpTypeMatrix:
			p.typ = t.Part(whole, 0)
			for range t.length(whole) {
				walk(p, component)
			}
		case t.widthOf(whole) == 64:
			refuse("inputs and outputs of 64 bits")
		case location >= Locations || component+t.count(whole) > 4:
			refuse("inputs and outputs beyond the first %d locations", Locations)
		default:
			p.slot = 4*location + component
			location++
			ports = append(ports, p)
		}
	}
	walk(decorate(port{typ: x.root.typ}, x.id, ir.Whole))
	return ports
}

// input returns the value of an input variable. In a fragment shader that is its value at a sample.
func (t *translator) input(x *variable, at *sample) (v value) {
	for _, p := range t.ports(x) {
		switch {
		case p.isBuiltIn:
			v = append(v, t.builtIn(p)...)
		case t.program.isFragment:
			v = append(v, t.interpolate(p, at)...)
		default:
			refuse("vertex attributes")
		}
	}
	return v
}

func (t *translator) builtIn(p port) value {
	v := t.subgroupBuiltIn(p.builtIn)
	t.program.hasSubgroups = t.program.hasSubgroups || v != nil
	switch {
	case v != nil:
	case isAlwaysZero(p.builtIn):
		return t.zero(p.typ)
	case p.builtIn == spirv.BuiltInVertexIndex:
		first := t.parameter(func(m *machine) uint32 { return uint32(m.batch.first) })
		v = value{word(t.kernel(spirv.OpIAdd, first, t.table(func(lane int) uint32 { return uint32(lane) })))}
	case t.program.isFragment:
		v = t.fragmentBuiltIn(p.builtIn)
	default:
		v = t.computeBuiltIn(p.builtIn)
	}
	fitted := t.zero(p.typ)
	if len(v) == 0 || len(v) > len(fitted) {
		refuse("the built-in input %s", spirv.KindBuiltIn.Enumerant(uint32(p.builtIn)).Name)
	}
	for i, x := range v {
		fitted[i] = t.resize(x, fitted[i].width, false)
	}
	return fitted
}

// isAlwaysZero reports whether a built-in input tells which of several things this is, where there is only one.
func isAlwaysZero(builtIn spirv.BuiltIn) bool {
	switch builtIn {
	case spirv.BuiltInViewIndex, spirv.BuiltInDeviceIndex, spirv.BuiltInLayer, spirv.BuiltInViewportIndex,
		spirv.BuiltInSampleId, spirv.BuiltInInstanceIndex, spirv.BuiltInBaseVertex, spirv.BuiltInBaseInstance,
		spirv.BuiltInDrawIndex, spirv.BuiltInPointCoord, spirv.BuiltInClipDistance, spirv.BuiltInCullDistance:
		return true
	}
	return false
}

// outputs calls use with each port of the output variables, and its words.
func (t *translator) outputs(use func(port, value)) {
	for _, v := range t.survey.globals {
		if t.ClassOf(v) != spirv.StorageClassOutput {
			continue
		}
		p := t.pointer(v)
		rest := t.load(p)
		for _, port := range t.ports(p.variable) {
			kind, _ := t.KindOf(port.typ)
			use(port, generate(t.count(port.typ), func(i int) scalar {
				if kind == ir.Float {
					return t.convertFloat(rest[i], 32)
				}
				return t.resize(rest[i], 32, kind == ir.Int)
			}))
			rest = rest[t.count(port.typ):]
		}
	}
}
