package check

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The attributes of an input or output are read where they are written, which may be in a structure that no entry point
// uses. What depends on the stage is checked later, for each entry point (entry.go).

// IO says how a value goes into or out of a shader stage.
type IO struct {
	Location      uint32
	HasLocation   bool
	BlendSource   uint8 // 1 more than @blend_src, or 0
	Interpolation Interpolation
	Sampling      Sampling
	Builtin       BuiltinValue
	Depth         DepthMode
	Invariant     bool

	hadError bool          // whether an attribute was wrong
	at       syntax.NodeID // the @location or @builtin
}

// Interpolation is an interpolation type.
type Interpolation uint8

// The interpolation types.
const (
	Perspective Interpolation = iota
	Linear
	Flat
)

// Sampling is an interpolation sampling.
type Sampling uint8

// The interpolation samplings.
const (
	Center Sampling = iota
	Centroid
	Sample
	First
	Either
)

// DepthMode is what a shader promises about the depth that it writes.
type DepthMode uint8

// The depth modes.
const (
	AnyDepth DepthMode = iota
	LessDepth
	GreaterDepth
)

// A BuiltinValue is an index into BuiltinValues. Zero is none.
type BuiltinValue uint8

// The built-in values that have rules of their own.
const (
	Position BuiltinValue = iota + 1
	FragDepth
	SampleMask
	ClipDistances
	LocalInvocationIndex
	GlobalInvocationIndex
	WorkgroupIndex
	GlobalInvocationID
	WorkgroupID
	NumWorkgroups
	NumSubgroups
	SubgroupSize
	SubgroupID
	SubgroupInvocationID
)

// BuiltinInfo describes a built-in value.
type BuiltinInfo struct {
	Name    string
	BuiltIn spirv.BuiltIn // where it is not worked out from others

	Type      types.Type   // Invalid for ClipDistances, which is an array of any length
	in, out   spirv.Stages // those of which it is an input, and an output
	extension extension
}

// The types of built-in values. They are constants, so that the table needs no work at start-up.
const (
	boolean = types.Type(types.Bool) * types.ShapesPerScalar
	f32     = types.Type(types.F32) * types.ShapesPerScalar
	u32     = types.Type(types.U32) * types.ShapesPerScalar
	vec3u   = u32 + 2
	vec4f   = f32 + 3
)

// BuiltinValues describes the built-in values.
var BuiltinValues = [...]BuiltinInfo{
	Position: {
		Name: "position", BuiltIn: spirv.BuiltInPosition, Type: vec4f, in: spirv.InFragment, out: spirv.InVertex,
	},
	FragDepth: {Name: "frag_depth", BuiltIn: spirv.BuiltInFragDepth, Type: f32, out: spirv.InFragment},
	SampleMask: {
		Name: "sample_mask", BuiltIn: spirv.BuiltInSampleMask, Type: u32, in: spirv.InFragment, out: spirv.InFragment,
	},
	ClipDistances: {
		Name: "clip_distances", BuiltIn: spirv.BuiltInClipDistance, out: spirv.InVertex, extension: extClipDistances,
	},
	LocalInvocationIndex: {
		Name: "local_invocation_index", BuiltIn: spirv.BuiltInLocalInvocationIndex, Type: u32, in: spirv.InCompute,
	},
	GlobalInvocationIndex: {Name: "global_invocation_index", Type: u32, in: spirv.InCompute},
	WorkgroupIndex:        {Name: "workgroup_index", Type: u32, in: spirv.InCompute},
	GlobalInvocationID: {
		Name: "global_invocation_id", BuiltIn: spirv.BuiltInGlobalInvocationId, Type: vec3u, in: spirv.InCompute,
	},
	WorkgroupID:   {Name: "workgroup_id", BuiltIn: spirv.BuiltInWorkgroupId, Type: vec3u, in: spirv.InCompute},
	NumWorkgroups: {Name: "num_workgroups", BuiltIn: spirv.BuiltInNumWorkgroups, Type: vec3u, in: spirv.InCompute},
	NumSubgroups: {
		Name: "num_subgroups", BuiltIn: spirv.BuiltInNumSubgroups, Type: u32,
		in: spirv.InCompute, extension: extSubgroups,
	},
	SubgroupSize: {
		Name: "subgroup_size", BuiltIn: spirv.BuiltInSubgroupSize, Type: u32,
		in: spirv.InCompute | spirv.InFragment, extension: extSubgroups,
	},
	SubgroupID: {
		Name: "subgroup_id", BuiltIn: spirv.BuiltInSubgroupId, Type: u32, in: spirv.InCompute, extension: extSubgroups,
	},
	SubgroupInvocationID: {
		Name: "subgroup_invocation_id", BuiltIn: spirv.BuiltInSubgroupLocalInvocationId, Type: u32,
		in: spirv.InCompute | spirv.InFragment, extension: extSubgroups,
	},
	{Name: "local_invocation_id", BuiltIn: spirv.BuiltInLocalInvocationId, Type: vec3u, in: spirv.InCompute},
	{Name: "vertex_index", BuiltIn: spirv.BuiltInVertexIndex, Type: u32, in: spirv.InVertex},
	{Name: "instance_index", BuiltIn: spirv.BuiltInInstanceIndex, Type: u32, in: spirv.InVertex},
	{Name: "front_facing", BuiltIn: spirv.BuiltInFrontFacing, Type: boolean, in: spirv.InFragment},
	{Name: "sample_index", BuiltIn: spirv.BuiltInSampleId, Type: u32, in: spirv.InFragment},
	{
		Name: "primitive_index", BuiltIn: spirv.BuiltInPrimitiveId, Type: u32,
		in: spirv.InFragment, extension: extPrimitiveIndex,
	},
}

const maxClipDistances = 8

// io reads the IO attributes of a parameter, member or result of type t, as far as no stage is needed.
func (c *Checker) io(attrs attributes, t types.Type) IO {
	location := attrs.nodes[atLocation]
	builtIn := attrs.nodes[atBuiltin]
	io := IO{at: max(location, builtIn)}
	errors := c.log.Errors()
	switch {
	case location != 0 && builtIn != 0:
		c.errorf(io.at, "a value has a '@location' or is a '@builtin', not both")
	case builtIn != 0:
		c.builtinValue(&io, builtIn, t)
	case location != 0:
		io.Location, io.HasLocation = c.number(location, 0)
		if t != types.Invalid && (t.Scalar() <= types.Bool || t.IsMatrix()) {
			c.errorf(location, "a '@location' can hold a number or a vector of numbers, not %s", c.spell(t))
		} else if t.Scalar() == types.U64 {
			c.errorf(location, "a '@location' cannot hold %s", c.spell(t))
		}
	}
	io.hadError = attrs.hadError || t == types.Invalid || c.log.Errors() > errors
	if io.hadError {
		return io
	}
	if attr := attrs.nodes[atInterpolate]; attr != 0 {
		c.interpolation(&io, attr)
	}
	if attr := attrs.nodes[atInvariant]; attr != 0 {
		io.Invariant = true
		if io.Builtin != Position {
			c.errorf(attr, "'@invariant' can only go with '@builtin(position)'")
		}
	}
	if attr := attrs.nodes[atBlendSrc]; attr != 0 {
		c.require(extDualSourceBlending, attr)
		isAtLocation0 := io.HasLocation && io.Location == 0
		if n, ok := c.number(attr, 0); ok && (n > 1 || !isAtLocation0) {
			c.errorf(attr, "'@blend_src' must be 0 or 1, and go with '@location(0)'")
		} else {
			io.BlendSource = uint8(n + 1)
		}
	}
	io.hadError = c.log.Errors() > errors
	return io
}

// builtinValue reads a @builtin attribute on something of type t.
func (c *Checker) builtinValue(io *IO, attr syntax.NodeID, t types.Type) {
	args := c.Arguments(attr)
	i := slices.IndexFunc(BuiltinValues[:], func(b BuiltinInfo) bool { return b.Name == c.word(args[0]) })
	if i < 0 {
		var names []string
		for _, b := range BuiltinValues[1:] {
			names = append(names, b.Name)
		}
		c.unknownWord(args[0], "built-in value", names)
		return
	}
	io.Builtin = BuiltinValue(i)
	b := &BuiltinValues[i]
	info := c.Types.Info(t)
	c.require(b.extension, args[0])
	switch {
	case t == types.Invalid:
	case io.Builtin == ClipDistances:
		isFloatArray := info.Kind == types.Array && info.Elem == f32
		if !isFloatArray || info.Count == 0 || info.Count > maxClipDistances {
			c.errorf(attr, "'clip_distances' must be array<f32, N> with N at most %d, not %s",
				maxClipDistances, c.spell(t))
		}
	case t != b.Type:
		c.errorf(attr, "'%s' must be %s, not %s", b.Name, c.spell(b.Type), c.spell(t))
	}
	if len(args) > 1 && io.Builtin != FragDepth {
		c.errorf(args[1], "only 'frag_depth' takes a second argument")
	} else if len(args) > 1 {
		io.Depth = DepthMode(c.oneOf(args[1], "depth mode", "less", "greater") + 1)
	}
}

// oneOf returns which of the names the Word n is, or -1 after reporting that it is none.
func (c *Checker) oneOf(n syntax.NodeID, what string, names ...string) int {
	i := slices.Index(names, c.word(n))
	if i < 0 {
		c.unknownWord(n, what, names)
	}
	return i
}

// interpolation reads an @interpolate attribute.
func (c *Checker) interpolation(io *IO, attr syntax.NodeID) {
	if !io.HasLocation {
		c.errorf(attr, "'@interpolate' can only go with a '@location'")
		return
	}
	args := c.Arguments(attr)
	kind := c.oneOf(args[0], "interpolation type", "perspective", "linear", "flat")
	io.Interpolation = Interpolation(kind)
	if kind < 0 || len(args) == 1 {
		return
	}
	sampling := c.oneOf(args[1], "interpolation sampling", "center", "centroid", "sample", "first", "either")
	io.Sampling = Sampling(sampling)
	switch {
	case sampling < 0:
	case io.Interpolation == Flat && io.Sampling < First:
		c.errorf(args[1], "flat interpolation is sampled at 'first' or 'either', not %s", c.text(args[1]))
	case io.Interpolation != Flat && io.Sampling >= First:
		c.errorf(args[1], "%s interpolation is sampled at 'center', 'centroid' or 'sample', not %s",
			c.word(args[0]), c.text(args[1]))
	}
}

// An ioSet is the inputs or the outputs seen so far, by what must be unique among them.
type ioSet map[ioKey]syntax.NodeID

// An ioKey is a location with its blend source, or else a built-in value.
type ioKey struct {
	location    uint32
	blendSource uint8
	builtin     BuiltinValue
}

// addIO reports, at a span, a location or built-in value that the set has already.
func (c *Checker) addIO(set ioSet, io *IO, at source.Span) {
	key := ioKey{location: io.Location, blendSource: io.BlendSource, builtin: io.Builtin}
	if earlier := set[key]; earlier != 0 {
		io.hadError = true
		c.log.Errorf(at, "%s is used twice", c.text(io.at)).Notef(c.span(earlier), "it was first used here")
	}
	set[key] = io.at
}

// locations checks the members of a structure against each other.
func (c *Checker) locations(s *syntax.Decl) {
	var located, blended []syntax.DeclID
	seen := ioSet{}
	for _, member := range s.Children() {
		io := &c.Objects[member].IO
		if io.HasLocation && !io.hadError {
			c.addIO(seen, io, c.span(io.at))
		}
		if io.hadError {
			return
		}
		if io.BlendSource != 0 {
			blended = append(blended, member)
		} else if io.HasLocation && located == nil {
			located = append(located, member)
		}
	}
	switch {
	case len(blended) == 0:
	case len(located) > 0:
		c.log.Errorf(c.Decls[located[0]].Span, "beside members with '@blend_src', no other can have a '@location'")
	case len(blended) == 1:
		c.log.Errorf(c.Decls[blended[0]].Span,
			"dual-source blending needs one member with '@blend_src(0)' and one with '@blend_src(1)'")
	case c.Objects[blended[0]].Type != c.Objects[blended[1]].Type:
		c.declaredAt(c.log.Errorf(c.Decls[blended[1]].Span,
			"the two members with '@blend_src' must have the same type"), blended[0])
	}
}
