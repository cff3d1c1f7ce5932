package glsl

import (
	"encoding/binary"
	"regexp"
	"testing"

	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

var listingComment = regexp.MustCompile(`(?m)^// (has|lacks) (.*)$`)

// TestVendorListings checks the extensions that lavapipe cannot run. Each module must be valid, and its listing must
// match each pattern after "// has" and none after "// lacks".
func TestVendorListings(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/listing/vendors.glsl") {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			var log source.Log
			text := listingComment.ReplaceAllString(c.Text, "") // The listing quotes the source.
			file := source.NewFile("test.glsl", []byte(text))
			target := shadertest.ParseScript(t, c.Text).Target
			words := shadertest.Valid(t, compile(t, file, target, &log), file, target, &log)
			module, err := binary.Append(nil, binary.LittleEndian, words)
			if err != nil {
				t.Fatal(err)
			}
			listing, err := spirv.Disassemble(module)
			if err != nil {
				t.Fatal(err)
			}
			for _, m := range listingComment.FindAllStringSubmatch(c.Text, -1) {
				if regexp.MustCompile(m[2]).MatchString(listing) != (m[1] == "has") {
					t.Errorf("it is not true that the module %s %q:\n%s", m[1], m[2], listing)
				}
			}
		})
	}
}
