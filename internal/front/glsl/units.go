package glsl

// A stage may come in several files, called units. They are read one after another into one module. Each starts with
// no names in scope, and a global that it declares is joined to the earlier units' global of that name:
//
//	a.frag: vec4 tint; vec4 shade();  void main() { ... shade() ... }
//	b.frag: vec4 tint; vec4 shade() { return tint; }     // the same variable, and the body of the same function

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/link"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// linkState is what is kept for joining units and comparing stages.
type linkState struct {
	earlier        map[cpp.Symbol]*symbol // the variables and structures of the units before this one
	earlierGlobals int                    // how many of the globals those have declared
	earlierEnabled feature.Set            // the extensions that any of them has enabled
	earlierVersion int                    // the latest of their versions
	initializers   map[*symbol]ir.Value   // of global variables, if anything is linked
	linkTypes      map[*typ]*link.Type
	comparer       link.Comparer
	described      link.Interface
}

// preprocessUnits preprocesses the files that come after the first. It returns the first one's text again, now with
// the spellings and the includes of them all.
func (f *Frontend) preprocessUnits(first *cpp.Output, files []*source.File) (*cpp.Output, []cpp.Output) {
	if len(files) == 0 {
		return first, nil
	}
	units := []cpp.Output{*first}
	for _, file := range files {
		units = append(units, *f.preprocessor.Continue(file))
	}
	units[0].Spellings = units[len(files)].Spellings
	units[0].Includes = units[len(files)].Includes
	return &units[0], units[1:]
}

// startUnit forgets what the unit before has declared and enabled, but for what the next may be joined to.
func (c *compiler) startUnit(text *cpp.Output) {
	if c.dialect.ES || text.ES {
		source.Abortf(source.Error, text.Tokens[0].Span, "in ES a stage cannot have several files")
	}
	if c.linking.earlier == nil {
		c.linking.earlier = map[cpp.Symbol]*symbol{}
	}
	for sym := range c.words {
		s := c.words[sym].symbol
		c.words[sym] = word{}
		switch {
		case s == nil || s.functions != nil:
		case s.builtIn != nil:
			s.used = false
			c.words[sym].symbol = s
		default:
			c.linking.earlier[cpp.Symbol(sym)] = s
		}
	}
	c.linking.earlierEnabled.AddAll(c.dialect.Enabled)
	c.linking.earlierVersion = max(c.linking.earlierVersion, c.dialect.Version)
	c.linking.earlierGlobals = len(c.globals)
	clear(c.blockNames)
	c.arithmeticScalars = 0
	c.scope.defaults = nil
	clear(c.shader.defaultsOf[:])
	c.unimplemented = nil

	text.Spellings = c.text.Spellings
	c.text = text
	c.startDialect()
	c.at = -1
	c.directive = 0
	c.directiveAt = 0
}

// finishLinked finishes the stage, with whatever any of its units has enabled, and describes it if that is wanted.
func (c *compiler) finishLinked() {
	if c.linking.earlier != nil {
		c.dialect.Enabled.AddAll(c.linking.earlierEnabled)
		c.dialect.Version = max(c.dialect.Version, c.linking.earlierVersion)
	}
	if c.options.Linked {
		c.linking.described = c.stageInterface()
	}
	if c.options.Native {
		c.checkNativeStage()
	}
	c.finishGathering()
	c.finish()
}

// requireSame fails unless a declaration agrees with that of an earlier unit.
func (c *compiler) requireSame(s, earlier *symbol) {
	describe := func(s *symbol) *link.Variable {
		v := c.linkVariable(s)
		kind := either(s.has(constant), "const", either(s.storage == noStorage, "not given", storages[s.storage].name))
		if s.hasID(idConstant) {
			kind = "a specialization constant"
		}
		v.Properties = append(v.Properties,
			link.Property{Name: "invariance", Value: either(s.has(invariant), "stated", "not given")},
			link.Property{Name: "storage qualifier", Value: kind},
			link.Property{Name: "interpolation", Value: spellInterpolation(s.flags)})
		return &v
	}
	if diff := c.linking.comparer.Compare(describe(s), describe(earlier)); diff != nil {
		d := c.log.Errorf(diff.At, "%s", diff.Message("an earlier file"))
		c.failWith(d.Notef(diff.OtherAt, "that file declares it here"))
	}
}

func spellInterpolation(flags qualifierFlags) string {
	text := either(flags&flat != 0, "flat", either(flags&noPerspective != 0, "noperspective", "smooth"))
	return text + either(flags&centroid != 0, " centroid", "") + either(flags&perSample != 0, " sample", "")
}

// joinStructure returns the earlier units' structure of that name, if it is the same as t, or else t.
func (c *compiler) joinStructure(name token, t *typ) *typ {
	earlier := c.linking.earlier[name.Sym]
	if c.scope.level > 0 || earlier == nil || earlier.named == nil {
		return t
	}
	own := link.Variable{Type: c.linkType(t)}
	other := link.Variable{Type: c.linkType(earlier.named)}
	if c.linking.comparer.Compare(&own, &other) != nil {
		return t
	}
	return earlier.named
}

// joinVariable makes a global variable's name stand for the earlier units' variable of that name, and returns that.
// It returns nil if there is none.
func (c *compiler) joinVariable(s *symbol, value ir.Value) *symbol {
	if c.scope.level > 0 || !c.options.Linked {
		return nil
	}
	if value != 0 {
		arena.Put(&c.linking.initializers, s, value)
	}
	earlier := c.linking.earlier[s.name.Sym]
	if earlier == nil || earlier.t == nil || c.words[s.name.Sym].symbol != nil {
		return nil
	}
	isInBlock := earlier.t.element().isBlock || earlier.owner != nil && !c.isGathered(earlier)
	if isInBlock {
		d := c.log.Errorf(s.name.Span, "%s belongs to a block in an earlier file", c.quoted(s.name))
		c.failWith(d.Notef(earlier.name.Span, "that file declares it here"))
	}
	c.requireSame(s, earlier)
	if s.has(constant) && !s.hasID(idConstant) {
		return nil // It is its value, so there is nothing to share.
	}
	c.joinLayout(s, earlier)
	switch first := c.linking.initializers[earlier]; {
	case value == 0:
	case first == 0:
		c.joinInitializer(earlier, value, s.name.Span)
	case !c.b.IsConstant(first) || !c.b.IsConstant(value):
		c.fail(s.name.Span, "%s has an initializer in two files, so both must be constant", c.quoted(s.name))
	}
	c.words[s.name.Sym].symbol = earlier
	return earlier
}

func (c *compiler) joinInitializer(earlier *symbol, value ir.Value, at source.Span) {
	switch {
	case earlier.storage == noStorage:
		c.b.Store(earlier.root, c.convertLayout(value, earlier.t, c.irType(earlier.t)))
	case !c.options.Native && !c.isGathered(earlier):
		c.unsupported(at, "an initializer that the first file with this variable lacks")
	}
	arena.Put(&c.linking.initializers, earlier, value)
}

// joinLayout gives the earlier declaration the length, the binding and the location that only the later one has.
func (c *compiler) joinLayout(s, earlier *symbol) {
	at := s.span()
	const joinable = 1<<idLocation | 1<<idBinding | 1<<idSet | 1<<idOffset
	if s.given&^earlier.given&^joinable != 0 && !c.options.Native {
		c.unsupported(at, "a layout qualifier that the first file with this variable lacks")
	}
	c.joinLength(earlier.t, s.t, at)
	if block := s.t.element(); block.isBlock {
		for i, m := range block.members {
			c.joinLength(earlier.t.element().members[i].typ, m.typ, m.name.Span)
		}
	}
	for _, id := range [...]layoutID{idBinding, idSet} {
		if n, ok := s.get(id); ok {
			earlier.set(id, n)
		}
	}
	location, ok := s.get(idLocation)
	if ok && !earlier.hasID(idLocation) && !c.isGathered(earlier) {
		earlier.set(idLocation, location)
		c.b.Decorate(earlier.root, spirv.DecorationLocation, location)
		c.claimLocations(earlier.storage, &earlier.qualifiers, c.perElement(earlier), location, at)
	}
}

func (c *compiler) joinLength(earlier, t *typ, at source.Span) {
	if earlier.isImplicit && !t.isUnsized() {
		c.setLength(earlier, t, at)
	}
}

// joinBuiltInBlock takes the redeclaration of a built-in block that an earlier unit has declared or used.
func (c *compiler) joinBuiltInBlock(block, earlier *typ) {
	for _, m := range block.members {
		i := c.findMember(earlier, c.spelling(m.name))
		if i < 0 {
			c.fail(m.name.Span, "%s is not in this block in an earlier file", c.quoted(m.name))
		}
		other := &earlier.members[i]
		if m.flags&^other.flags != 0 || m.given&^other.given != 0 {
			c.unsupported(m.name.Span, "a qualifier that the first file with this block lacks")
		}
		c.joinLength(other.typ, m.typ, m.name.Span)
	}
}

// joinBlock makes a block's names stand for the earlier units' block of that name, and reports whether there is one.
func (c *compiler) joinBlock(s *symbol, hasInstance bool) bool {
	block := s.t.element()
	i := slices.IndexFunc(c.globals[:c.linking.earlierGlobals], func(g *symbol) bool {
		other := g.t.element()
		return other.isBlock && other.name == block.name && g.storage == s.storage
	})
	if i < 0 {
		c.refuseJoinedMembers(block, hasInstance)
		return false
	}
	earlier := c.globals[i]
	if earlier.builtIn != nil {
		c.joinBuiltInBlock(block, earlier.t.element())
		return true
	}
	c.requireSame(s, earlier)
	c.joinLayout(s, earlier)
	if hasInstance {
		c.words[s.name.Sym].symbol = earlier
		return true
	}
	for i := range earlier.t.members {
		c.declare(c.memberSymbol(earlier, i, block.members[i].name))
	}
	return true
}

// refuseJoinedMembers fails if a new block makes a global name of what is something else in an earlier unit.
func (c *compiler) refuseJoinedMembers(block *typ, hasInstance bool) {
	if hasInstance || c.linking.earlier == nil {
		return
	}
	for _, m := range block.members {
		if other := c.linking.earlier[m.name.Sym]; other != nil && other.t != nil {
			d := c.log.Errorf(m.name.Span, "%s is not in this block in an earlier file", c.quoted(m.name))
			c.failWith(d.Notef(other.name.Span, "that file declares it here"))
		}
	}
}

// joinFunction adds to a name's overloads the earlier units' function that has f's name and parameters.
func (c *compiler) joinFunction(s *symbol, f *function) {
	if c.linking.earlier == nil {
		return
	}
	sameType := func(p, q symbol) bool { return c.identical(p.t, q.t) }
	for _, other := range c.functions {
		isSame := other.name.Sym == f.name.Sym && slices.EqualFunc(other.params, f.params, sameType)
		if isSame && !slices.Contains(s.functions, other) {
			c.addOverload(s, other)
		}
	}
}
