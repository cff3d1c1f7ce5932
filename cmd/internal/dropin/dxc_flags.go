package dropin

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/shaderc"
)

const dxcHelp = `Usage: dxc -spirv -T PROFILE [flags] FILE

Compile HLSL to SPIR-V with Spindle, taking the command line of dxc.
A flag may start with / in the place of -.

  -spirv                    compile for Vulkan; it is required
  -T PROFILE                the stage and the shader model, as in ps_6_0 or lib_6_3
  -E NAME                   the entry point, by default main
  -Fo FILE, -Fc FILE        write the module, or its listing
  -Fh FILE, -Vn NAME        write a C header, and name its array
  -P, -Fi FILE              only preprocess, and name the file for that
  -M                        only print dependencies for Make
  -MD, -MF FILE             write them to the input's name with .d, or to this file
  -D NAME[=VALUE], -I DIR   define a macro, or look for includes in this folder
  -HV YEAR                  the version of HLSL, by default 2021; the draft is 202x
  -enable-16bit-types       give half and the min16 types 16 bits
  -Zpr, -Zpc                make matrices row-major, or column-major
  -fvk-use-dx-layout        choose the layout of buffers; likewise gl and scalar
  -fvk-b-shift N SPACE|all  add N to the b registers; likewise t, s and u
  -fvk-bind-globals N SET   bind $Globals there; likewise resource-heap and sampler-heap
  -fspv-preserve-bindings   keep the resources that are not used
  -fspv-flatten-resource-arrays
                            give each texture or sampler in an array a binding
  -fspv-use-unknown-image-format
                            leave the formats of storage images open
  -fvk-stage-io-order=ORDER number inputs and outputs by decl (the default) or alpha
  -fvk-support-nonzero-base-vertex
                            count SV_VertexID from 0; likewise instance
  -fspv-reflect             add decorations for tools of reflection
  -Gis                      keep the signs of zeros, infinities and NaNs
  -fvk-invert-y             negate the y of SV_Position
  -fvk-use-dx-position-w    give a pixel shader Direct3D's SV_Position.w
  -fspv-target-env=ENV      vulkan1.0 (the default) to vulkan1.4, or vulkan1.1spirv1.4
  -fspv-extension=NAME      allow only the extensions so named; KHR is all of Khronos's
  -fspv-entrypoint-name=NAME
                            give the entry point this name in the module
  -O1, -O2, -O3             optimize, which is the default
  -O0, -Od                  do not
  -Zi                       keep lines and the source text
  -fspv-debug=WHAT          keep lines for file or tool, and the text too for line or source;
                            describe the source for a debugger for vulkan or vulkan-with-source
  -WX, -no-warnings         make warnings errors, or hide them
  -Wno-NAME                 hide nothing, and say so if there is a warning
  -WNAME, -Ges, -Vd, -Qembed_debug, -Qstrip_reflect, -all-resources-bound, -nologo,
  -fspv-preserve-interface  these change nothing in Spindle's modules
  @FILE                     read more arguments from this file
  --version, -help`

// parse reads one argument, and the values that follow it.
func (d *dxc) parse(arg string) error {
	if !d.isFlag(arg) {
		d.inputs = append(d.inputs, arg)
		return nil
	}
	flag := "-" + arg[1:]
	if option := d.optionOf(flag); option != nil {
		*option = true
		return nil
	}
	if d.setModuleFlag(flag) || d.setOutputFlag(flag) {
		return nil
	}
	switch flag {
	case "-fvk-b-shift", "-fvk-t-shift", "-fvk-s-shift", "-fvk-u-shift":
		return d.parseShift(flag)
	case "-fvk-use-dx-layout", "-fvk-use-gl-layout", "-fvk-use-scalar-layout":
		return d.setLayout(flag)
	case "-fvk-bind-globals":
		return d.parsePoint(flag, &d.options.HLSL.Globals)
	case "-fvk-bind-resource-heap":
		return d.parsePoint(flag, &d.options.HLSL.ResourceHeap)
	case "-fvk-bind-sampler-heap":
		return d.parsePoint(flag, &d.options.HLSL.SamplerHeap)
	case "-help", "--help", "-?":
		return d.inform(dxcHelp)
	case "--version":
		return d.inform(dxcVersion())
	}
	if strings.HasPrefix(flag, "-Wno-") {
		d.unheeded = append(d.unheeded, flag)
		return nil
	}
	if isWarningName(flag) { // Every warning that Spindle has is on already.
		return nil
	}
	if joined, is := strings.CutPrefix(flag, "-I"); is {
		return d.addIncludeDir(joined)
	}
	for _, name := range [...]string{"-T", "-E", "-D", "-HV", "-Fo", "-Fh", "-Fc", "-Fi", "-Vn", "-MF"} {
		if joined, is := strings.CutPrefix(flag, name); is {
			value, err := d.value(name, strings.TrimPrefix(joined, " "))
			if err != nil {
				return err
			}
			return d.setValue(name, value)
		}
	}
	if name, value, _ := strings.Cut(flag, "="); value != "" {
		return d.setValue(name, value)
	}
	return unsupported(arg)
}

// isFlag tells a flag from the input. What starts with a slash is a path if there is such a file, or if it has
// another slash and does not start as a flag that takes a path or a macro does.
func (d *dxc) isFlag(arg string) bool {
	rest, hasSlash := strings.CutPrefix(arg, "/")
	if !hasSlash {
		return len(arg) > 1 && arg[0] == '-'
	}
	if info, err := d.set.Stat(arg); err == nil && !info.IsDir() {
		return false
	}
	return !strings.Contains(rest, "/") || strings.IndexByte("DFIM", rest[0]) >= 0
}

// isWarningName reports whether a flag turns on one of clang's warnings, as -Wconversion does.
func isWarningName(flag string) bool {
	name, is := strings.CutPrefix(flag, "-W")
	isPlain := name != "" && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz-") == ""
	return is && isPlain && !strings.HasPrefix(name, "error")
}

// optionOf returns the option that a flag does no more than turn on, or nil.
func (d *dxc) optionOf(flag string) *bool {
	hlsl := &d.options.HLSL
	switch flag {
	case "-spirv":
		return &d.isSPIRV
	case "-enable-16bit-types":
		return &hlsl.Use16BitTypes
	case "-fvk-invert-y":
		return &hlsl.InvertY
	case "-fvk-use-dx-position-w":
		return &hlsl.Direct3DPositionW
	case "-fspv-preserve-bindings":
		return &d.options.KeepResources
	case "-fspv-flatten-resource-arrays":
		return &hlsl.FlattenArrays
	case "-fspv-use-unknown-image-format":
		return &hlsl.UnknownImageFormats
	case "-fvk-support-nonzero-base-vertex":
		return &hlsl.SubtractBaseVertex
	case "-fvk-support-nonzero-base-instance":
		return &hlsl.SubtractBaseInstance
	case "-fspv-reflect":
		return &hlsl.ReflectionDecorations
	case "-Gis":
		return &hlsl.StrictFloats
	case "-Zi":
		return &d.options.Debug
	}
	return nil
}

// setModuleFlag obeys a flag that has no value and bears on what is compiled. It reports whether the flag is one.
func (d *dxc) setModuleFlag(flag string) bool {
	switch flag {
	case "-Zpr", "-Zpc":
		d.options.HLSL.RowMajor = flag == "-Zpr"
	case "-O0", "-Od":
		d.options.Optimize = false
	case "-O1", "-O2", "-O3":
		d.options.Optimize = true
	case "-fspv-preserve-interface", "-Qstrip_reflect":
		// Spindle keeps every input and output, and a module has no part for reflection to strip.
	case "-Ges", "-Vd", "-Qembed_debug", "-all-resources-bound", "-all_resources_bound", "-nologo":
		// Spindle takes no legacy syntax, runs no validator, embeds what -Zi keeps, and prints no banner.
		// SPIR-V has no way to say that all resources are bound.
	default:
		return false
	}
	return true
}

// setOutputFlag obeys a flag that has no value and bears on what is written. It reports whether the flag is one.
func (d *dxc) setOutputFlag(flag string) bool {
	switch flag {
	case "-P":
		d.preprocess = true
	case "-M":
		d.printsRule = true
	case "-MD":
		d.writesRule = true
	case "-WX":
		d.isStrict = true
	case "-no-warnings":
		d.printer.NoWarnings = true
	default:
		return false
	}
	return true
}

// setValue obeys a flag that has a value.
func (d *dxc) setValue(flag, value string) error {
	valid := true
	switch flag {
	case "-T":
		valid = d.setProfile(value)
	case "-E":
		d.options.Entry = value
	case "-D":
		if strings.IndexByte(value, '=') == len(value)-1 {
			value += shaderc.EmptyHLSLBody
		}
		d.define(value)
	case "-HV":
		year, err := strconv.Atoi(strings.Replace(value, "202x", strconv.Itoa(spindle.HLSLDraft), 1))
		d.options.HLSL.Version = year
		valid = err == nil && year > 0
	case "-Fo":
		d.output = value
	case "-Fh":
		d.header = value
	case "-Fc":
		d.listing = value
	case "-Fi":
		d.expansion = value
	case "-Vn":
		d.variable = value
		valid = isIdentifier(value)
	case "-MF":
		d.depfile = value
		d.writesRule = true
	case "-fspv-entrypoint-name":
		d.options.HLSL.EntryName = value
	case "-fspv-debug":
		valid = d.addDebugInformation(value)
	case "-fvk-stage-io-order":
		d.options.HLSL.SortLocations = value == "alpha"
		valid = value == "alpha" || value == "decl"
	case "-fspv-extension":
		d.extensions = append(d.extensions, value)
		valid = value == "KHR" || strings.HasPrefix(value, "SPV_")
	case "-fspv-target-env":
		d.options.Target = spindle.Target(strings.Replace(value, "spirv", "spv", 1))
		valid = strings.HasPrefix(value, "vulkan") && slices.Contains(spindle.Targets(), d.options.Target)
	default:
		return unsupported(flag)
	}
	if !valid {
		return badValue(flag, value)
	}
	return nil
}

// addDebugInformation obeys a value of -fspv-debug, and reports whether it is one.
func (d *dxc) addDebugInformation(what string) bool {
	switch what {
	case "file", "tool":
	case "source", "line":
		d.keepsSource = true
	case "vulkan":
		d.options.DebugInfo = true
	case "vulkan-with-source":
		d.options.DebugInfo = true
		d.keepsSource = true
	default:
		return false
	}
	d.options.Debug = true
	d.options.OmitSource = !d.keepsSource
	return true
}

// setProfile takes one such as ps_6_0, and reports whether it has that form.
func (d *dxc) setProfile(profile string) bool {
	stages := map[string]spindle.Stage{
		"vs": spindle.Vertex, "hs": spindle.TessControl, "ds": spindle.TessEval, "gs": spindle.Geometry,
		"ps": spindle.Fragment, "cs": spindle.Compute, "as": spindle.Task, "ms": spindle.Mesh, "lib": "",
	}
	kind, model, _ := strings.Cut(profile, "_")
	switch model {
	case "4_0", "4_1", "5_0", "5_1":
		d.warnings = append(d.warnings, fmt.Sprintf("the profile %s is taken as %s_6_0", profile, kind))
		model = "6_0"
	}
	d.options.Stage, d.hasProfile = stages[kind]
	d.options.HLSL.ShaderModel = strings.Replace(model, "_", ".", 1)
	if profile == "lib_6_x" {
		d.options.HLSL.ShaderModel = ""
	}
	return d.hasProfile && strings.HasPrefix(model, "6_")
}

func (d *dxc) setLayout(flag string) error {
	layout := spindle.BufferLayout(strings.TrimSuffix(strings.TrimPrefix(flag, "-fvk-use-"), "-layout"))
	if earlier := d.options.HLSL.Layout; earlier != "" && earlier != layout {
		return fmt.Errorf("-fvk-use-%s-layout and %s cannot be used together", earlier, flag)
	}
	d.options.HLSL.Layout = layout
	return nil
}

// parsePoint reads what follows a flag such as -fvk-bind-globals: a binding, and then a set.
func (d *dxc) parsePoint(flag string, to **spindle.BindingPoint) error {
	binding, hasBinding := d.nextNumber()
	set, hasSet := d.nextNumber()
	if !hasBinding || !hasSet {
		return fmt.Errorf("the flag %s needs the number of a binding, and then that of a set", flag)
	}
	*to = &spindle.BindingPoint{Set: set, Binding: binding}
	return nil
}

// parseShift reads what follows a flag such as -fvk-t-shift: a number, and then a space or "all".
func (d *dxc) parseShift(flag string) error {
	by, hasNumber := d.nextNumber()
	shift := spindle.BindingShift{Class: spindle.RegisterClass(flag[len("-fvk-"):][:1]), By: by}
	space, hasSpace := d.nextNumber()
	if hasSpace {
		shift.Sets = []int{space}
	} else {
		hasSpace = len(d.args) > 0 && strings.EqualFold(d.next(), "all")
	}
	if !hasNumber || !hasSpace {
		return fmt.Errorf("the flag %s needs a number, and then a space's number or 'all'", flag)
	}
	d.options.Bindings.Shifts = append(d.options.Bindings.Shifts, shift)
	return nil
}
