package maxwell

import (
	"bytes"
	"encoding/binary"

	rc "github.com/spindle-gpu/spindle/recompiler"
)

// This file finds a program's code, and what it declares about itself. A DKSH file has a control section, with the
// file's header and a header for each program, and then a code section. The code of every stage but compute starts with
// the hardware's shader program header, which is all that raw code has. Every offset and size is checked before use.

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

// size returns a word as a number that is not negative on any platform. No limit is as large as the most that it
// returns.
func (w words) size(i int) int { return int(min(w.at(i), 1<<29)) }

// part returns some bytes, or ends with an error that says what does not fit.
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
	count := h.at(fileProgramCount)
	if h.at(fileHeaderSize) < fileHeaderBytes || count == 0 {
		invalid("the file has a header of %d bytes and %d programs, and needs at least %d and 1",
			h.at(fileHeaderSize), count, fileHeaderBytes)
	}
	controlSize := uint64(h.at(fileControlSize))
	control := file.part("the control section", 0, controlSize)
	programs := control.part("the programs' headers in the control section",
		uint64(h.at(fileProgramsOffset)), programHeaderBytes*uint64(count))
	code := file.part("the code section", controlSize, uint64(h.at(fileCodeSize)))
	return container{programs: programs, code: code}
}

func (c container) count() int { return len(c.programs) / programHeaderBytes }

func (c container) stage(i int) rc.Stage {
	stages := [...]rc.Stage{rc.Vertex, rc.Fragment, rc.Geometry, rc.TessControl, rc.TessEval, rc.Compute}
	n := c.programs[i*programHeaderBytes:].size(programStage)
	if n >= len(stages) {
		invalid("program %d has the stage %d, and must have one from 0 to %d", i, n, len(stages)-1)
	}
	return stages[n]
}

// program reads the program with an index. Its code ends where its constants start, if they follow it.
func (c container) program(i int) program {
	h := c.programs[i*programHeaderBytes:]
	stage := c.stage(i)
	entry := h.at(programEntry)
	constantsAt := h.at(programConstantsOffset)
	constantsSize := h.at(programConstantsSize)
	constants := c.code.part("the constants in the code section", uint64(constantsAt), uint64(constantsSize))
	if len(constants) > maxBufferBytes {
		invalid("the constants have %d bytes, and a constant buffer holds %d", len(constants), maxBufferBytes)
	}
	before := c.code.part("what comes before the entry in the code section", 0, uint64(entry))
	code := c.code[len(before):]
	if len(constants) > 0 && constantsAt > entry {
		code = code[:constantsAt-entry]
	}
	p := newProgram(code, stage)
	if len(constants) > 0 {
		p.config.Constants = make([]uint32, len(constants)/4)
		for i := range p.config.Constants {
			p.config.Constants[i] = constants.at(i)
		}
	}
	p.readModes(h)
	return p
}

// readModes reads the part of a program's header in a DKSH file that depends on the stage.
func (p *program) readModes(h words) {
	config := &p.config
	modes := h.at(programModes)
	switch config.Stage {
	case rc.Compute:
		for i := range config.Workgroup {
			config.Workgroup[i] = h.size(computeWorkgroup + i)
		}
		config.SharedBytes = h.size(computeShared)
		p.belowLocal = h.size(computeLocalBelow)
		config.LocalBytes = h.size(computeLocalAbove) + p.belowLocal
	case rc.Fragment: // Each mode is a byte.
		config.EarlyTests = modes>>8&0xff != 0
		config.PostDepthCoverage = modes>>16&0xff != 0
		config.PerSample = modes>>24 != 0
	case rc.TessEval:
		config.Tessellation = tessellationOf(modes)
	}
}

func tessellationOf(modes uint32) rc.Tessellation {
	const points, clockwise = 0, 3
	domains := [...]rc.Topology{rc.Lines, rc.Triangles, rc.Quads}
	spacings := [...]rc.Spacing{rc.EqualSpacing, rc.OddSpacing, rc.EvenSpacing}
	domain := int(modes & 3)
	spacing := int(modes >> 4 & 3)
	output := modes >> 8 & 3
	if domain >= len(domains) || spacing >= len(spacings) {
		invalid("%#x is not a mode of tessellation", modes)
	}
	return rc.Tessellation{
		Domain:    domains[domain],
		Spacing:   spacings[spacing],
		Points:    output == points,
		Clockwise: output == clockwise,
	}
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

// openRaw takes code without a container. The options say what a DKSH file would.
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

// words returns the length of the code, in words of 64 bits.
func (p *program) words() int { return len(p.code) / wordBytes }

func (p *program) wordAt(i int) uint64 { return binary.LittleEndian.Uint64(p.code[wordBytes*i:]) }

// A header is a shader program header.
type header []byte

// The bits at which the fields of a shader program header start.
const (
	headerKind          = 0 // 2 for a fragment shader, and 1 for the rest
	headerStage         = 10
	localAbove          = 32
	patchWords          = 56
	localBelow          = 64
	threadsPerPrimitive = 88
	outputTopology      = 120
	maxOutputVertices   = 128
	readAttributes      = 160
	interpolations      = 192
	writtenAttributes   = 400
	fragmentDistances   = 464
	colourTargets       = 576
	writesSampleMask    = 608
	writesDepth         = 609
)

func (h header) bits(at, n int) int { return int(words(h).at(at/32) >> (at % 32) & (1<<n - 1)) }

func (h header) has(bit int) bool { return h.bits(bit, 1) != 0 }

// stage returns 0 if the header has none, or not of its kind.
func (h header) stage() rc.Stage {
	stage := rc.Stage(h.bits(headerStage, 4))
	if stage > rc.Fragment || h.bits(headerKind, 5) != 1+oneIf(stage == rc.Fragment) {
		return 0
	}
	return stage
}

// configure sets what the header says of a program.
func (h header) configure(p *program) {
	c := &p.config
	stage := h.stage()
	switch {
	case stage == 0:
		invalid("this starts with neither DKSH's magic number nor a shader program header: it has %#08x",
			words(h).at(0))
	case c.Stage != 0 && c.Stage != stage:
		invalid("the shader program header is that of a %v shader, not of a %v shader", stage, c.Stage)
	}
	c.Stage = stage
	p.belowLocal = h.bits(localBelow, 24)
	c.LocalBytes = h.bits(localAbove, 24) + p.belowLocal
	switch stage {
	case rc.TessControl:
		c.OutputVertices = h.bits(threadsPerPrimitive, 8)
	case rc.Geometry:
		c.Invocations = h.bits(threadsPerPrimitive, 8)
		c.OutputVertices = max(h.bits(maxOutputVertices, 12), 1)
		c.OutputTopology = [16]rc.Topology{1: rc.Points, 6: rc.Lines, 7: rc.Triangles}[h.bits(outputTopology, 4)]
		if c.OutputTopology == "" {
			invalid("the geometry shader's output topology is %d, and must be 1, 6 or 7", h.bits(outputTopology, 4))
		}
	case rc.Fragment:
		kinds := [...]rc.Interpolation{1: rc.Flat, 2: rc.Perspective, 3: rc.Linear}
		for i := range c.Interpolation {
			c.Interpolation[i] = kinds[h.bits(interpolations+2*i, 2)]
		}
	}
}

func oneIf(cond bool) int {
	if cond {
		return 1
	}
	return 0
}

// The words of a DKSH file's header, after its magic number.
const (
	fileHeaderSize = 1 + iota
	fileControlSize
	fileCodeSize
	fileProgramsOffset
	fileProgramCount
)

// The words of a program's header in a DKSH file. Those from programModes on depend on the stage.
const (
	programStage           = 0
	programEntry           = 1
	programConstantsOffset = 3
	programConstantsSize   = 4
	programModes           = 6

	computeWorkgroup  = 6 // three words
	computeShared     = 9
	computeLocalAbove = 10
	computeLocalBelow = 11
)
