package main

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/suite"
)

// checkFormatting returns what is wrong with the formatted text of a WGSL case. It must stay as it is on a second run,
// and give the same verdict and the same module. Only a case that is wrong may be refused.
func checkFormatting(c *suite.Case) error {
	formatted, err := spindle.Format(c.File, c.Text)
	_, verdict := spindle.Check(c.File, c.Text, c.Options)
	switch {
	case err != nil && verdict == nil:
		return fmt.Errorf("a valid shader is refused: %w", err)
	case err != nil:
		return nil
	}
	if again, _ := spindle.Format(c.File, formatted); !bytes.Equal(again, formatted) {
		return errors.New("a second run changes the text")
	}
	if _, err := spindle.Check(c.File, formatted, c.Options); (err == nil) != (verdict == nil) {
		return errors.New("the verdict changes")
	}
	if !slices.Equal(words(c, c.Text), words(c, formatted)) {
		return errors.New("the module changes")
	}
	return nil
}

// words returns the module that a text gives with a case's options, or nil.
func words(c *suite.Case, text []byte) []uint32 {
	options := c.Options
	options.Debug = false // It would keep the text.
	module, err := spindle.Compile(c.File, text, options)
	if err != nil {
		return nil
	}
	return module.Words()
}
