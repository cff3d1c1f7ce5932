package glsl

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// Vulkan GLSL can declare an instruction or an execution mode of SPIR-V for which it has no word of its own.
const intrinsics = "GL_EXT_spirv_intrinsics"

// intrinsic declares the operation of v as a function and calls it, if it only takes and gives numbers.
func (w *writer) intrinsic(v ir.Value) (ir.Value, bool) {
	op := w.Op(v)
	t := w.TypeOf(v)
	args := w.Args(v)
	isNumber := func(t ir.Type) bool {
		kind, _ := w.KindOf(t)
		return kind != ir.NotScalar
	}
	isOther := func(a ir.Value) bool { return a.IsLit() || !isNumber(w.TypeOf(a)) }
	name, isCore := strings.CutPrefix(op.Info().Name, "Op")
	isOnNumbers := isNumber(t) && !slices.ContainsFunc(args, isOther)
	if !w.dialect.isVulkan || !isCore || !isOnNumbers {
		return 0, false
	}

	w.enable(intrinsics)
	var params []string
	for i, a := range args {
		params = append(params, w.Type(w.TypeOf(a))+" x"+strconv.Itoa(i))
		name += "_" + w.Type(w.TypeOf(a))
	}
	function := w.Snippet("op"+name, func(function string) {
		w.Printf("spirv_instruction(%sid = %d)\n", w.requirements(op.Info().Needs), uint32(op))
		w.Line(w.Type(t), " ", function, "(", strings.Join(params, ", "), ");")
	})
	return w.Spell(ir.EffectsOf(op), function+"($*)", t, args...), true
}

// requirements returns the arguments that declare what an instruction or a mode needs, each with a comma after it.
func (w *writer) requirements(needs spirv.Needs) (list string) {
	extensions := needs.Extensions
	if len(needs.Capabilities) > 0 {
		c := needs.Capabilities[max(slices.IndexFunc(needs.Capabilities, w.asksFor), 0)]
		list = "capabilities = [" + strconv.Itoa(int(c)) + "], "
		if len(extensions) == 0 {
			extensions = spirv.KindCapability.Enumerant(uint32(c)).Extensions
		}
	}
	if len(extensions) > 0 {
		list = `extensions = ["` + extensions[0] + `"], ` + list
	}
	return list
}

// intrinsicMode declares an execution mode by its number.
func (w *writer) intrinsicMode(mode ir.Mode) {
	info := spirv.KindExecutionMode.Enumerant(uint32(mode.Kind))
	if !w.dialect.isVulkan || slices.ContainsFunc(mode.Args, func(a ir.Value) bool { return !a.IsLit() }) {
		w.Unsupported(w.entry.Func, "the execution mode %s", info.Name)
	}
	w.enable(intrinsics)
	w.Print("spirv_execution_mode(")
	if !isTessellatorMode(mode.Kind) { // The stage has all that those need.
		w.Print(w.requirements(info.Needs))
	}
	w.PrintInt(int64(mode.Kind))
	for _, a := range mode.Args {
		w.Printf(", %d", a.Lit())
	}
	w.Line("); // ", info.Name)
}
