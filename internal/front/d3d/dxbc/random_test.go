package dxbc_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/internal/test/d3dtest"
	"github.com/spindle-gpu/spindle/internal/test/shadertest"
)

var programs = flag.Uint64("programs", 20, "how many random programs to run")

// A statement runs on two registers, and says how it ends.
type statement func(lanes *[8]uint32) ending

type ending int

const (
	goesOn ending = iota
	breaks
	continues
	returns
)

// A generator writes a random program, and makes what interprets it.
type generator struct {
	*rand.Rand
	lines []string
}

func (g *generator) write(format string, args ...any) {
	g.lines = append(g.lines, fmt.Sprintf(format, args...))
}

func (g *generator) lane() (int, string) {
	i := g.IntN(8)
	return i, fmt.Sprintf("r%d.%c", i/4, "xyzw"[i%4])
}

const storeLanes = "store_raw u0.xyzw, l(0), r0.xyzw\nstore_raw u0.xyzw, l(16), r1.xyzw"

// block makes a few statements. The endings are those that may leave it.
func (g *generator) block(depth int, endings ...ending) statement {
	var list []statement
	for range g.IntN(5) + max(6-3*depth, 0) {
		list = append(list, g.statement(depth, endings))
	}
	return func(lanes *[8]uint32) ending {
		for _, s := range list {
			if end := s(lanes); end != goesOn {
				return end
			}
		}
		return goesOn
	}
}

func (g *generator) statement(depth int, endings []ending) statement {
	x, name := g.lane()
	switch kind := g.IntN(12); {
	case kind > 4 || depth == 4:
		return g.assignment()
	case kind == 0:
		g.write("if_nz %s", name)
		arms := [2]statement{g.block(depth+1, endings...), func(*[8]uint32) ending { return goesOn }}
		if g.IntN(2) == 0 {
			g.write("else")
			arms[1] = g.block(depth+1, endings...)
		}
		g.write("endif")
		return func(lanes *[8]uint32) ending { return arms[1-min(lanes[x], 1)](lanes) }
	case kind == 1:
		return g.loop(depth)
	case kind == 2:
		return g.selection(depth, endings)
	case len(endings) == 0:
		return g.assignment()
	}
	end := endings[g.IntN(len(endings))]
	always := g.IntN(4) == 0
	if end == returns {
		g.write(storeLanes)
	}
	if word := [...]string{breaks: "break", continues: "continue", returns: "ret"}[end]; always {
		g.write("%s", word)
	} else {
		g.write("%sc_z %s", word, name)
	}
	return func(lanes *[8]uint32) ending {
		if always || lanes[x] == 0 {
			return end
		}
		return goesOn
	}
}

// assignment makes a lane a constant, a copy, an integer, a Boolean, a float, or a choice of two others.
func (g *generator) assignment() statement {
	to, result := g.lane()
	x, first := g.lane()
	y, second := g.lane()
	n := g.Uint32N(4) - 1
	forms := []struct {
		text  string
		value func(l *[8]uint32) uint32
	}{
		{"mov TO, l(N)", func(*[8]uint32) uint32 { return n }},
		{"mov TO, X", func(l *[8]uint32) uint32 { return l[x] }},
		{"imad TO, X, l(3), Y", func(l *[8]uint32) uint32 { return 3*l[x] + l[y] }},
		{"and TO, X, Y", func(l *[8]uint32) uint32 { return l[x] & l[y] }},
		{"ult TO, X, Y", func(l *[8]uint32) uint32 { return uint32((uint64(l[x]) - uint64(l[y])) >> 32) }},
		{"and TO, X, l(1)\nutof TO, TO", func(l *[8]uint32) uint32 { return l[x] & 1 * 0x3f800000 }},
		{"movc TO, X, Y, TO", func(l *[8]uint32) uint32 { return [...]uint32{l[to], l[y]}[min(l[x], 1)] }},
	}
	form := forms[g.IntN(len(forms))]
	g.write("%s", strings.NewReplacer("TO", result, "X", first, "Y", second, "N", fmt.Sprint(n)).Replace(form.text))
	return func(lanes *[8]uint32) ending {
		lanes[to] = form.value(lanes)
		return goesOn
	}
}

func (g *generator) loop(depth int) statement {
	g.write("mov r%d.x, l(4)\nloop\niadd r%[1]d.x, r%[1]d.x, l(-1)\nbreakc_z r%[1]d.x", 3+depth)
	body := g.block(depth+1, breaks, continues, breaks, continues, returns)
	g.write("endloop")
	return func(lanes *[8]uint32) ending {
		for range 3 {
			switch end := body(lanes); end {
			case breaks:
				return goesOn
			case returns:
				return end
			}
		}
		return goesOn
	}
}

// selection makes a switch whose labels are some of 0, 1, 2 and, as 3, the default.
func (g *generator) selection(depth int, endings []ending) statement {
	x, name := g.lane()
	g.write("and r2.x, %s, l(3)\nswitch r2.x", name)
	labels := g.Perm(4)[:1+g.IntN(4)]
	var arms []statement
	for _, label := range labels {
		g.write("%s", [...]string{"case l(0)", "case l(1)", "case l(2)", "default"}[label])
		arms = append(arms, g.block(depth+1, append(slices.Clip(endings), breaks, breaks)...))
	}
	g.write("endswitch")
	return func(lanes *[8]uint32) ending {
		i := slices.Index(labels, int(lanes[x]&3))
		if i < 0 {
			i = slices.Index(labels, 3)
		}
		for ; i >= 0 && i < len(arms); i++ {
			if end := arms[i](lanes); end == breaks {
				break
			} else if end != goesOn {
				return end
			}
		}
		return goesOn
	}
}

// TestRandomFlow holds the phis, and the types that are guessed for them, to an interpreter.
func TestRandomFlow(t *testing.T) {
	count := *programs
	if testing.Short() {
		count = min(count, 2)
	}
	for seed := range count {
		g := generator{Rand: rand.New(rand.NewPCG(seed, 0))}
		g.write("ld_raw r0.xyzw, l(0), t1.xyzw\nld_raw r1.xyzw, l(16), t1.xyzw")
		program := g.block(0)
		g.write(storeLanes)
		text := strings.Join(g.lines, "\n")
		m, err := d3dtest.Compile(t, assemble(d3dtest.Programs(text)[0]), spindle.Options{Optimize: seed%2 == 0})
		var lanes [8]uint32
		for i := range lanes {
			lanes[i] = g.Uint32N(5)
		}
		script := fmt.Sprintln("// storage 1:", lanes)
		program(&lanes)
		script = strings.NewReplacer("[", "", "]", "").Replace(script + fmt.Sprintln("// want 0:", lanes))
		shadertest.ParseScript(t, script).Run(t, d3dtest.Valid(t, m, err, spindle.Vulkan11))
		if t.Failed() {
			t.Fatalf("seed %d:\n%s%s", seed, script, text)
		}
	}
}
