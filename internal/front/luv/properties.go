package luv

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

// properties are the alternating keys and values of a form. The first of a key counts.
type properties struct {
	c      *compiler
	owner  form
	items  []form
	prefix string // of the keys that are asked for
}

// properties checks a property list, whose keys must be among the known ones if any are given.
func (c *compiler) properties(owner form, items []form, known ...[]string) properties {
	c.addSteps(owner, len(items))
	for i := 0; i < len(items); i += 2 {
		key := c.text(items[i])
		hasKey := func(keys []string) bool { return slices.Contains(keys, key) }
		switch {
		case items[i].kind != keywordForm:
			c.fail(items[i], "expected a keyword, not %s", c.quote(items[i]))
		case len(known) > 0 && !slices.ContainsFunc(known, hasKey):
			c.failUnknown(items[i], "key", slices.Concat(known...))
		case i+1 == len(items):
			c.fail(items[i], "the key %s has no value", c.quote(items[i]))
		}
	}
	return properties{c: c, owner: owner, items: items}
}

// lookup returns a key's value, and whether the key is there.
func (p properties) lookup(key string) (form, bool) {
	for i := 0; i < len(p.items); i += 2 {
		if rest, ok := strings.CutPrefix(p.c.text(p.items[i]), p.prefix); ok && rest == key {
			return p.items[i+1], true
		}
	}
	return form{}.at(p.owner), false
}

// get returns a key's value, which is nil if the key is not there.
func (p properties) get(key string) form {
	f, _ := p.lookup(key)
	return f
}

func (p properties) has(key string) bool { return !p.get(key).isNil() }

// need returns the value of a key that must be there.
func (p properties) need(key string) form {
	f := p.get(key)
	if f.isNil() {
		p.c.fail(p.owner, "this needs a value for :%s%s", p.prefix, key)
	}
	return f
}

// forbid reports the first of some keys that has a value.
func (p properties) forbid(whose string, keys ...string) {
	for _, key := range keys {
		if p.has(key) {
			p.c.fail(p.get(key), "only %s can have :%s", whose, key)
		}
	}
}

// choose returns which of some keywords a form is.
func (c *compiler) choose(f form, what string, choices ...string) int {
	i := slices.Index(choices, c.text(f))
	if i < 0 || f.kind != keywordForm {
		c.fail(f, "%s must be %s, not %s", what, keywordList(choices), c.quote(f))
	}
	return i
}

// keywordList spells some names as ":a, :b or :c".
func keywordList(names []string) string {
	keywords := make([]string, len(names))
	for i, name := range names {
		keywords[i] = ":" + name
	}
	return source.List(keywords, "or")
}
