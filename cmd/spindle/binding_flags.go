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

// bindingFlags say where resources are bound.
type bindingFlags struct {
	direct3D string // a file
	shift    map[string]int64
}

func (f *bindingFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.direct3D, "direct3d", "", "take the options for DXBC and DXIL from this JSON `file`")
	cmd.Flags().StringToInt64Var(&f.shift, "shift", nil,
		"add to bindings, as `CLASS=N,...`: b, t, s, u or counter for Direct3D, or a kind such as sampler for GLSL")
	cmd.Flags().Lookup("shift").DefValue = ""
	cobra.CheckErr(cmd.MarkFlagFilename("direct3d", "json"))
}

// apply reads the file, if there is one. What --shift gives replaces what that has.
func (f *bindingFlags) apply(set *files.Set, options *spindle.Options) error {
	err := readJSON(set, f.direct3D, &options.Direct3D, "a set of options for Direct3D", `{"shift": {"t": 16}}`)
	if err != nil {
		return err
	}
	s := &options.Direct3D.Shift
	for _, class := range slices.Sorted(maps.Keys(f.shift)) {
		register := map[string]*uint32{"b": &s.B, "t": &s.T, "s": &s.S, "u": &s.U, "counter": &s.Counter}[class]
		n := f.shift[class]
		switch {
		case n < 0 || n > math.MaxUint32:
			return fmt.Errorf("--shift takes a number of 32 bits that is not negative, not %s=%d", class, n)
		case register != nil:
			*register = uint32(n)
			s.Explicit = true
		case len(class) == 1:
			return fmt.Errorf("--shift takes b, t, s, u, counter or a kind of binding, not %s=%d", class, n)
		default:
			shift := spindle.BindingShift{Kind: spindle.BindingKind(class), By: int(min(n, math.MaxInt32))}
			options.Bindings.Shifts = append(options.Bindings.Shifts, shift)
		}
	}
	return nil
}
