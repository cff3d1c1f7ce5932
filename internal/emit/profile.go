package emit

import "github.com/spindle-gpu/spindle/internal/spirv"

// admitCapability is called before a capability is declared for the instruction in hand.
func (e *Emitter) admitCapability(spirv.Capability) {}

// admitExtension is called before an extension is declared for the instruction in hand.
func (e *Emitter) admitExtension(string) {}
