package luv

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// What a shader declares, it uses by name: inputs, outputs, resources, and the members of blocks and payloads. Each is
// a variable of the IR, or a member of one. Reading one loads from it, and a later read uses that value again if it
// cannot have changed and is still visible.

// A field is a name that a shader declares: an input, an output, a resource, or a member of a block or a payload.
type field struct {
	name symbol
	form form // its declaration
	typ  typ  // of an element, if it is an array
	meaning

	variable ir.Value
	member   int32 // one more than its index in the variable, or 0 if it is the whole
	length   int   // of an array; unbounded for a storage buffer, and otherwise 0
	varying  bool
	writable bool // whether its value can change while the shader runs

	// The last value that was read, which holds while the region that it was read in is open.
	loaded   ir.Value
	loadedIn ir.Value
	depth    int // how many regions were open
}

// unbounded is the length of an array whose binding gives its size.
const unbounded = -1

func findField(fields []field, name symbol) *field {
	for i := range fields {
		if fields[i].name == name {
			return &fields[i]
		}
	}
	return nil
}

// field returns the one that a statement names.
func (c *compiler) field(fields []field, name form, what string) *field {
	c.addSteps(name, len(fields)/8)
	found := findField(fields, symbol(name.index))
	if found == nil || !name.isName() {
		names := make([]symbol, len(fields))
		for i := range fields {
			names[i] = fields[i].name
		}
		c.failUnknown(name, what, c.spell(names))
	}
	return found
}

// parseField reads the name and the properties of (NAME TYPE KEY VALUE...), and returns the form of its type too.
func (c *compiler) parseField(f form, known ...[]string) (field, form, properties) {
	items := c.itemsBetween(f, 2, many, "a declaration as (NAME TYPE KEY VALUE...)")
	return field{name: c.name(items[0], "what is declared"), form: f}, items[1], c.properties(f, items[2:], known...)
}

// pointer returns the address of a field, or of one of its elements.
func (c *compiler) pointer(g *field, index ir.Value, at form) ir.Value {
	path := make([]ir.Value, 0, 2)
	if g.member != 0 {
		path = append(path, c.m.Uint(uint32(g.member-1)))
	}
	if index != 0 {
		path = append(path, index)
	}
	return c.at(at).Access(g.variable, path...)
}

// read returns the value of a field that is named on its own.
func (c *compiler) read(g *field, at form) value {
	v := value{id: g.loaded, typ: g.typ, meaning: g.meaning, varying: g.varying}
	switch {
	case g.length == unbounded:
		c.fail(at, "the storage buffer %s can be read only with buffer-element", c.quote(at))
	case g.length > 0:
		c.fail(at, "the payload array %s can be read only with payload-element", c.quote(at))
	case g.typ.isResource():
		v.id = g.variable
		v.checked = false
	case g.writable || !c.isLoadVisible(g):
		v.id = c.b.Load(c.pointer(g, 0, at))
		g.loaded = v.id
		g.depth = len(c.shader.regions)
		if g.depth > 0 {
			g.loadedIn = c.shader.regions[g.depth-1]
		}
	}
	return v
}

// isLoadVisible reports whether a field has been read, in a region that is still open.
func (c *compiler) isLoadVisible(g *field) bool {
	if g.loaded == 0 || g.depth > len(c.shader.regions) {
		return false
	}
	return g.depth == 0 || c.shader.regions[g.depth-1] == g.loadedIn
}

// array returns the declared array that a name stands for, or nil.
func (c *compiler) array(name form) *field {
	if name.kind != symbolForm {
		return nil
	}
	b := c.lookup(symbol(name.index))
	if b == nil {
		c.reference(name)
	} else if b.global != 0 && c.shader.globals[b.global-1].length != 0 {
		return &c.shader.globals[b.global-1]
	}
	return nil
}

// buffer returns the storage buffer that an operand of the form f must name.
func (c *compiler) buffer(f, name form) *field {
	g := c.array(name)
	if g == nil || g.length != unbounded {
		c.fail(f, "%s takes the name of a storage buffer, not %s", c.quote(c.items(f)[0]), c.quote(name))
	}
	return g
}

// payloadArray returns the array in the payload that an operand of the form f must name.
func (c *compiler) payloadArray(f, name form) *field {
	g := c.array(name)
	if g == nil || g.length == unbounded {
		c.fail(f, "%s takes the name of an array in the payload, not %s", c.quote(c.items(f)[0]), c.quote(name))
	}
	return g
}

// index evaluates the index of an array's element.
func (c *compiler) index(f form, g *field, operand form) value {
	i := c.expression(operand)
	c.needType(f, "the index", i, uintType)
	if g.length > 0 && c.exceeds(i, g.length-1) {
		c.fail(f, "the index is out of range: %s has the length %d", c.quote(c.items(g.form)[0]), g.length)
	}
	return i
}

// exceeds reports whether a :uint is written as a number that is not from 0 to most.
func (c *compiler) exceeds(v value, most int) bool {
	if c.m.Op(v.id) == spirv.OpConvertFToU { // Only a number that no :uint holds is left to be converted.
		return c.m.IsConstant(c.m.Args(v.id)[0])
	}
	n, ok := c.m.Known(v.id)
	return ok && n > uint64(most)
}

// element reads the element of an array at the index that an operand gives.
func (c *compiler) element(f form, g *field, operand form) value {
	i := c.index(f, g, operand)
	return value{id: c.b.Load(c.pointer(g, i.id, f)), typ: g.typ, meaning: g.meaning, varying: i.varying}
}

// write stores the value of an operand in a field, or in one of its elements.
func (c *compiler) write(f form, g *field, index ir.Value, operand form) {
	v := c.expression(operand)
	name := c.items(g.form)[0]
	if v.typ != g.typ {
		c.needType(f, "the value for "+c.quote(name), v, g.typ)
	}
	hasOtherSpec := g.spec.exists() && v.spec != g.spec
	hasOtherLayout := g.layout != 0 && v.layout != g.layout
	if hasOtherSpec || hasOtherLayout {
		panic(c.errorf(f, "%s holds %s, but is given %s", c.quote(name), c.describe(g.meaning), c.describe(v.meaning)).
			Notef(g.form.span, "it is declared here"))
	}
	c.b.Store(c.pointer(g, index, f), v.id)
}
