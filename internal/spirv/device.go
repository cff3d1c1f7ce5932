package spirv

import "slices"

// A Device says which capabilities and extensions a module may declare. A nil Device has them all.
type Device struct {
	// If a list is not nil, the device has nothing that it leaves out, save the capabilities that the listed ones
	// imply.
	Capabilities []Capability
	Extensions   []string
	// It lacks these in any case.
	DisabledCapabilities []Capability
	DisabledExtensions   []string
}

// implies reports whether declaring c declares other.
func implies(c, other Capability) bool {
	if c == other {
		return true
	}
	parents := KindCapability.Enumerant(uint32(c)).Capabilities
	return slices.ContainsFunc(parents, func(parent Capability) bool { return implies(parent, other) })
}

// HasCapability reports whether the device has c, and all that c implies.
func (d *Device) HasCapability(c Capability) bool {
	if d == nil {
		return true
	}
	if slices.ContainsFunc(d.DisabledCapabilities, func(disabled Capability) bool { return implies(c, disabled) }) {
		return false
	}
	if d.Capabilities == nil || implies(CapabilityShader, c) {
		return true
	}
	return slices.ContainsFunc(d.Capabilities, func(listed Capability) bool { return implies(listed, c) })
}

// HasExtension reports whether the device has an extension.
func (d *Device) HasExtension(name string) bool {
	if d == nil {
		return true
	}
	isListed := d.Extensions == nil || slices.Contains(d.Extensions, name)
	return isListed && !slices.Contains(d.DisabledExtensions, name)
}

// Promises reports whether the device is known to have c: it allows c, and one of its lists says so. A device that
// lists nothing allows everything and promises nothing.
func (d *Device) Promises(c Capability, version Version) bool {
	if d == nil || !d.Allows(c, version) {
		return false
	}
	isListed := func(extension string) bool { return slices.Contains(d.Extensions, extension) }
	return d.Capabilities != nil || slices.ContainsFunc(KindCapability.Enumerant(uint32(c)).Extensions, isListed)
}

// Allows reports whether a module of that version can declare c, which may take an extension.
func (d *Device) Allows(c Capability, version Version) bool {
	if d == nil {
		return true
	}
	info := KindCapability.Enumerant(uint32(c))
	return d.HasCapability(c) && (info.Version <= version || slices.ContainsFunc(info.Extensions, d.HasExtension))
}
