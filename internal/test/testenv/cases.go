package testenv

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite golden files")

// A Case is one section of a file of cases. Each starts at a line "//// name".
type Case struct{ Name, Text string }

// Cases returns those in the files that match a pattern, each named after its file and its heading.
func Cases(t testing.TB, pattern string) (cases []Case) {
	t.Helper()
	for _, file := range glob(t, pattern) {
		base := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
		for _, section := range strings.Split("\n"+Read(t, file), "\n//// ")[1:] {
			name, text, _ := strings.Cut(section, "\n")
			cases = append(cases, Case{Name: base + "/" + name, Text: text})
		}
	}
	return cases
}

// Files returns the text of each file that matches a pattern.
func Files(t testing.TB, pattern string) (texts []string) {
	t.Helper()
	for _, file := range glob(t, pattern) {
		texts = append(texts, Read(t, file))
	}
	return texts
}

func glob(t testing.TB, pattern string) []string {
	t.Helper()
	files, err := filepath.Glob(pattern)
	if err != nil || len(files) == 0 {
		t.Fatalf("no files match %s (%v)", pattern, err)
	}
	return files
}

// Read returns a text file, with plain line endings.
func Read(t testing.TB, file string) string {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// Golden compares text with a file, or with -update rewrites the file.
func Golden(t testing.TB, file, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(file, []byte(got), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	have := strings.SplitAfter(got, "\n")
	want := strings.SplitAfter(Read(t, file), "\n")
	for i := range min(len(have), len(want)) {
		if have[i] != want[i] {
			t.Fatalf("%s:%d differs; -update rewrites the file\n got: %q\nwant: %q", file, i+1, have[i], want[i])
		}
	}
}
