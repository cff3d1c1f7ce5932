package check

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Role is what an argument of a texture's method is for, and its place in Args. One that is not given is nil there.
type Role uint8

// The roles, in the order in which arguments are written.
const (
	ForTexture Role = iota
	ForSampler
	ForCoordinate
	ForReference
	ForBias
	ForLevel
	ForGradientX
	ForGradientY
	ForSample
	ForOffset
	ForOffset2
	ForOffset3
	ForOffset4
	ForClamp
	ForStatus
	roleCount
)

func (c *Checker) textureMethod(in *invocation) *Expr {
	t := in.object.Type
	o := t.Object
	switch name := in.name.Text; {
	case o.Class == Subpass && name == "SubpassLoad" && o.Has(Multisampled):
		return c.textureCall(in, t.Element, []Role{ForSample}, nil)
	case o.Class == Subpass && name == "SubpassLoad":
		return c.textureCall(in, t.Element, nil, nil)
	case o.Class == Subpass:
		return nil
	case name == "GetDimensions":
		return c.dimensions(in)
	case name == "GetSamplePosition" && o.Has(Multisampled):
		return c.textureCall(in, c.Vector(Float, 2), []Role{ForSample}, nil)
	case name == "Load" && o.Dim != spirv.DimCube:
		return c.load(in)
	case !o.HasLevels():
		return nil
	case strings.HasPrefix(name, "Gather") && (o.Dim == spirv.Dim2D || o.Dim == spirv.DimCube):
		return c.gather(in)
	}
	return c.sample(in)
}

func (c *Checker) load(in *invocation) *Expr {
	t := in.object.Type
	needed := []Role{ForCoordinate}
	if t.Object.Has(Multisampled) {
		needed = append(needed, ForSample)
	}
	if t.Object.Has(Writable) || t.Object.Dim == spirv.DimBuffer {
		return c.textureCall(in, t.Element, needed, []Role{ForStatus})
	}
	return c.textureCall(in, t.Element, needed, []Role{ForOffset, ForStatus})
}

func (c *Checker) sample(in *invocation) *Expr {
	result := in.object.Type.Element
	needed := []Role{ForSampler, ForCoordinate}
	optional := []Role{ForOffset, ForClamp, ForStatus}
	if strings.HasPrefix(in.name.Text, "CalculateLevelOfDetail") {
		if rest := strings.TrimPrefix(in.name.Text, "CalculateLevelOfDetail"); rest != "" && rest != "Unclamped" {
			return nil
		}
		return c.textureCall(in, c.Of(Float), needed, nil)
	}
	kind, isSample := strings.CutPrefix(in.name.Text, "Sample")
	kind, compares := strings.CutPrefix(kind, "Cmp")
	if compares {
		needed = append(needed, ForReference)
		result = c.Of(Float)
	}
	switch {
	case !isSample, compares && in.object.Type.Object.Dim == spirv.Dim3D:
		return nil
	case kind == "Bias":
		needed = append(needed, ForBias)
	case kind == "Grad":
		needed = append(needed, ForGradientX, ForGradientY)
	case kind == "Level":
		needed = append(needed, ForLevel)
		optional = []Role{ForOffset, ForStatus}
	case kind == "LevelZero" && compares:
		optional = []Role{ForOffset, ForStatus}
	case kind != "":
		return nil
	}
	return c.textureCall(in, result, needed, optional)
}

func (c *Checker) gather(in *invocation) *Expr {
	t := in.object.Type
	needed := []Role{ForSampler, ForCoordinate}
	channel, compares := strings.CutPrefix(strings.TrimPrefix(in.name.Text, "Gather"), "Cmp")
	if compares {
		needed = append(needed, ForReference)
	}
	switch channel {
	case "", "Red", "Green", "Blue", "Alpha":
	default:
		return nil
	}
	if channel != "" && t.Object.Dim == spirv.Dim2D && len(in.args) > len(needed)+2 {
		needed = append(needed, ForOffset, ForOffset2, ForOffset3, ForOffset4)
		return c.textureCall(in, c.Vector(t.Element.Scalar, 4), needed, []Role{ForStatus})
	}
	return c.textureCall(in, c.Vector(t.Element.Scalar, 4), needed, []Role{ForOffset, ForStatus})
}

// textureCall gives each argument its role. A cube takes no offset, and a combined texture no sampler.
func (c *Checker) textureCall(in *invocation, result *Type, needed, optional []Role) *Expr {
	o := in.object.Type.Object
	roles := make([]Role, 0, roleCount)
	least := 0
	for i, role := range append(needed, optional...) {
		isAbsent := role == ForOffset && o.Dim == spirv.DimCube || role == ForSampler && o.Has(Combined)
		if isAbsent {
			continue
		}
		roles = append(roles, role)
		least += int(truth(i < len(needed)))
	}
	c.needCount(in, least, len(roles))
	e := c.node(Method, in.name.Span, result).named(in.name.Text)
	e.Args = c.exprLists.Make(int(roleCount))
	e.Args[ForTexture] = in.object
	for i, role := range roles[:len(in.args)] {
		e.Args[role] = c.pass(in, i, slot{t: c.roleType(in, role, in.args[i]), isOut: role == ForStatus})
	}
	return e
}

func (c *Checker) roleType(in *invocation, role Role, arg *Expr) *Type {
	o := in.object.Type.Object
	isQuery := strings.HasPrefix(in.name.Text, "Calculate")
	switch role {
	case ForSampler:
		isGivenOne := arg.Type.Is(Sampler) && arg.Type.Object.Has(Compares)
		if strings.Contains(in.name.Text, "Cmp") || isQuery && isGivenOne {
			return c.derive(derivation{object: objectNamed("SamplerComparisonState")})
		}
		return c.derive(derivation{object: objectNamed("SamplerState")})
	case ForCoordinate:
		if in.name.Text == "Load" {
			return c.Vector(Int, o.Coordinates()+int(truth(o.HasLevels())))
		}
		if isQuery {
			return c.Vector(Float, o.Axes())
		}
		return c.Vector(Float, o.Coordinates())
	case ForGradientX, ForGradientY:
		return c.Vector(Float, o.Axes())
	case ForOffset, ForOffset2, ForOffset3, ForOffset4:
		return c.Vector(Int, o.Axes())
	case ForSample:
		return c.Of(Int)
	case ForStatus:
		return c.Of(Uint)
	}
	return c.Of(Float)
}

// Sizes returns how many numbers give the size of a texture, with its layers.
func (o *Object) Sizes() int {
	if o.Dim == spirv.DimCube {
		return o.Coordinates() - 1
	}
	return o.Coordinates()
}

// dimensions checks GetDimensions([level,] sizes...[, levels or samples]).
func (c *Checker) dimensions(in *invocation) *Expr {
	o := in.object.Type.Object
	outputs := o.Sizes() + int(truth(o.Has(Multisampled)))
	var slots []slot
	if o.HasLevels() && len(in.args) > outputs {
		slots = append(slots, slot{t: c.Of(Uint)})
		outputs++
	}
	for range outputs {
		slots = append(slots, slot{t: c.Of(Uint), isOut: true})
	}
	c.needCount(in, len(slots), len(slots))
	return c.builtInCall(in, c.void, slots...)
}
