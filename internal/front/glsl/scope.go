package glsl

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A symbol is what a name is declared as: a type, some functions, or else a variable or a constant.
type symbol struct {
	name   token
	level  int
	hidden *symbol

	named     *typ
	functions []*function
	isBlock   bool // a block's own name, which only reserves it

	operand // what a use of a variable or constant stands for
	qualifiers
	builtIn *builtInVariable
	owner   *symbol // the block without an instance name that it is a member of
	live    bool    // of a resource: whether main reaches a use
	used    bool

	unconnected bool // whether it is an input or an output of a stage that has none
}

// place returns where to report what is wrong with a declaration as a whole: for a block, that is its name.
func (s *symbol) place() source.Span {
	if block := s.t.element(); block.isBlock && block.at != (source.Span{}) {
		return block.at
	}
	return s.name.Span
}

type scopes struct {
	level    int
	declared []*symbol // the local ones in scope
	defaults []defaultPrecision

	overloads map[*symbol]*overloadIndex // of the names that have many
}

type defaultPrecision struct {
	level int
	of    string // a type's name
	precision
}

func (c *compiler) openScope() { c.level++ }

func (c *compiler) closeScope() {
	for n := len(c.declared); n > 0 && c.declared[n-1].level == c.level; n-- {
		s := c.declared[n-1]
		c.words[s.name.Sym].symbol = s.hidden
		c.words[s.name.Sym].ended = s
		c.declared = c.declared[:n-1]
	}
	for n := len(c.defaults); n > 0 && c.defaults[n-1].level == c.level; n-- {
		c.defaults = c.defaults[:n-1]
	}
	c.level--
}

// declare brings a symbol into the innermost scope.
func (c *compiler) declare(s *symbol) *symbol {
	w := &c.words[s.name.Sym]
	if earlier := w.symbol; earlier != nil && earlier.level == c.level {
		c.give(c.log.Errorf(s.name.Span, "%s is already declared in this scope", c.quoted(s.name)).Notef(earlier.name.Span, "it was first declared here"))
	}
	if s.builtIn == nil {
		c.checkName(s.name)
	}
	if c.dialect.ES && c.dialect.Version >= 300 && c.level == 0 && s.t != nil && isCoreFunction(builtin.Lookup(c.spelling(s.name))) {
		c.fail(s.name.Span, "in ES a global variable cannot have the name of the built-in function %s", c.quoted(s.name))
	}
	s.level = c.level
	s.hidden = w.symbol
	w.symbol = s
	s.sym = s
	if c.level > 0 {
		c.declared = c.symbolLists.Append(c.declared, s)
	}
	return s
}

func isCoreFunction(id builtin.ID) bool { return id != builtin.None && id <= builtin.Smoothstep }

func (c *compiler) checkName(name token) {
	c.refuse(strings.HasPrefix(c.spelling(name), "gl_"), name.Span, "a name cannot start with 'gl_'")
	if c.dialect.Version == 100 {
		c.refuse(strings.Contains(c.spelling(name), "__"), name.Span, "in ES 1.00 a name cannot have '__' in it")
	}
}

// lookUp returns what a word names, or nil. Built-in variables are declared when first named.
func (c *compiler) lookUp(name token) *symbol {
	if s := c.words[name.Sym].symbol; s != nil || !strings.HasPrefix(c.spelling(name), "gl_") {
		return s
	}
	var s *symbol
	if c.Native {
		s = c.nativeVariable(name)
	} else if c.Relaxed != nil {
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

func (c *compiler) declaredAt(d *source.Diagnostic, s *symbol) *source.Diagnostic {
	if s != nil && s.builtIn == nil && s.name.Sym != 0 {
		d.Notef(s.name.Span, "%s is declared here", c.quoted(s.name))
	}
	if s != nil && s.isBlock {
		d.Hintf("this names the block; reach its members by the name after its '}', or by their own if it has none")
	}
	return d
}
