package files

import (
	"errors"
	"path/filepath"
	"strings"
)

// Rule returns a line for Make or Ninja which says that an output depends on an input and on what that includes.
func Rule(output, input string, includes []string) ([]byte, error) {
	target, err := escape(output)
	if err != nil {
		return nil, err
	}
	return RuleFor(target, input, includes)
}

// RuleFor is [Rule] for a target that is already written as Make reads it.
func RuleFor(target, input string, includes []string) ([]byte, error) {
	words := []string{target + ":"}
	if input != Stdio {
		includes = append([]string{input}, includes...)
	}
	for _, file := range includes {
		word, err := escape(file)
		if err != nil {
			return nil, err
		}
		words = append(words, word)
	}
	return []byte(strings.Join(words, " ") + "\n"), nil
}

// escape returns a path as one word of a rule.
func escape(file string) (string, error) {
	name := filepath.ToSlash(file)
	if strings.ContainsAny(name, "\n\r\t;|") || strings.HasSuffix(name, `\`) {
		reason := errors.New("its path has a character that a rule cannot hold")
		return "", Cannot(file, "name the file in a dependency file", reason)
	}
	var word strings.Builder
	drive := len(filepath.VolumeName(file))
	for i := range len(name) {
		c := name[i]
		isSeparator := c == ':' && i >= drive
		switch {
		case c == ' ' || c == '#' || isSeparator:
			// Backslashes before the escape are doubled, so that they do not take it for themselves.
			word.WriteString(name[len(strings.TrimRight(name[:i], `\`)):i] + `\`)
		case c == '$':
			word.WriteByte('$')
		}
		word.WriteByte(c)
	}
	return word.String(), nil
}
