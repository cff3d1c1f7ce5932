package testenv

import "testing"

// Rounds returns how many rounds a random test runs: all of them, or with -short a tenth.
func Rounds[N int | uint64](all N) N {
	if testing.Short() {
		return (all + 9) / 10
	}
	return all
}

// Slow skips a test under -short.
func Slow(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("the test is too slow for -short")
	}
}
