package spirv

import "slices"

// Specialize returns a copy of a module in which some specialization constants have other defaults. The values are
// keyed by the constants' IDs. A Boolean is 0 or 1, and a signed integer has its sign extended. Every instruction
// keeps its offset.
func Specialize(words []uint32, values map[uint32]uint64) ([]uint32, error) {
	words = slices.Clone(words)
	module, err := Split(words)
	if err != nil {
		return nil, err
	}
	given := map[uint32]uint64{} // by result id
	for _, inst := range module.Instructions {
		w := inst.Words
		switch inst.Op {
		case OpDecorate:
			if len(w) < 3 || Decoration(w[1]) != DecorationSpecId {
				continue
			}
			if bits, ok := values[w[2]]; ok {
				given[w[0]] = bits
			}
		case OpSpecConstant:
			if bits, ok := given[w[1]]; ok {
				copy(w[2:], []uint32{uint32(bits), uint32(bits >> 32)})
			}
		case OpSpecConstantTrue, OpSpecConstantFalse:
			if bits, ok := given[w[1]]; ok {
				op := [...]Op{OpSpecConstantFalse, OpSpecConstantTrue}[bits&1]
				words[inst.Offset/4] = uint32(1+len(w))<<16 | uint32(op)
			}
		}
	}
	return words, nil
}
