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
		}
	}
	return nil
}

// shiftsFor adds what --shift gives to the shifts of a binding map: first by class and then by kind, since the last
// counts. DXBC and DXIL have those by class in their own options, where they count from the numbers of the registers.
func (f *bindingFlags) shiftsFor(language spindle.Language, fromFile []spindle.BindingShift) []spindle.BindingShift {
	isDirect3D := language == spindle.DXBC || language == spindle.DXIL
	var byClass, byKind []spindle.BindingShift
	for _, name := range slices.Sorted(maps.Keys(f.shift)) {
		by := int(min(f.shift[name], math.MaxInt32))
		switch {
		case len(name) == 1 && !isDirect3D:
			byClass = append(byClass, spindle.BindingShift{Class: spindle.RegisterClass(name), By: by})
		case len(name) != 1 && name != "counter":
			byKind = append(byKind, spindle.BindingShift{Kind: spindle.BindingKind(name), By: by})
		}
	}
	return slices.Concat(fromFile, byClass, byKind)
}
