package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
)

func compileCommand() *cobra.Command {
	var f shaderFlags
	var output, dir, depfile string
	var dumps dumper
	cmd := &cobra.Command{
		Use:   "compile [flags] FILE...",
		Short: "Compile shaders to SPIR-V",
		Long: `Compile shaders to SPIR-V. Several are compiled in parallel.

NAME.wgsl and NAME.glsl are written to NAME.spv beside them, and NAME.vert to NAME.vert.spv,
unless -o or --out-dir says otherwise. A failed compile leaves an earlier output as it was.
'-' stands for standard input or output.`,
		Example: `  spindle compile blur.wgsl
  spindle compile scene.wgsl --entry fs_main --target vulkan1.3 -o scene.frag.spv
  spindle compile blur.wgsl --override radius=4 -g
  spindle compile -O --profile phone.json --disable Float16 blur.wgsl
  spindle compile mesh.vert -I include -DSKINNED=1 --depfile mesh.vert.d
  spindle compile sky.dxil --shift t=16,s=144,u=160
  spindle compile --out-dir build shaders/*.wgsl
  spindle compile --watch mesh.vert
  spindle compile - < blur.wgsl | spindle dis -`,
		RunE: func(cmd *cobra.Command, files []string) error {
			if err := dumps.check(f.options.Optimize); err != nil {
				return err
			}
			outputs, err := outputNames(files, output, dir)
			if err != nil {
				return err
			}
			f.stdoutTaken = slices.Contains(outputs, stdio)
			switch {
			case f.stdoutTaken && isTerminal(cmd.OutOrStdout()):
				return errBinary
			case f.stdoutTaken && depfile != "":
				return errors.New("--depfile needs the module to go to a file; name one with -o")
			case depfile != "" && slices.ContainsFunc(outputs, func(name string) bool { return filepath.Clean(name) == filepath.Clean(depfile) }):
				return fmt.Errorf("a module and its dependencies would both be written to %s", depfile)
			}
			if err := spareInputs(files, depfile); err != nil {
				return err
			}
			f.stdoutTaken = f.stdoutTaken || depfile == stdio
			rules := make([]string, len(files))
			compile := func(i int, name string, src []byte) ([]spindle.Diagnostic, error) {
				options := f.optionsFor(files[i], src)
				options.AfterPass = dumps.hook(cmd, name)
				module, err := spindle.Compile(name, src, options)
				if err != nil {
					return nil, err
				}
				if depfile != "" {
					rules[i], err = rule(outputs[i], files[i:i+1], module.Includes())
					if err != nil {
						return nil, err
					}
				}
				if dir != "" {
					if err := os.MkdirAll(dir, 0o777); err != nil {
						return nil, fileError(dir, "make the folder", err)
					}
				}
				return module.Warnings(), write(cmd, outputs[i], module.Bytes())
			}
			return f.repeat(cmd, files, func() error {
				if err := f.each(cmd, files, compile); err != nil || depfile == "" {
					return err
				}
				return f.report(cmd, write(cmd, depfile, []byte(strings.Join(rules, ""))))
			})
		},
	}
	f.register(cmd)
	cmd.Flags().StringVarP(&output, "output", "o", "", "write the module to this `file`")
	cmd.Flags().StringVar(&dir, "out-dir", "", "write each module into this `folder`")
	cmd.Flags().StringVar(&depfile, "depfile", "", "write what each module depends on to this `file`, for Make or Ninja")
	f.registerWatch(cmd)
	dumps.register(cmd)
	cobra.CheckErr(cmd.MarkFlagDirname("out-dir"))
	return cmd
}

// outputNames returns where each input's module goes.
func outputNames(files []string, output, dir string) ([]string, error) {
	switch {
	case output != "" && dir != "":
		return nil, errors.New("-o and --out-dir cannot be used together")
	case output != "" && len(files) > 1:
		return nil, errors.New("-o names one file, and there are several inputs; use --out-dir")
	}
	names := make([]string, len(files))
	inputOf := map[string]string{}
	for i, file := range files {
		name := strings.TrimSuffix(file, filepath.Ext(file)) + ".spv"
		if extension := filepath.Ext(file); spindle.StageOf(extension) != "" { // Else a.vert and a.frag would clash.
			name = file + ".spv"
		}
		switch {
		case output != "":
			name = output
		case file == stdio && dir != "":
			return nil, errors.New("standard input has no name for --out-dir to use; name the output with -o")
		case file == stdio:
			name = stdio
		case dir != "":
			name = filepath.Join(dir, filepath.Base(name))
		}
		if earlier, taken := inputOf[filepath.Clean(name)]; taken {
			return nil, fmt.Errorf("%s and %s would both be written to %s", earlier, file, name)
		}
		if err := spareInputs(files[i:i+1], name); err != nil {
			return nil, err
		}
		names[i] = name
		inputOf[filepath.Clean(name)] = file
	}
	return names, nil
}

func checkCommand() *cobra.Command {
	var f shaderFlags
	cmd := &cobra.Command{
		Use:   "check [flags] FILE...",
		Short: "Report what is wrong with shaders, and write nothing",
		Long: `Report what is wrong with shaders, and write nothing.

The verdict is the one that a browser gives a WGSL module, so a file needs no entry point.
With --entry, --stage or --override, the errors of creating that pipeline count too.
For the other languages it is the verdict of a compile, but a luv file needs no shader.`,
		Example: `  spindle check shaders/*.wgsl
  spindle check -Werror --format json blur.wgsl`,
		RunE: func(cmd *cobra.Command, files []string) error {
			return f.each(cmd, files, func(i int, name string, src []byte) ([]spindle.Diagnostic, error) {
				return spindle.Check(name, src, f.optionsFor(files[i], src))
			})
		},
	}
	f.registerReading(cmd)
	return cmd
}
