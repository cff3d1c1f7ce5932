// Package layout has the rules by which data lies in a buffer: std140, std430 and scalar packing, as the section
// "Offset and Stride Assignment" of Vulkan's specification gives them. It knows no language's types. A front end walks
// its own, and asks here for the size and the alignment of each level, from the scalars up.
//
// The rules differ in how much they pad. These are the offsets of the members of one structure:
//
//	                std140  std430  scalar
//	float a[2]           0       0       0
//	vec3  b             32      16       8
//	float c             44      28      20
//
// A matrix lies as an array of its columns, or of its rows if it is row-major.
package layout

// A Packing is a set of rules. The zero Packing stands for none.
type Packing uint8

// The packings.
const (
	Std140 Packing = iota + 1 // as Std430, but arrays and structures are aligned to 16 bytes
	Std430                    // a vector is aligned to its size, and one of three as one of four
	Scalar                    // everything is aligned to its scalars, and has no padding at its end
)

// An Extent is the room that a type takes, in bytes.
type Extent struct {
	Size, Align uint64
}

// RoundUp returns the least multiple of align that is at least n.
func RoundUp(n, align uint64) uint64 { return (n + align - 1) / align * align }

// Vector returns the extent of n scalars, each of so many bytes. With n = 1 that is the scalar's own.
func (p Packing) Vector(bytes, n uint64) Extent {
	extent := Extent{Size: bytes * n, Align: bytes}
	if p != Scalar && n > 1 {
		extent.Align = bytes * min(RoundUp(n, 2), 4)
	}
	return extent
}

// Array returns the extent of n elements, and the distance from one to the next.
func (p Packing) Array(element Extent, n uint64) (extent Extent, stride uint64) {
	extent.Align = p.aggregateAlign(element.Align)
	stride = RoundUp(element.Size, extent.Align)
	extent.Size = stride * n
	if p == Scalar && n > 0 {
		extent.Size -= stride - element.Size
	}
	return extent, stride
}

// Struct returns the extent of a structure, given where its last member ends and the greatest alignment among them.
func (p Packing) Struct(end, align uint64) Extent {
	extent := Extent{Size: end, Align: p.aggregateAlign(align)}
	if p != Scalar {
		extent.Size = RoundUp(end, extent.Align)
	}
	return extent
}

// aggregateAlign returns the alignment of an array or a structure whose parts have that one.
func (p Packing) aggregateAlign(align uint64) uint64 {
	if p == Std140 {
		return RoundUp(align, 16)
	}
	return align
}
