package main

import (
	"slices"
	"testing"

	"github.com/spindle-gpu/spindle/internal/test/gputest"
)

func TestCountEvents(t *testing.T) {
	const length, periods = 97, 600
	for _, events := range []int{1, 128, 129, 128*128 + 5} { // These need one, two and three levels of totals.
		gaps := make([]uint32, events)
		want := make([]uint32, periods)
		var time uint32
		for i := range gaps {
			gaps[i] = uint32(i * i % 11)
			time += gaps[i]
			want[min(time/length, periods-1)]++
		}
		got, err := countEvents(t.Context(), gputest.Device(t), gaps, length, periods)
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%d events: got %v (%v), want %v", events, got, err, want)
		}
	}
}
