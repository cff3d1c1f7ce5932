package maxwell_test

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/front/maxwell"
	"github.com/spindle-gpu/spindle/internal/test/sametest"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

var (
	seed     = flag.Uint64("seed", 1, "the seed of the random programs")
	programs = flag.Int("programs", 150, "how many random programs to compile")
)

func comment(text, name string) string {
	if found := regexp.MustCompile(`(?m)^// ` + name + `: (.*)`).FindStringSubmatch(text); found != nil {
		return found[1]
	}
	return ""
}

// optionsOf reads the comment "options: JSON".
func optionsOf(t testing.TB, text string) spindle.Options {
	t.Helper()
	options := spindle.Options{AfterPass: shadertest.Verifier(t)}
	if given := comment(text, "options"); given != "" {
		if err := json.Unmarshal([]byte(given), &options.Maxwell); err != nil {
			t.Fatal(err)
		}
	}
	return options
}

func compile(t testing.TB, file []byte, options spindle.Options) []uint32 {
	t.Helper()
	module, err := spindle.Compile("test", file, options)
	if err != nil {
		t.Fatal(err)
	}
	return module.Words()
}

// cover draws a triangle over the whole target. Location 0 goes from -1 to 1 across that.
const cover = `.vertex
ALD R0, a[RZ+0x2fc], RZ; SHL R1, R0, 1; LOP.AND PT, R1, R1, 4; LOP.AND PT, R0, R0, 1; SHL R0, R0, 2
I2F.F32.S32 R0, R0; I2F.F32.S32 R1, R1; FADD R0, R0, (-1); FADD R1, R1, (-1); MOV32I R2, 0, 0xf; MOV32I R3, (1), 0xf
AST.128 a[RZ+0x70], R0, RZ; AST.128 a[RZ+0x80], R0, RZ; EXIT`

func TestRun(t *testing.T) {
	variants := []spindle.Options{{Target: spindle.Vulkan11}, {Target: spindle.Vulkan13, Optimize: true}}
	if testing.Short() {
		variants = variants[1:]
	}
	for _, c := range testenv.Cases(t, "testdata/run/*.txt") {
		for _, variant := range variants {
			t.Run(fmt.Sprint(c.Name, "/", variant.Target), func(t *testing.T) {
				t.Parallel()
				sources := maxwell.Parse(c.Text)
				options := optionsOf(t, c.Text)
				modules := map[string][]uint32{}
				if sources[0].Stage != "compute" && sources[0].Stage != "vertex" {
					sources = append(maxwell.Parse(cover), sources...)
				}
				file := maxwell.Container(t, sources...)
				options.Target = variant.Target
				options.Optimize = variant.Optimize
				for _, s := range sources {
					options.Stage = spindle.Stage(s.Stage)
					options.Entry = map[string]string{"vertex": "vs", "fragment": "fs"}[s.Stage]
					modules[s.Stage] = compile(t, file, options)
					testenv.Validate(t, modules[s.Stage], string(variant.Target))
				}
				script := shadertest.ParseScript(t, c.Text)
				script.DrawWith(modules["vertex"])
				job := script.Job()
				job.Control = modules["tess-control"]
				job.Evaluation = modules["tess-eval"]
				job.Geometry = modules["geometry"]
				script.Run(t, modules[sources[len(sources)-1].Stage])
			})
		}
	}
}

func wantError(t *testing.T, err error, kind spindle.ErrorKind, message string) {
	t.Helper()
	if e, ok := errors.AsType[*spindle.Error](err); !ok || e.Kind != kind || !strings.Contains(e.Error(), message) {
		t.Errorf("got %v, want an error of kind %d with %q", err, kind, message)
	}
}

// TestCheck takes cases that say "error: MESSAGE", "unsupported: MESSAGE", or "has: TEXT" of the module's listing.
func TestCheck(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/check.txt") {
		t.Run(c.Name, func(t *testing.T) {
			options := optionsOf(t, c.Text)
			options.Optimize = true
			module, err := spindle.Compile("test", maxwell.Container(t, maxwell.Parse(c.Text)...), options)
			switch {
			case comment(c.Text, "error") != "":
				wantError(t, err, spindle.InvalidShader, comment(c.Text, "error"))
			case comment(c.Text, "unsupported") != "":
				wantError(t, err, spindle.Unsupported, comment(c.Text, "unsupported"))
			case err != nil:
				t.Fatal(err)
			default:
				testenv.Validate(t, module.Words(), "vulkan1.1")
				text, _ := spindle.Disassemble("test", module.Bytes())
				for _, want := range strings.Split(comment(c.Text, "has"), ", ") {
					word, lacks := strings.CutPrefix(want, "no ")
					if want == "" || strings.Contains(text, word) == lacks {
						t.Errorf("the module must have %s\n%s", want, text)
					}
				}
			}
		})
	}
}

func TestDamagedContainers(t *testing.T) {
	for _, c := range []struct {
		word    int
		value   uint32
		message string
	}{
		{0, 0x58534b44, "neither DKSH's magic number nor"},
		{2, 1 << 31, "the control section would end"},
		{3, 1<<32 - 1, "the code section would end"},
		{5, 0, "0 programs"},
		{5, 1 << 30, "the programs' headers"},
		{6, 6, "has the stage 6"},
		{6, 0, "shader program header"},
		{7, 1 << 20, "before the entry"},
		{10, 1 << 30, "the constants"},
		{12, 0, "a side of the workgroup is 0"},
		{15, 1 << 31, "size of shared memory"},
	} {
		file := maxwell.Container(t, maxwell.Parse(".out R0")...)
		binary.LittleEndian.PutUint32(file[4*c.word:], c.value)
		_, err := spindle.Compile("test.dksh", file, spindle.Options{})
		wantError(t, err, spindle.InvalidShader, c.message)
	}
	whole := maxwell.Container(t, maxwell.Parse(cover)...)
	for n := range len(whole) {
		_, err := spindle.Compile("test.dksh", whole[:n], spindle.Options{})
		wantError(t, err, spindle.InvalidShader, "test.dksh: error: ")
	}
}

func TestRawCodeIsAsInAContainer(t *testing.T) {
	const compute = ".compute size=4 shared=8 constants=7,8\nLDS R0, [RZ+4]; LDC R1, c[1][R0]; .out R1"
	for _, text := range []string{cover, compute} {
		source := maxwell.Parse(text)[0]
		code, constants := source.Assemble(t)
		options := spindle.Options{Language: spindle.Maxwell, Maxwell: spindle.MaxwellOptions{Constants: constants}}
		if source.Stage == "compute" {
			options.Maxwell.Workgroup = [3]int{4, 1, 1}
			options.Maxwell.SharedBytes = 8
		}
		if !slices.Equal(compile(t, code, options), compile(t, maxwell.Container(t, source), spindle.Options{})) {
			t.Errorf("the modules differ for\n%s", text)
		}
	}
	raw := spindle.MaxwellOptions{Workgroup: [3]int{1, 1, 1}}
	_, err := spindle.Compile("test", make([]byte, 1<<23+8), spindle.Options{Language: spindle.Maxwell, Maxwell: raw})
	wantError(t, err, spindle.InvalidShader, "limit of 8388608 bytes")
	_, err = spindle.Compile("test", nil, spindle.Options{Language: spindle.Maxwell, Stage: spindle.Compute})
	wantError(t, err, spindle.InvalidShader, "'workgroup'")
}

func TestChoosingAProgram(t *testing.T) {
	sources := maxwell.Parse(".compute size=2; .out R0\n" + cover + "\n.compute size=3; .out R0")
	file := maxwell.Container(t, sources...)
	want := compile(t, maxwell.Container(t, sources[2]), spindle.Options{})
	for _, options := range []spindle.Options{
		{Maxwell: spindle.MaxwellOptions{Program: 2}},
		{Stage: spindle.Compute, Maxwell: spindle.MaxwellOptions{Program: 1}},
	} {
		if !slices.Equal(compile(t, file, options), want) {
			t.Errorf("%+v does not give the last program", options)
		}
	}
	_, err := spindle.Compile("test", file, spindle.Options{Stage: spindle.Fragment})
	wantError(t, err, spindle.InvalidShader, "no fragment program 0")
	_, err = spindle.Compile("test", file, spindle.Options{Stage: spindle.Mesh})
	wantError(t, err, spindle.InvalidOptions, "no stage 'mesh'")
}

func TestListing(t *testing.T) {
	const code = ".word 0x5c58000000170002; .word 0x3868004000080203; .word 0; .word 0xe2400fffff07000f; NOP"
	file := maxwell.Container(t, maxwell.Parse(code)...)
	const want = `; compute shader
0008  5c58000000170002  FADD R2, R0, R1
0010  3868004000080203  @!P0 FMUL R3, R2, (2)
0018  0000000000000000  unknown
0028  e2400fffff07000f  BRA 0x20
`
	if got, err := spindle.Disassemble("test", file); got != want {
		t.Errorf("got %v\n%s", err, got)
	}
}

// compiles checks that a file gives an error that is not Spindle's fault, or a module that passes the verifier.
func compiles(t *testing.T, file []byte, options spindle.Options) *spindle.Module {
	t.Helper()
	options.Language = spindle.Maxwell
	options.AfterPass = shadertest.Verifier(t)
	module, err := spindle.Compile("test", file, options)
	if e, ok := errors.AsType[*spindle.Error](err); ok && e.Kind == spindle.InternalFault {
		t.Fatal(err, e.Diagnostics[0].Notes)
	}
	return module
}

// variant returns the options that some bits stand for.
func variant(bits uint8) (options spindle.Options) {
	options.Target = spindle.Targets()[int(bits&7)%len(spindle.Targets())]
	options.Optimize = bits&8 != 0
	options.Maxwell.ExactFloats = bits&16 != 0
	options.Maxwell.Bindless = bits&32 != 0
	options.Maxwell.DeviceAddresses = bits&64 != 0
	if bits&128 != 0 {
		options.Profile.Disabled = []string{
			"Float16", "Int8", "Int16", "AtomicFloat32AddEXT", "DemoteToHelperInvocation", "GroupNonUniformQuad",
		}
	}
	return options
}

func TestRandomInstructions(t *testing.T) {
	random := rand.New(rand.NewPCG(*seed, 0))
	starts := []string{
		".compute size=8 shared=64 local=64 constants=1,2", ".fragment 576=0xf 192=0xe5",
		".vertex 192=0xff 432=0xff", ".geometry 120=7", ".tess-control 88=3 56=12", ".tess-eval",
	}
	count := *programs
	if testing.Short() {
		count = 15
	}
	for accepted := 0; accepted < count; {
		start := starts[random.IntN(len(starts))]
		options := variant(uint8(random.Uint32()))
		text := start + "; .in 16; LDC.64 R4, c[0][RZ+0x740]"
		if !strings.HasPrefix(start, ".fragment") {
			text = start + "; .in 16"
		}
		end := map[byte]string{'c': ".out R0 R1 R2 R3", 'f': "EXIT"}[start[1]]
		if end == "" {
			end = "AST.128 a[RZ+0x80], R0, RZ; EXIT"
		}
		file := maxwell.Container(t, maxwell.Parse(text+strings.Repeat("; .word 0x50b0000000070f01", 6)+"; "+end)...)
		var module *spindle.Module
		// Each NOP becomes the first random instruction that is accepted there.
		for at := 0; at+8 <= len(file); at += 4 {
			for isFree := binary.LittleEndian.Uint64(file[at:]) == 0x50b0000000070f01; isFree; isFree = module == nil {
				binary.LittleEndian.PutUint64(file[at:], maxwell.RandomWord(random)&^0xc)
				module = compiles(t, file, options)
			}
		}
		accepted++
		t.Run("", func(t *testing.T) {
			t.Parallel()
			defer func() {
				if listing, _ := spindle.Disassemble("test", file); t.Failed() {
					t.Log(listing)
				}
			}()
			testenv.Validate(t, module.Words(), string(options.Target))
		})
	}
}

func TestSameOutcomes(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the compiler for other platforms")
	}
	var files [][]byte
	for _, c := range testenv.Cases(t, "testdata/run/*.txt") {
		for _, source := range maxwell.Parse(c.Text) {
			files = append(files, maxwell.Container(t, source))
		}
	}
	sametest.Check(t, sametest.Named("a.dksh", files...))
}

func FuzzCompile(f *testing.F) {
	for i, c := range append(testenv.Cases(f, "testdata/run/*.txt"), testenv.Cases(f, "testdata/check.txt")...) {
		for _, source := range maxwell.Parse(c.Text) {
			f.Add(maxwell.Container(f, source), uint8(i*8+1))
		}
	}
	code, _ := maxwell.Parse(cover)[0].Assemble(f)
	f.Add(code, uint8(1))
	f.Fuzz(func(t *testing.T, file []byte, bits uint8) {
		if _, err := spindle.Disassemble("test", file); err != nil && strings.Contains(err.Error(), "internal fault") {
			t.Fatal(err)
		}
		if module := compiles(t, file, variant(bits)); module != nil {
			testenv.ValidateFuzzed(t, module.Words(), string(variant(bits).Target))
		}
	})
}
