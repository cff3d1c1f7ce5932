package dxil

import (
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/front/d3d/dxil/bitcode"
	"github.com/spindle-gpu/spindle/internal/half"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file keeps what each of LLVM's values has become, and has the methods by which an instruction takes its operands
// and gives its results. Each of those checks what it takes, and ends the compile if that is wrong.
//
// Most values become one of the IR's. Some exist only during translation: a handle is an entry in a table, and the
// structure that a load returns is a list of its members, so that
//
//	%r = call {f32, f32, f32, f32, i32} @dx.op.rawBufferLoad(...)
//	%y = extractvalue %r, 1
//
// loads one word, and makes no instruction for the extractvalue.

// A value is what one of LLVM's has become.
type value struct {
	category category
	v        ir.Value
	index    int32
	block    int32 // the one that defines it; the first for a constant
}

// A category says what sort of thing a value is, and so which of its fields count.
type category uint8

const (
	untranslated category = iota // nothing so far
	plain                        // v is the value
	pointer                      // v is a pointer, whose type need not be what LLVM has since cast it to
	tuple                        // the results of a call, which are in translator.parts from index on
	handle                       // index is its place in translator.handles
	heapSlot                     // likewise, for a handle that has no resource until it is annotated
	symbol                       // a library's resource, or a pointer to one; v is its place in its range, or 0
	query                        // v points to a ray query, and index has its constant flags
)

var categoryNames = [...]string{
	plain: "a value", pointer: "a pointer", tuple: "a structure", handle: "a handle",
	heapSlot: "a handle", symbol: "a resource", query: "a ray query",
}

// typeOf returns the IR's type for one of LLVM's. It recurses as deep as types nest.
func (t *translator) typeOf(id bitcode.TypeID) ir.Type {
	for int(id) >= len(t.types) {
		t.types = append(t.types, 0)
	}
	if t.types[id] == 0 {
		t.types[id] = t.newType(&t.m.Types[id])
	}
	return t.types[id]
}

// newType translates a type. A vector that SPIR-V does not have becomes an array.
func (t *translator) newType(from *bitcode.Type) ir.Type {
	n := int(from.Size)
	isIntegerWidth := n == 8 || n == 16 || n == 32 || n == 64
	isVectorLength := n >= 2 && n <= 4
	switch {
	case from.IsHuge():
		t.Failf("a type has more than the limit of %d scalars", bitcode.MaxScalars)
	case from.Kind == bitcode.Integer && n == 1:
		return t.Bool()
	case from.Kind == bitcode.Integer && isIntegerWidth:
		return t.Scalar(ir.Uint, n)
	case from.Kind == bitcode.Float && n == 16 && !t.native:
		return t.F32()
	case from.Kind == bitcode.Float:
		return t.Scalar(ir.Float, n)
	case from.Kind == bitcode.Vector && isVectorLength && t.isScalar(t.typeOf(from.Elem)):
		return t.Vector(t.typeOf(from.Elem), n)
	case (from.Kind == bitcode.Vector || from.Kind == bitcode.Array) && n > 0:
		return t.Array(t.typeOf(from.Elem), t.Uint(from.Size), 0)
	case from.Kind == bitcode.Struct:
		var members []ir.Value
		for _, member := range t.m.Operands(from.Parts) {
			members = append(members, ir.Value(t.typeOf(bitcode.TypeID(member))))
		}
		return t.NewStruct(members...)
	case from.Kind == bitcode.Pointer:
		t.Unsupportedf("a pointer or a handle is stored, or chosen at run time")
	}
	t.Failf("a value has a type that DXIL does not allow")
	return 0
}

func (t *translator) isScalar(typ ir.Type) bool {
	op := t.TypeOp(typ)
	return op == spirv.OpTypeBool || op == spirv.OpTypeInt || op == spirv.OpTypeFloat
}

// lookup returns what a value has become. It translates a constant at its first use, and checks that any other value's
// definition dominates this use.
func (t *translator) lookup(id uint32) *value {
	v := &t.values[id]
	if v.category == untranslated {
		t.makeConstant(id, 0)
	} else if v.block != t.fn.block && v.block != 0 && !t.fn.cfg.Dominates(v.block, t.fn.block) {
		t.Failf("a value is used where its definition may not have run")
	}
	return v
}

// expect is lookup for a value that must be of some category.
func (t *translator) expect(id uint32, want category) *value {
	v := t.lookup(id)
	if v.category != want {
		t.failCategory(v, want)
	}
	return v
}

// failCategory fails because a value is of the wrong category. Where DXIL allows that, the shader is unsupported and
// not wrong.
func (t *translator) failCategory(v *value, want category) {
	if want == query || want == plain && v.category != tuple {
		t.Unsupportedf("a pointer, a handle or a ray query is stored, or chosen at run time")
	}
	t.Failf("an operand is %s, and must be %s", categoryNames[v.category], categoryNames[want])
}

// operand returns the current instruction's ith operand, which is a value of any type.
func (t *translator) operand(i int) ir.Value { return t.expect(t.args[i], plain).v }

// typedArg returns an operand that must have some type.
func (t *translator) typedArg(i int, want ir.Type) ir.Value {
	v := t.operand(i)
	if t.TypeOf(v) != want {
		t.failTypes()
	}
	return v
}

// failTypes ends the compile of an instruction that is ill-typed.
func (t *translator) failTypes() {
	t.Failf("the types of an instruction's operands and result do not agree")
}

// u32Arg, f32Arg and boolArg return an operand that must have that type.
func (t *translator) u32Arg(i int) ir.Value  { return t.typedArg(i, t.U32()) }
func (t *translator) f32Arg(i int) ir.Value  { return t.typedArg(i, t.F32()) }
func (t *translator) boolArg(i int) ir.Value { return t.typedArg(i, t.Bool()) }

// constArg returns an operand that must be a constant below a limit.
func (t *translator) constArg(i int, limit uint64) int {
	n := t.constant(t.args[i])
	if n >= limit {
		t.Failf("an operand is %d, and must be less than %d", n, limit)
	}
	return int(n)
}

// isUndef reports whether an operand is undefined, which is how a call leaves one out.
func (t *translator) isUndef(i int) bool { return t.m.Values[t.args[i]].Op == bitcode.Undef }

// vectorArg returns n consecutive operands of a type as one value. One that is undefined is 0.
func (t *translator) vectorArg(first, n int, lane ir.Type) ir.Value {
	var parts [4]ir.Value
	for i := range n {
		parts[i] = t.typedArg(first+i, lane)
		if t.isUndef(first + i) {
			parts[i] = t.Zero(lane)
		}
	}
	return t.Join(parts[:n]...)
}

// define gives the current instruction its result, of any category.
func (t *translator) define(v value) {
	if t.in.Type == bitcode.Void {
		t.failTypes()
	}
	v.block = t.fn.block
	t.values[t.in.ID] = v
}

// result gives the current instruction a result that is a plain value, and must have the instruction's type.
func (t *translator) result(v ir.Value) {
	if t.in.Type == bitcode.Void || t.TypeOf(v) != t.typeOf(t.in.Type) {
		t.failTypes()
	}
	t.values[t.in.ID] = value{category: plain, v: v, block: t.fn.block}
}

// maxResults is how many results a call may have.
const maxResults = 8

// results gives a call n results. It asks part for only those that are used. Their types are checked as they are
// extracted.
func (t *translator) results(n int, part func(i int) ir.Value) {
	t.define(value{category: tuple, index: int32(len(t.parts))})
	var parts [maxResults]ir.Value
	for i := range n {
		if t.uses[t.in.ID].parts>>i&1 != 0 {
			parts[i] = part(i)
		}
	}
	t.parts = append(t.parts, parts[:]...)
}

// used returns the mask of the current call's results that are used.
func (t *translator) used() uint8 { return t.uses[t.in.ID].parts }

// firstResult returns the type of a call's first result.
func (t *translator) firstResult() ir.Type {
	whole := &t.m.Types[t.in.Type]
	if whole.Kind != bitcode.Struct || whole.Parts.Start == whole.Parts.End {
		t.failTypes()
	}
	return t.scalar(t.typeOf(bitcode.TypeID(t.m.Operands(whole.Parts)[0])))
}

// scalar returns a type that must be a scalar.
func (t *translator) scalar(typ ir.Type) ir.Type {
	if !t.isScalar(typ) {
		t.failTypes()
	}
	return typ
}

// width returns the bits of a scalar type, or of a vector's components.
func (t *translator) width(typ ir.Type) int {
	_, width := t.KindOf(typ)
	return width
}

// resize converts a number to another width of its kind.
func (t *translator) resize(to ir.Type, v ir.Value, signed bool) ir.Value {
	switch kind, _ := t.KindOf(to); {
	case t.TypeOf(v) == to:
		return v
	case to == t.F32() && t.IsRoundedToHalf(v):
		return t.WidenByBits(v)
	case kind == ir.Float:
		return t.Emit(spirv.OpFConvert, to, v)
	case signed:
		return t.Emit(spirv.OpSConvert, to, v)
	}
	return t.Emit(spirv.OpUConvert, to, v)
}

// fromLane returns 32 bits of an input or a texel as a scalar that may be narrower.
func (t *translator) fromLane(to ir.Type, lane d3d.Lane) ir.Value {
	switch kind, width := t.KindOf(t.scalar(to)); {
	case width > 32:
		t.Unsupportedf("an input, an output or a sampled texel has 64 bits")
	case kind == ir.Bool:
		return t.As(d3d.Bool, lane)
	case kind == ir.Float:
		return t.resize(to, t.As(d3d.Float, lane), false)
	}
	return t.resize(to, t.As(d3d.Uint, lane), false)
}

// toLane returns a scalar as the 32 bits of an output or a texel of some kind.
func (t *translator) toLane(v ir.Value, place d3d.Kind) d3d.Lane {
	switch kind, width := t.KindOf(t.scalar(t.TypeOf(v))); {
	case width > 32:
		t.Unsupportedf("an output has 64 bits")
	case t.Op(v) == spirv.OpUndef:
		return d3d.Lane{}
	case width == 32 && t.Op(v) == spirv.OpConstant:
		return d3d.Literal(uint32(t.Bits(v)))
	case kind == ir.Bool:
		return d3d.Scalar(d3d.Uint, t.Select(v, t.Uint(1), t.Uint(0)))
	case kind == ir.Float:
		return d3d.Scalar(d3d.Float, t.resize(t.F32(), v, false))
	}
	return d3d.Scalar(d3d.Uint, t.resize(t.U32(), v, place == d3d.Int))
}

// makeConstant translates a value that no instruction defines.
func (t *translator) makeConstant(id uint32, depth int) {
	from := &t.m.Values[id]
	to := &t.values[id]
	if depth > maxChain {
		t.Failf("constants nest deeper than the limit of %d", maxChain)
	}
	switch {
	case from.Op == bitcode.Variable:
		*to = t.variable(id, from, depth)
	case from.Op <= bitcode.Data:
		*to = value{category: plain, v: t.literal(from, depth)}
	default:
		t.Failf("a value is used before its definition")
	}
}

// literal returns a constant that is not a pointer.
func (t *translator) literal(from *bitcode.Value, depth int) ir.Value {
	typ := t.typeOf(from.Type)
	switch from.Op {
	case bitcode.Undef:
		return t.Undef(typ)
	case bitcode.Null:
		return t.Zero(typ)
	case bitcode.Number:
		return t.scalarConstant(from.Type, from.Bits)
	}
	var parts []ir.Value
	if from.Op == bitcode.Data {
		for _, n := range t.m.Numbers(from) {
			parts = append(parts, t.scalarConstant(t.m.Types[from.Type].Elem, n))
		}
	} else {
		for _, id := range t.m.Operands(from.Operands) {
			parts = append(parts, t.constantValue(id, depth+1))
		}
	}
	t.spend(len(parts))
	if len(parts) != t.Parts(typ) || t.isScalar(typ) {
		t.Failf("a constant has %d parts, and its type has %d", len(parts), t.Parts(typ))
	}
	for i, part := range parts {
		if t.TypeOf(part) != t.Part(typ, i) {
			t.Failf("a part of a constant has the wrong type")
		}
	}
	return t.Composite(typ, parts...)
}

// constantValue returns a part of a constant, or an initializer. What is undefined in one is zero.
func (t *translator) constantValue(id uint32, depth int) ir.Value {
	switch from := &t.m.Values[id]; {
	case from.Op > bitcode.Data:
		t.Unsupportedf("a constant holds a pointer")
	case from.Op == bitcode.Undef:
		return t.Zero(t.typeOf(from.Type))
	case t.values[id].category == untranslated:
		t.makeConstant(id, depth)
	}
	return t.values[id].v
}

// scalarConstant returns the constant of a scalar type that has some bits. A half of minimum precision becomes a float.
func (t *translator) scalarConstant(id bitcode.TypeID, bits uint64) ir.Value {
	typ := t.scalar(t.typeOf(id))
	if from := &t.m.Types[id]; from.Kind == bitcode.Float && from.Size == 16 && !t.native {
		return t.Number(typ, half.Value(uint16(bits)))
	}
	return t.Const(typ, bits)
}
