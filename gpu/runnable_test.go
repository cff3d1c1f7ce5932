package gpu_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
)

func TestCooperativeMatricesAreRefused(t *testing.T) {
	module := gputest.Compile(t, "matrix.comp", `#version 450
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer B { float values[]; };
void main() {
	coopmat<float, gl_ScopeSubgroup, 3, 5, gl_MatrixUseAccumulator> m;
	coopMatLoad(m, values, 0, 5, gl_CooperativeMatrixLayoutRowMajor);
	coopMatStore(m + m, values, 0, 5, gl_CooperativeMatrixLayoutRowMajor);
}`, spindle.Options{Target: spindle.Vulkan13})
	err := gputest.Device(t).Dispatch(module, [3]int{1, 1, 1}, gpu.Buffer(0, 0, make([]float32, 15)))
	if !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(strings.ToLower(err.Error()), "cooperative") {
		t.Errorf("got %v", err)
	}
	t.Log(err)
}
