package glsl

// The built-in functions that only native GLSL has, and those that its old versions lack.

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A legacyLookup is a texture function whose name tells its sampler, such as texture2DProjLod or shadow1D.
type legacyLookup struct {
	shape  imageShape
	modern builtin.ID // the function that replaced it
	suffix string     // of its extension
}

var legacyDimensions = [...]struct {
	name    string
	dim     spirv.Dim
	arrayed bool
}{
	{"1DArray", spirv.Dim1D, true}, {"2DArray", spirv.Dim2D, true}, {"2DRect", spirv.DimRect, false},
	{"1D", spirv.Dim1D, false}, {"2D", spirv.Dim2D, false}, {"3D", spirv.Dim3D, false}, {"Cube", spirv.DimCube, false},
}

func parseLegacyLookup(name string) (lookup legacyLookup, ok bool) {
	rest, isColor := strings.CutPrefix(name, "texture")
	if !isColor {
		rest, lookup.shape.shadow = strings.CutPrefix(name, "shadow")
		if !lookup.shape.shadow {
			return lookup, false
		}
	}
	for _, suffix := range [...]string{"EXT", "ARB"} {
		if before, found := strings.CutSuffix(rest, suffix); found {
			rest = before
			lookup.suffix = suffix
		}
	}
	for _, d := range legacyDimensions {
		switch form, found := strings.CutPrefix(rest, d.name); {
		case !found:
		case form == "", form == "Proj", form == "Lod", form == "ProjLod", form == "Grad", form == "ProjGrad":
			lookup.shape.dim = d.dim
			lookup.shape.arrayed = d.arrayed
			lookup.modern = builtin.Lookup("texture" + form)
			return lookup, true
		}
	}
	return lookup, false
}

// lookupNeeds returns what a legacy texture function needs, or false if no version has it.
func (c *compiler) lookupNeeds(l legacyLookup) (needs feature.Feature, exists bool) {
	hasLod := strings.HasSuffix(l.modern.String(), "Lod")
	hasGrad := strings.HasSuffix(l.modern.String(), "Grad")
	switch {
	case l.shape.shadow && l.shape.dim == spirv.DimCube:
		return feature.None, false
	case l.suffix == "ARB":
		return feature.GradientsARB, hasGrad
	case l.suffix == "EXT" && l.shape.shadow:
		return feature.ShadowLookupEXT, !hasLod && !hasGrad
	case l.suffix == "EXT":
		return feature.LodEXT, hasGrad || hasLod && c.stage == spirv.Fragment
	case hasGrad:
		return feature.None, false
	case l.shape.arrayed:
		return feature.EXT_texture_array, true
	case hasLod && c.stage != spirv.Vertex:
		return feature.LodOutsideVertex, true
	case l.shape.shadow:
		return feature.Desktop, true
	}
	return feature.None, true
}

func isNoise(name string) bool {
	return len(name) == len("noise1") && name >= "noise1" && name <= "noise4"
}

// isLegacyFunction reports whether a name is that of a function which only native GLSL has.
func (c *compiler) isLegacyFunction(name token) bool {
	if !c.options.Native {
		return false
	}
	text := c.spelling(name)
	_, isLookup := parseLegacyLookup(text)
	return isLookup || isNoise(text) || text == "ftransform"
}

// callLegacy checks a call of such a function.
func (c *compiler) callLegacy(name token, args []operand) operand {
	text := c.spelling(name)
	unknown := func(t *typ) operand { return operand{t: t, value: c.emitUnfolded(spirv.OpUndef, c.irType(t))} }
	switch {
	case text == "ftransform":
		c.needStageFor(name, spirv.InVertex)
		c.refuse(!c.hasFixedFunctions(), name.Span,
			"'ftransform' needs desktop GLSL up to 140, or the compatibility profile")
		c.refuse(len(args) > 0, name.Span, "'ftransform' takes no arguments")
		return unknown(c.vectorOf(builtin.Float, 4))
	case isNoise(text):
		c.needFor(name, feature.Desktop)
		fits := len(args) == 1 && args[0].t.kind == numeric && !args[0].t.isMatrix()
		c.refuse(!fits, name.Span, "a noise function takes one scalar or vector")
		c.coerce(&args[0], c.withScalar(args[0].t, builtin.Float), "this argument")
		return unknown(c.vectorOf(builtin.Float, int(text[len(text)-1]-'0')))
	}
	lookup, _ := parseLegacyLookup(text)
	c.checkLegacyLookup(name, lookup, args)
	texel := c.textureCall(&invocation{id: lookup.modern, at: name.Span, args: args})
	if lookup.shape.shadow && lookup.suffix != "EXT" {
		return unknown(c.vectorOf(builtin.Float, 4))
	}
	return texel
}

func (c *compiler) checkLegacyLookup(name token, lookup legacyLookup, args []operand) {
	needs, exists := c.lookupNeeds(lookup)
	isRemoved := c.has(feature.DeprecatedRemoved) && !c.text.Compatible && lookup.suffix != "EXT"
	if isRemoved || !exists {
		d := c.log.Errorf(name.Span, "this version and stage have no function %s", c.quoted(name))
		if c.has(feature.GLSL130) {
			d.Hintf("use '%v'", lookup.modern)
		}
		c.failWith(d)
	}
	c.needFor(name, needs)
	wanted := lookup.shape
	wanted.scalar = builtin.Float
	if len(args) > 0 {
		wanted.external = args[0].t.shape.external
	}
	if len(args) == 0 || args[0].t.kind != image || args[0].t.shape != wanted {
		c.fail(name.Span, "%s cannot be called with %s", c.quoted(name), c.spellAll(args))
	}
}

// checkNativeCall fails if the version is older than a built-in function, or than its overload for these arguments.
func (c *compiler) checkNativeCall(name token, id builtin.ID, args []operand) {
	c.needFor(name, nativeFunctionNeeds(id))
	switch id {
	case builtin.Mix:
		if len(args) == 3 && args[2].t.contains(holdsBool) {
			c.need(feature.BooleanMix, name.Span)
		}
	case builtin.Abs, builtin.Sign, builtin.Min, builtin.Max, builtin.Clamp:
		c.takeIntegersAsFloats(args)
	}
}

// takeIntegersAsFloats converts the arguments of a function that has no overloads for integers before GLSL 1.30.
func (c *compiler) takeIntegersAsFloats(args []operand) {
	if c.has(feature.GLSL130) {
		return
	}
	for i := range args {
		if x := &args[i]; x.t.kind == numeric && x.t.scalar.IsInteger() {
			t := c.withScalar(x.t, builtin.Float)
			*x = operand{t: t, span: x.span, value: c.coerce(x, t, "this argument")}
		}
	}
}

func nativeFunctionNeeds(id builtin.ID) feature.Feature {
	switch id {
	case builtin.OuterProduct, builtin.Transpose:
		return feature.GLSL120
	case builtin.Sinh, builtin.Cosh, builtin.Tanh, builtin.Asinh, builtin.Acosh, builtin.Atanh,
		builtin.Trunc, builtin.Round, builtin.RoundEven, builtin.Modf, builtin.Isnan, builtin.Isinf:
		return feature.GLSL130
	case builtin.Inverse:
		return feature.GLSL140
	case builtin.Determinant:
		return feature.GLSL150
	case builtin.PackHalf2x16, builtin.UnpackHalf2x16, builtin.PackSnorm2x16, builtin.UnpackSnorm2x16:
		return feature.Packing2x16
	case builtin.PackUnorm4x8, builtin.UnpackUnorm4x8, builtin.PackSnorm4x8, builtin.UnpackSnorm4x8:
		return feature.Packing4x8
	case builtin.DFdx, builtin.DFdy, builtin.Fwidth:
		return feature.NativeDerivative
	}
	if id.Is(builtin.Sampling) {
		return feature.GLSL130
	}
	return feature.None
}
