package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

// readJSON reads the file that a flag names, if any. Its errors say what the file should be, and give an example.
func readJSON[T any](file string, value *T, what, example string) error {
	if file == "" {
		return nil
	}
	text, err := os.ReadFile(file)
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", what, err)
	}
	decoder := json.NewDecoder(bytes.NewReader(withoutBOM(text)))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(value); err != nil {
		return fmt.Errorf("%s does not hold %s, as %s does: %w", file, what, example, err)
	}
	if decoder.More() {
		return fmt.Errorf("%s has more text after %s", file, what)
	}
	return nil
}

func withoutBOM(text []byte) []byte { return bytes.TrimPrefix(text, []byte("\uFEFF")) }

func writeJSON[T any](cmd *cobra.Command, file string, value T, indent string) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	return write(cmd, file, text.Bytes())
}
