package msl

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The type of a texture in Metal says whether it holds depths and how it is accessed, which the IR tells only by use.
// A parameter must have the very type of its arguments, so those that calls connect share one textureUse.

// A textureUse is a set of variables and parameters, as a tree whose root has what is done with any of them.
type textureUse struct {
	parent           *textureUse
	reads, writes    bool
	isDepth, isColor bool
}

// useOf returns that of the variable or the parameter which a texture comes from.
func (w *writer) useOf(texture ir.Value) *textureUse {
	origin := w.Origin(texture)
	use := w.textures[origin]
	if use == nil {
		use = &textureUse{}
		if w.Op(origin) == spirv.OpVariable {
			use.isDepth = w.Index.Has(origin, ir.DecorationDepthTexture) || w.Image(w.handleIn(origin)).Depth
			use.isColor = !use.isDepth
		} else if w.Op(origin) != spirv.OpFunctionParameter {
			w.Unsupported(origin, "choosing between textures at run time")
		}
		w.textures[origin] = use
	}
	for ; use.parent != nil; use = use.parent {
		if use.parent.parent != nil {
			use.parent = use.parent.parent
		}
	}
	return use
}

// handleIn returns the type that v has, points to, or holds in arrays.
func (w *writer) handleIn(v ir.Value) ir.Type {
	t := w.TypeOf(v)
	if w.TypeOp(t) == spirv.OpTypePointer {
		t = w.pointee(v)
	}
	return w.Element(t)
}

func (w *writer) classifyTextures(funcs []*ir.Func) {
	if !w.Uses(spirv.OpTypeImage) {
		return
	}
	for _, f := range funcs {
		for _, v := range f.Body {
			args := w.Args(v)
			switch w.Op(v) {
			case spirv.OpImageRead:
				w.useOf(args[0]).reads = true
			case spirv.OpImageWrite:
				w.useOf(args[0]).writes = true
			case spirv.OpImageTexelPointer:
				w.useOf(args[0]).reads = true
				w.useOf(args[0]).writes = true
			case spirv.OpFunctionCall:
				w.joinArguments(v)
			}
		}
	}
}

func (w *writer) joinArguments(call ir.Value) {
	args := w.Args(call)
	for i, param := range w.Func(args[0]).Params {
		if w.TypeOp(w.handleIn(param)) != spirv.OpTypeImage {
			continue
		}
		root := w.useOf(param)
		other := w.useOf(args[1+i])
		if root == other {
			continue
		}
		other.parent = root
		root.reads = root.reads || other.reads
		root.writes = root.writes || other.writes
		root.isDepth = root.isDepth || other.isDepth
		root.isColor = root.isColor || other.isColor
		if root.isDepth && root.isColor {
			w.Unsupported(call, "passing both depth textures and color textures to one parameter")
		}
	}
}

// handleType returns the name of a type that a variable or a parameter has, and that may be or hold textures.
func (w *writer) handleType(t ir.Type, origin ir.Value) string {
	switch {
	case w.TypeOp(w.Element(t)) != spirv.OpTypeImage:
		return w.Type(t)
	case w.TypeOp(t) == spirv.OpTypeArray && !w.isArgumentBuffer(t):
		return "array<" + w.handleType(w.Part(t, 0), origin) + ", " + w.lengthOf(t) + ">"
	case w.IsArray(t):
		w.Unsupported(origin, "passing a whole array of textures that is this long")
	}

	image := w.Image(t)
	use := w.useOf(origin)
	name := "texture"
	if use.isDepth {
		name = "depth"
	}
	name += w.shapeOf(image, use, origin)
	if _, width := w.KindOf(image.Texel); width != 16 && width != 32 {
		w.Unsupported(origin, "a texture of %d-bit components", width)
	}
	access := ""
	switch {
	case !image.Storage || image.Multisampled:
	case use.reads && use.writes:
		access = ", access::read_write"
	case use.writes:
		access = ", access::write"
	default:
		access = ", access::read"
	}
	return name + "<" + w.Type(image.Texel) + access + ">"
}

// shapeOf returns what follows "texture" or "depth" in the name of a type.
func (w *writer) shapeOf(image ir.Image, use *textureUse, at ir.Value) (shape string) {
	switch image.Dim {
	case spirv.Dim1D:
		shape = "1d"
	case spirv.Dim2D, spirv.DimSubpassData:
		shape = "2d"
	case spirv.Dim3D:
		shape = "3d"
	case spirv.DimCube:
		shape = "cube"
	case spirv.DimBuffer:
		shape = "_buffer"
	default:
		w.Unsupported(at, "a rectangle texture or a tile image")
	}
	switch {
	case use.isDepth && shape != "2d" && shape != "cube":
		w.Unsupported(at, "a depth texture that has one dimension or three")
	case use.isDepth && image.Texel != w.F32():
		w.Unsupported(at, "a depth texture of anything but 32-bit floats")
	case use.writes && image.Multisampled:
		w.Unsupported(at, "writing to a multisampled image")
	case image.Multisampled:
		shape += "_ms"
	}
	if image.Arrayed {
		shape += "_array"
	}
	return shape
}
