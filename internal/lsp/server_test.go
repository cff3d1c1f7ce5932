package lsp

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sourcegraph/jsonrpc2"
	protocol "github.com/tliron/glsp/protocol_3_16"
)

func spell(list []protocol.Diagnostic) string {
	var lines []string
	for _, d := range list {
		r := d.Range
		lines = append(lines, fmt.Sprintf("%d:%d-%d %s", r.Start.Line, r.Start.Character, r.End.Character, d.Message))
	}
	return strings.Join(lines, "\n")
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestPositionsCountUTF16(t *testing.T) {
	for _, newline := range []string{"\n", "\r\n", "\r"} {
		c := newClient(t, `{}`)
		const uri = "untitled:Untitled-1"
		list := c.open(uri, "wgsl", "\uFEFFconst é = 1;"+newline+"/* 🙂 */ const 𝐱 = é + missing;"+newline)
		expect(t, spell(list), "1:24-31 unknown name 'missing'")
		if list := c.change(uri, position(1, 24), position(1, 31), "2"); len(list) > 0 {
			t.Errorf("after the edit: %s", spell(list))
		}
		got := c.ask("hover", uri, position(1, 15), "")
		want := `{"contents":{"kind":"plaintext","value":"const 𝐱: abstract-int = 3"},` +
			`"range":{"start":{"line":1,"character":15},"end":{"line":1,"character":17}}}`
		expect(t, got, want)
		got = c.ask("definition", uri, position(1, 20), "")
		want = `[{"uri":"untitled:Untitled-1",` +
			`"range":{"start":{"line":0,"character":7},"end":{"line":0,"character":8}}}]`
		expect(t, got, want)
		if got := c.ask("hover", uri, position(99, 99), ""); got != "null" {
			t.Errorf("past the end there is %s", got)
		}
	}
}

func TestAnIncludedFileGetsItsDiagnostics(t *testing.T) {
	const shader = "#version 450\n#include \"h.glsl\"\nvoid main() {}\n"
	folder := writeFiles(t, "h.glsl", "int a;\nint a;\n")
	header := fileURI(filepath.Join(folder, "h.glsl"))
	uri := fileURI(filepath.Join(folder, "A.FRAG"))
	c := newClient(t, `{"textDocument": {"publishDiagnostics": {"relatedInformation": true}}}`)
	expect(t, spell(c.open(uri, "", shader)), "1:9-17 in h.glsl: 'a' is already declared in this scope")
	list := c.await(header)
	if len(list) != 1 || len(list[0].RelatedInformation) != 2 || list[0].RelatedInformation[0].Location.URI != uri {
		t.Fatalf("the header has %+v", list)
	}

	if err := os.WriteFile(filepath.Join(folder, "h.glsl"), []byte("int a;"), 0o666); err != nil {
		t.Fatal(err)
	}
	c.notify("workspace/didChangeWatchedFiles", protocol.DidChangeWatchedFilesParams{})
	expect(t, spell(c.await(uri))+spell(c.await(header)), "")

	c.open(header, "", "int a = b;")
	c.notify("textDocument/didClose", protocol.DidCloseTextDocumentParams{
		TextDocument: protocol.TextDocumentIdentifier{URI: header},
	})
	expect(t, spell(c.await(header)), "")
}

func TestEachKeyOfTheProjectFile(t *testing.T) {
	const (
		glsl     = "#version 450\n"
		main     = "void main() {}\n"
		noErrors = ""
	)
	// Each shader gives one verdict without the key, and another with it.
	for _, test := range []struct{ project, name, text, want string }{
		{`lang = "wgsl"`, "a.txt", "const a = b;", "unknown name"},
		{`stage = "vertex"`, "a.glsl", glsl + "void main() { discard; }", "discard"},
		{"stage = 'compute'\nentry = 'start'", "a.hlsl", "[numthreads(1, 1, 1)] void main() {}", "no function 'start'"},
		{`target = "opengl4.5"`, "a.vert", glsl + "void main() { gl_VertexID; }", noErrors},
		{`define = ["N=2", "ON"]`, "a.frag", glsl + "#ifdef ON\nint a[N];\n" + main + "#endif", noErrors},
		{`include-dir = ["lib"]`, "x/a.frag", glsl + "#include <h.glsl>\n" + main, noErrors},
		{`rules = "opengl"`, "a.frag", "#version 330\nuniform float t;\n" + main, noErrors},
		{"rules = 'relaxed'\nauto-bind = true", "a.frag", glsl + "uniform float t;\n" + main, noErrors},
		{`glsl-version = "450"`, "a.frag", main, noErrors},
		{`preamble = "const int n = 1;"`, "a.frag", glsl + "int a[n];\n" + main, noErrors},
		{`auto-bind = true`, "a.frag", glsl + "uniform sampler2D s;\n" + main, noErrors},
		{`auto-locate = true`, "a.frag", glsl + "in vec2 uv;\n" + main, noErrors},
		{`hlsl-version = 2018`, "a.hlsl", "template <class T> T f(T a) { return a; }", "2021"},
		{`shader-model = "6.2"`, "a.hlsl", "_Static_assert(__SHADER_TARGET_MINOR == 2, \"\");", noErrors},
		{`16bit-types = true`, "a.hlsl", "static float16_t h;", noErrors},
		{"[[files]]\nmatch = '*.vs'\nlang = 'glsl'\nstage = 'vertex'", "x/a.vs", "void main() { discard; }", "discard"},
		{"[[files]]\nmatch = 'x/y'\ndefine = ['N=1']", "x/y/z/a.frag", glsl + "int a[N];\n" + main, noErrors},
		{`wesl-root = "."`, "x/a.wesl", "const a = package::lib::m::k;", noErrors},
		{`wesl-package = ["p=lib"]`, "a.wesl", "const a = p::m::k;", noErrors},
		{`define = ["F"]`, "a.wesl", "@if(F) const a = 1; const b = a;", noErrors},
		{`target = "vulkan9"`, "a.wgsl", "", "unknown target"},
	} {
		folder := writeFiles(t, "lib/h.glsl", "", "lib/m.wesl", "const k = 1;")
		c := newClient(t, `{}`)
		uri := fileURI(filepath.Join(folder, test.name))
		without := spell(c.open(uri, "", test.text))
		c.open(fileURI(filepath.Join(folder, projectName)), "toml", test.project)
		with := spell(c.change(uri, position(0, 0), position(0, 0), ""))
		if with == without || !strings.Contains(with, test.want) || test.want == noErrors && with != "" {
			t.Errorf("%s\nwithout it: %s\nwith it: %s", test.project, without, with)
		}
	}
}

func TestTheProjectFileChoosesTheLayout(t *testing.T) {
	folder := writeFiles(t, projectName, "layout = 'dx'\nrow-major = true")
	c := newClient(t, `{}`)
	uri := fileURI(filepath.Join(folder, "a.hlsl"))
	c.open(uri, "", "cbuffer C { float2x3 m; };")
	if got := c.ask("hover", uri, position(0, 8), ""); !strings.Contains(got, "size 28") { // A row of 16, and 12.
		t.Error(got)
	}
}

func TestMistakesInTheProjectFile(t *testing.T) {
	for project, want := range map[string]string{
		"\nstgae = 'vertex'":      "1:0-16 unknown key 'stgae'",
		"define = 3":              "0:0-10 ",
		"\r\n\r\nstage = ":        "2:0-8 ",
		"[[files]]\nmatch = '[a'": "0:0-0 section 1 of [[files]] needs a pattern",
	} {
		folder := writeFiles(t, projectName, project)
		c := newClient(t, `{}`)
		c.open(fileURI(filepath.Join(folder, "a.wgsl")), "", "")
		if got := spell(c.await(fileURI(filepath.Join(folder, projectName)))); !strings.HasPrefix(got, want) {
			t.Errorf("%q: got %q, want %q", project, got, want)
		}
	}
}

func TestAnswersForAnEditorWithNoCapabilities(t *testing.T) {
	c := newClient(t, `{}`)
	const uri = "untitled:1"
	c.open(uri, "wgsl", "fn é(a: i32) -> bool { return a < a; } const b = é(")
	span := func(from, to int) string {
		return fmt.Sprintf(`{"start":{"line":0,"character":%d},"end":{"line":0,"character":%d}}`, from, to)
	}
	function := `{"name":"é","kind":12,"location":{"uri":"untitled:1","range":` + span(3, 4) + `}}`

	expect(t, c.ask("documentHighlight", uri, position(0, 5), ""),
		`[{"range":`+span(5, 6)+`},{"range":`+span(30, 31)+`},{"range":`+span(34, 35)+`}]`)
	expect(t, c.ask("prepareRename", uri, position(0, 31), ""), span(30, 31))
	expect(t, c.call("workspace/symbol", `{"query": "É"}`), "["+function+"]")
	expect(t, c.ask("documentSymbol", uri, position(0, 0), ""),
		"["+function+`,{"name":"b","kind":13,"location":{"uri":"untitled:1","range":`+span(45, 46)+`}}]`)
	expect(t, c.ask("signatureHelp", uri, position(0, 51), ""),
		`{"signatures":[{"label":"é(a: i32) -\u003e bool","parameters":[{"label":"a: i32"}]}],`+
			`"activeSignature":0,"activeParameter":0}`)
	expect(t, c.ask("completion", uri, position(0, 33), `,"context":{"triggerKind":2,"triggerCharacter":"<"}`), "[]")
}

func TestCancellingDoesNotWaitItsTurn(t *testing.T) {
	b := newInbox(pipes{}, nil)
	check := b.untilEdit(t.Context())
	params := json.RawMessage(`{"id": 2}`)
	for _, r := range []jsonrpc2.Request{
		{ID: jsonrpc2.ID{Num: 1}}, {ID: jsonrpc2.ID{Num: 2}},
		{Notif: true, Method: "$/cancelRequest", Params: &params}, {Notif: true, Method: "textDocument/didChange"},
	} {
		b.Handle(t.Context(), nil, &r)
	}
	first := <-b.queue
	second := <-b.queue
	if first.ctx.Err() != nil || second.ctx.Err() == nil || check.Err() == nil {
		t.Errorf("the requests have %v and %v, and the check %v", first.ctx.Err(), second.ctx.Err(), check.Err())
	}
}

func TestNames(t *testing.T) {
	for uri, want := range map[string]string{
		"file:///a%20b/c%C3%A9.wgsl": "/a b/cé.wgsl",
		"file:///C%3A/x/a.hlsl":      "c:/x/a.hlsl",
		"file://localhost/a/../b":    "/b",
	} {
		if got := nameOf(uri); got != want {
			t.Errorf("%s is %q, want %q", uri, got, want)
		}
	}
}

func TestASessionFromAFile(t *testing.T) {
	const (
		initialize = `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{"workspace":[]}}}`
		shutdown   = `{"jsonrpc":"2.0","id":2,"method":"shutdown"}`
		exit       = `{"jsonrpc":"2.0","method":"exit"}`
		hover      = `{"jsonrpc":"2.0","id":"h","method":"textDocument/hover","params":{}}`
	)
	for _, test := range []struct {
		messages []string
		output   string
		err      string
	}{
		{[]string{initialize, shutdown, exit}, `{"id":2,"result":null`, ""},
		{[]string{initialize, hover}, `{"id":"h","result":null`, ErrNoShutdown.Error()},
		{[]string{hover, exit}, `"code":-32002`, ErrNoShutdown.Error()},
		{[]string{initialize, shutdown, hover}, `"code":-32600`, ""},
		{[]string{initialize, strings.Replace(hover, "hover", "moniker", 1), shutdown}, `"code":-32601`, ""},
		{[]string{initialize, strings.Replace(hover, "{}", `{"position":7}`, 1), shutdown}, `"code":-32602`, ""},
		{[]string{initialize, `{]`}, `"capabilities"`, "cannot read the editor's message"},
	} {
		var in, out bytes.Buffer
		for _, m := range test.messages {
			fmt.Fprintf(&in, "Content-Length: %d\r\n\r\n%s", len(m), m)
		}
		err := Serve(t.Context(), Config{In: &in, Out: &out, Log: io.Discard})
		isRight := (err == nil) == (test.err == "") && strings.Contains(fmt.Sprint(err), test.err)
		if !isRight || !strings.Contains(out.String(), test.output) {
			t.Errorf("%s\ngives %v and %s", test.messages, err, &out)
		}
	}
}
