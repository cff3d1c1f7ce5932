package syntax

import "sync"

// A word is what the parser knows of one spelling.
type word struct {
	modifier Modifiers
	keyword  keyword
	meaning  meaning // in the scope in hand
	ever     meaning // in any scope so far, which is all that is known of a name after :: or a period
	isKnown  bool
	isSoft   bool // whether the modifier is a name where no type follows it
}

// A meaning is a set of facts about a name.
type meaning uint8

const (
	isType meaning = 1 << iota
	isTemplate
)

type keyword uint8

const (
	notKeyword keyword = iota
	reserved
	modifier
	kwBreak
	kwCase
	kwCbuffer
	kwContinue
	kwDefault
	kwDiscard
	kwDo
	kwElse
	kwEnum
	kwFor
	kwIf
	kwNamespace
	kwOperator
	kwReturn
	kwSizeof
	kwStruct
	kwSwitch
	kwTemplate
	kwThis
	kwTruth
	kwTypedef
	kwTypename
	kwUsing
	kwWhile
)

var keywords = [...]struct {
	text    string
	keyword keyword
}{
	{"break", kwBreak}, {"case", kwCase}, {"cbuffer", kwCbuffer}, {"tbuffer", kwCbuffer}, {"continue", kwContinue},
	{"default", kwDefault}, {"discard", kwDiscard}, {"do", kwDo}, {"else", kwElse}, {"enum", kwEnum}, {"for", kwFor},
	{"if", kwIf}, {"namespace", kwNamespace}, {"operator", kwOperator}, {"return", kwReturn}, {"sizeof", kwSizeof},
	{"struct", kwStruct}, {"class", kwStruct}, {"interface", kwStruct}, {"switch", kwSwitch}, {"template", kwTemplate},
	{"this", kwThis}, {"true", kwTruth}, {"false", kwTruth}, {"typedef", kwTypedef}, {"typename", kwTypename},
	{"using", kwUsing}, {"while", kwWhile},
	{"auto", reserved}, {"catch", reserved}, {"char", reserved}, {"const_cast", reserved}, {"delete", reserved},
	{"dynamic_cast", reserved}, {"explicit", reserved}, {"friend", reserved}, {"goto", reserved}, {"long", reserved},
	{"mutable", reserved}, {"new", reserved}, {"private", reserved}, {"protected", reserved}, {"public", reserved},
	{"reinterpret_cast", reserved}, {"short", reserved}, {"static_cast", reserved}, {"throw", reserved},
	{"try", reserved}, {"union", reserved}, {"virtual", reserved},
}

var modifiers = [...]struct {
	text     string
	modifier Modifiers
	isSoft   bool
}{
	{"const", Const, false}, {"static", Static, false}, {"extern", Extern, false}, {"uniform", Uniform, false},
	{"groupshared", GroupShared, false}, {"inline", Inline, false}, {"export", Export, false},
	{"volatile", Ignored, false}, {"shared", Ignored, true}, {"center", Ignored, true}, {"precise", Precise, true},
	{"globallycoherent", Coherent, true}, {"reordercoherent", Coherent, true}, {"constexpr", Const, true},
	{"in", In, false}, {"out", Out, false}, {"inout", In | Out, false},
	{"row_major", RowMajor, true}, {"column_major", ColumnMajor, true},
	{"snorm", Normalized, true}, {"unorm", Normalized, true}, {"unsigned", Unsigned, false}, {"signed", Signed, false},
	{"linear", Linear, true}, {"centroid", Centroid, true}, {"nointerpolation", Flat, false},
	{"noperspective", NoPerspective, false}, {"sample", Sample, true},
	{"point", Point, true}, {"line", Line, true}, {"triangle", Triangle, true}, {"lineadj", LineAdjacent, true},
	{"triangleadj", TriangleAdjacent, true},
	{"vertices", Vertices, true}, {"indices", Indices, true}, {"primitives", Primitives, true},
	{"payload", Payload, true},
}

// fixedWords returns the keywords and the modifiers, by their spellings.
var fixedWords = sync.OnceValue(func() map[string]word {
	words := make(map[string]word, len(keywords)+len(modifiers))
	for _, row := range &keywords {
		words[row.text] = word{keyword: row.keyword, isKnown: true}
	}
	for _, row := range &modifiers {
		w := word{modifier: row.modifier, isSoft: row.isSoft, isKnown: true}
		if !row.isSoft {
			w.keyword = modifier
		}
		words[row.text] = w
	}
	return words
})

// classify fills in what a spelling means before anything is declared.
func (p *Parser) classify(w *word, text string) {
	if text[0] >= 'a' { // Each of the fixed words starts with a small letter.
		*w = fixedWords()[text]
	}
	if w.isKnown {
		return
	}
	w.isKnown = true
	namesType, namesTemplate := p.predeclared(text)
	if namesType {
		w.meaning |= isType
	}
	if namesTemplate {
		w.meaning |= isTemplate
	}
	w.ever = w.meaning
}
