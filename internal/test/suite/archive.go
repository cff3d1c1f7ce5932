package suite

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// ForEach visits the cases of a suite in order. The suite is a folder or an archive.
func ForEach(path string, visit func(name string, c *Case)) error {
	suiteName, isArchive := strings.CutSuffix(filepath.Base(path), ".tar.xz")
	if isArchive {
		unpacked, err := os.MkdirTemp("", suiteName)
		if err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(unpacked) }()
		if output, err := exec.Command("tar", "-xf", path, "-C", unpacked).CombinedOutput(); err != nil {
			return fmt.Errorf("unpacking %s: %w: %s", path, err, output)
		}
		path = unpacked
	}

	folder := os.DirFS(path)
	cases, err := Cases(folder)
	if err != nil {
		return fmt.Errorf("%s: %w", suiteName, err)
	}
	for _, c := range cases {
		if err := c.Load(folder); err != nil {
			return fmt.Errorf("%s: %w", suiteName, err)
		}
		visit(suiteName+":"+c.ID, c)
	}
	return nil
}
