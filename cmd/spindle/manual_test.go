//go:build !nogpu

package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/cmd/internal/cmdtest"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// fenced finds a block's language, the file that it stands for, if any, and its text.
var fenced = regexp.MustCompile("(?ms)^```(\\w+) ?(\\S*)\n(.*?)^```")

// emptyKernel is a DKSH file with a compute shader that only exits.
var emptyKernel = func() string {
	var words [128]uint32
	copy(words[:], []uint32{0x48534b44, 24, 256, 256, 24, 1, 5, 0, 8, 0, 0, 0, 1, 1, 1})
	copy(words[66:], []uint32{0x0007000f, 0xe3000000})
	return string(testenv.Bytes(words[:]))
}()

// projectFiles returns the project's files that have an extension, by their paths.
func projectFiles(t *testing.T, extension string) map[string]string {
	t.Helper()
	root := os.DirFS(testenv.Root())
	files := map[string]string{}
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		isForeign := name != "." && name[0] == '.' || path.Base(name) == "node_modules"
		if err == nil && entry.IsDir() && isForeign {
			return fs.SkipDir
		} else if path.Ext(name) == extension {
			files[name] = testenv.Read(t, path.Join(testenv.Root(), name))
		}
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("no files end in %s (%v)", extension, err)
	}
	return files
}

func TestCommandsInTheManual(t *testing.T) {
	testenv.NeedDevice(t)
	for page, text := range projectFiles(t, ".md") {
		t.Run(page, func(t *testing.T) {
			files := []string{"water.cso", storeOne, "shader.dksh", emptyKernel}
			blocks := fenced.FindAllStringSubmatch(text, -1)
			for _, block := range blocks {
				if block[2] != "" {
					files = append(files, block[2], block[3])
				}
			}
			cmdtest.InFolder(t, files...)
			if err := os.CopyFS("examples", os.DirFS(path.Join(testenv.Root(), "examples"))); err != nil {
				t.Fatal(err)
			}
			for _, block := range blocks {
				switch block[1] {
				case "sh":
					for line := range strings.Lines(block[3]) {
						obey(t, line)
					}
				case "console": // Each command is followed by what it prints, with "..." for any lines.
					for _, exchange := range strings.Split("\n"+block[3], "\n$ ")[1:] {
						line, want, _ := strings.Cut(exchange, "\n")
						printed := obey(t, line)
						for part := range strings.SplitSeq(want, "...") {
							cmdtest.Contains(t, printed, strings.Trim(part, "\n"))
						}
					}
				}
			}
		})
	}
}

// obey runs a line of a shell script if it is one of spindle's, and returns all that it prints.
func obey(t *testing.T, line string) string {
	t.Helper()
	line, _, _ = strings.Cut(line, "#")
	line, file, isSaved := strings.Cut(line, ">")
	arguments, isOurs := strings.CutPrefix(line, "spindle ")
	if !isOurs {
		return ""
	}
	stdout, stderr := command(t, 0, "", arguments)
	if isSaved {
		if err := os.WriteFile(strings.TrimSpace(file), []byte(stdout), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return stdout + stderr
}

func TestGoInTheManualIsCompiled(t *testing.T) {
	squeezed := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	var code strings.Builder
	for _, text := range projectFiles(t, ".go") {
		code.WriteString(squeezed(text))
	}
	for page, text := range projectFiles(t, ".md") {
		for _, block := range fenced.FindAllStringSubmatch(text, -1) {
			if block[1] == "go" && !strings.Contains(code.String(), squeezed(block[3])) {
				t.Errorf("%s has Go that is in no file:\n%s", page, block[3])
			}
		}
	}
}

func TestLinksInTheManual(t *testing.T) {
	pages := projectFiles(t, ".md")
	links := regexp.MustCompile(`\]\(([\w./-]*)#?([\w-]*)\)`)
	anchor := strings.NewReplacer(" ", "-", "'", "")
	for page, text := range pages {
		for _, link := range links.FindAllStringSubmatch(fenced.ReplaceAllString(text, ""), -1) {
			target := page
			if link[1] != "" {
				target = path.Join(path.Dir(page), link[1])
			}
			_, err := os.Stat(path.Join(testenv.Root(), target))
			hasHeading := strings.Contains(anchor.Replace(strings.ToLower(pages[target])), "#-"+link[2]+"\n")
			if err != nil || link[2] != "" && !hasHeading {
				t.Errorf("%s has a link to nothing: %s", page, link[0])
			}
		}
	}
}
