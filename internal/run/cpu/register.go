package cpu

import (
	"math"
	"unsafe"
)

// blockSize is how many lanes a kernel works on at a time. A block is also a subgroup, and two quads of pixels.
const blockSize = 8

// A block is the words of that many neighbouring lanes.
type block = [blockSize]uint32

// A register holds a word for each lane of a batch.
//
// It is uniform if all the lanes that may read it have the same word. Only its first block is then kept, and its mask
// sends every lane there. So a kernel reads both kinds with the same code, and where all its operands are uniform it
// works out one block instead of all.
//
// Accesses have no bounds checks. Every register that can be varying has room for all of the machine's lanes.
type register struct {
	data unsafe.Pointer
	mask int
}

// The masks of a register.
const (
	uniform = 0
	varying = -1
)

func newRegister(words []uint32, mask int) register {
	return register{data: unsafe.Pointer(&words[0]), mask: mask}
}

func (r register) isUniform() bool { return r.mask == uniform }

func (r register) address(lane int) unsafe.Pointer { return unsafe.Add(r.data, 4*(lane&r.mask)) }

func (r register) at(lane int) uint32        { return *(*uint32)(r.address(lane)) }
func (r register) float(lane int) float32    { return math.Float32frombits(r.at(lane)) }
func (r register) set(lane int, word uint32) { *(*uint32)(r.address(lane)) = word }

// These return the block that starts at a lane.

func (r register) words(first int) *block           { return (*block)(r.address(first)) }
func (r register) ints(first int) *[blockSize]int32 { return (*[blockSize]int32)(r.address(first)) }
func (r register) floats(first int) *[blockSize]float32 {
	return (*[blockSize]float32)(r.address(first))
}

// fill gives every lane one word.
func (r *register) fill(word uint32) {
	r.mask = uniform
	*r.words(0) = block{word, word, word, word, word, word, word, word}
}

// spread makes a register varying, and keeps what it holds.
func (r *register) spread(lanes int) {
	if !r.isUniform() {
		return
	}
	r.mask = varying
	words := *r.words(0)
	for first := blockSize; first < lanes; first += blockSize {
		*r.words(first) = words
	}
}

// assign gives some lanes the words of another register. What the other lanes hold is lost.
func (r *register) assign(from register, lanes *laneSet) {
	r.mask = from.mask
	to := *r
	if from.isUniform() {
		*to.words(0) = *from.words(0)
		return
	}
	for _, first := range lanes.blocks {
		words := *from.words(first)
		*to.words(first) = words
	}
}

// blend is like assign, but keeps what the other lanes hold.
func (r *register) blend(from register, lanes *laneSet) {
	if r.isUniform() && from.isUniform() && r.at(0) == from.at(0) {
		return
	}
	r.spread(blockSize * len(lanes.bits))
	for _, first := range lanes.blocks {
		to := r.words(first)
		words := from.words(first)
		chosen := lanes.at(first)
		if chosen == wholeBlock {
			*to = *words
			continue
		}
		for ; chosen != 0; chosen &= chosen - 1 {
			to[lowest(chosen)] = words[lowest(chosen)]
		}
	}
}
