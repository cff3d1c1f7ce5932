package pass

// A language's `precise` stands on a variable, and SPIR-V's NoContraction on an operation. PropagatePrecise gets from
// the one to the other: it takes a backward slice from what is declared precise, and flags the arithmetic in it.
//
//	float t = a * b;           // flagged, since t is read below
//	float u = a + b;           // left alone
//	precise float p = t + c;   // flagged
//
// The slice is a worklist of demands. A demand on a value passes to its operands. One on a load passes to every store
// to the same variable, wherever that is, so the order of statements does not matter. A demand names a member, which
// keeps the other members of a structure out of the slice. All elements of an array count as one.
//
// A demand enters a function through one call, and leaves through the parameters of that call alone. Otherwise one
// precise use of a helper would spread to the arguments of all its callers. Only a demand that starts inside a
// function, or reaches it through a global variable, goes to every caller. This is the two-phase slicing of Horwitz,
// Reps and Binkley, with the phase kept in the demand.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// maxPaths is how many different members of one value are followed. After that all of it is, which keeps time linear.
const maxPaths = 16

// A memberPath selects a member of nested structures, with a rune for each level. The empty path is the whole.
type memberPath string

// memberStep returns the path to one member. Their number is below the surrogates, so each is a valid rune.
func memberStep(index int) memberPath { return memberPath(rune(index)) }

// below returns what is left of p inside the part at prefix, and whether the two overlap at all.
func (p memberPath) below(prefix memberPath) (memberPath, bool) {
	n := min(len(p), len(prefix))
	return p[n:], p[:n] == prefix[:n]
}

// A demand says that part of a value must be computed exactly as written.
type demand struct {
	// of is a value. A variable or a pointer parameter stands for what is stored there, a function for what it returns,
	// and the type of a physical pointer for all memory behind such pointers.
	of        ir.Value
	path      memberPath
	anyCaller bool // whether it holds whoever has called the function
}

// A write puts a value in part of a variable, or returns it from a function.
type write struct {
	path  memberPath
	value ir.Value
}

// An argument is a place in a call. With the function itself for call, it is a parameter.
type argument struct {
	call  ir.Value
	index int
}

// A regionParam is a Param, by its region and its place among those that stand together.
type regionParam struct {
	region ir.Value
	index  int
}

type slicer struct {
	*ir.Module

	// What the survey finds.
	writes     map[ir.Value][]write    // by what a demand would name
	passedTo   map[ir.Value][]argument // the calls that get a pointer to a variable
	callers    map[ir.Value][]ir.Value // by function
	parameters map[ir.Value]argument
	exits      map[ir.Value][]ir.Value // by region: all that pass values to its Params
	params     map[ir.Value]regionParam
	members    map[ir.Type][]int        // the precise ones of each structure
	inside     map[ir.Type][]memberPath // the precise members at any depth

	work    []demand
	seen    map[demand]bool
	counts  map[ir.Value]int      // of the demands on each value
	entered map[ir.Value][]demand // by function: the calls that demands have entered it through
	escaped map[ir.Value][]demand // by function: the demands on its parameters that go back to those calls
}

// PropagatePrecise flags as Precise the arithmetic that feeds what a front end has decorated NoContraction: a
// variable, a parameter, a structure's member, or a function for its result. It removes those decorations.
func PropagatePrecise(m *ir.Module) {
	s := slicer{
		Module:     m,
		writes:     map[ir.Value][]write{},
		passedTo:   map[ir.Value][]argument{},
		callers:    map[ir.Value][]ir.Value{},
		parameters: map[ir.Value]argument{},
		exits:      map[ir.Value][]ir.Value{},
		params:     map[ir.Value]regionParam{},
		members:    map[ir.Type][]int{},
		inside:     map[ir.Type][]memberPath{},
		seen:       map[demand]bool{},
		counts:     map[ir.Value]int{},
		entered:    map[ir.Value][]demand{},
		escaped:    map[ir.Value][]demand{},
	}
	m.Decorations = slices.DeleteFunc(m.Decorations, s.takeSeed)
	for _, f := range m.Funcs {
		s.survey(f)
	}
	for len(s.work) > 0 {
		m.Poll()
		d := s.work[len(s.work)-1]
		s.work = s.work[:len(s.work)-1]
		s.follow(d)
	}
}

// takeSeed reports whether a decoration says that something is precise, and notes it if so.
func (s *slicer) takeSeed(d ir.Decoration) bool {
	structure := ir.Type(d.Target)
	switch {
	case d.Kind != spirv.DecorationNoContraction:
		return false
	case d.Member == ir.Whole:
		s.demand(demand{of: d.Target, anyCaller: true})
	case !slices.Contains(s.members[structure], int(d.Member)):
		s.members[structure] = append(s.members[structure], int(d.Member))
	}
	return true
}

// survey records the ways in which values flow other than as operands.
func (s *slicer) survey(f *ir.Func) {
	for i, parameter := range f.Params {
		s.parameters[parameter] = argument{call: f.Value, index: i}
	}
	var open []ir.Value
	var next regionParam
	for _, v := range f.Body {
		args := s.Args(v)
		switch s.Op(v) {
		case spirv.OpStore:
			s.surveyStore(args[0], args[1])
		case spirv.OpReturnValue:
			s.writes[f.Value] = append(s.writes[f.Value], write{value: args[0]})
		case spirv.OpFunctionCall:
			s.callers[args[0]] = append(s.callers[args[0]], v)
			for i, a := range args[1:] {
				if s.TypeOp(s.TypeOf(a)) == spirv.OpTypePointer {
					s.passedTo[a] = append(s.passedTo[a], argument{call: v, index: i})
				}
			}
		case ir.OpIf, ir.OpSwitch:
			open = append(open, v)
		case ir.OpLoop:
			open = append(open, v)
			fallthrough
		case ir.OpCase:
			next = regionParam{region: open[len(open)-1]}
			s.exits[next.region] = append(s.exits[next.region], v)
		case ir.OpContinuing:
			next = regionParam{region: open[len(open)-1]}
		case ir.OpEnd:
			next = regionParam{region: open[len(open)-1]}
			open = open[:len(open)-1]
		case ir.OpParam:
			s.params[v] = next
			next.index++
		case ir.OpBreak, ir.OpBreakIf, ir.OpBreakUnless, ir.OpContinue, ir.OpRepeat, ir.OpFallthrough:
			s.exits[args[0]] = append(s.exits[args[0]], v)
		}
	}
}

// surveyStore records a store, and demands whatever it puts in a precise member.
func (s *slicer) surveyStore(pointer, value ir.Value) {
	root, path, isPrecise := s.locate(pointer)
	s.writes[root] = append(s.writes[root], write{path: path, value: value})
	if isPrecise {
		s.demand(demand{of: value, anyCaller: true})
		return
	}
	for _, member := range s.preciseInside(s.TypeOf(value)) {
		s.demand(demand{of: value, path: member, anyCaller: true})
	}
}

// preciseInside returns the paths to the precise members in a type. It recurses as deep as types nest.
func (s *slicer) preciseInside(t ir.Type) []memberPath {
	for s.TypeOp(t) == spirv.OpTypeArray {
		t = s.Part(t, 0)
	}
	paths, known := s.inside[t]
	if known || len(s.members) == 0 || s.TypeOp(t) != spirv.OpTypeStruct {
		return paths
	}
	for _, i := range s.members[t] {
		paths = append(paths, memberStep(i))
	}
	for i := range s.Parts(t) {
		for _, inner := range s.preciseInside(s.Part(t, i)) {
			paths = append(paths, memberStep(i)+inner)
		}
	}
	if len(paths) > maxPaths {
		paths = []memberPath{""}
	}
	s.inside[t] = paths
	return paths
}

// locate returns what a pointer points into and where, and whether that is within a precise member.
func (s *slicer) locate(pointer ir.Value) (root ir.Value, path memberPath, isPrecise bool) {
	for s.Op(pointer) == spirv.OpAccessChain {
		args := s.Args(pointer)
		pointer = args[0]
		t, _ := s.Pointee(s.TypeOf(pointer))
		steps, passesPrecise := s.descend(t, args[1:])
		path = steps + path
		isPrecise = isPrecise || passesPrecise
	}
	if s.ClassOf(pointer) == spirv.StorageClassPhysicalStorageBuffer {
		return ir.Value(s.TypeOf(pointer)), path, isPrecise
	}
	return pointer, path, isPrecise
}

// descend returns the members that indices select in a type, and whether one of them is precise.
func (s *slicer) descend(t ir.Type, indices []ir.Value) (path memberPath, isPrecise bool) {
	for _, index := range indices {
		member := 0
		if s.TypeOp(t) == spirv.OpTypeStruct {
			if index.IsLit() {
				member = int(index.Lit())
			} else {
				member = int(s.Int(index))
			}
			path += memberStep(member)
			isPrecise = isPrecise || slices.Contains(s.members[t], member)
		}
		t = s.Part(t, member)
	}
	return path, isPrecise
}

// demand adds d to the worklist, unless it has been there.
func (s *slicer) demand(d demand) {
	if s.seen[d] {
		return
	}
	if s.counts[d.of] >= maxPaths && d.path != "" {
		s.demand(demand{of: d.of, anyCaller: d.anyCaller})
		return
	}
	s.seen[d] = true
	s.counts[d.of]++
	s.work = append(s.work, d)
}

// on returns the same demand on another value.
func (d demand) on(v ir.Value, path memberPath) demand {
	return demand{of: v, path: path, anyCaller: d.anyCaller}
}

// follow passes a demand on to all that its value is made from.
func (s *slicer) follow(d demand) {
	args := s.Args(d.of)
	switch op := s.Op(d.of); op {
	case spirv.OpVariable, spirv.OpTypePointer:
		// What is stored to a global stays there when the function returns to any caller.
		d.anyCaller = d.anyCaller || op == spirv.OpTypePointer || s.ClassOf(d.of) != spirv.StorageClassFunction
		s.followWrites(d)
	case spirv.OpFunction:
		s.followWrites(d)
	case spirv.OpFunctionParameter:
		s.followWrites(d)
		s.leave(d)
	case spirv.OpFunctionCall:
		s.enter(d, args[0])
	case spirv.OpLoad:
		root, path, _ := s.locate(args[0])
		s.demand(d.on(root, path+d.path))
	case spirv.OpCompositeExtract:
		path, _ := s.descend(s.TypeOf(args[0]), args[1:])
		s.demand(d.on(args[0], path+d.path))
	case spirv.OpCompositeConstruct, spirv.OpCopyObject, spirv.OpCopyLogical:
		s.followParts(d)
	case ir.OpParam:
		param := s.params[d.of]
		for _, exit := range s.exits[param.region] {
			if passed := s.Passed(exit); param.index < len(passed) {
				s.demand(d.on(passed[param.index], d.path))
			}
		}
	default:
		if canContract(op) {
			s.Inst(d.of).Flags |= ir.Precise
		}
		for _, a := range args {
			if !a.IsLit() && s.TypeOf(a) != 0 && s.TypeOp(s.TypeOf(a)) != spirv.OpTypePointer {
				s.demand(d.on(a, ""))
			}
		}
	}
}

// followWrites demands what is written over the part in question, here or by a function that gets a pointer to it.
func (s *slicer) followWrites(d demand) {
	for _, w := range s.writes[d.of] {
		if rest, overlaps := d.path.below(w.path); overlaps {
			s.demand(d.on(w.value, rest))
		}
	}
	for _, a := range s.passedTo[d.of] {
		callee := s.Func(s.Args(a.call)[0])
		s.enter(d.on(a.call, d.path), callee.Params[a.index])
	}
}

// followParts passes a demand through a copy or a constructor.
func (s *slicer) followParts(d demand) {
	buildsStruct := s.Op(d.of) == spirv.OpCompositeConstruct && s.TypeOp(s.TypeOf(d.of)) == spirv.OpTypeStruct
	for i, part := range s.Args(d.of) {
		var step memberPath
		if buildsStruct {
			step = memberStep(i)
		}
		if rest, overlaps := d.path.below(step); overlaps {
			s.demand(d.on(part, rest))
		}
	}
}

// enter takes a demand on a call into the callee, where it is on the function itself or on a pointer parameter.
func (s *slicer) enter(call demand, inside ir.Value) {
	s.demand(demand{of: inside, path: call.path})
	callee := s.Args(call.of)[0]
	s.entered[callee] = append(s.entered[callee], call)
	for _, d := range s.escaped[callee] {
		s.demandArgument(call, d)
	}
}

// leave takes a demand on a parameter out to the calls that it concerns.
func (s *slicer) leave(d demand) {
	callee := s.parameters[d.of].call
	if d.anyCaller {
		for _, call := range s.callers[callee] {
			s.demandArgument(d.on(call, ""), d)
		}
		return
	}
	s.escaped[callee] = append(s.escaped[callee], d)
	for _, call := range s.entered[callee] {
		s.demandArgument(call, d)
	}
}

func (s *slicer) demandArgument(call, parameter demand) {
	s.demand(call.on(s.Args(call.of)[1+s.parameters[parameter.of].index], parameter.path))
}

// canContract reports whether a device may fuse op with another operation, or reorder it.
func canContract(op spirv.Op) bool {
	switch op {
	case spirv.OpFAdd, spirv.OpFSub, spirv.OpFMul, spirv.OpFDiv, spirv.OpFMod, spirv.OpFRem, spirv.OpFNegate,
		spirv.OpDot, spirv.OpOuterProduct, spirv.OpVectorTimesScalar, spirv.OpMatrixTimesScalar,
		spirv.OpVectorTimesMatrix, spirv.OpMatrixTimesVector, spirv.OpMatrixTimesMatrix, spirv.GLSLFma:
		return true
	}
	return false
}
