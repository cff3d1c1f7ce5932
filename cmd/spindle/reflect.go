package main

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
)

func reflectCommand() *cobra.Command {
	var f shaderFlags
	cmd := &cobra.Command{
		Use:   "reflect [flags] FILE...",
		Short: "List a shader's entry points, bindings and layouts",
		Long: `List a shader's entry points, bindings and layouts, and what it needs of a device.

Several files are the stages of one pipeline. They are checked against each other, and listed as one layout.
A FILE may also be a SPIR-V module. With --format json it prints one JSON object.`,
		Example: `  spindle reflect blur.wgsl
  spindle reflect --format json mesh.vert mesh.frag`,
		RunE: func(cmd *cobra.Command, inputs []string) error {
			f.printer.StdoutTaken = true
			return f.build(cmd, func(b *build) ([]files.Output, error) { return b.reflect(inputs) })
		},
	}
	f.register(cmd)
	cmd.Flags().Lookup("format").Usage = "the `format` of the list and of diagnostics: text, json"
	return cmd
}

// reflect returns the listing of one shader, or of the pipeline that several make.
func (b *build) reflect(inputs []string) ([]files.Output, error) {
	modules := make([]*spindle.Module, len(inputs))
	_, err := b.printer.Each(b.set, inputs, func(i int, input files.Input) (console.Result, error) {
		module, err := b.load(inputs[i], input)
		if err != nil {
			return console.Result{}, err
		}
		modules[i] = module
		return console.Result{Warnings: module.Warnings()}, nil
	})
	if err != nil {
		return nil, err
	}
	reflection := modules[0].Reflection()
	if len(modules) > 1 {
		reflection, err = spindle.ReflectPipeline(modules...)
		if err != nil {
			return nil, err
		}
	}
	output := files.Output{Name: files.Stdio}
	if b.printer.Format == "json" {
		output.Data, err = encodeJSON(reflection, "  ")
	} else {
		output.Data = tables(reflection)
	}
	return []files.Output{output}, err
}

// A table is text whose cells, which tabs part, are lined up within each section.
type table struct{ *tabwriter.Writer }

func (t table) section(heading string) { _, _ = fmt.Fprintf(t, "\n%s\n", visible(heading)) }

func (t table) row(format string, cells ...any) {
	_, _ = fmt.Fprintln(t, strings.TrimRight(visible(fmt.Sprintf(format, cells...)), "\t"))
}

// tables returns a module's reflection as text.
func tables(r *spindle.Reflection) []byte {
	var text bytes.Buffer
	t := table{Writer: tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)}
	for _, entry := range r.EntryPoints {
		t.entryPoint(entry)
	}
	t.resources(r)
	if len(r.Constants) > 0 {
		t.section("constant\tname\ttype\tdefault")
	}
	for _, c := range r.Constants {
		t.row("%d\t%s\t%v\t%s", c.ID, c.Name, c.Type, c.Default)
	}
	for _, s := range r.Structs {
		t.section(fmt.Sprintf("struct %s: %d bytes", s.Name, s.Size))
		for _, m := range s.Members {
			t.row("  %d\t%s\t%v\t%s", m.Offset, m.Name, m.Type, stridesOf(m.Type))
		}
	}
	t.section("needs: " + strings.Join(slices.Concat(r.Capabilities, r.Extensions, r.Features), ", "))
	_ = t.Flush() // It writes to memory.
	return bytes.TrimPrefix(text.Bytes(), []byte("\n"))
}

func (t table) entryPoint(e spindle.EntryPoint) {
	heading := fmt.Sprintf("%s shader %s", e.Stage, e.Name)
	if size := e.WorkgroupSize; size[0] > 0 {
		heading += fmt.Sprintf(": workgroups of %d x %d x %d", size[0], size[1], size[2])
		heading += fmt.Sprintf(", with %d bytes of memory", e.SharedMemory)
	}
	least := e.SubgroupSizes[0]
	switch most := e.SubgroupSizes[1]; {
	case least != most:
		heading += fmt.Sprintf(", in subgroups of %d to %d", least, most)
	case least != 0:
		heading += fmt.Sprintf(", in subgroups of %d", least)
	}
	t.section(heading)
	t.variables("in", e.Inputs)
	t.variables("out", e.Outputs)
	t.signature("input", e.Signatures.Inputs)
	t.signature("output", e.Signatures.Outputs)
	t.signature("patch", e.Signatures.Patch)
}

func (t table) variables(direction string, list []spindle.Variable) {
	for _, v := range list {
		place := cmp.Or(v.BuiltIn, fmt.Sprint("location ", v.Location))
		t.row("  %s\t%s\t%s\t%v", direction, place, cmp.Or(v.Semantic, v.Name), v.Type)
	}
}

func (t table) signature(kind string, list []spindle.SignatureElement) {
	for _, s := range list {
		t.row("  %s signature\t%s\t%s%d\t%s\t%s", kind, placeOf(s), s.Semantic, s.Index, s.Scalar, s.System)
	}
}

func (t table) resources(r *spindle.Reflection) {
	if len(r.Bindings)+len(r.PushConstants) > 0 {
		t.section("set\tbinding\tname\tkind\taccess\tstages\ttype")
	}
	for _, b := range r.Bindings {
		name := b.Name + lengthOf(b) + registersOf(b.Registers)
		t.row("%d\t%d\t%s\t%s\t%s\t%s\t%s", b.Set, b.Binding, name, b.Kind, b.Access, stagesOf(b.Usage), typeOf(b))
	}
	for _, p := range r.PushConstants {
		t.row("\t\t%s\tpush-constants\tread\t%s\t%v", p.Name+registersOf(p.Registers), stagesOf(p.Usage), p.Type)
	}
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
	words = append(words, b.Image.Scalar, strings.TrimPrefix(b.Image.Format, "Unknown"))
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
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
