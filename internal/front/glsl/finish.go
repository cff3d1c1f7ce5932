package glsl

// This file does what must wait for the end of the text. Only then is it known what main reaches, how long the arrays
// with implicit lengths are, and which bindings and locations are free.
//
// So while a function is parsed, it only notes its calls, the resources that it uses and the capabilities that it
// needs. At the end a walk of the call graph from main takes those up. A helper in a shared header that is never called
// thus asks nothing of the device.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir/pass"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// finish makes the entry point, once the whole text has been read.
func (c *compiler) finish() {
	i := slices.IndexFunc(c.functions, func(f *function) bool { return c.spelling(f.name) == "main" && f.defined })
	c.refuse(i < 0, c.tok.Span, "the shader has no function 'main'")
	main := c.functions[i]
	main.calls = append(main.calls, c.setupCalls...)
	c.checkCalls(main)
	c.checkOverridesAreUsed()
	c.finishStage(main.name.Span)
	c.decorateDeferredOffsets()
	c.dropBrokenPromises()
	c.assignBindings()
	c.assignLocations()
	c.finishFeedback()

	// The initializers of global variables run first.
	main.fn.Vars = append(main.fn.Vars, c.setup.Vars...)
	main.fn.Body = slices.Insert(main.fn.Body, 0, c.setup.Body...)
	c.setup.Vars = c.setup.Vars[:0]
	c.setup.Body = c.setup.Body[:0]
	for _, fn := range c.b.Funcs {
		c.b.Start(c.b.Module, fn)
		if len(fn.Body) == 0 { // It is only declared, and nothing reaches it.
			c.b.Do(spirv.OpUnreachable)
		}
	}
	if c.hasPrecise {
		pass.PropagatePrecise(c.b.Module)
	}
	c.preferPredecessors()
	c.shader.entry.Func = main.fn.Value
	c.b.Entries = append(c.b.Entries, c.shader.entry)
}

// checkCalls fails if a function is recursive, or main reaches one that has no body. It marks the resources that main
// reaches, and requires the capabilities.
func (c *compiler) checkCalls(main *function) {
	c.walkCalls(main, true)
	for _, f := range c.functions {
		if !f.seen {
			c.walkCalls(f, false)
		}
	}
}

// walkCalls searches the call graph depth first. A function that has been entered and not left is on the path to the
// one in hand, so a call of it closes a cycle. The stack is explicit, since a chain of calls can be very long.
func (c *compiler) walkCalls(root *function, isMain bool) {
	isEmitted := isMain || c.options.KeepFunctions
	root.seen = true
	stack := c.funcLists.Append(nil, root)
	for len(stack) > 0 {
		f := stack[len(stack)-1]
		if len(f.calls) == 0 {
			for _, s := range f.resources {
				s.live = s.live || isMain
			}
			if isEmitted {
				c.requireAllOf(f)
			}
			f.finished = true
			stack = stack[:len(stack)-1]
			continue
		}

		site := f.calls[0]
		f.calls = f.calls[1:]
		switch callee := site.callee; {
		case callee.seen && !callee.finished:
			c.fail(site.at, "this call of %s is recursive", c.quoted(callee.name))
		case isEmitted && !callee.defined:
			c.fail(site.at, "%s is called, and has no body", c.quoted(callee.name))
		case !callee.seen:
			callee.seen = true
			stack = c.funcLists.Append(stack, callee)
		}
	}
}

// requireAllOf adds to the module the capabilities that a function has noted.
func (c *compiler) requireAllOf(f *function) {
	for _, r := range f.capabilities {
		c.b.At = r.at
		c.b.Require(r.capability)
	}
}

// A requirement is a capability, with the first place that needs it.
type requirement struct {
	capability spirv.Capability
	at         source.Pos
}

// require adds a capability to the module, unless only a function that main never reaches needs it.
func (c *compiler) require(capability spirv.Capability) {
	if f := c.body.function; f == nil {
		c.b.Require(capability)
	} else if !slices.ContainsFunc(f.capabilities, func(r requirement) bool { return r.capability == capability }) {
		f.capabilities = append(f.capabilities, requirement{capability: capability, at: c.b.At})
	}
}

func (c *compiler) requireAll(capabilities []spirv.Capability) {
	for _, capability := range capabilities {
		c.require(capability)
	}
}

// useResource notes that the code in hand uses a uniform or a buffer, and returns that.
func (c *compiler) useResource(s *symbol) *symbol {
	if c.body.function == nil {
		s.live = true
	} else {
		c.body.function.resources = c.symbolLists.Append(c.body.function.resources, s)
	}
	return s
}

// noteCall adds an edge to the call graph.
func (c *compiler) noteCall(f *function, at source.Span) {
	site := callSite{callee: f, at: at}
	if c.body.function != nil {
		c.body.function.calls = c.sites.Append(c.body.function.calls, site)
	} else {
		c.setupCalls = append(c.setupCalls, site)
	}
}

// A callSite is an edge of the call graph.
type callSite struct {
	callee *function
	at     source.Span
}
