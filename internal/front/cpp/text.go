package cpp

import (
	"fmt"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

// maxBlankLines is the widest gap that Text fills with empty lines and not with a #line.
const maxBlankLines = 8

// Text returns the output of preprocessing a file as a shader that means the same, in which #line directives keep
// each token at its file and line.
func (o *Output) Text(file *source.File) string {
	w := writer{file: file, name: file.Name, line: 1, atLineStart: true}
	w.namesOwnLine = !o.ES && o.Version < 330 && !o.isHLSL
	w.namesFiles = o.isHLSL
	if o.Version != 0 && !o.isDefault {
		profile := ""
		if o.ES && o.Version >= 300 {
			profile = " es"
		} else if o.Compatible {
			profile = " compatibility"
		}
		w.directive(o.VersionSpan, fmt.Sprintf("#version %d%s", o.Version, profile))
	}
	directives := o.Directives
	var previous Token
	for i, t := range o.Tokens {
		for ; len(directives) > 0 && directives[0].Before == i; directives = directives[1:] {
			if d := directives[0]; d.Extension != "" {
				w.directive(d.Span, "#extension "+d.Extension+" : "+d.Text)
			} else {
				w.directive(d.Span, "#pragma "+d.spaced)
			}
		}
		if t.Kind == EOF {
			break
		}
		indent := w.moveTo(t.Span)
		if w.atLineStart {
			w.WriteString(indent)
		} else if t.flags&spaced != 0 || o.wouldMerge(previous, t) {
			w.WriteByte(' ')
		}
		w.WriteString(o.spelling(t))
		w.atLineStart = false
		previous = t
	}
	w.endLine()
	return w.String()
}

// wouldMerge reports whether two tokens need a blank between them.
func (o *Output) wouldMerge(a, b Token) bool {
	left := o.spelling(a)
	right := o.spelling(b)
	_, end := scan(left+right, 0)
	startsComment := a.Kind == Div && (right[0] == '/' || right[0] == '*')
	startsFraction := a.Kind == Number && b.Kind == Period
	return end != len(left) || startsComment || startsFraction
}

type writer struct {
	strings.Builder
	file         *source.File
	name         string // of the file that the current line belongs to
	line         int
	atLineStart  bool // whether the current line is empty
	namesOwnLine bool // whether #line gives the number of its own line, and not of the next
	namesFiles   bool // whether the extension for names in #line has been enabled
}

func (w *writer) endLine() {
	if !w.atLineStart {
		w.WriteByte('\n')
		w.line++
		w.atLineStart = true
	}
}

func (w *writer) directive(at source.Span, text string) {
	w.endLine()
	if w.Len() > 0 || !strings.HasPrefix(text, "#version") {
		w.moveTo(at)
	}
	w.WriteString(text)
	w.atLineStart = false
	w.endLine()
}

// moveTo goes to the line of a span, and returns the blanks that it starts with.
func (w *writer) moveTo(s source.Span) (indent string) {
	stretch, at := w.file.Resolve(source.Span{Start: s.Start})
	line, start := stretch.File.Line(at.Start)
	line += stretch.Lines
	gap := line - w.line
	isJustAbove := gap < 0 && -gap <= maxBlankLines && !w.atLineStart // A macro may reorder its arguments.
	switch {
	case stretch.Name == w.name && (gap == 0 || isJustAbove):
		if !w.atLineStart {
			return ""
		}
	case stretch.Name == w.name && gap > 0 && gap <= maxBlankLines:
		w.WriteString(strings.Repeat("\n", gap))
		w.line = line
		w.atLineStart = true
	default:
		w.endLine()
		w.lineDirective(stretch.Name, line)
	}
	before := stretch.File.Text[start:at.Start.Offset()]
	return before[:len(before)-len(strings.TrimLeft(before, " \t"))]
}

func (w *writer) lineDirective(name string, line int) {
	if name != w.name && !w.namesFiles {
		w.WriteString("#extension GL_GOOGLE_cpp_style_line_directive : enable\n")
		w.namesFiles = true
	}
	fmt.Fprintf(&w.Builder, "#line %d", max(line-int(truth(w.namesOwnLine)), 0))
	if name != w.name {
		fmt.Fprintf(&w.Builder, ` "%s"`, strings.NewReplacer(`"`, "'", `\`, "/").Replace(printable(name)))
	}
	w.WriteByte('\n')
	w.name = name
	w.line = line
}
