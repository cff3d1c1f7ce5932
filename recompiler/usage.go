package recompiler

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/source"
)

// This file runs the analysis, and has its last step. That step starts from the nodes that have effects and marks all
// that they need as live. It notes what each live node uses, so what only dead code uses is never declared. A
// resource's type comes from all its uses: an image that one node reads and another adds to atomically is r32ui for
// both.

// usage is what the live part of a program does.
type usage struct {
	resources     []resource
	resourceIndex [Image + 1][]int16 // by kind and number: one more than the index in resources

	components [2][lastName]uint8     // by side and name: a bit for each component of a built-in that is used
	locations  [2]uint32              // by side: a bit for each Generic location that is used
	atCentre   [4 * MaxLocations]bool // the Generic inputs that are read without Centroid
	atCentroid [4 * MaxLocations]bool // and those that are read with it

	computes       typeSet // the types that arithmetic is done in
	converges      bool    // whether anything can see which invocations run together
	demotes        bool
	readsOutputs   bool
	hasStreams     bool // whether a geometry shader uses a stream other than 0
	hasBarrier     bool
	hasDeviceFence bool // if so, every buffer and image is coherent
	wideShared     bool // whether shared memory has atomics of 64 bits
}

// The two sides of a stage's interface, which index the tables that have both.
const (
	inputSide = iota
	outputSide
)

func sideOf(isOutput bool) int {
	if isOutput {
		return outputSide
	}
	return inputSide
}

// A resource is one that is bound, with what is done to it.
type resource struct {
	Binding
	isRead, isCoherent, isCompared bool

	extent  uint32 // of a uniform buffer: how many bytes may be read
	rawBits uint32 // of an image: the size of the texels of raw accesses
	atomic  Type   // of an image: the type of its atomics, and a signed one if there is any
	shape   uint8  // the index of the shape that the first access names
}

const maxUniformBytes = 1 << 16

// analyse runs once. It keeps the failure that it ends with, for each lowering to report.
func (p *program) analyse() {
	p.failure = &source.Abort{Severity: source.Error, Message: "the program's analysis has failed before"}
	defer func() {
		switch cause := recover().(type) {
		case nil:
			p.failure = nil
		case *source.Abort:
			p.failure = cause
		default:
			panic(cause)
		}
	}()
	p.sortBlocks()
	p.rename()
	p.trace()
	p.markLive()
	if p.config.Stage == TessControl && p.readsOutputs && !p.hasBarrier {
		p.markRunOnce()
	}
	for i := range p.resources {
		p.resources[i].applyDefaults()
	}
}

// markLive finds the nodes that an effect or a goto needs, and notes what they use.
func (p *program) markLive() {
	work := p.work[:0]
	need := func(v id) {
		if n := &p.nodes[v]; v != 0 && n.flags&live == 0 {
			n.flags |= live
			if n.op != opConstant {
				work = append(work, v)
			}
		}
	}
	for _, b := range p.order {
		need(p.blocks[b].selector)
		for v := p.blocks[b].first; v < p.blocks[b].end; v++ {
			if p.nodes[v].hasEffect() {
				need(v)
			}
		}
		for len(work) > 0 {
			n := &p.nodes[work[len(work)-1]]
			work = work[:len(work)-1]
			p.noteUsage(n)
			for _, a := range p.args(n) {
				need(a)
			}
		}
	}
}

// noteUsage adds what a live node does to the program's usage.
func (p *program) noteUsage(n *node) {
	name := Name(n.mode)
	switch {
	case n.op.isPublic(), n.op == opCompare:
		p.computes |= 1 << n.from
		p.converges = p.converges || n.op.isDerivative()
	case n.isAccess():
		p.noteAccess(n)
	case n.op == opInput || n.op == opOutput || n.op == opSetOutput:
		side := sideOf(n.op != opInput)
		p.readsOutputs = p.readsOutputs || n.op == opOutput
		if name != Generic {
			p.components[side][name] |= 1 << (n.number % 8)
			break
		}
		p.locations[side] |= 1 << (n.number / 4)
		if n.op == opInput && n.aux != 0 {
			p.atCentroid[n.number] = true
		} else if n.op == opInput {
			p.atCentre[n.number] = true
		}
	case n.op == opResident:
		p.nodes[p.args(n)[0]].flags |= sparse
	case n.op == opEmit || n.op == opCut:
		p.hasStreams = p.hasStreams || n.aux != 0
	case n.op == opDemote:
		p.demotes = true
	case n.op == opFence:
		p.hasDeviceFence = p.hasDeviceFence || Scope(n.mode) == Device
	case n.op == opBarrier, n.op == opBallot, n.op == opVote, n.op == opShuffle, n.op == opQuadBroadcast:
		p.converges = true
		p.hasBarrier = p.hasBarrier || n.op == opBarrier
	}
}

func oneIf(cond bool) int {
	if cond {
		return 1
	}
	return 0
}

// noteAccess notes what an access does to each resource that it may be to.
func (p *program) noteAccess(n *node) {
	if !n.kind.isBound() {
		p.wideShared = p.wideShared || n.op == opAtomic && n.typ.bits() == 64
		return
	}
	var buffer [4]reference
	list, isSure := p.candidates(n, buffer[:0])
	args := p.args(n)

	// A handle that can only be one resource is dropped, and with it the code that computes it.
	only := list[0]
	isFixed := len(list) == 1 && !only.indexed && only.kind != deviceMemory
	if n.flags&traced != 0 && isSure && isFixed {
		n.kind = only.kind
		n.number = only.number
		n.flags &^= traced
		args[argSelector] = 0
	}
	p.converges = p.converges || p.takesDerivatives(n)
	for _, ref := range list {
		if ref.kind != deviceMemory {
			p.noteResource(n, ref)
		}
	}
}

// takesDerivatives reports whether an access finds its level of detail from its neighbours' coordinates.
func (p *program) takesDerivatives(n *node) bool {
	if n.op == opSample && p.config.Stage == Fragment {
		args := p.args(n)
		return args[argLevel] == 0 && args[argGradients] == 0
	}
	return n.op == opLevel
}

// noteResource notes what an access does to one resource.
func (p *program) noteResource(n *node, ref reference) {
	args := p.args(n)
	r := p.resource(ref)
	r.Unsized = r.Unsized || ref.indexed && r.Count == 0
	r.Written = r.Written || n.hasEffect()
	r.isCoherent = r.isCoherent || n.flags&coherent != 0
	switch n.op {
	case opLoad, opFetch, opReadRaw, opAtomic, opImageAtomic:
		r.isRead = true
	}
	switch n.op {
	case opLoad:
		if offset := &p.nodes[args[argByteOffset]]; offset.op == opConstant && offset.aux < maxUniformBytes-rowBytes {
			r.extent = max(r.extent, offset.aux+4*n.aux+1)
		} else {
			r.extent = maxUniformBytes
		}
	case opSample, opGather:
		r.isCompared = r.isCompared || args[argReference] != 0
	case opReadRaw, opWriteRaw:
		r.rawBits = max(r.rawBits, n.aux)
	case opImageAtomic:
		if !r.atomic.in(signed) {
			r.atomic = n.typ
		}
	}
	if n.kind.in(images) && !n.isQuery() {
		r.shape = cmp.Or(r.shape, r.shapeFor(n))
	}
}

// resource returns the resource that a reference names, and adds it if it is new. The numbers of one array share one.
func (p *program) resource(ref reference) *resource {
	indices := &p.resourceIndex[ref.kind]
	if more := int(ref.number) + 1 - len(*indices); more > 0 {
		*indices = append(*indices, make([]int16, more)...)
	}
	index := &(*indices)[ref.number]
	if *index == 0 {
		d := p.config.State.describe(ref.kind, int(ref.number))
		*index = int16(1 + slices.IndexFunc(p.resources, func(r resource) bool { return r.Description == d }))
		if *index == 0 {
			p.resources = append(p.resources, resource{Binding: Binding{Description: d}})
			*index = int16(len(p.resources))
		}
	}
	return &p.resources[*index-1]
}

// describe returns the state's description of a resource, or one that leaves everything open.
func (s *State) describe(kind Kind, number int) Description {
	for _, d := range s.Resources {
		if d.covers(kind, number) {
			return d
		}
	}
	return Description{Kind: kind, Number: number}
}

// atomicFormats has the format of an image that is not described, by the type of its atomics.
var atomicFormats = [...]Format{U32: "r32ui", I32: "r32i", F32: "r32ui", U64: "r64ui", I64: "r64i", F64: "r64ui"}

// shapeFor returns the shape that an access sees the resource in. That is the one that it names, unless the description
// says that a 1D resource is a buffer, or that a 2D array is a cube image.
func (r *resource) shapeFor(n *node) uint8 {
	named := shapes[n.mode].name
	isBuffer := r.Shape == ShapeBuffer && named == Shape1D && !n.isFiltered()
	isCube := r.Shape == ShapeCube || r.Shape == ShapeCubeArray
	isCubeImage := isCube && named == Shape2DArray && r.Kind == Image
	if n.isQuery() || isBuffer || isCubeImage {
		return r.Shape.index()
	}
	return n.mode
}

// applyDefaults fills in what the description leaves open.
func (r *resource) applyDefaults() {
	if !r.Kind.in(images) {
		r.Shape = ""
		r.Scalar = ""
		r.Format = ""
		return
	}
	r.Shape = cmp.Or(shapes[r.shape].name, r.Shape, Shape2D)
	switch {
	case r.Kind == Texture:
		r.Format = ""
	case r.Format != "":
	case r.atomic != 0:
		r.Format = atomicFormats[r.atomic]
	case r.rawBits != 0:
		r.Format = rawFormat(r.rawBits)
	}
	r.Scalar = cmp.Or(r.Scalar, Float)
	if r.Format != "" {
		r.Scalar = scalarOf(r.Format.info())
	}
}
