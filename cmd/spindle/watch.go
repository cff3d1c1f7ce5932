package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/fsnotify/fsnotify"
	"github.com/spf13/cobra"

	"github.com/spindle-gpu/spindle/cmd/internal/console"
	"github.com/spindle-gpu/spindle/cmd/internal/files"
)

// quietTime is how long files must be left alone before a build. An editor saves in several steps.
const quietTime = 40 * time.Millisecond

var errWatchedStdin = errors.New("standard input cannot be watched")

func (f *shaderFlags) registerWatch(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.watch, "watch", false,
		"do it again whenever a file that was read changes, until interrupted")
}

// A watcher waits for a change to any file that one build has looked for.
//
// It watches folders and not files, since an editor may save by putting another file in the place of one. It watches
// every folder on the way to a file, since any of them may be replaced too, or may not exist yet.
type watcher struct {
	events *fsnotify.Watcher
	mutex  sync.Mutex             // Files are compiled in parallel.
	wanted map[string]fsnotify.Op // the changes that matter, by path
	added  map[string]bool        // the paths that addPath has seen
}

// The changes that matter to a folder and to a file. A folder counts as written whenever an output in it is.
const (
	folderChanges = fsnotify.Create | fsnotify.Remove | fsnotify.Rename
	fileChanges   = folderChanges | fsnotify.Write | fsnotify.Chmod
)

// add watches a file or a folder. It is called before the file is read, so no change is missed.
func (w *watcher) add(name string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	changes := fileChanges
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		changes = folderChanges
	}
	target, _ := filepath.EvalSymlinks(name)
	for _, name := range []string{name, cmp.Or(target, name)} {
		if path, err := filepath.Abs(name); err == nil {
			w.addPath(path, changes)
		}
	}
}

// addPath watches the folders on the way to an absolute path, from the root down.
func (w *watcher) addPath(path string, changes fsnotify.Op) {
	parent := filepath.Dir(path)
	if parent == path || w.added[path] {
		return
	}
	w.added[path] = true
	w.addPath(parent, folderChanges)
	dir, err := filepath.EvalSymlinks(parent) // A folder has one watch, whatever it is called.
	if err == nil && w.events.Add(dir) == nil {
		w.wanted[filepath.Join(dir, filepath.Base(path))] |= changes
	}
}

// wait reports whether a file has changed, and otherwise returns when the context ends.
func (w *watcher) wait(ctx context.Context) bool {
	var quiet <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return false
		case <-quiet:
			return true
		case <-w.events.Errors: // Whichever it is, changes may have been lost.
			quiet = time.After(quietTime)
		case event := <-w.events.Events:
			if w.wanted[filepath.Clean(event.Name)]&event.Op != 0 {
				quiet = time.After(quietTime)
			}
		}
	}
}

// repeat runs a build after each change to what the last one read, until it is interrupted.
func (f *shaderFlags) repeat(cmd *cobra.Command, build func(*files.Set) error) error {
	if slices.Contains(cmd.Flags().Args(), files.Stdio) {
		return errWatchedStdin
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	cmd.SetContext(ctx) // An interrupt then also ends a build that draws for long.
	for {
		events, err := fsnotify.NewWatcher()
		if err != nil {
			return err
		}
		w := watcher{events: events, wanted: map[string]fsnotify.Op{}, added: map[string]bool{}}
		set := newSet(cmd)
		set.Watch = w.add
		f.printOutcome(cmd, build(set))
		changed := w.wait(ctx)
		if err := events.Close(); err != nil || !changed {
			return err
		}
	}
}

// printOutcome says how a build ended. Any error may be mended by the next change, even one in a file of options.
func (f *shaderFlags) printOutcome(cmd *cobra.Command, err error) {
	outcome := "done"
	if err != nil {
		outcome = "failed, and the last good output is kept"
	}
	if _, printed := errors.AsType[console.Status](err); err != nil && !printed {
		cmd.PrintErrf("spindle: error: %v\n", err)
	}
	if f.printer.Format == "text" {
		cmd.PrintErrf("%s %s; watching\n", time.Now().Format(time.TimeOnly), outcome)
	}
}
