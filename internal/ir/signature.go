package ir

import (
	"fmt"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A signature says which types an operation takes and gives. operations.def has the notation. For example,
//
//	ShiftLeft (T, int[N]) T where T int[N]
//
// takes an integer scalar or vector, and another with as many lanes. A matcher goes through the types from left to
// right. The first T, N or W that it meets is bound to what stands there, and each later one must agree.
type signature struct {
	operands []pattern
	result   pattern // of the form noValue if there is no result
	variable pattern // what T may be
}

// A pattern stands for a set of types.
type pattern struct {
	text string // as operations.def has it
	form form

	op    spirv.Op // that declares the type, or what it points to
	parts int8     // of a composite

	// For the form lanesOf, and the parts of a composite:
	kinds kindSet
	width int8 // or anyCount or sameCount
	lanes int8 // likewise
}

const (
	anyCount  = 0
	sameCount = -1
)

type form uint8

const (
	noValue form = iota
	anyValue
	literalValue
	lanesOf // a scalar or a vector
	theVariable
	pointerToVariable
	partOfVariable
	pairOfVariable
	anyPointer
	anyImage
	anySampler
	anySampledImage
	declared
	pointerToDeclared
	pointerToHitObject
	compositeOf // a matrix or an array
)

type kindSet uint8

const (
	boolKinds   kindSet = 1 << Bool
	uintKinds   kindSet = 1 << Uint
	intKinds    kindSet = 1<<Int | uintKinds
	floatKinds  kindSet = 1 << Float
	numberKinds         = intKinds | floatKinds
	scalarKinds         = numberKinds | boolKinds
)

// A matcher holds what T, N and W have been bound to in one instruction. Each is 0 until then.
type matcher struct {
	*Module
	signature *signature

	variable     Type
	lanes, width int
}

// checkSignature returns why an instruction's types do not fit a signature, or nil.
func (m *Module) checkSignature(s *signature, result Type, args []Value) error {
	match := matcher{Module: m, signature: s}
	for i := range s.operands[:min(len(s.operands), len(args))] {
		p := &s.operands[i]
		fits := args[i].IsLit() == (p.form == literalValue)
		if fits && !args[i].IsLit() {
			fits = match.fits(p, m.TypeOf(args[i]))
		}
		if !fits {
			return fmt.Errorf("its types do not agree: operand %d must be %s", i+1, s.describe(p))
		}
	}
	if !match.fits(&s.result, result) {
		return fmt.Errorf("its types do not agree: the result must be %s", s.describe(&s.result))
	}
	return nil
}

func (s *signature) describe(p *pattern) string {
	if s.variable.form == noValue {
		return p.text
	}
	return fmt.Sprintf("%s, where T is %s", p.text, s.variable.text)
}

// fits reports whether a type fits a pattern, and binds what the pattern is the first to use.
func (m *matcher) fits(p *pattern, t Type) bool {
	if t == 0 || p.form == noValue {
		return t == 0 && p.form == noValue
	}
	op := m.TypeOp(t)
	switch p.form {
	case lanesOf:
		return m.fitsLanes(p, t)
	case theVariable:
		return m.bind(t)
	case pointerToVariable:
		return op == spirv.OpTypeUntypedPointerKHR || m.bind(m.pointee(t))
	case partOfVariable:
		scalar, _ := m.components(m.variable)
		return t == scalar
	case pairOfVariable:
		return op == spirv.OpTypeStruct && m.Parts(t) == 2 && m.bind(m.Part(t, 0))
	case anyPointer:
		return op == spirv.OpTypePointer || op == spirv.OpTypeUntypedPointerKHR
	case anyImage:
		return op == spirv.OpTypeImage
	case anySampler:
		return op == spirv.OpTypeSampler
	case anySampledImage:
		return op == spirv.OpTypeSampledImage
	case declared:
		return op == p.op
	case pointerToDeclared:
		return m.TypeOp(m.pointee(t)) == p.op
	case pointerToHitObject:
		op = m.TypeOp(m.pointee(t))
		return op == spirv.OpTypeHitObjectNV || op == spirv.OpTypeHitObjectEXT
	case compositeOf:
		return op == p.op && m.Parts(t) == int(p.parts) && m.fitsLanes(p, m.Part(t, 0))
	}
	return true
}

// bind makes t the type T, unless T is another already.
func (m *matcher) bind(t Type) bool {
	if m.variable != 0 {
		return t == m.variable
	}
	m.variable = t
	return m.fits(&m.signature.variable, t)
}

func (m *matcher) fitsLanes(p *pattern, t Type) bool {
	scalar, lanes := m.components(t)
	kind, width := m.KindOf(scalar)
	return p.kinds&(1<<kind) != 0 && fitsCount(p.lanes, lanes, &m.lanes) && fitsCount(p.width, width, &m.width)
}

// fitsCount compares a number of lanes or bits with the one that a pattern wants. The first sameCount sets bound.
func fitsCount(want int8, got int, bound *int) bool {
	if want != sameCount {
		return want == anyCount || int(want) == got
	}
	if *bound == 0 {
		*bound = got
	}
	return *bound == got
}

// manyLanes stands for the number of components in a cooperative type or a long vector.
const manyLanes = 1 << 28

// components is Lanes, but also looks into cooperative types and long vectors, on which arithmetic works too.
func (m *Module) components(t Type) (scalar Type, lanes int) {
	switch m.TypeOp(t) {
	case spirv.OpTypeCooperativeMatrixKHR, spirv.OpTypeCooperativeMatrixNV, spirv.OpTypeVectorIdEXT:
		return m.Part(t, 0), manyLanes
	}
	return m.Lanes(t)
}

// pointee returns what a typed pointer points to, or 0 for any other type.
func (m *Module) pointee(pointer Type) Type {
	if m.TypeOp(pointer) != spirv.OpTypePointer {
		return 0
	}
	t, _ := m.Pointee(pointer)
	return t
}
