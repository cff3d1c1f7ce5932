package cpu

// A program with checks is translated without the optimizer, and runs one workgroup at a time. It has further steps
// that look at indices, barriers and NaNs, which are in this file. origin.go follows the values that were never
// written, and race.go the accesses to shared memory. A mistake does not end the run.

import (
	"fmt"
	"math"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/ir/eval"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A checker holds what checks know about one job.
type checker struct {
	program  *Program
	job      *job
	findings Findings
	reported map[mistake]bool

	origins origins
	order   order
	shadows map[*byte]*shadow // by the first byte of a buffer or an image
	shared  shadow
}

// A mistake is what is reported only once.
type mistake struct {
	problem Problem
	site    source.Pos
}

// An actor is an invocation: a lane of a workgroup. Each pixel and each vertex is a workgroup of its own.
type actor struct {
	group uint32
	lane  uint16
}

func (m *machine) actor(lane int) actor {
	switch {
	case m.program.isFragment:
		x, y := pixelOf(lane)
		return actor{group: uint32((m.batch.tile[1]+y)*m.job.size[0] + m.batch.tile[0] + x)}
	case m.job.vertices != nil:
		return actor{group: uint32(m.batch.first) + uint32(lane)}
	}
	return actor{group: uint32(m.batch.first), lane: uint16(lane)}
}

func newChecker(p *Program, j *job) *checker {
	return &checker{
		program:  p,
		job:      j,
		reported: map[mistake]bool{},
		order:    order{now: 1, released: map[release]uint32{}},
		shadows:  map[*byte]*shadow{},
	}
}

func (c *checker) startBatch() {
	c.origins.reset()
	c.order.startWorkgroup()
	c.shared.reset(c.program)
}

// isNew reports whether a mistake is still to be reported, and notes that it has been.
func (c *checker) isNew(problem Problem, site source.Pos) bool {
	key := mistake{problem, site}
	if c.reported[key] || len(c.findings) >= MaxFindings {
		return false
	}
	c.reported[key] = true
	return true
}

// report adds a finding. The result is good until the next one is added.
func (c *checker) report(problem Problem, who actor, site source.Pos, format string, args ...any) *Finding {
	event := c.event(who, site, fmt.Sprintf(format, args...))
	c.findings = append(c.findings, Finding{Problem: problem, Event: event})
	return &c.findings[len(c.findings)-1]
}

// checkIndex appends a step that compares an index with the length of what it is for. It returns the origin of what is
// read there.
func (t *translator) checkIndex(index scalar, typ ir.Type, length scalar, what string) reg {
	if !t.options.Checks {
		return 0
	}
	known, isKnown := t.known(index)
	if count, isFixed := t.known(length); isKnown && isFixed && known < count {
		return index.origin
	}
	kind, width := t.KindOf(typ)
	at := &place{site: t.site, kind: kind, width: width, name: func(int) string { return what }}
	return t.compute(inEachLane(func(m *machine, s *step, lane int) {
		index := m.wideOperand(s, 0, lane)
		length := m.operand(s, 2, lane)
		origin := m.operand(s, 3, lane)
		if origin == 0 && index >= uint64(length) {
			beyond := suspect{problem: OutOfRange, place: at, who: m.actor(lane), index: index, length: length}
			origin = m.job.checker.origins.of(beyond)
		}
		m.setResult(s, 0, lane, origin)
	}), index.low, index.high, length.low, index.origin)
}

// checkTexelRead appends a step that looks at the read of a texel. It returns the origin of that texel.
func (t *translator) checkTexelRead(a ir.ImageAccess, image ir.Image, position value) reg {
	at := t.placeOfImage(a.Image)
	at.axes = image.Axes()
	isDefinedOutside := t.language == spirv.SourceLanguageHLSL
	return t.compute(inEachLane(func(m *machine, s *step, lane int) {
		var origin uint32
		c := m.job.checker
		switch d, offset, ok := m.locateTexel(s, lane); {
		case ok && image.Storage && m.isActing(lane):
			c.read(m.actor(lane), &at, c.cells(d, false, offset, d.Image.TexelSize()))
		case !ok && d.Image != nil && !isDefinedOutside:
			p := m.position(s, lane)
			size := d.Image.Size(p.Level)
			origin = c.origins.of(suspect{problem: OutOfRange, place: &at, who: m.actor(lane), position: p, size: size})
		}
		m.setResult(s, 0, lane, origin)
	}), lows(position)...)
}

func (s *suspect) describeRange() string {
	at := s.place
	if at.axes == 0 {
		index := formatNumber(at.kind, eval.Lane{Bits: s.index, Width: at.width})
		return fmt.Sprintf("the index %s is out of range for %s, whose length is %d", index, at.name(-1), s.length)
	}
	p := s.position
	return fmt.Sprintf("the texel %v%s is out of range for %s, whose size is %v",
		[]int32{int32(p.X), int32(p.Y), int32(p.Z)}[:at.axes], describePlane(p.Layer, p.Level, p.Sample),
		at.name(-1), s.size[:at.axes])
}

func describePlane(layer, level, sample uint32) (text string) {
	for i, n := range [...]uint32{layer, level, sample} {
		if n != 0 {
			text += fmt.Sprintf(" of %s %d", [...]string{"layer", "level", "sample"}[i], int32(n))
		}
	}
	return text
}

// checkReach reports a barrier that only some invocations of the workgroup have reached.
func (c *checker) checkReach(m *machine, site source.Pos) {
	if m.isConverged() || !c.isNew(DivergentBarrier, site) {
		return
	}
	absent := -1
	reached := 0
	for lane := range c.program.invocations() {
		switch {
		case m.active.has(lane):
			reached++
		case absent < 0:
			absent = lane
		}
	}
	c.report(DivergentBarrier, m.actor(absent), site,
		"this barrier is reached by only %d of the %d invocations of a workgroup", reached, c.program.invocations())
}

// checkForNaN appends a step that looks at the result of an instruction, if that is floats which it has made.
func (t *translator) checkForNaN(v ir.Value) {
	op := t.Op(v)
	isCopy := ir.OpClass(op) == ir.Composite || op == spirv.OpSelect || op == spirv.OpFunctionCall
	if t.scalarKind(t.TypeOf(v)) != ir.Float || isCopy {
		return
	}
	what := "this " + strings.TrimPrefix(strings.TrimPrefix(op.Info().Name, "Op"), "GLSL") + " gives a NaN"
	var operands []ir.Value
	if op == spirv.OpLoad {
		what = "a NaN is read from " + t.describe(t.pointer(t.Args(v)[0]))
	}
	for _, a := range t.Args(v) {
		if !a.IsLit() && t.scalarKind(t.TypeOf(a)) != ir.NotScalar {
			operands = append(operands, a)
		}
	}
	site := t.site
	result := t.values[v]
	printed, in := t.printable(operands)
	first := len(in)
	for _, x := range result {
		in = append(in, x.low, x.high)
	}
	t.add(effect, inTurn(func(m *machine, s *step, lane int) {
		for i, x := range result {
			isNaN := math.IsNaN(eval.Lane{Bits: m.wideOperand(s, first+2*i, lane), Width: x.width}.Float())
			if c := m.job.checker; isNaN && c.isNew(NaN, 0) {
				c.report(NaN, m.actor(lane), site, "%s%s", what, describeOperands(printed.read(m, s, lane)))
			}
		}
	}), nil, in...)
}

// scalarKind returns that of a scalar, a vector or a matrix.
func (t *translator) scalarKind(typ ir.Type) ir.Kind {
	if t.TypeOp(typ) == spirv.OpTypeMatrix {
		typ = t.Part(typ, 0)
	}
	kind, _ := t.KindOf(typ)
	return kind
}

func describeOperands(operands []argument) string {
	var texts []string
	for _, a := range operands {
		var components []string
		for _, x := range a.lanes {
			components = append(components, formatNumber(a.kind, x))
		}
		text := strings.Join(components, ", ")
		if len(components) > 1 {
			text = "(" + text + ")"
		}
		texts = append(texts, text)
	}
	if len(texts) == 0 {
		return ""
	}
	return " for " + strings.Join(texts, " and ")
}

func formatNumber(kind ir.Kind, x eval.Lane) string {
	switch {
	case kind == ir.Float && x.Width == 64:
		return fmt.Sprint(x.Float())
	case kind == ir.Float:
		return fmt.Sprint(float32(x.Float()))
	case kind == ir.Int:
		return fmt.Sprint(x.Signed())
	case kind == ir.Bool:
		return fmt.Sprint(x.Bits != 0)
	}
	return fmt.Sprint(x.Bits)
}
