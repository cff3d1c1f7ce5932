package main

// The judge and its runner talk through pipes. A request is its length, its kind, a limit of time, and then words and
// blobs. A reply is its length and blobs. A blob is its length and its bytes, up to a multiple of 4. A runner that
// cannot go on says why and exits, and the judge starts another.

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"time"
)

// The kinds of request that concern a device. The others always go on to the real runner.
const (
	requestLoad = 2
	requestRun  = 3
)

// refusal is in the message of a runner that has been given what the device lacks.
const refusal = "not taken"

// A message is the rest of a request.
type message []byte

func (m *message) word() uint32 {
	word := binary.LittleEndian.Uint32(*m)
	*m = (*m)[4:]
	return word
}

func (m *message) count() int { return int(m.word()) }

func (m *message) blob() []byte {
	size := m.count()
	blob := (*m)[:size]
	*m = (*m)[(size+3)&^3:]
	return blob
}

func appendBlob(reply, blob []byte) []byte {
	reply = binary.LittleEndian.AppendUint32(reply, uint32(len(blob)))
	return append(append(reply, blob...), make([]byte, -len(blob)&3)...)
}

func receive(r io.Reader) ([]byte, error) {
	var size uint32
	if err := binary.Read(r, binary.LittleEndian, &size); err != nil {
		return nil, err
	}
	body := make([]byte, size)
	_, err := io.ReadFull(r, body)
	return body, err
}

func send(w io.Writer, body []byte) error {
	_, err := w.Write(append(binary.LittleEndian.AppendUint32(nil, uint32(len(body))), body...))
	return err
}

// serve answers the judge until that closes the pipe.
func serve(lavapipePath string) error {
	runtime.GOMAXPROCS(1) // The judge keeps lavapipe to one thread too.
	lavapipe := exec.Command(lavapipePath)
	lavapipe.Stderr = os.Stderr
	requests, err := lavapipe.StdinPipe()
	if err != nil {
		return err
	}
	replies, err := lavapipe.StdoutPipe()
	if err := errors.Join(err, lavapipe.Start()); err != nil {
		return err
	}
	forward := func(request []byte) ([]byte, error) {
		err := send(requests, request)
		reply, replyErr := receive(replies)
		if err != nil || replyErr != nil {
			return nil, fmt.Errorf("lavapipe: %w", lavapipe.Wait())
		}
		return reply, nil
	}

	var loaded *program // nil while lavapipe has the program
	for {
		request, err := receive(os.Stdin)
		if err != nil {
			return nil
		}
		rest := message(request)
		kind := rest.word()
		ctx, cancel := context.WithTimeout(context.Background(), 10*time.Duration(rest.word())*time.Millisecond)
		if kind == requestLoad {
			loaded, err = load(ctx, rest)
		}
		var reply []byte
		switch {
		case err != nil:
		case loaded == nil || kind != requestLoad && kind != requestRun:
			reply, err = forward(request)
		case kind == requestRun:
			reply, err = loaded.run(ctx, rest)
		}
		cancel()
		if errors.Is(err, errors.ErrUnsupported) {
			return fmt.Errorf("%s: %w", refusal, err)
		}
		if err != nil {
			return err
		}
		if err := send(os.Stdout, reply); err != nil {
			return err
		}
	}
}
