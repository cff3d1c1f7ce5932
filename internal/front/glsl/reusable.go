package glsl

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
)

// reusable is the storage that outlives a compile, so that the next one allocates little.
type reusable struct {
	types        arena.Arena[typ]
	symbols      arena.Arena[symbol]
	fields       arena.Arena[member]
	funcs        arena.Arena[function]
	laidOutTypes arena.Arena[laidOutType]
	builtIns     arena.Arena[builtInVariable]
	sites        arena.Arena[callSite]
	symbolLists  arena.Arena[*symbol]
	funcLists    arena.Arena[*function]
	values       arena.Arena[ir.Value]
	numbers      arena.Arena[uint32]

	words     []word     // by cpp.Symbol
	indices   []ir.Value // what the operands' paths point into
	arguments []operand  // a stack

	arrays  map[arrayKey]*typ
	images  map[imageShape]*typ
	others  map[string]*typ
	laidOut map[layoutKey]*laidOutType
	offsets map[ir.Type][]uint32 // of the structures that are laid out

	locations  map[locationKey]locationUse
	blockNames map[blockName]source.Span
}

func (r *reusable) reset(symbols int) {
	r.types.Reset()
	r.symbols.Reset()
	r.fields.Reset()
	r.funcs.Reset()
	r.laidOutTypes.Reset()
	r.builtIns.Reset()
	r.sites.Reset()
	r.symbolLists.Reset()
	r.funcLists.Reset()
	r.values.Reset()
	r.numbers.Reset()
	r.words = arena.Zeros(r.words, symbols)
	r.indices = r.indices[:0]
	r.arguments = r.arguments[:0]
	r.arrays = arena.Emptied(r.arrays)
	r.images = arena.Emptied(r.images)
	r.others = arena.Emptied(r.others)
	r.laidOut = arena.Emptied(r.laidOut)
	r.offsets = arena.Emptied(r.offsets)
	r.locations = arena.Emptied(r.locations)
	r.blockNames = arena.Emptied(r.blockNames)
}
