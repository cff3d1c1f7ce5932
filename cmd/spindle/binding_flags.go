package main

import (
	"cmp"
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
	direct3D, bindingMap string // files
	shift                map[string]int64
	preset               spindle.BindingPreset
}

func (f *bindingFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.direct3D, "direct3d", "", "take the options for DXBC and DXIL from this JSON `file`")
	cmd.Flags().StringToInt64Var(&f.shift, "shift", nil,
		"add to bindings, as `CLASS=N,...`: b, t, s, u, counter, or a kind such as sampler")
	cmd.Flags().Lookup("shift").DefValue = ""
	cobra.CheckErr(cmd.MarkFlagFilename("direct3d", "json"))
}

// registerMap adds the flags that only a command with an output takes.
func (f *bindingFlags) registerMap(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.bindingMap, "binding-map", "", "put resources in the slots that this JSON `file` gives")
	addChoice(cmd, &f.preset, "preset", "", "number the slots as this `library` wants", spindle.SDLGPU, spindle.Sokol)
	cobra.CheckErr(cmd.MarkFlagFilename("binding-map", "json"))
}

// apply reads the files, if there are any. The other flags take precedence over them.
func (f *bindingFlags) apply(set *files.Set, options *spindle.Options) error {
	combines := options.Bindings.CombineSamplers
	err := cmp.Or(
		readJSON(set, f.direct3D, &options.Direct3D, "a set of options for Direct3D", `{"shift": {"t": 16}}`),
		readJSON(set, f.bindingMap, &options.Bindings, "a binding map", `{"shifts": [{"class": "t", "by": 16}]}`),
	)
	if err != nil {
		return err
	}
	options.Bindings.CombineSamplers = combines || options.Bindings.CombineSamplers
	options.Bindings.Preset = cmp.Or(f.preset, options.Bindings.Preset)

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

// shiftsFor adds what --shift gives by class to the shifts of a binding map. DXBC and DXIL have those in their own
// options, where they count from the numbers of the registers.
func (f *bindingFlags) shiftsFor(language spindle.Language, shifts []spindle.BindingShift) []spindle.BindingShift {
	if language == spindle.DXBC || language == spindle.DXIL {
		return shifts
	}
	var byClass []spindle.BindingShift
	for _, class := range [...]spindle.RegisterClass{spindle.ClassB, spindle.ClassT, spindle.ClassS, spindle.ClassU} {
		if n, isGiven := f.shift[string(class)]; isGiven {
			byClass = append(byClass, spindle.BindingShift{Class: class, By: int(min(n, math.MaxInt32))})
		}
	}
	return append(byClass, shifts...)
}
