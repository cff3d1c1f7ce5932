package bitcode

import "math"

// This file reads the bodies of functions. Each record is one instruction, and each instruction with a result defines
// the next value. An operand is usually stored as its distance back from that. Most records do not store their result's
// type, so it is worked out here from the operands.

// The codes of a function's records.
const (
	declareBlocks  = 1
	binaryCode     = 2
	castCode       = 3
	extractLane    = 6
	insertLane     = 7
	shuffleCode    = 8
	returnCode     = 10
	branchCode     = 11
	switchCode     = 12
	unreachable    = 15
	phiCode        = 16
	allocaCode     = 19
	loadCode       = 20
	extractValue   = 26
	insertValue    = 27
	compareCode    = 28
	selectCode     = 29
	sameLocation   = 33
	callCode       = 34
	debugLocation  = 35
	modifyCode     = 38
	atomicLoad     = 41
	elementPtrCode = 43
	storeCode      = 44
	atomicStore    = 45
	exchangeCode   = 46
)

// A bodyReader reads the instructions of one function.
type bodyReader struct {
	*Module
	fn      *Function
	cursor  int    // the next operand of the record
	largest uint32 // the largest ID that an instruction names
}

// body reads a function's block. Bodies come in the order of the functions that are defined.
func (m *Module) body(b block) {
	for m.nextBody < len(m.Functions) && !m.Functions[m.nextBody].Defined {
		m.nextBody++
	}
	if m.nextBody == len(m.Functions) {
		m.failf("there are more bodies than functions")
	}
	f := &m.Functions[m.nextBody]
	m.nextBody++
	m.local = len(m.Values) - m.Globals
	f.Values.Start = int32(len(m.Values))
	f.Code.Start = int32(len(m.Code))
	parameters := m.Operands(m.Types[f.Type].Parts)
	if len(parameters) > maxParameters {
		m.failf("a function has more than the limit of %d parameters", maxParameters)
	}
	m.spend(uint64(len(parameters)))
	for _, t := range parameters {
		m.Values = append(m.Values, Value{Op: Argument, Type: TypeID(t)})
	}
	r := bodyReader{Module: m, fn: f}
	blocks := 0
	for code := m.next(&b); code != ended; code = m.next(&b) {
		switch code {
		case nested:
			r.inner(m.enter())
		case declareBlocks:
			if len(m.Code) > int(f.Code.Start) {
				m.failf("a function's blocks are declared after its first instruction")
			}
			f.Blocks = int(min(m.operand(0), 1<<30))
		case debugLocation, sameLocation:
		default:
			if r.instruction(code).IsTerminator() {
				blocks++
			}
		}
	}
	f.Values.End = int32(len(m.Values))
	f.Code.End = int32(len(m.Code))
	switch {
	case blocks == 0 || blocks != f.Blocks || !m.Code[len(m.Code)-1].Op.IsTerminator():
		m.failf("a function is said to have %d blocks, and has %d whole ones", f.Blocks, blocks)
	case int64(r.largest) >= int64(len(m.Values)):
		m.failf("an instruction names a value that its function does not have")
	}
}

// maxParameters is how many parameters SPIR-V allows a function.
const maxParameters = 255

// inner reads a block that is inside a function's.
func (r *bodyReader) inner(b block) {
	switch b.kind {
	case constantBlock:
		first := len(r.Values)
		r.constants(b)
		r.checkConstants(first)
	case attachmentBlock:
		// A record of odd length has an instruction's index, and then pairs of a kind and a node.
		code := r.Code[r.fn.Code.Start:]
		for r.nextRecord(&b) != ended {
			for i := 1; i < len(r.record) && len(r.record)%2 == 1; i += 2 {
				if r.record[i] == r.preciseKind && r.record[0] < uint64(len(code)) {
					code[r.record[0]].Precise = true
				}
			}
		}
	default:
		r.skip(b)
	}
}

// number reads the record's next operand.
func (r *bodyReader) number() uint64 {
	r.cursor++
	return r.operand(r.cursor - 1)
}

// more reports whether the record has operands left.
func (r *bodyReader) more() bool { return r.cursor < len(r.record) }

// typ reads an operand that is a type.
func (r *bodyReader) typ() TypeID { return TypeID(r.typeID(r.number())) }

// push adds a value to the current instruction's operands, and returns it.
func (r *bodyReader) push(id uint32) uint32 {
	r.operands = append(r.operands, id)
	r.largest = max(r.largest, id)
	return id
}

// resolve returns the ID that an operand stands for.
func (r *bodyReader) resolve(n uint64) uint32 {
	if r.relative {
		n = uint64(uint32(len(r.Values)-r.local) - uint32(n))
	}
	return r.absolute(n)
}

// value reads an operand whose type is known.
func (r *bodyReader) value() { r.push(r.resolve(r.number())) }

// typed reads an operand, and returns its type. The record has that after it if the value is defined later.
func (r *bodyReader) typed() TypeID {
	if id := r.push(r.resolve(r.number())); int64(id) < int64(len(r.Values)) {
		return r.Values[id].Type
	}
	return r.typ()
}

// block reads an operand that is a block.
func (r *bodyReader) block() {
	n := r.number()
	if n >= uint64(r.fn.Blocks) {
		r.failf("there is no block %d", n)
	}
	r.operands = append(r.operands, uint32(n))
}

// instruction adds the instruction that the last record is, and returns what it does.
func (r *bodyReader) instruction(code uint64) Op {
	r.Code = append(r.Code, Instruction{Offset: int32(r.start / 8)})
	in := &r.Code[len(r.Code)-1]
	r.cursor = 0
	in.Operands.Start = int32(len(r.operands))
	if !r.computation(code, &in.Value) && !r.memory(code, &in.Value) {
		r.control(code, &in.Value)
	}
	in.Operands.End = int32(len(r.operands))
	if r.Types[in.Type].Kind == VoidType {
		in.Type = Void
		if in.Op != Call && in.Op != Store && !in.Op.IsTerminator() {
			r.failf("an instruction's result is void")
		}
	} else {
		in.ID = ID(len(r.Values))
		r.Values = append(r.Values, in.Value)
	}
	return in.Op
}

// computation reads an instruction if it is a call or only computes, and reports whether it has.
func (r *bodyReader) computation(code uint64, v *Value) bool {
	switch code {
	case callCode:
		r.call(v)
	case binaryCode, compareCode:
		v.Op = Binary
		v.Type = r.typed()
		r.value()
		v.Sub = uint8(min(r.number(), math.MaxUint8))
		v.Fast = r.more() && r.number()&1 != 0
		if code == compareCode {
			v.Op = Compare
			v.Type = r.vectorLike(v.Type, Bool)
		}
	case castCode:
		r.typed()
		v.Op = Cast
		v.Type = r.typ()
		v.Sub = uint8(min(r.number(), math.MaxUint8))
	case selectCode:
		v.Op = Select
		v.Type = r.typed()
		r.value()
		r.typed()
	case extractValue:
		v.Op = ExtractValue
		v.Type = r.typed()
		from := r.operands[v.Operands.Start]
		if int64(from) < int64(len(r.Values)) && r.Values[from].Op == Exchange { // Its structure has no Type.
			n := min(r.number(), 1)
			v.Type = [...]TypeID{v.Type, Bool}[n]
			r.operands = append(r.operands, uint32(n))
		} else {
			v.Type = r.path(v.Type)
		}
	case insertValue:
		v.Op = InsertValue
		v.Type = r.typed()
		r.typed()
		r.path(v.Type)
	case extractLane:
		v.Op = ExtractLane
		v.Type = r.Types[r.typed()].Elem
		r.typed()
	case insertLane:
		v.Op = InsertLane
		v.Type = r.typed()
		r.value()
		r.typed()
	case shuffleCode:
		lane := r.Types[r.typed()].Elem
		r.value()
		v.Op = Shuffle
		v.Type = r.vectorLike(r.typed(), lane)
	default:
		return false
	}
	return true
}

// vectorLike returns the type that has as many lanes as t, each of another type.
func (r *bodyReader) vectorLike(t, lane TypeID) TypeID {
	if r.Types[t].Kind != Vector || r.Types[lane].depth != 0 {
		return lane
	}
	r.Types = append(r.Types, Type{Kind: Vector, depth: 1, Size: r.Types[t].Size, Elem: lane, count: r.Types[t].Size})
	return TypeID(len(r.Types) - 1)
}

// path reads the indices of a part of an aggregate, and returns its type.
func (r *bodyReader) path(t TypeID) TypeID {
	for first := true; first || r.more(); first = false {
		n := r.number()
		whole := &r.Types[t]
		switch members := r.Operands(whole.Parts); {
		case whole.Kind == Struct && n < uint64(len(members)):
			t = TypeID(members[n])
		case whole.Kind == Array && n < uint64(whole.Size):
			t = whole.Elem
		default:
			r.failf("an aggregate has no part %d", n)
		}
		r.operands = append(r.operands, uint32(n))
	}
	return t
}

// call reads a call: attributes, flags, perhaps a type, the function, and its arguments.
func (r *bodyReader) call(v *Value) {
	const explicitType = 1 << 15
	r.cursor++
	if r.number()&explicitType != 0 {
		r.cursor++
	}
	callee := r.push(r.resolve(r.number()))
	if int64(callee) >= int64(r.Globals) || r.Values[callee].Op != Func {
		r.failf("a call is not of a function")
	}
	t := &r.Types[r.Values[callee].Type]
	v.Op = Call
	v.Type = t.Elem
	for _, parameter := range r.Operands(t.Parts) {
		if r.Types[parameter].Kind == OpaqueType { // Metadata, which is numbered apart.
			r.cursor++
			r.push(callee)
		} else {
			r.value()
		}
	}
}

// memory reads an instruction if it is one on memory, and reports whether it has.
func (r *bodyReader) memory(code uint64, v *Value) bool {
	switch code {
	case elementPtrCode:
		r.cursor++
		v.Op = ElementPtr
		v.Type = AnyPointer
		v.Bits = uint64(r.typ())
		r.typed()
		for r.more() {
			r.typed()
		}
	case allocaCode:
		const explicitType = 1 << 6
		held := r.typ()
		if r.operand(3)&explicitType == 0 {
			held = r.Types[held].Elem
		}
		v.Op = Alloca
		v.Type = AnyPointer
		v.Bits = uint64(held)
	case loadCode, atomicLoad:
		r.typed()
		v.Op = Load
		v.Type = r.typ()
	case storeCode, atomicStore:
		v.Op = Store
		r.typed()
		r.typed()
	case modifyCode:
		r.typed()
		id := r.push(r.resolve(r.number()))
		if int64(id) >= int64(len(r.Values)) {
			r.failf("an atomic operation comes before its operand")
		}
		v.Op = Modify
		v.Type = r.Values[id].Type
		v.Sub = uint8(min(r.number(), math.MaxUint8))
	case exchangeCode:
		r.typed()
		v.Op = Exchange
		v.Type = r.typed()
		r.value()
	default:
		return false
	}
	return true
}

// control reads a phi or a terminator.
func (r *bodyReader) control(code uint64, v *Value) {
	switch code {
	case phiCode:
		v.Op = Phi
		v.Type = r.typ()
		for r.cursor+1 < len(r.record) {
			n := r.number()
			if r.relative { // The distance has a sign, since the value may come later.
				r.push(r.resolve(unzigzag(n)))
			} else {
				r.push(r.absolute(n))
			}
			r.block()
		}
	case returnCode:
		v.Op = Return
		if r.more() {
			r.typed()
		}
	case branchCode:
		v.Op = Branch
		r.block()
		if r.more() {
			r.block()
			r.value()
		}
	case switchCode:
		v.Op = Switch
		r.cursor = 1
		r.value()
		r.block()
		for r.more() {
			r.push(r.absolute(r.number()))
			r.block()
		}
	case unreachable:
		v.Op = Unreachable
	default:
		r.failf("DXIL has no instruction of kind %d", code)
	}
}
