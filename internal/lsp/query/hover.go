package query

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

// A Hover describes a name.
type Hover struct {
	At Place
	Description
}

// The most that a description shows.
const (
	maxOverloads    = 24
	maxCommentLines = 24
	maxLineLength   = 400
	maxLayoutRows   = 128
)

// Hover describes the name at an offset of a file, or returns nil.
func (w *Workspace) Hover(ctx context.Context, name string, offset int) *Hover {
	c, ok := w.cursorAt(ctx, name, offset)
	if !ok || len(c.page.at(offset)) == 0 {
		return nil
	}
	o := c.page.at(offset)[0]
	if description := c.describe(o.Symbol); len(description.Parts) > 0 {
		return &Hover{At: o.At, Description: description}
	}
	return nil
}

// describe says all that is known of a symbol.
func (a *analysis) describe(s *source.Symbol) Description {
	d := Description{Language: string(a.language)}
	if s.Kind == source.FileSymbol {
		d.add(Prose, s.Name)
		return d
	}
	d.add(Code, declarationOf(s))
	d.add(Prose, commentOn(s))
	if s.Parent != nil {
		d.add(Prose, placeInParent(s))
	}
	for _, layout := range mergeEqual(s.Layouts) {
		d.add(Prose, summary(&layout))
		d.add(Table, table(&layout))
	}
	return d
}

// declarationOf returns a symbol's declaration with its value, or the overloads of a built-in function.
func declarationOf(s *source.Symbol) string {
	switch {
	case s.Value != "":
		return cmp.Or(s.Declaration, s.Name) + " = " + s.Value
	case s.Declaration != "":
		return shortened(s.Declaration, maxCommentLines*maxLineLength)
	case len(s.Signatures) > 0:
		return overloads(s.Signatures)
	case s.At.File != nil:
		text := s.At.File.Text
		line := text[lineStart(text, s.At.Start):lineEnd(text, s.At.Start)]
		return shortened(strings.TrimSpace(line), maxLineLength)
	case s.Kind == source.KeywordSymbol:
		return ""
	}
	return s.Name
}

func shortened(text string, most int) string {
	if len(text) > most {
		return text[:most] + "..."
	}
	return text
}

// overloads lists signatures, each with a comment that says what its generic types are.
func overloads(signatures []source.Signature) string {
	var lines []string
	for _, s := range signatures[:min(len(signatures), maxOverloads)] {
		if s.Where == "" {
			lines = append(lines, s.Text)
		} else {
			lines = append(lines, s.Text+" // "+s.Where)
		}
	}
	if more := len(signatures) - maxOverloads; more > 0 {
		lines = append(lines, fmt.Sprintf("// and %d more", more))
	}
	return strings.Join(lines, "\n")
}

// commentOn returns the line comment after a declaration, or else those just above it and its attributes.
func commentOn(s *source.Symbol) string {
	if s.At.File == nil || s.Kind == source.ParameterSymbol {
		return ""
	}
	text := s.At.File.Text
	clean := func(comment string) string {
		return shortened(strings.TrimSpace(strings.TrimLeft(comment, "/")), maxLineLength)
	}
	if _, comment, found := strings.Cut(text[s.At.End:lineEnd(text, s.At.End)], "//"); found {
		return clean(comment)
	}

	var lines []string
	for start := lineStart(text, s.At.Start); start > 0 && len(lines) < maxCommentLines; {
		end := len(strings.TrimSuffix(strings.TrimSuffix(text[:start], "\n"), "\r"))
		start = lineStart(text, end)
		line := strings.TrimSpace(text[start:end])
		isAttribute := strings.IndexAny(line, "@[") == 0 && !strings.ContainsAny(line[len(line)-1:], ";,{}")
		if strings.HasPrefix(line, "//") {
			lines = append(lines, clean(line))
		} else if !isAttribute || len(lines) > 0 {
			break
		}
	}
	slices.Reverse(lines)
	return strings.TrimSpace(strings.Join(lines, "\n"))
}
