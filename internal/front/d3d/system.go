package d3d

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// rasterized has the stages whose outputs may go to the rasterizer.
const rasterized = Stages(1<<Vertex | 1<<Domain | 1<<Geometry | 1<<Mesh)

// systems says which built-in variable each system value is, as an input and as an output of which stages. In any
// other place it is an ordinary varying.
var systems = [SystemCount]struct {
	name    string
	builtIn spirv.BuiltIn
	kind    Kind
	count   uint8
	in, out Stages
}{
	VertexID:               {"SV_VertexID", spirv.BuiltInVertexIndex, Uint, 1, 1 << Vertex, 0},
	InstanceID:             {"SV_InstanceID", spirv.BuiltInInstanceIndex, Uint, 1, 1 << Vertex, 0},
	Position:               {"SV_Position", spirv.BuiltInPosition, Float, 4, 1<<Hull | 1<<Geometry | 1<<Pixel, rasterized},
	RenderTargetArrayIndex: {"SV_RenderTargetArrayIndex", spirv.BuiltInLayer, Uint, 1, 1 << Pixel, rasterized},
	ViewportArrayIndex:     {"SV_ViewportArrayIndex", spirv.BuiltInViewportIndex, Uint, 1, 1 << Pixel, rasterized},
	ClipDistance:           {"SV_ClipDistance", spirv.BuiltInClipDistance, Float, 1, 1<<Hull | 1<<Geometry | 1<<Pixel, rasterized},
	CullDistance:           {"SV_CullDistance", spirv.BuiltInCullDistance, Float, 1, 1<<Hull | 1<<Geometry | 1<<Pixel, rasterized},
	OutputControlPointID:   {"SV_OutputControlPointID", spirv.BuiltInInvocationId, Uint, 1, 1 << Hull, 0},
	DomainLocation:         {"SV_DomainLocation", spirv.BuiltInTessCoord, Float, 3, 1 << Domain, 0},
	PrimitiveID:            {"SV_PrimitiveID", spirv.BuiltInPrimitiveId, Uint, 1, 1<<Hull | 1<<Domain | 1<<Geometry | 1<<Pixel | HitStages, 1<<Geometry | 1<<Mesh},
	GSInstanceID:           {"SV_GSInstanceID", spirv.BuiltInInvocationId, Uint, 1, 1 << Geometry, 0},
	SampleIndex:            {"SV_SampleIndex", spirv.BuiltInSampleId, Uint, 1, 1 << Pixel, 0},
	IsFrontFace:            {"SV_IsFrontFace", spirv.BuiltInFrontFacing, Bool, 1, 1 << Pixel, 0},
	Coverage:               {"SV_Coverage", spirv.BuiltInSampleMask, Uint, 1, 1 << Pixel, 1 << Pixel},
	InnerCoverage:          {"SV_InnerCoverage", spirv.BuiltInFullyCoveredEXT, Bool, 1, 1 << Pixel, 0},
	Target:                 {name: "SV_Target"},
	Depth:                  {"SV_Depth", spirv.BuiltInFragDepth, Float, 1, 0, 1 << Pixel},
	DepthLessEqual:         {"SV_DepthLessEqual", spirv.BuiltInFragDepth, Float, 1, 0, 1 << Pixel},
	DepthGreaterEqual:      {"SV_DepthGreaterEqual", spirv.BuiltInFragDepth, Float, 1, 0, 1 << Pixel},
	StencilRef:             {"SV_StencilRef", spirv.BuiltInFragStencilRefEXT, Uint, 1, 0, 1 << Pixel},
	DispatchThreadID:       {"SV_DispatchThreadID", spirv.BuiltInGlobalInvocationId, Uint, 3, GroupStages, 0},
	GroupID:                {"SV_GroupID", spirv.BuiltInWorkgroupId, Uint, 3, GroupStages, 0},
	GroupIndex:             {"SV_GroupIndex", spirv.BuiltInLocalInvocationIndex, Uint, 1, GroupStages, 0},
	GroupThreadID:          {"SV_GroupThreadID", spirv.BuiltInLocalInvocationId, Uint, 3, GroupStages, 0},
	TessFactor:             {"SV_TessFactor", spirv.BuiltInTessLevelOuter, Float, 1, 1 << Domain, 1 << Hull},
	InsideTessFactor:       {"SV_InsideTessFactor", spirv.BuiltInTessLevelInner, Float, 1, 1 << Domain, 1 << Hull},
	ViewID:                 {"SV_ViewID", spirv.BuiltInViewIndex, Uint, 1, rasterized | 1<<Hull | 1<<Pixel | 1<<Amplification, 0},
	Barycentrics:           {"SV_Barycentrics", spirv.BuiltInBaryCoordKHR, Float, 3, 1 << Pixel, 0},
	ShadingRate:            {"SV_ShadingRate", spirv.BuiltInShadingRateKHR, Uint, 1, 1 << Pixel, rasterized &^ (1 << Domain)},
	CullPrimitive:          {"SV_CullPrimitive", spirv.BuiltInCullPrimitiveEXT, Bool, 1, 0, 1 << Mesh},
	StartVertexLocation:    {"SV_StartVertexLocation", spirv.BuiltInBaseVertex, Uint, 1, 1 << Vertex, 0},
	StartInstanceLocation:  {"SV_StartInstanceLocation", spirv.BuiltInBaseInstance, Uint, 1, 1 << Vertex, 0},
}

// A builtIn is one of the entry point's built-in variables.
type builtIn struct {
	which    spirv.BuiltIn
	class    spirv.StorageClass
	variable ir.Value
}

// BuiltIn returns a built-in variable, and whether this is its first use.
func (s *Shader) BuiltIn(which spirv.BuiltIn, class spirv.StorageClass, t ir.Type) (variable ir.Value, isNew bool) {
	for _, b := range s.builtIns {
		if b.which == which && b.class == class {
			return b.variable, false
		}
	}
	variable = s.NewVariable(class, t, 0, 0)
	s.builtIns = append(s.builtIns, builtIn{which: which, class: class, variable: variable})
	s.Decorate(variable, spirv.DecorationBuiltIn, uint32(which))
	if kind, _ := s.KindOf(t); kind == ir.Uint && s.Stage == Pixel && class == spirv.StorageClassInput {
		s.Decorate(variable, spirv.DecorationFlat, 0)
	}
	return variable, true
}

// LoadBuiltIn reads a built-in input.
func (s *Shader) LoadBuiltIn(which spirv.BuiltIn, t ir.Type) ir.Value {
	variable, _ := s.BuiltIn(which, spirv.StorageClassInput, t)
	return s.Load(variable)
}

// Input returns a system value that is one for the whole invocation and is not interpolated. A scalar is in every lane.
func (s *Shader) Input(system System) Lanes {
	info := &systems[system]
	s.Only(info.in, info.name)
	kind := info.kind
	t := s.Type(info.kind, int(info.count))
	if system == Coverage {
		t = s.Array(t, s.Uint(1), 0)
	}
	builtIn := info.builtIn
	if system == InstanceID && s.Options.Target.OpenGL { // OpenGL has one that counts from 0, as Direct3D's does.
		builtIn = spirv.BuiltInInstanceId
	}
	v := s.LoadBuiltIn(builtIn, t)
	switch {
	case system == VertexID:
		v = s.Apply(spirv.OpISub, v, s.LoadBuiltIn(spirv.BuiltInBaseVertex, t))
	case builtIn == spirv.BuiltInInstanceIndex:
		v = s.Apply(spirv.OpISub, v, s.LoadBuiltIn(spirv.BuiltInBaseInstance, t))
	case system == Coverage:
		v = s.Extract(v, 0)
	case system == InnerCoverage:
		v = s.Select(v, s.Uint(1), s.Uint(0))
		kind = Uint
	case info.count > 1:
		return Spread(kind, v, Mask(int(info.count)))
	}
	lane := Scalar(kind, v)
	return Lanes{lane, lane, lane, lane}
}

// Clock returns the low and the high word of the cycle counter.
func (s *Shader) Clock() ir.Value {
	return s.Emit(spirv.OpReadClockKHR, s.Type(Uint, 2), s.Uint(uint32(spirv.ScopeSubgroup)))
}

// The parameters.
const (
	sampleCount = iota
	alphaTest
	alphaReference
	pointSize
)

// parameter returns the value of one.
func (s *Shader) parameter(which int) ir.Value {
	o := s.Options
	p := [...]Parameter{o.SampleCount, o.AlphaTest, o.AlphaReference, o.PointSize}[which]
	t := s.U32()
	if which >= alphaReference {
		t = s.F32()
	}
	made := &s.parameters[which]
	switch {
	case p.Source == Specialized && *made == 0:
		*made = s.NewSpecConstant(t, uint64(p.Bits), 0)
		s.Decorate(*made, spirv.DecorationSpecId, p.ID)
	case p.Source == Buffered:
		if *made == 0 {
			*made = s.NewVariable(spirv.StorageClassUniform, s.block(t, p.Offset), 0, 0)
			s.place(*made, p.Descriptor)
		}
		return s.Load(s.Access(*made, s.Uint(0)))
	case *made == 0:
		*made = s.Const(t, uint64(p.Bits))
	}
	return *made
}
