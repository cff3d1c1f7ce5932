package check

import (
	"strings"
)

// callMethod checks a method of a built-in object.
func (c *Checker) callMethod(in *invocation) *Expr {
	t := in.object.Type
	var e *Expr
	isTemplate := t.Is(ByteBuffer) && (in.name.Text == "Load" || in.name.Text == "Store")
	if in.name.IsTemplate && !isTemplate {
		c.fail(in.name.Span, "%s is not a template", quote(in.name.Text))
	}
	switch {
	case t.Is(Texture), t.Is(Subpass):
		e = c.textureMethod(in)
	case t.Is(StructuredBuffer):
		e = c.structuredMethod(in)
	case t.Is(ByteBuffer):
		e = c.byteMethod(in)
	case t.Is(Tile):
		e = c.tileMethod(in)
	case t.Is(RayQuery):
		e = c.queryMethod(in)
	case t.Is(Stream) && in.name.Text == "Append":
		e = c.exactCall(in, c.void, t.Element)
	case t.Is(Stream) && in.name.Text == "RestartStrip":
		e = c.exactCall(in, c.void)
	case t.Is(Pointer) && in.name.Text == "Get":
		c.needCount(in, 0, 0)
		c.needComplete(t.Element, in.name.Span)
		e = c.contents(in.object)
	}
	if e == nil {
		c.fail(in.name.Span, "%s has no method %s", t, quote(in.name.Text))
	}
	return e
}

func (c *Checker) structuredMethod(in *invocation) *Expr {
	t := in.object.Type
	isQueue := t.Object.Has(Appends | Consumes)
	word := c.Of(Uint)
	switch name := in.name.Text; {
	case name == "GetDimensions":
		c.needCount(in, 2, 2)
		return c.builtInCall(in, c.void, slot{t: word, isOut: true}, slot{t: word, isOut: true})
	case name == "Load" && !isQueue && len(in.args) == 2:
		return c.loadWithStatus(in, t.Element)
	case name == "Load" && !isQueue:
		c.needCount(in, 1, 2)
		element := c.node(Index, in.name.Span, t.Element, in.object, c.pass(in, 0, slot{t: word}))
		return c.node(Convert, in.name.Span, t.Element, element)
	case name == "IncrementCounter", name == "DecrementCounter":
		if t.Object.Has(Writable) && !isQueue {
			return c.exactCall(in, word)
		}
	case name == "Append" && t.Object.Has(Appends):
		return c.exactCall(in, c.void, t.Element)
	case name == "Consume" && t.Object.Has(Consumes):
		return c.exactCall(in, t.Element)
	}
	return nil
}

// loadWithStatus checks a load from a buffer that also asks whether the memory is resident.
func (c *Checker) loadWithStatus(in *invocation, t *Type) *Expr {
	return c.builtInCall(in, t, slot{t: c.Of(Uint)}, slot{t: c.Of(Uint), isOut: true}).named("LoadWithStatus")
}

func (c *Checker) byteMethod(in *invocation) *Expr {
	word := c.Of(Uint)
	isWritable := in.object.Type.Object.Has(Writable)
	switch name := in.name.Text; name {
	case "GetDimensions":
		c.needCount(in, 1, 1)
		return c.builtInCall(in, c.void, slot{t: word, isOut: true})
	case "Load", "Load2", "Load3", "Load4":
		t := c.rawType(in, "Load", word)
		if len(in.args) == 2 {
			return c.loadWithStatus(in, t)
		}
		return c.exactCall(in, t, word).named("Load")
	case "Store", "Store2", "Store3", "Store4":
		if isWritable {
			c.needCount(in, 2, 2)
			t := c.rawType(in, "Store", c.opened(c.concrete(in.args[1])).Type)
			return c.exactCall(in, c.void, word, t).named("Store")
		}
	default:
		if isWritable {
			return c.byteAtomic(in)
		}
	}
	return nil
}

// rawType returns what a load or a store moves: as many words as its name says, or its argument, or else the default.
func (c *Checker) rawType(in *invocation, verb string, t *Type) *Type {
	if count := strings.TrimPrefix(in.name.Text, verb); count != "" {
		return c.Vector(Uint, int(count[0]-'0'))
	}
	if in.name.IsTemplate {
		t = c.typeArgument(in.name, c.arguments(in.name.Args)).Type
	}
	c.needComplete(t, in.name.Span)
	if !t.isPlainData() || len(in.name.Args) > 1 {
		c.fail(in.name.Span, "%s moves one type that is made of numbers, and not %s", quote(verb), t)
	}
	c.limitListed(t.Leaves, in.name.Span)
	return t
}

func (c *Checker) byteAtomic(in *invocation) *Expr {
	name, isWide := strings.CutSuffix(in.name.Text, "64")
	name, isFloat := strings.CutSuffix(strings.TrimSuffix(name, "Bitwise"), "Float")
	if !strings.HasPrefix(name, "Interlocked") || intrinsicNamed(name) == nil {
		return nil
	}
	c.needCount(in, 2, 4)
	s := Uint
	isOrdering := name == "InterlockedMin" || name == "InterlockedMax"
	if isFloat {
		s = Float
	} else if isWide {
		s = Uint64
	} else if given := concreteScalar(in.args[1]); isOrdering && given.IsInteger() && !given.IsUnsigned() {
		s = Int
	}
	return c.atomicCall(in, slot{t: c.Of(Uint)}, c.Of(s)).named(name)
}

func (c *Checker) queryMethod(in *invocation) *Expr {
	word := c.Of(Uint)
	switch in.name.Text {
	case "TraceRayInline":
		return c.exactCall(in, c.void, c.accelerationStructure(), word, word, c.rayDesc())
	case "Proceed", "CandidateProceduralPrimitiveNonOpaque":
		return c.exactCall(in, c.Of(Bool))
	case "Abort", "CommitNonOpaqueTriangleHit":
		return c.exactCall(in, c.void)
	case "CommitProceduralPrimitiveHit":
		return c.exactCall(in, c.void, c.Of(Float))
	case "CandidateType", "CommittedStatus", "RayFlags":
		return c.exactCall(in, word)
	case "RayTMin", "CandidateTriangleRayT", "CommittedRayT":
		return c.exactCall(in, c.Of(Float))
	case "WorldRayOrigin", "WorldRayDirection":
		return c.exactCall(in, c.Vector(Float, 3))
	}
	property, isCandidate := strings.CutPrefix(in.name.Text, "Candidate")
	property, isCommitted := strings.CutPrefix(property, "Committed")
	if isCandidate == isCommitted {
		return nil
	}
	switch property {
	case "InstanceIndex", "InstanceID", "InstanceContributionToHitGroupIndex", "GeometryIndex", "PrimitiveIndex":
		return c.exactCall(in, word)
	case "ObjectRayOrigin", "ObjectRayDirection":
		return c.exactCall(in, c.Vector(Float, 3))
	case "ObjectToWorld3x4", "WorldToObject3x4":
		return c.exactCall(in, c.Matrix(Float, 3, 4))
	case "ObjectToWorld4x3", "WorldToObject4x3":
		return c.exactCall(in, c.Matrix(Float, 4, 3))
	case "TriangleBarycentrics":
		return c.exactCall(in, c.Vector(Float, 2))
	case "TriangleFrontFace":
		return c.exactCall(in, c.Of(Bool))
	}
	return nil
}
