package spindle

import (
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

var shaderFolder = flag.String("shaders", "examples", "the `folder` of shaders that the benchmarks compile")

func benchmark(b *testing.B, work func(name string, src []byte) error) {
	var names []string
	var sources [][]byte
	var size int64
	err := filepath.WalkDir(*shaderFolder, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || LanguageOf(name, nil) == "" {
			return err
		}
		src, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		if failure := work(name, src); failure != nil {
			b.Logf("left out: %v", failure)
			return nil
		}
		names = append(names, name)
		sources = append(sources, src)
		size += int64(len(src))
		return nil
	})
	if err != nil || len(names) == 0 {
		b.Fatalf("no shaders in %s (%v)", *shaderFolder, err)
	}
	b.SetBytes(size)
	b.ReportAllocs()
	for b.Loop() {
		for i, name := range names {
			if err := work(name, sources[i]); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(float64(len(names)), "shaders/op")
}

// BenchmarkCompile compiles every shader of a folder once an operation:
//
//	go test -run '^$' -bench . -cpu 1 . -shaders FOLDER
func BenchmarkCompile(b *testing.B) {
	benchmark(b, func(name string, src []byte) error {
		_, err := Compile(name, src, Options{})
		return err
	})
}

func BenchmarkCheck(b *testing.B) {
	benchmark(b, func(name string, src []byte) error {
		_, err := Check(name, src, Options{})
		return err
	})
}
