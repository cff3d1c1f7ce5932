// Package callgraph finds the variables that each of many entry points uses, directly or through its calls.
//
// A search from each entry point takes time in proportion to entry points times functions, if they share their
// callees. So the graph is first given shortcuts, from the callees up: a function takes over the successors of each
// callee that has few, in place of that callee. In
//
//	main1, main2, ... -> f3 -> f2 -> f1 -> x
//
// f2 comes to lead straight to x, then f3, and then each main, and no search passes through the chain. A list that is
// copied is short, so adding the shortcuts takes time in proportion to the graph.
package callgraph

// Few is the most entry points for which a plain search from each is faster than Leaves.
const Few = 16

// maxCopied is the longest list of successors that a caller takes over.
const maxCopied = 64

// A Graph gives the successors of a node, or says that it is a leaf: a variable, where any other node is a function.
// The list may have repeats, and it must not change later. The graph has no cycles.
type Graph[Node comparable] func(Node) (successors []Node, isLeaf bool)

// A vertex is what has been learnt about a node.
type vertex[Node comparable] struct {
	node       Node
	isLeaf     bool
	unvisited  []Node          // its successors that are still to be given their shortcuts
	successors []*vertex[Node] // with the shortcuts
	seenIn     int             // the latest list that it was put in
}

type searcher[Node comparable] struct {
	graph    Graph[Node]
	vertices map[Node]*vertex[Node]
	lists    int // how many have been started
}

// Leaves returns, for each root, the leaves that it leads to, each of them once.
func Leaves[Node comparable](roots []Node, graph Graph[Node]) [][]Node {
	s := searcher[Node]{graph: graph, vertices: map[Node]*vertex[Node]{}}
	leaves := make([][]Node, len(roots))
	var found []*vertex[Node]
	for i, root := range roots {
		s.addShortcuts(root)
		s.lists++
		found = s.appendNew(found[:0], s.vertices[root])
		for next := 0; next < len(found); next++ {
			v := found[next]
			if v.isLeaf {
				leaves[i] = append(leaves[i], v.node)
			}
			found = s.appendNew(found, v.successors...)
		}
	}
	return leaves
}

// appendNew appends those of some vertices that the latest list does not have yet.
func (s *searcher[Node]) appendNew(list []*vertex[Node], vertices ...*vertex[Node]) []*vertex[Node] {
	for _, v := range vertices {
		if v.seenIn != s.lists {
			v.seenIn = s.lists
			list = append(list, v)
		}
	}
	return list
}

// addShortcuts finishes every new node that root leads to, each after its successors. It keeps a stack of its own,
// since a chain of calls can be long.
func (s *searcher[Node]) addShortcuts(root Node) {
	var path []*vertex[Node]
	enter := func(node Node) {
		if s.vertices[node] == nil {
			successors, isLeaf := s.graph(node)
			s.vertices[node] = &vertex[Node]{node: node, isLeaf: isLeaf, unvisited: successors}
			path = append(path, s.vertices[node])
		}
	}
	var all [][]Node // the successors of each vertex on the path
	enter(root)
	for len(path) > 0 {
		top := len(path) - 1
		v := path[top]
		if len(all) == top {
			all = append(all, v.unvisited)
		}
		if len(v.unvisited) > 0 {
			next := v.unvisited[0]
			v.unvisited = v.unvisited[1:]
			enter(next)
			continue
		}
		s.finish(v, all[top])
		path = path[:top]
		all = all[:top]
	}
}

// finish gives v its list of successors, which are all finished.
func (s *searcher[Node]) finish(v *vertex[Node], successors []Node) {
	s.lists++
	for _, node := range successors {
		next := s.vertices[node]
		if next.isLeaf || len(next.successors) > maxCopied {
			v.successors = s.appendNew(v.successors, next)
		} else {
			v.successors = s.appendNew(v.successors, next.successors...)
		}
	}
}
