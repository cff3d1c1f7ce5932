package main

import (
	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
)

// registerHLSL adds the flags that only HLSL source takes.
func registerHLSL(cmd *cobra.Command, o *spindle.HLSLOptions) {
	flags := cmd.Flags()
	flags.IntVar(&o.Version, "hlsl-version", 0, "the `year` of HLSL: 2016, 2018, or by default 2021")
	flags.StringVar(&o.ShaderModel, "shader-model", "", "HLSL's shader `model`, from 6.0 to 6.10; by default 6.6")
	flags.BoolVar(&o.Use16BitTypes, "16bit-types", false, "give HLSL's half and min16 types 16 bits")
	addChoice(cmd, &o.Layout, "layout", "", "lay out HLSL's buffers by these `rules`",
		spindle.Direct3DLayout, spindle.OpenGLLayout, spindle.ScalarLayout)
	flags.BoolVar(&o.RowMajor, "row-major", false, "make HLSL's matrices row-major by default")
	flags.BoolVar(&o.InvertY, "invert-y", false, "negate the y of the SV_Position that an HLSL shader writes")
	flags.BoolVar(&o.Direct3DPositionW, "dx-position-w", false, "give a pixel shader's SV_Position Direct3D's w")
}

// hlslFlags takes those options apart by flag.
func hlslFlags(o *spindle.HLSLOptions) []languageFlag {
	only := func(part spindle.HLSLOptions) spindle.Options { return spindle.Options{HLSL: part} }
	return []languageFlag{
		{"hlsl-version", only(spindle.HLSLOptions{Version: o.Version})},
		{"shader-model", only(spindle.HLSLOptions{ShaderModel: o.ShaderModel})},
		{"16bit-types", only(spindle.HLSLOptions{Use16BitTypes: o.Use16BitTypes})},
		{"layout", only(spindle.HLSLOptions{Layout: o.Layout})},
		{"row-major", only(spindle.HLSLOptions{RowMajor: o.RowMajor})},
		{"invert-y", only(spindle.HLSLOptions{InvertY: o.InvertY})},
		{"dx-position-w", only(spindle.HLSLOptions{Direct3DPositionW: o.Direct3DPositionW})},
	}
}
