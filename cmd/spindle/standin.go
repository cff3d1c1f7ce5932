package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
)

// A standIn is what the commands that take another tool's command line share. Their flags follow no convention that
// a flag package has, and their order matters, so they are read by hand.
type standIn struct {
	cmd     *cobra.Command
	args    []string // those not read yet
	options spindle.Options
	spirv   string // the version of SPIR-V, if one is asked for
	output  string
	printer
}

// standInCommand completes a command whose every failure that has no status yet has status 1.
func standInCommand(cmd *cobra.Command, run func(standIn) error) *cobra.Command {
	cmd.DisableFlagParsing = true
	cmd.DisableFlagsInUseLine = true
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s := standIn{cmd: cmd, args: args, printer: printer{format: "text", color: "auto"}}
		s.options = spindle.Options{Language: spindle.GLSL, Target: spindle.Vulkan10, FS: disk{}, Macros: map[string]string{}}
		err := run(s)
		if _, printed := errors.AsType[status](err); printed || err == nil {
			return err
		}
		if _, printed := errors.AsType[status](s.report(cmd, err)); !printed {
			cmd.PrintErrf("%s: error: %v\n", cmd.Name(), err)
		}
		return status(1)
	}
	return cmd
}

func (s *standIn) next() string {
	arg := s.args[0]
	s.args = s.args[1:]
	return arg
}

// value returns a flag's value: what is joined to it, or else the next argument.
func (s *standIn) value(flag, joined string) (string, error) {
	if joined == "" && len(s.args) > 0 {
		joined = s.next()
	}
	if joined == "" {
		return "", fmt.Errorf("the flag %s needs a value", flag)
	}
	return joined, nil
}

// includeDir reads the value of -I.
func (s *standIn) includeDir(joined string) error {
	dir, err := s.value("-I", joined)
	s.options.IncludeDirs = append(s.options.IncludeDirs, filepath.ToSlash(dir))
	return err
}

// inform answers --help or --version.
func (s *standIn) inform(text string) error {
	s.cmd.Println(text)
	return status(0)
}

func unsupported(flag string) error { return fmt.Errorf("the flag %s is not supported", flag) }

func badValue(flag, value string) error { return fmt.Errorf("the flag %s cannot be %q", flag, value) }

// environment sets the target from the value of --target-env.
func (s *standIn) environment(name string) error {
	switch target := spindle.Target(name); target {
	case "vulkan":
		s.options.Target = spindle.Vulkan10
	case "opengl":
		s.options.Target = spindle.OpenGL45
	case spindle.Vulkan10, spindle.Vulkan11, spindle.Vulkan12, spindle.Vulkan13, spindle.Vulkan14, spindle.OpenGL45:
		s.options.Target = target
	default:
		return badValue("--target-env", name)
	}
	return nil
}

// settleTarget makes the target the one that has the version of SPIR-V that is asked for, since that is all that
// Vulkan's targets differ in.
func (s *standIn) settleTarget() error {
	target, ok := map[string]spindle.Target{
		"1.0": spindle.Vulkan10, "1.3": spindle.Vulkan11, "1.4": spindle.Vulkan11SPIRV14, "1.5": spindle.Vulkan12, "1.6": spindle.Vulkan13,
	}[s.spirv]
	switch openGL := s.options.Target == spindle.OpenGL45; {
	case s.spirv == "" || openGL && s.spirv == "1.0":
	case !ok || openGL:
		return fmt.Errorf("version %q of SPIR-V is not supported for %s", s.spirv, s.options.Target)
	default:
		s.options.Target = target
	}
	return nil
}

// glslVersion turns "310es" into "310 es".
func glslVersion(word string) string {
	profile := strings.TrimLeft(word, "0123456789")
	return strings.TrimSpace(strings.TrimSuffix(word, profile) + " " + profile)
}

// hexWords lists a module's words for C, so many to a line.
func hexWords(words []uint32, perLine int, indent string) []byte {
	var text []byte
	for i, w := range words {
		if i > 0 {
			text = append(text, ',')
			if i%perLine == 0 {
				text = append(append(text, '\n'), indent...)
			}
		}
		text = fmt.Appendf(text, "0x%08x", w)
	}
	return text
}

// refuseInput fails for a file whose name says that it is not GLSL.
func refuseInput(file string) error {
	switch extension := strings.ToLower(filepath.Ext(file)); extension {
	case ".hlsl", ".spvasm", ".conf":
		return fmt.Errorf("%s: %s files are not supported", file, extension)
	}
	return nil
}
