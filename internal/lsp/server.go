// Package lsp is the language server. It turns the messages of the Language Server Protocol into questions for package
// query, and its answers into messages.
//
// One goroutine reads messages into a queue, and another takes them in order, so an answer is always about the text
// that the editor had when it asked. Diagnostics are worked out whenever the queue is empty. A burst of keys therefore
// costs one check, and no timer delays it.
package lsp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"runtime/debug"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/spindle-gpu/spindle/internal/lsp/query"
)

// A Config says what a server is connected to.
type Config struct {
	In       io.Reader
	Out, Log io.Writer
	Disk     fs.FS // which takes absolute paths with forward slashes
	Version  string
}

// ErrNoShutdown says that the editor has gone, or has sent exit, without asking the server to shut down first.
var ErrNoShutdown = errors.New("the editor has not asked the server to shut down")

// The errors that the protocol adds to JSON-RPC's.
const (
	codeNotInitialized = -32002
	codeCancelled      = -32800
	codeFailed         = -32803
)

type phase uint8

const (
	starting phase = iota
	serving
	shutDown
)

// A server is the state of one connection. Only the goroutine of Serve touches it, apart from the inbox.
type server struct {
	config Config
	log    *log.Logger
	conn   *jsonrpc2.Conn
	inbox  *inbox

	phase     phase
	client    clientTraits
	folders   []string // those that the editor has open
	workspace *query.Workspace
	buffers   map[string]*buffer
	landmark  landmark

	isDirty   bool                   // whether something has changed since diagnostics were published
	published map[string]publication // by the file's name
}

// Serve answers an editor until that sends exit or closes the input, or the context ends.
func Serve(ctx context.Context, config Config) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s := &server{config: config, log: log.New(config.Log, "spindle: ", 0), buffers: map[string]*buffer{}}
	s.workspace = query.NewWorkspace(config.Disk, s.configure)
	s.inbox = newInbox(pipes{Reader: config.In, out: config.Out}, ctx.Done())
	s.conn = jsonrpc2.NewConn(ctx, s.inbox, s.inbox, jsonrpc2.SetLogger(log.New(io.Discard, "", 0)))

	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case m, isOpen := <-s.inbox.queue:
			if !isOpen || m.Method == protocol.MethodExit {
				return s.outcome(isOpen)
			}
			s.answer(ctx, m)
		}
		if s.isDirty && s.phase == serving && len(s.inbox.queue) == 0 {
			_ = s.guard(func() error { return s.publish(s.inbox.untilEdit(ctx)) }) // It is tried again.
		}
	}
}

// outcome says why the server stops.
func (s *server) outcome(wasAsked bool) error {
	switch {
	case !wasAsked && !errors.Is(s.inbox.err, io.EOF):
		return fmt.Errorf("cannot read the editor's message: %w", s.inbox.err)
	case s.phase != shutDown:
		return ErrNoShutdown
	}
	return nil
}

// guard runs some work. It logs a panic, and returns it as an error.
func (s *server) guard(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			s.log.Printf("internal fault; please report it: %v\n%s", cause, debug.Stack())
			err = &jsonrpc2.Error{Code: jsonrpc2.CodeInternalError, Message: fmt.Sprint("internal fault: ", cause)}
		}
	}()
	return work()
}

// answer handles a message, and replies if it is a request.
func (s *server) answer(ctx context.Context, m message) {
	response := &jsonrpc2.Response{ID: m.ID}
	err := s.guard(func() error { return s.dispatch(m, response) })
	isCancelled := m.ctx.Err() != nil
	s.inbox.finish(m)

	refusal, isRefusal := errors.AsType[*jsonrpc2.Error](err)
	switch {
	case m.Notif:
		if isRefusal && refusal.Code == jsonrpc2.CodeInvalidParams {
			s.log.Printf("%s: %s", m.Method, refusal.Message)
		}
		return
	case isCancelled: // What was cut short may be incomplete.
		refusal = &jsonrpc2.Error{Code: codeCancelled, Message: "the request has been cancelled"}
	case err != nil && !isRefusal:
		refusal = &jsonrpc2.Error{Code: codeFailed, Message: err.Error()}
	}
	if refusal != nil {
		response = &jsonrpc2.Response{ID: m.ID, Error: refusal}
	}
	_ = s.conn.SendResponse(ctx, response) // If the editor has gone, the input ends too.
}

func (s *server) dispatch(m message, response *jsonrpc2.Response) error {
	isInitialize := m.Method == protocol.MethodInitialize
	h := s.handlerFor(m.Method)
	switch {
	case s.phase == starting && !isInitialize:
		return &jsonrpc2.Error{Code: codeNotInitialized, Message: "the server has not been initialized"}
	case s.phase == shutDown, s.phase == serving && isInitialize:
		return &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidRequest, Message: "it is too late for " + m.Method}
	case h == nil:
		return &jsonrpc2.Error{Code: jsonrpc2.CodeMethodNotFound, Message: "the server has no method " + m.Method}
	}
	return h(m, response)
}

// A handler takes a message, and gives the response its result.
type handler func(message, *jsonrpc2.Response) error

// request returns the handler that decodes the parameters for a function, and encodes its result.
func request[Params, Result any](answer func(context.Context, *Params) (Result, error)) handler {
	return func(m message, response *jsonrpc2.Response) error {
		var params Params
		if m.Params != nil {
			if err := json.Unmarshal(*m.Params, &params); err != nil {
				return &jsonrpc2.Error{Code: jsonrpc2.CodeInvalidParams, Message: err.Error()}
			}
		}
		result, err := answer(m.ctx, &params)
		if err != nil {
			return err
		}
		return response.SetResult(result)
	}
}

// notification is request for a function without a result.
func notification[Params any](take func(*Params)) handler {
	return request(func(_ context.Context, params *Params) (*struct{}, error) {
		take(params)
		return nil, nil
	})
}

// handlerFor returns that of a method, or nil.
func (s *server) handlerFor(method string) handler {
	switch method {
	case protocol.MethodInitialize:
		return request(s.initialize)
	case protocol.MethodInitialized:
		return notification(s.initialized)
	case protocol.MethodShutdown:
		return notification(func(*json.RawMessage) { s.phase = shutDown })
	case protocol.MethodWorkspaceDidChangeWorkspaceFolders:
		return notification(s.didChangeFolders)
	case protocol.MethodTextDocumentDidOpen:
		return notification(s.didOpen)
	case protocol.MethodTextDocumentDidChange:
		return notification(s.didChange)
	case protocol.MethodTextDocumentDidClose:
		return notification(s.didClose)
	case protocol.MethodTextDocumentDidSave, protocol.MethodWorkspaceDidChangeWatchedFiles:
		return notification(s.didChangeDisk)
	case protocol.MethodTextDocumentCodeAction:
		return request(s.codeActions)
	case protocol.MethodTextDocumentHover:
		return request(s.hover)
	case protocol.MethodTextDocumentCompletion:
		return request(s.completion)
	case protocol.MethodTextDocumentSignatureHelp:
		return request(s.signatureHelp)
	case methodInlayHint:
		return request(s.inlayHints)
	case protocol.MethodTextDocumentDefinition:
		return request(s.definition)
	case protocol.MethodTextDocumentReferences:
		return request(s.references)
	case protocol.MethodTextDocumentDocumentHighlight:
		return request(s.highlights)
	case protocol.MethodTextDocumentDocumentSymbol:
		if s.client.nestsSymbols {
			return request(s.symbolTree)
		}
		return request(s.symbolList)
	case protocol.MethodWorkspaceSymbol:
		return request(s.workspaceSymbols)
	case protocol.MethodTextDocumentPrepareRename:
		return request(s.prepareRename)
	case protocol.MethodTextDocumentRename:
		return request(s.rename)
	case protocol.MethodTextDocumentFormatting:
		return request(s.format)
	}
	return nil
}
