package spindle

import "github.com/spindle-gpu/spindle/internal/source"

// compileLuv adds a shader to the module, unless it reports an error. It returns what was loaded.
func (c *compiler) compileLuv(file *source.File, r *resolved) []string {
	panic(failure(Unsupported, file.Name, "the language %s is not supported", r.Language))
}
