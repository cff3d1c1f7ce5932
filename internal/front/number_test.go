package front

import "testing"

func TestIntegers(t *testing.T) {
	for _, c := range []struct {
		text     string
		width    int
		isSigned bool
		bits     uint64
		fits     bool
	}{
		{"18446744073709551615", 64, false, 1<<64 - 1, true},
		{"18446744073709551615", 64, true, 0, false},
		{"18446744073709551616", 64, false, 0, false},
		{"9007199254740993", 64, true, 1<<53 + 1, true},
		{"-9223372036854775808", 64, true, 1 << 63, true},
		{"0xFF", 8, false, 255, true},
		{"0xFF", 8, true, 0, false},
		{"-128", 8, true, 1<<64 - 128, true},
		{"-129", 8, true, 0, false},
		{"-1", 32, false, 0, false},
		{"-0", 32, false, 0, true},
		{"010", 32, false, 10, true},
		{"1_000", 32, false, 1000, true},
		{"1e3", 32, false, 1000, true},
		{"1.5", 32, true, 0, false},
		{"true", 1, false, 1, true},
		{"2", 1, false, 0, false},
	} {
		n, ok := ParseNumber(c.text)
		bits, fits := n.IntegerBits(c.width, c.isSigned)
		if !ok || fits != c.fits || fits && bits != c.bits {
			t.Errorf("%+v: got %#x, %v", c, bits, fits)
		}
	}
}

func TestFloats(t *testing.T) {
	for _, c := range []struct {
		text  string
		width int
		bits  uint64
		fits  bool
	}{
		{"1.5", 16, 0x3e00, true},
		{"70000", 16, 0x7c00, false},
		{"-0", 32, 0x80000000, true},
		{"1e39", 32, 0x7f800000, false},
		{"0x10", 64, 0x4030000000000000, true},
		// Just above a tie, which rounding to 64 bits first would turn into one.
		{"1.00000005960464477539062500001", 32, 0x3f800001, true},
	} {
		n, ok := ParseNumber(c.text)
		if bits, fits := n.FloatBits(c.width); !ok || fits != c.fits || bits != c.bits {
			t.Errorf("%+v: got %#x, %v", c, bits, fits)
		}
	}
}

func TestWhatIsNoNumber(t *testing.T) {
	for _, text := range []string{"", "-", "--1", "-+1", "inf", "NaN", "1e999", "1f", "yes"} {
		if _, ok := ParseNumber(text); ok {
			t.Errorf("%q is taken as a number", text)
		}
	}
}
