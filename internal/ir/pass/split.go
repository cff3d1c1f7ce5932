package pass

import (
	"slices"
	"strconv"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The pass split is scalar replacement of aggregates. It turns a variable of a structure, an array or a matrix into one
// variable for each part, where parts are stored to on their own. Promotion can then treat each part as a value, and
// need not rebuild the whole at every store:
//
//	v := Var(S); Store(v.a, 1); x := Load(v)
//	a := Var(A); b := Var(B); Store(a, 1); x := S(Load(a), Load(b))
//
// A first walk builds a tree of pieces for each variable, as deep as constant indices lead. A store asks for all the
// pieces above its own to be split. A run-time index forbids that for the piece that it indexes, and a pointer that
// escapes forbids it for the whole variable. A second walk rewrites the accesses.

const (
	// A function's variables are split into at most so many pieces, and so many more for each of its instructions.
	maxPieces        = 4096
	maxPiecesPerInst = 4
	// maxCopiedPieces is the most pieces of a variable that is loaded or stored whole more than a few times.
	maxCopiedPieces = 64
	fewCopies       = 3
)

// A splitter holds the state of that pass. The slot of a pointer is the piece that it points to, or into.
type splitter struct {
	*editor
	pieces []piece // 0 is none
	budget int     // how many more there may be
}

// A piece is a variable or a part of one.
type piece struct {
	t             ir.Type
	variable      ir.Value // made when first needed
	root, parent  int32
	first         int32 // of its parts, once one is named
	wantsSplit    bool  // whether splitting it would help
	mustStayWhole bool  // whether it cannot be split
	size, copies  int32 // of a root: how many pieces it has, and how often an aggregate in it is loaded or stored
}

func (s *splitter) isAggregate(t ir.Type) bool {
	return s.Parts(t) > 0 && s.TypeOp(t) != spirv.OpTypeVector
}

func (s *splitter) isSplit(p int32) bool { return s.pieces[p].wantsSplit && !s.pieces[p].mustStayWhole }

func (s *splitter) split(f *ir.Func) {
	s.pieces = append(s.pieces[:0], piece{})
	for _, v := range f.Vars {
		s.at(v).slot = 0
		if t := s.promotableType(v); t != 0 && s.isAggregate(t) {
			s.at(v).slot = int32(len(s.pieces))
			s.pieces = append(s.pieces, piece{t: t, variable: v, root: int32(len(s.pieces))})
		}
	}
	if len(s.pieces) == 1 {
		return
	}
	s.budget = maxPieces + maxPiecesPerInst*len(f.Body)
	s.findPieces(f)
	before := len(f.Vars)
	f.Vars = slices.DeleteFunc(f.Vars, func(v ir.Value) bool {
		p := s.slotOf(v)
		root := s.pieces[p]
		copiesCostTooMuch := root.size > maxCopiedPieces && root.copies > fewCopies
		if !s.isSplit(p) || copiesCostTooMuch {
			s.at(v).slot = 0
		}
		return s.slotOf(v) != 0
	})
	if len(f.Vars) < before {
		s.apply(f)
	}
}

// findPieces finds the pieces. The place of an access chain is 1 if it goes on inside its piece.
func (s *splitter) findPieces(f *ir.Func) {
	for _, v := range f.Body {
		s.at(v).slot = 0
		args := s.Args(v)
		escaping := s.escaping(v)
		for _, a := range escaping {
			s.pieces[s.pieces[s.slotOf(a)].root].mustStayWhole = true
		}
		if len(escaping) == len(args) || s.slotOf(args[0]) == 0 || s.Op(v) == ir.OpDebugValue {
			continue
		}
		p := s.slotOf(args[0])
		inside := s.at(args[0]).place
		if s.Op(v) == spirv.OpAccessChain {
			for i := 1; i < len(args) && inside == 0; i++ {
				if part := s.descend(p, args[i]); part != 0 {
					p = part
				} else {
					inside = 1
				}
			}
			s.at(v).slot = p
			s.at(v).place = inside
			continue
		}
		if inside == 0 && s.isAggregate(s.pieces[p].t) {
			s.pieces[s.pieces[p].root].copies++
		}
		if s.Op(v) == spirv.OpStore {
			s.isolate(p)
		}
	}
}

// descend returns the part of p that an index names, or 0 if there can be no piece for it.
func (s *splitter) descend(p int32, index ir.Value) int32 {
	t := s.pieces[p].t
	if !s.isAggregate(t) {
		return 0
	}
	i, known := s.partAt(t, index)
	n := s.Parts(t)
	root := s.pieces[p].root
	if !known || s.pieces[p].first == 0 && n > s.budget {
		s.pieces[p].mustStayWhole = true
		s.isolate(p)
		return 0
	}
	if s.pieces[p].first == 0 {
		s.pieces[p].first = int32(len(s.pieces))
		s.budget -= n
		s.pieces[root].size += int32(n)
		for k := range n {
			s.pieces = append(s.pieces, piece{t: s.Part(t, k), root: root, parent: p})
		}
	}
	return s.pieces[p].first + int32(i)
}

// isolate asks for p to be a variable of its own.
func (s *splitter) isolate(p int32) {
	for p = s.pieces[p].parent; p != 0; p = s.pieces[p].parent {
		s.pieces[p].wantsSplit = true
	}
}

// apply rewrites the accesses. Now only a pointer to a piece that is split has a slot.
func (s *splitter) apply(f *ir.Func) {
	for _, v := range s.rewrite(f) {
		s.take(v)
		s.at(v).slot = 0
		args := s.Args(v)
		if len(args) == 0 || s.slotOf(args[0]) == 0 {
			s.keep(v)
			continue
		}
		p := s.slotOf(args[0])
		switch s.Op(v) {
		case spirv.OpLoad:
			s.replace(v, s.load(p))
		case spirv.OpStore:
			s.store(p, args[1])
		case ir.OpDebugValue:
			s.declareParts(v, p, nil)
		default:
			for args = args[1:]; len(args) > 0 && s.isSplit(p); args = args[1:] {
				p = s.pieces[p].first + int32(s.Bits(args[0]))
			}
			if s.isSplit(p) {
				s.at(v).slot = p
			} else {
				s.replace(v, s.Access(s.variable(p), args...))
			}
		}
	}
}

// load returns the value of a piece, put together from its parts if it is split.
func (s *splitter) load(p int32) ir.Value {
	if !s.isSplit(p) {
		return s.Load(s.variable(p))
	}
	parts := make([]ir.Value, s.Parts(s.pieces[p].t))
	for i := range parts {
		parts[i] = s.load(s.pieces[p].first + int32(i))
	}
	return s.Construct(s.pieces[p].t, parts...)
}

// store writes a value to a piece, part by part if it is split.
func (s *splitter) store(p int32, v ir.Value) {
	if !s.isSplit(p) {
		s.Store(s.variable(p), v)
		return
	}
	for i := range s.Parts(s.pieces[p].t) {
		s.store(s.pieces[p].first+int32(i), s.Extract(v, i))
	}
}

// variable returns that of a piece which is not split. It makes one at the first use, with a name such as s.1.0.
func (s *splitter) variable(p int32) ir.Value {
	if s.pieces[p].variable != 0 {
		return s.pieces[p].variable
	}
	t := s.pieces[p].t
	v := s.Var(t)
	s.pieces[p].variable = v
	for s.TypeOp(t) == spirv.OpTypeArray {
		t = s.Part(t, 0)
	}
	if s.TypeOp(t) == spirv.OpTypePointer {
		s.decorate(ir.Decoration{Target: v, Member: ir.Whole, Kind: spirv.DecorationAliasedPointer})
	}
	root := s.pieces[s.pieces[p].root].variable
	if name := s.index.NameOf(root); name != "" {
		path := ""
		for ; s.pieces[p].parent != 0; p = s.pieces[p].parent {
			path = "." + strconv.Itoa(int(p-s.pieces[s.pieces[p].parent].first)) + path
		}
		s.Name(v, name+path)
	}
	return v
}
