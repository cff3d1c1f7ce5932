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

// processes runs the command and glslc, with one command line and one process a shader, and counts processor time.
func (s set) processes() []row {
	own, noCommand := exec.LookPath(*command)
	glslc, noPeer := exec.LookPath(*glslcPath)
	if err := cmp.Or(noCommand, noPeer); err != nil {
		log.Printf("no processes are timed: %v", err)
		return nil
	}
	scratch := must(os.MkdirTemp("", "bench"))
	defer func() { _ = os.RemoveAll(scratch) }()
	process := func(program string, first ...string) compiler {
		return func(sh *shader) time.Duration {
			args := slices.Concat(first, glslcArgs(sh), []string{"-o", filepath.Join(scratch, "out.spv")})
			cmd := exec.Command(must(filepath.Abs(program)), args...)
			cmd.Dir = s.folder
			if cmd.Run() != nil {
				return 0
			}
			return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
		}
	}
	return []row{s.compare("as a process", process(own, "glslc"), "glslc", process(glslc))}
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
