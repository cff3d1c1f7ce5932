package wesl

import (
	"cmp"
	"fmt"

	"github.com/spindle-gpu/spindle/internal/source"
)

// constantsName is that of the package whose items are the defines, as in WESL's own tools.
const constantsName = "constants"

// features returns whether each define enables its feature.
func features(defines map[string]string) map[string]bool {
	if len(defines) == 0 {
		return nil
	}
	enabled := make(map[string]bool, len(defines))
	for name, value := range defines {
		enabled[name] = value != "false" && value != "0"
	}
	return enabled
}

// constantsModule returns the root of the package of constants.
func (l *linker) constantsModule() *module {
	if l.constants == nil {
		l.constants = &module{pkg: l.main.pkg, name: constantsName, isSought: true}
		l.constantItems = map[string]target{}
	}
	return l.constants
}

// constant returns an item of that package. Each is a module of its own, so a define that is not used need not be WGSL.
func (l *linker) constant(name string, at source.Span) target {
	if t, isKnown := l.constantItems[name]; isKnown {
		return t
	}
	var t target
	if value, isDefined := l.project.options.Defines[name]; isDefined {
		text := fmt.Sprintf("const %s = %s;", name, cmp.Or(value, "true"))
		t.module = &module{pkg: l.main.pkg, isSought: true, file: &source.File{Name: "<-D " + name + ">", Text: text}}
		l.load(t.module, at)
		t.decl = t.module.Globals[0]
	} else {
		l.log.Addf(l.severity, at, "the constant %s is not defined", source.Quote(name)).
			Hintf("give it a value with -D %s=VALUE", name)
	}
	l.constantItems[name] = t
	return t
}
