//go:build linux || darwin

package main

// This file times two compilers on the same shaders. They take turns for several passes, so that a busy machine slows
// both alike, and the quickest pass of each counts.

import (
	"cmp"
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/spindle-gpu/spindle"
)

// A compiler returns how long it takes for a shader, or 0 if it refuses it.
type compiler func(*shader) time.Duration

// A row is a line of the printed table.
type row struct {
	work                          string
	shaders                       int
	own, peer, other, ratio, mean string
}

// timed returns a compiler that times a function, which reports whether it succeeds.
func timed(compile func(*shader) bool) compiler {
	return func(s *shader) time.Duration {
		start := time.Now()
		if compile(s) {
			return time.Since(start)
		}
		return 0
	}
}

func library(optimize bool) compiler {
	return timed(func(s *shader) bool {
		options := s.Options
		options.Optimize = optimize
		_, err := spindle.Compile(s.File, s.Text, options)
		return err == nil
	})
}

func (s set) measure() []row {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // So the collector's time counts.
	rows := []row{s.compare("with -O", library(true), "without -O", library(false))}
	add := func(work string, own compiler, peer string, other compiler) {
		if own != nil && other != nil {
			rows = append(rows, s.compare(work, own, peer, other))
		}
	}
	if program := (*programs)[string(s.language)]; program != "" {
		add("in process", library(false), program, s.selfTimingPeer(program))
	}
	switch s.language {
	case spindle.GLSL:
		add("in process", library(false), "libshaderc", shaderc(false))
		add("with -O", library(true), "libshaderc -O", shaderc(true))
		rows = append(rows, s.processes()...)
	case spindle.HLSL:
		add("in process", library(false), "libshaderc", shaderc(false))
		add("with -O", library(true), "libshaderc -O", shaderc(true))
	case spindle.DXBC, spindle.DXIL:
		add("in process", library(false), "vkd3d-shader", vkd3d(s.language))
	}
	return append(rows, s.throughput(), s.batch(), s.allocations())
}

// compare times two compilers in turn, on the shaders that both take.
func (s set) compare(work string, own compiler, peer string, other compiler) row {
	isRefused := func(sh *shader) bool { return own(sh) == 0 || other(sh) == 0 }
	shared := slices.DeleteFunc(slices.Clone(s.shaders), isRefused)
	best := map[*shader][2]time.Duration{} // the quickest of each side, for the geometric mean
	recording := func(side int, compile compiler) compiler {
		return func(sh *shader) time.Duration {
			took := compile(sh)
			times := best[sh]
			times[side] = min(cmp.Or(times[side], took), took)
			best[sh] = times
			return took
		}
	}
	r := race(work, len(shared), total(recording(0, own), shared), peer, total(recording(1, other), shared))
	logs := 0.0
	for _, times := range best {
		logs += math.Log(times[1].Seconds() / times[0].Seconds())
	}
	r.mean = fmt.Sprintf("%.2f", math.Exp(logs/float64(len(best))))
	return r
}

// total returns the work of compiling all the shaders once.
func total(compile compiler, shaders []*shader) func() time.Duration {
	return func() (sum time.Duration) {
		for _, s := range shaders {
			sum += compile(s)
		}
		return sum
	}
}

// race runs two pieces of work in turn, and compares the quickest pass of each.
func race(work string, shaders int, own func() time.Duration, peer string, other func() time.Duration) row {
	ours := time.Duration(math.MaxInt64)
	theirs := time.Duration(math.MaxInt64)
	for range *passes {
		ours = min(ours, own())
		theirs = min(theirs, other())
	}
	ms := func(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }
	ratio := fmt.Sprintf("%.2f", theirs.Seconds()/ours.Seconds())
	return row{work: work, shaders: shaders, own: ms(ours), peer: peer, other: ms(theirs), ratio: ratio}
}

// batch compiles the set ten times over, on two threads and on one.
func (s set) batch() row {
	compile := library(false)
	shaders := slices.Repeat(s.shaders, 10)
	on := func(threads int) func() time.Duration {
		return func() time.Duration {
			runtime.GOMAXPROCS(threads)
			var group sync.WaitGroup
			var taken atomic.Int64
			start := time.Now()
			for range threads {
				group.Go(func() {
					for i := taken.Add(1); i <= int64(len(shaders)); i = taken.Add(1) {
						compile(shaders[i-1])
					}
				})
			}
			group.Wait()
			return time.Since(start)
		}
	}
	return race("on two cores", len(shaders), on(2), "on one", on(1))
}

func (s set) allocations() row {
	var counts []float64
	compile := library(false)
	for _, sh := range s.shaders {
		counts = append(counts, testing.AllocsPerRun(3, func() { compile(sh) }))
	}
	slices.Sort(counts)
	return row{work: "median allocations", shaders: len(counts), own: fmt.Sprint(counts[len(counts)/2])}
}
