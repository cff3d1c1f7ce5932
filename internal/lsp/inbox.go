package lsp

import (
	"context"
	"encoding/json"
	"io"
	"sync"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// A message is a request or a notification, with a context that ends if the editor cancels it.
type message struct {
	*jsonrpc2.Request
	ctx context.Context
}

// An inbox is the side of a server that the connection's reader sees. It queues each message. What must not wait its
// turn, the cancelling of work, it does at once.
type inbox struct {
	jsonrpc2.ObjectStream
	queue  chan message    // closed at the end of the input
	err    error           // what has ended the input; it is set before the queue is closed
	served <-chan struct{} // closed once the server has stopped

	mutex       sync.Mutex
	cancels     map[jsonrpc2.ID]context.CancelFunc // of the requests that have no answer yet
	cancelCheck context.CancelFunc                 // of the latest round of diagnostics
}

// queueLength is how many messages are read ahead of the one in hand.
const queueLength = 1024

func newInbox(ends pipes, served <-chan struct{}) *inbox {
	return &inbox{
		ObjectStream: jsonrpc2.NewBufferedStream(ends, jsonrpc2.VSCodeObjectCodec{}),
		queue:        make(chan message, queueLength),
		served:       served,
		cancels:      map[jsonrpc2.ID]context.CancelFunc{},
	}
}

// ReadObject holds back the end of the input, which closes the connection, until all before it has been answered.
func (b *inbox) ReadObject(v any) error {
	b.err = b.ObjectStream.ReadObject(v)
	if b.err != nil {
		close(b.queue)
		<-b.served
	}
	return b.err
}

// Handle implements jsonrpc2.Handler.
func (b *inbox) Handle(ctx context.Context, _ *jsonrpc2.Conn, r *jsonrpc2.Request) {
	m := message{Request: r, ctx: ctx}
	b.mutex.Lock()
	switch {
	case !r.Notif:
		m.ctx, b.cancels[r.ID] = context.WithCancel(ctx)
	case r.Method == protocol.MethodCancelRequest && r.Params != nil:
		var params struct{ ID jsonrpc2.ID }
		if json.Unmarshal(*r.Params, &params) == nil && b.cancels[params.ID] != nil {
			b.cancels[params.ID]()
		}
	case r.Method == protocol.MethodTextDocumentDidChange && b.cancelCheck != nil:
		b.cancelCheck()
	}
	b.mutex.Unlock()

	select {
	case b.queue <- m:
	case <-b.served:
	}
}

// finish forgets a message that has been handled.
func (b *inbox) finish(m message) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if cancel := b.cancels[m.ID]; cancel != nil && !m.Notif {
		cancel()
		delete(b.cancels, m.ID)
	}
}

// untilEdit returns a context that ends when the next edit arrives, or at the next call.
func (b *inbox) untilEdit(ctx context.Context) context.Context {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.cancelCheck != nil {
		b.cancelCheck()
	}
	ctx, b.cancelCheck = context.WithCancel(ctx)
	return ctx
}

// pipes are the two ends of a connection, which their owner closes.
type pipes struct {
	io.Reader
	out io.Writer
}

func (p pipes) Write(data []byte) (int, error) { return p.out.Write(data) }

func (pipes) Close() error { return nil }
