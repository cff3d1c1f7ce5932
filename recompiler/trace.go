package recompiler

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
)

// A reference is a resource as an instruction or a handle names it.
type reference struct {
	kind    Kind
	indexed bool
	number  uint16
}

// A handle is made up, since the guest's own is nothing that a module can use. Its key is its upper 24 bits, so
// that the carries and borrows of a 64-bit address leave that as it is.
const (
	keyShift  = 8
	handleLow = 1 << (keyShift - 1)
	indexMask = 1<<20 - 1 // of a key, and of a bindless handle
)

func (r reference) key() uint32 { return (8|uint32(r.kind))<<20 | uint32(r.number) }

// An origin is the set of what a value may be: bit i for program.handles[i], and the two below.
type origin uint64

const (
	maxHandles        = 62
	mangled    origin = 1 << 62 // something worked out from a handle
	foreign    origin = 1 << 63 // anything else
)

// trace finds each value's origin.
func (p *program) trace() {
	if len(p.handles) == 0 {
		return
	}
	p.origins = arena.Zeros(p.origins, len(p.nodes))
	for v := range p.nodes {
		if p.nodes[v].op == opConstant && id(v) != unset {
			p.origins[v] = foreign
		}
	}
	for range maxSweeps {
		changed := false
		for _, b := range p.order {
			for phi := range p.phis(b) {
				o := p.originOf(&p.nodes[phi])
				p.origins[phi], changed = o, changed || o != p.origins[phi]
			}
			for v := p.blocks[b].first; v < p.blocks[b].end; v++ {
				p.origins[v] = p.originOf(&p.nodes[v])
			}
		}
		if !changed {
			return
		}
	}
	p.origins = p.origins[:0]
}

func (p *program) originOf(n *node) (o origin) {
	args := p.args(n)
	switch {
	case n.op == opHandle:
		return 1 << n.aux
	case n.op == Select:
		return p.origins[args[1]] | p.origins[args[2]]
	case n.op == Add && n.typ.in(integers), n.op == Sub && n.typ.in(integers):
		x := p.origins[args[0]]
		y := p.origins[args[1]]
		return (x|y)&^foreign | x&y&foreign
	case n.op > opPart || n.typ == Bool:
		return foreign
	}
	for _, a := range args {
		o |= p.origins[a]
	}
	switch {
	case n.op == opPhi:
		return o
	case o&^foreign != 0:
		return foreign | mangled
	}
	return foreign
}

// candidates appends the resources that an access may be to, with the greatest key first. It also reports whether
// it is sure to be to one of them; the last is then the default.
func (p *program) candidates(n *node, list []reference) (_ []reference, isSure bool) {
	selector := p.args(n)[0]
	if n.flags&traced == 0 {
		return append(list, reference{kind: n.kind, indexed: selector != 0, number: n.number}), true
	}
	kinds := kindSet(1 << n.kind)
	other := reference{kind: n.kind, indexed: true, number: Heap}
	hasOther := p.State.Bindless
	switch n.op {
	case opLoad, opStore, opAtomic:
		other = (reference{kind: deviceMemory})
		hasOther = p.State.DeviceAddresses
		if n.op == opLoad {
			kinds = buffers
		}
	case opBytes:
		hasOther = false
	case opSize, opLevels, opSamples:
		kinds = images
	}
	from := foreign
	if len(p.origins) > 0 && p.origins[selector] != 0 {
		from = p.origins[selector]
	}
	if from&mangled != 0 && n.kind.in(images) {
		unsupported(n.at, "the handle of this %v is worked out from another handle", n.kind)
	}
	isSure = from&foreign == 0
	for i, ref := range p.handles {
		if from>>i&1 == 0 && from&foreign == 0 {
			continue
		}
		if ref.kind.in(kinds) {
			list = append(list, ref)
		} else {
			isSure = false
		}
	}
	if len(list) > 1 {
		slices.SortStableFunc(list, func(x, y reference) int { return cmp.Compare(y.key(), x.key()) })
	}
	switch {
	case !isSure && hasOther:
		return append(list, other), true
	case len(list) > 0:
	case n.kind.in(images):
		unsupported(n.at, "this handle is not that of any bound %v, and the state does not say 'bindless'", n.kind)
	default:
		unsupported(n.at, "this address is not in any bound buffer that allows the access, and the state does not say 'deviceAddresses'")
	}
	return list, isSure
}
