package spv

// Assembly text is made into words first, and is then read as any module is. A message points into the text.

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// IsAssemblyName reports whether a file's name says that it holds assembly text.
func IsAssemblyName(name string) bool { return strings.EqualFold(path.Ext(name), ".spvasm") }

// IsAssembly reports whether a file that is known to be SPIR-V is text.
func IsAssembly(name string, data []byte) bool {
	return !HasMagic(data) && (IsAssemblyName(name) || bytes.Contains(data, []byte("OpMemoryModel")))
}

// assemble returns the module that the job's text spells. It has the version that the text states, or the target's.
func (f *Frontend) assemble() []byte {
	text := f.job.File.Text
	assembly, err := spirv.Assemble(text, cmp.Or(spirv.StatedVersion(text), f.job.Target.Version))
	if err != nil {
		source.Abortf(source.Error, source.Span{Start: source.At(err.Start), End: source.At(err.End)}, "%v", err)
	}
	f.assembly = assembly
	return spirv.Bytes(assembly.Words)
}

// position returns that of the instruction at a place: its byte in a binary module, or where it starts in the text.
func (f *Frontend) position(at int32) source.Pos {
	if f.assembly.Words == nil {
		return source.At(4 * int(at))
	}
	if i, ok := slices.BinarySearch(f.assembly.Starts, at); ok {
		return source.At(int(f.assembly.Offsets[i]))
	}
	return 0
}

// placeOf is the inverse of position.
func (f *Frontend) placeOf(pos source.Pos) int32 {
	if f.assembly.Words == nil {
		return int32(pos.Offset() / 4)
	}
	i, _ := slices.BinarySearch(f.assembly.Offsets, int32(pos.Offset()))
	return f.assembly.Starts[i]
}
