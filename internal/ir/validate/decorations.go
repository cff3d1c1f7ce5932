package validate

// This file says where each decoration may stand.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// targets is a set of the kinds of thing that can be decorated.
type targets uint8

const (
	onVariable targets = 1 << iota
	onPointer          // a parameter that is one, or an instruction that stands for a variable
	onValue            // any other parameter or instruction
	onSpecConstant
	onMember
	onStruct
	onPointerType
	onOther

	onMemory = onVariable | onPointer
	onWhole  = ^onMember
	anywhere = ^targets(0)
)

// A placement is where a decoration may stand.
type placement struct {
	kind    spirv.Decoration
	targets targets
	classes classes // in Vulkan, those of a variable that has it; 0 for any
}

// located has the storage classes whose variables can have a location.
const located = stageIO | rayData | inShaderRecord | inTileImage

// placements is in order of kind.
var placements = [...]placement{
	{spirv.DecorationRelaxedPrecision, ^(onStruct | onPointerType), 0},
	{spirv.DecorationSpecId, onSpecConstant, 0},
	{spirv.DecorationBlock, onStruct, 0},
	{spirv.DecorationRowMajor, onMember, 0},
	{spirv.DecorationColMajor, onMember, 0},
	{spirv.DecorationArrayStride, onPointerType, 0}, // An array has its stride as an operand.
	{spirv.DecorationMatrixStride, onMember, 0},
	{spirv.DecorationGLSLShared, onStruct, 0},
	{spirv.DecorationGLSLPacked, onStruct, 0},
	{spirv.DecorationBuiltIn, onVariable | onMember, 0},
	{spirv.DecorationNoPerspective, onVariable | onMember, stageIO},
	{spirv.DecorationFlat, onVariable | onMember, stageIO},
	{spirv.DecorationPatch, onMemory | onMember, 0},
	{spirv.DecorationCentroid, onVariable | onMember, stageIO},
	{spirv.DecorationSample, onVariable | onMember, stageIO},
	{spirv.DecorationInvariant, onVariable | onMember, stageIO},
	{spirv.DecorationRestrict, onMemory | onMember, 0},
	{spirv.DecorationAliased, onMemory, 0},
	{spirv.DecorationVolatile, onMemory | onMember, 0},
	{spirv.DecorationCoherent, onMemory | onMember, 0},
	{spirv.DecorationNonWritable, onMemory | onMember, 0},
	{spirv.DecorationNonReadable, onMemory | onMember, 0},
	{spirv.DecorationUniform, onMemory | onValue | onSpecConstant, 0},
	{spirv.DecorationUniformId, onMemory | onValue | onSpecConstant, 0},
	{spirv.DecorationStream, onMemory | onMember, 0},
	{spirv.DecorationLocation, onVariable | onMember, located},
	{spirv.DecorationComponent, onVariable | onMember, stageIO},
	{spirv.DecorationIndex, onVariable, inOutput},
	{spirv.DecorationBinding, onVariable, bound},
	{spirv.DecorationDescriptorSet, onVariable, bound},
	{spirv.DecorationOffset, anywhere, 0},
	{spirv.DecorationXfbBuffer, onMemory | onMember, 0},
	{spirv.DecorationXfbStride, onMemory | onMember, 0},
	{spirv.DecorationFPRoundingMode, onValue, 0},
	{spirv.DecorationFPFastMathMode, onWhole, 0},
	{spirv.DecorationNoContraction, onWhole, 0},
	{spirv.DecorationInputAttachmentIndex, onVariable, inUniformConstant},
	{spirv.DecorationSaturatedToLargestFloat8NormalConversionEXT, anywhere, 0},
	{spirv.DecorationNoSignedWrap, onValue, 0},
	{spirv.DecorationNoUnsignedWrap, onValue, 0},
	{spirv.DecorationWeightTextureQCOM, anywhere, 0},
	{spirv.DecorationBlockMatchTextureQCOM, anywhere, 0},
	{spirv.DecorationBlockMatchSamplerQCOM, anywhere, 0},
	{spirv.DecorationExplicitInterpAMD, anywhere, 0},
	{spirv.DecorationOffsetIdEXT, onMember, 0},
	{spirv.DecorationOverrideCoverageNV, anywhere, 0},
	{spirv.DecorationPassthroughNV, anywhere, 0},
	{spirv.DecorationViewportRelativeNV, anywhere, 0},
	{spirv.DecorationSecondaryViewportRelativeNV, anywhere, 0},
	{spirv.DecorationPerPrimitiveEXT, onMemory | onMember, stageIO},
	{spirv.DecorationPerViewNV, anywhere, 0},
	{spirv.DecorationPerTaskNV, anywhere, 0},
	{spirv.DecorationPerVertexKHR, onVariable | onMember, inInput},
	{spirv.DecorationNonUniform, onWhole, 0},
	{spirv.DecorationRestrictPointer, onMemory, 0},
	{spirv.DecorationAliasedPointer, onMemory, 0},
	{spirv.DecorationMemberOffsetNV, anywhere, 0},
	{spirv.DecorationHitObjectShaderRecordBufferNV, anywhere, 0},
	{spirv.DecorationHitObjectShaderRecordBufferEXT, anywhere, 0},
	{spirv.DecorationBankNV, anywhere, 0},
	{spirv.DecorationCounterBuffer, onWhole, 0},
	{spirv.DecorationUserSemantic, anywhere, 0},
	{spirv.DecorationUserTypeGOOGLE, anywhere, 0},
}

// rowOf returns the index of a decoration in placements, or -1.
func rowOf(kind spirv.Decoration) int {
	for i := min(int(kind), len(placements)-1); i >= 0 && placements[i].kind >= kind; i-- {
		if placements[i].kind == kind {
			return i
		}
	}
	return -1
}

// notes are the decorations of a value, a type or a member.
type notes struct {
	rows                               uint64 // a bit for each row of placements
	location, component, index, stream uint32
	builtIn                            spirv.BuiltIn
}

var _ [64 - len(placements)]bool // There are enough bits.

func (n *notes) has(kind spirv.Decoration) bool { return n.rows != 0 && n.rows>>rowOf(kind)&1 != 0 }

func (n *notes) hasAny(kinds ...spirv.Decoration) bool { return slices.ContainsFunc(kinds, n.has) }

// notesOn returns those of a value or of a member.
func (v *Validator) notesOn(target ir.Value, member int) *notes {
	first := int(v.facts[target].notes)
	if first == 0 {
		return &v.notes[0]
	}
	return &v.notes[first+1+member]
}

func (v *Validator) isDecorated(target ir.Value, kind spirv.Decoration) bool {
	return v.notesOn(target, ir.Whole).has(kind)
}

// noteDecorations checks the target of each decoration, and notes it there.
func (v *Validator) noteDecorations() {
	hasRepeats := false
	for _, d := range v.Decorations {
		if !ir.IsOwnDecoration(d.Kind) && !v.note(d) {
			hasRepeats = true
		}
	}
	if hasRepeats {
		v.dropRepeats()
	}
	for _, a := range v.Attachments {
		if ir.IsOwnDecoration(a.Kind) {
			continue
		}
		if !v.note(ir.Decoration{Target: a.Target, Member: a.Member, Kind: a.Kind}) {
			v.need(a.Kind == spirv.DecorationUserSemantic, "it has a decoration twice")
		}
		v.checkAttachment(a)
	}
}

// dropRepeats keeps one of each decoration that is given several times, as groups can do. They must be the same.
func (v *Validator) dropRepeats() {
	args := map[ir.Decoration]uint32{}
	v.Decorations = slices.DeleteFunc(v.Decorations, func(d ir.Decoration) bool {
		key := ir.Decoration{Target: d.Target, Member: d.Member, Kind: d.Kind}
		earlier, isRepeat := args[key]
		if isRepeat && earlier != d.Arg && d.HasArg() {
			v.at = d.Target
			v.fail("it has the decoration %s twice", nameOf(spirv.KindDecoration, d.Kind))
		}
		args[key] = d.Arg
		return isRepeat
	})
}

// note reports whether a decoration is the first of its kind on its target.
func (v *Validator) note(d ir.Decoration) bool {
	v.at = d.Target
	row := rowOf(d.Kind)
	if row < 0 {
		v.refuseDecoration(d)
	}
	v.checkPlacement(d, &placements[row])
	if v.facts[d.Target].notes == 0 {
		v.facts[d.Target].notes = int32(len(v.notes))
		count := 1
		if v.Op(d.Target) == spirv.OpTypeStruct {
			count += v.Parts(ir.Type(d.Target))
		}
		v.notes = append(v.notes, make([]notes, count)...)
	}
	n := v.notesOn(d.Target, int(d.Member))
	if n.rows>>row&1 != 0 {
		return false
	}
	n.rows |= 1 << row
	switch d.Kind {
	case spirv.DecorationLocation:
		n.location = d.Arg
	case spirv.DecorationComponent:
		n.component = d.Arg
	case spirv.DecorationIndex:
		n.index = d.Arg
	case spirv.DecorationStream:
		n.stream = d.Arg
	case spirv.DecorationBuiltIn:
		n.builtIn = spirv.BuiltIn(d.Arg)
	}
	return true
}

// refuseDecoration refuses one that the table lacks.
func (v *Validator) refuseDecoration(d ir.Decoration) {
	info := spirv.KindDecoration.Enumerant(uint32(d.Kind))
	v.refuseIfForKernels("the decoration "+info.Name, &info.Needs)
	if d.Kind == spirv.DecorationArrayStrideIdEXT || d.Kind == spirv.DecorationBufferBlock {
		v.fail("the decoration %s cannot stand here", info.Name)
	}
	v.unsupported("the decoration " + info.Name)
}

func (v *Validator) checkPlacement(d ir.Decoration, p *placement) {
	target := v.targetOf(d)
	switch {
	case p.targets&target == 0 && target == onMember:
		v.fail("a member cannot have the decoration %s", nameOf(spirv.KindDecoration, d.Kind))
	case p.targets&target == 0:
		v.fail("it cannot have the decoration %s", nameOf(spirv.KindDecoration, d.Kind))
	case v.isVulkan && target == onVariable && p.classes != 0 && !p.classes.has(v.ClassOf(d.Target)):
		v.fail("in Vulkan, a variable of the storage class %s cannot have the decoration %s",
			nameOf(spirv.KindStorageClass, v.ClassOf(d.Target)), nameOf(spirv.KindDecoration, d.Kind))
	}
}

func (v *Validator) targetOf(d ir.Decoration) targets {
	t := v.TypeOf(d.Target)
	switch op := v.Op(d.Target); {
	case d.Member != ir.Whole:
		return onMember
	case op == spirv.OpVariable:
		return onVariable
	case op == spirv.OpTypeStruct:
		return onStruct
	case v.isPointer(ir.Type(d.Target)):
		return onPointerType
	case op == spirv.OpSpecConstant || op == spirv.OpSpecConstantTrue || op == spirv.OpSpecConstantFalse:
		return onSpecConstant
	case op == spirv.OpFunctionParameter && v.isPointer(t), op == spirv.OpRawAccessChainNV,
		op == spirv.OpBufferPointerEXT:
		return onPointer
	case t == 0 || v.TypeOp(t) == spirv.OpTypeVoid:
		return onOther
	}
	return onValue
}

// checkAttachment checks a decoration whose operand is an id.
func (v *Validator) checkAttachment(a ir.Attachment) {
	switch a.Kind {
	case spirv.DecorationUniformId:
		v.needVersion(spirv.V14, "the decoration UniformId")
		for _, entry := range v.Entries { // It is not yet known which of them reach its target.
			v.users |= users(spirv.StageOf(entry.Model).Set())
		}
		v.checkExecutionScope(a.Operand)
		v.users = 0
	case spirv.DecorationOffsetIdEXT:
		v.need(v.isFixedInt(a.Operand), "the offset of a member must be a 32-bit integer")
	case spirv.DecorationCounterBuffer:
		v.need(v.Op(a.Operand) == spirv.OpVariable, "the operand of CounterBuffer must be a variable")
	default:
		return
	}
	v.need(a.Operand < a.Target, "the operand of a decoration must be declared before its target")
}

// checkDecorations applies the rules that need the types' traits, or all the decorations of a target.
func (v *Validator) checkDecorations() {
	for _, d := range v.Decorations {
		v.at = d.Target
		switch d.Kind {
		case spirv.DecorationGLSLShared, spirv.DecorationGLSLPacked:
			v.needInVulkan(false, "no block has the layout shared or packed")
		case spirv.DecorationRowMajor:
			isBoth := v.notesOn(d.Target, int(d.Member)).has(spirv.DecorationColMajor)
			v.need(!isBoth, "a member cannot be both RowMajor and ColMajor")
		case spirv.DecorationRestrict:
			isBoth := v.notesOn(d.Target, int(d.Member)).has(spirv.DecorationAliased)
			v.need(!isBoth, "it cannot be both Restrict and Aliased")
		case spirv.DecorationRestrictPointer:
			isBoth := v.isDecorated(d.Target, spirv.DecorationAliasedPointer)
			v.need(!isBoth, "it cannot be both RestrictPointer and AliasedPointer")
		case spirv.DecorationBuiltIn:
			v.checkBuiltInDecoration(d)
		case spirv.DecorationComponent:
			v.checkComponent(d)
		case spirv.DecorationCoherent, spirv.DecorationVolatile:
			v.need(!v.VulkanMemoryModel, "the Vulkan memory model has no decorations Coherent and Volatile")
		case spirv.DecorationNonWritable, spirv.DecorationNonReadable:
			v.need(d.Member != ir.Whole || v.isAccessible(d.Target, d.Kind),
				"only a buffer or a storage image can be NonWritable or NonReadable")
		case spirv.DecorationNoSignedWrap, spirv.DecorationNoUnsignedWrap:
			v.need(mayWrap(v.Op(d.Target)), "only an integer operation that can overflow can promise not to")
		case spirv.DecorationFPRoundingMode:
			v.checkRoundingMode(d)
		case spirv.DecorationFPFastMathMode:
			v.need(!v.isDecorated(d.Target, spirv.DecorationNoContraction) && v.Inst(d.Target).Flags&ir.Precise == 0,
				"it cannot have both FPFastMathMode and NoContraction")
			v.checkFastMath(uint64(d.Arg))
		case spirv.DecorationWeightTextureQCOM, spirv.DecorationBlockMatchTextureQCOM,
			spirv.DecorationBlockMatchSamplerQCOM:
			v.hasSpecialImages = true
			v.needVersion(spirv.V14, "the decoration "+nameOf(spirv.KindDecoration, d.Kind))
		case spirv.DecorationSaturatedToLargestFloat8NormalConversionEXT:
			v.Require(spirv.CapabilityFloat8EXT)
		}
	}
}

// isAccessible reports whether a pointer is to memory for which it makes sense to forbid writing or reading.
func (v *Validator) isAccessible(pointer ir.Value, kind spirv.Decoration) bool {
	t := v.Element(v.pointee(pointer))
	switch class := v.ClassOf(pointer); {
	case class == spirv.StorageClassFunction || class == spirv.StorageClassPrivate:
		return kind == spirv.DecorationNonWritable && v.target.Version >= spirv.V14 &&
			v.Op(pointer) == spirv.OpVariable || v.isStorageImage(t)
	case t == 0:
		return true
	case class == spirv.StorageClassUniform || class == spirv.StorageClassStorageBuffer:
		return true
	}
	return v.pointsInto(pointer, bound) && (v.isStorageImage(t) || v.TypeOp(t) == spirv.OpTypeTensorARM)
}

func (v *Validator) isStorageImage(t ir.Type) bool {
	return v.TypeOp(t) == spirv.OpTypeImage && v.Image(t).Storage
}

func mayWrap(op spirv.Op) bool {
	switch op {
	case spirv.OpIAdd, spirv.OpISub, spirv.OpIMul, spirv.OpShiftLeftLogical, spirv.OpSNegate:
		return true
	}
	set, _ := op.Extended()
	return set != ""
}

// checkComponent refuses a decoration Component with which an input or an output does not fit its location.
func (v *Validator) checkComponent(d ir.Decoration) {
	v.need(d.Member != ir.Whole || v.pointsInto(d.Target, stageIO), "only an input or an output has a component")
	t := v.typeOfTarget(d.Target, int(d.Member))
	for v.TypeOp(t) == spirv.OpTypeArray {
		t = v.Part(t, 0)
	}
	kind, width := v.KindOf(t)
	words := max(width/32, 1)
	if kind == ir.NotScalar || kind == ir.Bool || uint64(d.Arg)+uint64(v.lanes(t)*words) > 4 || int(d.Arg)%words != 0 {
		v.fail("it does not fit a location from the component %d on", d.Arg)
	}
}

// typeOfTarget returns the type of a member, or of what a variable holds.
func (v *Validator) typeOfTarget(target ir.Value, member int) ir.Type {
	if member == ir.Whole {
		return v.pointee(target)
	}
	return v.Part(ir.Type(target), member)
}

func (v *Validator) checkRoundingMode(d ir.Decoration) {
	mode := spirv.FPRoundingMode(d.Arg)
	v.need(v.Op(d.Target) == spirv.OpFConvert, "only OpFConvert can have a rounding mode")
	v.needInVulkan(mode == spirv.FPRoundingModeRTE || mode == spirv.FPRoundingModeRTZ, "a rounding mode is RTE or RTZ")
	v.need(v.width(v.TypeOf(d.Target)) == 16, "only a conversion to 16 bits can have a rounding mode")
}

func (v *Validator) checkFastMath(mode uint64) {
	const needed = uint64(spirv.FPFastMathModeAllowContract | spirv.FPFastMathModeAllowReassoc)
	v.need(mode&uint64(spirv.FPFastMathModeAllowTransform) == 0 || mode&needed == needed,
		"AllowTransform needs AllowContract and AllowReassoc")
	for mask := uint32(mode); mask != 0; mask &= mask - 1 {
		v.need(spirv.KindFPFastMathMode.Enumerant(mask&-mask) != nil, "its mode of fast math has an unknown bit")
	}
}
