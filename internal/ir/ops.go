package ir

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Control flow is a tree of regions, written out flat:
//
//	If cond          arm [Else arm]                End Param...
//	Loop arg...      Param... arm Continuing Param... arm  End Param...
//	Switch selector  (Case arg... Param... arm)...  End Param...
//
// An arm ends in exactly one terminator: Break, Continue, Repeat, Fallthrough, or one of SPIR-V's that
// leave the function. An exit names its region first, and its other operands become the Params at the
// place that it goes to. A value is visible to the end of its arm; the continuing arm also sees what
// the loop's body defines before its first Continue. A Case has Params only for a Fallthrough's sake, and its
// own operands are what they are when the Switch goes there.
//
// An exit goes only where SPIR-V lets a branch go: out of the innermost region, or out of or on with the
// innermost loop, or out of the innermost switch inside that loop. pass.LowerExits makes that so.
const (
	OpIf spirv.Op = firstOwnOp + iota
	OpElse
	OpLoop
	OpContinuing
	OpSwitch // the selector, the default's arm, then each case's constant and arm; arms are literals, counted from 0
	OpCase
	OpEnd
	OpParam

	OpBreak       // go to the region's End
	OpContinue    // go to the loop's Continuing
	OpRepeat      // go to the loop's start; it ends the continuing arm
	OpFallthrough // go to the next Case

	// These two take a loop, a condition and what they pass, and are not terminators. In a continuing arm they
	// may stand only directly before the Repeat.
	OpBreakIf
	OpBreakUnless

	firstIdiom // idiom.go has the rest
)

const (
	// OpDebugValue tells a debugger what a local of the source holds from here on. symbols.go has its operands.
	OpDebugValue = lastIdiom + 1 + iota

	lastOwnOp
)

const (
	firstOwnOp = 0x2400
	opLimit    = 0x2440

	// FirstBackEndOp and the few after it are for a back end to give its own meaning, once nothing verifies the module.
	FirstBackEndOp spirv.Op = opLimit - 4
)

var ownOpNames = [lastOwnOp - firstOwnOp]string{
	"If", "Else", "Loop", "Continuing", "Switch", "Case", "End", "Param",
	"Break", "Continue", "Repeat", "Fallthrough", "BreakIf", "BreakUnless",

	"Divide", "Remainder", "ShiftLeft", "ShiftRight", "Truncate", "ClampToInteger", "Saturate", "SmoothStep",
	"IntegerClamp", "IntegerDot", "LeadingZeros", "TrailingZeros", "ExtractBits", "InsertBits", "BitsAtWidth",
	"PackBytes", "UnpackBytes",
	"DebugValue",
}

// IsOwn reports whether op is one of those above, with which the IR writes control flow.
func IsOwn(op spirv.Op) bool { return op >= firstOwnOp && op < firstIdiom }

// IsTerminator reports whether op ends an arm.
func IsTerminator(op spirv.Op) bool {
	class := OpClass(op)
	return class == Exit || class == Leave
}

// IsRegion reports whether op opens a region.
func IsRegion(op spirv.Op) bool { return op == OpIf || op == OpLoop || op == OpSwitch }

// Divides reports whether op comes after an arm: it starts the region's next one, or is its End.
func Divides(op spirv.Op) bool {
	return op == OpElse || op == OpContinuing || op == OpCase || op == OpEnd
}

// Passed returns the operands of an exit, a Loop or a Case that become Params.
func (m *Module) Passed(v Value) []Value {
	switch m.Op(v) {
	case OpLoop, OpCase:
		return m.Args(v)
	case OpBreakIf, OpBreakUnless:
		return m.Args(v)[2:]
	}
	return m.Args(v)[1:]
}

func isType(op spirv.Op) bool { return OpClass(op) == Declaration }

func hasType(op spirv.Op) bool { return op == OpParam || OpClass(op) == Idiom || op.Info().HasType }

// hasName reports whether other instructions can refer to one with this operation.
func hasName(op spirv.Op) bool { return hasType(op) || IsRegion(op) || op.Info().HasResult }

// opName returns the name of op in the text form.
func opName(op spirv.Op) string {
	if op >= firstOwnOp {
		return ownOpNames[op-firstOwnOp]
	}
	return strings.TrimPrefix(op.Info().Name, "Op")
}

func opNamed(name string) (spirv.Op, bool) {
	for i, own := range ownOpNames {
		if own == name {
			return firstOwnOp + spirv.Op(i), true
		}
	}
	if op, ok := spirv.OpNamed("Op" + name); ok {
		return op, true
	}
	return spirv.OpNamed(name)
}
