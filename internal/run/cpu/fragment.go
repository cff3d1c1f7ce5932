package cpu

// A batch of a fragment shader is the pixels of one tile that one triangle covers. Its inputs are interpolated by
// ordinary steps at the start of the program, so those that it does not use cost nothing.

import (
	"math"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// tileWidth is in pixels. A tile is as high as the program's lanes allow.
const tileWidth = 16

// pixelOf returns where in its tile a lane's pixel is. Four quads make a square, and the squares go row by row.
func pixelOf(lane int) (x, y int) {
	const squaresInRow = tileWidth / 4
	square := lane / 16
	x = square%squaresInRow*4 + lane>>1&2 + lane&1
	y = square/squaresInRow*4 + lane>>2&2 + lane>>1&1
	return x, y
}

// A sample is a point in each lane's pixel.
type sample struct {
	x, y scalar // from the centre of the first pixel
	w    scalar
}

func (t *translator) floatParameter(f func(*machine) float32) scalar {
	return word(t.parameter(func(m *machine) uint32 { return math.Float32bits(f(m)) }))
}

func (t *translator) startFragment() {
	t.program.isFragment = true
	along := func(axis int) scalar {
		inTile := t.table(func(lane int) uint32 {
			x, y := pixelOf(lane)
			return math.Float32bits(float32([2]int{x, y}[axis]))
		})
		return t.sum(t.floatParameter(func(m *machine) float32 { return float32(m.batch.tile[axis]) }), word(inTile))
	}
	t.center = t.sampleAt(along(0), along(1))
}

func (t *translator) sampleAt(x, y scalar) *sample {
	s := &sample{x: x, y: y}
	s.w = t.ratio(t.float(32, 1), t.onPlane(s, (*vertex).inverseW))
	return s
}

// onPlane appends a step that interpolates linearly on the screen between the values at the triangle's corners.
func (t *translator) onPlane(at *sample, atCorner func(*vertex) float32) scalar {
	return word(t.compute(func(m *machine, s *step) {
		x := m.registers[s.in[0]]
		y := m.registers[s.in[1]]
		p := m.batch.triangle.plane(atCorner)
		if p.dx == 0 && p.dy == 0 {
			m.registers[s.out[0]].fill(math.Float32bits(p.origin))
			return
		}
		result, blocks := m.result(s.out[0], varying)
		for _, first := range blocks {
			r := result.floats(first)
			for i := range r {
				r[i] = p.at(x.float(first+i), y.float(first+i))
			}
		}
	}, at.x.low, at.y.low))
}

// interpolate returns the value of an input at a sample.
func (t *translator) interpolate(p port, at *sample) value {
	kind, width := t.KindOf(p.typ)
	return generate(t.count(p.typ), func(i int) scalar {
		if t.options.Covers {
			return t.coveringInput(kind, width, i, p.isFlat, at)
		}
		number := func(v *vertex) float32 { return math.Float32frombits(v.slots[p.slot+i]) }
		switch {
		case kind != ir.Float || p.isFlat:
			first := word(t.parameter(func(m *machine) uint32 { return m.batch.triangle.corners[0].slots[p.slot+i] }))
			if kind != ir.Float {
				return t.resize(first, width, false)
			}
			return t.convertFloat(first, width)
		case p.isLinear:
			return t.convertFloat(t.onPlane(at, number), width)
		}
		// In perspective, what changes linearly on the screen is the value over w.
		overW := t.onPlane(at, func(v *vertex) float32 { return number(v) * v.inverseW() })
		return t.convertFloat(t.product(overW, at.w), width)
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
	return t.convertFloat(t.ratio(t.pixelCoordinate(at, component), size), width)
}

// pixelCoordinate returns the x or the y of a sample, from the corner of the target.
func (t *translator) pixelCoordinate(at *sample, axis int) scalar {
	return t.sum(value{at.x, at.y}[axis], t.float(32, 0.5))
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
		depth := t.onPlane(at, func(v *vertex) float32 { return v.position[2] * v.inverseW() })
		return value{t.pixelCoordinate(at, 0), t.pixelCoordinate(at, 1), depth, t.onPlane(at, (*vertex).inverseW)}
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
	t.add(effect, writeTarget, nil, lows(operands)...)
}

// writeTarget is the function of a step whose operands are four channels and the mask of samples.
func writeTarget(m *machine, s *step) {
	target := m.job.target
	if target == nil {
		return
	}
	channels := m.channels(s.in)
	coverage := m.registers[s.in[len(channels)]]
	for _, first := range m.active.blocks {
		for lanes := m.acting(first); lanes != 0; lanes &= lanes - 1 {
			lane := first + lowest(lanes)
			x, y := pixelOf(lane)
			offset, ok := target.FlatOffset(uint32(m.batch.tile[0]+x), uint32(m.batch.tile[1]+y))
			if ok && coverage.at(lane)&1 != 0 {
				target.Write(offset, channels.at(lane))
			}
		}
	}
}

// noteDistances is the function of a step whose operands are a vertex's clip or cull distances.
func noteDistances(m *machine, s *step, lane int) {
	v := &m.job.vertices[int(m.batch.first)+lane]
	for i := range s.in {
		v.isOutside = v.isOutside || math.Float32frombits(m.operand(s, i, lane)) < 0
	}
}

// finishVertex appends the steps that keep the outputs of a vertex shader.
func (t *translator) finishVertex() {
	t.outputs(func(p port, words value) {
		if p.isBuiltIn && (p.builtIn == spirv.BuiltInClipDistance || p.builtIn == spirv.BuiltInCullDistance) {
			t.add(effect, inTurn(noteDistances), nil, lows(words)...)
		}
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
