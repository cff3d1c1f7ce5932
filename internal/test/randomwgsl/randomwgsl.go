// Package randomwgsl writes random WGSL compute shaders that end, and whose results the language fixes to the bit.
// They use integers only, and have loops, switches, calls, pointers, vectors, arrays and structures.
//
// A seed goes in, and a shader comes out. Expressions are built from the top down by type, so every shader is valid.
// The values of its variables are mixed into the results, so a wrong optimization is likely to change one.
package randomwgsl

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// Inputs is how many words a program reads at binding 1, and Outputs how many it writes at binding 0.
const (
	Inputs  = 8
	Outputs = 16
)

var prelude = fmt.Sprintf(`struct S { a: u32, v: vec4u, n: i32, e: array<u32, 3> }
@group(0) @binding(0) var<storage, read_write> results: array<u32, %d>;
@group(0) @binding(1) var<storage> inputs: array<u32, %d>;
var<private> g: u32 = 7;
var<private> gs: S;
var<workgroup> w: array<u32, 3>;
fn note(k: u32, x: u32) { results[k] = results[k] * 31 + x; }
fn id(x: u32) -> u32 { return x; }
`, Outputs, Inputs)

// The types.
const (
	word      = "u32"
	signed    = "i32"
	boolean   = "bool"
	vector    = "vec4u"
	array     = "array<u32, 3>"
	structure = "S"
)

var types = [...]string{word, word, word, signed, boolean, vector, vector, array, structure}

// forms has the expressions of each type. In one, a letter after '$' stands for an operand: see operandTypes. K is a
// small number that only the optimizer knows, so that no constant expression can be an error.
var forms = map[string][]string{
	word: {
		"($u + $u)", "($u - $u)", "($u * $u)", "($u / $u)", "($u % $u)",
		"($u & $u)", "($u | $u)", "($u ^ $u)", "(~$u)", "($u << $u)", "($u >> $u)",
		"(($u + $K) + $K)", "($u * $K)", "min($u, $u)", "max($u, $K)", "select($u, $u, $b)",
		"u32($b)", "bitcast<u32>($i)", "countOneBits($u)", "firstLeadingBit($u)",
		"extractBits($u, $K, $K)", "insertBits($u, $u, $K, $K)", "dot($v, $v)", "dot4U8Packed($u, $u)",
		"$v.x", "$v.w", "$v[$u % 4]", "$a[1]", "$a[$u % 3]", "$s.a", "bitcast<u32>(bitcast<vec4i>($v).y)",
	},
	signed: {
		"($i + $i)", "($i * $i)", "($i / $i)", "($i % $i)", "(-$i)", "($i >> $u)", "abs($i)", "min($i, $i)",
		"bitcast<i32>($u)", "$s.n", "extractBits($i, $K, $K)", "firstLeadingBit($i)",
	},
	boolean: {
		"($u < $u)", "($u >= $u)", "($u == $K)", "($i <= $i)", "($i > $i)", "(($u & 1) != 0)",
		"($b && $b)", "($b || $b)", "(!$b)", "($b != $b)",
		"any($v == $v)", "all($v > $v)", "select($b, $b, $b)", "(u32($b) == $K)",
	},
	vector: {
		"vec4($u)", "vec4($u, $u, $u, $u)", "vec4($v.zw, $u, $v.x)", "vec4($v.xy, $v.yx)", "$v.wzyx", "$v.xxzw",
		"($v + $v)", "($v * $u)", "($v & $v)", "select($v, $v, $b)", "select($v, $v, $v < $v)",
		"$s.v", "bitcast<vec4u>(vec4($i, $i, bitcast<vec4i>($v).wx))",
	},
	array:     {"array($u, $u, $u)", "$s.e"},
	structure: {"S($u, $v, $i, $a)"},
}

// leafForms has, for each type but word, the form that ends an expression when no variable is found for it.
var leafForms = map[string]string{
	signed:    "i32($u)",
	boolean:   "($u < $u)",
	vector:    "vec4($u, $K, $u, $K)",
	array:     "array($u, $K, $u)",
	structure: "S($u, $v, $i, $a)",
}

var operandTypes = map[byte]string{'u': word, 'i': signed, 'b': boolean, 'v': vector, 'a': array, 's': structure}

// parts has, for each type, the ways to name a part of it.
var parts = map[string][]name{
	vector: {{text: ".x", typ: word}, {text: ".z", typ: word}, {text: "[$u % 4]", typ: word}},
	array: {
		{text: "[0]", typ: word}, {text: "[2]", typ: word},
		{text: "[$K % 3]", typ: word}, {text: "[$u % 3]", typ: word},
	},
	structure: {
		{text: ".a", typ: word}, {text: ".v", typ: vector},
		{text: ".n", typ: signed}, {text: ".e", typ: array},
	},
}

// A name is the text of a variable, a constant, or a part of one.
type name struct {
	text, typ string
	writable  bool
}

func (n name) isAggregate() bool { return n.typ == array || n.typ == structure }

type function struct {
	name, result string
	params       []name // a writable one is a pointer
	cost         int    // how many statements one call may run
}

type generator struct {
	*rand.Rand
	out       strings.Builder
	scope     []name
	functions []function
	fn        function // the one in hand
	names     int
	repeats   int  // how often the statement in hand may run in one call
	inLoop    bool // whether continue is allowed
	canBreak  bool
	canReturn bool
}

// maxCost bounds how many statements a function runs, which keeps a program within lavapipe's limit on iterations.
const maxCost = 1500

// Program returns the shader that a seed gives. Its entry point is main.
func Program(seed uint64) string {
	g := generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	g.out.WriteString(prelude)
	for range g.IntN(6) {
		f := function{name: g.fresh("f"), result: g.typ()}
		for range g.IntN(4) {
			f.params = append(f.params, name{text: g.fresh("p"), typ: g.typ(), writable: g.IntN(3) == 0})
		}
		g.function(f)
	}
	g.out.WriteString("@compute @workgroup_size(1) ")
	g.function(function{name: "main"})
	return g.out.String()
}

func (g *generator) typ() string { return types[g.IntN(len(types))] }

func (g *generator) fresh(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, "_", g.names)
}

func (g *generator) line(format string, args ...any) { fmt.Fprintf(&g.out, format+"\n", args...) }

func (g *generator) function(f function) {
	g.fn = f
	g.repeats = 1
	g.canReturn = true
	g.scope = []name{{"g", word, true}, {"gs", structure, true}, {"w", array, true}}
	var params []string
	for _, p := range f.params {
		if p.writable {
			params = append(params, fmt.Sprintf("%s: ptr<function, %s>", p.text, p.typ))
			p.text = "(*" + p.text + ")"
		} else {
			params = append(params, p.text+": "+p.typ)
		}
		g.scope = append(g.scope, p)
	}
	if f.result == "" {
		g.line("fn main() {")
		g.statements(6+g.IntN(10), 3)
		for _, n := range g.scope {
			g.note(n)
		}
	} else {
		g.line("fn %s(%s) -> %s {", f.name, strings.Join(params, ", "), f.result)
		g.statements(g.IntN(3)*g.IntN(4), 3)
		g.line("return %s;", g.expression(f.result, 2))
	}
	g.line("}")
	g.functions = append(g.functions, g.fn)
}

// note makes the results depend on all of a value.
func (g *generator) note(n name) {
	form := map[string]string{
		vector: "dot(@, vec4(1, 3, 5, 7))", array: "@[0] + 3 * @[1] + 5 * @[2]",
		structure: "@.a + dot(@.v, vec4(3, 5, 7, 9)) + 11 * u32(@.n) + 13 * @.e[0] + 15 * @.e[1] + 17 * @.e[2]",
	}[n.typ]
	if form == "" {
		form = "u32(@)"
	}
	g.line("note(%d, %s);", g.IntN(Outputs), strings.ReplaceAll(form, "@", n.text))
}

// fill replaces the operands in a form.
func (g *generator) fill(form string, depth int) string {
	var text strings.Builder
	for i := 0; i < len(form); i++ {
		switch {
		case form[i] != '$':
			text.WriteByte(form[i])
			continue
		case form[i+1] == 'K':
			fmt.Fprintf(&text, "id(%d)", g.IntN(3)*g.IntN(7))
		default:
			text.WriteString(g.expression(operandTypes[form[i+1]], g.IntN(depth+1)))
		}
		i++
	}
	return text.String()
}

func (g *generator) expression(typ string, depth int) string {
	if depth > 0 && g.IntN(5) == 0 {
		if call := g.call(typ, depth-1); call != "" {
			return call
		}
	}
	if depth == 0 {
		for range 4 {
			if n := g.scope[g.IntN(len(g.scope))]; n.typ == typ {
				return n.text
			}
		}
		if typ == word {
			return g.leafWord()
		}
		return g.fill(leafForms[typ], 0)
	}
	return g.fill(forms[typ][g.IntN(len(forms[typ]))], depth-1)
}

// leafWord returns an input, or less often a small number, or a large one that may have all its bits set.
func (g *generator) leafWord() string {
	input := fmt.Sprintf("inputs[%d]", g.IntN(Inputs))
	small := g.fill("$K", 0)
	large := fmt.Sprintf("id(%d)", g.Uint32()|-g.Uint32N(2))
	return [...]string{input, input, input, small, large}[g.IntN(5)]
}

// call returns a call of a function with a result of that type, or "" if it finds none to make. Its pointers
// are to different variables.
func (g *generator) call(typ string, depth int) string {
	for _, i := range g.Perm(len(g.functions)) {
		f := g.functions[i]
		if f.result != typ || g.fn.cost+g.repeats*f.cost > maxCost {
			continue
		}
		g.fn.cost += g.repeats * f.cost
		var args, roots []string
		for _, p := range f.params {
			if !p.writable {
				args = append(args, g.expression(p.typ, depth))
			} else if root, place := g.pointee(p.typ); place != "" && !slices.Contains(roots, root) {
				args = append(args, "&"+place)
				roots = append(roots, root)
			}
		}
		if len(args) == len(f.params) {
			return f.name + "(" + strings.Join(args, ", ") + ")"
		}
	}
	return ""
}

// pointee returns a place in the function's memory that a pointer may name, and its variable.
func (g *generator) pointee(typ string) (root, place string) {
	const globals = 3
	for _, i := range g.Perm(len(g.scope) - globals) {
		n := g.scope[globals+i]
		root = n.text
		for n.writable && n.typ != typ && n.isAggregate() {
			n = g.part(n)
		}
		if n.writable && n.typ == typ {
			return root, n.text
		}
	}
	return "", ""
}

func (g *generator) part(n name) name {
	p := parts[n.typ][g.IntN(len(parts[n.typ]))]
	return name{text: n.text + g.fill(p.text, 0), typ: p.typ, writable: n.writable}
}

func (g *generator) statements(count, depth int) {
	for range count {
		g.statement(depth)
	}
}

// block writes statements in braces. They may end by leaving it.
func (g *generator) block(depth int, mayLeave bool) {
	outer := len(g.scope)
	g.line("{")
	g.statements(g.IntN(4), depth-1)
	mayReturn := g.canReturn && g.fn.result != ""
	switch n := g.IntN(8); {
	case !mayLeave:
	case n < 2 && g.canBreak:
		g.line("break;")
	case n == 2 && g.inLoop:
		g.line("continue;")
	case n == 3 && mayReturn, n == 4 && mayReturn && g.canBreak:
		g.line("return %s;", g.expression(g.fn.result, 1))
	}
	g.line("}")
	g.scope = g.scope[:outer]
}

func (g *generator) statement(depth int) {
	g.fn.cost += g.repeats
	switch n := g.IntN(10 + 7*min(depth, 1)); {
	case n < 3:
		g.declaration(n > 0)
	case n < 9:
		g.assignment()
	case n == 9:
		g.note(g.scope[g.IntN(len(g.scope))])
	case n < 13:
		g.line("if %s", g.expression(boolean, g.IntN(3)))
		g.block(depth, true)
		if g.IntN(2) == 0 {
			g.line("else")
			g.block(depth, true)
		}
	case n < 15:
		g.loop(depth)
	default:
		canBreak := g.canBreak
		g.canBreak = true
		g.line("switch %s %% 5 {", g.expression(word, g.IntN(2)))
		for _, label := range []string{"case 4", "case 0, 2", "case 1", "default"}[g.IntN(4):] {
			g.line("%s", label)
			g.block(depth, true)
		}
		g.line("}")
		g.canBreak = canBreak
	}
}

func (g *generator) declaration(writable bool) {
	n := name{text: g.fresh("v"), typ: g.typ(), writable: writable}
	switch {
	case !writable:
		g.line("let %s = %s;", n.text, g.expression(n.typ, g.IntN(3)))
	case g.IntN(4) == 0:
		g.line("var %s: %s;", n.text, n.typ)
	default:
		g.line("var %s = %s;", n.text, g.expression(n.typ, g.IntN(3)))
	}
	g.scope = append(g.scope, n)
}

func (g *generator) assignment() {
	n := name{}
	for !n.writable { // Later variables are likelier.
		n = g.scope[max(g.IntN(len(g.scope)), g.IntN(len(g.scope)))]
	}
	for parts[n.typ] != nil && g.IntN(3) > 0 {
		n = g.part(n)
	}
	operator := "="
	if n.typ == word || n.typ == vector {
		operator = [...]string{"=", "+=", "^="}[g.IntN(3)]
	}
	g.line("%s %s %s;", n.text, operator, g.expression(n.typ, g.IntN(4)))
}

func (g *generator) loop(depth int) {
	const most = 4
	inLoop := g.inLoop
	canBreak := g.canBreak
	canReturn := g.canReturn
	repeats := g.repeats
	outer := len(g.scope)
	i := g.fresh("i")
	limit := g.fresh("n")
	g.line("let %s = %s %% %d;", limit, g.expression(word, g.IntN(2)), most)
	g.inLoop = true
	g.canBreak = true
	g.repeats = repeats * most
	g.scope = append(g.scope, name{text: i, typ: word})
	if g.IntN(2) == 0 {
		g.line("for (var %s = 0u; %[1]s < %s; %[1]s++)", i, limit)
		g.block(depth, true)
	} else {
		g.line("var %s = 0u; loop {", i)
		g.block(depth, true)
		g.inLoop = false
		g.canBreak = false
		g.canReturn = false
		g.line("continuing {")
		g.block(depth, false)
		g.line("%s++; break if %s; } }", i, [...]string{i + " > " + limit, i + " >= 2", "true"}[g.IntN(3)])
	}
	g.inLoop = inLoop
	g.canBreak = canBreak
	g.canReturn = canReturn
	g.repeats = repeats
	g.scope = g.scope[:outer]
}
