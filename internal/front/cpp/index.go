package cpp

import "github.com/spindle-gpu/spindle/internal/source"

// Record adds the macros and the included files of the last Run to an index, even if that has aborted. It works from
// what every Run keeps, so a compile without an index pays nothing for it.
func (p *Preprocessor) Record(index *source.Index) {
	for i := range p.macros {
		if m := &p.macros[i]; m.kind <= functionLike && m.name.Start != 0 {
			p.recordMacro(index, m)
		}
	}
	index.UseMacros()

	for _, stretch := range index.File.Stretches() {
		if stretch.Offset == 0 && stretch.IncludedAt.Start != 0 {
			file := &source.Symbol{Name: stretch.File.Name, Kind: source.FileSymbol}
			file.At.File = stretch.File
			index.Uses = append(index.Uses, source.Use{At: index.File.Place(stretch.IncludedAt), Symbol: file})
		}
	}
}

func (p *Preprocessor) recordMacro(index *source.Index, m *macro) {
	name := index.File.Place(m.name)
	head := name.Text()
	var parameters []*source.Symbol
	if m.kind == functionLike {
		head += "("
		for i, t := range p.bodies[m.first:m.body] {
			if i > 0 {
				head += ", "
			}
			head += p.spelling(t)
			parameter := source.Symbol{Name: p.spelling(t), Kind: source.ParameterSymbol}
			parameters = append(parameters, index.Declare(t.Span, parameter))
		}
		head += ")"
	}

	symbol := source.Symbol{Name: name.Text(), Kind: source.MacroSymbol, IsGlobal: true, Declaration: "#define " + head}
	if m.kind == functionLike {
		symbol.Signatures = []source.Signature{{Text: head}}
	}
	body := p.bodies[m.body:m.end]
	if len(body) > 0 {
		symbol.Declaration += " " + index.File.Place(body[0].Span.To(body[len(body)-1].Span)).Text()
	}
	index.Declare(m.name, symbol)

	for _, t := range body {
		if t.Kind == parameter || t.Kind == stringified {
			used := parameters[t.Sym]
			index.Use(source.Span{Start: t.Span.End - source.Pos(len(used.Name)), End: t.Span.End}, used.Name, used)
		}
	}
}
