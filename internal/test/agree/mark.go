package main

// The runner must tell Spindle's modules from the references, after the judge has rewritten both and dropped their
// names. So Spindle's get a mark that means nothing: they declare the capability Shader three more times.

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

const marks = 3

// compileAndMark runs a command that compiles a shader, and marks the module that it writes.
func compileAndMark(args []string) error {
	command := exec.Command(args[0], args[1:]...)
	command.Stderr = os.Stderr
	if err := command.Run(); err != nil {
		return err
	}
	output := args[slices.Index(args, "-o")+1]
	module, err := os.ReadFile(output)
	if err != nil {
		return err
	}
	const headerSize = 20
	mark := spirv.Bytes([]uint32{2<<16 | uint32(spirv.OpCapability), uint32(spirv.CapabilityShader)})
	return os.WriteFile(output, slices.Insert(module, headerSize, slices.Repeat(mark, marks)...), 0o666)
}

func isMarked(module *spirv.Module) bool {
	count := 0
	for _, inst := range module.Instructions {
		if inst.Op == spirv.OpCapability && spirv.Capability(inst.Words[0]) == spirv.CapabilityShader {
			count++
		}
	}
	return count > marks
}

// logProgram counts one that the CPU device is given.
func logProgram() error {
	path := filepath.Join(filepath.Dir(os.Args[0]), logName)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(".")
	return errors.Join(err, file.Close())
}
