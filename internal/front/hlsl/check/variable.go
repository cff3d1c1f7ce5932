package check

import (
	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
)

// newVariable checks what all variables have, but not the initializer.
func (c *Checker) newVariable(d *syntax.Decl, isParameter bool) *Variable {
	t := c.ordered(c.typeOf(d.Type, d.Dims), d.Type)
	if !isParameter || t.Kind != StructKind {
		c.needComplete(t.Type, d.Span)
	}
	if d.Width != nil {
		c.fail(d.Span, "the static member %s cannot be a bit field", quote(d.Name))
	}
	return c.variables.New(Variable{Declared: c.declared(d, t.modifiers), Type: t.Type})
}

func (c *Checker) reference(v *Variable) *Expr {
	isConstant := v.Modifiers.Has(syntax.Const) && v.Storage <= Static && v.Init != nil && v.Init.IsConstant
	return c.exprs.New(Expr{Kind: Use, Span: v.Span, Type: v.Type, Variable: v, IsConstant: isConstant})
}

func (c *Checker) initialize(v *Variable, init *syntax.Expr) {
	isEmptyQuery := init != nil && v.Type.Is(RayQuery) && init.Kind == syntax.Call && len(init.Args) == 0
	if isEmptyQuery {
		_, isEmptyQuery = c.asType(init.X)
	}
	if init != nil && !isEmptyQuery {
		v.Init = c.initializer(init, v.Type)
		v.Type = v.Init.Type
	}
	if v.Type.Kind == ArrayKind && v.Type.Length == 0 {
		c.fail(v.Span, "the array %s needs a length or an initializer", quote(v.Name))
	}
}

func (c *Checker) number(v *Variable) {
	c.order++
	v.Order = c.order
}

func (c *Checker) addGlobal(v *Variable, storage Storage) {
	v.Storage = storage
	c.number(v)
	c.Globals = append(c.Globals, v)
}

func (c *Checker) localVariable(d *syntax.Decl) *Variable {
	const forOthers = syntax.Extern | syntax.Uniform | syntax.GroupShared | syntax.In | syntax.Out | syntax.Inline
	v := c.newVariable(d, false)
	v.owner = c.function
	switch {
	case v.Type.Kind == StringKind:
		c.fail(d.Span, "a string can be declared only outside functions and structures")
	case v.Modifiers.Has(forOthers):
		c.fail(d.Span, "the local variable %s has a modifier that is for globals or parameters", quote(d.Name))
	case d.PackOffset != nil, d.Register != nil, d.Semantic != "":
		c.fail(d.Span, "a local variable cannot have a semantic, a register or an offset")
	case v.Attribute("vk::ext_storage_class") != nil:
		c.classify(v)
	case v.Modifiers.Has(syntax.Static):
		v.Storage = Static
		v.owner = nil
		c.number(v)
	}
	// Before HLSL 2021 the variable of a loop lives on, and may be declared again.
	earlier := c.declaredHere(d.Name)
	involvesLoop := earlier != nil && (c.inLoopHead || earlier.isOfLoop)
	if involvesLoop && c.options.Version < 2021 {
		earlier.isBroken = true
	}
	sym := c.declare(d.Name, symbol{at: d.Span, value: c.reference(v), isOfLoop: c.inLoopHead})
	c.initializing = v
	c.initialize(v, d.Init)
	c.initializing = nil
	sym.value = c.reference(v)
	return v
}

// globalVariable checks one outside functions, which may be in a cbuffer.
func (c *Checker) globalVariable(d *syntax.Decl, buffer *Variable) {
	switch {
	case d.Qualifier != nil && len(d.Parameters) > 0:
		c.noteOutside(d)
	case d.Qualifier != nil:
		owner := c.qualifier(d.Qualifier)
		c.defineStatic(d, owner, owner)
	case d.IsTemplate:
		c.declareTemplate(d)
	default:
		c.plainGlobal(d, buffer)
	}
}

func (c *Checker) plainGlobal(d *syntax.Decl, buffer *Variable) {
	v := c.newVariable(d, false)
	c.checkGlobal(v, buffer)
	var value *Expr
	switch {
	case v.Type.Kind == StringKind:
		if d.Init == nil {
			c.fail(d.Span, "the string %s needs an initializer", quote(d.Name))
		}
		value = c.initializer(d.Init, v.Type)
	case v.Attribute("vk::ext_builtin_input") != nil, v.Attribute("vk::ext_builtin_output") != nil:
		c.builtInVariable(v)
	case v.Attribute("vk::ext_storage_class") != nil, v.Type.isOpaque() && !v.Modifiers.Has(syntax.Static):
		if d.Init != nil {
			c.unsupported(d.Init.Span, "an initializer for a global with a storage class of its own")
		}
		c.classify(v)
		c.addGlobal(v, Classed)
	case v.Attribute("vk::constant_id") != nil:
		c.specializationConstant(v, d)
	case v.Modifiers.Has(syntax.GroupShared):
		c.initialize(v, nil)
		c.addGlobal(v, Shared)
	case v.Modifiers.Has(syntax.Static):
		if d.Init != nil || c.structures == 0 {
			writes := c.writes
			c.initialize(v, d.Init)
			v.HasEffects = c.writes > writes
			c.foldInteger(v)
		}
		c.addGlobal(v, Static)
	case v.Type.Handles > 0:
		c.addGlobal(v, Bound)
	case v.IsBlock():
		if v.Type.Kind != StructKind {
			c.fail(d.Span, "%s must be a structure or a ConstantBuffer, and not %s", quote(d.Name), v.Type)
		}
		v.Type = c.derive(derivation{object: objectNamed("ConstantBuffer"), element: v.Type})
		c.addGlobal(v, Bound)
		value = c.contents(c.reference(v))
	default:
		value = c.uniform(v, d, buffer)
	}
	if value == nil {
		value = c.reference(v)
	}
	c.declare(d.Name, symbol{at: d.Span, value: value})
}

// IsBlock reports whether a variable holds push constants or a shader record, which have no binding.
func (v *Variable) IsBlock() bool {
	return v.Attribute("vk::push_constant") != nil || v.IsShaderRecord()
}

// IsShaderRecord reports whether a variable is the data of a ray-tracing shader's record.
func (v *Variable) IsShaderRecord() bool {
	return v.Attribute("vk::shader_record_ext") != nil || v.Attribute("vk::shader_record_nv") != nil
}

func (c *Checker) checkGlobal(v *Variable, buffer *Variable) {
	isPrivate := v.Modifiers.Has(syntax.Static | syntax.GroupShared)
	switch {
	case v.PackOffset != nil && buffer == nil:
		c.fail(v.PackOffset.Span, "'packoffset' is only for the members of a cbuffer")
	case v.Modifiers.Has(syntax.In | syntax.Out):
		c.fail(v.Span, "only a parameter can be 'in' or 'out'")
	case v.IsBlock() && v.Attribute("vk::binding") != nil:
		c.fail(v.Attribute("vk::binding").Span, "push constants and shader records have no binding")
	case isPrivate && v.Type.Is(Subpass):
		c.fail(v.Span, "an input attachment cannot be static")
	}
	if a := v.Attribute("vk::push_constant"); a != nil {
		for _, other := range c.Globals {
			if other.Attribute("vk::push_constant") != nil {
				c.fail(a.Span, "a shader can have only one block of push constants")
			}
		}
	}
}

func (c *Checker) builtInVariable(v *Variable) {
	switch {
	case !v.Modifiers.Has(syntax.Static):
		c.fail(v.Span, "a variable that stands for a built-in must be static")
	case v.Attribute("vk::ext_builtin_input") != nil && !v.Modifiers.Has(syntax.Const):
		c.fail(v.Span, "a variable that stands for a built-in input must be const")
	}
	for _, other := range c.Globals {
		if number, isInput := other.BuiltIn(); other.Storage == BuiltIn && v.isBuiltIn(number, !isInput) {
			c.fail(v.Span, "%s already stands for the built-in %d, in the other direction", quote(other.Name), number)
		}
	}
	c.addGlobal(v, BuiltIn)
}

func (c *Checker) specializationConstant(v *Variable, d *syntax.Decl) {
	switch {
	case v.Modifiers.Has(syntax.Static):
		c.fail(d.Span, "a specialization constant cannot be static")
	case d.Init == nil:
		c.fail(d.Span, "a specialization constant needs a default value")
	case v.Type.Kind != ScalarKind:
		c.fail(d.Span, "a specialization constant must be a scalar, and not %s", v.Type)
	}
	c.initialize(v, d.Init)
	if !v.Init.IsConstant {
		c.fail(d.Init.Span, "the default of a specialization constant must be constant")
	}
	c.addGlobal(v, Specialization)
}

// defineStatic checks `int S::x = 1;`, whose initializer is in a scope at or inside that of S.
func (c *Checker) defineStatic(d *syntax.Decl, owner, in *scope) {
	sym := owner.names[d.Name]
	if sym == nil || sym.value == nil || sym.value.Kind != Use {
		c.fail(d.Span, "%s is not a static member", quote(d.Name))
	}
	v := sym.value.Variable
	c.within(in, c.instance, func() { c.initialize(v, d.Init) })
	c.number(v)
	sym.value = c.reference(v)
}

// uniform makes a variable a member of its cbuffer, or of $Globals, and returns what its name then means.
func (c *Checker) uniform(v *Variable, d *syntax.Decl, buffer *Variable) *Expr {
	if v.Attribute("vk::binding") != nil {
		c.fail(d.Span, "%s is a member of a constant buffer, so it has no binding of its own", quote(d.Name))
	}
	c.initialize(v, d.Init) // The value is ignored, but it may give the length.
	if !v.Type.isStorable() {
		c.fail(d.Span, "a constant buffer cannot hold %s", v.Type)
	}
	if buffer == nil {
		if c.uniforms == nil {
			c.uniforms = c.newBuffer(Declared{Name: "$Globals", Span: d.Span}, "ConstantBuffer")
		}
		buffer = c.uniforms
		if r := v.Register; r != nil && r.Class == 'c' {
			v.PackOffset = &syntax.Register{Span: r.Span, Number: 16 * r.Number}
		}
	}
	f := c.fields.New(Field{Declared: v.Declared, Type: v.Type})
	c.addField(buffer.Type.Element, f)
	return c.member(c.contents(c.reference(buffer)), f)
}

func (c *Checker) newBuffer(declared Declared, object string) *Variable {
	block := c.newStruct(declared.Name)
	block.isComplete = true
	v := c.variables.New(Variable{Declared: declared})
	v.Type = c.derive(derivation{object: objectNamed(object), element: block})
	v.HasLooseMembers = true
	c.addGlobal(v, Bound)
	return v
}

// buffer checks a cbuffer or a tbuffer, whose members are names of the scope around it.
func (c *Checker) buffer(d *syntax.Decl, object string) {
	if d.PackOffset != nil {
		c.fail(d.PackOffset.Span, "'packoffset' is only for the members of a cbuffer")
	}
	buffer := c.newBuffer(c.declared(d, 0), object)
	for _, member := range d.Members {
		c.declaring(member, func() {
			if member.Kind == syntax.Variable {
				c.globalVariable(member, buffer)
			} else {
				c.declaration(member)
			}
		})
	}
}

// fromHeap returns a descriptor of a heap as a resource of some type. Each type has an array of its own.
func (c *Checker) fromHeap(e *Expr, t *Type) *Expr {
	v := c.heaps[t]
	if v == nil {
		v = c.variables.New(Variable{Declared: Declared{Name: e.Name, Span: e.Span}, Type: c.Array(t, 0), IsHeap: true})
		c.addGlobal(arena.Put(&c.heaps, t, v), Bound)
	}
	return c.node(Index, e.Span, t, c.reference(v), e.Args[0])
}

// foldInteger replaces the initializer of a constant integer by its value, so that a long chain of such constants is
// not followed again.
func (c *Checker) foldInteger(v *Variable) {
	isInteger := v.Type.Kind == ScalarKind && v.Type.Scalar.IsInteger()
	if !isInteger || v.Init == nil || v.Init.Kind == Constant {
		return
	}
	if n, isKnown := c.known(v.Init); isKnown {
		v.Init = c.constant(v.Type, uint64(n))
	}
}
