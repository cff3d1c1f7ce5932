package luv_test

import (
	"testing"

	"github.com/spindle-gpu/spindle/internal/front/luv"
	"github.com/spindle-gpu/spindle/internal/test/sametest"
)

func TestSameOutcomes(t *testing.T) {
	sametest.Check(t, sametest.Named("a.luv", luv.AllShaders(t)...))
}
