package cpu

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A survey has what the translator must know about the code of an entry point before it comes to it.
type survey struct {
	arms    map[ir.Value][]ir.Value // for each region, its Else, its Continuing or its Cases
	globals []ir.Value              // the variables of the module that are used
	changes map[ir.Value]change     // for each variable that may be written

	hasBarrier   bool
	hasLoop      bool
	hasSubgroups bool
	// mayWait says that a loop may wait for another workgroup: it has a call, a fence, or an atomic or volatile access.
	mayWait bool
}

// A change says how a variable is written.
type change struct {
	count    int
	constant ir.Value // if a store of this to the whole variable is the only write
}

// newSurvey walks every function that an entry point reaches.
func newSurvey(m *ir.Module, entry ir.Value) *survey {
	s := &survey{arms: map[ir.Value][]ir.Value{}, changes: map[ir.Value]change{}}
	isSeen := map[ir.Value]bool{entry: true}
	isVolatile := func(d ir.Decoration) bool { return d.Kind == spirv.DecorationVolatile }
	hasVolatile := slices.ContainsFunc(m.Decorations, isVolatile)
	var synchronizes, loopCalls bool
	for queue := []ir.Value{entry}; len(queue) > 0; queue = queue[1:] {
		var open []ir.Value
		loops := 0
		for _, v := range m.Func(queue[0]).Body {
			op := m.Op(v)
			switch {
			case ir.IsRegion(op):
				open = append(open, v)
				loops += int(bit(op == ir.OpLoop))
				s.hasLoop = s.hasLoop || op == ir.OpLoop
			case op == ir.OpEnd:
				loops -= int(bit(m.Op(open[len(open)-1]) == ir.OpLoop))
				open = open[:len(open)-1]
			case ir.Divides(op):
				region := open[len(open)-1]
				s.arms[region] = append(s.arms[region], v)
			case op == spirv.OpFunctionCall:
				loopCalls = loopCalls || loops > 0
			case ir.OpClass(op) == ir.Subgroup || ir.OpClass(op) == ir.SubgroupArithmetic:
				s.hasSubgroups = true
			case op == spirv.OpControlBarrier:
				s.hasBarrier = true
			case seesOtherWorkgroups(m, v):
				synchronizes = true
				s.mayWait = s.mayWait || loops > 0
			}
			for i, a := range m.Args(v) {
				if a.IsLit() {
					continue
				}
				s.noteChange(m, v, i)
				switch {
				case isSeen[a]:
				case m.Op(a) == spirv.OpFunction:
					isSeen[a] = true
					queue = append(queue, a)
				case m.Op(a) == spirv.OpVariable && m.ClassOf(a) != spirv.StorageClassFunction:
					isSeen[a] = true
					s.globals = append(s.globals, a)
				}
			}
		}
	}
	s.mayWait = s.mayWait || synchronizes && loopCalls || hasVolatile && s.hasLoop
	return s
}

// seesOtherWorkgroups reports whether an instruction may be meant to read what another workgroup has just written.
func seesOtherWorkgroups(m *ir.Module, v ir.Value) bool {
	switch op := m.Op(v); {
	case ir.OpClass(op) == ir.Atomic:
		return m.ClassOf(m.Args(v)[0]) != spirv.StorageClassWorkgroup
	case op == spirv.OpLoad:
		args := m.Args(v)
		return len(args) > 1 && spirv.MemoryAccess(args[1].Lit())&spirv.MemoryAccessVolatile != 0
	default:
		return op == spirv.OpMemoryBarrier
	}
}

// noteChange notes that an instruction may write through its operand i, if that is a pointer.
func (s *survey) noteChange(m *ir.Module, v ir.Value, i int) {
	args := m.Args(v)
	root := m.Root(args[i])
	if op := m.Op(v); m.Op(root) != spirv.OpVariable || op == spirv.OpLoad || op == spirv.OpAccessChain {
		return
	}
	c := change{count: s.changes[root].count + 1}
	if c.count == 1 && m.Op(v) == spirv.OpStore && root == args[0] && m.IsConstant(args[1]) {
		c.constant = args[1]
	}
	s.changes[root] = c
}
