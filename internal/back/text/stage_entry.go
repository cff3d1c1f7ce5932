package text

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// ConnectEntry makes an entry point take its inputs and return its outputs. It gets no wrapper:
//
//	void main() { color = tint * 2.0; }
//
// becomes
//
//	Outputs main(Inputs inputs) { Outputs outputs = {}; outputs.color = inputs.tint * 2.0; return outputs; }
//
// The back end adds the parameters, and read adds the code that gives input i from them, with the type of its item.
// The result is a structure that starts with a member for each output, such as StageStruct makes, or 0 for none.
//
// A variable disappears if the entry point alone uses it, one item at a time. Any other stays, and is copied from the
// inputs at the start or to the outputs at each return. So each input or output that the entry point still reaches
// afterwards is for the back end to declare as it would a private variable.
func (w *Writer) ConnectEntry(entry *ir.Entry, io *StageInterface, result ir.Type, read func(i int) ir.Value) {
	f := w.Func(entry.Func)
	c := connector{Writer: w, io: io, read: read, variables: map[ir.Value]*stageVariable{}}
	c.listParts(io.Inputs)
	c.listParts(io.Outputs)
	for _, user := range io.users {
		c.findCopied(w.Func(user), false)
	}
	c.findCopied(f, true)
	entry.Variables = slices.DeleteFunc(slices.Clone(entry.Variables), w.isStageVariable)

	code := w.restart(f)
	if result != 0 {
		w.Inst(f.Value).Type = result
		c.outputs = w.Spill(w.Zero(result))
		w.Module.Name(c.outputs, "outputs")
	}
	c.eachCopied(io.Inputs, func(p placedPart) { w.Store(w.Access(p.variable, p.path...), c.input(p)) })
	for _, v := range code {
		w.update(v)
		if w.Op(v) == spirv.OpReturn && result != 0 {
			c.eachCopied(io.Outputs, func(p placedPart) { c.output(p, w.Load(w.Access(p.variable, p.path...))) })
			w.Emit(spirv.OpReturnValue, 0, w.Load(c.outputs))
		} else {
			c.connect(v)
		}
	}
}

// A connector rewrites one entry point.
type connector struct {
	*Writer
	io        *StageInterface
	read      func(i int) ir.Value
	variables map[ir.Value]*stageVariable
	outputs   ir.Value // the local variable that is returned
	indices   []ir.Value
}

type stageVariable struct {
	parts    []placedPart
	isCopied bool
}

// A placedPart is a part with the index of its item.
type placedPart struct {
	stagePart
	item int
}

func (c *connector) listParts(items []StageItem) {
	for i := range items {
		for _, part := range items[i].parts {
			variable := c.variables[part.variable]
			if variable == nil {
				variable = c.stageLists.variables.New(stageVariable{isCopied: len(c.Args(part.variable)) > 0})
				c.variables[part.variable] = variable
			}
			variable.parts = c.stageLists.placed.Append(variable.parts, placedPart{stagePart: part, item: i})
		}
	}
}

func (c *connector) eachCopied(items []StageItem, visit func(placedPart)) {
	for i := range items {
		for _, part := range items[i].parts {
			if c.variables[part.variable].isCopied && items[i].IsUsed {
				visit(placedPart{stagePart: part, item: i})
			}
		}
	}
}

// variableBehind returns the input or output that an operand points into, or nil.
func (c *connector) variableBehind(operand ir.Value) *stageVariable {
	if operand.IsLit() || c.TypeOp(c.TypeOf(operand)) != spirv.OpTypePointer {
		return nil
	}
	if root := c.Root(operand); c.isStageVariable(root) {
		return c.variables[root]
	}
	return nil
}

// locate finds the part that a pointer leads to or into, and returns the indices that are left over.
func (c *connector) locate(variable *stageVariable, pointer ir.Value) (part placedPart, rest []ir.Value, ok bool) {
	c.indices = c.indices[:0]
	for ; c.Op(pointer) == spirv.OpAccessChain; pointer = c.Args(pointer)[0] {
		c.indices = slices.Insert(c.indices, 0, c.Args(pointer)[1:]...)
	}
	isSame := func(index, step ir.Value) bool {
		n, isKnown := c.Known(index)
		return isKnown && n == c.Bits(step)
	}
	for _, part := range variable.parts {
		if n := len(part.path); n <= len(c.indices) && slices.EqualFunc(c.indices[:n], part.path, isSame) {
			return part, c.indices[n:], true
		}
	}
	return placedPart{}, nil, false
}

// findCopied notes the variables that must stay for the sake of a function.
func (c *connector) findCopied(f *ir.Func, isEntry bool) {
	for _, v := range f.Body {
		for _, a := range c.Args(v) {
			variable := c.variableBehind(a)
			leadsOn := isEntry && c.Op(v) == spirv.OpAccessChain // What uses the chain decides.
			if variable == nil || variable.isCopied || leadsOn {
				continue
			}
			part, _, ok := c.locate(variable, a)
			switch {
			case !ok || !isEntry:
				variable.isCopied = true
			case c.ClassOf(a) == spirv.StorageClassInput:
				variable.isCopied = c.Op(v) != spirv.OpLoad
			case !c.isAddressable(part):
				variable.isCopied = c.Op(v) != spirv.OpStore || c.pointee(c.TypeOf(a)) != part.t
			}
		}
	}
}

// isAddressable reports whether a part of an output is its whole item, or one component or element of it.
func (c *connector) isAddressable(p placedPart) bool {
	t := c.io.Outputs[p.item].Type
	return t == p.t || c.Parts(t) > 0 && c.Part(t, 0) == p.t
}

// connect adds an instruction of the entry point, with the signature in the place of the variables that disappear.
func (c *connector) connect(v ir.Value) {
	for i, a := range c.Args(v) {
		variable := c.variableBehind(a)
		if variable == nil || variable.isCopied {
			continue
		}
		if c.Op(v) == spirv.OpAccessChain {
			return
		}
		part, rest, _ := c.locate(variable, a)
		switch {
		case c.ClassOf(a) == spirv.StorageClassInput:
			value := c.component(c.input(part), rest)
			if name := c.Index.NameOf(v); name != "" && c.Op(value) == spirv.OpFunctionParameter {
				c.Module.Name(value, name)
			}
			c.at(v).to = value
			return
		case !c.isAddressable(part):
			c.output(part, c.Args(v)[1])
			return
		}
		path := append(make([]ir.Value, 0, 3), c.Uint(uint32(part.item)))
		if c.io.Outputs[part.item].Type != part.t {
			path = append(path, c.Uint(uint32(part.first)))
		}
		pointer := c.Access(c.outputs, append(path, rest...)...)
		c.Args(v)[i] = pointer
	}
	c.keep(v)
}

// component returns the one of a vector that an index chooses, or the value itself if there is no index.
func (c *connector) component(v ir.Value, index []ir.Value) ir.Value {
	if len(index) == 0 {
		return v
	}
	if i, ok := c.Known(index[0]); ok && i < uint64(c.Parts(c.TypeOf(v))) {
		return c.Extract(v, int(i))
	}
	return c.Emit(spirv.OpVectorExtractDynamic, c.Part(c.TypeOf(v), 0), v, index[0])
}

// input returns the value of a part of an input.
func (c *connector) input(p placedPart) ir.Value { return c.partOf(p, c.read(p.item)) }

// partOf takes a part from the value of its item.
func (c *connector) partOf(p placedPart, v ir.Value) ir.Value {
	_, count := c.Lanes(p.t)
	if c.IsArray(c.TypeOf(v)) {
		v = c.Extract(v, p.first)
	} else if c.Parts(c.TypeOf(v)) > count {
		v = c.Swizzled(v, []int{p.first, p.first + 1, p.first + 2, p.first + 3}[:count]...)
	}
	return c.convertLanes(p.t, v)
}

// output stores the value of a part of an output.
func (c *connector) output(p placedPart, v ir.Value) {
	t := c.io.Outputs[p.item].Type
	item := c.Uint(uint32(p.item))
	_, count := c.Lanes(p.t)
	if c.Parts(t) <= count && !c.IsArray(t) {
		c.Store(c.Access(c.outputs, item), c.convertLanes(t, v))
		return
	}
	for i := range count {
		lane := v
		if count > 1 {
			lane = c.Extract(v, i)
		}
		c.Store(c.Access(c.outputs, item, c.Uint(uint32(p.first+i))), c.convertLanes(c.Part(t, 0), lane))
	}
}

// convertLanes returns a scalar or a vector as another type with as many lanes. At one width it keeps the bits.
func (w *Writer) convertLanes(t ir.Type, v ir.Value) ir.Value {
	from, fromWidth := w.KindOf(w.TypeOf(v))
	to, width := w.KindOf(t)
	switch {
	case width == fromWidth:
		return w.Bitcast(t, v)
	case from == ir.Float && to == ir.Float:
		return w.Emit(spirv.OpFConvert, t, v)
	}
	return w.Resize(t, v, from == ir.Int)
}

// A StagePlace says where among a stage's inputs a pointer leads.
type StagePlace struct {
	Item int

	part placedPart
	lane []ir.Value // the index of a component, or none
}

// LocateInput finds that place, unless the pointer leads to several items, or to one that is chosen at run time.
func (w *Writer) LocateInput(io *StageInterface, pointer ir.Value) (place StagePlace, ok bool) {
	c := connector{Writer: w, variables: io.located}
	if io.located == nil {
		io.located = map[ir.Value]*stageVariable{}
		c.variables = io.located
		c.listParts(io.Inputs)
	}
	if variable := c.variableBehind(pointer); variable != nil {
		place.part, place.lane, ok = c.locate(variable, pointer)
		place.Item = place.part.item
	}
	return place, ok
}

// PartOfInput returns what lies at a place, from the value of its whole item.
func (w *Writer) PartOfInput(place StagePlace, item ir.Value) ir.Value {
	c := connector{Writer: w}
	return c.component(c.partOf(place.part, item), place.lane)
}
