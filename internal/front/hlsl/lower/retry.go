package lower

// Some things show only where they are used: that an input is read at each vertex, or that an offset is constant only
// once the loops around it are unrolled and the calls around it have their constant arguments. The use notes a lesson
// and goes on with a stand-in, and the entry point is then lowered again. Nothing reaches the first attempt's code.
//
//	for (int i = 0; i < 2; i++) s += t.Sample(q, p, int2(i, 0));    =>    s += Sample(0, 0); s += Sample(1, 0);

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The limits.
const (
	MaxUnrolled = 1 << 14 // rounds of loops, in all
	maxAttempts = 8       // at one entry point
)

// A lesson has one of its fields set.
type lesson struct {
	input    semantic        // is read at each vertex
	loop     *check.Stmt     // is unrolled
	function *check.Function // is lowered for each list of constant arguments
}

func (l *Lowerer) learn(what lesson) {
	l.entry.mustRetry = true
	arena.Put(&l.entry.learned, what, true)
}

// needConstants asks for all that may make a value constant here. If that has been tried, the feature is refused.
func (l *Lowerer) needConstants(feature string) {
	isNews := false
	for _, around := range l.enclosing {
		if !l.lessons[around] {
			l.learn(around)
			isNews = true
		}
	}
	if !isNews {
		l.unsupported(feature)
	}
}

// within runs build inside a loop or a function that needConstants may ask for.
func (l *Lowerer) within(around lesson, build func()) {
	l.enclosing = append(l.enclosing, around)
	build()
	l.enclosing = l.enclosing[:len(l.enclosing)-1]
}

// entryPoint lowers a function as one, until an attempt has nothing to learn.
func (l *Lowerer) entryPoint(f *check.Function, stage spirv.Stage) {
	l.lessons = nil
	for range maxAttempts {
		l.attemptEntry(f, stage)
		if !l.entry.mustRetry {
			l.job.Module.Entries = append(l.job.Module.Entries, l.entry.Entry)
			return
		}
		for what := range l.entry.learned {
			arena.Put(&l.lessons, what, true)
		}
	}
	l.span = f.Span
	l.unsupported("sampling at an offset that is not a constant")
}

// unroll lowers the rounds of a loop one after the other. It reports false, and has added nothing that has an effect,
// unless the counter's values are constants.
func (l *Lowerer) unroll(s *check.Stmt) bool {
	counter := s.Counter
	step := s.Step.Args[1]
	if !isPure(s.X) || !isPure(step) || !isPure(counter.Init) {
		return false
	}
	var rounds []operand
	for x := l.loaded(l.expr(counter.Init)); ; x = l.stepped(x, s.Step) {
		l.bind(counter, x)
		goesOn, isKnown := l.truth(l.value(s.X))
		l.unrolled++
		switch {
		case !isKnown, l.unrolled > MaxUnrolled:
			return false
		case goesOn:
			rounds = append(rounds, x)
			continue
		}
		if s.HasJumps {
			l.roundsWithJumps(s, rounds, x)
			return true
		}
		for _, round := range rounds {
			l.bind(counter, round)
			l.stmt(s.Body)
		}
		if l.b.Reachable() {
			l.bindValue(counter, x) // Before HLSL 2021 it lives on.
		}
		return true
	}
}

// roundsWithJumps puts each round in a loop that runs once, for continue to leave, and all in another for break.
func (l *Lowerer) roundsWithJumps(s *check.Stmt, rounds []operand, last operand) {
	outer := l.exits
	counter := l.spill(last)
	l.leavesFar = true
	l.exits.breakable = l.b.Loop()
	l.exits.isUnrolled = true
	l.inArm(func() {
		for i := 0; i < len(rounds) && l.b.Reachable(); i++ {
			l.store(counter, rounds[i])
			l.bind(s.Counter, rounds[i])
			l.exits.loop = l.b.Loop()
			l.inArm(func() { l.stmt(s.Body) })
			l.endOnce(l.exits.loop)
		}
	})
	if l.b.Reachable() {
		l.store(counter, last)
	}
	l.endOnce(l.exits.breakable)
	l.bind(s.Counter, counter)
	l.exits = outer
}

func (l *Lowerer) endOnce(loop ir.Value) {
	if l.b.Reachable() {
		l.b.Break(loop)
	}
	l.b.End()
}

// stepped returns the value of a counter after the step of its loop.
func (l *Lowerer) stepped(x operand, step *check.Expr) operand {
	next := l.loaded(l.expr(step.Args[1]))
	if step.Operator != 0 {
		next.v = l.binary(step.Operator, next.t, l.convertNumbers(x.v, x.t, next.t), next.v)
	}
	return l.convert(next, x.t)
}

func isPure(e *check.Expr) bool {
	for _, arg := range e.Args {
		if !e.IsConstant && (e.Kind > check.Select || !isPure(arg)) {
			return false
		}
	}
	return e.IsConstant || e.Kind <= check.Select
}
