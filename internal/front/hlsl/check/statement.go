package check

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
)

// statements checks those of a block, in the scope that is open.
func (c *Checker) statements(block *syntax.Stmt) *Stmt {
	result := c.stmts.New(Stmt{Kind: syntax.Block, Span: block.Span})
	result.List = c.stmtLists.Make(len(block.List))[:0]
	for _, s := range block.List {
		result.List = append(result.List, c.statement(s))
	}
	return result
}

// scoped checks a statement in a scope of its own.
func (c *Checker) scoped(s *syntax.Stmt) *Stmt {
	if s == nil {
		return nil
	}
	outer := c.openBlock()
	result := c.statement(s)
	c.closeBlock(outer)
	return result
}

func (c *Checker) statement(s *syntax.Stmt) *Stmt {
	c.log.Poll()
	if s.Kind == syntax.Block {
		outer := c.openBlock()
		result := c.statements(s)
		c.closeBlock(outer)
		return result
	}
	result := c.stmts.New(Stmt{Kind: s.Kind, Span: s.Span})
	for _, a := range s.Attributes {
		result.Expands = result.Expands || a.Name == "unroll" || a.Name == "flatten"
		result.Keeps = result.Keeps || a.Name == "loop" || a.Name == "branch" || a.Name == "fastopt"
	}
	if s.Kind == syntax.Declaration {
		c.localDeclarations(s, result)
	} else {
		c.attempt(func() { c.fillStatement(s, result) })
	}
	return result
}

// localDeclarations makes a block of one statement for each variable.
func (c *Checker) localDeclarations(s *syntax.Stmt, result *Stmt) {
	result.Kind = syntax.Block
	for _, d := range s.Decls {
		c.declaring(d, func() {
			switch d.Kind {
			case syntax.Variable:
				one := c.stmts.New(Stmt{Kind: syntax.Declaration, Span: d.Span, Variable: c.localVariable(d)})
				result.List = c.stmtLists.Append(result.List, one)
			case syntax.Function:
				c.within(c.global, nil, func() { c.declareFunction(d) })
			default:
				c.declaration(d)
			}
		})
	}
}

func (c *Checker) fillStatement(s *syntax.Stmt, result *Stmt) {
	switch s.Kind {
	case syntax.Evaluate:
		result.X = c.value(s.X)
	case syntax.If:
		outer := c.openBlock()
		c.head(s, result)
		result.Body = c.scoped(s.Body)
		result.Else = c.scoped(s.Else)
		c.closeBlock(outer)
	case syntax.For, syntax.DoWhile:
		c.loop(s, result)
	case syntax.Switch:
		c.switchStatement(s, result)
	case syntax.Case:
		if c.inSwitch {
			c.unsupported(s.Span, "a label inside a loop or an if of its switch")
		}
		c.fail(s.Span, "a label must be in a switch")
	case syntax.Break:
		c.jumps++
		if !c.inLoop && !c.inSwitch {
			c.fail(s.Span, "'break' must be in a loop or a switch")
		}
	case syntax.Continue:
		c.jumps++
		if !c.inLoop {
			c.fail(s.Span, "'continue' must be in a loop")
		}
	case syntax.Return:
		c.returnStatement(s, result)
	}
}

// head checks what is in the parentheses of an if or a loop.
func (c *Checker) head(s *syntax.Stmt, result *Stmt) {
	if s.Init != nil {
		c.inLoopHead = s.Kind == syntax.For
		result.Init = c.statement(s.Init)
		c.inLoopHead = false
	}
	c.attempt(func() {
		if s.X != nil {
			result.X = c.condition(c.expr(s.X))
		}
		if s.Step != nil {
			result.Step = c.value(s.Step)
		}
	})
}

func (c *Checker) condition(e *Expr) *Expr {
	if !e.Type.isSingle() {
		d := c.errorf(e.Span, "a condition must be a scalar, and not %s", e.Type)
		if e.Type.IsNumeric() {
			d.Hintf("'any' and 'all' make a scalar of a vector")
		}
		panic(abandon{})
	}
	return c.convert(e, c.Of(Bool))
}

func (c *Checker) loop(s *syntax.Stmt, result *Stmt) {
	isScoped := c.options.Version >= 2021 || s.DeclaresTest
	outer := c.block
	if isScoped {
		c.openBlock()
	}
	c.head(s, result)
	result.RepeatsInit = s.DeclaresTest
	result.InitLivesOn = !isScoped
	wasInLoop := c.inLoop
	c.inLoop = true
	jumps := c.jumps
	result.Body = c.scoped(s.Body)
	result.Counter = counterOf(result)
	result.HasJumps = c.jumps > jumps
	c.jumps = jumps
	c.inLoop = wasInLoop
	if isScoped {
		c.closeBlock(outer)
	}
}

// counterOf returns the variable that a loop declares and steps, if nothing else has written it.
func counterOf(loop *Stmt) *Variable {
	hasAllParts := loop.X != nil && loop.Step != nil && loop.Init != nil
	if !hasAllParts || len(loop.Init.List) != 1 {
		return nil
	}
	v := loop.Init.List[0].Variable
	isStepped := (loop.Step.Kind == Assign || loop.Step.Kind == Postfix) && loop.Step.Args[0].Variable == v
	isFresh := v.Init != nil && v.Storage == Local
	if !isStepped || !isFresh || v.writes != 1 {
		return nil
	}
	return v
}

// switchStatement makes a list of the labels and the statements between them.
func (c *Checker) switchStatement(s *syntax.Stmt, result *Stmt) {
	outer := c.openBlock()
	if s.Init != nil {
		result.Init = c.statement(s.Init)
	}
	selector := c.expr(s.X)
	if !selector.Type.isSingle() {
		c.fail(s.X.Span, "a switch needs an integer, and not %s", selector.Type)
	}
	scalar := max(selector.Type.Scalar, Int)
	if scalar.IsFloat() {
		scalar = Int
	}
	result.X = c.convert(selector, c.Of(scalar))
	list := []*syntax.Stmt{s.Body}
	if s.Body.Kind == syntax.Block {
		list = s.Body.List
	}
	wasInSwitch := c.inSwitch
	c.inSwitch = true
	c.switchItems(list, result, map[label]bool{})
	c.inSwitch = wasInSwitch
	c.closeBlock(outer)
}

// switchItems adds labels and statements to a switch. A block with labels of its own is dissolved into it.
func (c *Checker) switchItems(list []*syntax.Stmt, result *Stmt, seen map[label]bool) {
	isLabel := func(s *syntax.Stmt) bool { return s.Kind == syntax.Case }
	for _, item := range list {
		switch {
		case isLabel(item):
			c.attempt(func() { result.List = append(result.List, c.label(item, result.X.Type, seen)) })
		case item.Kind == syntax.Block && slices.ContainsFunc(item.List, isLabel):
			outer := c.openBlock()
			c.switchItems(item.List, result, seen)
			c.closeBlock(outer)
		default:
			result.List = append(result.List, c.statement(item))
		}
	}
	for _, l := range c.locals[c.block:] { // These are in sight of later labels, which their initializers are not.
		if v := l.symbol.value; v != nil && v.Variable != nil && !v.IsConstant {
			v.Variable.IsWritten = true
		}
	}
}

type label struct {
	bits      uint64
	isDefault bool
}

func (c *Checker) label(s *syntax.Stmt, t *Type, seen map[label]bool) *Stmt {
	result := c.stmts.New(Stmt{Kind: syntax.Case, Span: s.Span})
	key := label{isDefault: s.X == nil}
	if s.X != nil {
		key.bits = convertBits(uint64(c.integer(c.expr(s.X), "the value of a case")), Int64, t.Scalar)
		result.X = c.constant(t, key.bits)
	}
	if seen[key] {
		c.fail(s.Span, "the switch already has this label")
	}
	seen[key] = true
	return result
}

func (c *Checker) returnStatement(s *syntax.Stmt, result *Stmt) {
	f := c.function
	switch {
	case s.X == nil && f.Result != c.void:
		c.fail(s.Span, "%s must return a value of type %s", quote(f.Name), f.Result)
	case s.X == nil:
	case f.Result != c.void:
		result.X = c.implicit(c.expr(s.X), f.Result)
	default:
		result.X = c.expr(s.X)
		if result.X.Type != c.void {
			c.fail(s.Span, "%s returns nothing, so 'return' cannot have a value", quote(f.Name))
		}
	}
}
