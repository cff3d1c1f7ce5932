//go:build linux || darwin

package main

import (
	"bufio"
	"cmp"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spindle-gpu/spindle"
)

// selfTimingPeer starts a peer that times itself. It lives until this program ends, and closes its input.
func (s set) selfTimingPeer(program string) compiler {
	cmd := exec.Command(program)
	questions := must(cmd.StdinPipe())
	answers := bufio.NewReader(must(cmd.StdoutPipe()))
	check(cmd.Start())
	return func(sh *shader) (took time.Duration) {
		must(fmt.Fprintln(questions, filepath.Join(s.folder, sh.File)))
		must(fmt.Fscanln(answers, &took))
		return took
	}
}

// processes runs Spindle's commands beside glslc, with one process a shader, and counts processor time.
func (s set) processes() (rows []row) {
	scratch := must(os.MkdirTemp("", "bench"))
	defer func() { _ = os.RemoveAll(scratch) }()
	output := filepath.Join(scratch, "out.spv")
	glslc := s.process(*glslcPath, glslcArgs, output)
	if glslc == nil {
		return nil
	}
	if own := s.process(*command, compileArgs, output); own != nil {
		rows = append(rows, s.compare("spindle compile", own, "glslc", glslc))
	}
	if own := s.process(*dropIn, glslcArgs, output); own != nil {
		rows = append(rows, s.compare("Spindle's glslc", own, "glslc", glslc))
	}
	return rows
}

// process returns a compiler that starts a program for each shader, or nil if there is no such program.
func (s set) process(program string, args func(*shader) []string, output string) compiler {
	path, err := exec.LookPath(program)
	if err != nil {
		log.Printf("a process is not timed: %v", err)
		return nil
	}
	path = must(filepath.Abs(path))
	return func(sh *shader) time.Duration {
		cmd := exec.Command(path, append(args(sh), "-o", output)...)
		cmd.Dir = s.folder
		if cmd.Run() != nil {
			return 0
		}
		return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	}
}

func compileArgs(s *shader) []string {
	return slices.Concat([]string{"compile", "--target", string(s.Target)}, s.Args, []string{s.File})
}

// glslcStages has the stages that glslc does not name by their first four letters.
var glslcStages = map[spindle.Stage]string{
	spindle.TessControl: "tesc", spindle.TessEval: "tese", spindle.RayGen: "rgen", spindle.Intersection: "rint",
	spindle.AnyHit: "rahit", spindle.ClosestHit: "rchit", spindle.Miss: "rmiss", spindle.Callable: "rcall",
}

func stageOf(s *shader) spindle.Stage { return cmp.Or(s.Options.Stage, spindle.StageOf(s.File)) }

func glslcArgs(s *shader) []string {
	target, version, hasVersion := strings.Cut(string(s.Target), "spv")
	stage := cmp.Or(glslcStages[stageOf(s)], fmt.Sprintf("%.4s", stageOf(s)))
	args := []string{"--target-env=" + target, "-fshader-stage=" + stage}
	if hasVersion {
		args = append(args, "--target-spv=spv"+version)
	}
	if s.Options.AutoBind {
		args = append(args, "-fauto-bind-uniforms")
	}
	if s.Options.AutoLocate {
		args = append(args, "-fauto-map-locations")
	}
	for name, body := range s.Options.Macros {
		args = append(args, "-D"+name+"="+body)
	}
	for _, dir := range s.Options.IncludeDirs {
		args = append(args, "-I"+dir)
	}
	return append(args, s.File)
}
