package compiles

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// allThatShows returns everything that a user can see of a compile.
func allThatShows(module *spindle.Module, err error) string {
	if failure, ok := errors.AsType[*spindle.Error](err); ok {
		return fmt.Sprint(failure.Diagnostics)
	}
	return fmt.Sprint(module.Words(), module.Warnings(), module.Includes())
}

// sameInABatch compiles jobs alone, and then several times over with what they share. It returns how many fail.
func sameInABatch(t *testing.T, files fstest.MapFS, jobs []spindle.Job) (failures int) {
	t.Helper()
	var want []string
	for _, job := range jobs {
		job.Options.FS = files
		module, err := spindle.Compile(job.Input, files[job.Input].Data, job.Options)
		want = append(want, allThatShows(module, err))
		if err != nil {
			failures++
		}
	}
	shared := spindle.Share(files)
	for round := range 3 {
		for i, outcome := range spindle.CompileAll(t.Context(), shared, jobs) {
			if got := allThatShows(outcome.Module, outcome.Err); got != want[i] {
				t.Fatalf("round %d, %+v:\n got %.600s\nwant %.600s", round, jobs[i], got, want[i])
			}
		}
	}
	return failures
}

// Each function of this header leaves a trace outside itself, or is reached in an unusual way.
const engineHeader = `
RWStructuredBuffer<float> results;
static float tally = 1;
static float table[3] = {1, 2, 3};
float bump() { return tally++; }
float pick(int i) { return table[i]; }
float sized() { float a[sizeof(float3) + 7]; return 0; }
float truncates(float3 v) { float x = v; return x; }
float heap() { Texture2D<float> t = ResourceDescriptorHeap[0]; return t[uint2(0, 0)]; }
float counts() { static float calls = bump(); return calls; }
template<typename T> T twice(T x) { return 2 * x; }
int instantiates() { return twice(1); }
float scale(int x) { return 1; }
float scale(float x) { return 2; }
float inner() { return FACTOR; }
float outer() { return inner(); }
float later();
float early() { return later(); }
struct S {
	float v;
	float get() { return v + other(); }
	float other() { return outer(); }
	float unused() { return 5; }
	S operator+(S o) { o.v += v; return o; }
};
namespace N { float nested() { struct L { float f() { return 3; } } l; return l.f(); } }
[numthreads(1, 1, 1)] void inHeader() { results[0] = outer(); }
[shader("compute")] [numthreads(2, 1, 1)] void marked() { results[0] = 4; }
`

func TestHLSLIsTheSameInABatch(t *testing.T) {
	files := fstest.MapFS{"engine.hlsli": {Data: []byte(engineHeader)}}
	var jobs []spindle.Job
	for i, value := range []string{
		"0", "tally + table[1]", "scale(1) + scale(1.5)", "((S)1).get()", "((S)1 + (S)2).v", "N::nested()", "early()",
		"twice(2)", "outr()", "float(19)",
	} {
		name := fmt.Sprint(i, ".hlsl")
		files[name] = &fstest.MapFile{Data: []byte(`#include "engine.hlsli"
			float later() { return inner(); }
			[numthreads(1, 1, 1)] void main() { results[0] = ` + value + `; }`)}
		for _, factor := range []string{"2", "3", "wrong"} {
			macros := map[string]string{"FACTOR": factor}
			for _, options := range []spindle.Options{
				{Macros: macros, Stage: spindle.Compute},
				{Macros: macros, Stage: spindle.Compute, Entry: "inHeader", Debug: true},
				{Macros: macros, Optimize: true},
				{Macros: macros, HLSL: spindle.HLSLOptions{Version: 2018}}, // It has no templates.
			} {
				jobs = append(jobs, spindle.Job{Input: name, Options: options})
			}
		}
	}
	const right = 9 * 2 * 3 // the values, factors and options that are not wrong
	if failures := sameInABatch(t, files, jobs); failures != len(jobs)-right {
		t.Errorf("%d of %d jobs fail, and %d are right", failures, len(jobs), right)
	}
}

// The lines are chosen to make the preprocessor enter a text in every way: they open and close groups and comments,
// continue lines, and call macros across them.
var trickyLines = []string{
	"#if A", "#ifdef B", "#ifndef A", "#elif B", "#else", "#endif", "#endif", "#endif // done", "#endif x",
	"#define F(x) x +", "#undef A", "#define B 1", "a b", "A B F", "(A)", "F(", ")", "/* c", "*/ d", "// e \\", "f\\",
	"__LINE__ 1.5e+3", "\"g", "'h'", "#line 40", "", "  # ", "i # j", "#include \"other.h\"",
}

func TestPreprocessingIsTheSameInABatch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := func(lines []string) []byte {
		var picked []string
		for range 12 {
			picked = append(picked, lines[random.IntN(len(lines))])
		}
		ending := []string{"\n", "\r\n"}[random.IntN(2)]
		return []byte(strings.Join(picked, ending))
	}
	successes := 0
	for range testenv.Rounds(2000) {
		files := fstest.MapFS{"other.h": {Data: text(trickyLines[9:20])}}
		src := append([]byte("#if A\n"), text(trickyLines)...)
		src = append(src, "\n#endif"...)
		shared := spindle.Share(files)
		for range 8 {
			name := []string{"a.hlsl", "a.comp"}[random.IntN(2)]
			options := spindle.Options{Macros: map[string]string{"A": fmt.Sprint(random.IntN(2))}, FS: files}
			if name == "a.comp" {
				options.GLSLVersion = []string{"450", "330"}[random.IntN(2)]
			}
			want, err := spindle.Preprocess(name, src, options)
			options.FS = shared
			got, sharedErr := spindle.Preprocess(name, src, options)
			if fmt.Sprint(got) != fmt.Sprint(want) || fmt.Sprint(err) != fmt.Sprint(sharedErr) {
				t.Fatalf("%s with %v:\n%s\n got %v, %v\nwant %v, %v",
					name, options.Macros, src, got, sharedErr, want, err)
			}
			if err == nil {
				successes++
			}
		}
	}
	if successes == 0 {
		t.Error("no text is right")
	}
}

// countingFS counts how often a file is opened.
type countingFS struct {
	files fs.FS
	opens atomic.Int64
}

func (c *countingFS) Open(name string) (fs.File, error) {
	c.opens.Add(1)
	return c.files.Open(name)
}

func TestABatchReadsEachFileOnce(t *testing.T) {
	files := fstest.MapFS{
		"a.comp": {Data: []byte("#version 450\n#include \"k.h\"\nlayout(local_size_x = K) in;\nvoid main() {}")},
		"k.h":    {Data: []byte("#define K 2")},
	}
	opens := func(jobs int) int64 {
		counter := countingFS{files: files}
		list := make([]spindle.Job, jobs)
		for i := range list {
			list[i].Input = "a.comp"
		}
		spindle.CompileAll(t.Context(), &counter, list)
		return counter.opens.Load()
	}
	one := opens(1)
	if many := opens(50); many != one {
		t.Errorf("one job opens %d files, and fifty open %d", one, many)
	}
}

func TestEachJobHasItsOwnOutcome(t *testing.T) {
	files := fstest.MapFS{"a.wgsl": {Data: []byte("@compute @workgroup_size(1) fn main() {}")}}
	jobs := []spindle.Job{
		{Input: "missing.wgsl"}, {Input: "a.wgsl"}, {Input: "a.wgsl", Output: spindle.Output{Language: spindle.MSL}},
	}
	outcomes := spindle.CompileAll(t.Context(), files, jobs)
	if err := outcomes[0].Err; err == nil || !strings.Contains(err.Error(), "missing.wgsl") {
		t.Errorf("a missing file gives %v", err)
	}
	if outcomes[1].Module == nil || !strings.Contains(outcomes[2].Translation.Text, "kernel") {
		t.Errorf("the outcomes are %+v", outcomes)
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := spindle.CompileAll(ctx, files, jobs)[1].Err; !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled job gives %v", err)
	}
	if spindle.CompileAll(t.Context(), nil, jobs)[1].Err == nil {
		t.Error("a job succeeds without a file system")
	}
}
