package syntax

import (
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/source"
)

// attributes reads any in single or double brackets, and appends them to a list.
func (p *Parser) attributes(list []Attribute) []Attribute {
	for p.accept(cpp.LeftBracket) {
		isDouble := p.accept(cpp.LeftBracket)
		for more := true; more; more = p.accept(cpp.Comma) {
			list = append(list, p.attribute())
		}
		p.expect(cpp.RightBracket)
		if isDouble {
			p.expect(cpp.RightBracket)
		}
	}
	return list
}

func (p *Parser) attribute() Attribute {
	a := Attribute{Span: p.tok.Span, Name: strings.ToLower(p.anyWord("the name of an attribute"))}
	if p.acceptScope() {
		a.Name += "::" + strings.ToLower(p.anyWord("the name of an attribute"))
	}
	if p.tok.Kind == cpp.LeftParen {
		a.Args = p.arguments()
	}
	return a
}

func (p *Parser) anyWord(what string) string {
	if p.tok.Kind != cpp.Word {
		p.expected(what)
	}
	return p.spelling(p.next())
}

// annotations reads what follows a declared name after colons: a semantic, a register, an offset or a width.
func (p *Parser) annotations(d *Decl, where place) {
	for p.accept(cpp.Colon) {
		switch isCall := p.peek(1).Kind == cpp.LeftParen; {
		case p.isWord("register"):
			p.register(d)
		case p.isWord("packoffset"):
			p.packOffset(d)
		case isCall && (p.isWord("read") || p.isWord("write")): // Who may access a payload's field is only a hint.
			p.next()
			p.arguments()
		case where == inStruct && (p.tok.Kind != cpp.Word || p.isScopeAt(p.at+1)):
			d.Width = p.binary(0)
		case isCall:
			p.fail(p.tok.Span, "expected a semantic, 'register' or 'packoffset', found %s", p.describe(p.tok))
		default:
			d.Semantic = p.anyWord("a semantic")
		}
	}
	if p.tok.Kind == cpp.Less && d.Kind == Variable && where == atTop {
		p.skipEffectSyntax(cpp.Greater)
	}
}

// skipEffectSyntax passes over what only the effects framework reads, up to the token that closes it.
func (p *Parser) skipEffectSyntax(closing cpp.Kind) {
	opening := p.next()
	p.log.Addf(source.Warning, opening.Span, "the syntax of effects is ignored")
	for depth := 1; depth > 0; {
		switch p.next().Kind {
		case opening.Kind:
			depth++
		case closing:
			depth--
		case cpp.EOF:
			p.fail(opening.Span, "this %s has no closing %s", opening.Kind, closing)
		}
	}
}

// register reads register([profile,] t3[offset][, space1]). One that is for a profile counts only if it is alone.
func (p *Parser) register(d *Decl) {
	r := &Register{Span: p.next().Span}
	p.expect(cpp.LeftParen)
	hasProfile := false
	for more := true; more; more = p.accept(cpp.Comma) {
		at := p.tok.Span
		text := strings.ToLower(p.anyWord("a register such as t0"))
		digits, isSpace := strings.CutPrefix(text, "space")
		if !isSpace {
			digits = text[1:]
		}
		n, err := strconv.ParseUint(digits, 10, 32)
		isProfile := !isSpace && r.Class == 0 && p.tok.Kind == cpp.Comma
		switch {
		case err != nil && isProfile:
			hasProfile = true
		case err != nil:
			p.fail(at, "expected a register such as t0 or a space such as space1, found %s", source.Quote(text))
		case isSpace:
			r.Space = int(n)
		case strings.IndexByte("bcistu", text[0]) < 0:
			p.fail(at, "the class of a register is b, c, i, s, t or u, and not %s", source.Quote(text[:1]))
		default:
			r.Class = text[0]
			r.Number = int(n) + p.registerOffset()
		}
	}
	p.expect(cpp.RightParen)
	if d.Register == nil || !hasProfile {
		d.Register = r
	}
}

func (p *Parser) registerOffset() int {
	if !p.accept(cpp.LeftBracket) {
		return 0
	}
	n, err := strconv.ParseUint(p.spelling(p.tok), 10, 24)
	if err != nil {
		p.expected("a number")
	}
	p.next()
	p.expect(cpp.RightBracket)
	return int(n)
}

// packOffset reads packoffset(c2.y).
func (p *Parser) packOffset(d *Decl) {
	r := &Register{Span: p.next().Span, Class: 'c'}
	p.expect(cpp.LeftParen)
	text := p.anyWord("a register such as c0")
	row, err := strconv.ParseUint("0"+text[1:], 10, 24)
	if err != nil || text[0]|0x20 != 'c' {
		p.fail(r.Span, "expected a register such as c0, found %s", source.Quote(text))
	}
	r.Number = 16 * int(row)
	if p.accept(cpp.Period) {
		name := p.anyWord("a component")
		component := strings.Index("xyzwrgba", name)
		if len(name) != 1 || component < 0 {
			p.fail(r.Span, "the component of an offset is x, y, z or w, and not %s", source.Quote(name))
		}
		r.Number += 4 * (component % 4)
	}
	p.expect(cpp.RightParen)
	d.PackOffset = r
}
