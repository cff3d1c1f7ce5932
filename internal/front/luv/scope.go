package luv

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
)

// Bindings are a stack. Each symbol points to its innermost binding, and each binding remembers the one that it hides,
// so a lookup takes one step. An inlined function must not see its caller's names, so the scope has a first visible
// binding, and those below it count as absent.

// A value is what an expression gives. For a texture or a sampler, id is its variable, and the spec and layout are
// those of its texels.
type value struct {
	id ir.Value
	meaning
	projection symbol // the map, if it is what project-point gives
	typ        typ
	varying    bool // whether it may differ within a workgroup
	literal    bool // whether it is written as a number, a constant, a knob or a vector of those
	sampling   bool // whether it is what project-sample gives, which only swizzle takes
}

// plain returns v without what is known of how it was written.
func (v value) plain() value {
	v.projection = 0
	v.literal = false
	return v
}

// A binding gives a name a value.
type binding struct {
	name     symbol
	shadowed int32 // the name's binding before this one
	global   int32 // one more than its place in the shader's globals, if it is declared and not bound
	value    value

	opensBlock bool // for a debugger
}

// A scope is a stack of bindings, of which the first is none.
type scope struct {
	bindings     []binding
	firstVisible int     // the first binding that the function being inlined can see
	stack        []value // the operands of unfinished operators
	calls        []call
	makesNoCode  bool // only quantities are being checked
}

func (s *scope) reset() {
	*s = scope{bindings: append(s.bindings[:0], binding{}), firstVisible: 1, stack: s.stack[:0], calls: s.calls[:0]}
}

// bind brings a name into scope.
func (c *compiler) bind(name symbol, v value) *binding {
	info := &c.symbols[name]
	v.literal = false
	c.scope.bindings = append(c.scope.bindings, binding{name: name, shadowed: info.binding, value: v})
	info.binding = int32(len(c.scope.bindings) - 1)
	return &c.scope.bindings[info.binding]
}

// unbind drops the bindings from a mark on.
func (c *compiler) unbind(mark int) {
	for i := len(c.scope.bindings) - 1; i >= mark; i-- {
		c.symbols[c.scope.bindings[i].name].binding = c.scope.bindings[i].shadowed
		if c.scope.bindings[i].opensBlock {
			c.m.CloseBlock()
		}
	}
	c.scope.bindings = c.scope.bindings[:mark]
}

// lookup returns the binding of a name, or nil.
func (c *compiler) lookup(name symbol) *binding {
	if i := int(c.symbols[name].binding); i >= c.scope.firstVisible {
		return &c.scope.bindings[i]
	}
	return nil
}

// bindAll makes the bindings of a let*, and returns its body.
func (c *compiler) bindAll(f form, evaluate func(*compiler, form) value) []form {
	items := c.itemsBetween(f, 2, many, "(let* ((NAME VALUE)...) BODY)")
	for i, b := range c.list(items[1], "bindings") {
		pair := c.itemsBetween(b, 2, 2, "a binding as (NAME VALUE)")
		name := c.variableName(pair[0])
		firstNew := ir.Value(c.m.Len())
		named := len(c.m.Names)
		v := evaluate(c, pair[1])
		c.bind(name, v)
		c.showBinding(pair[0], i == 0)
		if c.m.Debug && v.id >= firstNew && !c.m.IsConstant(v.id) {
			// The outermost name for a value is the one that says most.
			inner := slices.DeleteFunc(c.m.Names[named:], func(n ir.Name) bool { return n.Target == v.id })
			c.m.Names = c.m.Names[:named+len(inner)]
			c.m.Name(v.id, c.text(pair[0]))
		}
	}
	return items[2:]
}

// onlyResult returns the body of a let* that gives a value.
func (c *compiler) onlyResult(f form, body []form) form {
	if len(body) != 1 {
		c.fail(f, "this let* must have one expression after its bindings, not %d", len(body))
	}
	return body[0]
}

// operands evaluates forms onto the stack, and returns their values. The caller takes them off again.
func (c *compiler) operands(forms []form, evaluate func(*compiler, form) value) []value {
	base := len(c.scope.stack)
	for _, f := range forms {
		v := evaluate(c, f)
		c.scope.stack = append(c.scope.stack, v)
	}
	return c.scope.stack[base:]
}

// failForName reports a symbol that has no value in a shader.
func (c *compiler) failForName(f form) {
	name := symbol(f.index)
	switch v := c.defined.variables.get(name); {
	case c.symbols[name].binding != 0:
		panic(c.errorf(f, "unknown name %s: a function cannot see the names of its caller", c.quote(f)).
			Hintf("pass it as an argument"))
	case v != nil && v.constant:
		c.fail(f, "the constant %s is not a number", c.quote(f))
	case v != nil:
		panic(c.errorf(f, "unknown name %s: a shader cannot see a variable of defparameter or defvar", c.quote(f)).
			Hintf("#.%s reads its value", c.text(f)))
	case findField(c.shader.outputs, name) != nil:
		c.fail(f, "the output %s cannot be read", c.quote(f))
	}
	names := slices.Concat(c.defined.knobs.names, c.defined.variables.names)
	for _, b := range c.scope.bindings[c.scope.firstVisible:] {
		names = append(names, b.name)
	}
	c.failUnknown(f, "name", c.spell(names))
}
