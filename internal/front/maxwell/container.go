package maxwell

import (
	"bytes"
	"encoding/binary"

	rc "github.com/spindle-gpu/spindle/recompiler"
)

// A program is code, with what its file says about it.
type program struct {
	code       []byte // from its first scheduling word
	header     header // nil for a compute shader
	config     rc.Config
	belowLocal int // bytes of local memory at negative addresses
}

const (
	wordBytes = 8
	// maxCode is the most bytes of code, which is as far as a branch reaches.
	maxCode = 1 << 23

	fileHeaderBytes    = 24
	programHeaderBytes = 64
	headerBytes        = 80
)

// IsContainer reports whether a file has DKSH's magic number.
func IsContainer(file []byte) bool { return bytes.HasPrefix(file, []byte("DKSH")) }

// HasHeader reports whether a file starts as a shader program header does.
func HasHeader(file []byte) bool { return len(file) >= headerBytes && header(file).stage() != 0 }

// words is a part of a file.
type words []byte

func (w words) at(i int) uint32 { return binary.LittleEndian.Uint32(w[4*i:]) }

// size returns a word as a number that is not negative on any platform. No limit is as large as the most that it returns.
func (w words) size(i int) int { return int(min(w.at(i), 1<<29)) }

func (w words) part(what string, offset, size uint64) words {
	if offset+size > uint64(len(w)) {
		invalid("%s would end at byte %d, and there are only %d", what, offset+size, len(w))
	}
	return w[offset : offset+size]
}

// A container is a DKSH file.
type container struct{ programs, code words }

func openContainer(file words) container {
	h := file.part("the file's header", 0, fileHeaderBytes)
	if h.at(1) < fileHeaderBytes || h.at(5) == 0 {
		invalid("the file has a header of %d bytes and %d programs, and needs at least %d and 1", h.at(1), h.at(5), fileHeaderBytes)
	}
	control := file.part("the control section", 0, uint64(h.at(2)))
	return container{
		programs: control.part("the programs' headers in the control section", uint64(h.at(4)), programHeaderBytes*uint64(h.at(5))),
		code:     file.part("the code section", uint64(h.at(2)), uint64(h.at(3))),
	}
}

func (c container) count() int { return len(c.programs) / programHeaderBytes }

func (c container) stage(i int) rc.Stage {
	stages := [...]rc.Stage{rc.Vertex, rc.Fragment, rc.Geometry, rc.TessControl, rc.TessEval, rc.Compute}
	n := c.programs[i*programHeaderBytes:].size(0)
	if n >= len(stages) {
		invalid("program %d has the stage %d, and must have one from 0 to %d", i, n, len(stages)-1)
	}
	return stages[n]
}

func (c container) program(i int) (p program) {
	h := c.programs[i*programHeaderBytes:]
	stage := c.stage(i)
	constants := c.code.part("the constants in the code section", uint64(h.at(3)), uint64(h.at(4)))
	if len(constants) > maxBufferBytes {
		invalid("the constants have %d bytes, and a constant buffer holds %d", len(constants), maxBufferBytes)
	}
	code := c.code[len(c.code.part("what comes before the entry in the code section", 0, uint64(h.at(1)))):]
	if len(constants) > 0 && h.at(3) > h.at(1) {
		code = code[:h.at(3)-h.at(1)]
	}
	p = newProgram(code, stage)
	if len(constants) > 0 {
		p.config.Constants = make([]uint32, len(constants)/4)
		for i := range p.config.Constants {
			p.config.Constants[i] = constants.at(i)
		}
	}
	config := &p.config
	modes := h.at(6)
	switch stage {
	case rc.Compute:
		config.Workgroup = [3]int{h.size(6), h.size(7), h.size(8)}
		config.SharedBytes = h.size(9)
		config.LocalBytes = h.size(10) + h.size(11)
		p.belowLocal = h.size(11)
	case rc.Fragment:
		config.EarlyTests = modes>>8&0xff != 0
		config.PostDepthCoverage = modes>>16&0xff != 0
		config.PerSample = modes>>24 != 0
	case rc.TessEval:
		if modes&3 == 3 || modes>>4&3 == 3 {
			invalid("%#x is not a mode of tessellation", modes)
		}
		config.Tessellation = rc.Tessellation{
			Domain:  [...]rc.Topology{rc.Lines, rc.Triangles, rc.Quads}[modes&3],
			Spacing: [...]rc.Spacing{rc.EqualSpacing, rc.OddSpacing, rc.EvenSpacing}[modes>>4&3],
			Points:  modes>>8&3 == 0, Clockwise: modes>>8&3 == 3,
		}
	}
	return p
}

// open finds the program that is asked for. The stage is 0 if any will do.
func open(file []byte, stage rc.Stage, options *Options) program {
	if !IsContainer(file) {
		return openRaw(file, stage, options)
	}
	c := openContainer(file)
	found := 0
	for i := range c.count() {
		if stage == 0 || c.stage(i) == stage {
			found++
			if found-1 == options.Program {
				return c.program(i)
			}
		}
	}
	if stage != 0 {
		invalid("the file has no %v program %d, counting from 0", stage, options.Program)
	}
	invalid("the file has no program %d, counting from 0", options.Program)
	return program{}
}

func openRaw(file []byte, stage rc.Stage, options *Options) program {
	if stage == 0 && options.Workgroup != [3]int{} {
		stage = rc.Compute
	}
	p := newProgram(file, stage)
	p.config.Constants = options.Constants
	p.config.Tessellation = options.Tessellation
	if stage == rc.Compute {
		if options.Workgroup == [3]int{} {
			invalid("raw code does not say how large a workgroup is; give it as the option 'workgroup'")
		}
		p.config.Workgroup = options.Workgroup
		p.config.SharedBytes = options.SharedBytes
		p.config.LocalBytes = options.LocalBytes
	}
	return p
}

// newProgram reads the header that code starts with, unless it is a compute shader's.
func newProgram(code words, stage rc.Stage) (p program) {
	p.config.Stage = stage
	if stage != rc.Compute {
		p.header = header(code.part("the shader program header", 0, headerBytes))
		code = code[min(headerBytes, len(code)):]
		p.header.configure(&p)
	}
	if len(code) > maxCode {
		invalid("the code is larger than the limit of %d bytes", maxCode)
	}
	p.code = code
	return p
}

func (p *program) words() int { return len(p.code) / wordBytes }

func (p *program) wordAt(i int) uint64 { return binary.LittleEndian.Uint64(p.code[wordBytes*i:]) }

// A header is a shader program header.
type header []byte

// Where some of its fields start.
const (
	patchWords        = 56
	readAttributes    = 160
	interpolations    = 192
	writtenAttributes = 400
	fragmentDistances = 464
	colourTargets     = 576
	writesSampleMask  = 608
	writesDepth       = 609
)

func (h header) bits(at, n int) int { return int(words(h).at(at/32) >> (at % 32) & (1<<n - 1)) }

func (h header) has(bit int) bool { return h.bits(bit, 1) != 0 }

// stage returns 0 if the header has none, or not of its kind.
func (h header) stage() rc.Stage {
	stage := rc.Stage(h.bits(10, 4))
	if stage > rc.Fragment || h.bits(0, 5) != 1+oneIf(stage == rc.Fragment) {
		return 0
	}
	return stage
}

func (h header) configure(p *program) {
	c := &p.config
	stage := h.stage()
	switch {
	case stage == 0:
		invalid("this starts with neither DKSH's magic number nor a shader program header: it has %#08x", words(h).at(0))
	case c.Stage != 0 && c.Stage != stage:
		invalid("the shader program header is that of a %v shader, not of a %v shader", stage, c.Stage)
	}
	c.Stage = stage
	p.belowLocal = h.bits(64, 24)
	c.LocalBytes = h.bits(32, 24) + p.belowLocal
	switch stage {
	case rc.TessControl:
		c.OutputVertices = h.bits(88, 8)
	case rc.Geometry:
		c.Invocations = h.bits(88, 8)
		c.OutputVertices = max(h.bits(128, 12), 1)
		c.OutputTopology = [16]rc.Topology{1: rc.Points, 6: rc.Lines, 7: rc.Triangles}[h.bits(120, 4)]
		if c.OutputTopology == "" {
			invalid("the geometry shader's output topology is %d, and must be 1, 6 or 7", h.bits(120, 4))
		}
	case rc.Fragment:
		for i := range c.Interpolation {
			c.Interpolation[i] = [...]rc.Interpolation{1: rc.Flat, 2: rc.Perspective, 3: rc.Linear}[h.bits(interpolations+2*i, 2)]
		}
	}
}

func oneIf(cond bool) int {
	if cond {
		return 1
	}
	return 0
}
