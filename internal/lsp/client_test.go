package lsp

import (
	"context"
	"encoding/json"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

// A client is an editor that talks to a server through pipes.
type client struct {
	testing.TB
	conn      *jsonrpc2.Conn
	published chan protocol.PublishDiagnosticsParams
	versions  map[string]protocol.Integer
}

// failingLog fails a test at anything that the server logs, which is a panic or a message that it cannot decode.
type failingLog struct{ testing.TB }

func (l failingLog) Write(text []byte) (int, error) {
	l.Errorf("%s", text)
	return len(text), nil
}

// newClient starts a server, and initializes it with capabilities in JSON.
func newClient(t testing.TB, capabilities string) *client {
	serverIn, clientOut := io.Pipe()
	clientIn, serverOut := io.Pipe()
	c := &client{
		TB: t, published: make(chan protocol.PublishDiagnosticsParams, 64), versions: map[string]protocol.Integer{},
	}
	ended := make(chan error)
	go func() {
		ended <- Serve(context.Background(), Config{In: serverIn, Out: serverOut, Log: failingLog{t}, Disk: Disk{}})
	}()
	stream := jsonrpc2.NewBufferedStream(pipes{Reader: clientIn, out: clientOut}, jsonrpc2.VSCodeObjectCodec{})
	c.conn = jsonrpc2.NewConn(context.Background(), stream, c)

	t.Cleanup(func() {
		c.call("shutdown", `null`)
		c.notify("exit", nil)
		if err := <-ended; err != nil {
			t.Error(err)
		}
		_ = serverOut.Close()
		_ = clientOut.Close()
	})
	c.call("initialize", `{"capabilities": `+capabilities+`}`)
	return c
}

func (c *client) Handle(_ context.Context, _ *jsonrpc2.Conn, r *jsonrpc2.Request) {
	var params protocol.PublishDiagnosticsParams
	if err := json.Unmarshal(*r.Params, &params); err != nil {
		c.Error(err)
	}
	c.published <- params
}

// call makes a request with parameters in JSON, and returns the result in JSON.
func (c *client) call(method, params string) string {
	c.Helper()
	var result json.RawMessage
	if err := c.conn.Call(context.Background(), method, json.RawMessage(params), &result); err != nil {
		c.Fatalf("%s: %v", method, err)
	}
	return string(result)
}

func (c *client) notify(method string, params any) {
	if err := c.conn.Notify(context.Background(), method, params); err != nil {
		c.Fatal(err)
	}
}

func fileURI(name string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(name), "/")}).String()
}

// open opens a text, and returns its diagnostics.
func (c *client) open(uri, language, text string) []protocol.Diagnostic {
	c.versions[uri]++
	c.notify("textDocument/didOpen", protocol.DidOpenTextDocumentParams{
		TextDocument: protocol.TextDocumentItem{URI: uri, LanguageID: language, Version: c.versions[uri], Text: text},
	})
	return c.await(uri)
}

// change replaces a range of a text, and returns its diagnostics.
func (c *client) change(uri string, from, to protocol.Position, text string) []protocol.Diagnostic {
	c.versions[uri]++
	event := protocol.TextDocumentContentChangeEvent{Range: &protocol.Range{Start: from, End: to}, Text: text}
	params := changeParams{ContentChanges: []protocol.TextDocumentContentChangeEvent{event}}
	params.TextDocument.URI = uri
	params.TextDocument.Version = c.versions[uri]
	c.notify("textDocument/didChange", params)
	return c.await(uri)
}

// await returns the next diagnostics of a file that are not for an earlier version.
func (c *client) await(uri string) []protocol.Diagnostic {
	for p := range c.published {
		if p.URI == uri && (p.Version == nil || protocol.Integer(*p.Version) == c.versions[uri]) {
			return p.Diagnostics
		}
	}
	return nil
}

// ask makes a request about a position. More has any other parameters, each after a comma.
func (c *client) ask(method, uri string, at protocol.Position, more string) string {
	c.Helper()
	params, _ := json.Marshal(protocol.TextDocumentPositionParams{
		TextDocument: protocol.TextDocumentIdentifier{URI: uri}, Position: at,
	})
	return c.call("textDocument/"+method, strings.TrimSuffix(string(params), "}")+more+"}")
}

func position(line, character int) protocol.Position {
	return protocol.Position{Line: protocol.UInteger(line), Character: protocol.UInteger(character)}
}

// writeFiles makes a folder with files that are given as a name, a text, and so on.
func writeFiles(t testing.TB, namesAndTexts ...string) (folder string) {
	folder = filepath.Join(t.TempDir(), "größe 1")
	for i := 0; i < len(namesAndTexts); i += 2 {
		name := filepath.Join(folder, namesAndTexts[i])
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(namesAndTexts[i+1]), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}
