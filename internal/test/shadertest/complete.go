package shadertest

import (
	"fmt"
	"regexp"
	"strings"
)

// WGSLEntryPoint matches a case that has one.
var WGSLEntryPoint = regexp.MustCompile(`@(compute|vertex|fragment)\b`)

var glslHead = regexp.MustCompile(`^((#|//).*\n)*`)

// CompleteWGSL makes a shader of a case. One with no binding 0 gets `put`, which appends a value there. One with no
// entry point gets one that calls `test`.
func (s Script) CompleteWGSL(text string) string {
	if s.Result != "" && !strings.Contains(text, "@binding(0)") {
		text += fmt.Sprintf(`
@group(0) @binding(0) var<storage, read_write> results: array<%s>;
var<private> count: u32;
fn put(v: %[1]s) { results[count] = v; count++; }`, s.Result)
	}
	if !WGSLEntryPoint.MatchString(text) {
		text += "\n@compute @workgroup_size(1) fn main() { test(); }"
	}
	return text
}

// CompleteGLSL gives a case with no binding 0 `put`, which appends a value there. It goes after the directives and
// the comments.
func (s Script) CompleteGLSL(text string) string {
	scalar := map[string]string{"i32": "int", "u32": "uint", "f32": "float"}[s.Result]
	if scalar == "" || strings.Contains(text, "binding = 0") {
		return text
	}
	const put = "layout(binding = 0) buffer Results { %s results[]; }; int count = 0; " +
		"void put(%[1]s v) { results[count++] = v; }\n"
	head := glslHead.FindString(text)
	return head + fmt.Sprintf(put, scalar) + text[len(head):]
}
