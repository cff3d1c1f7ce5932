package emit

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
		e.origins = append(e.origins, Origin{Word: len(section), Pos: e.m.Pos(v)})
	}
}

// Origins returns those of the module that has just been emitted, in order, if its IR was Mapped.
func (e *Emitter) Origins(module []uint32) []Origin {
	code := len(module) - len(e.code)
	origins := slices.Concat(e.origins[e.codeOrigins:], e.origins[:e.codeOrigins])
	for i := range origins {
		origins[i].Word += code
		if i < len(origins)-e.codeOrigins {
			origins[i].Word -= len(e.globals)
		}
	}
	return origins
}
