package front

// This file has what the front ends share when they fill in a source.Index.

import (
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Swizzles lists those that are worth offering for a vector of n components: from each set of letters, such as
// "xyzw", each letter and each run from the first. The function describes one.
func Swizzles(n int, describe func(letters string) *source.Symbol, sets ...string) (list []*source.Symbol) {
	for _, set := range sets {
		for i := range n {
			list = append(list, describe(set[i:i+1]))
		}
		for i := 2; i <= n; i++ {
			list = append(list, describe(set[:i]))
		}
	}
	return list
}

// Signatures reads lines such as "float dot(T x, T y)", which may go on with " where " and what T is. It returns the
// signatures by the names of their functions, and those names in order.
func Signatures(lines string) (byName map[string][]source.Signature, names []string) {
	byName = map[string][]source.Signature{}
	for line := range strings.Lines(strings.TrimSpace(lines)) {
		text, where, _ := strings.Cut(strings.TrimSpace(line), " where ")
		name, _, _ := strings.Cut(text, "(")
		name = name[strings.LastIndexByte(name, ' ')+1:]
		name, _, _ = strings.Cut(name, "<")
		if byName[name] == nil {
			names = append(names, name)
		}
		byName[name] = append(byName[name], source.Signature{Text: text, Where: where})
	}
	return byName, names
}

// MaxSpelled is about how many bytes of a constant's value are shown.
const MaxSpelled = 200

// SpellParts writes the n parts of a constant in parentheses, or as many as there is room for.
func SpellParts(out *strings.Builder, n int, part func(i int)) {
	out.WriteByte('(')
	for i := range n {
		if i > 0 {
			out.WriteString(", ")
		}
		if out.Len() > MaxSpelled {
			out.WriteString("...")
			break
		}
		part(i)
	}
	out.WriteByte(')')
}

// SpellConstant returns the value of a constant, or the default of a specialization constant, as in "vec2(1.0, 0.5)".
// It returns "" for any other value.
func SpellConstant(m *ir.Module, v ir.Value, typeName string) string {
	if v == 0 || m.Default(v) == 0 {
		return ""
	}
	v = m.Default(v)
	var out strings.Builder
	if m.Parts(m.TypeOf(v)) > 0 {
		out.WriteString(typeName)
	}
	spellConstant(&out, m, v)
	return out.String()
}

func spellConstant(out *strings.Builder, m *ir.Module, v ir.Value) {
	t := m.TypeOf(v)
	kind, width := m.KindOf(t)
	isSplat := m.Op(v) == spirv.OpConstantComposite && len(m.Args(v)) != m.Parts(t)
	switch {
	case !m.IsConstant(v) || isSplat:
		out.WriteString("...")
	case m.Parts(t) > 0:
		SpellParts(out, m.Parts(t), func(i int) { spellConstant(out, m, m.PartOf(v, i)) })
	case kind == ir.Bool:
		out.WriteString(strconv.FormatBool(m.Int(v) != 0))
	case kind == ir.Int:
		out.WriteString(strconv.FormatInt(m.Int(v), 10))
	case kind == ir.Uint:
		out.WriteString(strconv.FormatUint(m.Lane(v, 0).Bits, 10))
	case m.IsIEEE(t):
		text := strconv.FormatFloat(m.Lane(v, 0).Float(), 'g', -1, max(width, 32))
		out.WriteString(text)
		if strings.Trim(text, "-0123456789") == "" {
			out.WriteString(".0")
		}
	default:
		out.WriteString("...")
	}
}
