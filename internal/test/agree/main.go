// Command agree measures how often the CPU device agrees with lavapipe on the compute and fragment shaders of
// conformance suites.
//
//	go run ./internal/test/agree --spindle ./spindle --sample 100 wgsl-apps glsl-apps
//
// The judge does the comparing, so its inputs, its tolerance and its rules about undefined results all apply. It
// executes shaders in a child process, the runner. This command gives it a cache of its own, and stands in for the
// runner there: a reference module goes on to lavapipe, and Spindle's module runs on the CPU device.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/spindle-gpu/spindle/internal/run/cpu"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// The names under which the judge starts this program, and the one that the real runner is moved to.
const (
	runnerName   = "runner"
	compilerName = "compiler"
	lavapipeName = "lavapipe"
)

// logName is that of a file beside the runner, which gets a byte for each program that the CPU device is given.
const logName = "log"

type comparison struct {
	conformance, spindle, match string
	disputed                    string // the text of the file
	sample                      int
	explains                    bool
	minTaken, minAgreed         float64
	scratch, log                string
}

func main() {
	log.SetFlags(0)
	var err error
	switch filepath.Base(os.Args[0]) {
	case runnerName:
		err = serve(filepath.Join(filepath.Dir(os.Args[0]), lavapipeName))
	case compilerName:
		err = compileAndMark(os.Args[1:])
	default:
		err = compareSuites()
	}
	if err != nil {
		log.Fatal(err)
	}
}

func compareSuites() error {
	var c comparison
	pflag.StringVar(&c.conformance, "conformance", "../shared/conformance", "the folder of the judge")
	pflag.StringVar(&c.spindle, "spindle", "spindle", "the command that compiles the cases")
	pflag.StringVar(&c.match, "match", "", "take only the cases whose id matches this regular expression")
	pflag.IntVar(&c.sample, "sample", 0, "take at most so many cases of each suite")
	pflag.BoolVar(&c.explains, "explain", false, "print the values that differ")
	pflag.Float64Var(&c.minTaken, "min-taken", 0, "fail if the device takes a smaller percentage of the cases")
	pflag.Float64Var(&c.minAgreed, "min-agreed", 0, "fail if it agrees on a smaller percentage of those that it takes")
	disputed := pflag.String("disputed", os.DevNull, "a file of cases whose difference is not the device's fault")
	pflag.Parse()
	text, err := os.ReadFile(*disputed)
	if err != nil {
		return err
	}
	c.disputed = "\n" + string(text)
	return c.run(pflag.Args())
}

func (c *comparison) run(suites []string) (err error) {
	c.scratch, err = os.MkdirTemp("", "agree")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(c.scratch) }()
	c.spindle, err = exec.LookPath(c.spindle)
	if err != nil {
		return err
	}
	c.spindle, err = filepath.Abs(c.spindle)
	if err := errors.Join(err, c.installRunner()); err != nil {
		return err
	}
	var total tally
	for _, suite := range suites {
		counts, err := c.compare(suite)
		if err != nil {
			return fmt.Errorf("%s: %w", suite, err)
		}
		fmt.Printf("%-14s %v\n", suite, counts)
		total.cases += counts.cases
		total.refused += counts.refused
		total.differing += counts.differing
		total.disputed += counts.disputed
	}
	fmt.Printf("%-14s %v\n", "all", total)
	// If the judge ever hid the mark from the runner, lavapipe would be compared with itself. Cases that are alike
	// are run only once.
	if given, _ := os.ReadFile(c.log); len(given) < total.cases/2 {
		return fmt.Errorf("%s has been given only %d programs", cpu.Name, len(given))
	}
	if !(total.taken() >= c.minTaken && total.agreed() >= c.minAgreed) {
		return fmt.Errorf("%s must take %v%% and agree on %v%%", cpu.Name, c.minTaken, c.minAgreed)
	}
	return nil
}

// judge returns a command of the judge's, which keeps what it builds and learns in the scratch folder.
func (c *comparison) judge(args ...string) *exec.Cmd {
	command := exec.Command(filepath.Join(c.conformance, "judge"), args...)
	command.Env = append(os.Environ(), "XDG_CACHE_HOME="+c.scratch)
	return command
}

// installRunner has the judge build itself, and puts this program in the place of its runner.
func (c *comparison) installRunner() error {
	// The tools, Go's cache and lavapipe's cache stay where they are.
	for name, args := range map[string][]string{
		"SPINDLE_TOOLS": {filepath.Join(c.conformance, "tools")},
		"GOCACHE":       {"go", "env", "GOCACHE"},
	} {
		folder, err := exec.Command(args[0], args[1:]...).Output()
		if err := errors.Join(err, os.Setenv(name, strings.TrimSpace(string(folder)))); err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
	}
	output, _ := c.judge("run", "-h").CombinedOutput()
	runners, _ := filepath.Glob(filepath.Join(c.scratch, "spindle-conformance", "build", "*", runnerName))
	if len(runners) != 1 {
		return fmt.Errorf("the judge has not built its runner:\n%s", output)
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	c.log = filepath.Join(filepath.Dir(runners[0]), logName)
	shaders := filepath.Join(filepath.Dir(os.Getenv("SPINDLE_TOOLS")), "mesa")
	return errors.Join(
		os.Rename(runners[0], filepath.Join(filepath.Dir(runners[0]), lavapipeName)),
		os.Symlink(self, runners[0]),
		os.Symlink(self, filepath.Join(c.scratch, compilerName)),
		os.Symlink(shaders, filepath.Join(c.scratch, "spindle-conformance", "mesa")),
	)
}

// A tally counts cases. The disputed ones differ too, and are not among the differing.
type tally struct{ cases, refused, differing, disputed int }

func (t tally) taken() float64 { return 100 - 100*float64(t.refused)/float64(t.cases) }

func (t tally) agreed() float64 {
	return 100 - 100*float64(t.differing)/float64(t.cases-t.refused-t.disputed)
}

func (t tally) String() string {
	taken := t.cases - t.refused
	return fmt.Sprintf("takes %d of %d (%.2f%%), and agrees on %d (%.2f%% without the %d that are disputed)",
		taken, t.cases, t.taken(), taken-t.differing-t.disputed, t.agreed(), t.disputed)
}

// compare runs the judge on a suite, and prints each case that the device refuses or differs on.
func (c *comparison) compare(suite string) (counts tally, err error) {
	folder := filepath.Join(c.scratch, suite)
	counts.cases, err = c.unpack(suite, folder)
	if err != nil || counts.cases == 0 {
		return counts, err
	}
	failures := filepath.Join(c.scratch, suite+".tsv")
	compiler := filepath.Join(c.scratch, compilerName) + " " + c.spindle
	output, err := c.judge("run", "--spindle", compiler, "--suite", folder, "--failures", failures).CombinedOutput()
	lines, readErr := os.ReadFile(failures)
	if readErr != nil {
		return counts, fmt.Errorf("the judge has failed: %w\n%s", err, output)
	}
	for line := range strings.Lines(string(lines)) {
		fmt.Print(line)
		fields := strings.Split(line, "\t")
		switch class := fields[2]; {
		case class == "inconclusive": // The reference's result is undefined in every round.
			counts.cases--
		case class == "mismatch" && strings.Contains(c.disputed, "\n"+suite+":"+fields[1]+"\t"):
			counts.disputed++
		case class == "mismatch" && !strings.Contains(line, refusal):
			counts.differing++
			if c.explains {
				details, _ := c.judge("show", "--spindle", compiler, folder, fields[1]).CombinedOutput()
				fmt.Printf("%s\n", details)
			}
		default:
			counts.refused++
		}
	}
	return counts, nil
}

// unpack makes a suite of the chosen cases of another, and returns how many they are.
func (c *comparison) unpack(suite, folder string) (count int, err error) {
	archive := filepath.Join(c.conformance, "suites", suite+".tar.xz")
	if err := os.Mkdir(folder, 0o777); err != nil {
		return 0, err
	}
	if output, err := exec.Command("tar", "-xf", archive, "-C", folder).CombinedOutput(); err != nil {
		return 0, fmt.Errorf("%w: %s", err, output)
	}
	list := filepath.Join(folder, "cases.jsonl")
	all, err := os.ReadFile(list)
	if err != nil {
		return 0, err
	}
	match, err := regexp.Compile(c.match)
	if err != nil {
		return 0, err
	}
	var chosen [][]byte
	for line := range bytes.Lines(all) {
		var row struct {
			ID, Reference string
			Run           bool
		}
		if err := json.Unmarshal(line, &row); err != nil {
			return 0, err
		}
		if !row.Run || !match.MatchString(row.ID) {
			continue
		}
		isWanted, err := isComputeOrFragment(filepath.Join(folder, row.Reference))
		if err != nil {
			return 0, err
		}
		if isWanted {
			chosen = append(chosen, line)
		}
	}
	if c.sample > 0 && c.sample < len(chosen) { // They are taken at even distances.
		for i := range c.sample {
			chosen[i] = chosen[i*len(chosen)/c.sample]
		}
		chosen = chosen[:c.sample]
	}
	return len(chosen), os.WriteFile(list, slices.Concat(chosen...), 0o666)
}

func isComputeOrFragment(reference string) (bool, error) {
	data, err := os.ReadFile(reference)
	if err != nil {
		return false, err
	}
	module, err := spirv.Decode(data)
	if err != nil {
		return false, err
	}
	if isMarked(module) {
		return false, fmt.Errorf("%s would be taken for a module of Spindle's", reference)
	}
	return slices.ContainsFunc(module.Instructions, func(inst spirv.Encoded) bool {
		if inst.Op != spirv.OpEntryPoint {
			return false
		}
		stage := spirv.StageOf(spirv.ExecutionModel(inst.Words[0]))
		return stage == spirv.Compute || stage == spirv.Fragment
	}), nil
}
