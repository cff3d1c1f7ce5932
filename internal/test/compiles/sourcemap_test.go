package compiles

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/spindle-gpu/spindle"
)

// mapped has a shader of each text language, with the piece of a file that its one multiplication and its one division
// come from.
var mapped = []struct {
	name, text, product, quotient, quotientFile string
}{
	{"a.wgsl", "\uFEFF// é\r\nfn part(x: f32) -> f32 { return 1 / x; }\r\n" +
		"@fragment fn main(@location(0) a: f32) -> @location(0) f32 {\r\n  let area = a * (a + 2);\r\n" +
		"  return part(area);\r\n}",
		"a * (a + 2)", "1 / x", "a.wgsl"},
	{"a.frag",
		"#version 450\n#include \"part.h\"\n#define GROW(v) v * (v + 2)\nlayout(location = 0) in float a;\n" +
			"layout(location = 0) out float b;\n" +
			"void main() {\n  float area = GROW(a);\n  b = part(area);\n}",
		"GROW(a)", "1 / x", "part.h"},
	{"a.luv",
		"(load \"part.luv\")\n" +
			"(define-shader main (:stage :fragment :inputs ((a :float :location 0)) " +
			":outputs ((b :float :location 0)))\n" +
			"  (let* ((area (* a (+ a 2))))\n    (set-output b (part area))))",
		"(* a (+ a 2))", "(/ 1 x)", "part.luv"},
}

var mappedIncludes = fstest.MapFS{
	"part.h":   {Data: []byte("\nfloat part(float x) { return 1 / x; }\n")},
	"part.luv": {Data: []byte("\n(define-shader-function part (x) (/ 1 x))\n")},
}

func compileMapped(t *testing.T, name, text string, options spindle.Options) *spindle.Module {
	t.Helper()
	options.FS = mappedIncludes
	module, err := spindle.Compile(name, []byte(text), options)
	if err != nil {
		t.Fatal(err)
	}
	return module
}

// find returns the first instruction of an operation, and the text that it comes from.
func find(t *testing.T, m *spindle.SourceMap, op string) (spindle.Instruction, string) {
	t.Helper()
	i := slices.IndexFunc(m.Instructions, func(inst spindle.Instruction) bool {
		return strings.Contains(inst.Text, op+" ")
	})
	if i < 0 {
		t.Fatalf("there is no %s in %v", op, m.Instructions)
	}
	inst := m.Instructions[i]
	file := m.Files[slices.IndexFunc(m.Files, func(f spindle.SourceFile) bool { return f.Name == inst.Source.File })]
	return inst, file.Text[inst.Source.Start:inst.Source.End]
}

func TestSourceMaps(t *testing.T) {
	const opFMul = 133
	for _, c := range mapped {
		for _, options := range []spindle.Options{{}, {Optimize: true}, {Debug: true}, {Optimize: true, Debug: true}} {
			plain := compileMapped(t, c.name, c.text, options)
			options.SourceMap = true
			module := compileMapped(t, c.name, c.text, options)
			if plain.SourceMap() != nil || !slices.Equal(plain.Words(), module.Words()) {
				t.Errorf("%s with %+v: the source map is not asked for, or changes the module", c.name, options)
			}
			m := module.SourceMap()
			product, text := find(t, m, "OpFMul")
			if text != c.product || product.Type != "f32" ||
				module.Words()[product.Word] != uint32(product.Length)<<16|opFMul {
				t.Errorf("%s with %+v: the product is %+v, from %q", c.name, options, product, text)
			}
			if quotient, text := find(t, m, "OpFDiv"); text != c.quotient || quotient.Source.File != c.quotientFile ||
				quotient.Line != 2 {
				t.Errorf("%s with %+v: the quotient is %+v, from %q", c.name, options, quotient, text)
			}
			sum, _ := find(t, m, "OpFAdd")
			if within := m.In(product.Source); !slices.Contains(within, sum) || within[len(within)-1] != product {
				t.Errorf("%s with %+v: %q gives %v", c.name, options, c.product, within)
			}
			if last, ok := m.At(product.Word + product.Length - 1); !ok || last != product {
				t.Errorf("%s: the product's last word is in %v", c.name, last)
			}
			if inst, ok := m.At(0); ok {
				t.Errorf("%s: the header is in %v", c.name, inst)
			}
			if options.Debug && options.Optimize && !strings.HasPrefix(product.Text, "%area = ") {
				t.Errorf("%s: the product is not named after its binding: %s", c.name, product.Text)
			}
		}
	}
}

func TestSourceMapsHaveQuantities(t *testing.T) {
	m := compileMapped(t, "a.luv", `(define-shader-function twice (v) (+ v v))
(define-shader main (:stage :fragment :inputs ((far :float :location 0 :quantity :distance :unit :kilometre))
    :outputs ((b :float :location 0)))
  (let* ((near (convert-unit (twice far) :unit :metre))) (set-output b (sin (representation near)))))`,
		spindle.Options{SourceMap: true}).SourceMap()
	for op, want := range map[string]string{
		"OpLoad": "a difference of :distance in kilometre", "OpFAdd": "a difference of :distance in kilometre",
		"OpFMul": "a difference of :distance in metre", "Sin": "",
	} {
		if inst, _ := find(t, m, op); inst.Quantity != want {
			t.Errorf("%s: got %q, want %q", op, inst.Quantity, want)
		}
	}
}
