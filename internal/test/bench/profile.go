//go:build linux || darwin

package main

import (
	"os"
	"runtime"
	"runtime/pprof"
	"time"
)

// A task is some work to profile, with the time that it gets in each pass.
type task struct {
	perPass time.Duration
	work    func() time.Duration
}

// profile repeats the folders' tasks on one thread, as they are timed.
func profile(folders []string) {
	var tasks []task
	for _, folder := range folders {
		tasks = append(tasks, tasksOf(folder)...)
	}
	runtime.GOMAXPROCS(1)
	file := must(os.Create(*profileFile))
	check(pprof.StartCPUProfile(file))
	for _, t := range tasks {
		for spent := time.Duration(0); spent < t.perPass*time.Duration(*passes); {
			spent += t.work()
		}
	}
	pprof.StopCPUProfile()
	check(file.Close())
}

// tasksOf gives a batch or each set the same time. A quarter of a set's is with the optimizer.
func tasksOf(folder string) (tasks []task) {
	if *timesVariants {
		return []task{{perPass: time.Second, work: stopwatch(loadVariants(folder).batch)}}
	}
	for _, s := range load(folder) {
		if *timesModules {
			s = s.references()
		}
		tasks = append(tasks,
			task{perPass: 750 * time.Millisecond, work: total(library(false), s.shaders)},
			task{perPass: 250 * time.Millisecond, work: total(library(true), s.shaders)})
	}
	return tasks
}
