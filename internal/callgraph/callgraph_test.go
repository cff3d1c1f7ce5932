package callgraph

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

// In these graphs the first nodes are the leaves, and every edge leads to a lower number.
func TestLeavesAreThoseOfAPlainSearch(t *testing.T) {
	const leafCount, nodeCount = 3 * maxCopied, 600
	random := rand.New(rand.NewPCG(1, 2))
	for _, degree := range []int{1, 3, 20} {
		edges := make([][]int, nodeCount)
		want := make([]map[int]bool, nodeCount)
		var roots []int
		for node := range nodeCount {
			want[node] = map[int]bool{}
			if node < leafCount {
				want[node][node] = true
				continue
			}
			roots = append(roots, node)
			for range degree {
				to := random.IntN(node)
				edges[node] = append(edges[node], to)
				maps.Copy(want[node], want[to])
			}
		}
		slices.Reverse(roots)
		for i, got := range Leaves(roots, func(node int) ([]int, bool) { return edges[node], node < leafCount }) {
			slices.Sort(got)
			if wanted := slices.Sorted(maps.Keys(want[roots[i]])); !slices.Equal(got, wanted) {
				t.Fatalf("node %d leads to %v, want %v", roots[i], got, wanted)
			}
		}
	}
}
