package spindle

import (
	"github.com/spindle-gpu/spindle/internal/luv"
	"github.com/spindle-gpu/spindle/internal/source"
)

func (r *resolved) luvOptions() luv.Options {
	return luv.Options{Entry: r.Entry, Stage: string(r.Stage), Overrides: r.wgsl.Overrides, FS: r.FS, IncludeDirs: r.IncludeDirs}
}

// compileLuv adds a shader to the module, unless it reports an error. It returns what was loaded.
func (c *compiler) compileLuv(file *source.File, r *resolved) []string {
	return c.luv.Compile(&c.module, file, r.luvOptions(), &c.log)
}
