package glsl

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file parses GL_EXT_spirv_intrinsics. What a shader spells out by number must be in Khronos' grammar, so the
// extensions that it names are not kept: the emitter has them from there.

// intrinsics is what the qualifiers that start with "spirv_" say about a declaration.
type intrinsics struct {
	op           spirv.Op // of a function that is one instruction
	capabilities []spirv.Capability
	decorations  []ir.Attachment // without a target; an operand may be a literal, or 0
}

func (q *qualifiers) instruction() spirv.Op {
	if q.intrinsics == nil {
		return 0
	}
	return q.intrinsics.op
}

// requirements is the named arguments that come first in an intrinsic's parentheses.
type requirements struct {
	set          string
	id           int64 // -1 for none
	capabilities []spirv.Capability
}

// requirements parses an opening parenthesis and the named arguments, with the comma after them.
func (c *compiler) requirements() requirements {
	c.b.HasInlineSPIRV = true
	r := requirements{id: -1}
	for c.expect(cpp.LeftParen); c.tok.Kind == cpp.Word && c.peek(1).Kind == cpp.Assign; {
		key := c.next()
		c.next()
		switch c.spelling(key) {
		case "set":
			r.set = c.quotedName()
		case "id":
			r.id = c.constantInteger(c.conditional(), "an instruction's number")
		case "extensions":
			c.bracketed(func() { c.quotedName() })
		case "capabilities":
			c.bracketed(func() {
				r.capabilities = append(r.capabilities, spirv.Capability(c.enumerant(spirv.KindCapability).Value))
			})
		default:
			c.fail(key.Span, "expected 'extensions', 'capabilities', 'set' or 'id'")
		}
		if c.tok.Kind != cpp.RightParen {
			c.expect(cpp.Comma)
		}
	}
	return r
}

// enumerant parses the number of one.
func (c *compiler) enumerant(kind spirv.Kind) *spirv.Enumerant {
	x := c.conditional()
	info := kind.Enumerant(uint32(c.constantInteger(x, "this")))
	if info == nil || info.Name == "" {
		c.unsupported(x.span, "this "+kind.String())
	}
	return info
}

func (c *compiler) quotedName() string {
	if c.tok.Kind != cpp.String {
		c.expected("a string")
	}
	return c.unquote(c.next())
}

func (c *compiler) bracketed(item func()) {
	c.expect(cpp.LeftBracket)
	for item(); c.accept(cpp.Comma); {
		item()
	}
	c.expect(cpp.RightBracket)
}

// intrinsicQualifier parses what follows a word that starts with "spirv_".
func (c *compiler) intrinsicQualifier(q *qualifiers, word token) {
	if q.intrinsics == nil {
		q.intrinsics = &intrinsics{}
	}
	r := c.requirements()
	name := c.spelling(word)
	c.setPosition(word.Span)
	if name != "spirv_instruction" {
		c.requireAll(r.capabilities)
	}
	switch {
	case name == "spirv_instruction":
		q.intrinsics.op = c.numberedOp(r, word.Span)
		c.refuse(q.intrinsics.op == spirv.OpNop, word.Span, "the instruction cannot be OpNop")
		q.intrinsics.capabilities = r.capabilities
	case name == "spirv_storage_class":
		c.numberedStorage(q, c.enumerant(spirv.KindStorageClass), word.Span)
	case strings.HasPrefix(name, "spirv_execution_mode"):
		mode := c.enumerant(spirv.KindExecutionMode)
		c.numberedMode(mode, c.parametersOf(mode, word.Span), word.Span)
	default:
		kind := c.enumerant(spirv.KindDecoration)
		c.numberedDecoration(q, kind, c.parametersOf(kind, word.Span), word.Span)
	}
	c.expect(cpp.RightParen)
}

// numberedOp returns the instruction that the named arguments give.
func (c *compiler) numberedOp(r requirements, at source.Span) spirv.Op {
	c.refuse(r.id < 0, at, "the instruction needs an 'id'")
	op, known := spirv.OpNumbered(r.set, uint32(r.id))
	if !known {
		c.unsupported(at, "this instruction")
	}
	return op
}

// parametersOf parses those of an execution mode or a decoration, each after a comma.
func (c *compiler) parametersOf(info *spirv.Enumerant, at source.Span) (args []ir.Value) {
	for _, p := range info.Parameters {
		if !c.accept(cpp.Comma) {
			c.fail(at, "%s has %d operands", info.Name, len(info.Parameters))
		}
		switch category := p.Kind.Category(); {
		case p.Kind == spirv.KindLiteralString:
			args = append(args, c.b.NewString(c.quotedName()))
		case category == spirv.ValueEnum:
			args = append(args, ir.Lit(c.enumerant(p.Kind).Value))
		case category == spirv.ID:
			args = append(args, c.globalID(c.conditional()))
		default:
			args = append(args, c.literalOperand(c.conditional()))
		}
	}
	return args
}

// globalID returns a constant, or a variable outside functions.
func (c *compiler) globalID(x operand) ir.Value {
	isVariable := x.root != 0 && len(x.path) == 0 && c.b.Op(x.root) == spirv.OpVariable
	if isVariable && c.classOf(&x) != spirv.StorageClassFunction {
		return x.root
	}
	c.refuse(x.root != 0 || !c.isConstant(x.value), x.span, "this must be a constant expression or a global variable")
	return x.value
}

func (c *compiler) literalOperand(x operand) ir.Value {
	v := c.load(&x)
	c.refuse(!c.b.IsConstant(v) || !x.t.isScalar(), x.span, "this must be a scalar constant expression")
	if c.b.Int(v) < 0 || c.b.Int(v) > ir.MaxLiteral || x.t.scalar.Bits() > 32 {
		c.unsupported(x.span, "a literal operand of more than 31 bits")
	}
	return ir.Lit(uint32(c.b.Int(v)))
}
