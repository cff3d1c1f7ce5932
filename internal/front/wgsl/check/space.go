package check

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
)

// spaceAndAccess reads an address space and the access mode, if any, that follows it. On an error the space is NoSpace.
func (c *Checker) spaceAndAccess(n syntax.NodeID, rest []syntax.NodeID) (types.Space, types.Access) {
	space := types.Space(c.enumerant(n, "address space", spaceNames()) + 1)
	if space == types.NoSpace || len(rest) == 0 {
		return space, space.DefaultAccess()
	}
	switch access := types.Access(c.enumerant(rest[0], "access mode", types.AccessNames[1:]) + 1); {
	case access == 0:
	case space != types.Storage:
		c.errorf(rest[0], "only the storage address space takes an access mode")
	case access == types.Write:
		c.errorf(rest[0], "a storage buffer's access mode is 'read' or 'read_write', never 'write' alone")
	default:
		return space, access
	}
	return types.NoSpace, 0
}

// storable checks that a variable in an address space, or a pointer into it, can have that store type.
// A buffer view can make a pointer to more than a variable can hold.
func (c *Checker) storable(at source.Span, t types.Type, space types.Space, access types.Access, pointer bool) bool {
	info := c.Types.Info(t)
	refuse := func(format string, args ...any) *source.Diagnostic { return c.log.Errorf(at, format, args...) }
	shared := space == types.Uniform || space == types.Storage || space == types.Immediate
	viewable := space == types.Uniform || space == types.Storage || space == types.Workgroup
	allowsAtomics := space == types.Workgroup || space == types.Storage && access == types.ReadWrite
	couldBeView := pointer && viewable && info.Is(types.HostShareable)
	allowsRuntimeSize := space == types.Storage || couldBeView && !info.Is(types.HoldsAtomic)
	switch {
	case t == types.Invalid:
	case info.Kind == types.BindingArray:
		return c.bindingArrayStorable(at, t, space, access, pointer)
	case info.Kind == types.RayQuery && space != types.Function:
		refuse("a ray query can only be in the function address space")
	case info.Kind == types.Handle && pointer:
		refuse("there are no pointers to textures or samplers").Hintf("pass the %s itself", c.spell(t))
	case info.Kind == types.Handle:
		refuse("a texture or sampler cannot be in the %v address space", space).
			Hintf("declare it at module scope with plain 'var', a @group and a @binding")
	case info.Kind == types.Pointer:
		refuse("a pointer cannot be stored in memory").Hintf("give it a name with 'let'")
	case info.Kind == types.Buffer && !viewable:
		refuse("a buffer can only be in the storage, uniform or workgroup address space")
	case info.Is(types.HoldsSubgroupMatrix) && space != types.Function && space != types.Private:
		refuse("a subgroup matrix cannot be in the %v address space", space)
	case shared && !info.Is(types.HostShareable):
		d := refuse("%s cannot be in the %v address space, because bool has no layout that the host can share",
			c.spell(t), space)
		c.noteCulprit(d, t, func(i *types.Info) bool { return !i.Is(types.HostShareable) }).
			Hintf("use a u32 that is 0 or 1")
	case info.Is(types.HoldsAtomic) && !allowsAtomics:
		d := refuse("an atomic can only be in var<workgroup> or var<storage, read_write>")
		c.noteCulprit(d, t, func(i *types.Info) bool { return i.Is(types.HoldsAtomic) })
	case info.Is(types.OverrideSized) && space != types.Workgroup:
		refuse("only in the workgroup address space can an override give a size")
	case info.Is(types.RuntimeSized) && !allowsRuntimeSize:
		d := refuse("%s has no fixed size, so it can only be in the storage address space", c.spell(t))
		c.noteCulprit(d, t, func(i *types.Info) bool { return i.Is(types.RuntimeSized) }).
			Hintf("give the array a length, as in array<f32, 16>")
	case info.Is(types.HoldsU64) && info.Is(types.NotStd140) && space == types.Uniform:
		c.log.Addf(source.Unsupported, at, "a uniform buffer that holds u64 needs a layout that std140 has")
	case info.Is(types.HoldsArray) && space == types.Immediate:
		d := refuse("immediate data cannot hold an array")
		c.noteCulprit(d, t, func(i *types.Info) bool { return i.Is(types.HoldsArray) })
	default:
		return true
	}
	return false
}

// noteCulprit adds a note at the innermost member of t whose type is at fault.
func (c *Checker) noteCulprit(d *source.Diagnostic, t types.Type, atFault func(*types.Info) bool) *source.Diagnostic {
	var culprit syntax.DeclID
	for descended := true; descended; {
		for c.Types.Kind(t) == types.Array {
			t = c.Types.Part(t, 0)
		}
		descended = false
		if s := c.StructDecl(t); s != nil {
			for _, member := range s.Children() {
				if atFault(c.Types.Info(c.Objects[member].Type)) {
					culprit = member
					t = c.Objects[member].Type
					descended = true
					break
				}
			}
		}
	}
	if culprit != 0 {
		d.Notef(c.Decls[culprit].Span, "the member %s is %s", c.quoted(culprit), c.spell(c.Objects[culprit].Type))
	}
	return d
}
