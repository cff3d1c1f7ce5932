package spv

// This file makes the entry points that the job wants, each with its execution modes and its interface.

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/arena"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

func (f *Frontend) readEntryPoints() {
	switch count := len(f.declared.entries); {
	case count == 0:
		f.at = magicWord
		f.fail("the module has no entry point")
	case count > maxEntryPoints:
		f.seek(f.declared.entries[maxEntryPoints])
		f.fail("the module has more than the limit of %d entry points", maxEntryPoints)
	}
	for _, at := range f.declared.entries {
		f.seek(at)
		f.readEntryPoint()
	}
	if len(f.b.Entries) == 0 {
		source.Abortf(source.Error, source.Span{}, "the module has no %s", f.job.Choice())
	}
	for _, at := range f.declared.modes {
		f.seek(at)
		f.readMode()
	}
	for i := range f.b.Entries {
		f.finishEntryPoint(&f.b.Entries[i])
	}
	f.keepUnusedResources()
}

// callee returns the function that an id names.
func (f *Frontend) callee(id uint32) ir.Value {
	v := f.anything(id)
	if f.b.Op(v) != spirv.OpFunction {
		f.fail("%%%d is not a function", id)
	}
	return v
}

func (f *Frontend) readEntryPoint() {
	model := f.enumerant(spirv.KindExecutionModel)
	entry := ir.Entry{Model: spirv.ExecutionModel(model.Value), Func: f.callee(f.word()), Name: f.string()}
	stage := spirv.StageOf(entry.Model)
	if stage == spirv.NoStage {
		f.unsupported("the execution model %s", model.Name)
	}
	facts := f.factsOf(entry.Func)
	isSame := func(other ir.Entry) bool { return other.Model == entry.Model && other.Name == entry.Name }
	switch {
	case len(f.b.Func(entry.Func).Params) > 0 || f.b.TypeOp(f.b.TypeOf(entry.Func)) != spirv.OpTypeVoid:
		f.fail("its function has parameters or a result")
	case facts.isCalled:
		f.fail("its function is also called")
	case slices.ContainsFunc(f.b.Entries, isSame):
		f.fail("there is another %s entry point %s", stage, source.Quote(entry.Name))
	}
	facts.isEntry = true

	entry.Variables = make([]ir.Value, 0, len(f.rest))
	for len(f.rest) > 0 {
		id := f.word()
		v := f.value(id)
		if f.b.Op(v) != spirv.OpVariable || f.b.ClassOf(v) == spirv.StorageClassFunction {
			f.fail("%%%d is not a variable of the module", id)
		}
		entry.Variables = append(entry.Variables, v)
	}
	if f.job.Chooses(entry.Name, stage) {
		facts.entries++
		f.b.Entries = append(f.b.Entries, entry)
	}
}

// readMode notes an execution mode on its function, for all the entry points that have that.
func (f *Frontend) readMode() {
	facts := f.factsOf(f.callee(f.word()))
	if !facts.isEntry {
		f.fail("its function is no entry point")
	}
	info := f.enumerant(spirv.KindExecutionMode)
	kind := spirv.ExecutionMode(info.Value)
	args := f.operands(info.Parameters, (*Frontend).typeOrConstant)
	switch kind {
	case spirv.ExecutionModeLocalSize, spirv.ExecutionModeLocalSizeId:
		for i, n := range args {
			facts.size[i] = f.extent(n)
		}
		return
	case spirv.ExecutionModeOriginLowerLeft, spirv.ExecutionModePixelCenterInteger:
		f.refuseOutsideOpenGL("the execution mode " + info.Name)
	}
	facts.modes = append(facts.modes, ir.Mode{Kind: kind, Args: slices.Clone(args)})
}

// extent returns a literal or a constant that is one side of a workgroup, as a constant of type u32.
func (f *Frontend) extent(n ir.Value) ir.Value {
	if n.IsLit() {
		n = f.b.Uint(n.Lit())
	}
	if f.b.TypeOp(f.b.TypeOf(n)) != spirv.OpTypeInt {
		f.fail("the size of a workgroup must be integers")
	}
	n = f.convertConstant(f.b.U32(), n)
	if n == f.b.Uint(0) {
		f.fail("the size of a workgroup cannot be 0")
	}
	return n
}

func (f *Frontend) finishEntryPoint(entry *ir.Entry) {
	facts := f.factsOf(entry.Func)
	f.seek(facts.at)
	entry.Modes = slices.Clip(facts.modes)
	has := func(kind spirv.ExecutionMode) bool {
		return slices.ContainsFunc(entry.Modes, func(mode ir.Mode) bool { return mode.Kind == kind })
	}
	if entry.Model == spirv.ExecutionModelGeometry && !has(spirv.ExecutionModeOutputVertices) {
		f.fail("this geometry shader lacks the execution mode OutputVertices")
	}
	hasSize := spirv.InWorkgroups.Has(spirv.StageOf(entry.Model)) && !has(spirv.ExecutionModeTileShadingRateQCOM)
	if hasSize {
		entry.Size = f.workgroupSize(facts)
	}
	if facts.entries > 1 { // Modes belong to a function, so each of these needs its own.
		wrapper := f.b.NewFunc(f.b.Void(), f.b.At)
		f.b.Start(f.b.Module, wrapper)
		f.b.Emit(spirv.OpFunctionCall, f.b.Void(), entry.Func)
		f.b.Finish()
		entry.Func = wrapper.Value
	}
}

// workgroupSize returns that of an entry point. A constant that is decorated WorkgroupSize overrules the mode.
func (f *Frontend) workgroupSize(facts *functionFacts) [3]ir.Value {
	size := facts.size
	constant := f.declared.workgroupSize
	if constant == 0 {
		if size[0] == 0 {
			f.fail("this entry point has no size of workgroups")
		}
		return size
	}
	for i := range size {
		size[i] = f.extent(f.b.Specialize(func() ir.Value { return f.b.Extract(constant, i) }))
	}
	return size
}

// keepUnusedResources makes the resources that nothing names part of the first entry point, so that they stay in the
// module unless it is optimized. With several entry points of which the job wants only some, they belong to none.
func (f *Frontend) keepUnusedResources() {
	if len(f.b.Entries) < len(f.declared.entries) {
		return
	}
	isNamed := f.namedValues()
	first := &f.b.Entries[0]
	isPushConstant := func(v ir.Value) bool { return f.b.ClassOf(v) == spirv.StorageClassPushConstant }
	pushConstants := 0
	for _, v := range f.declared.variables {
		if isPushConstant(v) {
			pushConstants++
		}
	}
	for _, v := range f.declared.variables {
		isResource := isBound(f.b.ClassOf(v)) || isPushConstant(v) && pushConstants == 1
		if isResource && !isNamed[v] {
			first.Variables = append(first.Variables, v)
		}
	}
}

func isBound(class spirv.StorageClass) bool {
	switch class {
	case spirv.StorageClassUniformConstant, spirv.StorageClassUniform, spirv.StorageClassStorageBuffer,
		spirv.StorageClassAtomicCounter:
		return true
	}
	return false
}

// namedValues returns which values an entry point lists, or an instruction takes. Instructions do not count if there is
// only one entry point, since every resource is that one's even if only a function that it never calls uses it.
func (f *Frontend) namedValues() []bool {
	f.isNamed = arena.Zeros(f.isNamed, f.b.Len())
	isNamed := f.isNamed
	note := func(values []ir.Value) {
		for _, v := range values {
			if !v.IsLit() {
				isNamed[v] = true
			}
		}
	}
	for _, entry := range f.b.Entries {
		note(entry.Variables)
	}
	if len(f.b.Entries) == 1 {
		return isNamed
	}
	for _, fn := range f.b.Funcs {
		for _, v := range fn.Body {
			note(f.b.Args(v))
		}
	}
	return isNamed
}
