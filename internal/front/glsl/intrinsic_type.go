package glsl

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// intrinsicType parses spirv_type(...). A type that GLSL has a name for is that type.
func (c *compiler) intrinsicType() *typ {
	at := c.next().Span
	c.nest()
	r := c.requirements()
	op := c.numberedOp(r, at)
	c.refuse(!strings.HasPrefix(op.Info().Name, "OpType"), at, "this instruction does not declare a type")
	c.setPosition(at)
	c.requireAll(r.capabilities)
	var args []ir.Value
	var types []*typ // those among the operands
	for more := c.tok.Kind != cpp.RightParen; more; more = c.accept(cpp.Comma) {
		switch {
		case c.tok.Kind == cpp.Word && c.spelling(c.tok) == "spirv_id":
			c.next()
			args = append(args, c.globalID(c.conditional()))
		case c.namesType(c.tok) && c.startsDeclaration():
			t := c.typeSpecifier()
			types = append(types, t)
			args = append(args, ir.Value(c.irType(t)))
		default:
			args = append(args, c.literalOperand(c.conditional()))
		}
	}
	c.expect(cpp.RightParen)
	c.depth--
	if op == spirv.OpTypeArray || op == spirv.OpTypeRuntimeArray {
		args = append(args, ir.Lit(0)) // The stride.
	}
	var t *typ
	if ir.FitsGrammar(op, args) {
		t = c.numberedType(op, args, types, at)
	}
	c.refuse(t == nil, at, "the operands do not fit "+op.Info().Name)
	return t
}

// numberedType returns the type that an instruction declares, or nil if the operands are wrong. They fit the grammar.
func (c *compiler) numberedType(op spirv.Op, args []ir.Value, types []*typ, at source.Span) *typ {
	switch op {
	case spirv.OpTypeVoid:
		return c.voidType()
	case spirv.OpTypeBool, spirv.OpTypeInt, spirv.OpTypeFloat:
		return c.numberedScalar(c.b.OtherType(op, args...))
	case spirv.OpTypeVector, spirv.OpTypeMatrix, spirv.OpTypeArray:
		if len(types) == 0 || ir.Value(c.irType(types[0])) != args[0] {
			return nil
		}
		return c.numberedSeries(op, types[0], args[1])
	case spirv.OpTypeStruct:
		if len(types) != len(args) || slices.ContainsFunc(types, isNoData) {
			return nil
		}
	case spirv.OpTypePointer:
		if len(types) == 0 || isNoData(types[0]) {
			return nil
		}
		isAddress := args[0] == ir.Lit(spirv.StorageClassPhysicalStorageBuffer)
		if !isAddress || types[0].kind != numeric || types[0].contains(holdsMatrix|holdsBool) {
			c.unsupported(at, "any pointer type but one to a number or a vector in PhysicalStorageBuffer")
		}
	case spirv.OpTypeSampler, spirv.OpTypeAccelerationStructureKHR, spirv.OpTypeRayQueryKHR,
		spirv.OpTypeHitObjectEXT, spirv.OpTypeHitObjectNV:
	default:
		c.unsupported(at, "the type "+op.Info().Name)
	}
	return c.namelessType(op, args)
}

func isNoData(t *typ) bool { return t.kind == void || t.contains(holdsOpaque) || !t.isSized() }

func (c *compiler) numberedScalar(plain ir.Type) *typ {
	for s := builtin.Bool; s <= builtin.E4M3; s++ {
		if plain == c.irScalar(s) {
			return c.scalarOf(s)
		}
	}
	return nil
}

// numberedSeries returns a vector, a matrix or an array of so many parts, or nil if there is none.
func (c *compiler) numberedSeries(op spirv.Op, part *typ, count ir.Value) *typ {
	if op == spirv.OpTypeArray {
		isInteger := c.isConstant(count) && c.b.TypeOp(c.b.TypeOf(count)) == spirv.OpTypeInt
		n, isKnown := c.b.Known(count)
		isOutOfRange := isKnown && (n == 0 || n > ir.MaxLiteral)
		if !isInteger || isOutOfRange || part.kind == void {
			return nil
		}
		return c.arrayOf(part, count)
	}
	isColumn := part.isVector() && !part.isLong() && part.scalar.IsFloat()
	switch n := int(count.Lit()); {
	case n < 2 || n > 4:
	case op == spirv.OpTypeVector && part.isScalar():
		return c.vectorOf(part.scalar, n)
	case op == spirv.OpTypeMatrix && isColumn:
		return c.matrixOf(part.scalar, n, part.rows)
	}
	return nil
}

// namelessType returns a type that only instructions can look into.
func (c *compiler) namelessType(op spirv.Op, args []ir.Value) *typ {
	plain := c.b.OtherType(op, args...)
	if c.typeTable.instances[plain] == nil {
		t := c.types.New(typ{kind: foreign, name: op.Info().Name, op: op, plain: plain})
		arena.Put(&c.typeTable.instances, plain, t)
		if op != spirv.OpTypeStruct && op != spirv.OpTypePointer {
			t.kind = opaque
			t.holds = holdsOpaque
		}
	}
	return c.typeTable.instances[plain]
}
