// Digest compiles every case of the conformance suites in one process, with and without the optimizer, and prints a
// line for each: its name and a hash of its module or its diagnostics. A change that should alter no output is checked
// by comparing the lines from before and after it.
//
//	go run ./internal/test/digest [--verify] SUITE...
//
// A suite is a folder that holds cases.jsonl, or an archive of one. With --verify, the IR is checked after every pass,
// and only the cases that fail are printed.
package main

import (
	"crypto/sha256"
	"fmt"
	"log"
	"os"

	"github.com/spf13/pflag"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/ir"
)

func main() {
	log.SetFlags(0)
	verifies := pflag.Bool("verify", false, "check the IR after every pass, and print only what is wrong")
	pflag.Parse()

	checked := 0
	failed := 0
	for _, path := range pflag.Args() {
		err := forEachCase(path, func(c *testCase) {
			if !*verifies {
				fmt.Printf("%s\t%s\t%s\n", c.name, digest(c, false), digest(c, true))
				return
			}
			checked++
			if err := verify(c); err != nil {
				failed++
				fmt.Printf("%s\t%v\n", c.name, err)
			}
		})
		if err != nil {
			log.Fatal(err)
		}
	}
	if *verifies {
		fmt.Printf("verified the IR of %d cases, of which %d are wrong\n", checked, failed)
	}
	if failed > 0 {
		os.Exit(1)
	}
}

// digest returns the kind of a case's outcome, and a hash of all that a user would see of it.
func digest(c *testCase, optimize bool) string {
	options := c.options
	options.Optimize = options.Optimize || optimize
	words, warnings, err := c.run(options)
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
func verify(c *testCase) (first error) {
	options := c.options
	options.Optimize = true
	options.AfterPass = func(pass string, module fmt.Stringer) {
		if first != nil {
			return
		}
		if err := module.(*ir.Module).Verify(); err != nil {
			first = fmt.Errorf("after %s: %w", pass, err)
		}
	}
	_, _ = spindle.Compile(c.File, c.text, options) // Whether it compiles is for the judge to say.
	return first
}
