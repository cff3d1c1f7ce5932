package cpp

import "github.com/spindle-gpu/spindle/internal/source"

// Conditionals nest, so the open ones are a stack. Each has groups of lines, of which at most one is taken. A group
// that is not taken is never cut into tokens: only its directives of the #if family are read, to find where it ends.

// A condition is an #if that has not ended.
type condition struct {
	at        source.Span
	isDecided bool // whether no later group can be taken
	hasElse   bool
}

// conditional obeys a directive of the #if family that is met in a group that is active or not, and reports
// whether the lines after it are active.
func (p *Preprocessor) conditional(name string, at source.Span, active bool) bool {
	if name[0] == 'i' {
		if len(p.conditions) == MaxNesting {
			source.Abortf(source.Error, at, "conditionals are nested more deeply than the limit of %d", MaxNesting)
		}
		taken := active && p.test(name)
		p.conditions = append(p.conditions, condition{at: at, isDecided: taken || !active})
		return taken
	}
	if len(p.conditions) == p.enclosing {
		p.log.Errorf(at, "#%s has no #if", name)
		return true
	}
	c := &p.conditions[len(p.conditions)-1]
	if name != "elif" {
		p.expectEnd(name)
	}
	if name == "endif" {
		p.conditions = p.conditions[:len(p.conditions)-1]
		return true
	}
	if c.hasElse {
		p.log.Errorf(at, "#%s cannot come after #else", name).Notef(c.at, "the conditional starts here")
	}
	taken := !c.isDecided && (name == "else" || p.test(name))
	c.isDecided = c.isDecided || taken
	c.hasElse = c.hasElse || name == "else"
	return taken
}

func (p *Preprocessor) test(directive string) bool {
	if directive == "if" || directive == "elif" {
		e := p.evaluator()
		value := e.expression(0)
		return e.finish() && value != 0
	}
	name, ok := p.macroName(directive)
	if ok {
		p.expectEnd(directive)
	}
	return ok && (p.macroOf[name.Sym] != 0) == (directive == "ifdef")
}

// skipGroups passes over inactive lines, and stops in the directive that ends them.
func (p *Preprocessor) skipGroups() {
	for {
		p.endDirective()
		start, name := p.skipGroup()
		if name == "" || p.conditional(name, p.span(start, p.at), false) {
			return
		}
	}
}

// skipGroup passes over one group, and reads the name of the directive that ends it. That is "" at the end of the file.
func (p *Preprocessor) skipGroup() (start int, name string) {
	known := p.groupEnd()
	if known != nil && known.Load() != 0 {
		p.at = int(known.Load())
	}
	depth := len(p.conditions)
	reported := p.log.Count()
	for ; ; p.endDirective() {
		start = p.skipBlanks(p.at, new(flags))
		p.at = start
		if start == len(p.text) {
			return start, ""
		}
		if p.text[start] != '#' {
			continue
		}
		p.at = start + 1
		p.inDirective = true
		p.lineStart = false
		name = p.directiveName()
		switch name {
		case "elif", "else", "endif":
			if len(p.conditions) == depth {
				if known != nil && p.log.Count() == reported {
					known.Store(uint32(start))
				}
				return start, name
			}
			fallthrough
		case "if", "ifdef", "ifndef":
			p.conditional(name, p.span(start, p.at), false)
		}
	}
}

// closeConditions ends the conditionals that a file has left open.
func (p *Preprocessor) closeConditions() {
	if len(p.conditions) > p.enclosing {
		p.log.Errorf(p.conditions[len(p.conditions)-1].at, "this conditional has no #endif")
		p.conditions = p.conditions[:p.enclosing]
	}
}
