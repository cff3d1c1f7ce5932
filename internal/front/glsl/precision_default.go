package glsl

// This file gives a declaration that states no precision the default for its type: that of the latest precision
// statement in scope, or else the one that ES starts with.

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A defaultPrecision is what a precision statement has said, which holds to the end of its scope.
type defaultPrecision struct {
	level int
	of    string // a type's name
	precision
}

// precisionKey returns the name under which a type has a default precision, or "" if it takes none.
func precisionKey(t *typ) string {
	t = t.element()
	switch {
	case t.kind == image, t.isCounter(), t.kind == opaque && strings.HasPrefix(t.name, "sampler"):
		return t.name
	case t.kind != numeric:
	case t.scalar == builtin.Float:
		return "float"
	case t.scalar == builtin.Int || t.scalar == builtin.Uint:
		return "int"
	}
	return ""
}

// applyDefaultPrecision gives a declaration of type t the default precision, unless it states one.
func (c *compiler) applyDefaultPrecision(q *qualifiers, t *typ, at source.Span) {
	if q.precision == 0 && !c.dialect.ES && len(c.scope.defaults) == 0 {
		return
	}
	key := precisionKey(t)
	if q.precision != 0 {
		if key == "" {
			c.fail(at, "%s cannot have a precision qualifier", c.spell(t))
		}
		return
	}
	for _, d := range slices.Backward(c.scope.defaults) {
		if d.of == key {
			q.precision = d.precision
			return
		}
	}
	if c.dialect.ES && key != "" && t.element().kind != opaque {
		q.precision = c.predeclaredPrecision(key, at)
	}
}

// predeclaredPrecision returns the default that ES has for a type before any precision statement, or 0 for highp.
func (c *compiler) predeclaredPrecision(key string, at source.Span) precision {
	switch key {
	case "sampler2D", "samplerCube", "texture2D", "textureCube", "samplerExternalOES":
		return lowp
	case "int", "float":
		if c.stage != spirv.Fragment {
			return 0
		}
		if key == "int" {
			return mediump
		}
	}
	c.log.Errorf(at, "%s has no default precision here", key).Hintf("give one, as in 'precision highp %s;'", key)
	// One error is enough.
	c.scope.defaults = slices.Insert(c.scope.defaults, 0, defaultPrecision{of: key, precision: highp})
	return 0
}

// precisionStatement parses one such as `precision mediump float;`.
func (c *compiler) precisionStatement() {
	c.next()
	if c.keyword() != kwPrecision {
		c.expected("'lowp', 'mediump' or 'highp'")
	}
	p := precision(c.words[c.next().Sym].value)
	at := c.tok.Span
	t := c.typeSpecifier()
	if key := precisionKey(t); key != c.spell(t) {
		c.fail(at, "a default precision is for float, int or an opaque type, not %s", c.spell(t))
	}
	if t.isCounter() {
		c.need(feature.AtomicCounterPrecision, at)
	}
	c.scope.defaults = append(c.scope.defaults, defaultPrecision{level: c.scope.level, of: c.spell(t), precision: p})
	c.expect(cpp.Semicolon)
}
