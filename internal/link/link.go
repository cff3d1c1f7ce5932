// Package link checks that the stages of a pipeline fit together. It knows no source language: whoever has read a
// shader describes its variables as an [Interface].
//
// Each stage's inputs are compared with the outputs of the stage before it, and every two stages' resources with each
// other. Variables are paired by name:
//
//	vertex:   out vec2 uv
//	fragment: in vec3 uv    -> the type of 'uv' is vec3 here, but vec2 in the vertex shader
package link

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An Interface is what one stage shows to the others.
type Interface struct {
	Stage     spirv.Stage
	Variables []Variable
}

// A Class says whom a variable is shared with.
type Class uint8

// The classes.
const (
	Private  Class = iota // no other stage
	Input                 // the stage before
	Output                // the stage after
	Resource              // the application, and so every stage
)

// A Variable is a global variable, a block, or a member of a block or a structure.
type Variable struct {
	Name  string // for a block, the name of its type
	Class Class
	Type  *Type // without the array that has an element for each vertex
	At    source.Span

	// Properties must agree with those of the variable's twin, where both have them.
	Properties []Property

	IsBlock     bool
	IsAnonymous bool // whether it is a block whose members are global names
	IsUsed      bool
	// GatheredIn names the block that the compiler has put a loose resource in, or is "".
	GatheredIn string
}

// A Property is a qualifier of a variable, such as its binding. Both parts are worded for a message.
type Property struct{ Name, Value string }

// Location is the name of the property by which an input may find an output of another name.
const Location = "location"

func (v *Variable) property(name string) (value string, ok bool) {
	i := slices.IndexFunc(v.Properties, func(p Property) bool { return p.Name == name })
	if i < 0 {
		return "", false
	}
	return v.Properties[i].Value, true
}

// A Type is an array if it has an Element, a structure if it has Members, and otherwise all in its name.
type Type struct {
	Name    string // as a message shows it
	Members []Variable

	Element *Type
	Length  int
	IsOpen  bool // whether Length is only the least that the stage needs
}

// A Mismatch is an error at a variable of one stage. Its note, if it has one, is at the twin in another.
type Mismatch struct {
	Stage   spirv.Stage
	At      source.Span
	Message string

	OtherStage spirv.Stage
	OtherAt    source.Span
	Note       string
}

// Check compares the stages, which are in the order of the pipeline. With requireOutputs, an input that is used must
// also have an output that feeds it.
func Check(stages []Interface, requireOutputs bool) []Mismatch {
	var c checker
	for i := range stages {
		later := &stages[i]
		if earlier := producer(stages, later.Stage); earlier != nil {
			c.pair(earlier, Output, later, Input)
			if requireOutputs {
				c.findUnfed(earlier, later)
			}
		}
		for j := range i {
			c.pair(&stages[j], Resource, later, Resource)
			c.findClashes(&stages[j], later)
		}
	}
	return c.found[:min(len(c.found), source.MaxDiagnostics)]
}

// pipeline lists the stages that pass variables on, in order.
var pipeline = []spirv.Stage{
	spirv.Vertex, spirv.TessControl, spirv.TessEval, spirv.Geometry, spirv.Mesh, spirv.Fragment,
}

// Order compares two stages by their places in the pipeline.
func Order(a, b spirv.Stage) int {
	return cmp.Or(cmp.Compare(slices.Index(pipeline, a), slices.Index(pipeline, b)), cmp.Compare(a, b))
}

// producer returns the stage whose outputs are the inputs of another, or nil.
func producer(stages []Interface, consumer spirv.Stage) *Interface {
	before := pipeline[:max(slices.Index(pipeline, consumer), 0)]
	for _, stage := range slices.Backward(before) {
		if i := slices.IndexFunc(stages, func(s Interface) bool { return s.Stage == stage }); i >= 0 {
			return &stages[i]
		}
	}
	return nil
}

type checker struct {
	Comparer
	found []Mismatch
}

// A key tells variables apart. Blocks have names of their own, apart from those of other variables.
type key struct {
	name    string
	isBlock bool
}

func (v *Variable) key() key { return key{name: v.Name, isBlock: v.IsBlock} }

func (s *Interface) index(class Class) map[key]*Variable {
	variables := map[key]*Variable{}
	for i := range s.Variables {
		if v := &s.Variables[i]; v.Class == class {
			variables[v.key()] = v
		}
	}
	return variables
}

// pair compares the variables of one class in a stage with those of the same names in an earlier stage.
func (c *checker) pair(earlier *Interface, earlierClass Class, later *Interface, laterClass Class) {
	twins := earlier.index(earlierClass)
	for i := range later.Variables {
		v := &later.Variables[i]
		twin := twins[v.key()]
		if v.Class != laterClass || twin == nil {
			continue
		}
		if d := c.Compare(v, twin); d != nil {
			c.report(earlier, later, d.At, d.OtherAt, d.Message(fmt.Sprintf("the %v shader", earlier.Stage)))
		}
	}
}

func (c *checker) report(earlier, later *Interface, at, otherAt source.Span, message string) {
	c.found = append(c.found, Mismatch{
		Stage: later.Stage, At: at, Message: message,
		OtherStage: earlier.Stage, OtherAt: otherAt, Note: fmt.Sprintf("the %v shader declares it here", earlier.Stage),
	})
}

// findUnfed reports the inputs that are used, and that no output has the name or the location of.
func (c *checker) findUnfed(earlier, later *Interface) {
	outputs := earlier.index(Output)
	locations := map[string]bool{}
	for _, v := range outputs {
		if location, ok := v.property(Location); ok {
			locations[location] = true
		}
	}
	for i := range later.Variables {
		v := &later.Variables[i]
		location, _ := v.property(Location)
		isFed := outputs[v.key()] != nil || locations[location]
		if v.Class == Input && v.IsUsed && !isFed {
			message := fmt.Sprintf("the %v shader has no output for the input %s", earlier.Stage, source.Quote(v.Name))
			c.found = append(c.found, Mismatch{Stage: later.Stage, At: v.At, Message: message})
		}
	}
}

// A globalName is a loose resource, or a member of an anonymous block.
type globalName struct {
	*Variable
	owner string // worded for a message
}

func (s *Interface) globalNames() []globalName {
	var names []globalName
	for i := range s.Variables {
		switch v := &s.Variables[i]; {
		case v.Class != Resource:
		case v.IsAnonymous:
			for j := range v.Type.Members {
				owner := "in the block " + source.Quote(v.Name)
				names = append(names, globalName{Variable: &v.Type.Members[j], owner: owner})
			}
		case !v.IsBlock:
			names = append(names, globalName{Variable: v, owner: "outside any block"})
		}
	}
	return names
}

// findClashes reports the names that stand for one resource in one stage and for another in the other.
func (c *checker) findClashes(earlier, later *Interface) {
	twins := map[string]globalName{}
	for _, name := range earlier.globalNames() {
		twins[name.Name] = name
	}
	for _, name := range later.globalNames() {
		if twin, ok := twins[name.Name]; ok && twin.owner != name.owner {
			c.report(earlier, later, name.At, twin.At, fmt.Sprintf("%s is %s here, but %s in the %v shader",
				source.Quote(name.Name), name.owner, twin.owner, earlier.Stage))
		}
	}
}

// Gathered returns the loose resources that any stage has put in a block, each once and in the order in which they
// first come. A stage that lays its blocks out by this list has the same offsets as every other.
func Gathered(stages []Interface) []Variable {
	var all []Variable
	places := map[string]int{}
	for _, stage := range stages {
		for _, v := range stage.Variables {
			switch i, isKnown := places[v.Name]; {
			case v.GatheredIn == "":
			case !isKnown:
				places[v.Name] = len(all)
				all = append(all, v)
			case v.Type.Length > all[i].Type.Length:
				all[i].Type = v.Type
			}
		}
	}
	return all
}
