// The enumerations of SPIR-V that the other headers take. vk::WorkgroupSpirvPointer and vk::GetGroupSharedAddress
// are built in.
#pragma once

namespace vk {

enum Scope {
    ScopeCrossDevice, ScopeDevice, ScopeWorkgroup, ScopeSubgroup, ScopeInvocation, ScopeQueueFamily, ScopeShaderCallKHR,
    ScopeQueueFamilyKHR = ScopeQueueFamily,
};

enum CooperativeMatrixUse {
    CooperativeMatrixUseMatrixAKHR, CooperativeMatrixUseMatrixBKHR, CooperativeMatrixUseMatrixAccumulatorKHR,
};

enum CooperativeMatrixLayout { CooperativeMatrixLayoutRowMajorKHR, CooperativeMatrixLayoutColumnMajorKHR };

enum MemoryAccessMask {
    MemoryAccessMaskNone = 0,
    MemoryAccessVolatileMask = 1,
    MemoryAccessAlignedMask = 2,
    MemoryAccessNontemporalMask = 4,
    MemoryAccessMakePointerAvailableMask = 8,
    MemoryAccessMakePointerVisibleMask = 16,
    MemoryAccessNonPrivatePointerMask = 32,
};

}
