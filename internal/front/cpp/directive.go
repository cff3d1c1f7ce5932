package cpp

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/spindle-gpu/spindle/internal/source"
)

var directives = [...]string{
	"define", "undef", "if", "ifdef", "ifndef", "elif", "else", "endif",
	"error", "pragma", "extension", "version", "line", "include",
}

var (
	behaviors = [...]string{"require", "enable", "warn", "disable"}
	profiles  = [...]string{"core", "compatibility", "es"}
)

// directiveName reads the word after a '#'. It is "" if there is none.
func (p *Preprocessor) directiveName() string {
	i := p.skipBlanks(p.at, new(flags))
	p.at = i
	if classes[byteAt(p.text, i)] != letter {
		return ""
	}
	p.at = scanWord(p.text, i)
	if !continues(p.text, p.at) {
		return p.text[i:p.at]
	}
	_, name, end := p.scanSpliced(i)
	p.at = end
	return name
}

// directive obeys the line that a '#' starts.
func (p *Preprocessor) directive(mark Token) {
	p.log.Poll()
	p.inDirective = true
	name := p.directiveName()
	at := source.Span{Start: mark.Span.Start, End: p.pos(p.at)}
	var included *source.File
	if p.options.HLSL && p.directiveOfC(name, at) {
		p.endDirective()
		return
	}
	switch name {
	case "define":
		p.define()
	case "undef":
		p.undefine()
	case "if", "ifdef", "ifndef", "elif", "else", "endif":
		if !p.conditional(name, at, true) {
			p.skipGroups()
		}
	case "error":
		at.Start = max(at.Start, at.End-source.Pos(len(name))) // The line may have been continued after the '#'.
		p.log.Errorf(at, "%s", strings.TrimSpace("#error "+printable(p.join(p.restOfLine(), " "))))
	case "pragma":
		p.pragma(at)
	case "extension":
		p.extension(at)
	case "version":
		p.log.Errorf(at, "#version must come once, before everything but comments")
	case "line":
		p.line()
	case "include":
		included, at = p.include()
	case "":
		if t := p.lex(); t.Kind != EOF {
			p.log.Errorf(t.Span, "expected a directive after '#', found %s", p.describe(t))
		}
	default:
		p.log.Errorf(at, "unknown directive %s", source.Quote(name)).Suggest(name, slices.Values(directives[:]))
	}
	p.endDirective()
	if included != nil {
		p.enter(included, at)
		p.startReplay()
	}
}

// printable returns the user's text as it is safe to print on a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return unicode.ReplacementChar
	}, text)
}

// endDirective drops what is left of a directive's line.
func (p *Preprocessor) endDirective() {
	for p.dropEnds(); len(p.pending) > 0; p.dropEnds() {
		p.next()
	}
	p.skipLine()
	p.inDirective = false
}

func (p *Preprocessor) expectEnd(directive string) {
	if t := p.next(); t.Kind != EOF {
		p.log.Addf(p.pedantic(), t.Span, "expected the end of the line after #%s, found %s", directive, p.describe(t))
	}
}

// restOfLine returns a directive's tokens, which last until the next macro is expanded.
func (p *Preprocessor) restOfLine() []Token {
	for t := p.lex(); t.Kind != EOF; t = p.lex() {
		p.scratch = append(p.scratch, t)
	}
	tokens := p.scratch
	p.scratch = p.scratch[:0]
	return tokens
}

func (p *Preprocessor) pragma(at source.Span) {
	tokens := p.restOfLine()
	switch text := p.join(tokens, ""); text {
	case "":
	case "once":
		if !slices.Contains(p.includer.once, p.stretch.File) {
			p.includer.once = append(p.includer.once, p.stretch.File)
		}
	default:
		at = at.To(tokens[len(tokens)-1].Span)
		p.out.Directives = append(p.out.Directives, Directive{
			Before: len(p.out.Tokens),
			Span:   at,
			Text:   text,
			spaced: p.join(tokens, " "),
		})
	}
}

func (p *Preprocessor) extension(at source.Span) {
	name := p.lex()
	colon := p.lex()
	last := p.lex()
	behavior := p.spelling(last)
	switch {
	case name.Kind != Word:
		p.log.Errorf(name.Span, "expected an extension's name, found %s", p.describe(name))
		return
	case colon.Kind != Colon:
		p.log.Errorf(colon.Span, "expected ':' after the extension's name, found %s", p.describe(colon))
		return
	case !slices.Contains(behaviors[:], behavior):
		p.log.Errorf(last.Span, "expected 'require', 'enable', 'warn' or 'disable', found %s", p.describe(last))
		return
	}
	p.expectEnd("extension")
	on := behavior != "disable"
	switch p.spelling(name) {
	case "all":
		p.enabled = enabled{pack420: on, fileNames: on, intrinsics: on}
	case "GL_ARB_shading_language_420pack":
		p.enabled.pack420 = on
	case "GL_GOOGLE_cpp_style_line_directive":
		p.enabled.fileNames = on
	case "GL_EXT_spirv_intrinsics":
		p.enabled.intrinsics = on
	}
	p.out.Directives = append(p.out.Directives, Directive{
		Before:    len(p.out.Tokens),
		Span:      at.To(last.Span),
		Extension: p.spelling(name),
		Text:      behavior,
	})
}

// firstVersion obeys a #version that the file starts with.
func (p *Preprocessor) firstVersion() {
	start := p.skipBlanks(0, new(flags))
	if byteAt(p.text, start) != '#' {
		return
	}
	p.at = start + 1
	p.inDirective = true
	if p.directiveName() != "version" {
		p.at = 0
		p.inDirective = false
		return
	}
	p.lineStart = false
	if p.options.Version == "" {
		p.version(p.span(start, p.at))
		if p.out.ES && p.out.Version >= 300 && strings.Trim(p.text[:start], " \t") != "" {
			p.log.Errorf(p.out.VersionSpan,
				"in an ES shader #version must be on the first line, with no comment before it")
		}
	}
	p.endDirective()
}

var (
	desktopVersions = [...]int{110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460}
	esVersions      = [...]int{100, 300, 310, 320}
)

// IsVersion reports whether a text may follow #version.
func IsVersion(text string) bool {
	number, profile, _ := strings.Cut(text, " ")
	version, err := strconv.ParseUint(number, 10, 16)
	if slices.Contains(esVersions[1:], int(version)) {
		return profile == "es"
	}
	exists := err == nil && (version == 100 || slices.Contains(desktopVersions[:], int(version)))
	isDesktopProfile := profile == "core" || profile == "compatibility"
	return exists && (profile == "" || version >= 150 && isDesktopProfile)
}

// version reads what follows #version.
func (p *Preprocessor) version(at source.Span) {
	number := p.lex()
	word := p.lex()
	version, err := strconv.Atoi(p.spelling(number))
	es := slices.Contains(esVersions[:], version)
	profile := p.spelling(word)
	switch {
	case err != nil:
		source.Abortf(source.Error, number.Span,
			"expected a version's number, such as 450, found %s", p.describe(number))
	case !es && !slices.Contains(desktopVersions[:], version):
		source.Abortf(source.Error, number.Span, "GLSL has no version %d", version)
	case profile != "" && !slices.Contains(profiles[:], profile):
		p.log.Errorf(word.Span, "expected 'core', 'compatibility' or 'es', found %s", p.describe(word))
	case profile != "" && version < 150:
		p.log.Errorf(word.Span, "versions before 150 have no profiles")
	case es && version >= 300 && profile != "es":
		p.log.Errorf(number.Span, "version %d must be followed by 'es'", version)
	case !es && profile == "es":
		p.log.Errorf(word.Span, "only versions 300, 310 and 320 have the profile 'es'")
	default:
		p.expectEnd("version")
	}
	p.out.Version = version
	p.out.ES = es
	p.out.Compatible = profile == "compatibility"
	if at.Start != 0 {
		p.out.VersionSpan = at.To(number.Span)
	}
}

// line obeys a #line, which starts a new stretch of the map with other numbers or another name.
func (p *Preprocessor) line() {
	e := p.evaluator()
	line := e.expression(0)
	number := p.number
	name := p.stretch.Name
	named := p.named
	switch t := e.token; {
	case t.Kind == String:
		name = printable(unquote(p.spelling(t)))
		named = true
		e.advance()
	case t.Kind != EOF:
		// The first source string is the file itself.
		number = int32(e.expression(0))
		name = p.stretch.File.Name
		named = false
		if number != 0 {
			name = strconv.Itoa(int(number))
		}
	}
	if line < 0 {
		e.fail(e.token, "a line's number cannot be negative")
	}
	if !e.finish() {
		return
	}
	p.stretch.Lines = int(line) - p.lineAt(p.at)
	if p.out.ES || p.out.Version >= 330 || p.options.HLSL {
		p.stretch.Lines-- // In older versions the number is that of the directive's own line.
	}
	p.stretch.Name = name
	p.number = number
	p.named = named
	p.begin(p.pos(p.at) + 1)
}

// unquote returns a file's name without its quotes. A backslash in one is not an escape.
func unquote(spelling string) string { return spelling[1 : len(spelling)-1] }
