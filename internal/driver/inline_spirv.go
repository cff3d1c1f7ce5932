package driver

// A shader that spells out SPIR-V by number can ask for what its language would never make. So its module is checked
// as one from another compiler is. Other shaders pay nothing for this.

import (
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/source"
)

func (c *Compiler) checkInlineSPIRV() {
	if c.module.HasInlineSPIRV {
		c.validator.Validate(&c.module, c.Job.Target, inlineRefuser{&c.module})
	}
}

// An inlineRefuser reports at the place in the source that an instruction comes from.
type inlineRefuser struct{ *ir.Module }

func (r inlineRefuser) Refuse(at ir.Value, severity source.Severity, message string) {
	subject := r.Op(at).Info().Name
	if subject == "" {
		subject = "its control flow"
	}
	source.Abortf(severity, r.Span(r.placed(at)), "this gives invalid SPIR-V, in %s: %s", subject, message)
}

// placed returns v if it has a place in the source, as a type does not, or else the first instruction made of it that
// has one.
func (r inlineRefuser) placed(v ir.Value) ir.Value {
	isMadeOf := make([]bool, r.Len())
	isMadeOf[v] = true
	for user := v; int(user) < r.Len(); user++ {
		isMadeOf[user] = isMadeOf[user] || isMadeOf[r.TypeOf(user)]
		for _, a := range r.Args(user) {
			isMadeOf[user] = isMadeOf[user] || !a.IsLit() && isMadeOf[a]
		}
		if isMadeOf[user] && r.Pos(user) != 0 {
			return user
		}
	}
	return v
}
