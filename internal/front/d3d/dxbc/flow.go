package dxbc

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Where ways through a region meet, each lane that the region writes becomes a phi. A phi is only a note until an
// instruction reads it: then it is settled, which gives it a type and a Param. So one that is never read costs nothing,
// and a loop's counter is an integer although the constant that it starts from has no type. At the function's end,
// settleAll adds the Params, and to each exit what it passes.

// maxPassed is how many lanes the exits of one function may carry in all.
const maxPassed = 1 << 23

type flow struct {
	fn      *ir.Func
	regions []region

	written   []writtenLane // 0 is none
	lastWrite [][4]int32    // by lane, during the survey
	open      []int32       // the regions' instructions, likewise

	phis    []phi
	joins   []join
	edges   []edge // 0 is none
	passed  []d3d.Lane
	settled []int32 // the phis, in that order
	events  []event
	old     []ir.Value
	args    []ir.Value
	cases   []ir.Value // of the open switches
}

type writtenLane struct {
	register  uint16
	component uint8
	next      int32
}

type region struct {
	in     *instruction
	value  ir.Value
	entry  edge  // the lanes as they were before it
	out    int32 // a list of the edges to its end
	onward int32 // likewise to a loop's continuing arm
	header int32 // a loop's join

	cases, arms int // a switch's first in cases, and how many arms it has begun
	otherwise   int // its default's arm, or -1
	labelled    bool
	divided     bool
}

// An edge is an exit, with the lanes that its region writes as they are there.
type edge struct {
	exit        ir.Value
	at          int32 // where in the body the instructions for what it passes belong
	lanes, next int32
}

type join struct {
	at          int32 // where in the body its Params belong
	edges       int32
	first, last int32 // its phis
	isHeader    bool
}

type phi struct {
	join, lane int32
	settled    d3d.Lane
}

// An event is a join, or else an edge to it.
type event struct{ at, join, edge int32 }

func divides(op opcode) bool {
	return op == opElse || op == opCase || op == opDefault || op >= opEndif && op <= opEndswitch
}

func (t *translator) startSurvey() {
	t.written = append(t.written[:0], writtenLane{})
	t.lastWrite = t.lastWrite[:0]
	t.open = t.open[:0]
}

// noteWrite adds lanes to those of each open region that has not written them before.
func (t *translator) noteWrite(at int32, register uint32, mask uint8) {
	for c := 0; c < 4 && len(t.open) > 0; c++ {
		if mask>>c&1 == 0 {
			continue
		}
		for i := len(t.open) - 1; i >= 0 && t.open[i] > t.lastWrite[register][c]; i-- {
			in := &t.code[t.open[i]]
			t.written = append(t.written, writtenLane{register: uint16(register), component: uint8(c), next: in.written})
			in.written = int32(len(t.written) - 1)
		}
		t.lastWrite[register][c] = at
		if len(t.written) > maxPassed {
			t.failPassed()
		}
	}
}

func (t *translator) failPassed() {
	t.Failf("the shader's branches carry more than the limit of %d values", maxPassed)
}

// nest matches the instructions of regions.
func (t *translator) nest(at int32, in *instruction) {
	opener := opSwitch
	switch {
	case in.op == opIf || in.op == opLoop || in.op == opSwitch:
		t.open = append(t.open, at)
		if len(t.open) >= spirv.MaxNesting {
			t.Failf("control flow nests deeper than the limit of %d", spirv.MaxNesting-1)
		}
		return
	case isBoundary(in.op):
		t.expectClosed()
		return
	case !divides(in.op):
		return
	case in.op == opElse || in.op == opEndif:
		opener = opIf
	case in.op == opEndloop:
		opener = opLoop
	}
	last := len(t.open) - 1
	if last < 0 || t.code[t.open[last]].op != opener {
		t.Failf("%s has no %s", forms[in.op].name, forms[opener].name)
	}
	if in.op >= opEndif {
		t.code[t.open[last]].close = at
		t.open = t.open[:last]
	}
}

func (t *translator) expectClosed() {
	if len(t.open) > 0 {
		in := &t.code[t.open[0]]
		t.part.At(int(in.at)).Failf("%s has no end", forms[in.op].name)
	}
}

func (t *translator) begin(fn *ir.Func) {
	t.fn = fn
	t.regions = t.regions[:0]
	t.cases = t.cases[:0]
	t.phis = t.phis[:0]
	t.joins = t.joins[:0]
	t.edges = append(t.edges[:0], edge{})
	t.passed = t.passed[:0]
	t.settled = t.settled[:0]
	clear(t.temps)
}

// snapshot returns an edge from here.
func (t *translator) snapshot(in *instruction) edge {
	t.Flush()
	e := edge{at: int32(t.Mark()), lanes: int32(len(t.passed))}
	for w := in.written; w != 0; w = t.written[w].next {
		t.passed = append(t.passed, t.temps[t.written[w].register][t.written[w].component])
	}
	if len(t.passed) > maxPassed {
		t.failPassed()
	}
	return e
}

// link adds an edge to a list, with the last instruction as its exit.
func (t *translator) link(list *int32, e edge) {
	e.exit = t.fn.Body[len(t.fn.Body)-1]
	e.next = *list
	*list = int32(len(t.edges))
	t.edges = append(t.edges, e)
}

// restore starts an arm with the lanes as they were before its region.
func (t *translator) restore(r *region) {
	t.Forget()
	lanes := t.passed[r.entry.lanes:]
	for w := r.in.written; w != 0; w, lanes = t.written[w].next, lanes[1:] {
		t.temps[t.written[w].register][t.written[w].component] = lanes[0]
	}
}

// meet makes the lanes that a region writes the phis of some edges. One that they all leave as it was needs none.
func (t *translator) meet(r *region, edges int32, isHeader bool) {
	if !isHeader {
		t.Forget()
	}
	j := join{at: int32(t.Mark()), edges: edges, first: int32(len(t.phis)), isHeader: isHeader}
	for w, i := r.in.written, int32(0); w != 0 && edges != 0; w, i = t.written[w].next, i+1 {
		lane := t.passed[t.edges[edges].lanes+i]
		same := !isHeader && (lane.Kind == d3d.Bits || lane == t.passed[r.entry.lanes+i])
		for e := t.edges[edges].next; e != 0 && same; e = t.edges[e].next {
			same = t.passed[t.edges[e].lanes+i] == lane
		}
		if !same {
			lane = d3d.Lane{Value: ir.Value(len(t.phis)), Kind: d3d.Later}
			t.phis = append(t.phis, phi{join: int32(len(t.joins)), lane: i})
		}
		t.temps[t.written[w].register][t.written[w].component] = lane
	}
	j.last = int32(len(t.phis))
	t.joins = append(t.joins, j)
}

// natural returns the kind that a lane has for nothing: Bits for a constant, and Later for a phi that could be any.
func (t *translator) natural(lane d3d.Lane) d3d.Kind {
	if lane.Kind != d3d.Later {
		return lane.Kind
	}
	p := &t.phis[lane.Value]
	j := &t.joins[p.join]
	if p.settled.Value != 0 || j.isHeader {
		return cmp.Or(p.settled.Kind, d3d.Later)
	}
	kind := d3d.Bits
	masks := true
	for e := j.edges; e != 0; e = t.edges[e].next {
		in := t.passed[t.edges[e].lanes+p.lane]
		if in.Kind == d3d.Later && t.phis[in.Value].settled.Value != 0 {
			in = t.phis[in.Value].settled
		}
		switch {
		case in.Kind == d3d.Bits:
			masks = masks && isMask(in)
		case in.Kind > d3d.Bool || kind != d3d.Bits && kind != in.Kind:
			return d3d.Later
		default:
			kind = in.Kind
		}
	}
	if kind == d3d.Bits || kind == d3d.Bool && !masks {
		return d3d.Later
	}
	return kind
}

// isMask reports whether a constant is one that a comparison gives.
func isMask(lane d3d.Lane) bool { return lane.Value+1 <= 1 }

// settle returns a lane that is not a phi. One that is takes the wanted kind, if this is its first use.
func (t *translator) settle(lane d3d.Lane, want d3d.Kind) d3d.Lane {
	if lane.Kind != d3d.Later {
		return lane
	}
	p := &t.phis[lane.Value]
	if p.settled.Value == 0 {
		if t.natural(lane) == d3d.Bool {
			want = d3d.Bool
		} else if want != d3d.Float {
			want = d3d.Uint
		}
		p.settled = d3d.Scalar(want, t.Param(t.Type(want, 1)))
		t.fn.Body = t.fn.Body[:len(t.fn.Body)-1]
		t.settled = append(t.settled, int32(lane.Value))
	}
	return p.settled
}

func (t *translator) settleAll() {
	if len(t.settled) == 0 {
		return
	}
	for i := 0; i < len(t.settled); i++ {
		p := t.phis[t.settled[i]]
		for e := t.joins[p.join].edges; e != 0; e = t.edges[e].next {
			lane := &t.passed[t.edges[e].lanes+p.lane]
			*lane = t.settle(*lane, p.settled.Kind)
		}
	}
	t.events = t.events[:0]
	for i, j := range t.joins {
		if slices.ContainsFunc(t.phis[j.first:j.last], func(p phi) bool { return p.settled.Value != 0 }) {
			t.events = append(t.events, event{at: j.at, join: int32(i), edge: 0})
			for e := j.edges; e != 0; e = t.edges[e].next {
				t.events = append(t.events, event{at: t.edges[e].at, join: int32(i), edge: e})
			}
		}
	}
	slices.SortFunc(t.events, func(a, b event) int { return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.edge, b.edge)) })
	t.old = append(t.old[:0], t.fn.Body...)
	t.fn.Body = t.fn.Body[:0]
	copied := int32(0)
	for _, ev := range t.events {
		t.Paste(t.old[copied:ev.at])
		copied = ev.at
		j := &t.joins[ev.join]
		e := &t.edges[ev.edge]
		t.args = append(t.args[:0], t.Args(e.exit)...)
		for _, p := range t.phis[j.first:j.last] {
			switch {
			case p.settled.Value == 0:
			case ev.edge == 0:
				t.fn.Body = append(t.fn.Body, p.settled.Value)
			default:
				t.args = append(t.args, t.As(p.settled.Kind, t.passed[e.lanes+p.lane]))
			}
		}
		if ev.edge != 0 {
			t.SetArgs(e.exit, t.args...)
		}
	}
	t.Paste(t.old[copied:])
}

// leave breaks out of a region, if control can be here.
func (t *translator) leave(r *region) {
	if t.Reachable() {
		e := t.snapshot(r.in)
		t.Break(r.value)
		t.link(&r.out, e)
	}
}

func (t *translator) goOn(r *region) {
	if t.Reachable() {
		e := t.snapshot(r.in)
		t.Continue(r.value)
		t.link(&r.onward, e)
	}
}

// target returns the innermost loop, or for a break the innermost loop or switch.
func (t *translator) target(in *instruction) *region {
	for i := len(t.regions) - 1; i >= 0; i-- {
		if op := t.regions[i].in.op; op == opLoop || op == opSwitch && in.op <= opBreakc {
			return &t.regions[i]
		}
	}
	t.Failf("%s is not in a loop", forms[in.op].name)
	return nil
}

// test returns an instruction's condition, and whether it must hold or fail.
func (t *translator) test(in *instruction, o *operand) (condition ir.Value, holds bool) {
	holds = in.token&nonZeroBit != 0
	lane := t.settle(t.lanes(o, 1, d3d.Uint)[0], d3d.Uint)
	if lane.Kind == d3d.Bool || lane.Kind == d3d.Bits || holds {
		return t.As(d3d.Bool, lane), holds
	}
	return t.Is(spirv.OpIEqual, t.As(d3d.Uint, lane), 0), true
}

func (t *translator) condition(in *instruction, o *operand) ir.Value {
	condition, holds := t.test(in, o)
	switch {
	case holds:
		return condition
	case t.IsConstant(condition):
		return t.Fold(spirv.OpLogicalNot, t.Bool(), condition)
	}
	return t.Apply(spirv.OpLogicalNot, condition)
}

// control translates an instruction if it is one for control flow.
func (t *translator) control(in *instruction, o []operand) bool {
	switch in.op {
	case opIf:
		condition := t.condition(in, &o[0])
		entry := t.snapshot(in)
		t.regions = append(t.regions, region{in: in, entry: entry, value: t.If(condition)})
	case opLoop:
		r := region{in: in, entry: t.snapshot(in), header: int32(len(t.joins))}
		r.value = t.Loop()
		var edges int32
		t.link(&edges, r.entry)
		t.meet(&r, edges, true)
		t.regions = append(t.regions, r)
	case opSwitch:
		selector := t.source(&o[0], 1, d3d.Uint)
		entry := t.snapshot(in)
		t.regions = append(t.regions, region{in: in, entry: entry, value: t.Switch(selector), cases: len(t.cases), otherwise: -1})
	case opElse, opEndif, opEndloop, opCase, opDefault, opEndswitch:
		t.divide(&t.regions[len(t.regions)-1], in, o)
	case opBreak, opContinue, opRet, opCall:
		t.jump(in, o)
	case opBreakc, opContinuec, opRetc, opCallc:
		if in.op == opBreakc && t.target(in).in.op == opLoop {
			r := t.target(in)
			condition, holds := t.test(in, &o[0])
			e := t.snapshot(r.in)
			t.BreakIf(r.value, condition, holds)
			t.link(&r.out, e)
			break
		}
		condition := t.condition(in, &o[0])
		t.Flush()
		t.If(condition)
		t.jump(in, o[1:])
		t.End()
	case opDiscard:
		t.Discard(t.condition(in, &o[0]))
	case opEmit, opCut, opEmitThenCut, opEmitStream, opCutStream, opEmitThenCutStream:
		stream := uint32(0)
		if len(o) > 0 {
			stream = o[0].values[0]
		}
		if in.op != opCut && in.op != opCutStream {
			t.EmitVertex(stream)
		}
		if in.op != opEmit && in.op != opEmitStream {
			t.EndStrip(stream)
		}
	default:
		return false
	}
	return true
}

func (t *translator) jump(in *instruction, o []operand) {
	switch in.op {
	case opBreak, opBreakc:
		t.leave(t.target(in))
	case opContinue, opContinuec:
		t.goOn(t.target(in))
	case opCall, opCallc:
		t.call(&o[0])
	default:
		t.Flush()
		t.Do(spirv.OpReturn)
	}
}

// divide starts the innermost region's next arm, or ends it.
func (t *translator) divide(r *region, in *instruction, o []operand) {
	switch in.op {
	case opElse:
		if r.divided {
			t.Failf("an if has a second else")
		}
		t.otherArm(r)
		return
	case opCase, opDefault:
		t.label(r, o)
		return
	case opEndif:
		if !r.divided && r.in.written != 0 {
			t.otherArm(r)
		}
		t.leave(r)
	case opEndloop:
		t.goOn(r)
		t.Continuing()
		t.restore(r)
		if r.onward != 0 {
			t.meet(r, r.onward, false)
		}
		e := t.snapshot(r.in)
		t.Do(ir.OpRepeat, r.value)
		t.link(&t.joins[r.header].edges, e)
	default:
		t.leave(r)
		if r.otherwise < 0 {
			r.labelled = false
			t.label(r, nil)
			t.leave(r)
		}
		t.closeSwitch(r)
	}
	t.End()
	t.meet(r, r.out, false)
	t.regions = t.regions[:len(t.regions)-1]
}

func (t *translator) otherArm(r *region) {
	t.leave(r)
	t.Else()
	t.restore(r)
	r.divided = true
}

// label adds a case, or with no operand the default. Labels that follow each other share an arm.
func (t *translator) label(r *region, o []operand) {
	if last := len(t.fn.Body) - 1; !r.labelled || t.Op(t.fn.Body[last]) != ir.OpCase || t.changed(r) {
		var edges int32
		if t.Reachable() {
			e := t.snapshot(r.in)
			t.Do(ir.OpFallthrough, r.value)
			t.link(&edges, e)
		}
		t.Case()
		r.arms++
		r.labelled = edges == 0
		if edges == 0 {
			t.restore(r)
		} else {
			t.link(&edges, r.entry)
			t.meet(r, edges, false)
		}
	}
	switch {
	case len(o) > 0 && o[0].file == fileImmediate:
		t.cases = append(t.cases, t.Uint(o[0].values[0]), ir.Lit(r.arms-1))
	case len(o) > 0 || r.otherwise >= 0:
		t.Failf("a switch has a second default, or a case that is not a constant")
	default:
		r.otherwise = r.arms - 1
	}
}

// changed reports whether an arm that has no instruction has moved anything.
func (t *translator) changed(r *region) bool {
	e := t.snapshot(r.in)
	now := t.passed[e.lanes:]
	t.passed = t.passed[:e.lanes]
	return t.Op(t.fn.Body[len(t.fn.Body)-1]) != ir.OpCase || !slices.Equal(now, t.passed[r.entry.lanes:][:len(now)])
}

func (t *translator) closeSwitch(r *region) {
	cases := t.cases[r.cases:]
	t.args = append(append(t.args[:0], t.Args(r.value)[0], ir.Lit(r.otherwise)), cases...)
	t.SetArgs(r.value, t.args...)
	for i := range len(cases) / 2 {
		cases[i] = cases[2*i]
	}
	cases = cases[:len(cases)/2]
	slices.Sort(cases)
	if len(slices.Compact(cases)) != len(cases) {
		t.Failf("a switch has the same case twice")
	}
	t.cases = t.cases[:r.cases]
}
