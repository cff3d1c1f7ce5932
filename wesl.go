package spindle

import "github.com/spindle-gpu/spindle/internal/front/wgsl/wesl"

// WESLOptions say where the modules are that a WESL shader imports. Its features are the [Options.Macros].
type WESLOptions struct {
	// Root is the folder of [Options.FS] that "package::" stands for, or one with a wesl.toml that says. If it is
	// empty, it is the nearest folder around the shader that has a wesl.toml or is one of the Packages, or else the
	// shader's own folder.
	Root string `json:"root,omitzero"`
	// Packages has such a folder for each name of a package. Every module can import them, and they come before the
	// dependencies in a wesl.toml.
	Packages map[string]string `json:"packages,omitzero"`
}

func (o *WESLOptions) isZero() bool { return o.Root == "" && len(o.Packages) == 0 }

// weslOptions converts the options that WESL has.
func (o *Options) weslOptions() wesl.Options {
	return wesl.Options{Defines: o.Macros, Root: o.WESL.Root, Packages: o.WESL.Packages}
}
