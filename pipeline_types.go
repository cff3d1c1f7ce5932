package spindle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

// This file compares the types of two stages. Names play no part, and neither does the way in which members are
// nested, so both kinds of type are flattened first: a buffer to its fields, and a stage's variables to components.
//
//	struct { a: f32, inner: struct { b: vec2f } }    ->    f32 at 0, vec2<f32> at 8
//	@location(1) uv: vec2f                           ->    components 4 and 5

// maxFlattened bounds both, since a few nested types can describe any number of parts.
const maxFlattened = 1 << 16

// appendFields adds the members of a structure and of those within it, with their offsets from the outermost.
func (p *pipeline) appendFields(fields []Member, t Type, offset, depth int) []Member {
	if t.Kind != StructType || depth == maxTypeDepth {
		return append(fields, Member{Offset: offset, Type: t})
	}
	members := p.structs[t.Struct].Members
	if len(members) == 0 {
		return append(fields, Member{Offset: offset})
	}
	for _, member := range members {
		if len(fields) < maxFlattened {
			fields = p.appendFields(fields, member.Type, offset+member.Offset, depth+1)
		}
	}
	return fields
}

// layoutsAgree reports whether two types mean the same by the bytes that both have. One may leave out fields of the
// other's, or have a shorter array.
func (p *pipeline) layoutsAgree(a, b Type) bool {
	switch {
	case a.Kind == StructType || b.Kind == StructType:
		key := [2]string{a.String(), b.String()}
		if _, isKnown := p.agreements[key]; !isKnown {
			p.agreements[key] = true // for a structure that holds itself, in a damaged module
			p.agreements[key] = p.fieldsAgree(p.appendFields(nil, a, 0, 0), p.appendFields(nil, b, 0, 0))
		}
		return p.agreements[key]
	case a.Kind == ArrayType && b.Kind == ArrayType:
		return a.Stride == b.Stride && p.layoutsAgree(*a.Element, *b.Element)
	case a.Kind == ReferenceType:
		return b.Kind == ReferenceType
	}
	return a == b
}

// fieldsAgree walks two lists in the order of their offsets, and compares the fields that overlap.
func (p *pipeline) fieldsAgree(a, b []Member) bool {
	byOffset := func(x, y Member) int { return x.Offset - y.Offset }
	slices.SortStableFunc(a, byOffset)
	slices.SortStableFunc(b, byOffset)
	for len(a) > 0 && len(b) > 0 {
		x := &a[0]
		y := &b[0]
		overlap := !x.endsBy(y.Offset) && !y.endsBy(x.Offset)
		if overlap && (x.Offset != y.Offset || !p.layoutsAgree(x.Type, y.Type)) {
			return false
		}
		if x.endsBy(y.Offset+y.Type.Size) || y.isEndless() {
			a = a[1:]
		} else {
			b = b[1:]
		}
	}
	return true
}

func (m *Member) isEndless() bool        { return m.Type.Kind == ArrayType && m.Type.Length == 0 }
func (m *Member) endsBy(offset int) bool { return !m.isEndless() && m.Offset+m.Type.Size <= offset }

// A component is one scalar of an input or an output.
type component struct {
	place    int // four times its location, plus its number there
	scalar   string
	lanes    int // of the vector that it is in
	variable *Variable
}

// componentsOf flattens a stage's inputs or its outputs.
func (p *pipeline) componentsOf(variables []Variable) []component {
	f := componentFlattener{structs: p.structs}
	for i := range variables {
		f.variable = &variables[i]
		if f.variable.BuiltIn == "" {
			f.location = f.variable.Location
			f.add(f.variable.typeOfOneVertex(), 0)
		}
	}
	return f.components
}

func (v *Variable) typeOfOneVertex() Type {
	if v.PerVertex && v.Type.Element != nil {
		return *v.Type.Element
	}
	return v.Type
}

type componentFlattener struct {
	structs    map[string]*Struct
	components []component
	variable   *Variable
	location   int // the next
	steps      int
}

func (f *componentFlattener) add(t Type, depth int) {
	f.steps++
	if depth == maxTypeDepth {
		return
	}
	switch t.Kind {
	case StructType:
		for _, member := range f.structs[t.Struct].Members {
			if f.steps < maxFlattened {
				f.add(member.Type, depth+1)
			}
		}
	case ArrayType:
		for i := 0; i < t.Length && f.steps < maxFlattened; i++ {
			f.add(*t.Element, depth+1)
		}
	case MatrixType:
		column := Type{Kind: VectorType, Scalar: t.Scalar, Length: t.Rows}
		f.add(Type{Kind: ArrayType, Length: t.Length, Element: &column}, depth+1)
	default:
		f.addVector(t.Scalar, min(max(t.Length, 1), 4))
	}
}

func (f *componentFlattener) addVector(scalar string, lanes int) {
	width := 1
	if strings.HasSuffix(scalar, "64") {
		width = 2
	}
	for lane := range lanes {
		place := 4*f.location + f.variable.Component + lane*width
		f.components = append(f.components, component{place: place, scalar: scalar, lanes: lanes, variable: f.variable})
	}
	f.location += (lanes*width + 3) / 4
}

// checkInputs reports each input of a stage that the stage before it does not feed.
func (p *pipeline) checkInputs(earlier, later *pipelineStage) {
	outputs := map[int]component{}
	for _, output := range p.componentsOf(earlier.Outputs) {
		outputs[output.place] = output
	}
	takesPartOfVector := len(later.Signatures.Inputs) > 0 // Direct3D links by component.

	var reported *Variable
	for _, input := range p.componentsOf(later.Inputs) {
		output, isFed := outputs[input.place]
		fits := isFed && input.scalar == output.scalar && (input.lanes == output.lanes || takesPartOfVector)
		if fits || input.variable == reported {
			continue
		}
		reported = input.variable
		what := fmt.Sprintf("the input %s at location %d", source.Quote(reported.Name), input.place/4)
		producer := fmt.Sprintf("the %s shader in %s", earlier.Stage, earlier.module.name)
		if isFed {
			p.fail(later.module, "%s is %v, but %s puts out %v there, as %s", what, reported.typeOfOneVertex(),
				producer, output.variable.typeOfOneVertex(), source.Quote(output.variable.Name))
		} else {
			p.fail(later.module, "%s has no output to feed it in %s", what, producer)
		}
	}
}
