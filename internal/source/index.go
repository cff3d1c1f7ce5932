package source

// An Index is what a checker has learnt about the names of one shader, for an editor. A checker fills one in only if
// its job has one, and does so even if the shader is wrong. For
//
//	const n = 4;
//	var<private> a: array<f32, n>;
//
// it has the symbols n and a, and the uses of array, f32 and n. It holds nothing of the compiler's storage, so it
// outlives the compile.
type Index struct {
	File *File // the shader, whose positions the checker gives

	Symbols  []*Symbol // those that the text declares
	BuiltIns []*Symbol // those that the language has for this shader, with its keywords
	Uses     []Use

	// Members is what may stand in the place of Probe, if the checker has met that after a period.
	Members []*Symbol

	declared map[Span]*Symbol
	builtIns map[string]*Symbol
}

// Probe is the name that an editor writes after a period, to ask which members there are.
const Probe = "spindle_probe"

// A Place is a range of bytes in the text of one file. The zero Place is none.
type Place struct {
	File       *File
	Start, End int
}

// Text returns what stands at a place.
func (p Place) Text() string { return p.File.Text[p.Start:p.End] }

// A SymbolKind says what a name stands for.
type SymbolKind uint8

// The kinds of symbol.
const (
	VariableSymbol SymbolKind = iota
	ConstantSymbol
	ParameterSymbol
	FunctionSymbol
	MethodSymbol
	FieldSymbol
	ComponentSymbol // a swizzle
	TypeSymbol
	StructSymbol
	BlockSymbol // an interface block or a constant buffer
	NamespaceSymbol
	MacroSymbol
	FileSymbol // one that is included or imported, which is declared at its own start
	KeywordSymbol
	AttributeSymbol
	BuiltInValueSymbol // what WGSL's @builtin takes
)

// A Symbol is something that has a name.
type Symbol struct {
	Name     string
	Kind     SymbolKind
	At       Place   // of the name in its first declaration; none if it is built in
	Parent   *Symbol // the structure, block, enumeration or namespace that it is in
	IsGlobal bool    // whether its name alone means it outside all brackets

	Declaration string // as the language would write it in full; "" if only the text can tell
	Type        string // of a value
	IsInferred  bool   // whether the declaration leaves the type out
	Value       string // of a constant

	Signatures []Signature // of a function or a constructor
	Layouts    []Layout    // of a structure, or of the one that a buffer holds
}

// A Signature is one way to call a function.
type Signature struct {
	Text  string // with the parameters in its first parentheses
	Where string // what its generic types stand for
}

// A Layout says how a structure lies in memory under one set of rules. All its numbers count bytes.
type Layout struct {
	Name        string // of the structure
	Rules       string // in words, if the language has several
	Size, Align int
	IsOpen      bool // whether it ends in an array that fills the buffer, which Size leaves out
	Fields      []Field
}

// A Field is a member in a Layout.
type Field struct {
	Name, Type   string
	Offset, Size int // the size of an array that fills the buffer means nothing
}

// A Use is a name that stands for a symbol.
type Use struct {
	At      Place
	Symbol  *Symbol
	Defines bool // whether it gives the body of something that has been declared before
}

// Place returns where a span of the compile lies. For a token of a macro's body, that is where the macro is used.
func (f *File) Place(s Span) Place {
	stretch, inFile := f.Resolve(s)
	if inFile.Start == 0 {
		return Place{}
	}
	return Place{File: stretch.File, Start: inFile.Start.Offset(), End: max(inFile.End, inFile.Start).Offset()}
}

// spelled returns where the name that starts a span is written, which may be in a macro's body. It reports false for
// a name that is written nowhere, as one is that ## has made.
func (f *File) spelled(s Span, name string) (Place, bool) {
	if f.Map != nil && s.End >= firstCopy && s.End < firstRange {
		s = f.Map.copies[s.End-firstCopy].spelled
	}
	at := f.Place(s)
	at.End = at.Start + len(name)
	return at, at.File != nil && at.End <= len(at.File.Text) && at.Text() == name
}

// Declare adds the symbol whose name has a span. If there is one already, it returns that.
func (x *Index) Declare(at Span, symbol Symbol) *Symbol {
	if earlier := x.declared[at]; earlier != nil {
		return earlier
	}
	var isSpelled bool
	symbol.At, isSpelled = x.File.spelled(at, symbol.Name)
	if !isSpelled {
		symbol.At = x.File.Place(at)
	}
	if symbol.Name == "" || symbol.At.File == nil {
		return &symbol
	}
	if x.declared == nil {
		x.declared = map[Span]*Symbol{}
	}
	x.declared[at] = &symbol
	x.Symbols = append(x.Symbols, &symbol)
	return &symbol
}

// Redeclare records a later declaration of a symbol, which may be the one that defines it.
func (x *Index) Redeclare(at Span, s *Symbol, defines bool) {
	if s == nil || x.declared[at] != nil || x.declared == nil {
		return
	}
	x.declared[at] = s
	if place, isSpelled := x.File.spelled(at, s.Name); isSpelled {
		x.Uses = append(x.Uses, Use{At: place, Symbol: s, Defines: defines})
	}
}

// Declared returns the symbol that has been declared with its name at a span, or nil.
func (x *Index) Declared(at Span) *Symbol { return x.declared[at] }

// Use records that a name stands for a symbol, unless that is nil.
func (x *Index) Use(at Span, name string, s *Symbol) {
	if place, isSpelled := x.File.spelled(at, name); isSpelled && s != nil {
		x.Uses = append(x.Uses, Use{At: place, Symbol: s})
	}
}

// Predeclare adds a built-in symbol. Of several with one name, the first is what BuiltIn returns.
func (x *Index) Predeclare(symbol Symbol) {
	if x.builtIns == nil {
		x.builtIns = map[string]*Symbol{}
	}
	x.BuiltIns = append(x.BuiltIns, &symbol)
	if x.builtIns[symbol.Name] == nil {
		x.builtIns[symbol.Name] = &symbol
	}
}

// PredeclareAll adds built-in symbols of which there is nothing to say but their kind.
func (x *Index) PredeclareAll(kind SymbolKind, names ...string) {
	for _, name := range names {
		x.Predeclare(Symbol{Name: name, Kind: kind})
	}
}

// BuiltIn returns the built-in symbol of a name, or nil.
func (x *Index) BuiltIn(name string) *Symbol { return x.builtIns[name] }

// Stretches returns the parts of the files that a compile has read, in the order of reading.
func (f *File) Stretches() []Stretch {
	if f.Map == nil {
		return []Stretch{{Start: At(0), File: f, Name: f.Name}}
	}
	return f.Map.stretches
}

// UseMacros records each expansion of a macro that has been declared.
func (x *Index) UseMacros() {
	for _, e := range x.File.Map.expansions {
		if macro := x.Declared(e.macro); macro != nil {
			x.Use(e.use, macro.Name, macro)
		}
	}
}
