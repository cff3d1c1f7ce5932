package pass

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// maxUnrolledCopy is the longest array that is copied element by element and not in a loop.
const maxUnrolledCopy = 16

// ExpandLogicalCopies replaces OpCopyLogical, which came with SPIR-V 1.4, by a call to a function that
// takes the value apart and puts it together again. There is one function for each pair of types, so
// the code grows with the number of types and not with their size.
func ExpandLogicalCopies(m *ir.Module) {
	c := copier{}
	rewrite(m, func(op spirv.Op) bool { return op == spirv.OpCopyLogical }, func(b *ir.Builder, v ir.Value) ir.Value {
		return c.convert(b, m.TypeOf(v), m.Args(v)[0])
	})
}

// A copier has the function for each pair of types, source first.
type copier map[[2]ir.Type]ir.Value

// convert returns v as a value of another type of the same shape. It makes the pair's function at the first use.
func (c copier) convert(b *ir.Builder, to ir.Type, v ir.Value) ir.Value {
	from := b.TypeOf(v)
	if from == to {
		return v
	}
	if kind, width := b.KindOf(to); kind != ir.NotScalar { // Only retype makes these differ.
		if _, was := b.KindOf(from); was == width {
			return b.Bitcast(to, v)
		}
		conversions := [...]spirv.Op{ir.Uint: spirv.OpUConvert, ir.Int: spirv.OpSConvert, ir.Float: spirv.OpFConvert}
		return b.Emit(conversions[kind], to, v)
	}
	pair := [2]ir.Type{from, to}
	if c[pair] == 0 {
		f := b.NewFunc(to, b.At)
		c[pair] = f.Value
		var body ir.Builder
		body.Start(b.Module, f)
		body.Do(spirv.OpReturnValue, c.rebuild(&body, to, b.NewParam(f, from)))
	}
	return b.Emit(spirv.OpFunctionCall, to, c[pair], v)
}

// rebuild converts each part of v, and puts the results together.
func (c copier) rebuild(b *ir.Builder, to ir.Type, v ir.Value) ir.Value {
	n := b.Parts(to)
	if b.TypeOp(to) == spirv.OpTypeArray && (n == 0 || n > maxUnrolledCopy) {
		source := b.Spill(v)
		result := b.Var(to)
		b.Count(b.Uint(0), b.ArrayOf(to).Length, b.Uint(1), func(i ir.Value) {
			element := c.convert(b, b.Part(to, 0), b.Load(b.Access(source, i)))
			b.Store(b.Access(result, i), element)
		})
		return b.Load(result)
	}
	parts := make([]ir.Value, n)
	for i := range parts {
		parts[i] = c.convert(b, b.Part(to, i), b.Extract(v, i))
	}
	return b.Construct(to, parts...)
}
