package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"

	"github.com/spindle-gpu/spindle"
)

// readProfile reads the file that --profile names, if any.
func readProfile(file string, profile *spindle.Profile) error {
	if file == "" {
		return nil
	}
	text, err := os.ReadFile(file)
	if err != nil {
		return fmt.Errorf("cannot read the profile: %w", err)
	}
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(text, []byte("\uFEFF"))))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(profile); err != nil {
		return fmt.Errorf(`%s is not a profile, as {"capabilities": ["Float64"]} is: %w`, file, err)
	}
	if decoder.More() {
		return fmt.Errorf("%s has more text after the profile", file)
	}
	return nil
}
