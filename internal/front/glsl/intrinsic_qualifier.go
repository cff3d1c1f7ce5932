package glsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file has the storage classes, execution modes and decorations that GL_EXT_spirv_intrinsics gives by number.
// One that GLSL has a qualifier for becomes that qualifier, so `spirv_decorate(14)` is checked and compiled as `flat`.
// The few others have rules here, and what has neither is not supported.

// numberedStorage takes the operand of spirv_storage_class.
func (c *compiler) numberedStorage(q *qualifiers, info *spirv.Enumerant, at source.Span) {
	c.refuse(q.storage != noStorage, at, "there can be only one storage qualifier")
	class := spirv.StorageClass(info.Value)
	switch class {
	case spirv.StorageClassUniformConstant:
		class = spirv.StorageClassUniform
	case spirv.StorageClassPushConstant:
		class = spirv.StorageClassUniform
		q.flags |= pushConstant
	}
	for s, row := range storages {
		if row.class == class {
			q.storage = storage(s)
			return
		}
	}
	c.unsupported(at, "the storage class "+info.Name)
}

// numberedMode takes the operands of spirv_execution_mode.
func (c *compiler) numberedMode(info *spirv.Enumerant, args []ir.Value, at source.Span) {
	mode := spirv.ExecutionMode(info.Value)
	if group := tessellationGroup(mode); group != 0 && c.stage == spirv.TessControl {
		contradicts := func(m ir.Mode) bool { return m.Kind != mode && tessellationGroup(m.Kind) == group }
		c.refuse(slices.ContainsFunc(c.shader.entry.Modes, contradicts), at, "this contradicts an earlier mode")
		c.addMode(mode)
		return
	}
	stages := spirv.InAll
	switch mode {
	case spirv.ExecutionModeDenormPreserve, spirv.ExecutionModeDenormFlushToZero,
		spirv.ExecutionModeSignedZeroInfNanPreserve, spirv.ExecutionModeRoundingModeRTE,
		spirv.ExecutionModeRoundingModeRTZ:
		width := args[0].Lit()
		c.refuse(width != 16 && width != 32 && width != 64, at, "the width of a float is 16, 32 or 64")
	case spirv.ExecutionModeSubgroupUniformControlFlowKHR, spirv.ExecutionModeMaximallyReconvergesKHR,
		spirv.ExecutionModeShader64BitIndexingEXT:
	case spirv.ExecutionModeDepthReplacing, spirv.ExecutionModeStencilRefReplacingEXT,
		spirv.ExecutionModeOriginUpperLeft:
		stages = spirv.InFragment
	case spirv.ExecutionModeXfb:
		stages = beforeRaster
	case spirv.ExecutionModeLocalSize:
		for i, name := range [...]string{"local_size_x", "local_size_y", "local_size_z"} {
			c.numberedSetting(c.findSetting(name, input), info, args[i:], at)
		}
		return
	default:
		c.numberedSetting(c.settingFor(mode), info, args, at)
		return
	}
	c.needStage(stages, at, "the execution mode ", info.Name)
	if mode == spirv.ExecutionModeOriginUpperLeft {
		c.numberedSetting(c.findSetting("origin_upper_left", noStorage), info, nil, at)
	} else {
		c.addMode(mode, args...)
	}
}

// tessellationGroup returns the first of the modes of tessellation that exclude each other, or 0 for any other mode.
// GLSL has qualifiers for them only in the evaluation stage. SPIR-V takes them in either, and HLSL in the other.
func tessellationGroup(mode spirv.ExecutionMode) spirv.ExecutionMode {
	switch mode {
	case spirv.ExecutionModeTriangles, spirv.ExecutionModeQuads, spirv.ExecutionModeIsolines:
		return spirv.ExecutionModeTriangles
	case spirv.ExecutionModeSpacingEqual, spirv.ExecutionModeSpacingFractionalEven,
		spirv.ExecutionModeSpacingFractionalOdd:
		return spirv.ExecutionModeSpacingEqual
	case spirv.ExecutionModeVertexOrderCw, spirv.ExecutionModeVertexOrderCcw:
		return spirv.ExecutionModeVertexOrderCw
	case spirv.ExecutionModePointMode:
		return mode
	}
	return 0
}

// settingFor returns the layout qualifier that gives this stage an execution mode, or nil.
func (c *compiler) settingFor(mode spirv.ExecutionMode) *settingInfo {
	for i := range settingInfos {
		if info := &settingInfos[i]; info.mode == mode && c.fitsPipeline(info.stages, info.needs) {
			return info
		}
	}
	return nil
}

// numberedSetting applies the layout qualifier that an execution mode stands for.
func (c *compiler) numberedSetting(info *settingInfo, mode *spirv.Enumerant, args []ir.Value, at source.Span) {
	if info == nil || !c.fitsPipeline(info.stages, info.needs) {
		c.unsupported(at, "the execution mode "+mode.Name+" in a "+c.stage.String()+" shader")
	}
	s := setting{settingInfo: info, at: at}
	if len(args) > 0 {
		s.value = args[0].Lit()
		if s.value == 0 || s.value > info.most {
			c.fail(at, "an operand of %s must be from 1 to %d", mode.Name, info.most)
		}
	}
	c.applySettings([]setting{s}, info.storage)
}

var idsByDecoration = [...]struct {
	kind spirv.Decoration
	id   layoutID
}{
	{spirv.DecorationLocation, idLocation}, {spirv.DecorationComponent, idComponent},
	{spirv.DecorationIndex, idIndex}, {spirv.DecorationBinding, idBinding},
	{spirv.DecorationDescriptorSet, idSet}, {spirv.DecorationOffset, idOffset},
	{spirv.DecorationSpecId, idConstant}, {spirv.DecorationInputAttachmentIndex, idAttachment},
	{spirv.DecorationXfbBuffer, idXfbBuffer}, {spirv.DecorationXfbStride, idXfbStride},
	{spirv.DecorationStream, idStream},
}

// numberedDecoration takes the operands of spirv_decorate.
func (c *compiler) numberedDecoration(q *qualifiers, info *spirv.Enumerant, args []ir.Value, at source.Span) {
	d := ir.Attachment{Kind: spirv.Decoration(info.Value)}
	if len(args) > 0 {
		d.Operand = args[0]
	}
	switch d.Kind {
	case spirv.DecorationBuiltIn, spirv.DecorationRelaxedPrecision, spirv.DecorationUserSemantic,
		spirv.DecorationUserTypeGOOGLE, spirv.DecorationCounterBuffer:
		c.refuse(q.isDecorated(d.Kind) && d.Kind != spirv.DecorationUserSemantic, at, "this decoration is given twice")
		q.intrinsics.decorations = append(q.intrinsics.decorations, d)
	case spirv.DecorationRowMajor:
		q.order = rowMajor
	case spirv.DecorationColMajor:
		q.order = columnMajor
	default:
		if !c.qualifyAs(q, d, at) {
			c.unsupported(at, "the decoration "+info.Name)
		}
	}
}

// qualifyAs adds the qualifier that gives a decoration, and reports whether there is one.
func (c *compiler) qualifyAs(q *qualifiers, d ir.Attachment, at source.Span) bool {
	for _, row := range flagsByDecoration {
		if row.kind == d.Kind {
			q.flags |= row.flag
			return true
		}
	}
	for _, row := range idsByDecoration {
		if info := &layoutIDs[row.id]; row.kind == d.Kind && c.fitsPipeline(info.stages, info.needs) {
			if d.Operand.Lit() > info.most {
				c.fail(at, "'%s' can be at most %d", info.name, info.most)
			}
			q.set(row.id, d.Operand.Lit())
			return true
		}
	}
	for id := range secondaryViewOffset {
		info := &vendorInfos[id]
		if id != tileAttachment && info.decoration == d.Kind && c.fitsPipeline(info.stages, info.needs) {
			q.vendor.given |= 1 << id
			return true
		}
	}
	return false
}

// isDecorated reports whether spirv_decorate gives a decoration that no qualifier stands for.
func (q *qualifiers) isDecorated(kind spirv.Decoration) bool {
	isIt := func(d ir.Attachment) bool { return d.Kind == kind }
	return q.intrinsics != nil && slices.ContainsFunc(q.intrinsics.decorations, isIt)
}

// decorateAsAsked gives a variable, a parameter or a member those decorations.
func (c *compiler) decorateAsAsked(q *qualifiers, target ir.Value, member int) {
	if q.intrinsics == nil {
		return
	}
	b := &c.b
	for _, d := range q.intrinsics.decorations {
		d.Target = target
		d.Member = int32(member)
		switch d.Kind {
		case spirv.DecorationBuiltIn:
			c.checkNumberedBuiltIn(q, d)
		case spirv.DecorationCounterBuffer:
			c.refuse(member != ir.Whole || b.Op(d.Operand) != spirv.OpVariable, q.at,
				"CounterBuffer goes on a variable, and names another")
		case spirv.DecorationRelaxedPrecision:
			if q.precision.isRelaxed() {
				continue
			}
		}
		if d.Operand == 0 || d.Operand.IsLit() {
			b.DecorateMember(ir.Type(target), member, d.Kind, d.Operand.Lit())
		} else {
			b.Attachments = append(b.Attachments, d)
		}
	}
}

// checkNumberedBuiltIn holds a variable or a member to the type, the storage and the stages that GLSL's own variable
// for that built-in has.
func (c *compiler) checkNumberedBuiltIn(q *qualifiers, d ir.Attachment) {
	kind := spirv.BuiltIn(d.Operand.Lit())
	name := spirv.KindBuiltIn.Enumerant(uint32(kind)).Name
	c.refuse(!q.storage.isStageIO() || q.hasID(idLocation), q.at, "a built-in is 'in' or 'out', and has no location")
	v := c.variableFor(kind, q.storage)
	if v == nil {
		c.unsupported(q.at, "the built-in "+name+" as '"+storages[q.storage].name+"' in a "+c.stage.String()+" shader")
	}
	var t ir.Type
	if d.Member == ir.Whole {
		t, _ = c.b.Pointee(c.b.TypeOf(d.Target))
	} else {
		t = c.b.Part(ir.Type(d.Target), int(d.Member))
	}
	wanted := c.typeOfVariable(v)
	if wanted.kind != array && c.arrayedBy(q) != noGroup && c.b.TypeOp(t) == spirv.OpTypeArray {
		t = c.b.Part(t, 0)
	}
	fits := true
	if wanted.kind == array {
		fits = c.b.TypeOp(t) == spirv.OpTypeArray && (wanted.isImplicit || c.b.Parts(t) == c.partCount(wanted))
		for c.b.TypeOp(t) == spirv.OpTypeArray {
			t = c.b.Part(t, 0)
		}
	}
	elem := wanted.element()
	if !fits || t != c.irType(elem) && t != c.irType(c.withScalar(elem, otherSign(elem.scalar))) {
		c.fail(q.at, "the built-in %s must be %s", name, v.typ)
	}
}

// variableFor returns this stage's variable for a built-in, or nil.
func (c *compiler) variableFor(kind spirv.BuiltIn, s storage) *builtInVariable {
	isArrayed := s == input && c.isIn(spirv.InTessellation|spirv.InGeometry)
	for i := range builtInVariables {
		g := &builtInVariables[i]
		hasStorage := g.storage == s || isArrayed && g.in == inEveryVertex
		for _, row := range g.rows {
			if row.builtIn == kind && hasStorage && c.fitsPipeline(g.stages, g.needs) {
				return c.variableOf(g, row)
			}
		}
	}
	return nil
}
