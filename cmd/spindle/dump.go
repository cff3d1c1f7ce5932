package main

import (
	"fmt"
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
	cmd.Flags().StringSliceVar(&d.passes, "dump-ir", nil, "print the intermediate representation after this `pass`: "+strings.Join(words, ", "))
	complete(cmd, "dump-ir", words...)
}

func (d *dumper) check(optimize bool) error {
	passes := spindle.Passes()
	for _, pass := range d.passes {
		if i := slices.Index(passes, pass); i < 0 && pass != everyPass {
			return fmt.Errorf("--dump-ir takes %s or %s, not %q", strings.Join(passes, ", "), everyPass, pass)
		} else if i > slices.Index(passes, "legalize") && !optimize {
			return fmt.Errorf("the pass %s runs only with -O", pass)
		}
	}
	return nil
}

// hook returns the option AfterPass for one file.
func (d *dumper) hook(cmd *cobra.Command, file string) func(string, fmt.Stringer) {
	return func(pass string, ir fmt.Stringer) {
		if slices.Contains(d.passes, pass) || slices.Contains(d.passes, everyPass) {
			d.mutex.Lock()
			defer d.mutex.Unlock()
			cmd.PrintErrf("; %s after %s\n%v\n", file, pass, ir)
		}
	}
}
