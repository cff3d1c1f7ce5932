package glsl

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A port is one input or output of the text. It is a variable of the IR, or a member of one where the text has no such
// block: the built-ins are apart, and OpenGL links each location by itself. A pointer into the variable is directed to
// the port as soon as its access chain has chosen a vertex and a member:
//
//	AccessChain %vertices %i 0 1      =>      gl_in[i].gl_Position.y
type port struct {
	qualifiers
	variable ir.Value
	name     string  // in the source
	t        ir.Type // for one vertex
	isOutput bool
	// isArrayed says that there is one for each vertex or primitive.
	isArrayed bool

	builtInRow builtIn
	isUsed     bool

	// The text of a pointer to it is the head, any index of a vertex, and the tail.
	head, tail string
	standIn    ir.Value // a variable that is written so, once one is needed

	declared ir.Type // what the text declares, which may have more components than t, or 0 if another port does
}

// portState is what the writer knows about inputs and outputs.
type portState struct {
	all        []*port
	order      []ir.Value // their variables
	byVariable map[ir.Value]portGroup
	byPointer  map[ir.Value]*port // by what stands for a pointer to a whole one

	ownVertex      ir.Value // what is written as gl_InvocationID
	drawParameters []string // the uniforms that stand for built-ins
}

// A portGroup is the ports of one variable.
type portGroup struct {
	ports     []*port
	isArrayed bool
	isSplit   bool // whether there is one for each member
}

// depth returns how many indices choose a port.
func (g portGroup) depth() int {
	n := 0
	if g.isArrayed {
		n++
	}
	if g.isSplit {
		n++
	}
	return n
}

func (s *portState) reset() {
	*s = portState{order: s.order[:0], byVariable: arena.Emptied(s.byVariable), byPointer: arena.Emptied(s.byPointer)}
}

func (w *writer) isPort(v ir.Value) bool {
	return w.ClassOf(v) == spirv.StorageClassInput || w.ClassOf(v) == spirv.StorageClassOutput
}

// findPorts makes those of some variables, and names them.
func (w *writer) findPorts(variables []ir.Value) {
	for _, v := range variables {
		if w.isPort(v) {
			w.At = cmp.Or(w.Pos(v), w.At)
			w.addPorts(v)
		}
	}
	w.namePorts()
	for _, v := range w.ports.order {
		group := w.ports.byVariable[v]
		if group.depth() > 0 {
			w.SetName(v, "unused")
			continue
		}
		p := group.ports[0]
		w.SetName(v, p.head+p.tail)
		w.ports.byPointer[v] = p
	}
}

func (w *writer) addPorts(v ir.Value) {
	whole := port{qualifiers: w.qualifiersOf(v), variable: v, name: w.Index.NameOf(v), t: w.pointee(v)}
	whole.isOutput = w.ClassOf(v) == spirv.StorageClassOutput
	if whole.t == 0 {
		w.Unsupported(v, "an input or an output without a type")
	}
	var members []qualifiers
	if element := w.Element(whole.t); w.TypeOp(element) == spirv.OpTypeStruct {
		members = w.memberDecorations(element)
		whole.isPatch = whole.isPatch || members[0].isPatch
		whole.isPerVertex = whole.isPerVertex || members[0].isPerVertex
		whole.isPerPrimitive = whole.isPerPrimitive || members[0].isPerPrimitive
	}
	whole.isArrayed = w.isArrayed(&whole)
	if whole.isArrayed {
		whole.t = w.Part(whole.t, 0)
	}

	group := portGroup{isArrayed: whole.isArrayed, ports: []*port{&whole}}
	isStructure := len(members) > 0 && !w.IsArray(whole.t)
	if isStructure && (members[0].builtIn.isSet || !w.dialect.isVulkan) {
		group.isSplit = true
		group.ports = w.splitPort(&whole, members)
	}
	for _, p := range group.ports {
		p.declared = p.t
	}
	w.ports.all = append(w.ports.all, group.ports...)
	w.ports.order = append(w.ports.order, v)
	w.ports.byVariable[v] = group
}

func (w *writer) isArrayed(p *port) bool {
	switch {
	case !w.IsArray(p.t) || p.isPatch:
		return false
	case p.builtIn.isSet && isTessellationLevel(spirv.BuiltIn(p.builtIn.value)):
		return false
	case p.isOutput:
		return w.stage == spirv.TessControl || w.stage == spirv.Mesh
	}
	return w.stage == spirv.TessControl || w.stage == spirv.TessEval || w.stage == spirv.Geometry || p.isPerVertex
}

// splitPort returns a port for each member of a structure.
func (w *writer) splitPort(whole *port, members []qualifiers) (ports []*port) {
	next := whole.location.value
	for i, member := range w.SourceMembers(whole.t) {
		p := *whole
		p.qualifiers = members[i].within(whole.qualifiers)
		p.t = member.Type
		p.name = member.Name
		if whole.name != "" {
			p.name = whole.name + "_" + member.Name
		}
		p.location = cmp.Or(p.location, number{value: next, isSet: true})
		next = p.location.value + w.locationCount(p.t)
		ports = append(ports, &p)
	}
	return ports
}

// locationCount returns how many locations a type takes.
func (w *writer) locationCount(t ir.Type) (count uint32) {
	switch w.TypeOp(t) {
	case spirv.OpTypeStruct:
		for i := range w.Parts(t) {
			count += w.locationCount(w.Part(t, i))
		}
		return count
	case spirv.OpTypeArray, spirv.OpTypeMatrix:
		return uint32(w.Parts(t)) * w.locationCount(w.Part(t, 0))
	}
	if _, width := w.KindOf(t); width == 64 && w.Parts(t) > 2 {
		return 2
	}
	return 1
}

// isVarying reports whether a port goes from one stage to another.
func (w *writer) isVarying(p *port) bool {
	return p.isOutput && w.stage != spirv.Fragment || !p.isOutput && w.stage != spirv.Vertex
}

// namePorts gives each port its text.
func (w *writer) namePorts() {
	for _, p := range w.ports.all {
		switch {
		case p.builtIn.isSet:
			w.nameBuiltIn(p)
		case w.dialect.isVulkan || !w.isVarying(p):
			p.head = w.GlobalName(cmp.Or(p.name, locationName(p)))
		default:
			w.nameVarying(p)
		}
	}
	w.checkComponents()
	if !w.dialect.isVulkan {
		w.shareLocations()
	}
}

// A place is one location of the inputs or the outputs.
type place struct {
	location, index uint32
	isOutput        bool
}

func placeOf(p *port) place {
	return place{location: p.location.value, index: p.index.value, isOutput: p.isOutput}
}

// checkComponents refuses ports that share a location and are not alike, which Direct3D allows.
func (w *writer) checkComponents() {
	if !slices.ContainsFunc(w.ports.all, func(p *port) bool { return p.component.value > 0 }) {
		return
	}
	isFloat := func(p *port) bool {
		kind, _ := w.KindOf(w.Element(p.t))
		return kind == ir.Float
	}
	likeness := func(p *port) [5]bool {
		return [...]bool{isFloat(p), p.isFlat, p.isLinear, p.isCentroid, p.isPerSample}
	}
	first := map[place]*port{}
	for _, p := range w.ports.all {
		if p.builtIn.isSet || !p.location.isSet {
			continue
		}
		other := cmp.Or(first[placeOf(p)], p)
		first[placeOf(p)] = other
		if likeness(p) != likeness(other) {
			w.Unsupported(p.variable, "a location with both floats and integers, or with two kinds of interpolation,")
		}
	}
}

func locationName(p *port) string { return "location_" + strconv.Itoa(int(p.location.value)) }

// nameVarying names one for OpenGL, which links stages by name where it has no locations. A stage that has varyings on
// both sides cannot give them one name. So in GLSL 3.30, which has such a stage, each is a block, whose name links it.
func (w *writer) nameVarying(p *port) {
	name := locationName(p)
	switch {
	case w.linksByBlocks():
		name = cmp.Or(p.name, name)
		p.tail = ".value"
	case p.isOutput && w.stage != spirv.Vertex:
		name = "out_" + name
	}
	p.head = w.GlobalName(name)
}

func (w *writer) linksByBlocks() bool { return !w.dialect.isES && !w.has(&varyingLocations) }

// shareLocations makes one vector of four out of the ports that have a part of a location each, since OpenGL has no
// qualifier for that. Its stages must also agree on a varying's type, where Direct3D's need not.
func (w *writer) shareLocations() {
	isShared := map[place]bool{}
	for _, p := range w.ports.all {
		mayBePart := p.component.value > 0 || w.input.LinksByRegister && w.isVarying(p)
		if !p.builtIn.isSet && mayBePart {
			isShared[placeOf(p)] = true
		}
	}
	owners := map[place]*port{}
	for _, p := range w.ports.all {
		if p.builtIn.isSet || !isShared[placeOf(p)] {
			continue
		}
		scalar, lanes := w.Lanes(p.t)
		owner := cmp.Or(owners[placeOf(p)], p)
		owners[placeOf(p)] = owner
		ownerScalar, _ := w.Lanes(owner.t)
		if _, width := w.KindOf(p.t); width != 32 || scalar != ownerScalar {
			if owner == p && p.component.value == 0 {
				continue
			}
			w.Unsupported(p.variable, "an input or an output of this type in a part of a location")
		}
		p.head = owner.head
		if lanes < 4 {
			p.tail += "." + "xyzw"[p.component.value:][:lanes]
		}
		p.declared = 0
		owner.declared = w.Vector(scalar, 4)
	}
}

// redirect returns what stands for an access chain into a variable of several ports, or 0 if it stays as it is.
func (w *writer) redirect(chain ir.Value) ir.Value {
	if !w.isPort(chain) {
		return 0
	}
	root, indices := w.pathOf(chain)
	group := w.ports.byVariable[root]
	depth := group.depth()
	if depth == 0 || len(indices) < depth {
		return 0
	}
	p := group.ports[0]
	if group.isSplit {
		p = group.ports[w.indexOf(indices[depth-1])]
	}

	class := w.ClassOf(root)
	pointer := p.standIn
	switch {
	case p.isArrayed:
		pointer = w.Spell(ir.Pure, p.head+"[$0]"+p.tail, w.Pointer(class, p.t), w.vertexIndex(indices[0]))
	case pointer == 0:
		pointer = w.NewVariable(class, p.t, 0, w.At)
		w.SetName(pointer, p.head+p.tail)
		p.standIn = pointer
	}
	w.ports.byPointer[pointer] = p
	if p.isMediump {
		w.note(pointer, isMediump)
	}
	return w.Access(pointer, indices[depth:]...)
}

// vertexIndex returns the index of a vertex as the text must have it. A control shader may write only the vertex that
// it names by the very word gl_InvocationID.
func (w *writer) vertexIndex(index ir.Value) ir.Value {
	source := index
	for w.Op(source) == spirv.OpBitcast {
		source = w.Args(source)[0]
	}
	if w.stage != spirv.TessControl || w.Op(source) != spirv.OpLoad {
		return index
	}
	if p := w.ports.byPointer[w.Args(source)[0]]; p == nil || !p.is(spirv.BuiltInInvocationId) {
		return index
	}
	if w.ports.ownVertex == 0 {
		w.ports.ownVertex = w.NewVariable(spirv.StorageClassInput, w.I32(), 0, w.At)
		w.SetName(w.ports.ownVertex, "gl_InvocationID")
	}
	return w.ports.ownVertex
}

func (w *writer) checkOwnVertex(pointer ir.Value) {
	root := w.Root(pointer)
	if p := w.ports.byPointer[root]; p != nil && p.isArrayed && w.Args(root)[0] != w.ports.ownVertex {
		w.Unsupported(0, "a write to the outputs of another control point")
	}
}

func (p *port) is(b spirv.BuiltIn) bool { return p.builtIn.isSet && p.builtIn.value == uint32(b) }

// isScatteredPort is isScattered for an input or an output.
func (w *writer) isScatteredPort(pointer ir.Value) bool {
	p := w.ports.byPointer[w.Root(pointer)]
	t := w.pointee(pointer)
	return p == nil || w.isBlock(t) || p.builtIn.isSet && w.IsArray(t)
}

// builtInKind notes that an access goes through a pointer. If that is into a built-in which GLSL declares with another
// sign, it returns GLSL's kind of number, and otherwise NotScalar.
func (w *writer) builtInKind(pointer ir.Value) ir.Kind {
	if !w.isPort(pointer) {
		return ir.NotScalar
	}
	p := w.ports.byPointer[w.Root(pointer)]
	if !p.builtIn.isSet {
		return ir.NotScalar
	}
	w.useBuiltIn(p)
	if kind, _ := w.KindOf(w.pointee(pointer)); kind == p.builtInRow.kind || kind == ir.NotScalar {
		return ir.NotScalar
	}
	return p.builtInRow.kind
}

// usedBuiltIns returns the ports of some built-ins on one side that the text uses, or that something is captured from.
func (w *writer) usedBuiltIns(isOutput bool, wanted ...spirv.BuiltIn) (ports []*port) {
	for _, p := range w.ports.all {
		isWanted := p.builtIn.isSet && slices.Contains(wanted, spirv.BuiltIn(p.builtIn.value))
		isNeeded := p.isUsed || p.offset.isSet
		if isWanted && p.isOutput == isOutput && isNeeded {
			ports = append(ports, p)
		}
	}
	return ports
}
