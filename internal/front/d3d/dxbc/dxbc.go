// Package dxbc translates the bytecode of shader models 4.0 to 5.1 into IR, and lists it.
//
// DXBC is the assembly language of a machine whose registers have four untyped components. Its control flow is
// structured already, so each if, loop and switch becomes a region. The registers become SSA values on the way through,
// with no variables:
//
//	mov r0.x, l(0)
//	loop                             loop (0) { i = param
//	  ige r1.x, r0.x, l(8)
//	  breakc_nz r1.x                   break if i >= 8
//	  iadd r0.x, r0.x, l(1)
//	endloop                            repeat (i + 1) }
//
// The work takes three passes. decode.go turns tokens into instructions. declare.go surveys those for declarations, and
// for the components that each region writes. Then each instruction is translated in turn. Meanwhile a register's
// component is a d3d.Lane, which has the type of the instruction that made it; ssa.go says how lanes meet where control
// flow does.
//
// Section numbers are those of the Direct3D 11.3 functional specification.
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

// A translator holds the state of one translation.
type translator struct {
	*d3d.Shader
	prog program
	ssa  ssaState

	resources map[resourceKey]*d3d.Resource
	temps     []d3d.Lanes       // what the registers r# hold at the current instruction
	arrays    map[uint32]*array // the indexable registers x#
	spilled   *array            // the registers r#, if they are in memory because the program has subroutines
	constants *instruction      // the immediate constant buffer's declaration
	icb       [2]ir.Value       // that buffer's variable, of floats and of integers
	indexed   [3]uint32         // by signature, a bit for each register that may be indexed

	labels      map[uint32]int // where each is in the code
	subroutines []subroutine   // the current routine, and then those that it calls
	phase       opcode         // the instruction that has begun the current phase of a hull shader
	instance    uint32         // of that phase
	translated  int            // instructions, against maxTranslated
	precise     bool           // whether every instruction is, because the program does not allow refactoring
}

// A resourceKey is how an operand names a range of resources, such as t3.
type resourceKey struct {
	file file
	id   uint32
}

// A subroutine is the function for the code from some index on.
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
	t.prog.decode(c.Program)
	t.Site = c.Program.Site
	t.precise = t.prog.major >= 5
	t.BeginOnlyEntry(t.prog.stage)
	t.Inputs.Read(c.Inputs)
	t.Outputs.Read(c.Outputs)
	t.Patch.Read(c.Patch)
	t.survey()
	t.Site = c.Program.Site
	t.Link()
	if t.Stage == d3d.Hull {
		t.EndEntry(t.hull())
	} else {
		t.EndEntry(t.routine(0))
	}
	t.prog.part = d3d.Part{}
}

// Size returns how many instructions the storage has room for.
func (f *Frontend) Size() int {
	p := &f.t.prog
	return cap(p.code) + cap(p.operands) + cap(p.relatives) + cap(f.t.ssa.written) + cap(f.t.ssa.passed)
}

// isBoundary reports whether an opcode ends a routine.
func isBoundary(op opcode) bool { return op == opLabel || op >= opHSDecls && op <= opHSJoinPhase }

// hull translates a hull shader's phases. Each instance of a phase is a function, in which its number is a constant.
func (t *translator) hull() *ir.Func {
	var controlPoint *ir.Func
	var constants []*ir.Func
	for i := range t.prog.code {
		t.phase = t.prog.code[i].op
		switch t.phase {
		case opHSControlPointPhase:
			controlPoint = t.routine(i + 1)
		case opHSForkPhase, opHSJoinPhase:
			instances := t.countInstances(i)
			for t.instance = range instances {
				constants = append(constants, t.routine(i+1))
			}
		}
	}
	return t.HullMain(controlPoint, constants...)
}

// countInstances returns how many instances the phase that starts at some instruction declares.
func (t *translator) countInstances(start int) uint32 {
	instances := uint32(1)
	for i := start + 1; i < len(t.prog.code) && !isBoundary(t.prog.code[i].op); i++ {
		if in := &t.prog.code[i]; in.op == opDclHSForkPhaseInstanceCount || in.op == opDclHSJoinPhaseInstanceCount {
			instances = t.prog.after(in, 0)
		}
	}
	if instances > maxPhaseInstances {
		t.prog.part.At(int(t.prog.code[start].at)).Failf("a phase has more than the limit of %d instances",
			maxPhaseInstances)
	}
	return instances
}

// routine translates the main program or a phase, and the subroutines that it calls.
func (t *translator) routine(start int) *ir.Func {
	clear(t.arrays)
	t.indexed = [3]uint32{}
	t.spilled = nil
	if len(t.labels) > 0 {
		t.spilled = &array{length: uint32(max(len(t.temps), 1)), width: 4, kind: d3d.Uint}
	}
	t.subroutines = append(t.subroutines[:0], subroutine{start: start, fn: t.NewProcedure()})
	for i := 0; i < len(t.subroutines); i++ {
		sub := t.subroutines[i]
		t.startFunction(t.EnterFunc(sub.fn))
		if i == 0 {
			t.Prologue()
		}
		t.body(sub.start)
		t.Flush()
		t.Finish()
		t.insertPhis()
	}
	return t.subroutines[0].fn
}

// body translates the instructions from start to the end of their routine. It skips those that nothing reaches.
func (t *translator) body(start int) {
	for i := start; i < len(t.prog.code) && !isBoundary(t.prog.code[i].op); i++ {
		in := &t.prog.code[i]
		t.Site.Offset = t.prog.part.Offset + int(in.at)
		t.translated++
		if t.translated > maxTranslated {
			t.Failf("the shader has more than the limit of %d instructions", maxTranslated)
		}
		switch {
		case t.Reachable() || divides(in.op):
			t.instruction(in, t.prog.operandsOf(in))
		case in.close != 0:
			i = int(in.close)
		}
	}
}

// call calls the subroutine at a label, which is translated later if this is its first call.
func (t *translator) call(label *operand) {
	start, ok := t.labels[label.values[0]]
	if !ok || label.file != fileLabel {
		t.Failf("there is no label %d to call", label.values[0])
	}
	callee := &t.prog.code[start]
	// The number may be left from an earlier phase of a hull shader.
	if n := int(callee.subroutine); n >= len(t.subroutines) || t.subroutines[n].start != start+1 {
		callee.subroutine = int32(len(t.subroutines))
		t.subroutines = append(t.subroutines, subroutine{start: start + 1, fn: t.NewProcedure()})
	}
	t.Call(t.subroutines[callee.subroutine].fn)
}

// instruction translates one instruction, whose operands are o. The methods in the third case each report whether it
// was theirs.
func (t *translator) instruction(in *instruction, o []operand) {
	switch f := &operations[in.op]; {
	case f.in == d3d.Low || f.out == d3d.Low:
		t.doubles(in, f, o)
	case f.in != 0:
		t.lanewise(in, f, o)
	case t.arithmetic(in, o), t.control(in, o), t.memory(in, f, o):
	default:
		t.declareLocal(in, o)
	}
}
