package cpu

import (
	"iter"
	"math/bits"
)

// A laneSet is some of the lanes of a batch. It lists its blocks, so that a step costs nothing for those without any.
type laneSet struct {
	bits   []uint8 // for each block, a bit for each lane
	blocks []int   // the first lane of each block that has a bit, in order
}

// The bits of all the lanes of a block, and of its first quad.
const (
	wholeBlock = 1<<blockSize - 1
	wholeQuad  = 0xf
)

func newLaneSet(lanes int) *laneSet {
	return &laneSet{bits: make([]uint8, lanes/blockSize), blocks: make([]int, 0, lanes/blockSize)}
}

// lowest returns the first lane that a block's bits have.
func lowest(lanes uint8) int { return bits.TrailingZeros8(lanes) & (blockSize - 1) }

// quadsOf returns all the lanes of each quad that has any.
func quadsOf(lanes uint8) uint8 {
	return uint8(wholeQuad*bit(lanes&wholeQuad != 0) | wholeQuad<<4*bit(lanes>>4 != 0))
}

func (s *laneSet) isEmpty() bool { return len(s.blocks) == 0 }

// at returns the bits of the block that has a lane.
func (s *laneSet) at(lane int) uint8 { return s.bits[uint(lane)/blockSize] }

func (s *laneSet) has(lane int) bool { return s.at(lane)>>(uint(lane)%blockSize)&1 != 0 }

func (s *laneSet) clear() {
	clear(s.bits)
	s.blocks = s.blocks[:0]
}

// add adds lanes of a block that comes after all of the set's.
func (s *laneSet) add(first int, lanes uint8) {
	if lanes != 0 {
		s.bits[uint(first)/blockSize] = lanes
		s.blocks = append(s.blocks, first)
	}
}

// addRange adds the lanes from start up to end. The set is in order again after listBlocks.
func (s *laneSet) addRange(start, end int) {
	for start < end {
		count := min(end-start, blockSize-start%blockSize)
		s.bits[start/blockSize] |= uint8((1<<count - 1) << (start % blockSize))
		start += count
	}
}

func (s *laneSet) listBlocks() {
	s.blocks = s.blocks[:0]
	for i, lanes := range s.bits {
		if lanes != 0 {
			s.blocks = append(s.blocks, blockSize*i)
		}
	}
}

// absorb moves the lanes of another set into this one.
func (s *laneSet) absorb(other *laneSet) {
	hasNewBlock := false
	for _, first := range other.blocks {
		hasNewBlock = hasNewBlock || s.at(first) == 0
		s.bits[uint(first)/blockSize] |= other.at(first)
	}
	if hasNewBlock {
		s.listBlocks()
	}
	other.clear()
}

// split moves the lanes in which a Boolean register has some value into a set that is empty.
func (s *laneSet) split(condition register, value uint32, into *laneSet) {
	flip := uint8(value - 1)
	kept := s.blocks[:0]
	for _, first := range s.blocks {
		c := condition.words(first)
		// A lane that is not active may hold any word, so only the lowest bit of each is taken.
		holds := uint8(c[0]&1 | c[1]&1<<1 | c[2]&1<<2 | c[3]&1<<3 | c[4]&1<<4 | c[5]&1<<5 | c[6]&1<<6 | c[7]&1<<7)
		lanes := &s.bits[uint(first)/blockSize]
		moved := (holds ^ flip) & *lanes
		into.add(first, moved)
		*lanes &^= moved
		if *lanes != 0 {
			kept = append(kept, first)
		}
	}
	s.blocks = kept
}

// all yields the lanes in order.
func (s *laneSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, first := range s.blocks {
			for lanes := s.at(first); lanes != 0; lanes &= lanes - 1 {
				if !yield(first + lowest(lanes)) {
					return
				}
			}
		}
	}
}
