package cpu

import (
	"fmt"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

// A Problem is a kind of mistake that checks find.
type Problem string

// The problems.
const (
	OutOfRange       Problem = "out-of-range"
	UnwrittenRead    Problem = "unwritten-read"
	DataRace         Problem = "data-race"
	DivergentBarrier Problem = "divergent-barrier"
	NaN              Problem = "nan"
)

// A Finding is a mistake that an invocation has made.
type Finding struct {
	Problem Problem
	Command int // its index in a submission
	Event
	// Related is the other access of a race, or the use of what a wrong read has given.
	Related *Event
}

// An Event is something that an invocation does at an instruction.
type Event struct {
	Message string
	// Word is the index of the instruction in the module. The rest of its place is known if the module has lines.
	Word         int
	File         string
	Line, Column int
	// For a fragment shader, Global is the pixel and the other two are zero.
	Global, Workgroup, Local [3]uint32
}

// Findings is the error of a run in which checks have found something. It has one for each instruction and problem.
type Findings []Finding

// MaxFindings is how many one run reports.
const MaxFindings = 50

func (f Findings) Error() string {
	var lines []string
	for _, finding := range f {
		lines = append(lines, fmt.Sprintf("%s:%d: %s", finding.File, finding.Line, finding.Message))
	}
	return strings.Join(lines, "\n")
}

// event returns what an actor does at a site.
func (c *checker) event(who actor, site source.Pos, message string) Event {
	p := c.program
	e := Event{Message: message, Word: max(site.Offset(), 0) / 4}
	if mark := p.lines.MarkAt(site); mark.File != nil {
		e.File = mark.File.Name
		e.Line = mark.Line
		e.Column = mark.Column
	}
	switch {
	case p.isFragment:
		e.Global = [3]uint32{who.group % uint32(c.job.size[0]), who.group / uint32(c.job.size[0])}
	case c.job.vertices != nil:
		e.Global[0] = who.group
	default:
		e.Workgroup = c.job.groupID(uint64(who.group))
		e.Local = p.localID(int(who.lane))
		for axis, size := range p.size {
			e.Global[axis] = e.Workgroup[axis]*uint32(size) + e.Local[axis]
		}
	}
	return e
}
