package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spindle-gpu/spindle/cmd/internal/files"
	"github.com/spindle-gpu/spindle/internal/source"
)

// readJSON reads the file that a flag names, if any. Its errors say what the file should be, and give an example.
func readJSON[T any](set *files.Set, file string, value *T, what, example string) error {
	if file == "" {
		return nil
	}
	data, err := set.ReadFile(file)
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", what, err)
	}
	if err := decodeJSON(data, value, what); err != nil {
		return fmt.Errorf("%s does not hold %s, as %s does: %w", file, what, example, err)
	}
	return nil
}

// decodeJSON reads a file's one value. An error starts with its line, if that is known.
func decodeJSON[T any](data []byte, value *T, what string) error {
	text := source.Decode(data)
	atLine := func(offset int64, err error) error {
		file := source.File{Text: text}
		line, _ := file.Line(source.At(int(offset)))
		return fmt.Errorf("line %d: %w", line, err)
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(value)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return atLine(syntax.Offset-1, err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return atLine(mismatch.Offset-1, err)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return atLine(int64(len(text)), errors.New("the text ends too soon"))
	}
	if err != nil {
		return err
	}
	if rest := strings.TrimSpace(text[decoder.InputOffset():]); rest != "" {
		return atLine(int64(strings.LastIndex(text, rest)), errors.New("there is more text after "+what))
	}
	return nil
}

func encodeJSON[T any](value T, indent string) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	err := encoder.Encode(value)
	return text.Bytes(), err
}
