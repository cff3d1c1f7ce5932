package gen

import (
	"fmt"
	"strings"
	"unicode"
)

// camelCase joins the letters and digits of a name, with a capital after each gap: "light_count" gives "LightCount".
func camelCase(name string) string {
	isGap := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	var out strings.Builder
	for word := range strings.FieldsFuncSeq(name, isGap) {
		letters := []rune(word)
		letters[0] = unicode.ToUpper(letters[0])
		out.WriteString(string(letters))
	}
	return out.String()
}

// exported returns an identifier that starts with a capital, and so is none of Go's own.
func exported(name string) string {
	name = camelCase(name)
	if strings.IndexFunc(name, unicode.IsUpper) != 0 {
		return "X" + name
	}
	return name
}

// A scope is the names that a package or a structure has declared.
type scope map[string]bool

// declare takes a name and returns it, with a number added if it was taken already.
func (s scope) declare(name string) string {
	free := name
	for n := 2; s[free]; n++ {
		free = fmt.Sprint(name, n)
	}
	s[free] = true
	return free
}
