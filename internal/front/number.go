package front

import (
	"math"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/half"
)

// A Number is the value that the options give an override. Which type it must have is known only to the shader, so
// it is kept in a way that loses nothing: an integer exactly, and a float rounded once for each width.
type Number struct {
	Text string // as it was given

	float64 float64
	float32 float32

	isInteger  bool // whether the next two are its exact value
	isNegative bool
	magnitude  uint64
}

// ParseNumber reads "true", "false", or a finite number as Go writes one. A leading 0 does not make it octal.
func ParseNumber(text string) (n Number, ok bool) {
	switch text {
	case "true":
		return integer(text, 1, false), true
	case "false":
		return integer(text, 0, false), true
	}

	digits, isNegative := strings.CutPrefix(text, "-")
	if !isNegative {
		digits = strings.TrimPrefix(digits, "+")
	}
	for _, base := range [...]int{10, 0} { // With 0, a prefix such as 0x tells the base.
		if magnitude, err := strconv.ParseUint(digits, base, 64); err == nil {
			return integer(text, magnitude, isNegative), true
		}
	}

	wide, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsInf(wide, 0) || math.IsNaN(wide) {
		return Number{}, false
	}
	const exactIntegers = 1 << 53 // A float64 below this that is whole has not been rounded to be so, or barely.
	if magnitude := math.Abs(wide); magnitude < exactIntegers && magnitude == math.Trunc(magnitude) {
		return integer(text, uint64(magnitude), isNegative), true
	}
	narrow, _ := strconv.ParseFloat(text, 32) // Out of range, it is an infinity.
	return Number{Text: text, float64: wide, float32: float32(narrow)}, true
}

func integer(text string, magnitude uint64, isNegative bool) Number {
	n := Number{Text: text, isInteger: true, isNegative: isNegative, magnitude: magnitude}
	n.float64 = float64(magnitude)
	n.float32 = float32(magnitude)
	if isNegative {
		n.float64 = -n.float64
		n.float32 = -n.float32
	}
	return n
}

// Float64 returns the nearest float64.
func (n Number) Float64() float64 { return n.float64 }

// FloatBits returns the encoding of the nearest float of 16, 32 or 64 bits, and whether that is finite.
func (n Number) FloatBits(width int) (bits uint64, ok bool) {
	switch width {
	case 16:
		nearest := half.Bits(n.float64)
		return uint64(nearest), !math.IsInf(half.Value(nearest), 0)
	case 32:
		return uint64(math.Float32bits(n.float32)), !math.IsInf(float64(n.float32), 0)
	}
	return math.Float64bits(n.float64), true
}

// IntegerBits returns the number in two's complement, and whether it is an integer that fits the type.
func (n Number) IntegerBits(width int, isSigned bool) (bits uint64, ok bool) {
	largest := uint64(math.MaxUint64) >> (64 - width)
	if isSigned {
		largest >>= 1
	}
	switch {
	case !n.isInteger:
		return 0, false
	case !n.isNegative || n.magnitude == 0:
		return n.magnitude, n.magnitude <= largest
	}
	return -n.magnitude, isSigned && n.magnitude <= largest+1
}
