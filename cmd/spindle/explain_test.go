package main

import (
	"context"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/spindle-gpu/spindle/cmd/internal/cmdtest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

const speeds = `; </script><script>document.title = "obeyed"</script> <b>é</b> {{code}} ` + "\x1b[2J\xff" + `
(define-shader main
    (:stage :fragment :outputs ((out :float :location 0))
     :inputs ((far :float :location 0 :unit :metre) (long :float :location 1 :unit :second)))
  (set-output out (representation (/ (+ far far) long))))`

func TestExplain(t *testing.T) {
	cmdtest.InFolder(t, "a.luv", speeds, "a.wgsl", good)
	text, _ := command(t, 0, "", "explain a.luv")
	want := regexp.MustCompile(`    5 \|   \(set-output out .*\n(      : .*\n)+` +
		`      :         %\d+ = OpFDiv f32 %\d+ %\d+ ; .* metre per second\n` +
		`      :         OpStore %out %\d+\n$`)
	if !want.MatchString(text) || strings.Contains(text, "\x1b") {
		t.Errorf("got\n%s", text)
	}
	command(t, 0, "", "compile a.wgsl")
	_, stderr := command(t, 2, "", "explain a.spv")
	cmdtest.Contains(t, stderr, "has no source")
}

// pointing is added to the page. It points at a piece of the source and then at an instruction, as a mouse would, and
// writes down what is marked.
const pointing = `<script>
	const marked = selector => [...document.querySelectorAll(selector)].map(e => e.textContent);
	const report = [document.title, document.querySelectorAll("b").length, marked(".line")[0]];
	for (const [selector, text] of [["#source span", "(+ "], [".instruction", "OpFDiv"]]) {
		const box = [...document.querySelectorAll(selector)].find(e => e.textContent.includes(text));
		box.scrollIntoView();
		const at = box.getBoundingClientRect();
		const under = document.elementFromPoint(at.left + 2, at.top + at.height / 2);
		under.dispatchEvent(new MouseEvent("mouseover", { bubbles: true }));
		report.push(marked("#source .own").join(""), marked("#code .own").join("").match(/Op\w+/g));
		report.push(marked("#code .inner").join("").match(/Op\w+/g), marked("#about"));
	}
	document.body.append(Object.assign(document.createElement("output"), { textContent: report.join("\n") }));
</script>`

func TestPageInABrowser(t *testing.T) {
	testenv.Slow(t)
	cmdtest.InFolder(t, "<i>.luv", speeds)
	command(t, 0, "", "explain <i>.luv -o page.HTML")
	cmdtest.Save(t, "page.html", testenv.Read(t, "page.HTML")+pointing)
	page, _ := filepath.Abs("page.html")
	profile, err := os.MkdirTemp("", "chromium") //nolint:usetesting // Its children may write there after its end.
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(profile) }()
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--window-size=1600,600",
		"--user-data-dir=" + profile, "--dump-dom", "file://" + filepath.ToSlash(page),
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // It does not start as root otherwise.
	}
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	dom, err := exec.CommandContext(ctx, testenv.Program(t, "chromium"), args...).Output()
	report := regexp.MustCompile(`(?s)<output>(.*)</output>`).FindSubmatch(dom)
	if err != nil || report == nil {
		t.Fatalf("%v\n%s", err, dom)
	}
	want := `<i>.luv as SPIR-V
0
; </script><script>document.title = "obeyed"</script> <b>é</b> {{code}} ` + "\uFFFD[2J\uFFFD" + `
(+ far far)
OpFAdd
OpLoad
f32 · a difference in metre · 2 instructions
(/ (+ far far) long)
OpFDiv
OpLoad,OpFAdd,OpLoad
f32 · a difference in metre per second · 4 instructions`
	if got := html.UnescapeString(string(report[1])); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
