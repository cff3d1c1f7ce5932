package luv

import (
	"github.com/spindle-gpu/spindle/internal/source"
)

// Forms are Lisp's data: lists, symbols, keywords, numbers and strings. A form is a small value with no pointer in it.
// The items of a list lie side by side in the store, so (+ a 1) is three forms there, and a fourth that says where they
// start and how many they are. While a list is being read, its items wait on a stack, since an inner list must be
// finished first.

type formKind uint8

const (
	listForm formKind = iota
	symbolForm
	keywordForm
	numberForm
	stringForm
)

// A form is a datum that was read or computed. It never changes. The zero form is nil, the empty list.
type form struct {
	kind  formKind
	index uint32 // a symbol, or a place in the store's forms, numbers or strings
	count uint32 // of a list's items
	span  source.Span
}

func (f form) isNil() bool  { return f.kind == listForm && f.count == 0 }
func (f form) isName() bool { return f.kind == symbolForm || f.kind == keywordForm }

// at returns f as if it were written where other is.
func (f form) at(other form) form {
	f.span = other.span
	return f
}

// A symbol is a name in lower case, without its colon or package. Zero is none.
type symbol uint32

type symbolInfo struct {
	text     string
	binding  int32 // the innermost, in the scope; 0 for none
	operator int16 // one more than its place in operators; 0 until looked up, and -1 for none
}

// A store holds what forms refer to.
type store struct {
	forms    []form // the items of every list
	pending  []form // a stack of the items of unfinished lists
	numbers  []number
	strings  []string
	symbols  []symbolInfo
	interned map[string]symbol
}

// maxKeptSymbols is the largest map that is cleared and not dropped: clearing takes as long as the map ever was.
const maxKeptSymbols = 1 << 12

func (s *store) resetStore() {
	clear(s.interned)
	if s.interned == nil || len(s.symbols) > maxKeptSymbols {
		s.interned = make(map[string]symbol, 128)
	}
	clear(s.symbols) // These would keep the source text alive.
	clear(s.strings)
	*s = store{
		forms:    s.forms[:0],
		pending:  s.pending[:0],
		numbers:  s.numbers[:0],
		strings:  s.strings[:0],
		symbols:  append(s.symbols[:0], symbolInfo{}),
		interned: s.interned,
	}
}

// intern returns the one symbol that has a name.
func (s *store) intern(text string) symbol {
	name, ok := s.interned[text]
	if !ok {
		name = symbol(len(s.symbols))
		s.symbols = append(s.symbols, symbolInfo{text: text})
		s.interned[text] = name
	}
	return name
}

// text returns the name of a symbol or keyword, or "" for any other form.
func (s *store) text(f form) string {
	if !f.isName() {
		return ""
	}
	return s.symbols[f.index].text
}

// keyword spells a name as a keyword.
func (s *store) keyword(name symbol) string { return ":" + s.symbols[name].text }

// items returns those of a list, or none for any other form.
func (s *store) items(f form) []form {
	if f.count == 0 {
		return nil
	}
	return s.forms[f.index : f.index+f.count : f.index+f.count]
}

// head returns the name of the symbol that a list starts with, or "".
func (s *store) head(f form) string {
	if f.count == 0 || s.forms[f.index].kind != symbolForm {
		return ""
	}
	return s.text(s.forms[f.index])
}

// finishList makes a list of the pending items from a mark on.
func (s *store) finishList(mark int, span source.Span) form {
	f := form{kind: listForm, index: uint32(len(s.forms)), count: uint32(len(s.pending) - mark), span: span}
	s.forms = append(s.forms, s.pending[mark:]...)
	s.pending = s.pending[:mark]
	return f
}

func (s *store) newNumber(n number, span source.Span) form {
	s.numbers = append(s.numbers, n)
	return form{kind: numberForm, index: uint32(len(s.numbers) - 1), span: span}
}

// quote returns a form for a message.
func (s *store) quote(f form) string {
	switch {
	case f.kind == symbolForm:
		return source.Quote(s.text(f))
	case f.kind == keywordForm:
		return source.Quote(":" + s.text(f))
	case f.kind == numberForm:
		return source.Quote(s.numbers[f.index].String())
	case f.kind == stringForm:
		return "a string"
	case f.isNil():
		return "'nil'"
	}
	return "a list"
}

// name returns the name that a form must be.
func (c *compiler) name(f form, what string) symbol {
	if !f.isName() {
		c.fail(f, "expected the name of %s, not %s", what, c.quote(f))
	}
	return symbol(f.index)
}

// list returns the items of a form that must be a list.
func (c *compiler) list(f form, what string) []form {
	if f.kind != listForm {
		c.fail(f, "expected a list of %s, not %s", what, c.quote(f))
	}
	c.addSteps(f, int(f.count))
	return c.items(f)
}

// many stands for a count with no upper bound.
const many = 1 << 30

// itemsBetween returns the items of a list that must have from least to most of them, as its usage shows.
func (c *compiler) itemsBetween(f form, least, most int, usage string) []form {
	if n := int(f.count); n < least || n > most {
		c.fail(f, "expected %s", usage)
	}
	return c.items(f)
}

// integer returns the integer that a form must be.
func (c *compiler) integer(f form, least, most int, what string) int {
	if f.kind == numberForm {
		if n, ok := c.numbers[f.index].int(); ok && int64(least) <= n && n <= int64(most) {
			return int(n)
		}
	}
	panic(c.errorf(f, "%s must be an integer from %d to %d, not %s", what, least, most, c.quote(f)))
}

// A table holds the definitions of one namespace, in the order in which their names were first defined.
type table[T any] struct {
	places []int32 // by symbol; one more than its place in items
	names  []symbol
	items  []T
}

func (t *table[T]) reset() {
	clear(t.items)
	*t = table[T]{places: t.places[:0], names: t.names[:0], items: t.items[:0]}
}

// get returns a name's definition, or nil. The pointer is good until the next set.
func (t *table[T]) get(name symbol) *T {
	if int(name) >= len(t.places) || t.places[name] == 0 {
		return nil
	}
	return &t.items[t.places[name]-1]
}

// set defines a name, in place of any earlier definition.
func (t *table[T]) set(name symbol, item T) {
	if old := t.get(name); old != nil {
		*old = item
		return
	}
	t.places = append(t.places, make([]int32, max(int(name)+1-len(t.places), 0))...)
	t.names = append(t.names, name)
	t.items = append(t.items, item)
	t.places[name] = int32(len(t.items))
}

// defined returns the definition that a form must name.
func (t *table[T]) defined(c *compiler, f form, what string) *T {
	if !f.isName() {
		c.fail(f, "expected the name of a %s, not %s", what, c.quote(f))
	}
	item := t.get(symbol(f.index))
	if item == nil {
		c.failUnknown(f, what, c.spell(t.names))
	}
	return item
}

// spell returns the text of each of some symbols.
func (s *store) spell(names []symbol) []string {
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = s.symbols[name].text
	}
	return texts
}
