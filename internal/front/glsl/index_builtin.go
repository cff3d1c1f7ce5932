package glsl

// This file tells an index of the names that GLSL has for the shader's version, stage and extensions.

import (
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/front/overload"
	"github.com/spindle-gpu/spindle/internal/source"
)

// handChecked has the signatures of the core functions for which the table has no overloads, as chapter 8 of the
// specification gives them. A gsampler or a gimage is of any shape, which decides the sizes of the vectors.
const handChecked = `
	gvec4 texture(gsampler sampler, vecN P)
	gvec4 texture(gsampler sampler, vecN P, float bias)
	gvec4 textureProj(gsampler sampler, vecN P)
	gvec4 textureProj(gsampler sampler, vecN P, float bias)
	gvec4 textureLod(gsampler sampler, vecN P, float lod)
	gvec4 textureOffset(gsampler sampler, vecN P, ivecN offset)
	gvec4 textureOffset(gsampler sampler, vecN P, ivecN offset, float bias)
	gvec4 textureProjOffset(gsampler sampler, vecN P, ivecN offset)
	gvec4 textureProjOffset(gsampler sampler, vecN P, ivecN offset, float bias)
	gvec4 textureLodOffset(gsampler sampler, vecN P, float lod, ivecN offset)
	gvec4 textureProjLod(gsampler sampler, vecN P, float lod)
	gvec4 textureProjLodOffset(gsampler sampler, vecN P, float lod, ivecN offset)
	gvec4 textureGrad(gsampler sampler, vecN P, vecN dPdx, vecN dPdy)
	gvec4 textureGradOffset(gsampler sampler, vecN P, vecN dPdx, vecN dPdy, ivecN offset)
	gvec4 textureProjGrad(gsampler sampler, vecN P, vecN dPdx, vecN dPdy)
	gvec4 textureProjGradOffset(gsampler sampler, vecN P, vecN dPdx, vecN dPdy, ivecN offset)
	gvec4 texelFetch(gsampler sampler, ivecN P, int lodOrSample)
	gvec4 texelFetch(gsampler sampler, ivecN P) where the sampler is a rectangle or a buffer
	gvec4 texelFetchOffset(gsampler sampler, ivecN P, int lod, ivecN offset)
	gvec4 textureGather(gsampler sampler, vecN P)
	gvec4 textureGather(gsampler sampler, vecN P, int comp)
	vec4 textureGather(samplerShadow sampler, vecN P, float refZ)
	gvec4 textureGatherOffset(gsampler sampler, vecN P, ivec2 offset)
	gvec4 textureGatherOffset(gsampler sampler, vecN P, ivec2 offset, int comp)
	vec4 textureGatherOffset(samplerShadow sampler, vecN P, float refZ, ivec2 offset)
	gvec4 textureGatherOffsets(gsampler sampler, vecN P, ivec2 offsets[4])
	gvec4 textureGatherOffsets(gsampler sampler, vecN P, ivec2 offsets[4], int comp)
	vec4 textureGatherOffsets(samplerShadow sampler, vecN P, float refZ, ivec2 offsets[4])
	ivecN textureSize(gsampler sampler, int lod)
	ivecN textureSize(gsampler sampler) where the sampler has no mipmaps
	vec2 textureQueryLod(gsampler sampler, vecN P)
	int textureQueryLevels(gsampler sampler)
	int textureSamples(gsampler2DMS sampler)
	gvec4 imageLoad(gimage image, ivecN P)
	gvec4 imageLoad(gimage2DMS image, ivecN P, int sample)
	void imageStore(gimage image, ivecN P, gvec4 data)
	void imageStore(gimage2DMS image, ivecN P, int sample, gvec4 data)
	ivecN imageSize(gimage image)
	int imageSamples(gimage2DMS image)
	gvec4 subpassLoad(gsubpassInput subpass)
	gvec4 subpassLoad(gsubpassInputMS subpass, int sample)
	T atomicAdd(inout T mem, T data)
	T atomicMin(inout T mem, T data)
	T atomicMax(inout T mem, T data)
	T atomicAnd(inout T mem, T data)
	T atomicOr(inout T mem, T data)
	T atomicXor(inout T mem, T data)
	T atomicExchange(inout T mem, T data)
	T atomicCompSwap(inout T mem, T compare, T data)
	T imageAtomicAdd(gimage image, ivecN P, T data)
	T imageAtomicMin(gimage image, ivecN P, T data)
	T imageAtomicMax(gimage image, ivecN P, T data)
	T imageAtomicAnd(gimage image, ivecN P, T data)
	T imageAtomicOr(gimage image, ivecN P, T data)
	T imageAtomicXor(gimage image, ivecN P, T data)
	T imageAtomicExchange(gimage image, ivecN P, T data)
	T imageAtomicCompSwap(gimage image, ivecN P, T compare, T data)`

// otherKeywords are offered beside the types and the keywords that start a statement.
const otherKeywords = `struct layout const in out inout uniform buffer shared flat smooth noperspective centroid patch
	invariant precise coherent volatile restrict readonly writeonly precision lowp mediump highp discard true false`

// otherTypes are offered beside commonTypes.
const otherTypes = `dvec2 dvec3 dvec4 mat2x3 mat2x4 mat3x2 mat3x4 mat4x2 mat4x3 sampler1D sampler2DMS samplerBuffer
	samplerCubeArray samplerCubeShadow sampler2DArrayShadow isampler2D usampler2D isampler3D usampler3D texture3D
	textureCube texture2DArray samplerShadow image1D imageCube image2DArray imageBuffer iimage2D uimage2D`

func (x *indexer) predeclare() {
	written, _ := front.Signatures(handChecked)
	for i := 1; i < len(builtin.Functions); i++ {
		f := &builtin.Functions[i]
		signatures := written[f.Name]
		for k := range f.Overloads {
			if o := &f.Overloads[k]; x.allows(o.Stages, feature.Feature(o.Needs)) {
				signatures = append(signatures, source.Signature{Text: prototype(f.Name, o), Where: o.Where()})
			}
		}
		if len(signatures) > 0 || len(f.Overloads) == 0 {
			x.index.Predeclare(source.Symbol{Name: f.Name, Kind: source.FunctionSymbol, Signatures: signatures})
		}
	}
	x.predeclareValues()
	x.index.PredeclareAll(source.TypeSymbol, strings.Fields(commonTypes+" "+otherTypes)...)
	x.index.PredeclareAll(source.KeywordSymbol, statementKeywords[:]...)
	x.index.PredeclareAll(source.KeywordSymbol, strings.Fields(otherKeywords)...)
}

// prototype spells an overload in GLSL's order, with each type before its name.
func prototype(name string, o *overload.Overload) string {
	_, result, hasResult := strings.Cut(o.Text, " -> ")
	if !hasResult {
		result = "void"
	}
	params := make([]string, len(o.Params))
	for i, p := range o.Params {
		params[i] = p.Text + " " + p.Name
		if strings.HasPrefix(p.Name, "out") {
			params[i] = "out " + params[i]
		}
	}
	return result + " " + name + "(" + strings.Join(params, ", ") + ")"
}

func (x *indexer) predeclareValues() {
	for i := range builtInVariables {
		g := &builtInVariables[i]
		for _, row := range g.rows {
			if x.allows(g.stages, g.needs) {
				declaration := storages[g.storage].name + " " + row.typ + " " + row.name
				x.index.Predeclare(source.Symbol{Name: row.name, Type: row.typ, Declaration: declaration})
			}
		}
	}
	for i := range builtInBlocks {
		if block := &builtInBlocks[i]; block.name != "" && x.allows(block.stages, block.needs) {
			x.index.Predeclare(source.Symbol{Name: block.name, Type: block.block + "[]"})
		}
	}
	for i := range builtInConstants {
		g := &builtInConstants[i]
		for _, row := range g.rows {
			if x.has(g.needs) {
				value := strconv.FormatInt(row.value, 10)
				x.index.Predeclare(source.Symbol{Name: row.name, Kind: source.ConstantSymbol, Value: value})
			}
		}
	}
}
