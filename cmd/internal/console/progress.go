package console

import (
	"fmt"
	"io"
	"strings"
	"time"
)

// Work shows its progress once it has run for progressDelay, and then once in every progressInterval.
const (
	progressDelay    = 500 * time.Millisecond
	progressInterval = 100 * time.Millisecond
	barWidth         = 20
)

// A Progress is a line on a terminal that says how much of some work is done.
type Progress struct {
	terminal io.Writer // nil for none
	total    int
	things   string
	next     time.Time
	shown    int // the width of what is on the line
}

// NewProgress returns one for a total of some things, such as "frames". It shows nothing unless w is a terminal.
func NewProgress(w io.Writer, total int, things string) *Progress {
	if total < 2 || !IsTerminal(w) {
		w = nil
	}
	return &Progress{terminal: w, total: total, things: things, next: time.Now().Add(progressDelay)}
}

// Show says how many are done, if it is time to.
func (p *Progress) Show(done int, now time.Time) {
	if p.terminal == nil || !now.After(p.next) {
		return
	}
	bar := strings.Repeat("#", barWidth*done/p.total)
	line := fmt.Sprintf("[%-*s] %d of %d %s", barWidth, bar, done, p.total, p.things)
	_, _ = io.WriteString(p.terminal, "\r"+line)
	p.next = now.Add(progressInterval)
	p.shown = len(line)
}

// Erase makes room for a diagnostic, or for the prompt.
func (p *Progress) Erase() {
	if p.shown > 0 {
		_, _ = fmt.Fprintf(p.terminal, "\r%*s\r", p.shown, "")
		p.shown = 0
	}
}
