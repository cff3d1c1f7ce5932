package dropin

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/spindle-gpu/spindle/cmd/internal/files"
	"github.com/spindle-gpu/spindle/internal/source"
)

// readArguments calls parse for each argument that an earlier call has not taken as a value. The argument
// @FILE stands for those that the file lists.
func (t *tool) readArguments(args []string, parse func(arg string) error) error {
	for _, arg := range args {
		name, isResponseFile := strings.CutPrefix(arg, "@")
		if !isResponseFile {
			t.args = append(t.args, arg)
			continue
		}
		text, err := t.set.ReadFile(name)
		if err != nil {
			return files.Cannot(name, "read the response file", err)
		}
		words, closed := splitWords(source.Decode(text))
		if !closed {
			return fmt.Errorf("the response file %s ends inside quotes", name)
		}
		t.args = append(t.args, words...)
	}
	for len(t.args) > 0 {
		if err := parse(t.next()); err != nil {
			return err
		}
	}
	return nil
}

// splitWords returns the arguments in a response file, and whether its last quote is closed. White space parts them,
// except inside single or double quotes. A backslash escapes only a quote or a space, so Windows paths stay whole.
func splitWords(text string) (words []string, closed bool) {
	var word []byte
	var quote byte
	inWord := false
	for i := 0; i < len(text); i++ {
		c := text[i]
		switch {
		case c == '\\' && i+1 < len(text) && strings.IndexByte(`"' `, text[i+1]) >= 0:
			i++
			word = append(word, text[i])
		case quote != 0 && c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		case quote == 0 && c <= ' ':
			if inWord {
				words = append(words, string(word))
			}
			word = word[:0]
			inWord = false
			continue
		default:
			word = append(word, c)
		}
		inWord = true
	}
	if inWord {
		words = append(words, string(word))
	}
	return words, quote == 0
}

func (t *tool) next() string {
	arg := t.args[0]
	t.args = t.args[1:]
	return arg
}

// value returns a flag's value: what is joined to it, or else the next argument.
func (t *tool) value(flag, joined string) (string, error) {
	if joined == "" && len(t.args) > 0 {
		joined = t.next()
	}
	if joined == "" {
		return "", fmt.Errorf("the flag %s needs a value", flag)
	}
	return joined, nil
}

func unsupported(flag string) error { return fmt.Errorf("the flag %s is not supported", flag) }

func badValue(flag, value string) error { return fmt.Errorf("the flag %s cannot be %q", flag, value) }

func isIdentifier(name string) bool {
	return !unicode.IsDigit(rune(name[0])) && !strings.ContainsFunc(name, func(r rune) bool {
		return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}
