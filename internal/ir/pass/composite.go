package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// These rules are for instructions that only move parts and bits about. Front ends make many of them, above all for
// bytecode, whose registers are vectors that are written a lane at a time:
//
//	S(a, b).second                       is b
//	vec3(v.x, v.y, v.z)                  is v, or v.xyz if v is longer
//	bitcast<f32>(bitcast<u32>(v).y)      is v.y
//
// Structures, arrays and matrices have a rule for each pair of instructions. Vectors have one rule for all: trace
// follows each lane of the result back to where its bits first appear, and gather builds the result from those places
// in one instruction. What was in between is then unused, and the sweeper removes it.

// maxTrace is how many instructions a part of a composite is followed back through.
const maxTrace = 12

// composite picks the rule for an instruction that only moves parts and bits about.
func (s *simplifier) composite(v ir.Value) ir.Value {
	op := s.Op(v)
	t := s.TypeOf(v)
	args := s.Args(v)
	x := args[0]
	switch op {
	case spirv.OpVectorExtractDynamic:
		if i, known := s.partAt(s.TypeOf(x), args[1]); known {
			return s.build(spirv.OpCompositeExtract, t, x, ir.Lit(i))
		}
		return 0
	case spirv.OpVectorInsertDynamic:
		if i, known := s.partAt(t, args[2]); known {
			return s.build(spirv.OpCompositeInsert, t, args[1], x, ir.Lit(i))
		}
		return 0
	case spirv.OpCopyLogical:
		if s.Op(x) == op {
			return s.relayout(t, s.Args(x)[0])
		}
		return 0
	case spirv.OpBitcast:
		if s.Op(x) == op && s.isShort(t) && s.isShort(s.TypeOf(s.Args(x)[0])) {
			return s.build(op, t, s.Args(x)[0])
		} else if s.TypeOf(x) == t {
			return x
		}
	case spirv.OpCompositeExtract:
		if s.TypeOp(s.TypeOf(x)) != spirv.OpTypeVector {
			return s.extract(t, x, args[1:])
		}
	case spirv.OpCompositeConstruct:
		if s.TypeOp(t) != spirv.OpTypeVector {
			return s.construct(t, args)
		}
	}
	if !s.isShort(t) {
		return 0
	}
	return s.gather(v)
}

// relayout returns v with the layout of the type t.
func (s *simplifier) relayout(t ir.Type, v ir.Value) ir.Value {
	if s.TypeOf(v) == t {
		return v
	}
	return s.build(spirv.OpCopyLogical, t, v)
}

// part returns what a path of literals leads to in x.
func (s *simplifier) part(x ir.Value, path []ir.Value) ir.Value {
	if len(path) == 0 {
		return x
	}
	t := s.TypeOf(x)
	for _, i := range path {
		t = s.Part(t, int(i.Lit()))
	}
	args := append(make([]ir.Value, 0, 8), x)
	args = append(args, path...)
	return s.build(spirv.OpCompositeExtract, t, args...)
}

// extract simplifies taking a part of a structure, an array or a matrix.
func (s *simplifier) extract(t ir.Type, x ir.Value, path []ir.Value) ir.Value {
	if s.Parts(s.TypeOf(x)) == 0 || len(path) == 0 {
		return 0
	}
	args := s.Args(x)
	switch s.Op(x) {
	case spirv.OpUndef:
		return s.Undef(t)
	case spirv.OpConstantNull:
		if s.TypeOp(t) != spirv.OpTypePointer {
			return s.Zero(t)
		}
	case spirv.OpConstantComposite, spirv.OpSpecConstantComposite, spirv.OpCompositeConstruct:
		return s.part(args[path[0].Lit()], path[1:])
	case spirv.OpCopyLogical:
		return s.relayout(t, s.part(args[0], path))
	case spirv.OpCompositeExtract:
		outerPath := append(make([]ir.Value, 0, 8), args[1:]...)
		return s.part(args[0], append(outerPath, path...))
	case spirv.OpCompositeInsert:
		inserted := args[0]
		original := args[1]
		insertedAt := args[2:]
		n := min(len(path), len(insertedAt))
		if !slices.Equal(path[:n], insertedAt[:n]) { // The two paths part, so the insertion does not matter.
			return s.part(original, path)
		}
		if n == len(insertedAt) { // The part is in what was inserted.
			return s.part(inserted, path[n:])
		}
	}
	return 0
}

// construct simplifies making a structure, an array or a matrix.
func (s *simplifier) construct(t ir.Type, parts []ir.Value) ir.Value {
	if len(parts) != s.Parts(t) {
		return 0
	}
	if !slices.ContainsFunc(parts, func(part ir.Value) bool { return !s.IsConstant(part) }) {
		return s.Composite(t, parts...)
	}
	// If the parts are those of one value, in order, the result is that value.
	var whole ir.Value
	for i, part := range parts {
		args := s.Args(part)
		isInPlace := s.Op(part) == spirv.OpCompositeExtract && len(args) == 2 && args[1] == ir.Lit(i)
		if !isInPlace || i > 0 && args[0] != whole {
			return 0
		}
		whole = args[0]
	}
	return s.ifOfType(t, whole)
}

// A lane is a component of a vector, or with the index -1 a scalar.
type lane struct {
	v     ir.Value
	index int
}

// source returns where an instruction that only moves bits takes a lane from, or the zero lane.
func (s *simplifier) source(l lane) lane {
	args := s.Args(l.v)
	switch s.Op(l.v) {
	case spirv.OpCompositeExtract:
		if t := s.TypeOf(args[0]); s.TypeOp(t) == spirv.OpTypeVector && s.isShort(t) {
			return lane{v: args[0], index: int(args[1].Lit())}
		}
	case spirv.OpCompositeInsert:
		if args[2] == ir.Lit(l.index) {
			return lane{v: args[0], index: -1}
		}
		return lane{v: args[1], index: l.index}
	case spirv.OpVectorShuffle:
		i := int(args[2+l.index].Lit())
		n := s.Parts(s.TypeOf(args[0]))
		if !s.isShort(s.TypeOf(args[0])) || !s.isShort(s.TypeOf(args[1])) {
			break
		} else if i < n {
			return lane{v: args[0], index: i}
		}
		return lane{v: args[1], index: i - n}
	case spirv.OpCompositeConstruct, spirv.OpConstantComposite, spirv.OpSpecConstantComposite:
		i := l.index
		for _, a := range args {
			switch _, n := s.Lanes(s.TypeOf(a)); {
			case i >= n:
				i -= n
			case n == 1:
				return lane{v: a, index: -1}
			default:
				return lane{v: a, index: i}
			}
		}
	case spirv.OpBitcast:
		if from := s.TypeOf(args[0]); s.isShort(from) && s.Parts(from) == s.Parts(s.TypeOf(l.v)) {
			return lane{v: args[0], index: l.index}
		}
	}
	return lane{}
}

// trace follows a lane back through moves and bit casts. It returns the earliest lane of the same type that has the
// same bits, and the earliest scalar that has, if any.
func (s *simplifier) trace(l lane, t ir.Type) (earliest lane, scalar ir.Value) {
	earliest = l
	for range maxTrace {
		l = s.source(l)
		if l.v == 0 || s.stopsTrace(l.v) {
			break
		}
		switch s.Op(l.v) {
		case spirv.OpUndef:
			l = lane{v: s.Undef(t), index: -1}
		case spirv.OpConstantNull:
			l = lane{v: s.Zero(t), index: -1}
		case spirv.OpConstant:
			if s.TypeOf(l.v) != t {
				l.v = s.Const(t, s.Bits(l.v))
			}
		}
		if laneType, _ := s.Lanes(s.TypeOf(l.v)); laneType == t {
			earliest = l
			if l.index < 0 {
				scalar = l.v
			}
		}
	}
	return earliest, scalar
}

// stopsTrace reports whether v has a flag or a decoration that would be lost if its lanes were taken from further back.
func (s *simplifier) stopsTrace(v ir.Value) bool {
	addsNonUniform := s.Inst(v).Flags&ir.NonUniform != 0 && s.Op(v) != spirv.OpLoad
	return addsNonUniform || s.is(v, decorated) && !s.IsSpecConstant(v)
}

// gather returns the simplest way to put together the lanes of v, or 0 if that is v.
func (s *simplifier) gather(v ir.Value) ir.Value {
	t := s.TypeOf(v)
	scalar, n := s.Lanes(t)
	if n == 1 {
		switch l, _ := s.trace(lane{v: v, index: -1}, scalar); {
		case l.v == v, l.v == s.Args(v)[0]:
			return 0
		case l.index < 0:
			return l.v
		default:
			return s.build(spirv.OpCompositeExtract, t, l.v, ir.Lit(l.index))
		}
	}
	var lanes [maxLanes]lane
	var scalars [maxLanes]ir.Value
	for i := range n {
		lanes[i], scalars[i] = s.trace(lane{v: v, index: i}, scalar)
		if lanes[i].v == v {
			return 0
		}
	}
	var buffer [2 + maxLanes]ir.Value
	op := spirv.OpVectorShuffle
	args := s.shuffleOperands(buffer[:2], lanes[:n])
	switch {
	case !slices.ContainsFunc(scalars[:n], func(c ir.Value) bool { return c == 0 || !s.IsConstant(c) }):
		return s.Composite(t, scalars[:n]...)
	case args != nil && s.TypeOf(args[0]) == t && isPrefix(lanes[:n], args[0]):
		return args[0]
	case args == nil:
		op = spirv.OpCompositeConstruct
		args = s.constructOperands(buffer[:0], lanes[:n], scalars[:n])
		if args == nil {
			return 0
		}
	}
	if op != s.Op(v) || !slices.Equal(args, s.Args(v)) {
		s.Inst(v).Op = op
		s.SetArgs(v, args...)
	}
	return 0
}

// isPrefix reports whether the lanes are the first ones of a vector, in order.
func isPrefix(lanes []lane, of ir.Value) bool {
	for i, l := range lanes {
		if l != (lane{v: of, index: i}) {
			return false
		}
	}
	return true
}

// shuffleOperands completes the operands of a shuffle that gives these lanes, or returns nil if they are not from two
// vectors.
func (s *simplifier) shuffleOperands(args []ir.Value, lanes []lane) []ir.Value {
	args[0] = lanes[0].v
	args[1] = lanes[0].v // until a second vector turns up
	for _, l := range lanes {
		switch {
		case l.index < 0:
			return nil
		case l.v == args[0]:
			args = append(args, ir.Lit(l.index))
		case l.v == args[1] || args[1] == args[0]:
			args[1] = l.v
			args = append(args, ir.Lit(s.Parts(s.TypeOf(args[0]))+l.index))
		default:
			return nil
		}
	}
	return args
}

// constructOperands appends the scalars and whole vectors that these lanes are, or returns nil if they are not.
func (s *simplifier) constructOperands(args []ir.Value, lanes []lane, scalars []ir.Value) []ir.Value {
	for i := 0; i < len(lanes); {
		switch n := s.Parts(s.TypeOf(lanes[i].v)); {
		case n > 0 && i+n <= len(lanes) && isPrefix(lanes[i:i+n], lanes[i].v):
			args = append(args, lanes[i].v)
			i += n
		case scalars[i] != 0:
			args = append(args, scalars[i])
			i++
		default:
			return nil
		}
	}
	return args
}
