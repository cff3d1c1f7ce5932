package texture

// A direction chooses the face of a cube that it points at, and a point on that face. A filter that reaches past the
// edge of the face goes on in the neighbouring one.

import "math"

const faces = 6

// A signedAxis is x, y or z, or the opposite of one.
type signedAxis struct {
	axis int
	sign float32
}

func (a signedAxis) of(v [3]float32) float32 { return a.sign * v[a.axis] }

// faceAxes has, for each face, the directions of its two coordinates and the direction in which it lies.
var faceAxes = [faces][3]signedAxis{
	{{2, -1}, {1, -1}, {0, 1}},
	{{2, 1}, {1, -1}, {0, -1}},
	{{0, 1}, {2, 1}, {1, 1}},
	{{0, 1}, {2, -1}, {1, -1}},
	{{0, 1}, {1, -1}, {2, 1}},
	{{0, -1}, {1, -1}, {2, -1}},
}

// faceOf returns the face of a direction's longest component. In a tie z wins over y, and y over x.
func faceOf(direction [3]float32) int {
	major := 2
	for axis := 1; axis >= 0; axis-- {
		if math.Abs(float64(direction[axis])) > math.Abs(float64(direction[major])) {
			major = axis
		}
	}
	if direction[major] < 0 {
		return 2*major + 1
	}
	return 2 * major
}

// project returns where a direction meets a face, from 0 to 1.
func project(face int, direction [3]float32) (point [3]float32) {
	axes := &faceAxes[face]
	for i := range 2 {
		point[i] = (axes[i].of(direction)/axes[2].of(direction) + 1) / 2
	}
	return point
}

// projectGradient returns the gradient of a direction's projection, by the quotient rule.
func projectGradient(direction, gradient [3]float32) (projected [3]float32) {
	axes := &faceAxes[faceOf(direction)]
	distance := axes[2].of(direction)
	for i := range 2 {
		change := float32(axes[i].of(gradient)*distance) - float32(axes[i].of(direction)*axes[2].of(gradient))
		projected[i] = change / (2 * distance * distance)
	}
	return projected
}

// cubeTexel returns a texel of the footprint's face, or one that lies just past its edge. Past a corner there is none,
// and the mean of the three that meet there stands in.
func (f *footprint) cubeTexel(l *level, x, y int) Texel {
	size := l.size[0]
	insideX := Clamp.apply(x, size)
	insideY := Clamp.apply(y, size)
	switch {
	case x == insideX && y == insideY:
		return f.read(f.image.offset(l, f.layer+f.face, x, y, 0))
	case x == insideX || y == insideY:
		face, x, y := neighbour(f.face, x, y, size)
		return f.read(f.image.offset(l, f.layer+face, x, y, 0))
	case f.image.IsInteger():
		return f.cubeTexel(l, x, insideY)
	}
	var sum [4]float32
	addTexel(&sum, f.cubeTexel(l, insideX, insideY), 1.0/3)
	addTexel(&sum, f.cubeTexel(l, x, insideY), 1.0/3)
	addTexel(&sum, f.cubeTexel(l, insideX, y), 1.0/3)
	return texelOf(sum)
}

// neighbour returns the texel of another face that lies next to one past an edge. It takes the direction of that
// texel's centre, as if the face went on, and finds where that meets the cube.
func neighbour(face, x, y, size int) (otherFace, otherX, otherY int) {
	var direction [3]float32
	for i, length := range [3]int{2*x + 1 - size, 2*y + 1 - size, size} {
		direction[faceAxes[face][i].axis] = faceAxes[face][i].sign * float32(length)
	}
	otherFace = faceOf(direction)
	point := project(otherFace, direction)
	otherX, _ = split(point[0] * float32(size))
	otherY, _ = split(point[1] * float32(size))
	return otherFace, Clamp.apply(otherX, size), Clamp.apply(otherY, size)
}
