package ir

import (
	"errors"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// HasTypeRules reports whether CheckInstruction knows the types of an operation, and not only its grammar.
func HasTypeRules(op spirv.Op) bool {
	row := operationOf(op)
	switch row.class {
	case Composite, Conversion, FloatArithmetic, Math, ImageOp:
		return true
	}
	return row.signature != nil
}

// CheckInstruction returns what is wrong with the operands or the type of one instruction in a function, or nil. It is
// for a front end whose shaders spell out instructions.
func (m *Module) CheckInstruction(inst Value) error {
	v := verifier{Module: m, twins: map[[2]Type]bool{}}
	if !FitsGrammar(m.Op(inst), m.Args(inst)) {
		return errors.New("its operands do not fit the grammar")
	}
	if OpClass(m.Op(inst)) == ImageOp {
		return v.imageAccess(inst)
	}
	return v.operation(m.Op(inst), m.TypeOf(inst), m.Args(inst))
}

// CheckOperation is CheckInstruction for one that has not been made, and whose operands fit the grammar. It is no
// access to an image.
func (m *Module) CheckOperation(op spirv.Op, t Type, args []Value) error {
	v := verifier{Module: m, twins: map[[2]Type]bool{}}
	return v.operation(op, t, args)
}
