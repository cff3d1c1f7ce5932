package main

import (
	"errors"
	"io/fs"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/suite"
)

// sharedFolders has the view of each suite that its cases share.
var sharedFolders = map[fs.FS]fs.FS{}

// checkSharing fails if a case has another outcome in a batch than alone. It is compiled there twice, since the second
// compile finds all of its text known.
func checkSharing(c *suite.Case) error {
	folder := c.Options.FS
	if sharedFolders[folder] == nil {
		sharedFolders[folder] = spindle.Share(folder)
	}
	alone := digest(c, false)
	c.Options.FS = sharedFolders[folder]
	for range 2 {
		if digest(c, false) != alone {
			return errors.New("it has another outcome in a batch")
		}
	}
	return nil
}
