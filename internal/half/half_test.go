package half

import (
	"math"
	"testing"
)

func TestKnownValues(t *testing.T) {
	for bits, f := range map[uint16]float64{0x3c00: 1, 0xc000: -2, 0x7bff: 65504, 0x0400: 0x1p-14, 0x0001: 0x1p-24,
		0xfc00: math.Inf(-1)} {
		if Value(bits) != f || Bits(f) != bits {
			t.Errorf("%#04x gives %v, and %v gives %#04x", bits, Value(bits), f, Bits(f))
		}
	}
	if Bits(65519.99) != 0x7bff || Bits(65520) != infinity || !math.IsNaN(Round(math.NaN())) {
		t.Error("the top of the range rounds wrongly")
	}
}

func TestRoundingBetweenAllNeighbours(t *testing.T) {
	for low := range uint16(0x7bff) {
		middle := (Value(low) + Value(low+1)) / 2
		if Bits(Value(low)) != low || Bits(math.Nextafter(middle, 0)) != low || Bits(middle) != low+low&1 ||
			Bits(-math.Nextafter(middle, Max)) != signBit|(low+1) {
			t.Fatalf("between %#04x and the next", low)
		}
	}
}
