// Package dxbc translates the bytecode of shader models 4.0 to 5.1 into IR, and lists it.
//
// Its control flow is structured already, so SSA is built on the way through, with no variables. A register's
// component is a d3d.Lane, which has the type of the instruction that made it; flow.go says how those meet.
package dxbc

import (
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/ir"
)

// The limits. The first is Direct3D's.
const (
	maxTemps          = 4096
	maxPhaseInstances = 128
	maxTokens         = 1 << 22
	maxTranslated     = 1 << 22 // instructions, counting each instance of a hull shader's phase
)

// A Frontend holds the storage that one shader after another is translated in. The zero Frontend is ready.
type Frontend struct{ t translator }

type translator struct {
	*d3d.Shader
	program
	flow

	resources map[resourceKey]*d3d.Resource
	temps     []d3d.Lanes
	arrays    map[uint32]*array // x#
	spilled   *array            // r#, in a program that has subroutines
	constants *instruction      // the immediate constant buffer's declaration
	icb       [2]ir.Value       // its variable, of floats and of integers
	indexed   [3]uint32         // by signature, the registers that may be indexed

	labels      map[uint32]int // where each is in code
	subroutines []subroutine
	phase       opcode
	instance    uint32
	translated  int
	precise     bool // whether every instruction is
}

type resourceKey struct {
	file file
	id   uint32
}

type subroutine struct {
	start int
	fn    *ir.Func
}

// Translate adds a container's shader to the module that s has been reset to.
func (f *Frontend) Translate(s *d3d.Shader, c *d3d.Container) {
	t := &f.t
	if t.resources == nil {
		t.resources = map[resourceKey]*d3d.Resource{}
		t.arrays = map[uint32]*array{}
		t.labels = map[uint32]int{}
	}
	clear(t.resources)
	clear(t.labels)
	t.Shader = s
	t.temps = t.temps[:0]
	t.constants = nil
	t.icb = [2]ir.Value{}
	t.translated = 0
	t.phase = 0
	t.decode(c.Program)
	t.Site = c.Program.Site
	t.precise = t.major >= 5
	t.BeginSole(t.stage)
	t.Inputs.Read(c.Inputs)
	t.Outputs.Read(c.Outputs)
	t.Patch.Read(c.Patch)
	t.survey()
	t.Site = c.Program.Site
	t.Link()
	if t.Stage == d3d.Hull {
		t.Conclude(t.hull())
	} else {
		t.Conclude(t.routine(0))
	}
	t.part = d3d.Part{}
}

// Size returns how many instructions the storage has room for.
func (f *Frontend) Size() int {
	return cap(f.t.code) + cap(f.t.operands) + cap(f.t.relatives) + cap(f.t.written) + cap(f.t.passed)
}

// isBoundary reports whether an opcode ends a routine.
func isBoundary(op opcode) bool { return op == opLabel || op >= opHSDecls && op <= opHSJoinPhase }

// hull translates the phases. Each instance of one is a function, in which its number is a constant.
func (t *translator) hull() *ir.Func {
	var controlPoint *ir.Func
	var constants []*ir.Func
	for i := range t.code {
		t.phase = t.code[i].op
		switch t.phase {
		case opHSControlPointPhase:
			controlPoint = t.routine(i + 1)
		case opHSForkPhase, opHSJoinPhase:
			instances := uint32(1)
			for j := i + 1; j < len(t.code) && !isBoundary(t.code[j].op); j++ {
				if in := &t.code[j]; in.op == opDclHSForkPhaseInstanceCount || in.op == opDclHSJoinPhaseInstanceCount {
					instances = t.after(in, 0)
				}
			}
			if instances > maxPhaseInstances {
				t.part.At(int(t.code[i].at)).Failf("a phase has more than the limit of %d instances", maxPhaseInstances)
			}
			for t.instance = range instances {
				constants = append(constants, t.routine(i+1))
			}
		}
	}
	return t.HullMain(controlPoint, constants...)
}

// routine translates the main program or a phase, and the subroutines that it calls.
func (t *translator) routine(start int) *ir.Func {
	clear(t.arrays)
	t.indexed = [3]uint32{}
	t.spilled = nil
	if len(t.labels) > 0 {
		t.spilled = &array{length: uint32(max(len(t.temps), 1)), width: 4, kind: d3d.Uint}
	}
	t.subroutines = append(t.subroutines[:0], subroutine{start: start, fn: t.Procedure()})
	for i := 0; i < len(t.subroutines); i++ {
		sub := t.subroutines[i]
		t.begin(t.Enter(sub.fn))
		if i == 0 {
			t.Prologue()
		}
		t.body(sub.start)
		t.Flush()
		t.Finish()
		t.settleAll()
	}
	return t.subroutines[0].fn
}

func (t *translator) body(start int) {
	for i := start; i < len(t.code) && !isBoundary(t.code[i].op); i++ {
		in := &t.code[i]
		t.Offset = t.part.Offset + int(in.at)
		t.translated++
		if t.translated > maxTranslated {
			t.Failf("the shader has more than the limit of %d instructions", maxTranslated)
		}
		switch {
		case t.Reachable() || divides(in.op):
			t.instruction(in, t.operandsOf(in))
		case in.close != 0:
			i = int(in.close)
		}
	}
}

// call calls the subroutine at a label. Their registers are in memory.
func (t *translator) call(label *operand) {
	start, ok := t.labels[label.values[0]]
	if !ok || label.file != fileLabel {
		t.Failf("there is no label %d to call", label.values[0])
	}
	callee := &t.code[start] // A label notes which subroutine it is in its field for regions.
	if n := int(callee.written); n >= len(t.subroutines) || t.subroutines[n].start != start+1 {
		callee.written = int32(len(t.subroutines))
		t.subroutines = append(t.subroutines, subroutine{start: start + 1, fn: t.Procedure()})
	}
	t.Call(t.subroutines[callee.written].fn)
}

func (t *translator) instruction(in *instruction, o []operand) {
	switch f := &forms[in.op]; {
	case f.in == d3d.Low || f.out == d3d.Low:
		t.doubles(in, f, o)
	case f.in != 0:
		t.lanewise(in, f, o)
	case t.arithmetic(in, o), t.control(in, o), t.memory(in, f, o):
	default:
		t.declareLocal(in, o)
	}
}
