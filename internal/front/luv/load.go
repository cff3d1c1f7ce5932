package luv

import (
	"io/fs"
	"os"
	"path"
	"slices"

	"github.com/spindle-gpu/spindle/internal/source"
)

// A loader gives each file of a compile its own range of positions.
type loader struct {
	finder    source.Finder
	positions source.Map
	files     []loadedFile // the first is the one being compiled
	current   int          // the one being read
	next      source.Pos   // the first that no file has
}

type loadedFile struct {
	*source.File
	info     fs.FileInfo // nil if the file system does not have it
	finished bool
}

func (c *compiler) resetLoader(root *source.File) {
	c.positions.Reset()
	clear(c.files)
	c.finder = source.Finder{FS: c.FS}
	c.files = append(c.files[:0], loadedFile{File: root})
	c.current = 0
	c.next = source.At(len(root.Text) + 1)
}

func (c *compiler) load(f form) {
	operand := c.shaped(f, 2, 2, `(load "FILE")`)[1]
	if operand.kind != stringForm {
		c.fail(operand, "expected a file's name in double quotes, not %s", c.quote(operand))
	}
	name := c.strings[operand.index]
	if c.FS == nil {
		c.fail(f, "cannot load %q, since the options give no file system", name)
	}
	file := c.finder.Find(name, append([]string{c.files[c.current].Folder()}, c.IncludeDirs...), f.span)
	if file == nil {
		c.fail(f, "cannot find the file %q to load", name)
	}
	root := &c.files[0]
	if len(c.files) == 1 {
		c.positions.Reset()
		c.positions.Begin(source.Stretch{Start: source.At(0), File: root.File, Name: root.Name})
		root.Map = &c.positions
		root.info, _ = fs.Stat(c.FS, root.Name)
	}
	info, _ := fs.Stat(c.FS, file.Name)
	earlier := slices.IndexFunc(c.files, func(other loadedFile) bool {
		return path.Clean(other.Name) == file.Name || other.File == file || os.SameFile(other.info, info)
	})
	switch {
	case earlier < 0:
		c.enterFile(loadedFile{File: file, info: info}, f)
	case !c.files[earlier].finished:
		c.fail(f, "the file %q loads itself", name)
	}
}

func (c *compiler) enterFile(file loadedFile, by form) {
	switch {
	case len(c.files) > maxLoads:
		c.fail(by, "more than the limit of %d files are loaded", maxLoads)
	case c.next.Offset()+len(file.Text) > source.MaxSize:
		c.fail(by, "the files together are larger than the limit of %d bytes", source.MaxSize)
	}
	outer := c.current
	start := c.next
	c.positions.Begin(source.Stretch{Start: start, File: file.File, Name: file.Name, IncludedAt: by.span})
	c.current = len(c.files)
	c.files = append(c.files, file)
	c.next = start + source.Pos(len(file.Text)+1)
	c.readFile(file.File, start)
	c.files[c.current].finished = true
	c.current = outer
}
