package query

// This file has the searches in plain text that need no tokens.

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// isWordByte reports whether a byte can be part of a name or a number.
func isWordByte(c byte) bool {
	isLetter := c|0x20 >= 'a' && c|0x20 <= 'z'
	return isLetter || isDigit(c) || c == '_' || c >= utf8.RuneSelf
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// indexWord returns the offset at which a whole word first stands, or -1.
func indexWord(text, word string) int {
	for from := 0; word != ""; from++ {
		i := strings.Index(text[from:], word)
		if i < 0 {
			break
		}
		from += i
		end := from + len(word)
		startsWord := from == 0 || !isWordByte(text[from-1])
		if startsWord && (end == len(text) || !isWordByte(text[end])) {
			return from
		}
	}
	return -1
}

func containsWord(text, word string) bool { return indexWord(text, word) >= 0 }

// wordAround returns the range of the word that an offset is in or beside. It is empty if there is none.
func wordAround(text string, offset int) (start, end int) {
	for start = offset; start > 0 && isWordByte(text[start-1]); {
		start--
	}
	for end = offset; end < len(text) && isWordByte(text[end]); {
		end++
	}
	return start, end
}

func lineStart(text string, offset int) int { return strings.LastIndexAny(text[:offset], "\r\n") + 1 }

func lineEnd(text string, offset int) int {
	if i := strings.IndexAny(text[offset:], "\r\n"); i >= 0 {
		return offset + i
	}
	return len(text)
}

// directives yields the rest of the line after each directive of a name, such as "include". One that is in a
// comment may be among them.
func directives(text, name string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := text; ; {
			_, after, found := strings.Cut(rest, "#")
			if !found {
				return
			}
			rest = strings.TrimLeft(after, " \t")
			if strings.HasPrefix(rest, name) {
				end := lineEnd(rest, 0)
				if !yield(rest[len(name):end]) {
					return
				}
				rest = rest[end:]
			}
		}
	}
}

func hasDirective(text, name string) bool {
	for range directives(text, name) {
		return true
	}
	return false
}
