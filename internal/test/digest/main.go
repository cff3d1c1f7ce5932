// Digest compiles every case of the conformance suites in one process, with and without the optimizer, and prints a
// line for each: its name and a hash of its module or its diagnostics. A change that should alter no output is checked
// by comparing the lines from before and after it.
//
//	go run ./internal/test/digest [--verify | --format | --share | --debug-info] SUITE...
//
// A suite is a folder that holds cases.jsonl, or an archive of one. With --verify, the IR is checked after every pass,
// and only the cases that fail are printed. With --format, so are only the WGSL cases that formatting harms,
// and with --share or --debug-info only the cases that a batch or debug information changes.
package main

import (
	"crypto/sha256"
	"fmt"
	"log"
	"os"

	"github.com/spf13/pflag"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/test/suite"
)

func main() {
	log.SetFlags(0)
	verifies := pflag.Bool("verify", false, "check the IR after every pass, and print only what is wrong")
	formats := pflag.Bool("format", false, "format each WGSL case, and print only what is wrong")
	shares := pflag.Bool("share", false, "compile each case in a batch too, and print only what differs")
	describes := pflag.Bool("debug-info", false, "compile with debug information too, and print only what is wrong")
	pflag.Parse()
	check := verify
	switch {
	case *formats:
		check = checkFormatting
	case *shares:
		check = checkSharing
	case *describes:
		check = checkDebugInfo
	}
	prints := !*verifies && !*formats && !*shares && !*describes

	checked := 0
	failed := 0
	for _, path := range pflag.Args() {
		err := suite.ForEach(path, func(name string, c *suite.Case) {
			if prints {
				fmt.Printf("%s\t%s\t%s\n", name, digest(c, false), digest(c, true))
				return
			}
			checked++
			if err := check(c); err != nil {
				failed++
				fmt.Printf("%s\t%v\n", name, err)
			}
		})
		if err != nil {
			log.Fatal(err)
		}
	}
	if !prints {
		fmt.Printf("checked %d cases, of which %d are wrong\n", checked, failed)
	}
	if failed > 0 {
		os.Exit(1)
	}
}

// run checks or compiles a case, as it asks.
func run(c *suite.Case, options spindle.Options) (module []byte, warnings []spindle.Diagnostic, err error) {
	if c.Check {
		warnings, err = spindle.Check(c.File, c.Text, options)
		return nil, warnings, err
	}
	m, err := spindle.Compile(c.File, c.Text, options)
	if err != nil {
		return nil, nil, err
	}
	return m.Bytes(), m.Warnings(), nil
}

// digest returns the kind of a case's outcome, and a hash of all that a user would see of it.
func digest(c *suite.Case, optimize bool) string {
	options := c.Options
	options.Optimize = options.Optimize || optimize
	words, warnings, err := run(c, options)
	if err != nil {
		return "failure:" + hash(nil, err.Error())
	}
	return "success:" + hash(words, fmt.Sprint(warnings))
}

func hash(module []byte, text string) string {
	sum := sha256.Sum256(append(module, text...))
	return fmt.Sprintf("%x", sum[:8])
}

// verify returns the first thing that is wrong with a case's IR, after any pass.
func verify(c *suite.Case) (first error) {
	options := c.Options
	options.Optimize = true
	options.AfterPass = func(pass string, module fmt.Stringer) {
		if first != nil {
			return
		}
		if err := module.(*ir.Module).Verify(); err != nil {
			first = fmt.Errorf("after %s: %w", pass, err)
		}
	}
	_, _ = spindle.Compile(c.File, c.Text, options) // Whether it compiles is for the judge to say.
	return first
}
