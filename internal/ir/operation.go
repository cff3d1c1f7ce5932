package ir

import "github.com/spindle-gpu/spindle/internal/spirv"

//go:generate go run ./gen operations.def operations_gen.go

// An operation is a row of the table that operations.def is compiled to. Khronos' grammar has only the syntax of
// an instruction, so this table is ours.
type operation struct {
	class     Class
	effects   Effects
	signature *signature // nil if it is checked by hand, or not at all
}

func operationOf(op spirv.Op) *operation { return &operations[operationIndex[op]] }

// A Class is a family of operations. Code asks for the class of an operation, and never relies on how Khronos has
// numbered them.
type Class uint8

// The classes.
const (
	Other Class = iota

	Declaration  // of a type
	Constant     // one that no specialization can change
	SpecConstant // a specialization constant, or what is worked out from some
	Annotation   // SPIR-V's decorating instructions, which the IR never holds

	Region       // ours that do not end an arm: the parts of a region, Param, and the conditional breaks
	Exit         // ours that end an arm, and go to another place in a region
	Leave        // SPIR-V's that end an arm, and leave the function or the shader
	Unstructured // SPIR-V's blocks and branches, which the IR never holds

	Memory
	Atomic
	Barrier

	Composite
	Conversion
	IntegerArithmetic
	FloatArithmetic // what SPIR-V's core has, and so what a device may contract unless it is Precise
	PackedDot       // SPIR-V's dot products of integers, which may be bytes in a word
	Bitwise
	Logical
	Comparison
	Math
	Packing
	Idiom

	Derivative
	Interpolation
	Subgroup
	SubgroupArithmetic // a reduction or a scan
	ImageOp            // an access to texels, which Module.ImageAccess takes apart
	ImageQuery         // anything else about an image
)

// OpClass returns the class of an operation.
func OpClass(op spirv.Op) Class { return operationClasses[op] }

// Effects say what an operation does besides giving a result that follows from its operands.
type Effects uint8

// The effects. An instruction without Writes may be dropped if nothing uses its result.
const (
	Partial    Effects = 1 << iota // some operands make it undefined behaviour, so it must not run unasked
	Reads                          // its result depends on memory
	Convergent                     // it must stay in its block, since it depends on which invocations run it together
	Writes                         // it changes memory, or anything else

	Pure    Effects = 0
	Unknown         = Partial | Reads | Convergent | Writes
)

// EffectsOf returns those of an operation. They are Unknown for any that the table does not list.
func EffectsOf(op spirv.Op) Effects { return operationOf(op).effects }
