package source

// A Stop is closed when a compile's caller no longer wants its result. The nil Stop never is.
type Stop <-chan struct{}

// Stopped is what Poll panics with, for whoever drives the compile to recover.
type Stopped struct{}

// Poll ends the compile if it has been stopped. Each stage calls it between pieces of its work.
func (s Stop) Poll() {
	if s != nil {
		s.poll()
	}
}

func (s Stop) poll() {
	select {
	case <-s:
		panic(Stopped{})
	default:
	}
}
