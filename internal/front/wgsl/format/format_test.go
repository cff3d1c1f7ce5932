package format

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/test/randomwgsl"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// lexemes returns those of a text, or nil if it does not parse.
func lexemes(text string) []syntax.Lexeme {
	defer func() {
		if cause := recover(); cause != nil {
			_ = cause.(*source.Abort)
		}
	}()
	return new(syntax.Parser).Lexemes(&source.File{Text: text}, new(source.Log))
}

// checkedText formats a text that parses. The result must have the same lexemes, and be its own result.
func checkedText(t *testing.T, text string) string {
	t.Helper()
	before := lexemes(text)
	if before == nil {
		t.Fatalf("this does not parse:\n%s", text)
	}
	formatted := Text(before, nil)
	after := lexemes(formatted)
	areSame := func(a, b syntax.Lexeme) bool {
		return a.Kind == b.Kind && slices.Equal(strings.Fields(a.Text), strings.Fields(b.Text))
	}
	if !slices.EqualFunc(before, after, areSame) {
		t.Fatalf("the lexemes have changed from\n%s\nto\n%s", text, formatted)
	}
	if again := Text(after, nil); again != formatted {
		t.Fatalf("a second run changes\n%s\nto\n%s", formatted, again)
	}
	return formatted
}

func TestLayout(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/*.wesl") {
		t.Run(c.Name, func(t *testing.T) {
			text, want, _ := strings.Cut(c.Text, "// becomes:\n")
			want = strings.TrimSuffix(want, "\n") + "\n"
			for _, ending := range []string{"\n", "\r\n", "\r", " \t\n"} {
				got := checkedText(t, strings.ReplaceAll(text, "\n", ending))
				if strings.ReplaceAll(got, "*/ \t\n", "*/\n") != want { // A block comment keeps its blanks.
					t.Errorf("with lines that end in %q, got\n%s\nwant\n%s", ending, got, want)
				}
			}
		})
	}
}

func TestOddTexts(t *testing.T) {
	for text, want := range map[string]string{
		"":                            "",
		" \n\n":                       "",
		"// caf\xe9":                  "// caf\xe9\n",
		"// a\u2028const\u200ea=1;\f": "// a\nconst a = 1;\n",
	} {
		if got := checkedText(t, text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

// TestRandomGaps puts random white space and comments between the tokens of shaders.
func TestRandomGaps(t *testing.T) {
	gaps := []string{
		" ", " ", " ", " ", " ", " ", "\t", "\n", "\n", "\n\n\n", "\r\n",
		" /* a */ ", " /* a\n b */", "\n/* a */", " /* a */\n", " // a\n", "\n// a\n", "\n\n// a\n\n",
	}
	cases := testenv.Cases(t, "testdata/*.wesl")
	for seed := range testenv.Rounds(uint64(1000)) {
		random := rand.New(rand.NewPCG(seed, 0))
		original := cases[random.IntN(len(cases))].Text
		if seed%20 == 0 {
			original = randomwgsl.Program(seed)
		}
		original, _, _ = strings.Cut(original, "// becomes:")
		plainGaps := 1 + random.IntN(10) // One gap in so many may be more than a space.
		var text strings.Builder
		for _, l := range lexemes(original) {
			if l.Kind == syntax.Comment {
				continue
			}
			gap := " "
			if random.IntN(plainGaps) == 0 {
				gap = gaps[random.IntN(len(gaps))]
			}
			text.WriteString(l.Text + gap)
		}
		checkedText(t, text.String())
	}
}

func FuzzText(f *testing.F) {
	for _, c := range testenv.Cases(f, "testdata/*.wesl") {
		text, _, _ := strings.Cut(c.Text, "// becomes:")
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if lexemes(text) != nil {
			checkedText(t, text)
		}
	})
}
