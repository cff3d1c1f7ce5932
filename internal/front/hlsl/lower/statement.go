package lower

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// inArm runs build for code that may or may not run when that around it does.
func (l *Lowerer) inArm(build func()) {
	outer := l.arm
	l.arm = l.tick()
	l.regions++
	if l.regions >= spirv.MaxNesting/2 {
		l.failHere("control flow is nested more deeply than the limit of %d", spirv.MaxNesting/2)
	}
	build()
	l.regions--
	l.arm = outer
}

func (l *Lowerer) stmt(s *check.Stmt) {
	if s == nil || !l.b.Reachable() {
		return
	}
	l.descend()
	if l.b.Symbols != nil && s.HasScope() {
		l.b.OpenBlock(s.Span)
		defer l.b.CloseBlock()
	}
	l.at(s.Span)
	switch s.Kind {
	case syntax.Block:
		for _, inner := range s.List {
			l.stmt(inner)
		}
	case syntax.Declaration:
		l.declare(s.Variable)
		l.showLocal(s.Variable, 0)
	case syntax.Evaluate:
		l.statement = s.X
		l.expr(s.X)
	case syntax.If:
		l.ifStatement(s)
	case syntax.For, syntax.DoWhile:
		if s.Counter == nil {
			l.loopStatement(s)
		} else if !l.lessons[lesson{loop: s}] || !l.unroll(s) {
			l.within(lesson{loop: s}, func() { l.loopStatement(s) })
		}
	case syntax.Switch:
		l.switchStatement(s)
	case syntax.Break:
		l.b.Break(l.exits.breakable)
	case syntax.Continue:
		if l.exits.isUnrolled {
			l.b.Break(l.exits.loop)
		} else {
			l.b.Continue(l.exits.loop)
		}
	case syntax.Discard:
		l.discard("discard")
	case syntax.Return:
		l.returnStatement(s)
	}
	l.depth--
}

func (l *Lowerer) discard(what string) {
	l.needStage(spirv.InFragment, what)
	l.b.Do(spirv.OpDemoteToHelperInvocation)
}

func (l *Lowerer) hint(region ir.Value, s *check.Stmt) {
	if s.Expands {
		l.b.Inst(region).Flags |= ir.Expand
	} else if s.Keeps {
		l.b.Inst(region).Flags |= ir.Keep
	}
}

// truth returns the value of a Boolean, if it is constant.
func (l *Lowerer) truth(v ir.Value) (is, isKnown bool) {
	return l.b.Op(v) == spirv.OpConstantTrue, l.b.IsConstant(v)
}

func (l *Lowerer) ifStatement(s *check.Stmt) {
	l.stmt(s.Init)
	test := l.value(s.X)
	switch is, isKnown := l.truth(test); {
	case is:
		l.stmt(s.Body)
	case isKnown:
		l.stmt(s.Else)
	default:
		l.at(s.Span)
		l.hint(l.b.If(test), s)
		l.inArm(func() { l.stmt(s.Body) })
		if s.Else != nil {
			l.b.Else()
			l.inArm(func() { l.stmt(s.Else) })
		}
		l.b.End()
	}
}

func (l *Lowerer) loopStatement(s *check.Stmt) {
	if !s.RepeatsInit {
		l.stmt(s.Init)
	}
	outer := l.exits
	l.exits.isUnrolled = false
	l.at(s.Span)
	l.exits.loop = l.b.Loop()
	l.exits.breakable = l.exits.loop
	l.hint(l.exits.loop, s)
	l.loops = append(l.loops, l.tick())
	l.inArm(func() { l.round(s) })
	l.b.End()
	l.loops = l.loops[:len(l.loops)-1]
	l.exits = outer
}

// round lowers what a loop repeats.
func (l *Lowerer) round(s *check.Stmt) {
	test := func() {
		if s.X == nil {
			return
		}
		v := l.value(s.X)
		if is, _ := l.truth(v); !is {
			l.b.BreakIf(l.exits.loop, v, false)
		}
	}
	if s.RepeatsInit {
		l.stmt(s.Init)
	}
	if s.Kind == syntax.For {
		test()
	}
	l.stmt(s.Body)
	switch isReached := l.b.Continuing(); {
	case !isReached:
	case s.Kind == syntax.DoWhile:
		test()
	case s.Step != nil:
		l.expr(s.Step)
	}
}

func (l *Lowerer) switchStatement(s *check.Stmt) {
	l.stmt(s.Init)
	args := []ir.Value{l.value(s.X), 0}
	arms := 0
	for i, item := range s.List {
		if item.Kind != syntax.Case {
			continue
		}
		if startsArm(s.List, i) {
			arms++
		}
		if item.X == nil {
			args[1] = ir.Lit(arms - 1)
		} else {
			args = append(args, l.value(item.X), ir.Lit(arms-1))
		}
	}
	hasDefault := args[1] != 0
	if !hasDefault {
		args[1] = ir.Lit(arms)
	}
	l.at(s.Span)
	if len(args)/2 > spirv.MaxSwitchCases {
		l.failHere("the switch has more than the limit of %d cases", spirv.MaxSwitchCases)
	}
	l.declareAhead(s.List)
	outer := l.exits.breakable
	l.exits.breakable = l.b.Switch(args...)
	l.hint(l.exits.breakable, s)
	l.inArm(func() { l.arms(s.List) })
	if !hasDefault {
		l.b.Case()
	}
	l.b.End()
	l.exits.breakable = outer
}

func startsArm(list []*check.Stmt, i int) bool {
	return list[i].Kind == syntax.Case && (i == 0 || list[i-1].Kind != syntax.Case)
}

// declareAhead makes the variables of a switch that a later label sees, even if their declarations are never reached.
func (l *Lowerer) declareAhead(list []*check.Stmt) {
	for _, item := range list {
		for _, inner := range item.List {
			if v := inner.Variable; v != nil && v.Storage == check.Local && v.IsWritten {
				l.bind(v, l.temporary(v.Type))
			}
		}
	}
}

func (l *Lowerer) arms(list []*check.Stmt) {
	first := slices.IndexFunc(list, func(s *check.Stmt) bool { return s.Kind == syntax.Case })
	for i := max(first, 0); first >= 0 && i < len(list); i++ {
		if !startsArm(list, i) {
			l.stmt(list[i])
			continue
		}
		if l.b.Reachable() {
			l.b.Do(ir.OpFallthrough, l.exits.breakable)
		}
		l.b.Case()
		l.arm = l.tick()
	}
}

func (l *Lowerer) returnStatement(s *check.Stmt) {
	if s.X == nil || s.X.Type.Kind == check.VoidKind {
		if s.X != nil {
			l.expr(s.X)
		}
		l.b.Do(spirv.OpReturn)
		return
	}
	uses := l.nonUniformUses
	x := l.loaded(l.expr(s.X))
	merge(l.instance.result, x.origins)
	l.instance.isNonUniform = l.instance.isNonUniform || l.nonUniformUses > uses
	l.at(s.Span)
	l.b.Do(spirv.OpReturnValue, x.v)
}
