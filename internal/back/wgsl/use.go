package wgsl

import (
	"slices"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A use is a set of things that the code does with a variable, or with what a parameter points to.
type use uint8

const (
	read use = 1 << iota
	written
	rewritten // in more than one place
	atomically
	whole  // it is used other than by way of its parts
	passed // to a function
)

// surveyUses finds what is done with each variable and parameter. A call does with an argument whatever the function
// does with its parameter, and the functions come after those that they call.
func (w *writer) surveyUses() {
	for _, f := range w.funcs {
		w.Poll()
		for _, v := range f.Body {
			w.noteUses(v)
		}
	}
	for _, v := range w.variables {
		if w.isResource(v) {
			w.noteQualifiers(v, v)
			w.noteQualifiers(v, ir.Value(w.pointee(v)))
		}
	}
}

// noteQualifiers looks at the decorations of a resource, or of its block. WGSL reads only an atomic afresh each time.
func (w *writer) noteQualifiers(resource, target ir.Value) {
	for d := range w.Index.Decorations(target) {
		switch {
		case d.Kind == spirv.DecorationCoherent:
			w.at(resource).isCoherent = true
		case d.Kind == spirv.DecorationVolatile && w.at(resource).use&read != 0:
			w.Unsupported(resource, "reading volatile memory")
		}
	}
}

func (w *writer) noteUses(v ir.Value) {
	op := w.Op(v)
	args := w.Args(v)
	switch {
	case op == spirv.OpLoad && !w.isHandle(w.TypeOf(v)):
		w.noteUse(args[0], read)
	case op == spirv.OpStore:
		w.noteUse(args[0], written)
	case ir.OpClass(op) == ir.Atomic:
		w.noteUse(args[0], written|atomically)
	case op == spirv.OpImageRead:
		w.noteUse(args[0], read)
	case op == spirv.OpImageWrite:
		w.noteUse(args[0], written)
	case op == spirv.OpFunctionCall:
		for i, param := range w.Func(args[0]).Params {
			if t := w.TypeOf(param); w.TypeOp(t) == spirv.OpTypePointer || w.isHandle(t) {
				w.noteUse(args[1+i], w.at(param).use&^whole|passed)
			}
		}
	case op == spirv.OpCompositeExtract:
		return
	}
	for _, a := range args {
		if !a.IsLit() && returnsBuiltInStruct(w.Op(a)) {
			w.at(a).use |= whole
		}
	}
}

func (w *writer) noteUse(v ir.Value, u use) {
	origin := w.Origin(v)
	if origin == v {
		u |= whole
	}
	if u&w.at(origin).use&written != 0 {
		u |= rewritten
	}
	w.at(origin).use |= u
}

// keepStaticUses makes each entry point of a source in WGSL mention the resources that it did there, since an automatic
// pipeline layout has exactly those. One whose uses are gone, or will be dropped as dead, gets a phony assignment.
func (w *writer) keepStaticUses() {
	if !w.IsForWGSL {
		return
	}
	l := liveness{writer: w, stamps: make([]int, w.Len()), mentions: make([][]ir.Value, len(w.Funcs))}
	l.writes = make([]bool, len(w.Funcs))
	for _, f := range w.funcs {
		l.findMentions(f)
	}
	for _, entry := range w.Entries {
		l.stamp++
		l.markReached(entry.Func)
		missing := slices.DeleteFunc(slices.Clone(entry.Variables), func(v ir.Value) bool {
			return l.stamps[v] == l.stamp || !w.isResource(v)
		})
		if len(missing) == 0 {
			continue
		}
		slices.Sort(missing)
		w.prepend(w.Func(entry.Func), func() {
			for _, v := range missing {
				template := "_ = &$0"
				if w.ClassOf(v) == spirv.StorageClassUniformConstant {
					template = "_ = $0"
				}
				w.Spell(ir.Writes, template, 0, v)
			}
		})
	}
}

// A liveness finds what the live code of each function mentions. A value is marked by giving it the stamp in hand.
type liveness struct {
	*writer
	stamp    int
	stamps   []int        // by value
	mentions [][]ir.Value // by function: the variables and the functions
	writes   []bool       // by function: whether a call of it is kept even if its result is not used
}

// findMentions goes backwards through a function, from what has an effect to its operands.
func (l *liveness) findMentions(f *ir.Func) {
	l.stamp++
	index := l.FuncIndex(f.Value)
	for _, v := range slices.Backward(f.Body) {
		op := l.Op(v)
		isFlow := ir.IsOwn(op) || ir.IsTerminator(op)
		writes := !isFlow && ir.EffectsOf(op)&ir.Writes != 0
		if op == spirv.OpFunctionCall {
			writes = l.writes[l.FuncIndex(l.Args(v)[0])]
		}
		if !isFlow && !writes && l.stamps[v] != l.stamp {
			continue
		}
		isLocal := op == spirv.OpStore && l.ClassOf(l.Args(v)[0]) == spirv.StorageClassFunction
		l.writes[index] = l.writes[index] || writes && !isLocal
		for _, a := range l.Args(v) {
			if a.IsLit() || l.stamps[a] == l.stamp {
				continue
			}
			l.stamps[a] = l.stamp
			if l.Op(a) == spirv.OpFunction || l.isResource(a) {
				l.mentions[index] = append(l.mentions[index], a)
			}
		}
	}
}

// markReached marks all that a function mentions, directly or not.
func (l *liveness) markReached(function ir.Value) {
	for work := []ir.Value{function}; len(work) > 0; {
		mentions := l.mentions[l.FuncIndex(work[len(work)-1])]
		work = work[:len(work)-1]
		for _, v := range mentions {
			if l.stamps[v] != l.stamp && l.Op(v) == spirv.OpFunction {
				work = append(work, v)
			}
			l.stamps[v] = l.stamp
		}
	}
}
