package spindle

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/spindle-gpu/spindle/internal/link"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// ReflectPipeline describes the stages of one pipeline together, and checks that they fit each other. The modules may
// come from different languages, since only locations, bindings and layouts are compared, and never names.
//
// Each input must be an output of the stage before it, of the same type. Stages that use the same binding must agree
// on what is there. Such a binding is listed once, with all its stages and the largest of its types. A structure gets
// a number after its name if another module has a different one of that name.
//
// The result shares slices with the modules' own reflections. An error is always an [*Error].
func ReflectPipeline(modules ...*Module) (*Reflection, error) {
	if len(modules) == 0 || slices.Contains(modules, nil) {
		return nil, failure(InvalidOptions, "", "a pipeline needs at least one module, and none may be nil")
	}
	p := pipeline{
		Reflection: emptyReflection(),
		structs:    map[string]*Struct{},
		places:     map[descriptorKey][]placedBinding{},
		agreements: map[[2]string]bool{},
	}
	for _, module := range modules {
		p.add(module)
	}
	p.checkStages()
	if p.mismatch != nil {
		return nil, p.mismatch
	}
	slices.SortStableFunc(p.Bindings, func(a, b Binding) int { return cmp.Or(a.Set-b.Set, a.Binding-b.Binding) })
	slices.SortStableFunc(p.Constants, func(a, b Constant) int { return a.ID - b.ID })
	return p.Reflection, nil
}

// A pipeline is a Reflection while modules are being merged into it.
type pipeline struct {
	*Reflection
	stages     []pipelineStage
	structs    map[string]*Struct
	places     map[descriptorKey][]placedBinding
	pushers    []*Module          // for each block of push constants, the first module that has it
	agreements map[[2]string]bool // by pair of structures, whether their layouts agree
	mismatch   *Error
}

type pipelineStage struct {
	EntryPoint
	module *Module
}

// A descriptorKey tells descriptors apart. Only in OpenGL does it have a kind, since each has its own bindings there.
type descriptorKey struct {
	set, binding int
	kind         BindingKind
}

type placedBinding struct {
	index  int     // in Bindings
	module *Module // the first that has it
}

func (p *pipeline) fail(module *Module, format string, args ...any) {
	if p.mismatch == nil || len(p.mismatch.Diagnostics) < source.MaxDiagnostics {
		p.mismatch = merge(p.mismatch, failure(InvalidShader, module.name, format, args...))
		p.mismatch.InLinking = true
	}
}

func (p *pipeline) add(module *Module) {
	r := module.Reflection()
	names := p.addStructs(r.Structs)
	for _, entry := range r.EntryPoints {
		entry.Inputs = names.inVariables(entry.Inputs)
		entry.Outputs = names.inVariables(entry.Outputs)
		p.EntryPoints = append(p.EntryPoints, entry)
		p.stages = append(p.stages, pipelineStage{EntryPoint: entry, module: module})
	}
	for _, binding := range r.Bindings {
		binding.Type = names.inType(binding.Type)
		p.addBinding(module, binding)
	}
	for _, block := range r.PushConstants {
		block.Type = names.inType(block.Type)
		p.addPushConstants(module, block)
	}
	p.Constants = union(p.Constants, r.Constants)
	p.Capabilities = union(p.Capabilities, r.Capabilities)
	p.Extensions = union(p.Extensions, r.Extensions)
	p.Features = union(p.Features, r.Features)
}

// union returns a list with the elements of another that it lacks. It changes neither.
func union[T comparable](list, more []T) []T {
	list = slices.Clip(list)
	had := len(list)
	for _, element := range more {
		if !slices.Contains(list[:had], element) {
			list = append(list, element)
		}
	}
	return list
}

// join adds the users of another. An entry point is listed once for each module, since several may be called main.
func (u *Usage) join(other Usage) {
	u.EntryPoints = slices.Concat(u.EntryPoints, other.EntryPoints)
	if u.EntryPoints == nil {
		u.EntryPoints = []string{}
	}
	u.Stages = union(u.Stages, other.Stages)
}

// A renaming has the new names of a module's structures.
type renaming map[string]string

func (r renaming) inType(t Type) Type {
	t.Struct = cmp.Or(r[t.Struct], t.Struct)
	if t.Element != nil {
		t.Element = new(r.inType(*t.Element))
	}
	return t
}

func (r renaming) inVariables(variables []Variable) []Variable {
	variables = slices.Clone(variables)
	for i := range variables {
		variables[i].Type = r.inType(variables[i].Type)
	}
	return variables
}

func (r renaming) inStruct(s Struct) Struct {
	s.Name = cmp.Or(r[s.Name], s.Name)
	s.Members = slices.Clone(s.Members)
	for i := range s.Members {
		s.Members[i].Type = r.inType(s.Members[i].Type)
	}
	return s
}

// addStructs renames the structures that differ from those of their names. That may make others differ in turn.
func (p *pipeline) addStructs(structs []Struct) renaming {
	taken := map[string]bool{}
	for _, s := range structs {
		taken[s.Name] = true
	}
	names := renaming{}
	for known := -1; known < len(names); {
		known = len(names)
		for _, s := range structs {
			other := p.structs[s.Name]
			if other == nil || names[s.Name] != "" || reflect.DeepEqual(*other, names.inStruct(s)) {
				continue
			}
			name := s.Name
			for n := 2; taken[name] || p.structs[name] != nil; n++ {
				name = fmt.Sprint(s.Name, n)
			}
			taken[name] = true
			names[s.Name] = name
		}
	}
	for _, s := range structs {
		s = names.inStruct(s)
		if p.structs[s.Name] == nil {
			p.structs[s.Name] = &s
			p.Structs = append(p.Structs, s)
		}
	}
	return names
}

// addBinding merges a binding into that of another module at the same place, or else lists it.
func (p *pipeline) addBinding(module *Module, b Binding) {
	key := descriptorKey{set: b.Set, binding: b.Binding}
	if module.isForOpenGL {
		key.kind = b.Kind
	}
	var conflict string
	for _, placed := range p.places[key] {
		other := &p.Bindings[placed.index]
		difference := p.compareBindings(&b, other)
		switch {
		case placed.module == module: // One shader may have several views of a descriptor.
		case difference == "":
			other.join(&b)
			return
		case len(b.Stages) > 0 && len(other.Stages) > 0:
			conflict = fmt.Sprintf("%s in %s", difference, placed.module.name)
		}
	}
	if conflict != "" {
		p.fail(module, "the stages disagree about set %d, binding %d: %s", b.Set, b.Binding, conflict)
	}
	p.places[key] = append(p.places[key], placedBinding{index: len(p.Bindings), module: module})
	p.Bindings = append(p.Bindings, b)
}

// compareBindings says how two bindings differ, or returns "" if one descriptor can serve both.
func (p *pipeline) compareBindings(here, there *Binding) string {
	switch {
	case here.Kind != there.Kind:
		return fmt.Sprintf("its kind is %s here, but %s", here.Kind, there.Kind)
	case !imagesAgree(here.Image, there.Image):
		return fmt.Sprintf("%s is another type of image than %s", source.Quote(here.Name), source.Quote(there.Name))
	case !p.layoutsAgree(here.Type, there.Type):
		return fmt.Sprintf("%s has another layout than %s", source.Quote(here.Name), source.Quote(there.Name))
	}
	return ""
}

func imagesAgree(a, b Image) bool {
	if a.Format == "Unknown" || b.Format == "Unknown" {
		a.Format = b.Format
	}
	return a == b
}

// join makes the binding serve the users of another too.
func (b *Binding) join(other *Binding) {
	b.Usage.join(other.Usage)
	if other.Type.Size > b.Type.Size {
		b.Type = other.Type
	}
	if b.Count != 0 && (other.Count == 0 || other.Count > b.Count) {
		b.Count = other.Count
	}
	if b.Access != other.Access {
		b.Access = ReadWrite
	}
	if b.Image.Format == "Unknown" {
		b.Image = other.Image
	}
	b.Resident = b.Resident || other.Resident
	b.Registers = union(b.Registers, other.Registers)
}

// addPushConstants checks a block against those of the other modules, with which it shares its bytes.
func (p *pipeline) addPushConstants(module *Module, block PushConstants) {
	for i := range p.PushConstants {
		other := &p.PushConstants[i]
		bothAreUsed := len(block.Stages) > 0 && len(other.Stages) > 0
		switch {
		case p.pushers[i] == module:
		case block.Type == other.Type:
			other.join(block.Usage)
			other.Registers = union(other.Registers, block.Registers)
			return
		case bothAreUsed && !p.layoutsAgree(block.Type, other.Type):
			p.fail(module, "the stages disagree about the push constants: %s has another layout than %s in %s",
				source.Quote(block.Name), source.Quote(other.Name), p.pushers[i].name)
		}
	}
	p.PushConstants = append(p.PushConstants, block)
	p.pushers = append(p.pushers, module)
}

func (s *pipelineStage) stage() spirv.Stage { return spirv.StageNamed(string(s.Stage)) }

// bindPoint says what kind of pipeline the stage belongs in.
func (s *pipelineStage) bindPoint() string {
	switch s.Stage {
	case Compute:
		return "compute"
	case RayGen, Intersection, AnyHit, ClosestHit, Miss, Callable:
		return "ray-tracing"
	}
	return "graphics"
}

// checkStages compares each stage with the one before it.
func (p *pipeline) checkStages() {
	slices.SortStableFunc(p.stages, func(a, b pipelineStage) int { return link.Order(a.stage(), b.stage()) })
	for i := 1; i < len(p.stages); i++ {
		earlier := &p.stages[i-1]
		later := &p.stages[i]
		switch {
		case earlier.bindPoint() != later.bindPoint():
			p.fail(later.module, "a %s shader cannot be in one pipeline with the %s shader in %s",
				later.Stage, earlier.Stage, earlier.module.name)
		case later.bindPoint() == "ray-tracing":
		case earlier.Stage == later.Stage:
			p.fail(later.module, "a pipeline has one %s shader, and %s is a second after %s in %s",
				later.Stage, source.Quote(later.Name), source.Quote(earlier.Name), earlier.module.name)
		case later.Stage != Vertex && earlier.Stage != Task:
			p.checkInputs(earlier, later)
		}
	}
}
