package glsl

// Vulkan's relaxed rules (GL_EXT_vulkan_glsl_relaxed) take shaders that were written for OpenGL. Loose uniforms are
// gathered in one block, and atomic counters in one buffer for each binding:
//
//	uniform vec4 tint;                            -> uniform gl_DefaultUniformBlock { vec4 tint; };
//	layout(binding = 1) uniform atomic_uint hits; -> buffer gl_AtomicCounterBlock_1 { uint hits; };
//
// A block's type is known only at the end of the text. Until then each member is a variable of its own, a placeholder.
// At the end each function gets pointers into the blocks, which replace the placeholders in its instructions.

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/layout"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/link"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// RelaxedOptions say where the relaxed rules put things. The root package's RelaxedOptions documents them.
type RelaxedOptions struct {
	UniformBlock   string
	UniformSet     uint32
	UniformBinding *uint32
	CounterBlock   string
	CounterSet     uint32
	Storage        map[string]string

	// Gathered has the members of these blocks in all the stages that are linked, in order.
	Gathered []link.Variable
}

// gatherState is what the relaxed rules keep.
type gatherState struct {
	blocks     []*gatheringBlock
	stored     map[*typ]*typ // the structures that hold resources, as they are in a block
	splits     map[*symbol]*splitResource
	parameters map[*function][]*splitResource
	splitCount int
}

// A gatheringBlock is a block that the compiler makes of loose uniforms or of counters.
type gatheringBlock struct {
	name    string
	symbol  *symbol
	members []*symbol
	place   int // among the globals: bindings are numbered as if it stood where its first member does
}

// isGathered reports whether a variable goes into such a block.
func (c *compiler) isGathered(s *symbol) bool {
	if c.options.Relaxed == nil || s.storage != uniform {
		return false
	}
	if s.owner != nil {
		return s.owner.t == nil // Such a block has no type until the end.
	}
	elem := s.t.element()
	return elem.isCounter() || !elem.isBlock && elem.kind != image && elem.kind != opaque
}

// gatherVariable declares a loose uniform or a counter as a member of its block.
func (c *compiler) gatherVariable(s *symbol, value ir.Value) {
	at := s.name.Span
	if value != 0 {
		c.log.Addf(source.Warning, at, "this initializer has no effect, since the uniform is now in a block")
	}
	s.given &^= 1<<idLocation | 1<<idOffset
	block := c.blockFor(s)
	block.members = append(block.members, s)
	s.owner = block.symbol
	s.access |= block.symbol.flags & memory
	stored := c.layOut(c.storedType(s.t), block.symbol.packing, block.symbol.order).ir
	s.root = c.b.NewVariable(block.symbol.class(), stored, 0, c.b.At)
	if c.isSplit(s.t) {
		c.splitUniform(s)
	}
}

// blockFor returns the block that a variable goes into, and makes it for its first member.
func (c *compiler) blockFor(s *symbol) *gatheringBlock {
	options := c.options.Relaxed
	name := cmp.Or(options.UniformBlock, "gl_DefaultUniformBlock")
	order := cmp.Or(c.shader.defaultsOf[uniform].order, columnMajor)
	q := qualifiers{storage: uniform, packing: layout.Std140, order: order}
	q.set(idSet, options.UniformSet)
	if options.UniformBinding != nil {
		q.set(idBinding, *options.UniformBinding)
	}
	if s.t.isCounter() {
		name = fmt.Sprintf("%s_%d", cmp.Or(options.CounterBlock, "gl_AtomicCounterBlock"), s.ids[idBinding])
		q = qualifiers{storage: buffer, packing: layout.Std430, order: columnMajor, flags: familyCoherent | volatile}
		q.set(idSet, options.CounterSet)
		if !c.options.AutoBind {
			q.set(idBinding, s.ids[idBinding])
		}
	}
	if i := slices.IndexFunc(c.gathering.blocks, func(g *gatheringBlock) bool { return g.name == name }); i >= 0 {
		return c.gathering.blocks[i]
	}
	c.changeStorage(&q, name)
	c.refuse(s.t.isCounter() && q.storage != buffer, s.name.Span, "atomic counters can only be stored in a buffer")
	if !q.hasID(idBinding) && !q.has(pushConstant) && !c.options.AutoBind {
		c.fail(s.name.Span, "the block that takes %s needs a binding, or the option to number bindings",
			c.quoted(s.name))
	}
	if q.ids[idSet] == 0 {
		q.unset(idSet)
	}
	block := &gatheringBlock{name: name, place: len(c.globals)}
	block.symbol = c.symbols.New(symbol{name: c.newWord(name, s.name.Span), qualifiers: q})
	c.gathering.blocks = append(c.gathering.blocks, block)
	return block
}

// changeStorage gives a block the storage that the options name for it, if they do.
func (c *compiler) changeStorage(q *qualifiers, name string) {
	if c.options.Relaxed == nil || q.storage != uniform && q.storage != buffer {
		return
	}
	switch c.options.Relaxed.Storage[name] {
	case "uniform":
		q.storage = uniform
		q.flags &^= pushConstant
		if q.packing == layout.Std430 {
			q.packing = layout.Std140
		}
	case "buffer":
		q.storage = buffer
		q.flags &^= pushConstant
	case "push_constant":
		q.storage = uniform
		q.flags |= pushConstant
		q.unset(idSet)
		q.unset(idBinding)
	}
}

// A memberPlace is where a placeholder's variable ends up.
type memberPlace struct {
	block ir.Value
	index int
}

// finishGathering declares the blocks, and makes the code use them.
func (c *compiler) finishGathering() {
	if c.gathering.blocks == nil {
		return
	}
	places := map[ir.Value]memberPlace{}
	for i, block := range c.gathering.blocks {
		s := block.symbol
		s.t = c.types.New(typ{kind: structure, name: block.name, isBlock: true, at: s.name.Span})
		members := c.orderMembers(block)
		for _, m := range members {
			q := qualifiers{storage: s.storage, precision: m.precision, flags: s.flags & memory}
			c.addMember(s.t, member{name: m.name, typ: c.storedType(m.t), qualifiers: q})
		}
		s.root = c.b.NewVariable(s.class(), c.blockType(s, s.t), 0, c.b.Place(s.name.Span))
		for index, m := range members {
			if m.root != 0 {
				places[m.root] = memberPlace{block: s.root, index: index}
			}
		}
		c.addToInterface(s)
		c.globals = slices.Insert(c.globals[:len(c.globals)-1], block.place+i, s)
	}
	for _, fn := range c.b.Funcs {
		c.replacePlaceholders(fn, places)
	}
}

// orderMembers returns a block's members. In a linked program these include what only other stages declare.
func (c *compiler) orderMembers(block *gatheringBlock) []*symbol {
	if c.options.Relaxed.Gathered == nil {
		return block.members
	}
	own := map[string]*symbol{}
	for _, s := range block.members {
		own[c.spelling(s.name)] = s
	}
	var members []*symbol
	known := map[*link.Type]*typ{}
	for _, v := range c.options.Relaxed.Gathered {
		if v.GatheredIn != block.name {
			continue
		}
		s := own[v.Name]
		if s == nil {
			s = c.symbols.New(symbol{name: c.newWord(v.Name, c.tok.Span)})
			s.t = c.foreignType(v.Type, known)
		} else if s.t.isImplicit {
			c.b.SetLength(s.t.length, uint32(v.Type.Length))
		}
		members = append(members, s)
	}
	return members
}

// foreignType returns the type that another stage has described.
func (c *compiler) foreignType(described *link.Type, known map[*link.Type]*typ) *typ {
	switch {
	case known[described] != nil:
		return known[described]
	case described.Element != nil:
		return c.arrayOf(c.foreignType(described.Element, known), c.b.Uint(uint32(described.Length)))
	case described.Members == nil:
		t, _ := c.predeclaredType(described.Name)
		if t == nil {
			c.unsupported(c.tok.Span, "a loose uniform of the type "+described.Name+" that only another stage declares")
		}
		return t
	}
	t := c.types.New(typ{kind: structure, name: described.Name})
	for _, m := range described.Members {
		c.addMember(t, member{name: c.newWord(m.Name, c.tok.Span), typ: c.foreignType(m.Type, known)})
	}
	known[described] = t
	return t
}

func (c *compiler) replacePlaceholders(fn *ir.Func, places map[ir.Value]memberPlace) {
	b := &c.b
	b.Start(b.Module, fn)
	mark := b.Mark()
	pointers := map[ir.Value]ir.Value{}
	for _, v := range slices.Clone(fn.Body) {
		for i, arg := range b.Args(v) {
			place, isPlaceholder := places[arg]
			if !isPlaceholder {
				continue
			}
			if pointers[arg] == 0 {
				pointers[arg] = b.Access(place.block, b.Integer(b.I32(), int64(place.index)))
			}
			b.Args(v)[i] = pointers[arg]
		}
	}
	chains := b.Cut(mark)
	fn.Body = slices.Insert(fn.Body, 0, chains...)
}

// relaxedVariable declares one of OpenGL's built-in variables as its counterpart in Vulkan, or returns nil.
func (c *compiler) relaxedVariable(name token) *symbol {
	counterpart := ""
	switch c.spelling(name) {
	case "gl_VertexID":
		counterpart = "gl_VertexIndex"
	case "gl_InstanceID":
		counterpart = "gl_InstanceIndex"
	}
	if counterpart == "" || c.stage != spirv.Vertex {
		return nil
	}
	return c.builtInSymbol(c.findVariable(counterpart), c.symbols.New(symbol{name: name}))
}

// relaxedFunction returns what a built-in function stands for, now that counters are in a buffer.
func relaxedFunction(id builtin.ID) builtin.ID {
	if id == builtin.MemoryBarrierAtomicCounter {
		return builtin.MemoryBarrierBuffer
	}
	return id
}
