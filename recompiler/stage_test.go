package recompiler_test

import (
	"reflect"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
	rc "github.com/spindle-gpu/spindle/recompiler"
)

func setAll(b *rc.Builder, name rc.Name, first int, values ...rc.Value) {
	for i, v := range values {
		b.SetOutput(rc.Attribute{Name: name, Component: first + i}, v)
	}
}

// cover is a vertex shader whose triangle covers the target. Location 0 goes from -1 to 1 across that.
func cover(state rc.State) *rc.Program {
	b := rc.New(rc.Config{Stage: rc.Vertex, State: state})
	side := func(bit uint32) rc.Value {
		index := b.Input(rc.Attribute{Name: rc.VertexIndex})
		isFar := b.Convert(rc.F32, b.Op(rc.Extract, index, b.Uint(bit), b.Uint(1)))
		return b.Op(rc.FMA, isFar, b.Float(rc.F32, 4), b.Float(rc.F32, -1))
	}
	corner := []rc.Value{side(0), side(1), b.Float(rc.F32, 0.5), b.Float(rc.F32, 1)}
	setAll(b, rc.Position, 0, corner...)
	setAll(b, rc.Generic, 0, corner...)
	return b.Finish()
}

// draw runs a fragment shader after cover. The function may add to the job.
func draw(t *testing.T, vertex rc.State, fragment *rc.Builder, text string, add func(*testenv.Job)) {
	t.Helper()
	eachForm(t, fragment.Finish(), func(t *testing.T, module *spindle.Module) {
		s := shadertest.ParseScript(t, text)
		s.DrawWith(words(t, cover(vertex)))
		s.Job().Vertex = "main"
		s.Job().Fragment = "main"
		if add != nil {
			add(s.Job())
		}
		s.Run(t, module.Words())
	})
}

func words(t *testing.T, program *rc.Program) []uint32 {
	t.Helper()
	return compile(t, program, spindle.Options{Target: spindle.Vulkan13}).Words()
}

func generic(b *rc.Builder, component int) rc.Value {
	return b.Input(rc.Attribute{Name: rc.Generic, Component: component})
}

// showing is a fragment shader whose colour is location 0.
func showing(state rc.State) *rc.Builder {
	b := rc.New(rc.Config{Stage: rc.Fragment, State: state})
	setAll(b, rc.Generic, 0, generic(b, 0), generic(b, 1), b.Input(rc.Attribute{Name: rc.Position, Component: 2}),
		generic(b, 0))
	return b
}

func TestPipelineState(t *testing.T) {
	const want = "// pixels: f32 -.5 -.5 .5 -.5  .5 -.5 .5 .5  -.5 .5 .5 -.5  .5 .5 .5 .5"
	draw(t, rc.State{}, showing(rc.State{}), want, nil)
	draw(t, rc.State{FlipY: true, DepthFromMinusOne: true},
		showing(rc.State{AlphaTest: &rc.AlphaTest{Greater: true, Reference: 0.25}}),
		"// pixels: f32 4*0  .5 .5 .75 .5  4*0  .5 -.5 .75 .5", nil)
}

func TestDerivativesOutliveDemotion(t *testing.T) {
	b := rc.New(rc.Config{Stage: rc.Fragment})
	x := generic(b, 0)
	y := generic(b, 1)
	b.When(b.Compare(rc.Less, x, b.Float(rc.F32, 0)), b.Demote)
	product := b.Op(rc.Mul, x, y)
	plane := b.Op(rc.Sub, x, b.Op(rc.Add, y, y))
	setAll(b, rc.Generic, 0, b.Op(rc.FineX, product), b.Op(rc.FineY, product), b.Op(rc.CoarseX, plane),
		b.Op(rc.CoarseY, plane))
	draw(t, rc.State{}, b, "// pixels: f32 4*0  -.5 .5 1 -2  4*0  .5 .5 1 -2", nil)
}

func TestPatches(t *testing.T) {
	b := rc.New(rc.Config{Stage: rc.TessControl, OutputVertices: 3})
	own := b.Input(rc.Attribute{Name: rc.InvocationID})
	one := b.Float(rc.F32, 1)
	for i := range 4 {
		setAll(b, rc.Generic, i, b.Input(rc.Attribute{Name: rc.Generic, Component: i, Vertex: own}))
	}
	setAll(b, rc.OuterLevel, 0, one, one, one)
	setAll(b, rc.InnerLevel, 0, one)
	// 3, which another invocation has written
	setAll(b, rc.Patch, 4, b.Output(rc.Attribute{Name: rc.Generic, Vertex: b.Uint(1)}))
	control := words(t, b.Finish())

	b = rc.New(rc.Config{Stage: rc.TessEval})
	for i := range 4 {
		sum := b.Float(rc.F32, 0)
		for vertex := range 3 {
			weight := b.Input(rc.Attribute{Name: rc.TessCoord, Component: vertex})
			corner := b.Input(rc.Attribute{Name: rc.Generic, Component: i, Vertex: b.Uint(uint32(vertex))})
			sum = b.Op(rc.FMA, weight, corner, sum)
		}
		setAll(b, rc.Position, i, sum)
		setAll(b, rc.Generic, i, b.Op(rc.Add, sum, b.Input(rc.Attribute{Name: rc.Patch, Component: 4})))
	}
	evaluation := words(t, b.Finish())
	const want = "// pixels: f32 2.5 2.5 .5 2.5  3.5 2.5 .5 3.5  2.5 3.5 .5 2.5  3.5 3.5 .5 3.5"
	draw(t, rc.State{}, showing(rc.State{}), want, func(job *testenv.Job) {
		job.Control = control
		job.Evaluation = evaluation
	})
}

func TestStreamsAndFeedback(t *testing.T) {
	b := rc.New(rc.Config{Stage: rc.Geometry, OutputVertices: 6, OutputTopology: rc.Points, State: rc.State{
		Streams: map[int]int{1: 1}, Feedback: []rc.Capture{{Location: 1, Components: 2, Stride: 8}},
	}})
	for vertex := range uint32(3) {
		of := func(component int) rc.Value {
			return b.Input(rc.Attribute{Name: rc.Generic, Component: component, Vertex: b.Uint(vertex)})
		}
		setAll(b, rc.Generic, 4, of(0), of(1))
		b.Emit(1)
		b.Cut(1)
	}
	setAll(b, rc.Generic, 0, b.Float(rc.F32, 0))
	geometry := words(t, b.Finish())
	draw(t, rc.State{}, showing(rc.State{}), "// pixels: f32 16*0\n// want 5: f32 -1 -1  3 -1  -1 3",
		func(job *testenv.Job) {
			job.Geometry = geometry
			job.Feedback = job.Resources[0]
			job.Resources = nil
		})
}

func TestBindingsCarryFromStageToStage(t *testing.T) {
	next := rc.Slot{Set: 1, Binding: 4}
	for i, stage := range []rc.Stage{rc.Vertex, rc.Fragment} {
		b := rc.New(rc.Config{Stage: stage, State: rc.State{FirstBinding: &next}})
		b.Load(rc.U32, rc.Resource{Kind: rc.UniformBuffer, Number: 1}, b.Uint(0)) // Nothing uses it.
		x := b.Load(rc.U32, rc.Resource{Kind: rc.UniformBuffer, Number: 9}, b.Uint(0))
		texel := b.Fetch(rc.Resource{Kind: rc.Texture, Number: 9}, at(x, b.Uint(0)))
		setAll(b, rc.Generic, 0, texel.Components[0])
		module := compile(t, b.Finish(), spindle.Options{Target: spindle.Vulkan11})
		first := uint32(4 + 2*i)
		want := rc.Layout{Next: rc.Slot{Set: 1, Binding: first + 2}, Bindings: []rc.Binding{
			{Description: rc.Description{Kind: rc.UniformBuffer, Number: 9}, Slot: rc.Slot{Set: 1, Binding: first}},
			{
				Description: rc.Description{Kind: rc.Texture, Number: 9, Shape: rc.Shape2D, Scalar: rc.Float},
				Slot:        rc.Slot{Set: 1, Binding: first + 1},
			},
		}}
		next = module.Layout().Next
		if !reflect.DeepEqual(module.Layout(), want) || module.Reflection().Bindings[1].Binding != int(first+1) {
			t.Errorf("%v: got %+v\nwant %+v", stage, module.Layout(), want)
		}
	}
}
