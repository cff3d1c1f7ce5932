package compiles

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// The instructions of NonSemantic.Shader.DebugInfo.100 that a debuggee looks at.
const (
	debugTypeBasic      = 2
	debugTypeArray      = 5
	debugTypeVector     = 6
	debugTypeComposite  = 10
	debugTypeMember     = 11
	debugGlobalVariable = 18
	debugLexicalBlock   = 21
	debugScope          = 23
	debugDeclare        = 28
	debugValue          = 29
	debugLine           = 103
	debugTypeMatrix     = 108
)

// A debuggee is a module as a debugger reads it.
type debuggee struct {
	strings   map[uint32]string
	numbers   map[uint32]int32    // the constants of one word
	described map[uint32][]uint32 // the number and the operands of each instruction of the set
	facts     []string
}

// debug returns what a debugger learns from a module, in order, with facts such as these:
//
//	global Light{float3 color at 128} light      a variable of the module
//	a.glsl:7 in main{5}                          a line, in the block of main that starts at line 5
//	int y = 6 in twice, called at 9 in main      a value, which is ? unless it is constant
//	int v[1] is stored in main                   a part of a local that is in memory
func debug(t *testing.T, words []uint32) []string {
	t.Helper()
	module, err := spirv.Split(words)
	if err != nil {
		t.Fatal(err)
	}
	d := debuggee{strings: map[uint32]string{}, numbers: map[uint32]int32{}, described: map[uint32][]uint32{}}
	var set uint32
	var scope string
	for _, inst := range module.Instructions {
		switch w := inst.Words; {
		case inst.Op == spirv.OpString, inst.Op == spirv.OpExtInstImport:
			d.strings[w[0]], _, _ = strings.Cut(string(testenv.Bytes(w[1:])), "\x00")
			if d.strings[w[0]] == "NonSemantic.Shader.DebugInfo.100" {
				set = w[0]
			}
		case inst.Op == spirv.OpConstant:
			d.numbers[w[1]] = int32(w[2])
		case inst.Op == spirv.OpLabel:
			scope = "no scope"
		case inst.Op == spirv.OpExtInst && w[2] == set:
			d.described[w[1]] = w[3:]
			if w[3] == debugScope {
				scope = d.scope(w[4:])
			}
			d.learn(w[3], w[4:], scope)
		}
	}
	return d.facts
}

func (d *debuggee) learn(op uint32, args []uint32, scope string) {
	add := func(format string, args ...any) { d.facts = append(d.facts, fmt.Sprintf(format, args...)) }
	switch op {
	case debugGlobalVariable:
		add("global %s %s", d.typeName(args[1]), d.strings[args[0]])
	case debugLine:
		add("%s:%d in %s", d.strings[d.described[args[0]][1]], d.numbers[args[1]], scope)
	case debugDeclare, debugValue:
		local := d.described[args[0]]
		what := d.typeName(local[2]) + " " + d.strings[local[1]]
		for _, index := range args[3:] {
			what += fmt.Sprintf("[%d]", d.numbers[index])
		}
		switch value, isConstant := d.numbers[args[1]]; {
		case op == debugDeclare:
			add("%s is stored in %s", what, scope)
		case isConstant:
			add("%s = %d in %s", what, value, scope)
		default:
			add("%s = ? in %s", what, scope)
		}
	}
}

// scope spells a function or a block, and then any call that has been inlined.
func (d *debuggee) scope(args []uint32) (text string) {
	inner := d.described[args[0]]
	if inner[0] == debugLexicalBlock {
		text = fmt.Sprintf("%s{%d}", d.scope(inner[4:5]), d.numbers[inner[2]])
	} else {
		text = d.strings[inner[1]]
	}
	if len(args) > 1 {
		call := d.described[args[1]]
		text += fmt.Sprintf(", called at %d in %s", d.numbers[call[1]], d.scope(call[2:]))
	}
	return text
}

func (d *debuggee) typeName(id uint32) string {
	switch t := d.described[id]; t[0] {
	case debugTypeBasic:
		return d.strings[t[1]]
	case debugTypeVector:
		return fmt.Sprint(d.typeName(t[1]), d.numbers[t[2]])
	case debugTypeMatrix:
		return fmt.Sprint(d.typeName(t[1]), "x", d.numbers[t[2]])
	case debugTypeArray:
		return fmt.Sprintf("%s[%d]", d.typeName(t[1]), d.numbers[t[2]])
	case debugTypeMember:
		return fmt.Sprintf("%s %s at %d", d.typeName(t[2]), d.strings[t[1]], d.numbers[t[6]])
	case debugTypeComposite:
		var members []string
		for _, member := range t[10:] {
			members = append(members, d.typeName(member))
		}
		return d.strings[t[1]] + "{" + strings.Join(members, ", ") + "}"
	}
	return "unknown"
}

var debugComment = regexp.MustCompile(`(?m)^(?://|;;) (shows|-O shows|-O lacks) (.*)$`)

// TestWhatADebuggerIsTold takes cases whose names end in their extensions. A module must have the facts of the comments
// "shows" in their order, and an optimized one those of "-O shows". No fact of that may start as a "-O lacks" does.
func TestWhatADebuggerIsTold(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/debug_info.txt") {
		for _, optimizes := range [...]bool{false, true} {
			t.Run(fmt.Sprint(c.Name, "/", optimizes), func(t *testing.T) {
				t.Parallel()
				name := "a" + c.Name[strings.LastIndex(c.Name, "."):]
				text := strings.TrimLeft(c.Text, "\n")
				options := spindle.Options{DebugInfo: true, Optimize: optimizes, Stage: spindle.Compute}
				options.FS = fstest.MapFS{"half.h": {Data: []byte("\rint halve(int n) {\r\n  return n / 2; }")}}
				module, err := spindle.Compile(name, []byte(text), options)
				if err != nil {
					t.Fatal(err)
				}
				testenv.Validate(t, module.Words(), "vulkan1.1")
				expectFacts(t, debug(t, module.Words()), text, optimizes)
			})
		}
	}
}

func expectFacts(t *testing.T, all []string, text string, isOptimized bool) {
	t.Helper()
	rest := all
	for _, m := range debugComment.FindAllStringSubmatch(text, -1) {
		startsSo := func(fact string) bool { return strings.HasPrefix(fact, m[2]) }
		switch i := slices.Index(rest, m[2]); {
		case strings.HasPrefix(m[1], "-O") != isOptimized:
		case m[1] == "-O lacks":
			if slices.ContainsFunc(all, startsSo) {
				t.Errorf("the module has %q among:\n%s", m[2], strings.Join(all, "\n"))
			}
		case i < 0:
			t.Fatalf("the module lacks %q at its place among:\n%s", m[2], strings.Join(all, "\n"))
		default:
			rest = rest[i+1:]
		}
	}
}

func TestADebuggerGetsALongTextWhole(t *testing.T) {
	text := "#version 450\n" + strings.Repeat("// größer\n", 60_000) + "void main() { gl_Position = vec4(1); }"
	for _, omits := range [...]bool{false, true} {
		module, err := spindle.Compile("a.vert", []byte(text), spindle.Options{DebugInfo: true, OmitSource: omits})
		if err != nil {
			t.Fatal(err)
		}
		testenv.Validate(t, module.Words(), "vulkan1.1")
		if lines := strings.Count(string(module.Bytes()), "ö"); omits != (lines == 0) || !omits && lines != 60_000 {
			t.Errorf("with OmitSource %v, the module has %d of the comments", omits, lines)
		}
		if facts := debug(t, module.Words()); !slices.Contains(facts, "a.vert:60002 in main") {
			t.Errorf("the last line is not among %q", facts)
		}
	}
}

func TestALongChainOfInlinedCallsIsCut(t *testing.T) {
	var text strings.Builder
	text.WriteString("@group(0) @binding(0) var<storage, read_write> o: f32; fn g0(x: f32) -> f32 { return x * x; }\n")
	for i := range 300 {
		fmt.Fprintf(&text, "fn g%d(x: f32) -> f32 { return g%d(x) + x; }\n", i+1, i)
	}
	text.WriteString("@compute @workgroup_size(1) fn main() { o = g300(o); }")
	module, err := spindle.Compile("a.wgsl", []byte(text.String()), spindle.Options{DebugInfo: true, Optimize: true})
	if err != nil {
		t.Fatal(err)
	}
	testenv.Validate(t, module.Words(), "vulkan1.1")
	deepest := 0
	for _, fact := range debug(t, module.Words()) {
		deepest = max(deepest, strings.Count(fact, "called at"))
	}
	if deepest != 256 {
		t.Errorf("the longest chain has %d calls", deepest)
	}
}

func TestASourceMapHoldsBesideDebugInformation(t *testing.T) {
	const text = "@fragment fn main(@location(0) x: f32) -> @location(0) f32 {\n let y = x * x;\n return y + x;\n}"
	module, err := spindle.Compile("a.wgsl", []byte(text), spindle.Options{DebugInfo: true, SourceMap: true})
	if err != nil {
		t.Fatal(err)
	}
	lines := map[string]int{}
	for _, inst := range module.SourceMap().Instructions {
		lines[regexp.MustCompile(`Op\w+`).FindString(inst.Text)] = inst.Line
	}
	if lines["OpFMul"] != 2 || lines["OpFAdd"] != 3 {
		t.Errorf("the lines are %v", lines)
	}
}
