package cfg

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func build(g *Graph[int32], successors [][]int32) {
	g.Reset()
	for _, list := range successors {
		g.AddBlock()
		for _, to := range list {
			g.AddSuccessor(to)
		}
	}
	g.Sort(0)
	g.FindDominators()
}

func TestLoopWithBranch(t *testing.T) {
	var g Graph[int32]
	build(&g, [][]int32{{1}, {2, 3}, {4, 4}, {4}, {1, 5}, {}, {4}}) // Nothing reaches block 6.
	got := fmt.Sprint(g.Order, g.Predecessors(4), g.Forward(1), g.Backward(1), g.Rank(6), g.ImmediateDominator(4))
	if want := "[0 1 3 2 4 5] [3 2] [0] [4] 0 1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	g.FindDominators(Edge[int32]{From: 1, To: 5}, Edge[int32]{From: 0, To: 2})
	if g.ImmediateDominator(4) != 0 || g.ImmediateDominator(5) != 0 {
		t.Error("the extra edges do not count")
	}
}

func TestCycleWithTwoEntries(t *testing.T) {
	var g Graph[int32]
	build(&g, [][]int32{{1, 2}, {2}, {1}})
	if g.IsReducible() {
		t.Error("the graph is said to be reducible")
	}
}

// reaches reports whether there is a path from one block to another that avoids the blocks that are closed.
func reaches(successors [][]int32, from, to int32, closed map[int32]bool) bool {
	if closed[from] {
		return false
	}
	closed[from] = true
	return from == to || slices.ContainsFunc(successors[from], func(next int32) bool {
		return reaches(successors, next, to, closed)
	})
}

// TestRandomDominators holds the tree to the definition: a dominates b if b cannot be reached without a.
func TestRandomDominators(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var g Graph[int32]
	checked := 0
	for range 200 {
		n := 1 + random.Int32N(30)
		successors := make([][]int32, n)
		for b := range n {
			for range 1 + random.IntN(2) {
				to := min(b+1+random.Int32N(3), n-1)
				if random.IntN(10) == 0 {
					to = random.Int32N(b + 1)
				}
				successors[b] = append(successors[b], to)
			}
		}
		build(&g, successors)
		if !g.IsReducible() {
			continue
		}
		checked++
		for _, a := range g.Order {
			for _, b := range g.Order {
				if want := !reaches(successors, 0, b, map[int32]bool{a: true}); g.Dominates(a, b) != want {
					t.Fatalf("in %v, whether %d dominates %d is not %v", successors, a, b, want)
				}
			}
		}
	}
	if checked < 50 {
		t.Errorf("only %d graphs were reducible", checked)
	}
}
