package compiles

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/spindle-gpu/spindle"
)

// cancelingFS ends a context when a file is looked for, which is in the middle of a front end.
type cancelingFS struct{ cancel func() }

func (c cancelingFS) Open(name string) (fs.File, error) {
	c.cancel()
	return fstest.MapFS{name: {}}.Open(name)
}

func TestCancel(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := spindle.CheckContext(ended, "a.wgsl", nil, spindle.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("with a context that has ended: got %v", err)
	}
	for _, c := range mapped {
		for _, last := range []string{"include", "lower", "legalize", "promote", "localize"} {
			if last == "include" && strings.HasSuffix(c.name, ".wgsl") {
				continue
			}
			ctx, cancel := context.WithCancel(t.Context())
			options := spindle.Options{FS: mappedIncludes, Optimize: true,
				AfterPass: func(pass string, _ fmt.Stringer) {
					if pass == last {
						cancel()
					}
				}}
			if last == "include" {
				options.FS = cancelingFS{cancel}
			}
			module, err := spindle.CompileContext(ctx, c.name, []byte(c.text), options)
			if module != nil || !errors.Is(err, context.Canceled) {
				t.Errorf("%s, canceled after %s: got %v", c.name, last, err)
			}
			cancel()
			compileMapped(t, c.name, c.text, spindle.Options{})
		}
	}
}
