package check

// A function is isolated if nothing but a call of it can tell whether it has been declared. A compile that never names
// it may then leave it out. Most functions are. One is not if checking it reports something, instantiates a template,
// declares a global, or is the first to learn something about a global or the program.

import "github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"

// A footprint sums up all that checking has changed outside of functions. It only grows.
type footprint struct {
	globals, instances, queued, marks, diagnostics int
	interpolates                                   bool
}

func (c *Checker) footprint() footprint {
	return footprint{
		globals: len(c.Globals), instances: c.instances, queued: len(c.queue), marks: c.marks,
		diagnostics: c.log.Count(), interpolates: c.Interpolates,
	}
}

// mark sets one of a variable's flags.
func (c *Checker) mark(v *Variable, flag *bool) {
	if !*flag && v.Storage != Local {
		c.marks++
	}
	*flag = true
}

// mayBeIsolated reports whether a function can be reached only by its name. An operator is reached without it, and so
// is an entry point that an attribute or 'export' marks.
func (f *Function) mayBeIsolated() bool {
	isPlain := f.decl.Extent.End != 0 && f.instance == nil
	return isPlain && f.Attribute("shader") == nil && !f.Modifiers.Has(syntax.Export)
}
