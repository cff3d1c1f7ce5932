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

// A loadedFile is one that is being read or has been. One that is loaded again before it is finished loads itself.
type loadedFile struct {
	*source.File
	info     fs.FileInfo // nil if the file system does not have it
	finished bool
}

func (c *compiler) resetLoader(root *source.File) {
	c.loader.positions.Reset()
	clear(c.loader.files)
	c.loader.finder = source.Finder{FS: c.job.FS}
	c.loader.files = append(c.loader.files[:0], loadedFile{File: root})
	c.loader.current = 0
	c.loader.next = source.At(len(root.Text) + 1)
}

// load obeys (load "FILE"), which reads each file only once, under whatever name it is reached.
func (c *compiler) load(f form) {
	operand := c.itemsBetween(f, 2, 2, `(load "FILE")`)[1]
	if operand.kind != stringForm {
		c.fail(operand, "expected a file's name in double quotes, not %s", c.quote(operand))
	}
	name := c.strings[operand.index]
	if c.job.FS == nil {
		c.fail(f, "cannot load %q, since the options give no file system", name)
	}
	file := c.loader.finder.Find(name,
		append([]string{c.loader.files[c.loader.current].Folder()}, c.job.IncludeDirs...), f.span)
	if file == nil {
		c.fail(f, "cannot find the file %q to load", name)
	}
	root := &c.loader.files[0]
	if len(c.loader.files) == 1 {
		c.loader.positions.Reset()
		c.loader.positions.Begin(source.Stretch{Start: source.At(0), File: root.File, Name: root.Name})
		root.Map = &c.loader.positions
		root.info, _ = fs.Stat(c.job.FS, root.Name)
	}
	info, _ := fs.Stat(c.job.FS, file.Name)
	earlier := slices.IndexFunc(c.loader.files, func(other loadedFile) bool {
		return path.Clean(other.Name) == file.Name || other.File == file || os.SameFile(other.info, info)
	})
	switch {
	case earlier < 0:
		c.enterFile(loadedFile{File: file, info: info}, f)
	case !c.loader.files[earlier].finished:
		c.fail(f, "the file %q loads itself", name)
	}
}

// enterFile gives a new file its positions, and obeys its forms.
func (c *compiler) enterFile(file loadedFile, by form) {
	switch {
	case len(c.loader.files) > maxLoads:
		c.fail(by, "more than the limit of %d files are loaded", maxLoads)
	case c.loader.next.Offset()+len(file.Text) > source.MaxSize:
		c.fail(by, "the files together are larger than the limit of %d bytes", source.MaxSize)
	}
	outer := c.loader.current
	start := c.loader.next
	c.loader.positions.Begin(source.Stretch{Start: start, File: file.File, Name: file.Name, IncludedAt: by.span})
	c.loader.current = len(c.loader.files)
	c.loader.files = append(c.loader.files, file)
	c.loader.next = start + source.Pos(len(file.Text)+1)
	c.readFile(file.File, start)
	c.loader.files[c.loader.current].finished = true
	c.loader.current = outer
}
