package text

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// In the IR a stage's inputs and outputs are module-scope variables of any type. MSL, HLSL and WGSL have them in the
// entry point's signature, one scalar or vector for each location. This file flattens the variables to such a list,
// and stage_entry.go makes the entry point take and return it.
//
//	layout(location = 2) in mat2 m;                          2: vec2 m_0
//	layout(location = 4) in vec2 uv;                    =>   3: vec2 m_1
//	layout(location = 4, component = 2) in float fog;        4: vec3 uv_fog

// A StageItem is one location or built-in of a stage's inputs or outputs.
type StageItem struct {
	Name string // that it would like to have
	// Type is a scalar or a vector, or an array for the distances of clipping and culling. A back end may change it to
	// one that differs in signedness, width or length, or from an array to a vector.
	Type     ir.Type
	Variable ir.Value // the first that it holds a part of
	IsUsed   bool     // whether the code may read or write it; a built-in that is not used is not listed

	StageQualifiers
	parts []stagePart
}

// StageQualifiers are what the decorations of an input or an output say.
type StageQualifiers struct {
	IsBuiltIn bool
	BuiltIn   spirv.BuiltIn

	Location, Index uint32 // the latter tells the two sources of blending apart
	component       uint32

	IsFlat, IsLinear        bool // the latter is interpolated without perspective
	IsCentroid, IsPerSample bool
	IsInvariant             bool
	IsPatch, IsPerVertex    bool
}

func (q *StageQualifiers) note(d ir.Decoration) {
	switch d.Kind {
	case spirv.DecorationBuiltIn:
		q.IsBuiltIn = true
		q.BuiltIn = spirv.BuiltIn(d.Arg)
	case spirv.DecorationLocation:
		q.Location = d.Arg
	case spirv.DecorationComponent:
		q.component = d.Arg
	case spirv.DecorationIndex:
		q.Index = d.Arg
	case spirv.DecorationFlat, spirv.DecorationPerPrimitiveEXT:
		q.IsFlat = true
	case spirv.DecorationNoPerspective:
		q.IsLinear = true
	case spirv.DecorationCentroid:
		q.IsCentroid = true
	case spirv.DecorationSample:
		q.IsPerSample = true
	case spirv.DecorationInvariant:
		q.IsInvariant = true
	case spirv.DecorationPatch:
		q.IsPatch = true
	case spirv.DecorationPerVertexKHR, spirv.DecorationExplicitInterpAMD:
		q.IsPerVertex = true
	}
}

// Is reports whether they are those of a built-in.
func (q *StageQualifiers) Is(builtIn spirv.BuiltIn) bool { return q.IsBuiltIn && q.BuiltIn == builtIn }

// A stagePart is a scalar or a vector in a variable, which lies in an item from some component or element on.
type stagePart struct {
	variable ir.Value
	path     []ir.Value // constants
	t        ir.Type
	first    int
}

// IsWhole reports whether an item is all of one variable, and nothing else.
func (item *StageItem) IsWhole() bool { return len(item.parts) == 1 && len(item.parts[0].path) == 0 }

// Split takes the elements of an array from one on out of its item, and returns an item of those. The back end then
// gives both their types.
func (item *StageItem) Split(at int) StageItem {
	rest := *item
	rest.parts = slices.Clone(item.parts[at:])
	for i := range rest.parts {
		rest.parts[i].first -= at
	}
	item.parts = item.parts[:at]
	return rest
}

// A StageInterface lists a stage's inputs and outputs: the locations in order, and then the built-ins. A back end may
// reorder the lists, and may drop items, whose inputs are then undefined and whose outputs go nowhere.
type StageInterface struct {
	Inputs, Outputs []StageItem

	located map[ir.Value]*stageVariable // the inputs, once LocateInput has listed them
	users   []ir.Value                  // the other functions that the entry point reaches and that mention any of them
}

// stageStorage is what the lists of stages are cut from.
type stageStorage struct {
	parts     arena.Arena[stagePart]
	placed    arena.Arena[placedPart]
	variables arena.Arena[stageVariable]
	paths     arena.Arena[ir.Value]
}

func (s *stageStorage) reset() {
	s.parts.Reset()
	s.placed.Reset()
	s.variables.Reset()
	s.paths.Reset()
}

// maxStageItems is well above what any device has.
const maxStageItems = 512

// StageInterface flattens the inputs and outputs of a vertex, fragment or compute shader. It changes no code.
func (w *Writer) StageInterface(entry ir.Entry) StageInterface {
	_, variables := w.Reach(entry)
	const usualItems = 4
	items := make([]StageItem, 2*usualItems)
	io := StageInterface{Inputs: items[:0:usualItems], Outputs: items[usualItems:usualItems]}
	f := flattener{Writer: w, used: map[ir.Value]uint64{}}
	for _, mention := range w.Mentions() {
		if !w.isStageVariable(mention.Variable) {
			continue
		}
		f.used[mention.Variable] |= w.usedMembers(mention)
		if mention.Func != entry.Func {
			io.users = append(io.users, mention.Func)
		}
	}
	slices.Sort(io.users)
	io.users = slices.Compact(io.users)

	for _, v := range variables {
		t, class := w.Pointee(w.TypeOf(v))
		switch class {
		case spirv.StorageClassInput:
			f.items = &io.Inputs
		case spirv.StorageClassOutput:
			f.items = &io.Outputs
		default:
			continue
		}
		var q StageQualifiers
		for d := range w.Index.Decorations(v) {
			q.note(d)
		}
		f.variable = v
		f.flatten(t, w.Index.NameOf(v), nil, &q)
	}
	io.Inputs = w.mergeComponents(io.Inputs)
	io.Outputs = w.mergeComponents(io.Outputs)
	if len(io.Outputs) > 0 && io.Outputs[0].Name == entry.Name { // It is all that a function of WGSL returns.
		io.Outputs[0].Name = "result"
	}
	return io
}

func (w *Writer) isStageVariable(v ir.Value) bool {
	if v.IsLit() || w.Op(v) != spirv.OpVariable {
		return false
	}
	class := w.ClassOf(v)
	return class == spirv.StorageClassInput || class == spirv.StorageClassOutput
}

// usedMembers returns a bit for each member of a variable that a mention may use. Those past 63 share the last.
func (w *Writer) usedMembers(m Mention) uint64 {
	if w.Op(m.User) == spirv.OpAccessChain && w.TypeOp(w.pointee(w.TypeOf(m.Variable))) == spirv.OpTypeStruct {
		return 1 << min(w.Bits(w.Args(m.User)[1]), 63)
	}
	return ^uint64(0)
}

// A flattener adds the items of one variable after another to a list.
type flattener struct {
	*Writer
	used     map[ir.Value]uint64 // by variable: what usedMembers says
	items    *[]StageItem
	variable ir.Value
}

// flatten adds the items for the part of the variable that a path leads to, and moves the location in q past them.
func (f *flattener) flatten(t ir.Type, name string, path []ir.Value, q *StageQualifiers) {
	into := func(i int) []ir.Value {
		return slices.Clip(f.stageLists.paths.Append(slices.Clip(path), f.Uint(uint32(i))))
	}
	switch op := f.TypeOp(t); {
	case op == spirv.OpTypeStruct:
		for i, member := range f.SourceMembers(t) {
			own := *q
			for d := range f.Index.Decorations(ir.Value(t)) {
				if int(d.Member) == i {
					own.note(d)
				}
			}
			memberName := member.Name
			if name != "" && !own.IsBuiltIn {
				memberName = name + "_" + member.Name
			}
			f.flatten(member.Type, memberName, into(i), &own)
			q.Location = own.Location
		}
	case f.IsArray(t) && (f.Parts(t) == 0 || f.Parts(t) > maxStageItems):
		if f.isUsed(path) {
			f.Unsupported(f.variable, "an array of inputs or outputs of this length")
		}
	case q.Is(spirv.BuiltInSampleMask) && f.IsArray(t):
		f.flatten(f.Part(t, 0), name, into(0), q)
	case q.IsBuiltIn && f.IsArray(t):
		parts := make([]stagePart, f.Parts(t))
		for i := range parts {
			parts[i] = stagePart{variable: f.variable, path: into(i), t: f.Part(t, 0), first: i}
		}
		f.add(t, name, q, parts)
	case f.IsArray(t) || op == spirv.OpTypeMatrix:
		for i := range f.Parts(t) {
			f.flatten(f.Part(t, i), name+"_"+strconv.Itoa(i), into(i), q)
		}
	default:
		part := stagePart{variable: f.variable, path: path, t: t, first: int(q.component)}
		f.add(t, name, q, f.stageLists.parts.Append(nil, part))
		q.Location++
		if _, width := f.KindOf(t); width == 64 && f.Parts(t) > 2 {
			q.Location++
		}
	}
}

func (f *flattener) isUsed(path []ir.Value) bool {
	used := f.used[f.variable]
	if len(path) > 0 && f.TypeOp(f.pointee(f.TypeOf(f.variable))) == spirv.OpTypeStruct {
		used &= 1 << min(f.Bits(path[0]), 63)
	}
	return used != 0
}

func (f *flattener) add(t ir.Type, name string, q *StageQualifiers, parts []stagePart) {
	item := StageItem{Name: name, Type: t, Variable: f.variable, StageQualifiers: *q, parts: parts}
	item.IsUsed = f.isUsed(parts[0].path) || len(f.Args(f.variable)) > 0
	if q.IsBuiltIn {
		item.Location = 0
	} else if name == "" || name[0] == '_' {
		item.Name = "location" + strconv.Itoa(int(q.Location))
	}
	if item.IsUsed || !q.IsBuiltIn {
		*f.items = append(*f.items, item)
	}
	if len(*f.items) > maxStageItems {
		f.Unsupported(f.variable, "a stage with more than %d inputs or outputs", maxStageItems)
	}
}

func compareItems(a, b StageItem) int {
	if a.IsBuiltIn != b.IsBuiltIn {
		return cmp.Compare(ir.Flag(a.IsBuiltIn), ir.Flag(b.IsBuiltIn))
	}
	return cmp.Or(cmp.Compare(a.BuiltIn, b.BuiltIn), cmp.Compare(a.Location, b.Location), cmp.Compare(a.Index, b.Index))
}

// mergeComponents sorts some items, and makes one of those that share a location or a built-in.
func (w *Writer) mergeComponents(items []StageItem) []StageItem {
	slices.SortStableFunc(items, compareItems)
	merged := items[:0]
	for _, item := range items {
		if len(merged) == 0 || compareItems(merged[len(merged)-1], item) != 0 {
			merged = append(merged, item)
		} else {
			shared := &merged[len(merged)-1]
			shared.parts = append(shared.parts, item.parts...)
			shared.IsUsed = shared.IsUsed || item.IsUsed
			if !item.IsBuiltIn {
				shared.Name += "_" + item.Name
			}
		}
		if last := &merged[len(merged)-1]; !last.IsBuiltIn {
			scalar, lanes := w.Lanes(last.Type)
			_, own := w.Lanes(item.Type)
			last.Type = w.Vector(scalar, min(max(lanes, int(item.component)+own), 4))
		}
	}
	return merged
}

// StageStruct returns a new structure with a member for each item.
func (w *Writer) StageStruct(name string, items []StageItem) ir.Type {
	types := make([]ir.Value, len(items))
	for i := range items {
		types[i] = ir.Value(items[i].Type)
	}
	t := w.NewStruct(types...)
	w.Module.Name(ir.Value(t), name)
	for i := range items {
		w.NameMember(t, i, items[i].Name)
	}
	return t
}
