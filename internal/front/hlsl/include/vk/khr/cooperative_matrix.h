// The cooperative matrices of SPV_KHR_cooperative_matrix, over the built-in type vk::__Tile.
#pragma once

#include <vk/spirv.h>

namespace vk {
namespace khr {

template<typename T, Scope scope, uint rows, uint columns, CooperativeMatrixUse use> struct CooperativeMatrix {
    __Tile<T, scope, rows, columns, use> __tile;

    static CooperativeMatrix __Of(__Tile<T, scope, rows, columns, use> tile) {
        CooperativeMatrix result = { tile };
        return result;
    }

    static CooperativeMatrix Splat(T value) { CooperativeMatrix m; return __Of(m.__tile.Splat(value)); }
    static uint GetLength() { CooperativeMatrix m; return m.__tile.Length(); }
    T Get(uint index) { return __tile.Get(index); }
    void Set(T value, uint index) { __tile = __tile.With(value, index); }

    CooperativeMatrix negate() { return __Of(__tile.Negate()); }
    CooperativeMatrix operator+(CooperativeMatrix other) { return __Of(__tile.Add(other.__tile)); }
    CooperativeMatrix operator-(CooperativeMatrix other) { return __Of(__tile.Subtract(other.__tile)); }
    CooperativeMatrix operator*(CooperativeMatrix other) { return __Of(__tile.Multiply(other.__tile)); }
    CooperativeMatrix operator/(CooperativeMatrix other) { return __Of(__tile.Divide(other.__tile)); }
    CooperativeMatrix operator*(T factor) { return __Of(__tile.Scale(factor)); }

    template<typename To> CooperativeMatrix<To, scope, rows, columns, use> cast() {
        CooperativeMatrix<To, scope, rows, columns, use> result;
        result.__tile = result.__tile.Convert(__tile);
        return result;
    }

// Each access has a form with memory operands, one without, and one that other invocations are sure to see.
#define __SPINDLE_ACCESSES(Memory, address, ...) \
    template<uint access, CooperativeMatrixLayout order, typename E> \
    static CooperativeMatrix Load(Memory<E> data, __VA_ARGS__) { __SPINDLE_LOAD(address, access); } \
    template<CooperativeMatrixLayout order, typename E> \
    static CooperativeMatrix Load(Memory<E> data, __VA_ARGS__) { __SPINDLE_LOAD(address, 0); } \
    template<CooperativeMatrixLayout order, typename E> \
    static CooperativeMatrix CoherentLoad(Memory<E> data, __VA_ARGS__) { __SPINDLE_LOAD(address, 48); } \
    template<uint access, CooperativeMatrixLayout order, typename E> \
    void Store(Memory<E> data, __VA_ARGS__) { __SPINDLE_STORE(address, access); } \
    template<CooperativeMatrixLayout order, typename E> \
    void Store(Memory<E> data, __VA_ARGS__) { __SPINDLE_STORE(address, 0); } \
    template<CooperativeMatrixLayout order, typename E> \
    void CoherentStore(Memory<E> data, __VA_ARGS__) { __SPINDLE_STORE(address, 40); }
#define __SPINDLE_LOAD(address, access) CooperativeMatrix m; return __Of(m.__tile.Read(address, order, stride, access))
#define __SPINDLE_STORE(address, access) __tile.Write(address, order, stride, access)

    __SPINDLE_ACCESSES(WorkgroupSpirvPointer, data, uint stride)
    __SPINDLE_ACCESSES(RWStructuredBuffer, data[index], uint index, uint stride)
    __SPINDLE_ACCESSES(StructuredBuffer, data[index], uint index, uint stride)

#undef __SPINDLE_ACCESSES
#undef __SPINDLE_LOAD
#undef __SPINDLE_STORE
};

template<typename T, Scope scope, uint rows, uint columns>
using CooperativeMatrixA = CooperativeMatrix<T, scope, rows, columns, CooperativeMatrixUseMatrixAKHR>;

template<typename T, Scope scope, uint rows, uint columns>
using CooperativeMatrixB = CooperativeMatrix<T, scope, rows, columns, CooperativeMatrixUseMatrixBKHR>;

template<typename T, Scope scope, uint rows, uint columns>
using CooperativeMatrixAccumulator =
    CooperativeMatrix<T, scope, rows, columns, CooperativeMatrixUseMatrixAccumulatorKHR>;

template<typename A, typename B, typename C> C cooperativeMatrixMultiplyAdd(A a, B b, C c) {
    return C::__Of(c.__tile.AddProduct(a.__tile, b.__tile));
}

template<typename A, typename B, typename C> C cooperativeMatrixSaturatingMultiplyAdd(A a, B b, C c) {
    return C::__Of(c.__tile.AddProductSaturating(a.__tile, b.__tile));
}

}
}
