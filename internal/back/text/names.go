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
	ids   map[string]wordID
	words []word // by wordID

	locals      []wordID // those that are taken in the open blocks
	stems       []wordID // those that have got a number in this function
	temporaries []wordID // "t1", "t2" and so on, as far as they have been wanted
	count       int      // of this function's temporaries

	interned map[string]string // made names and templates, which outlive a compile
	buffer   []byte
}

// A wordID stands for a name, so that its text is hashed once.
type wordID int32

// A word is what is known about a name.
type word struct {
	text                  string
	isChecked, isReserved bool    // the latter is known once the former is set
	isTaken               bool    // at module scope or in an open block
	isType                bool    // whether a structure has it
	memberOf              ir.Type // the latest structure that has a member of this name
	suffix                int     // the last number that has been added to it, in this function
}

func (n *namer) reset() {
	n.ids = arena.Emptied(n.ids)
	clear(n.words) // Their texts would keep an earlier source alive.
	n.words = n.words[:0]
	n.locals = n.locals[:0]
	n.stems = n.stems[:0]
	n.temporaries = n.temporaries[:0]
	const maxInterned = 1 << 12
	if n.interned == nil || len(n.interned) > maxInterned {
		n.interned = map[string]string{}
	}
}

func (n *namer) idOf(text string) wordID {
	id, ok := n.ids[text]
	if !ok {
		id = wordID(len(n.words))
		n.ids[text] = id
		n.words = append(n.words, word{text: text})
	}
	return id
}

// endFunction lets the next function count its numbers from 1 again.
func (n *namer) endFunction() {
	for _, id := range n.stems {
		n.words[id].suffix = 0
	}
	n.stems = n.stems[:0]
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

func (w *Writer) isReserved(id wordID) bool {
	word := &w.names.words[id]
	if !word.isChecked {
		word.isChecked = true
		word.isReserved = w.language.IsReserved(word.text)
	}
	return word.isReserved
}

// unique returns a legal name, or one with a number added, that is neither reserved nor taken. It is for a member of a
// structure, or for the scope in hand if that is 0.
func (w *Writer) unique(name string, structure ir.Type) wordID {
	n := &w.names
	isFree := func(id wordID) bool {
		isTaken := n.words[id].isTaken
		if structure != 0 {
			isTaken = w.isTakenIn(structure, id)
		}
		return !isTaken && !w.isReserved(id)
	}
	if id := n.idOf(name); isFree(id) {
		return id
	}
	text := strings.TrimSuffix(name, "_")
	if w.isReserved(n.idOf(n.numbered(text, "_", 1))) { // It is the start that is reserved, as "gl_" is.
		text = "x_" + text
	}
	stem := n.idOf(text)
	n.stems = append(n.stems, stem)
	for {
		n.words[stem].suffix++
		if id := n.idOf(n.numbered(text, "_", n.words[stem].suffix)); isFree(id) {
			return id
		}
	}
}

// temporary returns the next name of that kind which is free.
func (n *namer) temporary() wordID {
	for {
		if n.count == len(n.temporaries) {
			n.temporaries = append(n.temporaries, n.idOf(n.numbered("t", "", n.count+1)))
		}
		n.count++
		if id := n.temporaries[n.count-1]; !n.words[id].isTaken {
			return id
		}
	}
}

func (n *namer) take(id wordID) string {
	n.words[id].isTaken = true
	return n.words[id].text
}

// GlobalName takes a name for something at module scope: the wanted one, or one that is close to it.
func (w *Writer) GlobalName(wanted string) string { return w.globalName(wanted, "g") }

// globalName is GlobalName with the word that stands for a wanted name of which nothing is legal.
func (w *Writer) globalName(wanted, fallback string) string {
	return w.names.take(w.unique(legalName(wanted, fallback), 0))
}

// LocalName takes a name until the end of the block in hand. If none is wanted, it is a temporary's.
func (w *Writer) LocalName(wanted string) string {
	n := &w.names
	var id wordID
	if wanted == "" {
		id = n.temporary()
	} else {
		id = w.unique(legalName(wanted, "v"), 0)
	}
	n.locals = append(n.locals, id)
	return n.take(id)
}

// openScope returns what closeScope takes, to free the local names that are taken in between.
func (n *namer) openScope() int { return len(n.locals) }

func (n *namer) closeScope(mark int) {
	for _, id := range n.locals[mark:] {
		n.words[id].isTaken = false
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
		name = w.globalName(wanted, "function")
	case w.Op(v) == spirv.OpVariable:
		name = w.globalName(wanted, "global")
	default:
		name = w.globalName(wanted, "constant")
	}
	w.at(v).name = name
	return name
}

// SourceMembers describes those of a structure as the module has them. The list is good until the next job.
func (w *Writer) SourceMembers(t ir.Type) []ir.Member {
	return w.Index.Members(w.memberLists.Make(w.Parts(t))[:0], t)
}

// Members describes those of a structure, with the names that they have in the text. A back end may change the names
// before they are used. They are given once, so for a laid-out structure this comes after UseLayout.
func (w *Writer) Members(t ir.Type) []ir.Member {
	members, ok := w.members[t]
	if ok {
		return members
	}
	members = w.SourceMembers(t)
	if twin := w.Declared(t); twin != t {
		for i, member := range w.Members(twin) {
			members[i].Name = member.Name
		}
		w.members[t] = members
		return members
	}
	n := &w.names
	for i := range members {
		wanted := members[i].Name
		if wanted == "" {
			wanted = n.numbered("m", "", i)
		}
		name := legalName(wanted, "m")
		id := n.idOf(name)
		if w.isTakenIn(t, id) || w.cannotBeMember(id) {
			id = w.unique(name, t)
		}
		members[i].Name = n.words[id].text
		n.words[id].memberOf = t
	}
	w.members[t] = members
	return members
}

// isTakenIn reports whether another member of a structure has a name, or a type has it that a member would hide.
func (w *Writer) isTakenIn(structure ir.Type, id wordID) bool {
	word := &w.names.words[id]
	return word.memberOf == structure || word.isType && w.Syntax.MembersHideTypes
}

func (w *Writer) cannotBeMember(id wordID) bool {
	if isKeyword := w.Syntax.IsKeyword; isKeyword != nil {
		return isKeyword(w.names.words[id].text)
	}
	return w.isReserved(id)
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
	name := w.structName(t)
	w.SetType(t, name)
	w.declare(func() { w.language.DeclareStruct(t, name) })
	return name
}

// structName takes a name for a structure. Where members hide types, it is none that a member already has.
func (w *Writer) structName(t ir.Type) string {
	n := &w.names
	wanted := legalName(w.Index.NameOf(ir.Value(t)), "Struct")
	for {
		id := w.unique(wanted, 0)
		name := n.take(id)
		if n.words[id].memberOf == 0 || !w.Syntax.MembersHideTypes {
			n.words[id].isType = true
			return name
		}
	}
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
