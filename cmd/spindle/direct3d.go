package main

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
)

// direct3DFlags are those for DXBC and DXIL.
type direct3DFlags struct {
	file  string
	shift map[string]int64
}

func (f *direct3DFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.file, "direct3d", "", "take the options for DXBC and DXIL from this JSON `file`")
	cmd.Flags().StringToInt64Var(&f.shift, "shift", nil,
		"add to the bindings of Direct3D's registers, as `b=N,t=N,s=N,u=N,counter=N`")
	cmd.Flags().Lookup("shift").DefValue = ""
	cobra.CheckErr(cmd.MarkFlagFilename("direct3d", "json"))
}

// apply reads the file, if there is one. What --shift gives replaces what that has.
func (f *direct3DFlags) apply(set *files.Set, options *spindle.Direct3DOptions) error {
	err := readJSON(set, f.file, options, "a set of options for Direct3D", `{"shift": {"t": 16}}`)
	if err != nil {
		return err
	}
	s := &options.Shift
	for _, class := range slices.Sorted(maps.Keys(f.shift)) {
		to := map[string]*uint32{"b": &s.B, "t": &s.T, "s": &s.S, "u": &s.U, "counter": &s.Counter}[class]
		n := f.shift[class]
		if to == nil || n < 0 || n > math.MaxUint32 {
			const form = "b, t, s, u or counter with a number of 32 bits that is not negative"
			return fmt.Errorf("--shift takes %s, not %s=%d", form, class, n)
		}
		*to = uint32(n)
	}
	return nil
}
