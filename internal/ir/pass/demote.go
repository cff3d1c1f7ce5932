package pass

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file does without OpDemoteToHelperInvocation, which discards a fragment but lets its invocation go on as a
// helper for its neighbours' derivatives. Where no neighbour can need it any more (see helpers.go), the invocation is
// simply killed. Elsewhere it sets a flag, under which it writes to no buffer or image, and it is killed at its end:
//
//	demote               demoted = true
//	buffer.x = 1    =>   if !demoted { buffer.x = 1 }
//	out = dpdx(y)        out = dpdx(y)
//	                     if demoted { kill }
//
// A loop may wait for a write that is now skipped, or count on the discard to end it. So a skipped compare-exchange
// seems to succeed, and a demoted invocation leaves such loops once it has spent maxHelperIterations in them.

// maxHelperIterations is far more than a pixel has time for, and few enough that no watchdog resets the device.
const maxHelperIterations = 1 << 14

// mustEmulateDemotion decides for every language. Demotion is core only from Vulkan 1.3 on. For other targets it is
// used only if the device is known to have it, or if the shader itself has asked for it.
func mustEmulateDemotion(m *ir.Module, target spirv.Target, device *spirv.Device) bool {
	const demotion = spirv.CapabilityDemoteToHelperInvocation
	switch {
	case !m.Uses(spirv.OpDemoteToHelperInvocation) && !m.Uses(spirv.OpIsHelperInvocationEXT):
		return false
	case target.Version >= spirv.V16 || slices.Contains(m.Capabilities, demotion):
		return !device.Allows(demotion, target.Version)
	}
	return !device.Promises(demotion, target.Version)
}

// A demotionEmulator holds what the rewritten functions share.
type demotionEmulator struct {
	*ir.Module
	analysis   helperAnalysis
	demoted    ir.Value // the flag, or 0 if every demotion can kill
	iterations ir.Value // how many a demoted invocation has spent in loops, once a loop counts them
	helper     ir.Value // the built-in variable HelperInvocation
}

// FitDemotion does without demotion, unless the target or the device has it.
func FitDemotion(m *ir.Module, target spirv.Target, device *spirv.Device) {
	if mustEmulateDemotion(m, target, device) {
		EmulateDemotion(m)
	}
}

// EmulateDemotion does without demotion.
func EmulateDemotion(m *ir.Module) {
	e := demotionEmulator{Module: m, analysis: analyzeHelpers(m), helper: helperInput(m)}
	everything := func(spirv.Capability) bool { return true }
	drop(m, everything, spirv.CapabilityDemoteToHelperInvocation)
	if slices.ContainsFunc(m.Funcs, e.needsFlag) {
		e.demoted = e.NewVariable(spirv.StorageClassPrivate, e.Bool(), e.Const(e.Bool(), 0), 0)
		e.Name(e.demoted, "demoted")
	}
	for _, f := range m.Funcs {
		facts := e.analysis.function(f.Value)
		obeysFlag := e.demoted != 0 && facts.inDemotingShader
		if obeysFlag {
			e.limitLoops(f)
			e.obeyFlag(f, facts.isEntry)
		}
		if slices.ContainsFunc(f.Body, e.concernsHelpers) {
			e.replaceDemotions(f, obeysFlag)
		}
	}
}

// concernsHelpers reports whether an instruction demotes, or asks whether the invocation is a helper.
func (e *demotionEmulator) concernsHelpers(v ir.Value) bool {
	op := e.Op(v)
	loadsBuiltIn := op == spirv.OpLoad && e.Args(v)[0] == e.helper
	return loadsBuiltIn || op == spirv.OpIsHelperInvocationEXT || op == spirv.OpDemoteToHelperInvocation
}

// A killCursor follows a walk over a function's body, and knows whether the invocation could end where it is.
type killCursor struct {
	endOfHelping int
	position     int // of the next instruction
	depth        int // of the regions that are open in a continuing arm, where SPIR-V lets nothing leave the function
}

// pass moves the cursor over an instruction, and reports whether a kill could take its place.
func (c *killCursor) pass(op spirv.Op) bool {
	switch {
	case c.depth == 0 && op == ir.OpContinuing, c.depth > 0 && ir.IsRegion(op):
		c.depth++
	case c.depth > 0 && op == ir.OpEnd:
		c.depth--
	}
	c.position++
	return c.position > c.endOfHelping && c.depth == 0
}

// needsFlag reports whether f has a demotion after which the invocation must go on.
func (e *demotionEmulator) needsFlag(f *ir.Func) bool {
	if !slices.ContainsFunc(f.Body, e.concernsHelpers) {
		return false
	}
	cursor := killCursor{endOfHelping: e.analysis.endOfHelping(f)}
	for _, v := range f.Body {
		canKill := cursor.pass(e.Op(v))
		if !canKill && e.Op(v) == spirv.OpDemoteToHelperInvocation {
			return true
		}
	}
	return false
}

// replaceDemotions replaces the instructions that concern helpers.
func (e *demotionEmulator) replaceDemotions(f *ir.Func, obeysFlag bool) {
	body := f.Body
	cursor := killCursor{endOfHelping: e.analysis.endOfHelping(f)}
	var unreachable ir.Value // the terminator whose place a kill has taken
	e.Rewrite(f, func(b *ir.Builder, v ir.Value) ir.Value {
		at := cursor.position
		canKill := cursor.pass(e.Op(v))
		isDemotion := e.Op(v) == spirv.OpDemoteToHelperInvocation
		switch {
		case v == unreachable:
		case !e.concernsHelpers(v):
			return v
		case !isDemotion && obeysFlag:
			return b.Apply(spirv.OpLogicalOr, b.Load(e.helper), b.Load(e.demoted))
		case !isDemotion:
			return b.Load(e.helper)
		case !canKill:
			b.Store(e.demoted, e.Const(e.Bool(), 1))
		case e.isAllOfIf(body, at):
			b.Do(spirv.OpKill)
			unreachable = body[at+1]
		default: // OpKill ends an arm, so it gets one of its own.
			killIf(b, e.Const(e.Bool(), 1))
		}
		return 0
	})
}

// isAllOfIf reports whether the instruction at a position is all that an If without an Else does.
func (e *demotionEmulator) isAllOfIf(body []ir.Value, at int) bool {
	if at == 0 || e.Op(body[at-1]) != ir.OpIf {
		return false
	}
	exit := body[at+1]
	return e.Op(exit) == ir.OpBreak && e.Args(exit)[0] == body[at-1] && e.Op(body[at+2]) == ir.OpEnd
}

func killIf(b *ir.Builder, condition ir.Value) {
	b.If(condition)
	b.Do(spirv.OpKill)
	b.End()
}

// obeyFlag makes a demoted invocation skip the writes in f, and end in a kill if f is its entry point.
func (e *demotionEmulator) obeyFlag(f *ir.Func, isEntry bool) {
	e.Rewrite(f, func(b *ir.Builder, v ir.Value) ir.Value {
		if writesOutside(e.Module, v) {
			return e.unlessDemoted(b, v)
		}
		if isEntry && e.Op(v) == spirv.OpReturn {
			killIf(b, b.Load(e.demoted))
		}
		return v
	})
}

// unlessDemoted adds a copy of a write that a demoted invocation skips, and returns its result, if it has one.
func (e *demotionEmulator) unlessDemoted(b *ir.Builder, v ir.Value) ir.Value {
	region := b.If(b.Apply(spirv.OpLogicalNot, b.Load(e.demoted)))
	t := b.TypeOf(v)
	clone := b.Clone(v)
	b.Paste([]ir.Value{clone})
	if t == 0 || b.TypeOp(t) == spirv.OpTypeVoid {
		b.End()
		return 0
	}
	b.Break(region, clone)
	b.Else()
	if b.Op(v) == spirv.OpAtomicCompareExchange {
		args := b.Args(v)
		comparator := args[len(args)-1]
		b.Break(region, comparator)
	} else {
		b.Break(region, b.Zero(t))
	}
	b.End()
	return b.Param(t)
}

// loopsToLimit returns the loops of f that hold a demotion or a skipped write, each with the position of its End.
func (e *demotionEmulator) loopsToLimit(f *ir.Func) map[ir.Value]int {
	ends := map[ir.Value]int{}
	var open []int // the positions of the regions that are open
	latest := -1   // the position of the latest demotion or write
	for i, v := range f.Body {
		switch {
		case e.analysis.instruction(v)&(demotes|writesMemory) != 0:
			latest = i
		case ir.IsRegion(e.Op(v)):
			open = append(open, i)
		case e.Op(v) == ir.OpEnd:
			start := open[len(open)-1]
			open = open[:len(open)-1]
			if e.Op(f.Body[start]) == ir.OpLoop && latest > start {
				ends[f.Body[start]] = i
			}
		}
	}
	return ends
}

// limitLoops makes each loop of f that might hold a demoted invocation for ever start by counting the iteration.
func (e *demotionEmulator) limitLoops(f *ir.Func) {
	ends := e.loopsToLimit(f)
	if len(ends) == 0 {
		return
	}
	if e.iterations == 0 {
		e.iterations = e.NewVariable(spirv.StorageClassPrivate, e.U32(), e.Uint(0), 0)
		e.Name(e.iterations, "helper_iterations")
	}
	body := f.Body
	var entered ir.Value // the loop whose Params are being passed
	e.Rewrite(f, func(b *ir.Builder, v ir.Value) ir.Value {
		if e.Op(v) == ir.OpParam {
			return v
		}
		if ends[entered] != 0 {
			e.leaveIfSpent(b, f, entered, body[ends[entered]+1:])
		}
		entered = v
		return v
	})
}

// leaveIfSpent counts an iteration, and leaves the loop if there have been too many. after is the code after its End.
func (e *demotionEmulator) leaveIfSpent(b *ir.Builder, f *ir.Func, loop ir.Value, after []ir.Value) {
	step := b.Select(b.Load(e.demoted), b.Uint(1), b.Uint(0))
	count := b.Apply(spirv.OpIAdd, b.Load(e.iterations), step)
	b.Store(e.iterations, count)
	spent := b.Compare(spirv.OpUGreaterThan, count, b.Uint(maxHelperIterations))
	if e.Op(after[0]) != spirv.OpUnreachable {
		operands := []ir.Value{loop, spent}
		for ; e.Op(after[0]) == ir.OpParam; after = after[1:] {
			operands = append(operands, b.Zero(e.TypeOf(after[0])))
		}
		b.Do(ir.OpBreakIf, operands...)
		return
	}
	// Nothing comes after the loop, so the function returns. It cannot kill, since other stages may call it too.
	b.If(spent)
	if result := e.TypeOf(f.Value); e.TypeOp(result) == spirv.OpTypeVoid {
		b.Do(spirv.OpReturn)
	} else {
		b.Do(spirv.OpReturnValue, b.Zero(result))
	}
	b.End()
}

// helperInput returns the built-in variable HelperInvocation.
func helperInput(m *ir.Module) ir.Value {
	for _, d := range m.Decorations {
		if d.Kind == spirv.DecorationBuiltIn && d.Arg == uint32(spirv.BuiltInHelperInvocation) {
			return d.Target
		}
	}
	v := m.NewVariable(spirv.StorageClassInput, m.Bool(), 0, 0)
	m.Decorate(v, spirv.DecorationBuiltIn, uint32(spirv.BuiltInHelperInvocation))
	return v
}
