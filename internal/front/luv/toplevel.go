package luv

import (
	"maps"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
)

// definitions are what the top-level forms have defined, but for the system of quantities.
type definitions struct {
	variables table[variable]
	knobs     table[knob]
	functions table[function]
	payloads  table[[]field]
	maps      table[projectiveMap]
	entries   table[entry]
	methods   []shaderForm // the shaders that wait for the end of the file

	arguments       []argument // those of the abstraction that is being expanded
	hasAbstractions bool
	extendedRules   bool // whether a declaim has asked for them
}

func (d *definitions) reset() {
	d.variables.reset()
	d.knobs.reset()
	d.functions.reset()
	d.payloads.reset()
	d.maps.reset()
	d.entries.reset()
	d.methods = d.methods[:0]
	d.arguments = d.arguments[:0]
	d.hasAbstractions = false
	d.extendedRules = false
}

// extendedRulesName is what a declaim says to give abs, sqrt, sin and cos the rules that luv itself lacks.
const extendedRulesName = "extended-unit-rules"

var topLevelNames = [...]string{
	"define-shader", "define-live-shader", "define-shader-method", "define-shader-function",
	"define-arithmetic-function", "define-lisp-arithmetic-function", "define-shader-abstraction",
	"define-task-payload", "define-quantity-kind", "define-unit", "define-quantity", "define-projective-shader-map",
	"defconstant", "define-quantity-constant", "defparameter", "defvar", "define-knob",
	"progn", "eval-when", "load", "in-package", "defpackage", "declaim",
}

// topLevel obeys one top-level form.
func (c *compiler) topLevel(f form) {
	if c.head(f) == "" {
		c.fail(f, "expected a definition, not %s", c.quote(f))
	}
	c.enter(f)
	c.addSteps(f, 1)
	switch head := c.head(f); head {
	case "define-shader", "define-live-shader":
		items := c.itemsBetween(f, 3, many, "(define-shader NAME (OPTIONS) BODY)")
		c.compileShader(c.reserveShader(f, items[1], items[2:]))
	case "define-shader-method":
		items := c.itemsBetween(f, 5, many, "(define-shader-method GENERIC NAME (PARAMETERS) (OPTIONS) BODY)")
		c.defined.methods = append(c.defined.methods, c.reserveShader(f, items[2], items[4:]))
	case "define-shader-function":
		c.defineFunction(f, shaderFunction)
	case "define-arithmetic-function", "define-lisp-arithmetic-function":
		c.defineFunction(f, arithmeticFunction)
	case "define-shader-abstraction":
		c.defineFunction(f, abstraction)
	case "define-task-payload":
		c.definePayload(f)
	case "define-quantity-kind":
		c.defineKind(f)
	case "define-unit":
		c.defineUnit(f)
	case "define-quantity":
		c.defineQuantity(f)
	case "define-projective-shader-map":
		c.defineMap(f)
	case "defconstant", "define-quantity-constant", "defparameter", "defvar":
		c.defineVariable(f, head)
	case "define-knob":
		c.defineKnob(f)
	case "progn":
		c.topLevelForms(c.items(f)[1:])
	case "eval-when":
		items := c.itemsBetween(f, 2, many, "(eval-when (SITUATION...) FORM...)")
		c.list(items[1], "situations")
		c.topLevelForms(items[2:])
	case "load":
		c.load(f)
	case "declaim":
		asksForRules := func(claim form) bool { return c.head(claim) == extendedRulesName }
		c.defined.extendedRules = c.defined.extendedRules || slices.ContainsFunc(c.list(f, "claims"), asksForRules)
	case "in-package", "defpackage":
	case "defun", "defmacro", "macrolet", "defmethod", "defgeneric", "defclass", "defstruct":
		panic(c.log.Addf(source.Unsupported, f.span, "'%s' needs a Lisp system, and is not supported", head))
	default:
		c.failUnknown(c.items(f)[0], "top-level form", topLevelNames[:])
	}
	c.leave()
}

func (c *compiler) topLevelForms(forms []form) {
	for _, f := range forms {
		c.topLevel(f)
	}
}

// defineVariable obeys defconstant, define-quantity-constant, defparameter or defvar, as head says.
func (c *compiler) defineVariable(f form, head string) {
	items := c.items(f)
	isDocumented := len(items) == 4 && items[3].kind == stringForm
	hasOptions := len(items) > 3 && head == "define-quantity-constant"
	if len(items) != 3 && !isDocumented && !hasOptions {
		c.fail(f, `expected (%s NAME VALUE ["DOCUMENTATION"])`, head)
	}
	if name := c.variableName(items[1]); head != "defvar" || c.defined.variables.get(name) == nil {
		c.defined.variables.set(name,
			variable{value: c.evaluate(items[2]), constant: strings.HasSuffix(head, "constant")})
	}
}

// variableName returns the name that a form gives to a value.
func (c *compiler) variableName(f form) symbol {
	if f.kind != symbolForm {
		c.fail(f, "expected a name, not %s", c.quote(f))
	}
	return symbol(f.index)
}

// A knob is a number that the options can change.
type knob struct {
	value   number
	meaning form // read where the knob is used, so its quantity may be defined later
}

// defineKnob obeys define-knob. A value that the job gives replaces the one in the text.
func (c *compiler) defineKnob(f form) {
	items := c.itemsBetween(f, 4, 4, "(define-knob NAME (OPTIONS) VALUE)")
	name := c.variableName(items[1])
	k := knob{value: c.evaluateNumber(items[3]), meaning: c.properties(f, c.list(items[2], "options")).get("quantity")}
	for _, key := range c.overrideKeys() {
		if strings.ToLower(key) == c.text(items[1]) {
			k.value = number{precision: double, f: c.job.Overrides[key].Float64()}
		}
	}
	c.defined.knobs.set(name, k)
}

// overrideKeys returns the names that the job gives values for, in an order that does not depend on a map's.
func (c *compiler) overrideKeys() []string {
	if len(c.job.Overrides) == 0 {
		return nil
	}
	return slices.Sorted(maps.Keys(c.job.Overrides))
}

// checkOverrides reports a value that is given for no knob.
func (c *compiler) checkOverrides() {
	for _, key := range c.overrideKeys() {
		if c.defined.knobs.get(c.intern(strings.ToLower(key))) == nil {
			d := c.errorf(form{}, "a value is given for %s, and the file has no such knob", source.Quote(key))
			d.Suggest(key, slices.Values(c.spell(c.defined.knobs.names)))
			panic(d)
		}
	}
}
