// Package rules tests the project's source code itself, for the rules of its design that no compiler or linter checks.
package rules

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// forEachFile parses the project's Go files for all platforms. Their paths start at the root of the module.
func forEachFile(t *testing.T, mode parser.Mode, visit func(path string, files *token.FileSet, file *ast.File)) {
	t.Helper()
	root := os.DirFS(testenv.Root())
	count := 0
	err := fs.WalkDir(root, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		isHidden := path != "." && strings.HasPrefix(entry.Name(), ".")
		if entry.IsDir() && (isHidden || entry.Name() == "testdata") {
			return fs.SkipDir
		}
		if entry.IsDir() || isHidden || !strings.HasSuffix(path, ".go") {
			return nil
		}
		text, err := fs.ReadFile(root, path)
		if err != nil {
			return err
		}
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, path, text, mode|parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		count++
		visit(path, files, file)
		return nil
	})
	if err != nil || count == 0 {
		t.Fatalf("read %d files (%v)", count, err)
	}
}
