package glsl

import (
	"cmp"
	"strconv"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A buffer reference is a physical pointer to a block. Structures may hold references, and blocks structures. So the
// text first announces the names of all references, then declares the structures, and then the blocks.

const physical = spirv.StorageClassPhysicalStorageBuffer

func (w *writer) isReference(t ir.Type) bool {
	if w.TypeOp(t) != spirv.OpTypePointer {
		return false
	}
	_, class := w.Pointee(t)
	return class == physical
}

// layOutReferences chooses the packing of each block that a reference refers to, and finds its alignment: the largest
// that an access through it assumes.
func (w *writer) layOutReferences() {
	found := false
	for v := range ir.Value(w.Len()) {
		if !w.isReference(ir.Type(v)) {
			continue
		}
		if block, _ := w.Pointee(ir.Type(v)); w.TypeOp(block) == spirv.OpTypeStruct && w.isBlock(block) {
			found = true
			w.layOut(block, physical)
		}
	}
	if !found {
		return
	}
	for _, f := range w.Funcs {
		for _, v := range f.Body {
			args := w.Args(v)
			isAccess := w.Op(v) == spirv.OpLoad || w.Op(v) == spirv.OpStore
			if isAccess && w.ClassOf(args[0]) == physical && args[len(args)-1].IsLit() {
				block := w.pointee(w.Root(args[0]))
				w.buffers.alignments[block] = max(w.buffers.alignments[block], args[len(args)-1].Lit())
			}
		}
	}
}

// referenceName returns the name of a pointer type, which must be a buffer reference.
func (w *writer) referenceName(t ir.Type) string {
	if !w.isReference(t) {
		w.Unsupported(0, "a pointer that is kept as a value")
	}
	w.needVulkan("a buffer reference", "GL_EXT_buffer_reference")
	block, _ := w.Pointee(t)
	if _, ok := w.buffers.rules[blockKey{t: block, class: physical}]; !ok {
		w.Unsupported(0, "a buffer reference with this layout")
	}
	if w.buffers.names[block] == "" {
		w.buffers.names[block] = w.GlobalName(cmp.Or(w.Index.NameOf(ir.Value(block)), "Reference"))
		w.buffers.references = append(w.buffers.references, block)
	}
	return w.buffers.names[block]
}

func (w *writer) announceReferences() {
	for _, block := range w.buffers.references {
		w.Line("layout(buffer_reference) buffer ", w.buffers.names[block], ";")
	}
}

func (w *writer) declareReferences() {
	for i := 0; i < len(w.buffers.references); i++ { //nolint:intrange // A block may hold further references.
		block := w.buffers.references[i]
		list := []string{"buffer_reference", w.packingName(block, physical)}
		if alignment := w.buffers.alignments[block]; alignment != 0 {
			list = append(list, "buffer_reference_align = "+strconv.Itoa(int(alignment)))
		}
		w.layoutQualifier(list...)
		access := w.sharedAccess(block)
		access.Volatile = access.Volatile || w.Index.Has(ir.Value(block), spirv.DecorationVolatile)
		w.memoryQualifiers(access)
		w.Print("buffer ", w.buffers.names[block])
		w.blockBody(block, access)
		w.Print(";\n\n")
	}
}
