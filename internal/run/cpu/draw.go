package cpu

// The rasterizer snaps the corners of a triangle to a fine grid, and tests the centre of each pixel against the three
// edges in exact integers. A centre that lies on an edge belongs to the triangle if that is a top or a left edge, so
// two triangles never share a pixel. Goroutines take a tile each, and draw its triangles in order.

import (
	"context"
	"math"
	"slices"

	"github.com/spindle-gpu/spindle/internal/run"
	"github.com/spindle-gpu/spindle/internal/run/cpu/texture"
)

// A Draw says what a fragment shader is run for.
type Draw struct {
	// Vertex gives that many Vertices, which are a list of triangles. It is nil if the fragment shader has the option
	// Covers.
	Vertex   *Program
	Vertices int

	Width, Height int
	// Target gets the output at location 0, unless it is nil.
	Target *texture.Image
}

// subpixels is how many steps of the grid a pixel has on each axis.
const subpixels = 256

// A vertex is what a vertex shader has given.
type vertex struct {
	position  [4]float32
	slots     [4 * Locations]uint32
	isOutside bool // whether a clip or a cull distance is negative
}

// An edge is a function a·x + b·y + c of a point on the grid, which is positive on the inner side.
type edge struct{ a, b, c int64 }

type triangle struct {
	corners       []vertex
	index         int
	isFrontFacing bool
	edges         [3]edge       // opposite each corner
	points        [3][2]float32 // the corners, in pixels from the centre of the first one
}

func (v *vertex) inverseW() float32 { return 1 / v.position[3] }

// A plane is a linear function of a point on the screen.
type plane struct{ origin, dx, dy float32 }

// at works in 64 bits, in which the products are exact, and rounds after each sum.
func (p plane) at(x, y float32) float32 {
	partial := float32(float64(p.dx)*float64(x) + float64(p.origin))
	return float32(float64(p.dy)*float64(y) + float64(partial))
}

// plane returns the one through the values that a function gives at the corners, by Cramer's rule.
func (tri *triangle) plane(atCorner func(*vertex) float32) (p plane) {
	var x, y, rise [3]float32 // from the first corner
	start := atCorner(&tri.corners[0])
	for i, point := range tri.points {
		x[i] = point[0] - tri.points[0][0]
		y[i] = point[1] - tri.points[0][1]
		rise[i] = atCorner(&tri.corners[i]) - start
	}
	scale := 1 / (float32(x[1]*y[2]) - float32(x[2]*y[1]))
	p.dx = float32(rise[1]*(y[2]*scale)) - float32(rise[2]*(y[1]*scale))
	p.dy = float32(rise[2]*(x[1]*scale)) - float32(rise[1]*(x[2]*scale))
	p.origin = start - (float32(p.dx*tri.points[0][0]) + float32(p.dy*tri.points[0][1]))
	return p
}

// Draw runs a fragment shader. If checks find anything, the error is [Findings].
func (p *Program) Draw(ctx context.Context, resources Resources, draw Draw) error {
	j := p.newJob(ctx, resources)
	j.size = [2]int{draw.Width, draw.Height}
	j.target = draw.Target
	vertices := []vertex{
		{position: [4]float32{-1, -1, 0, 1}}, {position: [4]float32{3, -1, 0, 1}}, {position: [4]float32{-1, 3, 0, 1}},
	}
	if draw.Vertex != nil {
		vertices = make([]vertex, draw.Vertices-draw.Vertices%3)
		if err := draw.Vertex.shadeVertices(ctx, resources, vertices); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(vertices, needsClipping) {
		return run.Unsupported("%s cannot clip triangles by their depth, or by a clip or cull distance", Name)
	}
	var triangles []*triangle
	for i := range len(vertices) / 3 {
		if tri := newTriangle(vertices[3*i:][:3], j.size); tri != nil {
			tri.index = i
			triangles = append(triangles, tri)
		}
	}

	tileHeight := p.lanes / tileWidth
	columns := (draw.Width + tileWidth - 1) / tileWidth
	rows := (draw.Height + tileHeight - 1) / tileHeight
	return p.runBatches(j, uint64(columns*rows), func(m *machine, i uint64) {
		m.batch.tile = [2]int{int(i) % columns * tileWidth, int(i) / columns * tileHeight}
		for _, tri := range triangles {
			m.batch.triangle = tri
			m.rasterize()
			if !m.active.isEmpty() && m.err == nil {
				m.run()
			}
		}
	})
}

func (p *Program) shadeVertices(ctx context.Context, resources Resources, vertices []vertex) error {
	j := p.newJob(ctx, resources)
	j.vertices = vertices
	return p.runBatches(j, uint64((len(vertices)+p.lanes-1)/p.lanes), func(m *machine, i uint64) {
		m.batch.first = i * uint64(p.lanes)
		m.active.addRange(0, min(p.lanes, len(vertices)-int(m.batch.first)))
		m.active.listBlocks()
		m.run()
	})
}

func needsClipping(v vertex) bool {
	z := v.position[2]
	w := v.position[3]
	isWithinDepth := w > 0 && z >= 0 && z <= w
	return v.isOutside || !isWithinDepth
}

// newTriangle returns nil for one without any area.
func newTriangle(corners []vertex, size [2]int) *triangle {
	tri := &triangle{corners: corners}
	var points [3][2]int64
	for i, corner := range corners {
		for axis, length := range size {
			const farthest = 1 << 29 // Products of such coordinates fit.
			place := (float64(corner.position[axis]/corner.position[3]) + 1) * float64(length) * subpixels / 2
			if math.IsNaN(place) {
				return nil
			}
			points[i][axis] = int64(math.RoundToEven(min(max(place, -farthest), farthest)))
			tri.points[i][axis] = float32(points[i][axis]-subpixels/2) / subpixels
		}
	}
	var area int64 // twice the area, which is negative if the corners go counterclockwise on the screen
	for i := range tri.edges {
		from := points[(i+1)%3]
		to := points[(i+2)%3]
		tri.edges[i] = edge{a: from[1] - to[1], b: to[0] - from[0], c: from[0]*to[1] - to[0]*from[1]}
		area += tri.edges[i].c
	}
	if area == 0 {
		return nil
	}
	tri.isFrontFacing = area < 0
	for i, e := range tri.edges {
		if area < 0 {
			e = edge{-e.a, -e.b, -e.c}
		}
		if e.a > 0 || e.a == 0 && e.b > 0 {
			e.c++
		}
		tri.edges[i] = e
	}
	return tri
}

func (tri *triangle) covers(x, y int) bool {
	for _, e := range &tri.edges {
		if e.a*(int64(x)*subpixels+subpixels/2)+e.b*(int64(y)*subpixels+subpixels/2)+e.c <= 0 {
			return false
		}
	}
	return true
}

// rasterize makes active the quads of the tile in which the triangle covers a pixel. Their other pixels are helpers.
func (m *machine) rasterize() {
	left := m.batch.tile[0]
	top := m.batch.tile[1]
	isCovered := func(x, y int) bool {
		return left+x < m.job.size[0] && top+y < m.job.size[1] && m.batch.triangle.covers(left+x, top+y)
	}
	const right = tileWidth - 1
	bottom := m.program.lanes/tileWidth - 1
	isWhole := isCovered(0, 0) && isCovered(right, 0) && isCovered(0, bottom) && isCovered(right, bottom)
	for first := 0; first < m.program.lanes; first += blockSize {
		covered := uint8(wholeBlock)
		for i := 0; i < blockSize && !isWhole; i++ {
			covered &^= uint8(bit(!isCovered(pixelOf(first+i)))) << i
		}
		m.active.add(first, quadsOf(covered))
		m.helpers[first/blockSize] = ^covered
	}
}
