package check

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
)

// The parser has resolved every name that the text declares. Any other is predeclared, such as vec3f or sin, or else
// unknown. There is no table of predeclared names to build at start-up: a word is looked up by its spelling when it is
// first used, and the answer is kept by its symbol.

// A name is what has been learnt about a word of the text.
type name struct {
	predeclared
	member      syntax.DeclID // the latest structure member so named
	missingFrom types.Type    // the latest structure that has been reported to lack one
}

// A predeclared is what a name means where the text does not declare it.
type predeclared struct {
	kind nameKind
	// value is a builtin.ID, a types.Class, a types.MatrixUse, or a types.Type: for a vector or matrix, that of f32.
	value uint16
}

// A nameKind is a family of predeclared names. A generator is a name that needs a template list to be a type.
type nameKind uint8

const (
	notLookedUp nameKind = iota
	unknownName
	reportedName // unknown, and said so
	functionName
	enumerantName
	rayConstantName
	typeName // this and the rest name types

	numericGenerator
	arrayGenerator
	atomicGenerator
	pointerGenerator
	bufferGenerator
	handleGenerator
	matrixGenerator
	bindingArrayGenerator
	rayTypeName
)

// majorNames are the orders in which a subgroup matrix can lie in memory.
var majorNames = [...]string{"row_major", "col_major"}

// predeclared returns what the Ident n means, given that the text does not declare it.
func (c *Checker) predeclared(n syntax.NodeID) predeclared {
	p := &c.names[c.Nodes[n].Sym].predeclared
	if p.kind == notLookedUp {
		*p = lookUp(c.word(n))
	}
	return *p
}

// lookUp returns what a name means where the text does not declare it.
func lookUp(name string) predeclared {
	if p := numericName(name); p.kind != notLookedUp {
		return p
	}
	if id := builtin.Lookup(name); id != builtin.None {
		return predeclared{kind: functionName, value: uint16(id)}
	}
	switch name {
	case "array":
		return predeclared{kind: arrayGenerator}
	case "atomic":
		return predeclared{kind: atomicGenerator}
	case "ptr":
		return predeclared{kind: pointerGenerator}
	case "binding_array":
		return predeclared{kind: bindingArrayGenerator}
	case "buffer":
		return predeclared{kind: bufferGenerator}
	}
	for class := range types.Classes {
		if types.Classes[class].Name == name {
			return predeclared{kind: handleGenerator, value: uint16(class)}
		}
	}
	if use := slices.Index(types.MatrixNames[:], name); use >= 0 {
		return predeclared{kind: matrixGenerator, value: uint16(use)}
	}
	isSpace := slices.Contains(spaceNames(), name)
	if isSpace || slices.Contains(types.AccessNames[1:], name) || slices.Contains(formatNames(), name) {
		return predeclared{kind: enumerantName}
	}
	return rayName(name)
}

// numericName reads names such as f32, vec3, vec3f and mat4x4h.
func numericName(name string) predeclared {
	hasSizeAt := func(i int) bool { return i < len(name) && name[i] >= '2' && name[i] <= '4' }
	hasTwoSizes := hasSizeAt(3) && hasSizeAt(5) && name[4] == 'x'
	var t types.Type
	switch {
	case strings.HasPrefix(name, "vec") && hasSizeAt(3):
		t = types.F32.Vector(int(name[3] - '0'))
		name = name[len("vecN"):]
	case strings.HasPrefix(name, "mat") && hasTwoSizes:
		t = types.F32.Matrix(int(name[3]-'0'), int(name[5]-'0'))
		name = name[len("matCxR"):]
	default:
		for _, s := range [...]types.Scalar{types.F32, types.U32, types.I32, types.Bool, types.F16, types.U64} {
			if name == s.String() {
				return predeclared{kind: typeName, value: uint16(s.Type())}
			}
		}
		return predeclared{}
	}
	switch {
	case name == "":
		return predeclared{kind: numericGenerator, value: uint16(t)}
	case name == "f":
	case name == "h":
		t = t.With(types.F16)
	case name == "i" && t.IsVector():
		t = t.With(types.I32)
	case name == "u" && t.IsVector():
		t = t.With(types.U32)
	default:
		return predeclared{}
	}
	return predeclared{kind: typeName, value: uint16(t)}
}

func spaceNames() []string { return types.SpaceNames[types.Function:types.HandleSpace] }

func formatNames() []string {
	names := make([]string, len(types.Formats))
	for i := range names {
		names[i] = types.Formats[i].Name
	}
	return names
}

// enumerant returns which of the names the template argument n is, or -1 after reporting that it is none.
func (c *Checker) enumerant(n syntax.NodeID, what string, names []string) int {
	n = c.Unparen(n)
	switch node := &c.Nodes[n]; {
	case node.Kind != syntax.Ident || node.List != 0:
		c.errorf(n, "expected the name of the %s here", what)
	case node.Decl != 0:
		d := c.errorf(n, "expected the name of the %s here, and %s is declared as something else", what, c.text(n))
		c.declaredAt(d, node.Decl)
	case !slices.Contains(names, c.word(n)):
		c.unknownWord(n, what, names)
	default:
		return slices.Index(names, c.word(n))
	}
	return -1
}

// A role is what a name is wanted as.
type role uint8

const (
	asValue role = iota
	asType
	asCallee
)

// suits reports whether a declaration of some kind can play the role. A type can be called, as a constructor.
func (r role) suits(kind syntax.DeclKind) bool {
	switch kind {
	case syntax.Alias, syntax.Struct:
		return r != asValue
	case syntax.Func:
		return r == asCallee
	}
	return r == asValue
}

var declNouns = [...]string{
	syntax.Const: "a constant", syntax.Override: "an override", syntax.Let: "a value", syntax.Var: "a variable",
	syntax.Param: "a parameter", syntax.Alias: "a type", syntax.Struct: "a type", syntax.Func: "a function",
}

// reportMisuse reports that the Ident n does not name what is wanted.
func (c *Checker) reportMisuse(n syntax.NodeID, wanted role) {
	node := &c.Nodes[n]
	c.silenced = c.global
	noun := declNouns[c.Decls[node.Decl].Kind]
	if node.Decl == 0 {
		switch kind := c.predeclared(n).kind; {
		case kind == functionName:
			noun = "a built-in function"
		case kind == enumerantName:
			noun = "an enumerant"
		case kind == rayConstantName:
			noun = "a constant"
		case kind >= typeName:
			noun = "a type"
		default:
			c.reportUndeclared(n, wanted)
		}
	}
	if noun == "" || c.Objects[node.Decl].state == cyclic {
		return
	}
	name := c.word(n)
	wantedNouns := [...]string{asValue: "a value", asType: "a type", asCallee: "a function"}
	d := c.errorf(n, "%s is %s, not %s", source.Quote(name), noun, wantedNouns[wanted])
	switch {
	case node.Decl != 0 && wanted != asValue && lookUp(name).kind >= functionName:
		d.Notef(c.Decls[node.Decl].Span, "this declaration hides the built-in %s", source.Quote(name))
	case node.Decl != 0:
		c.declaredAt(d, node.Decl)
	case wanted == asValue && noun != "an enumerant":
		d.Hintf("to call it, add its arguments in parentheses")
	}
}

// reportUndeclared reports an unknown name, once however often it is used.
func (c *Checker) reportUndeclared(n syntax.NodeID, wanted role) {
	sym := c.Nodes[n].Sym
	name := c.word(n)
	if c.names[sym].kind == reportedName || c.MayBeDeclared(sym) {
		return
	}
	c.names[sym].kind = reportedName
	wantedNouns := [...]string{asValue: "name", asType: "type", asCallee: "function"}
	d := c.errorf(n, "unknown %s %s", wantedNouns[wanted], source.Quote(name))
	if c.log.Full() {
		return
	}
	if advice := foreignAdvice(name); advice != "" {
		d.Hintf("%s", advice)
		if own, ok := strings.CutPrefix(advice, ownName); ok && lookUp(own).kind != unknownName {
			d.OfferReplacement(name, own)
		}
		return
	}
	var candidates []string
	// A function's locals come just before it.
	for local := c.global - 1; local > 0 && !c.Decls[local].Global; local-- {
		switch decl := &c.Decls[local]; {
		case decl.Kind == syntax.StructMember:
		case decl.Name != sym:
			if wanted == asValue && decl.Span.Start < c.span(n).Start {
				candidates = append(candidates, c.Name(local))
			}
		case decl.Span.Start > c.span(n).Start:
			d.Notef(decl.Span, "it is declared here, but inside a function a declaration must come before its uses")
			return
		default:
			d.Notef(decl.Span,
				"it is declared here, but is in scope only after that statement and up to the end of its block")
			return
		}
	}
	d.Suggest(name, slices.Values(append(candidates, c.globalNames(wanted)...)))
}

// globalNames lists the module-scope and predeclared names that can play a role.
func (c *Checker) globalNames(wanted role) (names []string) {
	for _, g := range c.Globals {
		if wanted.suits(c.Decls[g].Kind) {
			names = append(names, c.Name(g))
		}
	}
	if wanted == asValue {
		return append(names, "true", "false")
	}
	for id := 1; wanted == asCallee && id < len(builtin.Functions); id++ {
		names = append(names, builtin.Functions[id].Name)
	}
	names = append(names, "f32", "i32", "u32", "f16", "bool", "array", "atomic", "ptr")
	for _, n := range "234" {
		for _, suffix := range [...]string{"f", "i", "u", "h", ""} {
			names = append(names, "vec"+string(n)+suffix)
		}
		for _, rows := range "234" {
			names = append(names, "mat"+string(n)+"x"+string(rows)+"f", "mat"+string(n)+"x"+string(rows))
		}
	}
	for _, class := range types.Classes {
		names = append(names, class.Name)
	}
	return names
}
