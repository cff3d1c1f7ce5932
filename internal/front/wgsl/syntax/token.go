package syntax

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/source"
)

// A Token is a kind of token.
type Token uint8

// The tokens. Each compound assignment lies as far from its operator as AddAssign does from Add.
const (
	EOF     Token = iota
	Illegal       // already reported
	Name
	Reserved
	IntLiteral
	FloatLiteral
	WideLiteral // of 64 bits, as wgpu writes one
	Comment     // only among Lexemes

	Add
	Sub
	Mul
	Div
	Rem
	And
	Or
	Xor
	Shl
	Shr
	Equal
	NotEqual
	Less
	LessEqual
	Greater
	GreaterEqual
	AndAnd
	OrOr

	AddAssign
	SubAssign
	MulAssign
	DivAssign
	RemAssign
	AndAssign
	OrAssign
	XorAssign
	ShlAssign
	ShrAssign

	Assign
	Increment
	Decrement
	Not
	Complement
	Arrow
	At
	Colon
	DoubleColon
	Comma
	Period
	Semicolon
	Underscore
	LeftParen
	RightParen
	LeftBracket
	RightBracket
	LeftBrace
	RightBrace
	TemplateStart
	TemplateEnd

	kwAlias
	kwBreak
	kwCase
	kwConst
	kwConstAssert
	kwContinue
	kwContinuing
	kwDefault
	kwDiagnostic
	kwDiscard
	kwElse
	kwEnable
	False
	kwFn
	kwFor
	kwIf
	kwLet
	kwLoop
	kwOverride
	kwRequires
	kwReturn
	kwStruct
	kwSwitch
	True
	kwVar
	kwWhile

	tokenCount
)

var spellings = [tokenCount - Add]string{
	"+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", "==", "!=", "<", "<=", ">", ">=", "&&", "||",
	"+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=",
	"=", "++", "--", "!", "~", "->", "@", ":", "::", ",", ".", ";", "_", "(", ")", "[", "]", "{", "}", "<", ">",
	"alias", "break", "case", "const", "const_assert", "continue", "continuing", "default", "diagnostic", "discard",
	"else", "enable", "false", "fn", "for", "if", "let", "loop", "override", "requires", "return", "struct", "switch",
	"true", "var", "while",
}

// String returns the spelling of an operator, a punctuation mark or a keyword, in quotes.
func (t Token) String() string { return "'" + t.spelling() + "'" }

// IsComparison reports whether t is one of the six comparisons.
func (t Token) IsComparison() bool { return t >= Equal && t <= GreaterEqual }

// IsShift reports whether t is '<<' or '>>'.
func (t Token) IsShift() bool { return t == Shl || t == Shr }

// IsDivision reports whether t is '/' or '%'.
func (t Token) IsDivision() bool { return t == Div || t == Rem }

// IsShortCircuit reports whether t is '&&' or '||'.
func (t Token) IsShortCircuit() bool { return t == AndAnd || t == OrOr }

// IsBitwise reports whether t is '&', '|' or '^'.
func (t Token) IsBitwise() bool { return t == And || t == Or || t == Xor }

// CompoundAssignment returns the assignment that applies the operator t: '+=' for '+'.
func (t Token) CompoundAssignment() Token { return t - Add + AddAssign }

// spelling returns the text of an operator, a punctuation mark or a keyword.
func (t Token) spelling() string { return spellings[t-Add] }

func (t Token) isBinary() bool { return t >= Add && t <= OrOr }

// isWord reports whether t is spelled like a name.
func (t Token) isWord() bool { return t == Name || t == Reserved || t >= kwAlias }

// A token is one piece of the text.
type token struct {
	kind Token
	sym  Symbol // of a word
	span source.Span
}

// classify returns the token that a word is.
func classify(word string) Token {
	switch word {
	case "_":
		return Underscore
	case "alias", "break", "case", "const", "const_assert", "continue", "continuing", "default", "diagnostic",
		"discard", "else", "enable", "false", "fn", "for", "if", "let", "loop", "override", "requires", "return",
		"struct", "switch", "true", "var", "while":
		return kwAlias + Token(slices.Index(spellings[kwAlias-Add:], word))
	case "NULL", "Self", "abstract", "active", "alignas", "alignof", "as", "asm", "asm_fragment", "async", "attribute",
		"auto", "await", "become", "cast", "catch", "class", "co_await", "co_return", "co_yield", "coherent",
		"column_major", "common", "compile", "compile_fragment", "concept", "const_cast", "consteval", "constexpr",
		"constinit", "crate", "debugger", "decltype", "delete", "demote", "demote_to_helper", "do", "dynamic_cast",
		"enum", "explicit", "export", "extends", "extern", "external", "fallthrough", "filter", "final", "finally",
		"friend", "from", "fxgroup", "get", "goto", "groupshared", "highp", "impl", "implements", "import", "inline",
		"instanceof", "interface", "layout", "lowp", "macro", "macro_rules", "match", "mediump", "meta", "mod",
		"module", "move", "mut", "mutable", "namespace", "new", "nil", "noexcept", "noinline", "nointerpolation",
		"non_coherent", "noncoherent", "noperspective", "null", "nullptr", "of", "operator", "package", "packoffset",
		"partition", "pass", "patch", "pixelfragment", "precise", "precision", "premerge", "priv", "protected", "pub",
		"public", "readonly", "ref", "regardless", "register", "reinterpret_cast", "require", "resource", "restrict",
		"self", "set", "shared", "sizeof", "smooth", "snorm", "static", "static_assert", "static_cast", "std",
		"subroutine", "super", "target", "template", "this", "thread_local", "throw", "trait", "try", "type", "typedef",
		"typeid", "typename", "typeof", "union", "unless", "unorm", "unsafe", "unsized", "use", "using", "varying",
		"virtual", "volatile", "wgsl", "where", "with", "writeonly", "yield":
		return Reserved
	}
	if len(word) >= 2 && word[:2] == "__" {
		return Reserved
	}
	return Name
}
