package dropin

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
)

// Dxc runs the command line of the DirectX Shader Compiler.
func Dxc(args []string, streams console.Streams) int {
	d := dxc{tool: newTool("dxc", streams)}
	return d.exit(d.run(args))
}

type dxc struct {
	tool

	isSPIRV     bool     // -spirv
	hasProfile  bool     // -T
	header      string   // -Fh
	variable    string   // -Vn
	listing     string   // -Fc
	preprocess  bool     // -P
	expansion   string   // -Fi
	printsRule  bool     // -M
	writesRule  bool     // -MD or -MF
	depfile     string   // -MF
	keepsSource bool     // -fspv-debug, with a value that asks for the text
	isStrict    bool     // -WX
	extensions  []string // -fspv-extension
	unheeded    []string // the flags that name a warning
}

func (d *dxc) run(args []string) error {
	d.options.Language = spindle.HLSL
	d.options.Optimize = true
	d.options.KeepNames = true
	d.options.HLSL.AllowSharedBindings = true
	d.options.Bindings.Unchecked = true
	if err := d.readArguments(args, d.parse); err != nil {
		return err
	}
	if err := d.check(); err != nil {
		return err
	}
	if d.options.Stage == "" {
		d.options.Entry = "" // A library has all its entry points.
	}
	d.printWarnings()

	job := d.compile
	onlyRule := d.printsRule || d.writesRule && cmp.Or(d.output, d.header, d.listing) == ""
	if d.preprocess || onlyRule {
		job = d.expand
	}
	outputs, err := d.printer.Each(d.set, d.inputs, job)
	if _, printed := errors.AsType[console.Status](err); printed {
		return console.Status(1)
	}
	if err != nil {
		return err
	}
	return d.set.Save(outputs...)
}

// check fails if the arguments do not go together.
func (d *dxc) check() error {
	switch {
	case len(d.inputs) == 0:
		return errors.New("no input file")
	case len(d.inputs) > 1:
		return fmt.Errorf("only one file can be compiled, and both %s and %s are given", d.inputs[0], d.inputs[1])
	case !d.isSPIRV:
		return errors.New("DXIL cannot be written; give -spirv to compile for Vulkan")
	case !d.hasProfile && !d.preprocess:
		return errors.New("no profile; give one with -T, as in -T ps_6_0")
	case d.variable != "" && d.header == "":
		return errors.New("-Vn needs -Fh")
	case d.expansion != "" && !d.preprocess:
		return errors.New("-Fi needs -P")
	case d.preprocess && cmp.Or(d.output, d.header, d.listing) != "":
		return errors.New("-P writes no module, so it cannot be used with -Fo, -Fh or -Fc")
	case d.output == files.Stdio && console.IsTerminal(d.printer.Stdout):
		return console.ErrBinary
	}
	return nil
}

// besideInput returns the input's name with another extension.
func (d *dxc) besideInput(extension string) string {
	return strings.TrimSuffix(d.inputs[0], filepath.Ext(d.inputs[0])) + extension
}

// expand is the job for -P, and for a rule alone.
func (d *dxc) expand(_ int, input files.Input) (console.Result, error) {
	expanded, err := spindle.Preprocess(input.Name, input.Data, d.options)
	if err != nil {
		return console.Result{}, err
	}
	outputs, err := d.rule(expanded.Includes)
	if d.preprocess {
		name := cmp.Or(d.expansion, d.besideInput(".i"))
		outputs = append(outputs, files.Output{Name: name, Data: []byte(expanded.Text), Of: input.Name})
	}
	return console.Result{Warnings: expanded.Warnings, Outputs: outputs}, cmp.Or(err, d.judge(expanded.Warnings))
}

// compile is the job that makes a module.
func (d *dxc) compile(_ int, input files.Input) (console.Result, error) {
	module, err := d.compileWithinExtensions(input)
	if err != nil {
		return console.Result{}, err
	}
	outputs, err := d.outputsOf(module, input.Name)
	if err != nil {
		return console.Result{}, err
	}
	warnings := module.Warnings()
	if len(warnings) > 0 && len(d.unheeded) > 0 {
		warnings = append(slices.Clip(warnings), spindle.Diagnostic{
			Location: spindle.Location{File: input.Name},
			Severity: spindle.SeverityWarning,
			Message:  "Spindle's warnings have no names, so none is hidden by " + strings.Join(d.unheeded, " "),
		})
	}
	return console.Result{Warnings: warnings, Outputs: outputs}, d.judge(module.Warnings())
}

// judge fails if -WX is given and there is a warning. One about a shared binding does not count, since DXC has none.
func (d *dxc) judge(warnings []spindle.Diagnostic) error {
	counts := func(w spindle.Diagnostic) bool { return !strings.Contains(w.Message, ", and both have binding ") }
	if d.isStrict && !d.printer.NoWarnings && slices.ContainsFunc(warnings, counts) {
		return errors.New("-WX makes a warning an error")
	}
	return nil
}

// compileWithinExtensions makes a module with no extension that -fspv-extension leaves out. Since "KHR" stands for an
// open set, it disables those that a module turns out to have, and tries again.
func (d *dxc) compileWithinExtensions(input files.Input) (*spindle.Module, error) {
	options := d.options
	disabled := &options.Profile.Disabled
	for {
		module, err := spindle.Compile(input.Name, input.Data, options)
		if err != nil || d.extensions == nil {
			return module, err
		}
		used := module.Reflection().Extensions
		i := slices.IndexFunc(used, d.forbids)
		if i < 0 {
			return module, nil
		}
		if slices.Contains(*disabled, used[i]) {
			return nil, fmt.Errorf("the shader needs %s, which -fspv-extension does not allow", used[i])
		}
		*disabled = append(*disabled, used[i])
	}
}

func (d *dxc) forbids(extension string) bool {
	isKhronos := strings.HasPrefix(extension, "SPV_KHR_") && slices.Contains(d.extensions, "KHR")
	return !isKhronos && !slices.Contains(d.extensions, extension)
}

// outputsOf returns the files that are asked for. If the module goes to none, it is listed on standard output.
func (d *dxc) outputsOf(module *spindle.Module, input string) ([]files.Output, error) {
	outputs, err := d.rule(module.Includes())
	if err != nil {
		return nil, err
	}
	data := module.Bytes()
	if d.output != "" {
		outputs = append(outputs, files.Output{Name: d.output, Data: data, Of: "the module"})
	}
	if d.header != "" {
		name := cmp.Or(d.variable, "g_"+cmp.Or(d.options.Entry, "main"))
		if !isIdentifier(name) {
			return nil, fmt.Errorf("%q cannot be the name of an array; give one with -Vn", name)
		}
		outputs = append(outputs, files.Output{Name: d.header, Data: byteArray(name, data), Of: "the header"})
	}
	if d.listing == "" && cmp.Or(d.output, d.header) != "" {
		return outputs, nil
	}
	text, err := spindle.Disassemble(input, data)
	listing := files.Output{Name: cmp.Or(d.listing, files.Stdio), Data: []byte(text), Of: "the listing"}
	return append(outputs, listing), err
}

// rule returns the output that holds the dependencies, if those are asked for.
func (d *dxc) rule(includes []string) ([]files.Output, error) {
	name := files.Stdio
	if d.writesRule {
		name = cmp.Or(d.depfile, d.besideInput(".d"))
	} else if !d.printsRule {
		return nil, nil
	}
	rule, err := files.Rule(cmp.Or(d.output, d.header, d.listing, d.inputs[0]), d.inputs[0], includes)
	return []files.Output{{Name: name, Data: rule, Of: "the dependencies"}}, err
}

// byteArray declares an array for C.
func byteArray(name string, data []byte) []byte {
	const perLine = 12
	text := fmt.Appendf(nil, "const unsigned char %s[] = {", name)
	for i, b := range data {
		if i > 0 {
			text = append(text, ',')
		}
		if i%perLine == 0 {
			text = append(text, "\n "...)
		}
		text = fmt.Appendf(text, " 0x%02x", b)
	}
	return append(text, "\n};\n"...)
}
