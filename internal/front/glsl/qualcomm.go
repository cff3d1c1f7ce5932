package glsl

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/glsl/feature"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file has the functions of GL_QCOM_image_processing and of GL_QCOM_cooperative_matrix_conversion.

var blockMatches = [...]spirv.Op{
	spirv.OpImageBlockMatchSSDQCOM, spirv.OpImageBlockMatchSADQCOM,
	spirv.OpImageBlockMatchWindowSSDQCOM, spirv.OpImageBlockMatchWindowSADQCOM,
	spirv.OpImageBlockMatchGatherSSDQCOM, spirv.OpImageBlockMatchGatherSADQCOM,
}

func (c *compiler) imageProcessingCall(call *invocation) operand {
	c.needForCall(call, feature.ImageProcessing)
	result := c.vectorOf(builtin.Float, 4)
	pair := c.vectorOf(builtin.Float, 2)
	x := c.takePlainSampler(call, false)
	switch call.id {
	case builtin.TextureBoxFilterQCOM:
		point := c.takeAs(call, pair, "the coordinates")
		return c.emitCall(call, spirv.OpImageBoxFilterQCOM, result, c.load(x), point, c.takeAs(call, pair, "the size"))
	case builtin.TextureWeightedQCOM:
		point := c.takeAs(call, pair, "the coordinates")
		weights := c.takePlainSampler(call, true)
		c.markProcessed(weights, c.load(weights), spirv.DecorationWeightTextureQCOM)
		return c.emitCall(call, spirv.OpImageSampleWeightedQCOM, result, c.load(x), point, c.load(weights))
	}
	if call.id >= builtin.TextureBlockMatchWindowSSDQCOM {
		c.needForCall(call, feature.QCOM_image_processing2)
	}
	c.require(spirv.CapabilityTextureBlockMatchQCOM)
	pair = c.vectorOf(builtin.Uint, 2)
	target := c.takeAs(call, pair, "the coordinates in the target")
	y := c.takePlainSampler(call, false)
	reference := c.takeAs(call, pair, "the coordinates in the reference")
	size := c.takeAs(call, pair, "the size of a block")
	op := blockMatches[call.id-builtin.TextureBlockMatchSSDQCOM]
	values := []ir.Value{c.blockMatchOperand(call, x), target, c.blockMatchOperand(call, y), reference, size}
	return c.emitCall(call, op, result, values...)
}

// takePlainSampler takes a sampler2D, or for weights an array of one or two dimensions.
func (c *compiler) takePlainSampler(call *invocation, isWeights bool) *operand {
	x := c.take(call, "a sampler")
	wanted := imageShape{kind: combined, dim: spirv.Dim2D, scalar: builtin.Float, arrayed: isWeights}
	if isWeights && x.t.shape.dim == spirv.Dim1D {
		wanted.dim = spirv.Dim1D
	}
	c.refuseType(x.t.shape != wanted, call, x)
	return x
}

// blockMatchOperand returns a combined sampler whose blocks are matched, and marks its variables.
func (c *compiler) blockMatchOperand(call *invocation, x *operand) ir.Value {
	v := c.load(x)
	c.markProcessed(x, v, spirv.DecorationBlockMatchTextureQCOM)
	if strings.Contains(call.id.String(), "Window") {
		sampler := v
		if x.sampler != 0 {
			sampler = x.sampler
		}
		c.markProcessed(x, sampler, spirv.DecorationBlockMatchSamplerQCOM)
	}
	return v
}

// loadedFrom returns the pointer that an image or a sampler was loaded through, or 0.
func (c *compiler) loadedFrom(v ir.Value) ir.Value {
	for c.b.Op(v) == spirv.OpSampledImage || c.b.Op(v) == spirv.OpImage {
		v = c.b.Args(v)[0]
	}
	if c.b.Op(v) != spirv.OpLoad {
		return 0
	}
	return c.b.Args(v)[0]
}

// isTileAttachment reports whether an image or a combined sampler was loaded from an attachment of a tile.
func (c *compiler) isTileAttachment(v ir.Value) bool {
	pointer := c.loadedFrom(v)
	return pointer != 0 && c.b.ClassOf(pointer) == spirv.StorageClassTileAttachmentQCOM
}

// markProcessed decorates the variable that v, a part of x, comes from. Its descriptor is of a special kind.
func (c *compiler) markProcessed(x *operand, v ir.Value, kind spirv.Decoration) {
	pointer := c.loadedFrom(v)
	if pointer == 0 || c.b.Op(c.b.Root(pointer)) != spirv.OpVariable {
		c.unsupported(x.span, "image processing with a texture or a sampler that is a parameter or in a heap")
	}
	for _, target := range [...]ir.Value{c.b.Root(pointer), pointer} {
		d := ir.Decoration{Target: target, Member: ir.Whole, Kind: kind}
		if !c.shader.processed[d] {
			arena.Put(&c.shader.processed, d, true)
			c.b.Decorate(target, kind, 0)
		}
	}
}

// checkProcessedImages fails if a texture of weights or of blocks is also sampled, which Vulkan forbids.
func (c *compiler) checkProcessedImages() {
	if len(c.shader.processed) == 0 {
		return
	}
	for _, fn := range c.b.Funcs {
		for _, v := range fn.Body {
			var used []ir.Value
			switch op := c.b.Op(v); {
			case op == spirv.OpFunctionCall:
				used = c.b.Args(v)[1:]
			case op == spirv.OpImage, slices.Contains(blockMatches[:], op):
			case strings.HasPrefix(op.Info().Name, "OpImage"):
				used = c.b.Args(v)[:1]
			}
			c.refuse(slices.ContainsFunc(used, c.isProcessed), c.b.Span(v),
				"a texture that holds weights, or whose blocks are matched, can have no other use")
		}
	}
}

// isProcessed reports whether v is a texture of weights or of blocks, or points to one.
func (c *compiler) isProcessed(v ir.Value) bool {
	root := c.b.Root(cmp.Or(c.loadedFrom(v), v))
	isMarked := func(kind spirv.Decoration) bool {
		return c.shader.processed[ir.Decoration{Target: root, Member: ir.Whole, Kind: kind}]
	}
	return isMarked(spirv.DecorationWeightTextureQCOM) || isMarked(spirv.DecorationBlockMatchTextureQCOM)
}

// arrayConversionCall builds a function that writes an array or a cooperative matrix to its last argument.
func (c *compiler) arrayConversionCall(call *invocation) operand {
	c.needForCall(call, feature.QCOM_cooperative_matrix_conversion)
	c.require(spirv.CapabilityCooperativeMatrixKHR)
	c.b.Require(spirv.CapabilityVulkanMemoryModel)
	x := c.take(call, "a value")
	values := []ir.Value{c.load(x)}
	if call.id == builtin.ExtractSubArrayQCOM {
		values = append(values, c.takeIndex(call))
	}
	out := c.take(call, "a variable for the result")
	var op spirv.Op
	switch call.id {
	case builtin.BitcastQCOM:
		op = spirv.OpBitCastArrayQCOM
		fits := c.mayHaveSameSize(c.wordArray(call, x), c.wordArray(call, out))
		c.refuse(!fits, call.at, "the arrays must have one size")
	case builtin.ExtractSubArrayQCOM:
		op = spirv.OpExtractSubArrayQCOM
		c.refuse(c.wordArray(call, x).elem != c.wordArray(call, out).elem, call.at, "the arrays must hold one type")
	case builtin.VectorToCoopmatQCOM:
		op = spirv.OpCompositeConstructCoopMatQCOM
		c.checkMatrixLine(call, out, x)
	default:
		op = spirv.OpCompositeExtractCoopMatQCOM
		c.checkMatrixLine(call, x, out)
	}
	c.copyOut(*out, out.t, c.emitCall(call, op, out.t, values...).value)
	return operand{t: c.voidType()}
}

// takeIndex takes an int or a uint, as an int.
func (c *compiler) takeIndex(call *invocation) ir.Value {
	x := c.take(call, "an index")
	c.refuse(!x.t.isIndex(), x.span, "an index must be an integer")
	return c.convert(c.load(x), x.t, builtin.Int)
}

// wordArray returns the type of an array of int, uint, float or float16_t.
func (c *compiler) wordArray(call *invocation, x *operand) *typ {
	c.refuseType(x.t.kind != array || x.t.isUnsized() || !x.t.elem.isScalar(), call, x)
	c.refuseType(!isAccumulatorScalar(x.t.elem.scalar), call, x)
	return x.t
}

func isAccumulatorScalar(s scalar) bool {
	return s == builtin.Int || s == builtin.Uint || s == builtin.Float || s == builtin.Float16
}

func (c *compiler) mayHaveSameSize(x, y *typ) bool {
	if x.contains(holdsSpecialized) || y.contains(holdsSpecialized) {
		return true
	}
	return c.partCount(x)*x.elem.scalar.Bits() == c.partCount(y)*y.elem.scalar.Bits()
}

// checkMatrixLine checks the array in which an invocation has its row or column of a cooperative matrix.
func (c *compiler) checkMatrixLine(call *invocation, m, line *operand) {
	const factorLineBits = 256 // in a row of the left factor, and in a column of the right one
	t := m.t
	c.refuseType(t.op != spirv.OpTypeCooperativeMatrixKHR, call, m)
	c.refuseType(line.t.kind != array || line.t.isUnsized() || !line.t.elem.isScalar(), call, line)
	c.refuse(!c.mayEqual(t.args[matrixScope], c.b.Uint(uint32(spirv.ScopeSubgroup))), m.span,
		"the scope of the matrix must be gl_ScopeSubgroup")
	elem := line.t.elem.scalar
	c.refuse(elem != t.scalar && elem != builtin.Uint, line.span, "the array must hold uint, or what the matrix holds")
	side := matrixColumns
	if c.hasUse(t, spirv.CooperativeMatrixUseMatrixBKHR) {
		side = matrixRows
	}
	length, isKnown := c.b.Known(t.args[side])
	lineBits := int(length) * t.scalar.Bits()
	if c.isAccumulator(t) {
		c.refuseType(!isAccumulatorScalar(t.scalar), call, m)
	} else {
		isByte := t.scalar == builtin.Int8 || t.scalar == builtin.Uint8
		c.refuseType(!isByte && t.scalar != builtin.Float && t.scalar != builtin.Float16, call, m)
		c.refuse(isKnown && lineBits != factorLineBits, m.span,
			"an invocation's part of this matrix must have 32 bytes")
	}
	c.refuse(isKnown && !line.t.contains(holdsSpecialized) && c.partCount(line.t)*elem.Bits() != lineBits, line.span,
		"the array must be as large as an invocation's part of the matrix")
}
