package main

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
)

// rule returns a line for Make or Ninja that says that an output depends on its inputs and what they include.
func rule(output string, inputs, includes []string) (string, error) {
	target, err := escape(output)
	if err != nil {
		return "", err
	}
	return ruleFor(target, inputs, includes)
}

// ruleFor is rule for a target that is already written as Make reads it.
func ruleFor(target string, inputs, includes []string) (string, error) {
	words := []string{target + ":"}
	for _, file := range slices.Concat(inputs, includes) {
		word, err := escape(file)
		if err != nil {
			return "", err
		}
		if file != stdio {
			words = append(words, word)
		}
	}
	return strings.Join(words, " ") + "\n", nil
}

// escape returns a path as one word of a rule.
func escape(file string) (string, error) {
	name := filepath.ToSlash(file)
	if strings.ContainsAny(name, "\n\r\t;|") || strings.HasSuffix(name, `\`) {
		return "", fileError(file, "name the file in a dependency file", errors.New("its path has a character that a rule cannot hold"))
	}
	var word strings.Builder
	drive := len(filepath.VolumeName(file))
	for i := range len(name) {
		switch c := name[i]; {
		case c == ' ' || c == '#' || c == ':' && i >= drive:
			// Backslashes before the escape are doubled, so that they do not take it for themselves.
			word.WriteString(name[len(strings.TrimRight(name[:i], `\`)):i] + `\`)
		case c == '$':
			word.WriteByte('$')
		}
		word.WriteByte(name[i])
	}
	return word.String(), nil
}
