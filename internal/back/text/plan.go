package text

import (
	"math"
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Planning decides which instructions of a function are statements. The rest are nested in the expressions that use
// them, and so are evaluated later than they stand. That must make no difference:
//
//   - A value is nested only if it has one use, and never moves into a loop. Pointers and handles, which cannot have
//     names, and plain reads are written at each use.
//   - What writes, or depends on which invocations run it, stays in its arm and under no condition of an expression.
//   - A load is not moved past a write to what it reads. Each local variable is told apart; all other memory that can
//     change counts as one.
//   - What writes is not moved past anything that reads or writes. So two effects never share an expression, where
//     C++ and HLSL would leave their order open.
//
// The walk goes backwards, so that it knows all the uses of a value when it reaches it, and the next write to anything.

// A plan is what has been worked out about a function's body. A time is an index in that body.
type plan struct {
	body   []ir.Value
	places []place // by time
	arms   []arm

	// What the walk has seen after the instruction in hand: the time of the first of each.
	nextWrite      int32 // to memory other than a local variable
	nextLocalWrite int32
	nextEffect     int32 // any instruction whose order relative to a write matters
	nextBranch     int32

	effects ir.Effects // of calling the function
}

const never = math.MaxInt32

// A place is what the plan has for one instruction.
type place struct {
	arm      int32    // that it is in; for one that ends an arm or starts the next, the next
	declared ir.Value // the first of the variables that are declared before it; their siblings are the rest
}

// An arm is one of a region's, or the function's whole body. The arms of a region come in order, but not in a row.
type arm struct {
	parent     int32
	region     int32 // the time of the instruction that opens its region
	start, end int32 // the time of its first instruction, and that after its terminator
	next       int32 // the next arm of its region, or 0
	after      int32 // the time after the End of its region; only a first arm has it
	loop       int32 // the first arm of the innermost loop around it, or 0

	// The first arm of a region has these.
	isSeenLater   bool // a loop's continuing arm uses a name that its body declares
	breaksLoop    bool // a Switch has a Break of the loop around it
	continuesLoop bool // it has a Continue
	holdsBlock    bool // it is or holds a Switch of one arm that has a Continue
}

// maxNesting is how deep an expression may be before a part gets a name.
const maxNesting = 24

func (w *Writer) planFunction(f *ir.Func) {
	p := &w.plan
	p.body = f.Body
	p.nextWrite = never
	p.nextLocalWrite = never
	p.nextEffect = never
	p.nextBranch = never
	p.effects = ir.Pure
	w.findArms()
	for _, variable := range f.Vars {
		w.at(variable).nextWrite = never
	}
	for time := int32(len(f.Body)) - 1; time >= 0; time-- {
		w.planInstruction(time)
	}
	for _, variable := range slices.Backward(f.Vars) {
		w.placeVariable(variable)
	}
	w.setEffects(f.Value, p.effects)
}

// findArms fills in the tree of arms, and notes the exits that leave a Switch for the loop around it.
func (w *Writer) findArms() {
	p := &w.plan
	p.places = arena.Zeros(p.places, len(p.body))
	p.arms = append(p.arms[:0], arm{end: int32(len(p.body))})
	current := int32(0)
	for i, v := range p.body {
		time := int32(i)
		p.places[time].arm = current
		switch op := w.Op(v); {
		case ir.IsRegion(op):
			first := arm{parent: current, region: time, start: time + 1, loop: p.arms[current].loop}
			current = int32(len(p.arms))
			if op == ir.OpLoop {
				first.loop = current
			}
			p.arms = append(p.arms, first)
		case op == ir.OpCase && p.arms[current].region == time-1: // The first has no arm before it.
			p.arms[current].start++
		case op == ir.OpEnd:
			p.arms[current].end = time
			p.firstArm(p.arms[current].region).after = time + 1
			current = p.arms[current].parent
		case ir.Divides(op):
			before := &p.arms[current]
			before.end = time
			current = int32(len(p.arms))
			before.next = current
			next := arm{parent: before.parent, region: before.region, start: time + 1, loop: before.loop}
			p.arms = append(p.arms, next)
		case ir.IsOwn(op) && w.Op(w.Args(v)[0]) == ir.OpLoop:
			w.noteLoopExit(current, op == ir.OpContinue)
		}
	}
}

// firstArm returns that of the region which opens at a time. The instruction after that one is still in it.
func (p *plan) firstArm(region int32) *arm { return &p.arms[p.places[region+1].arm] }

func (w *Writer) noteLoopExit(from int32, isContinue bool) {
	p := &w.plan
	inBlock := false
	for a := &p.arms[from]; w.Op(p.body[a.region]) != ir.OpLoop; a = &p.arms[a.parent] {
		if region := p.body[a.region]; w.Op(region) == ir.OpSwitch {
			inBlock = inBlock || w.isBlock(region)
			first := p.firstArm(a.region)
			first.breaksLoop = first.breaksLoop || !isContinue
			first.continuesLoop = first.continuesLoop || isContinue
			first.holdsBlock = first.holdsBlock || isContinue && inBlock
		}
	}
}

// isBlock reports whether a Switch has only its default, and so is there to be left early.
func (w *Writer) isBlock(region ir.Value) bool { return len(w.Args(region)) == 2 }

func (w *Writer) planInstruction(time int32) {
	p := &w.plan
	v := p.body[time]
	op := w.Op(v)
	if ir.IsOwn(op) || ir.IsTerminator(op) {
		w.mark(v, statement)
		w.useOperands(v, use{count: 1, time: time, arm: p.places[time].arm})
		p.nextBranch = time
		p.nextEffect = time
		if ir.OpClass(op) == ir.Leave && w.at(v).spelling != "" { // A discard, or the like.
			p.effects |= ir.Writes
		}
		return
	}

	effects := w.effectsOf(v)
	f := w.at(v)
	if f.uses == 0 && effects&ir.Writes == 0 {
		return
	}
	u := use{count: 1, time: time, arm: p.places[time].arm}
	if f.uses > 0 && w.canNest(v, time, effects) {
		u = use{count: f.uses, time: f.lastUse, arm: f.useArm, depth: f.depth + 1, isGuarded: f.marks&guarded != 0}
		if effects&ir.Writes != 0 { // Its operands are evaluated before it writes, and nothing else writes before that.
			u.time = time
		}
	} else {
		f.marks |= statement
		if home := &p.arms[u.arm]; f.lastUse >= home.end {
			home.isSeenLater = true
		}
	}
	u.isGuarded = u.isGuarded || w.guardsOperands(v)
	w.useOperands(v, u)
	w.noteEffects(v, time, effects)
}

// A use says how the operands of an instruction are evaluated.
type use struct {
	count     int32 // how often the text has them
	time, arm int32 // when and where, at the latest
	depth     uint8
	isGuarded bool
}

func (w *Writer) useOperands(v ir.Value, u use) {
	for _, a := range w.operands(v) {
		if a.IsLit() {
			continue
		}
		f := w.at(a)
		f.uses = min(f.uses+u.count, math.MaxInt16)
		if u.time >= f.lastUse {
			f.lastUse = u.time
			f.useArm = u.arm
		}
		f.depth = max(f.depth, u.depth)
		if u.isGuarded {
			f.marks |= guarded
		}
	}
}

// canNest reports whether v can be written where it is used.
func (w *Writer) canNest(v ir.Value, time int32, effects ir.Effects) bool {
	p := &w.plan
	f := w.at(v)
	f.lastUse = p.lastEvaluation(time, f.lastUse)
	isPlain := w.isRepeatable(v)
	switch {
	case f.marks&lazy != 0 || !w.canHaveName(w.TypeOf(v)) || w.Op(v) == spirv.OpAccessChain:
		return true
	case w.wantsName(v) || f.depth >= maxNesting:
		return false
	case !isPlain && (f.uses > 1 || p.arms[f.useArm].loop != p.arms[p.places[time].arm].loop):
		return false
	case effects&(ir.Writes|ir.Convergent) != 0 && (f.marks&guarded != 0 || f.lastUse > p.nextBranch):
		return false
	case effects&ir.Writes != 0:
		return f.lastUse <= p.nextEffect
	case effects&ir.Reads != 0:
		return f.lastUse <= w.nextChange(v)
	}
	return true
}

// lastEvaluation returns the latest time at which a use of a value may be evaluated. If the use is in a loop that the
// value is not in, all of that loop may have run before it.
func (p *plan) lastEvaluation(definition, use int32) int32 {
	for loop := p.arms[p.places[use].arm].loop; loop != 0 && p.arms[loop].region > definition; {
		use = p.arms[loop].after - 1
		loop = p.arms[p.arms[loop].parent].loop
	}
	return use
}

// canHaveName reports whether a local can hold values of a type. None can hold a logical pointer or a handle.
func (w *Writer) canHaveName(t ir.Type) bool {
	switch w.TypeOp(t) {
	case spirv.OpTypePointer:
		_, class := w.Pointee(t)
		return class == spirv.StorageClassPhysicalStorageBuffer && w.TypeOp(w.pointee(t)) == spirv.OpTypeStruct
	case spirv.OpTypeImage, spirv.OpTypeSampler, spirv.OpTypeSampledImage, spirv.OpTypeAccelerationStructureKHR:
		return false
	}
	return true
}

func (w *Writer) pointee(pointer ir.Type) ir.Type {
	t, _ := w.Pointee(pointer)
	return t
}

// wantsName reports whether v must have a name, whatever its uses.
func (w *Writer) wantsName(v ir.Value) bool {
	isPrecise := w.Syntax.HasPrecise && w.Inst(v).Flags&ir.Precise != 0
	// The optimizer names each value after the variable that it was once stored in, which is only a suggestion.
	isNamed := !w.Job.IsOptimized && w.Index.NameOf(v) != ""
	return isPrecise || isNamed || w.is(v, needsName)
}

// isRepeatable reports whether v is so plain that it may be written at each use: a part of another value, or a read
// by constant indices of memory that no other invocation writes.
func (w *Writer) isRepeatable(v ir.Value) bool {
	switch w.Op(v) {
	case spirv.OpCompositeExtract, spirv.OpAccessChain, spirv.OpSampledImage, spirv.OpImage:
		return true
	case spirv.OpLoad:
	default:
		return false
	}
	pointer := w.Args(v)[0]
	for ; w.Op(pointer) == spirv.OpAccessChain; pointer = w.Args(pointer)[0] {
		if slices.ContainsFunc(w.Args(pointer)[1:], func(index ir.Value) bool { return !w.IsConstant(index) }) {
			return false
		}
	}
	class := w.ClassOf(pointer)
	return class == spirv.StorageClassFunction || class == spirv.StorageClassPrivate || w.isReadOnly(pointer)
}

// isReadOnly reports whether what a pointer points to stays the same while the shader runs.
func (w *Writer) isReadOnly(pointer ir.Value) bool {
	switch w.ClassOf(pointer) {
	case spirv.StorageClassUniformConstant, spirv.StorageClassUniform, spirv.StorageClassPushConstant:
		return true
	case spirv.StorageClassInput:
		builtIn, ok := w.Index.Find(w.Root(pointer), spirv.DecorationBuiltIn)
		return !ok || spirv.BuiltIn(builtIn) != spirv.BuiltInHelperInvocation
	}
	return false
}

// localBehind returns the function's own variable that a value points into, or 0.
func (w *Writer) localBehind(v ir.Value) ir.Value {
	root := w.Root(v)
	if w.Op(root) == spirv.OpVariable && w.ClassOf(root) == spirv.StorageClassFunction {
		return root
	}
	return 0
}

// nextChange returns the time of the next write that may change what v reads.
func (w *Writer) nextChange(v ir.Value) int32 {
	p := &w.plan
	if w.Op(v) != spirv.OpLoad {
		if w.mayTouchLocals(v) {
			return min(p.nextWrite, p.nextLocalWrite)
		}
		return p.nextWrite
	}
	pointer := w.Args(v)[0]
	if variable := w.localBehind(pointer); variable != 0 {
		return w.at(variable).nextWrite
	}
	if w.isReadOnly(pointer) {
		return never
	}
	return p.nextWrite
}

// mayTouchLocals reports whether an instruction has a pointer to a local variable, or holds code that may.
func (w *Writer) mayTouchLocals(v ir.Value) bool {
	for _, a := range w.operands(v) {
		if !a.IsLit() && (w.localBehind(a) != 0 || w.is(a, lazy)) {
			return true
		}
	}
	return false
}

// noteEffects records what an instruction that is part of the text reads and writes.
func (w *Writer) noteEffects(v ir.Value, time int32, effects ir.Effects) {
	p := &w.plan
	op := w.Op(v)
	isLocal := false
	for _, a := range w.Args(v) {
		if a.IsLit() {
			continue
		}
		variable := w.localBehind(a)
		if variable == 0 {
			continue
		}
		isLocal = op == spirv.OpLoad || op == spirv.OpStore || w.is(v, onlyLocal)
		f := w.at(variable)
		f.firstUse = time
		if effects&ir.Writes != 0 {
			f.nextWrite = time
			p.nextLocalWrite = time
		}
	}

	if op == spirv.OpLoad && w.isReadOnly(w.Args(v)[0]) || effects&^ir.Partial == 0 {
		return
	}
	p.nextEffect = time
	if !isLocal {
		p.effects |= effects
		if effects&ir.Writes != 0 {
			p.nextWrite = time
		}
	}
}

// placeVariable decides where a variable is declared. If its first use stores all of it, and the others follow in that
// arm, the store is its declaration. Otherwise it is declared before the statement that has its first use, in the
// innermost arm that has all of them and is in no loop: a loop's next turn may need what it holds.
func (w *Writer) placeVariable(variable ir.Value) {
	p := &w.plan
	f := w.at(variable)
	if f.uses == 0 {
		return
	}
	time := f.firstUse
	home := &p.arms[p.places[time].arm]
	first := p.body[time]
	if w.Op(first) == spirv.OpStore && w.Args(first)[0] == variable && f.lastUse < home.end {
		f.marks |= declaredAtStore
		return
	}
	for home.loop != 0 || f.lastUse >= home.end {
		time = home.region
		home = &p.arms[home.parent]
	}
	f.sibling = p.places[time].declared
	p.places[time].declared = variable
}
