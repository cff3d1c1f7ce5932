package spindle

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Profile says what a device has, in SPIR-V's names, such as "Float64" and "SPV_KHR_ray_query". What a shader needs
// and the device lacks is done in another way if a faithful one exists, and is otherwise an [Unsupported] error. The
// zero Profile has everything.
type Profile struct {
	// Capabilities, if not nil, are the only ones that the device has, besides Shader and those that they imply.
	Capabilities []string `json:"capabilities,omitzero"`
	// Extensions, if not nil, are the only ones that the device has.
	Extensions []string `json:"extensions,omitzero"`
	// Disabled are capabilities and extensions that the device lacks, whatever the other lists say.
	Disabled []string `json:"disabled,omitzero"`
}

const extensionPrefix = "SPV_"

// resolve checks the profile's names. It returns nil for a device that has everything.
func (p *Profile) resolve(shader string) (*spirv.Device, error) {
	if p.Capabilities == nil && p.Extensions == nil && len(p.Disabled) == 0 {
		return nil, nil
	}
	d := &spirv.Device{Extensions: p.Extensions}
	var err error
	capability := func(name string) spirv.Capability {
		if e := spirv.KindCapability.EnumerantNamed(name); e != nil {
			return spirv.Capability(e.Value)
		}
		if err == nil {
			err = failure(InvalidOptions, shader,
				"%s is not the name of a SPIR-V capability, as 'Float64' is", source.Quote(name))
		}
		return 0
	}
	if p.Capabilities != nil {
		d.Capabilities = make([]spirv.Capability, 0, len(p.Capabilities))
	}
	for _, name := range p.Capabilities {
		d.Capabilities = append(d.Capabilities, capability(name))
	}
	for _, name := range p.Extensions {
		if !strings.HasPrefix(name, extensionPrefix) {
			return nil, failure(InvalidOptions, shader,
				"%s is not the name of a SPIR-V extension, which starts with %s", source.Quote(name), extensionPrefix)
		}
	}
	for _, name := range p.Disabled {
		if strings.HasPrefix(name, extensionPrefix) {
			d.DisabledExtensions = append(d.DisabledExtensions, name)
		} else {
			d.DisabledCapabilities = append(d.DisabledCapabilities, capability(name))
		}
	}
	if err == nil && !d.HasCapability(spirv.CapabilityShader) {
		err = failure(InvalidOptions, shader, "the capability Shader cannot be disabled, since every module needs it")
	}
	return d, err
}
