package spirv_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// everyOperand has each kind of operand. It need not be a valid module.
const everyOperand = `
OpCapability Shader
%set = OpExtInstImport "GLSL.std.450"
%other = OpExtInstImport "NonSemantic.Unknown"
OpEntryPoint GLCompute %f "a \"quoted\\ name
of two lines" %v
OpExecutionMode %f LocalSize 1 2 3
OpMemberDecorate %s 0 BuiltIn Position
%half = OpTypeFloat 16
%float = OpTypeFloat 32
%double = OpTypeFloat 64
%char = OpTypeInt 8 1
%long = OpTypeInt 64 1
%uint = OpTypeInt 32 0
%a = OpConstant %half 0.3333
%b = OpConstant %half -0x1.8p+16
%c = OpConstant %half 0x1p-24
%d = OpConstant %float 0.1
%e = OpConstant %float 0x1p+128
%g = OpConstant %float 0x1.0002p+128
%h = OpConstant %float -0x1p-149
%i = OpConstant %float -0.0
%j = OpConstant %double 0.1
%k = OpConstant %char -3
%l = OpConstant %long -5000000000
%m = OpConstant %uint 4294967295
%n = OpSpecConstantOp %uint CompositeExtract %m 1 2
%f = OpFunction %uint Inline|Pure %t
%x = OpExtInst %float %set FMix %d %d %d
%y = OpExtInst %float %other 7 %d
%z = OpImageSampleExplicitLod %float %v %d Grad|ConstOffset %d %d %m
%w = OpLoad %uint %v Volatile|Aligned 4
%p = OpPhi %uint %m %one %n %two
OpSwitch %l %one -1 %two 6000000000 %one
OpFunctionEnd`

func assemble(t testing.TB, text string) []byte {
	t.Helper()
	return testenv.Tool(t, []byte(text), "spirv-as", "--preserve-numeric-ids", "-o", "-")
}

func TestSpirvAsTakesTheTextBack(t *testing.T) {
	module := assemble(t, everyOperand)
	text, err := spirv.Disassemble(module)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(assemble(t, text), module) {
		t.Errorf("another module comes back from\n%s", text)
	}
	for word := range slices.Chunk(module, 4) {
		slices.Reverse(word)
	}
	if swapped, err := spirv.Disassemble(module); swapped != text {
		t.Errorf("the other byte order gives other text, or %v", err)
	}
}

func withHeader(words ...uint32) []byte {
	return testenv.Bytes(append([]uint32{spirv.Magic, uint32(spirv.V10), 0, 9, 0}, words...))
}

var damaged = map[string][]byte{
	"magic number":      []byte("text"),
	"cut short":         withHeader()[:10],
	"claims 9 words":    withHeader(9 << 16),
	"claims 0 words":    withHeader(0),
	"unknown opcode":    withHeader(1<<16 | 60000),
	"too few operands":  withHeader(1<<16 | uint32(spirv.OpTypeInt)),
	"too many operands": withHeader(2<<16|uint32(spirv.OpReturn), 1),
	"unknown Capabil":   withHeader(2<<16|uint32(spirv.OpCapability), 999999),
	"without an end":    withHeader(2<<16|uint32(spirv.OpExtension), 0x41414141),
}

func TestDamagedModules(t *testing.T) {
	for want, module := range damaged {
		if _, err := spirv.Disassemble(module); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error that says %q", err, want)
		}
	}
}

func FuzzDisassemble(f *testing.F) {
	for _, module := range damaged {
		f.Add(module)
	}
	f.Add(withHeader(3<<16|uint32(spirv.OpTypeFloat), 1, 16, 4<<16|uint32(spirv.OpConstant), 1, 2, 0x7c01))
	f.Fuzz(func(t *testing.T, module []byte) {
		if text, err := spirv.Disassemble(module); (text == "") == (err == nil) {
			t.Errorf("got %q and %v", text, err)
		}
	})
}
