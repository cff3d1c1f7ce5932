package cpp

import "github.com/spindle-gpu/spindle/internal/source"

// Kind is a kind of token.
type Kind uint8

// The kinds of token. Each compound assignment lies as far from its operator as AddAssign does from Add.
const (
	EOF    Kind = iota
	Word        // an identifier or a keyword
	Number      // as C's preprocessor cuts one: its spelling has not been checked
	String      // with its quotes and escapes

	Add
	Sub
	Mul
	Div
	Rem
	Shl
	Shr
	And
	Or
	Xor
	Less
	Greater
	LessEqual
	GreaterEqual
	Equal
	NotEqual
	AndAnd
	OrOr
	XorXor

	AddAssign
	SubAssign
	MulAssign
	DivAssign
	RemAssign
	ShlAssign
	ShrAssign
	AndAssign
	OrAssign
	XorAssign

	Assign
	Increment
	Decrement
	Not
	Complement
	Question
	Colon
	Comma
	Period
	Semicolon
	LeftParen
	RightParen
	LeftBracket
	RightBracket
	LeftBrace
	RightBrace

	// The rest never reach the Output.
	hash
	paste
	stray       // a character that no token has
	parameter   // in a macro's body; Sym is its index
	stringified // a parameter after #
	endMacro    // follows an expansion that is being rescanned; Sym is the macro's index
	endArgument // follows an argument that is being expanded
)

var spellings = [...]string{
	"+", "-", "*", "/", "%", "<<", ">>", "&", "|", "^", "<", ">", "<=", ">=", "==", "!=", "&&", "||", "^^",
	"+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "&=", "|=", "^=",
	"=", "++", "--", "!", "~", "?", ":", ",", ".", ";", "(", ")", "[", "]", "{", "}", "#", "##",
}

// String returns the spelling of an operator or a punctuation mark, in quotes.
func (k Kind) String() string { return "'" + spellings[k-Add] + "'" }

// A Symbol names a distinct spelling of a Word, Number or String. Zero is none.
type Symbol uint32

// A Token is one token of the preprocessed text. The span of one that comes from an include or a macro is
// such that a diagnostic there shows the chain.
type Token struct {
	Kind  Kind
	flags flags
	Sym   Symbol
	Span  source.Span
}

type flags uint8

const (
	spaced    flags = 1 << iota // blanks come before the token
	leading                     // it is the first of its line
	painted                     // it named a macro inside that macro's own expansion, so it is never expanded
	pasteNext                   // in a macro's body, ## follows it
)

// A Directive is an #extension or a #pragma.
type Directive struct {
	Before    int // the index of the token that follows it
	Span      source.Span
	Extension string // its name, or "all"; "" for a pragma
	Text      string // an extension's behavior, which has been checked; a pragma's tokens, with no blanks between

	spaced string // a pragma's tokens, with its blanks
}

// An Output is a preprocessed shader.
type Output struct {
	Tokens     []Token // the last is EOF
	Directives []Directive
	Spellings  []string // by Symbol

	Version     int  // one that GLSL has; 0 if the text gives none
	ES          bool // whether the profile is "es"
	Compatible  bool // whether it is "compatibility"
	VersionSpan source.Span
	isHLSL      bool
	isDefault   bool // whether the version is only what native GLSL assumes of a text that gives none

	Includes []string // the names of the files that were included, each once
}
