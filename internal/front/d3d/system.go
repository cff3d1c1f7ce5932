package d3d

import (
	"slices"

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
	VertexID: {
		name: "SV_VertexID", builtIn: spirv.BuiltInVertexIndex, kind: Uint, count: 1, in: 1 << Vertex,
	},
	InstanceID: {
		name: "SV_InstanceID", builtIn: spirv.BuiltInInstanceIndex, kind: Uint, count: 1, in: 1 << Vertex,
	},
	Position: {
		name: "SV_Position", builtIn: spirv.BuiltInPosition, kind: Float, count: 4,
		in: 1<<Hull | 1<<Geometry | 1<<Pixel, out: rasterized,
	},
	RenderTargetArrayIndex: {
		name: "SV_RenderTargetArrayIndex", builtIn: spirv.BuiltInLayer, kind: Uint, count: 1,
		in: 1 << Pixel, out: rasterized,
	},
	ViewportArrayIndex: {
		name: "SV_ViewportArrayIndex", builtIn: spirv.BuiltInViewportIndex, kind: Uint, count: 1,
		in: 1 << Pixel, out: rasterized,
	},
	ClipDistance: {
		name: "SV_ClipDistance", builtIn: spirv.BuiltInClipDistance, kind: Float, count: 1,
		in: 1<<Hull | 1<<Geometry | 1<<Pixel, out: rasterized,
	},
	CullDistance: {
		name: "SV_CullDistance", builtIn: spirv.BuiltInCullDistance, kind: Float, count: 1,
		in: 1<<Hull | 1<<Geometry | 1<<Pixel, out: rasterized,
	},
	OutputControlPointID: {
		name: "SV_OutputControlPointID", builtIn: spirv.BuiltInInvocationId, kind: Uint, count: 1, in: 1 << Hull,
	},
	DomainLocation: {
		name: "SV_DomainLocation", builtIn: spirv.BuiltInTessCoord, kind: Float, count: 3, in: 1 << Domain,
	},
	PrimitiveID: {
		name: "SV_PrimitiveID", builtIn: spirv.BuiltInPrimitiveId, kind: Uint, count: 1,
		in: 1<<Hull | 1<<Domain | 1<<Geometry | 1<<Pixel | HitStages, out: 1<<Geometry | 1<<Mesh,
	},
	GSInstanceID: {
		name: "SV_GSInstanceID", builtIn: spirv.BuiltInInvocationId, kind: Uint, count: 1, in: 1 << Geometry,
	},
	SampleIndex: {
		name: "SV_SampleIndex", builtIn: spirv.BuiltInSampleId, kind: Uint, count: 1, in: 1 << Pixel,
	},
	IsFrontFace: {
		name: "SV_IsFrontFace", builtIn: spirv.BuiltInFrontFacing, kind: Bool, count: 1, in: 1 << Pixel,
	},
	Coverage: {
		name: "SV_Coverage", builtIn: spirv.BuiltInSampleMask, kind: Uint, count: 1,
		in: 1 << Pixel, out: 1 << Pixel,
	},
	InnerCoverage: {
		name: "SV_InnerCoverage", builtIn: spirv.BuiltInFullyCoveredEXT, kind: Bool, count: 1, in: 1 << Pixel,
	},
	Target: {name: "SV_Target"},
	Depth: {
		name: "SV_Depth", builtIn: spirv.BuiltInFragDepth, kind: Float, count: 1, out: 1 << Pixel,
	},
	DepthLessEqual: {
		name: "SV_DepthLessEqual", builtIn: spirv.BuiltInFragDepth, kind: Float, count: 1, out: 1 << Pixel,
	},
	DepthGreaterEqual: {
		name: "SV_DepthGreaterEqual", builtIn: spirv.BuiltInFragDepth, kind: Float, count: 1, out: 1 << Pixel,
	},
	StencilRef: {
		name: "SV_StencilRef", builtIn: spirv.BuiltInFragStencilRefEXT, kind: Uint, count: 1, out: 1 << Pixel,
	},
	DispatchThreadID: {
		name: "SV_DispatchThreadID", builtIn: spirv.BuiltInGlobalInvocationId, kind: Uint, count: 3, in: GroupStages,
	},
	GroupID: {
		name: "SV_GroupID", builtIn: spirv.BuiltInWorkgroupId, kind: Uint, count: 3, in: GroupStages,
	},
	GroupIndex: {
		name: "SV_GroupIndex", builtIn: spirv.BuiltInLocalInvocationIndex, kind: Uint, count: 1, in: GroupStages,
	},
	GroupThreadID: {
		name: "SV_GroupThreadID", builtIn: spirv.BuiltInLocalInvocationId, kind: Uint, count: 3, in: GroupStages,
	},
	TessFactor: {
		name: "SV_TessFactor", builtIn: spirv.BuiltInTessLevelOuter, kind: Float, count: 1,
		in: 1 << Domain, out: 1 << Hull,
	},
	InsideTessFactor: {
		name: "SV_InsideTessFactor", builtIn: spirv.BuiltInTessLevelInner, kind: Float, count: 1,
		in: 1 << Domain, out: 1 << Hull,
	},
	ViewID: {
		name: "SV_ViewID", builtIn: spirv.BuiltInViewIndex, kind: Uint, count: 1,
		in: rasterized | 1<<Hull | 1<<Pixel | 1<<Amplification,
	},
	Barycentrics: {
		name: "SV_Barycentrics", builtIn: spirv.BuiltInBaryCoordKHR, kind: Float, count: 3, in: 1 << Pixel,
	},
	ShadingRate: {
		name: "SV_ShadingRate", builtIn: spirv.BuiltInShadingRateKHR, kind: Uint, count: 1,
		in: 1 << Pixel, out: rasterized &^ (1 << Domain),
	},
	CullPrimitive: {
		name: "SV_CullPrimitive", builtIn: spirv.BuiltInCullPrimitiveEXT, kind: Bool, count: 1, out: 1 << Mesh,
	},
	StartVertexLocation: {
		name: "SV_StartVertexLocation", builtIn: spirv.BuiltInBaseVertex, kind: Uint, count: 1, in: 1 << Vertex,
	},
	StartInstanceLocation: {
		name: "SV_StartInstanceLocation", builtIn: spirv.BuiltInBaseInstance, kind: Uint, count: 1, in: 1 << Vertex,
	},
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
	s.CheckStage(info.in, info.name)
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
	case system == VertexID: // Vulkan's includes the draw's first vertex.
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
	return Splat(Scalar(kind, v))
}

// Clock returns the low and the high word of the cycle counter.
func (s *Shader) Clock() ir.Value {
	return s.Emit(spirv.OpReadClockKHR, s.Type(Uint, 2), s.Uint(uint32(spirv.ScopeSubgroup)))
}

// The parameters, which are the fields of Options that have the type Parameter.
const (
	sampleCount = iota
	alphaTest
	alphaReference
	pointSize
	parameterCount
)

// parameter returns the value of a parameter. Its constant or its variable is made at the first use.
func (s *Shader) parameter(which int) ir.Value {
	o := s.Options
	p := [...]Parameter{o.SampleCount, o.AlphaTest, o.AlphaReference, o.PointSize}[which]
	t := s.U32()
	if which >= alphaReference {
		t = s.F32()
	}
	made := &s.state.parameters[which]
	switch {
	case p.Source == Specialized && *made == 0:
		*made = s.NewSpecConstant(t, uint64(p.Bits), 0)
		s.Decorate(*made, spirv.DecorationSpecId, p.ID)
	case p.Source == Buffered:
		if *made == 0 {
			*made = s.NewVariable(spirv.StorageClassUniform, s.blockType(t, p.Offset), 0, 0)
			s.decorateBinding(*made, p.Descriptor)
			if !slices.Contains(s.parameterBuffers, p.Descriptor) {
				s.parameterBuffers = append(s.parameterBuffers, p.Descriptor)
			}
		}
		return s.Load(s.Access(*made, s.Uint(0)))
	case *made == 0:
		*made = s.Const(t, uint64(p.Bits))
	}
	return *made
}
