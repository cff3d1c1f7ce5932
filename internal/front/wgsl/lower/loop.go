package lower

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/check"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A driver's compiler may assume that every loop ends. After
//
//	while i >= 4 {}
//	a[min(i, 3)] = 1;
//
// it may conclude that i < 4, and drop both the loop and the clamp. So a loop that does not plainly end counts its
// iterations in 64 bits, and leaves before they run out. No real run gets that far, but the driver must allow for it.

// An iterationCount is a number of 64 bits in two values of type u32, since a device may lack larger integers.
type iterationCount struct{ low, high ir.Value }

// loopStatement lowers a loop, a for or a while. A for loop's update is its continuing block.
func (l *Lowerer) loopStatement(n syntax.NodeID) {
	b := &l.b
	s := &l.Nodes[n]
	outerLoop := l.loop
	outerBreakable := l.breakable
	continuing := s.Z
	if header := l.Arguments(n); len(header) > 0 {
		l.statement(header[0])
		continuing = header[1]
	}
	l.at(n)
	var next iterationCount
	isBounded := l.checksBounds && !l.PlainlyEnds(l.decl, n)
	if isBounded {
		next = l.openBoundedLoop()
	} else {
		l.loop = b.Loop()
	}
	l.breakable = l.loop
	if s.X != 0 {
		b.BreakIf(l.loop, l.value(s.X), false)
	}
	l.statement(s.Y)
	if b.Continuing() {
		l.statement(continuing)
	}
	if isBounded && b.Reachable() {
		b.Do(ir.OpRepeat, l.loop, next.low, next.high)
	}
	b.End()
	if isBounded && l.Exprs[n].Behavior&check.Next == 0 { // Only the bound leads here.
		l.returnZero()
	}
	l.loop = outerLoop
	l.breakable = outerBreakable
}

// openBoundedLoop opens a loop that starts with the test of its count, and returns the count for the next iteration.
func (l *Lowerer) openBoundedLoop() (next iterationCount) {
	b := &l.b
	zero := b.Uint(0)
	one := b.Uint(1)
	l.loop = b.Loop(zero, zero)
	low := b.Param(b.U32())
	high := b.Param(b.U32())
	if b.KeepIdioms { // Text shows them as variables.
		b.Name(low, "turns_low")
		b.Name(high, "turns_high")
	}
	b.BreakIf(l.loop, b.Compare(spirv.OpIEqual, high, b.Uint(math.MaxUint32)), true)
	next.low = b.Apply(spirv.OpIAdd, low, one)
	carry := b.Select(b.Compare(spirv.OpIEqual, next.low, zero), one, zero)
	next.high = b.Apply(spirv.OpIAdd, high, carry)
	return next
}

// returnZero leaves the function in hand, with the zero value if it has a result.
func (l *Lowerer) returnZero() {
	result := l.Objects[l.decl].Type
	if result == types.Void {
		l.b.Do(spirv.OpReturn)
	} else {
		l.returnValue(l.b.Zero(l.typ(result)))
	}
}
