package glsl

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

const cooperativeMatrices2 = "GL_NV_cooperative_matrix2"

// cooperativeTypeName spells a cooperative matrix, or the layout or view of a tensor. It returns "" for any other type.
func (w *writer) cooperativeTypeName(t ir.Type) string {
	args := w.Args(ir.Value(t))
	switch w.TypeOp(t) {
	case spirv.OpTypeCooperativeMatrixKHR:
		w.needVulkan("a cooperative matrix", "GL_KHR_cooperative_matrix")
		scope := w.constantText(args[1])
		if w.IsConstant(args[1]) {
			scope = w.scopeName(args[1])
		}
		use := w.constantText(args[4])
		if n, isKnown := w.Known(args[4]); isKnown && n <= 2 {
			use = "gl_MatrixUse" + [...]string{"A", "B", "Accumulator"}[n]
		}
		return "coopmat<" + w.Type(w.Part(t, 0)) + ", " + scope + ", " + w.constantList(args[2:4]) + ", " + use + ">"
	case spirv.OpTypeTensorLayoutNV:
		w.enable(cooperativeMatrices2)
		return "tensorLayoutNV<" + w.constantList(args) + ">"
	case spirv.OpTypeTensorViewNV:
		w.enable(cooperativeMatrices2)
		return "tensorViewNV<" + w.constantList(args) + ">"
	}
	return ""
}

func (w *writer) constantList(constants []ir.Value) string {
	texts := make([]string, len(constants))
	for i, c := range constants {
		texts[i] = w.constantText(c)
	}
	return strings.Join(texts, ", ")
}

// cooperative raises an operation on cooperative matrices, and reports whether v is one.
func (w *writer) cooperative(v ir.Value) (ir.Value, bool) {
	t := w.TypeOf(v)
	args := w.Args(v)
	switch w.Op(v) {
	case spirv.OpCooperativeMatrixLengthKHR:
		return w.Spell(ir.Pure, "$t($t0(0).length())", t, args...), true
	case spirv.OpCooperativeMatrixLoadKHR:
		if w.isVectorOfThree(w.pointee(args[0])) {
			return w.matrixIntrinsic(v, args[:3], spirv.MemoryAccessMakePointerVisible), true
		}
		array, first := w.splitElement(args[0])
		return w.intoMatrix("coopMatLoad($*)", t, array, first, args[2], w.matrixOrder(args[1])), true
	case spirv.OpCooperativeMatrixStoreKHR:
		if w.isVectorOfThree(w.pointee(args[0])) {
			return w.matrixIntrinsic(v, args[:4], spirv.MemoryAccessMakePointerAvailable), true
		}
		array, first := w.splitElement(args[0])
		return w.Spell(ir.Unknown, "coopMatStore($*)", 0, args[1], array, first, args[3], w.matrixOrder(args[2])), true
	case spirv.OpCooperativeMatrixMulAddKHR:
		const saturates = uint32(spirv.CooperativeMatrixOperandsSaturatingAccumulationKHR)
		template := "coopMatMulAdd($*)"
		if len(args) > 3 && args[3].Lit()&saturates != 0 {
			template = "coopMatMulAdd($*, gl_MatrixOperandsSaturatingAccumulation)"
		}
		return w.Spell(ir.Convergent, template, t, args[:3]...), true
	}
	result, ok := w.tensorOperation(v)
	if ok {
		w.enable(cooperativeMatrices2)
	}
	return result, ok
}

func (w *writer) isVectorOfThree(t ir.Type) bool {
	return w.TypeOp(t) == spirv.OpTypeVector && w.Parts(t) == 3
}

// matrixIntrinsic loads or stores by SPIR-V's own instruction, for an array of vectors of three, which GLSL's functions
// do not take. The access is coherent, as all of WGSL's are.
func (w *writer) matrixIntrinsic(v ir.Value, operands []ir.Value, flush spirv.MemoryAccess) ir.Value {
	w.enable(intrinsics)
	t := w.TypeOf(v)
	matrix := cmp.Or(t, w.TypeOf(operands[1]))
	element := w.Type(w.pointee(operands[0]))
	name := "load_matrix_"
	head := w.Type(matrix) + " %s(spirv_by_reference " + element + " first, "
	if t == 0 {
		name = "store_matrix_"
		head = "void %s(spirv_by_reference " + element + " first, " + w.Type(matrix) + " matrix, "
	}
	function := w.Snippet(name+element+"_"+strconv.Itoa(int(matrix)), func(function string) {
		w.Printf("spirv_instruction(id = %d)\n", uint32(w.Op(v)))
		w.Printf(head+"uint order, uint stride, spirv_literal int access, uint scope);\n", function)
	})
	access := w.Integer(w.I32(), int64(flush|spirv.MemoryAccessNonPrivatePointer))
	scope := w.Uint(uint32(spirv.ScopeQueueFamily))
	return w.Spell(ir.Unknown, function+"($*)", t, append(slices.Clone(operands), access, scope)...)
}

func (w *writer) matrixOrder(layout ir.Value) ir.Value {
	if n, isKnown := w.Known(layout); isKnown && n < 2 {
		name := [...]string{"gl_CooperativeMatrixLayoutRowMajor", "gl_CooperativeMatrixLayoutColumnMajor"}[n]
		return w.Spell(ir.Pure, name, w.I32())
	}
	return w.Cast(layout, ir.Int)
}

// splitElement returns the array that a pointer to an element points into, and the index.
func (w *writer) splitElement(pointer ir.Value) (array, index ir.Value) {
	root, indices := w.pathOf(pointer)
	if len(indices) == 0 {
		w.Unsupported(0, "a cooperative matrix in memory that is no array")
	}
	last := len(indices) - 1
	return w.Access(root, indices[:last]...), w.Cast(indices[last], ir.Uint)
}

// intoMatrix spells a function that writes a matrix to its first argument, and returns the matrix.
func (w *writer) intoMatrix(template string, t ir.Type, args ...ir.Value) ir.Value {
	result := w.Var(t)
	w.Spell(ir.Unknown, template, 0, slices.Insert(slices.Clip(args), 0, result)...)
	return w.Load(result)
}

// tensorOperation raises those of NVIDIA's second extension for cooperative matrices.
func (w *writer) tensorOperation(v ir.Value) (ir.Value, bool) {
	t := w.TypeOf(v)
	args := w.Args(v)
	var name string
	switch w.Op(v) {
	case spirv.OpCooperativeMatrixConvertNV:
		return w.Spell(ir.Convergent, "$t($0)", t, args...), true
	case spirv.OpCooperativeMatrixTransposeNV:
		return w.intoMatrix("coopMatTransposeNV($*)", t, args...), true
	case spirv.OpCooperativeMatrixReduceNV:
		w.note(args[2], isCalledBack)
		return w.intoMatrix("coopMatReduceNV($*)", t, args[0], w.Integer(w.I32(), int64(args[1].Lit())), args[2]), true
	case spirv.OpCooperativeMatrixPerElementOpNV:
		w.note(args[1], isCalledBack)
		return w.intoMatrix("coopMatPerElementNV($*)", t, args...), true
	case spirv.OpCooperativeMatrixLoadTensorNV:
		matrix := w.Spill(args[1])
		w.Spell(ir.Unknown, "coopMatLoadTensorNV($*)", 0, w.tensorArguments(matrix, args)...)
		return w.Load(matrix), true
	case spirv.OpCooperativeMatrixStoreTensorNV:
		return w.Spell(ir.Unknown, "coopMatStoreTensorNV($*)", 0, w.tensorArguments(args[1], args)...), true
	case spirv.OpCreateTensorLayoutNV:
		return w.Spell(ir.Pure, "createTensorLayoutNV("+w.constantList(w.Args(ir.Value(t)))+")", t), true
	case spirv.OpCreateTensorViewNV:
		return w.Spell(ir.Pure, "createTensorViewNV("+w.constantList(w.Args(ir.Value(t)))+")", t), true
	case spirv.OpTensorLayoutSetBlockSizeNV:
		name = "setTensorLayoutBlockSizeNV"
	case spirv.OpTensorLayoutSetDimensionNV:
		name = "setTensorLayoutDimensionNV"
	case spirv.OpTensorLayoutSetStrideNV:
		name = "setTensorLayoutStrideNV"
	case spirv.OpTensorLayoutSliceNV:
		name = "sliceTensorLayoutNV"
	case spirv.OpTensorLayoutSetClampValueNV:
		name = "setTensorLayoutClampValueNV"
	case spirv.OpTensorViewSetDimensionNV:
		name = "setTensorViewDimensionsNV"
	case spirv.OpTensorViewSetStrideNV:
		name = "setTensorViewStrideNV"
	case spirv.OpTensorViewSetClipNV:
		name = "setTensorViewClipNV"
	default:
		return 0, false
	}
	return w.Spell(ir.Pure, name+"($*)", t, args...), true
}

// tensorArguments returns those of a load or a store by a tensor's layout. The instruction has a pointer, the matrix
// and the layout, then operands about memory, and after its last literal any view and any function that decodes.
func (w *writer) tensorArguments(matrix ir.Value, operands []ir.Value) []ir.Value {
	array, first := w.splitElement(operands[0])
	start := len(operands)
	for !operands[start-1].IsLit() {
		start--
	}
	if last := operands[len(operands)-1]; !last.IsLit() && w.Op(last) == spirv.OpFunction {
		w.note(last, isCalledBack)
	}
	return append([]ir.Value{matrix, array, first, operands[2]}, operands[start:]...)
}
