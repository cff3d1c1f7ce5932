package lsp

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spindle-gpu/spindle"
)

// longShaders have the parts of a shader of 5,000 lines. The function has 10, and its %d is its number.
var longShaders = []struct{ name, head, function, tail string }{
	{"long.wgsl", "fn g0(p: vec3f, t: f32) -> vec3f { return p * t; }\n", `fn g%d(p: vec3f, t: f32) -> vec3f {
    var sum = vec3f(0.0);
    let n = normalize(p + vec3f(0.1, 0.2, t));
    for (var i = 0; i < 4; i++) {
        let w = max(dot(n, p), 0.0) / f32(i + 1);
        if w > 0.5 { sum += mix(n.zyx, p, w); }
    }
    return clamp(sum, vec3f(0.0), vec3f(1.0)) + g0(n, t * 0.5);
}

`, "@fragment fn main() -> @location(0) vec4f { return vec4f(g500(vec3f(1), 2), 1); }\n"},
	{"long.frag", "#version 450\nvec3 g0(vec3 p, float t) { return p * t; }\n", `vec3 g%d(vec3 p, float t) {
    vec3 sum = vec3(0.0);
    vec3 n = normalize(p + vec3(0.1, 0.2, t));
    for (int i = 0; i < 4; i++) {
        float w = max(dot(n, p), 0.0) / float(i + 1);
        if (w > 0.5) { sum += mix(n.zyx, p, w); }
    }
    return clamp(sum, vec3(0.0), vec3(1.0)) + g0(n, t * 0.5);
}

`, "layout(location = 0) out vec3 color;\nvoid main() { color = g500(vec3(1), 2); }\n"},
	{"long.hlsl", "float3 g0(float3 p, float t) { return p * t; }\n", `float3 g%d(float3 p, float t) {
    float3 sum = 0.0;
    float3 n = normalize(p + float3(0.1, 0.2, t));
    for (int i = 0; i < 4; i++) {
        float w = max(dot(n, p), 0.0) / float(i + 1);
        if (w > 0.5) { sum += lerp(n.zyx, p, w); }
    }
    return saturate(sum) + g0(n, t * 0.5);
}

`, "[shader(\"pixel\")] float3 main() : SV_Target { return g500(1, 2); }\n"},
}

// BenchmarkEdit times a key in the middle of a long shader, from the editor's sending it to its having the diagnostics.
// The keys make a mistake and mend it by turns. It also times a plain Check of the same text, and the first hover after
// the key, and reports their medians. The goal is a ratio of edit to check below 2.
func BenchmarkEdit(b *testing.B) {
	const hoverRounds = 21
	for _, shader := range longShaders {
		b.Run(shader.name, func(b *testing.B) {
			text := shader.head
			for i := range 500 {
				text += fmt.Sprintf(shader.function, i+1)
			}
			text += shader.tail
			offset := strings.Index(text, "g250(")
			offset += strings.Index(text[offset:], "dot(") + len("dot(")
			at := position(strings.Count(text[:offset], "\n"), offset-strings.LastIndexByte(text[:offset], '\n')-1)
			after := position(int(at.Line), int(at.Character)+1)
			texts := [][]byte{[]byte(text[:offset] + "q" + text[offset+1:]), []byte(text)}

			c := newClient(b, `{}`)
			uri := fileURI(filepath.Join(b.TempDir(), shader.name))
			c.open(uri, "", text)
			var checks, edits, hovers []time.Duration
			timed := func(list *[]time.Duration, work func()) {
				start := time.Now()
				work()
				*list = append(*list, time.Since(start))
			}
			for turn := 0; b.Loop(); turn = 1 - turn {
				timed(&checks, func() { _, _ = spindle.Check(shader.name, texts[turn], spindle.Options{}) })
				timed(&edits, func() {
					if list := c.change(uri, at, after, string(texts[turn][offset])); len(list) != 1-turn {
						b.Fatal(spell(list))
					}
				})
			}
			for range hoverRounds { // These come apart, since their garbage would slow the others.
				c.change(uri, at, after, text[offset:offset+1])
				timed(&hovers, func() { c.ask("hover", uri, at, "") })
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(checks), "ms/check")
			b.ReportMetric(median(edits), "ms/edit")
			b.ReportMetric(median(edits)/median(checks), "edit/check")
			b.ReportMetric(median(hovers), "ms/hover")
		})
	}
}

func median(list []time.Duration) float64 {
	slices.Sort(list)
	return list[len(list)/2].Seconds() * 1000
}
