package spirv

// A Target is an environment that consumes modules.
type Target struct {
	Name    string // as spirv-val spells it
	Version Version
	OpenGL  bool
}

// Targets lists the environments, oldest first.
var Targets = [...]Target{
	{Name: "vulkan1.0", Version: V10},
	{Name: "vulkan1.1", Version: V13},
	{Name: "vulkan1.1spv1.4", Version: V14},
	{Name: "vulkan1.2", Version: V15},
	{Name: "vulkan1.3", Version: V16},
	{Name: "vulkan1.4", Version: V16},
	{Name: "opengl4.5", Version: V10, OpenGL: true},
}

// TargetNamed returns the environment of that name.
func TargetNamed(name string) (Target, bool) {
	for _, t := range Targets {
		if t.Name == name {
			return t, true
		}
	}
	return Target{}, false
}

// HasLocalSizeID reports whether each entry point can take its workgroup size from specialization
// constants. Before Vulkan 1.3 only the module as a whole can.
func (t Target) HasLocalSizeID() bool { return t.Version >= V16 }
