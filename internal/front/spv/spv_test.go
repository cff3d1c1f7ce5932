package spv_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// opening is a compute shader that stores f(i) at each index i, up to the first label of f. It spells its buffer as
// SPIR-V 1.0 does, and decorates it through a group.
const opening = `; Version: 1.0
OpCapability Shader
OpCapability Int64
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main" %id
OpExecutionMode %main LocalSize 1 1 1
OpName %scale "scale"
OpDecorate %id BuiltIn GlobalInvocationId
OpDecorate %list ArrayStride 4
OpDecorate %block BufferBlock
OpMemberDecorate %block 0 Offset 0
OpDecorate %scale SpecId 4
OpDecorate %group DescriptorSet 0
OpDecorate %group Binding 0
%group = OpDecorationGroup
OpGroupDecorate %group %buffer
%void = OpTypeVoid
%bool = OpTypeBool
%uint = OpTypeInt 32 0
%ulong = OpTypeInt 64 0
%uint3 = OpTypeVector %uint 3
%true = OpConstantTrue %bool
%u0 = OpConstant %uint 0
%u1 = OpConstant %uint 1
%u2 = OpConstant %uint 2
%u3 = OpConstant %uint 3
%u10 = OpConstant %uint 10
%u13 = OpConstant %uint 13
%scale = OpSpecConstant %uint 0
%factor = OpSpecConstantOp %uint IAdd %scale %u1
%undefined = OpUndef %uint
%triple = OpTypeArray %uint %u3
%one_two_three = OpConstantComposite %triple %u1 %u2 %u3
%list = OpTypeRuntimeArray %uint
%block = OpTypeStruct %list
%to_block = OpTypePointer Uniform %block
%to_stored = OpTypePointer Uniform %uint
%to_id = OpTypePointer Input %uint3
%to_triple = OpTypePointer Function %triple
%to_local = OpTypePointer Function %uint
%buffer = OpVariable %to_block Uniform
%id = OpVariable %to_id Input
%action = OpTypeFunction %void
%mapping = OpTypeFunction %uint %uint
%main = OpFunction %void None %action
%start = OpLabel
%ids = OpLoad %uint3 %id
%index = OpCompositeExtract %uint %ids 0
%result = OpFunctionCall %uint %f %index
%scaled = OpIMul %uint %result %factor
%slot = OpAccessChain %to_stored %buffer %u0 %index
OpStore %slot %scaled
OpReturn
OpFunctionEnd
%f = OpFunction %uint None %mapping
%x = OpFunctionParameter %uint
%entry = OpLabel
`

func moduleText(body string) string { return opening + body + "\nOpFunctionEnd\n" }

var identity = moduleText("OpReturnValue %x")

// expectation returns what a case's first line says after a word.
func expectation(c testenv.Case, word string) string {
	first, _, _ := strings.Cut(c.Text, "\n")
	return strings.TrimPrefix(first, "; "+word+" ")
}

func assemble(t testing.TB, text string) []uint32 {
	t.Helper()
	assembly, err := spirv.Assemble(text, spirv.StatedVersion(text))
	if err != nil {
		t.Fatalf("%v, at %q", err, text[err.Start:err.End])
	}
	return assembly.Words
}

func compile(t testing.TB, data []byte, options spindle.Options) *spindle.Module {
	t.Helper()
	return gputest.Compile(t, "a.spv", string(data), options)
}

func listing(t testing.TB, module *spindle.Module) string {
	t.Helper()
	text, err := spindle.Disassemble("a.spv", module.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func wantResults(t *testing.T, module *spindle.Module, want string) {
	t.Helper()
	results := make([]uint32, 6)
	if err := gputest.Device(t).Dispatch(module, [3]int{len(results), 1, 1}, gpu.Buffer(0, 0, results)); err != nil {
		t.Fatal(err)
	}
	if got := strings.Trim(fmt.Sprint(results), "[]"); got != want {
		t.Errorf("got %s, want %s, from\n%s", got, want, listing(t, module))
	}
}

func wantError(t *testing.T, data []byte, options spindle.Options, kind spindle.ErrorKind, text string) {
	t.Helper()
	_, err := spindle.Compile("a.spv", data, options)
	if e, ok := errors.AsType[*spindle.Error](err); !ok || e.Kind != kind || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want an error of kind %d with %q", err, kind, text)
	}
}

func TestOddControlFlowKeepsItsResults(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/flow.spvasm") {
		t.Run(c.Name, func(t *testing.T) {
			input := spirv.Bytes(assemble(t, moduleText(c.Text)))
			if !testing.Short() {
				input = testenv.Tool(t, []byte(moduleText(c.Text)), "spirv-as", "-o", "-", "--target-env", "vulkan1.0")
				testenv.Tool(t, input, "spirv-val", "--target-env", "vulkan1.0")
			}
			optimized := spindle.Options{Target: spindle.Vulkan12, Optimize: true}
			for _, options := range []spindle.Options{{Target: spindle.Vulkan10}, optimized} {
				module := compile(t, input, options)
				testenv.Validate(t, module.Words(), string(options.Target))
				wantResults(t, module, expectation(c, "want"))
			}
		})
	}
}

func TestOddControlFlowKeepsItsResultsAsText(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/flow.spvasm") {
		t.Run(c.Name, func(t *testing.T) {
			output := spindle.Output{Language: spindle.GLSL}
			text, err := spindle.Translate("a.spvasm", []byte(moduleText(c.Text)), output, spindle.Options{})
			if err != nil {
				t.Fatal(err)
			}
			wantResults(t, gputest.Compile(t, "a.comp", text.Text, spindle.Options{}), expectation(c, "want"))
		})
	}
}

func TestInvalidCodeIsRefused(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/invalid.spvasm") {
		t.Run(c.Name, func(t *testing.T) {
			input := spirv.Bytes(assemble(t, moduleText(c.Text)))
			wantError(t, input, spindle.Options{}, spindle.InvalidShader, expectation(c, "error"))
			wantError(t, input, spindle.Options{}, spindle.InvalidShader, "error: word ")
		})
	}
}

func TestEitherByteOrderAndTextGiveOneModule(t *testing.T) {
	input := spirv.Bytes(assemble(t, identity))
	want := compile(t, input, spindle.Options{}).Words()
	if version := spirv.Version(want[1]); version != spirv.V10 {
		t.Errorf("without a target the version is %v, and not the input's", version)
	}
	for word := range slices.Chunk(input, 4) {
		slices.Reverse(word)
	}
	if !slices.Equal(compile(t, input, spindle.Options{}).Words(), want) {
		t.Error("a big-endian module gives other words")
	}
	if !slices.Equal(gputest.Compile(t, "a.spvasm", identity, spindle.Options{}).Words(), want) {
		t.Error("assembly text gives other words")
	}
}

func TestOverrides(t *testing.T) {
	input := spirv.Bytes(assemble(t, identity))
	for _, key := range []string{"scale", "4"} {
		module := compile(t, input, spindle.Options{Overrides: map[string]string{key: "2"}})
		if strings.Contains(listing(t, module), "OpSpecConstant") {
			t.Errorf("a specialization constant is left after %s is given", key)
		}
		wantResults(t, module, "0 3 6 9 12 15")
	}
	wantError(t, input, spindle.Options{Overrides: map[string]string{"5": "2"}}, spindle.InvalidShader, "no such")
	wantError(t, input, spindle.Options{Overrides: map[string]string{"4": "-1"}}, spindle.InvalidShader, "does not fit")
}

func TestEntryPointsThatShareAFunction(t *testing.T) {
	const second = `OpEntryPoint GLCompute %main "other" %id `
	text := strings.Replace(identity, "OpExecutionMode", second+"OpExecutionMode", 1)
	input := spirv.Bytes(assemble(t, text))
	both := compile(t, input, spindle.Options{})
	testenv.Validate(t, both.Words(), "vulkan1.0")
	if got := len(both.Reflection().EntryPoints); got != 2 {
		t.Errorf("got %d entry points, want 2", got)
	}
	chosen := compile(t, input, spindle.Options{Entry: "other"}).Reflection().EntryPoints
	if len(chosen) != 1 || chosen[0].Name != "other" {
		t.Errorf("got %v, want only other", chosen)
	}
}

func TestASelectOfArraysIsLowered(t *testing.T) {
	const body = `%c = OpULessThan %bool %x %u2
		%other = OpCompositeConstruct %triple %x %x %u10
		%chosen = OpSelect %triple %c %one_two_three %other
		%r = OpCompositeExtract %uint %chosen 2
		OpReturnValue %r`
	text := strings.NewReplacer("Version: 1.0", "Version: 1.4", "BufferBlock", "Block", "Uniform", "StorageBuffer",
		`"main" %id`, `"main" %id %buffer`).Replace(moduleText(body))
	module := compile(t, spirv.Bytes(assemble(t, text)), spindle.Options{Target: spindle.Vulkan10})
	testenv.Validate(t, module.Words(), "vulkan1.0")
	wantResults(t, module, "3 3 10 10 10 10")
}

func TestWhatCannotBeKeptIsRefusedByName(t *testing.T) {
	kernel := strings.Replace(identity, "OpCapability Shader", "OpCapability Kernel", 1)
	wantError(t, spirv.Bytes(assemble(t, kernel)), spindle.Options{}, spindle.Unsupported, "OpenCL kernel")

	text := moduleText("%note = OpExtInst %void %set 7 %x\nOpReturnValue %x")
	text = strings.Replace(text, "OpMemoryModel", "%set = OpExtInstImport \"NonSemantic.Mine\"\nOpMemoryModel", 1)
	wantError(t, spirv.Bytes(assemble(t, text)), spindle.Options{}, spindle.Unsupported, "7 of 'NonSemantic.Mine'")
}

func TestAMessageAboutTextHasItsLine(t *testing.T) {
	line := strings.Count(opening, "\n") + 1
	for _, body := range []string{"%r = OpIAdd %uint %x 1", "%r = OpIAdd %uint %x %true"} {
		_, err := spindle.Compile("a.spvasm", []byte(moduleText(body+"\nOpReturnValue %r")), spindle.Options{})
		if want := fmt.Sprintf("a.spvasm:%d:", line); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want an error at %s", body, err, want)
		}
	}
}

func TestTheAssemblerAgreesWithSPIRVTools(t *testing.T) {
	const text = `OpSource GLSL 450 %9 "a \"quoted\" ; \\ text"
		%1 = OpTypeFloat 16
		%2 = OpTypeFloat 32
		%3 = OpTypeFloat 64
		%4 = OpTypeInt 16 1
		%5 = OpExtInstImport "GLSL.std.450"
		%10 = OpConstant %1 -0x1.8p+16 ; a NaN
		%11 = OpConstant %1 0.25
		%12 = OpConstant %2 0x1p+128
		%13 = OpConstant %2 0x1p-149
		%14 = OpConstant %3 -0.1
		%15 = OpConstant %4 -2
		%16 = OpExtInst %2 %5 Sqrt %12
		%17 = OpLoad %2 %16 Aligned|MakePointerVisible 4 %15
		OpSwitch %15 %9 -1 %9`
	want := testenv.Tool(t, []byte(text), "spirv-as", "-o", "-", "--preserve-numeric-ids")
	const header = 20
	if got := spirv.Bytes(assemble(t, text)); !slices.Equal(got[header:], want[header:]) {
		t.Errorf("got\n%x\nwant\n%x", got[header:], want[header:])
	}
}

func TestLayoutsAreChecked(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"Offset 0", "Offset 2", "no multiple of the size of its scalars"},
		{"ArrayStride 4", "ArrayStride 2", "overlap"},
		{"OpDecorate %list ArrayStride 4", "", "lacks an offset or a stride"},
		{"BuiltIn GlobalInvocationId", "Component 2", "does not fit a location"},
	} {
		input := spirv.Bytes(assemble(t, strings.Replace(identity, c.from, c.to, 1)))
		wantError(t, input, spindle.Options{}, spindle.InvalidShader, c.want)
	}
}

func TestAProfileNamesTheWordThatNeedsACapability(t *testing.T) {
	words := assemble(t, moduleText("%wide = OpUConvert %ulong %x\nOpReturnValue %x"))
	at := slices.Index(words, 4<<16|uint32(spirv.OpUConvert))
	options := spindle.Options{Profile: spindle.Profile{Disabled: []string{"Int64"}}}
	wantError(t, spirv.Bytes(words), options, spindle.Unsupported, fmt.Sprintf("word %d: this needs", at))
}

func TestALongVectorIsRefusedInText(t *testing.T) {
	const body = `%v = OpCompositeConstruct %five %x %x %x %x %x
		%less = OpULessThan %truths %v %v
		%first = OpCompositeExtract %bool %less 0
		%r = OpSelect %uint %first %u1 %u2
		OpReturnValue %r`
	text := strings.NewReplacer("OpCapability Int64", "OpCapability LongVectorEXT",
		"%true =", "%five = OpTypeVector %uint 5 %truths = OpTypeVector %bool 5 %true =").Replace(moduleText(body))
	output := spindle.Output{Language: spindle.GLSL}
	_, err := spindle.Translate("a.spvasm", []byte(text), output, spindle.Options{})
	if err == nil || !strings.Contains(err.Error(), "VectorIdEXT cannot be expressed") {
		t.Errorf("got %v, want a refusal", err)
	}
}

func TestAnInputHasALimitedSize(t *testing.T) {
	const input = `%many = OpConstant %uint 70000 %long = OpTypeArray %uint %many %wide = OpTypeStruct %long
		%to_wide = OpTypePointer Input %wide %input = OpVariable %to_wide Input `
	words := assemble(t, strings.Replace(identity, "%action =", input+"%action =", 1))
	wantError(t, spirv.Bytes(words), spindle.Options{}, spindle.InvalidShader, "limit of 32767 scalars")
}
