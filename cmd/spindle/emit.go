package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
)

// emitFlags ask for text in the place of SPIR-V.
type emitFlags struct {
	spindle.Output
	bindings string // a file
}

func (f *emitFlags) register(cmd *cobra.Command) {
	addChoice(cmd, &f.Language, "emit", "", "write text in this `language`, and not SPIR-V", outputLanguages()...)
	flags := cmd.Flags()
	flags.StringVar(&f.Version, "emit-version", "", "write this `version` of that language")
	flags.StringVar(&f.bindings, "bindings", "", "write the text's entry points and slots to this JSON `file`")
	cobra.CheckErr(cmd.MarkFlagFilename("bindings", "json"))
	versions := func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return versionsOf(f.Language), cobra.ShellCompDirectiveNoFileComp
	}
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("emit-version", versions))
}

func outputLanguages() (languages []spindle.Language) {
	for _, output := range spindle.Outputs() {
		if output.Version == "" {
			languages = append(languages, output.Language)
		}
	}
	return languages
}

func versionsOf(language spindle.Language) (versions []string) {
	for _, output := range spindle.Outputs() {
		if output.Language == language && output.Version != "" {
			versions = append(versions, output.Version)
		}
	}
	return versions
}

// checkVersion fails if a language does not have a version.
func checkVersion(output spindle.Output) error {
	versions := versionsOf(output.Language)
	switch {
	case output.Version == "" || slices.Contains(versions, output.Version):
		return nil
	case len(versions) == 0:
		return fmt.Errorf("%s has no versions to choose from", output.Language)
	}
	return fmt.Errorf("the version of %s must be one of %s, not %q",
		output.Language, strings.Join(versions, ", "), output.Version)
}

// check fails if a flag is given that the output has no use for.
func (f *emitFlags) check(cmd *cobra.Command, inputs []string) error {
	if f.Language == "" {
		for _, flag := range []string{"emit-version", "bindings"} {
			if cmd.Flags().Changed(flag) {
				return fmt.Errorf("--%s is only for text, which --emit asks for", flag)
			}
		}
		return nil
	}
	for _, flag := range []string{"profile", "disable", "keep-functions", "debug-info", "omit-source"} {
		if cmd.Flags().Changed(flag) {
			return fmt.Errorf("--%s is only for SPIR-V, and cannot be used with --emit", flag)
		}
	}
	if isDebug, _ := cmd.Flags().GetBool("debug"); isDebug && f.Language == spindle.WGSL {
		return errors.New("--debug (-g) adds #line to a text, and WGSL has no such directive")
	}
	if f.bindings != "" && len(inputs) > 1 {
		return errors.New("--bindings names one file, and there are several inputs")
	}
	return checkVersion(f.Output)
}

// A bindingsFile is what --bindings writes.
type bindingsFile struct {
	*spindle.Translation

	// For MSL, these sum up what it takes to dispatch the first kernel.
	WorkgroupSize [3]int         `json:"workgroup_size,omitzero"`
	Buffers       []kernelBuffer `json:"buffers,omitzero"`
	PushConstants *int           `json:"push_constants,omitzero"`
	BufferSizes   *int           `json:"buffer_sizes,omitzero"`
}

// A kernelBuffer says which of the source's buffers is at an index of Metal's.
type kernelBuffer struct {
	Index int `json:"index"`
	spindle.BindingPoint
}

func (f *emitFlags) encodeBindings(t *spindle.Translation) ([]byte, error) {
	file := bindingsFile{Translation: t}
	isKernel := func(e spindle.TextEntryPoint) bool { return e.Stage == spindle.Compute }
	if i := slices.IndexFunc(t.EntryPoints, isKernel); i >= 0 && f.Language == spindle.MSL {
		file.describeKernel(t.EntryPoints[i])
	}
	return encodeJSON(file, "  ")
}

func (f *bindingsFile) describeKernel(kernel spindle.TextEntryPoint) {
	f.WorkgroupSize = kernel.WorkgroupSize
	f.Buffers = []kernelBuffer{}
	for _, slot := range f.Slots {
		if !slices.Contains(slot.Stages, spindle.Compute) {
			continue
		}
		switch slot.Kind {
		case spindle.UniformBuffer, spindle.StorageBuffer:
			if slot.From != nil {
				f.Buffers = append(f.Buffers, kernelBuffer{Index: slot.To.Binding, BindingPoint: *slot.From})
			}
		case spindle.PushConstantBuffer:
			f.PushConstants = &slot.To.Binding
		case spindle.BufferSizes:
			f.BufferSizes = &slot.To.Binding
		}
	}
}
