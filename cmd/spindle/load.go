package main

import (
	"bytes"
	"encoding/binary"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle"
)

// load compiles a shader, or takes a SPIR-V module as it is.
func load(name string, src []byte, options spindle.Options) (*spindle.Module, error) {
	if !bytes.HasPrefix(src, []byte("\x03\x02\x23\x07")) || len(src)%4 != 0 {
		return spindle.Compile(name, src, options)
	}
	words := make([]uint32, len(src)/4)
	_, _ = binary.Decode(src, binary.LittleEndian, words) // The sizes agree.
	return spindle.FromWords(name, words)
}

// with loads one shader, and reports what is wrong with it or with using it.
func (f *shaderFlags) with(cmd *cobra.Command, files []string, use func(*spindle.Module) error) error {
	if len(files) != 1 {
		return fmt.Errorf("%s takes one shader, not %d", cmd.Name(), len(files))
	}
	return f.each(cmd, files, func(_ int, name string, src []byte) ([]spindle.Diagnostic, error) {
		module, err := load(name, src, f.optionsFor(files[0], src))
		if err != nil {
			return nil, err
		}
		return module.Warnings(), asFailure(name, use(module))
	})
}
