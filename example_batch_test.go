package spindle_test

import (
	"context"
	"fmt"
	"log"
	"testing/fstest"

	"github.com/spindle-gpu/spindle"
)

func ExampleCompileAll() {
	files := fstest.MapFS{
		"fill.comp": {Data: []byte("#version 450\nlayout(local_size_x = SIZE) in;\nvoid main() {}")},
	}
	jobs := []spindle.Job{
		{Input: "fill.comp", Options: spindle.Options{Macros: map[string]string{"SIZE": "32"}}},
		{Input: "fill.comp", Options: spindle.Options{Macros: map[string]string{"SIZE": "64"}}},
	}
	for _, outcome := range spindle.CompileAll(context.Background(), files, jobs) {
		if outcome.Err != nil {
			log.Fatal(outcome.Err)
		}
		fmt.Println(outcome.Module.Reflection().EntryPoints[0].WorkgroupSize)
	}
	// Output:
	// [32 1 1]
	// [64 1 1]
}
