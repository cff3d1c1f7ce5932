package lsp

import (
	"fmt"
	"math/rand/v2"
	"path"
	"runtime"
	"strings"
	"testing"
	"unicode/utf16"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/test/editing"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

// A typist types into an open text, with the slips and the requests that a person and an editor make.
type typist struct {
	*client
	random      *rand.Rand
	uri         string
	at          protocol.Position
	diagnostics []protocol.Diagnostic
}

func (ty *typist) press(key rune) {
	ty.check(ty.change(ty.uri, ty.at, ty.at, string(key)))
	ty.at.Character += protocol.UInteger(utf16.RuneLen(key))
	if key == '\n' {
		ty.at = position(int(ty.at.Line)+1, 0)
	}

	switch roll := ty.random.IntN(40); {
	case key == '.' || key == ':' || roll == 0:
		ty.ask("completion", ty.uri, ty.at, "")
	case key == '(' || key == ',':
		ty.ask("signatureHelp", ty.uri, ty.at, "")
	case roll == 1:
		ty.ask("hover", ty.uri, ty.at, "")
	case roll == 2:
		ty.ask("documentSymbol", ty.uri, ty.at, "")
	case roll == 3:
		ty.ask("inlayHint", ty.uri, ty.at, `,"range":{"start":{"line":0},"end":{"line":9999}}`)
	case roll == 4:
		ty.ask("codeAction", ty.uri, ty.at, `,"range":{"start":{"line":0},"end":{"line":9999}}`)
	}
}

// slip presses a wrong key, and takes it back.
func (ty *typist) slip() {
	const keys = `(){}[]<>.,;:#@"/*\x0`
	before := ty.at
	ty.press(rune(keys[ty.random.IntN(len(keys))]))
	ty.check(ty.change(ty.uri, before, ty.at, ""))
	ty.at = before
}

func (ty *typist) check(list []protocol.Diagnostic) {
	ty.diagnostics = list
	if text := spell(list); strings.Contains(text, "internal fault") {
		ty.Fatalf("%s at %v: %s", ty.uri, ty.at, text)
	}
}

// retype opens a shader without some of its lines, and types those key by key.
func retype(c *client, random *rand.Rand, shader *editing.Shader, mostKeys int) (keys int) {
	text := strings.ToValidUTF8(strings.ReplaceAll(source.Decode([]byte(shader.Text)), "\r", ""), "?")
	start := 0
	if len(text) > mostKeys {
		start = strings.LastIndexByte(text[:random.IntN(len(text)-mostKeys)], '\n') + 1
	}
	end := start + strings.LastIndexByte(text[start:min(start+mostKeys, len(text))], '\n') + 1

	ty := typist{client: c, random: random, uri: fileURI(shader.Name)}
	want := spell(c.open(ty.uri, "", text))
	ty.at = position(strings.Count(text[:start], "\n"), 0)
	ty.check(c.change(ty.uri, ty.at, position(strings.Count(text[:end], "\n"), 0), ""))
	for _, key := range text[start:end] {
		if random.IntN(20) == 0 {
			ty.slip()
		}
		ty.press(key)
	}
	if got := spell(ty.diagnostics); got != want {
		c.Errorf("%s has these diagnostics once it is typed:\n%s\nand these when it is opened:\n%s", ty.uri, got, want)
	}
	return end - start
}

// projectFor spells a shader's options as a project file.
func projectFor(shader *editing.Shader) string {
	o := &shader.Options
	text := fmt.Sprintf("lang = %q\nstage = %q\nentry = %q\ntarget = %q\nauto-bind = %v\nauto-locate = %v\n",
		o.Language, o.Stage, o.Entry, o.Target, o.AutoBind, o.AutoLocate)
	text += fmt.Sprintf("hlsl-version = %d\n16bit-types = %v\ndefine = [", o.HLSL.Version, o.HLSL.Use16BitTypes)
	for name, body := range o.Macros {
		text += fmt.Sprintf("%q,", name+"="+body)
	}
	text += "]\ninclude-dir = ["
	for _, dir := range o.IncludeDirs {
		text += fmt.Sprintf("%q,", dir)
	}
	return text + "]\n"
}

// liveBytes returns the size of the heap without what the compiler's pool holds, which two collections drop.
func liveBytes() int64 {
	runtime.GC()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// The shaders are typed twice. The first round fills what is kept by design, so the second must add next to nothing.
func TestTypingKeyByKey(t *testing.T) {
	const mostGrowth = 64 << 10
	c := newClient(t, `{}`)
	random := editing.Random()
	shaders := editing.Shaders(t, "../..")
	var live [2]int64
	keys := 0
	for round := range live {
		for i := range shaders {
			c.open(fileURI(path.Join(path.Dir(shaders[i].Name), projectName)), "", projectFor(&shaders[i]))
			keys += retype(c, random, &shaders[i], testenv.Rounds(1200))
		}
		c.call("workspace/symbol", `{"query": ""}`) // Each file stays open, and now has an index.
		live[round] = liveBytes()
	}
	t.Logf("%d keys; the heap holds %d bytes after one round, and %d after two", keys, live[0], live[1])
	if live[1]-live[0] > mostGrowth {
		t.Errorf("the heap has grown by %d bytes", live[1]-live[0])
	}
}
