package spindle

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/hlsl"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/lower"
	"github.com/spindle-gpu/spindle/internal/source"
)

// HLSLOptions are the options that only HLSL source has. The zero HLSLOptions are DXC's defaults for Vulkan.
//
// [Options.Stage] and [Options.Entry] stand for dxc's -T and -E. With a stage, the entry point is main unless Entry
// names another. Without one, each function with a [shader] attribute is an entry point. A [BindingShift] by class is
// added to the registers of that class, and one for a set takes the place of one for all sets.
type HLSLOptions struct {
	// Version is the year of the language: 2016, 2017, 2018 or 2021, or [HLSLDraft]. If it is 0, it is 2021.
	Version int `json:"version,omitzero"`
	// ShaderModel is from "6.0" to "6.10", and sets the predefined macros. If it is empty, it is "6.6".
	ShaderModel string `json:"shaderModel,omitzero"`
	// Use16BitTypes gives half and the min16 types 16 bits, and declares float16_t, int16_t and uint16_t.
	Use16BitTypes bool `json:"use16BitTypes,omitzero"`
	// Layout is how buffers are laid out. If it is empty, constant buffers follow std140 and the others std430, except
	// that a vector is aligned as its scalar unless it would then cross a multiple of 16 bytes.
	Layout BufferLayout `json:"layout,omitzero"`
	// RowMajor makes that the order of the matrices which do not state one.
	RowMajor bool `json:"rowMajor,omitzero"`
	// InvertY negates the y of the SV_Position that a vertex, domain, geometry or mesh shader writes.
	InvertY bool `json:"invertY,omitzero"`
	// Direct3DPositionW makes the w of a pixel shader's SV_Position the reciprocal of Vulkan's, as it is in Direct3D.
	Direct3DPositionW bool `json:"direct3DPositionW,omitzero"`
	// AllowSharedBindings makes it only a warning that registers put two resources on one binding which no descriptor
	// can serve, as b0 and t0 do without a shift. DXC takes such a shader.
	AllowSharedBindings bool `json:"allowSharedBindings,omitzero"`
	// EntryName, if set, is the name that the entry point has in the module. It needs [Options.Stage].
	EntryName string `json:"entryName,omitzero"`

	// FlattenArrays gives each resource in an array a variable and a binding of its own.
	FlattenArrays bool `json:"flattenArrays,omitzero"`
	// SortLocations numbers the inputs and outputs in the order of their semantics, not of their declarations.
	SortLocations bool `json:"sortLocations,omitzero"`
	// Globals, ResourceHeap and SamplerHeap, if set, are where $Globals and the two heaps of descriptors are bound.
	Globals      *BindingPoint `json:"globals,omitzero"`
	ResourceHeap *BindingPoint `json:"resourceHeap,omitzero"`
	SamplerHeap  *BindingPoint `json:"samplerHeap,omitzero"`
	// UnknownImageFormats leaves the format of a storage image open, unless vk::image_format gives one.
	UnknownImageFormats bool `json:"unknownImageFormats,omitzero"`
	// SubtractBaseVertex and SubtractBaseInstance make SV_VertexID and SV_InstanceID count from 0 in each draw.
	SubtractBaseVertex   bool `json:"subtractBaseVertex,omitzero"`
	SubtractBaseInstance bool `json:"subtractBaseInstance,omitzero"`
	// StrictFloats asks the device to keep the signs of zeros, infinities and NaNs of 32 bits.
	StrictFloats bool `json:"strictFloats,omitzero"`
	// ReflectionDecorations puts semantics, counters and the types of resources in the module, for other tools. The
	// device then needs VK_GOOGLE_hlsl_functionality1 and VK_GOOGLE_user_type. [Module.Reflection] needs none of it.
	ReflectionDecorations bool `json:"reflectionDecorations,omitzero"`
}

// HLSLDraft is the version of HLSL 202x. It differs from 2021 in that a literal has the type that it has in C.
const HLSLDraft = 2029

// A BufferLayout is a set of rules for the offsets and strides in HLSL's buffers.
type BufferLayout string

// The layouts. The first and the last need a device with the feature scalarBlockLayout.
const (
	Direct3DLayout BufferLayout = "dx"     // as Direct3D has them
	OpenGLLayout   BufferLayout = "gl"     // std140 for constant buffers, and std430 for the others
	ScalarLayout   BufferLayout = "scalar" // as C has them
)

// fillHLSL checks and converts the options that HLSL has.
func (o *Options) fillHLSL(to *hlsl.Options, name string) error {
	const lastModel = 10
	given := &o.HLSL
	if err := checkMacros(name, o.Macros); err != nil {
		return err
	}
	if !slices.Contains([]int{0, 2016, 2017, 2018, 2021, HLSLDraft}, given.Version) {
		return failure(InvalidOptions, name,
			"the version of HLSL is 2016, 2017, 2018, 2021 or, for 202x, %d, not %d", HLSLDraft, given.Version)
	}
	layouts := []BufferLayout{lower.Direct3DPacking: Direct3DLayout, OpenGLLayout, ScalarLayout}
	packing := slices.Index(layouts, given.Layout)
	if packing < 0 {
		return unknown(name, "layout", given.Layout, layouts[1:])
	}
	for _, at := range [...]*BindingPoint{given.Globals, given.ResourceHeap, given.SamplerHeap} {
		if at != nil && (min(at.Set, at.Binding) < 0 || max(at.Set, at.Binding) > maxBindingShift) {
			return failure(InvalidOptions, name, "a set and a binding are from 0 to %d", maxBindingShift)
		}
	}
	if given.EntryName != "" && (o.Stage == "" || !isIdentifier(given.EntryName)) {
		return failure(InvalidOptions, name, "a new name for the entry point must be an identifier, and needs a stage")
	}
	*to = hlsl.Options{Macros: o.Macros, Version: given.Version, RowMajor: given.RowMajor}
	to.Has16Bits = given.Use16BitTypes
	to.Options = given.forLowering()
	to.Packing = lower.Packing(packing)
	to.Overlap = o.overlapSeverity()
	to.KeepsResources = o.KeepResources
	if given.ShaderModel == "" {
		return nil
	}
	digits, isSixth := strings.CutPrefix(given.ShaderModel, "6.")
	minor, err := strconv.ParseUint(digits, 10, 8)
	if !isSixth || err != nil || minor > lastModel {
		return failure(InvalidOptions, name,
			"the shader model is from 6.0 to 6.%d, not %s", lastModel, source.Quote(given.ShaderModel))
	}
	to.Model = new(int(minor))
	return nil
}

// forLowering returns the options that need no more than copying.
func (o *HLSLOptions) forLowering() lower.Options {
	slot := func(at *BindingPoint) *lower.Slot {
		if at == nil {
			return nil
		}
		return &lower.Slot{Set: at.Set, Binding: at.Binding}
	}
	return lower.Options{
		InvertY:               o.InvertY,
		Direct3DPositionW:     o.Direct3DPositionW,
		EntryName:             o.EntryName,
		FlattensArrays:        o.FlattenArrays,
		Reflects:              o.ReflectionDecorations,
		IsStrict:              o.StrictFloats,
		HasUnknownFormats:     o.UnknownImageFormats,
		SubtractsBaseVertex:   o.SubtractBaseVertex,
		SubtractsBaseInstance: o.SubtractBaseInstance,
		SortsBySemantic:       o.SortLocations,
		Globals:               slot(o.Globals),
		ResourceHeap:          slot(o.ResourceHeap),
		SamplerHeap:           slot(o.SamplerHeap),
	}
}

// overlapSeverity says how to report two resources on one binding. A binding map may yet move them apart.
func (o *Options) overlapSeverity() source.Severity {
	isByKind := func(shift BindingShift) bool { return shift.Class == "" }
	switch b := &o.Bindings; {
	case b.Preset != "", len(b.Entries) > 0, slices.ContainsFunc(b.Shifts, isByKind):
		return source.Off
	case o.HLSL.AllowSharedBindings:
		return source.Warning
	}
	return source.Error
}
