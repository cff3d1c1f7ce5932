package main

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
)

func explainCommand() *cobra.Command {
	var f shaderFlags
	var output string
	cmd := &cobra.Command{
		Use:   "explain [flags] FILE",
		Short: "Show which instructions each part of a shader becomes",
		Long: `Show which instructions each part of a shader becomes.

It prints the source's lines, each with its instructions below it. If the output's name ends in .html,
it writes one page with the source and the SPIR-V side by side, where pointing at either marks the other.`,
		Example: `  spindle explain blur.wgsl
  spindle explain -O mesh.vert -o mesh.html`,
		Args: oneShader,
		RunE: func(cmd *cobra.Command, inputs []string) error {
			f.printer.StdoutTaken = output == files.Stdio
			f.options.SourceMap = true
			f.options.KeepNames = true
			render := interleave
			if extension := strings.ToLower(filepath.Ext(output)); extension == ".html" || extension == ".htm" {
				render = page
			}
			explain := func(module *spindle.Module) ([]byte, error) {
				if module.SourceMap() == nil {
					return nil, errors.New("it is compiled already, and has no source; 'spindle dis' lists it")
				}
				return render(module.SourceMap()), nil
			}
			return f.build(cmd, func(b *build) ([]files.Output, error) { return b.derive(inputs[0], output, explain) })
		},
	}
	f.register(cmd)
	cmd.Flags().StringVarP(&output, "output", "o", files.Stdio, "write the listing or the page to this `file`")
	return cmd
}

// lines returns a text's lines, each with its ending.
func lines(text string) []string {
	return regexp.MustCompile(`[^\r\n]*(\r\n|\r|\n)|[^\r\n]+`).FindAllString(text, -1)
}

// visible returns a shader's text without line endings, and with nothing that a terminal or a browser would obey.
func visible(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\r' || r == '\n':
			return -1
		case r != '\t' && !unicode.IsGraphic(r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// interleave lists each file's lines with the instructions that start on them.
func interleave(m *spindle.SourceMap) []byte {
	var out bytes.Buffer
	for i, file := range m.Files {
		byLine := map[int][]spindle.Instruction{}
		for _, inst := range m.In(spindle.Range{File: file.Name, End: len(file.Text)}) {
			byLine[inst.Line] = append(byLine[inst.Line], inst)
		}
		fmt.Fprintf(&out, "%s%s:\n", strings.Repeat("\n", min(i, 1)), visible(file.Name))
		for n, line := range lines(file.Text) {
			fmt.Fprintln(&out, strings.TrimRight(fmt.Sprintf("%5d | %s", n+1, visible(line)), " "))
			for _, inst := range byLine[n+1] {
				if inst.Quantity != "" {
					inst.Text += " ; " + inst.Quantity
				}
				fmt.Fprintf(&out, "      :         %s\n", visible(inst.Text))
			}
		}
	}
	return out.Bytes()
}
