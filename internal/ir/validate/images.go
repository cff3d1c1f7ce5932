package validate

// This file checks the types of images, and which instructions and optional operands suit each.

import (
	"cmp"
	"math/bits"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

func (v *Validator) checkImageType(image ir.Image) {
	kind, width := v.KindOf(image.Texel)
	v.needInVulkan(width == 32 || width == 64 && kind != ir.Float, "texels are of 32 bits, or are 64-bit integers")
	switch image.Dim {
	case spirv.DimSubpassData, spirv.DimTileImageDataEXT:
		v.need(image.Storage && image.Format == spirv.ImageFormatUnknown, "an attachment has no sampler and no format")
		v.needInVulkan(!image.Arrayed, "an attachment has no layers")
		v.need(image.Dim == spirv.DimSubpassData || !image.Depth && !image.Arrayed, "a tile is a plain color image")
	}
	if image.Multisampled && image.Storage && image.Dim != spirv.DimTileImageDataEXT &&
		image.Dim != spirv.DimSubpassData {
		v.Require(spirv.CapabilityStorageImageMultisample)
	}
	if format := image.Format.Info(); format != nil {
		isInteger := format.Kind == spirv.UintChannel || format.Kind == spirv.SintChannel
		v.needInVulkan(isInteger == (kind != ir.Float) && format.Bits[0] == 64 == (width == 64),
			"the format of an image has the kind and the width of its texels")
	}
}

// checkCombinations refuses an image that is combined with a sampler in another block than the one that uses it.
func (v *Validator) checkCombinations(op spirv.Op, args []ir.Value) {
	for _, a := range args {
		if !a.IsLit() && v.Op(a) == spirv.OpSampledImage && v.isSPIRV {
			v.need(v.facts[a].number == v.block, "an image must be combined with its sampler in the block that uses it")
			v.need(op != spirv.OpFunctionCall && op != spirv.OpStore && op != spirv.OpReturnValue,
				"what OpSampledImage gives cannot be passed on")
		}
	}
}

// hasLevels reports whether an image can have several levels of detail.
func hasLevels(image ir.Image) bool { return image.Dim <= spirv.DimCube && !image.Multisampled }

func (v *Validator) checkImageAccess(inst ir.Value) {
	a := v.ImageAccess(inst)
	image := v.Image(v.TypeOf(a.Image))
	isSampled := a.Kind == ir.Sample || a.Kind == ir.Gather
	v.need(!isSampled || !image.Multisampled, "a multisampled image cannot be sampled")
	v.need(!isSampled || image.Dim != spirv.DimBuffer, "a buffer cannot be sampled")
	v.need(!a.Projective || !image.Arrayed && image.Dim != spirv.DimCube && image.Dim <= spirv.DimRect,
		"this image has no projective coordinates")
	v.need(!a.Projective || !a.Sparse, "this instruction is reserved")
	v.need(v.width(v.TypeOf(a.Coordinate)) == 32 || !v.isSPIRV, "its coordinate must be of 32 bits")
	if a.Compares {
		v.need(v.has(a.Reference, float1), "its reference must be a 32-bit float")
		v.needInVulkan(image.Dim != spirv.Dim3D, "a 3D image holds no depths")
	}
	if a.Sparse {
		t := v.TypeOf(inst)
		v.need(v.TypeOp(t) == spirv.OpTypeStruct && v.Parts(t) == 2 && v.TypeOp(v.Part(t, 0)) == spirv.OpTypeInt,
			"its result must be a code and a texel")
	}
	for part := 0; part < 2 && v.hasSpecialImages; part++ {
		n := v.notesOn(v.origin(a.Image, part), ir.Whole)
		v.need(!n.hasAny(spirv.DecorationWeightTextureQCOM, spirv.DecorationBlockMatchTextureQCOM,
			spirv.DecorationBlockMatchSamplerQCOM), "its image is only for weights or for matching blocks")
	}
	v.checkAccessKind(a, image)
	if operands := v.Args(inst); a.Mask != 0 {
		for !operands[0].IsLit() {
			operands = operands[1:]
		}
		v.need(len(v.checkEnumerant(spirv.KindImageOperands, operands)) == 0, "it has too many operands")
		v.checkLevel(a, image)
		v.checkOffsets(a, image)
	}
	v.checkTexelOperands(a, image)
}

func (v *Validator) checkAccessKind(a ir.ImageAccess, image ir.Image) {
	isAttachment := image.Dim == spirv.DimSubpassData
	v.need(image.Dim != spirv.DimTileImageDataEXT, "a tile's data has instructions of its own")
	switch a.Kind {
	case ir.Sample:
		if !a.Explicit {
			v.needDerivatives()
		}
	case ir.Gather:
		v.need(image.Axes() > 1 && image.Dim != spirv.Dim3D, "only a 2D image or a cube can be gathered from")
		v.need(a.Compares || v.has(a.Component, int1), "its component must be a 32-bit integer")
		v.needInVulkan(a.Compares || v.isFixed(a.Component), "the component of a gather is a constant")
	case ir.Fetch:
		v.need(image.Dim != spirv.DimCube, "a cube cannot be fetched from")
	case ir.Read:
		t := v.TypeOf(v.at)
		if a.Sparse {
			t = v.Part(t, 1)
		}
		v.needInVulkan(v.lanes(t) == 4, "a read gives four components")
		if isAttachment {
			v.need(!a.Sparse, "an attachment is not sparse")
			v.needInVulkan(v.isZero(a.Coordinate), "the coordinate of an input attachment is the constant 0")
			v.needStage(spirv.InFragment)
		}
	case ir.Write:
		v.need(!isAttachment, "an input attachment cannot be written")
	}
}

// checkLevel checks the operands that choose a level of detail.
func (v *Validator) checkLevel(a ir.ImageAccess, image ir.Image) {
	isImplicit := a.Kind == ir.Sample && !a.Explicit
	isBiasedGather := a.Kind == ir.Gather && !a.Compares && v.declares(spirv.CapabilityImageGatherBiasLodAMD)
	takesLevel := a.Explicit || a.Kind == ir.Fetch || isBiasedGather ||
		image.Storage && v.declares(spirv.CapabilityImageReadWriteLodAMD)
	v.need(a.Bias == 0 || isImplicit || isBiasedGather, "only an implicit level of detail has a bias")
	v.need(a.Lod == 0 || takesLevel && a.GradX == 0, "it cannot have a level of detail")
	v.need(a.GradX == 0 || a.Explicit, "it cannot have gradients")
	v.need(a.MinLod == 0 || isImplicit || a.GradX != 0, "it cannot have a least level of detail")
	v.need(a.Bias|a.Lod|a.MinLod == 0 || hasLevels(image), "its image has no levels of detail")
	for _, operand := range [...]ir.Value{a.Bias, a.Lod, a.GradX, a.GradY, a.MinLod, a.Offset, a.Sample} {
		v.need(operand == 0 || v.width(v.TypeOf(operand)) == 32 || !v.isSPIRV, "its operands must be of 32 bits")
	}
}

func (v *Validator) checkOffsets(a ir.ImageAccess, image ir.Image) {
	const offsets = spirv.ImageOperandsConstOffset | spirv.ImageOperandsOffset | spirv.ImageOperandsConstOffsets |
		spirv.ImageOperandsOffsets
	if a.Mask&offsets == 0 {
		return
	}
	v.need(bits.OnesCount32(uint32(a.Mask&offsets)) == 1, "it can have only one kind of offset")
	v.need(image.Dim != spirv.DimCube, "a cube takes no offset")
	mayVary := a.Mask&(spirv.ImageOperandsOffset|spirv.ImageOperandsOffsets) != 0
	v.need(mayVary || v.isFixed(cmp.Or(a.Offset, a.Offsets)), "its offset must be a constant")
	if a.Offsets != 0 {
		v.need(a.Kind == ir.Gather && v.has(a.Offsets, shape{kind: ir.Int, lanes: 2, length: 4}),
			"only a gather has several offsets, which are four vectors of two integers")
	}
}

// checkTexelOperands checks those that choose a sample, and say how the texel is read or written.
func (v *Validator) checkTexelOperands(a ir.ImageAccess, image ir.Image) {
	has := func(bits spirv.ImageOperands) bool { return a.Mask&bits != 0 }
	v.need(a.Sample != 0 == image.Multisampled, "exactly an access to a multisampled image names a sample")
	v.need(!has(spirv.ImageOperandsMakeTexelAvailable) || a.Kind == ir.Write, "only a write makes a texel available")
	v.need(!has(spirv.ImageOperandsMakeTexelVisible) || a.Kind == ir.Read, "only a read makes a texel visible")
	v.need(a.Scope == 0 || has(spirv.ImageOperandsNonPrivateTexel), "a texel with a scope must be NonPrivateTexel")

	kind := v.kind(image.Texel)
	switch {
	case has(spirv.ImageOperandsSignExtend):
		v.need(kind != ir.Float && !has(spirv.ImageOperandsZeroExtend), "its texel cannot be extended so")
		kind = ir.Int
	case has(spirv.ImageOperandsZeroExtend):
		v.need(kind == ir.Uint, "its texel cannot be extended so")
		kind = ir.Uint
	}
	if format := image.Format.Info(); format != nil && kind != ir.Float {
		v.needInVulkan(kind == ir.Int == (format.Kind == spirv.SintChannel), "a texel has the sign of its format")
	}
}

func (v *Validator) checkImageQuery(op spirv.Op, t ir.Type, args []ir.Value) {
	if op == spirv.OpImageSparseTexelsResident {
		return
	}
	image := v.Image(v.TypeOf(args[0]))
	sides := image.Axes()
	if image.Dim == spirv.DimCube {
		sides = 2
	}
	if image.Arrayed {
		sides++
	}
	switch op {
	case spirv.OpImage:
		v.need(v.Part(v.TypeOf(args[0]), 0) == t, "its result is not its operand's image")
	case spirv.OpSampledImage:
		combined := v.Image(t)
		combined.Depth = image.Depth
		v.need(combined == image, "its result is not of its operand's image")
	case spirv.OpImageQuerySamples:
		v.need(image.Dim == spirv.Dim2D && image.Multisampled, "its image must be 2D and multisampled")
	case spirv.OpImageQuerySize:
		v.need(image.Dim <= spirv.DimBuffer && (image.Storage || !hasLevels(image)), "its image needs a level")
		v.need(v.lanes(t) == sides, "its result must have a component for each side of the image")
	case spirv.OpImageQuerySizeLod:
		v.need(v.lanes(t) == sides, "its result must have a component for each side of the image")
		v.need(hasLevels(image) && v.has(args[1], int1), "its image has no such level of detail")
		fallthrough
	case spirv.OpImageQueryLevels:
		v.need(image.Dim <= spirv.DimCube, "its image has no levels of detail")
		v.needInVulkan(!image.Storage, "a storage image has no levels of detail")
	case spirv.OpImageQueryLod:
		coordinate := v.TypeOf(args[1])
		v.needDerivatives()
		v.need(image.Dim <= spirv.DimCube, "its image has no levels of detail")
		v.need(v.kind(coordinate) == ir.Float && v.width(coordinate) == 32 && v.lanes(coordinate) >= image.Axes(),
			"its coordinate does not fit the image")
	}
}

// checkTexelPointer checks an instruction that gives a pointer of type t into an image of another.
func (v *Validator) checkTexelPointer(t, imageType ir.Type, coordinate, sample ir.Value) {
	v.need(v.TypeOp(imageType) == spirv.OpTypeImage && v.isPointer(t), "it must take an image and give a pointer")
	image := v.Image(imageType)
	texel, class := v.Pointee(t)
	isHalves := v.isVector(texel) && v.width(texel) == 16 && v.kind(texel) == ir.Float
	v.need(class == spirv.StorageClassImage && (texel == image.Texel || texel == 0 || isHalves),
		"its result must point to a texel, in the storage class Image")
	v.need(image.Dim <= spirv.DimBuffer, "an attachment has no pointers to its texels")
	axes := image.Axes()
	if image.Arrayed && image.Dim != spirv.DimCube {
		v.need(image.Dim <= spirv.Dim2D, "its image cannot have layers")
		axes++
	}
	v.need(v.TypeOp(v.scalar(v.TypeOf(coordinate))) == spirv.OpTypeInt && v.lanes(v.TypeOf(coordinate)) == axes,
		"its coordinate does not fit the image")
	n, isKnown := v.Known(sample)
	v.need(v.isInteger(sample) && (image.Multisampled || isKnown && n == 0), "its image has only the sample 0")

	format := image.Format.Info()
	isAtomic := format != nil && format.Channels() == 1 && format.Bits[0] >= 32
	if isHalves {
		isAtomic = format != nil && format.Kind == spirv.FloatChannel && format.Size() == 16*v.lanes(texel)
	}
	v.needInVulkan(isAtomic, "an image with atomic operations has one channel of 32 or 64 bits")
}

// checkVendorImage checks the instructions for tiles, and Qualcomm's for filtering and matching.
func (v *Validator) checkVendorImage(op spirv.Op, t ir.Type, args []ir.Value) {
	switch op {
	case spirv.OpColorAttachmentReadEXT:
		image := v.Image(v.TypeOf(args[0]))
		v.need(image.Dim == spirv.DimTileImageDataEXT && v.scalar(t) == image.Texel, "it must read a tile's texel")
	case spirv.OpImageSampleWeightedQCOM:
		v.needLoadedFrom(args[2], spirv.DecorationWeightTextureQCOM)
	case spirv.OpImageBlockMatchSSDQCOM, spirv.OpImageBlockMatchSADQCOM,
		spirv.OpImageBlockMatchGatherSSDQCOM, spirv.OpImageBlockMatchGatherSADQCOM:
		v.needLoadedFrom(args[0], spirv.DecorationBlockMatchTextureQCOM)
		v.needLoadedFrom(args[2], spirv.DecorationBlockMatchTextureQCOM)
	case spirv.OpImageBlockMatchWindowSSDQCOM, spirv.OpImageBlockMatchWindowSADQCOM:
		for _, image := range [...]ir.Value{args[0], args[2]} {
			v.needLoadedFrom(image, spirv.DecorationBlockMatchTextureQCOM)
			v.needLoadedFrom(image, spirv.DecorationBlockMatchSamplerQCOM)
		}
	}
}

// needLoadedFrom refuses a sampled image unless its image, or for one decoration its sampler, comes straight from a
// variable that has the decoration.
func (v *Validator) needLoadedFrom(a ir.Value, kind spirv.Decoration) {
	part := 0
	if kind == spirv.DecorationBlockMatchSamplerQCOM {
		part = 1
	}
	if !v.isDecorated(v.origin(a, part), kind) {
		v.fail("its operand must be loaded from a variable with the decoration %s", nameOf(spirv.KindDecoration, kind))
	}
}

// origin returns the pointer that an image is loaded through, or 0. If it has been combined with a sampler, part 1 asks
// for that of the sampler.
func (v *Validator) origin(a ir.Value, part int) ir.Value {
	if v.Op(a) == spirv.OpSampledImage {
		a = v.Args(a)[part]
	}
	if v.Op(a) != spirv.OpLoad {
		return 0
	}
	return v.Args(a)[0]
}
