package glsl

// This file declares variables and constants. Each is checked (variable_check.go), gets its initial value
// (initializer.go), and then its memory. A variable is always in memory, and the optimizer later turns what it can into
// values. A constant is not: after `const int n = 2;` the name n simply stands for the IR's constant 2.

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// variable parses a declarator with its initializer, and declares it.
func (c *compiler) variable(q qualifiers, base *typ) *symbol {
	s := c.symbols.New(symbol{name: c.identifier(), qualifiers: q})
	s.t = c.dimensions(base)
	at := s.name.Span
	c.refuse(s.t.kind == void, at, "a variable cannot be void")
	c.applyDefaultPrecision(&s.qualifiers, s.t, at)
	if q.isDecorated(spirv.DecorationBuiltIn) {
		s.builtIn = &unlisted
	} else if c.redeclare(s) {
		return s
	}
	c.dropInertOfVariable(s)
	c.sizeViews(s)
	c.checkVariable(s)

	value := c.initialValue(s)
	mayLackLength := !c.dialect.ES || c.arrayedBy(&q) != noGroup
	c.requireSized(s.t, mayLackLength, at)
	c.refuse(value == 0 && q.has(constant), at, "a constant needs an initializer")
	s.t = c.implicitlySized(s.t)
	c.setPosition(at)
	if c.options.Native {
		c.checkNativeVariable(s, value != 0)
	}
	if earlier := c.joinVariable(s, value); earlier != nil {
		return earlier
	}
	c.allocate(s, value)
	c.showLocal(s, 0)
	return c.declare(s) // Only now, so that the initializer cannot name the variable.
}

// redeclare takes a declaration that only says more about a variable that exists, and reports whether s is one.
func (c *compiler) redeclare(s *symbol) bool {
	mayBeBuiltIn := c.scope.level == 0 && strings.HasPrefix(c.spelling(s.name), "gl_")
	return mayBeBuiltIn && c.redeclareBuiltIn(s) || c.resize(s)
}

// initialValue parses a variable's '=' and initializer, which may complete its type. It returns 0 if there is none.
func (c *compiler) initialValue(s *symbol) (value ir.Value) {
	if !c.accept(cpp.Assign) {
		return 0
	}
	at := s.name.Span
	c.refuse(s.t.contains(holdsOpaque), at, "an opaque variable cannot have an initializer")
	isSpecialized := s.t.kind == array && c.b.IsSpecConstant(s.t.length)
	c.refuse(isSpecialized && c.tok.Kind != cpp.LeftBrace, at,
		"an array whose length is specialized cannot have an initializer")
	s.t, value = c.initializer(s.t)
	return value
}

// allocate gives a variable its place in memory. A constant needs none, and simply stands for its value.
func (c *compiler) allocate(s *symbol, value ir.Value) {
	s.access = s.flags & (memory | nonUniform)
	switch {
	case s.hasID(idConstant):
		s.value = c.specConstant(s, value)
	case s.has(constant) && c.isConstant(value):
		s.value = value
	case c.isGathered(s):
		c.gatherVariable(s, value)
	case c.isInHeap(s):
		c.declareInHeap(s)
	case c.scope.level == 0:
		c.refuse(s.has(constant) && !c.has(feature.EXT_shader_non_constant_global_initializers), s.name.Span,
			"the initializer of a global constant must be a constant expression")
		c.allocateGlobal(s, value)
	default:
		c.allocateLocal(s, value)
	}
}

// allocateLocal gives a variable inside a function its memory, and stores its initial value there.
func (c *compiler) allocateLocal(s *symbol, value ir.Value) {
	if s.has(constant) {
		c.need(feature.RunTimeConstant, s.name.Span)
	}
	if s.t.contains(holdsOpaque) {
		// A ray query or a hit object, which is passed by reference, so every such one is in one storage class.
		s.root = c.b.NewVariable(spirv.StorageClassPrivate, c.irType(s.t), 0, c.b.At)
	} else {
		s.root = c.b.Var(c.irType(s.t))
	}
	c.decorateVariable(s)
	if value == 0 {
		value = c.implicitValue(s.t)
	}
	if value != 0 {
		c.b.Store(s.root, value)
	}
}

// implicitValue returns what a variable without an initializer starts as, or 0 if that is undefined. SPIR-V has no
// zero for an opaque type or a buffer reference.
func (c *compiler) implicitValue(t *typ) ir.Value {
	if !c.options.ZeroVariables || t.contains(holdsOpaque|holdsReference) {
		return 0
	}
	return c.b.Zero(c.irType(t))
}

// allocateGlobal declares a variable outside any function. Its initializer, if it has one, has been evaluated.
func (c *compiler) allocateGlobal(s *symbol, value ir.Value) {
	b := &c.b
	class := s.class()
	at := s.name.Span
	switch {
	case value == 0 && s.storage == noStorage:
		value = c.implicitValue(s.t)
	case value == 0:
	case s.storage == shared:
		c.refuse(value != b.Zero(c.irType(s.t)) || !c.has(feature.EXT_null_initializer), at,
			"a shared variable can only have the initializer {}")
		value = b.Null(c.irType(s.t))
	case s.storage == uniform:
		c.refuse(!b.IsConstant(value), at, "a uniform's initializer must be constant")
	case s.storage != noStorage:
		c.fail(at, "a variable that is '%s' cannot have an initializer", storages[s.storage].name)
	case !c.isConstant(value):
		c.need(feature.RunTimeGlobalInitializer, at)
	}
	if s.storage == uniform {
		class = opaqueClass(s.t)
	}
	if s.vendor.has(tileAttachment) {
		class = spirv.StorageClassTileAttachmentQCOM
	}
	if value == 0 || c.isConstant(value) {
		s.root = b.NewVariable(class, c.irType(s.t), value, b.Place(at))
	} else {
		s.root = b.NewVariable(class, c.irType(s.t), 0, b.Place(at))
		b.Store(s.root, value)
	}
	c.decorateVariable(s)
	c.addToInterface(s)
}

// opaqueClass returns where a uniform that is no block, or a ray query, is.
func opaqueClass(t *typ) spirv.StorageClass {
	switch elem := t.element(); {
	case elem.isQueryObject():
		return spirv.StorageClassPrivate
	case elem.isCounter():
		return spirv.StorageClassAtomicCounter
	case elem.shape.kind == attachment:
		return spirv.StorageClassTileImageEXT
	}
	return spirv.StorageClassUniformConstant
}

// decorateVariable gives a variable its name and the decorations that its type and precision ask for.
func (c *compiler) decorateVariable(s *symbol) {
	c.b.Name(s.root, c.spelling(s.name))
	if s.precision.isRelaxed() && s.t.element().kind != opaque {
		c.b.Decorate(s.root, spirv.DecorationRelaxedPrecision, 0)
	}
	c.decorateAsAsked(&s.qualifiers, s.root, ir.Whole)
	c.markAliased(s.operand())
}

// markAliased says of a variable that holds buffer references that they may point to the same memory as others.
func (c *compiler) markAliased(x operand) {
	if x.t.element().kind == reference {
		c.b.Decorate(x.root, spirv.DecorationAliasedPointer, 0)
	}
}

// resize takes the redeclaration with a length of an array that had none, and reports whether s is one.
func (c *compiler) resize(s *symbol) bool {
	earlier := c.words[s.name.Sym].symbol
	if earlier == nil || earlier.level != c.scope.level || earlier.t == nil {
		return false
	}
	isOwnMember := earlier.owner != nil && earlier.builtIn == nil
	completes := earlier.t.isImplicit && s.t.kind == array && c.identical(earlier.t.elem, s.t.elem)
	if isOwnMember || !completes {
		return false
	}
	c.setLength(earlier.t, s.t, s.name.Span)
	return true
}

// setLength gives an array whose length is implicit that of another, if that has one.
func (c *compiler) setLength(t, like *typ, at source.Span) {
	if like.length == 0 {
		return
	}
	if n := c.partCount(like); n < c.partCount(t) || !t.isImplicit && n != c.partCount(t) {
		c.fail(at, "the array already has %d elements", c.partCount(t))
	}
	if t.isImplicit {
		c.b.SetLength(t.length, uint32(c.partCount(like)))
		t.isImplicit = false
	}
}
