package dropin

import (
	"encoding/binary"
	"fmt"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/cmd/internal/shaderc"
)

// setEnvironment takes the value of --target-env.
func (t *tool) setEnvironment(name string) error {
	switch target := spindle.Target(name); target {
	case "vulkan":
		t.options.Target = spindle.Vulkan10
	case "opengl":
		t.options.Target = spindle.OpenGL45
	case spindle.Vulkan10, spindle.Vulkan11, spindle.Vulkan12, spindle.Vulkan13, spindle.Vulkan14, spindle.OpenGL45:
		t.options.Target = target
	default:
		return badValue("--target-env", name)
	}
	return nil
}

// resolveTarget makes the target the one that has the version of SPIR-V that is asked for.
func (t *tool) resolveTarget() (err error) {
	t.options.Target, err = shaderc.TargetWith(t.options.Target, t.spirv)
	return err
}

// hexWords lists a module's words for C, so many to a line.
func hexWords(module []byte, perLine int, indent string) []byte {
	var text []byte
	for i := range len(module) / 4 {
		if i > 0 {
			text = append(text, ',')
			if i%perLine == 0 {
				text = append(text, "\n"+indent...)
			}
		}
		text = fmt.Appendf(text, "0x%08x", binary.LittleEndian.Uint32(module[4*i:]))
	}
	return text
}
