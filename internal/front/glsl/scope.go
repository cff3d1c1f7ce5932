package glsl

// This file says what each name means. There is no table for each scope. The preprocessor has numbered the spellings,
// and each has one word, which points to its innermost symbol. That symbol points to the one that it hides. So looking
// a name up is one index, and closing a scope restores the words that it changed.

import (
	"cmp"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A symbol is what a name is declared as: a type, some functions, or else a variable or a constant.
type symbol struct {
	name   token
	level  int     // of its scope
	hidden *symbol // what the name means outside that scope

	named     *typ        // if it is a type
	functions []*function // if it is a function: the overloads
	isBlock   bool        // whether it is a block's own name, which only reserves it

	// The rest is for a variable or a constant. A use of it starts as an operand with these six fields.
	t       *typ
	value   ir.Value
	root    ir.Value
	overlay ir.Type
	path    []ir.Value
	access  qualifierFlags

	qualifiers
	builtIn     *builtInVariable
	owner       *symbol // the block without an instance name that it is a member of
	used        bool    // whether any code names it
	live        bool    // of a resource: whether main reaches a use
	unconnected bool    // whether it is an input or an output of a stage that has none
}

// operand returns what the name of a variable or a constant stands for in an expression.
func (s *symbol) operand() (x operand) {
	s.describe(&x)
	return x
}

// describe makes x the symbol's operand.
func (s *symbol) describe(x *operand) {
	x.setValue(s.t, s.value, s.access)
	x.root = s.root
	x.overlay = s.overlay
	x.path = s.path
	x.sym = s
}

// span returns where to report what is wrong with a declaration as a whole: for a block, that is its name.
func (s *symbol) span() source.Span {
	if block := s.t.element(); block.isBlock && block.at != (source.Span{}) {
		return block.at
	}
	return s.name.Span
}

// isBuiltIn reports whether s is the variable for one of SPIR-V's built-ins.
func (s *symbol) isBuiltIn(b spirv.BuiltIn) bool {
	return s.builtIn != nil && s.builtIn != &unlisted && s.builtIn.builtIn == b
}

// scopes is the state of the nested scopes. Level 0 is outside all functions.
type scopes struct {
	level    int
	declared []*symbol // the local ones in scope
	defaults []defaultPrecision

	overloads map[*symbol]*overloadIndex // of the names that have many
}

func (c *compiler) openScope() {
	c.scope.level++
	c.b.OpenBlock(c.tok.Span)
}

// closeScope gives each name of the innermost scope back the meaning that it had outside.
func (c *compiler) closeScope() {
	for n := len(c.scope.declared); n > 0 && c.scope.declared[n-1].level == c.scope.level; n-- {
		s := c.scope.declared[n-1]
		c.words[s.name.Sym].symbol = s.hidden
		c.words[s.name.Sym].ended = s
		c.scope.declared = c.scope.declared[:n-1]
	}
	for n := len(c.scope.defaults); n > 0 && c.scope.defaults[n-1].level == c.scope.level; n-- {
		c.scope.defaults = c.scope.defaults[:n-1]
	}
	c.scope.level--
	c.b.CloseBlock()
}

// showLocal tells a debugger of a local, or of the parameter with that number.
func (c *compiler) showLocal(s *symbol, parameter int) {
	if c.b.Symbols != nil && c.scope.level > 0 {
		c.b.DeclareLocal(c.spelling(s.name), s.name.Span, cmp.Or(s.root, s.value), parameter)
	}
}

// declare brings a symbol into the innermost scope.
func (c *compiler) declare(s *symbol) *symbol {
	w := &c.words[s.name.Sym]
	if earlier := w.symbol; earlier != nil && earlier.level == c.scope.level {
		d := c.log.Errorf(s.name.Span, "%s is already declared in this scope", c.quoted(s.name))
		c.failWith(d.Notef(earlier.name.Span, "it was first declared here"))
	}
	if s.builtIn == nil {
		c.checkName(s.name)
	}
	isGlobalVariable := c.scope.level == 0 && s.t != nil
	if isGlobalVariable && c.has(feature.ES300) && isCoreFunction(builtin.Lookup(c.spelling(s.name))) {
		c.fail(s.name.Span,
			"in ES a global variable cannot have the name of the built-in function %s", c.quoted(s.name))
	}

	s.level = c.scope.level
	s.hidden = w.symbol
	c.recorder.declaration(s)
	w.symbol = s
	if c.scope.level > 0 {
		c.scope.declared = c.symbolLists.Append(c.scope.declared, s)
	}
	return s
}

// isCoreFunction reports whether a function is one of those on numbers that every version has.
func isCoreFunction(id builtin.ID) bool { return id != builtin.None && id <= builtin.Smoothstep }

// checkName fails at a name that the language keeps for itself.
func (c *compiler) checkName(name token) {
	c.refuse(strings.HasPrefix(c.spelling(name), "gl_"), name.Span, "a name cannot start with 'gl_'")
	if c.dialect.Version == 100 {
		c.refuse(strings.Contains(c.spelling(name), "__"), name.Span, "in ES 1.00 a name cannot have '__' in it")
	}
}

// lookUp returns what a word names, or nil. Built-in variables are declared when first named.
func (c *compiler) lookUp(name token) *symbol {
	s := c.words[name.Sym].symbol
	if s == nil && strings.HasPrefix(c.spelling(name), "gl_") {
		s = c.firstUse(name)
	}
	c.recorder.use(name, s)
	return s
}

// firstUse declares the built-in variable of a name, or returns nil.
func (c *compiler) firstUse(name token) *symbol {
	var s *symbol
	if c.options.Native {
		s = c.nativeVariable(name)
	} else if c.options.Relaxed != nil {
		s = c.relaxedVariable(name)
	}
	if s != nil {
		return s
	}
	return c.predeclared(name)
}

// namesType reports whether a token can start a type.
func (c *compiler) namesType(t token) bool {
	if k := c.keywordOf(t); k != notKeyword || t.Kind != cpp.Word {
		return k == kwType || k == kwStruct || k == kwTemplate || k == kwIntrinsicType
	}
	s := c.words[t.Sym].symbol
	return s != nil && s.named != nil
}

// declaredAt adds a note that points to a symbol's declaration, if it has one.
func (c *compiler) declaredAt(d *source.Diagnostic, s *symbol) *source.Diagnostic {
	if s != nil && s.builtIn == nil && s.name.Sym != 0 {
		d.Notef(s.name.Span, "%s is declared here", c.quoted(s.name))
	}
	if s != nil && s.isBlock {
		d.Hintf("this names the block; reach its members by the name after its '}', or by their own if it has none")
	}
	return d
}
