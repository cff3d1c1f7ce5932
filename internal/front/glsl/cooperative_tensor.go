package glsl

import (
	"cmp"
	"slices"

	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file has GL_NV_cooperative_matrix2: tensor addressing, and the operations that call a shader's function.

const maxTensorRank = 5

// addressingOf returns a tensor layout or a tensor view, with the defaults for the parameters that are left out.
func (c *compiler) addressingOf(op spirv.Op, args []ir.Value, at source.Span) *typ {
	b := &c.b
	rank, _ := b.Known(cmp.Or(b.Default(args[0]), args[0]))
	c.refuse(rank < 1 || rank > maxTensorRank, at, "a tensor has from 1 to 5 dimensions")
	name := "tensorLayoutNV"
	all := []ir.Value{args[0], b.Uint(0)}
	if op == spirv.OpTypeTensorViewNV {
		name = "tensorViewNV"
		all[1] = b.Integer(b.Bool(), 0)
		for i := range uint32(rank) {
			all = append(all, b.Uint(i))
		}
	}
	c.refuse(len(args) > len(all), at, "there are more parameters than the tensor has dimensions")
	copy(all, args)
	mode, _ := b.Known(all[1])
	c.refuse(mode > uint64(spirv.TensorClampModeRepeatMirrored), at, "there is no such clamp mode")
	for i, p := range all[2:] {
		c.refuse(!b.IsConstant(p) || b.Bits(p) >= rank || slices.Contains(all[2:2+i], p), at,
			"a view's dimensions must be a permutation")
	}
	return c.templateInstance(foreign, name, op, 0, all)
}

func (c *compiler) rankOf(t *typ) int { return int(c.b.Bits(c.b.Default(t.args[0]))) }

// addressingOps has the instruction of each function from createTensorLayoutNV on.
var addressingOps = [...]spirv.Op{
	spirv.OpCreateTensorLayoutNV, spirv.OpTensorLayoutSetBlockSizeNV, spirv.OpTensorLayoutSetDimensionNV,
	spirv.OpTensorLayoutSetStrideNV, spirv.OpTensorLayoutSliceNV, spirv.OpTensorLayoutSetClampValueNV,
	spirv.OpCreateTensorViewNV, spirv.OpTensorViewSetDimensionNV, spirv.OpTensorViewSetStrideNV,
	spirv.OpTensorViewSetClipNV,
}

// addressingCall makes or changes a tensor layout or a tensor view.
func (c *compiler) addressingCall(call *invocation) operand {
	c.needAs(feature.NV_cooperative_matrix2, call.at, "this function")
	typeOp := spirv.OpTypeTensorLayoutNV
	if call.id >= builtin.CreateTensorViewNV {
		typeOp = spirv.OpTypeTensorViewNV
	}
	op := addressingOps[call.id-builtin.CreateTensorLayoutNV]
	if op == spirv.OpCreateTensorLayoutNV || op == spirv.OpCreateTensorViewNV {
		var args []ir.Value
		for len(call.args) > 0 || args == nil {
			isBool := typeOp == spirv.OpTypeTensorViewNV && len(args) == 1
			args = append(args, c.typeConstant(c.take(call, "the number of dimensions"), isBool))
		}
		return c.emitCall(call, op, c.addressingOf(typeOp, args, call.at))
	}
	x := c.take(call, "a tensor layout or view")
	c.refuseType(x.t.op != typeOp, call, x)
	n := c.rankOf(x.t)
	switch op {
	case spirv.OpTensorLayoutSliceNV:
		n *= 2
	case spirv.OpTensorLayoutSetClampValueNV:
		n = 1
	case spirv.OpTensorViewSetClipNV:
		n = 4
	}
	values := []ir.Value{c.load(x)}
	for range n {
		values = append(values, c.takeAs(call, c.uintType(), "a number for each dimension"))
	}
	return c.emitCall(call, op, x.t, values...)
}

// takeFunction takes the name of a function with these parameters. A nil stands for any buffer reference.
func (c *compiler) takeFunction(call *invocation, params ...*typ) *function {
	x := c.take(call, "a function")
	c.refuse(x.t.kind != callable, x.span, "this must be the name of a function")
	i := slices.IndexFunc(x.sym.functions, func(f *function) bool {
		return f.fn != nil && slices.EqualFunc(f.params, params, func(p symbol, t *typ) bool {
			return t == nil && p.t.kind == reference || t != nil && c.identical(p.t, t)
		})
	})
	if i < 0 {
		d := c.log.Errorf(x.span, "the parameters of %s are not those that '%v' passes", c.quoted(x.sym.name), call.id)
		c.failWith(c.declaredAt(d, x.sym))
	}
	f := x.sym.functions[i]
	c.refuse(slices.ContainsFunc(f.params, func(p symbol) bool { return !p.has(constant) }), x.span,
		"every parameter of this function must be 'const in'")
	c.noteCall(f, x.span)
	return f
}

// takeElementFunction takes a function that gives an element of a matrix of type t.
func (c *compiler) takeElementFunction(call *invocation, t *typ, params ...*typ) ir.Value {
	f := c.takeFunction(call, params...)
	if f.result != c.scalarOf(t.scalar) {
		c.fail(call.at, "%s must return %v, as the matrix holds", c.quoted(f.name), t.scalar)
	}
	return f.fn.Value
}

// coopMat2Call takes the rest of a call whose first argument is the matrix that it writes or stores.
func (c *compiler) coopMat2Call(call *invocation, result *operand) {
	if call.id == builtin.CoopMatLoadTensorNV || call.id == builtin.CoopMatStoreTensorNV {
		c.transferTensor(call, result)
		return
	}
	m := c.takeMatrix(call)
	t := result.t
	element := c.scalarOf(m.t.scalar)
	values := []ir.Value{c.load(m)}
	c.refuse(m.t.scalar != t.scalar || !c.mayEqual(m.t.args[matrixScope], t.args[matrixScope]), call.at,
		"the matrices must have one scalar type and one scope")
	var op spirv.Op
	switch call.id {
	case builtin.CoopMatTransposeNV:
		op = spirv.OpCooperativeMatrixTransposeNV
		usesFit := c.isAccumulator(m.t) && c.hasUse(t, spirv.CooperativeMatrixUseMatrixBKHR)
		rowsFit := c.mayEqual(m.t.args[matrixRows], t.args[matrixColumns])
		columnsFit := c.mayEqual(m.t.args[matrixColumns], t.args[matrixRows])
		c.refuse(!usesFit || !rowsFit || !columnsFit, call.at,
			"an accumulator is transposed into a matrix of use B, with rows and columns exchanged")
	case builtin.CoopMatReduceNV:
		op = spirv.OpCooperativeMatrixReduceNV
		values = append(values, c.takeReduction(call, m.t, t), c.takeElementFunction(call, t, element, element))
	default:
		op = spirv.OpCooperativeMatrixPerElementOpNV
		c.refuse(m.t != t, call.at, "the result must have the type of the matrix")
		params := []*typ{c.uintType(), c.uintType(), element}
		for _, x := range call.args[min(1, len(call.args)):] {
			c.refuse(x.t.kind == coopMat && x.t != t, x.span, "this must have the type of the first matrix")
			if x.t == t {
				x.t = element
			}
			params = append(params, x.t)
		}
		values = append(values, c.takeElementFunction(call, t, params...))
		for len(call.args) > 0 {
			values = append(values, c.load(c.take(call, "")))
		}
	}
	c.copyOut(*result, t, c.emitCall(call, op, t, values...).value)
}

// takeReduction takes the mask that says what is reduced, and checks the sizes of the matrices against it.
func (c *compiler) takeReduction(call *invocation, from, to *typ) ir.Value {
	mask := spirv.CooperativeMatrixReduce(c.constantInteger(*c.take(call, "what to reduce"), "what to reduce"))
	c.refuse(mask < 1 || mask > spirv.CooperativeMatrixReduce2x2, call.at,
		"a reduction is of rows, of columns, of both, or of 2 by 2")
	c.refuse(!c.isAccumulator(from) || !c.isAccumulator(to), call.at, "only accumulators are reduced")
	sides := [...]spirv.CooperativeMatrixReduce{spirv.CooperativeMatrixReduceRow, spirv.CooperativeMatrixReduceColumn}
	for i, keeps := range sides {
		size := from.args[matrixRows+i]
		if n, known := c.b.Known(size); known && mask == spirv.CooperativeMatrixReduce2x2 {
			size = c.b.Uint(uint32(n / 2))
			keeps = mask
		}
		c.refuse(mask == keeps && !c.mayEqual(size, to.args[matrixRows+i]), call.at,
			"the size of the result does not fit this reduction")
	}
	return ir.Lit(mask)
}

// transferTensor takes the rest of a call that loads or stores the matrix m through a tensor layout.
func (c *compiler) transferTensor(call *invocation, m *operand) {
	writes := call.id == builtin.CoopMatStoreTensorNV
	x := c.takeElement(call, writes)
	layout := c.take(call, "a tensor layout")
	c.refuse(layout.t.op != spirv.OpTypeTensorLayoutNV, layout.span, "this must be a tensor layout")
	addressing := []ir.Value{ir.Lit(0)}
	if len(call.args) > 0 && call.args[0].t.op == spirv.OpTypeTensorViewNV {
		addressing = []ir.Value{ir.Lit(spirv.TensorAddressingOperandsTensorView), c.load(c.take(call, ""))}
	}
	coordinates := c.arrayOf(c.uintType(), layout.t.args[0])
	if len(call.args) > 0 && !writes {
		c.require(spirv.CapabilityCooperativeMatrixBlockLoadsNV)
		addressing[0] |= ir.Lit(spirv.TensorAddressingOperandsDecodeFunc)
		addressing = append(addressing, c.takeElementFunction(call, m.t, nil, coordinates, coordinates))
		if len(call.args) > 0 {
			// A device is free to decode one element at a time, so the function for several is only checked.
			c.need(feature.VectorDecoding, call.at)
			t := c.takeFunction(call, nil, coordinates, coordinates).result
			c.refuse(!t.isVector() || t.scalar != m.t.scalar || !slices.Contains([]int{2, 4, 8}, c.partCount(t)),
				call.at, "the second function must return a vector of 2, 4 or 8 of the matrix's scalars")
		}
	}
	c.refuseMoreArguments(call)
	values := []ir.Value{c.pointer(&x), c.load(m), c.load(layout)}
	if writes {
		values = slices.Concat(values, c.cooperativeAccess(&x, spirv.MemoryAccessMakePointerAvailable), addressing)
		c.emitCall(call, spirv.OpCooperativeMatrixStoreTensorNV, c.voidType(), values...)
	} else {
		values = slices.Concat(values, c.cooperativeAccess(&x, spirv.MemoryAccessMakePointerVisible), addressing)
		c.copyOut(*m, m.t, c.b.Emit(spirv.OpCooperativeMatrixLoadTensorNV, c.irType(m.t), values...))
	}
}
