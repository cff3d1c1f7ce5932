package lower

import (
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A semantic is a name and an index, as in TEXCOORD3.
type semantic struct {
	text  string // as it is written
	name  string // in upper case
	index int
}

func parseSemantic(text string) semantic {
	name := strings.TrimRight(text, "0123456789")
	index, _ := strconv.Atoi(text[len(name):])
	return semantic{text: text, name: strings.ToUpper(name), index: index}
}

func (s semantic) plus(n int) semantic {
	s.index += n
	if n != 0 {
		s.text = strings.TrimRight(s.text, "0123456789") + strconv.Itoa(s.index)
	}
	return s
}

// A systemValue says where a semantic stands for a built-in variable, and what type Vulkan has for that.
type systemValue struct {
	name            string
	builtIn         spirv.BuiltIn
	inputs, outputs spirv.Stages
	scalar          check.Scalar
	lanes           int
	length          int  // if it is an array
	isPassedOn      bool // whether in other places it is an ordinary input or output
}

const (
	beforeRaster = spirv.InVertex | spirv.InTessellation | spirv.InGeometry | spirv.InMesh
	afterVertex  = spirv.InTessellation | spirv.InGeometry
	routing      = spirv.InVertex | spirv.InTessEval | spirv.InGeometry | spirv.InMesh
	graphics     = beforeRaster | spirv.InFragment
)

var systemValues = [...]systemValue{
	{name: "SV_POSITION", builtIn: spirv.BuiltInFragCoord, inputs: spirv.InFragment, scalar: check.Float, lanes: 4},
	{
		name: "SV_POSITION", builtIn: spirv.BuiltInPosition, inputs: afterVertex, outputs: beforeRaster,
		scalar: check.Float, lanes: 4, isPassedOn: true,
	},
	{
		name: "SV_CLIPDISTANCE", builtIn: spirv.BuiltInClipDistance, inputs: afterVertex | spirv.InFragment,
		outputs: beforeRaster, scalar: check.Float, isPassedOn: true,
	},
	{
		name: "SV_CULLDISTANCE", builtIn: spirv.BuiltInCullDistance, inputs: afterVertex | spirv.InFragment,
		outputs: beforeRaster, scalar: check.Float, isPassedOn: true,
	},
	{name: "SV_VERTEXID", builtIn: spirv.BuiltInVertexIndex, inputs: spirv.InVertex},
	{name: "SV_INSTANCEID", builtIn: spirv.BuiltInInstanceIndex, inputs: spirv.InVertex, isPassedOn: true},
	{name: "SV_STARTVERTEXLOCATION", builtIn: spirv.BuiltInBaseVertex, inputs: spirv.InVertex},
	{name: "SV_STARTINSTANCELOCATION", builtIn: spirv.BuiltInBaseInstance, inputs: spirv.InVertex},
	{name: "SV_DEPTH", builtIn: spirv.BuiltInFragDepth, outputs: spirv.InFragment, scalar: check.Float},
	{name: "SV_DEPTHGREATEREQUAL", builtIn: spirv.BuiltInFragDepth, outputs: spirv.InFragment, scalar: check.Float},
	{name: "SV_DEPTHLESSEQUAL", builtIn: spirv.BuiltInFragDepth, outputs: spirv.InFragment, scalar: check.Float},
	{
		name: "SV_ISFRONTFACE", builtIn: spirv.BuiltInFrontFacing, inputs: spirv.InFragment, scalar: check.Bool,
		isPassedOn: true,
	},
	{name: "SV_DISPATCHTHREADID", builtIn: spirv.BuiltInGlobalInvocationId, inputs: spirv.InWorkgroups, lanes: 3},
	{name: "SV_GROUPID", builtIn: spirv.BuiltInWorkgroupId, inputs: spirv.InWorkgroups, lanes: 3},
	{name: "SV_GROUPTHREADID", builtIn: spirv.BuiltInLocalInvocationId, inputs: spirv.InWorkgroups, lanes: 3},
	{name: "SV_GROUPINDEX", builtIn: spirv.BuiltInLocalInvocationIndex, inputs: spirv.InWorkgroups},
	{name: "SV_OUTPUTCONTROLPOINTID", builtIn: spirv.BuiltInInvocationId, inputs: spirv.InTessControl},
	{name: "SV_GSINSTANCEID", builtIn: spirv.BuiltInInvocationId, inputs: spirv.InGeometry},
	{
		name: "SV_DOMAINLOCATION", builtIn: spirv.BuiltInTessCoord, inputs: spirv.InTessEval,
		scalar: check.Float, lanes: 3,
	},
	{
		name: "SV_PRIMITIVEID", builtIn: spirv.BuiltInPrimitiveId, inputs: afterVertex | spirv.InFragment,
		outputs: spirv.InGeometry | spirv.InMesh,
	},
	{
		name: "SV_TESSFACTOR", builtIn: spirv.BuiltInTessLevelOuter, inputs: spirv.InTessEval,
		outputs: spirv.InTessControl, scalar: check.Float, length: 4,
	},
	{
		name: "SV_INSIDETESSFACTOR", builtIn: spirv.BuiltInTessLevelInner, inputs: spirv.InTessEval,
		outputs: spirv.InTessControl, scalar: check.Float, length: 2,
	},
	{name: "SV_SAMPLEINDEX", builtIn: spirv.BuiltInSampleId, inputs: spirv.InFragment},
	{name: "SV_STENCILREF", builtIn: spirv.BuiltInFragStencilRefEXT, outputs: spirv.InFragment},
	{
		name: "SV_BARYCENTRICS", builtIn: spirv.BuiltInBaryCoordKHR, inputs: spirv.InFragment,
		scalar: check.Float, lanes: 3,
	},
	{
		name: "SV_RENDERTARGETARRAYINDEX", builtIn: spirv.BuiltInLayer, inputs: spirv.InFragment, outputs: routing,
		isPassedOn: true,
	},
	{
		name: "SV_VIEWPORTARRAYINDEX", builtIn: spirv.BuiltInViewportIndex, inputs: spirv.InFragment, outputs: routing,
		isPassedOn: true,
	},
	{
		name: "SV_COVERAGE", builtIn: spirv.BuiltInSampleMask, inputs: spirv.InFragment,
		outputs: spirv.InFragment, length: 1,
	},
	{name: "SV_INNERCOVERAGE", builtIn: spirv.BuiltInFullyCoveredEXT, inputs: spirv.InFragment, scalar: check.Bool},
	{name: "SV_VIEWID", builtIn: spirv.BuiltInViewIndex, inputs: graphics | spirv.InTask},
	{name: "SV_SHADINGRATE", builtIn: spirv.BuiltInShadingRateKHR, inputs: spirv.InFragment},
	{
		name: "SV_SHADINGRATE", builtIn: spirv.BuiltInPrimitiveShadingRateKHR,
		outputs: spirv.InVertex | spirv.InGeometry | spirv.InMesh, isPassedOn: true,
	},
	{name: "SV_CULLPRIMITIVE", builtIn: spirv.BuiltInCullPrimitiveEXT, outputs: spirv.InMesh, scalar: check.Bool},

	// These are named by vk::builtin.
	{
		name: "PointSize", builtIn: spirv.BuiltInPointSize, inputs: afterVertex, outputs: beforeRaster,
		scalar: check.Float, isPassedOn: true,
	},
	{name: "HelperInvocation", builtIn: spirv.BuiltInHelperInvocation, inputs: spirv.InFragment, scalar: check.Bool},
	{name: "BaseVertex", builtIn: spirv.BuiltInBaseVertex, inputs: spirv.InVertex},
	{name: "BaseInstance", builtIn: spirv.BuiltInBaseInstance, inputs: spirv.InVertex},
	{name: "DrawIndex", builtIn: spirv.BuiltInDrawIndex, inputs: spirv.InVertex | spirv.InTask | spirv.InMesh},
	{name: "DeviceIndex", builtIn: spirv.BuiltInDeviceIndex, inputs: spirv.InAll},
	{name: "ViewportMaskNV", builtIn: spirv.BuiltInViewportMaskNV, outputs: routing, length: 1},
}

// findSystemValue returns the row for a name in a stage. Without one, it reports whether the name may stand there.
func findSystemValue(name string, stage spirv.Stage, isOutput bool) (row *systemValue, isAllowed bool) {
	isAllowed = !strings.HasPrefix(name, "SV_")
	for i := range systemValues {
		switch row := &systemValues[i]; {
		case row.name != name:
		case isOutput && row.outputs.Has(stage), !isOutput && row.inputs.Has(stage):
			return row, true
		default:
			isAllowed = row.isPassedOn
		}
	}
	return nil, isAllowed
}

func (l *Lowerer) systemType(row *systemValue) *check.Type {
	s := row.scalar
	if s == check.NoScalar {
		s = check.Uint
	}
	t := l.Vector(s, max(row.lanes, 1))
	if row.length > 0 {
		return l.Array(t, row.length)
	}
	return t
}
