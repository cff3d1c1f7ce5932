package vulkan

// HideMemory makes the device's own memory seem to be out of the host's reach, as that of a discrete GPU is.
func (d *Device) HideMemory() {
	for i := range d.memory.types {
		d.memory.types[i].properties &^= memoryCached
	}
}

// Lack makes the device seem to lack the features for atomic floats and for clocks.
func (d *Device) Lack() {
	for _, sType := range []uint32{typeAtomicFloatFeatures, typeAtomicFloat2Features, typeClockFeatures} {
		clear(d.support.structure(sType).words[:])
	}
}

// WaitForAbandoned returns when all cancelled commands have ended.
func (d *Device) WaitForAbandoned() { d.abandoned.Wait() }

// LoseDevice acts as if the driver had just said that the logical device is lost.
func (d *Device) LoseDevice() error {
	d.current.err = &failure{function: "vkWaitForFences", result: resultDeviceLost}
	return d.current.finish()
}
