package source

import (
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"
)

// Quote returns the user's text in quotes for a message, shortened if it is long.
func Quote(text string) string {
	const most = 64
	text = strings.ToValidUTF8(text, "\uFFFD")
	if utf8.RuneCountInString(text) > most {
		text = fmt.Sprintf("%.*s...", most, text)
	}
	return "'" + text + "'"
}

// List joins words as a sentence does: "a, b or c" where conjunction is "or".
func List(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Count returns a number with its noun: "1 argument", "2 arguments".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Nearest returns the candidate of which name is most likely a misspelling, or "" if none is close.
// The earliest wins a tie.
func Nearest(name string, candidates iter.Seq[string]) string {
	const longest = 64
	if len(name) > longest {
		return ""
	}
	best := ""
	bound := (len(name)+1)/4 + 1
	if len(name) >= 3 {
		bound = max(bound, 2)
	}
	lower := strings.ToLower(name)
	for candidate := range candidates {
		if gap := len(candidate) - len(name); candidate == name || max(gap, -gap) >= bound {
			continue
		}
		if d := editDistance(lower, strings.ToLower(candidate)); d < bound {
			best = candidate
			bound = d
		}
	}
	return best
}

// editDistance counts the insertions, deletions, replacements and swaps of neighbours that turn a into b. So "flaot" is
// 1 from "float". It fills a table row by row, in which row[j] is the distance from the part of a so far to b[:j]. Each
// entry follows from its neighbours in that row and in the two before it, so only three rows are kept.
func editDistance(a, b string) int {
	n := len(b) + 1
	rows := make([]int, 3*n)
	older := rows[:n]
	old := rows[n : 2*n]
	row := rows[2*n:]
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range len(b) {
			replace := old[j]
			if a[i] != b[j] {
				replace++
			}
			row[j+1] = min(replace, old[j+1]+1, row[j]+1)
			isSwapped := i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j]
			if isSwapped {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}

// Suggest adds the candidate nearest to name to the diagnostic's message, and reports whether there was one.
func (d *Diagnostic) Suggest(name string, candidates iter.Seq[string]) bool {
	near := Nearest(name, candidates)
	if near != "" {
		d.Message += "; did you mean " + Quote(near) + "?"
		d.OfferReplacement(name, near)
	}
	return near != ""
}
