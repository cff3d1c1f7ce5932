//go:build linux || darwin

package spv_test

// This file holds the reader to spirv-val on mutants of valid modules. Whatever Spindle writes must be valid, and what
// it calls invalid must be so.

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/gputest"
	"github.com/spindle-gpu/spindle/internal/test/mutant"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
	"github.com/spindle-gpu/spindle/internal/test/validator"
)

var (
	mutants    = flag.Int("mutants", 8000, "how many mutants to try")
	mutantSeed = flag.Uint64("seed", 1, "the seed of the mutants")
	onlyOutput = flag.Bool("only-output", false, "do not ask spirv-val whether what is refused is invalid")
	keptFolder = flag.String("keep", "", "a folder in which to save a module for each kind of failure")
)

func TestMain(m *testing.M) {
	validator.ServeIfAsked()
	m.Run()
}

// maxParentWords keeps the validator's time for a mutant below a millisecond.
const maxParentWords = 3000

// ownParents returns modules of every stage, which between them use most of what has rules.
func ownParents(t *testing.T) (parents []sample) {
	t.Helper()
	for _, c := range testenv.Cases(t, "testdata/flow.spvasm") {
		words := assemble(t, moduleText(c.Text))
		parents = append(parents, sample{name: c.Name, target: spindle.Vulkan10, words: words})
	}
	parents = parents[:2]
	for _, c := range testenv.Cases(t, "testdata/parents.glsl") {
		for _, target := range []spindle.Target{spindle.Vulkan12, spindle.Vulkan13} {
			options := spindle.Options{Target: target, Optimize: target == spindle.Vulkan13}
			module := gputest.Compile(t, c.Name, c.Text, options)
			parents = append(parents, sample{name: c.Name, target: target, words: module.Words()})
		}
	}
	return parents
}

func TestMutantsGiveValidModulesOrErrors(t *testing.T) {
	var parents []sample
	if *suiteFolders == "" {
		parents = ownParents(t)
	} else {
		parents = slices.DeleteFunc(references(t), func(s sample) bool { return len(s.words) > maxParentWords })
	}
	const litter = 20
	random := rand.New(rand.NewPCG(*mutantSeed, 0))
	all := newTally(t)
	for range testenv.Rounds(*mutants) / litter {
		s := parents[random.IntN(len(parents))]
		parent, err := mutant.NewParent(s.words)
		if err != nil || all.Objection(s.words, string(s.target)) != "" {
			continue
		}
		for range litter {
			s.words = parent.Mutant(random)
			options := spindle.Options{Target: s.target, Optimize: random.IntN(4) == 0}
			if targets := spindle.Targets(); random.IntN(4) == 0 {
				options.Target = targets[random.IntN(len(targets))]
			}
			all.judge(s, options)
		}
	}
	all.report(t)
}

// A tally counts outcomes, and groups the failures by the rule that they are about.
type tally struct {
	*validator.Validator
	t        *testing.T
	outcomes map[string]int
	failures map[string]*failure
	count    int
}

func newTally(t *testing.T) *tally {
	t.Helper()
	return &tally{Validator: validator.New(t), t: t, outcomes: map[string]int{}, failures: map[string]*failure{}}
}

// A failure is all the modules that fail in one way.
type failure struct {
	count   int
	example string
	words   []uint32
}

// particulars matches what differs among the messages of one rule.
var particulars = regexp.MustCompile(`\n.*|'[^']*'|\b\d+\b`)

// judge compiles a module, and counts what comes of it.
func (all *tally) judge(s sample, options spindle.Options) {
	module, err := spindle.Compile("a.spv", spirv.Bytes(s.words), options)
	switch e, _ := errors.AsType[*spindle.Error](err); {
	case err == nil:
		switch objection := all.Objection(module.Words(), string(options.Target)); objection {
		case "":
			all.add(s, "accepted", "")
		case validator.Crashed:
			all.add(s, "no verdict", "")
		default:
			all.add(s, "invalid output", objection)
		}
	case e.Kind == spindle.InternalFault:
		all.add(s, "fault", err.Error())
	case e.Kind == spindle.Unsupported:
		all.add(s, "unsupported", "")
	case options.Target != s.target, *onlyOutput, all.Objection(s.words, string(s.target)) != "":
		all.add(s, "refused", "")
	case isBeyondValidator(err):
		all.add(s, "refused by the specification", "")
	default:
		all.add(s, "refused though spirv-val passes it", err.Error())
	}
}

// isBeyondValidator reports whether an error is about a rule or a limit that spirv-val does not always check.
func isBeyondValidator(err error) bool {
	return slices.ContainsFunc(unchecked[:], func(rule string) bool { return strings.Contains(err.Error(), rule) })
}

// unchecked has a part of the message of each such rule.
var unchecked = [...]string{
	"limit of", "its signedness is", "is not decorated as a block", "a workgroup cannot be 0", "OpCopyMemory: ",
	"the buffer's type", "a built-in has no location", "cannot be built in", "coordinate does not fit",
	"the decoration Index", "built-ins must be a block", "OpBitcast: its matrices", "an array as long as",
	"needs the decoration PerPrimitiveEXT", "OpBitcast: its types", "several offsets", " twice", "OutputVertices",
	"the decoration SpecId",
}

// add counts an outcome, which is a failure if there is a complaint.
func (all *tally) add(s sample, outcome, complaint string) {
	all.outcomes[outcome]++
	if complaint == "" {
		return
	}
	rule := outcome + particulars.ReplaceAllString(complaint, "")
	if all.failures[rule] == nil {
		example := fmt.Sprintf("%s, %s, %s: %s", outcome, s.name, s.target, complaint)
		all.failures[rule] = &failure{example: example, words: s.words}
	}
	all.failures[rule].count++
}

func (all *tally) report(t *testing.T) {
	t.Helper()
	t.Log(all.outcomes)
	failures := all.failures
	rules := slices.Sorted(maps.Keys(failures))
	slices.SortStableFunc(rules, func(a, b string) int { return cmp.Compare(failures[b].count, failures[a].count) })
	for i, rule := range rules {
		f := failures[rule]
		t.Errorf("#%d, %d times: %s", i, f.count, strings.Join(strings.Fields(f.example), " "))
		if *keptFolder == "" {
			continue
		}
		name := filepath.Join(*keptFolder, fmt.Sprint(i, ".spv"))
		if err := os.WriteFile(name, spirv.Bytes(f.words), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}
