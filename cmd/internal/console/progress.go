package console

import (
	"fmt"
	"io"
	"time"
)

// A batch shows its progress once it has run for progressDelay, and then once in every progressInterval.
const (
	progressDelay    = 500 * time.Millisecond
	progressInterval = 100 * time.Millisecond
)

// A progress is a line on a terminal that says how much of a batch is done.
type progress struct {
	terminal io.Writer // nil for none
	total    int
	next     time.Time
	shown    bool
}

func newProgress(w io.Writer, total int) *progress {
	if total < 2 || !IsTerminal(w) {
		w = nil
	}
	return &progress{terminal: w, total: total, next: time.Now().Add(progressDelay)}
}

func (p *progress) show(done int, now time.Time) {
	if p.terminal != nil && now.After(p.next) {
		_, _ = fmt.Fprintf(p.terminal, "\r%d of %d shaders", done, p.total)
		p.next = now.Add(progressInterval)
		p.shown = true
	}
}

// erase makes room for a diagnostic, or for the prompt.
func (p *progress) erase() {
	if p.shown {
		_, _ = fmt.Fprintf(p.terminal, "\r%*s\r", len(fmt.Sprintf("%d of %[1]d shaders", p.total)), "")
		p.shown = false
	}
}
