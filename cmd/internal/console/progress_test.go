package console

import (
	"bytes"
	"strings"
	"testing"
	"time"
)

func TestProgress(t *testing.T) {
	var screen bytes.Buffer
	if quiet := NewProgress(&screen, 100, "shaders"); quiet.terminal != nil {
		t.Error("there is progress where there is no terminal")
	}
	start := time.Now()
	bar := Progress{terminal: &screen, total: 100, things: "shaders", next: start.Add(progressDelay)}
	bar.Show(1, start)
	bar.Erase()
	bar.Show(40, start.Add(time.Second))
	bar.Show(41, start.Add(time.Second+time.Millisecond))
	bar.Erase()
	const line = "[########            ] 40 of 100 shaders"
	if want := "\r" + line + "\r" + strings.Repeat(" ", len(line)) + "\r"; screen.String() != want {
		t.Errorf("got %q, want %q", &screen, want)
	}
}
