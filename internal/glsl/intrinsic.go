package glsl

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/glsl/preprocess"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An intrinsic is a function that GL_EXT_spirv_intrinsics declares to be one instruction. The extensions that it
// names are not kept: the emitter has them from the grammar.
type intrinsic struct {
	op           spirv.Op
	capabilities []spirv.Capability
}

// intrinsicQualifier parses what follows a word that starts with "spirv_".
func (c *compiler) intrinsicQualifier(q *qualifiers, word token) {
	if c.spelling(word) != "spirv_instruction" {
		c.unsupported(word.Span, c.quoted(word))
	}
	q.intrinsic = &intrinsic{}
	set, id := "", int64(-1)
	c.expect(preprocess.LeftParen)
	for more := true; more; more = c.accept(preprocess.Comma) {
		key := c.identifier()
		switch c.expect(preprocess.Assign); c.spelling(key) {
		case "set":
			set = c.quotedName()
		case "id":
			id = c.constantInteger(c.conditional(), "an instruction's number")
		case "extensions":
			c.bracketed(func() { c.quotedName() })
		case "capabilities":
			c.bracketed(func() {
				x := c.conditional()
				n := uint32(c.constantInteger(x, "a capability"))
				if info := spirv.KindCapability.Enumerant(n); info == nil || info.Name == "" {
					c.unsupported(x.span, "this capability")
				}
				q.intrinsic.capabilities = append(q.intrinsic.capabilities, spirv.Capability(n))
			})
		default:
			c.fail(key.Span, "expected 'extensions', 'capabilities', 'set' or 'id'")
		}
	}
	c.expect(preprocess.RightParen)
	c.refuse(id < 0, word.Span, "the instruction needs an 'id'")
	op, known := spirv.OpNumbered(set, uint32(id))
	if name := op.Info().Name; !known || ir.IsTerminator(op) || op < spirv.OpImageTexelPointer || op >= spirv.OpDecorate && op <= spirv.OpGroupMemberDecorate ||
		op >= spirv.OpPhi && op <= spirv.OpUnreachable || strings.HasPrefix(name, "OpType") {
		c.unsupported(word.Span, "this instruction")
	}
	q.intrinsic.op = op
}

func (c *compiler) quotedName() string {
	if c.tok.Kind != preprocess.String {
		c.expected("a string")
	}
	return strings.Trim(c.spelling(c.next()), `"`)
}

func (c *compiler) bracketed(item func()) {
	c.expect(preprocess.LeftBracket)
	for item(); c.accept(preprocess.Comma); {
		item()
	}
	c.expect(preprocess.RightBracket)
}

// checkIntrinsic holds a declaration to what the grammar says of its instruction.
func (c *compiler) checkIntrinsic(f *function, at source.Span) {
	info := f.intrinsic.op.Info()
	required := len(slices.DeleteFunc(slices.Clone(info.Operands), func(o spirv.Operand) bool { return o.Quantifier != spirv.One }))
	if len(f.params) < required || required == len(info.Operands) && len(f.params) > required || !info.HasType && f.result.kind != void {
		c.fail(at, "the parameters or the result do not fit %s", info.Name)
	}
}

func (c *compiler) callIntrinsic(f *function, args []operand) operand {
	for _, capability := range f.intrinsic.capabilities {
		c.b.Require(capability)
	}
	values := make([]ir.Value, len(args))
	for i := range args {
		switch x, p := &args[i], &f.params[i]; {
		case p.any(asLiteral):
			v := c.coerce(x, p.t, "this argument")
			c.refuse(!c.b.IsConstant(v) || !p.t.isScalar(), x.span, "this argument must be a scalar constant expression")
			if c.b.Int(v) < 0 || c.b.Int(v) > ir.MaxLiteral || p.t.scalar.Bits() > 32 {
				c.unsupported(x.span, "a literal operand of more than 31 bits")
			}
			values[i] = ir.Lit(uint32(c.b.Int(v)))
		case p.any(byReference) || p.storage != input:
			c.refuse(x.root == 0 || x.lanes > 0 || !c.same(x.t, p.t), x.span, "this argument must be a variable of the parameter's own type")
			values[i] = c.pointer(x)
		default:
			values[i] = c.coerce(x, p.t, "this argument")
		}
	}
	c.effects++
	if !f.intrinsic.op.Info().HasType {
		c.b.Do(f.intrinsic.op, values...)
		return operand{t: f.result}
	}
	return operand{t: f.result, value: c.b.Emit(f.intrinsic.op, c.ir(f.result), values...)}
}
