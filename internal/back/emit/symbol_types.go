package emit

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file describes types to a debugger. They are the IR's, with the names that the source gives structures and
// members. A type that is laid out has its true offsets. Any other has its parts one after another, and a flag which
// says that a driver may choose otherwise.

// A debugType is the description of a type.
type debugType struct {
	id   uint32
	bits uint64
}

// The encodings of basic types.
const (
	encodingAddress  = 1
	encodingBoolean  = 2
	encodingFloat    = 3
	encodingSigned   = 4
	encodingUnsigned = 6
)

func (w *symbolWriter) typeOf(t ir.Type) debugType {
	if known, ok := w.types[t]; ok {
		return known
	}
	described := w.describeType(t)
	described.bits = min(described.bits, math.MaxUint32)
	return arena.Put(&w.types, t, described)
}

func (w *symbolWriter) describeType(t ir.Type) debugType {
	switch op := w.m.TypeOp(t); op {
	case spirv.OpTypeVoid:
		return debugType{id: w.void}
	case spirv.OpTypeBool, spirv.OpTypeInt, spirv.OpTypeFloat:
		return w.describeScalar(t)
	case spirv.OpTypeVector, spirv.OpTypeMatrix:
		part := w.typeOf(w.m.Part(t, 0))
		count := w.number(uint32(w.m.Parts(t)))
		bits := part.bits * uint64(w.m.Parts(t))
		if op == spirv.OpTypeMatrix {
			return debugType{id: w.describe(debugTypeMatrix, part.id, count, w.byColumns), bits: bits}
		}
		if w.m.Parts(t) > 4 {
			return debugType{id: w.describe(debugTypeArray, part.id, count), bits: bits}
		}
		return debugType{id: w.describe(debugTypeVector, part.id, count), bits: bits}
	case spirv.OpTypeArray, spirv.OpTypeRuntimeArray:
		return w.describeArray(w.m.ArrayOf(t))
	case spirv.OpTypeStruct:
		return w.describeStruct(t)
	case spirv.OpTypeFunction:
		operands := []uint32{w.number(flagIsPublic)}
		for _, part := range w.m.Args(ir.Value(t)) {
			operands = append(operands, w.typeOf(ir.Type(part)).id)
		}
		return debugType{id: w.describe(debugTypeFunction, operands...)}
	case spirv.OpTypePointer:
		pointee, class := w.m.Pointee(t)
		if class == spirv.StorageClassPhysicalStorageBuffer { // What it points to may hold it.
			return w.describeBasic("address", 64, encodingAddress)
		}
		return w.typeOf(pointee) // It is a parameter, and the source has no pointer there, or hides it.
	}
	name := "@" + strings.TrimPrefix(w.m.TypeOp(t).Info().Name, "OpType")
	return debugType{id: w.describeComposite(name, w.none, 0, nil)}
}

func (w *symbolWriter) describeBasic(name string, bits int, encoding uint32) debugType {
	id := w.describe(debugTypeBasic, w.string(name), w.number(uint32(bits)), w.number(encoding), w.number(0))
	return debugType{id: id, bits: uint64(bits)}
}

// describeScalar names one as the source's language does.
func (w *symbolWriter) describeScalar(t ir.Type) debugType {
	kind, width := w.m.KindOf(t)
	if kind == ir.Bool {
		return w.describeBasic("bool", 32, encodingBoolean)
	}
	name := [...]string{ir.Uint: "uint", ir.Int: "int", ir.Float: "float"}[kind]
	encoding := [...]uint32{ir.Uint: encodingUnsigned, ir.Int: encodingSigned, ir.Float: encodingFloat}[kind]
	switch {
	case kind == ir.Float && !w.m.IsIEEE(t): // The set cannot say how to read it, so a debugger shows the bits.
		name = fmt.Sprintf("encoded_float%d_t", width)
		encoding = encodingUnsigned
	case w.Language == spirv.SourceLanguageWGSL:
		name = fmt.Sprintf("%.1s%d", name, width)
	case kind == ir.Float && width == 64:
		name = "double"
	case width != 32:
		name = fmt.Sprintf("%s%d_t", name, width)
	}
	return w.describeBasic(name, width, encoding)
}

// describeArray gives a length that can be specialized its default, and one that is not known 0.
func (w *symbolWriter) describeArray(array ir.Array) debugType {
	element := w.typeOf(array.Element)
	length := array.Length
	if length != 0 && !w.m.IsConstant(length) {
		length = w.m.Default(length)
	}
	count := uint32(0)
	if length != 0 && w.m.Op(length) == spirv.OpConstant {
		count = uint32(w.m.Bits(length))
	}
	stride := element.bits
	if array.Stride.IsLit() && array.Stride.Lit() != 0 {
		stride = min(8*uint64(array.Stride.Lit()), math.MaxUint32)
	}
	return debugType{id: w.describe(debugTypeArray, element.id, w.number(count)), bits: stride * uint64(count)}
}

func (w *symbolWriter) describeStruct(t ir.Type) debugType {
	isLaidOut := false
	for d := range w.index.Decorations(ir.Value(t)) {
		isLaidOut = isLaidOut || d.Kind == spirv.DecorationOffset
	}
	flags := uint32(flagIsPublic)
	if !isLaidOut {
		flags |= flagUnknownLayout
	}
	size := func(bits uint64) uint32 { return w.number(uint32(min(bits, math.MaxUint32))) }
	var members []uint32
	var end uint64
	for i, member := range w.index.Members(nil, t) {
		described := w.typeOf(member.Type)
		offset := end
		if isLaidOut {
			offset = 8 * uint64(member.Offset)
		}
		end = max(end, offset+described.bits)
		name := w.string(cmp.Or(member.Name, "_"+strconv.Itoa(i)))
		members = append(members, w.describe(debugTypeMember, slices.Concat(
			[]uint32{name, described.id}, w.place(0), []uint32{size(offset), size(described.bits), w.number(flags)},
		)...))
	}
	return debugType{id: w.describeComposite(w.index.NameOf(ir.Value(t)), size(end), flags, members), bits: end}
}

func (w *symbolWriter) describeComposite(name string, size, flags uint32, members []uint32) uint32 {
	const structure = 1
	return w.describe(debugTypeComposite, slices.Concat(
		[]uint32{w.string(name), w.number(structure)}, w.place(0),
		[]uint32{w.unit, w.string(name), size, w.number(flags)}, members,
	)...)
}

// holdsOnlyWords reports whether a type is made of Booleans and of numbers of 32 bits, in a shape that is fixed.
func (w *symbolWriter) holdsOnlyWords(t ir.Type) bool {
	if known, ok := w.isWordSized[t]; ok {
		return known
	}
	kind, width := w.m.KindOf(t)
	holds := kind == ir.Bool || width == 32
	if kind == ir.NotScalar && w.m.Parts(t) > 0 {
		holds = w.holdsOnlyWords(w.m.Part(t, 0))
		for i := 1; holds && w.m.TypeOp(t) == spirv.OpTypeStruct && i < w.m.Parts(t); i++ {
			holds = w.holdsOnlyWords(w.m.Part(t, i))
		}
	}
	return arena.Put(&w.isWordSized, t, holds && w.m.TypeOp(t) != spirv.OpTypeVectorIdEXT)
}
