package check

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Some things can be done in only some stages, such as discard. A function does not know which entry points call it, so
// it notes, for each stage, the first thing in it that the stage cannot run. A call to such a function is such a thing
// too. At an entry point, following those notes leads down the calls to the culprit.

// function checks a function's signature and body, and if it is an entry point, its interface.
type function struct {
	isEntry, mustUse bool
	// excludedBy has, for each stage, the first thing in the function that the stage cannot run: a use of a
	// variable, a discard, or a call.
	excludedBy       [spirv.Compute + 1]syntax.NodeID
	accesses, writes [2]int // its ranges of Checker.accesses and Program.writes
}

func (c *Checker) function(id syntax.DeclID) {
	d := &c.Decls[id]
	o := &c.Objects[id]
	outer := c.severities
	if d.Filters != 0 {
		c.filter(c.List(d.Filters), true)
	}
	attrs := c.attributes(d.Attrs, onFunction)
	entry, isEntry := c.stage(id, attrs)
	if d.End-d.First > MaxParameters {
		c.log.Errorf(d.Span, "%s has more than the limit of %d parameters", c.quoted(id), MaxParameters)
	}
	mayHaveIO := isEntry || attrs.hadError || attrs.nodes[atWorkgroupSize] != 0
	for _, param := range d.Children() {
		c.parameter(param, &mayHaveIO)
	}
	o.Type = types.Void
	if d.Type != 0 {
		o.Type = c.typeOf(d.Type)
		if o.Type != types.Invalid && !c.Types.Is(o.Type, types.Constructible) {
			c.errorf(d.Type, "a function cannot return %s", c.spell(o.Type))
			o.Type = types.Invalid
		}
		o.IO = c.functionIO(d.ReturnAttrs, onResult, o.Type, &mayHaveIO)
	} else if attr := attrs.nodes[atMustUse]; attr != 0 {
		c.errorf(attr, "'@must_use' needs a function that returns a value")
	}

	c.body = body{fn: function{isEntry: isEntry, mustUse: attrs.nodes[atMustUse] != 0}}
	c.body.fn.accesses[0] = len(c.accesses)
	c.body.fn.writes[0] = len(c.writes)
	reachesEnd := c.statement(d.Body)&Next != 0
	mustReturn := d.Type != 0 && o.Type != types.Invalid
	mayHaveLostReturn := d.Broken || c.body.lacksReturn
	if reachesEnd && mustReturn && !mayHaveLostReturn {
		end := c.span(d.Body).End
		c.log.Errorf(source.Span{Start: end - 1, End: end}, "%s can reach its end without returning a value",
			c.quoted(id)).
			Notef(c.span(d.Type), "its return type is declared here")
	}
	c.body.fn.accesses[1] = len(c.accesses)
	c.body.fn.writes[1] = len(c.writes)
	o.function = uint32(len(c.functions))
	c.functions = append(c.functions, c.body.fn)
	if isEntry {
		c.Entries = append(c.Entries, entry)
		c.stageInterface(entry)
		c.checkStage(entry)
	}
	c.body = body{}
	c.severities = outer
}

// parameter checks a function's parameter. mayHaveIO is as in functionIO.
func (c *Checker) parameter(id syntax.DeclID, mayHaveIO *bool) {
	d := &c.Decls[id]
	o := &c.Objects[id]
	o.Type = c.typeOf(d.Type)
	o.Phase = Runtime
	switch info := c.Types.Info(o.Type); {
	case info.Kind == types.Pointer:
		o.Root = id
		o.Space = info.Space
	case o.Type != types.Invalid && info.Kind != types.Handle && !info.Is(types.Constructible):
		c.errorf(d.Type, "%s cannot be copied, so a parameter cannot have that type", c.spell(o.Type)).
			Hintf("pass a pointer to it")
		o.Type = types.Invalid
	}
	o.IO = c.functionIO(d.Attrs, onParam, o.Type, mayHaveIO)
}

// functionIO reads the attributes of a parameter or result. If it may have none, that is said once.
func (c *Checker) functionIO(list syntax.List, at site, t types.Type, mayHaveIO *bool) IO {
	if list == 0 {
		return IO{}
	}
	attrs := c.attributes(list, at)
	first := c.List(list)[0]
	if !*mayHaveIO && !attrs.hadError {
		*mayHaveIO = true
		c.errorf(first, "'@%s' belongs on an entry point, and %s is not one", c.word(first), c.quoted(c.global)).
			Hintf("put @vertex, @fragment or @compute before the function, or remove the attribute")
		return IO{hadError: true}
	}
	return c.io(attrs, t)
}

// excludeStages notes that the given stages cannot run the node n of the function in hand.
func (c *Checker) excludeStages(from spirv.Stages, n syntax.NodeID) {
	for _, s := range &stages {
		if from.Has(s.stage) && c.body.fn.excludedBy[s.stage] == 0 {
			c.body.fn.excludedBy[s.stage] = n
		}
	}
}

// stagesExcludedFrom returns the stages that cannot use a module-scope variable.
func (c *Checker) stagesExcludedFrom(o *Object) spirv.Stages {
	switch {
	case o.Space == types.Workgroup:
		return spirv.InVertex | spirv.InFragment
	case o.Space == types.Storage && o.Access == types.ReadWrite:
		return spirv.InVertex
	case o.Space == types.HandleSpace && c.Types.Info(o.Type).Access&types.Write != 0:
		return spirv.InVertex
	}
	return 0
}

// checkStage reports the first thing that an entry point reaches and its stage cannot run.
func (c *Checker) checkStage(e Entry) {
	n := c.body.fn.excludedBy[e.Stage]
	if n == 0 {
		return
	}
	var calls []syntax.NodeID
	for c.Callee(n) != 0 {
		calls = append(calls, n)
		n = c.functions[c.Objects[c.Callee(n)].function].excludedBy[e.Stage]
	}
	var d *source.Diagnostic
	switch node := &c.Nodes[n]; node.Kind {
	case syntax.Discard:
		d = c.errorf(n, "only a fragment shader can discard, and this runs in a %v shader", e.Stage)
	case syntax.Call:
		d = c.errorf(node.X, "%s cannot be called in a %v shader", c.text(node.X), e.Stage)
		if c.word(node.X) == "textureSample" {
			d.Hintf("it picks the mip level from neighbouring fragments; textureSampleLevel works in every stage")
		}
	default:
		why := "can be written to"
		if c.Objects[node.Decl].Space == types.Workgroup {
			why = "is in the workgroup address space"
		}
		d = c.declaredAt(c.errorf(n, "%s %s, so a %v shader cannot use it", c.text(n), why, e.Stage), node.Decl)
	}
	for i := len(calls) - 1; i >= max(len(calls)-maxChainNotes, 0); i-- {
		d.Notef(c.span(calls[i]), "%s is called here", c.text(c.Nodes[calls[i]].X))
	}
	d.Notef(c.Decls[e.Func].Span, "%s is the %v entry point", c.quoted(e.Func), e.Stage)
}
