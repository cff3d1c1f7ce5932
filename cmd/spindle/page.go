package main

import (
	_ "embed"
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle"
)

//go:embed page.html
var pageTemplate string

// page returns the source and the instructions as one HTML page. Its script knows the shader by offsets alone, so
// no text of the shader's is ever more than text.
func page(m *spindle.SourceMap) []byte {
	var source, code strings.Builder
	for i, file := range m.Files {
		fmt.Fprintf(&source, "<h2>%s</h2>\n", asText(file.Name))
		pieces(&source, i, file, m)
	}
	for _, inst := range m.Instructions {
		file := slices.IndexFunc(m.Files, func(f spindle.SourceFile) bool { return f.Name == inst.Source.File })
		class := "instruction"
		if strings.Contains(inst.Text, "OpFunction ") {
			class += " function"
		}
		fmt.Fprintf(&code, `<div class="%s" data-file="%d" data-start="%d" data-end="%d" data-type="%s">`,
			class, file, inst.Source.Start, inst.Source.End, asText(inst.Type))
		fmt.Fprintf(&code, "%s <i>%s</i></div>\n", asText(inst.Text), asText(inst.Quantity))
	}
	title := asText(m.Files[0].Name)
	filler := strings.NewReplacer("{{title}}", title, "{{source}}", source.String(), "{{code}}", code.String())
	return []byte(filler.Replace(pageTemplate))
}

func asText(text string) string { return html.EscapeString(visible(text)) }

// pieces writes a file's lines, cut wherever the source of an instruction starts or ends.
func pieces(out *strings.Builder, number int, file spindle.SourceFile, m *spindle.SourceMap) {
	cuts := make([]bool, len(file.Text)+1)
	for _, inst := range m.In(spindle.Range{File: file.Name, End: len(file.Text)}) {
		cuts[inst.Source.Start] = true
		cuts[inst.Source.End] = true
	}
	start := 0
	for n, line := range lines(file.Text) {
		fmt.Fprintf(out, `<div class="line" data-line="%d">`, n+1)
		last := start + len(line)
		for end := start + 1; end <= last; end++ {
			if cuts[end] || end == last {
				fmt.Fprintf(out, `<span data-file="%d" data-start="%d" data-end="%d">%s</span>`,
					number, start, end, asText(file.Text[start:end]))
				start = end
			}
		}
		out.WriteString("</div>\n")
	}
}
