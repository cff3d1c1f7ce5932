package glsl

import (
	"fmt"
	"strings"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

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

// holds says what a type has anywhere inside it.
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
	holdsOpen // an array whose length its uses decide
	holdsSpecialized
	holdsLong
	holdsMicroscaling
	holdsSubByte // a float of fewer than 8 bits
)

// A typ is a type. Equal types are the same *typ, except for arrays: see same.
type typ struct {
	kind       kind
	scalar     scalar
	rows, cols int
	holds      holds
	depth      int

	elem   *typ     // of an array; the block of a reference or of a buffer's descriptor
	length ir.Value // of a long vector or an array; 0 if it has none
	open   bool     // whether the length may still grow

	name       string
	members    []member
	isBlock    bool
	decorated  bool   // of a block
	isCoherent bool   // of a block: whether a coherent reference to it has been followed
	align      uint32 // of a reference; of a structure, that of its widest scalar
	size       uint64 // of the block of a reference
	shape      imageShape
	at         source.Span // of a block's or a structure's name
	op         spirv.Op    // that declares an opaque, foreign or cooperative type
	args       []ir.Value  // the constants of a template
	pointer    ir.Type     // to the block of a buffer's descriptor

	plain  ir.Type
	byName map[string]int // for a large structure
}

type member struct {
	name token
	typ  *typ
	qualifiers
	builtIn *builtInVariable
}

type imageKind uint8

const (
	combined imageKind = iota
	texture
	storageImage
	subpass
	attachment // a tile image
)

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

type typeTable struct {
	numerics  [builtin.ScalarCount][4][4]*typ
	longs     map[[2]int]*typ // by scalar and rows
	lengths   []ir.Value      // of long vectors
	instances map[ir.Type]*typ
	unsettled []unsettledBlock
	placing   source.Span // the name of the member that is being laid out
	pairs     map[[2]*typ]ir.Type
}

func (t *typ) isScalar() bool { return t.kind == numeric && t.rows == 1 }
func (t *typ) isVector() bool { return t.kind == numeric && t.rows > 1 && t.cols == 1 }
func (t *typ) isMatrix() bool { return t.kind == numeric && t.cols > 1 }
func (t *typ) isIndex() bool  { return t.isScalar() && t.scalar.IsInteger() }
func (t *typ) is(h holds) bool {
	return t.holds&h != 0
}

// element returns what an array of any number of dimensions is made of, or t itself.
func (t *typ) element() *typ {
	for t.kind == array {
		t = t.elem
	}
	return t
}

// isLocal reports whether t is an opaque type whose variables are the invocation's own.
func (t *typ) isLocal() bool { return t.op == spirv.OpTypeRayQueryKHR || t.isHitObject() }

func (t *typ) isHitObject() bool {
	return t.op == spirv.OpTypeHitObjectEXT || t.op == spirv.OpTypeHitObjectNV
}

func (c *compiler) matrixOf(s scalar, cols, rows int) *typ {
	if rows >= builtin.Long {
		if t := c.longs[[2]int{int(s), rows}]; t != nil {
			return t
		}
		return arena.Put(&c.longs, [2]int{int(s), rows}, c.newNumeric(s, cols, rows))
	}
	t := &c.numerics[s][cols-1][rows-1]
	if *t == nil {
		*t = c.newNumeric(s, cols, rows)
	}
	return *t
}

func (c *compiler) newNumeric(s scalar, cols, rows int) *typ {
	t := c.types.New(typ{kind: numeric, scalar: s, rows: rows, cols: cols})
	for flag, is := range [...]bool{s == builtin.Bool, s.IsInteger(), s.Bits() == 64, s.Bits() < 32} {
		if is {
			t.holds |= 1 << flag
		}
	}
	if s.IsMicroscaling() {
		t.holds |= holdsMicroscaling
	}
	if s >= builtin.E2M1 && s <= builtin.E2M3 {
		t.holds |= holdsSubByte
	}
	if cols > 1 {
		t.holds |= holdsMatrix
	}
	if t.isLong() {
		t.length = c.lengths[rows-builtin.Long]
		t.holds |= holdsLong
		if c.b.IsSpecConstant(t.length) {
			t.holds |= holdsSpecialized
		}
	}
	return t
}

func (c *compiler) vectorOf(s scalar, n int) *typ { return c.matrixOf(s, 1, n) }
func (c *compiler) scalarOf(s scalar) *typ        { return c.matrixOf(s, 1, 1) }

// with returns the type of t's shape that holds s.
func (c *compiler) with(t *typ, s scalar) *typ {
	if t.kind == coopMat {
		return c.coopMatOf(t.op, s, t.args)
	}
	return c.matrixOf(s, t.cols, t.rows)
}

func (c *compiler) newArray(elem *typ, length ir.Value) *typ {
	t := c.types.New(typ{kind: array, elem: elem, length: length, holds: elem.holds | holdsArray, depth: elem.depth + 1})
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

func (c *compiler) arrayOf(elem *typ, length ir.Value) *typ {
	if t := c.arrays[arrayKey{elem: elem, length: length}]; t != nil {
		return t
	}
	return arena.Put(&c.arrays, arrayKey{elem: elem, length: length}, c.newArray(elem, length))
}

// opened returns t, or if it is an array without a length, one whose length its uses decide.
func (c *compiler) opened(t *typ) *typ {
	if t.kind == array && t.length == 0 {
		t = c.newArray(t.elem, c.b.NewLength())
		t.open = true
		t.holds |= holdsOpen
	}
	return t
}

// isUnsized reports whether t is an array whose length is not settled.
func (t *typ) isUnsized() bool { return t.kind == array && (t.length == 0 || t.open) }

// count returns how many parts a composite has. For a specialized length that is the default.
func (c *compiler) count(t *typ) int {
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

// part returns the type of a composite's member, element, column or component i.
func (c *compiler) part(t *typ, i int) *typ {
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

// same reports whether two types are the same to the language. The format of an image does not count.
func (c *compiler) same(a, b *typ) bool {
	for a != b && a.kind == array && b.kind == array && !a.isUnsized() && !b.isUnsized() &&
		(a.length == b.length || c.b.IsConstant(a.length) && c.b.IsConstant(b.length) && c.count(a) == c.count(b)) {
		a = a.elem
		b = b.elem
	}
	return a == b || a.kind == image && b.kind == image && a.name == b.name
}

func (c *compiler) imageOf(name string, shape imageShape) *typ {
	if t := c.images[shape]; t != nil {
		return t
	}
	return arena.Put(&c.images, shape, c.types.New(typ{kind: image, name: name, shape: shape, scalar: shape.scalar, holds: holdsOpaque}))
}

func (c *compiler) named(name string, k kind, op spirv.Op) *typ {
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

func (c *compiler) voidType() *typ { return c.named("void", void, spirv.OpTypeVoid) }

// spell returns a type as a message shows it.
func (c *compiler) spell(t *typ) string {
	var lengths strings.Builder
	for ; t.kind == array; t = t.elem {
		if t.isUnsized() {
			lengths.WriteString("[]")
		} else {
			fmt.Fprintf(&lengths, "[%d]", c.count(t))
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

func (c *compiler) irScalar(s scalar) ir.Type {
	switch {
	case s.IsMicroscaling():
		return c.b.Scalar(ir.Uint, 8)
	case s >= builtin.BFloat16:
		encoding := [...]spirv.FPEncoding{spirv.FPEncodingBFloat16KHR, spirv.FPEncodingFloat8E5M2EXT, spirv.FPEncodingFloat8E4M3EXT}[s-builtin.BFloat16]
		return c.b.OtherType(spirv.OpTypeFloat, ir.Lit(s.Bits()), ir.Lit(encoding))
	case s == builtin.Bool:
		return c.b.Bool()
	case s.IsFloat():
		return c.b.Scalar(ir.Float, s.Bits())
	case s.IsSigned():
		return c.b.Scalar(ir.Int, s.Bits())
	}
	return c.b.Scalar(ir.Uint, s.Bits())
}

// ir returns the type of t's values.
func (c *compiler) ir(t *typ) ir.Type {
	if t.plain != 0 {
		return t.plain
	}
	b := &c.b
	switch t.kind {
	case numeric:
		if t.isLong() {
			t.plain = b.OtherType(spirv.OpTypeVectorIdEXT, ir.Value(c.irScalar(t.scalar)), t.length)
		} else if t.plain = b.Vector(c.irScalar(t.scalar), t.rows); t.cols > 1 {
			t.plain = b.Matrix(t.plain, t.cols)
		}
	case array:
		t.plain = c.irArray(t, c.ir(t.elem), 0)
	case structure:
		members := c.values.Make(len(t.members))
		for i, m := range t.members {
			members[i] = ir.Value(c.ir(m.typ))
		}
		t.plain = c.irStruct(t, members)
	case image:
		t.plain = c.irImage(t.shape)
		if t.shape.kind == combined {
			t.plain = b.SampledImageType(t.plain)
		}
	}
	return t.plain
}

func (c *compiler) irArray(t *typ, elem ir.Type, stride uint32) ir.Type {
	if t.length == 0 {
		return c.b.RuntimeArray(elem, stride)
	}
	return c.b.Array(elem, t.length, stride)
}

func (c *compiler) irStruct(t *typ, members []ir.Value) ir.Type {
	s := c.b.NewStruct(members...)
	c.b.Name(ir.Value(s), t.name)
	for i := range t.members {
		m := &t.members[i]
		c.decorateAsAsked(&m.qualifiers, ir.Value(s), i)
		c.b.NameMember(s, i, c.memberName(m))
		if m.any(precise) {
			c.b.DecorateMember(s, i, spirv.DecorationNoContraction, 0)
		}
		if m.precision.isRelaxed() && m.typ.element().kind == numeric {
			c.b.DecorateMember(s, i, spirv.DecorationRelaxedPrecision, 0)
		}
	}
	return s
}

func (c *compiler) memberName(m *member) string {
	if m.builtIn != nil {
		return m.builtIn.name
	}
	return c.spelling(m.name)
}

func (c *compiler) irImage(s imageShape) ir.Type {
	return c.b.ImageType(ir.Image{
		Texel:        c.irScalar(s.scalar),
		Dim:          s.dim,
		Depth:        s.shadow,
		Arrayed:      s.arrayed,
		Multisampled: s.multisampled,
		Storage:      s.kind >= storageImage,
		Format:       s.format,
	})
}
