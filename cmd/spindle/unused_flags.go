package main

import (
	"fmt"
	"reflect"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A batch records the language of each input as it is read, since only a file's content tells that for sure.
// Each input gets the flags that its language takes, and a flag that no input takes is refused.
type batch struct {
	inputs    int
	mutex     sync.Mutex // Files are compiled in parallel.
	languages []spindle.Language
}

func (b *batch) add(language spindle.Language) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.languages = append(b.languages, language)
}

// A languageFlag is a flag that some language may not take, with the part of the options that it sets.
type languageFlag struct {
	name    string
	options spindle.Options
}

// languageFlags takes the options apart by flag. Which languages take each part is for the library to say.
func languageFlags(o *spindle.Options) []languageFlag {
	type options = spindle.Options
	counterShift := spindle.RegisterShift{Counter: o.Direct3D.Shift.Counter} // Every language takes the other classes.
	return append([]languageFlag{
		{"override", options{Overrides: o.Overrides}},
		{"include-dir", options{IncludeDirs: o.IncludeDirs}},
		{"define", options{Macros: o.Macros}},
		{"wesl-root", options{WESL: spindle.WESLOptions{Root: o.WESL.Root}}},
		{"wesl-package", options{WESL: spindle.WESLOptions{Packages: o.WESL.Packages}}},
		{"auto-bind", options{AutoBind: o.AutoBind}},
		{"auto-locate", options{AutoLocate: o.AutoLocate}},
		{"rules", options{Rules: o.Rules}},
		{"discard-demotes", options{DiscardDemotes: o.DiscardDemotes}},
		{"zero-variables", options{ZeroVariables: o.ZeroVariables}},
		{"keep-functions", options{KeepFunctions: o.KeepFunctions}},
		{"debug-info", options{DebugInfo: o.DebugInfo}},
		{"direct3d", options{Direct3D: o.Direct3D}},
		{"shift", options{Direct3D: spindle.Direct3DOptions{Shift: counterShift}}},
		{"maxwell", options{Maxwell: o.Maxwell}},
		{"no-bounds-checks", options{NoBoundsChecks: o.NoBoundsChecks}},
		{"no-workgroup-zeroing", options{NoWorkgroupZeroing: o.NoWorkgroupZeroing}},
	}, hlslFlags(&o.HLSL)...)
}

func (f *languageFlag) isTakenBy(language spindle.Language) bool {
	return reflect.DeepEqual(f.options.For(language), f.options)
}

// refuseUnused fails if a flag is given that none of the inputs takes.
func (b *batch) refuseUnused(cmd *cobra.Command, options *spindle.Options) error {
	if len(b.languages) < max(b.inputs, 1) {
		return nil // An input was not read as a shader, so it might have taken any flag.
	}
	for _, flag := range languageFlags(options) {
		if !cmd.Flags().Changed(flag.name) || slices.ContainsFunc(b.languages, flag.isTakenBy) {
			continue
		}
		takers := slices.DeleteFunc(spindle.Languages(), func(l spindle.Language) bool { return !flag.isTakenBy(l) })
		name := "--" + flag.name
		if short := cmd.Flags().Lookup(flag.name).Shorthand; short != "" {
			name += " (-" + short + ")"
		}
		languages := source.List(texts(takers), "and")
		return fmt.Errorf("no input takes %s, which is only for %s", name, languages)
	}
	return nil
}
