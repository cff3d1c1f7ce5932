package text

import (
	"slices"
	"strconv"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A helperKey tells one helper function from another.
type helperKey struct {
	name   string
	result ir.Type
	params [maxHelperParams]ir.Type
}

const maxHelperParams = 8

// Helper adds a call of a function that does what the language has no built-in for. There is one function for each
// name and list of types. When it is first wanted, body adds its code with the Writer's builder, and returns its
// result, or 0 if t is void. The function is raised and written like the module's own.
//
// The names are those of the parameters, as far as they go.
func (w *Writer) Helper(
	name string, t ir.Type, args []ir.Value, names []string, body func(params []ir.Value) ir.Value,
) ir.Value {
	if w.Building() == &w.scratch { // A constant is declared before all functions, so it has the code itself.
		return body(slices.Clone(args))
	}
	key := helperKey{name: name, result: t}
	for i, a := range args {
		key.params[i] = w.TypeOf(a)
	}
	function := w.helpers[key]
	if function == 0 {
		function = w.newHelper(key, names, body)
		w.helpers[key] = function
	}
	var buffer [1 + maxHelperParams]ir.Value
	return w.Emit(spirv.OpFunctionCall, t, append(append(buffer[:0], function), args...)...)
}

func (w *Writer) newHelper(key helperKey, names []string, body func(params []ir.Value) ir.Value) ir.Value {
	f := w.NewFunc(key.result, w.At)
	w.Module.Name(f.Value, key.name)
	for i, t := range key.params {
		if t == 0 {
			break
		}
		param := w.NewParam(f, t)
		if i < len(names) {
			w.Module.Name(param, names[i])
		}
	}

	saved := w.Builder
	w.Builder = ir.Builder{}
	w.Start(saved.Module, f)
	if result := body(f.Params); result != 0 {
		w.Do(spirv.OpReturnValue, result)
	}
	w.Finish()

	// Its effects are needed before it is planned, to tell whether a call of it can be nested under a condition.
	effects := ir.Pure
	for _, v := range f.Body {
		if !ir.IsOwn(w.Op(v)) && !ir.IsTerminator(w.Op(v)) {
			effects |= w.effectsOf(v)
		}
	}
	w.setEffects(f.Value, effects)
	w.Builder = saved
	return f.Value
}

// Snippet declares something that the IR cannot say, such as a template or a macro, and returns the name that it has
// got. It is declared once for each wanted name, by write.
func (w *Writer) Snippet(wanted string, write func(name string)) string {
	name, ok := w.snippets[wanted]
	if !ok {
		name = w.GlobalName(wanted)
		w.snippets[wanted] = name
		w.declare(func() { write(name) })
	}
	return name
}

// idiom raises an idiom that the language has no built-in for. A short expansion takes its place, and a longer one
// becomes a helper.
func (w *Writer) idiom(v ir.Value) ir.Value {
	op := w.Op(v)
	t := w.TypeOf(v)
	args := w.Args(v)
	kind, _ := w.KindOf(t)
	var name string
	names := []string{"x", "y"}
	switch op {
	case ir.OpDivide:
		if !w.IsSafeDivisor(args[1]) {
			name = "safe_div"
		}
	case ir.OpRemainder:
		if !w.IsSafeDivisor(args[1]) || kind == ir.Int {
			name = "safe_rem"
		}
	case ir.OpTruncate:
		name = "saturating_cast"
	case ir.OpSmoothStep:
		name = "smooth_step"
		names = []string{"from", "to", "x"}
	case ir.OpIntegerDot:
		name = "int_dot"
	case ir.OpExtractBits:
		name = "extract_field"
		names = []string{"x", "first", "count"}
	case ir.OpInsertBits:
		name = "insert_field"
		names = []string{"x", "bits", "first", "count"}
	case ir.OpPackBytes:
		name = "pack_bytes"
	case ir.OpUnpackBytes:
		name = "unpack_bytes"
	}
	if name == "" {
		return w.Expand(op, t, args)
	}

	// Literals are no parameters. Those of OpTruncate follow its one value, and the name tells them apart.
	values := args
	if op == ir.OpTruncate {
		values = args[:1]
		name += [...]string{"_u", "_s"}[args[2].Lit()] + strconv.Itoa(int(args[1].Lit()))
	}
	return w.Helper(name, t, values, names, func(params []ir.Value) ir.Value {
		return w.Expand(op, t, slices.Concat(params, args[len(values):]))
	})
}
