package glsl

import (
	"cmp"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Limits replace some of the limits that the reference compiler assumes. What is zero or nil keeps its default.
type Limits struct {
	WorkgroupSize                  [3]int32 // of a compute shader
	MinTexelOffset, MaxTexelOffset *int32
}

// maxComputeSize returns gl_MaxComputeWorkGroupSize.
func (l *Limits) maxComputeSize() [3]int64 {
	size := [3]int64{1024, 1024, 64}
	for i, given := range l.WorkgroupSize {
		size[i] = cmp.Or(int64(given), size[i])
	}
	return size
}

// constant returns the value of a built-in scalar constant that has a default.
func (l *Limits) constant(name string, usual int64) int64 {
	switch {
	case name == "gl_MinProgramTexelOffset" && l.MinTexelOffset != nil:
		return int64(*l.MinTexelOffset)
	case name == "gl_MaxProgramTexelOffset" && l.MaxTexelOffset != nil:
		return int64(*l.MaxTexelOffset)
	}
	return usual
}

// The defaults of gl_MinProgramTexelOffset and gl_MaxProgramTexelOffset.
const minTexelOffset, maxTexelOffset = -8, 7

// checkTexelOffset fails if one lane of a constant offset is out of range.
func (c *compiler) checkTexelOffset(call *invocation, offset int64) {
	least := c.options.Limits.constant("gl_MinProgramTexelOffset", minTexelOffset)
	most := c.options.Limits.constant("gl_MaxProgramTexelOffset", maxTexelOffset)
	if offset < least || offset > most {
		c.fail(call.at, "a texel offset must be from %d to %d", least, most)
	}
}

// mostOf returns the greatest value that a setting can have.
func (c *compiler) mostOf(info *settingInfo) uint32 {
	if c.stage == spirv.Compute && groupSizeX <= info.group && info.group <= groupSizeZ {
		return uint32(c.options.Limits.maxComputeSize()[info.group-groupSizeX])
	}
	return info.most
}
