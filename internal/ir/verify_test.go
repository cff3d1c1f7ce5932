package ir_test

import (
	"strings"
	"testing"
)

// operands declares a value of each kind for the instructions under test.
const operands = `
%image = TypeImage f32 1 0 0 0 1 0
%storage = TypeImage u32 1 0 1 0 2 33
%sampled = TypeSampledImage %image
%mat2x3 = TypeMatrix f32x3 2
%mat3x3 = TypeMatrix f32x3 3
%pair = TypeStruct u32 f32
%other = TypeStruct u32 u32
%tile = TypeCooperativeMatrixNV f16 u32(3) u32(8) u32(8)
%cell = Variable ptr(Workgroup,u32)
%i = Undef %image
%w = Undef %storage
%s = Undef %sampled
%m = Undef %mat2x3
%p = Undef %pair
%f2 = Undef f32x2
%f3 = Undef f32x3
%u2 = Undef u32x2
%u3 = Undef u32x3
%u4 = Undef u32x4
%b2 = Undef boolx2
%main = Function void
`

// Each row has an instruction that is well typed, and then some that differ from it in one way.
func TestIllTypedInstructions(t *testing.T) {
	for _, row := range [][]string{
		{"GLSLSin f32 f32(1)", "GLSLSin u32 u32(1)", "GLSLSin f32x2 f32(1)"},
		{"IAdd i32 u32(1) i32(1)", "IAdd i32 u16(1) i32(1)", "IAdd u32x2 %u2 u32(1)", "IAdd f32 f32(1) f32(1)"},
		{"IEqual boolx2 %u2 %u2", "IEqual bool %u2 %u2", "IEqual boolx2 %f2 %f2"},
		{"Select f32x2 %b2 %f2 %f2", "Select f32x3 %b2 %f3 %f3", "Select f32x2 %u2 %f2 %f2"},
		{"Dot f32 %f3 %f3", "Dot f32 %f3 %f2", "Dot f16 %f3 %f3"},
		{"GLSLCross f32x3 %f3 %f3", "GLSLCross f32x2 %f2 %f2"},
		{"Bitcast u64 %f2", "Bitcast u32 %f2", "Bitcast u32 true"},
		{"UConvert u16 i32(1)", "UConvert i16 i32(1)", "UConvert u16 f32(1)"},
		{"VectorShuffle f32x2 %f2 %f3 4 0", "VectorShuffle f32x2 %f2 %f3 5 0", "VectorShuffle f32x2 %f2 %u3 1 0"},
		{"CompositeInsert %pair f32(1) %p 1", "CompositeInsert %pair f32(1) %p 0", "CompositeInsert %pair f32(1) %p 2"},
		{"CompositeConstruct %tile f16(1)", "CompositeConstruct %tile f32(1)"},
		{"CopyLogical %pair %p", "CopyLogical %other %p"},
		{"MatrixTimesVector f32x3 %m %f2", "MatrixTimesVector f32x3 %m %f3", "MatrixTimesVector f32x2 %m %f2"},
		{"VectorTimesMatrix f32x2 %f3 %m", "VectorTimesMatrix f32x3 %f2 %m"},
		{"OuterProduct %mat2x3 %f3 %f2", "OuterProduct %mat2x3 %f2 %f3", "GLSLMatrixInverse %mat3x3 %m"},
		{"AtomicIAdd u32 %cell u32(2) u32(0) u32(1)", "AtomicIAdd i32 %cell u32(2) u32(0) i32(1)"},
		{"GroupNonUniformBallot u32x4 u32(3) true", "GroupNonUniformBallot u32 u32(3) true"},
		{
			"ImageSampleExplicitLod f32x4 %s %f2 2 f32(0)", "ImageSampleExplicitLod f32x4 %i %f2 2 f32(0)",
			"ImageSampleExplicitLod f32x4 %s %u2 2 f32(0)", "ImageSampleExplicitLod f32x4 %s %f2 2 u32(0)",
			"ImageSampleExplicitLod u32x4 %s %f2 2 f32(0)", "ImageSampleImplicitLod f32x4 %s %f2 2 f32(0)",
		},
		{"ImageRead u32x4 %w %u3", "ImageRead u32x4 %w %u2", "ImageFetch u32x4 %w %u3"},
		{"Remainder u32x2 %u2 %u2", "Remainder f32 f32(1) f32(1)", "Remainder u32 u32(1)"},
		{"PackBytes u32 %u4", "PackBytes u32 %u3"},
	} {
		for i, instruction := range row {
			_, err := parseAndVerify(operands + "%x = " + instruction + "\nReturn\nFunctionEnd")
			switch {
			case i == 0 && err != nil:
				t.Errorf("%s is refused: %v", instruction, err)
			case i > 0 && (err == nil || !strings.Contains(err.Error(), "instruction 0")):
				t.Errorf("%s is not refused by the verifier: %v", instruction, err)
			}
		}
	}
}
