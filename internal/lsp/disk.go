package lsp

import (
	"io/fs"
	"os"
)

// Disk is the operating system's files by their own paths, which an os.DirFS would not take.
type Disk struct{}

// Open implements fs.FS.
func (Disk) Open(name string) (fs.File, error) { return os.Open(name) }

// Stat implements fs.StatFS.
func (Disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }
