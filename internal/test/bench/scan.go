//go:build linux || darwin

package main

import (
	"fmt"
	"io/fs"

	"github.com/spindle-gpu/spindle"
)

// throughput compares a compile with the least that any compiler must do, which is to look at each byte of the shader
// and of what it includes.
func (s set) throughput() row {
	texts := map[*shader][][]byte{}
	size := 0
	for _, sh := range s.shaders {
		texts[sh] = [][]byte{sh.Text}
		for _, name := range must(spindle.Compile(sh.File, sh.Text, sh.Options)).Includes() {
			texts[sh] = append(texts[sh], must(fs.ReadFile(sh.Options.FS, name)))
		}
		for _, text := range texts[sh] {
			size += len(text)
		}
	}
	scan := timed(func(sh *shader) bool {
		words := 0
		for _, text := range texts[sh] {
			words += countWords(text)
		}
		return words > 0
	})
	work := fmt.Sprintf("all %.2f MB", float64(size)/1e6)
	return s.compare(work, library(false), "a bare scan", scan)
}

// countWords finds where each run of letters and digits starts and ends, as a lexer would.
func countWords(text []byte) (words int) {
	isInWord := func(c byte) bool { return (c|0x20)-'a' < 26 || c-'0' < 10 || c == '_' }
	for i := 0; i < len(text); i++ {
		if isInWord(text[i]) {
			words++
			for i < len(text) && isInWord(text[i]) {
				i++
			}
		}
	}
	return words
}
