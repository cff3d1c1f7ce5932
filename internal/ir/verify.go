package ir

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Verify checks the rules of control flow that ops.go states, that every instruction has the operands that SPIR-V's
// grammar asks for, and that its types are those that operations.def gives it. A front end or a pass that breaks a
// rule has a fault.
//
// It walks each function once, with a stack of the open regions. A value is visible from its instruction to the end of
// its arm. The types that exits pass are collected in their region, and compared with the Params that follow.
func (m *Module) Verify() error {
	v := verifier{Module: m, visible: make([]bool, m.Len())}
	return v.module()
}

// A Verifier is Verify for one module after another whose operands have been read by the grammar, and so fit it. It
// keeps its storage. The zero Verifier is ready.
type Verifier struct{ v verifier }

// Verify checks a module.
func (r *Verifier) Verify(m *Module) error {
	r.v = verifier{
		Module: m, fitsGrammar: true,
		visible: arena.Zeros(r.v.visible, m.Len()),
		defined: r.v.defined[:0], regions: r.v.regions[:0], lists: r.v.lists[:0], passed: r.v.passed[:0],
	}
	return r.v.module()
}

func (v *verifier) module() error {
	m := v.Module
	for g := Value(1); int(g) < m.Len(); g++ {
		if m.isGlobal(g) {
			if err := v.instruction(g); err != nil {
				return fmt.Errorf("module-scope %s: %w", opName(m.Op(g)), &InstructionError{Inst: g, Cause: err})
			}
			v.visible[g] = true
		}
	}
	for _, f := range m.Funcs {
		v.visible[f.Value] = true
	}
	for i, f := range m.Funcs {
		if err := v.function(f); err != nil {
			return fmt.Errorf("function %d: %w", i, err)
		}
	}
	for _, e := range m.Entries {
		isFunction := !e.Func.IsLit() && m.Op(e.Func) == spirv.OpFunction
		if !isFunction || len(m.Func(e.Func).Params) > 0 || m.TypeOp(m.TypeOf(e.Func)) != spirv.OpTypeVoid {
			return fmt.Errorf("entry point %s is not a function without parameters or result", e.Name)
		}
	}
	return nil
}

// An InstructionError is wrapped in an error of Verify's that is about one instruction.
type InstructionError struct {
	Inst  Value
	Cause error
}

func (e *InstructionError) Error() string { return e.Cause.Error() }

type verifier struct {
	*Module
	fitsGrammar bool     // whether that is known
	passed      []Type   // storage for the lists of types that exits pass
	lists       [][]Type // storage for params, where it has one list

	fn      *Func
	visible []bool           // by Value
	twins   map[[2]Type]bool // the pairs of structures that are known to differ only in layout
	defined []Value          // the visible values of the function, in order
	regions []verifiedRegion
	ended   bool     // whether the arm has had its terminator
	params  [][]Type // what each exit to this place passes, less the Params seen so far
}

type verifiedRegion struct {
	region            Value
	arm               int      // how many arms have started
	armStart          int      // in defined
	shared            int      // for a loop: how much of defined the continuing arm sees, or -1 for all
	breaks, continues [][]Type // a Switch's continues are the Fallthrough to its next Case
}

func (v *verifier) function(f *Func) error {
	v.fn = f
	v.ended = false
	v.params = nil
	v.define(f.Params...)
	v.define(f.Vars...)
	for i, inst := range f.Body {
		err := v.instruction(inst)
		if err == nil {
			err = v.flow(inst, f.Body[i+1:])
		}
		if err != nil {
			err = &InstructionError{Inst: inst, Cause: err}
			return fmt.Errorf("instruction %d, %s: %w", i, opName(v.Op(inst)), err)
		}
	}
	if len(v.regions) > 0 || !v.ended {
		return errors.New("it has a region without an End, or no last terminator")
	}
	v.forget(0)
	return nil
}

func (v *verifier) define(values ...Value) {
	for _, value := range values {
		v.visible[value] = true
	}
	v.defined = append(v.defined, values...)
}

func (v *verifier) forget(from int) {
	for _, value := range v.defined[from:] {
		v.visible[value] = false
	}
	v.defined = v.defined[:from]
}

func (v *verifier) types(values []Value) []Type {
	start := len(v.passed)
	v.passed = v.appendTypes(v.passed, values)
	return slices.Clip(v.passed[start:])
}

// add returns some lists with one more. Most regions pass nothing on any exit, and one empty list stands for all those.
func (v *verifier) add(lists [][]Type, list []Type) [][]Type {
	switch {
	case len(lists) == 0:
		v.lists = append(v.lists, list)
		return slices.Clip(v.lists[len(v.lists)-1:])
	case len(list) == 0 && len(lists[len(lists)-1]) == 0:
		return lists
	}
	return append(lists, list)
}

func (v *verifier) appendTypes(types []Type, values []Value) []Type {
	for _, value := range values {
		types = append(types, v.typeOf(value))
	}
	return types
}

// flow checks an instruction's place in the tree of regions.
func (v *verifier) flow(inst Value, rest []Value) error {
	op := v.Op(inst)
	if v.params == nil && !v.ended && !IsOwn(op) && !IsTerminator(op) {
		v.visible[inst] = true
		v.defined = append(v.defined, inst)
		return nil
	}
	if err := v.takeParam(inst); err != nil {
		return err
	}
	divides := Divides(op)
	if divides != v.ended {
		return errors.New("an arm must end in exactly one terminator")
	}
	v.ended = IsTerminator(op) || op == OpSwitch
	switch {
	case IsRegion(op):
		v.define(inst)
		r := verifiedRegion{region: inst, arm: 1, armStart: len(v.defined), shared: -1}
		switch op {
		case OpSwitch:
			r.arm = 0
		case OpLoop:
			v.params = v.add(nil, v.types(v.Args(inst)))
		}
		v.regions = append(v.regions, r)
	case divides:
		return v.divide(inst)
	case IsOwn(op) && op != OpParam:
		return v.exit(inst, rest)
	case IsTerminator(op) && slices.ContainsFunc(v.regions, v.inContinuing):
		if op != spirv.OpUnreachable {
			return errors.New("a continuing arm cannot leave the function")
		}
	default:
		v.define(inst)
	}
	return nil
}

func (v *verifier) inContinuing(r verifiedRegion) bool { return v.Op(r.region) == OpLoop && r.arm == 2 }

func (v *verifier) takeParam(inst Value) error {
	if v.Op(inst) != OpParam {
		if slices.ContainsFunc(v.params, func(left []Type) bool { return len(left) > 0 }) {
			return errors.New("an exit to this place passes more values than there are Params")
		}
		v.params = nil
		return nil
	}
	for i, left := range v.params {
		if len(left) == 0 || left[0] != v.TypeOf(inst) {
			return errors.New("an exit to this place passes no value of this type")
		}
		v.params[i] = left[1:]
	}
	if len(v.params) == 0 {
		return errors.New("nothing passes a value to this place")
	}
	return nil
}

func (v *verifier) divide(inst Value) error {
	if len(v.regions) == 0 {
		return errors.New("no region is open")
	}
	r := &v.regions[len(v.regions)-1]
	op := v.Op(inst)
	switch kind := v.Op(r.region); {
	case op == OpElse && kind == OpIf && r.arm == 1:
		v.forget(r.armStart)
	case op == OpCase && kind == OpSwitch:
		v.forget(r.armStart)
		v.params = v.add(r.continues, v.types(v.Args(inst)))
		r.continues = nil
		return v.nextCase(r, inst)
	case op == OpContinuing && kind == OpLoop && r.arm == 1:
		v.params = r.continues
		if r.shared >= 0 {
			v.forget(r.shared)
		}
	case op != OpEnd, kind == OpLoop && r.arm != 2, kind == OpSwitch && r.arm != v.Arms(r.region):
		return errors.New("it does not fit the open region")
	default:
		v.params = r.breaks
		if kind == OpIf && r.arm == 1 {
			v.params = v.add(v.params, nil)
		}
		v.forget(r.armStart - 1)
		v.regions = v.regions[:len(v.regions)-1]
		return nil
	}
	r.arm++
	return nil
}

func (v *verifier) nextCase(r *verifiedRegion, inst Value) error {
	r.arm++
	if slices.ContainsFunc(v.Args(inst), func(a Value) bool { return a.IsLit() || !v.visible[a] }) {
		return errors.New("an operand is not visible at the Switch")
	}
	return nil
}

// Arms returns how many arms a Switch has.
func (m *Module) Arms(region Value) int {
	last := uint32(0)
	for args := m.Args(region); len(args) >= 2; args = args[2:] {
		last = max(last, args[1].Lit())
	}
	return int(last) + 1
}

func (v *verifier) exit(inst Value, rest []Value) error {
	op := v.Op(inst)
	args := v.Args(inst)
	i := slices.IndexFunc(v.regions, func(r verifiedRegion) bool { return len(args) > 0 && r.region == args[0] })
	if i < 0 {
		return errors.New("it names no open region")
	}
	r := &v.regions[i]
	inner := v.regions[i+1:]
	kind := v.Op(r.region)
	crosses := func(op spirv.Op) bool {
		return slices.ContainsFunc(inner, func(r verifiedRegion) bool { return v.Op(r.region) == op })
	}
	isBarred := crosses(OpLoop) || kind == OpSwitch && crosses(OpSwitch) || kind == OpIf && len(inner) > 0
	if isBarred {
		return errors.New("SPIR-V has no branch across the regions in between")
	}
	passed := v.types(args[1:])
	continuing := v.inContinuing(*r)
	isInnermost := len(inner) == 0
	isConditional := op == OpBreakIf || op == OpBreakUnless
	hasCondition := len(passed) > 0 && v.TypeOp(passed[0]) == spirv.OpTypeBool
	precedesRepeat := len(rest) > 0 && v.Op(rest[0]) == OpRepeat
	repeats := op == OpRepeat && continuing && isInnermost
	fallsThrough := op == OpFallthrough && kind == OpSwitch && isInnermost
	breaksLoop := isConditional && kind == OpLoop && hasCondition
	switch {
	case op == OpBreak && !continuing:
		r.breaks = v.add(r.breaks, passed)
	case op == OpContinue && kind == OpLoop && !continuing:
		r.continues = v.add(r.continues, passed)
		if r.shared < 0 && len(inner) > 0 {
			r.shared = inner[0].armStart - 1
		}
	case repeats && slices.Equal(passed, v.types(v.Args(r.region))):
	case fallsThrough && r.arm < v.Arms(r.region):
		r.continues = v.add(nil, passed)
	case breaksLoop && (!continuing || precedesRepeat):
		r.breaks = v.add(r.breaks, passed[1:])
	default:
		return errors.New("it does not fit the region that it names")
	}
	return nil
}
