// This program is built with generated types and a list of them. For each type it reads the paths of its scalars, gives
// the n'th the value n, and prints the bytes.
package main

import (
	"encoding/json"
	"log"
	"os"
	"reflect"
	"strconv"
	"unsafe"
)

func main() {
	var paths [][][]string
	if err := json.NewDecoder(os.Stdin).Decode(&paths); err != nil {
		log.Fatal(err)
	}
	var buffers [][]byte
	for i, t := range roots {
		buffers = append(buffers, fill(reflect.New(t), paths[i]))
	}
	if err := json.NewEncoder(os.Stdout).Encode(buffers); err != nil {
		log.Fatal(err)
	}
}

func fill(root reflect.Value, paths [][]string) []byte {
	var tail reflect.Value
	whole := root.MethodByName("Bytes")
	if whole.IsValid() {
		tail = reflect.MakeSlice(whole.Type().In(0), 2, 2)
	}
	for n, path := range paths {
		if path[0] == "Tail" {
			set(follow(tail, path[1:]), n+1)
		} else {
			set(follow(root.Elem(), path), n+1)
		}
	}
	if whole.IsValid() {
		return whole.Call([]reflect.Value{tail})[0].Bytes()
	}
	return unsafe.Slice((*byte)(root.UnsafePointer()), root.Type().Elem().Size())
}

func set(v reflect.Value, n int) {
	if v.Type() == reflect.TypeFor[Float16]() {
		v.Set(reflect.ValueOf(NewFloat16(float32(n))))
	} else {
		v.Set(reflect.ValueOf(n).Convert(v.Type()))
	}
}

func follow(v reflect.Value, path []string) reflect.Value {
	if v.Kind() == reflect.Struct && (v.FieldByName("Value").IsValid() || v.FieldByName("ValueLast").IsValid()) {
		return field(v, "Value", path)
	}
	if len(path) == 0 {
		return v
	}
	if i, err := strconv.Atoi(path[0]); err == nil {
		return follow(v.Index(i), path[1:])
	}
	return field(v, path[0], path[1:])
}

// field follows a member, which may have been spread over several fields.
func field(parent reflect.Value, name string, path []string) reflect.Value {
	v := parent.FieldByName(name)
	if len(path) == 0 {
		return follow(v, nil)
	}
	switch i, err := strconv.Atoi(path[0]); {
	case err == nil && (!v.IsValid() || i == v.Len()):
		return field(parent, name+"Last", path[1:])
	case !v.IsValid():
		return field(parent, name+path[0], path[1:])
	}
	return follow(v, path)
}
