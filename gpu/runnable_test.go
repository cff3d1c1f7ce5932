package gpu_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
)

// The sizes are worked out from a specialization constant, as they are in ggml.
const matrixProduct = `#version 450
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(local_size_x_id = 0) in;
layout(constant_id = 1) const int halfSize = 4;
const int size = 2 * halfSize;
layout(binding = 0) buffer Sums { float sums[]; };
void main() {
	coopmat<float16_t, gl_ScopeSubgroup, size, size, gl_MatrixUseA> a =
		coopmat<float16_t, gl_ScopeSubgroup, size, size, gl_MatrixUseA>(2.0);
	coopmat<float16_t, gl_ScopeSubgroup, size, size, gl_MatrixUseB> b =
		coopmat<float16_t, gl_ScopeSubgroup, size, size, gl_MatrixUseB>(3.0);
	coopmat<float, gl_ScopeSubgroup, size, size, gl_MatrixUseAccumulator> c =
		coopmat<float, gl_ScopeSubgroup, size, size, gl_MatrixUseAccumulator>(1.0);
	coopMatStore(coopMatMulAdd(a, b, c), sums, 0, size, gl_CooperativeMatrixLayoutRowMajor);
}`

func TestCooperativeMatricesRunOnlyInTheSizesOfTheDevice(t *testing.T) {
	device := gputest.Device(t)
	module := gputest.Compile(t, "matrix.comp", matrixProduct, spindle.Options{Target: spindle.Vulkan13})
	multiply := func(size, width int) ([]float32, error) {
		sums := make([]float32, size*size)
		return sums, device.Dispatch(module, [3]int{1, 1, 1}, gpu.Buffer(0, 0, sums),
			gpu.Constant("0", width), gpu.Constant("halfSize", size/2))
	}
	_, err := multiply(6, 64)
	if !errors.Is(err, errors.ErrUnsupported) {
		t.Fatalf("a size of 6 gives %v", err)
	}
	listed := slices.DeleteFunc([]int{8, 16}, func(size int) bool {
		return !strings.Contains(err.Error(), fmt.Sprintf(" %[1]dx%[1]dx%[1]d f16*f16+f32", size))
	})
	if len(listed) == 0 && !gputest.IsLavapipe(t) {
		t.Skip(err)
	}
	if len(listed) == 0 || !strings.Contains(err.Error(), "lacks the cooperative product 6x6x6 f16*f16+f32") {
		t.Fatal(err)
	}
	size := listed[0]
	sums, err := multiply(size, 64)
	if want := slices.Repeat([]float32{float32(6*size + 1)}, size*size); err != nil || !slices.Equal(sums, want) {
		t.Errorf("got %v, %v", sums, err)
	}
	if _, err := multiply(size, 3); !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(err.Error(), "width") {
		t.Errorf("a workgroup of 3 gives %v", err)
	}
}

func TestACooperativeMatrixOutsideAProductIsChecked(t *testing.T) {
	module := gputest.Compile(t, "matrix.comp", `#version 450
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer B { float values[]; };
void main() {
	coopMatStore(coopmat<float, gl_ScopeSubgroup, 3, 5, gl_MatrixUseAccumulator>(1.0), values, 0, 5, 0);
}`, spindle.Options{Target: spindle.Vulkan13})
	err := gputest.Device(t).Dispatch(module, [3]int{1, 1, 1}, gpu.Buffer(0, 0, make([]float32, 15)))
	if !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(strings.ToLower(err.Error()), "cooperative") {
		t.Errorf("got %v", err)
	}
}
