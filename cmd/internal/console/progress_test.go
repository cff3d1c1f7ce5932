package console

import (
	"bytes"
	"strings"
	"testing"
	"time"
)

func TestProgress(t *testing.T) {
	var screen bytes.Buffer
	if quiet := newProgress(&screen, 100); quiet.terminal != nil {
		t.Error("there is progress where there is no terminal")
	}
	start := time.Now()
	bar := progress{terminal: &screen, total: 100, next: start.Add(progressDelay)}
	bar.show(1, start)
	bar.erase()
	bar.show(40, start.Add(time.Second))
	bar.show(41, start.Add(time.Second+time.Millisecond))
	bar.erase()
	if want := "\r40 of 100 shaders\r" + strings.Repeat(" ", 18) + "\r"; screen.String() != want {
		t.Errorf("got %q, want %q", &screen, want)
	}
}
