package check

import (
	"maps"
	"slices"
	"strconv"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
)

// CheckPipeline reports the errors of pipeline creation for some entry points of the module just checked: a
// value given for no override, and whatever the overrides' values or defaults make wrong.
func (c *Checker) CheckPipeline(entries []Entry) {
	c.unknownOverrides()
	if len(c.deferred) == 0 {
		return
	}
	var funcs []syntax.DeclID
	for _, e := range entries {
		funcs = append(funcs, e.Func)
	}
	c.Reach(funcs...)
	var last source.Span
	for _, e := range c.deferred {
		// An error in a part would otherwise be followed by one in the whole.
		if contains := e.at.Start <= last.Start && e.at.End >= last.End; c.Reached(e.in) && !contains {
			c.log.Errorf(e.at, "%v", e.err).Hintf("%s", e.hint)
			last = e.at
		}
	}
}

// LeaveOverridesOpen forgets the errors of pipeline creation that a host can still avoid, by giving values to
// overrides. If none has been fixed, those are all of them.
func (c *Checker) LeaveOverridesOpen() {
	c.deferred = slices.DeleteFunc(c.deferred, func(e pipelineError) bool {
		isUnset := c.Decls[e.in].Kind == syntax.Override && c.Decls[e.in].Init == 0
		return isUnset || len(c.overrides) == 0
	})
}

// unknownOverrides reports each value that is given for no override.
func (c *Checker) unknownOverrides() {
	if len(c.overrides) == 0 {
		return
	}
	var names []string
	known := map[string]bool{}
	for _, g := range c.Globals {
		if c.Decls[g].Kind == syntax.Override {
			names = append(names, c.Name(g))
			known[c.Name(g)] = true
			if o := &c.Objects[g]; o.HasID {
				known[strconv.Itoa(int(o.ID))] = true
			}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(c.overrides)) {
		if !known[key] {
			c.log.Errorf(source.Span{}, "a value is given for %s, and the shader has no such override",
				source.Quote(key)).Suggest(key, slices.Values(names))
		}
	}
}
