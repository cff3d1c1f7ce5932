package spindle

import (
	"bytes"
	"reflect"
	"slices"
	"unsafe"

	"github.com/spindle-gpu/spindle/internal/driver"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A languageOption is a field of Options that only some languages take.
type languageOption struct {
	field     string
	isSet     bool
	languages []Language
}

var (
	onlyWebGPU   = []Language{WGSL, WESL}
	onlyWESL     = []Language{WESL}
	onlyGLSL     = []Language{GLSL}
	onlyHLSL     = []Language{HLSL}
	onlyDirect3D = []Language{DXBC, DXIL}
	onlyMaxwell  = []Language{Maxwell}

	withOverrides    = []Language{WGSL, WESL, GLSL, HLSL, Luv, SPIRV}
	withIncludes     = []Language{GLSL, HLSL, Luv}
	withMacros       = []Language{WESL, GLSL, HLSL}
	withBoundsChecks = []Language{WGSL, WESL, Maxwell}
	withSource       = []Language{WGSL, WESL, GLSL, HLSL, Luv}
	withPositions    = []Language{WGSL, WESL, GLSL, HLSL, Luv, Maxwell}
)

// ignoredBy returns the options that are set and that would do nothing in a language.
//
// A field without a row is for every language. FS is one of those, since it only says what may be read, and asks for
// nothing.
func (o *Options) ignoredBy(language Language) (ignored []languageOption) {
	isDirect3D := language == DXBC || language == DXIL // Looking through a language's own options would be wasted.
	table := [...]languageOption{
		{"Overrides", len(o.Overrides) > 0, withOverrides},
		{"IncludeDirs", len(o.IncludeDirs) > 0, withIncludes},
		{"Macros", len(o.Macros) > 0, withMacros},
		{"Preamble", o.Preamble != "", onlyGLSL},
		{"GLSLVersion", o.GLSLVersion != "", onlyGLSL},
		{"GLSLLimits", o.GLSLLimits != GLSLLimits{}, onlyGLSL},
		{"AutoBind", o.AutoBind, onlyGLSL},
		{"AutoLocate", o.AutoLocate, onlyGLSL},
		{"Rules", o.Rules != "" && o.Rules != WGPURules, onlyGLSL},
		{"Rules", o.Rules == WGPURules, onlyWebGPU},
		{"Relaxed", !o.Relaxed.isZero(), onlyGLSL},
		{"DiscardDemotes", o.DiscardDemotes, onlyGLSL},
		{"ZeroVariables", o.ZeroVariables, onlyGLSL},
		{"KeepFunctions", o.KeepFunctions, onlyGLSL},
		{"WESL", !o.WESL.isZero(), onlyWESL},
		{"HLSL", o.HLSL != HLSLOptions{}, onlyHLSL},
		{"Direct3D", !isDirect3D && !isUnset(&o.Direct3D), onlyDirect3D},
		{"Maxwell", language != Maxwell && !isUnset(&o.Maxwell), onlyMaxwell},
		{"DebugInfo", o.DebugInfo, withSource},
		{"SourceMap", o.SourceMap, withPositions},
		{"NoBoundsChecks", o.NoBoundsChecks, withBoundsChecks},
		{"NoWorkgroupZeroing", o.NoWorkgroupZeroing, onlyWebGPU},
	}
	for i := range table {
		if option := &table[i]; option.isSet && !slices.Contains(option.languages, language) {
			ignored = append(ignored, *option)
		}
	}
	return ignored
}

// isUnset is isEmpty for a group of options. Most often all its bytes are zero, which is far quicker to see.
func isUnset[T Direct3DOptions | MaxwellOptions | Profile](group *T) bool {
	memory := unsafe.Slice((*byte)(unsafe.Pointer(group)), unsafe.Sizeof(*group))
	return bytes.Count(memory, []byte{0}) == len(memory) || isEmpty(reflect.ValueOf(group).Elem())
}

// isEmpty reports whether a value is zero, counting an empty slice or map as a nil one.
func isEmpty(v reflect.Value) bool {
	switch {
	case v.IsZero():
		return true
	case v.Kind() == reflect.Slice, v.Kind() == reflect.Map:
		return v.Len() == 0
	case v.Kind() != reflect.Struct:
		return false
	}
	for i := range v.NumField() {
		if !isEmpty(v.Field(i)) {
			return false
		}
	}
	return true
}

// For returns the options without those that a language refuses, so that one set of options can serve shaders in
// several languages. It changes nothing for a name that is none of [Languages].
func (o Options) For(language Language) Options {
	if driver.LanguageNamed(string(language)) == nil {
		return o
	}
	for _, option := range o.ignoredBy(language) {
		reflect.ValueOf(&o).Elem().FieldByName(option.field).SetZero()
	}
	return o
}

// refuseIgnored fails if an option is set that would do nothing in the shader's language.
func (o *Options) refuseIgnored(name string, language Language) error {
	ignored := o.ignoredBy(language)
	if len(ignored) == 0 {
		return nil
	}
	first := ignored[0]
	return failure(InvalidOptions, name, "the option %s is only for %s, and this shader is %s",
		first.field, source.List(texts(first.languages), "and"), language)
}
