package front

import "github.com/spindle-gpu/spindle/internal/ir"

// An Annotation is what HLSL writes after the name of a variable that the host sees: a semantic or a register.
type Annotation struct {
	Variable ir.Value // or, once the module is written, its ID there, which is 0 if it has been left out
	Semantic string
	Register Register
}

// A Register is one of Direct3D's, or the first of a range.
type Register struct {
	Class         byte // 'b', 't', 's' or 'u', or 0 for none
	Space, Number int
	Count         int // or 0 for a range without an end
}
