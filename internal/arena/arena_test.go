package arena

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestWhatIsGivenOutIsZeroAndApart(t *testing.T) {
	var a Arena[int]
	random := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		a.Reset()
		var got, want [8][]int
		for n := range 2000 {
			switch i := random.IntN(len(got)); random.IntN(50) {
			case 0:
				size := random.IntN(2 * maxChunk)
				got[i] = a.Make(size)
				want[i] = make([]int, size)
			case 1:
				if *a.New(n) != n {
					t.Fatal("New does not copy")
				}
			default:
				got[i] = a.Append(got[i], n)
				want[i] = append(want[i], n)
			}
		}
		if !slices.EqualFunc(got[:], want[:], slices.Equal) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}
