package check

import (
	"github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
)

// Alias analysis follows the specification's section 11.4.1. A function must not get two ways to the same variable if
// it writes through either, as in
//
//	fn f(a: ptr<function, i32>, b: ptr<function, i32>) { *a = *b; }
//	f(&x, &x);
//
// Each reference knows the variable or parameter that it comes from, its root identifier. So it is enough to note how
// each function accesses each root, and to compare the roots of the arguments at each call. A function notes only what
// it accesses itself. What it accesses through its callees is worked out when a pointer to a global makes that matter.

// A globalAccess is a function's reading or writing of a module-scope variable.
type globalAccess struct {
	variable syntax.DeclID
	access   types.Access
}

// access notes that the function in hand reads or writes through a root identifier.
func (c *Checker) access(root syntax.DeclID, access types.Access) {
	o := &c.Objects[root]
	if c.Decls[root].Global {
		if o.accessor != c.global {
			o.accessor = c.global
			o.accessed = 0
		}
		if access&^o.accessed != 0 {
			c.accesses = append(c.accesses, globalAccess{variable: root, access: access})
		}
	}
	o.accessed |= access
}

// written notes that the node n may write through a root identifier.
func (c *Checker) written(root syntax.DeclID, n syntax.NodeID) {
	if c.Objects[root].Space == types.Function {
		c.writes = append(c.writes, Write{End: c.span(n).End, Root: root})
	}
}

// touches returns how a function, with its callees, accesses a module-scope variable.
func (c *Checker) touches(fn, variable syntax.DeclID) types.Access {
	key := [2]syntax.DeclID{fn, variable}
	access, ok := c.touched[key]
	if ok {
		return access
	}
	for _, d := range c.Reach(fn) {
		r := c.functions[c.Objects[d].function].accesses
		for _, a := range c.accesses[r[0]:r[1]] {
			if a.variable == variable {
				access |= a.access
			}
		}
	}
	if c.touched == nil {
		c.touched = map[[2]syntax.DeclID]types.Access{}
	}
	c.touched[key] = access
	return access
}

// conflict reports whether two accesses to the same memory are both made, and one of them writes.
func conflict(a, b types.Access) bool { return a != 0 && b != 0 && (a|b)&types.Write != 0 }

// pointerArguments checks that a call gives its function no two ways to the same memory, one of which writes.
func (c *Checker) pointerArguments(call syntax.NodeID, fn syntax.DeclID) {
	args := c.Arguments(call)
	first := c.Decls[fn].First
	through := func(i int) types.Access {
		if c.Types.Kind(c.Exprs[args[i]].Type) != types.Pointer {
			return 0
		}
		return c.Objects[first+syntax.DeclID(i)].accessed
	}
	for i, arg := range args {
		root := c.Exprs[arg].Root
		access := through(i)
		if c.Types.Kind(c.Exprs[arg].Type) == types.Pointer {
			c.written(root, call)
		}
		if root == 0 || access == 0 {
			continue
		}
		c.access(root, access)
		for j, other := range args[:i] {
			if c.Exprs[other].Root == root && conflict(access, through(j)) {
				c.errorf(arg, "two arguments point into %s, and %s writes through one of them",
					c.quoted(root), c.quoted(fn)).
					Notef(c.span(other), "this is the other")
				return
			}
		}
		if c.Decls[root].Global && conflict(access, c.touches(fn, root)) {
			d := c.errorf(arg, "%s uses %s both through this pointer and by its name, and writes to it",
				c.quoted(fn), c.quoted(root))
			c.declaredAt(d, fn)
			return
		}
	}
}
