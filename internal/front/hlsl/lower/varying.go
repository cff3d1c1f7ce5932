package lower

// The parameters and the result of an entry point are taken apart into inputs and outputs: one variable for each
// member that is not a structure. Where there is one for each vertex, each variable is an array.
//
//	struct V { float4 p : SV_Position; bool b : B; }; triangle V v[3]    =>    Position float4[3], location 0 uint[3]

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A port says how some inputs or outputs are connected.
type port struct {
	isOutput     bool
	vertices     int // the length of the arrays, or 0 if there is only one of each
	isPatch      bool
	perPrimitive bool
	stream       int
}

func (p port) class() spirv.StorageClass {
	if p.isOutput {
		return spirv.StorageClassOutput
	}
	return spirv.StorageClassInput
}

// A varying is an input or an output, or a structure of them.
type varying struct {
	port
	id      int
	t       *check.Type
	members []*varying // not nil for a structure

	declared  *check.Declared
	modifiers syntax.Modifiers
	semantic  semantic
	system    *systemValue
	stored    *check.Type // what the variable holds for one vertex
	first     int         // which scalar of that is the first of t
	variable  ir.Value

	isAbsent    bool // whether it is the size of a point, which a fragment shader may declare and cannot read
	isPerVertex bool // whether a fragment shader has the value at each vertex, and no interpolated one
}

func (v *varying) is(b spirv.BuiltIn) bool { return v.system != nil && v.system.builtIn == b }

func (v *varying) isDistance() bool {
	return v.is(spirv.BuiltInClipDistance) || v.is(spirv.BuiltInCullDistance)
}

// connect makes the varyings of a parameter or a result. They get their variables from declareVaryings.
func (l *Lowerer) connect(d *check.Declared, t *check.Type, p port) *varying {
	var inherited semantic
	return l.connectPart(d, t, p, 0, &inherited)
}

// connectPart hands a structure's semantic on to its members, with a higher index for each.
func (l *Lowerer) connectPart(
	d *check.Declared, t *check.Type, p port, modifiers syntax.Modifiers, inherited *semantic,
) *varying {
	v := &varying{port: p, id: l.tick(), t: t, declared: d, modifiers: modifiers | d.Modifiers}
	if inherited.text == "" && d.Semantic != "" {
		own := parseSemantic(d.Semantic)
		inherited = &own
	}
	if t.Kind == check.StructKind {
		v.members = []*varying{}
		for f := range members(t) {
			v.members = append(v.members, l.connectPart(&f.Declared, f.Type, p, v.modifiers, inherited))
		}
		return v
	}
	v.semantic = *inherited
	if inherited.text != "" {
		*inherited = inherited.plus(locations(t))
	}
	l.identify(v)
	if !v.isAbsent {
		l.entry.varyings = append(l.entry.varyings, v)
	}
	return v
}

// identify finds which built-in a varying is, if any, and the type of its variable.
func (l *Lowerer) identify(v *varying) {
	d := v.declared
	name := v.semantic.name
	stage := l.entry.stage
	if a := d.Attribute("vk::builtin"); a != nil {
		name = a.Text
		if d.Attribute("vk::location") != nil {
			fail(d.Span, "%s cannot have both 'vk::builtin' and 'vk::location'", source.Quote(d.Name))
		}
	}
	var isAllowed bool
	v.system, isAllowed = findSystemValue(name, stage, v.isOutput)
	isColor := stage == spirv.Fragment && v.isOutput
	needsBuiltIn := !isAllowed || spirv.InWorkgroups.Has(stage) && !v.isOutput
	switch {
	case name == "":
		fail(d.Span, "%s is an input or an output of the entry point, so it needs a semantic", source.Quote(d.Name))
	case v.t.Holds(func(part *check.Type) bool { return part.Kind == check.ObjectKind }) || v.t.Leaves == 0:
		fail(d.Span, "an input or an output cannot be of type %s", v.t)
	case name == "PointSize" && stage == spirv.Fragment:
		v.isAbsent = true
	case v.isPatch && v.system != nil && v.system.isPassedOn:
		v.system = nil
	case isColor && name == "SV_TARGET":
		if v.semantic.index >= maxTargets {
			fail(d.Span, "the index of 'SV_Target' is from 0 to %d, and not %d", maxTargets-1, v.semantic.index)
		}
	case v.system == nil && needsBuiltIn:
		fail(d.Span, "the semantic %s cannot be %s of a %s shader",
			source.Quote(cmp.Or(v.semantic.text, name)), v.direction(), stage)
	}
	if v.system == nil {
		v.stored = l.withoutBools(v.t)
		v.isPerVertex = l.lessons[lesson{input: v.semantic}]
		return
	}
	v.stored = l.systemType(v.system)
	l.checkSystemType(v)
}

const maxTargets = 8

func (p port) direction() string {
	if p.isOutput {
		return "an output"
	}
	return "an input"
}

func (l *Lowerer) checkSystemType(v *varying) {
	s := v.t.Innermost().Scalar
	fits := s != check.NoScalar && v.t.Leaves <= v.stored.Leaves
	switch {
	case v.isDistance():
		fits = s.IsFloat()
	case v.is(spirv.BuiltInPosition) && v.isOutput:
		fits = s.IsFloat() && s.Width() == 32 && v.t.Kind == check.VectorKind && v.t.Leaves == 4
	case v.is(spirv.BuiltInFullyCoveredEXT):
		fits = fits && s == check.Uint
	case v.is(spirv.BuiltInBaseVertex), v.is(spirv.BuiltInBaseInstance), v.is(spirv.BuiltInDrawIndex):
		fits = fits && s.IsInteger()
	}
	if !fits {
		fail(v.declared.Span, "%s cannot be of type %s", source.Quote(cmp.Or(v.semantic.text, v.system.name)), v.t)
	}
}

func (l *Lowerer) withoutBools(t *check.Type) *check.Type {
	switch {
	case t.Kind == check.ArrayKind:
		return l.Array(l.withoutBools(t.Element), t.Length)
	case t.Scalar == check.Bool:
		return l.Like(t, check.Uint)
	case holdsBool(t):
		l.unsupported("an input or an output that is an array of structures with Booleans")
	}
	return t
}

// locations returns how many a type takes.
func locations(t *check.Type) (n int) {
	switch {
	case t.Kind == check.ArrayKind:
		return t.Length * locations(t.Element)
	case hasRows(t):
		return t.Rows * check.RoundUp(t.Columns*t.Scalar.Width()/8, rowSize) / rowSize
	case t.IsNumeric():
		return check.RoundUp(t.Leaves*t.Scalar.Width()/8, rowSize) / rowSize
	}
	for f := range members(t) {
		n += locations(f.Type)
	}
	return n
}

// declareVaryings makes the variables of all that have been connected.
func (l *Lowerer) declareVaryings() {
	for _, isOutput := range [...]bool{false, true} {
		var located, clip, cull []*varying
		seen := map[semantic]bool{}
		for _, v := range l.entry.varyings {
			switch {
			case v.isOutput != isOutput:
				continue
			case v.is(spirv.BuiltInClipDistance):
				clip = append(clip, v)
			case v.is(spirv.BuiltInCullDistance):
				cull = append(cull, v)
			case v.system != nil:
				l.declareBuiltIn(v)
			default:
				located = append(located, v)
			}
			key := semantic{text: source.Count(v.stream, ""), name: v.semantic.name, index: v.semantic.index}
			if seen[key] && !v.isPatch && v.system == nil {
				fail(v.declared.Span, "the semantic %s is used twice", source.Quote(v.semantic.text))
			}
			seen[key] = seen[key] || !v.isPatch
		}
		l.declareDistances(clip)
		l.declareDistances(cull)
		l.declareLocated(located)
	}
}

func (l *Lowerer) variableType(v *varying) ir.Type {
	if v.isPerVertex {
		return l.typeOf(l.Array(v.stored, 3))
	}
	if v.vertices > 0 {
		return l.typeOf(l.Array(v.stored, v.vertices))
	}
	return l.typeOf(v.stored)
}

type builtInKey struct {
	builtIn spirv.BuiltIn
	class   spirv.StorageClass
}

// builtIn returns the entry point's variable for a built-in.
func (l *Lowerer) builtIn(b spirv.BuiltIn, class spirv.StorageClass, t ir.Type) ir.Value {
	key := builtInKey{builtIn: b, class: class}
	if known := l.entry.builtIns[key]; known != 0 {
		return known
	}
	v := l.b.NewVariable(class, t, 0, l.b.At)
	l.b.Decorate(v, spirv.DecorationBuiltIn, uint32(b))
	kind, _ := l.b.KindOf(l.b.Element(t))
	isInteger := kind == ir.Uint || kind == ir.Int
	if l.entry.stage == spirv.Fragment && class == spirv.StorageClassInput && isInteger {
		l.b.Decorate(v, spirv.DecorationFlat, 0)
	}
	isOfSubgroup := b == spirv.BuiltInSubgroupSize || b == spirv.BuiltInSubgroupLocalInvocationId
	isNearestHit := b == spirv.BuiltInRayTmaxKHR && l.entry.stage == spirv.Intersection
	if isOfSubgroup && spirv.InRayTracing.Has(l.entry.stage) || isNearestHit {
		l.b.Decorate(v, spirv.DecorationVolatile, 0)
	}
	return arena.Put(&l.entry.builtIns, key, v)
}

func (l *Lowerer) builtInValue(b spirv.BuiltIn, t ir.Type) ir.Value {
	return l.b.Bitcast(t, l.b.Load(l.builtIn(b, spirv.StorageClassInput, t)))
}

func (l *Lowerer) declareBuiltIn(v *varying) {
	l.at(v.declared.Span)
	b := v.system.builtIn
	if b == spirv.BuiltInBaryCoordKHR && v.modifiers.Has(syntax.NoPerspective) {
		b = spirv.BuiltInBaryCoordNoPerspKHR
	}
	isNew := l.entry.builtIns[builtInKey{builtIn: b, class: v.class()}] == 0
	v.variable = l.builtIn(b, v.class(), l.variableType(v))
	if t, _ := l.b.Pointee(l.b.TypeOf(v.variable)); t != l.variableType(v) {
		l.failHere("the semantic %s is used twice", source.Quote(v.semantic.text))
	}
	if !isNew {
		return
	}
	l.describeVarying(v)
	l.needsOfBuiltIn(v)
}

// needsOfBuiltIn adds the modes, capabilities and decorations that come with a built-in.
func (l *Lowerer) needsOfBuiltIn(v *varying) {
	isFragment := l.entry.stage == spirv.Fragment
	switch v.system.builtIn {
	case spirv.BuiltInFragDepth:
		l.addMode(spirv.ExecutionModeDepthReplacing)
		switch v.semantic.name {
		case "SV_DEPTHGREATEREQUAL":
			l.addMode(spirv.ExecutionModeDepthGreater)
		case "SV_DEPTHLESSEQUAL":
			l.addMode(spirv.ExecutionModeDepthLess)
		}
	case spirv.BuiltInFragStencilRefEXT:
		l.addMode(spirv.ExecutionModeStencilRefReplacingEXT)
	case spirv.BuiltInPosition:
		if v.isOutput && v.modifiers.Has(syntax.Precise) {
			l.b.Decorate(v.variable, spirv.DecorationInvariant, 0)
		}
	case spirv.BuiltInFragCoord, spirv.BuiltInBaryCoordKHR:
		l.decorateSampling(v)
	case spirv.BuiltInLayer, spirv.BuiltInPrimitiveId:
		if isFragment {
			l.b.Require(spirv.CapabilityGeometry)
		}
	}
}

func (l *Lowerer) describeVarying(v *varying) {
	l.entry.Variables = append(l.entry.Variables, v.variable)
	l.noteSemantic(v)
	prefix := "in.var."
	if v.isOutput {
		prefix = "out.var."
	}
	if v.system == nil {
		l.b.Name(v.variable, prefix+v.semantic.text)
	}
	if v.isPatch && (v.system == nil || v.system.length > 0) {
		l.b.Decorate(v.variable, spirv.DecorationPatch, 0)
	}
	if v.perPrimitive {
		l.b.Decorate(v.variable, spirv.DecorationPerPrimitiveEXT, 0)
	}
	if v.stream > 0 {
		l.b.Decorate(v.variable, spirv.DecorationStream, uint32(v.stream))
	}
	if v.isOutput && v.modifiers.Has(syntax.Precise) {
		l.hasPrecise = true
		l.b.Decorate(v.variable, spirv.DecorationNoContraction, 0)
	}
	l.decorateAsWritten(v.variable, v.declared)
}

// declareDistances packs clip or cull distances into one array, in the order of their indices.
func (l *Lowerer) declareDistances(list []*varying) {
	slices.SortStableFunc(list, func(a, b *varying) int { return cmp.Compare(a.semantic.index, b.semantic.index) })
	count := 0
	for _, v := range list {
		v.first = count
		count += v.t.Leaves
	}
	for _, v := range list {
		v.stored = l.Array(l.Of(check.Float), count)
		l.declareBuiltIn(v)
	}
}

// declareLocated numbers the inputs or the outputs that are not built-ins.
func (l *Lowerer) declareLocated(list []*varying) {
	stage := l.entry.stage
	isOfPatch := len(list) > 0 && spirv.InTessellation.Has(stage) && list[0].isOutput == (stage == spirv.TessControl)
	if isOfPatch || l.options.SortsBySemantic {
		bySemantic := func(a, b *varying) int { return strings.Compare(a.semantic.text, b.semantic.text) }
		slices.SortStableFunc(list, bySemantic)
	}
	type place struct{ location, index int }
	taken := map[place]*varying{}
	next := 0
	for _, v := range list {
		l.at(v.declared.Span)
		at := place{location: next}
		given := v.declared.Attribute("vk::location")
		switch {
		case (given == nil) != (list[0].declared.Attribute("vk::location") == nil):
			l.failHere("either all of the inputs or outputs have 'vk::location', or none has")
		case given != nil:
			at.location = given.Numbers[0]
		case v.semantic.name == "SV_TARGET":
			at.location = v.semantic.index
		}
		v.variable = l.b.NewVariable(v.class(), l.variableType(v), 0, l.b.At)
		l.b.Decorate(v.variable, spirv.DecorationLocation, uint32(at.location))
		at.index = l.blendIndex(v, at.location)
		if locations(v.t) > maxLocations {
			l.failHere("%s takes more than the limit of %d locations", v.t, maxLocations)
		}
		for range locations(v.t) {
			if other := taken[at]; other != nil {
				l.failHere("location %d already has the semantic %s", at.location, source.Quote(other.semantic.text))
			}
			taken[at] = v
			at.location++
		}
		next = at.location
		l.describeVarying(v)
		l.decorateInterpolation(v)
	}
}

const maxLocations = 1 << 12

func (l *Lowerer) blendIndex(v *varying, location int) int {
	a := v.declared.Attribute("vk::index")
	switch {
	case a == nil:
		return 0
	case l.entry.stage != spirv.Fragment || !v.isOutput:
		l.failHere("'vk::index' is only for the outputs of a fragment shader")
	case location != 0 || a.Numbers[0] > 1:
		l.failHere("dual-source blending takes location 0, and index 0 or 1")
	}
	l.b.Decorate(v.variable, spirv.DecorationIndex, uint32(a.Numbers[0]))
	return a.Numbers[0]
}

func (l *Lowerer) decorateInterpolation(v *varying) {
	if l.entry.stage != spirv.Fragment || v.isOutput {
		return
	}
	mustBeFlat := v.t.Holds(func(t *check.Type) bool {
		return t.IsNumeric() && (!t.Scalar.IsFloat() || t.Scalar == check.Double)
	})
	switch {
	case v.isPerVertex:
		l.b.Decorate(v.variable, spirv.DecorationPerVertexKHR, 0)
		return
	case mustBeFlat && v.declared.Modifiers.Has(syntax.Interpolations&^syntax.Flat):
		l.failHere("an input of type %s cannot be interpolated", v.t)
	case mustBeFlat, v.modifiers.Has(syntax.Flat):
		l.b.Decorate(v.variable, spirv.DecorationFlat, 0)
		return
	case v.modifiers.Has(syntax.NoPerspective):
		l.b.Decorate(v.variable, spirv.DecorationNoPerspective, 0)
	}
	l.decorateSampling(v)
}

func (l *Lowerer) decorateSampling(v *varying) {
	if v.modifiers.Has(syntax.Sample) {
		l.b.Decorate(v.variable, spirv.DecorationSample, 0)
	} else if v.modifiers.Has(syntax.Centroid) {
		l.b.Decorate(v.variable, spirv.DecorationCentroid, 0)
	}
}
