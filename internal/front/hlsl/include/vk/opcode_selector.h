// Arithmetic and conversions on scalars and vectors, chosen by the type of their components.
#pragma once

namespace vk {
namespace util {

template<typename Component> struct ArithmeticSelector {
    template<typename T> static T Negate(T a) { return -a; }
    template<typename T> static T Add(T a, T b) { return a + b; }
    template<typename T> static T Sub(T a, T b) { return a - b; }
    template<typename T> static T Mul(T a, T b) { return a * b; }
    template<typename T> static T Div(T a, T b) { return a / b; }
};

template<typename FromComponent, typename ToComponent> struct ConversionSelector {
    template<typename To, typename From> static To Convert(From a) { return (To)a; }
};

}
}
