package query

// This file words how a structure lies in memory:
//
//	Light: size 32, alignment 16, padding 12
//
//	offset  size
//	     0     4  power  f32
//	     4    12  (padding)
//	    16    16  color  vec4<f32>

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spindle-gpu/spindle/internal/source"
)

// mergeEqual returns each distinct layout once, with the names of all the rules that give it.
func mergeEqual(layouts []source.Layout) (merged []source.Layout) {
	for _, layout := range layouts {
		i := slices.IndexFunc(merged, func(other source.Layout) bool {
			return other.Size == layout.Size && other.Align == layout.Align && slices.Equal(other.Fields, layout.Fields)
		})
		if i < 0 {
			merged = append(merged, layout)
		} else {
			merged[i].Rules += " and " + layout.Rules
		}
	}
	return merged
}

// rows returns a layout's fields by their offsets, with a field that has no name for each gap.
func rows(layout *source.Layout) (list []source.Field) {
	fields := slices.Clone(layout.Fields)
	slices.SortStableFunc(fields, func(a, b source.Field) int { return a.Offset - b.Offset })
	end := 0
	for _, f := range fields {
		if f.Offset > end {
			list = append(list, source.Field{Offset: end, Size: f.Offset - end})
		}
		list = append(list, f)
		end = max(end, f.Offset+f.Size)
	}
	if layout.Size > end {
		list = append(list, source.Field{Offset: end, Size: layout.Size - end})
	}
	return list
}

func isPadding(row source.Field) bool { return row.Name == "" && row.Type == "" }

// fillsBuffer reports whether a field is the array at the end that has no length.
func fillsBuffer(layout *source.Layout, f source.Field) bool {
	return layout.IsOpen && f == layout.Fields[len(layout.Fields)-1]
}

// underRules returns a layout's rules in parentheses, with a blank before them, or "" if the language has only one set.
func underRules(layout *source.Layout) string {
	if layout.Rules == "" {
		return ""
	}
	return " (" + layout.Rules + ")"
}

func summary(layout *source.Layout) string {
	padding := 0
	for _, row := range rows(layout) {
		if isPadding(row) {
			padding += row.Size
		}
	}
	size := fmt.Sprint("size ", layout.Size)
	if layout.IsOpen {
		size += " before its array"
	}
	return fmt.Sprintf("%s: %s, alignment %d, padding %d", layout.Name+underRules(layout), size, layout.Align, padding)
}

func table(layout *source.Layout) string {
	list := rows(layout)
	shown := list[:min(len(list), maxLayoutRows)]
	width := 0
	for _, row := range shown {
		width = max(width, utf8.RuneCountInString(row.Name))
	}

	lines := []string{"offset  size"}
	for _, row := range shown {
		size := fmt.Sprint(row.Size)
		what := fmt.Sprintf("%-*s  %s", width, row.Name, row.Type)
		if isPadding(row) {
			what = "(padding)"
		} else if fillsBuffer(layout, row) {
			size = "..."
		}
		lines = append(lines, fmt.Sprintf("%6d %5s  %s", row.Offset, size, what))
	}
	if len(list) > len(shown) {
		lines = append(lines, fmt.Sprintf("and %d more rows", len(list)-len(shown)))
	}
	return strings.Join(lines, "\n")
}

// placeInParent says where a member lies in its structure, under each set of rules.
func placeInParent(member *source.Symbol) string {
	var sentences []string
	for _, layout := range mergeEqual(member.Parent.Layouts) {
		i := slices.IndexFunc(layout.Fields, func(f source.Field) bool { return f.Name == member.Name })
		if i < 0 {
			continue
		}
		f := layout.Fields[i]
		sentence := fmt.Sprintf("In %s%s: offset %d", layout.Name, underRules(&layout), f.Offset)
		if !fillsBuffer(&layout, f) {
			sentence += fmt.Sprint(", size ", f.Size)
		}
		sentences = append(sentences, sentence)
	}
	return strings.Join(sentences, "\n\n")
}
