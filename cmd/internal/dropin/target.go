package dropin

import (
	"encoding/binary"
	"fmt"

	"github.com/spindle-gpu/spindle"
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

// resolveTarget makes the target the one that has the version of SPIR-V that is asked for, since that is all that
// Vulkan's targets differ in.
func (t *tool) resolveTarget() error {
	var target spindle.Target
	switch t.spirv {
	case "":
		return nil
	case "1.0", "1.1", "1.2":
		target = spindle.Vulkan10
	case "1.3":
		target = spindle.Vulkan11
	case "1.4":
		target = spindle.Vulkan11SPIRV14
	case "1.5":
		target = spindle.Vulkan12
	case "1.6":
		target = spindle.Vulkan13
	}
	isOpenGL := t.options.Target == spindle.OpenGL45
	switch {
	case isOpenGL && (target == spindle.Vulkan10 || target == spindle.Vulkan11):
	case isOpenGL || target == "":
		return fmt.Errorf("version %q of SPIR-V is not supported for %s", t.spirv, t.options.Target)
	default:
		t.options.Target = target
	}
	return nil
}

// hasSPIRV16 reports whether the target is one for which the originals make discard a demotion.
func (t *tool) hasSPIRV16() bool {
	return t.options.Target == spindle.Vulkan13 || t.options.Target == spindle.Vulkan14
}

// binaryOf returns a module as a file holds it, with the version of SPIR-V that is asked for. Only the header can need
// a change: versions 1.1 to 1.3 add to 1.0 and take nothing away, so a module for 1.0 is one for them too.
func (t *tool) binaryOf(module *spindle.Module) []byte {
	const minorVersion = 5 // the offset of its byte
	data := module.Bytes()
	if t.spirv != "" {
		data[minorVersion] = t.spirv[len("1.")] - '0'
	}
	return data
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
