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

// answering starts a peer that times itself. It lives until this program ends, and closes its input.
func (s set) answering(program string) compiler {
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
	as := func(program string, first ...string) compiler {
		return func(sh *shader) time.Duration {
			cmd := exec.Command(must(filepath.Abs(program)), slices.Concat(first, sh.glslcArgs(), []string{"-o", filepath.Join(scratch, "out.spv")})...)
			cmd.Dir = s.folder
			if cmd.Run() != nil {
				return 0
			}
			return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
		}
	}
	return []row{s.compare("as a process", as(own, "glslc"), "glslc", as(glslc))}
}

var glslcStages = map[spindle.Stage]string{
	spindle.TessControl: "tesc", spindle.TessEval: "tese", spindle.RayGen: "rgen", spindle.Intersection: "rint",
	spindle.AnyHit: "rahit", spindle.ClosestHit: "rchit", spindle.Miss: "rmiss", spindle.Callable: "rcall",
}

func (s *shader) stage() spindle.Stage { return cmp.Or(s.options.Stage, spindle.StageOf(s.File)) }

func (s *shader) glslcArgs() []string {
	target, version, hasVersion := strings.Cut(s.Target, "spv")
	args := []string{"--target-env=" + target, "-fshader-stage=" + cmp.Or(glslcStages[s.stage()], fmt.Sprintf("%.4s", s.stage()))}
	for flag, given := range map[string]bool{"--target-spv=spv" + version: hasVersion, "-fauto-bind-uniforms": s.options.AutoBind, "-fauto-map-locations": s.options.AutoLocate} {
		if given {
			args = append(args, flag)
		}
	}
	for name, body := range s.options.Macros {
		args = append(args, "-D"+name+"="+body)
	}
	for _, dir := range s.options.IncludeDirs {
		args = append(args, "-I"+dir)
	}
	return append(args, s.File)
}
