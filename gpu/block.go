package gpu

// This file checks Go's data against the structure that a shader sees in a buffer or in push constants: first its
// size, and then the types of its numbers. The second check is what stops a []float64 from being read as twice as
// many floats of 32 bits.

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"sync"

	"github.com/spindle-gpu/spindle"
)

// fitAdvice ends a message about data of the wrong size or type.
const fitAdvice = "'spindle gen' writes types that fit"

// rowSize is how many bytes of a uniform buffer a device reads at once. It pads the last row with zeros.
const rowSize = 16

// maxProbes is how many of a structure's numbers are compared with Go's.
const maxProbes = 256

// A block is the structure in a buffer or in push constants.
type block struct {
	whole  spindle.Type
	last   spindle.Member // the array that it ends in, if it does
	least  int            // how many bytes the data must have
	probes []probe
	fitted sync.Map // the Go types whose numbers have been found to fit
}

// A probe is one of a structure's numbers. The first element of an array stands for all of them.
type probe struct {
	scalar
	offset int
}

// newBlock describes the structure in a binding, or in push constants, which have no kind.
func newBlock(r *spindle.Reflection, t spindle.Type, kind spindle.BindingKind, registers []spindle.Register) *block {
	b := &block{whole: t, least: t.Size}
	members := r.Struct(t.Struct).Members
	if n := len(members); n > 0 && members[n-1].Type.Kind == spindle.ArrayType {
		b.last = members[n-1]
	}

	// Direct3D's bytecode has raw buffers of words, and constant buffers of rows. Only their sizes count.
	isOneArray := len(members) == 1 && b.last.Type.Element != nil
	isOfWordsOrRows := isOneArray && (kind != spindle.StorageBuffer || b.last.Type.Element.String() == "u32")
	if kind == spindle.UniformBuffer && isOneArray && b.last.Type.Element.String() == "vec4<u32>" {
		b.least -= rowSize - 4 // Such rows may stand for a type that std140 cannot express, and that ends in the last.
	}
	if len(registers) == 0 || !isOfWordsOrRows {
		visits := 4 * maxProbes
		b.addProbes(r, t, 0, &visits)
	}
	return b
}

// addProbes adds the numbers of a type that lies at an offset. It looks at no more types than visits says.
func (b *block) addProbes(r *spindle.Reflection, t spindle.Type, offset int, visits *int) {
	*visits--
	switch {
	case len(b.probes) >= maxProbes || *visits < 0:
	case t.Kind == spindle.StructType:
		for _, m := range r.Struct(t.Struct).Members {
			b.addProbes(r, m.Type, offset+m.Offset, visits)
		}
	case t.Kind == spindle.ArrayType:
		b.addProbes(r, *t.Element, offset, visits)
	case t.Kind != spindle.ReferenceType:
		bits, err := strconv.Atoi(t.Scalar[1:])
		if err != nil { // Go has no such number.
			return
		}
		s := scalar{class: t.Scalar[0], size: bits / 8}
		for i := range max(1, t.Length) {
			if i == 0 || t.Kind == spindle.VectorType {
				b.probes = append(b.probes, probe{scalar: s, offset: offset + i*s.size})
			}
		}
	}
}

// check refuses data that does not fit.
func (b *block) check(a Arg) error {
	if err := b.checkLastArray(a); err != nil {
		return err
	}
	if a.size() < max(b.least, 1) {
		return fmt.Errorf("it is given %d bytes, and the shader's %v has %d; %s",
			a.size(), b.whole, b.whole.Size, fitAdvice)
	}
	if _, isKnown := b.fitted.Load(a.element); isKnown {
		return nil
	}
	if err := b.checkNumbers(a.element); err != nil {
		return err
	}
	b.fitted.Store(a.element, true)
	return nil
}

// checkLastArray checks the size of data against the array that a structure ends in.
func (b *block) checkLastArray(a Arg) error {
	array := b.last
	stride := array.Type.Stride
	if array.Type.Kind != spindle.ArrayType {
		return nil
	}

	// A slice of structures or arrays is meant to match element for element. A slice of numbers is only memory.
	_, isNumber := goScalar(a.element)
	isElementwise := a.isSlice && !isNumber && array.Offset == 0
	if isElementwise && int(a.element.Size()) != stride {
		return fmt.Errorf("each %v has %d bytes, and the shader's %v are %d apart; %s",
			a.element, a.element.Size(), array.Type.Element, stride, fitAdvice)
	}

	if array.Type.Length != 0 {
		return nil
	}
	size := a.size()
	if size < array.Offset+stride {
		return fmt.Errorf("it is given %d bytes, and needs %d to hold one element", size, array.Offset+stride)
	}
	if stride > 0 && (size-array.Offset)%stride != 0 {
		return fmt.Errorf("it is given %d bytes, which is not %d and a whole number of elements of %d",
			size, array.Offset, stride)
	}
	return nil
}

// checkNumbers compares the numbers in an array of a Go type with the shader's. Those of a structure must all fit.
// Plain numbers may stand for a structure of mixed ones, so it is enough that they fit one of them.
func (b *block) checkNumbers(element reflect.Type) error {
	fits := func(p probe) bool { return scalarAt(element, p.offset).fits(p.scalar) }
	_, isNumber := goScalar(element)
	if isRaw(element) || isNumber && slices.ContainsFunc(b.probes, fits) {
		return nil
	}
	for _, p := range b.probes {
		if !fits(p) {
			return fmt.Errorf("at byte %d the shader has the type %v, and the given %v has %v; %s",
				p.offset, p.scalar, element, scalarAt(element, p.offset), fitAdvice)
		}
	}
	return nil
}
