package msl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// layOutBuffers settles how the type of each buffer is declared. One that no structure can express becomes words.
func (w *writer) layOutBuffers(variables []ir.Value) (hasWords bool) {
	var buffers, misfits []ir.Value
	for _, v := range variables {
		if !isBuffer(w.ClassOf(v)) || w.pointee(v) == 0 {
			continue
		}
		buffers = append(buffers, v)
		if w.LayoutOf(w.Element(w.pointee(v)), text.MetalRules).Fit == text.Misfit {
			misfits = append(misfits, v)
		}
	}
	w.ToWords(misfits, nil)
	for _, v := range buffers {
		w.useLayout(w.Element(w.pointee(v)), v)
	}
	return len(misfits) > 0
}

// useLayout records the layouts of a type in the buffer v, of its parts, and of what its pointers point to.
func (w *writer) useLayout(t ir.Type, v ir.Value) {
	for work := []ir.Type{t}; len(work) > 0; {
		t := work[len(work)-1]
		work = work[:len(work)-1]
		if _, isKnown := w.layouts[t]; isKnown {
			continue
		}
		switch op := w.TypeOp(t); {
		case op == spirv.OpTypePointer:
			pointee, _ := w.Pointee(t)
			work = append(work, pointee)
			continue
		case !w.IsLaidOut(t):
			continue
		case op == spirv.OpTypeStruct:
			for _, member := range w.Args(ir.Value(t)) {
				work = append(work, ir.Type(member))
			}
		default:
			work = append(work, w.Part(t, 0))
		}
		w.layouts[t] = w.UseLayout(t, text.MetalRules)
		if w.layouts[t].Fit == text.Misfit {
			w.Unsupported(v, "this layout of a buffer reference")
		}
	}
}

// isPackedPart reports whether part i of a composite is a packed vector.
func (w *writer) isPackedPart(t ir.Type, i uint64) bool {
	layout := w.layouts[t]
	return layout.IsPacked || layout.Members != nil && layout.Members[i].IsPacked
}

// holderOf returns the type of the composite that a pointer leads to a part of, and the part's index if that is
// constant. The type is 0 for a pointer that is no access chain.
func (w *writer) holderOf(pointer ir.Value) (holder ir.Type, i uint64) {
	if w.Op(pointer) != spirv.OpAccessChain {
		return 0, 0
	}
	args := w.Args(pointer)
	t := w.pointee(args[0])
	for _, index := range args[1:] {
		holder = t
		i, _ = w.Known(index)
		t = w.Part(t, int(i))
	}
	return holder, i
}

func (w *writer) pointsToPacked(pointer ir.Value) bool {
	return w.TypeOp(w.pointee(pointer)) == spirv.OpTypeVector && w.isPackedPart(w.holderOf(pointer))
}

// splitLane takes apart a pointer to a vector's component, which has no address. Any other gives itself and 0.
func (w *writer) splitLane(pointer ir.Value) (whole, lane ir.Value) {
	if holder, _ := w.holderOf(pointer); holder == 0 || w.TypeOp(holder) != spirv.OpTypeVector {
		return pointer, 0
	}
	args := w.Args(pointer)
	return w.Access(args[0], args[1:len(args)-1]...), args[len(args)-1]
}

// extract unpacks a packed vector that is taken from a structure or an array.
func (w *writer) extract(v ir.Value) ir.Value {
	result := w.Common(v)
	args := w.Args(v)
	if result != v || w.TypeOp(w.TypeOf(v)) != spirv.OpTypeVector {
		return result
	}
	if !w.isPackedPart(w.TypeOf(args[0]), uint64(args[1].Lit())) {
		return v
	}
	packed := w.As(w.Emit(spirv.OpCompositeExtract, w.TypeOf(v), args...), "")
	return w.Spell(ir.Pure, "$t($0)", w.TypeOf(v), packed)
}

func (w *writer) memoryAccess(v ir.Value) ir.Value {
	pointer := w.Args(v)[0]
	switch op := w.Op(v); {
	case op == spirv.OpAccessChain:
		return w.accessChain(v)
	case op == spirv.OpImageTexelPointer: // The atomic operation takes it apart.
		return w.As(v, "$0")
	case op != spirv.OpLoad && op != spirv.OpStore:
	case w.isVolatile(v):
		return w.volatileAccess(v)
	case op == spirv.OpStore:
		return w.store(v)
	case w.pointsToPacked(pointer):
		return w.As(v, "$t($0)")
	}
	return w.Common(v)
}

// accessChain spells the choice among an array of descriptors, where that is not a plain subscript.
func (w *writer) accessChain(v ir.Value) ir.Value {
	args := w.Args(v)
	g := w.globals[args[0]]
	switch {
	case g == nil || g.subscript == "":
		return v
	case len(args) > 2:
		return w.Access(w.Access(args[0], args[1]), args[2:]...)
	}
	return w.As(v, g.subscript)
}

func (w *writer) store(v ir.Value) ir.Value {
	pointer := w.Args(v)[0]
	value := w.Args(v)[1]
	t := w.TypeOf(value)
	isTriple := w.TypeOp(t) == spirv.OpTypeVector && w.Parts(t) == 3
	isInBuffer := addressSpace(w.ClassOf(pointer)) == "device"
	if isInBuffer && isTriple && !w.pointsToPacked(pointer) {
		return w.As(v, "*(device packed_$t1*)&$0 = $1") // The plain store may write a fourth component.
	}
	if isInBuffer && w.hasGaps(w.pointee(pointer)) { // The value may be of the plain twin, which has no layout.
		w.storeAroundGaps(pointer, value)
		return 0
	}
	if t != w.Bool() {
		return v
	}
	whole, lane := w.splitLane(pointer)
	if lane == 0 || w.IsConstant(lane) {
		return v
	}
	// Some drivers store to the wrong component of a Boolean vector if its index is computed.
	old := w.Load(whole)
	lanes := w.Like(w.TypeOf(old), w.U32())
	indices := w.Composite(lanes, []ir.Value{w.Uint(0), w.Uint(1), w.Uint(2), w.Uint(3)}[:w.Parts(lanes)]...)
	isChosen := w.Compare(spirv.OpIEqual, indices, w.Widen(w.unsigned(lane), lanes))
	w.Store(whole, w.Select(isChosen, w.Widen(value, lanes), old))
	return 0
}

// isVolatile reports whether a load or a store must reach memory each time, for the sake of other workgroups. WGSL
// calls every writable buffer coherent, but promises nothing beyond a workgroup, which barriers see to.
func (w *writer) isVolatile(access ir.Value) bool {
	pointer := w.Args(access)[0]
	if addressSpace(w.ClassOf(pointer)) != "device" || w.Job.From == spirv.SourceLanguageWGSL {
		return false
	}
	g := w.globals[w.Root(pointer)]
	return w.Inst(access).Flags&(ir.Coherent|ir.Volatile) != 0 || g != nil && g.isVolatile
}

// maxVolatileParts is the longest array whose volatile access is written out element by element, and not as a loop.
const maxVolatileParts = 16

// volatileAccess casts the place of a scalar or a vector. C++ cannot copy a volatile structure, so that goes by parts.
func (w *writer) volatileAccess(v ir.Value) ir.Value {
	args := w.Args(v)
	t := w.pointee(args[0])
	if kind, _ := w.KindOf(t); kind == ir.NotScalar {
		return w.volatileParts(v)
	}
	whole, lane := w.splitLane(args[0])
	cast := "(volatile device " + w.Type(t) + "*)&$0"
	if w.Parts(t) > 0 {
		cast = "(volatile device packed_" + w.Type(t) + "*)&$0"
	}
	place := "*" + cast
	operands := []ir.Value{whole}
	if lane != 0 {
		place = "(" + cast + ")[$1]"
		operands = append(operands, lane)
	}
	if w.Op(v) == spirv.OpLoad {
		return w.Spell(ir.Reads|ir.Partial, "$t("+place+")", t, operands...)
	}
	w.Spell(ir.Writes, place+" = "+hole(len(operands)), 0, append(operands, args[1])...)
	return 0
}

func (w *writer) volatileParts(v ir.Value) ir.Value {
	args := slices.Clone(w.Args(v))
	t := w.pointee(args[0])
	count := w.Parts(t)
	switch {
	case w.TypeOp(t) == spirv.OpTypePointer:
		return v
	case w.IsArray(t) && (count == 0 || count > maxVolatileParts):
		w.Unsupported(v, "copying a whole coherent or volatile array of more than %d elements", maxVolatileParts)
	}
	parts := make([]ir.Value, count)
	for i := range parts {
		pointer := w.Access(args[0], w.Uint(uint32(i)))
		if w.Op(v) == spirv.OpLoad {
			parts[i] = w.Load(pointer)
		} else {
			parts[i] = w.Emit(spirv.OpStore, 0, pointer, w.Extract(args[1], i))
		}
		w.Inst(parts[i]).Flags |= ir.Volatile
	}
	if w.Op(v) == spirv.OpStore {
		return 0
	}
	return w.Construct(t, parts...)
}

// hole returns what stands for operand i in a template.
func hole(i int) string { return "$0$1$2$3$4$5$6$7$8$9"[2*i:][:2] }
