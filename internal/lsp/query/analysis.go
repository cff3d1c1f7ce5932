package query

import (
	"cmp"
	"context"
	"slices"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/source"
)

// An analysis is a check with an index.
type analysis struct {
	*verdict
	index  *source.Index
	pages  map[string]*page          // by the file's name
	macros map[string]*source.Symbol // the last of each name
}

// A page is what an analysis knows of one file.
type page struct {
	file        *source.File
	occurrences []occurrence // in the order of the text, once text has been called
	scanned     *tokenized
}

// An occurrence is a name in the text, with what it stands for. A name in the body of a macro or of a template may
// have several.
type occurrence struct {
	source.Use
	declares bool
}

// analyze checks a shader with an index, as the changed texts would have it.
func (w *Workspace) analyze(ctx context.Context, shader string, changed map[string]string) *analysis {
	a := &analysis{index: &source.Index{}, pages: map[string]*page{}, macros: map[string]*source.Symbol{}}
	a.verdict = w.check(ctx, shader, changed, a.index)
	if a.index.File != nil {
		a.pageOf(a.index.File)
	}
	for _, s := range a.index.Symbols {
		if s.At.Text() == s.Name {
			a.add(occurrence{Use: source.Use{At: s.At, Symbol: s}, declares: true})
		}
		if s.Kind == source.MacroSymbol {
			a.macros[s.Name] = s
		}
	}
	for _, use := range a.index.Uses {
		if use.At.File != nil {
			a.add(occurrence{Use: use})
		}
		if use.Symbol.Kind == source.FileSymbol && use.Symbol.At.File != nil {
			a.pageOf(use.Symbol.At.File)
		}
	}
	return a
}

func (a *analysis) pageOf(file *source.File) *page {
	if a.pages[file.Name] == nil {
		a.pages[file.Name] = &page{file: file}
	}
	return a.pages[file.Name]
}

func (a *analysis) add(o occurrence) {
	p := a.pageOf(o.At.File)
	p.occurrences = append(p.occurrences, o)
}

// page returns that of a file, with its tokens and its occurrences in order, or nil if the shader does not read it.
//
// The preprocessor keeps no record of a macro's name in #ifdef, or in text that it skips. But there a word with that
// name can mean nothing else, so such words are added here.
func (a *analysis) page(name string) *page {
	p := a.pages[name]
	if p == nil || p.scanned != nil {
		return p
	}
	p.scanned = scan(p.file.Text, a.language)
	p.sort()
	var skipped []occurrence
	for i, t := range p.scanned.tokens {
		macro := a.macros[p.scanned.spelling(i)]
		if macro != nil && len(p.startingAt(t.start)) == 0 && mayBeUse(p.scanned, i) {
			skipped = append(skipped, occurrence{Use: source.Use{At: p.place(i), Symbol: macro}})
		}
	}
	if len(skipped) > 0 {
		p.occurrences = append(p.occurrences, skipped...)
		p.sort()
	}
	return p
}

// sort puts the occurrences in order, and keeps one of each meaning at each place.
func (p *page) sort() {
	slices.SortStableFunc(p.occurrences, func(a, b occurrence) int {
		return cmp.Or(a.At.Start-b.At.Start, identify(a.Symbol).compare(identify(b.Symbol)))
	})
	p.occurrences = slices.CompactFunc(p.occurrences, func(a, b occurrence) bool {
		return a.At.Start == b.At.Start && identify(a.Symbol) == identify(b.Symbol)
	})
}

// place returns that of a token.
func (p *page) place(i int) Place {
	return Place{File: p.file, Start: p.scanned.tokens[i].start, End: p.scanned.tokens[i].end}
}

// firstFrom returns the index of the first occurrence that starts at an offset or after it.
func (p *page) firstFrom(offset int) int {
	i, _ := slices.BinarySearchFunc(p.occurrences, offset, func(o occurrence, n int) int { return o.At.Start - n })
	return i
}

func (p *page) startingAt(offset int) []occurrence {
	return p.occurrences[p.firstFrom(offset):p.firstFrom(offset+1)]
}

// at returns the occurrences of the name that an offset is in, or at the end of.
func (p *page) at(offset int) []occurrence {
	if i := p.firstFrom(offset+1) - 1; i >= 0 && offset <= p.occurrences[i].At.End {
		return p.startingAt(p.occurrences[i].At.Start)
	}
	return nil
}

// An identity is what a symbol has in common with itself in another analysis. It is the place of its declaration, or
// for a built-in or a macro, its name. So all the definitions of a macro are one.
type identity struct {
	file   string
	offset int
	name   string
}

func identify(s *source.Symbol) identity {
	if s.At.File == nil || s.Kind == source.MacroSymbol {
		return identity{offset: int(s.Kind), name: s.Name}
	}
	return identity{file: s.At.File.Name, offset: s.At.Start, name: s.Name}
}

func (a identity) compare(b identity) int {
	return cmp.Or(a.offset-b.offset, cmp.Compare(a.name, b.name), cmp.Compare(a.file, b.file))
}

// analysisFor returns the analysis of the shader that a file is checked in.
func (w *Workspace) analysisFor(ctx context.Context, name string) *analysis {
	d := cmp.Or(w.documents[name], &document{})
	if a := d.analysis; a != nil && a.shader == d.unit && a.files.isFresh() {
		return a
	}
	var a *analysis
	w.checkInUnit(ctx, name, func(shader string) *verdict {
		a = w.analyze(ctx, shader, nil)
		return a.verdict
	})
	if ctx.Err() == nil {
		d.analysis = a
	}
	return a
}

// A cursor is an offset in a file that has been analyzed.
type cursor struct {
	*analysis
	page   *page
	offset int
}

// cursorAt reports false if the file has no names to ask about, or the offset is not in it.
func (w *Workspace) cursorAt(ctx context.Context, name string, offset int) (cursor, bool) {
	a := w.analysisFor(ctx, name)
	p := a.page(name)
	isInFile := p != nil && offset >= 0 && offset <= len(p.file.Text)
	return cursor{analysis: a, page: p, offset: offset}, isInFile && a.language != spindle.Luv
}

// Fault returns the panic that has ended the latest check of an open file, or nil. That is a bug in Spindle.
func (w *Workspace) Fault(name string) error {
	var faults [2]error
	if d := w.documents[name]; d != nil && d.verdict != nil {
		faults[0] = d.verdict.fault
	}
	if d := w.documents[name]; d != nil && d.analysis != nil {
		faults[1] = d.analysis.fault
	}
	return cmp.Or(faults[:]...)
}
