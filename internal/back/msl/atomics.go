package msl

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Memory keeps its plain type, and an atomic operation casts its address. So the same bytes can be accessed both ways,
// as GLSL and Direct3D allow, and a structure that holds an atomic can be copied.

// atomic raises an atomic operation. Metal's are all relaxed, so any other order takes fences.
func (w *writer) atomic(v ir.Value) ir.Value {
	const (
		both    = spirv.MemorySemanticsAcquireRelease | spirv.MemorySemanticsSequentiallyConsistent
		release = spirv.MemorySemanticsRelease | both
		acquire = spirv.MemorySemanticsAcquire | both
	)
	args := w.Args(v)
	semantics := w.semantics(args[2])
	if semantics&release != 0 {
		w.fence(v, args[1], semantics)
	}
	result := w.relaxedAtomic(v)
	if semantics&acquire != 0 {
		w.fence(v, args[1], semantics)
	}
	return result
}

// atomicFunction returns the name that Metal has for an operation, between "atomic_" and "_explicit", and the kind of
// integer that it must be done on, if that matters.
func atomicFunction(op spirv.Op) (string, ir.Kind) {
	switch op {
	case spirv.OpAtomicLoad:
		return "load", ir.NotScalar
	case spirv.OpAtomicStore:
		return "store", ir.NotScalar
	case spirv.OpAtomicExchange:
		return "exchange", ir.NotScalar
	case spirv.OpAtomicIAdd, spirv.OpAtomicIIncrement:
		return "fetch_add", ir.NotScalar
	case spirv.OpAtomicISub, spirv.OpAtomicIDecrement:
		return "fetch_sub", ir.NotScalar
	case spirv.OpAtomicSMin:
		return "fetch_min", ir.Int
	case spirv.OpAtomicUMin:
		return "fetch_min", ir.Uint
	case spirv.OpAtomicSMax:
		return "fetch_max", ir.Int
	case spirv.OpAtomicUMax:
		return "fetch_max", ir.Uint
	case spirv.OpAtomicAnd:
		return "fetch_and", ir.NotScalar
	case spirv.OpAtomicOr:
		return "fetch_or", ir.NotScalar
	case spirv.OpAtomicXor:
		return "fetch_xor", ir.NotScalar
	}
	return "", ir.NotScalar
}

// An atomicAccess is an atomic operation in Metal's terms.
type atomicAccess struct {
	op       spirv.Op
	function string
	t        ir.Type    // the integer that it is done on
	operands []ir.Value // for a comparison, what is expected and then what is wanted
}

func (w *writer) relaxedAtomic(v ir.Value) ir.Value {
	args := w.Args(v)
	stored := w.pointee(args[0])
	own, width := w.KindOf(stored)
	if width != 32 || w.Parts(stored) > 0 {
		w.Unsupported(v, "an atomic operation on anything but a 32-bit scalar")
	}
	function, kind := atomicFunction(w.Op(v))
	switch {
	case own == ir.Float:
		kind = ir.Uint
	case kind == ir.NotScalar:
		kind = own
	}
	a := atomicAccess{op: w.Op(v), function: function, t: w.Scalar(kind, 32)}
	switch a.op {
	case spirv.OpAtomicLoad:
	case spirv.OpAtomicIIncrement, spirv.OpAtomicIDecrement:
		a.operands = []ir.Value{w.Integer(a.t, 1)}
	case spirv.OpAtomicCompareExchange, spirv.OpAtomicCompareExchangeWeak:
		a.operands = []ir.Value{args[5], args[4]}
	case spirv.OpAtomicFAddEXT, spirv.OpAtomicFMinEXT, spirv.OpAtomicFMaxEXT:
		a.operands = []ir.Value{args[3]}
	default:
		a.operands = []ir.Value{w.Cast(args[3], kind)}
	}

	var result ir.Value
	if w.Op(args[0]) == spirv.OpImageTexelPointer {
		result = w.textureAtomic(args[0], a)
	} else {
		result = w.memoryAtomic(args[0], a)
	}
	if a.op == spirv.OpAtomicStore {
		return 0
	}
	return w.Bitcast(stored, result)
}

func (w *writer) memoryAtomic(pointer ir.Value, a atomicAccess) ir.Value {
	whole, lane := w.splitLane(pointer)
	template := "((" + addressSpace(w.ClassOf(pointer)) + " atomic_" + w.Type(a.t) + "*)&$0"
	operands := []ir.Value{whole}
	if lane != 0 {
		template += " + $1"
		operands = append(operands, lane)
	}
	for _, operand := range a.operands {
		template += ", " + hole(len(operands))
		operands = append(operands, operand)
	}
	t := a.t
	switch {
	case a.op == spirv.OpAtomicStore:
		t = 0
		fallthrough
	case a.function != "":
		template = "atomic_" + a.function + "_explicit" + template + ", memory_order_relaxed)"
	case len(a.operands) == 2:
		template = w.snippet("compare_exchange", compareExchange) + template + ")"
	default:
		t = w.F32()
		template = w.floatAtomic(a.op) + template + ")"
	}
	return w.Spell(ir.Unknown, template, t, operands...)
}

// snippet declares a function whose text has "@" for its name, and returns the name.
func (w *writer) snippet(wanted, definition string) string {
	return w.Snippet(wanted, func(name string) { w.Print(strings.Replace(definition, "@", name, 1)) })
}

// Metal's comparison is weak: it may fail though the values are equal.
const compareExchange = `template <typename Pointer, typename T> T @(Pointer place, T expected, T wanted) {
    T found = expected;
    while (!atomic_compare_exchange_weak_explicit(place, &found, wanted, memory_order_relaxed, memory_order_relaxed)) {
        if (found != expected) {
            break;
        }
    }
    return found;
}
`

const floatUpdate = `template <typename Pointer> float @(Pointer place, float operand) {
    uint found = atomic_load_explicit(place, memory_order_relaxed);
    uint wanted;
    do {
        float old = as_type<float>(found);
        wanted = as_type<uint>(%);
    } while (!atomic_compare_exchange_weak_explicit(place, &found, wanted, memory_order_relaxed, memory_order_relaxed));
    return as_type<float>(found);
}
`

// floatAtomic returns the name of a function that does an atomic operation on a float, by swapping its bits.
func (w *writer) floatAtomic(op spirv.Op) string {
	name := "fetch_add_float"
	update := "old + operand"
	switch op {
	case spirv.OpAtomicFMinEXT:
		name = "fetch_min_float"
		update = "fmin(old, operand)"
	case spirv.OpAtomicFMaxEXT:
		name = "fetch_max_float"
		update = "fmax(old, operand)"
	}
	return w.snippet(name, strings.Replace(floatUpdate, "%", update, 1))
}

// textureAtomic does an atomic operation on a texel, which is a vector of four whose first component counts.
func (w *writer) textureAtomic(texel ir.Value, a atomicAccess) ir.Value {
	w.need(metal31, 0, "an atomic operation on a texture")
	args := w.Args(texel)
	texture := w.Load(args[0])
	image := w.Image(w.TypeOf(texture))
	if image.Texel != a.t {
		w.Unsupported(0, "an atomic operation on a texture of floats, or of the other signedness,")
	}
	texels := w.Vector(a.t, 4)
	c := call{writer: w}
	c.start(texture, "atomic_"+a.function)
	if len(a.operands) == 2 {
		c.start(texture, "atomic_compare_exchange_weak")
	}
	c.addTexelPlace(image, args[1], 0)
	switch len(a.operands) {
	case 1:
		c.add("$", w.Widen(a.operands[0], texels))
	case 2:
		return w.textureCompareExchange(&c, a)
	}
	if a.op == spirv.OpAtomicStore {
		return c.spell(ir.Unknown, 0)
	}
	return w.Extract(c.spell(ir.Unknown, texels), 0)
}

// textureCompareExchange repeats a weak comparison until it succeeds or finds another value.
func (w *writer) textureCompareExchange(c *call, a atomicAccess) ir.Value {
	texels := w.Vector(a.t, 4)
	expected := a.operands[0]
	found := w.Named("found", w.Spill(w.Widen(expected, texels)))
	loop := w.Loop()
	c.add("&$", found)
	c.add("$", w.Widen(a.operands[1], texels))
	w.BreakIf(loop, c.spell(ir.Unknown, w.Bool()), true)
	w.BreakIf(loop, w.Compare(spirv.OpINotEqual, w.Load(w.Access(found, w.Uint(0))), expected), true)
	w.End()
	return w.Load(w.Access(found, w.Uint(0)))
}
