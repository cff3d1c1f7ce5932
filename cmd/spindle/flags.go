package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle/cmd/internal/console"
)

// A choice is a flag that takes one of a few words.
type choice[T ~string] struct {
	value *T
	words []T
}

func (c choice[T]) String() string { return string(*c.value) }
func (choice[T]) Type() string     { return "string" }

func (c choice[T]) Set(word string) error {
	if !slices.Contains(c.words, T(word)) {
		return fmt.Errorf("it must be one of %s", strings.Join(texts(c.words), ", "))
	}
	*c.value = T(word)
	return nil
}

func texts[T ~string](words []T) (list []string) {
	for _, w := range words {
		list = append(list, string(w))
	}
	return list
}

func addChoice[T ~string](cmd *cobra.Command, value *T, name, shorthand, usage string, words ...T) {
	usage += ": " + strings.Join(texts(words), ", ")
	cmd.Flags().VarP(choice[T]{value: value, words: words}, name, shorthand, usage)
	complete(cmd, name, words...)
}

func complete[T ~string](cmd *cobra.Command, flag string, words ...T) {
	completions := cobra.FixedCompletions(texts(words), cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, completions))
}

// printerFlags say how diagnostics are printed.
type printerFlags struct{ console.Printer }

func (p *printerFlags) register(cmd *cobra.Command) {
	p.Format = "text"
	p.Color = "auto"
	addChoice(cmd, &p.Format, "format", "", "the `format` of diagnostics", "text", "json")
	addChoice(cmd, &p.Color, "color", "", "`when` diagnostics are in color", "auto", "always", "never")
}

// to returns the printer, which now writes to a command's streams.
func (p *printerFlags) to(cmd *cobra.Command) *console.Printer {
	p.Stdout = cmd.OutOrStdout()
	p.Stderr = cmd.ErrOrStderr()
	return &p.Printer
}

// pairs reads a repeated flag of the form NAME=VALUE.
func pairs(flag string, given []string) (map[string]string, error) {
	byName := map[string]string{}
	for _, pair := range given {
		name, value, ok := strings.Cut(pair, "=")
		if !ok {
			return nil, fmt.Errorf("--%s takes NAME=VALUE, not %q", flag, pair)
		}
		byName[name] = value
	}
	return byName, nil
}
