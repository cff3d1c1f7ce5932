package glsl

// This file has GLSL's types. They are made on demand and kept in tables, so that two are compared by their pointers.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A kind is a family of types.
type kind uint8

const (
	void    kind = iota
	numeric      // a scalar, vector or matrix, of bool too
	array
	structure
	reference // to a buffer block
	coopMat
	image // a texture, a combined sampler, a storage image or a subpass input
	opaque
	foreign  // a value that only instructions can look into
	text     // a string literal
	callable // the name of a function
)

type scalar = builtin.Scalar

// A holds is a set of what a type has anywhere inside it, so that no rule needs to walk a type.
type holds uint16

const (
	holdsBool holds = 1 << iota
	holdsInteger
	holdsWide   // of 64 bits
	holdsNarrow // of 8 or 16
	holdsOpaque
	holdsArray
	holdsStruct
	holdsMatrix
	holdsReference
	holdsImplicitLength // an array whose length its uses decide
	holdsSpecialized
	holdsLong
	holdsMicroscaling
	holdsSubByte // a float of fewer than 8 bits
)

// A typ is a type. Equal types are the same *typ, except for arrays: see identical.
type typ struct {
	kind  kind
	holds holds
	depth int    // how many arrays and structures nest in it
	name  string // of any but a numeric type or an array

	// A numeric type has a scalar, and so have images, tensors and cooperative matrices. A vector is one column.
	scalar     scalar
	rows, cols int

	elem       *typ     // of an array; the block of a reference or of a buffer's descriptor
	length     ir.Value // of a long vector or an array; 0 if it has none
	isImplicit bool     // whether the length is implicit: one more than the highest index so far, so that it may grow

	// A structure or a block.
	members    []member
	byName     map[string]int // the members after the first linearMembers
	at         source.Span    // of its name
	isBlock    bool
	decorated  bool // whether the block's IR type has its decorations
	isCoherent bool // whether a coherent reference to the block has been followed

	align   uint32     // of a reference; of a structure, that of its widest scalar
	size    uint64     // of the block of a reference
	shape   imageShape // of an image
	op      spirv.Op   // that declares an opaque, foreign or cooperative type
	args    []ir.Value // the constants of a template
	pointer ir.Type    // to the block of a buffer's descriptor

	plain ir.Type // the type of its values in the IR; 0 until that is first wanted
}

// A member is one of a structure or a block.
type member struct {
	name token
	typ  *typ
	qualifiers
	builtIn *builtInVariable
}

// An imageKind says how a shader uses an image.
type imageKind uint8

const (
	combined imageKind = iota
	texture
	storageImage
	subpass
	attachment // a tile image
)

// An imageShape is all that tells one image type from another.
type imageShape struct {
	kind                                    imageKind
	dim                                     spirv.Dim
	arrayed, multisampled, shadow, external bool
	half                                    bool // whether its floats are float16_t to the shader
	scalar                                  scalar
	format                                  spirv.ImageFormat
}

// MaxTypeDepth is how deeply arrays and structures may nest.
const MaxTypeDepth = 250

type arrayKey struct {
	elem   *typ
	length ir.Value
}

// A typeTable has the types that have been made, so that each is made once.
type typeTable struct {
	numerics   [builtin.ScalarCount][4][4]*typ // by scalar, columns and rows
	longs      map[[2]int]*typ                 // the long vectors, by scalar and rows
	lengths    []ir.Value                      // of long vectors
	instances  map[ir.Type]*typ                // of templates and of spirv_type
	pairs      map[[2]*typ]ir.Type             // the results of instructions that give two values
	deferred   []deferredBlock
	memberSpan source.Span // the name of the member that is being laid out
}

func (t *typ) isScalar() bool { return t.kind == numeric && t.rows == 1 }
func (t *typ) isVector() bool { return t.kind == numeric && t.rows > 1 && t.cols == 1 }
func (t *typ) isMatrix() bool { return t.kind == numeric && t.cols > 1 }

// isIndex reports whether t is a scalar integer.
func (t *typ) isIndex() bool { return t.isScalar() && t.scalar.IsInteger() }

func (t *typ) hasShapeOf(other *typ) bool { return t.rows == other.rows && t.cols == other.cols }

// contains reports whether t has any of those things inside it, or is one.
func (t *typ) contains(h holds) bool {
	return t.holds&h != 0
}

// element returns what an array of any number of dimensions is made of, or t itself.
func (t *typ) element() *typ {
	for t.kind == array {
		t = t.elem
	}
	return t
}

// isQueryObject reports whether t is an opaque type whose variables are the invocation's own.
func (t *typ) isQueryObject() bool { return t.op == spirv.OpTypeRayQueryKHR || t.isHitObject() }

func (t *typ) isHitObject() bool {
	return t.op == spirv.OpTypeHitObjectEXT || t.op == spirv.OpTypeHitObjectNV
}

// isHandle reports whether t is itself opaque, as a sampler or an image is, and does not only hold such a type.
func (t *typ) isHandle() bool { return t.kind == image || t.kind == opaque }

func (t *typ) isImageOf(k imageKind) bool { return t.kind == image && t.shape.kind == k }

// matrixOf returns the numeric type with that many columns and rows, which may be a vector or a scalar too.
func (c *compiler) matrixOf(s scalar, cols, rows int) *typ {
	if rows >= builtin.Long {
		if t := c.typeTable.longs[[2]int{int(s), rows}]; t != nil {
			return t
		}
		return arena.Put(&c.typeTable.longs, [2]int{int(s), rows}, c.newNumeric(s, cols, rows))
	}
	t := &c.typeTable.numerics[s][cols-1][rows-1]
	if *t == nil {
		*t = c.newNumeric(s, cols, rows)
	}
	return *t
}

func (c *compiler) newNumeric(s scalar, cols, rows int) *typ {
	t := c.types.New(typ{kind: numeric, scalar: s, rows: rows, cols: cols, holds: heldBy(s)})
	if cols > 1 {
		t.holds |= holdsMatrix
	}
	if t.isLong() {
		t.length = c.typeTable.lengths[rows-builtin.Long]
		t.holds |= holdsLong
		if c.b.IsSpecConstant(t.length) {
			t.holds |= holdsSpecialized
		}
	}
	return t
}

// heldBy returns what a type holds on account of its scalar.
func heldBy(s scalar) (h holds) {
	switch {
	case s == builtin.Bool:
		h = holdsBool
	case s.IsInteger():
		h = holdsInteger
	case s == builtin.E2M1, s == builtin.E3M2, s == builtin.E2M3:
		h = holdsMicroscaling | holdsSubByte
	case s.IsMicroscaling():
		h = holdsMicroscaling
	}
	switch {
	case s.Bits() == 64:
		h |= holdsWide
	case s.Bits() < 32:
		h |= holdsNarrow
	}
	return h
}

func (c *compiler) vectorOf(s scalar, n int) *typ { return c.matrixOf(s, 1, n) }
func (c *compiler) scalarOf(s scalar) *typ        { return c.matrixOf(s, 1, 1) }

// withScalar returns the type of t's shape that holds s.
func (c *compiler) withScalar(t *typ, s scalar) *typ {
	if t.kind == coopMat {
		return c.coopMatOf(t.op, s, t.args)
	}
	return c.matrixOf(s, t.cols, t.rows)
}

// newArray makes an array type, whether or not there is an equal one.
func (c *compiler) newArray(elem *typ, length ir.Value) *typ {
	t := c.types.New(typ{kind: array, elem: elem, length: length, depth: elem.depth + 1})
	t.holds = elem.holds | holdsArray
	if c.b.IsSpecConstant(length) {
		t.holds |= holdsSpecialized
	}
	c.limitDepth(t)
	return t
}

func (c *compiler) limitDepth(t *typ) {
	if t.depth > MaxTypeDepth {
		c.fail(c.tok.Span, "the type nests deeper than the limit of %d levels", MaxTypeDepth)
	}
}

// arrayOf returns the array type of that length, which is 0 for none.
func (c *compiler) arrayOf(elem *typ, length ir.Value) *typ {
	if t := c.arrays[arrayKey{elem: elem, length: length}]; t != nil {
		return t
	}
	return arena.Put(&c.arrays, arrayKey{elem: elem, length: length}, c.newArray(elem, length))
}

// implicitlySized returns t, or if it is an array without a length, a new one whose length is implicit. The IR type of
// that has a constant of its own, which grows as the shader uses higher indices.
func (c *compiler) implicitlySized(t *typ) *typ {
	if t.kind == array && t.length == 0 {
		t = c.newArray(t.elem, c.b.NewLength())
		t.isImplicit = true
		t.holds |= holdsImplicitLength
	}
	return t
}

// isUnsized reports whether t is an array whose length is not known yet, or never will be.
func (t *typ) isUnsized() bool { return t.kind == array && (t.length == 0 || t.isImplicit) }

// isRuntimeArray reports whether t is an array that has no length, not even an implicit one.
func (t *typ) isRuntimeArray() bool { return t.kind == array && t.length == 0 }

// partCount returns how many parts a composite has. For a specialized length that is the default.
func (c *compiler) partCount(t *typ) int {
	switch {
	case t.kind == structure:
		return len(t.members)
	case t.length != 0 && c.b.Default(t.length) != 0:
		return int(c.b.Int(c.b.Default(t.length)))
	case t.isMatrix():
		return t.cols
	}
	return t.rows
}

// partType returns the type of a composite's member, element, column or component i.
func (c *compiler) partType(t *typ, i int) *typ {
	switch {
	case t.kind == structure:
		return t.members[i].typ
	case t.kind == array:
		return t.elem
	case t.isMatrix():
		return c.vectorOf(t.scalar, t.rows)
	}
	return c.scalarOf(t.scalar)
}

// identical reports whether two types are the same to the language. The format of an image does not count.
func (c *compiler) identical(a, b *typ) bool {
	for a != b && c.areEquallyLong(a, b) {
		a = a.elem
		b = b.elem
	}
	areImages := a.kind == image && b.kind == image
	return a == b || areImages && a.name == b.name
}

// areEquallyLong reports whether two types are arrays that are known to have one length.
func (c *compiler) areEquallyLong(a, b *typ) bool {
	if a.kind != array || b.kind != array {
		return false
	}
	if a.isUnsized() || b.isUnsized() {
		return false
	}
	areConstant := c.b.IsConstant(a.length) && c.b.IsConstant(b.length)
	return a.length == b.length || areConstant && c.partCount(a) == c.partCount(b)
}

func (c *compiler) imageOf(name string, shape imageShape) *typ {
	if t := c.images[shape]; t != nil {
		return t
	}
	t := c.types.New(typ{kind: image, name: name, shape: shape, scalar: shape.scalar, holds: holdsOpaque})
	return arena.Put(&c.images, shape, t)
}

// namedType returns the type of that name which has no parts, such as void or sampler. The operation declares it in the
// IR.
func (c *compiler) namedType(name string, k kind, op spirv.Op) *typ {
	if t := c.others[name]; t != nil {
		return t
	}
	t := c.types.New(typ{kind: k, name: name, op: op})
	if k == opaque {
		t.holds = holdsOpaque
	}
	if op != 0 {
		t.plain = c.b.OtherType(op)
	}
	return arena.Put(&c.others, name, t)
}

func (c *compiler) voidType() *typ { return c.namedType("void", void, spirv.OpTypeVoid) }

// spell returns a type as a message shows it.
func (c *compiler) spell(t *typ) string {
	var lengths strings.Builder
	for ; t.kind == array; t = t.elem {
		if t.isUnsized() {
			lengths.WriteString("[]")
		} else {
			fmt.Fprintf(&lengths, "[%d]", c.partCount(t))
		}
	}
	switch {
	case t.isScalar():
		return t.scalar.String() + lengths.String()
	case t.isLong():
		return fmt.Sprintf("vector<%v, %s>%s", t.scalar, c.spellConstant(t.length), &lengths)
	case t.isVector():
		return fmt.Sprintf("%svec%d%s", t.scalar.Prefix(), t.rows, &lengths)
	case t.isMatrix() && t.rows == t.cols:
		return fmt.Sprintf("%smat%d%s", t.scalar.Prefix(), t.rows, &lengths)
	case t.isMatrix():
		return fmt.Sprintf("%smat%dx%d%s", t.scalar.Prefix(), t.cols, t.rows, &lengths)
	}
	return t.name + lengths.String()
}

func (c *compiler) boolType() *typ { return c.scalarOf(builtin.Bool) }

func (c *compiler) intType() *typ { return c.scalarOf(builtin.Int) }

func (c *compiler) uintType() *typ { return c.scalarOf(builtin.Uint) }

func (c *compiler) floatType() *typ { return c.scalarOf(builtin.Float) }

// isSized reports whether there are values of type t: whether every array in it has its length.
func (t *typ) isSized() bool {
	if t.isUnsized() {
		return false
	}
	block := t.element()
	return !block.isBlock || !slices.ContainsFunc(block.members, func(m member) bool { return m.typ.isUnsized() })
}

// scalarAlign returns the alignment that a value of type t has in every layout.
func scalarAlign(t *typ) uint32 {
	t = t.element()
	switch t.kind {
	case reference:
		return 8
	case structure:
		return t.align
	}
	return uint32(t.scalar.Bits() / 8)
}
