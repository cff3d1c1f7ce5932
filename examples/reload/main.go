// Command reload shows hot reloading: it draws a fragment shader again whenever a file beside it is saved. After a
// mistake it prints the error and keeps the last good module, as a game would keep its pipeline.
//
//	go run ./examples/reload examples/waves.wgsl waves.png
package main

import (
	"bytes"
	"context"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/spindle-gpu/spindle"
	"github.com/spindle-gpu/spindle/gpu"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: reload SHADER OUT.png")
	}
	device, err := gpu.Open()
	if err != nil {
		log.Fatal(err)
	}
	log.Fatal(watch(context.Background(), os.Args[1], func(module *spindle.Module, err error) {
		if err == nil {
			err = draw(device, module, os.Args[2])
		}
		if err != nil {
			log.Print(err)
		}
	}))
}

// watch compiles a shader now, and after each change to it or to a file beside it that it includes.
func watch(ctx context.Context, shader string, compiled func(*spindle.Module, error)) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer func() { _ = watcher.Close() }()
	folder := filepath.Dir(shader)
	name := filepath.Base(shader)
	if err := watcher.Add(folder); err != nil { // An editor may save by replacing the file, so its folder is watched.
		return err
	}
	inputs := map[string]bool{name: true}
	debounce := time.After(0)
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case err := <-watcher.Errors:
			return err
		case event := <-watcher.Events:
			if inputs[filepath.Base(event.Name)] {
				debounce = time.After(40 * time.Millisecond) // A save has several steps.
			}
		case <-debounce:
			module, err := compile(ctx, folder, name)
			if err == nil {
				for _, include := range module.Includes() {
					inputs[include] = true
				}
			}
			compiled(module, err)
		}
	}
}

func compile(ctx context.Context, folder, name string) (*spindle.Module, error) {
	source, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		return nil, err
	}
	return spindle.CompileContext(ctx, name, source, spindle.Options{FS: os.DirFS(folder), Optimize: true})
}

func draw(device *gpu.Device, module *spindle.Module, file string) error {
	var uniforms []gpu.Arg
	for _, b := range module.Reflection().Bindings {
		uniforms = append(uniforms, gpu.Buffer(b.Set, b.Binding, make([]byte, b.Type.Size)))
	}
	picture, err := device.Draw(module, 640, 360, uniforms...)
	if err != nil {
		return err
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return err
	}
	log.Printf("drew %s", file)
	return os.WriteFile(file, encoded.Bytes(), 0o666)
}
