package feature

import (
	"reflect"
	"slices"
	"testing"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

func TestEachExtensionIsFoundByItsName(t *testing.T) {
	for extension := None + 1; extension < extensionsEnd; extension++ {
		if got := ExtensionNamed(extension.Name()); got != extension {
			t.Errorf("%s is not found; the names must be in order", extension.Name())
		}
	}
	for _, name := range []string{"GL_", "EXT_ray_query", "GL_EXT_no_such_thing", "GL_OES_frag_depth"} {
		if got := ExtensionNamed(name); got != None {
			t.Errorf("%s is taken for %s", name, got.Name())
		}
	}
}

func TestEachRowAsksForSomething(t *testing.T) {
	for f := extensionsEnd; f < featuresEnd; f++ {
		r := table[f]
		if reflect.DeepEqual(r, row{What: r.What}) {
			t.Errorf("feature %d has no needs", f-extensionsEnd)
		}
		if slices.ContainsFunc(r.Extensions, func(e Feature) bool { return e == None || e >= extensionsEnd }) {
			t.Errorf("feature %d lists what is no extension", f-extensionsEnd)
		}
	}
}

func TestVerdictsAndReasons(t *testing.T) {
	vertex := Dialect{Version: 400, Stage: spirv.Vertex, API: Vulkan}
	fragmentES := Dialect{Version: 310, ES: true, Stage: spirv.Fragment, API: Vulkan}
	for _, c := range []struct {
		name    string
		dialect Dialect
		feature Feature
		want    *Lack // nil if the dialect has the feature
	}{
		{"the very version", vertex, TextureGather, nil},
		{"a version of ES", fragmentES, EmptyDeclaration, nil},
		{"a stage's own", fragmentES, Derivative, nil},
		{"an old version", vertex, EmptyDeclaration, &Lack{Remedies: []string{"#version 460"}}},
		{"another stage", vertex, Derivative, &Lack{InStage: true}},
		{"the second need", vertex, TextureQueryLod, &Lack{InStage: true}},
		{"the other profile", fragmentES, InterpolatedMember, &Lack{}},
		{"another API", vertex, LooseUniform, &Lack{
			InAPI: true, Remedies: []string{"a target of opengl", "the relaxed rules"},
		}},
		{"a version or an extension", fragmentES, ImageAtomic, &Lack{
			Remedies: []string{"#version 320 es", "the extension GL_OES_shader_image_atomic"},
		}},
		{"an extension", vertex, EXT_abort, &Lack{
			Remedies: []string{"the extension GL_EXT_abort"}, Extension: EXT_abort,
		}},
	} {
		if has := c.dialect.Has(c.feature); has != (c.want == nil) {
			t.Errorf("%s: Has is %v", c.name, has)
		} else if !has && !reflect.DeepEqual(c.dialect.Explain(c.feature), *c.want) {
			t.Errorf("%s: got %+v, want %+v", c.name, c.dialect.Explain(c.feature), *c.want)
		}
	}
}

func TestDirectives(t *testing.T) {
	var d Dialect
	for _, step := range []struct {
		name    string
		on      bool
		feature Feature
		want    bool
	}{
		{"GL_OES_geometry_shader", true, EXT_shader_io_blocks, true},
		{"GL_EXT_geometry_shader", false, EXT_geometry_shader, true},
		{"GL_OES_geometry_shader", false, EXT_geometry_shader, false},
		{"GL_ARB_gpu_shader5", true, GPUShader5, true},
		{"GL_NV_gpu_shader5", true, Int8Arithmetic, true},
		{"GL_NV_gpu_shader5", false, Int8Arithmetic, false},
		{"GL_NV_gpu_shader5", false, ARB_gpu_shader5, true},
	} {
		d.Request(step.name, step.on)
		if d.Has(step.feature) != step.want {
			t.Errorf("after %+v, Has is %v", step, !step.want)
		}
	}
}
