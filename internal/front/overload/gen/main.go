// Command gen compiles a table of built-in functions to static Go.
//
//	gen TABLE OUTPUT
//
// A table has one statement a line, and '#' starts a comment. Each holds until another replaces it.
//
//	package NAME, import PATH   head the output
//	term WORD GO                a word that stands for a property, and its Go constant
//	type SPELLING GO            a family of types and its Class; {S}, {R} and {C} mark the scalar, rows and columns
//	wide SPELLING               the vector that a type marked '~' also stands for
//	var NAME WORD...            a variable and the values that it takes; a number is a word
//	traits GO                   the traits of the functions that follow
//	needs [GO] [in GO]          the constant for what the overloads that follow need, and the stages that have them
//	name                        a function that the front end checks by itself
//	name(p: TYPE, [q: TYPE]) -> TYPE = OP...
//
// The last is an overload. One with a '~' stands for two, of scalars and of vectors, and so does one with
// parameters in brackets. The result and the operations are optional. There is one operation for all
// scalars, or one each for floats, signed and unsigned integers and Booleans, with '-' for none.
//
// The output declares the type ID with a constant for each function, Functions, and Lookup.
package main

import (
	"bytes"
	"fmt"
	"go/format"
	"log"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/overload"
	"github.com/spindle-gpu/spindle/internal/source"
)

type family struct {
	spelling *regexp.Regexp
	class    string
}

type function struct {
	name, traits string
	overloads    []string // as Go
}

type table struct {
	head      []string
	terms     map[string]string
	variables map[string][]string
	families  []family
	wide      string
	traits    string
	needs     string
	stages    string
	functions []*function
}

var (
	signature = regexp.MustCompile(`^(\w+)(?:\((.*)\)(?: -> ([^=]+))?(?: = (.+))?)?$`)
	parameter = regexp.MustCompile(`(?:^|, )(\w+): `)
	optional  = regexp.MustCompile(`, \[([^]]*)\]`)
	widened   = regexp.MustCompile(`(\w+)~`)
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: gen TABLE OUTPUT")
	}
	text, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	t := table{traits: "0", terms: map[string]string{}, variables: map[string][]string{}}
	for i, line := range strings.Split(string(text), "\n") {
		log.SetPrefix(fmt.Sprintf("%s:%d: ", os.Args[1], i+1))
		line, _, _ = strings.Cut(line, "#")
		if words := strings.Fields(line); len(words) > 0 {
			t.statement(words)
		}
	}
	code, err := format.Source(t.code(os.Args[1]))
	if err == nil {
		err = os.WriteFile(os.Args[2], code, 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func (t *table) statement(words []string) {
	last := len(words) - 1
	switch words[0] {
	case "package", "import":
		t.head = append(t.head, strings.Join(words, " "))
	case "term":
		t.terms[words[1]] = words[2]
	case "type":
		holes := strings.NewReplacer(`\{S\}`, `(?P<S>[\w-]+)`, `\{R\}`, `(?P<R>\w+?)`, `\{C\}`, `(?P<C>\w+?)`)
		spelling := holes.Replace(regexp.QuoteMeta(strings.Join(words[1:last], " ")))
		t.families = append(t.families, family{spelling: regexp.MustCompile("^" + spelling + "$"), class: words[last]})
	case "wide":
		t.wide = strings.Replace(words[1], "{S}", "${1}", 1)
	case "var":
		t.variables[words[1]] = words[2:]
	case "needs":
		t.needs, t.stages, _ = strings.Cut(strings.Join(words, " ")[len("needs"):], " in ")
	case "traits":
		t.traits = strings.Join(words[1:], " ")
	default:
		t.expand(strings.Join(words, " "))
	}
}

func (t *table) expand(line string) {
	switch {
	case widened.MatchString(line):
		t.expand(widened.ReplaceAllString(line, "${1}"))
		t.expand(widened.ReplaceAllString(line, t.wide))
	case optional.MatchString(line):
		t.expand(optional.ReplaceAllString(line, ""))
		t.expand(optional.ReplaceAllString(line, ", ${1}"))
	default:
		t.overload(line)
	}
}

func (t *table) overload(line string) {
	parts := signature.FindStringSubmatch(line)
	if parts == nil {
		log.Fatalf("cannot read %q", line)
	}
	name := parts[1]
	params := parts[2]
	result := parts[3]
	ops := strings.Fields(parts[4])
	i := slices.IndexFunc(t.functions, func(f *function) bool { return f.name == name })
	if i < 0 {
		i = len(t.functions)
		t.functions = append(t.functions, &function{name: name, traits: t.traits})
	}
	if line == name {
		return
	}
	var used []string // the variables, in order
	var code strings.Builder
	text, _, _ := strings.Cut(line, " = ")
	fmt.Fprintf(&code, "{Text: %q, Params: []overload.Param{\n", text)
	spellings := parameter.Split(params, -1)
	for i, p := range parameter.FindAllStringSubmatch(params, -1) {
		fmt.Fprintf(&code, "{Name: %q, Text: %q, Pattern: %s},\n", p[1], spellings[i+1],
			t.pattern(spellings[i+1], &used))
	}
	code.WriteString("},\n")
	if result != "" {
		fmt.Fprintf(&code, "Result: %s,\n", t.pattern(result, &used))
	}
	if t.needs != "" {
		fmt.Fprintf(&code, "Needs: uint16(%s),\n", t.needs)
	}
	if t.stages != "" {
		fmt.Fprintf(&code, "Stages: %s,\n", t.stages)
	}
	code.WriteString("Variables: []overload.Range{")
	for _, v := range used {
		var set []string
		for _, word := range t.variables[v] {
			set = append(set, "1<<"+t.constant(word))
		}
		fmt.Fprintf(&code, "{Name: %q, Text: %q, Set: %s},", v, source.List(t.variables[v], "or"),
			strings.Join(set, "|"))
	}
	if len(ops) == 1 {
		ops = slices.Repeat(ops, 4)
	}
	for i, op := range ops {
		ops[i] = strings.Replace("spirv."+op, "spirv.-", "0", 1)
	}
	fmt.Fprintf(&code, "},\nOps: [4]spirv.Op{%s}},\n", strings.Join(ops, ", "))
	t.functions[i].overloads = append(t.functions[i].overloads, code.String())
}

// pattern compiles a type by the last family that spells it.
func (t *table) pattern(spelling string, used *[]string) string {
	for _, f := range slices.Backward(t.families) {
		holes := f.spelling.FindStringSubmatch(spelling)
		if holes == nil {
			continue
		}
		term := func(hole string) string {
			i := f.spelling.SubexpIndex(hole)
			switch {
			case i < 0:
				return "overload.Any"
			case t.variables[holes[i]] == nil:
				return "overload.Term(" + t.constant(holes[i]) + ")"
			case !slices.Contains(*used, holes[i]):
				*used = append(*used, holes[i])
				if len(*used) > overload.MaxVariables {
					log.Fatal("too many variables")
				}
			}
			return fmt.Sprint("overload.Variable+", slices.Index(*used, holes[i]))
		}
		return fmt.Sprintf("overload.Pattern{Class: %s, Scalar: %s, Rows: %s, Columns: %s}", f.class, term("S"),
			term("R"), term("C"))
	}
	log.Fatalf("no family of types spells %q", spelling)
	return ""
}

func (t *table) constant(word string) string {
	if _, err := strconv.Atoi(word); err == nil {
		return word
	}
	if t.terms[word] == "" {
		log.Fatalf("unknown term %q", word)
	}
	return t.terms[word]
}

func (t *table) code(from string) []byte {
	var w bytes.Buffer
	id := func(f *function) string { return strings.ToUpper(f.name[:1]) + f.name[1:] }
	fmt.Fprintf(&w, "// Code generated from %s. DO NOT EDIT.\n\n%s\n\ntype ID uint16\n\nconst (\nNone ID = iota\n",
		from, strings.Join(t.head, "\n"))
	for _, f := range t.functions {
		fmt.Fprintln(&w, id(f))
	}
	w.WriteString(")\n\nfunc Lookup(name string) ID {\nswitch name {\n")
	for _, f := range t.functions {
		fmt.Fprintf(&w, "case %q:\nreturn %s\n", f.name, id(f))
	}
	w.WriteString("}\nreturn None\n}\n\nvar Functions = [...]overload.Function{\n")
	for _, f := range t.functions {
		fmt.Fprintf(&w, "%s: {Name: %q, Traits: uint32(%s), Overloads: []overload.Overload{\n%s}},\n", id(f), f.name,
			f.traits, strings.Join(f.overloads, ""))
	}
	w.WriteString("}\n")
	return w.Bytes()
}
