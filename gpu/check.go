package gpu

// This file has what the CPU device finds with [CPUOptions.Check].

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/run/cpu"
)

// A CheckError is the error of a run in which checks have found mistakes. The step that has them has run to its end,
// and later steps have not. Nothing has been copied back to Go's memory.
type CheckError struct {
	// Findings has the first of each problem at each instruction, in the order in which they came about.
	Findings []Finding
}

// A Problem is a kind of mistake.
type Problem string

// The problems.
const (
	OutOfRange       Problem = "out-of-range"      // of a write, or of a read whose value is then used
	UnwrittenRead    Problem = "unwritten-read"    // of a variable or of workgroup memory, whose value is then used
	DataRace         Problem = "data-race"         // between two invocations
	DivergentBarrier Problem = "divergent-barrier" // which not all of a workgroup reach
	NaN              Problem = "nan"               // with [CPUOptions.CheckNaN]
)

// A Finding is one mistake.
type Finding struct {
	Problem Problem
	Event
	// Related is the other access of a race, or the use of what a wrong read has given. Otherwise it is nil.
	Related *Event
}

// An Event is something that one invocation does at one instruction.
type Event struct {
	// Message has the values, such as the index and the length.
	Message    string
	Invocation Invocation
	// Location has a line if the module was compiled with Debug, and the whole expression if with SourceMap.
	Location spindle.Location
	// Word is the index of the instruction in [spindle.Module.Words].
	Word int
}

// An Invocation is one run of a shader. For a fragment shader, Global is the pixel and the rest is zero.
type Invocation struct {
	Stage                    spindle.Stage
	Global, Workgroup, Local [3]int
}

func (i Invocation) String() string {
	if i.Stage == spindle.Fragment {
		return fmt.Sprintf("pixel (%d, %d)", i.Global[0], i.Global[1])
	}
	triple := func(id [3]int) string { return fmt.Sprintf("(%d, %d, %d)", id[0], id[1], id[2]) }
	return fmt.Sprintf("invocation %s of workgroup %s", triple(i.Local), triple(i.Workgroup))
}

// Error returns a line for each finding and for each related event.
func (e *CheckError) Error() string {
	var lines []string
	for _, d := range e.Diagnostics() {
		lines = append(lines, d.String())
		for _, note := range d.Notes {
			related := spindle.Diagnostic{Location: note.Location, Severity: "note", Message: note.Message}
			lines = append(lines, related.String())
		}
	}
	return strings.Join(lines, "\n")
}

// Diagnostics returns the findings in the form of the compiler's errors.
func (e *CheckError) Diagnostics() []spindle.Diagnostic {
	var list []spindle.Diagnostic
	for _, f := range e.Findings {
		d := spindle.Diagnostic{Location: f.Location, Severity: spindle.SeverityError, Message: f.sentence()}
		d.Notes = []spindle.Note{}
		if f.Related != nil {
			d.Notes = append(d.Notes, spindle.Note{Location: f.Related.Location, Message: f.Related.sentence()})
		}
		list = append(list, d)
	}
	return list
}

func (e *Event) sentence() string {
	text := fmt.Sprintf("%v: %s", e.Invocation, e.Message)
	if e.Location.Line == 0 {
		return fmt.Sprintf("word %d: %s", e.Word, text)
	}
	return text
}

// withFindings turns the error of a submission into a [*CheckError], if it is the findings of one of its steps.
func withFindings(err error, steps []Step) error {
	findings, ok := errors.AsType[cpu.Findings](err)
	if !ok {
		return err
	}
	checked := new(CheckError)
	for _, f := range findings {
		p := steps[f.Command].pipeline
		finding := Finding{Problem: Problem(f.Problem), Event: p.event(&f.Event)}
		if f.Related != nil {
			finding.Related = new(p.event(f.Related))
		}
		checked.Findings = append(checked.Findings, finding)
	}
	return checked
}

func (p *Pipeline) event(e *cpu.Event) Event {
	ints := func(id [3]uint32) [3]int { return [3]int{int(id[0]), int(id[1]), int(id[2])} }
	event := Event{
		Message:    e.Message,
		Invocation: Invocation{p.entry.Stage, ints(e.Global), ints(e.Workgroup), ints(e.Local)},
		Location:   spindle.Location{File: e.File, Line: e.Line, Column: e.Column},
		Word:       e.Word,
	}
	event.Location.EndLine = e.Line
	event.Location.EndColumn = e.Column
	// A draw may run a module that has been given more channels, and whose words have therefore moved.
	fragment := p.program.Fragment.Module
	sources := p.module.SourceMap()
	if sources == nil || fragment != nil && len(fragment) != len(p.module.Words()) {
		return event
	}
	if inst, ok := sources.At(e.Word); ok && (e.Line == 0 || e.Line == inst.Line) {
		event.Location = sources.Locate(inst.Source)
	}
	return event
}
