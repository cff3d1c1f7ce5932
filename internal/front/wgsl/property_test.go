package wgsl

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

var (
	seed   = flag.Uint64("seed", 1, "the seed of the property tests")
	effort = flag.Int("effort", 1, "how many times longer the property tests run")
	corpus = flag.String("corpus", "", "a `pattern` of more .wgsl files for TestMutations")
)

type generator struct{ *rand.Rand }

func newGenerator() generator { return generator{rand.New(rand.NewPCG(*seed, 0))} }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

// integerForms are the expressions that integer chooses from. Each X stands for an operand.
var integerForms = []string{
	"(X + X)", "(X - X)", "(X * X)", "(X / X)", "(X % X)", "(X & X)", "(X | X)", "(X ^ X)", "(~X)",
	"(X >> (u32(X) % 32))", "(X << (u32(X) % 4))",
	"min(X, X)", "max(X, X)", "abs(X)", "clamp(X, X, X)", "select(X, X, X < X)", "T(X >= X)",
	"dot(vec2(X, X), vec2(X, X))", "T(f32(X >> 8))",
	"countOneBits(X)", "countLeadingZeros(X)", "countTrailingZeros(X)",
	"firstLeadingBit(X)", "firstTrailingBit(X)", "reverseBits(X)",
	"extractBits(X, u32(X) % 17, u32(X) % 17)", "insertBits(X, X, u32(X) % 17, u32(X) % 17)",
	"T(dot4I8Packed(u32(X), u32(X)))", "T(pack4xI8Clamp(vec4(i32(X), 1, -2, i32(X))))", "T(unpack4xI8(u32(X)).z)",
	"T(pack4x8snorm(unpack4x8snorm(u32(X))))",
}

// integer returns a random expression of type T over the array v.
func (g generator) integer(depth int) string {
	if depth == 0 {
		return fmt.Sprintf("T(v[%d])", g.IntN(8))
	}
	operand := func(string) string { return g.integer(g.IntN(depth)) }
	return regexp.MustCompile("X").ReplaceAllStringFunc(g.pick(integerForms...), operand)
}

// TestConstantsAgreeWithExecution gives the constant evaluator and lavapipe the same expressions.
func TestConstantsAgreeWithExecution(t *testing.T) {
	g := newGenerator()
	for round := range 4 * *effort {
		values := fmt.Sprint("0 1 7 0x80000000 0xffffffff ", g.Uint32(), g.Uint32(), g.Uint32N(1000))
		scalar := [...]string{"i32", "u32"}[round%2]
		head := fmt.Sprintf("alias T = %s; const c = array<u32, 8>(%s);\n",
			scalar, strings.ReplaceAll(values, " ", ", "))
		var expressions []string
		var body strings.Builder
		for len(expressions) < 60 {
			atRunTime := g.integer(3)
			constant := strings.ReplaceAll(atRunTime, "v[", "c[")
			var log source.Log
			verdict(source.NewFile("a.wgsl", []byte(head+"const x = "+constant+";")), front.Job{}, &log)
			if log.Errors() == 0 {
				expressions = append(expressions, atRunTime)
				fmt.Fprintf(&body, "put(u32(%s == %s)); // %d\n", atRunTime, constant, len(expressions)-1)
			}
		}
		text := fmt.Sprintf(`// storage 1: %s
// want 0: 60*1
%s@group(0) @binding(1) var<storage> v: array<u32>;
fn test() {
%s}`, values, head, &body)
		run(t, text, "vulkan1.1")
		if t.Failed() {
			t.Fatal(text)
		}
	}
}

// A shape is a random host-shareable type, laid out here by the specification's rules. It counts in words.
type shape struct {
	name        string
	align, size int
	scalars     []int // where they lie
}

func roundUp(n, align int) int { return (n + align - 1) / align * align }

func repeated(name string, part shape, count int) shape {
	stride := roundUp(part.size, part.align)
	s := shape{name, part.align, count * stride, nil}
	for i := range count {
		for _, at := range part.scalars {
			s.scalars = append(s.scalars, i*stride+at)
		}
	}
	return s
}

func (g generator) shape(depth int, declarations *strings.Builder) shape {
	n := 2 + g.IntN(3)
	vector := shape{fmt.Sprintf("vec%df", n), n + n%2, n, []int{0, 1, 2, 3}[:n]}
	switch g.IntN(3 + 3*min(depth, 1)) {
	case 0:
		return shape{"f32", 1, 1, []int{0}}
	case 1:
		return vector
	case 2:
		columns := 2 + g.IntN(3)
		return repeated(fmt.Sprintf("mat%dx%df", columns, n), vector, columns)
	case 3:
		elem := g.shape(depth-1, declarations)
		count := 1 + g.IntN(6)
		return repeated(fmt.Sprintf("array<%s, %d>", elem.name, count), elem, count)
	}
	s := shape{align: 1}
	members := ""
	for i := range n {
		m := g.shape(depth-1, declarations)
		m.align <<= g.IntN(4) / 3 // Now and then an attribute asks for more than the type needs.
		m.size += g.IntN(5) / 4
		members += fmt.Sprintf("@align(%d) @size(%d) m%d: %s, ", 4*m.align, 4*m.size, i, m.name)
		offset := roundUp(s.size, m.align)
		for _, at := range m.scalars {
			s.scalars = append(s.scalars, offset+at)
		}
		s.align = max(s.align, m.align)
		s.size = offset + m.size
	}
	s.name = fmt.Sprint("S", declarations.Len())
	s.size = roundUp(s.size, s.align)
	fmt.Fprintf(declarations, "struct %s { %s}\n", s.name, members)
	return s
}

// TestLayouts copies random types through every address space. Each scalar must arrive, and no padding.
func TestLayouts(t *testing.T) {
	g := newGenerator()
	for round := range 24 * *effort {
		var text strings.Builder
		s := g.shape(3, &text)
		in := make([]string, roundUp(s.size, 4))
		want := slices.Repeat([]string{"_"}, s.size)
		for i := range in {
			in[i] = fmt.Sprint(i)
		}
		for _, at := range s.scalars {
			want[at] = in[at]
		}
		fmt.Fprintf(&text, `// uniform 1: f32 %s
// want 0: f32 %s
// want 2: f32 %[2]s
alias T = %s;
@group(0) @binding(1) var<uniform> in: T;
@group(0) @binding(0) var<storage, read_write> out: T;
@group(0) @binding(2) var<storage, read_write> bytes: buffer;
var<workgroup> w: T;
fn test() { w = in; out = w; *bufferView<T>(&bytes, 0) = out; }`,
			strings.Join(in, " "), strings.Join(want, " "), s.name)
		run(t, text.String(), [...]string{"vulkan1.0", "vulkan1.1", "vulkan1.2"}[round%3])
		if t.Failed() {
			t.Fatal(text.String())
		}
	}
}

func allShaders(t testing.TB) (texts []string) {
	for _, c := range testenv.Cases(t, "testdata/*/*.wgsl") {
		texts = append(texts, shadertest.ParseScript(t, c.Text).CompleteWGSL(c.Text))
	}
	return texts
}

// TestMutations drops, doubles, swaps or replaces a token of a shader. What comes of it is an error, or a valid module.
func TestMutations(t *testing.T) {
	g := newGenerator()
	texts := allShaders(t)
	compiled := 0
	if *corpus != "" {
		texts = testenv.Files(t, *corpus)
	}
	comment := regexp.MustCompile(`//.*`)
	token := regexp.MustCompile(`[\w.]+|[-+*/<>=!&|^%]+|\S`)
	for range testenv.Rounds(3000 * *effort) {
		tokens := token.FindAllString(comment.ReplaceAllString(texts[g.IntN(len(texts))], "")+" ;", -1)
		i := g.IntN(len(tokens))
		j := g.IntN(len(tokens))
		switch g.IntN(5) {
		case 0:
			tokens[i] = ""
		case 1:
			tokens[i] += " " + tokens[j]
		case 2:
			tokens[i], tokens[j] = tokens[j], tokens[i]
		default:
			tokens[i] = tokens[j]
		}
		var log source.Log
		text := strings.Join(tokens, " ")
		job := front.Job{Target: shadertest.Target("vulkan1.1")}
		if words := compile(t, source.NewFile("a.wgsl", []byte(text)), job, &log); words != nil {
			compiled++
			t.Run("valid", func(t *testing.T) {
				defer func() {
					if t.Failed() {
						t.Log(text)
					}
				}()
				testenv.Validate(t, words, "vulkan1.1")
			})
		}
	}
	if compiled == 0 {
		t.Error("no mutant compiled")
	}
}

func FuzzCompile(f *testing.F) {
	for _, text := range allShaders(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var log source.Log
		file := source.NewFile("a.wgsl", []byte(text))
		words := compile(t, file, front.Job{Target: shadertest.Target("vulkan1.1")}, &log)
		if (words == nil) != (log.Errors() > 0) {
			t.Errorf("%d errors, and %d words", log.Errors(), len(words))
		}
		testenv.ValidateFuzzed(t, words, "vulkan1.1")
		for _, d := range log.Diagnostics() {
			file.Locate(d.Span).Excerpt()
		}
	})
}
