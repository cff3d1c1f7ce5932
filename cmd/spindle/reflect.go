package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
)

func reflectCommand() *cobra.Command {
	var f shaderFlags
	cmd := &cobra.Command{
		Use:   "reflect [flags] FILE",
		Short: "List a shader's entry points, bindings and layouts",
		Long: `List a shader's entry points, bindings and layouts, and what it needs of a device.

FILE may also be a SPIR-V module. With --format json it prints one JSON object.`,
		Example: `  spindle reflect blur.wgsl
  spindle reflect --format json mesh.vert`,
		RunE: func(cmd *cobra.Command, files []string) error {
			f.stdoutTaken = true
			return f.with(cmd, files, func(module *spindle.Module) error {
				if f.format == "json" {
					return writeJSON(cmd, stdio, module.Reflection(), "  ")
				}
				return write(cmd, stdio, tables(module.Reflection()))
			})
		},
	}
	f.register(cmd)
	cmd.Flags().Lookup("format").Usage = "the `format` of the list and of diagnostics: text, json"
	return cmd
}

// row writes one of a table, whose cells a tab parts.
func row(w io.Writer, format string, cells ...any) {
	_, _ = fmt.Fprintln(w, strings.TrimRight(visible(fmt.Sprintf(format, cells...)), "\t"))
}

func tables(r *spindle.Reflection) []byte {
	var text bytes.Buffer
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	section := func(rows int, heading string) {
		if rows > 0 {
			_, _ = fmt.Fprintf(w, "\n%s\n", visible(heading))
		}
	}
	for _, e := range r.EntryPoints {
		heading := fmt.Sprintf("%s shader %s", e.Stage, e.Name)
		if size := e.WorkgroupSize; size[0] > 0 {
			heading += fmt.Sprintf(": workgroups of %d x %d x %d, with %d bytes of memory", size[0], size[1], size[2], e.SharedMemory)
		}
		section(1, heading)
		for i, list := range [...][]spindle.Variable{e.Inputs, e.Outputs} {
			for _, v := range list {
				row(w, "  %s\t%s\t%s\t%v", [...]string{"in", "out"}[i], cmp.Or(v.BuiltIn, fmt.Sprint("location ", v.Location)), v.Name, v.Type)
			}
		}
		for i, list := range [...][]spindle.SignatureElement{e.Signatures.Inputs, e.Signatures.Outputs, e.Signatures.Patch} {
			for _, s := range list {
				row(w, "  %s signature\t%s\t%s%d\t%s\t%s", [...]string{"input", "output", "patch"}[i], placeOf(s), s.Semantic, s.Index, s.Scalar, s.System)
			}
		}
	}
	section(len(r.Bindings)+len(r.PushConstants), "set\tbinding\tname\tkind\taccess\tstages\ttype")
	for _, b := range r.Bindings {
		row(w, "%d\t%d\t%s\t%s\t%s\t%s\t%s", b.Set, b.Binding, b.Name+lengthOf(b)+registersOf(b.Registers), b.Kind, b.Access, stagesOf(b.Usage), typeOf(b))
	}
	for _, p := range r.PushConstants {
		row(w, "\t\t%s\tpush-constants\tread\t%s\t%v", p.Name+registersOf(p.Registers), stagesOf(p.Usage), p.Type)
	}
	section(len(r.Constants), "constant\tname\ttype\tdefault")
	for _, c := range r.Constants {
		row(w, "%d\t%s\t%v\t%s", c.ID, c.Name, c.Type, c.Default)
	}
	for _, s := range r.Structs {
		section(1, fmt.Sprintf("struct %s: %d bytes", s.Name, s.Size))
		for _, m := range s.Members {
			row(w, "  %d\t%s\t%v\t%s", m.Offset, m.Name, m.Type, stridesOf(m.Type))
		}
	}
	section(1, "needs: "+strings.Join(slices.Concat(r.Capabilities, r.Extensions), ", "))
	_ = w.Flush() // It writes to memory.
	return text.Bytes()[1:]
}

func lengthOf(b spindle.Binding) string {
	switch b.Count {
	case 0:
		return "[]"
	case 1:
		return ""
	}
	return fmt.Sprintf("[%d]", b.Count)
}

func placeOf(s spindle.SignatureElement) string {
	if s.Register < 0 {
		return "no register"
	}
	place := fmt.Sprintf("register %d.", s.Register)
	for i, component := range "xyzw" {
		if s.Mask>>i&1 != 0 {
			place += string(component)
		}
	}
	return place
}

func registersOf(registers []spindle.Register) (text string) {
	for _, r := range registers {
		text += fmt.Sprintf(" (%s%d, space %d)", r.Class, r.Number, r.Space)
	}
	return text
}

func stagesOf(u spindle.Usage) string { return cmp.Or(strings.Join(texts(u.Stages), ", "), "none") }

func typeOf(b spindle.Binding) string {
	words := []string{b.Type.String(), b.Image.Dimension}
	if b.Image.Arrayed {
		words = append(words, "array")
	}
	if b.Image.Multisampled {
		words = append(words, "multisampled")
	}
	return strings.Join(strings.Fields(strings.Join(append(words, b.Image.Scalar, strings.TrimPrefix(b.Image.Format, "Unknown")), " ")), " ")
}

func stridesOf(t spindle.Type) string {
	var notes []string
	for inner := &t; inner != nil && inner.Stride != 0; inner = inner.Element {
		notes = append(notes, fmt.Sprint("stride ", inner.Stride))
		if inner.RowMajor {
			notes = append(notes, "row-major")
		}
	}
	return strings.Join(notes, ", ")
}
