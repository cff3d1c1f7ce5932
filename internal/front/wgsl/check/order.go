package check

import "github.com/spindle-gpu/spindle/internal/front/wgsl/syntax"

// Module-scope declarations may be written in any order, so they are sorted first. This is a depth-first search over
// the uses that the parser has recorded: a declaration is put in the order once all that it uses is. For
//
//	fn main() { f(); }   fn f() { _ = k; }   const k = 1;
//
// that gives k, f, main. A use of a declaration that is still on the search's path closes a cycle. The path is a slice
// and not the call stack, since a chain of declarations can be long.

type orderState uint8

const (
	unvisited orderState = iota
	onPath
	cyclic // on the path, and the start of a cycle that has been reported
	ordered
)

// An orderStep is a declaration on the path of the search, and how many of its uses have been followed.
type orderStep struct {
	decl syntax.DeclID
	next int
}

// order sorts the module-scope declarations so that each comes after those that it uses, and reports cycles.
// A use that closes a cycle is checked before its declaration, and so finds the type Invalid.
func (c *Checker) order() {
	path := c.path[:0]
	enter := func(d syntax.DeclID) {
		if c.Objects[d].state == unvisited {
			c.Objects[d].state = onPath
			path = append(path, orderStep{decl: d})
		}
	}
	for _, g := range c.Globals {
		enter(g)
		for len(path) > 0 {
			step := &path[len(path)-1]
			uses := c.Uses(step.decl)
			if step.next == len(uses) {
				c.Objects[step.decl].state = ordered
				c.Order = append(c.Order, step.decl)
				path = path[:len(path)-1]
				continue
			}
			used := c.Nodes[uses[step.next]].Decl
			step.next++
			if c.Objects[used].state == onPath {
				c.Objects[used].state = cyclic
				c.cycle(path, used)
			}
			enter(used)
		}
	}
	c.path = path
}

// cycle reports the cycle at the end of a path, which leads back to start.
func (c *Checker) cycle(path []orderStep, start syntax.DeclID) {
	if c.log.Full() {
		return
	}
	i := len(path) - 1
	for path[i].decl != start {
		i--
	}
	format := "%s depends on itself"
	verb := "uses"
	switch c.Decls[start].Kind {
	case syntax.Func:
		format = "%s calls itself, and WGSL does not allow recursion"
		verb = "calls"
	case syntax.Struct:
		format = "%s contains itself"
	}
	d := c.log.Errorf(c.Decls[start].Span, format, c.quoted(start))
	for _, step := range path[i:min(len(path), i+maxChainNotes)] {
		use := c.Uses(step.decl)[step.next-1]
		d.Notef(c.span(use), "%s %s %s here", c.quoted(step.decl), verb, c.quoted(c.Nodes[use].Decl))
	}
}

// maxChainNotes is the most steps of a chain of declarations that an error shows.
const maxChainNotes = 8
