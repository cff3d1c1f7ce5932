package cpu

// A batch of a fragment shader is the pixels of one tile that one triangle covers. Its inputs are interpolated by
// ordinary steps at the start of the program, so those that it does not use cost nothing.

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/run/cpu/texture"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// tileWidth is in pixels. A tile is as high as the program's lanes allow.
const tileWidth = 16

// pixelOf returns where in its tile a lane's pixel is. A block is two quads side by side.
func pixelOf(lane int) (x, y int) {
	const quadsInRow = tileWidth / 2
	quad := lane / 4
	return 2*(quad%quadsInRow) + lane&rightOfQuad, 2*(quad/quadsInRow) + lane&bottomOfQuad/2
}

// A sample is a point in each lane's pixel, with the weights that the triangle's second and third corners have there.
type sample struct {
	x, y                scalar
	linear, perspective [2]scalar
	inverseW            scalar
}

func (t *translator) floatParameter(f func(*machine) float32) scalar {
	return word(t.parameter(func(m *machine) uint32 { return math.Float32bits(f(m)) }))
}

func (t *translator) startFragment() {
	t.program.isFragment = true
	along := func(axis int) scalar {
		inTile := t.table(func(lane int) uint32 {
			x, y := pixelOf(lane)
			return math.Float32bits(float32([2]int{x, y}[axis]) + 0.5)
		})
		return t.sum(t.floatParameter(func(m *machine) float32 { return float32(m.batch.tile[axis]) }), word(inTile))
	}
	t.center = t.sampleAt(along(0), along(1))
}

func (t *translator) sampleAt(x, y scalar) *sample {
	s := &sample{x: x, y: y}
	for i := range s.linear {
		coefficient := func(j int) scalar {
			return t.floatParameter(func(m *machine) float32 { return m.batch.triangle.weights[i][j] })
		}
		s.linear[i] = t.sum(t.sum(t.product(coefficient(0), x), t.product(coefficient(1), y)), coefficient(2))
	}
	inverseW := t.atCorners(func(tri *triangle, corner int) float32 { return 1 / tri.corners[corner].position[3] })
	s.inverseW = t.blendCorners(inverseW, s.linear)
	for i, weight := range s.linear {
		s.perspective[i] = t.ratio(t.product(weight, inverseW[1+i]), s.inverseW)
	}
	return s
}

func (t *translator) atCorners(f func(tri *triangle, corner int) float32) value {
	return generate(3, func(corner int) scalar {
		return t.floatParameter(func(m *machine) float32 { return f(m.batch.triangle, corner) })
	})
}

func (t *translator) blendCorners(corners value, weights [2]scalar) scalar {
	return t.sum(corners[0], t.dot(weights[:], t.minus(corners[1:], value{corners[0], corners[0]})))
}

// interpolate returns the value of an input at a sample.
func (t *translator) interpolate(p port, at *sample) value {
	kind, width := t.KindOf(p.typ)
	return generate(t.count(p.typ), func(i int) scalar {
		if t.options.Covers {
			return t.coveringInput(kind, width, i, p.isFlat, at)
		}
		corners := generate(3, func(corner int) scalar {
			return word(t.parameter(func(m *machine) uint32 { return m.batch.triangle.corners[corner].slots[p.slot+i] }))
		})
		switch {
		case kind != ir.Float:
			return t.resize(corners[0], width, false)
		case p.isFlat:
			return t.convertFloat(corners[0], width)
		case p.isLinear:
			return t.convertFloat(t.blendCorners(corners, at.linear), width)
		}
		return t.convertFloat(t.blendCorners(corners, at.perspective), width)
	})
}

// coveringInput returns a component of (u, v, 0, 1), as [Options.Covers] describes.
func (t *translator) coveringInput(kind ir.Kind, width, component int, isFlat bool, at *sample) scalar {
	switch {
	case kind == ir.Float && component == 3:
		return t.float(width, 1)
	case kind != ir.Float || component == 2 || isFlat:
		return t.bits(width, 0)
	}
	size := t.floatParameter(func(m *machine) float32 { return float32(m.job.size[component]) })
	return t.convertFloat(t.ratio(value{at.x, at.y}[component], size), width)
}

// interpolateAt translates the instructions that interpolate an input anew. A pixel's only sample is at its centre.
func (t *translator) interpolateAt(op spirv.Op, args []ir.Value) value {
	p := t.pointer(args[0])
	if op == spirv.GLSLInterpolateAtOffset && t.center != nil && p.class == spirv.StorageClassInput {
		offset := t.value(args[1])
		x := t.sum(t.center.x, t.convertFloat(offset[0], 32))
		y := t.sum(t.center.y, t.convertFloat(offset[1], 32))
		p.variable = &variable{space: listSpace, list: t.input(p.variable, t.sampleAt(x, y))}
	}
	return t.load(p)
}

func (t *translator) fragmentBuiltIn(builtIn spirv.BuiltIn) value {
	at := t.center
	switch builtIn {
	case spirv.BuiltInFragCoord:
		depths := t.atCorners(func(tri *triangle, corner int) float32 {
			return tri.corners[corner].position[2] / tri.corners[corner].position[3]
		})
		return value{at.x, at.y, t.blendCorners(depths, at.linear), at.inverseW}
	case spirv.BuiltInFrontFacing:
		return value{{low: t.parameter(func(m *machine) uint32 { return bit(m.batch.triangle.isFrontFacing) })}}
	case spirv.BuiltInPrimitiveId:
		return value{word(t.parameter(func(m *machine) uint32 { return uint32(m.batch.triangle.index) }))}
	case spirv.BuiltInHelperInvocation:
		return value{{low: t.compute(runIsHelper)}}
	case spirv.BuiltInSampleMask:
		return value{word(t.kernel(spirv.OpBitwiseXor, t.compute(runIsHelper), t.constant(1)))}
	case spirv.BuiltInSamplePosition:
		return value{t.float(32, 0.5), t.float(32, 0.5)}
	}
	return nil
}

// finishFragment appends the step that writes the output at location 0 to the target.
func (t *translator) finishFragment() {
	const coverage = 4
	operands := value{t.uint(0), t.uint(0), t.uint(0), t.float(32, 1), coverage: t.uint(1)}
	t.outputs(func(p port, words value) {
		switch {
		case p.isBuiltIn && p.builtIn == spirv.BuiltInSampleMask:
			operands[coverage] = words[0]
		case !p.isBuiltIn && !p.isSecondSource && p.slot < 4:
			copy(operands[p.slot:], words)
		}
	})
	write := inTurn(func(m *machine, s *step, lane int) {
		x, y := pixelOf(lane)
		target := m.job.target
		offset, ok := target.Offset(texture.Position{X: uint32(m.batch.tile[0] + x), Y: uint32(m.batch.tile[1] + y)})
		if ok && m.operand(s, coverage, lane)&1 != 0 {
			var texel texture.Texel
			for i := range texel {
				texel[i] = m.operand(s, i, lane)
			}
			target.Write(offset, texel)
		}
	})
	t.add(effect, func(m *machine, s *step) {
		if m.job.target != nil {
			write(m, s)
		}
	}, nil, lows(operands)...)
}

// finishVertex appends the steps that keep the outputs of a vertex shader.
func (t *translator) finishVertex() {
	t.outputs(func(p port, words value) {
		if p.isBuiltIn && (p.builtIn != spirv.BuiltInPosition || len(words) != 4) {
			return
		}
		t.add(effect, inTurn(func(m *machine, s *step, lane int) {
			v := &m.job.vertices[int(m.batch.first)+lane]
			for i := range s.in {
				if p.isBuiltIn {
					v.position[i] = math.Float32frombits(m.operand(s, i, lane))
				} else {
					v.slots[p.slot+i] = m.operand(s, i, lane)
				}
			}
		}), nil, lows(words)...)
	})
}
