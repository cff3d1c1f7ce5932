package recompiler

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
)

// A guest keeps the addresses of buffers and the handles of textures in registers, while SPIR-V must name a variable at
// each access. This file finds, for each value, the set of calls to Builder.Handle that it may have come from.
//
//	h = Select c, Handle(storage 0), Handle(storage 1)    {storage 0, storage 1}
//	g = Add h, carry                                      {storage 0, storage 1}
//	Load g, offset                                        one of those two, chosen at run time
//
// The sets only grow from one sweep over the blocks to the next, so they come to a fixed point. If that takes too long,
// every value counts as foreign, and an access then tests for all the handles that the program has.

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
	indexBits = 20
	indexMask = 1<<indexBits - 1 // of a key, and of a bindless handle
)

// key returns what tells a resource's handles from all others: a bit that no small number has, the kind and the number.
func (r reference) key() uint32 {
	const mark = 8
	return (mark|uint32(r.kind))<<indexBits | uint32(r.number)
}

// An origin is the set of what a value may be: bit i for program.handles[i], and the two below.
type origin uint64

const (
	maxHandles        = 62
	derived    origin = 1 << 62 // something worked out from a handle
	foreign    origin = 1 << 63 // anything else
)

// trace finds each value's origin.
func (p *program) trace() {
	if len(p.handles) == 0 {
		return
	}
	p.origins = arena.Zeros(p.origins, len(p.nodes))
	for v := range p.nodes {
		if p.nodes[v].op == opConstant && id(v) != initialZero {
			p.origins[v] = foreign
		}
	}
	for range maxSweeps {
		changed := false
		for _, b := range p.order {
			for phi := range p.phis(b) {
				o := p.originOf(&p.nodes[phi])
				changed = changed || o != p.origins[phi]
				p.origins[phi] = o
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

// originOf returns a node's origin, from those of its operands.
func (p *program) originOf(n *node) (o origin) {
	args := p.args(n)
	switch {
	case n.op == opHandle:
		return 1 << n.aux
	case n.op == Select:
		return p.origins[args[1]] | p.origins[args[2]]
	case n.op == Add && n.typ.in(integers), n.op == Sub && n.typ.in(integers):
		// A handle plus a number is still that handle. The sum is only foreign if both terms may be.
		x := p.origins[args[0]]
		y := p.origins[args[1]]
		return (x|y)&^foreign | x&y&foreign
	case !n.isPure() || n.typ == Bool:
		return foreign
	}
	for _, a := range args {
		o |= p.origins[a]
	}
	switch {
	case n.op == opPhi:
		return o
	case o&^foreign != 0:
		return foreign | derived
	}
	return foreign
}

// candidates appends the resources that an access may be to, with the greatest key first. It also reports whether
// it is sure to be to one of them; the last is then the default.
func (p *program) candidates(n *node, list []reference) (_ []reference, isSure bool) {
	selector := p.args(n)[argSelector]
	if n.flags&traced == 0 {
		return append(list, reference{kind: n.kind, indexed: selector != 0, number: n.number}), true
	}

	// Which kinds can serve the access, and what else it may be to if the handle is none of the program's.
	kinds := kindSet(1 << n.kind)
	other := reference{kind: n.kind, indexed: true, number: Heap}
	hasOther := p.config.State.Bindless
	switch n.op {
	case opLoad, opStore, opAtomic:
		other = reference{kind: deviceMemory}
		hasOther = p.config.State.DeviceAddresses
		if n.op == opLoad {
			kinds = buffers
		}
	case opBytes:
		hasOther = false
	case opSize, opLevels, opSamples:
		kinds = images
	}

	// A foreign value may be any handle, since it may have been through memory.
	from := foreign
	if len(p.origins) > 0 && p.origins[selector] != 0 {
		from = p.origins[selector]
	}
	if from&derived != 0 && n.kind.in(images) {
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
		unsupported(n.at, "this address is not in any bound buffer that allows the access, "+
			"and the state does not say 'deviceAddresses'")
	}
	return list, isSure
}
