#version 450
// Each value becomes the sum of those up to it, in four steps.
// The invocations share their sums through workgroup memory.

layout(local_size_x = 16) in;

layout(binding = 0) buffer Values {
    uint values[];
};

shared uint sums[gl_WorkGroupSize.x];

void main() {
    uint i = gl_LocalInvocationIndex;
    sums[i] = values[i];
    for (uint reach = 1; reach < gl_WorkGroupSize.x; reach *= 2) {
        barrier();
        uint before = i >= reach ? sums[i - reach] : 0;
        barrier();
        sums[i] += before;
    }
    values[i] = sums[i];
}
