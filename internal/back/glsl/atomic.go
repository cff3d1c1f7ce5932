package glsl

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// atomic spells an atomic operation on memory or on a texel. GLSL's plain functions are relaxed, with the scope of the
// device, which will do for any that is relaxed.
func (w *writer) atomic(v ir.Value) ir.Value {
	op := w.Op(v)
	args := w.Args(v)
	pointer := args[0]
	t := w.pointee(pointer)
	if w.hasOtherSign(op, t) {
		return w.swapForExtreme(v)
	}
	name, operands := w.atomicFunction(v)
	w.needAtomic(name, t)

	template := "atomic" + name + "($*"
	place := []ir.Value{pointer}
	if w.Op(pointer) == spirv.OpImageTexelPointer {
		template = "imageAtomic" + name + "($*"
		place = w.texelPlace(pointer)
	}
	isRelaxed := w.IsConstant(args[2]) && w.Int(args[2]) == 0
	if !isRelaxed || name == "Load" || name == "Store" {
		w.need(&memoryScopes)
		template += ", " + w.scopeName(args[1]) + ", " + w.semanticsNames(args[2])
		if name == "CompSwap" {
			template += ", " + w.semanticsNames(args[3])
		}
	}
	return w.Spell(ir.Unknown, template+")", w.TypeOf(v), append(place, operands...)...)
}

// atomicFunction returns the end of the name of the function that does an operation, and the values that it takes.
func (w *writer) atomicFunction(v ir.Value) (name string, operands []ir.Value) {
	args := w.Args(v)
	t := w.pointee(args[0])
	switch w.Op(v) {
	case spirv.OpAtomicLoad:
		if w.dialect.isVulkan {
			return "Load", nil
		}
		return "Or", []ir.Value{w.Zero(t)}
	case spirv.OpAtomicStore:
		if w.dialect.isVulkan {
			return "Store", args[3:]
		}
		return "Exchange", args[3:]
	case spirv.OpAtomicCompareExchange, spirv.OpAtomicCompareExchangeWeak:
		return "CompSwap", []ir.Value{args[5], args[4]}
	case spirv.OpAtomicIIncrement:
		return "Add", []ir.Value{w.Integer(t, 1)}
	case spirv.OpAtomicIDecrement:
		return "Add", []ir.Value{w.Integer(t, -1)}
	case spirv.OpAtomicISub:
		return "Add", []ir.Value{w.FoldOrEmit(spirv.OpSNegate, t, args[3])}
	case spirv.OpAtomicIAdd, spirv.OpAtomicFAddEXT:
		return "Add", args[3:]
	case spirv.OpAtomicSMin, spirv.OpAtomicUMin, spirv.OpAtomicFMinEXT:
		return "Min", args[3:]
	case spirv.OpAtomicSMax, spirv.OpAtomicUMax, spirv.OpAtomicFMaxEXT:
		return "Max", args[3:]
	}
	return strings.TrimPrefix(w.Op(v).Info().Name, "OpAtomic"), args[3:]
}

func (w *writer) needAtomic(name string, t ir.Type) {
	const onFloats = "an atomic operation on floats"
	switch kind, width := w.KindOf(t); {
	case kind != ir.Float && width == 64:
		w.needVulkan("a 64-bit atomic operation", "GL_EXT_shader_atomic_int64")
	case kind != ir.Float:
	case w.Parts(t) > 0:
		w.needVulkan(onFloats, "GL_NV_shader_atomic_fp16_vector")
	case width == 16 || name == "Min" || name == "Max":
		w.needVulkan(onFloats, "GL_EXT_shader_atomic_float2")
	default:
		w.needVulkan(onFloats, "GL_EXT_shader_atomic_float")
	}
}

// texelPlace returns the image, the coordinate and any sample that a pointer to a texel is made of.
func (w *writer) texelPlace(pointer ir.Value) []ir.Value {
	w.need(&imageAtomics)
	args := w.Args(pointer)
	image := w.Image(w.pointee(args[0]))
	w.note(w.Origin(args[0]), isRead|isWritten)
	place := []ir.Value{args[0], w.texelCoordinate(image, args[1])}
	if image.Multisampled {
		place = append(place, w.integers(args[2]))
	}
	return place
}

// hasOtherSign reports whether a minimum or a maximum is signed and its memory is not, or the reverse.
func (w *writer) hasOtherSign(op spirv.Op, t ir.Type) bool {
	kind, _ := w.KindOf(t)
	isSigned := op == spirv.OpAtomicSMin || op == spirv.OpAtomicSMax
	isUnsigned := op == spirv.OpAtomicUMin || op == spirv.OpAtomicUMax
	return isSigned && kind == ir.Uint || isUnsigned && kind == ir.Int
}

// swapForExtreme does such a minimum or maximum by compare-and-swap, since GLSL takes the sign from the memory's type.
func (w *writer) swapForExtreme(v ir.Value) ir.Value {
	args := w.Args(v)
	extreme := spirv.GLSLUMax
	switch w.Op(v) {
	case spirv.OpAtomicSMin:
		extreme = spirv.GLSLSMin
	case spirv.OpAtomicSMax:
		extreme = spirv.GLSLSMax
	case spirv.OpAtomicUMin:
		extreme = spirv.GLSLUMin
	}
	var isHelper func() ir.Value
	if w.stage == spirv.Fragment {
		isHelper = w.isHelperInvocation
	}
	update := func(old ir.Value) ir.Value { return w.Apply(extreme, old, args[3]) }
	return w.SwapLoop(args[0], args[1], args[2], update, isHelper)
}

func (w *writer) isHelperInvocation() ir.Value {
	if w.dialect.isVulkan && w.Job.Target.Version >= spirv.V16 {
		return w.Emit(spirv.OpIsHelperInvocationEXT, w.Bool())
	}
	w.need(&helperInvocations)
	return w.Spell(ir.Pure, "gl_HelperInvocation", w.Bool())
}
