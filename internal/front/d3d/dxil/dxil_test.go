package dxil_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
	"github.com/spindle-gpu/spindle/internal/test/d3dtest"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
	"github.com/spindle-gpu/spindle/internal/test/sametest"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

const cases = "testdata/*.txt"

func TestCases(t *testing.T) { d3dtest.Run(t, cases, assemble) }

func TestDamage(t *testing.T) { d3dtest.Damage(t, d3dtest.Containers(t, cases, assemble)) }

func TestTruncation(t *testing.T) { d3dtest.Truncate(t, d3dtest.Containers(t, cases, assemble)[0]) }

func TestSameOutcomes(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the compiler for other platforms")
	}
	sametest.Check(t, sametest.Named("a.cso", d3dtest.Containers(t, cases, assemble)...))
}

func FuzzTranslate(f *testing.F) { d3dtest.Fuzz(f, d3dtest.Containers(f, cases, assemble)) }

func TestListing(t *testing.T) {
	got, err := spindle.Disassemble("listing", assemble(d3dtest.Programs(testenv.Read(t, "testdata/listing.asm"))[0]))
	if err != nil {
		t.Fatal(err)
	}
	testenv.Golden(t, "testdata/listing.golden", got)
}

func TestLibraryEntryPoints(t *testing.T) {
	container := assemble([]string{
		"lib_6_3", "entry @first stage, 7", "entry @second stage, 11",
		"define void @first", "ret", "define void @second", "ret",
	})
	for want, o := range map[string]spindle.Options{
		"first raygen second miss ": {},
		"second miss ":              {Stage: spindle.Miss},
		"first raygen ":             {Entry: "first"},
	} {
		o.Target = spindle.Vulkan13
		m, err := d3dtest.Compile(t, container, o)
		d3dtest.Valid(t, m, err, o.Target)
		got := ""
		for _, e := range m.Reflection().EntryPoints {
			got += fmt.Sprint(e.Name, " ", e.Stage, " ")
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	_, err := d3dtest.Compile(t, container, spindle.Options{Entry: "third"})
	d3dtest.Expect(t, err, spindle.InvalidShader, "no entry point of the name and stage")
}

func TestWaveSize(t *testing.T) {
	sizes := map[string][2]int{"11, {32}": {32, 32}, "23, {32, 64, 0}": {32, 64}, "23, {32, 0, 0}": {32, 32}}
	for tag, want := range sizes {
		container := assemble([]string{"cs_6_8", "entry @main threads, {64, 1, 1}, " + tag, "ret"})
		m, err := d3dtest.Compile(t, container, spindle.Options{})
		d3dtest.Valid(t, m, err, spindle.Vulkan11)
		if got := m.Reflection().EntryPoints[0].SubgroupSizes; got != want {
			t.Errorf("with the tag %s, got the sizes %v", tag, got)
		}
		if len(m.Warnings()) != 1 ||
			!strings.Contains(fmt.Sprint(m.Warnings()[0].Notes), "requiredSubgroupSize of 32") {
			t.Errorf("with the tag %s, there is no warning", tag)
		}
	}
}

func TestRunningWithAWaveSize(t *testing.T) {
	container := assemble([]string{"cs_6_8", "entry @main threads, {1, 1, 1}, 11, {1024}", "ret"})
	m, err := d3dtest.Compile(t, container, spindle.Options{})
	d3dtest.Valid(t, m, err, spindle.Vulkan11)
	err = gputest.Device(t).Dispatch(m, [3]int{1, 1, 1})
	if err == nil || !strings.Contains(err.Error(), "needs subgroups of 1024 to 1024") {
		t.Errorf("got %v", err)
	}
}

// TestRunningOutOfRange reads past the end of a buffer, which must give 0.
func TestRunningOutOfRange(t *testing.T) {
	m, err := d3dtest.Compile(t, assemble([]string{"%x = get i32 64", "put %x"}), spindle.Options{})
	d3dtest.Valid(t, m, err, spindle.Vulkan11)
	got := []uint32{7}
	err = gputest.Device(t).Dispatch(m, [3]int{1, 1, 1}, gpu.Buffer(0, 0, got), gpu.Buffer(0, 1, []uint32{5}))
	if err != nil || got[0] != 0 {
		t.Errorf("got %v and %v", got, err)
	}
}
func TestVariableOffsets(t *testing.T) {
	container := assemble([]string{
		"srv 1 2 1 texture2d, 0, {0, float}", "sampler 0 3 1 0", "%n = get i32 0",
		"%t = CreateHandle handle i8 0, 1, 2, false", "%s = CreateHandle handle i8 3, 0, 3, false",
		"%v = SampleLevel {f32, f32, f32, f32, i32} %t, %s, 0.5, 0.5, f32 undef, f32 undef, %n, %n, undef, 0.0",
	})
	for hasFeature, want := range map[bool]int{false: 256, true: 1} {
		o := spindle.Options{Direct3D: spindle.Direct3DOptions{VariableOffsets: hasFeature}}
		m, err := d3dtest.Compile(t, container, o)
		if err != nil {
			t.Fatal(err)
		}
		listing, _ := spindle.Disassemble("case", m.Bytes())
		if got := strings.Count(listing, "OpImageSample"); got != want {
			t.Errorf("with variableOffsets %v, the module samples %d times, not %d", hasFeature, got, want)
		}
	}
}

// TestRandomGraphs runs graphs of any shape, in which each block hashes its number into a phi and branches on that.
func TestRandomGraphs(t *testing.T) {
	const blocks, steps = 7, 40
	graphs := uint64(12)
	if testing.Short() {
		graphs = 2
	}
	for seed := range graphs {
		random := rand.New(rand.NewPCG(seed, 0))
		var targets [blocks][3]int
		hashes := [blocks]string{"%seed start"}
		counts := [blocks]string{"0 start"}
		var last string
		for b := range targets {
			targets[b] = [3]int(random.Perm(blocks))
			for _, to := range targets[b] {
				hashes[to] += fmt.Sprintf(" %%h%d on%d", b, b)
				counts[to] += fmt.Sprintf(" %%n%d on%d", b, b)
			}
			last += fmt.Sprintf(" %%h%d b%d", b, b)
		}
		text := "start:\n%seed = get i32 0\nbr b0\n"
		for b, to := range targets {
			text += strings.ReplaceAll(fmt.Sprintf(`b#:
				%%hash# = phi i32 %s
				%%count# = phi i32 %s
				%%m# = mul i32 %%hash#, 31
				%%h# = add i32 %%m#, #
				%%n# = add i32 %%count#, 1
				%%done# = cmp eq i1 %%n#, %d
				br end, on#, %%done#
				on#:
				%%way# = urem i32 %%h#, 3
				switch %%way#, b%d, 1, b%d, 2, b%d
				`, hashes[b], counts[b], steps, to[0], to[1], to[2]), "#", fmt.Sprint(b))
		}
		text += "end:\n%result = phi i32" + last + "\nput %result"
		hash := uint32(seed)
		b := 0
		for range steps {
			hash = 31*hash + uint32(b)
			b = targets[b][hash%3]
		}
		m, err := d3dtest.Compile(t, assemble(d3dtest.Programs(text)[0]), spindle.Options{Optimize: seed%2 == 0})
		script := shadertest.ParseScript(t, fmt.Sprintf("// storage 1: %d\n// want 0: %d", seed, hash))
		script.Run(t, d3dtest.Valid(t, m, err, spindle.Vulkan11))
	}
}

func TestLimits(t *testing.T) {
	if testing.Short() {
		t.Skip("the programs are large")
	}
	chain := []string{"%p0 = alloca i32*"}
	for i := range 300 {
		chain = append(chain, fmt.Sprintf("%%p%d = bitcast i32* %%p%d", i+1, i))
	}
	var library []string
	views := []string{"%slot = CreateHandleFromHeap handle 0, false, false"}
	for i := range 1025 {
		views = append(views, fmt.Sprintf("%%v%d = AnnotateHandle handle %%slot, {i32, i32} (12, %d)", i, 4+4*i))
	}
	for i := range 1<<14 + 2 {
		library = append(library, fmt.Sprintf("!entries {@main, \"e%d\", null, null, {stage, 7}}", i))
	}
	deepArray := strings.Repeat("[1 x ", 65) + "i32" + strings.Repeat("]", 65)
	offsets := []string{
		"srv 1 2 1 4, 0, {0, float}", "sampler 0 3 1 0", "%n = get i32 0",
		"%t = CreateHandle handle i8 0, 1, 2, false", "%s = CreateHandle handle i8 3, 0, 3, false",
	}
	for i := range 65 { // Each has 4,096 cases, in a 3D texture.
		const sample = "SampleLevel {f32, f32, f32, f32, i32} %t, %s, 0.5, 0.5, 0.5, f32 undef, %n, %n, %n, 0.0"
		offsets = append(offsets, fmt.Sprintf("%%v%d = %s", i, sample))
	}
	for want, lines := range map[string][]string{
		"the limit of 262144 cases":              offsets,
		"nest deeper than the limit of 64":       {"%p = alloca " + deepArray + "*"},
		"the limit of 16777216 scalars":          {"%p = alloca [5000 x [5000 x i32]]*"},
		"the limit of 256 steps":                 append(chain, "%x = atomicrmw i32 %p300, 1, 1"),
		"the limit of 1024 kinds":                views,
		"the limit of 16777216 values and instr": slices.Concat([]string{"lib_6_3"}, library[:4200], []string{"ret"}),
		"the limit of 16384 entry points":        slices.Concat([]string{"lib_6_3"}, library, []string{"ret"}),
	} {
		_, err := spindle.Compile("limit", assemble(lines), spindle.Options{Target: spindle.Vulkan13})
		d3dtest.Expect(t, err, spindle.InvalidShader, want)
	}
}

// TestAbbreviationBomb has records of four bits that each stand for 64 numbers.
func TestAbbreviationBomb(t *testing.T) {
	var s bitstream
	s.fixed(0xdec04342, 32)
	s.block(8, func() {
		s.fixed(2, 4)
		s.variable(64, 5)
		for range 64 {
			s.fixed(1|99<<1, 9)
		}
		for range 1<<19 + 1 {
			s.fixed(4, 4)
		}
	})
	_, err := spindle.Compile("bomb", container("cs_6_0", s.data), spindle.Options{})
	d3dtest.Expect(t, err, spindle.InvalidShader, "the limit of 33554432 numbers")
}
