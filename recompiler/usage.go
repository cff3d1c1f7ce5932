package recompiler

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/source"
)

// usage is what the live part of a program does.
type usage struct {
	resources []resource
	bound     [Image + 1][]int16 // by kind and number: one more than the place in resources

	components [2][lastName]uint8 // of built-in inputs and outputs: a bit for each that is used
	locations  [2]uint32          // a bit for each Generic one that is used
	centred    [4 * MaxLocations]bool
	atCentroid [4 * MaxLocations]bool

	computes                           typeSet // the types that arithmetic is done in
	converges, demotes, streams, fence bool
	readsOutputs, waits                bool
	wideShared                         bool // whether shared memory has atomics of 64 bits
}

// A resource is one that is bound, with what is done to it.
type resource struct {
	Binding
	isRead, isCoherent, isCompared bool

	extent  uint32 // of a uniform buffer: how many bytes may be read
	rawBits uint32
	atomic  Type
	shape   uint8 // of an access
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
	if p.Stage == TessControl && p.readsOutputs && !p.waits {
		p.findSpine()
	}
	for i := range p.resources {
		p.resources[i].settle()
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
		need(p.blocks[b].on)
		for v := p.blocks[b].first; v < p.blocks[b].end; v++ {
			if p.nodes[v].hasEffect() {
				need(v)
			}
		}
		for len(work) > 0 {
			n := &p.nodes[work[len(work)-1]]
			work = work[:len(work)-1]
			p.note(n)
			for _, a := range p.args(n) {
				need(a)
			}
		}
	}
}

func (p *program) note(n *node) {
	name := Name(n.mode)
	switch {
	case n.op < lastOp, n.op == opCompare:
		p.computes |= 1 << n.from
		p.converges = p.converges || n.op.isDerivative()
	case n.isAccess():
		p.noteAccess(n)
	case n.op == opInput || n.op == opOutput || n.op == opSetOutput:
		side := oneIf(n.op != opInput)
		p.readsOutputs = p.readsOutputs || n.op == opOutput
		if name != Generic {
			p.components[side][name] |= 1 << (n.number % 8)
			break
		}
		p.locations[side] |= 1 << (n.number / 4)
		if n.op == opInput && n.aux != 0 {
			p.atCentroid[n.number] = true
		} else if n.op == opInput {
			p.centred[n.number] = true
		}
	case n.op == opResident:
		p.nodes[p.args(n)[0]].flags |= sparse
	case n.op == opEmit || n.op == opCut:
		p.streams = p.streams || n.aux != 0
	case n.op == opDemote:
		p.demotes = true
	case n.op == opFence:
		p.fence = p.fence || Scope(n.mode) == Device
	case n.op == opBarrier, n.op >= opBallot && n.op <= opQuadBroadcast:
		p.converges = true
		p.waits = p.waits || n.op == opBarrier
	}
}

func oneIf(cond bool) int {
	if cond {
		return 1
	}
	return 0
}

func (p *program) noteAccess(n *node) {
	if n.kind >= Shared {
		p.wideShared = p.wideShared || n.op == opAtomic && n.typ.bits() == 64
		return
	}
	var buffer [4]reference
	list, isSure := p.candidates(n, buffer[:0])
	args := p.args(n)
	if only := list[0]; n.flags&traced != 0 && isSure && len(list) == 1 && !only.indexed && only.kind != deviceMemory {
		n.kind = only.kind
		n.number = only.number
		n.flags &^= traced
		args[0] = 0
	}
	p.converges = p.converges || n.op == opLevel || n.op == opSample && p.Stage == Fragment && args[argLevel] == 0 && args[argGradients] == 0
	for _, ref := range list {
		if ref.kind == deviceMemory {
			continue
		}
		r := p.resource(ref)
		r.Unsized = r.Unsized || ref.indexed && r.Count == 0
		r.Written = r.Written || n.hasEffect()
		r.isRead = r.isRead || n.op == opLoad || n.op == opFetch || n.op == opReadRaw || n.op == opAtomic || n.op == opImageAtomic
		r.isCoherent = r.isCoherent || n.flags&coherent != 0
		switch n.op {
		case opLoad:
			if offset := &p.nodes[args[1]]; offset.op == opConstant && offset.aux < maxUniformBytes-16 {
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
		if n.kind.in(images) && n.op >= opLevel {
			r.shape = cmp.Or(r.shape, r.shapeFor(n))
		}
	}
}

// resource returns the one that a reference is to, which it adds if it is new.
func (p *program) resource(ref reference) *resource {
	places := &p.bound[ref.kind]
	if more := int(ref.number) + 1 - len(*places); more > 0 {
		*places = append(*places, make([]int16, more)...)
	}
	place := &(*places)[ref.number]
	if *place == 0 {
		d := Description{Kind: ref.kind, Number: int(ref.number)}
		if i := slices.IndexFunc(p.State.Resources, func(e Description) bool { return e.covers(d.Kind, d.Number) }); i >= 0 {
			d = p.State.Resources[i]
		}
		*place = int16(1 + slices.IndexFunc(p.resources, func(r resource) bool { return r.Description == d }))
		if *place == 0 {
			p.resources = append(p.resources, resource{Binding: Binding{Description: d}})
			*place = int16(len(p.resources))
		}
	}
	return &p.resources[*place-1]
}

// shapeFor returns the shape that an access sees the resource in.
func (r *resource) shapeFor(n *node) uint8 {
	switch named := shapes[n.mode].name; {
	case n.op < opLevel,
		r.Shape == ShapeBuffer && named == Shape1D && n.op >= opFetch,
		(r.Shape == ShapeCube || r.Shape == ShapeCubeArray) && named == Shape2DArray && r.Kind == Image:
		return r.Shape.index()
	}
	return n.mode
}

// settle fills in what the description leaves open.
func (r *resource) settle() {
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
		r.Format = [...]Format{U32: "r32ui", I32: "r32i", F32: "r32ui", U64: "r64ui", I64: "r64i", F64: "r64ui"}[r.atomic]
	case r.rawBits != 0:
		r.Format = rawFormat(r.rawBits)
	}
	r.Scalar = cmp.Or(r.Scalar, Float)
	if r.Format != "" {
		r.Scalar = scalarOf(r.Format.info())
	}
}
