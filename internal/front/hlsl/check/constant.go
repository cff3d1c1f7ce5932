package check

// Literals without a suffix have 64 bits until they meet a type, so operations on them are done here. Any other
// constant is evaluated, where a number is needed, by lowering it with a builder that folds.

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/half"
)

func (c *Checker) constant(t *Type, bits uint64) *Expr {
	return c.exprs.New(Expr{Kind: Constant, Type: t, Bits: bits, IsConstant: true})
}

// integer returns the value of an expression that must be a constant integer.
func (c *Checker) integer(e *Expr, what string) int64 {
	if e.Type.Kind != ScalarKind || e.Type.Scalar.IsFloat() {
		c.fail(e.Span, "%s must be an integer, and not %s", what, e.Type)
	}
	n, ok := c.known(e)
	if !ok {
		c.fail(e.Span, "%s must be a constant", what)
	}
	return n
}

// known returns the value of an integer, if it is constant.
func (c *Checker) known(e *Expr) (int64, bool) {
	switch {
	case e.Kind == Constant:
		return int64(e.Bits), true
	case !e.IsConstant:
		return 0, false
	}
	return c.options.Evaluate(c.Program, e)
}

func (c *Checker) literal(e *syntax.Expr) *Expr {
	text := strings.ToLower(e.Text)
	isHex := strings.HasPrefix(text, "0x")
	var result *Expr
	isFloat := isHex && strings.Contains(text, "p") || !isHex && strings.ContainsAny(text, ".e")
	if isFloat {
		result = c.floatLiteral(e, text)
	} else {
		result = c.integerLiteral(e, text)
	}
	result.Span = e.Span
	return result
}

func (c *Checker) floatLiteral(e *syntax.Expr, text string) *Expr {
	digits := strings.TrimRight(text, "fhl")
	suffix := text[len(digits):]
	if _, rest, isInfinite := strings.Cut(text, ".#inf"); isInfinite && strings.HasPrefix(text, "1.") {
		digits = "inf"
		suffix = rest
	}
	s := LiteralFloat
	switch suffix {
	case "":
		if c.options.Version == Draft {
			s = Float
		}
	case "f":
		s = Float
	case "h":
		s, _, _ = parseNumeric("half", c.options.Has16Bits)
	case "l", "lf":
		s = Double
	default:
		digits = ""
	}
	value, err := strconv.ParseFloat(digits, 64)
	if errors.Is(err, strconv.ErrSyntax) || strings.Contains(digits, "_") {
		c.fail(e.Span, "%s is not a number; a float's suffix is 'f', 'h' or 'l'", quote(e.Text))
	}
	return c.constant(c.Of(s), convertBits(math.Float64bits(value), Double, s))
}

func (c *Checker) integerLiteral(e *syntax.Expr, text string) *Expr {
	digits := strings.TrimRight(text, "ul")
	value, err := strconv.ParseUint(digits, 0, 64)
	if errors.Is(err, strconv.ErrRange) {
		c.fail(e.Span, "%s does not fit in 64 bits", quote(e.Text))
	}
	s := NoScalar
	switch text[len(digits):] {
	case "":
		s = LiteralInt
	case "l":
		s = Int
	case "u", "ul", "lu":
		s = Uint
	case "ll":
		s = Int64
	case "ull", "llu":
		s = Uint64
	}
	switch {
	case err != nil || s == NoScalar || strings.ContainsAny(digits, "_o"):
		c.fail(e.Span, "%s is not a number; an integer's suffix is 'u', 'l', 'll' or 'ull'", quote(e.Text))
	case value > math.MaxInt64, s == Uint && value > math.MaxUint32:
		s = Uint64
	case s == Int && value > math.MaxInt32:
		s = Int64
	}
	if c.options.Version == Draft {
		s = draftType(s, text, value)
	}
	return c.constant(c.Of(s), value)
}

// draftType returns the first type of C's list for an integer literal that holds its value. A long has 64 bits.
func draftType(s Scalar, text string, value uint64) Scalar {
	isLong := strings.Contains(text, "l")
	isDecimal := text[0] != '0'
	switch {
	case isLong && s.IsUnsigned():
		return Uint64
	case isLong:
		return Int64
	case s != LiteralInt:
		return s
	case value <= math.MaxInt32:
		return Int
	case value <= math.MaxUint32 && !isDecimal:
		return Uint
	}
	return Int64
}

func truth(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// convertBits converts the value of a Constant.
func convertBits(bits uint64, from, to Scalar) uint64 {
	number := math.Float64frombits(bits)
	switch {
	case from.IsFloat():
	case from == Uint64:
		number = float64(bits)
	default:
		number = float64(int64(bits))
	}
	switch {
	case to == Bool:
		return truth(number != 0)
	case to == LiteralFloat, to == Double:
		return math.Float64bits(number)
	case to == Float16:
		return math.Float64bits(half.Round(number))
	case to.IsFloat():
		return math.Float64bits(float64(float32(number)))
	case from.IsFloat():
		bits = truncate(number, to)
	}
	spare := 64 - to.Width()
	switch {
	case to == LiteralInt:
		return bits
	case to.IsUnsigned():
		return bits << spare >> spare
	}
	return uint64(int64(bits<<spare) >> spare)
}

// truncate converts a float to an integer as Direct3D does: it saturates, and a NaN gives 0.
func truncate(number float64, to Scalar) uint64 {
	digits := to.Width()
	if !to.IsUnsigned() {
		digits--
	}
	limit := math.Ldexp(1, digits)
	switch {
	case math.IsNaN(number), number < 0 && to.IsUnsigned():
		return 0
	case number >= limit:
		return math.MaxUint64 >> (64 - digits)
	case number < 0:
		return uint64(int64(max(number, -limit)))
	}
	return uint64(number)
}

// foldIntegers does an operation on two literal integers. It reports false for a division by zero.
func foldIntegers(op cpp.Kind, x, y int64) (int64, bool) {
	switch op {
	case cpp.Add:
		return x + y, true
	case cpp.Sub:
		return x - y, true
	case cpp.Mul:
		return x * y, true
	case cpp.Shl:
		return x << (y & 63), true
	case cpp.Shr:
		return x >> (y & 63), true
	case cpp.And:
		return x & y, true
	case cpp.Or:
		return x | y, true
	case cpp.Xor:
		return x ^ y, true
	}
	switch {
	case y == 0:
		return 0, false
	case op == cpp.Div:
		return x / y, true
	}
	return x % y, true
}

func foldFloats(op cpp.Kind, x, y float64) float64 {
	switch op {
	case cpp.Add:
		return x + y
	case cpp.Sub:
		return x - y
	case cpp.Mul:
		return x * y
	case cpp.Div:
		return x / y
	}
	return math.Mod(x, y)
}

// foldLiterals returns the result of arithmetic on two literals of one type, or nil.
func (c *Checker) foldLiterals(op cpp.Kind, x, y *Expr) *Expr {
	if x.Kind != Constant || y.Kind != Constant {
		return nil
	}
	switch x.Type.Scalar {
	case LiteralFloat:
		result := foldFloats(op, math.Float64frombits(x.Bits), math.Float64frombits(y.Bits))
		return c.constant(x.Type, math.Float64bits(result))
	case LiteralInt:
		if result, ok := foldIntegers(op, int64(x.Bits), int64(y.Bits)); ok {
			return c.constant(x.Type, uint64(result))
		}
	}
	return nil
}
