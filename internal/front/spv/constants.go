package spv

// A specialization constant stays one unless the job overrides it, or it has no ID. What is worked out from constants
// alone is folded, so an array whose length has been overridden has a fixed length.

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// isConstant reports whether an operation declares a constant or a specialization constant, of any extension.
func isConstant(op spirv.Op) bool {
	info := op.Info()
	hasName := strings.HasPrefix(info.Name, "OpConstant") || strings.HasPrefix(info.Name, "OpSpecConstant")
	return info.HasType && hasName
}

func (f *Frontend) readConstant() {
	t := f.dataType(f.word())
	d := f.result()
	var v ir.Value
	switch f.op {
	case spirv.OpConstantTrue, spirv.OpConstantFalse:
		v = f.b.Const(t, f.truth(t))
	case spirv.OpConstant:
		v = f.b.Const(t, f.number(t))
	case spirv.OpSpecConstantTrue, spirv.OpSpecConstantFalse:
		v = f.specConstant(d, t, f.truth(t))
	case spirv.OpSpecConstant:
		v = f.specConstant(d, t, f.number(t))
	case spirv.OpConstantNull:
		v = f.b.Zero(t)
	case spirv.OpConstantComposite, spirv.OpSpecConstantComposite:
		v = f.composite(t, f.operands(f.op.Info().Operands, (*Frontend).constant))
	case spirv.OpConstantCompositeReplicateEXT, spirv.OpSpecConstantCompositeReplicateEXT:
		v = f.replicate(t, f.constant(f.word()))
	case spirv.OpSpecConstantOp:
		v = f.readSpecConstantOp(t)
	case spirv.OpConstantSizeOfEXT:
		v = f.sizeOf(t, f.dataType(f.word()))
	default:
		f.unsupported("this kind of constant")
	}
	f.finish()
	if builtIn, ok := f.find(d, spirv.DecorationBuiltIn); ok {
		f.noteWorkgroupSize(v, spirv.BuiltIn(builtIn))
	}
	if d.value == 0 {
		f.share(d, v)
	}
}

// truth returns the bit of a Boolean constant.
func (f *Frontend) truth(t ir.Type) uint64 {
	if f.b.TypeOp(t) != spirv.OpTypeBool {
		f.fail("its type is not Boolean")
	}
	if f.op == spirv.OpConstantTrue || f.op == spirv.OpSpecConstantTrue {
		return 1
	}
	return 0
}

func (f *Frontend) specConstant(d *definition, t ir.Type, bits uint64) ir.Value {
	id, hasID := f.find(d, spirv.DecorationSpecId)
	if !hasID {
		return f.b.Const(t, bits)
	}
	if fixed := f.override(id, d, t); fixed != 0 {
		return fixed
	}
	f.define(d, f.b.NewSpecConstant(t, bits, f.b.At))
	return d.value
}

// override returns the value that the job gives a specialization constant, by its name or its ID, or else 0.
func (f *Frontend) override(id uint32, d *definition, t ir.Type) ir.Value {
	if len(f.job.Overrides) == 0 {
		return 0
	}
	key := strconv.FormatUint(uint64(id), 10)
	given, isGiven := f.job.Overrides[key]
	name := f.nameOf(d)
	if named, ok := f.job.Overrides[name]; ok && name != key {
		if isGiven {
			f.fail("a value is given for %s twice, by its name and by its ID %d", source.Quote(name), id)
		}
		key = name
		given = named
	} else if !isGiven {
		return 0
	}
	arena.Put(&f.declared.overridden, key, true)

	var bits uint64
	var fits bool
	switch kind, width := f.b.KindOf(t); {
	case kind == ir.Bool:
		bits, fits = given.IntegerBits(1, false)
	case kind != ir.Float:
		bits, fits = given.IntegerBits(width, kind == ir.Int)
	case f.b.IsIEEE(t):
		bits, fits = given.FloatBits(width)
	default:
		f.unsupported("giving a value to a specialization constant in this encoding")
	}
	if !fits {
		f.fail("the value %s that is given for %s does not fit its type", source.Quote(given.Text), source.Quote(key))
	}
	return f.b.Const(t, bits)
}

// checkOverrides refuses a value that is given for no constant.
func (f *Frontend) checkOverrides() {
	if len(f.declared.overridden) == len(f.job.Overrides) {
		return
	}
	for _, key := range slices.Sorted(maps.Keys(f.job.Overrides)) {
		if !f.declared.overridden[key] {
			source.Abortf(source.Error, source.Span{},
				"a value is given for %s, and the shader has no such specialization constant", source.Quote(key))
		}
	}
}

// check refuses an operation whose types do not agree, before anything is worked out from it.
func (f *Frontend) check(op spirv.Op, t ir.Type, args []ir.Value) {
	if err := f.b.CheckOperation(op, t, args); err != nil {
		f.fail("%v", err)
	}
}

func (f *Frontend) areFixed(args []ir.Value) bool {
	return !slices.ContainsFunc(args, func(a ir.Value) bool { return !a.IsLit() && !f.b.IsConstant(a) })
}

func (f *Frontend) composite(t ir.Type, parts []ir.Value) ir.Value {
	count := f.b.Parts(t)
	// A structure may be empty, and glslang gives no parts to the zero of a vector whose length can be specialized.
	mayBeEmpty := f.b.TypeOp(t) == spirv.OpTypeStruct || f.b.TypeOp(t) == spirv.OpTypeVectorIdEXT
	if len(parts) == 0 && count == 0 && mayBeEmpty {
		return f.b.Zero(t)
	}
	if len(parts) == 0 || count > 0 && count != len(parts) {
		f.fail("it has %s, which its type has not", source.Count(len(parts), "part"))
	}
	f.check(spirv.OpConstantComposite, t, parts)
	if f.areFixed(parts) {
		return f.b.Composite(t, parts...)
	}
	return f.b.Derive(spirv.OpCompositeConstruct, t, parts...)
}

// replicate returns the composite that has one constant for every part.
func (f *Frontend) replicate(t ir.Type, part ir.Value) ir.Value {
	count := f.b.Parts(t)
	if op := f.b.TypeOp(t); op == spirv.OpTypeCooperativeMatrixKHR || op == spirv.OpTypeCooperativeMatrixNV {
		count = 1
	}
	if count == 0 {
		f.unsupported("repeating a constant for a length that can be specialized")
	}
	if count > maxReplicated-f.declared.replicated {
		f.fail("constants are repeated more often than the limit of %d times", maxReplicated)
	}
	f.declared.replicated += count
	return f.composite(t, slices.Repeat([]ir.Value{part}, count))
}

// canSpecialize reports whether OpSpecConstantOp may have an operation in a shader.
func canSpecialize(op spirv.Op) bool {
	switch op {
	case spirv.OpSConvert, spirv.OpUConvert, spirv.OpFConvert, spirv.OpQuantizeToF16,
		spirv.OpSNegate, spirv.OpNot, spirv.OpIAdd, spirv.OpISub, spirv.OpIMul,
		spirv.OpUDiv, spirv.OpSDiv, spirv.OpUMod, spirv.OpSRem, spirv.OpSMod,
		spirv.OpShiftRightLogical, spirv.OpShiftRightArithmetic, spirv.OpShiftLeftLogical,
		spirv.OpBitwiseOr, spirv.OpBitwiseXor, spirv.OpBitwiseAnd,
		spirv.OpVectorShuffle, spirv.OpCompositeExtract, spirv.OpCompositeInsert, spirv.OpSelect,
		spirv.OpLogicalOr, spirv.OpLogicalAnd, spirv.OpLogicalNot, spirv.OpLogicalEqual, spirv.OpLogicalNotEqual,
		spirv.OpIEqual, spirv.OpINotEqual,
		spirv.OpULessThan, spirv.OpULessThanEqual, spirv.OpUGreaterThan, spirv.OpUGreaterThanEqual,
		spirv.OpSLessThan, spirv.OpSLessThanEqual, spirv.OpSGreaterThan, spirv.OpSGreaterThanEqual,
		spirv.OpCooperativeMatrixLengthKHR, spirv.OpCooperativeMatrixLengthNV:
		return true
	}
	return false
}

func (f *Frontend) readSpecConstantOp(t ir.Type) ir.Value {
	number := f.word()
	op := spirv.Op(number)
	if uint32(op) != number || !canSpecialize(op) {
		f.fail("a shader cannot specialize the operation %d", number)
	}
	f.op = op
	resolve := (*Frontend).constant
	if op == spirv.OpCooperativeMatrixLengthKHR || op == spirv.OpCooperativeMatrixLengthNV {
		resolve = (*Frontend).typeOrConstant
	}
	args := f.operands(op.Info().Operands, resolve)
	f.check(op, t, args)
	if op == spirv.OpCompositeExtract {
		f.checkExtraction(args)
	}
	if f.areFixed(args) {
		if folded := f.b.Fold(op, t, args...); folded != 0 {
			return folded
		}
	}
	if op == spirv.OpUConvert && f.job.Target.Version < spirv.V14 { // The builder knows how to do without.
		return f.b.Specialize(func() ir.Value { return f.b.Emit(op, t, args...) })
	}
	return f.b.Derive(op, t, args...)
}

// checkExtraction refuses to work out a part of a constant whose type does not say how many it has.
func (f *Frontend) checkExtraction(args []ir.Value) {
	t := f.b.TypeOf(args[0])
	for _, index := range args[1:] {
		if f.b.Parts(t) == 0 {
			f.unsupported("a constant that is a part of a composite of open length")
		}
		t = f.b.Part(t, int(index.Lit()))
	}
}

func (f *Frontend) sizeOf(t, descriptor ir.Type) ir.Value {
	if f.b.TypeOp(t) != spirv.OpTypeInt {
		f.fail("its type is not an integer")
	}
	return f.convertConstant(t, f.b.SizeOf(descriptor))
}

// convertConstant returns an integer constant or specialization constant that is not negative in another type.
func (f *Frontend) convertConstant(t ir.Type, v ir.Value) ir.Value {
	_, from := f.b.KindOf(f.b.TypeOf(v))
	_, to := f.b.KindOf(t)
	switch {
	case f.b.TypeOf(v) == t:
		return v
	case f.b.IsConstant(v):
		return f.b.Const(t, f.b.Bits(v))
	case from == to:
		return f.b.Derive(spirv.OpIAdd, t, v, f.b.Const(t, 0))
	}
	return f.b.Derive(spirv.OpSConvert, t, v)
}

func (f *Frontend) noteWorkgroupSize(v ir.Value, builtIn spirv.BuiltIn) {
	scalar, lanes := f.b.Lanes(f.b.TypeOf(v))
	if builtIn != spirv.BuiltInWorkgroupSize || lanes != 3 || f.b.TypeOp(scalar) != spirv.OpTypeInt {
		f.fail("the only constant that can be built in is WorkgroupSize, a vector of three integers")
	}
	f.declared.workgroupSize = v
}
