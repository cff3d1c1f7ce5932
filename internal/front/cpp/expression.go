package cpp

import (
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

// An expression is computed as it is read, by precedence climbing. expression(n) reads an operand, and then each
// operator that binds more tightly than n, with expression(that operator's precedence) as its right side. So in 1 + 2 *
// 3 the call for the right side of + takes all of 2 * 3.

// An evaluator computes the expression of an #if or a #line, in 32 bits for GLSL and in 64 for HLSL.
type evaluator struct {
	p       *Preprocessor
	token   Token // the next one
	depth   int
	skipped bool // whether && or || has no need of this operand
	failed  bool
}

// precedences is 0 for what is not a binary operator.
var precedences = [endArgument]uint8{
	OrOr:   1,
	AndAnd: 2,
	Or:     3,
	Xor:    4,
	And:    5,
	Equal:  6, NotEqual: 6,
	Less: 7, Greater: 7, LessEqual: 7, GreaterEqual: 7,
	Shl: 8, Shr: 8,
	Add: 9, Sub: 9,
	Mul: 10, Div: 10, Rem: 10,
}

func (p *Preprocessor) evaluator() evaluator { return evaluator{p: p, token: p.nextExpanded()} }

func (e *evaluator) advance() {
	if !e.failed {
		e.token = e.p.nextExpanded()
	}
}

// fail reports the line's first error, and reads no more of it.
func (e *evaluator) fail(at Token, format string, args ...any) {
	if !e.failed {
		e.p.log.Errorf(at.Span, format, args...)
	}
	e.failed = true
	e.token = Token{}
}

// finish reports whether the line was right.
func (e *evaluator) finish() bool {
	if e.token.Kind != EOF {
		e.fail(e.token, "expected an operator or the end of the line, found %s", e.p.describe(e.token))
	}
	return !e.failed
}

// expression computes as far as operators bind more tightly than above.
func (e *evaluator) expression(above uint8) int64 {
	left := e.operand()
	for precedences[e.token.Kind] > above {
		operator := e.token
		skipped := e.skipped
		e.skipped = skipped || operator.Kind == AndAnd && left == 0 || operator.Kind == OrOr && left != 0
		e.advance()
		right := e.expression(precedences[operator.Kind])
		e.skipped = skipped
		if right != 0 || operator.Kind != Div && operator.Kind != Rem {
			left = e.fit(apply(operator.Kind, left, right))
		} else if !skipped {
			e.fail(operator, "division by zero")
		}
	}
	if above == 0 && e.token.Kind == Question && e.p.options.HLSL {
		return e.conditional(left)
	}
	return left
}

// fit cuts a number down to the width of the language's arithmetic.
func (e *evaluator) fit(n int64) int64 {
	if e.p.options.HLSL {
		return n
	}
	return int64(int32(n))
}

func truth(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

func apply(operator Kind, a, b int64) int64 {
	switch operator {
	case OrOr:
		return truth(a != 0 || b != 0)
	case AndAnd:
		return truth(a != 0 && b != 0)
	case Or:
		return a | b
	case Xor:
		return a ^ b
	case And:
		return a & b
	case Equal:
		return truth(a == b)
	case NotEqual:
		return truth(a != b)
	case Less:
		return truth(a < b)
	case Greater:
		return truth(a > b)
	case LessEqual:
		return truth(a <= b)
	case GreaterEqual:
		return truth(a >= b)
	case Shl:
		return a << uint32(b)
	case Shr:
		return a >> uint32(b)
	case Add:
		return a + b
	case Sub:
		return a - b
	case Mul:
		return a * b
	case Div:
		return a / b
	}
	return a % b
}

func (e *evaluator) enter(t Token) {
	e.depth++
	if e.depth > MaxNesting {
		source.Abortf(source.Error, t.Span, "the expression is nested more deeply than the limit of %d", MaxNesting)
	}
}

func (e *evaluator) operand() (value int64) {
	t := e.token
	e.enter(t)
	switch t.Kind {
	case Number:
		value = e.number(t)
		e.advance()
	case Word:
		switch {
		case e.p.spelling(t) == "defined":
			value = e.defined()
		case e.p.options.HLSL:
			value = e.wordOfC(t)
		case e.p.out.ES && !e.skipped:
			e.fail(t, "%s is not a macro, and in an ES shader it does not count as 0", e.p.describe(t))
		}
		e.advance()
	case Add, Sub, Not, Complement:
		e.advance()
		value = e.operand()
		switch t.Kind {
		case Sub:
			value = -value
		case Not:
			value = truth(value == 0)
		case Complement:
			value = ^value
		}
	case LeftParen:
		e.advance()
		value = e.expression(0)
		e.expectClosing(e.token)
		e.advance()
	default:
		e.fail(t, "expected an expression, found %s", e.p.describe(t))
	}
	e.depth--
	return e.fit(value)
}

func (e *evaluator) expectClosing(t Token) {
	if t.Kind != RightParen {
		e.fail(t, "expected ')', found %s", e.p.describe(t))
	}
}

func (e *evaluator) defined() int64 {
	name := e.p.next()
	enclosed := name.Kind == LeftParen
	if enclosed {
		name = e.p.next()
	}
	if name.Kind != Word {
		e.fail(name, "expected a macro's name after 'defined', found %s", e.p.describe(name))
		return 0
	}
	if enclosed {
		e.expectClosing(e.p.next())
	}
	return truth(e.p.macroOf[name.Sym] != 0 || e.p.options.HLSL && e.p.spelling(name) == hasInclude)
}

func (e *evaluator) number(t Token) int64 {
	digits := e.p.spelling(t)
	base := 10
	width := 32
	if e.p.options.HLSL {
		width = 64
		digits = strings.TrimRight(digits, "uUlL")
	} else if last := len(digits) - 1; digits[last]|0x20 == 'u' {
		digits = digits[:last]
	}
	if strings.HasPrefix(digits, "0x") || strings.HasPrefix(digits, "0X") {
		digits = digits[2:]
		base = 16
	} else if digits[0] == '0' {
		base = 8
	}
	value, err := strconv.ParseUint(digits, base, width)
	if err != nil {
		e.fail(t, "expected an integer that fits in %d bits, found %s", width, e.p.describe(t))
	}
	return int64(value)
}
