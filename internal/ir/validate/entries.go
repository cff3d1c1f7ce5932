package validate

// Many rules are about what an entry point reaches through its calls. Code is checked only once, so each function first
// gets the set of all the stages that reach it. Variables are checked for each entry point that has them.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/callgraph"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// users is a set of stages, with what some of their entry points lack.
type users uint32

const (
	withoutDerivatives users = 1 << (spirv.StageCount + iota)
	withoutInterlock
	withoutEXTMeshes // a task or mesh shader of NVIDIA's older extension
)

func (u users) stages() spirv.Stages { return spirv.Stages(u) & spirv.InAll }

// reach is the call graph, with the variables that each function names.
type reach struct {
	functions []reached  // as in Module.Funcs
	mentions  []ir.Value // the functions and the module-scope variables that each names in turn
	work      []ir.Value
	variables []ir.Value // of the entry point in hand
	walk      int32      // the number of the latest walk
}

type reached struct {
	start, end int32 // in mentions
	users      users
}

// isNew reports whether the walk in hand meets a function or a variable for the first time.
func (v *Validator) isNew(a ir.Value) bool {
	isNew := v.facts[a].number != v.reach.walk
	v.facts[a].number = v.reach.walk
	return isNew
}

func (v *Validator) findMentions() {
	r := &v.reach
	r.functions = arena.Zeros(r.functions, len(v.Funcs))
	r.mentions = r.mentions[:0]
	r.walk = 0
	for i, f := range v.Funcs {
		r.walk++
		r.functions[i].start = int32(len(r.mentions))
		for _, inst := range f.Body {
			for _, a := range v.Args(inst) {
				if !a.IsLit() && v.facts[a].isGlobal && v.isNew(a) {
					r.mentions = append(r.mentions, a)
				}
			}
		}
		r.functions[i].end = int32(len(r.mentions))
	}
}

// mentionsOf is the graph that package callgraph takes.
func (v *Validator) mentionsOf(a ir.Value) (successors []ir.Value, isLeaf bool) {
	if v.Op(a) != spirv.OpFunction {
		return nil, true
	}
	f := &v.reach.functions[v.FuncIndex(a)]
	return v.reach.mentions[f.start:f.end], false
}

// spread adds users to a function and to all that it reaches. It goes on only where that adds any, so a function is
// visited at most once for each bit.
func (v *Validator) spread(root ir.Value, more users) {
	r := &v.reach
	r.work = append(r.work[:0], root)
	for len(r.work) > 0 {
		a := r.work[len(r.work)-1]
		r.work = r.work[:len(r.work)-1]
		if mentions, isLeaf := v.mentionsOf(a); !isLeaf {
			if f := &r.functions[v.FuncIndex(a)]; more&^f.users != 0 {
				f.users |= more
				r.work = append(r.work, mentions...)
			}
		}
	}
}

// findVariables lists the variables that some values lead to, and that the walk in hand has not met.
func (v *Validator) findVariables(from ...ir.Value) {
	r := &v.reach
	r.work = append(r.work[:0], from...)
	for len(r.work) > 0 {
		a := r.work[len(r.work)-1]
		r.work = r.work[:len(r.work)-1]
		switch mentions, isLeaf := v.mentionsOf(a); {
		case !v.isNew(a):
		case isLeaf:
			r.variables = append(r.variables, a)
		default:
			r.work = append(r.work, mentions...)
		}
	}
}

func (v *Validator) checkEntryPoints() {
	v.findMentions()
	var leaves [][]ir.Value // With many entry points, a walk from each would take quadratic time.
	if len(v.Entries) > callgraph.Few {
		roots := make([]ir.Value, len(v.Entries))
		for i, entry := range v.Entries {
			roots[i] = entry.Func
		}
		leaves = callgraph.Leaves(roots, v.mentionsOf)
	}
	r := &v.reach
	for i := range v.Entries {
		v.Poll()
		e := entryPoint{Entry: &v.Entries[i], stage: spirv.StageOf(v.Entries[i].Model)}
		v.at = e.Func
		v.checkModes(&e)
		v.spread(e.Func, e.users())

		r.walk++
		r.variables = r.variables[:0]
		if leaves == nil {
			v.findVariables(e.Func)
		} else {
			v.findVariables(leaves[i]...)
		}
		used := len(r.variables)
		v.findVariables(e.Variables...)
		v.checkInterface(&e, r.variables, used)
	}
}

// An entryPoint is the one in hand.
type entryPoint struct {
	*ir.Entry
	stage  spirv.Stage
	groups modeGroups // of which it has a mode
}

func (e *entryPoint) isNVIDIAMesh() bool {
	return e.Model == spirv.ExecutionModelTaskNV || e.Model == spirv.ExecutionModelMeshNV
}

func (e *entryPoint) users() users {
	set := users(e.stage.Set())
	if e.stage != spirv.Fragment && e.groups&derivativeGroup == 0 {
		set |= withoutDerivatives
	}
	if e.groups&interlock == 0 {
		set |= withoutInterlock
	}
	if e.isNVIDIAMesh() {
		set |= withoutEXTMeshes
	}
	return set
}

// mode returns an entry point's execution mode of a kind, or nil.
func (e *entryPoint) mode(kind spirv.ExecutionMode) *ir.Mode {
	if i := slices.IndexFunc(e.Modes, func(m ir.Mode) bool { return m.Kind == kind }); i >= 0 {
		return &e.Modes[i]
	}
	return nil
}

// checkInterface checks the variables of an entry point, of which it uses so many, and only lists the rest.
func (v *Validator) checkInterface(e *entryPoint, variables []ir.Value, used int) {
	var single, seen classes // those of which it can have only one variable, and those of which it has any
	if !v.declares(spirv.CapabilityPushConstantBanksNV) {
		single = inPushConstant
	}
	if v.target.Version >= spirv.V14 {
		single |= inIncomingRayPayload | inIncomingCallableData | inHitAttribute | inTaskPayload
	}
	var workgroupBlocks, workgroupOthers, aliased int
	v.locations.reset()
	for i, variable := range variables {
		v.at = variable
		class := v.ClassOf(variable)
		s := storageOf(class)
		n := v.notesOn(variable, ir.Whole)
		isUsed := i < used
		if s.set&bound != 0 && v.pointee(variable) != 0 { // One without a type is a heap.
			v.needInVulkan(n.has(spirv.DecorationDescriptorSet) && n.has(spirv.DecorationBinding),
				"a resource needs the decorations DescriptorSet and Binding")
		}
		if !isUsed && v.target.Version < spirv.V14 && s.set&stageIO == 0 {
			continue // The output does not list it.
		}
		if isUsed && !s.stages.Has(e.stage) && (v.isVulkan || s.set&(inOutput|inWorkgroup) == 0) {
			v.fail("a %s shader cannot use the storage class %s", e.stage, nameOf(spirv.KindStorageClass, class))
		}
		if seen&s.set&single != 0 && v.isVulkan {
			v.fail("an entry point has at most one variable of the class %s", nameOf(spirv.KindStorageClass, class))
		}
		if !n.hasAny(spirv.DecorationBankNV, spirv.DecorationMemberOffsetNV) {
			seen |= s.set
		}
		switch {
		case s.set&stageIO != 0:
			v.checkStageVariable(e, variable, isUsed)
		case s.set == inWorkgroup && v.holds(v.pointee(variable), holdsBlock):
			workgroupBlocks++
			if n.has(spirv.DecorationAliased) {
				aliased++
			}
		case s.set == inWorkgroup:
			workgroupOthers++
		}
	}
	v.at = e.Func
	if workgroupBlocks > 0 && v.isSPIRV {
		v.need(v.declares(spirv.CapabilityWorkgroupMemoryExplicitLayoutKHR), "a workgroup block needs its capability")
		v.need(workgroupOthers == 0, "either all its workgroup variables are blocks, or none is")
		v.need(workgroupBlocks < 2 || aliased == workgroupBlocks, "several workgroup blocks must each be Aliased")
	}
}

// checkStageVariable checks an input or an output.
func (v *Validator) checkStageVariable(e *entryPoint, variable ir.Value, isUsed bool) {
	n := v.notesOn(variable, ir.Whole)
	t, class := v.Pointee(v.TypeOf(variable))
	isInput := class == spirv.StorageClassInput
	isFragmentInput := isInput && e.stage == spirv.Fragment
	if e.stage == spirv.Vertex && isInput || e.stage == spirv.Fragment && !isInput {
		v.needInVulkan(!n.hasAny(spirv.DecorationFlat, spirv.DecorationNoPerspective, spirv.DecorationCentroid,
			spirv.DecorationSample), "neither a vertex shader's input nor a fragment shader's output is interpolated")
	}
	if kind, width := v.KindOf(t); isFragmentInput && (kind == ir.Int || kind == ir.Uint || width == 64) {
		v.needInVulkan(n.has(spirv.DecorationFlat), "a fragment shader's input of integers or doubles is Flat")
	}
	if n.has(spirv.DecorationPerVertexKHR) {
		v.needInVulkan(isFragmentInput && v.IsArray(t), "only an array that a fragment shader takes is PerVertexKHR")
	}
	if n.has(spirv.DecorationPerPrimitiveEXT) && (e.stage == spirv.Fragment || e.stage == spirv.Mesh) {
		v.need(isInput == (e.stage == spirv.Fragment), "what is per primitive goes from a mesh to a fragment shader")
	}
	v.needInVulkan(!n.has(spirv.DecorationIndex) || e.stage == spirv.Fragment, "only a color has the decoration Index")

	switch element := v.Element(t); {
	case n.has(spirv.DecorationBuiltIn):
		v.checkBuiltIn(e, stageBuiltIn{variable: variable, notes: n, t: t, isUsed: isUsed})
	case v.holds(t, holdsBuiltIn):
		v.need(v.isDecorated(ir.Value(element), spirv.DecorationBlock), "a structure of built-ins must be a block")
		v.needInVulkan(element == t || v.isArrayed(e, variable) && element == v.Part(t, 0),
			"it cannot be such an array")
		v.needInVulkan(!n.hasAny(spirv.DecorationLocation, spirv.DecorationComponent), "a built-in has no location")
		b := stageBuiltIn{variable: variable, isUsed: isUsed, isMember: true}
		for i := range v.Parts(element) {
			b.notes = v.notesOn(ir.Value(element), i)
			b.t = v.Part(element, i)
			v.checkBuiltIn(e, b)
		}
	case v.isVulkan:
		v.checkLocations(e, variable)
	}
}

// isArrayed reports whether an input or an output has an element for each vertex or primitive.
func (v *Validator) isArrayed(e *entryPoint, variable ir.Value) bool {
	n := v.notesOn(variable, ir.Whole)
	isInput := v.ClassOf(variable) == spirv.StorageClassInput
	switch e.stage {
	case spirv.TessControl:
		return !n.has(spirv.DecorationPatch)
	case spirv.TessEval:
		return isInput && !n.has(spirv.DecorationPatch)
	case spirv.Geometry:
		return isInput
	case spirv.Fragment:
		return n.has(spirv.DecorationPerVertexKHR)
	}
	return e.stage == spirv.Mesh && !isInput
}
