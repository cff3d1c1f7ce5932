package emit

// A source map needs the place in the source of every word. While a section is written, its final place in the module
// is not known. So origins are noted by their word in the section, and moved once the module is whole.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
)

// An Origin says where in the source the words of a module come from, up to those of the next Origin.
type Origin struct {
	Word int
	Pos  source.Pos
}

// noteOrigin says that what is next appended to a section comes from v.
func (e *Emitter) noteOrigin(section []uint32, v ir.Value) {
	if e.m.Mapped != nil {
		e.debug.origins = append(e.debug.origins, Origin{Word: len(section), Pos: e.m.Pos(v)})
	}
}

// Origins returns those of the module that has just been emitted, in order, if its IR was Mapped.
func (e *Emitter) Origins(module []uint32) []Origin {
	code := len(module) - len(e.code)
	ofCode := e.debug.origins[:e.debug.codeOrigins]
	ofGlobals := e.debug.origins[e.debug.codeOrigins:]
	origins := slices.Concat(ofGlobals, ofCode)
	for i := range origins {
		origins[i].Word += code
		if i < len(ofGlobals) { // They stand just before the code.
			origins[i].Word -= len(e.globals)
		}
	}
	return origins
}
