package glsl

import (
	"slices"
	"strconv"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/back/text"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A buffer keeps its bytes in the first of these ways that the dialect has:
//
//  1. A packing, such as std140, that gives every offset by itself.
//  2. One that does with gaps. Vulkan states the offsets of a block's own members, and any other gap is padding.
//  3. An array of words, with computed addresses.

// bufferState is what the writer knows about blocks and laid-out types.
type bufferState struct {
	rules   map[blockKey]text.Rules
	layouts map[ir.Type]text.Layout // by structure, for those that are declared with one

	references []ir.Type          // the structures that buffer references refer to, in the order of their first use
	names      map[ir.Type]string // of those references
	alignments map[ir.Type]uint32 // that their accesses assume

	copiers        map[ir.Value]bool // the helpers that only change the layout of a value
	holdsLongArray map[ir.Type]bool
	orders         map[ir.Type]orders       // of the matrices in a structure
	decorations    map[ir.Type][]qualifiers // of each member
}

// A blockKey is the structure of a block, and where it lies.
type blockKey struct {
	t     ir.Type
	class spirv.StorageClass
}

func (b *bufferState) reset() {
	b.rules = arena.Emptied(b.rules)
	b.layouts = arena.Emptied(b.layouts)
	b.references = b.references[:0]
	b.names = arena.Emptied(b.names)
	b.alignments = arena.Emptied(b.alignments)
	b.copiers = arena.Emptied(b.copiers)
	b.holdsLongArray = arena.Emptied(b.holdsLongArray)
	b.orders = arena.Emptied(b.orders)
	b.decorations = arena.Emptied(b.decorations)
}

func (w *writer) isBuffer(v ir.Value) bool {
	switch w.ClassOf(v) {
	case spirv.StorageClassUniform, spirv.StorageClassStorageBuffer, spirv.StorageClassPushConstant,
		spirv.StorageClassShaderRecordBufferKHR:
		return true
	}
	return w.ClassOf(v) == spirv.StorageClassWorkgroup && w.isBlock(w.pointee(v))
}

// layOutBuffers chooses how each buffer is declared, and rewrites those that cannot be.
func (w *writer) layOutBuffers() {
	var misfits []ir.Value
	for _, v := range w.variables {
		if w.isPlainUniform(v) || w.isBuffer(v) && !w.layOut(w.Element(w.pointee(v)), w.ClassOf(v)) {
			misfits = append(misfits, v)
		}
	}
	w.ToWords(misfits, nil)
	for _, v := range misfits {
		w.layOut(w.Element(w.pointee(v)), w.ClassOf(v))
	}
	if w.dialect.isVulkan {
		w.layOutReferences()
	}
}

// packings returns those that a kind of block may have, the plainest first.
func (w *writer) packings(class spirv.StorageClass) []text.Rules {
	isUniform := class == spirv.StorageClassUniform || class == spirv.StorageClassPushConstant && !w.dialect.isVulkan
	mayBeScalar := w.dialect.isVulkan && w.input.ChoosesLayouts
	switch {
	case isUniform && mayBeScalar:
		return []text.Rules{text.Std140, text.Std430, text.ScalarRules}
	case isUniform:
		return []text.Rules{text.Std140}
	case mayBeScalar:
		return []text.Rules{text.Std430, text.Std140, text.ScalarRules}
	}
	return []text.Rules{text.Std430, text.Std140}
}

// layOut commits a block to a packing, and reports whether there is one. One structure may be the block of several
// variables, and may lie in several blocks, but is declared once. So its padding must be the same in all.
func (w *writer) layOut(block ir.Type, class spirv.StorageClass) bool {
	if slices.ContainsFunc(w.SourceMembers(block), w.mixesOrders) {
		return false
	}
	for _, worst := range [...]text.Fit{text.Natural, text.Padded} {
		for _, rules := range w.packings(class) {
			if w.LayoutOf(block, rules).Fit <= worst && w.agrees(block, rules, map[ir.Type]bool{}) {
				w.commit(block, rules)
				w.UseLayout(block, rules)
				w.buffers.rules[blockKey{t: block, class: class}] = rules
				return true
			}
		}
	}
	return false
}

// agrees reports whether the structures in a type have the same padding under some rules as they already have.
func (w *writer) agrees(t ir.Type, rules text.Rules, seen map[ir.Type]bool) bool {
	t = w.Element(t)
	if w.TypeOp(t) != spirv.OpTypeStruct || seen[t] {
		return true
	}
	seen[t] = true
	if known, ok := w.buffers.layouts[t]; ok {
		layout := w.LayoutOf(t, rules)
		samePadding := func(a, b text.MemberLayout) bool { return a.Padding == b.Padding }
		if known.Tail != layout.Tail || !slices.EqualFunc(known.Members, layout.Members, samePadding) {
			return false
		}
	}
	disagrees := func(member ir.Value) bool { return !w.agrees(ir.Type(member), rules, seen) }
	return !slices.ContainsFunc(w.Args(ir.Value(t)), disagrees)
}

func (w *writer) commit(t ir.Type, rules text.Rules) {
	t = w.Element(t)
	if _, ok := w.buffers.layouts[t]; ok || w.TypeOp(t) != spirv.OpTypeStruct {
		return
	}
	w.buffers.layouts[t] = w.LayoutOf(t, rules)
	for i := range w.Parts(t) {
		w.commit(w.Part(t, i), rules)
	}
}

// holdsPadding reports whether a type has padding members anywhere in it.
func (w *writer) holdsPadding(t ir.Type) bool {
	return w.buffers.layouts[w.Element(t)].Fit == text.Padded
}

// hasPadding reports whether a structure has padding members of its own.
func (w *writer) hasPadding(t ir.Type) bool {
	layout := w.buffers.layouts[t]
	isPadded := func(m text.MemberLayout) bool { return m.Padding > 0 }
	return layout.Tail > 0 || slices.ContainsFunc(layout.Members, isPadded)
}

// A filler is one padding member.
type filler struct {
	t    ir.Type
	size uint64
}

// fillers returns the members that fill the bytes between two offsets. Each lies where every packing puts it.
func (w *writer) fillers(from, to uint64) (list []filler) {
	const row = 16
	for from < to {
		next := filler{t: w.U32(), size: 4}
		switch left := to - from; {
		case from%2 != 0 || left == 1:
			next = filler{t: w.Scalar(ir.Uint, 8), size: 1}
		case from%4 != 0 || left < 4:
			next = filler{t: w.Scalar(ir.Float, 16), size: 2}
		case from%row == 0 && left >= 2*row:
			rows := w.Array(w.Vector(w.U32(), 4), w.Uint(uint32(left/row)), 0)
			next = filler{t: rows, size: left / row * row}
		}
		list = append(list, next)
		from += next.size
	}
	return list
}

// paddingBefore returns the fillers before member i of a structure, or for the number of members, after the last.
func (w *writer) paddingBefore(t ir.Type, layout text.Layout, i int) []filler {
	if len(layout.Members) == 0 || i == 0 && layout.Members[0].Padding == 0 {
		return nil
	}
	members := w.Members(t)
	if i < len(members) {
		return w.fillers(uint64(members[i].Offset)-layout.Members[i].Padding, uint64(members[i].Offset))
	}
	end := uint64(members[i-1].Offset) + layout.Members[i-1].Size
	return w.fillers(end, end+layout.Tail)
}

// members writes those of a structure or a block, with the padding of a layout. It calls qualify before each.
func (w *writer) members(t ir.Type, layout text.Layout, qualify func(i int)) {
	members := w.Members(t)
	count := 0
	pad := func(i int) {
		for _, f := range w.paddingBefore(t, layout, i) {
			w.Print(text.Indentation)
			w.declarator(f.t, "_pad"+strconv.Itoa(count)) // No name from the source starts so.
			w.Print(";\n")
			count++
		}
	}
	for i, member := range members {
		pad(i)
		w.Print(text.Indentation)
		qualify(i)
		if w.isMediumpMember(t, i) && w.takesPrecision(w.Element(member.Type)) {
			w.Print("mediump ")
		}
		w.declarator(member.Type, member.Name)
		w.Print(";\n")
	}
	pad(len(members))
}

// paddedStruct puts together a structure that has padding, which its constructor takes too.
func (w *writer) paddedStruct(v ir.Value) ir.Value {
	t := w.TypeOf(v)
	members := w.Args(v)
	var parts []ir.Value
	for i := range len(members) + 1 {
		for _, f := range w.paddingBefore(t, w.buffers.layouts[t], i) {
			parts = append(parts, w.Zero(f.t))
		}
		if i < len(members) {
			parts = append(parts, members[i])
		}
	}
	return w.Spell(ir.Pure, "$t($*)", t, parts...)
}

// packingName returns the layout qualifier of a block's packing.
func (w *writer) packingName(block ir.Type, class spirv.StorageClass) string {
	rules := w.buffers.rules[blockKey{t: block, class: class}]
	if rules == text.ScalarRules || rules == text.Std430 && class == spirv.StorageClassUniform {
		w.enable("GL_EXT_scalar_block_layout")
	}
	return [...]string{text.Std140: "std140", text.Std430: "std430", text.ScalarRules: "scalar"}[rules]
}

// blockBody writes the braces and the members of a buffer. Its own qualifiers have said what access all of them share.
func (w *writer) blockBody(block ir.Type, shared ir.Access) {
	layout := w.buffers.layouts[block]
	padding := layout
	if w.dialect.isVulkan {
		padding = text.Layout{}
	}
	padding.Tail = 0
	w.Print(" {\n")
	members := w.Members(block)
	w.members(block, padding, func(i int) {
		var list []string
		if w.dialect.isVulkan && layout.Members[i].Padding > 0 {
			list = append(list, "offset = "+strconv.Itoa(int(members[i].Offset)))
		}
		if w.ordersIn(members[i]) == byRows {
			list = append(list, "row_major")
		}
		w.layoutQualifier(list...)
		w.accessQualifiers(without(members[i].Access, shared))
	})
	w.Print("}")
}

// mixesOrders reports whether a member holds both row-major and column-major matrices, which GLSL cannot declare.
func (w *writer) mixesOrders(member ir.Member) bool { return w.ordersIn(member) == byRows|byColumns }

// orders is a set of the ways in which a matrix can lie.
type orders uint8

const (
	byRows orders = 1 << iota
	byColumns
)

// ordersIn returns those of the matrices in a member.
func (w *writer) ordersIn(member ir.Member) orders {
	t := w.Element(member.Type)
	switch op := w.TypeOp(t); {
	case op == spirv.OpTypeMatrix && member.IsRowMajor:
		return byRows
	case op == spirv.OpTypeMatrix:
		return byColumns
	case op != spirv.OpTypeStruct:
		return 0
	}
	all, isKnown := w.buffers.orders[t]
	if !isKnown {
		for _, inner := range w.SourceMembers(t) {
			all |= w.ordersIn(inner)
		}
		w.buffers.orders[t] = all
	}
	return all
}

// sharedAccess returns the access that all the members of a block have.
func (w *writer) sharedAccess(block ir.Type) ir.Access {
	all := ir.Access{ReadOnly: true, WriteOnly: true, Coherent: true, Volatile: true}
	for _, member := range w.Members(block) {
		all = without(all, without(all, member.Access))
	}
	return all
}

func without(a, b ir.Access) ir.Access {
	return ir.Access{
		ReadOnly:  a.ReadOnly && !b.ReadOnly,
		WriteOnly: a.WriteOnly && !b.WriteOnly,
		Coherent:  a.Coherent && !b.Coherent,
		Volatile:  a.Volatile && !b.Volatile,
	}
}

func either(a, b ir.Access) ir.Access {
	return ir.Access{
		ReadOnly:  a.ReadOnly || b.ReadOnly,
		WriteOnly: a.WriteOnly || b.WriteOnly,
		Coherent:  a.Coherent || b.Coherent,
		Volatile:  a.Volatile || b.Volatile,
	}
}

func (w *writer) accessQualifiers(a ir.Access) {
	switch {
	case !a.Coherent:
	case w.asksFor(spirv.CapabilityVulkanMemoryModelDeviceScope):
		w.Print("devicecoherent ")
	default:
		w.Print("coherent ")
	}
	if a.Volatile {
		w.Print("volatile ")
	}
	if a.ReadOnly {
		w.Print("readonly ")
	}
	if a.WriteOnly {
		w.Print("writeonly ")
	}
}

// memoryQualifiers writes those of a whole storage buffer or image. Under the Vulkan memory model barriers order only
// accesses that are not private, and in the IR none is.
func (w *writer) memoryQualifiers(a ir.Access) {
	isPrivate := !a.Coherent && !a.Volatile && !a.ReadOnly
	if w.usesMemoryModel && isPrivate {
		w.Print("nonprivate ")
	}
	w.accessQualifiers(a)
}
