package d3d

import (
	"fmt"
	"strconv"
	"strings"
)

// This file has what the listings of both formats share.

// Word returns the nth of some words, which are separated by spaces. If there is none, or it is "-", it returns the
// number.
func Word(n uint32, words string) string {
	if list := strings.Fields(words); int64(n) < int64(len(list)) && list[n] != "-" {
		return list[n]
	}
	return strconv.FormatUint(uint64(n), 10)
}

// SpellFloat spells a float of some width so that it does not look like an integer.
func SpellFloat(f float64, width int) string {
	text := strconv.FormatFloat(f, 'g', -1, width)
	if !strings.ContainsAny(text, ".eNI") {
		text += ".0"
	}
	return text
}

// Components spells a mask, such as "xz".
func Components(mask uint8) string {
	var text []byte
	for c := range Each(mask) {
		text = append(text, "xyzw"[c])
	}
	return string(text)
}

// ListSignatures writes a container's signatures as comments.
func (c *Container) ListSignatures(out *strings.Builder) {
	for i, part := range [...]Part{c.Inputs, c.Outputs, c.Patch} {
		var g Signature
		g.Read(part)
		for _, e := range g.Elements {
			register := "-"
			if e.Register != NoRegister {
				register = fmt.Sprintf("%d.%s", e.Register, Components(e.Mask))
			}
			which := [...]string{"input", "output", "patch"}[i]
			line := fmt.Sprintf("// %-6s %-7s %-5s %s %d %s", which, register, e.Kind, Printable(e.Name), e.Index,
				e.System)
			out.WriteString(strings.TrimSpace(line))
			if e.Stream != 0 {
				fmt.Fprintf(out, " stream %d", e.Stream)
			}
			out.WriteByte('\n')
		}
	}
}

// Printable returns a name from a container in characters that do nothing to a terminal.
func Printable(name string) string {
	quoted := fmt.Sprintf("%+q", name)
	return quoted[1 : len(quoted)-1]
}
