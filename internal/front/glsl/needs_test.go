package glsl

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// A listed is an instruction of a module, with the line that it comes from. Its text has each constant's value in
// place of its id, and ends in its decorations: `OpLoad %3 %9 MakePointerVisible|NonPrivatePointer 5 @NonUniform`.
type listed struct {
	text string
	line int
}

var (
	instructionLine = regexp.MustCompile(`(?m)^ *(?:(%\d+) = )?(Op\w+ ?.*)$`)
	arithmetic      = regexp.MustCompile(`^Op([FI](Add|Sub|Mul)|FNegate|Dot|\w+Times|ExtInst |ImageSample|Shift)`)
	expectation     = regexp.MustCompile(`(?m)^// (capabilities|extensions|has|lacks|marks):(.*)$`)
)

func list(t *testing.T, module []uint32) (instructions []listed) {
	t.Helper()
	text, err := spirv.Disassemble(testenv.Bytes(module))
	if err != nil {
		t.Fatal(err)
	}
	decorations := map[string]string{}
	constants := map[string]string{}
	line := 0
	for _, match := range instructionLine.FindAllStringSubmatch(text, -1) {
		id := match[1]
		fields := strings.Fields(match[2])
		switch fields[0] {
		case "OpSource":
			continue
		case "OpDecorate":
			decorations[fields[1]] += " @" + fields[2]
		case "OpConstant":
			constants[id] = fields[2]
		case "OpLine":
			line, _ = strconv.Atoi(fields[2])
		}
		for i, field := range fields {
			if value, ok := constants[field]; ok {
				fields[i] = value
			}
		}
		instructions = append(instructions, listed{text: strings.Join(fields, " ") + decorations[id], line: line})
	}
	return instructions
}

// TestWhatAModuleDeclares checks what running a shader cannot show, with and without the optimizer. A case says:
//
//	// capabilities: NAME...   all of them, but for Shader
//	// extensions: NAME...     all of them
//	// has: REGEXP             some instruction matches
//	// lacks: REGEXP           none does
//	// marks: DECORATION       the arithmetic has it on the lines that end in "// marked", and on no others
func TestWhatAModuleDeclares(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/declared.glsl") {
		for _, optimized := range []bool{false, true} {
			t.Run(fmt.Sprintf("%s/optimized=%v", c.Name, optimized), func(t *testing.T) {
				t.Parallel()
				var tb testing.TB = t
				if optimized {
					tb = shadertest.Optimizing(t)
				}
				var log source.Log
				file := source.NewFile("test.glsl", []byte(c.Text))
				target := shadertest.ParseScript(t, c.Text).Target
				instructions := list(t, shadertest.Valid(t, compile(tb, file, target, &log), file, target, &log))
				for _, e := range expectation.FindAllStringSubmatch(c.Text, -1) {
					expect(t, instructions, c.Text, e[1], strings.TrimSpace(e[2]))
				}
			})
		}
	}
}

func expect(t *testing.T, instructions []listed, text, kind, want string) {
	t.Helper()
	switch kind {
	case "capabilities":
		expectAll(t, instructions, "OpCapability ", "Shader "+want)
	case "extensions":
		expectAll(t, instructions, "OpExtension ", want)
	case "marks":
		expectMarks(t, instructions, text, want)
	default:
		pattern := regexp.MustCompile(want)
		found := slices.ContainsFunc(instructions, func(i listed) bool { return pattern.MatchString(i.text) })
		if found != (kind == "has") {
			t.Errorf("it is not so that the module %s %q:\n%v", kind, want, instructions)
		}
	}
}

func expectAll(t *testing.T, instructions []listed, prefix, want string) {
	t.Helper()
	var got []string
	for _, i := range instructions {
		if name, ok := strings.CutPrefix(i.text, prefix); ok {
			got = append(got, strings.Trim(name, `"`))
		}
	}
	slices.Sort(got)
	if !slices.Equal(got, slices.Sorted(strings.FieldsSeq(want))) {
		t.Errorf("got %s%v, want %s", prefix, got, want)
	}
}

func expectMarks(t *testing.T, instructions []listed, text, decoration string) {
	t.Helper()
	for n, line := range strings.Split(text, "\n") {
		want := strings.HasSuffix(line, "// marked")
		count := 0
		for _, i := range instructions {
			if i.line != n+1 || !arithmetic.MatchString(i.text) {
				continue
			}
			count++
			if strings.Contains(i.text, "@"+decoration) != want {
				t.Errorf("%s\ngives %s", line, i.text)
			}
		}
		if want && count == 0 {
			t.Errorf("%s\ngives no arithmetic", line)
		}
	}
}
