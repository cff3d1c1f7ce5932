package hlsl_test

import (
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
	"github.com/spindle-gpu/spindle/internal/test/texttest"
)

// glslang turns the text into SPIR-V, so that it can be run. Where it departs from Direct3D, the text or the module is
// mended here.

var (
	location  = regexp.MustCompile(`(?m)^( +)(.* : TEXCOORD(\d+);)$`)
	rawSize   = regexp.MustCompile(`\.GetDimensions\((size\w*)\);`)
	entryName = regexp.MustCompile(`(?m)^\w+ main\(`)
)

func entryOf(shader texttest.Shader) string {
	if entryName.MatchString(shader.Text) {
		return "main"
	}
	return shader.Entry
}

// compile returns the module that glslang makes of a text. If DXC is installed, it must take the text too.
func compile(t testing.TB, shader texttest.Shader) []uint32 {
	t.Helper()
	checkWithDXC(t, shader)
	translation := *shader.Translation
	translation.Text = location.ReplaceAllString(translation.Text, "$1[[vk::location($3)]] $2")
	translation.Text = rawSize.ReplaceAllString(translation.Text, "$0 $1 *= 4u;") // It gives words, not bytes.
	shader.Translation = &translation
	flags := []string{"-D", "-e", entryOf(shader), "--hlsl-dx-position-w", "--hlsl-enable-16bit-types"}
	module := texttest.Glslang(t, shader, flags...)
	mendModule(module)
	return module
}

// mendModule makes remainders truncate and prefix operations exclusive.
func mendModule(module []uint32) {
	const header = 5
	for rest := module[header:]; len(rest) > 0; rest = rest[rest[0]>>16:] {
		switch op := spirv.Op(rest[0] & 0xffff); op {
		case spirv.OpSMod:
			rest[0] ^= uint32(op ^ spirv.OpSRem)
		case spirv.OpFMod:
			rest[0] ^= uint32(op ^ spirv.OpFRem)
		case spirv.OpGroupNonUniformIAdd, spirv.OpGroupNonUniformFAdd,
			spirv.OpGroupNonUniformIMul, spirv.OpGroupNonUniformFMul:
			if spirv.GroupOperation(rest[4]) == spirv.GroupOperationInclusiveScan {
				rest[4] = uint32(spirv.GroupOperationExclusiveScan)
			}
		}
	}
}

// read compiles a text, and gives its script the buffers that stand for push constants and the count of workgroups.
func read(t testing.TB, shader texttest.Shader) (module []uint32, entry string) {
	t.Helper()
	job := shader.Script.Job()
	for _, b := range shader.Slots {
		buffer := &testenv.Resource{Binding: uint32(b.To.Binding), Kind: run.UniformBuffer, Data: make([]byte, 256)}
		switch b.Kind {
		case spindle.PushConstantBuffer:
			copy(buffer.Data, job.Push)
		case spindle.DrawParameters:
			for i, count := range job.Groups {
				binary.LittleEndian.PutUint32(buffer.Data[4*i:], count)
			}
		default:
			continue
		}
		job.Resources = append(job.Resources, buffer)
	}
	return compile(t, shader), entryOf(shader)
}

// checkWithDXC has Microsoft's compiler make DXIL of a text, if it is on the PATH.
func checkWithDXC(t testing.TB, shader texttest.Shader) {
	t.Helper()
	dxc, err := exec.LookPath("dxc")
	if err != nil {
		return
	}
	profile := map[spindle.Stage]string{
		spindle.Vertex: "vs", spindle.TessControl: "hs", spindle.TessEval: "ds", spindle.Geometry: "gs",
		spindle.Fragment: "ps", spindle.Compute: "cs", "": "cs",
	}[shader.Stage]
	file := filepath.Join(t.TempDir(), "shader.hlsl")
	if err := os.WriteFile(file, []byte(shader.Text), 0o600); err != nil {
		t.Fatal(err)
	}
	args := []string{"-T", profile + "_6_8", "-E", entryOf(shader), "-Fo", file + ".dxil", file}
	if strings.Contains(shader.Text, "half") {
		args = append(args, "-enable-16bit-types")
	}
	if output, err := exec.CommandContext(t.Context(), dxc, args...).CombinedOutput(); err != nil {
		t.Errorf("dxc: %v\n%s\n%s", err, output, shader.Text)
	}
}
