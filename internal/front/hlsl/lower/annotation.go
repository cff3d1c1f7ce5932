package lower

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/check"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file tells the host what a shader says of its interface in Direct3D's terms: registers and semantics. They are
// always in the front end's result, for reflection. On request they are decorations in the module too.

// keptResources declares every resource and returns their variables, if the options ask for that.
func (l *Lowerer) keptResources() (kept []ir.Value) {
	if !l.options.KeepsResources {
		return nil
	}
	for _, b := range l.bindings {
		if b.value == 0 && !l.canStandUnused(b) {
			continue
		}
		l.span = b.variable.Span
		if b.t.Is(check.Spelled) {
			kept = append(kept, l.spelledDescriptor(b))
			continue
		}
		kept = append(kept, l.variableOf(b))
		if b.counter != 0 || b.t.Object.Has(check.Appends|check.Consumes) {
			kept = append(kept, l.counterOf(b))
		}
	}
	return kept
}

// canStandUnused reports whether a resource that no entry point uses has a binding, and asks nothing of their stages.
func (l *Lowerer) canStandUnused(b *binding) bool {
	isOfStage := b.t.Is(check.Stream) || b.t.Is(check.Subpass)
	return !isOfStage && !b.variable.IsBlock() && !b.variable.IsHeap && b.elements == nil
}

// noteSemantic records that of an input or an output.
func (l *Lowerer) noteSemantic(v *varying) {
	if v.semantic.text == "" {
		return
	}
	l.annotations = append(l.annotations, front.Annotation{Variable: v.variable, Semantic: v.semantic.text})
	if l.options.Reflects {
		l.b.Attach(v.variable, ir.Whole, spirv.DecorationUserSemantic, l.b.NewString(v.semantic.text))
	}
}

// annotate returns the semantics so far, and the registers of the resources that have variables.
func (l *Lowerer) annotate() []front.Annotation {
	for _, b := range l.bindings {
		if b.value == 0 {
			continue
		}
		if r := b.variable.Register; r != nil && strings.IndexByte("bstu", r.Class) >= 0 {
			register := front.Register{Class: r.Class, Space: r.Space, Number: r.Number + b.firstRegister, Count: 1}
			if b.isArray {
				register.Count = b.length
			}
			l.annotations = append(l.annotations, front.Annotation{Variable: b.value, Register: register})
		}
		if l.options.Reflects {
			l.decorateForReflection(b)
		}
	}
	return l.annotations
}

// decorateForReflection says which counter goes with a buffer, and what type the source gives a resource.
func (l *Lowerer) decorateForReflection(b *binding) {
	if b.counter != 0 {
		l.b.Attach(b.value, ir.Whole, spirv.DecorationCounterBuffer, b.counter)
	}
	name := strings.ToLower(b.t.Object.Name)
	switch {
	case b.t.Is(check.Sampler), b.t.Is(check.Spelled), b.variable.IsBlock():
		return
	case b.t.Is(check.ConstantBuffer):
		name = "cbuffer"
	case b.t.Is(check.TextureBuffer):
		name = "tbuffer"
	case b.t.Element != nil:
		name += ":<" + b.t.Element.Spelling() + ">"
	}
	if b.variable.Modifiers.Has(syntax.Coherent) {
		name = "globallycoherent " + name
	}
	l.b.Attach(b.value, ir.Whole, spirv.DecorationUserTypeGOOGLE, l.b.NewString(name))
}
