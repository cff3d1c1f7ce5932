package playground

import (
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/cmd/internal/request"
)

const doubler = `struct Out { count: u32, twice: array<u32> }
@group(0) @binding(0) var<storage> values: array<u32>;
@group(0) @binding(1) var<storage, read_write> out: Out;
@compute @workgroup_size(2) fn main(@builtin(global_invocation_id) id: vec3u) {
	out.twice[id.x] = 2 * values[id.x];
	if id.x == 0 { out.count = arrayLength(&values); }
}`

func TestTasks(t *testing.T) {
	for _, c := range []struct{ task, name, source, options, want string }{
		{"choices", "", "", "", `{"language":"essl","version":"300es"}`},
		{"open", "A.FRAG", "\xff\xfea\x00", "", `{"language":"glsl","stage":"fragment","isBinary":false,"text":"a"}`},
		{"open", "a.bin", "DXBC", "", "a.bin: error"},
		{"hover", "a.wgsl", "const six = 2 * 3;", `{"offset": 7}`, `6,"endOffset":9,"parts":[{"text":"const six`},
		{"hover", "a.wgsl", "const six = 2 * 3;", `{"offset": 99}`, "outside the shader"},
		{"complete", "a.wgsl", "const six = 6; const a = si;", `{"offset": 27}`, `{"label":"six"`},
		{"run", "a.wgsl", doubler, `{"groups": 1}`, `{"out":{"count":2,"twice":[0,0]}}`},
		{
			"run", "a.wgsl", doubler, `{"groups": 2, "input": "{\"values\": [1, 2, 3, 4, 5]}"}`,
			`{"out":{"count":5,"twice":[2,4,6,8]}}`,
		},
		{"run", "a.wgsl", doubler, `{"groups": 0}`, "at least one workgroup"},
		{"run", "a.wgsl", doubler, `{"groups": 1, "input": "[1"}`, "not a JSON object"},
	} {
		r := request.Request{Name: c.name, Source: []byte(c.source), Options: []byte(c.options)}
		reply := request.Do(Tasks[c.task], &r)
		if got := string(reply.Output) + reply.Messages; !strings.Contains(got, c.want) {
			t.Errorf("%s %s: got %s, want %s", c.task, c.options, got, c.want)
		}
	}
}
