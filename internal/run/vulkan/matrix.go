package vulkan

// This file holds a shader's cooperative matrices to the products that the driver lists. For any other it may give a
// wrong result without a word. Each type must have a place in some listed product, and each product must be listed.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unsafe"

	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

const flexibleMatrices = "VK_NV_cooperative_matrix2"

// A componentType is a VkComponentTypeKHR.
type componentType uint32

const (
	f16 componentType = iota
	f32
	f64
	i8
	i16
	i32
	i64
	u8
	u16
	u32
	u64
	bf16 componentType = 1000141000
	e4m3 componentType = 1000491002
	e5m2 componentType = 1000491003
)

func (t componentType) String() string {
	if t <= u64 {
		return [...]string{"f16", "f32", "f64", "i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64"}[t]
	}
	return map[componentType]string{bf16: "bf16", e4m3: "e4m3", e5m2: "e5m2"}[t]
}

// withSign returns the integer of the same width that is signed or not. A float stays as it is.
func (t componentType) withSign(isSigned bool) componentType {
	const toUnsigned = u8 - i8
	switch {
	case isSigned && u8 <= t && t <= u64:
		return t - toUnsigned
	case !isSigned && i8 <= t && t <= i64:
		return t + toUnsigned
	}
	return t
}

// A matrix is the type of a cooperative matrix.
type matrix struct {
	component     componentType
	rows, columns int
	scope         spirv.Scope
	use           spirv.CooperativeMatrixUse // in KHR's form only
	isNV          bool
}

// A product is result = a * b + c, where a has m rows and k columns, and b has k rows and n columns.
type product struct {
	m, n, k         int
	a, b, c, result componentType
	scope           spirv.Scope
	saturates, isNV bool
}

func (p product) String() string {
	text := fmt.Sprintf("%dx%dx%d %v*%v+%v", p.m, p.n, p.k, p.a, p.b, p.c)
	if p.result != p.c {
		text += " to " + p.result.String()
	}
	if p.saturates {
		text += " saturated"
	}
	if p.scope == spirv.ScopeWorkgroup {
		text += " in a workgroup"
	}
	return text
}

// An offer is a product that the driver lists.
type offer struct {
	product
	largest int // If it is not zero, each size may be any multiple of the product's, up to this.
}

func (o offer) takesSize(size, listed int) bool {
	return size == listed || size > 0 && size <= o.largest && size%listed == 0
}

func (o offer) takesProduct(p product) bool {
	fits := o.takesSize(p.m, o.m) && o.takesSize(p.n, o.n) && o.takesSize(p.k, o.k)
	p.m = o.m
	p.n = o.n
	p.k = o.k
	return fits && p == o.product
}

// takesMatrix disregards the sign of integers, which only a product gives a meaning.
func (o offer) takesMatrix(t matrix) bool {
	is := func(use spirv.CooperativeMatrixUse, component componentType, rows, columns int) bool {
		return (t.isNV || t.use == use) && t.component.withSign(true) == component.withSign(true) &&
			o.takesSize(t.rows, rows) && o.takesSize(t.columns, columns)
	}
	if t.scope != o.scope || t.isNV != o.isNV {
		return false
	}
	return is(spirv.CooperativeMatrixUseMatrixAKHR, o.a, o.m, o.k) ||
		is(spirv.CooperativeMatrixUseMatrixBKHR, o.b, o.k, o.n) ||
		is(spirv.CooperativeMatrixUseMatrixAccumulatorKHR, o.c, o.m, o.n) ||
		is(spirv.CooperativeMatrixUseMatrixAccumulatorKHR, o.result, o.m, o.n)
}

// offers returns what the driver lists for a workgroup with so many invocations.
func (d *Device) offers(invocations int) (offers []offer) {
	const prefix = "vkGetPhysicalDeviceCooperativeMatrix"
	if d.support.enabled["VK_KHR_cooperative_matrix"] {
		for _, p := range listMatrices[[2]uint32](d, prefix+"PropertiesKHR", typeMatrixProperties) {
			offers = append(offers, offer{product: p.product(p.rest[1], p.rest[0])})
		}
	}
	if d.support.enabled["VK_NV_cooperative_matrix"] {
		for _, p := range listMatrices[uint32](d, prefix+"PropertiesNV", typeMatrixPropertiesNV) {
			old := p.product(p.rest, 0)
			old.isNV = true
			offers = append(offers, offer{product: old})
		}
	}
	if d.support.structure(typeMatrix2Features).words[1] != 0 { // cooperativeMatrixFlexibleDimensions
		largest := int(d.support.structure(typeMatrix2Properties).words[1])
		for _, p := range listMatrices[[3]uint32](d, prefix+"FlexibleDimensionsPropertiesNV", typeFlexibleMatrices) {
			if needed := int(p.rest[2]); needed == 0 || needed == invocations {
				offers = append(offers, offer{product: p.product(p.rest[1], p.rest[0]), largest: largest})
			}
		}
	}
	return offers
}

func listMatrices[Rest matrixTail](d *Device, function string, sType uint32) []matrixProperties[Rest] {
	var count uint32
	d.try(function, d.physical, uintptr(unsafe.Pointer(&count)), 0)
	list := slices.Repeat([]matrixProperties[Rest]{{header: headerOf(sType)}}, int(count))
	d.try(function, d.physical, uintptr(unsafe.Pointer(&count)), uintptr(unsafe.Pointer(unsafe.SliceData(list))))
	return list
}

func (p *matrixProperties[Rest]) product(scope, saturates uint32) product {
	return product{
		m: int(p.m), n: int(p.n), k: int(p.k),
		a: p.a, b: p.b, c: p.c, result: p.result,
		scope:     spirv.Scope(scope),
		saturates: saturates != 0,
	}
}

// checkMatrices refuses a program whose cooperative matrices the device lacks. It says if the program has any that a
// subgroup holds, since each subgroup must then be full.
func (d *Device) checkMatrices(program *run.Program) (needsFullSubgroups bool, err error) {
	for _, s := range stagesOf(program) {
		matrices, products, err := matricesOf(s.Shader)
		if err != nil {
			return false, err
		}
		if len(matrices) == 0 {
			continue
		}
		if s.bit != stageCompute {
			return false, run.Unsupported("only a compute shader can be run with cooperative matrices")
		}
		size := program.WorkgroupSize
		offers := d.offers(size[0] * size[1] * size[2])
		if err := cmp.Or(d.takeError(), checkOffers(offers, matrices, products)); err != nil {
			return false, err
		}
		isOfSubgroup := func(t matrix) bool { return t.scope == spirv.ScopeSubgroup }
		needsFullSubgroups = slices.ContainsFunc(matrices, isOfSubgroup)
	}
	return needsFullSubgroups, nil
}

func checkOffers(offers []offer, matrices []matrix, products []product) error {
	for _, p := range products {
		if !slices.ContainsFunc(offers, func(o offer) bool { return o.takesProduct(p) }) {
			return run.Unsupported("the device lacks the cooperative product %v; as MxNxK, it has %s",
				p, describe(offers))
		}
	}
	for _, t := range matrices {
		if !slices.ContainsFunc(offers, func(o offer) bool { return o.takesMatrix(t) }) {
			return run.Unsupported(
				"the device lacks the cooperative matrix of %dx%d %v for this use; as MxNxK, it has %s",
				t.rows, t.columns, t.component, describe(offers))
		}
	}
	return nil
}

// describe lists the first few offers, which a driver prefers.
func describe(offers []offer) string {
	const most = 12
	var texts []string
	for _, o := range offers {
		if text := o.String(); !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	if len(texts) > most {
		texts = append(texts[:most], "and more")
	}
	return cmp.Or(strings.Join(texts, ", "), "none")
}
