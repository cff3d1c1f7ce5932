package text

import (
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A namer gives out names, so that none is reserved and none hides another. It keeps the source's name wherever that
// is legal, and otherwise adds a number. A local's name is free again when its block ends.
type namer struct {
	taken    map[string]bool
	locals   []string       // those that are taken in the open blocks
	suffixes map[string]int // the last number that each wanted name has got, in this function
	count    int            // of this function's temporaries

	interned map[string]string // made names and templates, which outlive a compile
	buffer   []byte
}

func (n *namer) reset() {
	n.taken = arena.Emptied(n.taken)
	n.suffixes = arena.Emptied(n.suffixes)
	n.locals = n.locals[:0]
	const maxInterned = 1 << 12
	if n.interned == nil || len(n.interned) > maxInterned {
		n.interned = map[string]string{}
	}
}

// intern returns a text as a string, without allocating if an earlier compile has had it.
func (n *namer) intern(text []byte) string {
	s, ok := n.interned[string(text)]
	if !ok {
		s = string(text)
		n.interned[s] = s
	}
	return s
}

func (n *namer) numbered(stem, separator string, number int) string {
	n.buffer = append(append(n.buffer[:0], stem...), separator...)
	n.buffer = strconv.AppendInt(n.buffer, int64(number), 10)
	return n.intern(n.buffer)
}

// maxNameLength is well below the least that the languages' compilers take.
const maxNameLength = 200

// legalName returns a name made of ASCII letters, digits and single underscores, that starts with a letter. The
// languages reserve names with two underscores in a row, or one at the start, and only WGSL takes other letters.
func legalName(wanted, fallback string) string {
	isLetter := func(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
	isLegal := wanted != "" && len(wanted) <= maxNameLength && isLetter(wanted[0])
	for i := 1; isLegal && i < len(wanted); i++ {
		isLegal = isLetter(wanted[i]) || isDigit(wanted[i]) || wanted[i] == '_' && wanted[i-1] != '_'
	}
	if isLegal {
		return wanted
	}
	words := strings.FieldsFunc(wanted[:min(len(wanted), maxNameLength)], func(r rune) bool {
		return r >= 0x80 || !isLetter(byte(r)) && !isDigit(byte(r))
	})
	if len(words) == 0 || isDigit(words[0][0]) {
		words = append([]string{fallback}, words...)
	}
	return strings.Join(words, "_")
}

// Identifier returns what is left of a name from the source once it is fit to stand anywhere in a text.
func Identifier(name string) string { return legalName(name, "v") }

// unique returns a legal name, or one with a number added, that is neither reserved nor in a set.
func (w *Writer) unique(name string, taken map[string]bool) string {
	if !taken[name] && !w.language.IsReserved(name) {
		return name
	}
	n := &w.names
	stem := strings.TrimSuffix(name, "_")
	if w.language.IsReserved(n.numbered(stem, "_", 1)) { // It is the start that is reserved, as "gl_" is.
		stem = "x_" + stem
	}
	for {
		n.suffixes[stem]++
		name = n.numbered(stem, "_", n.suffixes[stem])
		if !taken[name] && !w.language.IsReserved(name) {
			return name
		}
	}
}

// GlobalName takes a name for something at module scope: the wanted one, or one that is close to it.
func (w *Writer) GlobalName(wanted string) string {
	name := w.unique(legalName(wanted, "g"), w.names.taken)
	w.names.taken[name] = true
	return name
}

// LocalName takes a name until the end of the block in hand. If none is wanted, it is a temporary's.
func (w *Writer) LocalName(wanted string) string {
	n := &w.names
	var name string
	if wanted != "" {
		name = w.unique(legalName(wanted, "v"), n.taken)
	}
	for name == "" || n.taken[name] {
		n.count++
		name = n.numbered("t", "", n.count)
	}
	n.taken[name] = true
	n.locals = append(n.locals, name)
	return name
}

// openScope returns what closeScope takes, to free the local names that are taken in between.
func (n *namer) openScope() int { return len(n.locals) }

func (n *namer) closeScope(mark int) {
	for _, name := range n.locals[mark:] {
		delete(n.taken, name)
	}
	n.locals = n.locals[:mark]
}

// SetName says how a variable or a function is written, in the place of a name of its own. That may be a built-in,
// or any other text that needs no parentheses. If it is Anonymous, a block's members are written alone.
func (w *Writer) SetName(v ir.Value, text string) { w.at(v).name = text }

// Anonymous is what SetName takes for a block whose members are in scope by themselves.
const Anonymous = "."

// Name returns the name of a variable, a parameter or a function. It takes one if there is none yet.
func (w *Writer) Name(v ir.Value) string {
	if w.at(v).name != "" {
		return w.at(v).name
	}
	wanted := w.Index.NameOf(v)
	var name string
	switch {
	case !w.isGlobal(v):
		name = w.LocalName(wanted)
	case w.Op(v) == spirv.OpFunction:
		name = w.GlobalName(legalName(wanted, "function"))
	case w.Op(v) == spirv.OpVariable:
		name = w.GlobalName(legalName(wanted, "global"))
	default:
		name = w.GlobalName(legalName(wanted, "constant"))
	}
	w.at(v).name = name
	return name
}

// Members describes those of a structure, with the names that they have in the text. A back end may change the names
// before they are used.
func (w *Writer) Members(t ir.Type) []ir.Member {
	members, ok := w.members[t]
	if ok {
		return members
	}
	members = w.Index.Members(make([]ir.Member, 0, w.Parts(t)), t)
	if twin := w.Declared(t); twin != t {
		for i, member := range w.Members(twin) {
			members[i].Name = member.Name
		}
		w.members[t] = members
		return members
	}
	taken := make(map[string]bool, len(members))
	for i := range members {
		wanted := members[i].Name
		if wanted == "" {
			wanted = w.names.numbered("m", "", i)
		}
		name := legalName(wanted, "m")
		if isKeyword := w.Syntax.IsKeyword; isKeyword == nil || isKeyword(name) || taken[name] {
			name = w.unique(name, taken)
		}
		members[i].Name = name
		taken[name] = true
	}
	w.members[t] = members
	return members
}

// Type returns the name of a type. A structure is declared when it is first named.
func (w *Writer) Type(t ir.Type) string {
	v := ir.Value(t)
	if w.at(v).spelling != "" {
		return w.at(v).spelling
	}
	if w.TypeOp(t) != spirv.OpTypeStruct {
		w.SetType(t, w.language.TypeName(t))
		return w.at(v).spelling
	}
	if twin := w.Declared(t); twin != t {
		w.SetType(t, w.Type(twin))
		return w.at(v).spelling
	}
	name := w.GlobalName(legalName(w.Index.NameOf(v), "Struct"))
	w.SetType(t, name)
	w.declare(func() { w.language.DeclareStruct(t, name) })
	return name
}

// SetType says how a type is written. The Writer does not declare a structure that has been given its name so.
func (w *Writer) SetType(t ir.Type, name string) { w.at(ir.Value(t)).spelling = name }

// Alias makes a structure the same in the text as another, which has as many members.
func (w *Writer) Alias(t, to ir.Type) {
	w.SetType(t, w.Type(to))
	members := w.Members(t)
	for i, member := range w.Members(to) {
		members[i].Name = member.Name
	}
}
