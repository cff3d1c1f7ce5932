//go:build linux || darwin

package spv_test

// These tests need modules from outside the project, and run only when a flag names them.

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/suite"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

var (
	suiteFolders = flag.String("suites", "", "folders of conformance suites, with commas between them")
	validateOne  = flag.Int("validate", 1, "validate what is written for one in so many modules of the suites")
)

// A sample is a module for some target.
type sample struct {
	name   string
	target spindle.Target
	words  []uint32
}

// eachCase visits those of the suites that the flag names.
func eachCase(t *testing.T, visit func(folder string, c *suite.Case)) {
	t.Helper()
	if *suiteFolders == "" {
		t.Skip("no suites are named")
	}
	for folder := range strings.SplitSeq(*suiteFolders, ",") {
		cases, err := suite.Cases(os.DirFS(folder))
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range cases {
			visit(folder, c)
		}
	}
}

func references(t *testing.T) (samples []sample) {
	t.Helper()
	eachCase(t, func(folder string, c *suite.Case) {
		if data, err := os.ReadFile(filepath.Join(folder, c.Reference)); err == nil {
			samples = append(samples, sample{name: c.ID, target: c.Target, words: testenv.Words(data)})
		}
	})
	return samples
}

// read is judge for a module that is expected to be valid, and is optimized every other time.
func (all *tally) read(s sample) {
	all.count++
	options := spindle.Options{Target: s.target, Optimize: all.count%2 == 0}
	_, err := spindle.Compile("a.spv", testenv.Bytes(s.words), options)
	switch e, _ := errors.AsType[*spindle.Error](err); {
	case err == nil && all.count%*validateOne != 0:
		all.add(s, "accepted", "")
	case err != nil && e.Kind == spindle.Unsupported:
		all.t.Log(s.name, err)
		all.add(s, "unsupported", "")
	default:
		all.judge(s, options)
	}
}

func TestReferencesAreRead(t *testing.T) {
	all := newTally(t)
	for _, s := range references(t) {
		all.read(s)
	}
	all.report(t)
}

// A module that is moved to another target may be refused, and must otherwise be valid there.
func TestReferencesMoveToOtherTargets(t *testing.T) {
	all := newTally(t)
	targets := spindle.Targets()
	for i, s := range references(t) {
		if i%*validateOne == 0 {
			all.count++
			all.judge(s, spindle.Options{Target: targets[all.count%len(targets)], Optimize: all.count%2 == 0})
		}
	}
	all.report(t)
}

func TestOwnOutputIsReadBack(t *testing.T) {
	all := newTally(t)
	eachCase(t, func(folder string, c *suite.Case) {
		if err := c.Load(os.DirFS(folder)); err != nil || c.Check {
			return
		}
		c.Options.Optimize = all.count%4 < 2
		if module, err := spindle.Compile(c.File, c.Text, c.Options); err == nil {
			all.read(sample{name: c.ID, target: c.Target, words: module.Words()})
		}
	})
	all.report(t)
}
