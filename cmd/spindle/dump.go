package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
)

const everyPass = "all"

// A dumper is the flag --dump-ir.
type dumper struct {
	passes []string
	mutex  sync.Mutex // Files are compiled in parallel.
}

func (d *dumper) register(cmd *cobra.Command) {
	words := append(spindle.Passes(), everyPass)
	cmd.Flags().StringSliceVar(&d.passes, "dump-ir", nil,
		"print the intermediate representation after this `pass`: "+strings.Join(words, ", "))
	complete(cmd, "dump-ir", words...)
}

func (d *dumper) check(optimize bool) error {
	passes := spindle.Passes()
	for _, pass := range d.passes {
		i := slices.Index(passes, pass)
		if i < 0 && pass != everyPass {
			return fmt.Errorf("--dump-ir takes %s or %s, not %q", strings.Join(passes, ", "), everyPass, pass)
		}
		if i > slices.Index(passes, "legalize") && !optimize {
			return fmt.Errorf("the pass %s runs only with -O", pass)
		}
	}
	return nil
}

// hook returns the option AfterPass for one file.
func (d *dumper) hook(out io.Writer, file string) func(string, fmt.Stringer) {
	if len(d.passes) == 0 {
		return nil
	}
	return func(pass string, ir fmt.Stringer) {
		if slices.Contains(d.passes, pass) || slices.Contains(d.passes, everyPass) {
			d.mutex.Lock()
			defer d.mutex.Unlock()
			_, _ = fmt.Fprintf(out, "; %s after %s\n%v\n", file, pass, ir)
		}
	}
}
