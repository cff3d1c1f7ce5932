package check

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
)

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

type nameKind uint8

const (
	notLookedUp nameKind = iota
	unknownName
	reportedName // unknown, and said so
	functionName
	enumerantName
	typeName // this and the rest name types

	numericGenerator
	arrayGenerator
	atomicGenerator
	pointerGenerator
	bufferGenerator
	handleGenerator
	matrixGenerator
)

var majorNames = [...]string{"row_major", "col_major"}

// predeclared returns what the Ident n means, given that the text does not declare it.
func (c *Checker) predeclared(n syntax.NodeID) predeclared {
	p := &c.names[c.Nodes[n].Sym].predeclared
	if p.kind == notLookedUp {
		*p = lookUp(c.word(n))
	}
	return *p
}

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
	if slices.Contains(spaceNames(), name) || slices.Contains(types.AccessNames[1:], name) || slices.Contains(formatNames(), name) {
		return predeclared{kind: enumerantName}
	}
	return predeclared{kind: unknownName}
}

// numericName reads names such as f32, vec3, vec3f and mat4x4h.
func numericName(name string) predeclared {
	isSize := func(c byte) bool { return c >= '2' && c <= '4' }
	var t types.Type
	switch {
	case len(name) >= 4 && name[:3] == "vec" && isSize(name[3]):
		t = types.F32.Vector(int(name[3] - '0'))
		name = name[4:]
	case len(name) >= 6 && name[:3] == "mat" && isSize(name[3]) && name[4] == 'x' && isSize(name[5]):
		t = types.F32.Matrix(int(name[3]-'0'), int(name[5]-'0'))
		name = name[6:]
	default:
		for _, s := range [...]types.Scalar{types.F32, types.U32, types.I32, types.Bool, types.F16} {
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
		c.declaredAt(c.errorf(n, "expected the name of the %s here, and %s is declared as something else", what, c.text(n)), node.Decl)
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

var declNouns = [...]string{
	syntax.Const: "a constant", syntax.Override: "an override", syntax.Let: "a value", syntax.Var: "a variable",
	syntax.Param: "a parameter", syntax.Alias: "a type", syntax.Struct: "a type", syntax.Func: "a function",
}

// misused reports that the Ident n does not name what is wanted.
func (c *Checker) misused(n syntax.NodeID, wanted role) {
	node := &c.Nodes[n]
	c.silenced = c.global
	noun := declNouns[c.Decls[node.Decl].Kind]
	if node.Decl == 0 {
		switch kind := c.predeclared(n).kind; {
		case kind == functionName:
			noun = "a built-in function"
		case kind == enumerantName:
			noun = "an enumerant"
		case kind >= typeName:
			noun = "a type"
		default:
			c.undeclared(n, wanted)
		}
	}
	if noun == "" || c.Objects[node.Decl].state == cyclic {
		return
	}
	name := c.word(n)
	d := c.errorf(n, "%s is %s, not %s", source.Quote(name), noun, [...]string{"a value", "a type", "a function"}[wanted])
	switch {
	case node.Decl != 0 && wanted != asValue && lookUp(name).kind >= functionName:
		d.Notef(c.Decls[node.Decl].Span, "this declaration hides the built-in %s", source.Quote(name))
	case node.Decl != 0:
		c.declaredAt(d, node.Decl)
	case wanted == asValue && noun != "an enumerant":
		d.Hintf("to call it, add its arguments in parentheses")
	}
}

// undeclared reports an unknown name, once however often it is used.
func (c *Checker) undeclared(n syntax.NodeID, wanted role) {
	sym := c.Nodes[n].Sym
	name := c.word(n)
	if c.names[sym].kind == reportedName || c.MayBeDeclared(sym) {
		return
	}
	c.names[sym].kind = reportedName
	d := c.errorf(n, "unknown %s %s", [...]string{"name", "type", "function"}[wanted], source.Quote(name))
	if c.log.Full() {
		return
	}
	if advice := foreignAdvice(name); advice != "" {
		d.Hintf("%s", advice)
		return
	}
	var candidates []string
	for local := c.global - 1; local > 0 && !c.Decls[local].Global; local-- { // A function's locals come just before it.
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
			d.Notef(decl.Span, "it is declared here, but is in scope only after that statement and up to the end of its block")
			return
		}
	}
	d.Suggest(name, slices.Values(append(candidates, c.globalNames(wanted)...)))
}

// globalNames lists the module-scope and predeclared names that can play a role.
func (c *Checker) globalNames(wanted role) (names []string) {
	for _, g := range c.Globals {
		kind := c.Decls[g].Kind
		isType := kind == syntax.Alias || kind == syntax.Struct
		if isType && wanted != asValue || !isType && wanted != asType && (kind == syntax.Func) == (wanted == asCallee) {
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
