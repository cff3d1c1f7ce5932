package glsl

import (
	"strings"
	"testing"
)

// AllShaders returns the cases as files that say their own version and stage.
func AllShaders(t testing.TB) []string {
	texts := allShaders(t)
	for i, text := range texts {
		if !strings.Contains(text, "#version") {
			texts[i] = "#version 460\n" + stageComment.ReplaceAllString(text, "#pragma shader_stage($1)")
		}
	}
	return texts
}
