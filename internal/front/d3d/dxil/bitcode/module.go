package bitcode

import (
	"bytes"
	"slices"
)

// This file reads the module's block, and the blocks in it other than the bodies of functions. Types, values and nodes
// of metadata are each numbered in the order of their records. In the bitcode, every function numbers its own values
// from the end of the module's. Here each function's come after those of the one before, so that an ID is unique.

// reader is the state of a Read.
type reader struct {
	stream
	nextBody     int    // in Functions
	relative     bool   // whether instructions count their operands back from themselves
	preciseKind  uint64 // of attachment
	groups       []attributeGroup
	lists        []Span   // of groups, in operands
	attributes   []uint32 // by function, one more than its index in lists
	pendingNames []pendingName
	local        int // what turns the number of a function's own value into an ID
}

// A pendingName is a named list of nodes that has no node of its own yet.
type pendingName struct{ name, nodes Span }

// An attributeGroup is a group of attributes that says what is done with denormals.
type attributeGroup struct {
	id        uint32
	denormals Denormals
}

// Read replaces the module by the one in some bitcode.
func (m *Module) Read(data []byte) (err *Error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Error:
			err = cause
			if err == errShort || err == errLarge {
				err = &Error{Offset: int(min(m.at, m.end) / 8), Message: cause.Message}
			}
		default:
			panic(cause)
		}
	}()
	m.reset(data)
	m.Types = append(m.Types[:0], Type{}, Type{Kind: Integer, Size: 1, count: 1}, Type{Kind: Pointer})
	m.Values = m.Values[:0]
	m.Functions = m.Functions[:0]
	m.Code = m.Code[:0]
	m.Nodes = append(m.Nodes[:0], Node{})
	m.Named = m.Named[:0]
	m.operands = m.operands[:0]
	m.numbers = m.numbers[:0]
	m.text = m.text[:0]
	m.groups = m.groups[:0]
	m.lists = m.lists[:0]
	m.attributes = m.attributes[:0]
	m.pendingNames = m.pendingNames[:0]
	m.Globals = -1
	m.nextBody = 0
	m.relative = false
	m.preciseKind = ended
	m.local = 0
	const magic = 0xdec04342 // "BC", 0xc0, 0xde
	if m.fixed(32) != magic {
		m.failf("the bitcode does not start with its magic number")
	}
	for m.start = m.at; m.fixed(2) == enterBlock; m.start = m.at {
		b := m.enter()
		if b.kind == moduleBlock {
			m.module(b)
			return nil
		}
		m.skip(b)
	}
	m.failf("the bitcode has no module")
	return nil
}

// module reads the module's block.
func (m *Module) module(b block) {
	const version, globalVariable, function, alias = 1, 7, 8, 9
	for {
		switch code := m.next(&b); code {
		case ended:
			m.conclude()
			return
		case nested:
			m.inner(m.enter())
		case version:
			m.relative = m.operand(0) == 1
		case globalVariable:
			m.globalVariable()
		case function:
			const isPrototype, attributes = 2, 4 // which operands they are
			f := Function{ID: ID(len(m.Values)), Type: m.typeAt(0), Defined: m.operand(isPrototype) == 0}
			if m.Types[f.Type].Kind == Pointer {
				f.Type = m.Types[f.Type].Elem
			}
			if m.Types[f.Type].Kind != FunctionType {
				m.failf("a function's type is not that of a function")
			}
			m.addGlobal(Value{Op: Func, Type: f.Type, Bits: uint64(len(m.Functions))})
			m.Functions = append(m.Functions, f)
			m.attributes = append(m.attributes, uint32(m.operand(attributes)))
		case alias:
			m.addGlobal(Value{Op: Undef, Type: AnyPointer})
		}
	}
}

// addGlobal adds a value that belongs to no function.
func (m *Module) addGlobal(v Value) {
	if m.Globals >= 0 {
		m.failf("a module-scope value comes after a function's body")
	}
	m.Values = append(m.Values, v)
}

// globalVariable reads a record that has a type, flags, and one more than the number of an initializer. With the flag
// explicitType, the type is what the variable holds, and the flags have its address space. Without it, the type is a
// pointer, which has both.
func (m *Module) globalVariable() {
	const explicitType = 2
	v := Value{Op: Variable, Type: m.typeAt(0), Bits: m.operand(1) >> 2}
	t := m.Types[v.Type]
	if m.operand(1)&explicitType == 0 {
		v.Type = t.Elem
		v.Bits = uint64(t.Size)
	}
	v.Operands.Start = int32(len(m.operands))
	if initializer := m.operand(2); initializer != 0 {
		m.operands = append(m.operands, m.absolute(initializer-1))
	}
	v.Operands.End = int32(len(m.operands))
	m.addGlobal(v)
}

// inner reads a block that is inside the module's.
func (m *Module) inner(b block) {
	switch b.kind {
	case infoBlock:
		m.information(b)
	case attributeBlock, groupBlock:
		m.attributeRecords(b)
	case typeBlock:
		m.types(b)
	case constantBlock:
		if m.Globals >= 0 {
			m.failf("module-scope constants come after a function's body")
		}
		m.constants(b)
	case metadataBlock:
		m.metadata(b)
	case symbolBlock:
		m.symbols(b)
	case functionBlock:
		m.closeGlobals()
		m.body(b)
	default:
		m.skip(b)
	}
}

// closeGlobals ends the module's own values.
func (m *Module) closeGlobals() {
	if m.Globals < 0 {
		m.Globals = len(m.Values)
		m.checkConstants(0)
	}
}

// checkConstants checks the operands of the values from some ID on that are not instructions.
func (m *Module) checkConstants(from int) {
	for i := from; i < len(m.Values); i++ {
		if v := &m.Values[i]; v.Op != Data {
			for _, id := range m.Operands(v.Operands) {
				if int64(id) >= int64(len(m.Values)) {
					m.failf("a constant is made of the value %d, and there are %d", id, len(m.Values))
				}
			}
		}
	}
}

// conclude checks what may name later records, once all have been read.
func (m *Module) conclude() {
	m.closeGlobals()
	if slices.ContainsFunc(m.Functions[m.nextBody:], func(f Function) bool { return f.Defined }) {
		m.failf("a function lacks its body")
	}
	for _, named := range m.pendingNames {
		m.Named = append(m.Named, NamedNode{Name: named.name, Node: NodeID(len(m.Nodes))})
		m.Nodes = append(m.Nodes, Node{Kind: TupleNode, Span: named.nodes})
	}
	isMissing := func(node uint32) bool { return int64(node) >= int64(len(m.Nodes)) }
	for i, n := range m.Nodes {
		lacksValue := n.Kind == ValueNode && int64(n.Value) >= int64(m.Globals)
		if lacksValue || slices.ContainsFunc(m.Fields(NodeID(i)), isMissing) {
			m.failf("metadata names a value or a node that does not exist")
		}
	}
	if len(m.groups) > 0 {
		m.findDenormals()
	}
}

// findDenormals gives each function the mode of the attribute groups in its list.
func (m *Module) findDenormals() {
	modes := make([]Denormals, 1+len(m.lists))
	for i, list := range m.lists {
		for _, g := range m.groups {
			if slices.Contains(m.Operands(list), g.id) {
				modes[1+i] = g.denormals
			}
		}
	}
	for i, list := range m.attributes {
		if int64(list) < int64(len(modes)) {
			m.Functions[i].Denormals = modes[list]
		}
	}
}

// keepText stores the last record's operands from one on, as characters.
func (m *Module) keepText(from int) Span {
	start := len(m.text)
	characters := m.record[min(from, len(m.record)):]
	m.text = slices.Grow(m.text, len(characters))[:start+len(characters)]
	text := m.text[start:]
	for i := range text {
		text[i] = byte(characters[i])
	}
	return Span{Start: int32(start), End: int32(len(m.text))}
}

// keepOperands stores the last record's operands from one on, each through a function.
func (m *Module) keepOperands(from int, convert func(uint64) uint32) Span {
	start := len(m.operands)
	for _, n := range m.record[min(from, len(m.record)):] {
		m.operands = append(m.operands, convert(n))
	}
	return Span{Start: int32(start), End: int32(len(m.operands))}
}

// clamp narrows a number. One that is too large stays too large for any table, and cannot wrap if a little is added.
func clamp(n uint64) uint32 { return uint32(min(n, 1<<31)) }

// denormalAttributes has the key and the value of the attribute for each mode.
var denormalAttributes = [...]string{
	PreserveDenormals: "fp32-denorm-mode\x00preserve",
	FlushDenormals:    "fp32-denorm-mode\x00ftz",
}

// attributeRecords reads lists or groups of attributes, for the one attribute that matters.
func (m *Module) attributeRecords(b block) {
	for m.nextRecord(&b) != ended {
		if b.kind == attributeBlock {
			m.lists = append(m.lists, m.keepOperands(0, clamp))
			continue
		}
		text := m.Text(m.keepText(2))
		for mode, value := range denormalAttributes {
			if value != "" && bytes.Contains(text, []byte(value)) && len(m.groups) < maxFields {
				m.groups = append(m.groups, attributeGroup{id: clamp(m.operand(0)), denormals: Denormals(mode)})
			}
		}
	}
}

// typeID checks the number of a type that has been read.
func (m *Module) typeID(n uint64) uint32 {
	if n >= uint64(len(m.Types))-uint64(firstType) {
		m.failf("there is no type %d", n)
	}
	return uint32(n) + uint32(firstType)
}

// typeAt returns the type that an operand of the last record names.
func (m *Module) typeAt(i int) TypeID { return TypeID(m.typeID(m.operand(i))) }

// types reads the block of types.
func (m *Module) types(b block) {
	const (
		count, void, float, double, integer, pointer, half, array, vector = 1, 2, 3, 4, 7, 8, 10, 11, 12
		anonymous, structName, named, function                            = 18, 19, 20, 21
	)
	var name Span
	for {
		t := Type{Kind: OpaqueType, count: 1}
		switch code := m.nextRecord(&b); code {
		case ended:
			for i := range m.Types {
				if int(m.Types[i].Elem) >= len(m.Types) {
					m.failf("a pointer's type does not exist")
				}
			}
			return
		case count:
			continue
		case structName:
			name = m.keepText(0)
			continue
		case void:
			t.Kind = VoidType
		case half:
			t.Kind = Float
			t.Size = 16
		case float:
			t.Kind = Float
			t.Size = 32
		case double:
			t.Kind = Float
			t.Size = 64
		case integer:
			t.Kind = Integer
			t.Size = clamp(m.operand(0))
		case pointer: // It alone may name a later type.
			t.Kind = Pointer
			t.Elem = TypeID(clamp(m.operand(0))) + firstType
			if len(m.record) > 1 {
				t.Size = clamp(m.record[1])
			}
		case array, vector:
			t.Kind = Array + TypeKind(code-array)
			t.Size = clamp(m.operand(0))
			t.Elem = m.typeAt(1)
			t.depth = m.Types[t.Elem].depth + 1
			t.count = clamp(uint64(t.Size) * uint64(m.Types[t.Elem].count))
		case anonymous, named:
			t.Kind = Struct
			t.Parts = m.keepOperands(1, m.typeID)
			t.Name = name
			name = Span{}
			for _, member := range m.Operands(t.Parts) {
				t.depth = max(t.depth, m.Types[member].depth+1)
				t.count = clamp(uint64(t.count) + uint64(m.Types[member].count))
			}
		case function:
			t.Kind = FunctionType
			t.Elem = m.typeAt(1)
			t.Parts = m.keepOperands(2, m.typeID)
		default:
			t.Name = name
			name = Span{}
		}
		if t.depth > MaxTypeDepth {
			m.failf("types nest deeper than the limit of %d", MaxTypeDepth)
		}
		m.Types = append(m.Types, t)
	}
}

// IsHuge reports whether a type has more than MaxScalars.
func (t *Type) IsHuge() bool { return t.count > MaxScalars }

// absolute returns the ID of a value that may not have been read yet.
func (m *Module) absolute(n uint64) uint32 {
	if m.Globals >= 0 && n >= uint64(m.Globals) {
		return clamp(uint64(clamp(n)) + uint64(m.local))
	}
	return clamp(n)
}

// unzigzag returns a number whose sign is its lowest bit.
func unzigzag(n uint64) uint64 {
	switch {
	case n&1 == 0:
		return n >> 1
	case n == 1:
		return 1 << 63
	}
	return -(n >> 1)
}

// constants reads a block of constants. Each has the type that the last setType record has named.
func (m *Module) constants(b block) {
	const (
		setType, null, undef, integer, float, aggregate = 1, 2, 3, 4, 6, 7
		text, cText, cast, elementPtr, inBounds, data   = 8, 9, 11, 12, 20, 22
	)
	t := Void
	for {
		v := Value{Type: t}
		switch code := m.nextRecord(&b); code {
		case ended:
			return
		case setType:
			t = m.typeAt(0)
			continue
		case undef:
			v.Op = Undef
		case null:
			v.Op = Null
		case integer:
			v.Op = Number
			v.Bits = unzigzag(m.operand(0)) & (1<<m.Types[t].Size - 1)
		case float:
			v.Op = Number
			v.Bits = m.operand(0)
		case aggregate:
			v.Op = Aggregate
			v.Operands = m.keepOperands(0, m.absolute)
		case data, text, cText:
			v.Op = Data
			v.Operands.Start = int32(len(m.numbers))
			m.numbers = append(m.numbers, m.record...)
			if code == cText {
				m.numbers = append(m.numbers, 0)
			}
			v.Operands.End = int32(len(m.numbers))
		case cast:
			m.record = m.record[:min(len(m.record), 3)]
			m.operand(2) // It fails if the record is too short.
			v.Op = Cast
			v.Sub = uint8(m.operand(0))
			v.Operands = m.keepOperands(2, m.absolute)
		case elementPtr, inBounds: // The type that it points to, then a type and a value for each operand.
			m.operand(2) // It fails if the record is too short.
			v.Op = ElementPtr
			v.Bits = uint64(m.typeAt(0))
			v.Operands.Start = int32(len(m.operands))
			for i := 2; i < len(m.record); i += 2 {
				m.operands = append(m.operands, m.absolute(m.record[i]))
			}
			v.Operands.End = int32(len(m.operands))
		default:
			m.failf("DXIL has no constant of kind %d", code)
		}
		m.Values = append(m.Values, v)
	}
}

// metadata reads a block of metadata. A tuple's fields are one more than the numbers of nodes, which suits NodeID.
func (m *Module) metadata(b block) {
	const text, value, tuple, name, distinct, kind, named = 1, 2, 3, 4, 5, 6, 10
	var title Span
	for {
		var n Node
		switch m.nextRecord(&b) {
		case ended:
			return
		case name:
			title = m.keepText(0)
			continue
		case kind:
			if len(m.record) == 1+len("dx.precise") && string(m.Text(m.keepText(1))) == "dx.precise" {
				m.preciseKind = m.record[0]
			}
			continue
		case named: // It takes no number, so it waits behind the nodes that do.
			nodes := m.keepOperands(0, func(n uint64) uint32 { return clamp(n) + 1 })
			m.pendingNames = append(m.pendingNames, pendingName{name: title, nodes: nodes})
			continue
		case text:
			n = Node{Kind: TextNode, Span: m.keepText(0)}
		case value:
			n = Node{Kind: ValueNode, Value: ID(clamp(m.operand(1)))}
		case tuple, distinct:
			n = Node{Kind: TupleNode, Span: m.keepOperands(0, clamp)}
		}
		m.Nodes = append(m.Nodes, n)
	}
}

// symbols reads the names of variables and functions.
func (m *Module) symbols(b block) {
	const entry = 1
	for code := m.nextRecord(&b); code != ended; code = m.nextRecord(&b) {
		if code == entry && m.operand(0) < uint64(len(m.Values)) {
			m.Values[m.record[0]].Name = m.keepText(1)
		}
	}
}
