package pass

import (
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// Each case's name starts with its target.
func TestLegalize(t *testing.T) {
	var text strings.Builder
	for _, c := range testenv.Cases(t, "testdata/legalize.ir") {
		heading := strings.TrimPrefix(c.Name, "legalize/")
		name, _, _ := strings.Cut(heading, ":")
		target, _ := spirv.TargetNamed(name)
		m, err := ir.Parse(c.Text)
		if err == nil {
			Legalize(m, target, nil)
			err = m.Verify()
		}
		if err != nil {
			t.Fatalf("%s: %v", c.Name, err)
		}
		text.WriteString("//// " + heading + "\n" + m.String())
	}
	testenv.Golden(t, "testdata/legalize.golden", text.String())
}

func TestInferResourceUse(t *testing.T) {
	m, err := ir.Parse(`
		%image = TypeImage f32 1 0 0 0 1 0
		%sampler = TypeSampler
		%both = TypeSampledImage %image
		%counts = TypeArray u32 u32(4) 0
		%inner = TypeStruct u32 %counts
		%outer = TypeStruct %inner
		%shadow = Variable ptr(UniformConstant,%image) @name="shadow"
		%color = Variable ptr(UniformConstant,%image) @name="color"
		%compare = Variable ptr(UniformConstant,%sampler) @name="compare"
		%nested = Variable ptr(Workgroup,%outer) @name="nested"
		%bare = Variable ptr(Workgroup,%counts) @name="bare"
		%at = Undef f32x2
		%lookup = Function f32
		  %texture = FunctionParameter ptr(UniformConstant,%image)
		  %1 = Load %image %texture
		  %2 = Load %sampler %compare
		  %3 = SampledImage %both %1 %2
		  %4 = ImageSampleDrefImplicitLod f32 %3 %at f32(0.5)
		  ReturnValue %4
		FunctionEnd
		%main = Function void
		  %5 = FunctionCall f32 %lookup %shadow
		  %6 = Load %image %color
		  %7 = AccessChain ptr(Workgroup,%counts) %nested u32(0) u32(1)
		  %8 = AccessChain ptr(Workgroup,u32) %7 u32(2)
		  %9 = AtomicIAdd u32 %8 u32(2) u32(0) u32(1)
		  %10 = AccessChain ptr(Workgroup,u32) %bare u32(2)
		  %11 = AtomicLoad u32 %10 u32(2) u32(0)
		  Return
		FunctionEnd`)
	if err != nil {
		t.Fatal(err)
	}
	InferResourceUse(m)
	InferResourceUse(m) // What is known is not added again.
	for _, want := range []string{
		`@DepthTexture @name="shadow"`, `@ComparisonSampler @name="compare"`, `@Atomic @name="bare"`, " @1.Atomic\n",
	} {
		if !strings.Contains(m.String(), want) {
			t.Errorf("no %s in\n%v", want, m)
		}
	}
	if len(m.Decorations) != 4 {
		t.Errorf("there are other decorations in\n%v", m)
	}
}
