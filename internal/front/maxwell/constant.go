package maxwell

import (
	"fmt"

	rc "github.com/spindle-gpu/spindle/recompiler"
)

// This file translates reads of constant buffers, as deko3d lays them out. c[0x0] is the driver's, c[0x1] has the
// module's constants, and c[n+2] is uniform buffer n. The driver's buffer does not exist on Vulkan, so each of its
// words is replaced by what it stands for. In a compute shader, c[0x0][0x140] and the next word are the address of
// storage buffer 0. They become 0 and a Handle, which the recompiler traces to the loads and stores that use them.

// The constant buffers, as deko3d uses them.
const (
	driverBuffer = iota // has handles, addresses and a few system values
	ownBuffer           // has the module's constants
	firstUniform

	maxBufferBytes = 1 << 16
)

// What a stage has in the driver's buffer, from its base.
const (
	imageHandles   = 0x80
	storageEntries = 0xa0
	stageBytes     = 0x1a0

	uniformAddresses = 0x20 // from the start, for a compute shader
)

// stageBases has where each stage's part of the driver's buffer starts.
var stageBases = [...]uint32{
	rc.Vertex:      0x10,
	rc.TessControl: 0x1b0,
	rc.TessEval:    0x350,
	rc.Geometry:    0x4f0,
	rc.Fragment:    0x690,
	rc.Compute:     0xa0,
}

// A cachedLoad is a word of a constant buffer that has been read since the last label.
type cachedLoad struct {
	key   uint32
	value rc.Value
}

func (t *translator) forgetLoads() { clear(t.loads[:]) }

// constant reads a word of a constant buffer, once between two labels.
func (t *translator) constant(buffer, offset uint32) rc.Value {
	key := 1<<31 | buffer<<20 | offset
	// The cache is indexed by a hash, and the key's top bit tells an entry from an empty one.
	l := &t.loads[(offset/4+buffer*11)%uint32(len(t.loads))]
	if l.key != key {
		if buffer == driverBuffer {
			*l = cachedLoad{key: key, value: t.driverWord(offset, none)}
		} else {
			*l = cachedLoad{key: key, value: t.Load(rc.U32, constantBuffer(buffer), t.Uint(offset))}
		}
	}
	return l.value
}

// constantBuffer returns the memory behind a constant buffer other than the driver's.
func constantBuffer(buffer uint32) rc.Resource {
	if buffer == ownBuffer {
		return rc.Resource{Kind: rc.Constants}
	}
	return rc.Resource{Kind: rc.UniformBuffer, Number: int(buffer - firstUniform)}
}

// driverEntry returns the resource that an offset in the driver's buffer describes, if any, and which word of its entry
// that is. What is added to the offset at run time, if anything, steps through entries.
func (t *translator) driverEntry(offset uint32, added rc.Value) (r rc.Resource, word uint32) {
	var shift uint32 // An entry has 1 << shift bytes.
	switch own := offset - stageBases[t.config.Stage]; {
	case own < imageHandles:
		r.Kind = rc.Texture
		offset = own
		shift = 2
	case own < storageEntries:
		r.Kind = rc.Image
		offset = own - imageHandles
		shift = 2
	case own < stageBytes:
		r.Kind = rc.StorageBuffer
		offset = own - storageEntries
		shift = 4
	case t.config.Stage == rc.Compute && offset >= uniformAddresses && offset < stageBases[rc.Compute]:
		r.Kind = rc.UniformBuffer
		offset -= uniformAddresses
		shift = 3
	default:
		return r, 0
	}
	r.Number = int(offset >> shift)
	if added != none {
		r.Index = t.opImm(rc.ShiftRight, t.Bitcast(rc.I32, added), shift)
	}
	return r, offset & (1<<shift - 1) / 4
}

// driverWord returns what stands for a word of the driver's buffer. What is added to the offset may be none.
func (t *translator) driverWord(offset uint32, added rc.Value) rc.Value {
	stage := t.config.Stage
	i := int(offset / 4)
	// A buffer's entry has the low word of its address, the high word, and its size.
	const highWord, sizeWord = 1, 2
	switch r, word := t.driverEntry(offset, added); {
	case r.Kind == rc.Texture, r.Kind == rc.Image, word == highWord:
		return t.Handle(r)
	case word == sizeWord:
		return t.Bytes(r)
	case r.Kind != 0:
		return t.Uint(0)
	case added != none: // The system values cannot be indexed.
	case stage == rc.Vertex && i < 3:
		return t.Input(rc.Attribute{Name: [...]rc.Name{rc.BaseVertex, rc.BaseInstance, rc.DrawIndex}[i]})
	case stage == rc.Compute && i < 3:
		return t.Uint(uint32(t.config.Workgroup[i]))
	case stage == rc.Compute && i < 6:
		return t.Input(rc.Attribute{Name: rc.WorkgroupCount, Component: i - 3})
	}
	t.refuse(fmt.Sprintf("offset %#x of the driver's constant buffer", offset))
	return none
}

// boundResource returns the texture or image whose handle the instruction names by its word in the driver's buffer.
func (t *translator) boundResource(kinds ...rc.Kind) rc.Resource {
	r, _ := t.driverEntry(4*t.field(36, 13), none)
	t.refuseIf(r.Kind != kinds[0] && r.Kind != kinds[len(kinds)-1], "a handle from outside the stage's table")
	return r
}

// ldc loads from a constant buffer, at an offset to which A is added. A word of the module's constants may be a jump's
// target, so its table is noted for brx.
func (t *translator) ldc() {
	buffer := t.field(36, 5)
	offset := uint32(t.signed(20, 16))
	size := t.sizeAt(48)
	isIndexed := t.registerNumber(fieldA) != rz
	index := *t.factAt(fieldA)
	switch mode := t.field(44, 2); {
	case isIndexed && mode != 0:
		t.loadSegment(buffer, offset, mode)
	case buffer == driverBuffer:
		t.refuseIf(size.narrow != 0, "a part of a word of the driver's constant buffer")
		added := none
		if isIndexed {
			added = t.a()
		}
		for i := range size.words {
			t.set(registerAfter(t.registerNumber(fieldD), i), t.driverWord(offset+4*uint32(i), added))
		}
	case isIndexed && buffer == ownBuffer && size.words == 1:
		if index.kind != bounded {
			index.most = unbounded
		}
		entry := t.Load(rc.U32, constantBuffer(buffer), t.opImm(rc.Add, t.a(), offset))
		t.resultWithFact(entry, fact{kind: fromTable, first: offset, most: index.most})
	case isIndexed:
		t.load(size, constantBuffer(buffer), t.opImm(rc.Add, t.a(), offset))
	default:
		t.load(size, constantBuffer(buffer), t.Uint(offset%maxBufferBytes))
	}
}

// loadSegment is an LDC whose register has a buffer's number in its high half. That number need not start from an
// array's first, so if the state describes arrays, the one that has it is found at run time.
func (t *translator) loadSegment(buffer, offset, mode uint32) {
	const linear = 1
	address := t.a()
	size := t.sizeAt(48)
	if mode == linear {
		address = t.opImm(rc.Add, address, offset)
		offset = 0
	}
	segment := t.opImm(rc.ShiftRight, address, 16)
	within := t.opImm(rc.Add, t.opImm(rc.And, address, 0xffff), offset)
	first := max(int(buffer)-firstUniform, 0)
	numbered := func(n int) rc.Resource {
		index := t.opImm(rc.Add, segment, buffer-firstUniform-uint32(n))
		return rc.Resource{Kind: rc.UniformBuffer, Number: n, Index: index}
	}
	described := 0
	for _, d := range t.config.State.Resources {
		if d.Kind != rc.UniformBuffer || d.Count <= 0 {
			continue
		}
		r := numbered(d.Number)
		if described == 0 {
			t.load(size, r, within)
		} else {
			t.When(t.Compare(rc.Less, r.Index, t.Uint(uint32(d.Count))), func() { t.load(size, r, within) })
		}
		described++
	}
	if described == 0 {
		t.load(size, numbered(first), within)
	}
}
