package main

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
	"github.com/spf13/cobra"
)

// settleTime is how long files must be left alone before a build. An editor saves in several steps.
const settleTime = 40 * time.Millisecond

func (f *shaderFlags) registerWatch(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.watch, "watch", false, "do it again whenever a file that was read changes, until interrupted")
}

// A watchedDisk watches every file that is looked for, before it is read, so no change is missed. It watches folders
// and not files, since an editor may save by putting another file in the place of one.
type watchedDisk struct {
	disk
	watcher *fsnotify.Watcher
	mutex   sync.Mutex // Files are compiled in parallel.
	paths   map[string]bool
}

func (d *watchedDisk) Stat(name string) (fs.FileInfo, error) {
	d.add(name)
	return d.disk.Stat(name)
}

func (d *watchedDisk) ReadFile(name string) ([]byte, error) {
	d.add(name)
	return d.disk.ReadFile(name)
}

func (d *watchedDisk) add(name string) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	target, _ := filepath.EvalSymlinks(name)
	for _, path := range slices.Compact([]string{name, cmp.Or(target, name)}) {
		// If its folder is missing, the change to wait for is that the folder is made.
		for path, err := filepath.Abs(path); err == nil && path != filepath.Dir(path); path = filepath.Dir(path) {
			if dir, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil && d.watcher.Add(dir) == nil {
				d.paths[filepath.Join(dir, filepath.Base(path))], d.paths[dir] = true, true
				break
			}
		}
	}
}

// wait reports whether a file has changed, and otherwise returns when the context ends.
func (d *watchedDisk) wait(ctx context.Context) bool {
	for settled := (<-chan time.Time)(nil); ; {
		select {
		case <-ctx.Done():
			return false
		case <-settled:
			return true
		case <-d.watcher.Errors: // Whichever it is, changes may have been lost.
			settled = time.After(settleTime)
		case event := <-d.watcher.Events:
			if d.paths[event.Name] {
				settled = time.After(settleTime)
			}
		}
	}
}

// repeat runs a build once, or with --watch after each change to the files or to what they include.
func (f *shaderFlags) repeat(cmd *cobra.Command, files []string, build func() error) error {
	if !f.watch {
		return build()
	}
	if slices.Contains(files, stdio) {
		return errors.New("standard input cannot be watched")
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer func() { _ = watcher.Close() }()
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	defer stop()
	for {
		d := &watchedDisk{watcher: watcher, paths: map[string]bool{}}
		for _, file := range files {
			d.add(file)
		}
		f.options.FS = d
		err := build()
		outcome := "done"
		if _, printed := errors.AsType[status](err); printed {
			outcome = "failed, and the last good output is kept"
		} else if err != nil {
			return err
		}
		if f.format == "text" {
			cmd.PrintErrf("%s %s; watching\n", time.Now().Format(time.TimeOnly), outcome)
		}
		if !d.wait(ctx) {
			return nil
		}
	}
}
