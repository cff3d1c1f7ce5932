package glsl

import (
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// bitcast spells a change of type that keeps the bits. GLSL has a function for each pair of types, or none. So one that
// changes the number of lanes goes by way of unsigned integers, and of one scalar at a time.
func (w *writer) bitcast(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	x := w.Args(v)[0]
	from := w.TypeOf(x)
	fromKind, _ := w.KindOf(from)
	toKind, _ := w.KindOf(t)
	_, fromLanes := w.Lanes(from)
	scalar, toLanes := w.Lanes(t)
	switch {
	case fromKind == ir.NotScalar || toKind == ir.NotScalar: // A buffer reference or a cooperative matrix.
		if fromLanes > 1 || toLanes > 1 {
			w.enable("GL_EXT_buffer_reference_uvec2")
		}
		return w.As(v, "$t($0)")
	case fromLanes == toLanes:
		return w.reinterpret(v)
	case toLanes == 1:
		return w.Bitcast(t, w.pack(x, t))
	case fromLanes == 1:
		return w.Bitcast(t, w.unpack(x, t))
	case fromLanes > toLanes:
		return w.Columns(t, func(i int) ir.Value { return w.Bitcast(scalar, w.Swizzled(x, 2*i, 2*i+1)) })
	}
	pair := w.Vector(scalar, 2)
	return w.Construct(t, w.Bitcast(pair, w.Extract(x, 0)), w.Bitcast(pair, w.Extract(x, 1)))
}

// reinterpret spells a Bitcast that keeps the number of lanes.
func (w *writer) reinterpret(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	x := w.Args(v)[0]
	fromKind, width := w.KindOf(w.TypeOf(x))
	toKind, _ := w.KindOf(t)
	w.Type(t)
	w.Type(w.TypeOf(x))
	switch {
	case fromKind != ir.Float && toKind != ir.Float:
		return w.Common(v)
	case fromKind == toKind:
		return w.Bitcast(t, w.Cast(x, ir.Uint))
	case !w.IsIEEE(t) && toKind == ir.Float:
		return w.Spell(ir.Pure, "uintBitsToBFloat16EXT($0)", t, w.Cast(x, ir.Uint))
	case !w.IsIEEE(w.TypeOf(x)) && fromKind == ir.Float:
		return w.Bitcast(t, w.Spell(ir.Pure, "bfloat16BitsToUintEXT($0)", w.WithKind(t, ir.Uint), x))
	case w.Op(x) == spirv.OpBitcast && w.TypeOf(w.Args(x)[0]) == t:
		return w.Args(x)[0]
	}
	to := bitsName(toKind, width)
	return w.As(v, bitsName(fromKind, width)+"BitsTo"+strings.ToUpper(to[:1])+to[1:]+"($0)")
}

// bitsName returns what the functions that reinterpret bits call a scalar.
func bitsName(kind ir.Kind, width int) string {
	name := [...]string{ir.Uint: "uint", ir.Int: "int", ir.Float: "float"}[kind]
	switch {
	case width == 32:
		return name
	case kind == ir.Float && width == 64:
		return "double"
	}
	return name + strconv.Itoa(width)
}

// pack returns the bits of a vector as a scalar that is as wide as the type to.
func (w *writer) pack(x ir.Value, to ir.Type) ir.Value {
	toKind, width := w.KindOf(to)
	switch {
	case w.TypeOf(x) == w.halfPair():
		return w.Spell(ir.Pure, "packFloat2x16($0)", w.U32(), x)
	case toKind == ir.Float && width == 64:
		return w.Emit(spirv.GLSLPackDouble2x32, to, w.Bitcast(w.Vector(w.U32(), 2), x))
	}
	w.Type(w.Scalar(ir.Uint, width))
	w.needVulkan("a bit cast of narrow integers", explicitTypes)
	return w.Spell(ir.Pure, "pack"+strconv.Itoa(width)+"($0)", w.Scalar(ir.Uint, width), w.Cast(x, ir.Uint))
}

// unpack returns the bits of a scalar as a vector with as many lanes as the type to.
func (w *writer) unpack(x ir.Value, to ir.Type) ir.Value {
	fromKind, fromWidth := w.KindOf(w.TypeOf(x))
	_, width := w.KindOf(to)
	w.Type(to)
	switch {
	case to == w.halfPair():
		return w.Spell(ir.Pure, "unpackFloat2x16($0)", to, w.Cast(x, ir.Uint))
	case fromKind == ir.Float && fromWidth == 64:
		return w.Emit(spirv.GLSLUnpackDouble2x32, w.Vector(w.U32(), 2), x)
	}
	w.needVulkan("a bit cast of narrow integers", explicitTypes)
	return w.Spell(ir.Pure, "unpack"+strconv.Itoa(width)+"($0)", w.WithKind(to, ir.Uint), w.Cast(x, ir.Uint))
}

func (w *writer) halfPair() ir.Type { return w.Vector(w.Scalar(ir.Float, 16), 2) }

func (w *writer) bitwise(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	args := w.Args(v)
	var template string
	switch op {
	case spirv.OpBitFieldInsert, spirv.OpBitFieldSExtract, spirv.OpBitFieldUExtract:
		return w.bitField(v)
	case spirv.OpBitReverse:
		template = "bitfieldReverse($0)"
	case spirv.OpBitCount:
		template = "bitCount($0)"
	case spirv.GLSLFindILsb:
		template = "findLSB($0)"
	case spirv.GLSLFindSMsb, spirv.GLSLFindUMsb:
		template = "findMSB($0)"
	default:
		return w.Common(v)
	}
	switch {
	case !w.has(&bitFunctions):
		return w.Bitcast(t, w.countBits(op, args[0]))
	case op == spirv.OpBitReverse:
		return w.As(v, template)
	}
	return w.Resize(t, w.lowResult(template, w.Like(t, w.I32()), args[0]), true)
}

func (w *writer) bitField(v ir.Value) ir.Value {
	if !w.has(&bitFunctions) {
		return w.Polyfill(v)
	}
	args := w.Args(v)
	for i := len(args) - 2; i < len(args); i++ {
		w.setOperand(v, i, w.Resize(w.I32(), args[i], false))
	}
	if w.Op(v) == spirv.OpBitFieldInsert {
		return w.As(v, "bitfieldInsert($*)")
	}
	return w.As(v, "bitfieldExtract($*)")
}

func (w *writer) packing(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	x := w.Args(v)[0]
	name := strings.TrimPrefix(op.Info().Name, "GLSL")
	template := strings.ToLower(name[:1]) + name[1:] + "($0)"
	switch op {
	case spirv.GLSLPackDouble2x32:
		w.Type(t)
		return w.Spell(ir.Pure, template, t, w.Cast(x, ir.Uint))
	case spirv.GLSLUnpackDouble2x32:
		return w.Bitcast(t, w.Spell(ir.Pure, template, w.WithKind(t, ir.Uint), x))
	case spirv.GLSLPackSnorm4x8, spirv.GLSLPackUnorm4x8, spirv.GLSLUnpackSnorm4x8, spirv.GLSLUnpackUnorm4x8:
		if !w.has(&bitFunctions) {
			return w.Polyfill(v)
		}
	case spirv.GLSLPackHalf2x16, spirv.GLSLUnpackHalf2x16:
		w.need(&packedPairs)
	default:
		if !w.has(&packedPairs) {
			return w.Polyfill(v)
		}
	}
	if w.TypeOp(t) == spirv.OpTypeVector {
		return w.lowResult(template, t, w.Cast(x, ir.Uint))
	}
	return w.Bitcast(t, w.Spell(ir.Pure, template, w.U32(), x))
}
