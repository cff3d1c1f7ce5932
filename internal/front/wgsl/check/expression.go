package check

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/constant"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
)

// Each method here fills in the Expr of one node from those of its operands. It leaves the type Invalid if the node is
// hasError, so returning early is how an error spreads upwards in silence.
//
// An abstract value stays abstract until its user asks for a type. In `let x: u32 = 1 + 2`, the sum is the abstract 3,
// and the declaration then calls convert, which changes the type and the value of that same node to 3u.

// expr checks an expression, which may be a reference.
func (c *Checker) expr(n syntax.NodeID) *Expr {
	node := &c.Nodes[n]
	e := &c.Exprs[n]
	switch node.Kind {
	case syntax.Ident:
		c.ident(n)
	case syntax.Literal:
		c.literal(n)
	case syntax.Binary:
		c.binaryChain(n)
	case syntax.Member:
		c.member(n)
	case syntax.Index:
		c.index(n)
	case syntax.Unary:
		c.unary(n)
	case syntax.Paren:
		*e = *c.expr(node.X)
	case syntax.Call:
		c.call(n)
		if e.Type == types.Void {
			c.declaredAt(c.errorf(n, "%s does not return a value", c.text(node.X)), c.Nodes[node.X].Decl)
			e.Type = types.Invalid
		}
	}
	return e
}

// value checks an expression whose value is wanted: a reference is loaded from.
func (c *Checker) value(n syntax.NodeID) *Expr {
	e := c.expr(n)
	if e.Ref {
		c.load(n)
	}
	return e
}

// load checks that the reference n can be loaded from, and notes the read.
func (c *Checker) load(n syntax.NodeID) {
	e := &c.Exprs[n]
	switch info := c.Types.Info(e.Type); {
	case info.Is(types.Constructible):
		c.access(e.Root, types.Read)
		return
	case e.Type == types.Invalid:
	case info.Kind == types.Atomic:
		c.errorf(n, "an atomic cannot be read directly").
			Hintf("use atomicLoad(&x); the atomic functions all take a pointer, made with '&'")
	default:
		c.errorf(n, "%s is %s, which cannot be copied as a whole", c.text(n), c.spell(e.Type)).
			Hintf("use a part of it, or put '&' before it for a pointer")
	}
	e.Type = types.Invalid
}

func (c *Checker) literal(n syntax.NodeID) {
	var v constant.Typed
	var err error
	switch node := &c.Nodes[n]; node.Op {
	case syntax.IntLiteral:
		v, err = c.Values.IntLiteral(c.File.Slice(node.Span))
	case syntax.FloatLiteral:
		v, err = c.Values.FloatLiteral(c.File.Slice(node.Span))
	case syntax.WideLiteral:
		v, err = c.wideLiteral(n)
	case syntax.True:
		v = constant.Typed{Type: types.Bool.Type(), Value: c.Values.NewInt(1)}
	default:
		v = constant.Typed{Type: types.Bool.Type(), Value: constant.Zero}
	}
	if err != nil {
		c.errorf(n, "%v", err)
	}
	if v.Type == types.F16.Type() {
		c.require(extF16, n)
	}
	c.Exprs[n] = Expr{Type: v.Type, Value: v.Value}
}

// ident checks a name that is used as a value. A variable's name is a reference to it.
func (c *Checker) ident(n syntax.NodeID) {
	node := &c.Nodes[n]
	e := &c.Exprs[n]
	d := &c.Decls[node.Decl]
	o := &c.Objects[node.Decl]
	if d.Kind < syntax.Const || d.Kind > syntax.Param {
		if node.Decl == 0 && c.predeclared(n).kind == rayConstantName {
			c.rayConstant(n)
		} else {
			c.reportMisuse(n, asValue)
		}
		return
	}
	if node.List != 0 {
		c.errorf(n, "%s is %s, so it takes no template arguments", c.quoted(node.Decl), declNouns[d.Kind]).
			Hintf("a '<' after a name starts a template list if a '>' follows; put parentheses around a comparison")
		return
	}
	if len(c.body.bypassed) > 0 {
		c.checkBypass(n)
	}
	*e = Expr{Type: o.Type, Value: o.Value, Phase: o.Phase, Root: o.Root}
	switch {
	case d.Kind == syntax.Var:
		e.Root = node.Decl
		e.Ref = o.Space != types.HandleSpace
		e.Space = o.Space
		e.Access = o.Access
		if d.Global {
			c.excludeStages(c.stagesExcludedFrom(o), n)
		}
	case o.Phase == Runtime && c.Types.Kind(o.Type) != types.Pointer:
		e.Root = node.Decl
	}
}

// requirePhase checks that the expression n is settled no later than that phase; what names it.
func (c *Checker) requirePhase(n syntax.NodeID, latest Phase, what func() string) bool {
	e := &c.Exprs[n]
	if e.Phase <= latest || e.Type == types.Invalid {
		return true
	}
	e.Type = types.Invalid
	e.Value = 0
	culprit := c.latestPart(n, latest)
	must := "a const-expression, made of literals and 'const' values"
	if latest != Const {
		must = "made of literals, 'const' values and overrides"
	}
	switch node := &c.Nodes[culprit]; node.Kind {
	case syntax.Ident:
		is := declNouns[c.Decls[node.Decl].Kind]
		if c.Decls[node.Decl].Kind == syntax.Let {
			is = "a 'let'"
		}
		d := c.errorf(culprit, "%s must be %s, and %s is %s", what(), must, c.text(culprit), is)
		c.declaredAt(d, node.Decl)
	case syntax.Call:
		c.errorf(culprit, "%s must be %s, and %s is only called when the shader runs", what(), must, c.text(node.X))
	default:
		c.errorf(culprit, "%s must be %s", what(), must)
	}
	return false
}

// latestPart returns the first innermost part of n that is settled after that phase.
func (c *Checker) latestPart(n syntax.NodeID, latest Phase) syntax.NodeID {
descend:
	for {
		node := &c.Nodes[n]
		parts := []syntax.NodeID{node.X, node.Y}
		if node.Kind == syntax.Call {
			if c.Callee(n) != 0 {
				return n
			}
			parts = c.Arguments(n)
		}
		for _, part := range parts {
			if c.Exprs[part].Phase > latest {
				n = part
				continue descend
			}
		}
		return n
	}
}

// convert converts the value n to a type, and reports false if there is no automatic conversion. Anything
// Invalid converts.
func (c *Checker) convert(n syntax.NodeID, to types.Type) bool {
	e := &c.Exprs[n]
	if e.Type == to || e.Type == types.Invalid || to == types.Invalid {
		return true
	}
	if !c.Types.Converts(e.Type, to) {
		return false
	}
	v, err := c.Values.Convert(e.Typed(), to)
	e.Type = to
	c.setValue(n, v, err)
	return true
}

// concretize converts an abstract value to the type that it has where nothing asks for another.
func (c *Checker) concretize(n syntax.NodeID) { c.convert(n, c.Types.Concrete(c.Exprs[n].Type)) }

// mismatch reports that the value n is not of the type wanted, with advice where there is some.
func (c *Checker) mismatch(n syntax.NodeID, want types.Type, format string, args ...any) *source.Diagnostic {
	d := c.errorf(n, format, args...)
	e := &c.Exprs[n]
	c.adviseType(d, e.Type, want)
	isSplat := e.Type.IsScalar() && want.IsVector() && e.Type.Scalar().ConvertsTo(want.Scalar())
	if isSplat || isSameShape(e.Type, want) {
		d.Offer(source.Wrap, c.spell(want))
	}
	e.Type = types.Invalid
	e.Value = 0
	return d
}

// adviseType says how to make a value of one type into one of another, where there is a usual way.
func (c *Checker) adviseType(d *source.Diagnostic, got, want types.Type) {
	switch wanted := c.Types.Info(want); {
	case c.StructDecl(got) != nil && c.StructDecl(want) != nil && c.spell(got) == c.spell(want):
		d.Notef(c.StructDecl(want).Span, "the structure that is wanted is declared here").
			Notef(c.StructDecl(got).Span, "and another of that name here")
	case isSameShape(got, want):
		d.Hintf("WGSL does not convert between types by itself; write %s(...)", c.spell(want))
	case got.IsScalar() && want.IsVector():
		d.Hintf("%s(...) makes a vector of a scalar", c.spell(want))
	case got.IsVector() && want.IsVector() && got.Rows() > want.Rows():
		d.Hintf("a swizzle, such as .%s, makes a shorter vector", "xyz"[:want.Rows()])
	case got.IsVector() && want.IsVector() && got.Rows() < want.Rows():
		filling := ", 1"
		if want.Rows()-got.Rows() == 2 {
			filling = ", 0, 1"
		}
		d.Hintf("a constructor makes a longer vector, as in vec%d(v%s)", want.Rows(), filling)
	case wanted.Kind == types.Pointer && wanted.Elem == got:
		d.Hintf("put '&' before a variable for a pointer to it")
	case c.Types.Kind(got) == types.Pointer && c.Types.Info(got).Elem == want:
		d.Hintf("put '*' before a pointer for what it points to")
	}
}
