// Package randomlayout writes random HLSL compute shaders that show where each scalar of a buffer lies. HLSL has the
// most ways to lay one out: each matrix has its own order, a structure may be empty, and there are several packings.
//
// A shader has one random structure in a constant buffer at binding 0, and in structured buffers at 1 to 3. It copies
// each scalar of the first two to the floats at binding 4, copies whole structures to 2, and sets each scalar of 3.
package randomlayout

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// Buffers is how many a shader has, and Size how many bytes are enough for each.
const (
	Buffers = 5
	Size    = 1 << 15
)

// maxScalars bounds those of a structure, which keeps it well within a third of Size.
const maxScalars = 100

// A typ is a name, with the paths to its scalars, such as ".m1[0][2]".
type typ struct {
	name  string
	paths []string
}

type generator struct {
	*rand.Rand
	out     strings.Builder
	scalars []string
	structs []typ
}

// Shader returns the one that a seed gives. It needs true 16-bit types, and its entry point is main.
func Shader(seed uint64) string {
	g := generator{Rand: rand.New(rand.NewPCG(seed, 0)), scalars: []string{"float", "float", "uint", "int", "bool"}}
	g.scalars = append(g.scalars, [][]string{nil, nil, {"half", "half"}, {"double"}}[g.IntN(4)]...)
	for range g.IntN(3) {
		g.structure(g.IntN(4))
	}
	top := g.structure(1 + g.IntN(5))
	for len(top.paths) == 0 {
		top = g.structure(2)
	}
	g.line("cbuffer Constants : register(b0) { float before; %s constant; float after; uint zero; }", top.name)
	g.line("StructuredBuffer<%s> source : register(t1);", top.name)
	g.line("RWStructuredBuffer<%s> copies : register(u2);", top.name)
	g.line("RWStructuredBuffer<%s> written : register(u3);", top.name)
	g.line("RWStructuredBuffer<float> seen : register(u4);")
	g.line("[numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) {")
	g.line("seen[0] = before; seen[1] = after;")
	g.line("%s local = source[i + 2];", top.name)
	g.line("copies[i] = constant; copies[i + 1] = local;")
	for n, path := range top.paths {
		if g.IntN(2) == 0 {
			path = strings.Replace(path, "[", "[i + ", 1)
		}
		for k, from := range []string{"constant", "source[i + 1]", "local"} {
			g.line("seen[%d] = float(%s%s);", 2+3*n+k, from, path)
		}
		g.line("written[i + 1]%s = %d;", path, n+1)
	}
	g.line("}")
	return g.out.String()
}

func (g *generator) line(format string, args ...any) { fmt.Fprintf(&g.out, format+"\n", args...) }

// structure declares one with at most so many members.
func (g *generator) structure(members int) typ {
	s := typ{name: fmt.Sprint("S", len(g.structs))}
	g.line("struct %s {", s.name)
	for i := range members {
		member := g.member()
		name := fmt.Sprint("m", i)
		brackets := ""
		for g.IntN(4) == 0 {
			length := 1 + g.IntN(3)
			member.paths = indexed(member.paths, length)
			brackets = fmt.Sprintf("[%d]%s", length, brackets)
		}
		if len(s.paths)+len(member.paths) > maxScalars {
			continue
		}
		g.line("\t%s %s%s;", member.name, name, brackets)
		for _, path := range member.paths {
			s.paths = append(s.paths, "."+name+path)
		}
	}
	g.line("};")
	g.structs = append(g.structs, s)
	return s
}

// member returns a scalar, a vector, a matrix or an earlier structure.
func (g *generator) member() typ {
	t := typ{name: g.scalars[g.IntN(len(g.scalars))], paths: []string{""}}
	switch shape := g.IntN(7); {
	case shape < 2 && len(g.structs) > 0:
		return g.structs[g.IntN(len(g.structs))]
	case shape < 4:
		length := 1 + g.IntN(4)
		return typ{name: fmt.Sprint(t.name, length), paths: indexed(t.paths, length)}
	case shape < 6:
		rows := 1 + g.IntN(4)
		columns := 1 + g.IntN(4)
		order := []string{"row_major", "column_major"}[g.IntN(2)]
		name := fmt.Sprintf("%s %s%dx%d", order, t.name, rows, columns)
		return typ{name: name, paths: indexed(indexed(t.paths, columns), rows)}
	}
	return t
}

// indexed returns the paths of an array of what has some.
func indexed(paths []string, length int) (all []string) {
	for i := range length {
		for _, path := range paths {
			all = append(all, fmt.Sprintf("[%d]%s", i, path))
		}
	}
	return all
}
