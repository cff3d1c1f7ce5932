package dxbc

import (
	"cmp"
	"math"
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/ir"
)

// This file builds SSA form for the registers r#. Where paths through a region meet, each lane that the region writes
// becomes a phi, which in the IR is a Param of the region with an operand on each exit.
//
// A lane has no type, but a Param needs one. So at first a phi is only a note, a lane of the kind d3d.Phi. The first
// instruction that reads it materializes it: that makes its Param, of the type that the instruction wants. In
//
//	mov r0.x, l(0)
//	loop
//	  iadd r0.x, r0.x, l(1)
//
// the phi for r0.x is an integer, although the constant that it starts from has no type. A phi that is never read costs
// nothing. At the function's end, insertPhis puts the Params into the body, and gives each exit its operands.

// maxPassed is how many lanes the exits of one function may carry in all.
const maxPassed = 1 << 23

// ssaState is what the translation of control flow keeps. A list is linked through indices in a slice, and 0 ends it.
type ssaState struct {
	// The survey fills these in.
	written   []writtenLane
	lastWrite [][4]int32 // by register and component: the last instruction that has written it, or -1
	open      []int32    // the instructions that have opened the regions around the current one

	// These are about the current function.
	fn           *ir.Func
	regions      []region   // those that are open
	cases        []ir.Value // of the open switches: a constant and an arm for each
	phis         []phi
	joins        []join
	edges        []edge
	passed       []d3d.Lane // what the edges carry
	materialized []int32    // phis, in the order in which that has happened

	// Storage for insertPhis.
	insertions []insertion
	oldBody    []ir.Value
	args       []ir.Value
}

// A writtenLane is an entry in the list of the lanes that a region writes.
type writtenLane struct {
	register  uint16
	component uint8
	next      int32
}

// An edge is an exit of a region, with the lanes that the region writes as they are at that exit.
type edge struct {
	exit  ir.Value
	at    int32 // where in the body the instructions that compute its operands belong
	lanes int32 // the first in passed; they are in the order of the region's list
	next  int32
}

// A join is a point where edges meet.
type join struct {
	at          int32 // where in the body its Params belong
	edges       int32 // a list
	first, last int32 // its range of phis
	isHeader    bool  // whether it starts a loop, and so gets an edge after its phis have been used
}

// A phi stands for one lane at a join.
type phi struct {
	join  int32
	lane  int32    // its position among the lanes of each edge
	param d3d.Lane // zero until it is materialized
}

func (p phi) isMaterialized() bool { return p.param.Value != 0 }

// An insertion is a place in the body that insertPhis adds to: an edge to a join, or the join itself if edge is 0.
type insertion struct{ at, join, edge int32 }

// startSurvey empties what the survey fills in.
func (t *translator) startSurvey() {
	t.ssa.written = append(t.ssa.written[:0], writtenLane{})
	t.ssa.lastWrite = t.ssa.lastWrite[:0]
	t.ssa.open = t.ssa.open[:0]
}

// noteWrite adds the lanes that an instruction writes to the list of each open region. A region that was opened before
// a lane's last write has it already, and so have those around it.
func (t *translator) noteWrite(at int32, register uint32, mask uint8) {
	s := &t.ssa
	for c := 0; c < 4 && len(s.open) > 0; c++ {
		if mask>>c&1 == 0 {
			continue
		}
		for i := len(s.open) - 1; i >= 0 && s.open[i] > s.lastWrite[register][c]; i-- {
			opener := &t.prog.code[s.open[i]]
			lane := writtenLane{register: uint16(register), component: uint8(c), next: opener.written}
			s.written = append(s.written, lane)
			opener.written = int32(len(s.written) - 1)
		}
		s.lastWrite[register][c] = at
		if len(s.written) > maxPassed {
			t.failPassed()
		}
	}
}

func (t *translator) failPassed() {
	t.Failf("the shader's branches carry more than the limit of %d values", maxPassed)
}

// startFunction empties the state, and sets every register to 0.
func (t *translator) startFunction(fn *ir.Func) {
	s := &t.ssa
	s.fn = fn
	s.regions = s.regions[:0]
	s.cases = s.cases[:0]
	s.phis = s.phis[:0]
	s.joins = s.joins[:0]
	s.edges = append(s.edges[:0], edge{})
	s.passed = s.passed[:0]
	s.materialized = s.materialized[:0]
	clear(t.temps)
}

// writtenAt returns the register's component that an entry in a region's list names.
func (t *translator) writtenAt(entry int32) *d3d.Lane {
	w := t.ssa.written[entry]
	return &t.temps[w.register][w.component]
}

// snapshot returns an edge from here, for the region that an instruction opens.
func (t *translator) snapshot(opener *instruction) edge {
	s := &t.ssa
	t.Flush()
	e := edge{at: int32(t.Mark()), lanes: int32(len(s.passed))}
	for w := opener.written; w != 0; w = s.written[w].next {
		s.passed = append(s.passed, *t.writtenAt(w))
	}
	if len(s.passed) > maxPassed {
		t.failPassed()
	}
	return e
}

// addEdge adds an edge to a list, with the last instruction as its exit.
func (s *ssaState) addEdge(list *int32, e edge) {
	e.exit = s.lastInstruction()
	e.next = *list
	*list = int32(len(s.edges))
	s.edges = append(s.edges, e)
}

func (s *ssaState) lastInstruction() ir.Value { return s.fn.Body[len(s.fn.Body)-1] }

// carried returns the ith lane of an edge.
func (s *ssaState) carried(edge, i int32) *d3d.Lane { return &s.passed[s.edges[edge].lanes+i] }

// restore starts an arm with the lanes as they were before its region.
func (t *translator) restore(r *region) {
	t.DropCaches()
	i := r.entry.lanes
	for w := r.in.written; w != 0; w = t.ssa.written[w].next {
		*t.writtenAt(w) = t.ssa.passed[i]
		i++
	}
}

// addJoin makes the lanes that a region writes the phis of a list of edges.
func (t *translator) addJoin(r *region, edges int32, isHeader bool) {
	s := &t.ssa
	if !isHeader {
		t.DropCaches()
	}
	j := join{at: int32(t.Mark()), edges: edges, first: int32(len(s.phis)), isHeader: isHeader}
	i := int32(0)
	for w := r.in.written; w != 0 && edges != 0; w = s.written[w].next {
		lane := *s.carried(edges, i)
		// It needs no phi if all edges agree on a value that is visible here: a constant, or one from before the
		// region.
		same := !isHeader && (lane.Kind == d3d.Bits || lane == s.passed[r.entry.lanes+i])
		for e := s.edges[edges].next; e != 0 && same; e = s.edges[e].next {
			same = *s.carried(e, i) == lane
		}
		if !same {
			lane = d3d.Lane{Value: ir.Value(len(s.phis)), Kind: d3d.Phi}
			s.phis = append(s.phis, phi{join: int32(len(s.joins)), lane: i})
		}
		*t.writtenAt(w) = lane
		i++
	}
	j.last = int32(len(s.phis))
	s.joins = append(s.joins, j)
}

// naturalKind returns the kind in which a lane can be read without a cast. That of a phi is the one that its operands
// share, or d3d.Phi if they share none or are not all known yet.
func (s *ssaState) naturalKind(lane d3d.Lane) d3d.Kind {
	if lane.Kind != d3d.Phi {
		return lane.Kind
	}
	p := &s.phis[lane.Value]
	j := &s.joins[p.join]
	if p.isMaterialized() || j.isHeader {
		return cmp.Or(p.param.Kind, d3d.Phi)
	}
	kind := d3d.Bits
	allMasks := true // whether the constants among the operands could be Booleans
	for e := j.edges; e != 0; e = s.edges[e].next {
		in := *s.carried(e, p.lane)
		if in.Kind == d3d.Phi && s.phis[in.Value].isMaterialized() {
			in = s.phis[in.Value].param
		}
		switch {
		case in.Kind == d3d.Bits:
			allMasks = allMasks && isMask(in)
		case in.Kind > d3d.Bool || kind != d3d.Bits && kind != in.Kind:
			return d3d.Phi
		default:
			kind = in.Kind
		}
	}
	if kind == d3d.Bits || kind == d3d.Bool && !allMasks {
		return d3d.Phi
	}
	return kind
}

// isMask reports whether a constant is one that a comparison gives: all zeros or all ones.
func isMask(lane d3d.Lane) bool { return lane.Value == 0 || lane.Value == math.MaxUint32 }

// materialize returns a lane that is not a phi. If this is a phi's first use, its Param gets the wanted kind.
func (t *translator) materialize(lane d3d.Lane, want d3d.Kind) d3d.Lane {
	if lane.Kind != d3d.Phi {
		return lane
	}
	s := &t.ssa
	p := &s.phis[lane.Value]
	if !p.isMaterialized() {
		if s.naturalKind(lane) == d3d.Bool {
			want = d3d.Bool
		} else if want != d3d.Float { // A Boolean would lose bits that a later use may need.
			want = d3d.Uint
		}
		p.param = d3d.Scalar(want, t.Param(t.Type(want, 1)))
		s.fn.Body = s.fn.Body[:len(s.fn.Body)-1] // It belongs at its join, where insertPhis will put it.
		s.materialized = append(s.materialized, int32(lane.Value))
	}
	return p.param
}

// insertPhis completes the phis of a function whose instructions have all been translated. It copies the body, and adds
// Params at each join and operands to each exit.
func (t *translator) insertPhis() {
	s := &t.ssa
	if len(s.materialized) == 0 {
		return
	}
	for i := 0; i < len(s.materialized); i++ { // A phi's operands may be phis, so the list grows.
		p := s.phis[s.materialized[i]]
		for e := s.joins[p.join].edges; e != 0; e = s.edges[e].next {
			operand := s.carried(e, p.lane)
			*operand = t.materialize(*operand, p.param.Kind)
		}
	}
	s.listInsertions()
	s.oldBody = append(s.oldBody[:0], s.fn.Body...)
	s.fn.Body = s.fn.Body[:0]
	copied := int32(0)
	for _, place := range s.insertions {
		t.Paste(s.oldBody[copied:place.at])
		copied = place.at
		j := &s.joins[place.join]
		if place.edge == 0 {
			s.addParams(s.phis[j.first:j.last])
		} else {
			t.addOperands(place.edge, s.phis[j.first:j.last])
		}
	}
	t.Paste(s.oldBody[copied:])
}

// listInsertions lists the joins that have Params, and their edges, in the order of the body.
func (s *ssaState) listInsertions() {
	s.insertions = s.insertions[:0]
	for i, j := range s.joins {
		if !slices.ContainsFunc(s.phis[j.first:j.last], phi.isMaterialized) {
			continue
		}
		s.insertions = append(s.insertions, insertion{at: j.at, join: int32(i)})
		for e := j.edges; e != 0; e = s.edges[e].next {
			s.insertions = append(s.insertions, insertion{at: s.edges[e].at, join: int32(i), edge: e})
		}
	}
	slices.SortFunc(s.insertions, func(a, b insertion) int {
		return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.edge, b.edge))
	})
}

// addParams adds the Params of a join's phis to the body.
func (s *ssaState) addParams(phis []phi) {
	for _, p := range phis {
		if p.isMaterialized() {
			s.fn.Body = append(s.fn.Body, p.param.Value)
		}
	}
}

// addOperands makes an edge's exit pass a value to each Param of its join.
func (t *translator) addOperands(edge int32, phis []phi) {
	s := &t.ssa
	exit := s.edges[edge].exit
	s.args = append(s.args[:0], t.Args(exit)...)
	for _, p := range phis {
		if p.isMaterialized() {
			s.args = append(s.args, t.As(p.param.Kind, *s.carried(edge, p.lane)))
		}
	}
	t.SetArgs(exit, s.args...)
}
