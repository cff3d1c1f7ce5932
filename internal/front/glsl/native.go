package glsl

// Native GLSL is what an OpenGL driver takes as text. It has versions before 1.40 and ES 3.10, the compatibility
// profile, and no need of locations or bindings. SPIR-V cannot express all of it, so it is only checked: the IR that
// the pass builds on the way is thrown away.

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// startNative checks that the version has the stage, and every token.
func (c *compiler) startNative() {
	c.internLegacyMembers()
	at := c.text.VersionSpan
	if at == (source.Span{}) {
		at = c.text.Tokens[0].Span
	}
	switch c.stage {
	case spirv.Vertex, spirv.Fragment:
	case spirv.Geometry, spirv.TessControl, spirv.TessEval:
		c.needAs(feature.GeometryAndTessellation, at, "a ", c.stage.String(), " shader")
	case spirv.Compute:
		c.needAs(feature.ComputeStage, at, "a compute shader")
	default:
		c.needAs(feature.MeshAndRayStages, at, "a ", c.stage.String(), " shader")
	}
	if !c.has(feature.GLSL130) {
		for i, t := range c.text.Tokens {
			c.attempt(func() { c.checkOldToken(t, c.text.Tokens[i:]) })
		}
	}
}

// checkOldToken fails at an operator or a literal that came after the version in force.
func (c *compiler) checkOldToken(t token, from []token) {
	kind := t.Kind
	if kind >= cpp.AddAssign && kind < cpp.Assign {
		kind -= cpp.AddAssign - cpp.Add
	}
	switch kind {
	case cpp.Rem, cpp.Shl, cpp.Shr, cpp.And, cpp.Or, cpp.Xor, cpp.Complement:
		c.needAs(feature.GLSL130, t.Span, "the operator ", t.Kind.String())
	case cpp.Number:
		text := strings.ToLower(c.spelling(t))
		if strings.HasSuffix(text, "u") {
			c.need(feature.UnsignedLiteral, t.Span)
		} else if strings.HasSuffix(text, "f") && !strings.HasPrefix(text, "0x") {
			c.need(feature.FloatSuffix, t.Span)
		}
	case cpp.Period:
		if len(from) > 2 && c.spelling(from[1]) == "length" && from[2].Kind == cpp.LeftParen {
			c.needArrayObjects(from[1].Span, "'length()'")
		}
	}
}

// needArrayObjects fails in the versions in which an array is not a value.
func (c *compiler) needArrayObjects(at source.Span, what string) {
	if c.options.Native {
		c.needAs(feature.GLSL120, at, what)
	}
}

// checkWholeArray fails if a value of type t cannot be assigned, compared or returned, since it holds an array.
func (c *compiler) checkWholeArray(t *typ, at source.Span) {
	if c.options.Native && t.contains(holdsArray) {
		c.needArrayObjects(at, "using an array whole")
	}
}

// checkNativeVariable checks what old versions forbid of a variable, whose declaration starts at that token.
func (c *compiler) checkNativeVariable(s *symbol, initialized bool) {
	at := s.name.Span
	elem := s.t.element()
	if initialized {
		c.checkWholeArray(s.t, at)
	}
	switch {
	case s.storage == uniform && initialized:
		c.need(feature.UniformInitializer, at)
	case s.storage == uniform && s.hasID(idLocation):
		c.need(feature.UniformLocation, at)
	case s.storage == uniform && elem.isCounter():
		c.refuse(!s.hasID(idBinding), at, "an atomic counter needs a 'layout(binding = ...)'")
	case s.storage.isStageIO():
		c.checkNativeStageIO(s)
	}
}

func (c *compiler) checkNativeStageIO(s *symbol) {
	at := s.name.Span
	if s.t.contains(holdsInteger) {
		c.need(feature.IntegerBetweenStages, at)
	}
	if c.stage == spirv.Vertex && s.storage == input && s.t.kind == array {
		c.need(feature.ArrayAttribute, at)
	}
}

// checkNativeQualifier checks a qualifier that old versions have only on a parameter.
func (c *compiler) checkNativeQualifier(t token) {
	name := c.spelling(t)
	inParameters := c.tokenIsInParentheses(c.at - 1)
	switch name {
	case "layout":
		c.checkNativeLayout()
	case "in", "out":
		if !inParameters {
			c.needAs(feature.GLSL130, t.Span, c.quoted(t), " on a variable")
		}
	case "attribute", "varying":
		c.refuse(inParameters || c.inMembers, t.Span, "this qualifier is only for a variable outside functions")
	}
}

// checkNativeLayout looks through the parentheses of a layout qualifier for what only SPIR-V, or a later version, has.
func (c *compiler) checkNativeLayout() {
	for ahead := 1; c.peek(ahead).Kind != cpp.RightParen && c.peek(ahead).Kind != cpp.EOF; ahead++ {
		t := c.peek(ahead)
		switch name := strings.ToLower(c.spelling(t)); {
		case name == "early_fragment_tests":
			c.needFor(t, feature.StorageImages)
		case c.peek(ahead+1).Kind != cpp.Assign:
		case name == "constant_id", strings.HasPrefix(name, "local_size_") && strings.HasSuffix(name, "_id"):
			c.fail(t.Span, "%s is only for SPIR-V, which has specialization constants", c.quoted(t))
		case name == "align", name == "offset" && c.inMembers:
			c.needFor(t, feature.EnhancedLayouts)
		}
	}
}

// limitsResourceIndices reports whether it takes an extension, or a later version, to index an array of resources
// with what is not a constant. The oldest versions leave that to the driver.
func (c *compiler) limitsResourceIndices() bool {
	if c.options.Native {
		return c.has(feature.GLSL130)
	}
	return c.dialect.ES
}

// maxQualifiers is more than the qualifiers that can stand before another.
const maxQualifiers = 16

// tokenIsInParentheses reports whether a qualifier follows '(' or ',', as only a parameter's does.
func (c *compiler) tokenIsInParentheses(index int) bool {
	for _, t := range slices.Backward(c.text.Tokens[max(index-maxQualifiers, 0):index]) {
		if t.Kind != cpp.Word {
			return t.Kind == cpp.LeftParen || t.Kind == cpp.Comma
		}
	}
	return false
}

// checkNativeFunction checks the declaration of one of the shader's own functions.
func (c *compiler) checkNativeFunction(f *function) {
	c.checkWholeArray(f.result, f.name.Span)
	if c.dialect.ES {
		c.refuseRedefinition(f)
	}
	s := c.words[f.name.Sym].symbol
	if c.dialect.Version == 100 && s != nil && c.tok.Kind == cpp.Semicolon {
		earlier := c.overloadLike(s, f)
		c.refuse(earlier != nil && !earlier.defined, f.name.Span, "in ES 1.00 a function can have only one prototype")
	}
}

// refuseRedefinition fails at a function that stands in for a built-in one. ES 1.00 lets a shader overload those.
func (c *compiler) refuseRedefinition(f *function) {
	id := builtin.Lookup(c.spelling(f.name))
	if !isCoreFunction(id) || !c.has(nativeFunctionNeeds(id)) {
		return
	}
	args := make([]operand, len(f.params))
	for i := range f.params {
		args[i].t = f.params[i].t
	}
	takesIntegers := slices.ContainsFunc(args, func(x operand) bool { return x.t.contains(holdsInteger) })
	if c.has(feature.ES300) || c.matchesExactly(id, args) && !takesIntegers {
		c.fail(f.name.Span, "in ES a shader cannot define the built-in function %s", c.quoted(f.name))
	}
}

// checkNativeStage checks what OpenGL checks only when it links a stage.
func (c *compiler) checkNativeStage() {
	if c.stage != spirv.Fragment {
		return
	}
	var used []*symbol
	for _, name := range [...]string{"gl_FragColor", "gl_FragData"} {
		word := c.intern(name)
		if s := c.words[word.Sym].symbol; s != nil {
			used = append(used, s)
		}
	}
	isOther := func(s *symbol) bool { return s.storage != output || s.builtIn != nil }
	own := slices.DeleteFunc(slices.Clone(c.globals), isOther)
	if i := slices.IndexFunc(own, func(s *symbol) bool { return s.used }); i >= 0 {
		used = append(used, own[i])
	}
	if len(used) > 1 {
		c.fail(used[0].name.Span, "%s cannot be used together with %s", c.quoted(used[0].name), c.quoted(used[1].name))
	}
	for _, s := range own {
		isAmbiguous := c.dialect.ES && len(own) > 1 && !s.hasID(idLocation)
		c.refuse(isAmbiguous, s.name.Span, "in ES each of several outputs of a fragment shader needs a location")
	}
}

// checkNativeBlock checks that the version has this kind of block.
func (c *compiler) checkNativeBlock(q *qualifiers, at source.Span) {
	if q.storage == uniform {
		c.need(feature.UniformBlock, at)
	}
}
