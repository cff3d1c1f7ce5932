//go:build linux || darwin

// Command bench times Spindle over folders of shaders, beside the peers that it is given or finds, and prints ratios.
// docs/figures.md has the method.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"text/tabwriter"

	"github.com/spf13/pflag"
)

var (
	passes         = pflag.Int("passes", 9, "how often to compile each folder; the quickest pass counts")
	shadercPath    = pflag.String("shaderc", "", "the `path` of libshaderc, if the system does not find it")
	vkd3dPath      = pflag.String("vkd3d", "", "the `path` of libvkd3d-shader, if the system does not find it")
	spirvCrossPath = pflag.String("spirv-cross", "", "the `path` of SPIRV-Cross's C library, if it is not found")
	spirvToolsPath = pflag.String("spirv-tools", "", "the `path` of libSPIRV-Tools-opt, if it is not found")
	glslcPath      = pflag.String("glslc", "glslc", "the `program` glslc")
	command        = pflag.String("spindle", "spindle", "the `program` spindle, to time as a process")
	dropIn         = pflag.String("drop-in", ".tools/glslc", "the `program` cmd/glslc, to time as a process")
	programs       = pflag.StringToString("peer", nil, "another peer, as `LANGUAGE=PROGRAM`, which answers "+
		"each file name that it reads with the nanoseconds of compiling it, or with 0")
	timesText     = pflag.Bool("text", false, "time the text outputs; a peer is then given as wgsl-msl=PROGRAM")
	timesModules  = pflag.Bool("modules", false, "time a suite's reference modules as input")
	timesVariants = pflag.Bool("variants", false, "time all the cases of a suite as a batch, beside a loop")
	profileFile   = pflag.String("cpuprofile", "", "time nothing, and write a profile of Spindle to this `file`")
)

func main() {
	log.SetFlags(0)
	pflag.Parse()
	if pflag.NArg() == 0 {
		log.Fatalf("usage: bench [flags] FOLDER...\n%s", pflag.CommandLine.FlagUsages())
	}
	if *profileFile != "" {
		profile(pflag.Args())
		return
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "folder\twork\tshaders\tspindle\tpeer\t\tratio\tgeometric mean")
	for _, folder := range pflag.Args() {
		for _, r := range measureFolder(folder) {
			_, _ = fmt.Fprintf(table, "%s\t%s\t%d\t%s\t%s\t%s\t%s\t%s\n",
				filepath.Base(folder), r.work, r.shaders, r.own, r.peer, r.other, r.ratio, r.mean)
		}
	}
	check(table.Flush())
}

func measureFolder(folder string) (rows []row) {
	if *timesVariants {
		return []row{loadVariants(folder).measure()}
	}
	for _, s := range load(folder) {
		switch {
		case *timesText:
			rows = append(rows, s.measureText()...)
		case *timesModules:
			rows = append(rows, s.measureModules()...)
		default:
			rows = append(rows, s.measure()...)
		}
	}
	return rows
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
