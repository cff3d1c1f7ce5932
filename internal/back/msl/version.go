package msl

import (
	"strconv"

	"github.com/spindle-gpu/spindle/internal/ir"
)

// Versions lists those of the language that a job may ask for.
var Versions = []string{"2.1", "2.2", "2.3", "2.4", "3.0", "3.1", "3.2"}

// A version is ten times one of the language.
type version uint8

const (
	oldest  version = 21
	metal22 version = 22
	metal23 version = 23
	metal30 version = 30
	metal31 version = 31
	metal32 version = 32
	newest          = metal32
)

func (v version) String() string { return strconv.Itoa(int(v/10)) + "." + strconv.Itoa(int(v%10)) }

// versionNamed takes one such as "2.4". If none is named, the text may need any, and its first line says which.
func versionNamed(name string) version {
	if name == "" {
		return newest
	}
	return version(10*(name[0]-'0') + name[2] - '0')
}

// need notes that something at v came with a version, or refuses it if the job asks for an older one.
func (w *writer) need(least version, v ir.Value, what string) {
	if least > w.allowed {
		w.Unsupported(v, "before version %v, %s", least, what)
	}
	w.needed = max(w.needed, least)
}
