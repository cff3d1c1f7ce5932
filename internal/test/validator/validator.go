//go:build linux || darwin

package validator

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// serverVariable is set to the library's path in the environment of a server.
const serverVariable = "SPINDLE_VALIDATOR_LIBRARY"

// ServeIfAsked does not return if this process is a server. TestMain must call it.
func ServeIfAsked() {
	path := os.Getenv(serverVariable)
	if path == "" {
		return
	}
	library, err := open(path)
	questions := bufio.NewReader(os.Stdin)
	for err == nil {
		err = answer(library, questions)
	}
	os.Exit(0)
}

// answer reads a line with a target and a number of words, and then those words. It prints a quoted objection.
func answer(l *library, questions io.Reader) error {
	var target string
	var count int
	if _, err := fmt.Fscanln(questions, &target, &count); err != nil {
		return err
	}
	words := make([]uint32, count)
	if err := binary.Read(questions, binary.LittleEndian, words); err != nil {
		return err
	}
	_, err := fmt.Printf("%q\n", l.objection(words, target))
	return err
}

// Crashed is the objection to a module at which SPIRV-Tools has crashed.
const Crashed = "the validator has crashed"

// A Validator is a test's connection to a server.
type Validator struct {
	t         testing.TB
	path      string
	server    *exec.Cmd // nil if none runs
	questions io.WriteCloser
	answers   *bufio.Reader
}

// New returns one that lasts as long as a test. It skips the test if the library is missing.
func New(t testing.TB) *Validator {
	t.Helper()
	v := &Validator{t: t, path: testenv.Library(t, "libSPIRV-Tools-shared")}
	t.Cleanup(v.stop)
	return v
}

func (v *Validator) start() {
	program, err := os.Executable()
	v.check(err)
	v.server = exec.Command(program)
	v.server.Env = append(os.Environ(), serverVariable+"="+v.path)
	v.questions, err = v.server.StdinPipe()
	v.check(err)
	answers, err := v.server.StdoutPipe()
	v.check(err)
	v.answers = bufio.NewReader(answers)
	v.check(v.server.Start())
}

func (v *Validator) stop() {
	if v.server != nil {
		_ = v.questions.Close() // It may have crashed.
		_ = v.server.Wait()
		v.server = nil
	}
}

func (v *Validator) check(err error) {
	if err != nil {
		v.t.Fatal(err)
	}
}

// Objection returns what spirv-val says against a module for a device that has every feature, or "" if it is valid.
func (v *Validator) Objection(words []uint32, target string) string {
	if v.server == nil {
		v.start()
	}
	_, err := v.questions.Write(append(fmt.Appendln(nil, target, len(words)), testenv.Bytes(words)...))
	v.check(err)
	line, err := v.answers.ReadString('\n')
	if err != nil {
		v.stop()
		return Crashed
	}
	objection, err := strconv.Unquote(line[:len(line)-1])
	v.check(err)
	return objection
}
