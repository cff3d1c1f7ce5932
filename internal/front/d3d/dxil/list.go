package dxil

import (
	"fmt"
	"math"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/front/d3d/dxil/bitcode"
	"github.com/spindle-gpu/spindle/internal/half"
)

// A listing names types and constants by number below this depth, and cuts names at this length, so that its size is in
// proportion to the bitcode's.
const (
	listedDepth = 3
	listedName  = 200
)

// A lister spells the parts of a module.
type lister struct {
	*bitcode.Module
	out *strings.Builder
}

// List writes a container's program as text, in a notation close to LLVM's.
func List(out *strings.Builder, c *d3d.Container) {
	l := lister{Module: new(bitcode.Module), out: out}
	h := readProgram(l.Module, c.Program)
	c.ListSignatures(out)
	l.printf("// %s, shader model %d.%d\n", h.stage, h.major, h.minor)
	for i := range l.Types {
		if t := &l.Types[i]; t.Kind == bitcode.Struct {
			members := join(l.Operands(t.Parts), func(member uint32) string { return l.typ(bitcode.TypeID(member), 0) })
			l.printf("%s = type {%s}\n", l.typ(bitcode.TypeID(i), 0), members)
		}
	}
	l.constants(0, l.Globals, "")
	for i := range l.Functions {
		l.function(&l.Functions[i])
	}
	for _, named := range l.Named {
		l.printf("!%s = !%d\n", l.name(named.Name), named.Node)
	}
	for i := range l.Nodes {
		if l.Nodes[i].Kind == bitcode.TupleNode {
			l.printf("!%d = !{%s}\n", i, join(l.Fields(bitcode.NodeID(i)), l.node))
		}
	}
}

func (l lister) printf(format string, args ...any) { fmt.Fprintf(l.out, format, args...) }

// join spells a list, with commas.
func join[T any](list []T, spell func(T) string) string {
	parts := make([]string, len(list))
	for i, x := range list {
		parts[i] = spell(x)
	}
	return strings.Join(parts, ", ")
}

func (l lister) name(s bitcode.Span) string {
	text := l.Text(s)
	return d3d.Printable(string(text[:min(len(text), listedName)]))
}

// node spells a field of metadata.
func (l lister) node(n uint32) string {
	switch node := l.Nodes[n]; {
	case n == 0:
		return "null"
	case node.Kind == bitcode.TextNode:
		return `"` + l.name(node.Span) + `"`
	case node.Kind == bitcode.ValueNode:
		return l.value(uint32(node.Value))
	}
	return fmt.Sprint("!", n)
}

// typ spells a type that is inside so many others.
func (l lister) typ(id bitcode.TypeID, depth int) string {
	switch t := &l.Types[id]; {
	case t.Kind == bitcode.VoidType:
		return "void"
	case t.Kind == bitcode.Integer:
		return fmt.Sprint("i", t.Size)
	case t.Kind == bitcode.Float:
		return fmt.Sprint("f", t.Size)
	case id == bitcode.AnyPointer:
		return "ptr"
	case t.Name != bitcode.Span{}:
		return "%" + l.name(t.Name)
	case depth == listedDepth:
	case t.Kind == bitcode.Pointer:
		return l.typ(t.Elem, depth+1) + "*"
	case t.Kind == bitcode.Array:
		return fmt.Sprintf("[%d x %s]", t.Size, l.typ(t.Elem, depth+1))
	case t.Kind == bitcode.Vector:
		return fmt.Sprintf("<%d x %s>", t.Size, l.typ(t.Elem, depth+1))
	}
	return fmt.Sprintf("%%type%d", id)
}

// number spells the bits of a scalar constant.
func (l lister) number(t bitcode.TypeID, bits uint64) string {
	switch typ := &l.Types[t]; {
	case typ.Kind == bitcode.Float && typ.Size == 16:
		return d3d.SpellFloat(half.Value(uint16(bits)), 32)
	case typ.Kind == bitcode.Float && typ.Size == 32:
		return d3d.SpellFloat(float64(math.Float32frombits(uint32(bits))), 32)
	case typ.Kind == bitcode.Float:
		return d3d.SpellFloat(math.Float64frombits(bits), 64)
	case typ.Size == 1:
		return fmt.Sprint(bits != 0)
	case typ.Size < 64:
		unused := 64 - typ.Size
		return fmt.Sprint(int64(bits) << unused >> unused) // This extends the sign.
	}
	return fmt.Sprint(int64(bits))
}

// value spells an operand: a simple constant as it is, and anything else by its name or its number.
func (l lister) value(id uint32) string {
	v := &l.Values[id]
	isScalar := l.Types[v.Type].Kind == bitcode.Integer || l.Types[v.Type].Kind == bitcode.Float
	switch {
	case v.Op == bitcode.Undef:
		return "undef"
	case v.Op == bitcode.Number, v.Op == bitcode.Null && isScalar:
		return l.number(v.Type, v.Bits)
	case v.Op == bitcode.Null:
		return "zero"
	case v.Name != bitcode.Span{}:
		return "@" + l.name(v.Name)
	}
	return fmt.Sprint("%", id)
}

// constants lists those of some values that are not spelled where they are used.
func (l lister) constants(first, end int, indent string) {
	for id := first; id < end; id++ {
		switch v := &l.Values[id]; {
		case v.Op == bitcode.Data:
			elements := join(l.Numbers(v), func(bits uint64) string { return l.number(l.Types[v.Type].Elem, bits) })
			l.printf("%s%%%d = constant %s %s\n", indent, id, l.typ(v.Type, 0), elements)
		case v.Op == bitcode.Aggregate || v.Op == bitcode.Variable || v.Op >= bitcode.Binary:
			l.printf("%s%s = %s\n", indent, l.value(uint32(id)), l.operation(v))
		}
	}
}

// function lists a function, if it has a body.
func (l lister) function(f *bitcode.Function) {
	if !f.Defined {
		return
	}
	t := &l.Types[f.Type]
	first := int(f.Values.Start)
	parameters := len(l.Operands(t.Parts))
	l.printf("\ndefine %s %s(", l.typ(t.Elem, 0), l.value(uint32(f.ID)))
	for i := range parameters {
		if i > 0 {
			l.out.WriteString(", ")
		}
		l.printf("%s %%%d", l.typ(l.Values[first+i].Type, 0), first+i)
	}
	l.out.WriteString(") {\n")
	code := l.Code[f.Code.Start:f.Code.End]
	end := int(f.Values.End)
	for i := range code {
		if code[i].Type != bitcode.Void {
			end = min(end, int(code[i].ID))
		}
	}
	l.constants(first, end, "  ")
	blocks := 0
	for i := range code {
		if i == 0 || code[i-1].Op.IsTerminator() {
			l.printf("b%d:\n", blocks)
			blocks++
		}
		l.out.WriteString("  ")
		if code[i].Type != bitcode.Void {
			l.printf("%%%d = ", code[i].ID)
		}
		if code[i].Precise {
			l.out.WriteString("precise ")
		}
		l.out.WriteString(l.operation(&code[i].Value) + "\n")
	}
	l.out.WriteString("}\n\n")
}

// The names of a bitcode.Op and of some of its variants, as d3d.Word takes them.
const (
	opWords = "- - - constant - global - - - - cmp select getelementptr extractvalue insertvalue extractelement " +
		"insertelement shufflevector phi alloca load store atomicrmw cmpxchg call ret br switch unreachable"
	castWords      = "trunc zext sext fptoui fptosi uitofp sitofp fptrunc fpext ptrtoint inttoptr bitcast addrspacecast"
	predicateWords = "false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true " +
		"- - - - - - - - - - - - - - - - eq ne ugt uge ult ule sgt sge slt sle"
)

// operation spells what a value is made by.
func (l lister) operation(v *bitcode.Value) string {
	name := d3d.Word(uint32(v.Op), opWords)
	args := l.Operands(v.Operands)
	sub := uint32(v.Sub)
	switch v.Op {
	case bitcode.Binary:
		name = d3d.Word(sub, "add sub mul udiv sdiv urem srem shl lshr ashr and or xor")
		if l.Types[v.Type].Kind == bitcode.Float {
			name = d3d.Word(sub, "fadd fsub fmul - fdiv - frem")
		}
	case bitcode.Cast:
		name = d3d.Word(sub, castWords)
	case bitcode.Compare:
		name += " " + d3d.Word(sub, predicateWords)
	case bitcode.Modify:
		name += " " + d3d.Word(sub, "xchg add sub and nand or xor max min umax umin")
	case bitcode.Variable:
		name += fmt.Sprintf(" addrspace(%d)", v.Bits)
	case bitcode.Call:
		if len(args) > 1 && strings.HasPrefix(l.value(args[0]), "@dx.op.") {
			if n, ok := l.Integer(bitcode.ID(args[1])); ok && n < uint64(opcodeCount) && forms[n].name != "" {
				name = forms[n].name
				args = args[2:]
			}
		}
	}
	if v.Fast {
		name += " fast"
	}
	if v.Op == bitcode.Alloca || v.Op == bitcode.ElementPtr {
		name += " " + l.typ(bitcode.TypeID(v.Bits), 0)
	} else if v.Type != bitcode.Void {
		name += " " + l.typ(v.Type, 0)
	}
	parts := make([]string, len(args))
	for i, a := range args {
		switch op := v.Op; {
		case op == bitcode.Branch && i < 2, (op == bitcode.Switch || op == bitcode.Phi) && i%2 == 1:
			parts[i] = fmt.Sprint("b", a)
		case op == bitcode.ExtractValue && i > 0, op == bitcode.InsertValue && i > 1:
			parts[i] = fmt.Sprint(a)
		default:
			parts[i] = l.value(a)
		}
	}
	return strings.TrimSpace(name + " " + strings.Join(parts, ", "))
}
