package cpu

// This file puts names to memory, for the messages of checks.

import (
	"cmp"
	"fmt"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A place is an instruction that accesses a variable.
type place struct {
	site  source.Pos
	kind  ir.Kind // of the scalar or the index
	width int     // of the index
	axes  int     // of the image
	// name returns what the source calls the scalar at an offset, or for -1 the whole variable.
	name func(offset int) string
}

func (t *translator) placeOf(p pointer) place {
	name := func(offset int) string {
		if offset < 0 || p.class == spirv.StorageClassImage {
			return t.quotedName(p.variable, "")
		}
		return t.quotedName(p.variable, t.pathTo(p.root, uint32(offset), 0))
	}
	return place{site: t.site, kind: t.scalarKind(p.typ), name: name}
}

func (t *translator) placeOfImage(image ir.Value) place {
	for t.Op(image) == spirv.OpImage || t.Op(image) == spirv.OpSampledImage {
		image = t.Args(image)[0]
	}
	name := "the image"
	if t.options.Checks && t.Op(image) == spirv.OpLoad {
		name = t.quotedName(t.pointer(t.Args(image)[0]).variable, "")
	}
	return place{site: t.site, name: func(int) string { return name }}
}

// describe names the composite that a pointer leads to. An index that is known only at run time is left out.
func (t *translator) describe(p pointer) string {
	if p.isDescriptorArray || p.space == handleSpace {
		return t.quotedName(p.variable, "")
	}
	name := t.quotedName(p.variable, t.pathTo(p.root, p.displacement, p.typ))
	if p.offset != p.root.offset {
		return "a part of " + t.quotedName(p.variable, "")
	}
	return name
}

// quotedName returns the name of a variable, followed by a path into it.
func (t *translator) quotedName(x *variable, path string) string {
	name := t.index.NameOf(x.id)
	// A block may have no name but those of its members, and WGSL's has one member that is named like itself.
	if typ := t.Element(x.root.typ); x.isLaidOut && t.TypeOp(typ) == spirv.OpTypeStruct && path != "" {
		isWrapper := t.Parts(typ) == 1 && t.membersOf(typ)[0].Name == name
		if name == "" || isWrapper {
			return source.Quote(path[1:])
		}
	}
	switch {
	case name != "":
		return source.Quote(name + path)
	case x.class == spirv.StorageClassWorkgroup:
		return "workgroup memory"
	case x.space == localSpace || x.space == listSpace:
		return "a variable"
	}
	resource := t.index.Resource(x.id)
	return fmt.Sprintf("the resource at set %d, binding %d", resource.Set, resource.Binding)
}

// pathTo returns the members and indices that lead to an offset. It ends at a scalar, or at a type.
func (t *translator) pathTo(p pointer, offset uint32, until ir.Type) (path string) {
	if p.isDescriptorArray {
		p.typ = t.Part(p.typ, 0)
	}
	for p.typ != until && (t.Parts(p.typ) > 0 || t.IsArray(p.typ)) {
		if t.TypeOp(p.typ) != spirv.OpTypeStruct {
			i := (offset - p.displacement) / max(t.stride(p), 1)
			if t.TypeOp(p.typ) == spirv.OpTypeMatrix && p.isRowMajor {
				i %= max(p.matrixStride/t.stride(p), 1)
			}
			path += fmt.Sprintf("[%d]", i)
			p = t.part(p, i)
			continue
		}
		nearest := 0
		for i := range t.Parts(p.typ) {
			if offset-t.member(p, i).displacement < offset-t.member(p, nearest).displacement {
				nearest = i
			}
		}
		path += "." + cmp.Or(t.membersOf(p.typ)[nearest].Name, fmt.Sprint(nearest))
		p = t.member(p, nearest)
	}
	return path
}
