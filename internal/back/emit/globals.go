package emit

// The code has queued the types, constants and variables that it names. Here the queue is closed over their own
// operands, and written. SPIR-V wants each one declared before its use. The IR's table has that order already, so it is
// enough to sort the queue by handle.
//
// A physical pointer may come before the structure that it points to, since that may hold such pointers itself. It is
// announced with OpTypeForwardPointer, and declared as soon as the structure has been.

import (
	"math/bits"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// declareGlobals writes the types, constants and variables that have an id, and all that they need.
func (e *Emitter) declareGlobals() {
	for i := 0; i < len(e.pending) || e.reachAttachments(); i++ {
		v := e.pending[i]
		if t := e.m.TypeOf(v); t != 0 {
			e.typeID(t)
		}
		for _, a := range e.m.Args(v) {
			if !a.IsLit() {
				e.id(a)
			}
		}
	}
	e.sortPending()
	e.postponeDecorated()
	if e.m.Uses(spirv.OpTypeCooperativeMatrixKHR) { // A workgroup's matrix must come after the workgroup's size.
		slices.SortStableFunc(e.pending, func(a, b ir.Value) int { return e.lateness(a) - e.lateness(b) })
	}
	e.needs.narrow.held = arena.Zeros(e.needs.narrow.held, e.m.Len())
	variables := 0
	e.debug.codeOrigins = len(e.debug.origins)
	for _, v := range e.pending {
		e.at = v
		e.noteOrigin(e.globals, v)
		if e.m.Op(v) != spirv.OpVariable {
			e.declare(v)
			continue
		}
		variables++
		if variables > spirv.MaxGlobalVariables {
			e.overLimit("module-scope variables", spirv.MaxGlobalVariables)
		}
		e.needVariable(v)
		e.globals = e.variable(e.globals, v, e.ID(v))
	}
	for _, a := range e.m.Attachments {
		e.attach(a)
	}
}

// sortPending puts the globals in the order of the table, by way of a bit set.
func (e *Emitter) sortPending() {
	e.spare = arena.Zeros(e.spare, e.m.Len()/32+1)
	for _, v := range e.pending {
		e.spare[v/32] |= 1 << (v % 32)
	}
	e.pending = e.pending[:0]
	for i, set := range e.spare {
		for ; set != 0; set &= set - 1 {
			e.pending = append(e.pending, ir.Value(32*i+bits.TrailingZeros32(set)))
		}
	}
}

// lateness is 0 for scalar types and constants, which need nothing else before them.
func (e *Emitter) lateness(v ir.Value) int {
	switch e.m.Op(v) {
	case spirv.OpTypeInt, spirv.OpTypeFloat, spirv.OpConstant, spirv.OpSpecConstant:
		return 0
	}
	return 1
}

// declare writes a global that is not a variable.
func (e *Emitter) declare(v ir.Value) {
	op := e.m.Op(v)
	args := e.m.Args(v)
	switch {
	case op == spirv.OpString:
		e.strings = e.putText(e.strings, e.m.Strings[args[0].Lit()], uint32(op), e.ids[v])
	case op == spirv.OpTypePointer && args[1] > v:
		e.globals = put(e.globals, spirv.OpTypeForwardPointer, e.ids[v], args[0].Lit())
		e.forward = append(e.forward, v)
	default:
		e.typeOrConstant(v)
		if len(e.forward) == 0 {
			return
		}
		e.forward = slices.DeleteFunc(e.forward, func(pointer ir.Value) bool {
			complete := e.m.Args(pointer)[1] == v
			if complete {
				e.typeOrConstant(pointer)
			}
			return complete
		})
	}
}

// writeStride decorates an array with its stride, which the IR keeps as an operand. A literal 0 is none.
func (e *Emitter) writeStride(array, stride ir.Value) {
	switch {
	case !stride.IsLit():
		kind := spirv.DecorationArrayStrideIdEXT
		e.attach(ir.Attachment{Target: array, Member: ir.Whole, Kind: kind, Operand: stride})
	case stride.Lit() != 0:
		kind := spirv.DecorationArrayStride
		e.annotations = put(e.annotations, spirv.OpDecorate, e.ID(array), uint32(kind), stride.Lit())
	}
}

func (e *Emitter) typeOrConstant(v ir.Value) {
	op := e.m.Op(v)
	t := e.m.TypeOf(v)
	args := e.m.Args(v)
	id := e.ID(v)
	words := append(e.globals, uint32(op))
	start := len(e.globals)
	if t != 0 {
		words = append(words, e.typeID(t))
		e.needArithmetic(e.needs.narrow.held[t])
	} else {
		e.needType(ir.Type(v))
	}
	words = append(words, id)
	switch op {
	case spirv.OpConstant, spirv.OpSpecConstant:
		words = e.number(words, v)
	case spirv.OpTypePointer, spirv.OpTypeBufferEXT:
		class := e.class(spirv.StorageClass(args[0].Lit()))
		if class == uint32(spirv.StorageClassStorageBuffer) && e.Target.Version < spirv.V13 {
			e.needEnumerant(spirv.KindStorageClass, class)
		}
		words = append(words, class)
		args = args[1:]
	case spirv.OpTypeArray, spirv.OpTypeRuntimeArray:
		e.writeStride(v, e.m.ArrayOf(ir.Type(v)).Stride)
		args = args[:len(args)-1] // The IR has the stride last, and SPIR-V has it as a decoration.
	case spirv.OpTypeStruct:
		if len(args) > spirv.MaxStructMembers {
			e.overLimit("members of a structure", spirv.MaxStructMembers)
		}
	}
	e.globals = e.seal(e.operands(words, args), start)
}

// number appends a scalar constant's bits as a literal. A narrow signed one is sign-extended to a word.
func (e *Emitter) number(words []uint32, constant ir.Value) []uint32 {
	n := e.m.Bits(constant)
	switch kind, width := e.m.KindOf(e.m.TypeOf(constant)); {
	case width > 32:
		return append(words, uint32(n), uint32(n>>32))
	case kind == ir.Int:
		return append(words, uint32(int32(n<<(32-width))>>(32-width)))
	}
	return append(words, uint32(n))
}

// variable appends the declaration of one, of a function or of the module.
func (e *Emitter) variable(words []uint32, v ir.Value, id uint32) []uint32 {
	t := e.m.TypeOf(v)
	start := len(words)
	op := spirv.OpVariable
	pointee, class := e.m.Pointee(t)
	if pointee == 0 {
		op = spirv.OpUntypedVariableKHR
	}
	words = append(words, uint32(op), e.typeID(t), id, e.class(class))
	return e.seal(e.operands(words, e.m.Args(v)), start)
}

// class returns a storage class as the target spells it. Before SPIR-V 1.3 a storage buffer is a
// Uniform variable whose structure is decorated BufferBlock. In a descriptor heap only the class tells the two kinds
// of buffer apart, so a module with one takes the class from its extension.
func (e *Emitter) class(class spirv.StorageClass) uint32 {
	keepsClass := e.Target.Version >= spirv.V13 || e.m.NeedsStorageBufferClass || e.m.Uses(spirv.OpTypeBufferEXT)
	if class == spirv.StorageClassStorageBuffer && !keepsClass {
		return uint32(spirv.StorageClassUniform)
	}
	return uint32(class)
}
