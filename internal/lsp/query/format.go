package query

import (
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/source"
)

// Format returns the edit that formats an open file. It returns nil if the file is formatted already, does not parse,
// or is in a language that has no formatter. The edit covers only the lines from the first change to the last.
func (w *Workspace) Format(name string) *Edit {
	options := w.configure(w.newView(nil), name).Options
	text, ok := w.text(name)
	if !ok || !isWGSL(w.languageOf(name, &options)) {
		return nil
	}
	data, err := spindle.Format("", []byte(text))
	formatted := string(data)
	if strings.Contains(text, "\r\n") { // The endings of the lines are the editor's to choose.
		formatted = strings.ReplaceAll(formatted, "\n", "\r\n")
	}
	if err != nil || formatted == text {
		return nil
	}

	start := 0
	for line := range strings.Lines(text) {
		if !strings.HasSuffix(line, "\n") || !strings.HasPrefix(formatted[start:], line) {
			break
		}
		start += len(line)
	}
	common := 0
	room := min(len(text), len(formatted)) - start
	for common < room && text[len(text)-1-common] == formatted[len(formatted)-1-common] {
		common++
	}
	_, kept, _ := strings.Cut(text[len(text)-common:], "\n")
	at := Place{File: &source.File{Name: name, Text: text}, Start: start, End: len(text) - len(kept)}
	return &Edit{At: at, Text: formatted[start : len(formatted)-len(kept)]}
}

// isWGSL reports whether a language is WGSL or WESL.
func isWGSL(language spindle.Language) bool {
	return language == spindle.WGSL || language == spindle.WESL
}
