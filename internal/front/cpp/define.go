package cpp

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

type macroKind uint8

const (
	objectLike macroKind = iota
	functionLike
	predefined // its value is a number
	lineMacro
	fileMacro
	counterMacro
)

// A macro has its parameters and then its body in Preprocessor.bodies.
type macro struct {
	kind             macroKind
	busy             bool // whether its expansion is being rescanned
	isVariadic       bool // whether its last parameter takes all the arguments that are left
	first, body, end uint32
	value            int32       // if predefined
	name             source.Span // in its definition
}

func (m *macro) parameters() int { return int(m.body - m.first) }

func (p *Preprocessor) addMacro(name Symbol, m macro) {
	p.macroOf[name] = uint32(len(p.macros))
	p.macros = append(p.macros, m)
}

// predefine makes a macro of a name that is seen for the first time, if it is a predefined one.
func (p *Preprocessor) predefine(sym Symbol) {
	if p.options.HLSL {
		p.predefineForC(sym)
		return
	}
	m := macro{kind: predefined, value: 1}
	defined := true
	switch name := p.out.Spellings[sym]; name {
	case "__LINE__":
		m.kind = lineMacro
	case "__FILE__":
		m.kind = fileMacro
	case "__VERSION__":
		m.value = int32(cmp.Or(p.out.Version, 110))
	case "VULKAN":
		m.value = 100
		defined = !p.options.OpenGL
	case "GL_SPIRV":
		m.value = 100
		defined = p.options.OpenGL && !p.options.Native
	case "GL_ES", "GL_es_profile":
		defined = p.out.ES
	case "GL_core_profile":
		defined = !p.out.ES && p.out.Version >= 150
	case "GL_compatibility_profile":
		defined = p.out.Compatible
	case "GL_FRAGMENT_PRECISION_HIGH", "GL_GOOGLE_include_directive", "GL_GOOGLE_cpp_style_line_directive":
	case p.options.StageMacro:
		defined = !p.out.ES
	default:
		defined = strings.HasPrefix(name, "GL_") && p.options.HasMacro != nil && p.options.HasMacro(name, p.out.ES)
	}
	if defined {
		p.addMacro(sym, m)
	}
}

// replacePredefined turns the name of a predefined macro into its value.
func (p *Preprocessor) replacePredefined(t *Token, m *macro) {
	value := int(m.value)
	switch {
	case m.kind == lineMacro:
		value = p.lineAt(p.at) + p.stretch.Lines
	case m.kind == counterMacro:
		p.macros[p.macroOf[t.Sym]].value++
	case m.kind == fileMacro && p.fileHasName():
		t.Kind = String
		t.Sym = p.intern(quote(p.stretch.Name))
		return
	case m.kind == fileMacro:
		value = int(p.number)
	}
	t.Kind = Number
	t.Sym = p.intern(strconv.Itoa(value))
}

// fileHasName reports whether __FILE__ is a string, and not the number of a source string.
func (p *Preprocessor) fileHasName() bool {
	return p.options.HLSL || p.named || p.enabled.fileNames && p.stretch.Name == p.stretch.File.Name
}

func (p *Preprocessor) lineAt(offset int) int {
	line, _ := p.stretch.File.Line(source.At(offset))
	return line
}

// quote returns the spelling of a string.
func quote(text string) string {
	return `"` + strings.ReplaceAll(strings.ReplaceAll(text, `\`, `\\`), `"`, `\"`) + `"`
}

// macroName reads the name that a directive is about.
func (p *Preprocessor) macroName(directive string) (Token, bool) {
	t := p.lex()
	if t.Kind != Word {
		p.log.Errorf(t.Span, "expected a macro's name after #%s, found %s", directive, p.describe(t))
	}
	return t, t.Kind == Word
}

// mayChange reports whether a name may be defined and undefined.
func (p *Preprocessor) mayChange(t Token) bool {
	switch name := p.spelling(t); {
	case name == "defined":
		p.log.Errorf(t.Span, "'defined' cannot be the name of a macro")
	case p.enabled.intrinsics, p.options.HLSL:
		return true
	case strings.HasPrefix(name, "GL_"):
		p.log.Errorf(t.Span,
			"%s cannot be defined or undefined, since names that start with 'GL_' are reserved", source.Quote(name))
	case p.out.ES && strings.Contains(name, "__") && p.macros[p.macroOf[t.Sym]].kind >= predefined:
		p.log.Errorf(t.Span, "the predefined macro %s cannot be defined or undefined", source.Quote(name))
	default:
		return true
	}
	return false
}

func (p *Preprocessor) undefine() {
	if name, ok := p.macroName("undef"); ok && p.mayChange(name) {
		p.macroOf[name.Sym] = 0
		p.expectEnd("undef")
	}
}

// define obeys a #define. A macro takes arguments only if no blank stands before its parenthesis.
func (p *Preprocessor) define() {
	name, ok := p.macroName("define")
	if !ok || !p.mayChange(name) {
		return
	}
	m := macro{first: uint32(len(p.bodies)), name: name.Span}
	t := p.lex()
	if t.Kind == LeftParen && t.flags&spaced == 0 {
		m.kind = functionLike
		if !p.readParameters(&m) {
			return
		}
		t = p.lex()
	}
	m.body = uint32(len(p.bodies))
	if !p.readBody(&m, t) {
		return
	}
	m.end = uint32(len(p.bodies))
	if i := p.macroOf[name.Sym]; i != 0 && !p.same(&p.macros[i], &m) {
		d := p.log.Addf(p.pedantic(), name.Span, "the macro %s is already defined differently", p.describe(name))
		if earlier := p.macros[i].name; earlier.Start != 0 {
			d.Notef(earlier, "the earlier definition is here")
		}
	}
	p.addMacro(name.Sym, m)
}

func (p *Preprocessor) readParameters(m *macro) bool {
	first := len(p.bodies)
	t := p.lex()
	if t.Kind == RightParen {
		return true
	}
	for ; ; t = p.lex() {
		switch {
		case t.Kind == Period && p.options.HLSL:
			return p.readEllipsis(m, t)
		case t.Kind != Word:
			p.log.Errorf(t.Span, "expected a parameter's name, found %s", p.describe(t))
			return false
		case indexOf(p.bodies[first:], t.Sym) >= 0:
			p.log.Errorf(t.Span, "the macro already has a parameter %s", p.describe(t))
			return false
		case len(p.bodies)-first == MaxParameters:
			source.Abortf(source.Error, t.Span, "the macro has more than the limit of %d parameters", MaxParameters)
		}
		p.bodies = append(p.bodies, Token{Kind: Word, Sym: t.Sym, Span: t.Span})
		t = p.lex()
		if t.Kind != Comma {
			if t.Kind != RightParen {
				p.log.Errorf(t.Span, "expected ',' or ')' after a parameter, found %s", p.describe(t))
			}
			return t.Kind == RightParen
		}
	}
}

func indexOf(words []Token, sym Symbol) int {
	return slices.IndexFunc(words, func(t Token) bool { return t.Sym == sym })
}

// readBody reads a macro's body from t on, and folds # and ## into the tokens that they apply to.
func (p *Preprocessor) readBody(m *macro, t Token) bool {
	parameters := p.bodies[m.first:m.body]
	var pasting Token // the ## that t follows
	for t.flags &^= spaced; t.Kind != EOF; t = p.lex() {
		var previous *Token
		if len(p.bodies) > int(m.body) {
			previous = &p.bodies[len(p.bodies)-1]
		}
		switch {
		case t.Kind == paste && previous == nil:
			p.log.Errorf(t.Span, "'##' needs a token before it")
			return false
		case t.Kind == paste:
			previous.flags |= pasteNext
			pasting = t
			continue
		case t.Kind == Word:
			if i := indexOf(parameters, t.Sym); i >= 0 && previous != nil && previous.Kind == hash {
				previous.Kind = stringified
				previous.Sym = Symbol(i)
				previous.Span = previous.Span.To(t.Span)
				continue
			} else if i >= 0 {
				t.Kind = parameter
				t.Sym = Symbol(i)
			}
		}
		p.bodies = append(p.bodies, t)
		pasting = Token{}
	}
	if pasting.Kind == paste {
		p.log.Errorf(pasting.Span, "'##' needs a token after it")
	}
	return pasting.Kind != paste
}

// same reports whether b repeats the definition a.
func (p *Preprocessor) same(a, b *macro) bool {
	switch a.kind {
	case lineMacro, fileMacro, counterMacro:
		return true
	case predefined:
		isOneToken := b.kind == objectLike && b.end == b.body+1
		return isOneToken && p.spelling(p.bodies[b.body]) == strconv.Itoa(int(a.value))
	}
	return a.kind == b.kind && a.parameters() == b.parameters() &&
		slices.EqualFunc(p.bodies[a.first:a.end], p.bodies[b.first:b.end], func(s, t Token) bool {
			return s.Kind == t.Kind && s.Sym == t.Sym && s.flags == t.flags
		})
}
