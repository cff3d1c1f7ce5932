package glsl

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A template is a keyword that makes a type of what follows it in angle brackets.
type template struct {
	name        string
	needs       feature.Feature
	op          spirv.Op
	hasScalar   bool // whether a scalar type comes before the constants
	least, most int  // constants
}

var templates = [...]template{
	{
		name: "coopmat", needs: feature.KHR_cooperative_matrix, op: spirv.OpTypeCooperativeMatrixKHR, hasScalar: true,
		least: 4, most: 4,
	},
	{
		name: "fcoopmatNV", needs: feature.NV_cooperative_matrix, op: spirv.OpTypeCooperativeMatrixNV, least: 4,
		most: 4,
	},
	{
		name: "icoopmatNV", needs: feature.NV_integer_cooperative_matrix, op: spirv.OpTypeCooperativeMatrixNV, least: 4,
		most: 4,
	},
	{
		name: "ucoopmatNV", needs: feature.NV_integer_cooperative_matrix, op: spirv.OpTypeCooperativeMatrixNV, least: 4,
		most: 4,
	},
	{name: "vector", needs: feature.EXT_long_vector, op: spirv.OpTypeVector, hasScalar: true, least: 1, most: 1},
	{
		name: "coopvecNV", needs: feature.NV_cooperative_vector, op: spirv.OpTypeVectorIdEXT, hasScalar: true, least: 1,
		most: 1,
	},
	{name: "tensorARM", needs: feature.ARM_tensors, op: spirv.OpTypeTensorARM, hasScalar: true, least: 1, most: 1},
	{
		name: "tensorLayoutNV", needs: feature.NV_cooperative_matrix2, op: spirv.OpTypeTensorLayoutNV, least: 1,
		most: 2,
	},
	{
		name: "tensorViewNV", needs: feature.NV_cooperative_matrix2, op: spirv.OpTypeTensorViewNV, least: 1,
		most: 2 + maxTensorRank,
	},
}

// templateType parses a type such as coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA>.
func (c *compiler) templateType() *typ {
	name := c.next()
	info := &templates[c.words[name.Sym].value]
	at := name.Span
	c.expect(cpp.Less)
	c.nest()
	var s scalar
	if info.hasScalar {
		t := c.typeSpecifier()
		c.refuse(!t.isScalar(), at, "the first parameter of this type must be a scalar type")
		s = t.scalar
		c.refuse(s.IsMicroscaling() && info.op != spirv.OpTypeVector, at, "this type cannot hold a microscaling format")
		c.expect(cpp.Comma)
	}
	var args []ir.Value
	for more := true; more; more = c.accept(cpp.Comma) {
		x := c.binaryValue(precedences[cpp.Shl])
		args = append(args, c.typeConstant(&x, info.op == spirv.OpTypeTensorViewNV && len(args) == 1))
	}
	c.depth--
	c.expect(cpp.Greater)
	if len(args) < info.least || len(args) > info.most {
		c.fail(at, "%s has too many or too few parameters", c.quoted(name))
	}
	switch info.op {
	case spirv.OpTypeCooperativeMatrixKHR:
		c.refuse(s == builtin.Bool, at, "a cooperative matrix holds a numeric scalar type")
		c.checkExecutionScope(args[matrixScope], at)
		use, _ := c.b.Known(args[matrixUse])
		c.refuse(use > uint64(spirv.CooperativeMatrixUseMatrixAccumulatorKHR), at,
			"the use must be one of the gl_MatrixUse constants")
		return c.coopMatOf(info.op, s, args)
	case spirv.OpTypeCooperativeMatrixNV:
		c.checkExecutionScope(args[1], at)
		return c.coopMatOf(info.op, c.scalarOfWidth(info.name[0], args[0], at), args[1:])
	case spirv.OpTypeVector, spirv.OpTypeVectorIdEXT:
		return c.longVectorOf(s, args[0], info.op == spirv.OpTypeVectorIdEXT, at)
	case spirv.OpTypeTensorARM:
		return c.tensorOf(s, args[0], at)
	}
	return c.addressingOf(info.op, args, at)
}

// typeConstant returns a type's parameter: a uint, or a Boolean, or a specialization constant as it is.
func (c *compiler) typeConstant(x *operand, isBool bool) ir.Value {
	v := c.load(x)
	if isBool {
		c.refuse(x.t != c.boolType() || !c.isConstant(v), x.span, "this must be a constant Boolean expression")
		return v
	}
	c.refuse(!x.t.isIndex() || !c.isConstant(v), x.span, "this must be a constant integer expression")
	if !c.b.IsConstant(v) {
		c.refuse(x.t.scalar.Bits() != 32, x.span, "this must be an int or a uint")
		return v
	}
	c.refuse(c.b.Int(v) < 0 || c.b.Int(v) > ir.MaxLiteral, x.span, "this must be from 0 to 2147483647")
	return c.b.Uint(uint32(c.b.Int(v)))
}

// scalarOfWidth returns the float, int or uint, as the letter says, with that many bits.
func (c *compiler) scalarOfWidth(letter byte, width ir.Value, at source.Span) scalar {
	bits, _ := c.b.Known(width)
	for s := builtin.Int8; s <= builtin.Double; s++ {
		if uint64(s.Bits()) == bits && s.IsFloat() == (letter == 'f') && s.IsSigned() == (letter == 'i') {
			return s
		}
	}
	c.fail(at, "the first parameter must be the number of bits in a scalar type")
	return 0
}

// templateInstance returns the type that an instruction declares with a scalar, if there is one, and constants.
func (c *compiler) templateInstance(k kind, name string, op spirv.Op, s scalar, args []ir.Value) *typ {
	operands := args
	if s != 0 {
		operands = slices.Concat([]ir.Value{ir.Value(c.irScalar(s))}, args)
	}
	plain := c.b.OtherType(op, operands...)
	if t := c.typeTable.instances[plain]; t != nil {
		return t
	}
	var parameters []string
	if s != 0 {
		parameters = append(parameters, s.String())
	}
	for _, a := range args {
		parameters = append(parameters, c.spellConstant(a))
	}
	name = fmt.Sprintf("%s<%s>", name, strings.Join(parameters, ", "))
	t := c.types.New(typ{kind: k, name: name, op: op, scalar: s, args: args, plain: plain})
	if k == opaque {
		t.holds = holdsOpaque
	}
	return arena.Put(&c.typeTable.instances, plain, t)
}

func (c *compiler) spellConstant(v ir.Value) string {
	if !c.b.IsConstant(v) {
		return "..."
	}
	return fmt.Sprint(c.b.Int(v))
}
