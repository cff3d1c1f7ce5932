// Package cpp is the preprocessor of GLSL and HLSL: a file and what it includes go in, and tokens come out.
//
//	#define TWICE(x) (2 * (x))
//	int n = TWICE(k);             gives the tokens  int n = ( 2 * ( k ) ) ;
//
// It reads the text once. lexer.go cuts it into tokens, and gives each spelling a number, a Symbol, so that finding a
// macro is an index into a slice. A '#' at the start of a line goes to directive.go, a macro's name to expand.go, and
// any other token straight to the output. A [source.Map] records the includes and macros that each token came through.
//
// It follows section 3.3 of GLSL 4.60 and, where that defers to C++ or is silent, what glslang does. It reports a
// wrong directive and goes on. At a limit, or at a file that cannot be included, it aborts.
package cpp

import (
	"io/fs"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/source"
)

// The limits.
const (
	MaxNesting      = 256     // of conditionals, of includes, of macro calls in arguments, and in an expression
	MaxIncludes     = 1 << 16 // #include directives that are obeyed
	MaxExpansion    = 1 << 21 // tokens that macros take and give, in all
	MaxMadeSpelling = 1 << 24 // bytes that # and ## make, in all
	MaxParameters   = 1024    // of a macro
)

// bytesPerToken is a guess that saves the output from growing in small steps.
const bytesPerToken = 4

// Options say what a shader is preprocessed for.
type Options struct {
	HLSL bool // whether the rules are C's, and nothing of GLSL's is predefined
	// Predefined returns, for HLSL, the number that a name which starts with "__" stands for, if any. It may be nil.
	Predefined func(name string) (int, bool)

	StageMacro string                          // the predefined macro that names the stage
	OpenGL     bool                            // whether the target is OpenGL and not Vulkan
	Native     bool                            // whether there is no SPIR-V, so that the default version is ES 1.00
	HasMacro   func(name string, es bool) bool // whether an extension's macro is predefined
	Version    string                          // replaces what follows #version, unless empty

	Macros   map[string]string // the body by the name, which may have parameters
	Preamble string            // text that is read after #version

	FS          fs.FS // where included files are; nil if nowhere
	IncludeDirs []string
	BuiltIn     fs.FS // the headers that need no folder, under "include"; nil if there are none

	Cache *Cache // nil unless the shader is one of a batch
}

// A Preprocessor holds the storage that one shader after another is preprocessed in. The zero Preprocessor is ready.
type Preprocessor struct {
	options Options
	log     *source.Log
	out     Output
	origins source.Map

	input
	outer       []input // those that include it
	inDirective bool    // whether the end of the line is the end of the input
	conditions  []condition

	// The hash table of spellings, with open addressing.
	slots   []slot   // a power of two of them, at most half in use
	macroOf []uint32 // by Symbol: the index of the macro that it names, or 0

	// The macros, and the expansions in progress.
	macros    []macro    // the first is not one
	bodies    []Token    // the parameters and the body of each
	pending   []Token    // what is read before the file, last first
	scratch   []Token    // a stack of the arguments and results of the calls in progress
	arguments []argument // likewise
	depth     int        // of macro calls in arguments
	work      int        // counted against MaxExpansion
	made      int        // counted against MaxMadeSpelling

	// What each scanned text calls its spellings in this run, and the storage for that.
	symbolsOf     map[*scanned][]Symbol
	replaySymbols []Symbol

	includer includer
	enabled  enabled
}

// An input is a file that is being read.
type input struct {
	text      string
	at        int        // the offset of what is read next
	base      source.Pos // the position that offset 0 would have in this stretch
	lineStart bool       // whether the line has had no token yet
	stretch   source.Stretch
	number    int32 // the source string's, for __FILE__
	named     bool  // whether #line has given it a name
	enclosing int   // how many conditionals were open when it began
	replay    replay
}

// enabled has the extensions that change the preprocessor itself.
type enabled struct{ pack420, fileNames, intrinsics bool }

// Run preprocesses a file, and gives it a Map. Both that and the Output last until the next Run.
func (p *Preprocessor) Run(file *source.File, options Options, log *source.Log) *Output {
	p.options = options
	p.log = log
	p.inDirective = false
	p.enabled = enabled{}
	p.out = Output{
		Tokens:     arena.Reserve(p.out.Tokens[:0], len(file.Text)/bytesPerToken),
		Directives: p.out.Directives[:0],
		Spellings:  p.out.Spellings,
	}
	p.outer = p.outer[:0]
	p.conditions = p.conditions[:0]
	p.includer = includer{finder: source.Finder{FS: options.FS, IgnoresCase: options.HLSL}}
	p.origins.Reset()
	p.resetSymbols()
	clear(p.symbolsOf)
	p.replaySymbols = p.replaySymbols[:0]
	p.resetMacros()
	file.Map = &p.origins
	p.input = input{text: file.Text, lineStart: true, stretch: source.Stretch{File: file, Name: file.Name}}
	p.begin(source.At(0))
	return p.scan()
}

// Continue preprocesses one more file as Run would, with no macro of those before it. It shares their symbols and
// their Map. The Output of the file before must have been copied, and stays good.
func (p *Preprocessor) Continue(file *source.File) *Output {
	start := p.pos(len(p.text)) + 1
	p.enabled = enabled{}
	p.out = Output{Spellings: p.out.Spellings, Includes: p.out.Includes}
	p.includer.once = nil
	p.resetMacros()
	clear(p.macroOf)
	p.input = input{text: file.Text, lineStart: true, stretch: source.Stretch{File: file, Name: file.Name}}
	p.begin(start)
	return p.scan()
}

// scan reads the input to its end.
func (p *Preprocessor) scan() *Output {
	p.startReplay()
	p.start()
	for {
		if p.canReplay() {
			p.replayTokens()
		} else {
			p.copySimpleTokens()
		}
		switch t := p.lex(); {
		case t.Kind == Word && p.macroOf[t.Sym] != 0:
			p.expandToOutput(t)
		case t.Kind != EOF && t.Kind < hash:
			p.out.Tokens = append(p.out.Tokens, t)
		case t.Kind == hash && t.flags&leading != 0:
			p.directive(t)
		case t.Kind != EOF:
			p.put(t)
		case len(p.outer) > 0:
			p.leave()
		default:
			p.closeConditions()
			p.out.Tokens = append(p.out.Tokens, t)
			return &p.out
		}
	}
}

// expandToOutput expands the use of a macro that starts at a name, until nothing of the expansion is left to rescan.
func (p *Preprocessor) expandToOutput(name Token) {
	p.pending = append(p.pending, name)
	for len(p.pending) > 0 {
		if t := p.next(); !p.expand(&t) {
			p.put(t)
		}
		p.dropEnds()
	}
}

// Size returns about how many tokens the last Run had to hold.
func (p *Preprocessor) Size() int { return len(p.out.Tokens) + len(p.bodies) + p.work }

// start reads what comes before the shader's own text: its version, the given macros and the preamble.
func (p *Preprocessor) start() {
	p.out.isHLSL = p.options.HLSL
	if !p.options.HLSL {
		p.firstVersion()
	}
	if p.options.Version != "" {
		p.inject("<version>", p.options.Version, func() { p.version(source.Span{}) })
	}
	if p.options.Native && p.out.Version == 0 {
		p.out.isDefault = true
		p.out.Version = 100
		p.out.ES = true
	}
	p.origins.Version = p.out.Version
	for sym := 1; sym < len(p.out.Spellings); sym++ { // What is predefined depends on the version.
		p.predefine(Symbol(sym))
	}
	if len(p.options.Macros) > 0 {
		for _, name := range slices.Sorted(maps.Keys(p.options.Macros)) {
			p.inject("<command line>", name+" "+p.options.Macros[name], p.define)
		}
	}
	if p.options.Preamble != "" {
		p.enter(&source.File{Name: "<preamble>", Text: p.options.Preamble}, source.Span{})
	}
}

// inject reads a line that no file has as the operands of a directive.
func (p *Preprocessor) inject(name, line string, directive func()) {
	p.enter(&source.File{Name: name, Text: line}, source.Span{})
	p.inDirective = true
	directive()
	p.inDirective = false
	p.leave()
}

// put adds a token to the output, if it is one of the language.
func (p *Preprocessor) put(t Token) {
	switch {
	case t.Kind < hash:
		p.out.Tokens = append(p.out.Tokens, t)
	case t.Kind == hash:
		p.log.Errorf(t.Span, "'#' must be the first thing on its line")
	case t.Kind == paste:
		p.log.Errorf(t.Span, "'##' can be used only in a macro's definition")
	case p.spelling(t) == `"`:
		p.log.Errorf(t.Span, "this string has no closing quote")
	case p.spelling(t) == "@" && !p.options.HLSL:
		p.log.Errorf(t.Span, "unexpected character %#U", '@').
			Hintf("GLSL has no attributes of this kind; " +
				"say it in a 'layout(...)', or if this is WGSL, name the file .wgsl")
	case !utf8.ValidString(p.spelling(t)):
		p.log.Errorf(t.Span, "unexpected byte %#x, which is not UTF-8", p.spelling(t)[0])
	default:
		r, _ := utf8.DecodeRuneInString(p.spelling(t))
		p.log.Errorf(t.Span, "unexpected character %#U", r)
	}
}

func (p *Preprocessor) pos(offset int) source.Pos { return p.base + source.Pos(offset) }

func (p *Preprocessor) span(from, to int) source.Span {
	return source.Span{Start: p.pos(from), End: p.pos(to)}
}

// begin starts a stretch, in which what is read next has that position.
func (p *Preprocessor) begin(start source.Pos) {
	p.base = start - source.Pos(p.at)
	p.stretch.Start = start
	p.stretch.Offset = p.at
	p.origins.Begin(p.stretch)
}

// enter reads another file, until leave.
func (p *Preprocessor) enter(file *source.File, at source.Span) {
	start := p.pos(p.at) + 1
	p.out.Tokens = arena.Reserve(p.out.Tokens, len(file.Text)/bytesPerToken)
	p.outer = append(p.outer, p.input)
	p.input = input{
		text: file.Text, lineStart: true, enclosing: len(p.conditions),
		stretch: source.Stretch{File: file, Name: file.Name, IncludedAt: at},
	}
	p.begin(start)
}

// leave goes back to the file that included the one in hand.
func (p *Preprocessor) leave() {
	p.closeConditions()
	start := p.pos(len(p.text)) + 1
	p.input = p.outer[len(p.outer)-1]
	p.outer = p.outer[:len(p.outer)-1]
	p.begin(start)
}
